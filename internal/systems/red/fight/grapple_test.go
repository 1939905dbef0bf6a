package fight_test

import (
	"strings"
	"testing"
)

const grabs = "V grab H : 9 2"

func TestAGrabIsOpposedBrawlingAndNeedsAFreeHand(t *testing.T) {
	tt := cast(t, armed("shotgun"), "H | skills: {brawling: 4}")
	tt.Play("V grab H : 5 5")
	tt.Lacks("H.conditions", "grappled")
	tt.Play("V draw shotgun")
	tt.Refuses(grabs, "no free hand")
}

func TestAGrabCanTakeAHeldObjectInstead(t *testing.T) {
	tt := cast(t, "V", "H | weapons: [smg]")
	tt.Play("H draw smg", "V grab H for smg : 9 2")
	tt.Want("V.weapons.smg.where", "in hand")
	tt.Lacks("H.weapons", "smg")
	tt.Lacks("H.conditions", "grappled")
}

func TestBothSidesOfAGrappleAreAtMinus2UntilRelease(t *testing.T) {
	tt := cast(t, "V", "H")
	tt.Play(grabs)
	wantTotal(t, tt, "V check perception dv 9 : 5", 9)
	wantTotal(t, tt, "H check perception dv 9 : 5", 9)
	tt.Play("V release")
	wantTotal(t, tt, "H check perception dv 9 : 5", 11)
}

func TestTheHeldCannotMoveAndAreDragged(t *testing.T) {
	tt := onMap(t, "H V", "V", "H")
	tt.Play(grabs, "V move 5,0")
	tt.Want("H.at", []int{4, 0})
	tt.Refuses("H move 0,0", "held by")
}

func TestNobodyInAGrappleUsesATwoHandedWeapon(t *testing.T) {
	tt := cast(t, "V", "H | weapons: [shotgun]")
	tt.Play("H draw shotgun", grabs)
	tt.Refuses("H attack V with shotgun : 2", "two hands")
}

func TestAnyoneCanBreakAGrapple(t *testing.T) {
	for _, escape := range []string{"H escape : 6 5", "K grab V : 4 5", "K escape H : 4 5"} {
		tt := cast(t, "V", "H", "K")
		tt.Play(grabs, escape)
		tt.Want("V.conditions", []string{})
		tt.Want("H.conditions", []string{})
	}
}

func TestAChokeDoesBODYPastArmor(t *testing.T) {
	tt := cast(t, "V", armored)
	tt.Refuses("V choke", "grab them first")
	tt.Play(grabs, "V choke")
	tt.Want("H.hp", 34)
	tt.Want("H.sp.body", 11)
}

func TestAChokeBelow0LeavesThemUnconsciousAt1HP(t *testing.T) {
	tt := cast(t, "V", "H | hp: 5")
	tt.Play(grabs, "V choke")
	tt.Want("H.hp", 1)
	tt.Has("H.conditions", "unconscious")
	tt.Play("V choke")
	tt.Want("H.hp", -5)
}

func TestAChokeToExactly0IsMortalUnlessTheHouseRuleSparesIt(t *testing.T) {
	tt := cast(t, "V", "H | hp: 6")
	tt.Play(grabs, "V choke")
	tt.Want("H.hp", 0)
	tt.Play("undo", "rule choke spares zero on", "V choke")
	tt.Want("H.hp", 1)
}

func TestThreeSuccessiveRoundsOfChokingKnockOutForAMinute(t *testing.T) {
	tt := cast(t, "V", "H")
	tt.Play(grabs, "start : 9 2", "V choke", "next", "next", "next", "next")
	for range 2 {
		tt.Play("V choke", "next", "next")
	}
	tt.Lacks("H.conditions", "unconscious")
	tt.Play("V choke")
	tt.Repeat(39, "next")
	tt.Has("H.conditions", "unconscious")
	tt.Play("next")
	tt.Lacks("H.conditions", "unconscious")
}

func TestAThrowDoesBODYEndsTheGrappleAndLeavesThemProne(t *testing.T) {
	tt := cast(t, "V", armored)
	tt.Play(grabs, "V throw")
	tt.Want("H.hp", 34)
	tt.Want("H.conditions", []string{"prone"})
}

func TestAGrappleEndsWhenItCannotHold(t *testing.T) {
	for _, line := range []string{"range V H 50", "rest 7 days", "wait 2 hours", "map 30 30\nplace H 25,25"} {
		tt := cast(t, "V", "H")
		tt.Play("V grab H : 9 2", "wait 1 minute")
		tt.Has("H.conditions", "grappled")
		tt.Play(strings.Split(line, "\n")...)
		tt.Lacks("H.conditions", "grappled")
		tt.Lacks("V.conditions", "grappling")
	}
}

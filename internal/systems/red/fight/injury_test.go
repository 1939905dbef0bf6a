package fight_test

import (
	"fmt"
	"testing"
)

func TestTwoSixesInjureForFiveEvenWhenArmorHolds(t *testing.T) {
	tt := cast(t, armed("medium pistol"), "H | armor: flak")
	tt.Play("V attack H with medium pistol : 5 6 6  4 5")
	tt.Want("H.hp", 35)
	tt.Want("H.sp.body", 15)
	tt.Want("H.injuries", []string{"Torn Muscle"})
}

func TestAnInjuryAlreadyHeldIsRolledAgain(t *testing.T) {
	tt := cast(t, armed("medium pistol"), "H | injuries: [torn muscle]")
	tt.Play("V attack H with medium pistol : 5 6 6  4 5  4 4")
	tt.Want("H.injuries", []string{"Torn Muscle", "Broken Leg"})
}

func TestEachRowOfTheInjuryTablesHasItsPenaltyAndMOVE(t *testing.T) {
	type row struct {
		name          string
		penalty, move int
	}
	for attack, rows := range map[string][]row{
		" : 5": {
			{"Dismembered Arm", 1, 6}, {"Dismembered Hand", 1, 6}, {"Collapsed Lung", 1, 4}, {"Broken Ribs", 0, 6}, {"Broken Arm", 0, 6},
			{"Foreign Object", 0, 6}, {"Broken Leg", 0, 2}, {"Torn Muscle", 0, 6}, {"Spinal Injury", 1, 6}, {"Crushed Fingers", 0, 6},
			{"Dismembered Leg", 1, 1},
		},
		" aim head : 10 5": {
			{"Lost Eye", 1, 6}, {"Brain Injury", 1, 6}, {"Damaged Eye", 0, 6}, {"Concussion", 0, 6}, {"Broken Jaw", 0, 6}, {"Foreign Object", 0, 6},
			{"Whiplash", 1, 6}, {"Cracked Skull", 1, 6}, {"Damaged Ear", 0, 6}, {"Crushed Windpipe", 1, 6}, {"Lost Ear", 1, 6},
		},
	} {
		tt := cast(t, armed("medium pistol"), "H | armor: 12")
		for i, row := range rows {
			tt.Play(fmt.Sprintf("V attack H with medium pistol%s 6 6 %d %d", attack, 1+i/2, 1+(i+1)/2))
			tt.Want("H.injuries", []string{row.name})
			tt.Want("H.death_save_penalty", row.penalty)
			tt.Want("H.move", row.move)
			tt.Play("undo")
		}
	}
}

func TestInjuriesLowerTheChecksThatTheyName(t *testing.T) {
	for _, c := range []struct {
		injury, line string
		penalty      int
	}{
		{"torn muscle", "attack H with brawling : 5 9", 2},
		{"torn muscle", "attack H with smg : 5", 0},
		{"lost eye", "attack H with smg : 5", 4},
		{"damaged eye", "check perception dv 9 : 5", 2},
		{"damaged eye", "check perception dv 9 by hearing : 5", 0},
		{"damaged ear", "check perception dv 9 by hearing : 5", 2},
		{"lost ear", "check perception dv 9 by hearing : 5", 4},
		{"brain injury", "check stealth dv 9 : 5", 2},
		{"concussion", "check stealth dv 9 : 5", 2},
		{"broken jaw", "check persuasion dv 9 : 5", 4},
		{"crushed fingers", "check pick lock dv 9 by hand : 5", 4},
	} {
		wantTotal(t, cast(t, "V | weapons: [smg], injuries: ["+c.injury+"]", "H"), "V "+c.line, 11-c.penalty)
	}
}

func TestALostArmDropsWhatItHeldAndHoldsNothingMore(t *testing.T) {
	for _, injury := range []string{"dismembered arm", "dismembered hand", "broken arm"} {
		tt := cast(t, armed("smg, shotgun"))
		tt.Play("V draw smg", "set V injury "+injury)
		tt.Want("V.weapons.smg.where", "dropped")
		tt.Refuses("V draw shotgun", "too few free hands")
	}
}

func TestCrushedFingersHinderOnlyThatHand(t *testing.T) {
	tt := cast(t, armed("smg, heavy pistol"), "H")
	tt.Play("V draw smg", "set V injury crushed fingers")
	wantTotal(t, tt, "V attack H with smg : 2", 8)
	wantTotal(t, tt, "V attack H with heavy pistol : 2", 12)
}

func TestBrokenRibsAndAForeignObjectEachHurtAfterMoreThan4Metres(t *testing.T) {
	tt := onMap(t, "V", "V | injuries: [broken ribs, foreign object]")
	tt.Play("start : 5", "V move 2,0", "next", "V move 5,0")
	tt.Want("V.hp", 40)
	tt.Play("next")
	tt.Want("V.hp", 30)
}

func TestASpinalInjuryTakesTheNextTurnsAction(t *testing.T) {
	tt := onMap(t, "V H", "V", "H")
	tt.Play("start : 9 2", "set H injury spinal injury", "next", "H move 2,0")
	tt.Refuses("H check perception dv 9 : 5", "no Action left")
	tt.Play("next", "next", "H check perception dv 9 : 5")
}

func TestADamagedEarTakesTheMoveAfterMoreThan4Metres(t *testing.T) {
	tt := onMap(t, "V", "V | injuries: [damaged ear]")
	tt.Play("start : 5", "V move 3,0", "next")
	tt.Refuses("V move 4,0", "no movement left")
}

func TestADismemberedLegCannotDodge(t *testing.T) {
	tt := cast(t, "V", "H | injuries: [dismembered leg]")
	tt.Play("V attack H with brawling : 2 1 1")
	tt.Want("H.hp", 38)
}

func TestACrackedSkullTriplesHeadShots(t *testing.T) {
	tt := cast(t, armed("medium pistol"), "H | injuries: [cracked skull]")
	tt.Play("V attack H with medium pistol aim head : 10 5 2 2")
	tt.Want("H.hp", 28)
}

func TestThePromptForAnInjuryNamesItsVictim(t *testing.T) {
	tt := cast(t, armed("heavy pistol"), "H")
	tt.Begin("V attack H with heavy pistol : 9 6 6 1")
	tt.Want("prompts", []string{"V rolls 2d6 for a Critical Injury to H"})
}

package fight_test

import "testing"

// artist is V, who adds 10 to the die in one form.
func artist(form string) string {
	return "V will=8 move=8 | weapons: [light melee], skills: {" + form + ": 4}"
}

func TestMartialArtsMeetHalfArmorAndTakeALevelInTheForm(t *testing.T) {
	tt := cast(t, artist("karate"), armored)
	tt.Play("V attack H with karate : 5 5 3 4")
	tt.Want("H.hp", 39)
	tt.Refuses("V use iron grip on H : 9", "Aikido")
}

func TestRecoveryGetsUpWithoutTheAction(t *testing.T) {
	tt := cast(t, artist("judo"))
	tt.Play("start : 5", "V drop prone", "V use recovery : 4", "V drop prone", "V use recovery : 3")
	tt.Lacks("V.conditions", "prone")
	tt.Refuses("V check perception dv 9 : 5", "no Action left")
}

func TestADisarmingCombinationFollowsABrawlingAndAMartialHit(t *testing.T) {
	tt := cast(t, artist("aikido"), "H | weapons: [smg, light melee]")
	tt.Play("H draw smg", "H draw light melee", "start : 9 2", "V attack H with aikido : 9 2 1 1")
	tt.Refuses("V use disarming combination on H : 6", "has not come")
	tt.Play("V attack H with brawling : 9 2 1 1", "V use disarming combination on H for light melee : 6")
	tt.Want("H.weapons.light melee.where", "dropped")
	tt.Refuses("V use disarming combination on H : 6", "has not come")
}

func TestAnIronGripStopsRangedAttacksAndHindersEscape(t *testing.T) {
	tt := cast(t, artist("aikido"), "H | weapons: [smg, light melee]")
	tt.Play(grabs, "V use iron grip : 8")
	tt.Refuses("H attack V with smg : 2", "Iron Grip")
	tt.Refuses("H throw light melee at V : 2", "Iron Grip")
	wantTotal(t, tt, "H escape : 5 5", 7)
}

func TestAnArmorBreakingCombinationAblatesAllArmor2More(t *testing.T) {
	tt := cast(t, artist("karate"), armored)
	tt.Play("start : 9 2", "V attack H with karate : 9 2 1 1", "V attack H with light melee : 9 2 1", "V use armor breaking combination : 6")
	tt.Want("H.sp", map[string]int{"head": 9, "body": 9})
}

func TestAStrikeInflictsItsInjuryAndNeedsWILL8(t *testing.T) {
	for _, c := range []struct{ form, move, body, head string }{
		{"karate", "bone breaking strike", "Broken Ribs", "Cracked Skull"},
		{"taekwondo", "pressure point strike", "Spinal Injury", "Brain Injury"},
	} {
		tt := cast(t, artist(c.form), "H")
		tt.Play("V use "+c.move+" on H : 5 5 1 1", "V use "+c.move+" on H aim head : 9 2 1 1")
		tt.Want("H.injuries", []string{c.body, c.head})
		tt.Want("H.hp", 40-(2+5)-(4+5))
		tt.Play("set V will 7")
		tt.Refuses("V use "+c.move+" on H : 5 5", "WILL 8")
	}
}

func TestACounterThrowFollowsDodgingEveryMeleeAttack(t *testing.T) {
	tt := cast(t, artist("judo"), "H")
	tt.Play("start : 2 9", "H attack V with brawling : 2 9", "H attack V with brawling : 9 2 1 1", "next")
	tt.Refuses("V use counter throw on H : 6", "has not come")
	tt.Play("next", "H attack V with brawling : 2 9", "next", "V use counter throw on H : 6")
	tt.Want("H.hp", 34)
	tt.Has("H.conditions", "prone")
}

func TestAGrabEscapeFollowsTwoHitsAndBreaksTheArm(t *testing.T) {
	tt := cast(t, artist("judo"), "H")
	tt.Play("H grab V : 9 2", "start : 9 2")
	tt.Repeat(2, "V attack H with judo : 9 2 1 1")
	tt.Play("V use grab escape : 8")
	tt.Lacks("V.conditions", "grappled")
	tt.Has("H.injuries", "broken arm")
}

func TestAFlyingKickFollowsARunUpAndCarriesTheKickerToTheTarget(t *testing.T) {
	tt := onMap(t, "V . . . H", artist("taekwondo"), "H")
	tt.Play("start : 9 2")
	tt.Refuses("V use flying kick on H : 5 5", "has not come")
	tt.Play("V move 2,0", "V use flying kick on H : 5 5 2 2")
	tt.Want("V.at", []int{3, 0})
	tt.Want("H.hp", 36)
	tt.Has("H.conditions", "prone")
	tt.Refuses("V move 2,0", "no movement left")
}

func TestAFlyingKickNeedsAClearStraightLine(t *testing.T) {
	onMap(t, "V K H", artist("taekwondo"), "H", "K").Refuses("V use flying kick on H : 5 5", "straight line")
}

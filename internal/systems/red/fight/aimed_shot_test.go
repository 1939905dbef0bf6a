package fight_test

import "testing"

func TestEveryAimedShotIsAtMinus8AndTakesTheWholeAction(t *testing.T) {
	for _, aim := range []string{"head", "leg", "hand"} {
		tt := cast(t, armed("heavy pistol"), "H")
		tt.Play("start : 9 2")
		wantTotal(t, tt, "V attack H with heavy pistol aim "+aim+" : 5", 7)
		tt.Refuses("V attack H with heavy pistol : 2", "no Action left")
	}
}

func TestAHeadShotDoublesWhatPassesTheHelmetButNotTheInjurys5(t *testing.T) {
	tt := cast(t, armed("heavy pistol"), "H | armor: {head: kevlar, body: flak}")
	tt.Play("V attack H with heavy pistol aim head : 10 5  6 6 1  2 3")
	tt.Want("H.hp", 40-(13-7)*2-5)
	tt.Want("H.injuries", []string{"Concussion"})
	tt.Want("H.sp", map[string]int{"head": 6, "body": 15})
}

func TestALegShotThatPassesArmorBreaksTheLeg(t *testing.T) {
	tt := cast(t, armed("heavy pistol"), armored)
	tt.Play("V attack H with heavy pistol aim leg : 10 5  4 4 3")
	tt.Lacks("H.injuries", "broken leg")
	tt.Play("V attack H with heavy pistol aim leg : 10 5  4 4 4")
	tt.Has("H.injuries", "broken leg")
	tt.Want("H.hp", 34)
}

func TestAShotAtTheHandDropsWhatTheAttackerPicks(t *testing.T) {
	tt := cast(t, armed("heavy pistol"), "H | weapons: [smg, light melee]")
	tt.Play("H draw smg", "H draw light melee", "V attack H with heavy pistol aim hand for light melee : 10 5  1 1 1")
	tt.Want("H.weapons.light melee.where", "dropped")
	tt.Want("H.weapons.smg.where", "in hand")
	tt.Refuses("V attack H with heavy pistol aim hand for heavy pistol : 2", "not holding")
}

package fight_test

import (
	"fmt"
	"testing"
)

func TestEachRangedWeaponHasItsDVByRangeOrIsOutOfRange(t *testing.T) {
	bands := []int{6, 12, 25, 50, 100, 200, 400, 800}
	for weapon, dvs := range map[string][]int{
		"heavy pistol":     {13, 15, 20, 25, 30, 30},
		"smg":              {15, 13, 15, 20, 25, 25, 30},
		"shotgun":          {13, 15, 20, 25, 30, 35},
		"assault rifle":    {17, 16, 15, 13, 15, 20, 25, 30},
		"sniper rifle":     {30, 25, 25, 20, 15, 16, 17, 20},
		"bow":              {15, 13, 15, 17, 20, 22},
		"grenade launcher": {16, 15, 15, 17, 20, 22, 25},
		"rocket launcher":  {17, 16, 15, 15, 20, 20, 25, 30},
	} {
		tt := cast(t, armed(weapon), "H")
		for band, dv := range dvs {
			tt.Play(fmt.Sprintf("range V H %d", bands[band]), "V attack H with "+weapon+" : 2", "undo")
			tt.Said(fmt.Sprintf("vs DV %d at", dv))
		}
		tt.Play(fmt.Sprintf("range V H %d", bands[len(dvs)-1]+1))
		tt.Refuses("V attack H with "+weapon+" : 2", "out of range")
	}
}

func TestARifleRollsREFAndShoulderArmsAsTheyNowStand(t *testing.T) {
	tt := cast(t, "V ref=7 dex=2 | skills: {shoulder arms: 3, melee weapon: 6}, weapons: [assault rifle]", "H")
	wantTotal(t, tt, "V attack H with assault rifle : 2", 12)
	tt.Play("set V skill shoulder arms 5")
	wantTotal(t, tt, "V attack H with assault rifle : 2", 14)
}

func TestMeleeIsOpposedByEvasionWithinReach(t *testing.T) {
	tt := onMap(t, "V H K", armed("medium melee"), "H | skills: {evasion: 4}", "K")
	tt.Play("V attack H with medium melee : 5 5")
	tt.Want("last.success", false)
	tt.Refuses("V attack K with medium melee : 5 5", "4 m away")
}

func TestTheUnconsciousDoNotDefend(t *testing.T) {
	tt := cast(t, armed("light melee"), "H")
	tt.Play("set H condition unconscious", "V attack H with light melee : 2 4")
	tt.Want("H.hp", 36)
}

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

func TestAutofireHasItsOwnSkillAndRangeTable(t *testing.T) {
	tt := cast(t, "V | skills: {shoulder arms: 9, autofire: 2}, weapons: [assault rifle]", "H")
	wantTotal(t, tt, "V attack H with assault rifle autofire : 5", 13)
	tt.Said("DV 22")
	tt.Want("V.weapons.assault rifle.loaded", 15)
	tt.Refuses("V attack H with assault rifle autofire aim head : 5", "aimed shot")
}

func TestAutofireMultiplies2d6ByTheMarginUpToItsCap(t *testing.T) {
	tt := cast(t, armed("smg"), armored)
	tt.Play("range V H 10", "V attack H with smg autofire : 9 4 4")
	tt.Want("H.hp", 40-(16-11))
	tt.Play("V attack H with smg autofire : 10 9 4 4")
	tt.Want("H.hp", 35-(24-10))
}

func TestAThrownMeleeWeaponMeetsFullArmorAndIsGone(t *testing.T) {
	tt := cast(t, armed("heavy melee"), armored)
	tt.Play("V throw heavy melee at H : 7 4 4 5")
	tt.Said("DV 16")
	tt.Want("H.hp", 38)
	tt.Want("V.weapons.heavy melee.where", "dropped")
}

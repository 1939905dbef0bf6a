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

package fight_test

import "testing"

func TestOldArmorIsCarriedWithItsDamage(t *testing.T) {
	tt := cast(t, "V | money: 500, armor: {body: {name: kevlar, ablated: 2}}")
	tt.Play("V buy light armorjack (body)")
	tt.Want("V.sp.body", 11)
	tt.Play("V wear kevlar")
	tt.Want("V.sp.body", 5)
	tt.Play("V take off body")
	tt.Want("V.sp.body", 0)
	tt.Has("V.spare_armor", "kevlar")
	tt.Has("V.spare_armor", "light armorjack")
	tt.Play("start : 5")
	tt.Refuses("V wear kevlar", "no time")
}

func TestGivingArmorTakesNoneFromWhoeverGetsIt(t *testing.T) {
	tt := cast(t, "V | armor: leathers", "H | armor: {body: flak}")
	tt.Play("V give body armor to H", "V give head armor to H")
	tt.Want("V.sp.body", 0)
	tt.Want("H.sp", map[string]int{"body": 15, "head": 4})
	tt.Has("H.spare_armor", "leathers")
}

package fight_test

import "testing"

func TestDrawingAndDroppingAreFreeAndStowingIsNot(t *testing.T) {
	tt := cast(t, armed("heavy pistol, light melee"))
	tt.Play("start : 5", "V draw heavy pistol", "V draw light melee", "V drop light melee", "V stow heavy pistol")
	tt.Want("V.weapons.light melee.where", "dropped")
	tt.Refuses("V pick up light melee", "no Action left")
}

func TestAWeaponIsDrawnOnlyIntoFreeHands(t *testing.T) {
	tt := cast(t, armed("heavy pistol, shotgun"), "H")
	tt.Play("V draw heavy pistol")
	tt.Refuses("V attack H with shotgun : 2", "too few free hands")
}

func TestBODY8SwingsATwoHanderInOne(t *testing.T) {
	tt := cast(t, armed("heavy pistol, very heavy melee"))
	tt.Play("V draw heavy pistol")
	tt.Refuses("V draw very heavy melee", "too few free hands")
	tt.Play("set V body 8", "V draw very heavy melee")
}

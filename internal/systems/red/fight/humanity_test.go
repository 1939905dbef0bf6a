package fight_test

import "testing"

func TestEMPFollowsHumanity(t *testing.T) {
	tt := cast(t, "V | cyberware: [neural link, kerenzikov]")
	tt.Want("V.humanity", 39)
	tt.Want("V.max_humanity", 56)
	tt.Want("V.stats.emp", 3)
	tt.Play("V suffer 2d6 trauma : 5 5")
	tt.Want("V.stats.emp", 2)
}

func TestCyberwareBoughtInPlayRollsItsHumanityLoss(t *testing.T) {
	tt := cast(t, "V | money: 700")
	tt.Play("V buy neural link : 4 5", "V buy subdermal grip : 4", "V buy toxin binders : 3")
	tt.Want("V.humanity", 60-9-4-2)
	tt.Want("V.money", 0)
}

func TestAPairRollsTwiceAndHumanityEndsNoHigherThanItsMaximum(t *testing.T) {
	tt := cast(t, "V | money: 200, humanity: 56, cyberware: [cybereye, cybereye]")
	tt.Play("V buy anti-dazzle : 1 1")
	tt.Want("V.humanity", 56-4)
}

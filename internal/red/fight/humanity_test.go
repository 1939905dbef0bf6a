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

func TestTherapyTakesAWeekAndStopsAtTheMaximum(t *testing.T) {
	tt := cast(t, "V | money: 2000, cyberware: [neural link, kerenzikov]")
	tt.Play("V therapy standard : 3 4")
	tt.Want("V.humanity", 46)
	tt.Refuses("V therapy extreme : 6 6 6 6", "still in one")
	tt.Play("rest 7 days", "V therapy extreme : 6 6 6 6")
	tt.Want("V.humanity", 56)
	tt.Want("V.money", 500)
}

func TestAMedtechsTherapyMustBeatItsDV(t *testing.T) {
	tt := cast(t, "V | money: 500, humanity: 30", "H | role: medtech, specialties: {cryosystems: 4}")
	tt.Play("V therapy standard by H : 5")
	tt.Want("V.humanity", 30)
	tt.Want("V.money", 0)
}

func TestAPairRollsTwiceAndHumanityEndsNoHigherThanItsMaximum(t *testing.T) {
	tt := cast(t, "V | money: 200, humanity: 56, cyberware: [cybereye, cybereye]")
	tt.Play("V buy anti-dazzle : 1 1")
	tt.Want("V.humanity", 56-4)
}

package fight_test

import "testing"

func TestAnIllegalPurchaseIsExplainedAndOnlyTheGMAllowsIt(t *testing.T) {
	tt := cast(t, "V | money: 500")
	tt.Refuses("V buy 2 shotgun", "costs 1000")
	tt.Refuses("V buy kerenzikov", "Neural Link")
	tt.RefusesAs(tt.Seat("V"), "V buy kerenzikov anyway : 2 2 2 2", "only the GM")
	tt.Play("V buy kerenzikov anyway : 2 2 2 2")
	tt.Has("V.cyberware", "kerenzikov")
}

func TestAmmunitionWithNoTypeIsTheUsualKind(t *testing.T) {
	tt := cast(t, "V | money: 500")
	tt.Play("V buy 2 heavy pistol ammo")
	tt.Said("2 × Basic heavy pistol ammo")
	tt.Want("V.money", 480)
}

func TestADrugThatIsNotSoldSaysHowItIsMade(t *testing.T) {
	tt := cast(t, "V | money: 500")
	tt.Refuses("V buy speedheal", `Speedheal is not sold; a Medtech makes it with "synthesize"`)
	tt.Refuses("V buy speedhael", `did you mean "Speedheal"?`)
}

func TestArmorIsBoughtOnePieceAtATime(t *testing.T) {
	tt := cast(t, "V | money: 500")
	tt.Refuses("V buy 3 kevlar (body)", "only one")
	tt.Play("V buy 1 kevlar (body)")
	tt.Want("V.money", 450)
}

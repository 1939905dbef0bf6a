package fight_test

import "testing"

func TestCoverBlocksTheLineOfSightAndPeopleDoNot(t *testing.T) {
	tt := onMap(t, `
		V . # . H
		K . . . .
		L . . . .`, armed("heavy pistol"), "H", "K", "L")
	tt.Refuses("V attack H with heavy pistol : 2", "Wall is between")
	tt.Play("V attack L with heavy pistol : 2", "V move 2,2", "V attack H with heavy pistol : 2")
}

func TestCoverPassesNoDamageOn(t *testing.T) {
	tt := onMap(t, "V . + . H", armed("heavy pistol"), "H")
	tt.Play("V attack Door with heavy pistol : 9 6 6 5")
	tt.Want("Door.hp", 0)
	tt.Want("H.hp", 40)
	tt.Play("V attack H with heavy pistol : 2")
}

func TestAShotAtCoverMustBeatTheRangeDVAndMeleeAlwaysHits(t *testing.T) {
	tt := onMap(t, "V #", armed("heavy pistol, medium melee"))
	tt.Play("V attack Wall with heavy pistol : 3", "V attack Wall with medium melee : 2 3 4")
	tt.Want("Wall.hp", 18)
}

func TestBareHandsDoNotHarmSteel(t *testing.T) {
	tt := cast(t, "V")
	tt.Play("cover Safe thick steel")
	tt.Refuses("V attack Safe with brawling : 5 3 3", "bare hands")
}

func TestWithoutAMapOneDucksBehindCoverThatStopsBullets(t *testing.T) {
	tt := cast(t, armed("heavy pistol"), "H")
	tt.Play("cover Screen thin plaster", "cover Bar thick wood", "H take cover behind Bar")
	tt.Refuses("V attack H with heavy pistol : 2", "Bar is between")
	tt.Refuses("H take cover behind Screen", "no cover")
}

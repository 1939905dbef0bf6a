package fight_test

import "testing"

func grenadier(kind string) string {
	return armed("") + ", ammo: [{for: grenade, type: " + kind + ", count: 1}]"
}

func TestAGrenadeRollsOnceForEveryoneInFiveByFiveSquares(t *testing.T) {
	tt := onMap(t, "V . . . . H . K L", grenadier("armor-piercing"), armored, "K", "L")
	tt.Play("V throw grenade at 5,0 : 6  3 3 3 3 3 3")
	tt.Want("H.hp", 33)
	tt.Want("H.sp", map[string]int{"head": 11, "body": 9})
	tt.Want("K.hp", 22)
	tt.Want("L.hp", 40)
	tt.Refuses("V throw grenade at 5,0 : 2", "no Armor-Piercing rounds")
}

func TestTwoSixesInABlastInjureEachTargetSeparately(t *testing.T) {
	tt := onMap(t, "V . . . . H K", grenadier("armor-piercing"), "H", "K")
	tt.Play("V throw grenade at H : 6  6 6 1 1 1 1  4 4  4 5")
	tt.Want("H.injuries", []string{"Broken Leg"})
	tt.Want("K.injuries", []string{"Torn Muscle"})
}

func TestTheGMLandsAMissWithinTheIntendedArea(t *testing.T) {
	tt := onMap(t, "V . . . . H . . . K", armed("rocket launcher"), "H", "K")
	tt.Play("V attack H with rocket launcher : 6")
	tt.Refuses("lands 8,0", "within 2 squares")
	tt.Play("lands 7,0 : 1 1 1 1 1 1 1 1")
	tt.Want("K.hp", 32)
}

func TestCoverSheltersFromABlastOnlyIfItSurvives(t *testing.T) {
	tt := onMap(t, `
		V . . . . . # H
		. . . . . + . .
		. . . . . K . .`, grenadier("armor-piercing"), "H", "K")
	tt.Play("V throw grenade at 5,0 : 6  3 3 3 3 3 3")
	tt.Want("Wall.hp", 7)
	tt.Want("H.hp", 40)
	tt.Want("K.hp", 22)
}

func TestADodgeThatBeatsABlastLeavesItsArea(t *testing.T) {
	tt := core(onMap(t, "V . . . . H K", grenadier("armor-piercing"), "H ref=8 dex=8 | dodge: always", "K ref=8 dex=8 | dodge: always"))
	tt.Play("V throw grenade at H defender luck 1 : 6  7 9  1 1 1 1 1 1")
	tt.Want("H.hp", 34)
	tt.Want("K.hp", 40)
	tt.Want("K.luck", 6)
	tt.Play("V move 6,0")
}

func TestAShellHitsEveryoneAheadWithin6MetresAtDV13(t *testing.T) {
	tt := onMap(t, `
		M V . H . L
		. . . . K .`, armed("{type: shotgun, ammo: shell}"), "H", "K", "L", "M")
	tt.Play("V attack H with shotgun : 3", "V attack H with shotgun : 4 2 3 4")
	for name, hp := range map[string]int{"H": 31, "K": 31, "L": 40, "M": 40} {
		tt.Want(name+".hp", hp)
	}
}

func TestAFlashbangDamagesEyesAndEarsForAMinuteAndTakesNoHP(t *testing.T) {
	tt := onMap(t, "V . . . . H K", grenadier("flashbang"), "H", "K | cyberware: [cybereye, cybereye, anti-dazzle]")
	tt.Play("V throw grenade at H : 6 9 9")
	tt.Want("H.injuries", []string{"Damaged Eye", "Damaged Ear"})
	tt.Want("K.injuries", []string{"Damaged Ear"})
	tt.Want("H.hp", 40)
	tt.Play("wait 1 minute")
	tt.Want("H.injuries", []string{})
}

func TestNasalFiltersStopEveryGasGrenade(t *testing.T) {
	for _, gas := range []string{"teargas", "poison", "biotoxin", "sleep"} {
		tt := onMap(t, "V . . . . H", grenadier(gas), "H | cyberware: [nasal filters]")
		tt.Play("V throw grenade at H : 6")
		tt.Said("does nothing to H")
	}
}

func TestAnEMPIsResistedWithCybertech(t *testing.T) {
	tt := onMap(t, "V . . . . H K", grenadier("emp"), "H", "K | skills: {cybertech: 1}")
	tt.Play("V throw grenade at H : 6 9 9")
	tt.Has("H.conditions", "hit by emp")
	tt.Lacks("K.conditions", "hit by emp")
}

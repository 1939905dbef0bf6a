package fight_test

import "testing"

func TestATypeCanFreelyUseAFamilyOfWeapons(t *testing.T) {
	tt := newTable(t, pat("type: Axe Fighter, weapons: [greataxe, maul]"))
	tt.Play("Pat attack Bandit with greataxe : 9")
	tt.Want("last.target", 9)
	tt.Play("Pat attack Bandit with maul : 9")
	tt.Want("last.target", 12)
}

func TestASuperherosRankAddsToOnePoolAndBringsAnOrigin(t *testing.T) {
	tt := newTable(t, pat("type: Superhuman, heroic_pool: speed, origin: Armored Body"))
	tt.Want("Pat.pools.speed.max", 10+6+4)
	tt.Want("Pat.wounds.major.max", 4)
}

func TestAFocusCanStartWithGear(t *testing.T) {
	newTable(t, pat("focus: Carries a Gun, focus_gear: rifle")).Has("Pat.equipment", "Rifle")
}

func TestASpeciesAddsToTheSentence(t *testing.T) {
	tt := newTable(t, pat("species: Orc"), core("Sam", "species: Human, second_descriptor: Fast"), core("Kit", "species: Mutant, species_ability: Push"))
	tt.Want("Pat.skills.intimidation", "trained")
	tt.Want("Pat.wounds.minor.max", 4)
	tt.Want("Sam.pools.speed.max", 12)
	tt.Has("Kit.abilities", "Push")
}

func TestALivingGodHasTwoFoci(t *testing.T) {
	tt := newTable(t, pat("tier: 2, type: Living God, focus: Leads, second_focus: Masters Telekinesis, second_focus_abilities: [Push]"))
	tt.Play("Pat advance focus deflect attacks")
	tt.Refuses("Pat advance focus steady hand", "for the other focus")
	tt.Play("Pat advance focus inspiring suggestion")
	tt.Refuses("Pat advance focus steady hand", "costs 4 XP")
}

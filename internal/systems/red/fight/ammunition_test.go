package fight_test

import (
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/systems/red/character"
)

func TestAnEmptyWeaponTakesAnActionToReload(t *testing.T) {
	tt := cast(t, armed("{type: heavy pistol, spent: 7}"), "H")
	tt.Play("V attack H with heavy pistol : 2", "start : 9 2")
	tt.Refuses("V attack H with heavy pistol : 2", "empty")
	tt.Play("V reload heavy pistol")
	tt.Want("V.weapons.heavy pistol.loaded", 8)
	tt.Refuses("V attack H with heavy pistol : 2", "no Action left")
}

func TestListedStocksRunOutAndUnloadedRoundsGoBack(t *testing.T) {
	tt := cast(t, armed("heavy pistol")+", ammo: [{for: heavy pistol, type: rubber, count: 3}]")
	tt.Refuses("V reload heavy pistol with smart", "no spare")
	tt.Play("V reload heavy pistol with rubber")
	tt.Want("V.weapons.heavy pistol.loaded", 3)
	tt.Play("V reload heavy pistol with basic")
	tt.Want("V.weapons.heavy pistol.loaded", 8)
}

func TestRoundsMustFitTheWeapon(t *testing.T) {
	cast(t, armed("heavy pistol")).Refuses("V reload heavy pistol with shell", "do not fit")
}

func TestABurstNeedsTenRounds(t *testing.T) {
	cast(t, armed("{type: smg, spent: 21}"), "H").Refuses("V attack H with smg autofire : 2", "10 rounds")
}

func loadedWith(rounds string) string { return armed("{type: heavy pistol, ammo: " + rounds + "}") }

func TestArmorPiercingRoundsAblate2(t *testing.T) {
	tt := cast(t, loadedWith("armor-piercing"), armored)
	tt.Play("V attack H with heavy pistol : 5 4 4 4")
	tt.Want("H.sp.body", 9)
}

func TestRubberRoundsNeverInjureAblateOrGoUnder1HP(t *testing.T) {
	tt := cast(t, loadedWith("rubber"), armored+", hp: 7")
	tt.Play("V attack H with heavy pistol : 5 6 6 6", "V attack H with heavy pistol aim leg : 10 5 6 6 6")
	tt.Want("H.hp", 1)
	tt.Want("H.sp.body", 11)
	tt.Want("H.injuries", []string{})
}

func TestExpansiveRoundsAddAnInjuryToAForeignObject(t *testing.T) {
	tt := cast(t, loadedWith("expansive"), "H")
	tt.Play("V attack H with heavy pistol : 5 6 6 1  3 4  4 5")
	tt.Want("H.injuries", []string{"Foreign Object", "Torn Muscle"})
	tt.Want("H.hp", 40-13-5)
}

func TestIncendiaryRoundsIgniteOnlyThroughArmor(t *testing.T) {
	tt := cast(t, loadedWith("incendiary"), armored)
	tt.Play("V attack H with heavy pistol : 5 1 1 1")
	tt.Lacks("H.conditions", "on fire")
	tt.Play("V attack H with heavy pistol : 5 4 4 4")
	tt.Has("H.conditions", "on fire")
}

func TestPoisonedArrowsDoTheirDamageInPlaceOfTheBows(t *testing.T) {
	for rounds, dice := range map[string]int{"poison": 2, "biotoxin": 3} {
		tt := cast(t, archer(rounds), armored)
		tt.Play("V attack H with bow : 6  7" + strings.Repeat(" 6", dice))
		tt.Want("H.hp", 40-6*dice)
		tt.Want("H.injuries", []string{})
	}
}

func TestASleepArrowLastsUntilDamageOrAShake(t *testing.T) {
	for _, rousing := range []string{"V wake H", "H suffer 1 direct damage", "wait 1 minute"} {
		tt := cast(t, archer("sleep"), "H")
		tt.Play("V attack H with bow : 6 7")
		tt.Has("H.conditions", "unconscious")
		tt.Play(rousing)
		tt.Want("H.conditions", []string{"prone"})
	}
}

func TestRoundsAreCountedByCaliber(t *testing.T) {
	tt := cast(t, armed("{type: heavy pistol, spent: 8}, {type: shotgun, spent: 4}")+", money: 500")
	tt.Play("V buy heavy pistol ammo", "V reload shotgun with shells", "V reload heavy pistol")
	tt.Want("V.weapons.shotgun.loaded", 4)
	tt.Want("V.ammo", []character.Stock{{For: "heavy pistol", Type: "Basic", Count: 2}})
}

func TestSpecialRoundsMustBeOwnedAndLeaveOrdinaryOnesUnlimited(t *testing.T) {
	tt := cast(t, armed("heavy pistol")+", money: 500")
	tt.Refuses("V reload heavy pistol with armor-piercing", "no spare")
	tt.Play("V buy armor-piercing heavy pistol ammo", "V reload heavy pistol with armor-piercing", "V reload heavy pistol with basic")
	tt.Want("V.weapons.heavy pistol.loaded", 8)
	tt.Want("V.ammo", []character.Stock{{For: "heavy pistol", Type: "Armor-Piercing", Count: 10}})
}

func TestAWeaponWhoseSpecialRoundsAreGoneReloadsWithItsUsualOnes(t *testing.T) {
	tt := cast(t, armed("{type: heavy pistol, ammo: incendiary, spent: 8}"))
	tt.Play("V reload heavy pistol")
	tt.Want("V.weapons.heavy pistol.ammo", "Basic")
}

func TestAStunGunRunsOnABattery(t *testing.T) {
	tt := cast(t, armed("{type: stun gun, ammo: basic, spent: 8}")+", money: 50, ammo: [{for: heavy pistol, count: 5}]")
	tt.Refuses("V reload stun gun with armor-piercing", "do not fit")
	tt.Play("V buy stun gun ammo", "V reload stun gun")
	tt.Want("V.weapons.stun gun.loaded", 8)
	tt.Want("V.money", 0)
	tt.Want("V.ammo", []character.Stock{{For: "heavy pistol", Type: "Basic", Count: 5}, {For: "stun gun", Type: "Battery"}})
}

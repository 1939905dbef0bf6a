package fight_test

import (
	"testing"

	"github.com/referee-rpg/referee/internal/systems/cypher"
	"github.com/referee-rpg/referee/internal/tabletest"
)

// withHydra has Pat and Sam, 20 m apart from a foe with an attack of each kind.
func withHydra(t *testing.T) *tabletest.Table {
	t.Helper()
	return tabletest.New(t, cypher.System, `
system: cypher
sides:
  party: [`+pat("")+`, `+core("Sam", "")+`]
  foes:
    - name: Hydra
      level: 3
      health: 20
      intrusion: A new head sprouts.
      attacks:
        - {name: Bite, condition: held}
        - {name: Breath, range: short, area: true, wound: major, level: 5, once_per: fight}
        - {name: Stare, range: long, harmless: true, against: intellect, condition: dazed, until: fight}
        - {name: Venom, drains: speed, damage: 4, once_per: after next turn}
      abilities:
        - {name: Regrow, heals: 5, once_per: fight, text: Unless it was burnt.}
        - {name: Coil, effect: {target: armor, amount: 2}}
`)
}

func TestANamedAttackLeavesItsConditionUnlessItIsDodged(t *testing.T) {
	tt := withHydra(t)
	tt.Play("Hydra attack Pat with bite", "Pat dodge : 9")
	tt.Lacks("Pat.conditions", "Held")
	tt.Play("Hydra attack Pat with bite", "Pat block : 9")
	tt.Want("Pat.wounds.minor.taken", 1)
	tt.Has("Pat.conditions", "Held")
	tt.Play("Hydra attack Sam with bite", "Sam dodge : 8")
	tt.Want("Sam.wounds.moderate.taken", 1)
	tt.Has("Sam.conditions", "Held")
}

func TestAnAreaAttackFindsThoseNextToItsTarget(t *testing.T) {
	tt := withHydra(t)
	tt.Play("Hydra attack Pat with breath", "Pat dodge : 17")
	tt.Want("last.target", 18)
	tt.Play("Sam yield")
	tt.Want("Pat.wounds.major.taken", 1)
	tt.Want("Sam.wounds.major.taken", 1)
	tt.Play("Hydra attack Pat with breath area", "Pat dodge : 20")
	tt.Refuses("Sam yield", "has not been asked")
	tt.Play("range Pat Sam 10", "Hydra attack Pat with breath", "Pat dodge : 20")
	tt.Refuses("Sam yield", "has not been asked")
}

func TestAnAttackCanTakeAPlainDefenseAndDrainAPoolOrOnlyLeaveACondition(t *testing.T) {
	tt := withHydra(t)
	tt.Play("Hydra attack Pat with stare")
	tt.Refuses("Pat dodge : 20", "has not been asked")
	tt.Play("Pat try : 8")
	tt.Has("Pat.conditions", "Dazed")
	tt.Want("Pat.wounds.moderate.taken", 0)
	tt.Play("Hydra attack Sam with venom", "Sam try : 8")
	tt.Want("Sam.pools.speed.value", 6)
	tt.Want("Sam.wounds.moderate.taken", 0)
}

func TestANamedAttackHasARangeAndALimit(t *testing.T) {
	tt := withHydra(t)
	tt.Play("range Hydra Sam 20", "range Hydra Pat 2", "start : 2 3")
	tt.Refuses("Hydra attack Sam with breath", "move within 16 m")
	tt.Play("Hydra attack Pat with venom", "Pat yield")
	nextRound(tt)
	tt.Refuses("Hydra attack Pat with venom", "cannot use Venom again")
	tt.Play("Hydra attack Pat with breath area", "Pat yield")
	nextRound(tt)
	tt.Refuses("Hydra attack Pat with breath", "cannot use Breath again")
	tt.Play("Hydra attack Pat with venom", "Pat yield", "end", "Hydra attack Pat with breath area")
}

func TestAnNPCsAbilityHealsItOrStartsAnEffect(t *testing.T) {
	tt := withHydra(t)
	tt.Play("set Hydra health 17", "Hydra perform regrow")
	tt.Want("Hydra.health", 20)
	tt.Play("Hydra perform coil", "Pat attack Hydra with unarmed : 19")
	tt.Want("Hydra.health", 17)
}

func TestFoesAttackWithTheirBestAttackAndMoveIntoItsRange(t *testing.T) {
	tt := withHydra(t)
	tt.Play("range Hydra Pat 20", "start : 2 3", "volley Hydra at Pat")
	tt.Said("Hydra attacks Sam with Breath.")
	tt.Play("Pat yield", "Sam yield", "next", "next", "set Hydra health 10", "volley Hydra at Pat")
	tt.Want("Hydra.health", 15)
}

func TestAnNPCsAttacksAreSecretUntilTheyAreUsed(t *testing.T) {
	tt := withHydra(t)
	seat := tt.Seat("Pat")
	tt.Play(`set Hydra attack "Tail Lash"`)
	tt.RefusesAs(seat, "Hydra attack Pat with nothing", "you do not play")
	tt.Play("Hydra attack Pat with bite", "Hydra perform regrow")
	tt.Shows(seat, "Hydra's Bite")
	for _, secret := range []string{`"Breath"`, "Stare", "Venom", "Coil", "Tail Lash", "burnt", "sprouts"} {
		tt.Hides(seat, secret)
	}
}

func TestAnNPCsIntrusionIsOfferedWithOneLineAndKeptFromThePlayerWhoRunsIt(t *testing.T) {
	tt := withHydra(t)
	seat := tt.Seat("Pat")
	tt.Play("assign Hydra to Pat")
	tt.Hides(seat, "sprouts")
	tt.RefusesAs(seat, "intrude with Hydra on Pat", "GM")
	tt.Play("intrude with Hydra on Pat")
	tt.Shows(seat, "A new head sprouts.")
	tt.PlayAs(seat, "Pat accept intrusion sharing with Sam")
	tt.Want("Pat.xp", 1)
}

func TestTheGMGivesAndTakesAwayAttacksWithoutChangingACopy(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("npc Imp level 2 count 2", `set Imp 1 attack "Spit" range short wound major condition blind until fight level 4 once per fight`, `set Imp 1 ability "Mend" heals 2 effect armor`)
	wantInFile(t, tt, "Imp 1", `"attacks":[{"name":"Spit","range":"short","level":4,"wound":"major","condition":"Blind","until":"fight","once_per":"fight"}]`)
	wantInFile(t, tt, "Imp 1", `"abilities":[{"name":"Mend","heals":2,"effect":{"target":"armor","amount":1}}]`)
	tt.Refuses("Imp 2 attack Pat with spit", "spit")
	tt.Refuses(`set Imp 1 attack "Spit" harmless wound minor`, "keep one")
	tt.Play("set Imp 1 without spit")
	tt.Refuses("Imp 1 attack Pat with spit", "spit")
}

func TestAFriendlyNPCsNamedAttackHasItsOwnLevelDamageAndCondition(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("npc Pup level 1 following Pat", `set Pup attack "Worry" level 2 damage 5 condition dazed`, "Pup attack Bandit with worry : 3")
	tt.Want("last.target", 3)
	tt.Want("Bandit.health", 25)
	tt.Has("Bandit.conditions", "Dazed")
	tt.Play(`set Ogre attack "Roar" harmless condition dazed`, "Ogre attack Pup with roar : 2")
	tt.Want("Pup.health", 3)
	tt.Has("Pup.conditions", "Dazed")
}

func TestAnImmunityStopsAnAttackOfItsKindButNotTheWoundOfABite(t *testing.T) {
	tt := tabletest.New(t, cypher.System, `{system: cypher, sides: {party: [`+able("perfecting the body")+`, `+core("Sam", "")+`], foes: [{name: Adder, level: 4, attacks: [
		{name: Spit, kind: poison, against: might, wound: minor, condition: Dazed}, {name: Bite, kind: poison, wound: minor, condition: Dazed}]}]}}`)
	playScript(t, tt, `Adder attack Pat with spit; Pat.wounds.minor.taken = 0; Adder attack Pat with bite; Pat dodge : 2; Pat.wounds.minor.taken = 1; !clear Pat Dazed | Dazed;
		Adder attack Sam with spit; Sam try : 2; Sam.wounds.minor.taken = 1; clear Sam Dazed`)
}

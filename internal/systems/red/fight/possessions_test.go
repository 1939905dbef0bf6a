package fight_test

import (
	"testing"

	"github.com/referee-rpg/referee/internal/systems/red"
	"github.com/referee-rpg/referee/internal/systems/red/character"
	"github.com/referee-rpg/referee/internal/tabletest"
)

func TestAttachmentsAndRoundsGoWithAWeaponThatIsHandedOver(t *testing.T) {
	tt := cast(t, armed("{type: assault rifle, spent: 5, attachments: [extended magazine, bayonet]}")+", cyberware: [cyberarm, wolvers]", "H")
	tt.Play("V give assault rifle to H")
	tt.Want("H.weapons.assault rifle.loaded", 30)
	tt.Has("H.weapons", "bayonet")
	tt.Lacks("V.weapons", "bayonet")
	tt.Refuses("V give wolvers to H", "possession")
	tt.Play("transfer assault rifle from H to V")
	tt.Has("V.weapons", "bayonet")
	tt.Has("V.weapons", "wolvers")
}

func TestAPlayerLootsOnlyTheHelpless(t *testing.T) {
	tt := cast(t, "V", "H | weapons: [smg]")
	seat := tt.Seat("V")
	tt.RefusesAs(seat, "V take smg from H", "smg")
	tt.Play("set H condition unconscious")
	tt.PlayAs(seat, "V take smg from H")
	tt.Has("V.weapons", "smg")
}

func TestHPAndHumanitySurviveARestart(t *testing.T) {
	tt := cast(t, "V body=8")
	tt.Play("set V hp 17", "set V humanity 23")
	tt.Reopen()
	tt.Want("V.hp", 17)
	tt.Want("V.humanity", 23)
}

func TestSomeOfAStockOrOfAnItemCanBeHandedOver(t *testing.T) {
	tt := cast(t, "V | gear: [{name: stim, count: 3}], ammo: [{for: rifle, count: 30}]", "H | weapons: [sniper rifle]")
	tt.Play("V give 2 stim to H", "V give 10 basic rifle ammo to H")
	tt.Said("the spare rounds for Sniper Rifle are counted")
	tt.Want("V.gear.stim.count", 1)
	tt.Want("H.ammo", []character.Stock{{For: "rifle", Type: "Basic", Count: 10}})
}

func TestTheLogSaysHowManyWereHandedOver(t *testing.T) {
	tt := cast(t, "V | weapons: [smg], gear: [{name: stim, count: 3}], ammo: [{for: rifle, count: 30}]", "H")
	tt.Play("V give 2 smg to H")
	tt.Said("gives 1 × SMG")
	tt.Play("V give 50 basic rifle ammo to H")
	tt.Said("gives 30 × ")
	tt.Play("V give 2 stim to H")
	tt.Said("gives 2 × Stim")
}

func TestArmorIsNotChangedInAFight(t *testing.T) {
	tt := cast(t, armored, "K")
	tt.Play("start : 9 2")
	tt.Refuses("H give body armor to K", "no time")
}

func TestWhatIsLoadedInAFallenFoesDeckIsLoot(t *testing.T) {
	tt := tabletest.New(t, red.System, `
system: red
sides:
  crew: [{name: V, veteran: true, stats: {`+stats(nil)+`}}]
  gang:
    - name: Runner
      combat_number: 10
      max_hp: 20
      gear: [Sword (program)]
      deck: {quality: standard, programs: [sword, sword, armor], hardware: [range upgrade]}`)
	seat := tt.Seat("V")
	tt.Play("set Runner hp 0", "sweep")
	tt.RefusesAs(seat, `V loot 4 "Sword (program)"`, "only 3")
	tt.PlayAs(seat, `V loot 2 "Sword (program)"`, `V loot "Range Upgrade (hardware)"`)
	tt.Want("V.gear.Sword (program).count", 2)
	tt.Has("V.gear", "Range Upgrade (hardware)")
	tt.RefusesAs(seat, `V loot 2 "Sword (program)"`, "only 1")

	tt.Play("undo", "undo")
	tt.Reopen()
	tt.PlayAs(seat, `V loot 3 "Sword (program)"`)
	tt.Want("V.gear.Sword (program).count", 3)
}

package fight_test

import (
	"cmp"
	"testing"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/red"
	"github.com/referee-rpg/referee/internal/systems/red/content"
	"github.com/referee-rpg/referee/internal/systems/red/fight"
	"github.com/referee-rpg/referee/internal/tabletest"
)

// A loadedDie always shows the same face.
type loadedDie int

func (d loadedDie) Roll(game.ID, int) (int, bool) { return int(d), true }

func (loadedDie) Typed() bool { return false }

func TestAPlainFightWithNoLogAllocatesNothing(t *testing.T) {
	e, err := tabletest.Encounter(`
system: red
sides:
  crew: [{name: V, at: [0, 0], combat_number: 12, stats: {ref: 7}, weapons: [heavy pistol, medium melee]}]
  gang: [{name: H, at: [1, 0], combat_number: 8, armor: kevlar}]`)
	if err != nil {
		t.Fatal(err)
	}
	g, err := red.System.Open(content.Packs.BuiltIn(), nil)
	if err == nil {
		_, err = g.Add(contract.Command{By: game.Viewer{GM: true}}, e)
	}
	start, ok := g.(*red.Game)
	if err != nil || !ok {
		t.Fatal(err)
	}
	var f fight.Fight
	allocations := testing.AllocsPerRun(10, func() {
		f.CopyFrom(&start.Fight)
		f.Bind(contract.Command{Dice: loadedDie(5)})
		err = cmp.Or(f.Start(),
			f.Do(fight.Action{Verb: fight.Attack, Actor: 1, Target: 2, Weapon: "Heavy Pistol"}),
			f.Do(fight.Action{Verb: fight.Attack, Actor: 1, Target: 2, Weapon: "Medium Melee"}), f.Next())
	})
	if hp := f.Who(2).HP; allocations > 0 || err != nil || hp != 35-(15-7)-(10-3) {
		t.Errorf("%v allocations, leaving %d HP: %v", allocations, hp, err)
	}
}

func TestAnAttackRolledOneHandfulAtATimeSpendsItsLuckAndRoundOnce(t *testing.T) {
	tt := cast(t, armed("heavy pistol"), "H")
	for _, line := range []string{"V attack H with heavy pistol luck 2 : 10", ": 3", ": 6 6 1", ": 4 5"} {
		tt.Begin(line)
	}
	tt.Want("H.hp", 40-13-5)
	tt.Want("V.luck", 4)
	tt.Want("V.weapons.heavy pistol.loaded", 7)
}

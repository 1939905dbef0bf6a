package fight_test

import (
	"testing"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
	"github.com/referee-rpg/referee/internal/tabletest"
)

// loaded is dice that follow from a seed.
type loaded uint64

func (d *loaded) Roll(_ game.ID, sides int) (int, bool) {
	*d = *d*6364136223846793005 + 1442695040888963407
	return int(*d>>33)%sides + 1, true
}

func (*loaded) Typed() bool { return false }

func catalog(tb testing.TB) *content.Catalog {
	tb.Helper()
	c, err := content.Packs.Load(content.Packs.BuiltIn())
	must(tb, err)
	return c
}

func must(tb testing.TB, err error) {
	if err != nil {
		tb.Helper()
		tb.Fatal(err)
	}
}

// A brawl is two player characters against the two foes, which can be fought again and again.
type brawl struct {
	start, now fight.Fight
	dice       loaded
}

func newBrawl(tb testing.TB) *brawl {
	tb.Helper()
	e, err := tabletest.Encounter(encounterOf(pat("type: Monk, edge: speed"), core("Sam", "type: Barbarian, edge: might, armor: light")))
	must(tb, err)
	b := &brawl{dice: 1}
	g := &cypher.Game{Fight: fight.Fight{Catalog: catalog(tb)}}
	_, err = g.Add(contract.Command{By: game.Viewer{GM: true}, Dice: &b.dice}, e)
	must(tb, err)
	b.start.CopyFrom(&g.Fight)
	return b
}

func (b *brawl) enemyOf(c *fight.Combatant) *fight.Combatant {
	for _, other := range b.now.Combatants {
		if other.Foe != c.Foe && !other.Down() {
			return other
		}
	}
	return nil
}

// fight plays until one side is down, and reports whether the party won.
func (b *brawl) fight(tb testing.TB) bool {
	f := &b.now
	f.CopyFrom(&b.start)
	f.Bind(contract.Command{Dice: &b.dice, Seq: 1})
	must(tb, f.Start())
	for {
		c := f.Who(f.Turn())
		enemy := b.enemyOf(c)
		if enemy == nil {
			return !c.Foe
		}
		attack := fight.Action{Verb: fight.Attack, Actor: c.ID, Target: enemy.ID}
		if c.PC != nil {
			attack.Item, attack.DamageEffort = content.BareHands, min(1, c.Pools[content.Speed.Index()]/3)
		}
		if must(tb, f.Do(attack)); c.PC == nil {
			must(tb, f.Do(fight.Action{Verb: [...]fight.Verb{fight.Dodge, fight.Block}[f.Round%2], Actor: enemy.ID}))
		}
		must(tb, f.Next())
	}
}

func TestAFightAllocatesNothing(t *testing.T) {
	b := newBrawl(t)
	// The average rounds down: many fights a run keep a rare allocation in, and several runs keep the runtime's own out.
	if allocations := testing.AllocsPerRun(10, func() {
		for range 300 {
			b.fight(t)
		}
	}); allocations != 0 {
		t.Errorf("300 fights made %v allocations, want none", allocations)
	}
}

func TestAFightResetByCopyingPlaysOutAsAFreshOne(t *testing.T) {
	used := newBrawl(t)
	for seed := range loaded(20) {
		fresh := newBrawl(t)
		used.dice, fresh.dice = seed, seed
		if used.fight(t) != fresh.fight(t) || used.dice != fresh.dice || used.now.Round != fresh.now.Round {
			t.Errorf("seed %d: the reused fight went differently", seed)
		}
	}
}

func BenchmarkFight(b *testing.B) {
	brawl := newBrawl(b)
	b.ReportAllocs()
	for b.Loop() {
		brawl.fight(b)
	}
}

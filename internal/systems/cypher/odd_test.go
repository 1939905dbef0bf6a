package cypher_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/systems/cypher"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
)

// crowd has one of every kind of combatant.
func crowd(t *testing.T) *tabletest.Table {
	t.Helper()
	tt := tabletest.New(t, cypher.System, `
system: cypher
sides:
  party:
    - {name: Pat, xp: 9, weapons: [grenade], cyphers: [corrosive bomb, amazing effort], wounds: {minor: 1}}
    - {name: Ghost, wounds: {major: 3}}
  foes: [{name: Ogre, level: 4}, {name: Rival, xp: 1}]`)
	tt.Play("object Door level 3", "npc Pup level 2 following Pat")
	tt.Seed(1)
	return tt
}

// attempt plays lines whether or not they are taken, and wants every meter left in bounds.
func attempt(t *testing.T, tt *tabletest.Table, lines ...string) {
	t.Helper()
	for _, line := range lines {
		_, _ = tt.Table.Play(t.Context(), table.Request{Seat: table.GM, Line: line}) // a refusal is as good as any result
	}
	for _, card := range tt.View(table.GM).Scene.Cards {
		for _, meter := range card.Meters {
			if meter.Value < 0 || meter.Value > meter.Max && meter.Label != "Major" {
				t.Fatalf("after %q, %s has %v", lines, card.Name, meter)
			}
		}
	}
}

func TestNoLineBreaksOnAnyKindOfCombatant(t *testing.T) {
	forms := []string{
		"A attack B", "A attack B and C area", "A attack B against might damage 3 speed", "A attack B and C with grenade", "A attack B with unarmed given lucky shot",
		"A use corrosive bomb on B and C", "A use corrosive bomb difficulty 2 and B", "A task might against B attack helping C", "A help B skill defending",
		"A draw attack B resisted", "A bar B", "A guard", "A distract B", "A intercept B", "A act first", "A act last", "A delay", "A reroll for B",
		"A choose stun", "A react with amazing effort", "A try", "A dodge", "A block", "A yield", "A begin arc Quest", "arc A Quest won", "A treat B minor",
		"A recover action against dazed", "A draw cypher manifest", "A give grenade to B", "A move toward B", "A join", "call A speed difficulty 3 defense",
		"set A condition dazed", "set A condition drawn", "set A except defense 0", "set A health 9", "set A level 1", "npc Cub level 1 following A",
		"effect A Drawn ease 1 until roll", "start", "next", "next", "end",
	}
	cast := []string{"Pat", "Pat", "Pat", "Ogre", "Ogre", "Ghost", "Rival", "Door", "Pup", "Nobody"}
	for seed := range uint64(6) {
		tt, random := crowd(t), rand.New(rand.NewPCG(seed, 0))
		anyone := func() string { return cast[random.IntN(len(cast))] }
		for range 500 {
			attempt(t, tt, strings.NewReplacer("A", anyone(), "B", anyone(), "C", anyone()).Replace(forms[random.IntN(len(forms))]))
		}
		tt.Reopen()
	}
}

func TestNoAttachedEffectBreaksPlay(t *testing.T) {
	tt := crowd(t)
	for _, target := range slices.Sorted(maps.Keys(content.Targets)) {
		for _, amount := range []string{" 20", " -20"} {
			tt.Play("effect Pat Odd "+target+amount, "effect Ogre Odd "+target+amount)
			attempt(t, tt, "Pat attack Ogre with unarmed", "Ogre attack Pat", "Pat block", "Pat recover ten hours", "Pat restore might 1", "Pat rally minor")
			tt.Play("clear Pat Odd", "set Ogre health 12", "set Pat major wounds 0")
		}
	}
}

package fight_test

import (
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/systems/cypher"
	"github.com/referee-rpg/referee/internal/tabletest"
)

// core is a character with 10 in each Pool, no Edge and three boxes for each wound, and some more of its file.
func core(name, more string) string {
	return "{name: " + name + ", points: {might: 2, speed: 2, intellect: 2}, skills: [athletics, healing], " + more + "}"
}

func pat(more string) string { return core("Pat", more) }

// able is Pat with some abilities and nothing else that would come with them.
func able(abilities string) string { return pat("focus_abilities: [" + abilities + "]") }

func holding(cyphers string) string { return pat("cyphers: [" + cyphers + "]") }

// In a fight, an initiative die of 15 or more puts a player character before both of the foes.
func encounterOf(party ...string) string {
	return `
system: cypher
sides:
  party: [` + strings.Join(party, ", ") + `]
  foes:
    - {name: Bandit, level: 3, health: 30, wound: moderate}
    - {name: Ogre, level: 5, health: 20, armor: 2, wound: major}
`
}

func newTable(t *testing.T, party ...string) *tabletest.Table {
	t.Helper()
	return tabletest.New(t, cypher.System, encounterOf(party...))
}

func nextRound(tt *tabletest.Table) { tt.Play("next", "next", "next") }

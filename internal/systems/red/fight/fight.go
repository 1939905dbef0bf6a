// Package fight is the rules of Cyberpunk RED in play: one state machine that the table drives with
// people's commands and a simulator with tactics. With no log attached, a plain fight allocates nothing.
//
// A file holds one rule, under the game's name for it. An action takes this way through them:
//
//   - Its declaration, at the top of the file, gives its line, its buttons, its cost, a canX that refuses it, and the
//     function that starts it. verb.go lists the declarations.
//   - action.go vets an action and pays for it, by cost.go.
//   - step.go runs what needs dice or answers, as steps that can wait for a person: a rollX for each roll.
//
// Flat modifiers, such as those of wounds and of aiming, are effects in the pack.
package fight

import (
	"github.com/referee-rpg/referee/internal/engine/agenda"
	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/grid"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/systems/red/content"
)

// A Fight is the whole state of a game, in combat or out of it.
type Fight struct {
	Catalog *content.Catalog
	Rules   Rules
	Market
	scene.Roster[Combatant]
	Terrain
	Net Net
	// Clock is the seconds since the campaign began.
	Clock int
	// Planning is set while the party chooses its work for a week.
	Planning bool
	Last     Last
	Agenda   agenda.Agenda[Step]

	log *game.Log
	// noneHeld is set while it is known that nobody holds an Action, which spares every turn a search.
	noneHeld bool
	// wornOff is the checks against addiction that the current command has yet to start.
	wornOff []Step
	// These are scratch space, kept here so that nothing is allocated.
	acting  Action
	filled  []grid.Square
	effects effect.List
}

// Last is the latest check.
type Last struct {
	Success bool `json:"success"`
	// NoDV is set if it had no verdict.
	NoDV  bool `json:"no_dv,omitempty"`
	Total int  `json:"total"`
}

// Bind gives the fight the dice and the log for the commands that follow. The log may be nil.
func (f *Fight) Bind(cmd contract.Command) {
	f.Agenda.Bind(cmd)
	f.log = cmd.Log
	if f.log != nil && cmd.Odds == nil { // odds change nothing
		f.log.Watch(f.gauges)
	}
}

// CopyFrom makes this fight equal to another, reusing its memory. It clones into a new Fight, and
// resets a used one.
func (f *Fight) CopyFrom(other *Fight) {
	f.Catalog = other.Catalog
	f.Rules = other.Rules
	f.Clock = other.Clock
	f.Planning = other.Planning
	f.Last = other.Last
	f.noneHeld = other.noneHeld
	f.Market = other.Market
	f.Agenda.CopyFrom(&other.Agenda)
	f.Cover = append(f.Cover[:0], other.Cover...)
	f.Smoke = append(f.Smoke[:0], other.Smoke...)
	f.Net.copyFrom(&other.Net)
	f.CopyRoster(&other.Roster, (*Combatant).copyFrom)
}

// Who is the Roster's, written again because the generic one keeps its callers from being inlined.
func (f *Fight) Who(id game.ID) *Combatant { return f.Combatants[id-1] }

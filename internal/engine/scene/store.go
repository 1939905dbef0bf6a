package scene

import (
	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/state"
)

// A Storable is one scene of a game, as the code that stores it needs it.
type Storable[C any] interface {
	Everyone() *Roster[C]
	// KeepScene saves or loads the game's own parts that belong to no character.
	KeepScene(a *state.Archive)
	// SaveCombatant lists the parts of one combatant, and LoadCombatant makes one from them.
	SaveCombatant(a *state.Archive, c *C)
	LoadCombatant(a *state.Archive, who game.ID) (*C, *Token)
}

// The parts that every combatant has.
const (
	SheetPart  = "sheet"
	StatusPart = "status"
)

// FloorPart holds a scene's map.
var FloorPart = state.Part{Name: "floor"}

func keepScene[C any](g Storable[C]) func(*state.Archive) {
	return func(a *state.Archive) {
		s := g.Everyone()
		state.Keep(a, state.Part{Name: "setting"}, &s.Setting)
		state.Keep(a, FloorPart, &s.Floor)
		state.Keep(a, state.Part{Name: "walls"}, &s.Built)
		state.Keep(a, state.Part{Name: "doors"}, &s.Doors)
		state.Keep(a, state.Part{Name: "fog"}, &s.Fog)
		state.Keep(a, state.Part{Name: "queue"}, &s.Queue)
		g.KeepScene(a)
	}
}

func listCombatant[C any](g Storable[C], c *C) func(*state.Archive) {
	return func(a *state.Archive) { g.SaveCombatant(a, c) }
}

// Save implements contract.Game's Save.
func Save[C any](upgrades state.Upgrades, g Storable[C], earlier contract.Game) ([]state.Event, error) {
	var before []*C
	var sceneBefore func(*state.Archive)
	if earlier, ok := earlier.(Storable[C]); ok {
		before = earlier.Everyone().Combatants
		sceneBefore = keepScene(earlier)
	}
	saver := state.NewSaver(upgrades)
	if err := saver.Save(keepScene(g), sceneBefore); err != nil {
		return nil, err
	}
	for i, c := range g.Everyone().Combatants {
		var partsBefore func(*state.Archive)
		if i < len(before) {
			if before[i] == c {
				continue
			}
			partsBefore = listCombatant(g, before[i])
		}
		if err := saver.Save(listCombatant(g, c), partsBefore); err != nil {
			return nil, err
		}
	}
	return saver.Events, nil
}

// Load fills an empty game from a state with some events on top. It shares with an earlier roster
// those who have departed, unless the events change them.
func Load[C any](upgrades state.Upgrades, g Storable[C], earlier *Roster[C], stored state.State, events []state.Event) error {
	return state.Load(upgrades, stored, events, func(a *state.Archive) {
		keepScene(g)(a)
		a.Fail(g.Everyone().checkStored())
		for who := game.ID(1); a.Holds(state.PartOf(who, SheetPart)); who++ {
			if int(who) <= len(earlier.Tokens) && earlier.Token(who).Departed() && !a.Changes(who) {
				g.Everyone().add(earlier.Who(who), earlier.Token(who))
			} else {
				g.Everyone().add(g.LoadCombatant(a, who))
			}
		}
	})
}

// Upgrades returns a game's own upgrades together with those of the board's parts.
func Upgrades(own state.Upgrades) state.Upgrades {
	own["floor"] = []state.Upgrade{sortRanges}
	return own
}

package stage

import "github.com/referee-rpg/referee/internal/game"

// A Keeper is one scene of a game, as the code that stores it needs it.
type Keeper[C any] interface {
	Everyone() *Roster[C]
	// KeepScene saves or loads the game's own parts that belong to no character.
	KeepScene(a *game.Archive)
	// SaveCombatant lists the parts of one combatant, and LoadCombatant makes one from them.
	SaveCombatant(a *game.Archive, c *C)
	LoadCombatant(a *game.Archive, who game.ID) (*C, *Figure)
}

// The parts that every combatant has.
const (
	SheetPart  = "sheet"
	StatusPart = "status"
)

// FloorPart holds a scene's map.
var FloorPart = game.Part{Name: "floor"}

func keepScene[C any](g Keeper[C]) func(*game.Archive) {
	return func(a *game.Archive) {
		s := g.Everyone()
		game.Keep(a, game.Part{Name: "setting"}, &s.Setting)
		game.Keep(a, FloorPart, &s.Floor)
		game.Keep(a, game.Part{Name: "queue"}, &s.Queue)
		g.KeepScene(a)
	}
}

func listCombatant[C any](g Keeper[C], c *C) func(*game.Archive) {
	return func(a *game.Archive) { g.SaveCombatant(a, c) }
}

// Save implements game.Game's Save.
func Save[C any](upgrades game.Upgrades, g Keeper[C], earlier game.Game) ([]game.Event, error) {
	var before []*C
	var sceneBefore func(*game.Archive)
	if earlier, ok := earlier.(Keeper[C]); ok {
		before = earlier.Everyone().Combatants
		sceneBefore = keepScene(earlier)
	}
	events, err := game.Save(upgrades, keepScene(g), sceneBefore)
	if err != nil {
		return nil, err
	}
	for i, c := range g.Everyone().Combatants {
		var partsBefore func(*game.Archive)
		if i < len(before) {
			if before[i] == c {
				continue
			}
			partsBefore = listCombatant(g, before[i])
		}
		changed, err := game.Save(upgrades, listCombatant(g, c), partsBefore)
		if err != nil {
			return nil, err
		}
		events = append(events, changed...)
	}
	return events, nil
}

// Load fills an empty game from a state with some events on top. It shares with an earlier roster
// those who have departed, unless the events change them.
func Load[C any](upgrades game.Upgrades, g Keeper[C], earlier *Roster[C], state game.State, events []game.Event) error {
	return game.Load(upgrades, state, events, func(a *game.Archive) {
		keepScene(g)(a)
		for who := game.ID(1); a.Holds(game.PartOf(who, SheetPart)); who++ {
			if int(who) <= len(earlier.Figures) && earlier.Figure(who).Departed() && !a.Changes(who) {
				g.Everyone().add(earlier.Who(who), earlier.Figure(who))
			} else {
				g.Everyone().add(g.LoadCombatant(a, who))
			}
		}
	})
}

// Upgrades returns a game's own upgrades together with those of the stage's parts.
func Upgrades(own game.Upgrades) game.Upgrades {
	own["floor"] = []game.Upgrade{sortRanges}
	return own
}

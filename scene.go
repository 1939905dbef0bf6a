package referee

import (
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/view"
)

// A Scene is the table at a glance, as one seat knows it.
type Scene struct {
	// Round is 0 between fights, and Turn is then empty.
	Round int
	Turn  string
	// Characters are in turn order during a fight.
	Characters []Character
	// Prompts say what play is waiting for, such as a choice between dodging and blocking. A play line answers each.
	Prompts []string
}

// A Character is one in brief.
type Character struct {
	Name, Side string
	// State is its health in words, and Down is set once it is out of the fight.
	State      string
	Down       bool
	Conditions []string
	// Meters are its HP, armor, Pools, wounds and the like. A player is told none of a foe's.
	Meters []Meter
}

// A Meter is a number out of a maximum.
type Meter struct {
	Label      string
	Value, Max int
}

// Scene returns how things stand.
func (s *Seat) Scene() Scene {
	seen := s.table.View(s.id)
	scene := Scene{Round: seen.Scene.Round, Prompts: names.Of(seen.Prompts, func(p view.Prompt) string { return p.Text })}
	for _, card := range seen.Scene.Cards {
		if card.ID == seen.Scene.Turn {
			scene.Turn = card.Name
		}
		meters := each(card.Meters, func(m view.Meter) Meter { return Meter{m.Label, m.Value, m.Max} })
		scene.Characters = append(scene.Characters, Character{card.Name, card.Side, card.State, card.Down, card.Tags, meters})
	}
	return scene
}

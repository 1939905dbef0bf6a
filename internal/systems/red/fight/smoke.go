package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/grid"
	"github.com/referee-rpg/referee/internal/systems/red/content"
)

// Smoke hides the area of a blast until some time.
type Smoke struct {
	At    grid.Square `json:"at"`
	Until int         `json:"until"`
}

// clouds reports whether a line of sight starts in some smoke, ends in it or crosses it. Walls hold smoke back.
func (f *Fight) clouds(s Smoke, from, to grid.Square) bool {
	for x := -BlastSquares; x <= BlastSquares; x++ {
		for y := -BlastSquares; y <= BlastSquares; y++ {
			at := grid.Square{s.At[0] + x, s.At[1] + y}
			if (at == from || at == to || grid.Blocks(at, from, to)) && !f.Walled(s.At, at) {
				return true
			}
		}
	}
	return false
}

// fillWithSmoke fills the area of a blast with smoke. Without a map, it clings to whoever is there.
func (f *Fight) fillWithSmoke(a *Action) {
	f.log.Say(game.Plain, "Smoke hides the 10 m around %s for a minute.", f.targetName(a))
	if f.Mapped() {
		f.Smoke = append(f.Smoke, Smoke{At: a.Course.To, Until: f.Clock + Minute})
		return
	}
	for c := range f.InPlay {
		if f.inArea(a, c) {
			f.afflict(c, content.InSmoke)
		}
	}
}

// obscured reports whether smoke or darkness lies between the two sides of an attack or a grab. It hinders both alike.
func (f *Fight) obscured(c *Combatant, a *Action) bool {
	switch {
	case a.Verb != Attack && a.Verb != Hurl && a.Verb != Grab && (a.Verb != SpecialMove || a.Against == ""):
		return false
	case slices.Contains(a.Facts, Obscured), c.Is(content.InSmoke), a.Target != game.Nobody && f.Who(a.Target).Is(content.InSmoke):
		return true
	}
	return f.Mapped() && slices.ContainsFunc(f.Smoke, func(smoke Smoke) bool { return f.clouds(smoke, c.At, f.targetSquare(a)) })
}

// Obscured is the fact that smoke or darkness hinders a check.
const Obscured = "obscured"

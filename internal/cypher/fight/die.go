package fight

import (
	"fmt"

	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/game"
)

const highestFace = 20

// A d20 is a die, and what it counts as.
type d20 struct {
	// face is 0 if there was no need to roll.
	face, counts int
	source       string
}

func (d d20) String() string {
	switch {
	case d.face == 0:
		return "no roll"
	case d.source == "":
		return "d20 " + game.Faces(d.face)
	case d.face == d.counts:
		return game.Faces(d.face) + " from " + d.source
	}
	return fmt.Sprintf("d20 %s, raised to %d by %s", game.Faces(d.face), d.counts, d.source)
}

func (d d20) meets(target int) bool { return min(d.counts, highestFace) >= target }

func (f *Fight) die(c *Combatant, a *Action, purpose string) (d20, bool) {
	s := f.situation(c, a)
	if natural := c.natural(s, 0); natural > 0 {
		return d20{natural, natural, c.effects.Source(content.Natural, s)}, true
	}
	face, ok := f.Agenda.Die(c.ID, purpose, highestFace)
	return c.counted(a, s, face), ok
}

func (c *Combatant) counted(a *Action, s effect.Situation, face int) d20 {
	const floorPerEffort = 3
	d := d20{face: face, counts: face}
	if floor := c.effects.Total(content.Floor, s, 0); floor > 0 && face < floor+floorPerEffort*a.FloorEffort {
		d = d20{face, floor + floorPerEffort*a.FloorEffort, c.effects.Source(content.Floor, s)}
	}
	if floor := c.effects.Total(content.FixedFloor, s, 0); d.counts < floor {
		d = d20{face, floor, c.effects.Source(content.FixedFloor, s)}
	}
	return d
}

// natural returns the face that an effect fixes the die at, or else the one given.
func (c *Combatant) natural(s effect.Situation, otherwise int) int {
	return min(c.effects.Total(content.Natural, s, otherwise), highestFace)
}

// diceFor returns how many dice an action is rolled with, of which the best is kept.
func (f *Fight) diceFor(c *Combatant, a *Action) int {
	if !c.Bears(content.ExtraDice) {
		return 1
	}
	return 1 + max(0, c.effects.Total(content.ExtraDice, f.situation(c, a), 0))
}

// bestDie rolls a step's die, and again for each reroll, and keeps the highest. At a table it also
// returns every face, for the log.
func (f *Fight) bestDie(c *Combatant, s *Step) (best d20, faces []int, ok bool) {
	rolls := f.diceFor(c, &s.Action) + s.Rerolls
	if s.Kept > 0 {
		situation := f.situation(c, &s.Action)
		best = c.counted(&s.Action, situation, c.natural(situation, s.Kept))
		faces = []int{best.face}
		rolls = s.Rerolls
	}
	for range rolls {
		d, ok := f.die(c, &s.Action, s.Action.Purpose())
		if !ok {
			return d20{}, nil, false
		}
		if f.atTable() {
			faces = append(faces, d.face)
		}
		if d.face > best.face {
			best = d
		}
	}
	return best, faces, true
}

// showBest logs all the dice of which the best has counted, if there was more than one.
func (f *Fight) showBest(sides int, faces ...int) {
	if len(faces) > 1 {
		f.log.Show("d%d %s, and the best counts", sides, game.Faces(faces...))
	}
}

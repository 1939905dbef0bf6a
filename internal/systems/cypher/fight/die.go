package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

const highestFace = 20

// A d20 is a die, and what it counts as.
type d20 struct {
	// face is 0 if there was no need to roll.
	face, counts int
	source       string
}

// shown returns the die as the log shows it, among all the faces that were rolled for it.
func (d d20) shown(c *Combatant, faces []int) game.Roll {
	roll := keeping(c, highestFace, d.face, faces...)
	if d.source != "" {
		roll.Source, roll.Counts = d.source, d.counts
	}
	return roll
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

// keeping returns a roll for the log in which only one face counts, or none if that is 0.
func keeping(roller *Combatant, sides, kept int, faces ...int) game.Roll {
	roll := game.Roll{Who: roller.Ref(), Sides: sides, Faces: faces}
	at := slices.Index(faces, kept)
	for i := range faces {
		if i != at {
			roll.Dropped = append(roll.Dropped, i)
		}
	}
	return roll
}

// showBest adds to the latest line a die that was rolled again, of which the better face counts.
func (f *Fight) showBest(roller *Combatant, sides, first, second int) {
	f.log.Roll(keeping(roller, sides, max(first, second), first, second))
}

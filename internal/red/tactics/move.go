package tactics

import (
	"cmp"

	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/grid"
	"github.com/referee-rpg/referee/internal/red/fight"
	"github.com/referee-rpg/referee/internal/stage"
)

// stride returns the metres that a combatant can still move.
func (t *Tactician) stride(c *fight.Combatant) int {
	if !t.f.Mobile(c) {
		return 0
	}
	return t.f.MetresLeft(c)
}

// close moves to where an attack on a quarry is clearly better than the best from here. One who charges just gets nearer.
func (t *Tactician) close(c, quarry *fight.Combatant, worth float32) bool {
	const clearly = 1.2
	f, steps := t.f, t.stride(c)/grid.Metres
	if steps == 0 {
		return false
	}
	if c.Tactic == encounter.Charge {
		return t.walk(c, fight.Move, quarry, steps*grid.Metres)
	}
	// What an attack is worth at each distance within a move, by squares gained or lost.
	const longest = 16
	var worths [2*longest + 1]float32
	steps, apart, better := min(steps, longest), f.Distance(&c.Figure, &quarry.Figure)/grid.Metres, 0
	for change := -steps; change <= steps; change++ {
		if apart+change < 1 {
			continue
		}
		at := &worths[change+longest]
		if *at = t.best(c, quarry, (apart+change)*grid.Metres).worth; *at > worth*clearly && *at >= worths[better+longest] && (better == 0 || *at > worths[better+longest] || change < 0) {
			better = change
		}
	}
	if !f.Mapped() {
		course := stage.Course{Other: quarry.ID, Away: better > 0, Metres: max(better, -better) * grid.Metres}
		return better != 0 && t.do(&fight.Action{Verb: fight.Move, Actor: c.ID, Course: course})
	}
	if better == 0 && worth > 0 {
		return false
	}
	const perStep = 0.001
	costs, best, to := t.atlas.Costs(c.At), worth*clearly, c.At
	for at := range f.Size.Around(c.At, steps) {
		cost := costs.At(at)
		if cost > steps {
			continue
		}
		if score := worths[at.To(quarry.At)-apart+longest] - perStep*float32(cost); score > best && t.atlas.Sees(quarry.At, at) && f.Occupant(at) == nil {
			best, to = score, at
		}
	}
	return to != c.At && t.do(&fight.Action{Verb: fight.Move, Actor: c.ID, Course: stage.Course{To: to}})
}

// advance is for a quarry that cannot be attacked this turn: it moves toward them, and then runs.
func (t *Tactician) advance(c, quarry *fight.Combatant) bool {
	if !t.f.Mobile(c) || c.Turn.Rooted {
		return false
	}
	if c.Turn.Moved == 0 {
		return t.walk(c, fight.Move, quarry, t.f.MetresLeft(c))
	}
	return t.walk(c, fight.Run, quarry, t.f.MetresLeft(c)+t.f.RunMetres(c))
}

// walk gets as near to another as some metres allow.
func (t *Tactician) walk(c *fight.Combatant, verb fight.Verb, other *fight.Combatant, metres int) bool {
	course, ok := t.f.Toward(t.atlas, &c.Figure, &other.Figure, metres)
	return ok && t.f.Mobile(c) && t.do(&fight.Action{Verb: verb, Actor: c.ID, Course: course})
}

// duck ends a turn beside the cover that hides one from the most opponents, unless one is in a melee.
func (t *Tactician) duck(c *fight.Combatant) bool {
	f := t.f
	if !f.Mapped() || len(f.Cover)+len(f.Walls) == 0 || cmp.Or(c.Tactic, encounter.Skirmish) != encounter.Skirmish {
		return false
	}
	steps := t.stride(c) / grid.Metres
	if foe, metres := t.nearest(c, false); steps == 0 || foe == nil || metres <= stage.Reach {
		return false
	}
	costs, least, cheapest, to := t.atlas.Costs(c.At), t.exposure(c, c.At), 0, c.At
	for _, shelters := range [...][]grid.Square{f.Filled(), f.Walls} {
		for _, shelter := range shelters {
			if shelter.To(c.At) > steps+1 {
				continue
			}
			for at := range f.Size.Around(shelter, 1) {
				if cost := costs.At(at); cost <= steps && (least > 0 || cost < cheapest) {
					if seen := t.exposure(c, at); (seen < least || seen == least && cost < cheapest) && f.Occupant(at) == nil {
						least, cheapest, to = seen, cost, at
					}
				}
			}
		}
	}
	return to != c.At && t.do(&fight.Action{Verb: fight.Move, Actor: c.ID, Course: stage.Course{To: to}})
}

func (t *Tactician) exposure(c *fight.Combatant, at grid.Square) (watchers int) {
	for _, other := range t.f.Combatants {
		if other.HP > 0 && other.Side != c.Side && !other.Gone && t.atlas.Sees(other.At, at) {
			watchers++
		}
	}
	return watchers
}

package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

const timings = "First and Last Actions"

// The ways to bring a turn forward or put it off.
const (
	ActFirst Verb = "act first"
	ActLast  Verb = "act last"
	Delay    Verb = "delay"
)

var (
	actFirstAction = action{
		ID: ActFirst, Label: "Act first", Hint: "A light attack or something as quick, ahead of everyone.", Tab: timingTab,
		Cost: anyTime, NPC: true, Check: (*Fight).canActFirst, Do: (*Fight).actFirst,
	}
	actLastAction = action{
		ID: ActLast, Label: "Act last", Hint: "For a heavy weapon, a long run, or 2 more on a recovery.", Tab: timingTab, When: (*draft).Fighting,
		Cost: onOwnTurn, NPC: true, Check: (*Fight).canPutOff, Do: (*Fight).putOff,
	}
	delayAction = action{
		ID: Delay, Label: "Delay", Hint: "Act at any later moment of this round.", Tab: timingTab, When: (*draft).Fighting,
		Cost: onOwnTurn, NPC: true, Check: (*Fight).canPutOff, Do: (*Fight).putOff,
	}
)

// timing returns the earliest part of a round in which an action can be taken. An NPC's is the GM's to judge.
func (f *Fight) timing(c *Combatant, a *Action) content.Timing {
	timing := content.Normal
	switch weapon := f.weapon(a); {
	case c.PC == nil, a.Verb == Give, a.Verb == Take, a.Verb == Discard, a.Verb == Rearm, weapon != nil && weapon.Weapon == content.Light:
		timing = content.First
	case a.Verb == Treat && a.Target != game.Nobody && f.treatsAtOnce(a), weapon != nil && weapon.Weapon == content.Heavy:
		timing = content.Last
	case a.Verb == Task && f.Catalog.Skills.Must(a.Skill) != nil:
		timing = f.Catalog.Skills.Must(a.Skill).Timing
	case c.has(content.QuickCyphers) && (a.Verb == Activate || a.Verb == Use && c.hasCypher(c.Power(a.Item))):
		timing = content.First
	case a.Verb == Use:
		timing = c.Power(a.Item).Timing
	}
	for _, name := range a.Using {
		if brought := c.Power(name); brought.Timing != content.Normal && !brought.Recurs() && timing != content.Last {
			timing = brought.Timing
		}
	}
	switch {
	case !c.has(content.Haste):
		return timing
	case timing == content.Last:
		return content.Normal
	}
	return content.First
}

func (f *Fight) canTime(c *Combatant, a *Action) error {
	switch timing, weapon := f.timing(c, a), f.weapon(a); {
	case c.Turn.Timing == content.First && f.Phase != firstActions && (a.attacks() || !c.Turn.Acted && timing != content.First):
		return f.Forbid(timings, "a follow-up is only something minor, and never an attack")
	case c.Turn.Timing == content.First && f.Phase == firstActions && c.Turn.Moved > 0 && f.totalWithPowers(c, a, content.Swiftness) == 0:
		return f.Forbid(timings, "moving was %s's First action; end the turn", c.Name)
	case c.Turn.Timing == content.First && !c.Turn.Acted && timing != content.First:
		return f.Forbid(timings, "that is too slow for a First action; end the turn to act in the usual order")
	case timing != content.Last:
		return nil
	case !f.mayActLast(c):
		return f.Forbid(timings, "that is a Last action; have %s act last, and do it when the others have gone", c.Name)
	case c.Turn.Moved > 0 && (weapon == nil || c.Turn.Moved > c.freeMetres()):
		return f.Forbid(timings, "a Last action leaves no time to move, and %s has moved", c.Name)
	}
	return nil
}

// mayActLast is true in a combatant's Last action, and in its usual turn if nobody else is still to go.
func (f *Fight) mayActLast(c *Combatant) bool {
	switch {
	case !f.Fighting(), c.Turn.Timing == content.Last:
		return true
	case c.Turn.Timing == content.First, f.Turn() != c.ID:
		return false
	}
	for i, id := range f.Order {
		other := f.Who(id)
		stillToGo := i > f.Place && other.due(f.Phase) || f.Phase == normalActions && other.due(followUps) || other.due(lastActions)
		if other != c && other.Able() && stillToGo {
			return false
		}
	}
	return true
}

// IsTimely reports whether an action need not wait for a Last action.
func (f *Fight) IsTimely(c *Combatant, a *Action) bool {
	return f.timing(c, a) != content.Last || f.mayActLast(c)
}

func (f *Fight) goLast(c *Combatant) {
	c.Turn.Timing = content.Last
	f.Phase = lastActions
}

func (f *Fight) canPutOff(c *Combatant, _ *Action) error {
	if f.Fighting() && (f.Phase != normalActions || c.Turn.Acted || c.Turn.Moved > 0 || f.Turn() != c.ID) {
		return game.Refuse(timings, "%s can only put off a usual turn, before doing anything in it", c.Name)
	}
	return f.CheckFighting()
}

func (f *Fight) putOff(c *Combatant, a *Action) {
	if a.Verb == Delay {
		c.Turn.Delayed = true
		f.log.Say(game.Plain, "%s delays, and can act at any moment this round.", c.Name)
	} else {
		c.Turn.Timing = content.Last
		f.log.Say(game.Plain, "%s will act last.", c.Name)
	}
	f.Place++
	f.findTurn()
}

// MayStillActFirst reports whether it is not too late for a combatant to take a First action in this round.
func (f *Fight) MayStillActFirst(c *Combatant) bool {
	if !slices.Contains(f.Order, c.ID) || c.Turn.Timing != content.Normal || f.Phase != firstActions && f.Phase != normalActions {
		return false
	}
	return f.Idle(game.Nobody) == nil && !slices.ContainsFunc(f.Combatants, (*Combatant).hasUsedTurn)
}

// hasUsedTurn reports whether a combatant has done anything with its usual turn, even put it off.
func (c *Combatant) hasUsedTurn() bool {
	turn := &c.Turn
	return turn.Timing != content.First && !c.Departed() && (turn.Over || turn.Acted || turn.Moved > 0 || turn.Delayed || turn.Timing == content.Last)
}

func (f *Fight) canActFirst(c *Combatant, _ *Action) error {
	if c.Declared {
		return game.Refuse(timings, "%s is already set to act first in the coming round", c.Name)
	}
	return nil
}

func (f *Fight) actFirst(c *Combatant, _ *Action) {
	c.Declared = !f.MayStillActFirst(c)
	if c.Declared {
		f.log.Say(game.Plain, "%s will act first in the coming round.", c.Name)
		return
	}
	f.log.Say(game.Plain, "%s acts first.", c.Name)
	c.Turn.Timing = content.First
	f.Phase = firstActions
	f.Place = 0
	f.findTurn()
}

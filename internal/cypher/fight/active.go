package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/game"
)

// Active is something that is on a combatant for a time: a power, a condition from a pack, or one of the GM's own.
type Active struct {
	Name  string        `json:"name"`
	Until content.Until `json:"until,omitempty"`
	// By is whose turns and recoveries end it, if not its bearer's.
	By game.ID `json:"by,omitempty"`
	// Steps eases every roll, or hinders if it is negative. With Steps, the Name brings no effects.
	Steps int    `json:"steps,omitempty"`
	Skill string `json:"skill,omitempty"`
	// Times is how often its effects count, if more than once.
	Times int `json:"times,omitempty"`
	// A power used ahead of its roll is part of that action: it has taken Edge, and a 20 refunds what was Paid.
	Stat content.Stat `json:"stat,omitempty"`
	Paid int          `json:"paid,omitempty"`
	Edge int          `json:"edge,omitempty"`
	// On is whom a sustained attack is kept up on.
	On game.ID `json:"on,omitempty"`
}

// Lasting returns what a pack says of something active, or nil if it is the GM's own.
func (f *Fight) Lasting(active *Active) *effect.Bundle {
	if active.Steps != 0 {
		return nil
	}
	if condition := f.Catalog.Conditions.Must(active.Name); condition != nil {
		return &condition.Bundle
	}
	if power := f.Catalog.Power(active.Name); power != nil && power.Grants != nil {
		return &power.Grants.Bundle
	}
	return nil
}

func (f *Fight) effectsOf(active *Active) effect.List {
	if bundle := f.Lasting(active); bundle != nil {
		return bundle.Effects
	}
	return nil
}

// isFor reports whether something was waiting for a roll such as an action's.
func (f *Fight) isFor(active *Active, c *Combatant, a *Action) bool {
	return active.Until == content.NextRoll && f.bearsOn(f.effectsOf(active), c, a)
}

// paidFor reports whether something was used ahead of an action, as part of it.
func (f *Fight) paidFor(active *Active, c *Combatant, a *Action) bool {
	return active.Stat != "" && f.bearsOn(f.effectsOf(active), c, a)
}

func (f *Fight) bearsOn(effects effect.List, c *Combatant, a *Action) bool {
	s := f.situation(c, a)
	return a.rolls() && slices.ContainsFunc(effects, func(e effect.Effect) bool { return e.Applies(s) })
}

// foresee returns a target's total for an action, counting the powers that the action has yet to start.
func (f *Fight) foresee(c *Combatant, a *Action, target effect.Target) int {
	s := f.situation(c, a)
	total := c.effects.Total(target, s, 0)
	for _, name := range a.Using {
		if grants := f.Catalog.Power(name).Grants; grants != nil && !grants.OnHit && c.Is(name) == nil {
			total = grants.Effects.Total(target, s, total)
		}
	}
	return total
}

// Is returns what is active under a name, or nil.
func (c *Combatant) Is(name string) *Active {
	if i := slices.IndexFunc(c.Active, func(a Active) bool { return a.Name == name }); i >= 0 {
		return &c.Active[i]
	}
	return nil
}

// put makes something active, in place of any of the same name.
func (f *Fight) put(c *Combatant, active Active) {
	f.clear(c, active.Name)
	c.Active = append(c.Active, active)
	f.refresh(c)
}

func (f *Fight) clear(c *Combatant, name string) {
	c.Active = slices.DeleteFunc(c.Active, func(a Active) bool { return a.Name == name })
	f.refresh(c)
}

// expire ends what was lasting until one of these moments of a combatant's, on whomever it is.
func (f *Fight) expire(c *Combatant, moments ...content.Until) {
	for _, bearer := range f.Combatants {
		over := func(a Active) bool { return cmp.Or(a.By, bearer.ID) == c.ID && slices.Contains(moments, a.Until) }
		if slices.ContainsFunc(bearer.Active, over) {
			bearer.Active = slices.DeleteFunc(bearer.Active, over)
			f.refresh(bearer)
		}
		bearer.Spent = slices.DeleteFunc(bearer.Spent, over)
		if bearer == c {
			c.Items = slices.DeleteFunc(c.Items, func(item Item) bool { return slices.Contains(moments, item.Until) })
		}
	}
	if c.Worn != "" && !c.Owns(c.Worn) {
		c.Worn = ""
		f.refresh(c)
	}
}

// needsTurns reports whether an end only ever comes in a fight.
func needsTurns(until content.Until) bool {
	return until == content.TurnEnds || until == content.NextTurn || until == content.AfterNext
}

// Ending words an Until.
func Ending(until content.Until) string {
	switch until {
	case content.Ended:
		return "until it is stopped"
	case content.NextRoll:
		return "until the roll"
	case content.TurnEnds:
		return "until this turn ends"
	case content.NextTurn:
		return "until the next turn"
	case content.AfterNext:
		return "until the next turn ends"
	case content.FightEnds:
		return "until the fight ends"
	case content.OneAction:
		return "until a recovery"
	default:
		return "until a " + RecoveryName(until) + " recovery"
	}
}

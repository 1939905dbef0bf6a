package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/red/content"
	"github.com/referee-rpg/referee/internal/stage"
)

// A Condition is a state from a pack, or one of the GM's own with its modifier on every check.
type Condition struct {
	Name string `json:"name"`
	Mod  int    `json:"mod,omitempty"`
	// By is who brought it about, where that matters.
	By game.ID `json:"by,omitempty"`
	// Until is when it ends by itself, if ever.
	Until int `json:"until,omitempty"`
}

// Is reports whether a combatant has a condition.
func (c *Combatant) Is(name string) bool {
	for i := range c.Conditions {
		if c.Conditions[i].Name == name {
			return true
		}
	}
	return false
}

// put gives a combatant a condition, in place of any of the same name.
func (f *Fight) put(c *Combatant, condition Condition) {
	known := f.Catalog.Conditions.Must(condition.Name)
	if known != nil && known.Seconds > 0 {
		condition.Until = f.Clock + known.Seconds
	}
	f.clear(c, condition.Name)
	c.Conditions = append(c.Conditions, condition)
	f.refresh(c)
	if f.Helpless(c) {
		f.collapse(c)
	}
}

// afflict is put for a condition that is news.
func (f *Fight) afflict(c *Combatant, name string) {
	if !c.Is(name) {
		f.log.Say(game.Harm, "%s is now %s.", c.Name, name)
	}
	f.put(c, Condition{Name: name})
}

func (f *Fight) knockOut(c *Combatant) { f.afflict(c, content.Unconscious) }

func (f *Fight) clear(c *Combatant, name string) {
	if c.Is(name) {
		c.Conditions = slices.DeleteFunc(c.Conditions, func(condition Condition) bool { return condition.Name == name })
		f.refresh(c)
	}
}

// suffersFrom reports whether a combatant has a condition from a pack for which the function is true.
func (f *Fight) suffersFrom(c *Combatant, matches func(*content.Condition) bool) bool {
	return slices.ContainsFunc(c.Conditions, func(condition Condition) bool {
		known := f.Catalog.Conditions.Must(condition.Name)
		return known != nil && matches(known)
	})
}

// lift ends the conditions from a pack for which the function is true.
func (f *Fight) lift(c *Combatant, matches func(*content.Condition) bool) {
	c.Conditions = slices.DeleteFunc(c.Conditions, func(condition Condition) bool {
		known := f.Catalog.Conditions.Must(condition.Name)
		return known != nil && matches(known)
	})
	f.refresh(c)
}

func isSleep(c *content.Condition) bool { return c.Sleep }

func isFire(c *content.Condition) bool { return c.Effects.Grants(content.Burn, effect.Situation{}) }

func (f *Fight) sleeps(c *Combatant) bool { return f.suffersFrom(c, isSleep) }

// Burning reports whether a combatant is on fire.
func (f *Fight) Burning(c *Combatant) bool { return f.suffersFrom(c, isFire) }

func (f *Fight) canExtinguish(c *Combatant, a *Action) error {
	if !f.Burning(f.Who(a.Target)) {
		return game.Refuse("Fire", "%s is not on fire", f.NameOf(a.Target))
	}
	return f.canReach(c, a, stage.Reach)
}

func (f *Fight) extinguish(c *Combatant, a *Action) {
	f.lift(f.Who(a.Target), isFire)
	f.log.Say(game.Success, "%s puts out the fire on %s.", c.Name, f.NameOf(a.Target))
}

func (f *Fight) canWake(c *Combatant, a *Action) error {
	if !f.sleeps(f.Who(a.Target)) {
		return game.Refuse("Unconscious", "%s is not in a sleep that shaking would end", f.NameOf(a.Target))
	}
	return f.canReach(c, a, stage.Reach)
}

func (f *Fight) wake(c *Combatant, a *Action) {
	f.lift(f.Who(a.Target), isSleep)
	f.log.Say(game.Success, "%s shakes %s awake.", c.Name, f.NameOf(a.Target))
}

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
	// Steps eases every roll, or hinders if it is negative. With Steps or a By, the Name brings no effects.
	Steps int    `json:"steps,omitempty"`
	Skill string `json:"skill,omitempty"`
	// A power used ahead of its roll is part of that action: it has taken Edge, and a 20 refunds what was Paid.
	Stat content.Stat `json:"stat,omitempty"`
	Paid int          `json:"paid,omitempty"`
	Edge int          `json:"edge,omitempty"`
	// Round is when a sustained attack was last made.
	Round int `json:"round,omitempty"`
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
	if active.Until != content.NextRoll || a.Verb == Use && a.Target == game.Nobody {
		return false
	}
	s := f.situation(c, a)
	return slices.ContainsFunc(f.effectsOf(active), func(e effect.Effect) bool { return e.Applies(s) })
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

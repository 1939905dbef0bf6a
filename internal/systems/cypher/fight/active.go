package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

// Active is something that is on a combatant for a time: a power, a condition from a pack, or one of the GM's own.
type Active struct {
	Name  string        `json:"name"`
	Until content.Until `json:"until,omitempty"`
	// By is the combatant whose turns and recoveries end it. Nobody means its bearer.
	By game.ID `json:"by,omitempty"`
	// Steps eases every roll, or hinders if it is negative. With Steps, the Name brings no effects.
	Steps int `json:"steps,omitempty"`
	// Trains and Aids are the skills that it gives training in, and an asset on. They never change in place.
	Trains []string `json:"trains,omitempty"`
	Aids   []string `json:"aids,omitempty"`
	// Upgrade is the number of the power's upgrade that applies, or 0.
	Upgrade int `json:"upgrade,omitempty"`
	// Rounds is how many starts of a turn it outlasts.
	Rounds int `json:"rounds,omitempty"`
	// Helper is who gave it, if it is help.
	Helper game.ID `json:"helper,omitempty"`
	// Times is how often its effects count, if more than once.
	Times int `json:"times,omitempty"`
	// A power that is used ahead of its roll is part of that action. It took Edge from the Pool of Stat, and a 20 refunds what
	// was Paid.
	Stat content.Stat `json:"stat,omitempty"`
	Paid int          `json:"paid,omitempty"`
	Edge int          `json:"edge,omitempty"`
	// On is the foe that is marked or attacked again, or whoever has drawn an NPC's attack.
	On game.ID `json:"on,omitempty"`
	// Also is the foes that were marked before, and still are.
	Also []game.ID `json:"also,omitempty"`
	// Option is the one that was chosen, or the cypher that an ability holds.
	Option string `json:"option,omitempty"`
	// Inflicted is set for what a power's hit has left on a foe.
	Inflicted bool `json:"inflicted,omitempty"`
	// Own is set for an effect that the GM has attached by hand.
	Own *character.Attached `json:"own,omitempty"`
	// Levels is the option Effort that it was started with, and Used how many of its charges are gone.
	Levels int `json:"levels,omitempty"`
	Used   int `json:"used,omitempty"`
	// Zone is where the power acts, on its user's entry. Inside is set on the entry of each whom the zone holds.
	Zone   *Zone `json:"zone,omitempty"`
	Inside Stand `json:"inside,omitempty"`
	// Brought is set from when a lasting power is brought to a roll until that is over.
	Brought content.Until `json:"brought,omitempty"`
}

// usedUp replaces the Until of whatever has gone into the roll that is being resolved.
const usedUp content.Until = "used up"

// Handmade reports whether the GM gave it its effect, so that its Name stands for nothing in a pack.
func (a *Active) Handmade() bool { return a.Steps != 0 || a.Own != nil }

// powerOf returns the power whose use started something, or nil.
func (f *Fight) powerOf(active *Active) *content.Power {
	if active.Handmade() || active.Inflicted || active.isOthersZone() {
		return nil
	}
	return f.Catalog.Power(active.Name)
}

// Lasting returns what a pack says of something active, or nil if it is the GM's own.
func (f *Fight) Lasting(active *Active) *effect.Bundle {
	if active.Handmade() {
		return nil
	}
	if active.Inflicted {
		return &f.Catalog.Power(active.Name).Leaves(active.Upgrade, active.Option).Bundle
	}
	if active.isOthersZone() {
		return active.Inside.in(f.Catalog.Power(active.Name).Zone)
	}
	if condition := f.Catalog.Conditions.Must(active.Name); condition != nil {
		return &condition.Bundle
	}
	if power := f.Catalog.Power(active.Name); power != nil {
		return power.Granted(active.Option)
	}
	return nil
}

func (f *Fight) effectsOf(active *Active) effect.List {
	switch bundle := f.Lasting(active); {
	case bundle == nil:
		return nil
	case active.Brought != "":
		grants := f.Catalog.Power(active.Name).Grants
		return slices.Concat(bundle.Effects, grants.Brought.Effects).Times(active.Levels, grants.EachLevel)
	case active.Zone != nil && active.Inside != "":
		return slices.Concat(bundle.Effects, f.Catalog.Power(active.Name).Zone.Allies.Effects)
	case active.Levels > 0 && !f.Catalog.Power(active.Name).Recurs():
		return slices.Clone(bundle.Effects).Times(active.Levels, f.Catalog.Power(active.Name).Grants.EachLevel)
	default:
		return bundle.Effects
	}
}

// isFor reports whether something that lasts until the next roll bears on this action's.
func (f *Fight) isFor(active *Active, c *Combatant, a *Action) bool {
	if active.Own != nil {
		return active.Until == content.NextRoll && f.bearsOn(effect.List{active.Own.Effect("")}, c, a)
	}
	return active.Until == content.NextRoll && (f.bearsOn(f.effectsOf(active), c, a) || active.Name == a.Item && a.attacks())
}

// paidFor reports whether a power was used and paid for ahead of an action, as part of it.
func (f *Fight) paidFor(active *Active, c *Combatant, a *Action) bool {
	return active.Stat != "" && f.bearsOn(f.effectsOf(active), c, a)
}

func (f *Fight) bearsOn(effects effect.List, c *Combatant, a *Action) bool {
	s := f.situation(c, a)
	s.Tags |= content.HighRoll // which is not known yet
	return slices.ContainsFunc(effects, func(e effect.Effect) bool {
		switch e.Target {
		case content.Discount:
			return e.Applies(s)
		case content.Damage, content.Piercing, content.Reach, content.FreeUse, content.EffortDamage, content.Wider, content.Split:
			return a.attacks() && e.Applies(s)
		case content.WoundSteps:
			return (a.defends() || a.Verb == Wound) && e.Applies(s)
		case content.HelpAssets:
			return a.Verb == Help && e.Applies(s)
		case content.Treated:
			return a.Verb == Treat
		case content.Sidestep, content.SureFooting:
			return a.Verb == Move
		}
		return a.rolls() && a.Verb != Wound && a.Verb != Help && e.Applies(s)
	})
}

// totalWithPowers returns a target's total for an action, counting the powers that the action has yet to start.
func (f *Fight) totalWithPowers(c *Combatant, a *Action, target effect.Target) int {
	if len(a.Using) == 0 && !c.Bears(target) { // as is usual, which spares working out the situation
		return 0
	}
	s := f.situation(c, a)
	total := c.effects.Total(target, s, 0)
	for _, name := range a.Using {
		switch power, active := c.Power(name), c.Is(name); {
		case active != nil && active.Brought == "" && a.Item != name && power.Recurs():
			total = power.Grants.Brought.Effects.Total(target, s, total)
		case active == nil && power.Grants != nil && !power.Grants.OnHit:
			for range c.strength(power) {
				total = power.Granted(a.As...).Effects.Total(target, s, total)
			}
			for level := 0; level < a.optionLevels() && !power.Recurs(); level++ {
				total = power.Grants.EachLevel.Total(target, s, total)
			}
		}
	}
	return total
}

// strength returns how many times a power's effects count. Copies of a power shift add up; copies of anything else are for
// different things.
func (c *Combatant) strength(power *content.Power) int {
	if power.Shift {
		return c.PC.Copies(power.Name)
	}
	if power.PartOf != "" && c.Power(power.PartOf).Shift {
		return c.PC.Copies(power.PartOf)
	}
	return 1
}

// ActiveNames lists what is on a combatant.
func (c *Combatant) ActiveNames() []string {
	return names.Of(c.Active, func(a Active) string { return a.Name })
}

func (d *draft) activeNames() []string { return d.who().ActiveNames() }

// Is returns what is active under a name, or nil.
func (c *Combatant) Is(name string) *Active {
	for i := range c.Active {
		if c.Active[i].Name == name {
			return &c.Active[i]
		}
	}
	return nil
}

const prone = "Prone"

// put makes something active, in place of any of the same name. A Pool that it enlarges gains those points.
func (f *Fight) put(c *Combatant, active Active) {
	before := c.pools
	c.Active = append(slices.DeleteFunc(c.Active, func(a Active) bool { return a.Name == active.Name }), active)
	f.refresh(c)
	for i := range before {
		c.Pools[i] += max(0, c.pools[i]-before[i])
	}
	if active.Name == prone && c.has(content.Topples) {
		f.wound(c, content.Moderate)
	}
}

// markUsed marks what an action's roll uses up. It still counts for that roll, and useUp then removes it.
func (f *Fight) markUsed(c *Combatant, a *Action) {
	for i := range c.Active {
		if f.isFor(&c.Active[i], c, a) {
			c.Active[i].Until = usedUp
		}
		if c.Active[i].Brought != "" {
			c.Active[i].Brought = usedUp
		}
	}
}

func (f *Fight) useUp(c *Combatant) {
	for i := len(c.Active) - 1; i >= 0; i-- {
		if i < len(c.Active) && c.Active[i].Brought == usedUp { // refresh may shorten the list
			c.Active[i].Brought = ""
			f.refresh(c)
		}
	}
	if over := func(a Active) bool { return a.Until == usedUp }; slices.ContainsFunc(c.Active, over) {
		c.Active = slices.DeleteFunc(c.Active, over)
		f.refresh(c)
	}
}

func (f *Fight) clear(c *Combatant, name string) {
	c.Active = slices.DeleteFunc(c.Active, func(a Active) bool { return a.Name == name })
	f.refresh(c)
}

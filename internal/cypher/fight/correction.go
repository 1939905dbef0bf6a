package fight

import (
	"cmp"
	"strconv"

	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/stage"
)

// Set is the GM's correction of one number in a combatant's status, or of an NPC.
func (f *Fight) Set(c *Combatant, what string, number *int, to int) {
	f.log.Say(game.Ruling, "The GM sets %s's %s.", c.Name, what)
	f.log.Confide(c.Secret(), "%d → %d", *number, to)
	full := c.NPC.MaxHealth()       // which a new level does not change
	if *number = to; c.NPC.Object { // its present level is kept as its health
		if c.Wrecked = 0; number == &c.NPC.Level {
			c.Health = to
		}
		c.NPC.Level = max(c.NPC.Level, c.Health)
	} else if c.PC == nil {
		c.NPC.Health = max(full, c.Health)
	}
	f.refresh(c)
}

// SetCondition adds a condition: one from a pack if the name is there, or else the GM's own.
func (f *Fight) SetCondition(c *Combatant, name string, steps int) {
	active := Active{Name: name, Steps: steps}
	if known, ok := f.Catalog.Conditions.Get(name); ok {
		active.Name, active.Until = known.Name, known.Until
	}
	f.log.Say(game.Ruling, "The GM marks %s: %s.", c.Name, active.Name)
	if steps != 0 {
		f.log.Show("Every roll is %s", Stepped(steps))
	}
	f.put(c, active)
}

// Attach puts an effect of the GM's own on a combatant.
func (f *Fight) Attach(c *Combatant, name string, own *Own, until content.Until) error {
	if err := stage.CheckName(name, nil); err != nil {
		return err
	}
	f.log.Say(game.Ruling, "The GM marks %s: %s.", c.Name, name)
	f.log.Confide(c.Secret(), "%s, %s", names.Capital(own.String()), Ending(until))
	f.put(c, Active{Name: name, Until: until, Own: own})
	return nil
}

// Stepped words a number of steps, as in "hindered 2".
func Stepped(steps int) string {
	if steps < 0 {
		return "hindered " + strconv.Itoa(-steps)
	}
	return "eased " + strconv.Itoa(steps)
}

// Clear takes something active off a combatant.
func (f *Fight) Clear(c *Combatant, name string) {
	f.clear(c, name)
	f.log.Say(game.Ruling, "The GM clears %s's %s.", c.Name, name)
}

// SetBoost puts the GM's modifier on a combatant's next roll, or on the next roll against an NPC.
func (f *Fight) SetBoost(c *Combatant, mod Mod) {
	c.Boost = mod
	f.log.Say(game.Ruling, "%s's next roll is %s.", c.Name, Stepped(mod.Steps))
	if mod.Reason != "" {
		f.log.Show("%s", mod.Reason)
	}
}

// AddItem gives a combatant something from nowhere.
func (f *Fight) AddItem(c *Combatant, name string) error {
	if err := cmp.Or(stage.CheckName(name, nil), canCarry(c)); err != nil {
		return err
	}
	if item, ok := f.Catalog.Items.Get(name); ok {
		name = item.Name
	}
	c.Items = append(c.Items, Item{Name: name})
	f.log.Say(game.Ruling, "The GM gives %s something.", c.Name)
	f.log.Confide(c.Secret(), "%s", name)
	return nil
}

package fight

import (
	"cmp"

	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/stage"
)

// Set is the GM's correction of one plain number of a combatant's.
func (f *Fight) Set(c *Combatant, what string, number *int, to int) {
	f.log.Say(game.Ruling, "The GM sets %s's %s.", c.Name, what)
	f.log.Confide(c.Secret(), "%d → %d", *number, to)
	*number = to
	f.refresh(c)
	f.excuseTheFallen()
}

// SetHealth corrects an NPC's health or an object's present level. The maximum rises if it has to.
func (f *Fight) SetHealth(c *Combatant, health int) {
	f.Set(c, "health", &c.Health, health)
	if c.NPC.Object {
		c.NPC.Level, c.Wrecked = max(c.NPC.Level, health), 0
	} else {
		c.NPC.Health = max(c.NPC.MaxHealth(), health)
	}
}

// SetLevel corrects an NPC's level, which leaves its health as it was. An object is whole again at its new level.
func (f *Fight) SetLevel(c *Combatant, level int) {
	if c.NPC.Object {
		c.Health, c.Wrecked = level, 0
	} else {
		c.NPC.Health = c.NPC.MaxHealth()
	}
	f.Set(c, "level", &c.NPC.Level, level)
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
	f.excuseTheFallen()
}

// Attach puts an effect of the GM's own on a combatant.
func (f *Fight) Attach(c *Combatant, name string, own *character.Attached, until content.Until) error {
	if err := stage.CheckName(name, nil); err != nil {
		return err
	}
	f.log.Say(game.Ruling, "The GM marks %s: %s.", c.Name, name)
	f.log.Confide(c.Secret(), "%s, %s", names.Capital(own.String()), Ending(until))
	f.put(c, Active{Name: name, Until: until, Own: own})
	f.excuseTheFallen()
	return nil
}

// Clear takes something active off a combatant.
func (f *Fight) Clear(c *Combatant, name string) {
	f.clear(c, name)
	f.log.Say(game.Ruling, "The GM clears %s's %s.", c.Name, name)
	f.excuseTheFallen()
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

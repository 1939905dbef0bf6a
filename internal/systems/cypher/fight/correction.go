package fight

import (
	"cmp"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/text"
)

// Set is the GM's correction of one plain number of a combatant's.
func (f *Fight) Set(c *Combatant, what string, number *int, to int) {
	f.log.Report(game.Ruling, game.Result{Kind: text.Set, Target: c.Ref(), With: what, Was: *number, Amount: to})
	f.log.ConcealIf(c.Secret())
	*number = to
	f.refresh(c)
	f.excuseTheFallen()
}

// SetFunds corrects how many items of a price a player character has the money for. The other players may not know that.
func (f *Fight) SetFunds(c *Combatant, price content.Price, count int) {
	f.log.Report(game.Ruling, game.Result{Kind: text.Balance, Target: c.Ref(), With: string(price) + " funds"})
	f.log.ConcealIf(c.Secret())
	c.Funds[price.Index()] = count
}

// SetException gives an NPC a level of its own at something.
func (f *Fight) SetException(c *Combatant, what string, level int) {
	f.log.Say(game.Ruling, "The GM sets %s's level at %s to %d.", c.Name, what, level)
	f.log.ConcealIf(c.Secret())
	c.NPC = c.NPC.With(what, level)
}

// SetWound corrects what an NPC's attack inflicts.
func (f *Fight) SetWound(c *Combatant, severity content.Severity) {
	f.log.Say(game.Ruling, "The GM sets what %s's attack inflicts.", c.Name)
	f.log.ConcealIf(c.Secret())
	f.log.Remark("%s → %s", c.NPC.Inflicts(), severity)
	c.NPC.Wound = severity
}

// tellFall says what anyone can see of a secret correction: that it fells a combatant, or brings it back.
func (f *Fight) tellFall(c *Combatant, down bool) {
	switch {
	case !c.Secret() || down == c.Down():
	case down && c.NPC.Object:
		f.log.Report(game.Harm, game.Result{Kind: text.State, Target: c.Ref(), How: "broken"})
	case down:
		f.log.Report(game.Harm, game.Result{Kind: text.State, Target: c.Ref(), How: "defeated"})
	default:
		f.log.Say(game.Ruling, "%s is no longer down.", c.Name)
	}
}

// SetHealth corrects an NPC's health or an object's present level. The maximum rises if it has to.
func (f *Fight) SetHealth(c *Combatant, health int) {
	f.tellFall(c, health == 0)
	f.Set(c, "health", &c.Health, health)
	if c.NPC.Object {
		c.NPC.Level = max(c.NPC.Level, health)
		c.Wrecked = 0
	} else {
		c.NPC.Health = max(c.NPC.MaxHealth(), health)
	}
}

// SetLevel corrects an NPC's level, which leaves its health as it was. An object is whole again at its new level.
func (f *Fight) SetLevel(c *Combatant, level int) {
	if !c.NPC.Object {
		c.NPC.Health = c.NPC.MaxHealth()
		f.Set(c, "level", &c.NPC.Level, level)
		return
	}
	f.tellFall(c, false)
	f.Set(c, "level", &c.NPC.Level, level)
	c.Health = level
	c.Wrecked = 0
}

// SetCondition adds a condition: one from a pack if the name is there, or else the GM's own.
func (f *Fight) SetCondition(c *Combatant, name string, steps int) error {
	switch {
	case names.Key(name) == "":
		return game.CheckName(name, nil)
	case max(steps, -steps) > character.MaxPoints:
		return game.Refuse("Conditions", "a condition is worth %d steps at most; give fewer", character.MaxPoints)
	case len(c.Active) >= character.MaxList:
		return tooManyConditions(c)
	}
	active := Active{Name: name, Steps: steps}
	if known, ok := f.Catalog.Conditions.Get(name); ok {
		active.Name, active.Until = known.Name, known.Until
	}
	f.log.Report(game.Ruling, game.Result{Kind: text.Mark, Target: c.Ref(), With: active.Name})
	if steps != 0 {
		f.log.RemarkSecretIf(c.Secret(), "Every roll is %s", text.Steps(steps))
	}
	f.put(c, active)
	f.excuseTheFallen()
	return nil
}

func tooManyConditions(c *Combatant) error {
	return game.Refuse("Conditions", "%s has %d conditions and effects, which is the most; clear some first", c.Name, character.MaxList)
}

// Attach puts an effect of the GM's own on a combatant.
func (f *Fight) Attach(c *Combatant, name string, own *character.Attached, until content.Until) error {
	if err := game.CheckName(name, nil); err != nil {
		return err
	}
	if len(c.Active) >= character.MaxList {
		return tooManyConditions(c)
	}
	f.log.Report(game.Ruling, game.Result{Kind: text.Mark, Target: c.Ref(), With: name, Until: string(until)})
	f.log.RemarkSecretIf(c.Secret(), "%s, %s", names.Capital(own.String()), Ending(until))
	f.put(c, Active{Name: name, Until: until, Own: own})
	f.excuseTheFallen()
	return nil
}

// Clear takes something active off a combatant.
func (f *Fight) Clear(c *Combatant, name string) {
	f.log.Report(game.Ruling, game.Result{Kind: text.Clear, Target: c.Ref(), With: name})
	f.clear(c, name)
	f.excuseTheFallen()
}

// SetBoost puts the GM's modifier on a combatant's next roll, or on the next roll against an NPC.
func (f *Fight) SetBoost(c *Combatant, mod Mod) {
	c.Boost = mod
	f.log.Say(game.Ruling, "%s's next roll is %s.", c.Name, text.Steps(mod.Steps))
	f.log.ConcealIf(c.Secret())
	if mod.Reason != "" {
		f.log.Remark("%s", mod.Reason)
	}
}

// AddItem gives a combatant something from nowhere.
func (f *Fight) AddItem(c *Combatant, name string) error {
	if err := cmp.Or(game.CheckName(name, nil), canCarry(c)); err != nil {
		return err
	}
	name = f.spellItem(c, name)
	c.Items = append(c.Items, Item{Name: name})
	f.log.Say(game.Ruling, "The GM gives %s something.", c.Name)
	f.log.ConcealIf(c.Secret())
	f.log.Remark("%s", name)
	return nil
}

package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/text"
)

func (f *Fight) use(c *Combatant, a *Action) {
	if a.rolls() {
		f.attempt(c, a)
		return
	}
	power := c.Power(a.Item)
	if f.Invoking(c, power) {
		f.invoke(c, a, power)
		return
	}
	price := c.Price(power)
	f.markUsed(c, a)
	f.spend(c, a)
	f.useUp(c)
	f.prepay(c, a, power, price)
}

// activate uses up a cypher or a limited use, and starts what the power grants.
func (f *Fight) activate(c *Combatant, power *content.Power, a *Action) {
	if a.drawsOn(power) {
		f.drawOn(c, a, power)
		return
	}
	f.log.Report(game.Plain, game.Result{Kind: text.Use, Actor: c.Ref(), With: power.Name})
	if power.Reminder != "" {
		f.log.Show("%s", power.Reminder)
	}
	if i := slices.Index(c.Cyphers, power.Name); i >= 0 {
		c.Cyphers = slices.Delete(c.Cyphers, i, i+1)
	}
	f.limitUse(c, power, power.OncePer)
	if power.Escalates > 0 {
		c.countUse(power, content.OneAction)
	}
	if power.Attack != nil && power.Attack.Wears > 0 && f.Fighting() {
		c.countUse(power, content.FightEnds)
	}
	f.wound(c, power.Wounds)
	// A power that is used as an attack grants only what goes into that roll.
	attacks := a.Verb == Use && a.rolls() && a.Item == power.Name
	for receiver := range f.receivers(c, a, power) {
		if grants := power.Grants; grants != nil && !grants.OnHit && (!attacks || power.FeedsAttack()) {
			f.grant(c, receiver, a, power)
		}
		if cure := c.cureOf(a, power); cure != nil && !attacks {
			f.cure(c, receiver, a, power, cure)
		}
	}
	if a.Marked != game.Nobody && a.Item == power.Name {
		f.landRider(c, a, f.Who(a.Marked), power, a.As...)
	}
	if power.Summons != nil && !attacks && a.Item == power.Name {
		f.summon(c, a, power)
	}
	f.runHandler(c, power, a)
}

// limitUse bars a power until an end, if it has one that can come.
func (f *Fight) limitUse(c *Combatant, power *content.Power, until content.Until) {
	if until != "" && (f.Fighting() || !needsTurns(until)) {
		c.Spent = append(c.Spent, Active{Name: power.Name, Until: until})
	}
}

func (f *Fight) grant(c, receiver *Combatant, a *Action, power *content.Power) {
	active := Active{Name: power.Name, Until: power.Grants.Until, Upgrade: c.reached(a, power)}
	if !f.Fighting() && needsTurns(active.Until) {
		active.Until = content.NextRoll
	}
	if option := power.Option(a.As...); option != nil {
		active.Option = option.Name
	}
	if times := c.strength(power); times > 1 {
		active.Times = times
	}
	if power.Grants.OnHit {
		active.On, active.Also = a.Target, c.stillMarked(a, power)
	}
	if power.Handler == content.TrainDay {
		active.Trains = a.namedSkills()
	} else if power.PerEffort.Skills > 0 && a.Item == power.Name {
		active.Aids = slices.Compact(slices.Sorted(slices.Values(a.namedSkills())))
	}
	if receiver != c {
		if active.Until != content.TurnEnds { // which is the receiver's
			active.By = c.ID
		}
		f.log.Show("For %s, %s", receiver.Name, Ending(active.Until))
	}
	f.put(receiver, active)
	f.startCondition(receiver, cmp.Or(power.Upgrade(active.Upgrade).With, power.Grants.With))
}

// stillMarked lists the foes that a power marked earlier and that stay marked: the latest, as many as fit beside the new one.
func (c *Combatant) stillMarked(a *Action, power *content.Power) []game.ID {
	had, room := c.Is(power.Name), c.MostTargets(power, a.optionLevels())-1
	if had == nil || had.On == game.Nobody || room <= 0 {
		return nil
	}
	marks := slices.DeleteFunc(append([]game.ID{had.On}, had.Also...), func(id game.ID) bool { return id == a.Target })
	return marks[:min(room, len(marks))]
}

func (f *Fight) runHandler(c *Combatant, power *content.Power, a *Action) {
	switch power.Handler {
	case content.Retaliate:
		f.hurt(c, f.Who(c.Attacker), power.Name, power.Amount)
	case content.FindItem:
		name := f.spellItem(c, cmp.Or(a.Task, somethingUseful))
		c.Items = append(c.Items, Item{Name: name, Until: content.TenHours})
		f.log.Show("Found, and good for a day: %s", name)
	default:
	}
}

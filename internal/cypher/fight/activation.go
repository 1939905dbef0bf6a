package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/game"
)

func (f *Fight) use(c *Combatant, a *Action) {
	if a.rolls() {
		f.attempt(c, a)
		return
	}
	power := f.Catalog.Power(a.Item)
	price := c.Price(power)
	f.earmark(c, a)
	f.spend(c, a)
	f.useUp(c)
	if active := c.Is(power.Name); active != nil && a.Stat != "" && (active.Until == content.NextRoll || power.Gives(content.ExtraAttacks)) {
		active.Stat, active.Paid = a.Stat, a.Paid[a.Stat.Index()]
		active.Edge = price + EffortCost(a.Levels()) - active.Paid
	}
}

// activate uses up a cypher or a limited use, and starts what the power grants.
func (f *Fight) activate(c *Combatant, power *content.Power, a *Action) {
	if a.drawsOn(power) {
		f.drawOn(c, a, power)
		return
	}
	f.log.Say(game.Plain, "%s uses %s.", c.Name, power.Name)
	if power.Reminder != "" {
		f.log.Show("%s", power.Reminder)
	}
	if i := slices.Index(c.Cyphers, power.Name); i >= 0 {
		c.Cyphers = slices.Delete(c.Cyphers, i, i+1)
	}
	f.ration(c, power, power.OncePer)
	if power.Escalates > 0 {
		c.Spent = append(c.Spent, Active{Name: power.Name, Until: content.OneAction, Times: 1})
	}
	f.wound(c, power.Wounds)
	// A power that is used as an attack grants only what goes into that roll.
	attacks := a.Verb == Use && a.rolls() && a.Item == power.Name
	for _, receiver := range f.receivers(c, a, power) {
		if grants := power.Grants; grants != nil && !grants.OnHit && (!attacks || power.FeedsAttack()) {
			f.grant(c, receiver, a, power)
		}
		if power.Heals != nil && !attacks {
			f.cure(c, receiver, a, power)
		}
	}
	if power.Summons != nil && !attacks && a.Item == power.Name {
		f.summon(c, a, power)
	}
	f.handle(c, power, a)
}

// ration bars a power until an end, if it has one that can come.
func (f *Fight) ration(c *Combatant, power *content.Power, until content.Until) {
	if until != "" && (f.Fighting() || !needsTurns(until)) {
		c.Spent = append(c.Spent, Active{Name: power.Name, Until: until})
	}
}

// bestow starts a condition, if one is named and its end can come.
func (f *Fight) bestow(c *Combatant, name string) {
	if condition := f.Catalog.Conditions.Must(name); condition != nil && (f.Fighting() || !needsTurns(condition.Until)) {
		f.put(c, Active{Name: name, Until: condition.Until})
		f.log.Say(game.Plain, "%s is %s, %s.", c.Name, name, Ending(condition.Until))
	}
}

func (f *Fight) grant(c, receiver *Combatant, a *Action, power *content.Power) {
	active := Active{Name: power.Name, Until: power.Grants.Until}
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
		active.On = a.Target
	}
	if receiver != c {
		if active.Until != content.TurnEnds { // which is the receiver's
			active.By = c.ID
		}
		f.log.Show("For %s, %s", receiver.Name, Ending(active.Until))
	}
	f.put(receiver, active)
	f.bestow(receiver, power.Grants.With)
}

func (f *Fight) handle(c *Combatant, power *content.Power, a *Action) {
	switch power.Handler {
	case content.Retaliate:
		f.hurt(c, f.Who(c.Attacker), power.Name, power.Amount, 0)
	case content.FindItem:
		name := cmp.Or(a.Task, somethingUseful)
		if item, ok := f.Catalog.Items.Get(name); ok {
			name = item.Name
		}
		c.Items = append(c.Items, Item{Name: name, Until: content.TenHours})
		f.log.Show("Found, and good for a day: %s", name)
	case content.TrainDay:
		c.Is(power.Name).Skill = a.Skill
	default:
	}
}

// landPower does what a power's attack does for its user.
func (f *Fight) landPower(c *Combatant, a *Action, hit bool) {
	power, target := f.Catalog.Power(a.Item), f.opponent(a)
	if power.Attack.Sustain > 0 {
		if f.clear(c, power.Name); hit && f.Fighting() && target != nil && !target.Down() {
			f.put(c, Active{Name: power.Name, Until: content.AfterNext, On: target.ID})
		}
	}
	if hit && power.Grants != nil && power.Grants.OnHit {
		f.grant(c, c, a, power)
	}
	if hit && power.Heals != nil {
		f.cure(c, f.Who(cmp.Or(a.Ally, c.ID)), a, power)
	}
}

// landRiders leaves on a foe whatever the powers that went into a hit leave.
func (f *Fight) landRiders(c *Combatant, a *Action, foe *Combatant) {
	for _, name := range a.Using {
		f.landRider(c, a, foe, f.Catalog.Power(name), a.As...)
	}
	for i := range c.Active {
		active := &c.Active[i]
		if power := f.powerOf(active); power != nil && power.Attack == nil && !slices.Contains(a.Using, power.Name) && f.bearsOn(f.effectsOf(active), c, a) {
			f.landRider(c, a, foe, power, active.Option)
		}
	}
}

func (f *Fight) landRider(c *Combatant, a *Action, foe *Combatant, power *content.Power, chosen ...string) {
	left := Active{Name: power.Name, Inflicted: true}
	if option := power.Option(chosen...); option != nil {
		left.Option = option.Name
	}
	switch rider := power.Rider(chosen...); {
	case rider == nil, power.Attack != nil && a.Item != power.Name:
	case rider.Self != "":
		f.bestow(c, rider.Self)
	case foe.Down():
	case rider.Level > 0 && foe.NPC.Level > rider.Level+power.PerEffort.Level*a.OptionEffort:
		f.log.Say(game.Plain, "%s is too strong for %s.", foe.Name, power.Name)
	case rider.Until == content.NextTurn && f.Phase == lastActions: // or it could end before the foe's turn
		left.Until = content.AfterNext
		f.inflict(c, foe, left)
	default:
		left.Until, left.By = rider.Until, c.ID
		f.inflict(c, foe, left)
	}
}

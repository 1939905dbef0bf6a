package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
)

// Powers lists a player character's abilities and then its cyphers.
func (f *Fight) Powers(c *Combatant) []*content.Power {
	if c.PC == nil {
		return nil
	}
	powers := slices.Clone(c.PC.Abilities)
	for _, name := range c.Cyphers {
		powers = append(powers, f.Catalog.Cyphers.Must(name))
	}
	return powers
}

func (f *Fight) canActivate(c *Combatant, power *content.Power) error {
	spent := slices.IndexFunc(c.Spent, func(a Active) bool { return a.Name == power.Name })
	switch {
	case !slices.Contains(c.PC.Abilities, power) && !slices.Contains(c.Cyphers, power.Name):
		return game.Refuse("Abilities", "%s does not have %s", c.Name, power.Name)
	case power.Use == "":
		return game.Refuse("Abilities", "%s is always on, so there is no need to use it", power.Name)
	case !c.facts().Has(power.NeedsTags):
		return game.Refuse("Abilities", "%s can only be used while %s", power.Name, names.And(power.Needs))
	case spent >= 0:
		return game.Refuse("Abilities", "%s cannot be used again %s", power.Name, Ending(c.Spent[spent].Until))
	case c.Is(power.Name) != nil && power.Attack == nil:
		return game.Refuse("Abilities", "%s is already in effect", power.Name)
	}
	return nil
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

// sustains reports whether a power's hit can be followed up for free.
func (c *Combatant) sustains(power *content.Power) bool {
	return power.Attack != nil && power.Attack.Sustain > 0 && c.Is(power.Name) != nil
}

func (f *Fight) canUse(c *Combatant, a *Action) error {
	power := f.Catalog.Power(a.Item)
	if a.Sustained = c.sustains(power); !a.Sustained {
		a.Using = append(slices.Clip(a.Using), power.Name)
	} else if c.Is(power.Name).Round == f.Round || a.Target == game.Nobody {
		return game.Refuse("Abilities", "%s can be kept up on a foe once a round; wait, or stop it", power.Name)
	}
	if task := f.answered(a); task != nil && !slices.Contains(f.Reactions(c, &task.Step), power.Name) {
		return task.Ask.Refusal(c.Name)
	}
	switch {
	case power.Handler == content.Retaliate:
		return cmp.Or(f.canRetaliate(c, a), f.canPush(c, a))
	case power.Handler == content.TrainDay && (a.Skill == "" || f.Catalog.Skills.Must(a.Skill).Combat || c.Training(a.Skill) > 0):
		return game.Refuse("Abilities", "%s needs a noncombat skill that %s is not trained in; add \"skill SKILL\"", power.Name, c.Name)
	case a.Target != game.Nobody && power.Attack == nil:
		return game.Refuse("Abilities", "%s makes no roll against anyone; leave out the target", power.Name)
	case a.Target != game.Nobody:
		a.Stat = power.Attack.Stat
		return cmp.Or(f.canTarget(c, a, power.Attack.Range), f.canPush(c, a))
	case power.Grants != nil && power.Grants.OnHit:
		return game.Refuse("Abilities", "%s is used on a foe; add \"on NAME\"", power.Name)
	case a.Stat != "" && !slices.Contains(power.Pools, a.Stat):
		return game.Refuse("Abilities", "%s is not paid for with %s; leave that out", power.Name, names.Capital(a.Stat))
	case a.Levels() > 0 && len(power.Pools) == 0:
		return game.Refuse("Effort", "%s takes no Effort of its own; put that on the roll", power.Name)
	}
	a.Stat = poolFor(power, a.Stat)
	return f.canPush(c, a)
}

func (f *Fight) canRetaliate(c *Combatant, a *Action) error {
	if c.Attacker == game.Nobody || f.Who(c.Attacker).Gone || f.Who(c.Attacker).Down() || cmp.Or(a.Target, c.Attacker) != c.Attacker {
		return game.Refuse("Cyphers", "%s is only for someone who has just attacked %s", a.Item, c.Name)
	}
	a.Target = game.Nobody // it makes no roll
	return nil
}

func (f *Fight) use(c *Combatant, a *Action) {
	if a.Target != game.Nobody {
		f.attempt(c, a)
		return
	}
	power := f.Catalog.Power(a.Item)
	f.spend(c, a)
	if active := c.Is(power.Name); active != nil && active.Until == content.NextRoll && a.Stat != "" {
		active.Stat, active.Paid = a.Stat, a.Paid[a.Stat.Index()]
		active.Edge = power.Cost + EffortCost(a.Levels()) - active.Paid
	}
}

// activate uses up a cypher or a limited use, and starts what the power grants.
func (f *Fight) activate(c *Combatant, power *content.Power, a *Action) {
	f.log.Say(game.Plain, "%s uses %s.", c.Name, power.Name)
	if power.Reminder != "" {
		f.log.Show("%s", power.Reminder)
	}
	if i := slices.Index(c.Cyphers, power.Name); i >= 0 {
		c.Cyphers = slices.Delete(c.Cyphers, i, i+1)
	}
	if power.OncePer != "" && (f.Fighting() || !needsTurns(power.OncePer)) {
		c.Spent = append(c.Spent, Active{Name: power.Name, Until: power.OncePer})
	}
	// A power that is used as an attack grants only what goes into that roll.
	attacks := a.Verb == Use && a.Target != game.Nobody && a.Item == power.Name
	if grants := power.Grants; grants != nil && !grants.OnHit && (!attacks || grants.Until == content.NextRoll) {
		f.grant(c, power)
	}
	f.handle(c, power, a)
}

func (f *Fight) grant(c *Combatant, power *content.Power) {
	if f.Fighting() || !needsTurns(power.Grants.Until) {
		f.put(c, Active{Name: power.Name, Until: power.Grants.Until})
	}
}

func (f *Fight) handle(c *Combatant, power *content.Power, a *Action) {
	switch power.Handler {
	case content.Retaliate:
		if c.Attacker != game.Nobody {
			damage := effect.NewSum(f.log != nil)
			damage.Add(power.Name, power.Amount)
			f.harm(f.Who(c.Attacker), damage)
		}
	case content.FindItem:
		name := cmp.Or(a.Task, "Something useful")
		if item, ok := f.Catalog.Items.Get(name); ok {
			name = item.Name
		}
		c.Items = append(c.Items, Item{Name: name, Until: content.TenHours})
		f.log.Show("Found, and good for a day: %s", name)
	case content.TrainDay:
		c.Is(power.Name).Skill = a.Skill
	case content.Replenish:
		f.refill(c, power.Pools[0], power.Amount)
	}
}

// landPower does what a power's attack does besides damage.
func (f *Fight) landPower(c *Combatant, a *Action, hit bool) {
	power, target := f.Catalog.Power(a.Item), f.Who(a.Target)
	if power.Attack.Sustain > 0 {
		if f.clear(c, power.Name); hit && f.Fighting() && !target.Down() {
			f.put(c, Active{Name: power.Name, Until: content.FightEnds, Round: f.Round})
		}
	}
	if !hit {
		return
	}
	if until := power.Attack.Hinders; until != "" {
		if !f.Fighting() && needsTurns(until) {
			until = content.OneAction
		}
		f.put(target, Active{Name: power.Name, Until: until, By: c.ID, Steps: -1})
		f.log.Show("%s is hindered %s", target.Name, Ending(until))
	}
	if power.Grants != nil && power.Grants.OnHit {
		f.grant(c, power)
	}
}

func (f *Fight) canStop(c *Combatant, a *Action) error {
	if active := c.Is(a.Item); active == nil || active.Steps != 0 || f.Catalog.Power(a.Item) == nil {
		return game.Refuse("Abilities", "%s is not keeping up %s", c.Name, a.Item)
	}
	return nil
}

func (f *Fight) stop(c *Combatant, a *Action) {
	f.clear(c, a.Item)
	f.log.Say(game.Plain, "%s stops %s.", c.Name, a.Item)
	if power := f.Catalog.Power(a.Item); power.Grants != nil && power.Grants.Locks && c.facts().Has(power.NeedsTags) {
		c.Spent = append(c.Spent, Active{Name: a.Item, Until: content.OneAction})
	}
}

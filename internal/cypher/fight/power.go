package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/stage"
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
	case power.Enables() && !f.Fighting() && (needsTurns(power.Grants.Until) || power.Grants.Until == content.FightEnds):
		return game.Refuse("Abilities", "%s is for a fight; wait until one starts", power.Name)
	case power.Gives(content.Swiftness) && c.Turn.Acted && c.Turn.Moved > c.freeMetres():
		return game.Refuse("Abilities", "%s has already hurried this turn; use %s before that", c.Name, power.Name)
	}
	return nil
}

// CanBring refuses a power that cannot be used as part of an action, or would do nothing for it.
func (f *Fight) CanBring(c *Combatant, a *Action, power *content.Power) error {
	switch err := f.canActivate(c, power); {
	case err != nil || a.Verb == Use && a.Item == power.Name:
		return err
	case !power.Enables() || power.Handler != "":
		return game.Refuse("Abilities", "%s is not part of another action; use it by itself", power.Name)
	case !f.bearsOn(power.Grants.Effects, c, a), power.Grants.Until == content.TurnEnds && f.Turn() != c.ID:
		return game.Refuse("Abilities", "%s does nothing for that; leave it out", power.Name)
	}
	return nil
}

// sustains reports whether a use follows up a power's hit on the same foe, for free.
func (c *Combatant) sustains(a *Action) bool {
	active := c.Is(a.Item)
	return active != nil && active.On != game.Nobody && active.On == a.Target
}

func (f *Fight) canUse(c *Combatant, a *Action) error {
	power := f.Catalog.Power(a.Item)
	if a.Sustained = c.sustains(a); !a.Sustained {
		a.Using = append(slices.Clip(a.Using), power.Name)
	} else if c.Is(power.Name).Until == content.AfterNext {
		return game.Refuse("Abilities", "%s can be kept up once a round; wait for the next", power.Name)
	}
	if task := f.answered(a); task != nil && !slices.Contains(f.Reactions(c, &task.Step), power.Name) {
		return task.Ask.Refusal(c.Name)
	} else if task == nil { // what goes into a roll is declared before it
		if err := f.waiting(func(s *Step) bool { return s.Action.Actor == c.ID && (s.Kind == stepRoll || s.Kind == stepInitiative) }); err != nil {
			return err
		}
	}
	var err error
	if power.Handler == content.Retaliate {
		err = f.canRetaliate(c, a)
	}
	if err == nil && a.rolls() {
		err = f.canAim(c, a, power)
	} else if err == nil {
		err = f.canUseAlone(c, a, power)
	}
	if err != nil {
		return err
	}
	return f.canPush(c, a)
}

// canAim is for a power's attack, on an NPC or against the level of an object.
func (f *Fight) canAim(c *Combatant, a *Action, power *content.Power) error {
	if power.Attack == nil {
		return game.Refuse("Abilities", "%s makes no roll against anyone; leave out the target", power.Name)
	}
	if a.Stat = power.Attack.Stat; a.Target == game.Nobody {
		return nil
	}
	return f.canTarget(c, a, power.Attack.Range)
}

// canUseAlone is for a use that takes no roll.
func (f *Fight) canUseAlone(c *Combatant, a *Action, power *content.Power) error {
	switch {
	case power.Attack != nil && !power.Attack.Optional:
		return game.Refuse("Abilities", "%s needs a target; add \"on NAME\", or \"difficulty N\" for an object", power.Name)
	case power.Handler == content.TrainDay && (a.Skill == "" || f.Catalog.Skills.Must(a.Skill).Combat || c.Training(a.Skill) > 0):
		return game.Refuse("Abilities", "%s needs a noncombat skill that %s is not trained in; add \"skill SKILL\"", power.Name, c.Name)
	case power.Gives(content.ExtraAttacks) && !f.followsAttack(c, power):
		return game.Refuse("Abilities", "%s has made no attack this turn that %s can follow; attack first", c.Name, power.Name)
	case a.Stat != "" && !slices.Contains(power.Pools, a.Stat):
		return game.Refuse("Abilities", "%s is not paid for with %s; leave that out", power.Name, names.Capital(a.Stat))
	case a.Levels() > 0 && !TakesEffort(power), a.Assets+len(a.Mods) > 0:
		return game.Refuse("Effort", "%s makes no roll of its own; put that on the roll", power.Name)
	case power.Handler == content.FindItem:
		if err := cmp.Or(canCarry(c), stage.CheckName(cmp.Or(a.Task, somethingUseful), nil)); err != nil {
			return err
		}
	}
	a.Stat = poolFor(power, a.Stat)
	return nil
}

const somethingUseful = "Something useful"

// TakesEffort reports whether Effort can go into a power that makes no roll. What it buys is left to the table.
func TakesEffort(power *content.Power) bool { return len(power.Pools) > 0 && power.Reminder != "" }

func (f *Fight) followsAttack(c *Combatant, power *content.Power) bool {
	return c.Turn.Attacks > 0 && f.bearsOn(power.Grants.Effects, c, &Action{Verb: Attack, Item: c.Turn.Weapon})
}

func (f *Fight) canRetaliate(c *Combatant, a *Action) error {
	if c.Attacker == game.Nobody || f.Who(c.Attacker).Gone || f.Who(c.Attacker).Down() || cmp.Or(a.Target, c.Attacker) != c.Attacker {
		return game.Refuse("Cyphers", "%s is only for someone who has just attacked %s", a.Item, c.Name)
	}
	a.Target = game.Nobody // it makes no roll
	return nil
}

func (f *Fight) use(c *Combatant, a *Action) {
	if a.rolls() {
		f.attempt(c, a)
		return
	}
	power := f.Catalog.Power(a.Item)
	f.spend(c, a)
	if active := c.Is(power.Name); active != nil && a.Stat != "" && (active.Until == content.NextRoll || power.Gives(content.ExtraAttacks)) {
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
	attacks := a.Verb == Use && a.rolls() && a.Item == power.Name
	if grants := power.Grants; grants != nil && !grants.OnHit && (!attacks || grants.Until == content.NextRoll) {
		f.grant(c, power)
	}
	f.handle(c, power, a)
}

func (f *Fight) grant(c *Combatant, power *content.Power) {
	until := power.Grants.Until
	if !f.Fighting() && needsTurns(until) {
		until = content.NextRoll
	}
	f.put(c, Active{Name: power.Name, Until: until})
}

func (f *Fight) handle(c *Combatant, power *content.Power, a *Action) {
	switch power.Handler {
	case content.Retaliate:
		damage := effect.NewSum(f.log != nil)
		damage.Add(power.Name, power.Amount)
		f.harm(c, f.Who(c.Attacker), damage)
	case content.FindItem:
		name := cmp.Or(a.Task, somethingUseful)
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
	power, target := f.Catalog.Power(a.Item), f.opponent(a)
	if power.Attack.Sustain > 0 {
		if f.clear(c, power.Name); hit && f.Fighting() && target != nil && !target.Down() {
			f.put(c, Active{Name: power.Name, Until: content.AfterNext, On: target.ID})
		}
	}
	if !hit {
		return
	}
	if until := power.Attack.Hinders; until != "" && target != nil {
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

package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

// Powers lists a player character's abilities and then its cyphers, and last what is on it to be drawn on, and what it borrows.
func (f *Fight) Powers(c *Combatant) []*content.Power {
	if c.PC == nil {
		return nil
	}
	powers := slices.Clone(c.PC.Abilities)
	for _, name := range c.Cyphers {
		powers = append(powers, c.Cypher(name))
	}
	powers = c.appendArtifacts(powers)
	for i := range c.Active {
		if power := f.powerOf(&c.Active[i]); power != nil && (power.Recurs() || power.Arms()) && !slices.Contains(powers, power) {
			powers = append(powers, power)
		}
	}
	return f.appendBorrowed(powers, c)
}

// SpentUntil returns when a power can be used again, or "" if it can be now.
func (c *Combatant) SpentUntil(power *content.Power) content.Until {
	if i := slices.IndexFunc(c.Spent, func(a Active) bool { return a.Name == power.Name && a.Times == 0 }); i >= 0 {
		return c.Spent[i].Until
	}
	if power.Times > 1 && c.uses(power) >= power.Times {
		return power.OncePer
	}
	return ""
}

func (f *Fight) canActivate(c *Combatant, power *content.Power) error {
	switch spent := c.SpentUntil(power); {
	case power.Lent && !f.owns(c, power):
		return game.Refuse("Abilities", "%s is for an ally of its owner to use", power.Name)
	case !f.owns(c, power):
		return game.Refuse("Abilities", "%s does not have %s", c.Name, cmp.Or(power.Has, power.Name))
	case !c.isDuring(power):
		return game.Refuse("Abilities", "%s needs %s to be in effect", power.Name, power.During)
	case f.Round < power.FromRound:
		return f.Forbid("Abilities", "%s cannot be used before round %d", power.Name, power.FromRound)
	case power.Use == "":
		return game.Refuse("Abilities", "%s is always on, so there is no need to use it", power.Name)
	case power.AnswersDeath():
		return game.Refuse("Abilities", "%s works by itself, when a wound would kill %s", power.Name, c.Name)
	case power.Heals != nil && power.Heals.Dwindles != "" && c.uses(power) >= power.Heals.Points:
		return game.Refuse("Abilities", "%s has no more to give %s", power.Name, Ending(power.Heals.Dwindles))
	case !c.facts().Has(power.NeedsTags):
		return f.Forbid("Abilities", "%s needs this to be true of its user: %s", power.Name, names.And(power.Needs))
	case spent != "":
		return f.Forbid("Abilities", "%s cannot be used again %s", power.Name, Ending(spent))
	case c.Is(power.Name) != nil && (power.Attack == nil || power.Arms()) && power.To == content.ToSelf && power.Escalates == 0 && !c.Is(power.Name).isOthersZone():
		return game.Refuse("Abilities", "%s is already in effect", power.Name)
	case power.Enables() && power.Grants != nil && !f.Fighting() && (needsTurns(power.Grants.Until) || power.Grants.Until == content.FightEnds):
		return f.Forbid("Abilities", "%s is for a fight; wait until one starts", power.Name)
	case power.SplitsAttack() && c.Turn.Attacks > 0:
		return f.Forbid("Abilities", "%s has already attacked this turn; use %s before that, or with the first attack", c.Name, power.Name)
	case power.Gives(content.Swiftness) && c.Turn.Acted && c.Turn.Moved > c.freeMetres():
		return f.Forbid("Abilities", "%s has already hurried this turn; use %s before that", c.Name, power.Name)
	}
	return nil
}

// CanBring refuses a power that cannot be used as part of an action, or would do nothing for it.
func (f *Fight) CanBring(c *Combatant, a *Action, power *content.Power) error {
	if a.drawsOn(power) {
		return f.canDrawOn(c, a, power)
	}
	if err := f.canActivate(c, power); err != nil {
		return err
	}
	switch err := f.canChoose(c, a, power); {
	case err != nil:
		return err
	case power.NeedsOption() && power.Option(a.As...) == nil:
		return game.Refuse("Abilities", "%s needs a choice; add \"as\" and %s", power.Name, names.Or(power.OptionNames()))
	case power.Linked && (!a.attacks() || a.Target == game.Nobody || !f.Holds(c, f.Who(a.Target), power)):
		return game.Refuse("Abilities", "%s is only for an attack on a foe that %s has hit with %s", power.Name, c.Name, power.PartOf)
	case a.Verb == Use && a.Item == power.Name, power.LeftToTable():
		return nil
	case !power.Enables() || power.Handler != "":
		return game.Refuse("Abilities", "%s is not part of another action; use it by itself", power.Name)
	case power.Grants == nil || len(power.Granted(a.As...).Effects) == 0:
		if power.OnHit == nil && len(power.Options) == 0 || !a.attacks() {
			return game.Refuse("Abilities", "%s does nothing for that; leave it out", power.Name)
		}
	case !f.bearsOn(power.Granted(a.As...).Effects, c, a), power.Grants.Until == content.TurnEnds && f.Turn() != c.ID:
		return game.Refuse("Abilities", "%s does nothing for that; leave it out", power.Name)
	case power.Gives(content.ExtraAttacks) && power.Grants.Until == content.TurnEnds && c.Turn.Attacks > 0 && !f.followsAttack(c, power):
		return f.Forbid("Abilities", "%s cannot follow the attack that %s has already taken", power.Name, c.Name)
	}
	return nil
}

// sustains reports whether a use follows up a power's hit on the same foe, for free.
func (f *Fight) sustains(c *Combatant, a *Action) bool {
	active := c.Is(a.Item)
	return active != nil && active.On != game.Nobody && active.On == a.Target && f.assault(a) != nil && f.assault(a).Sustain > 0
}

func (f *Fight) canUse(c *Combatant, a *Action) error {
	power := c.Power(a.Item)
	if f.Invoking(c, power) {
		return f.canInvoke(c, a, power)
	}
	a.Sustained = f.sustains(c, a)
	switch {
	case !a.Sustained && len(a.Using) == 0 && power.Alone != nil:
		a.Using = power.Alone
	case !a.Sustained:
		a.Using = append(slices.Clip(a.Using), power.Name)
	case c.Is(power.Name).Until == content.AfterNext:
		return game.Refuse("Abilities", "%s can be kept up once a round; wait for the next", power.Name)
	}
	if task := f.answered(a); task != nil && !slices.Contains(f.Reactions(c, &task.Step), power.Name) {
		return task.Ask.Refusal(c.Name)
	} else if task == nil { // what goes into a roll is declared before it
		if err := f.waiting(func(s *Step) bool { return s.Action.Actor == c.ID && (s.Kind == stepRoll || s.Kind == stepInitiative) }); err != nil {
			return err
		}
	}
	if cure := power.Heals; cure != nil && cure.Health > 0 && power.Attack == nil && a.Ally == game.Nobody { // the NPC is its patient
		a.Ally, a.Target = a.Target, game.Nobody
	}
	var err error
	switch {
	case power.Zone != nil:
		err = f.canPlaceZone(c, a, power)
	case power.Attack != nil:
		err = f.findAssaulted(c, a, power)
	case power.Handler == content.Retaliate:
		err = f.canRetaliate(c, a)
	case power.Marks():
		err = f.canMark(c, a, power)
	}
	if err == nil && a.rolls() {
		err = f.canAim(c, a, power)
	} else if err == nil {
		err = cmp.Or(f.canUseAlone(c, a, power), f.canNameSkills(c, a, power))
	}
	if err := cmp.Or(err, f.canUseOn(c, a, power)); err != nil {
		return err
	}
	return f.canPush(c, a)
}

// canAim is for a power's attack, on an NPC or against the level of an object.
func (f *Fight) canAim(c *Combatant, a *Action, power *content.Power) error {
	if power.Attack == nil {
		return game.Refuse("Abilities", "%s makes no roll against anyone; leave out the target", power.Name)
	}
	if a.Stat == "" || a.Stat != power.Attack.Or {
		a.Stat = power.Attack.Stat
	}
	if a.Target == game.Nobody {
		return nil
	}
	return cmp.Or(f.canTarget(c, a, power.Attack.Range), f.canAssault(c, a, power))
}

// canAssault refuses targets that a power's attack is not for.
func (f *Fight) canAssault(c *Combatant, a *Action, power *content.Power) error {
	attack := power.Attack
	for i := -1; i < len(a.Others); i++ {
		foe := f.Who(a.Target)
		if i >= 0 {
			foe = f.Who(a.Others[i])
		}
		if err := f.canWorkOn(power, &attack.Kinds, foe); err != nil {
			return err
		}
		if attack.Held && !f.Holds(c, foe, power) {
			return f.Forbid("Abilities", "%s is only for a foe that %s has caught with %s", power.Name, c.Name, power.PartOf)
		}
	}
	stray := func(id game.ID) bool { return id != a.Target && !slices.Contains(a.Others, id) }
	switch picked := attack.Picked; {
	case attack.Redirects && c.Attacker == a.Target:
		return game.Refuse("Abilities", "%s turns an attack on someone else; choose another target", power.Name)
	case attack.Redirects:
		a.Marked = c.Attacker
	case picked == nil && len(a.Picked) > 0, slices.ContainsFunc(a.Picked, stray):
		return game.Refuse("Abilities", "%s cannot pick out those; leave them out", power.Name)
	case picked != nil && picked.Most > 0 && len(a.Picked) > picked.Most:
		return game.Refuse("Abilities", "%s picks out %s; name no more", power.Name, names.Count(picked.Most, "target"))
	case picked != nil && picked.Most > 0 && len(a.Picked) == 0:
		a.Picked = []game.ID{a.Target}
	}
	return nil
}

// Holds reports whether a foe bears what a combatant left on it with the power that another is part of.
func (f *Fight) Holds(c, foe *Combatant, part *content.Power) bool {
	left := foe.Is(part.PartOf)
	return left != nil && left.Inflicted && cmp.Or(left.By, c.ID) == c.ID
}

func (f *Fight) canWorkOn(power *content.Power, kinds *content.Kinds, foe *Combatant) error {
	switch {
	case foe.PC != nil || foe.NPC.Object || kinds.Suits(foe.NPC.Tags):
		return nil
	case len(kinds.Only) > 0:
		return f.Forbid("Abilities", "%s works only on what the GM has tagged %s; choose another target", power.Name, names.Or(kinds.Only))
	}
	return f.Forbid("Abilities", "%s does not work on what is tagged %s; choose another target", power.Name, names.Or(kinds.Never))
}

// canUseAlone is for a use that takes no roll.
func (f *Fight) canUseAlone(c *Combatant, a *Action, power *content.Power) error {
	switch {
	case power.Zone == nil && len(a.Ends)+len(a.Picked) > 0:
		return game.Refuse("Abilities", "%s has no area; leave that out", power.Name)
	case power.Lent && f.owns(c, power) && f.canBorrow(c, power) != nil:
		return f.canBorrow(c, power)
	case power.Rerolls():
		return game.Refuse("Abilities", "%s is for a roll that has been made; use \"react with\"", power.Name)
	case power.Enables() && power.Attack == nil && power.OnHit != nil && (power.Grants == nil || len(power.Grants.Effects) == 0):
		return game.Refuse("Abilities", "%s is part of an attack; add \"using\" to one", power.Name)
	case power.BoostsAttack():
		return game.Refuse("Abilities", "%s needs a target; add \"on NAME\" or \"difficulty N\", or add \"using %s\" to another attack", power.Name, power.Name)
	case power.NeedsTarget():
		return game.Refuse("Abilities", "%s needs a target; add \"on NAME\", or \"difficulty N\" for an object", power.Name)
	case f.canExtendAttack(c, power) != nil:
		return f.canExtendAttack(c, power)
	case a.Stat != "" && !slices.Contains(power.Pools, a.Stat):
		return game.Refuse("Abilities", "%s is not paid for with %s; leave that out", power.Name, names.Capital(a.Stat))
	case a.Levels() > 0 && !TakesEffort(power), a.Assets+len(a.Mods) > 0:
		return game.Refuse("Effort", "%s makes no roll of its own; put that on the roll", power.Name)
	case power.Summons != nil:
		if err := f.canSummon(c, a, power); err != nil {
			return err
		}
	case power.Handler == content.FindItem:
		if err := cmp.Or(canCarry(c), game.CheckName(cmp.Or(a.Task, somethingUseful), nil)); err != nil {
			return err
		}
	}
	a.Stat = power.PoolFor(a.Stat)
	return nil
}

// canExtendAttack refuses a power that adds to an attack, until there has been one that it suits.
func (f *Fight) canExtendAttack(c *Combatant, power *content.Power) error {
	if power.Gives(content.ExtraAttacks) && power.To == content.ToSelf && power.Grants.Until == content.TurnEnds && !power.SplitsAttack() && !f.followsAttack(c, power) {
		return game.Refuse("Abilities", "%s has made no attack this turn that %s can follow; attack first", c.Name, power.Name)
	}
	return nil
}

const somethingUseful = "Something useful"

// TakesEffort reports whether Effort can go into a power that makes no roll. What it buys may be left to the table.
func TakesEffort(power *content.Power) bool {
	return len(power.Pools) > 0 && (power.Reminder != "" || power.BuysMore())
}

func (f *Fight) followsAttack(c *Combatant, power *content.Power) bool {
	return c.Turn.Attacks > 0 && f.bearsOn(power.Grants.Effects, c, new(f.sameAttack(c)))
}

package fight

import (
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
)

// RecoveriesLeft returns how many recoveries of a length a player character still has today.
func (c *Combatant) RecoveriesLeft(recovery content.Until) int {
	left := 1 - c.Recovered[recovery.Length()]
	if recovery == content.OneAction {
		left += c.Sum(content.ActionRecoveries, false).Total
	}
	return left
}

// RecoveryName returns "one-action", "ten-minute" and so on.
func RecoveryName(recovery content.Until) string {
	return [...]string{"one-action", "ten-minute", "one-hour", "ten-hour"}[recovery.Length()]
}

func (f *Fight) canRecover(c *Combatant, a *Action) error {
	if c.RecoveriesLeft(a.Recovery) <= 0 {
		return f.Forbid("Recoveries", "%s has had today's %s recovery; take another kind", c.Name, RecoveryName(a.Recovery))
	}
	if a.Item != "" { // a non-rest recovery, against something that is on it
		return nil
	}
	return f.canMend(c, a)
}

// mending returns the Might task that a night's rest allows against a major wound. The GM's
// modifiers on a recovery are for its die, and all else goes into this task.
func mending(c *Combatant, a *Action) (task Action, due bool) {
	const sleepingItOff = 6
	task = Action{Verb: Mend, Actor: c.ID, Stat: content.Might, Difficulty: sleepingItOff, Severity: content.Major, Push: a.Push}
	if a.Verb == Recover {
		task.Mods = nil
	}
	return task, a.Recovery == content.TenHours && c.Wounds[content.Major.Index()] > 0
}

func (f *Fight) canMend(c *Combatant, a *Action) error {
	task, due := mending(c, a)
	if !due && task.Levels()+task.Assets+len(task.Using)+len(task.Mods)+len(task.Given) > 0 {
		return game.Refuse("Resting", "only ten hours with a major wound bring a task to ease; leave that out")
	}
	return f.canPush(c, &task)
}

func (f *Fight) recover(c *Combatant, a *Action) {
	if a.Item == "" {
		f.Agenda.Then(Step{Kind: stepRecover, Action: *a})
		return
	}
	f.log.Say(game.Success, "%s spends a %s recovery to throw off %s.", c.Name, RecoveryName(a.Recovery), a.Item)
	c.useRecovery(a.Recovery)
	f.finish(c, func(active Active) bool { return active.Name == a.Item })
}

// useRecovery spends one of the day's recoveries. Ten hours start a new day.
func (c *Combatant) useRecovery(recovery content.Until) {
	if c.Recovered[recovery.Length()]++; recovery == content.TenHours {
		c.Recovered = [4]int{}
	}
}

// RecoveryBonus returns what is added to the die of a recovery.
func (c *Combatant) RecoveryBonus(explained bool) effect.Sum {
	bonus := effect.NewSum(explained)
	bonus.Add("tier", c.PC.Tier)
	c.effects.Apply(content.RecoveryPoints, effect.Situation{Tags: c.facts()}, &bonus)
	return bonus
}

// recoveryBonus adds the best that an ally gives. As with touch, distance matters only in a fight.
func (f *Fight) recoveryBonus(c *Combatant, explained bool) effect.Sum {
	bonus, best, source := c.RecoveryBonus(explained), 0, ""
	for _, ally := range f.Combatants {
		points := ally.Sum(content.AllyRecovery, false).Total
		if points > best && ally != c && ally.Foe == c.Foe && ally.Able() && (!f.Fighting() || f.Distance(&c.Figure, &ally.Figure) <= content.Immediate.Metres()) {
			best, source = points, ally.effects.Source(content.AllyRecovery, effect.Situation{Tags: ally.facts()})
		}
	}
	bonus.Add(source, best)
	return bonus
}

func (f *Fight) rollRecovery(s *Step) {
	a := &s.Action
	c := f.Who(a.Actor)
	face, ok := f.Agenda.Die(c.ID, "a recovery", 6)
	if !ok {
		f.Agenda.Explain("The die plus " + f.recoveryBonus(c, true).String())
		return
	}
	bonus := f.recoveryBonus(c, f.log != nil)
	f.modify(c, &Action{Push: Push{Mods: a.Mods}}, &bonus)
	points := max(0, face+bonus.Total)
	if f.log != nil {
		f.log.Say(game.Success, "%s takes a %s recovery, for %s.", c.Name, RecoveryName(a.Recovery), names.Count(points, "point"))
		f.log.Show("d6 %s + %s", game.Faces(face), bonus.String())
	}
	for _, stat := range content.Stats {
		f.refill(c, stat, c.Sum(stat.Recovery(), false).Total)
	}
	c.Boost = Mod{}
	c.useRecovery(a.Recovery)
	f.expire(c, content.Recoveries[:a.Recovery.Length()+1]...)
	f.repose(c, a)
	f.Agenda.Then(Step{Kind: stepRestore, Action: Action{Actor: c.ID, Points: points}, Kept: face})
}

func (f *Fight) rerollRecovery(s *Step) {
	face, ok := f.Agenda.Die(s.Action.Actor, "a recovery", 6)
	if ok {
		s.Action.Points += max(0, face-s.Kept)
		f.log.Say(game.Success, "%s now has %s.", f.NameOf(s.Action.Actor), names.Count(s.Action.Points, "point"))
		f.log.Show("d6 %s", game.Faces(s.Kept, face))
		f.Agenda.Then(Step{Kind: stepRestore, Action: s.Action, Kept: max(face, s.Kept)})
	}
}

func (f *Fight) canRest(c *Combatant, a *Action) error {
	if a.Recovery == content.OneAction {
		return game.Refuse("Resting", "a moment's rest heals nothing; rest for ten minutes or more")
	}
	return f.canMend(c, a)
}

// rest clears wounds as a recovery of that length would, but gives no points and uses none up.
func (f *Fight) rest(c *Combatant, a *Action) {
	f.log.Say(game.Plain, "%s takes a %s rest.", c.Name, RecoveryName(a.Recovery))
	f.repose(c, a)
}

// repose clears the wounds that a rest does. The action's Severity is Minor for someone who would
// rather be rid of those than of a moderate one.
func (f *Fight) repose(c *Combatant, a *Action) {
	minor, moderate := c.Wounds[0], c.Wounds[1]
	trades := a.Severity == content.Minor && minor > 0
	switch {
	case a.Recovery == content.OneAction:
		return
	case a.Recovery == content.TenMinutes || moderate == 0 || a.Recovery == content.OneHour && trades:
		f.heal(c, content.Minor, minor)
	case a.Recovery == content.OneHour:
		f.heal(c, content.Moderate, 1)
	case trades:
		f.heal(c, content.Moderate, moderate-1)
		f.heal(c, content.Minor, minor)
	default:
		f.heal(c, content.Moderate, moderate)
	}
	if task, due := mending(c, a); due {
		if f.canPush(c, &task) != nil { // the points went while the recovery's die was awaited
			task.Push = Push{}
		}
		f.attempt(c, &task)
	}
}

// Short returns how many points a Pool lacks.
func (c *Combatant) Short(stat content.Stat) int {
	return c.pools[stat.Index()] - c.Pools[stat.Index()]
}

func (f *Fight) canRestore(c *Combatant, a *Action) error {
	if points, asked := f.answered(a).Step.Action.Points, a.Shares[0]+a.Shares[1]+a.Shares[2]; asked > points {
		return game.Refuse("Recoveries", "that is %d points, and %s recovered %d; share out no more", asked, c.Name, points)
	}
	return nil
}

// awaitRestoring lets the player share out the points. Those that no Pool has room for are lost.
func (f *Fight) awaitRestoring(s *Step) {
	c := f.Who(s.Action.Actor)
	if !s.Answered {
		if s.Action.Points > 0 && c.Short(content.Might)+c.Short(content.Speed)+c.Short(content.Intellect) > 0 {
			f.Agenda.Choose(c.ID, ChooseShares)
		}
		return
	}
	f.log.Say(game.Plain, "%s shares the points out.", c.Name)
	for i, stat := range content.Stats {
		f.refill(c, stat, s.Action.Shares[i])
	}
}

func (f *Fight) refill(c *Combatant, stat content.Stat, points int) {
	if pool := &c.Pools[stat.Index()]; points > 0 {
		points = min(points, c.Short(stat))
		f.log.Confide(c.Secret(), "%s %d → %d", names.Capital(stat), *pool, *pool+points)
		*pool += points
	}
}

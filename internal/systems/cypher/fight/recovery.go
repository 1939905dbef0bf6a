package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/text"
	"github.com/referee-rpg/referee/internal/view"
)

// A recovery, and the sharing out of its points.
const (
	Recover Verb = "recover"
	Restore Verb = "restore"
)

var (
	lengthField = verb.OneOf("length", "How long", func(d *draft, length content.Until) { d.Recovery = length }, content.Recoveries[:]...).Called("length of rest")
	oneField    = verb.Filler[draft]("one").Unlisted()

	recoverAction = action{
		ID: Recover, Label: "Recover", Tab: healingTab, Fields: fields{oneField, lengthField, restingFields}, Roll: rollOfSleep,
		Start: func(d *draft) { d.Recovery = content.OneAction }, // which costs least
		Cost:  anAction, Check: (*Fight).canRecover, Do: (*Fight).recover,
	}
	throwOffAction = action{
		ID: "throw off", As: Recover, Keyword: string(Recover), Label: "Throw off an effect", Hint: "It uses up a recovery, and restores nothing.", Tab: healingTab,
		Fields: fields{oneField, lengthField, activeField.Label("Which").After("against")},
		Start: func(d *draft) {
			d.Recovery = content.OneAction
			d.Item = "an effect"
		}, // which even the stunned may do
	}
	restoreAction = action{
		ID: Restore, Label: "Share them out", Tab: verb.Answers(ChooseShares), Fields: fields{share(content.Might), share(content.Speed), share(content.Intellect)},
		Cost: anAnswer, Check: (*Fight).canRestore,
	}
)

// share is one Pool's part of the points. A form starts by filling the Pools in order.
func share(stat content.Stat) verb.Field[draft] {
	return verb.Number(string(stat), names.Capital(stat), 0, character.MaxPoints, func(d *draft, n int) { d.Shares[stat.Index()] = n }).Clause().
		Adjust(func(d *draft, blank *view.Field) {
			blank.Value = d.step.Action.Points
			blank.Max = min(blank.Value, d.who().Lacking(stat))
			for _, earlier := range content.Stats[:stat.Index()] {
				blank.Value -= d.who().Lacking(earlier)
			}
		})
}

// RecoveriesLeft returns how many recoveries of a length a player character still has today.
func (c *Combatant) RecoveriesLeft(recovery content.Until) int {
	left := 1 - c.Recovered[recovery.Length()]
	if recovery == content.OneAction {
		left += c.Sum(content.ActionRecoveries, false).Total
	}
	return left
}

// RecoversInAnAction reports whether a recovery takes a player character no longer than that.
func (c *Combatant) RecoversInAnAction(recovery content.Until) bool {
	return recovery == content.OneAction || recovery == content.TenMinutes && c.has(content.QuickRest)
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

func (f *Fight) recover(c *Combatant, a *Action) {
	if a.Item == "" {
		f.Agenda.Then(Step{Kind: stepRecover, Action: *a})
		return
	}
	f.log.Report(game.Success, game.Result{Kind: text.ThrowOff, Actor: c.Ref(), With: a.Item, How: RecoveryName(a.Recovery)})
	c.useRecovery(a.Recovery)
	f.finish(c, func(active Active) bool { return active.Name == a.Item })
}

// useRecovery spends one of the day's recoveries. Ten hours start a new day.
func (c *Combatant) useRecovery(recovery content.Until) {
	c.Recovered[recovery.Length()]++
	if recovery == content.TenHours {
		c.Recovered = [4]int{}
		c.Owed = [3]int{}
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
	bonus := c.RecoveryBonus(explained)
	best := 0
	source := ""
	for ally := range f.InPlay {
		points := ally.Sum(content.AllyRecovery, false).Total
		if points > best && ally != c && ally.Foe == c.Foe && ally.Able() && (!f.Fighting() || f.Distance(&c.Token, &ally.Token) <= content.Immediate.Metres()) {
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
	if times := c.Sum(content.RecoveryTimes, false).Total; times > 1 {
		bonus.Add(c.effects.Source(content.RecoveryTimes, effect.Situation{Tags: c.facts()}), (times-1)*(face+bonus.Total))
	}
	points := max(0, face+bonus.Total)
	if f.log != nil {
		f.log.Report(game.Success, game.Result{Kind: text.Recover, Actor: c.Ref(), How: RecoveryName(a.Recovery), Amount: points})
		f.log.Roll(game.Roll{Who: c.Ref(), Sides: 6, Faces: []int{face}, Sum: &game.Sum{Terms: bonus.Terms(), Total: points}})
	}
	for _, stat := range content.Stats {
		c.refill(stat, c.Sum(stat.Recovery(), false).Total)
	}
	c.Boost = Mod{}
	if at := f.Shield(c); at >= 0 && c.has(content.LastingShield) {
		c.Items[at].Wounds = [3]int{}
	}
	c.useRecovery(a.Recovery)
	f.expire(c, content.Recoveries[:a.Recovery.Length()+1]...)
	f.healByResting(c, a)
	f.Agenda.Then(Step{Kind: stepRestore, Action: Action{Actor: c.ID, Points: points}, Kept: face})
}

// Lacking returns how many points a Pool lacks.
func (c *Combatant) Lacking(stat content.Stat) int {
	return c.pools[stat.Index()] - c.Pools[stat.Index()]
}

// LackingInAll is Lacking for the three Pools together.
func (c *Combatant) LackingInAll() int { return total(c.pools) - total(c.Pools) }

func (f *Fight) canRestore(c *Combatant, a *Action) error {
	if points, asked := f.answered(a).Step.Action.Points, total(a.Shares); asked > points {
		return game.Refuse("Recoveries", "that is %d points, and %s recovered %d; share out no more", asked, c.Name, points)
	}
	return nil
}

// awaitRestoring lets the player share out the points. Those that no Pool has room for are lost.
func (f *Fight) awaitRestoring(s *Step) {
	c := f.Who(s.Action.Actor)
	if !s.Answered {
		if s.Action.Points > 0 && c.LackingInAll() > 0 {
			f.Agenda.Choose(c.ID, ChooseShares)
		}
		return
	}
	f.log.Report(game.Plain, game.Result{Kind: text.ShareOut, Actor: c.Ref()})
	slept := c.Latest != nil && c.Latest.Action.Verb == Mend && f.intact(c.Latest)
	before := c.Pools
	for i, stat := range content.Stats {
		c.refill(stat, s.Action.Shares[i])
	}
	if slept {
		f.keepMendingOpen(c, before)
	}
}

// keepMendingOpen rewrites the roll to sleep off a major wound as if the night's points had been shared
// out before it, so that it can still be rerolled.
func (f *Fight) keepMendingOpen(c *Combatant, poolsBefore [3]int) {
	mending := *c.Latest
	mending.Before = slices.Clone(mending.Before)
	for i := range c.Pools {
		mending.Before[0].Status.Pools[i] += c.Pools[i] - poolsBefore[i]
	}
	c.Latest = f.seal(&mending)
}

func (c *Combatant) refill(stat content.Stat, points int) {
	if points > 0 {
		c.Pools[stat.Index()] += min(points, c.Lacking(stat))
	}
}

// regenerate gives the points of a turn's start to whichever Pool lacks the most.
func (f *Fight) regenerate(c *Combatant) {
	points := c.Sum(content.Regeneration, false).Total
	if c.PC == nil || points <= 0 || c.LackingInAll() == 0 {
		return
	}
	source := c.effects.Source(content.Regeneration, effect.Situation{Tags: c.facts()})
	f.log.Report(game.Success, game.Result{Kind: text.Regain, Actor: c.Ref(), Target: c.Ref(), With: source, Amount: points})
	c.refill(slices.MaxFunc(content.Stats[:], func(a, b content.Stat) int { return c.Lacking(a) - c.Lacking(b) }), points)
}

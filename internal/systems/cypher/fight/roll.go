package fight

import (
	"cmp"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/text"
)

// attempt pays for an action and lines up its roll.
func (f *Fight) attempt(c *Combatant, a *Action) {
	f.spend(c, a)
	if a.Centre != nil && a.Target == game.Nobody {
		f.log.Say(game.Plain, "%s's %s catches no foe.", c.Name, a.Item)
		f.catchFriends(c, a)
		f.markUsed(c, a)
		f.useUp(c)
		return
	}
	f.hold(c, a)
	f.Agenda.Then(Step{Kind: stepRoll, Action: *a})
	f.catchFriends(c, a)
}

// needs returns what the die must reach: three times the difficulty, once that is eased.
func needs(difficulty, ease int, sure bool) int {
	if sure {
		return 0
	}
	return character.Target(max(0, difficulty-ease))
}

// roll resolves any task.
func (f *Fight) roll(s *Step) {
	a := &s.Action
	c := f.Who(a.Actor)
	asked := f.asAsked(c, a)
	ease := f.Ease(asked, a, f.log != nil)
	sure := f.hitsWithoutRoll(a)
	target := needs(f.Difficulty(a), ease.Total, sure)
	var d d20
	var faces []int
	// A player who does not know the difficulty rolls even if no roll is needed. Otherwise they could learn it by trying
	// different amounts of Effort.
	needed := target > 0 || a.NoDifficulty || s.Rolled || asked.effects.Grants(content.Natural, f.situation(asked, a))
	if needed || a.Blind && f.secret(a) && !sure {
		var ok bool
		if d, faces, ok = f.bestDie(asked, s); !ok {
			awaited := f.taskRoll(c, a, ease, target, d, nil)
			if f.secret(a) && c.PC != nil {
				awaited.Against = nil
			}
			f.Agenda.Explain(text.Working(awaited))
			return
		}
	}
	if !needed {
		d = d20{}
	}
	success := d.meets(target)
	if !success && !s.Answered && (c.mayReroll() || len(f.Reactions(c, s)) > 0) {
		s.Rolled = true
		f.Agenda.Choose(c.ID, ChooseReaction)
		return
	}

	var record *Roll
	if f.atTable() {
		f.reportTask(c, a, d, ease.Total, success)
		f.log.Roll(f.taskRoll(c, a, ease, target, d, faces))
	}
	if f.Revising == c.ID || f.atTable() && (c.PC != nil || !c.Foe) { // a player rolls for a friendly NPC
		record = f.record(a, d.face, success)
	}
	if f.Witness != nil && !sure {
		f.witnessRoll(c, a, ease.Total, d, success)
	}
	f.Last = Last{Success: success, NoDifficulty: a.NoDifficulty, Target: target, Cost: total(a.Paid)}
	f.afterRoll(c, a, d)
	f.landRoll(c, a, success, d)
	f.useUp(c)
	if success && c.PC != nil {
		f.landSpecial(c, a, d.face)
	}
	c.Latest = f.seal(record)
	if f.hasMoreTargets(a) {
		f.rollForNextTarget(c, s)
	}
}

// hasMoreTargets reports whether another roll follows. A foe that is incited attacks the other target itself.
func (f *Fight) hasMoreTargets(a *Action) bool {
	return len(a.Others) > 0 && (a.Verb != Use || f.Who(a.Actor).Power(a.Item).Handler != content.Incite)
}

// rollForNextTarget goes on with an attack on several, for which everything is paid once.
func (f *Fight) rollForNextTarget(c *Combatant, done *Step) {
	next := Step{Kind: stepRoll, Action: done.Action, Later: done.Later}
	a := &next.Action
	a.Target, a.Others = a.Others[0], a.Others[1:]
	a.Area = true
	a.Held = nil
	if len(next.Later) > 0 {
		next.takeNextDie()
	}
	f.hold(c, a)
	f.Agenda.Then(next)
}

var purposes = map[Verb]string{
	Task: "a task", Attack: "an attack", Use: "an ability", Dodge: "a dodge", Block: "a block", Treat: "a treatment", Mend: "a major wound",
	Try: "a task", Lure: "drawing an attack", Bar: "barring the way",
}

// Purpose words what an action's die is for.
func (a *Action) Purpose() string {
	switch {
	case a.Verb == Use:
		return a.Item
	case a.Defends:
		return "a defense"
	}
	return purposes[a.Verb]
}

// afterRoll uses up what was waiting for a roll, and deals with a natural 1 or 20.
func (f *Fight) afterRoll(c *Combatant, a *Action, d d20) {
	if !f.hasMoreTargets(a) {
		f.markUsed(c, a)
		c.Boost = Mod{}
	}
	if foe := f.opponent(a); foe != nil {
		f.afterFoesRoll(c, foe, a)
	}
	if at, assets := f.bestKit(c, a); assets > 0 {
		c.Items[at].Used++
	}
	if c.PC != nil {
		f.naturalOneOr20(c, a, d)
	}
}

// afterFoesRoll uses up what was waiting for an NPC's side of a roll.
func (f *Fight) afterFoesRoll(c, foe *Combatant, a *Action) {
	theirs := Action{Actor: foe.ID, Verb: Task, Target: c.ID}
	if a.attacks() {
		theirs.Verb = Dodge
	} else if a.defends() {
		theirs.Verb = Attack
	}
	foe.Boost = Mod{}
	f.markUsed(foe, &theirs)
	f.useUp(foe)
}

// landRoll gives a roll its consequences.
func (f *Fight) landRoll(c *Combatant, a *Action, success bool, d d20) {
	switch a.Verb {
	case Attack, Use:
		f.landAttack(c, a, success, d.face)
	case Dodge, Block, Try:
		switch {
		case !success && f.mayBlockNext(c, a):
			f.blockNext(a)
		case a.answersAttack():
			f.landBlow(c, a, success)
		case !success:
			f.loseStake(c, a)
			f.backfire(c, a)
		}
	case Lure:
		if success {
			f.bindAttack(c, f.Who(a.Target))
		}
	case Bar:
		if success && f.Turn() == a.Target && c.Turn.Barred == a.Target { // a late reroll costs it no other turn
			f.Who(a.Target).Turn.Acted = true
		}
	case Treat, Mend:
		if success {
			f.heal(f.Who(cmp.Or(a.Target, c.ID)), a.Severity, f.woundsTreated(c, a))
		}
	default:
		f.landTask(c, a, success)
		if !success {
			f.backfire(c, a)
		}
	}
}

// woundsTreated returns how many a successful treatment heals.
func (f *Fight) woundsTreated(c *Combatant, a *Action) int {
	if a.Verb != Treat {
		return 1
	}
	return max(1, c.effects.Total(content.Treated, f.situation(c, a), 1))
}

// mayBlockNext reports whether a power lets a combatant block an attack that it has failed to dodge.
func (f *Fight) mayBlockNext(c *Combatant, a *Action) bool {
	return a.Verb == Dodge && a.answersAttack() && c.Bears(content.SecondDefense) && c.effects.Grants(content.SecondDefense, f.situation(c, a))
}

// blockNext lines up that block. It costs nothing and can only help, so nobody is asked.
func (f *Fight) blockNext(dodge *Action) {
	block := *dodge
	block.Verb = Block
	block.Stat = content.Might
	block.Push = Push{Mods: dodge.Mods}
	block.Paid = [3]int{}
	block.Again = 1
	f.Agenda.Then(Step{Kind: stepRoll, Action: block})
}

// backfire is the damage that a power does to the Pool of a task that has failed.
func (f *Fight) backfire(c *Combatant, a *Action) {
	if points := c.effects.Total(content.Backfire, f.situation(c, a), 0); points > 0 && a.Stat != "" && !a.NoDifficulty {
		f.drain(c, &Action{Stat: a.Stat, Points: points})
	}
}

// loseStake ends what a task was to keep, once it has failed or been passed up: a hold on a foe, or a defiance of death.
func (f *Fight) loseStake(c *Combatant, a *Action) {
	if a.KeepsHold {
		f.loseHold(c, f.Who(a.Target))
	}
	if a.Defies {
		f.finish(c, f.isDefiance)
	}
}

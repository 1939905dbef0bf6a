package fight

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
)

// A d20 is a die, and what it counts as.
type d20 struct {
	// face is 0 if there was no need to roll.
	face, counts int
	source       string
}

func (d d20) String() string {
	switch {
	case d.face == 0:
		return "no roll"
	case d.source == "":
		return "d20 " + game.Faces(d.face)
	case d.face == d.counts:
		return game.Faces(d.face) + " from " + d.source
	}
	return fmt.Sprintf("d20 %s, raised to %d by %s", game.Faces(d.face), d.counts, d.source)
}

func (f *Fight) die(c *Combatant, a *Action, purpose string) (d20, bool) {
	s := f.situation(c, a)
	if natural := c.natural(s, 0); natural > 0 {
		return d20{natural, natural, c.effects.Source(content.Natural, s)}, true
	}
	face, ok := f.Agenda.Die(c.ID, purpose, 20)
	return c.counted(a, s, face), ok
}

func (c *Combatant) counted(a *Action, s effect.Situation, face int) d20 {
	const floorPerEffort = 3
	d := d20{face: face, counts: face}
	if floor := c.effects.Total(content.Floor, s, 0); floor > 0 && face < floor+floorPerEffort*a.FloorEffort {
		d = d20{face, floor + floorPerEffort*a.FloorEffort, c.effects.Source(content.Floor, s)}
	}
	if floor := c.effects.Total(content.FixedFloor, s, 0); d.counts < floor {
		d = d20{face, floor, c.effects.Source(content.FixedFloor, s)}
	}
	return d
}

// natural returns the face that an effect fixes the die at, or else the one given.
func (c *Combatant) natural(s effect.Situation, otherwise int) int {
	return min(c.effects.Total(content.Natural, s, otherwise), highestFace)
}

func (f *Fight) canAttempt(c *Combatant, a *Action) error {
	if a.Task != "" && names.Has(c.Failed, a.Task) && a.Levels()+f.freeLevels(c, a) == 0 {
		return game.Refuse("Retrying a Task", "%s has already failed at %q; apply at least one level of Effort", c.Name, a.Task)
	}
	if foe := f.opponent(a); foe != nil && (foe.PC != nil || foe.Down()) {
		return game.Refuse("Tasks", "a task is opposed by an NPC who is up; give a difficulty instead")
	}
	if a.Ally != game.Nobody {
		return cmp.Or(f.canAid(c, a), f.canPush(c, a))
	}
	return f.canPush(c, a)
}

// attempt pays for an action and lines up its roll.
func (f *Fight) attempt(c *Combatant, a *Action) {
	f.spend(c, a)
	f.Agenda.Then(Step{Kind: stepRoll, Action: *a})
}

// needs returns what the die must reach: three times the difficulty, once that is eased.
func needs(difficulty, ease int, sure bool) int {
	if sure {
		return 0
	}
	return character.Target(max(0, difficulty-ease))
}

const highestFace = 20

func (d d20) meets(target int) bool { return min(d.counts, highestFace) >= target }

// roll resolves any task.
func (f *Fight) roll(s *Step) {
	a := &s.Action
	c := f.Who(a.Actor)
	ease := f.Ease(c, a, f.log != nil)
	sure := f.sure(a)
	target := needs(f.Difficulty(a), ease.Total, sure)
	var d d20
	// A die is asked for even in vain if its absence would let a player try out a secret difficulty.
	needed := target > 0 || s.Rolled || c.effects.Grants(content.Natural, f.situation(c, a))
	if needed || a.Blind && f.secret(a) && !sure {
		var ok bool
		if d, ok = f.bestDie(c, s); !ok {
			f.Agenda.Explain(f.arithmetic(a, ease, target, f.secret(a) && c.PC != nil))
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
	if f.log != nil && c.PC != nil && len(a.Others) == 0 {
		record = f.record(a, d.face, success)
	}
	f.Last = Last{Success: success, Target: target, Cost: a.Paid[0] + a.Paid[1] + a.Paid[2]}
	if f.log != nil {
		f.announce(c, a, success)
		f.log.Confide(c.Secret() || f.secret(a), "%s; %s", f.arithmetic(a, ease, target, false), d.String())
		if c.Secret() {
			f.log.Veil("%s", d.String())
		} else {
			f.log.Veil("%s; %s", f.arithmetic(a, ease, target, true), d.String())
		}
	}
	f.settle(c, a, d)
	f.follow(c, a, success, d)
	if f.useUp(c); success && c.PC != nil {
		f.special(c, a, d.face)
	}
	if c.Latest = f.seal(record); len(a.Others) > 0 { // one roll for each target, with everything paid once
		a.Target, a.Others, a.Area = a.Others[0], a.Others[1:], true
		f.Agenda.Then(Step{Kind: stepRoll, Action: *a})
	}
}

var purposes = map[Verb]string{
	Task: "a task", Attack: "an attack", Use: "an ability", Dodge: "a dodge", Block: "a block", Treat: "a treatment", Mend: "a major wound",
	Try: "a task", Lure: "drawing an attack", Bar: "barring the way",
}

func (f *Fight) secret(a *Action) bool {
	return a.Secret || f.opponent(a) != nil && f.opponent(a).Secret()
}

func (f *Fight) arithmetic(a *Action, ease effect.Sum, target int, veiled bool) string {
	if veiled {
		return names.Capital(steps(ease))
	}
	return fmt.Sprintf("Difficulty %d, %s: needs %d", f.Difficulty(a), steps(ease), target)
}

// settle earmarks what was waiting for a roll, and deals with a natural 1 or 20.
func (f *Fight) settle(c *Combatant, a *Action, d d20) {
	risk := 1
	if c.Bears(content.Risk) {
		risk = c.effects.Total(content.Risk, f.situation(c, a), risk)
	}
	if len(a.Others) == 0 {
		f.earmark(c, a)
		c.Boost = Mod{}
	}
	if foe := f.opponent(a); foe != nil {
		foe.Boost = Mod{}
		theirs := Action{Actor: foe.ID, Verb: Task, Target: c.ID}
		if a.attacks() {
			theirs.Verb = Dodge
		} else if a.defends() {
			theirs.Verb = Attack
		}
		f.earmark(foe, &theirs)
		f.useUp(foe)
	}
	if at, assets := f.kit(c, a); assets > 0 {
		c.Items[at].Used++
	}
	switch {
	case c.PC == nil:
	case d.face > 0 && risk > 1 && d.counts <= risk:
		f.log.Show("A natural %d on a risky roll: the GM may intrude on 1 to %d, and gives no XP for it", d.counts, risk)
	case d.counts == 1:
		f.log.Show("A natural 1: the GM may intrude, and gives no XP for it")
	case d.face == highestFace:
		f.refund(c, &a.Paid)
	}
}

func (f *Fight) refund(c *Combatant, paid *[3]int) {
	if *paid == [3]int{} {
		return
	}
	for i := range content.Stats {
		c.Pools[i] = min(c.Pools[i]+paid[i], c.pools[i])
	}
	f.log.Show("A natural 20: the %d points come back", paid[0]+paid[1]+paid[2])
	*paid = [3]int{}
}

func (f *Fight) announce(c *Combatant, a *Action, success bool) {
	say := func(won, lost string, args ...string) {
		text := lost
		if success {
			text = won
		}
		f.log.Say(game.Outcome(success), "%s %s%s.", c.Name, text, strings.Join(args, ""))
	}
	switch other := f.NameOf(a.Target); a.Verb {
	case Attack, Use:
		say("hits ", "misses ", cmp.Or(other, "the object"), " with ", cmp.Or(a.Item, "an attack"))
	case Dodge:
		say("dodges ", "fails to dodge ", other)
	case Block:
		say("blocks ", "fails to block ", other)
	case Treat:
		say("treats ", "fails to treat ", other, "'s ", string(a.Severity), " wound")
	case Lure:
		say("catches the eye of ", "fails to draw the attack of ", other)
	case Bar:
		say("wastes the action of ", "fails to bar ", other)
	case Try:
		say("succeeds at ", "fails at ", a.Describe())
	case Mend:
		say("sleeps off", "does not sleep off", " a major wound")
	default:
		say("succeeds at ", "fails at ", cmp.Or(a.Task, a.Skill, names.A(names.Capital(a.Stat))+" task"))
	}
}

// follow gives a roll its consequences.
func (f *Fight) follow(c *Combatant, a *Action, success bool, d d20) {
	switch a.Verb {
	case Attack, Use:
		f.landAttack(c, a, success, d.face)
	case Dodge, Block, Try:
		if a.Target != game.Nobody {
			f.landBlow(c, a, success)
		}
	case Lure:
		if success {
			f.drawAttack(c, f.Who(a.Target))
		}
	case Bar:
		if success && f.Turn() == a.Target && c.Turn.Barred == a.Target { // a late reroll costs it no other turn
			f.Who(a.Target).Turn.Acted = true
		}
	case Treat, Mend:
		if success {
			f.heal(f.Who(cmp.Or(a.Target, c.ID)), a.Severity, 1)
		}
	default:
		if c.Failed = slices.DeleteFunc(c.Failed, func(task string) bool { return names.Same(task, a.Task) }); !success && a.Task != "" {
			c.Failed = append(c.Failed, a.Task)
		}
		if success && a.Ally != game.Nobody { // a complementary task
			f.aid(c, f.Who(a.Ally), Active{Name: content.Helped, Until: content.NextRoll, Times: 1})
		}
	}
}

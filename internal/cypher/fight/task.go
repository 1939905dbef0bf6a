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

const (
	assetLimit = 2
	skillLimit = 3
)

// situation returns the facts of an action's roll.
func (f *Fight) situation(c *Combatant, a *Action) effect.Situation {
	tags := c.facts() | a.Stat.Tag()
	switch a.Verb {
	case Dodge:
		tags |= content.Defense | content.Dodge
	case Block:
		tags |= content.Defense | content.Block
	case Initiative:
		tags |= content.ForInitiative
	case Attack, Use:
		tags |= f.attackFacts(c, a)
	default:
	}
	return effect.Situation{Tags: tags, Skill: a.skill()}
}

// Training returns the steps that a skill eases by.
func (c *Combatant) Training(skill string) int {
	steps := c.PC.Training[skill]
	if skill != "" && steps < 1 && slices.ContainsFunc(c.Active, func(a Active) bool { return a.Skill == skill }) {
		steps++
	}
	return min(steps, skillLimit)
}

// specialty returns the kind of attacking or defending that an action would be.
func (f *Fight) specialty(a *Action, s effect.Situation) character.Specialty {
	kind := string(a.Stat)
	switch a.Verb {
	case Attack:
		kind = f.weapon(a).Specialty(s.Tags.Has(content.Melee))
	case Use:
		kind = a.Item
	case Dodge, Block:
		kind = string(a.Verb)
	default:
	}
	return character.Specialty{Skill: s.Skill, Kind: kind}
}

// Ease returns the steps by which an action's roll is eased, or hindered if they are negative.
func (f *Fight) Ease(c *Combatant, a *Action, explained bool) effect.Sum {
	s, ease := f.situation(c, a), effect.NewSum(explained)
	if c.PC == nil {
		ease.Add("its level", c.NPC.Level)
	} else {
		ease.Add(a.skill(), min(c.Training(a.skill())+c.PC.Specialties[f.specialty(a, s)], skillLimit))
		ease.Add("assets", min(c.effects.Total(content.Assets, s, a.Assets), c.effects.Total(content.AssetLimit, s, assetLimit)))
		ease.Add("Effort", a.Effort)
		ease.Add("free Effort", max(0, f.freeLevels(c, a)-a.FreeDamage))
		if weapon := f.weapon(a); weapon != nil && !c.PC.FreelyUses(weapon) {
			ease.Add("not freely used", -1)
		}
		if a.Verb == Use {
			ease.Add(a.Item, f.Catalog.Power(a.Item).Attack.Ease)
		}
	}
	c.effects.Apply(content.Ease, s, &ease)
	if foe := f.opponent(a); foe != nil { // what hinders an NPC eases rolls against it
		attacks := s.Tags.Has(content.Defense)
		theirs := effect.Situation{Tags: content.Attack.If(attacks) | content.Defense.If(!attacks)}
		ease.Add("the foe's condition", -foe.effects.Total(content.Ease, theirs, 0)-foe.Boost.Steps)
	}
	c.modify(&ease, a)
	return ease
}

// modify adds the GM's modifiers for a roll.
func (c *Combatant) modify(sum *effect.Sum, a *Action) {
	for _, mod := range a.Mods {
		sum.Add(cmp.Or(mod.Reason, "the situation"), mod.Steps)
	}
	sum.Add(cmp.Or(c.Boost.Reason, "the situation"), c.Boost.Steps)
}

// opponent returns the NPC whose level is an action's difficulty, or nil.
func (f *Fight) opponent(a *Action) *Combatant {
	if a.Target == game.Nobody || a.Verb == Treat {
		return nil
	}
	return f.Who(a.Target)
}

// steps words an Ease, as in "eased 2 (Athletics 1 + Effort 1)".
func steps(ease effect.Sum) string {
	switch {
	case len(ease.Terms()) == 0:
		return "no easing"
	case ease.Total < 0:
		return fmt.Sprintf("hindered %d (%s)", -ease.Total, ease)
	}
	return fmt.Sprintf("eased %d (%s)", ease.Total, ease)
}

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
	const floorPerEffort = 3
	s := f.situation(c, a)
	if natural := c.effects.Total(content.Natural, s, 0); natural > 0 {
		return d20{natural, natural, c.effects.Source(content.Natural, s)}, true
	}
	face, ok := f.Agenda.Die(c.ID, purpose, 20)
	if floor := c.effects.Total(content.Floor, s, 0); floor > 0 && face < floor+floorPerEffort*a.FloorEffort {
		return d20{face, floor + floorPerEffort*a.FloorEffort, c.effects.Source(content.Floor, s)}, ok
	}
	return d20{face: face, counts: face}, ok
}

func (f *Fight) canAttempt(c *Combatant, a *Action) error {
	if a.Task != "" && names.Has(c.Failed, a.Task) && a.Levels()+f.freeLevels(c, a) == 0 {
		return game.Refuse("Retrying a Task", "%s has already failed at %q; apply at least one level of Effort", c.Name, a.Task)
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

// roll resolves any task: the die must reach three times the difficulty, once that is eased.
func (f *Fight) roll(s *Step) {
	a := &s.Action
	c := f.Who(a.Actor)
	ease := f.Ease(c, a, f.log != nil)
	target := character.Target(max(0, a.Difficulty-ease.Total))
	var d d20
	// A die is asked for even in vain if its absence would let a player try out a secret difficulty.
	needed := target > 0 || s.Rolled || c.effects.Grants(content.Natural, f.situation(c, a))
	if needed || a.Blind && f.secret(a) {
		var ok bool
		if d, ok = f.bestDie(c, s); !ok {
			f.Agenda.Explain(f.arithmetic(a, ease, target, f.secret(a) && c.PC != nil))
			return
		}
	}
	if !needed {
		d = d20{}
	}
	const highestFace = 20
	success := min(d.counts, highestFace) >= target
	if !success && !s.Answered && (c.mayReroll() || len(f.Reactions(c, s)) > 0) {
		s.Rolled = true
		f.Agenda.Choose(c.ID, ChooseReaction)
		return
	}
	f.Last = Last{Success: success, Target: target, Cost: a.Paid[0] + a.Paid[1] + a.Paid[2]}
	if f.log != nil {
		f.announce(c, a, success)
		f.log.Confide(c.Foe || f.secret(a), "%s; %s", f.arithmetic(a, ease, target, false), d.String())
		if c.Foe {
			f.log.Veil("%s", d.String())
		} else {
			f.log.Veil("%s; %s", f.arithmetic(a, ease, target, true), d.String())
		}
	}
	damage := f.damage(c, a, d) // before the powers that add to it are used up
	f.settle(c, a, d)
	f.follow(c, a, success, d, damage)
}

var purposes = map[Verb]string{
	Task: "a task", Attack: "an attack", Use: "an ability", Dodge: "a dodge", Block: "a block", Treat: "a treatment", Mend: "a major wound",
}

func (f *Fight) secret(a *Action) bool { return f.opponent(a) != nil && f.opponent(a).Foe }

func (f *Fight) arithmetic(a *Action, ease effect.Sum, target int, veiled bool) string {
	if veiled {
		return names.Capital(steps(ease))
	}
	return fmt.Sprintf("Difficulty %d, %s: needs %d", a.Difficulty, steps(ease), target)
}

// settle uses up what was waiting for a roll, and deals with a natural 1 or 20.
func (f *Fight) settle(c *Combatant, a *Action, d d20) {
	c.Active = slices.DeleteFunc(c.Active, func(active Active) bool { return f.isFor(&active, c, a) })
	if c.Boost = (Mod{}); f.opponent(a) != nil {
		f.opponent(a).Boost = Mod{}
	}
	f.refresh(c)
	switch {
	case c.PC == nil:
	case d.counts == 1:
		f.log.Show("A natural 1: the GM may intrude, and gives no XP for it")
	case d.face == 20 && a.Paid != [3]int{}:
		for i, stat := range content.Stats {
			c.Pools[i] = min(c.Pools[i]+a.Paid[i], c.PC.Pool(stat, false).Total)
		}
		f.log.Show("A natural 20: the %d points come back", a.Paid[0]+a.Paid[1]+a.Paid[2])
	}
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
	case Mend:
		say("sleeps off", "does not sleep off", " a major wound")
	default:
		say("succeeds at ", "fails at ", cmp.Or(a.Task, a.Skill, names.A(names.Capital(a.Stat))+" task"))
	}
}

// follow gives a roll its consequences.
func (f *Fight) follow(c *Combatant, a *Action, success bool, d d20, damage effect.Sum) {
	if success && damage.Total == 0 && d.face >= 19 && c.PC != nil {
		f.log.Show("A natural %d: describe a %s effect", d.face, [...]string{"minor", "major"}[d.face-19])
	}
	switch a.Verb {
	case Attack, Use:
		f.landAttack(c, a, success, damage)
	case Dodge, Block:
		f.landBlow(c, a, success)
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

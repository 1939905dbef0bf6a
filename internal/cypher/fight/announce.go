package fight

import (
	"cmp"
	"fmt"

	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
)

func (f *Fight) announce(c *Combatant, a *Action, success bool) {
	say := func(won, lost, what string) {
		verb := lost
		if success {
			verb = won
		}
		f.log.Say(game.Outcome(success), "%s %s %s.", c.Name, verb, what)
	}
	switch other := f.NameOf(a.Target); a.Verb {
	case Attack, Use:
		say("hits", "misses", f.Attacked(a)+" with "+cmp.Or(a.Item, "an attack"))
	case Dodge:
		say("dodges", "fails to dodge", other)
	case Block:
		say("blocks", "fails to block", other)
	case Treat:
		say("treats", "fails to treat", other+"'s "+string(a.Severity)+" wound")
	case Lure:
		say("catches the eye of", "fails to draw the attack of", other)
	case Bar:
		say("wastes the action of", "fails to bar", other)
	case Try:
		say("succeeds at", "fails at", a.Describe())
	case Mend:
		say("sleeps off", "does not sleep off", "a major wound")
	default:
		say("succeeds at", "fails at", cmp.Or(a.Task, a.Skill, names.A(names.Capital(a.Stat))+" task"))
	}
}

// Attacked names what an attack is on. An object that is only a difficulty has whatever name the line gave it.
func (f *Fight) Attacked(a *Action) string {
	if a.Target == game.Nobody {
		return cmp.Or(a.Task, "the object")
	}
	return f.NameOf(a.Target)
}

// showWorking logs the arithmetic of a roll, and what players may see of it if that is secret.
func (f *Fight) showWorking(c *Combatant, a *Action, ease effect.Sum, target int, d d20) {
	f.log.Confide(c.Secret() || f.secret(a), "%s; %s", f.arithmetic(a, ease, target, false), d.String())
	if c.Secret() {
		f.log.Veil("%s", d.String())
	} else {
		f.log.Veil("%s; %s", f.arithmetic(a, ease, target, true), d.String())
	}
}

func (f *Fight) arithmetic(a *Action, ease effect.Sum, target int, veiled bool) string {
	if veiled {
		return names.Capital(DescribeEase(ease))
	}
	return fmt.Sprintf("Difficulty %d, %s: needs %d", f.Difficulty(a), DescribeEase(ease), target)
}

func (f *Fight) secret(a *Action) bool {
	return a.Secret || f.opponent(a) != nil && f.opponent(a).Secret()
}

// DescribeEase words an Ease so that its terms add up to the steps named, as in "eased 2 (Athletics 1 + Effort 1)"
// or "hindered 1 (wounds 2 − Effort 1)".
func DescribeEase(ease effect.Sum) string {
	if len(ease.Terms()) == 0 {
		return "no easing"
	}
	sign, steps := 1, effect.NewSum(true)
	if ease.Total < 0 {
		sign = -1
	}
	for _, adds := range [...]bool{true, false} {
		for _, term := range ease.Terms() {
			if amount := sign * term.Amount; (amount > 0) == adds {
				steps.Add(term.Source, amount)
			}
		}
	}
	return Stepped(ease.Total) + " (" + steps.String() + ")"
}

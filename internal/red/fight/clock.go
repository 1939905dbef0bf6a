package fight

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/red/character"
	"github.com/referee-rpg/referee/internal/red/content"
)

// Lengths of time, in the clock's seconds.
const (
	secondsInRound = 3
	Minute         = 60
	Hour           = 60 * Minute
	Day            = 24 * Hour
)

// Turns returns how many turns a length of time takes, rounded up.
func Turns(seconds int) int { return (seconds + secondsInRound - 1) / secondsInRound }

// Span writes a length of time in its largest unit, rounded up.
func Span(seconds int) string {
	for _, unit := range []struct {
		name    string
		seconds int
	}{{"day", Day}, {"hour", Hour}, {"minute", Minute}} {
		if seconds >= unit.seconds {
			return names.Count((seconds+unit.seconds-1)/unit.seconds, unit.name)
		}
	}
	return names.Count(seconds, "second")
}

// Today returns the campaign's day, from 1.
func (f *Fight) Today() int { return f.Clock/Day + 1 }

func (f *Fight) midnight() int { return f.Today() * Day }

// elapse moves the clock on, and ends whatever has run its time.
func (f *Fight) elapse(seconds int) {
	newDay := f.Clock+seconds >= f.midnight()
	f.Clock += seconds
	over := func(until int) bool { return until > 0 && until <= f.Clock }
	f.Smoke = slices.DeleteFunc(f.Smoke, func(smoke Smoke) bool { return over(smoke.Until) })
	for _, c := range f.Combatants {
		if c.Exerted = c.Exerted && !newDay; c.Gone || c.Dead {
			continue
		}
		if !slices.ContainsFunc(c.Conditions, func(condition Condition) bool { return over(condition.Until) }) &&
			!slices.ContainsFunc(c.Injuries, func(injury Injury) bool { return over(injury.Until) || over(injury.FixedUntil) }) {
			continue
		}
		for _, condition := range c.Conditions {
			if known := f.Catalog.Conditions.Must(condition.Name); over(condition.Until) && known.Ended != "" {
				f.log.Say(game.Plain, "%s %s.", c.Name, known.Ended)
			} else if over(condition.Until) {
				f.log.Say(game.Plain, "%s: %s ends.", c.Name, condition.Name)
			}
		}
		for i := range c.Injuries {
			if injury := &c.Injuries[i]; over(injury.Until) {
				f.log.Say(game.Plain, "%s's %s passes.", c.Name, injury.Name)
			} else if over(injury.FixedUntil) {
				injury.FixedUntil = 0
				f.log.Say(game.Harm, "The Quick Fix on %s's %s wears off.", c.Name, injury.Name)
			}
		}
		c.Conditions = slices.DeleteFunc(c.Conditions, func(condition Condition) bool { return over(condition.Until) })
		c.Injuries = slices.DeleteFunc(c.Injuries, func(injury Injury) bool { return over(injury.Until) })
		f.refresh(c)
		f.emptyLostHands(c)
	}
}

// CanPassTime refuses while a fight or an action is under way.
func (f *Fight) CanPassTime() error {
	if f.Fighting() {
		return game.Refuse("Combat Time", "in a fight time passes by turns; use \"end\" first")
	}
	return f.Idle()
}

// Wait lets time pass without anyone resting.
func (f *Fight) Wait(seconds int) error {
	if err := f.CanPassTime(); err != nil {
		return err
	}
	f.log.Say(game.Turn, "Time passes: %s.", Span(seconds))
	f.elapse(seconds)
	return nil
}

// Rest passes full days for everyone. Only the stabilized heal.
func (f *Fight) Rest(days int) error {
	if err := f.CanPassTime(); err != nil {
		return err
	}
	f.log.Say(game.Turn, "Everyone rests for %s, until day %d.", names.Count(days, "day"), f.Today()+days)
	for _, c := range f.Here() {
		if !c.Dead {
			f.recuperate(c, days)
		}
	}
	f.elapse(days * Day)
	return nil
}

func (f *Fight) recuperate(c *Combatant, days int) {
	before, healingDays, first := c.HP, 0, 0
	if c.Exerted {
		first = 1
	}
	var rate effect.Sum
	for day := first; day < days && c.HP >= 1 && (c.Is(content.Stabilized) || c.HP == c.MaxHP); day++ {
		rate = f.healing(c, f.Clock+day*Day)
		if c.HP < c.MaxHP {
			healingDays++
		}
		c.HP = min(c.MaxHP, c.HP+rate.Total)
		for _, location := range character.Locations {
			skin := c.SkinArmor.At(location)
			skin.Ablated = max(0, skin.Ablated-1)
		}
	}
	switch {
	case c.HP > before:
		f.log.Say(game.Success, "%s heals, and is %s.", c.Name, f.State(c).String())
		f.log.Confide(c.Secret(), "%s a day for %s; HP %d → %d", rate.String(), names.Count(healingDays, "day"), before, c.HP)
	case c.HP < 1:
		f.log.Say(game.Harm, "%s is still mortally wounded, and needs Death Saves or stabilizing.", c.Name)
	case c.HP < c.MaxHP:
		f.log.Say(game.Failure, "%s does not heal: %s.", c.Name, map[bool]string{true: "they pushed themselves", false: "they are not stabilized"}[c.Exerted])
	}
	if c.Exerted = false; c.HP == c.MaxHP {
		f.clear(c, content.Stabilized)
	}
}

// healing returns the HP for the day that starts at a time, leaving out drugs that have worn off by then.
func (f *Fight) healing(c *Combatant, at int) effect.Sum {
	effects := slices.DeleteFunc(slices.Clone(c.effects.All()), func(e effect.Effect) bool {
		return slices.ContainsFunc(c.Conditions, func(d Condition) bool { return d.Name == e.Source && cmp.Or(d.Until, at+1) <= at })
	})
	body, sum := f.Stat(c, content.BODY), effect.NewSum(true)
	sum.Base("BODY", body)
	sum.Add(effects.Source(content.HealingMultiplier, effect.Situation{}), body*f.total(c, content.HealingMultiplier, 0))
	effects.Apply(content.Healing, f.situation(c, 0), &sum)
	return sum
}

func (f *Fight) exert(c *Combatant, _ *Action) {
	c.Exerted = true
	f.clear(c, content.Stabilized)
	f.log.Say(game.Harm, "%s pushes too hard: no healing today, and any wounds need stabilizing again.", c.Name)
}

// NewSession refills everyone's LUCK.
func (f *Fight) NewSession() {
	for _, c := range f.Here() {
		c.Luck = f.Stat(c, content.LUCK)
	}
	f.log.Say(game.Turn, "A new session: everyone's LUCK is full.")
}

// TimeLeft says how long something that ends by itself has to run, or is "".
func (f *Fight) TimeLeft(until int) string {
	if until == 0 {
		return ""
	}
	return fmt.Sprintf("%s left", Span(until-f.Clock))
}

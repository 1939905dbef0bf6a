package fight

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/red/content"
	"github.com/referee-rpg/referee/internal/text"
)

// Lengths of time, in the clock's seconds.
const (
	RoundSeconds = 3
	Minute       = 60
	Hour         = 60 * Minute
	Day          = 24 * Hour
)

// Turns returns how many turns a length of time takes, rounded up.
func Turns(seconds int) int { return (seconds + RoundSeconds - 1) / RoundSeconds }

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
	if seconds >= Hour {
		f.endLongGrapples()
	}
	newDay := f.Clock+seconds >= f.midnight()
	f.Clock += seconds
	f.Smoke = slices.DeleteFunc(f.Smoke, func(smoke Smoke) bool { return f.over(smoke.Until) })
	if newDay {
		for c := range f.InPlay {
			c.Exerted = false
		}
	}
	for _, c := range f.Combatants {
		if (c.injuryTimed || len(c.Conditions) > 0) && !c.Gone && !c.Dead && f.anyOver(c) {
			f.expire(c)
		}
	}
}

// over reports whether a time has come. Something with a time of 0 never ends by itself.
func (f *Fight) over(until int) bool { return until > 0 && until <= f.Clock }

func (f *Fight) anyOver(c *Combatant) bool {
	return slices.ContainsFunc(c.Conditions, func(condition Condition) bool { return f.over(condition.Until) }) ||
		slices.ContainsFunc(c.Injuries, func(injury Injury) bool { return f.over(injury.Until) || f.over(injury.FixedUntil) })
}

// expire ends the conditions, passing injuries and Quick Fixes of a combatant's whose time has come.
func (f *Fight) expire(c *Combatant) {
	for _, condition := range slices.Backward(c.Conditions) { // so that each can be deleted on the way
		if f.over(condition.Until) {
			known := cmp.Or(f.Catalog.Conditions.Must(condition.Name), &content.Condition{})
			f.log.Report(game.Plain, game.Result{Kind: text.ConditionEnds, Target: c.Ref(), With: condition.Name, Note: known.Ended})
			f.noteWornOff(c, condition)
			f.endCondition(c, condition.Name)
		}
	}
	for i, injury := range slices.Backward(c.Injuries) {
		if f.over(injury.Until) {
			f.log.Report(game.Plain, game.Result{Kind: text.InjuryPasses, Target: c.Ref(), With: injury.Name})
			f.cure(c, injury.Name)
		} else if f.over(injury.FixedUntil) {
			f.log.Say(game.Harm, "The Quick Fix on %s's %s wears off.", c.Name, injury.Name)
			c.Injuries[i].FixedUntil = 0
		}
	}
	f.refresh(c)
	f.emptyLostHands(c)
}

const longestWait = 1000

var unitSeconds = map[string]int{"seconds": 1, "turns": RoundSeconds, "rounds": RoundSeconds, "minutes": Minute, "hours": Hour, "days": Day}

// timeUnit follows a number in the draft's Count, and hands on the seconds that they make.
func timeUnit(set func(*draft, int)) *verb.Value[draft, string] {
	return verb.OneOf("unit", "In", func(d *draft, unit string) { set(d, d.Count*unitSeconds[unit]) }, slices.Sorted(maps.Keys(unitSeconds))...).
		Called("time unit").Spelt(func(_ *draft, unit string) []string { return []string{strings.TrimSuffix(unit, "s")} })
}

var waitOrder = order{
	ID: "wait", Label: "Let time pass", Tab: scene.SceneTab,
	Fields: fields{
		verb.Number("time", "How long", 1, longestWait, setCount),
		timeUnit(setCount).Among(func(*draft) []string { return []string{"minutes", "hours"} }),
	},
	Ready: (*draft).canLetTimePass,
	Do:    func(d *draft) error { return d.Wait(d.Count) },
}

func (d *draft) canLetTimePass() error { return cmp.Or(d.CanPassTime(), d.canLeaveTheDying()) }

// CanPassTime refuses while a fight or an action is under way.
func (f *Fight) CanPassTime() error {
	if f.Fighting() {
		return game.Refuse("Combat Time", "in a fight time passes by turns; use \"end\" first")
	}
	return f.Idle()
}

// Wait lets time pass without anyone resting.
func (f *Fight) Wait(seconds int) error {
	if err := cmp.Or(f.CanPassTime(), f.canLeaveTheDying()); err != nil {
		return err
	}
	f.log.Say(game.Turn, "Time passes: %s.", Span(seconds))
	f.elapse(seconds)
	return nil
}

// TimeLeft says how long something that ends by itself has to run, or is "".
func (f *Fight) TimeLeft(until int) string {
	if until == 0 {
		return ""
	}
	return fmt.Sprintf("%s left", Span(until-f.Clock))
}

// passHours moves the clock on for a long task, except in a fight or while a friend is dying, when time passes only by turns.
func (f *Fight) passHours(hours int) {
	if hours > 0 && !f.Fighting() && f.dyingFriend() == nil {
		f.elapse(hours * Hour)
	}
}

// remarkOnHours says how long a task has taken.
func (f *Fight) remarkOnHours(hours int) {
	if hours > 0 {
		f.log.Remark("It takes %s", names.Count(hours, "hour"))
	}
}

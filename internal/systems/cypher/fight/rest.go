package fight

import (
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/text"
)

// Mend is the Might task of a night's rest. No line asks for it.
const Mend Verb = "mend"

var (
	restingFields = fields{
		verb.Flag(string(content.Minor), "Clear the minor wounds in place of a moderate one", func(d *draft) { d.Severity = content.Minor }).
			If(func(d *draft) bool { return d.who().Wounds[minorTrack] > 0 && d.who().Wounds[moderateTrack] > 0 }),
		effortField.Label("Effort to sleep off a major wound").Unlisted().If(func(d *draft) bool { return d.who().Wounds[majorTrack] > 0 }),
		verb.Unasked(push),
	}
	restAction = action{
		ID: "rest", Label: "Rest without a recovery", Tab: healingTab, Roll: rollOfSleep,
		Fields: fields{oneField, lengthField.Where(func(d *draft) bool { return d.Recovery != content.OneAction }), restingFields},
		Cost:   betweenFights, Check: (*Fight).canRest, Do: (*Fight).rest,
	}
)

func rollOfSleep(d *draft) (Action, []content.Stat) {
	return Action{Verb: Mend, Actor: d.Subject}, []content.Stat{content.Might}
}

func (f *Fight) canRest(c *Combatant, a *Action) error {
	if a.Recovery == content.OneAction {
		return game.Refuse("Resting", "a moment's rest heals nothing; rest for ten minutes or more")
	}
	return f.canMend(c, a)
}

// rest clears wounds as a recovery of that length would, but gives no points and uses none up.
func (f *Fight) rest(c *Combatant, a *Action) {
	f.log.Report(game.Plain, game.Result{Kind: text.Rest, Actor: c.Ref(), How: RecoveryName(a.Recovery)})
	f.healByResting(c, a)
}

// healByResting clears the wounds that a rest does. The action's Severity is Minor for someone who would
// rather be rid of those than of a moderate one.
func (f *Fight) healByResting(c *Combatant, a *Action) {
	minor, moderate := c.Wounds[minorTrack], c.Wounds[moderateTrack]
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
	if task, due := sleepingOff(c, a); due {
		if f.canPush(c, &task) != nil { // the points went while the recovery's die was awaited
			task.Push = Push{}
		}
		f.attempt(c, &task)
	}
}

// sleepingOff returns the Might task that a night's rest allows against a major wound. The GM's
// modifiers on a recovery are for its die, and all else goes into this task.
func sleepingOff(c *Combatant, a *Action) (task Action, due bool) {
	const difficulty = 6
	task = Action{Verb: Mend, Actor: c.ID, Stat: content.Might, Difficulty: difficulty, Severity: content.Major, Push: a.Push}
	if a.Verb == Recover {
		task.Mods = nil
	}
	return task, a.Recovery == content.TenHours && c.Wounds[majorTrack] > 0
}

func (f *Fight) canMend(c *Combatant, a *Action) error {
	task, due := sleepingOff(c, a)
	if !due && task.Levels()+task.Assets+len(task.Using)+len(task.Mods)+len(task.Given) > 0 {
		return game.Refuse("Resting", "only ten hours with a major wound bring a task to ease; leave that out")
	}
	return f.canPush(c, &task)
}

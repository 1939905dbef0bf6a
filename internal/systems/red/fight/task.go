package fight

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/line"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/red/content"
	"github.com/referee-rpg/referee/internal/text"
	"github.com/referee-rpg/referee/internal/view"
)

// Work is a task that takes several Actions. Its check is rolled on the last of them.
type Work struct {
	Task *Action `json:"task,omitempty"`
	Left int     `json:"left,omitempty"`
}

// extraTime is how many times longer a task takes for its +1.
const extraTime = 4

// A skill check, and another Action's work on a long one.
const (
	Check    Verb = "check"
	Continue Verb = "continue"
)

const highestDV, usualDV = 100, 13

func withoutDV(d *draft) { d.NoDV = true }

func setDV(d *draft, dv int) {
	d.DV = dv
	d.NoDV = false
}

// readDV reads a number, or the name of a rung of the ladder.
func readDV(l *line.Line, d *draft) int {
	if l.SeesNumber() {
		return l.Number("the dv", 0, highestDV)
	}
	return cmp.Or(d.Catalog.Difficulties.Must(line.Entry(l, &d.Catalog.Difficulties)), &content.Difficulty{}).DV
}

var (
	dvField      = verb.Number("dv", "DV", 0, highestDV, setDV).Clause().From(usualDV).Adjust(addLadder).Reading(readDV).Shown("N|DIFFICULTY")
	helpingField = anyoneField.Label("Helping").After("helping").Rare()
	takingField  = verb.Number("time", "Turns that it takes", 1, longestWait, setCount).After("taking").Rare().
			Then(timeUnit(func(d *draft, seconds int) { d.Count = Turns(seconds) }).Is("turns").Shown("turns"))
	taskField = verb.Text("task", "The task, if trying again matters", setTask, dvField, luckField, modClause, extraTimeField, helpingField, takingField).After("for").Rare()

	checkAction = action{
		ID: Check, Label: "Skill check", Tab: skillsTab,
		Fields: fields{
			skillField, dvField, rolls, meansField.Among((*draft).ownMeans).Unlisted(), extraTimeField, helpingField, takingField, taskField,
		},
		Start: withoutDV,
		Cost:  anAction, Check: (*Fight).canCheck, Do: (*Fight).attempt, Succeeds: (*Fight).complement,
	}
	opposedAction = action{
		ID: "opposed check", As: Check, Keyword: "check", Label: "Opposed check", Tab: skillsTab,
		Fields: fields{
			skillField, otherField.Label("Against").After("vs"),
			verb.Name("their skill", "Their skill", func(d *draft, name string) { d.Against = name }, (*draft).commonSkills).Shown("SKILL").
				Reading(func(l *line.Line, d *draft) string { return d.readSkill(l, d.target()) }),
			rolls, verb.Unasked(extraTimeField, takingField, taskField),
		},
	}
	continueAction = action{
		ID: Continue, Label: "Continue the task", Tab: skillsTab, When: func(d *draft) bool { return d.who().Work.Task != nil },
		Fields: verb.Unasked(rolls),
		Cost:   anAction, Check: (*Fight).canContinue, Do: (*Fight).work,
	}
)

// addLadder offers the named difficulties as shortcuts.
func addLadder(d *draft, blank *view.Field) {
	for _, rung := range d.Catalog.Difficulties.All {
		blank.Choices = append(blank.Choices, view.Choice{Label: rung.Name, Words: strconv.Itoa(rung.DV)})
	}
	blank.Choices = append(blank.Choices, view.Choice{Label: "No DV", Words: "0"})
}

func (f *Fight) canCheck(c *Combatant, a *Action) error {
	if err := cmp.Or(f.canRoll(c.ID, a.Skill), f.canRoll(a.Target, a.Against), f.canTakeOn(c, a)); err != nil {
		return err
	}
	if a.Against != "" && a.Target == c.ID {
		return game.Refuse("Skill Checks", "%s needs someone else to roll against", c.Name)
	}
	if a.NoDV && (a.Target != game.Nobody || a.Task != "") {
		return game.Refuse("Skill Checks", "a check that helps someone or names its task must succeed or fail; give it a DV")
	}
	return f.canTryAgain(c, a)
}

// roleNeeded returns a skill if it belongs to a role that a character lacks, and otherwise nil.
func (f *Fight) roleNeeded(who game.ID, name string) *content.Skill {
	if skill, _, ok := f.Catalog.Skill(name); ok && skill.Role != "" && f.Who(who).RankIn(skill.Role) == 0 {
		return skill
	}
	return nil
}

func (f *Fight) canRoll(who game.ID, name string) error {
	if skill := f.roleNeeded(who, name); skill != nil {
		return f.Forbid("Role Abilities", "only %s can roll %s; choose another skill", names.A(skill.Role), skill.Name)
	}
	return nil
}

// turns returns how long a check takes, if that is given.
func (a *Action) turns() int {
	if a.ExtraTime {
		return max(1, a.Count) * extraTime
	}
	return a.Count
}

// isJob reports whether a task is so long that the others get on with their own day. Medicine is never
// one, since the patient has to be there.
func (a *Action) isJob() bool {
	return a.Verb != Treat && a.Verb != QuickFix && a.turns() >= Turns(Hour)
}

// canTakeOn refuses a long job to someone who is still at another. A week's plan may follow a job that ends within that week.
func (f *Fight) canTakeOn(c *Combatant, a *Action) error {
	work := c.condition(content.AtWork)
	if work == nil || !a.isJob() {
		return nil
	}
	if a.Planned && work.Until != 0 && work.Until < f.Clock+Week {
		return nil
	}
	return f.Forbid("Use a Skill", "%s is at work on something else, with %s; wait or rest first", c.Name, cmp.Or(f.TimeLeft(work.Until), "no end set"))
}

// addWork keeps a combatant at work for some seconds, from the end of any job that it is still at.
func (f *Fight) addWork(c *Combatant, seconds int) {
	from := f.Clock
	if work := c.condition(content.AtWork); work != nil {
		from = max(from, work.Until)
	}
	f.addCondition(c, Condition{Name: content.AtWork, Until: from + seconds})
}

// attempt starts an action that is one check. If the action takes several turns, the check is rolled on the last.
func (f *Fight) attempt(c *Combatant, a *Action) {
	turns := a.turns()
	if f.Fighting() && turns > 1 {
		c.Work = Work{Task: new(*a), Left: turns - 1}
		f.log.Report(game.Plain, game.Result{
			Kind: text.BeginTask, Actor: c.Ref(), Target: f.RefOf(a.Target), With: a.Item, How: a.Goal, Note: cmp.Or(a.Task, a.Skill), Amount: turns,
		})
		return
	}
	f.Agenda.Then(Step{Kind: stepCheck, Action: *a, Who: a.Target})
	if a.isJob() {
		f.log.Report(game.Plain, game.Result{Kind: text.BeginJob, Actor: c.Ref(), Note: Span(turns * RoundSeconds)})
		f.addWork(c, turns*RoundSeconds)
	} else if !f.Fighting() && a.Count > 0 {
		f.elapse(turns * RoundSeconds)
	}
}

func (f *Fight) canContinue(c *Combatant, _ *Action) error {
	if c.Work.Task == nil {
		return game.Refuse("Use a Skill", "%s has no task under way; start one with \"check ... taking N turns\"", c.Name)
	}
	task := *c.Work.Task
	return f.Objection(&task)
}

func (f *Fight) work(c *Combatant, a *Action) {
	c.Work.Left--
	if c.Work.Left > 0 && f.Fighting() {
		f.log.Say(game.Plain, "%s works on, with %s to go.", c.Name, names.Count(c.Work.Left, "Action"))
		return
	}
	task := *c.Work.Task
	task.Luck += a.Luck
	task.Mods = slices.Concat(task.Mods, a.Mods)
	c.Work = Work{}
	f.Agenda.Then(Step{Kind: stepCheck, Action: task, Who: task.Target})
}

func (f *Fight) rollCheck(s *Step) {
	a := &s.Action
	c := f.Who(a.Actor)
	if a.Against != "" && !f.chooseDefense(s) {
		return
	}
	margin := f.margin(c, a)
	var k contest
	if !f.contest(&k, c, c.Weapon(a.Weapon), s, f.specialMoveTags(a), a.Skill) {
		return
	}
	f.noteAnswer(a, &k)
	if a.NoDV {
		f.Last = Last{Total: k.actor.total(), NoDV: true}
		f.log.Report(game.Plain, game.Result{Kind: text.CheckTotal, Actor: c.Ref(), With: a.Skill})
		f.show(c, k.actor, noThreshold)
		return
	}
	if f.log != nil {
		f.log.Resolve(k.won(), f.checkResult(c, a))
		f.showContest(a, &k, 0)
	}
	c.noteTry(a, margin, k.won())
	if rule := ruleOf(a.Verb); k.won() {
		rule.Succeeds(f, c, a)
	} else if rule.Fails != nil {
		rule.Fails(f, c, a)
	}
}

func (f *Fight) checkResult(c *Combatant, a *Action) game.Result {
	switch {
	case a.Goal != "":
		return game.Result{Kind: text.Attempt, Actor: c.Ref(), Target: f.RefOf(a.Target), With: a.Item, How: a.Goal}
	case a.Against != "":
		return game.Result{Kind: text.Check, Actor: c.Ref(), Target: f.RefOf(a.Target), With: a.Skill}
	}
	return game.Result{Kind: text.Check, Actor: c.Ref(), With: a.Skill, Note: a.Task}
}

// complement gives a complementary check's bonus. It is the same +1 however many have helped.
func (f *Fight) complement(_ *Combatant, a *Action) {
	if a.Target != game.Nobody && a.Against == "" {
		f.Who(a.Target).Helped = true
		f.log.Remark("%s gets +1 on their next check", f.NameOf(a.Target))
	}
}

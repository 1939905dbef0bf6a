package fight

import (
	"cmp"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/engine/verb"
)

// A Plan is what a character means to do with the coming week. With no Work, it is to heal.
type Plan struct {
	Label string  `json:"label"`
	Work  *Action `json:"work,omitempty"`
}

var weekTab = verb.Tab{ID: "week", Label: "The coming week"}

var (
	downtimeLines = []declaration{
		healPlan, planOf(hustleAction), planOf(therapyAction), planOf(makeAction), planOf(upgradeAction), planOf(repairAction), planOf(repairVehicleAction),
		hustleAction, makeAction, upgradeAction, lifestyleOrder, housingOrder, payBillsOrder,
		hireAction, orderMemberAction, callInOrder, letGoOrder, greetBackupOrder,
	}
	downtimeOrders = []declaration{askForPlansOrder, callOffWeekOrder, passTheWeekOrder, endOfMonthOrder, loyaltyOrder}

	healPlan = order{
		ID: "plan heal", Named: true, Label: "Plan: Heal", Tab: weekTab, When: (*draft).keepsHouse,
		Ready: func(d *draft) error { return d.CanPassTime() },
		Do:    verb.Surely(func(d *draft) { d.makePlan(Plan{Label: "Heal"}) }),
	}
	askForPlansOrder = order{
		ID: "downtime", Label: "Start a week of downtime", Hint: "Each player picks a week's work.", Tab: scene.SceneTab, When: func(d *draft) bool { return !d.Planning },
		Ready: (*draft).canLetTimePass,
		Do: verb.Surely(func(d *draft) {
			d.Planning = true
			d.log.Say(game.Turn, "There is a week to spare. What does each of you do with it?")
		}),
	}
	callOffWeekOrder = order{ID: "end downtime", Do: verb.Surely((*draft).callOffWeek)}
	passTheWeekOrder = order{
		ID: "pass the week", Label: "Pass the week", Hint: "Everyone's plan is carried out, and those with none rest.", Tab: scene.SceneTab, Weighty: true,
		Ready: (*draft).canLetTimePass, Do: verb.Surely((*draft).passTheWeek),
	}
)

// PartyLines implements contract.Game.
func (*Fight) PartyLines() []string {
	return []string{askForPlansOrder.ID, callOffWeekOrder.ID, passTheWeekOrder.ID, endOfMonthOrder.ID, newSessionOrder.ID, "award party"}
}

func (d *draft) callOffWeek() {
	d.Planning = false
	for _, c := range d.Here() {
		c.Week = Plan{}
	}
	d.log.Say(game.Ruling, "There is no week to spare after all.")
}

// planOf declares the line that puts an action off until the week passes.
func planOf(a action) order {
	return order{
		ID: "plan " + string(a.ID), Keyword: "plan " + cmp.Or(a.Keyword, string(a.ID)), Named: true, Fields: a.Fields,
		Label: "Plan: " + a.Label, Hint: a.Hint, Tab: weekTab, When: func(d *draft) bool { return d.keepsHouse() && a.When(d) },
		Start: func(d *draft) { d.Action = Action{Verb: a.ID, Actor: d.Subject, Planned: true} },
		Ready: func(d *draft) error { return d.CanPassTime() },
		Check: func(d *draft) error { return d.Can(d.Action) },
		Do: verb.Surely(func(d *draft) {
			about := cmp.Or(d.Item, d.Task)
			if d.Cover != 0 {
				about = d.targetName(&d.Action)
			}
			d.makePlan(Plan{Label: strings.TrimSuffix(a.Label+": "+about, ": "), Work: new(d.Action)})
		}),
	}
}

func (d *draft) makePlan(plan Plan) {
	d.who().Week = plan
	d.Planning = true
	d.log.Say(game.Plain, "%s has a plan for the week. %s.", d.name(), plan.Label)
}

func (d *draft) passTheWeek() {
	d.Planning = false
	d.Agenda.Begin()
	for _, c := range d.Here() {
		if c.Week.Work != nil {
			d.Agenda.Then(Step{Kind: stepPlan, Action: *c.Week.Work})
		}
		c.Week = Plan{}
	}
	d.Agenda.Then(Step{Kind: stepWeek})
	d.run()
}

// followPlan judges a plan again, since things may have changed since it was made.
func (f *Fight) followPlan(s *Step) {
	a := s.Action
	c := f.Who(a.Actor)
	if f.Helpless(c) || c.Gone {
		return
	}
	if err := f.Objection(&a); err != nil {
		f.log.Say(game.Failure, "%s's plan falls through, so they rest.", c.Name)
		f.log.RemarkTo(c.ID, "%s", err.Error())
		return
	}
	ruleOf(a.Verb).Do(f, c, &a)
}

func (f *Fight) finishWeek(*Step) {
	f.log.Say(game.Turn, "A week passes, until day %d.", f.Today()+Week/Day)
	f.rest(Week / Day)
}

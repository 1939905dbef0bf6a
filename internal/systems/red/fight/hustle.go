package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/red/content"
	"github.com/referee-rpg/referee/internal/text"
)

// Hustle is a week's side job.
const Hustle Verb = "hustle"

// Week is the time that downtime is counted in.
const Week = 7 * Day

var hustleAction = action{
	ID: Hustle, Label: "Hustle", Hint: "A week's side job, which leaves no time to heal.", Tab: downtimeTab,
	When: func(d *draft) bool { return d.atLeisure() && len(d.hustlingRoles()) > 0 },
	Fields: fields{
		verb.Name("role", "As", setItem, (*draft).hustlingRoles).After("as").Optional().If(func(d *draft) bool { return len(d.hustlingRoles()) > 1 }),
	},
	Cost: betweenFights, Check: (*Fight).canHustle, Do: (*Fight).hustle,
}

func (d *draft) hustlingRoles() []string {
	roles := slices.DeleteFunc(d.who().Roles(d.Catalog), func(r *content.Role) bool { return len(r.Hustles) == 0 })
	return names.Of(roles, func(r *content.Role) string { return r.Name })
}

func (f *Fight) canHustle(c *Combatant, a *Action) error {
	a.Item = cmp.Or(a.Item, c.Role)
	a.Count = Turns(Week)
	if role := f.Catalog.Roles.Must(a.Item); role == nil || len(role.Hustles) == 0 || c.RankIn(a.Item) == 0 {
		return game.Refuse("Hustles", "%s has no role with a hustle", c.Name)
	}
	return f.canTakeOn(c, a)
}

func (f *Fight) hustle(_ *Combatant, a *Action) { f.Agenda.Then(Step{Kind: stepHustle, Action: *a}) }

// HustlePay lists what each face of the die would pay for a planned hustle.
func (f *Fight) HustlePay(a *Action) []int {
	rank := f.Who(a.Actor).RankIn(a.Item)
	return names.Of(f.Catalog.Roles.Must(a.Item).Hustles, func(wage string) int { return f.Catalog.Wages.Must(wage).At(rank) })
}

func (f *Fight) rollHustle(s *Step) {
	a := &s.Action
	c := f.Who(a.Actor)
	face, ok := f.Agenda.Die(c.ID, "a hustle", content.HustleSides)
	if !ok {
		return
	}
	wage := f.Catalog.Wages.Must(f.Catalog.Roles.Must(a.Item).Hustles[face-1])
	pay := f.HustlePay(a)[face-1]
	f.log.Report(game.Plain, game.Result{Kind: text.Hustle, Actor: c.Ref(), Note: cmp.Or(wage.Text, wage.Name), Amount: pay, Rolls: f.d6s(c.ID, []int{face})})
	if pay > 0 {
		f.post(c, MoneyAccount, pay, "hustle")
	}
	f.endCreationIfReady(c)
	f.addWork(c, Week)
	f.addCondition(c, Condition{Name: content.Hustling, Until: f.Clock + Week})
}

// daysHustling returns how many of the coming days a combatant is too busy to heal in.
func (f *Fight) daysHustling(c *Combatant) int {
	if hustling := c.condition(content.Hustling); hustling != nil {
		return max(0, hustling.Until-f.Clock+Day-1) / Day
	}
	return 0
}

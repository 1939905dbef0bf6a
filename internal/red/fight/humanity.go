package fight

import (
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/red/content"
)

// canGetTherapy reads the Target as a Medtech who gives it. With none, a professional is hired, who does not roll.
func (f *Fight) canGetTherapy(c *Combatant, a *Action) error {
	switch {
	case c.Humanity >= c.MaxHumanity:
		return game.Refuse("Therapy", "%s's Humanity is as high as their cyberware allows", c.Name)
	case c.Is(content.InTherapy):
		return f.Forbid("Therapy", "a course takes a week, and %s is still in one; rest first", c.Name)
	case a.Target == c.ID || a.Target != game.Nobody && (f.Level(f.Who(a.Target), content.MedicalTech) == 0 || f.Helpless(f.Who(a.Target))):
		return game.Refuse("Therapy", "the therapist must be someone else, with Medical Tech; leave out \"by\" to hire one")
	}
	return f.canSpend(c, MoneyAccount, f.Catalog.Therapies.Must(a.Item).Price)
}

func (f *Fight) beginTherapy(c *Combatant, a *Action) {
	therapy := f.Catalog.Therapies.Must(a.Item)
	f.log.Say(game.Plain, "%s starts a week of therapy.", c.Name)
	f.post(c, MoneyAccount, -therapy.Price, therapy.Name+" therapy")
	f.put(c, Condition{Name: content.InTherapy})
	session := Action{
		Verb: Therapy, Actor: a.Target, Target: c.ID, Item: a.Item, Mods: a.Mods,
		Skill: content.MedicalTech, DV: therapy.DV, Goal: f.log.Text("help %s", c.Name),
	}
	if session.Actor == game.Nobody {
		f.restoreHumanity(nil, &session)
	} else {
		f.attempt(f.Who(session.Actor), &session)
	}
}

func (f *Fight) restoreHumanity(_ *Combatant, a *Action) {
	therapy := f.Catalog.Therapies.Must(a.Item)
	f.Agenda.Then(Step{Kind: stepHumanity, Who: a.Target, Action: Action{Item: therapy.Name + " therapy", Dice: therapy.Dice}})
}

// rollHumanity gains the action's Dice, or loses the dice whose average is its Count.
func (f *Fight) rollHumanity(s *Step) {
	c, a := f.Who(s.Who), &s.Action
	const halfDie = 2 // the flat loss that stands for half a d6, rounded up
	count := a.Dice
	if count == 0 {
		count = max(1, a.Count*2/7)
	}
	faces, ok := f.Agenda.Roll(c.ID, "Humanity", count, 6)
	if !ok {
		return
	}
	total := 0
	for _, face := range faces {
		total += face
	}
	change := min(total, max(0, c.MaxHumanity-c.Humanity))
	if a.Dice > 0 {
		f.log.Say(game.Success, "%s regains Humanity.", c.Name)
	} else {
		if change = -total; a.Count == halfDie {
			change = -(total + 1) / 2
		}
		f.log.Say(game.Harm, "%s costs %s Humanity.", a.Item, c.Name)
	}
	f.log.Show("%dd6 %s = %d", count, game.Faces(faces...), total)
	f.post(c, HumanityAccount, change, a.Item)
}

// capHumanity follows all the rolls for one purchase, which may have come to less than the maximum fell by.
func (f *Fight) capHumanity(s *Step) {
	if c := f.Who(s.Who); c.Humanity > c.MaxHumanity {
		f.post(c, HumanityAccount, c.MaxHumanity-c.Humanity, "down to the new maximum")
	}
}

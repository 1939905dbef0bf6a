package fight

import (
	"cmp"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/text"
)

// The answers to a GM intrusion.
const (
	AcceptIntrusion Verb = "accept intrusion"
	RefuseIntrusion Verb = "refuse intrusion"
)

var (
	sharerField = allyField.Label("").After("sharing with").Shown("NAME").Optional()

	// intrusionOrder puts an intrusion to its player. settledIntrusionOrder is for one that was agreed on aloud.
	intrusionOrder = order{
		ID: "intrude on", Label: "GM intrusion", Hint: "It comes to the player as a card.", Tab: scene.GMTab, When: (*draft).isPC,
		Fields: fields{subjectField, verb.Quoted("what", "What happens", setTask), verb.Flag("firm", "It cannot be refused", func(d *draft) { d.firm = true })},
		Check:  (*draft).canIntrudeOn,
		Do:     verb.Surely((*draft).intrudeOn),
	}
	settledIntrusionOrder = order{
		ID: "settled intrusion", Keyword: intrusionOrder.ID, Fields: fields{subjectField, sharerField},
		Check: func(d *draft) error { return cmp.Or(canEarn(d.who()), d.canShareIntrusion(d.who(), &d.Action)) },
		Do:    verb.Surely((*draft).settleIntrusion),
	}

	intrusionTab          = verb.Answers(ChooseIntrusion)
	acceptIntrusionAction = action{
		ID: AcceptIntrusion, Tab: intrusionTab, Offer: (*draft).offerSharers, Fields: fields{sharerField},
		Cost: anAnswer, Check: (*Fight).canShareIntrusion,
	}
	refuseIntrusionAction = action{
		ID: RefuseIntrusion, Label: "Refuse, for 1 XP", Tab: intrusionTab, When: func(d *draft) bool { return !d.step.Firm },
		Cost: anAnswer, Check: (*Fight).canRefuseIntrusion,
	}
)

func (d *draft) canIntrudeOn() error {
	switch c := d.who(); {
	case c.Down() || c.Hidden:
		return game.Refuse("XP", "%s is not in play; intrude on someone else", c.Name)
	case strings.TrimSpace(d.Task) == "":
		return game.Refuse("XP", "an intrusion needs a few words; say what happens")
	}
	return canEarn(d.who())
}

// intrudeOn asks the player. Everyone will see the XP, so "secretly" keeps only the words from the other players.
func (d *draft) intrudeOn() {
	secret := d.Log.Secret
	if secret {
		d.log.Reveal()
		d.log.Say(game.Ruling, "The GM intrudes on %s.", d.name())
		d.log.RemarkTo(d.Subject, "%s", d.Task)
	} else {
		d.log.Say(game.Ruling, "The GM intrudes on %s: %s", d.name(), d.Task)
	}
	d.Agenda.Begin()
	d.Agenda.Then(Step{Kind: stepIntrusion, Action: Action{Actor: d.Subject, Task: d.Task, Secret: secret}, Firm: d.firm})
	d.run()
}

func (d *draft) settleIntrusion() {
	d.log.Say(game.Ruling, "The GM intrudes on %s.", d.name())
	d.payForIntrusion(d.who(), d.Ally)
}

// Intrude is the simulator's GM intrusion, which starts a condition and gives no XP.
func (f *Fight) Intrude(c *Combatant, condition string) {
	if f.log != nil {
		f.log.Say(game.Ruling, "The GM intrudes on %s.", c.Name)
	}
	f.startCondition(c, condition)
}

// sharers lists those whom a player character could pass an XP to.
func (f *Fight) sharers(c *Combatant) []game.ID {
	return slices.DeleteFunc(f.comradesOf(c), func(id game.ID) bool { return f.Who(id).Down() })
}

func (d *draft) offerSharers(m *menu) {
	sharers := d.sharers(d.who())
	for _, id := range sharers {
		m.Add("Accept, and pass 1 XP to "+d.NameOf(id), sharerField.Is(id))
	}
	if len(sharers) == 0 {
		m.Add("Accept, for 2 XP")
	}
}

func (f *Fight) canShareIntrusion(c *Combatant, a *Action) error {
	switch {
	case a.Ally == c.ID, a.Ally == game.Nobody && len(f.sharers(c)) > 0:
		return game.Refuse("XP", "%s passes 1 XP to another player; add \"sharing with\" and that character's name", c.Name)
	case a.Ally != game.Nobody:
		return canEarn(f.Who(a.Ally))
	}
	return nil
}

// canRefuseIntrusion follows the classic edition, since the 2026 rules let nobody refuse. A firm intrusion follows those.
func (f *Fight) canRefuseIntrusion(c *Combatant, a *Action) error {
	if f.answered(a).Step.Firm {
		return game.Refuse("XP", "this intrusion cannot be refused; accept it")
	}
	return f.canSpendXP(c, a)
}

func (f *Fight) awaitIntrusion(s *Step) {
	switch c := f.Who(s.Action.Actor); {
	case !s.Answered:
		f.Agenda.Choose(c.ID, ChooseIntrusion)
	case s.Action.Verb == RefuseIntrusion:
		f.log.Report(game.Plain, game.Result{Kind: text.RefuseIntrusion, Actor: c.Ref()})
		c.XP--
	default:
		f.log.Say(game.Plain, "%s accepts the intrusion.", c.Name)
		f.payForIntrusion(c, s.Action.Ally)
	}
}

// payForIntrusion gives 2 XP, of which one is passed on. With nobody to pass it to, the character keeps both.
func (f *Fight) payForIntrusion(c *Combatant, sharer game.ID) {
	if sharer == game.Nobody {
		f.Award(c, 2)
		return
	}
	f.Award(c, 1)
	f.Award(f.Who(sharer), 1)
}

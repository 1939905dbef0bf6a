package fight

import (
	"cmp"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/text"
)

// Intercept is taking an attack for an ally.
const Intercept Verb = "intercept"

var interceptAction = action{
	ID: Intercept, Tab: attackTab, Offer: (*draft).offerInterceptions, Fields: fields{allyField, powersField}, Roll: rollFrom("", content.Might),
	Cost: anAnswer, Check: (*Fight).canTakeAttack,
}

func (d *draft) offerInterceptions(m *menu) {
	for _, ally := range d.comrades() {
		if d.Agenda.Choosing(ally, ChooseDefense, "") != nil {
			m.IfAllowed("Take the attack for "+d.NameOf(ally), allyField.Is(ally))
		}
	}
}

// canTakeAttack turns an ally's unanswered defense into a hit on whoever steps in.
func (f *Fight) canTakeAttack(c *Combatant, a *Action) error {
	if c.Is(content.Intercepted) != nil {
		return game.Refuse("Cooperation", "%s has already taken an attack for someone since their last turn", c.Name)
	}
	a.copyThreat(&f.answered(a).Step.Action)
	return cmp.Or(f.canSpendTurn(c, anyTime, a), f.canAct(c), f.canAid(c, a), f.canPush(c, a))
}

func (f *Fight) takeAttack(c *Combatant, a *Action) {
	f.log.Report(game.Plain, game.Result{Kind: text.TakeAttack, Actor: c.Ref(), Target: f.RefOf(a.Ally)})
	if f.Fighting() {
		f.put(c, Active{Name: content.Intercepted, Until: content.NextTurn})
	}
	f.Who(a.Ally).Attacker = game.Nobody
	c.Attacker = a.Target
	f.endure(c, a, content.Minor)
}

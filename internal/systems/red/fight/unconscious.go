package fight

import (
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/red/content"
	"github.com/referee-rpg/referee/internal/text"
)

func (f *Fight) knockOut(c *Combatant) { f.afflict(c, content.Unconscious) }

func isSleep(c *content.Condition) bool { return c.Sleep }

func (f *Fight) sleeps(c *Combatant) bool { return f.suffersFrom(c, isSleep) }

var wakeAction = action{
	ID: "wake", Tab: medicineTab, Offer: forEachWho("Wake ", (*Fight).sleeps), Fields: fields{otherField},
	Cost: anAction, Check: (*Fight).canWake, Do: (*Fight).wake,
}

func (f *Fight) canWake(c *Combatant, a *Action) error {
	if !f.sleeps(f.Who(a.Target)) {
		return game.Refuse("Unconscious", "%s is not in a sleep that shaking would end", f.NameOf(a.Target))
	}
	return f.canTouch(c, a)
}

func (f *Fight) wake(c *Combatant, a *Action) {
	f.log.Report(game.Success, game.Result{Kind: text.Wake, Actor: c.Ref(), Target: f.RefOf(a.Target)})
	f.endConditions(f.Who(a.Target), isSleep)
}

// collapse ends what a combatant can only keep up while conscious.
func (f *Fight) collapse(c *Combatant) {
	if c.Grapple.Hand != 0 {
		f.endGrapple(c)
	}
	c.Held = Held{}
	c.Work = Work{}
}

package fight

import (
	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/red/content"
)

// Extinguish puts out a fire on someone.
const Extinguish Verb = "extinguish"

var extinguishAction = action{
	ID: Extinguish, Tab: medicineTab, Offer: forEachWho("Put out ", (*Fight).Burning),
	Fields: fields{otherField.Optional()},
	Start:  func(d *draft) { d.Target = d.Subject },
	Cost:   anAction, Check: (*Fight).canExtinguish, Do: (*Fight).extinguish,
}

func isFire(c *content.Condition) bool { return c.Effects.Grants(content.Burn, effect.Situation{}) }

// Burning reports whether a combatant is on fire.
func (f *Fight) Burning(c *Combatant) bool { return f.suffersFrom(c, isFire) }

func (f *Fight) canExtinguish(c *Combatant, a *Action) error {
	if !f.Burning(f.Who(a.Target)) {
		return game.Refuse("Fire", "%s is not on fire", f.NameOf(a.Target))
	}
	return f.canTouch(c, a)
}

func (f *Fight) extinguish(c *Combatant, a *Action) {
	f.endConditions(f.Who(a.Target), isFire)
	f.log.Say(game.Success, "%s puts out the fire on %s.", c.Name, f.NameOf(a.Target))
}

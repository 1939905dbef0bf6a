package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

// BreakFree is an NPC's try at escaping from a player character's hold.
const BreakFree Verb = "break free"

var breakFreeAction = action{
	ID: BreakFree, Label: "Break free", Hint: "Its holder makes a Might task against it.", Tab: moveTab,
	When: func(d *draft) bool { return d.Holder(d.who()) != nil },
	Cost: anAction, NPC: true, Check: (*Fight).canBreakFree, Do: (*Fight).breakFree,
}

// isHold reports whether an entry was left by a power that has a further use on a foe that it holds.
func (f *Fight) isHold(left *Active) bool {
	if !left.Inflicted || left.By == game.Nobody {
		return false
	}
	power := f.Catalog.Power(left.Name)
	return power != nil && slices.ContainsFunc(power.Parts, func(part *content.Power) bool { return part.Attack != nil && part.Attack.Held })
}

// Holder returns whoever has hold of a combatant, or nil.
func (f *Fight) Holder(c *Combatant) *Combatant {
	for i := range c.Active {
		if left := &c.Active[i]; f.isHold(left) && !f.Who(left.By).Gone {
			return f.Who(left.By)
		}
	}
	return nil
}

func (f *Fight) canBreakFree(c *Combatant, _ *Action) error {
	if f.Holder(c) == nil {
		return game.Refuse("Conditions", "nobody has hold of %s", c.Name)
	}
	return nil
}

func (f *Fight) breakFree(c *Combatant, _ *Action) {
	holder := f.Holder(c)
	f.log.Say(game.Plain, "%s tries to break free of %s.", c.Name, holder.Name)
	if holder.Down() {
		f.loseHold(holder, c)
		return
	}
	f.ask(holder, Action{Verb: Try, Target: c.ID, Stat: content.Might, Difficulty: c.NPC.Level, KeepsHold: true})
}

func (f *Fight) loseHold(c, foe *Combatant) {
	f.log.Say(game.Plain, "%s breaks free.", foe.Name)
	f.finish(foe, func(left Active) bool { return left.By == c.ID && f.isHold(&left) })
}

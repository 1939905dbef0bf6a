package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/text"
)

// defyDeath keeps up a player character who has taken a killing wound in a fight, if a power does that. It reports whether one did.
func (f *Fight) defyDeath(c *Combatant) bool {
	i := slices.IndexFunc(c.PC.Abilities, func(p *content.Power) bool { return p.Handler == content.DefyDeath })
	if i < 0 || !f.Fighting() {
		return false
	}
	power := c.PC.Abilities[i]
	f.activate(c, power, &Action{Verb: Use, Actor: c.ID, Item: power.Name})
	return true
}

// perish follows a killing wound, or the end of the defiance that put it off.
func (f *Fight) perish(c *Combatant) {
	if !f.cheatDeath(c) {
		f.log.Report(game.Harm, game.Result{Kind: text.Dies, Target: c.Ref()})
	}
}

// IsDoomed reports whether a combatant is up only through defiance, and has nothing to undo its death when that ends.
func (c *Combatant) IsDoomed() bool {
	return c.defiant && c.full(content.Major) && c.deathCheater() == nil
}

func (f *Fight) isDefiance(active Active) bool {
	power := f.powerOf(&active)
	return power != nil && power.Handler == content.DefyDeath
}

// askToDefy calls for the task that buys another round, as the turn ends in which a combatant's defiance would. Someone who has been
// healed needs none.
func (f *Fight) askToDefy(c *Combatant) {
	i := slices.IndexFunc(c.Active, f.isDefiance)
	if i < 0 || c.Active[i].Until != content.TurnEnds || !c.full(content.Major) {
		return
	}
	c.Active[i].Until = content.AfterNext
	f.ask(c, Action{Verb: Try, Stat: content.Might, Difficulty: f.powerOf(&c.Active[i]).Amount, Defies: true})
}

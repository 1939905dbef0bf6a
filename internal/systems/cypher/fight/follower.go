package fight

import (
	"cmp"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/encounter"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/text"
)

// A Bond ties a follower to its leader, who was then of a Tier.
type Bond struct {
	Leader game.ID `json:"leader"`
	Tier   int     `json:"tier"`
	// Power is what summoned it, if anything, and Until when it leaves.
	Power string        `json:"power,omitempty"`
	Until content.Until `json:"until,omitempty"`
}

// Lead makes an NPC a player character's follower.
func (c *Combatant) Lead(follower *Combatant) { follower.Bond = Bond{Leader: c.ID, Tier: c.PC.Tier} }

func (f *Fight) canSummon(c *Combatant, a *Action, power *content.Power) error {
	room := max(1, power.Summons.Count) * max(1, c.PC.Copies(power.Name))
	for other := range f.InPlay {
		if other.Bond.Leader == c.ID && other.Bond.Power == power.Name && !other.Gone && !other.Down() {
			room--
		}
	}
	if room <= 0 {
		return f.Forbid("Followers", "%s already has all the followers that %s gives", c.Name, power.Name)
	}
	return game.CheckName(cmp.Or(a.Task, power.Name), nil)
}

func (f *Fight) summon(c *Combatant, a *Action, power *content.Power) {
	m := encounter.Member{Name: names.Unique(cmp.Or(a.Task, power.Name), f.Taken()), Side: c.Side, Foe: c.Foe, At: f.SquareOf(&c.Token)}
	level := min(power.Summons.Level+power.PerEffort.Level*a.optionLevels(), character.MaxLevel)
	if err := f.EnterNPC(m, character.NPC{Level: level}, f.seq); err != nil {
		f.log.Say(game.Plain, "Nobody comes: %s.", err.Error())
		return
	}
	follower := f.Combatants[len(f.Combatants)-1]
	follower.Bond = Bond{c.ID, c.PC.Tier, power.Name, power.Summons.Until}
	f.log.Say(game.Success, "%s follows %s.", follower.Name, c.Name)
	if f.Fighting() {
		f.join(follower, nil)
	}
}

// raiseFollowers gives each a level for every second tier that their leader has gained with them.
func (f *Fight) raiseFollowers(leader *Combatant) {
	for c := range f.InPlay {
		if c.Bond.Leader != leader.ID || c.Gone || c.Down() || (leader.PC.Tier-c.Bond.Tier)%2 != 0 || c.NPC.Level == character.MaxLevel {
			continue
		}
		f.log.Report(game.Success, game.Result{Kind: text.GainLevel, Target: c.Ref()})
		c.NPC.Level++
		c.Health = min(c.Health+character.Target(1), character.MaxPoints)
		if c.NPC.Health > 0 {
			c.NPC.Health = min(c.NPC.Health+character.Target(1), character.MaxPoints)
		}
	}
}

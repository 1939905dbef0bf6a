package cypher

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
	"github.com/referee-rpg/referee/internal/systems/cypher/tactics"
)

// Arena implements contract.Game.
func (g *Game) Arena() (contract.Arena, error) { return g.arena(true) }

// ArenaNow implements contract.Game.
func (g *Game) ArenaNow() (contract.Arena, error) {
	if err := g.Idle(game.Nobody); err != nil {
		return contract.Arena{}, err
	}
	return g.arena(false)
}

func (g *Game) arena(afresh bool) (contract.Arena, error) {
	start := &fight.Fight{}
	start.CopyFrom(&g.Fight)
	start.ReadyForTactics()
	if afresh && start.Fighting() {
		start.Abandon()
	}
	start.Agenda.Tasks = nil
	start.ExpectUsualNames()
	fighters, err := start.Fighters(func(id game.ID) bool { return g.Who(id).Able() }, func(id game.ID) []string { return g.unused(g.Who(id)) })
	for i := range fighters { // a follower's dropping does not make a fight harder
		fighters[i].Ally = fighters[i].Ally || g.Combatants[i].Bond.Leader != game.Nobody && !fighters[i].Foe
	}
	return contract.Arena{Fighters: fighters, Resources: tactics.Resources, NewTrial: func() contract.Trial {
		f := &fight.Fight{}
		tactician := tactics.New(f)
		return func(dice game.Dice, log *game.Log, result *contract.TrialResult) error {
			f.CopyFrom(start)
			f.Bind(contract.Command{Dice: dice, Seq: 1, Log: log})
			return tactician.Play(result)
		}
	}}, err
}

// unused lists what a combatant has that no tactic picks up. Whatever is always in effect counts without being picked.
func (g *Game) unused(c *fight.Combatant) (list []string) {
	plays := tactics.Plays(&g.Fight, c)
	for _, power := range g.Powers(c) {
		if !worksUnasked(power) && !slices.Contains(plays, power) && !slices.Contains(list, power.Name) {
			list = append(list, power.Name)
		}
	}
	for _, name := range c.Possessions() {
		if item := c.Item(name); item != nil && (item.Area && c.PC == nil || len(item.Kit) > 0) {
			list = append(list, name)
		}
	}
	if c.XP > 0 {
		list = append(list, "XP")
	}
	if c.NPC.Notes != "" {
		list = append(list, "its notes")
	}
	return list
}

// worksUnasked reports whether a power counts in a fight without its owner's picking it. One that is lent is for allies to pick.
func worksUnasked(power *content.Power) bool {
	return power.Use == "" && power.Enforced() || len(power.Effects) > 0 || power.FreesAll || power.Unlocks || power.AnswersDeath() || power.Lent
}

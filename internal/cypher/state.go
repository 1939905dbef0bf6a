package cypher

import (
	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/stage"
)

// Clone implements game.Game.
func (g *Game) Clone() game.Game {
	clone := &Game{fight.Fight{Combatants: stage.Clone(&g.Stage, g.Combatants)}}
	clone.CopyFrom(&g.Fight)
	return clone
}

// Save implements game.Game.
func (g *Game) Save(earlier game.Game) ([]game.Event, error) {
	if earlier, ok := earlier.(*Game); ok {
		return game.Save(upgrades, g.partsBeside(earlier.Combatants), earlier.partsBeside(g.Combatants))
	}
	return game.Save(upgrades, g.partsBeside(nil), nil)
}

func (g *Game) partsBeside(others []*fight.Combatant) func(*game.Archive) {
	return func(a *game.Archive) {
		g.keepScene(a)
		for i, c := range stage.Unshared(g.Combatants, others) {
			keepCombatant(a, i, c, new(sheetOf(c)))
		}
	}
}

// With implements game.Game.
func (g *Game) With(state game.State, events []game.Event) (game.Game, error) {
	next := &Game{fight.Fight{Catalog: g.Catalog}}
	return next, game.Load(upgrades, state, events, func(a *game.Archive) {
		next.keepScene(a)
		for i, shared := range stage.Stored(a, &g.Stage) {
			if shared {
				next.Combatants, next.Figures = append(next.Combatants, g.Combatants[i]), append(next.Figures, g.Figures[i])
				continue
			}
			c, stored := &fight.Combatant{}, storedSheet{}
			keepCombatant(a, i, c, &stored)
			c.NPC = stored.NPC
			a.Fail(next.Restore(c, stored.PC))
		}
	})
}

// A storedSheet is one or the other.
type storedSheet struct {
	PC  *character.Build `json:"pc,omitempty"`
	NPC character.NPC    `json:"npc,omitzero"`
}

func sheetOf(c *fight.Combatant) storedSheet {
	if c.PC != nil {
		return storedSheet{PC: &c.PC.Build, NPC: c.NPC}
	}
	return storedSheet{NPC: c.NPC}
}

func (g *Game) keepScene(a *game.Archive) {
	g.Keep(a)
	game.Keep(a, game.Part{Name: "campaign"}, &g.Campaign)
	game.Keep(a, game.Part{Name: "phase"}, &g.Phase)
	game.Keep(a, game.Part{Name: "last"}, &g.Last)
	game.Keep(a, game.Part{Name: "agenda"}, &g.Agenda)
}

func keepCombatant(a *game.Archive, i int, c *fight.Combatant, stored *storedSheet) {
	sheet, status := stage.Parts(i)
	game.Keep(a, sheet, stored)
	game.Keep(a, game.Part{Name: "roll", Key: sheet.Key}, &c.Latest)
	game.Keep(a, status, &struct {
		*stage.Figure
		*fight.Status
	}{&c.Figure, &c.Status})
}

package cypher

import (
	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/stage"
)

// Clone implements game.Game.
func (g *Game) Clone() game.Game {
	clone := &Game{}
	clone.ShareDeparted(&g.Roster)
	clone.CopyFrom(&g.Fight)
	return clone
}

// Save implements game.Game.
func (g *Game) Save(earlier game.Game) ([]game.Event, error) { return stage.Save(upgrades, g, earlier) }

// With implements game.Game.
func (g *Game) With(state game.State, events []game.Event) (game.Game, error) {
	next := &Game{fight.Fight{Catalog: g.Catalog}}
	return next, stage.Load(upgrades, next, &g.Roster, state, events)
}

// KeepScene implements stage.Keeper.
func (g *Game) KeepScene(a *game.Archive) {
	game.Keep(a, game.Part{Name: "campaign"}, &g.Campaign)
	game.Keep(a, game.Part{Name: "phase"}, &g.Phase)
	game.Keep(a, game.Part{Name: "last"}, &g.Last)
	game.Keep(a, game.Part{Name: "agenda"}, &g.Agenda)
}

// SaveCombatant implements stage.Keeper.
func (g *Game) SaveCombatant(a *game.Archive, c *fight.Combatant) {
	keepCombatant(a, c.ID, c, new(sheetOf(c)))
}

// LoadCombatant implements stage.Keeper.
func (g *Game) LoadCombatant(a *game.Archive, who game.ID) (*fight.Combatant, *stage.Figure) {
	c := &fight.Combatant{}
	var stored storedSheet
	keepCombatant(a, who, c, &stored)
	c.NPC = stored.NPC
	a.Fail(g.Restore(c, stored.PC))
	return c, &c.Figure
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

func keepCombatant(a *game.Archive, who game.ID, c *fight.Combatant, stored *storedSheet) {
	game.Keep(a, game.PartOf(who, stage.SheetPart), stored)
	game.Keep(a, game.PartOf(who, "roll"), &c.Latest)
	game.Keep(a, game.PartOf(who, stage.StatusPart), &struct {
		*stage.Figure
		*fight.Status
	}{&c.Figure, &c.Status})
}

// Depart implements game.Game.
func (g *Game) Depart(cmd game.Command, who []game.ID) ([]game.ID, error) {
	g.Attend(cmd)
	who = g.WithFollowers(who)
	return who, g.SendAway(host{g}, who)
}

// Arrive implements game.Game.
func (g *Game) Arrive(cmd game.Command, from game.Game, who []game.ID) error {
	g.Attend(cmd)
	old := from.(*Game)
	settle := func(c *fight.Combatant, local func(game.ID) game.ID) { g.SettleIn(c, &old.Fight, local) }
	return stage.Journey[fight.Combatant]{From: old, To: g, Upgrades: upgrades, Host: host{g}, Settle: settle}.Bring(who, cmd.Log)
}

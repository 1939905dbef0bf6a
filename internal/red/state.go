package red

import (
	"strconv"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/red/character"
	"github.com/referee-rpg/referee/internal/red/fight"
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
	next := &Game{fight.Fight{Catalog: g.Catalog, Rules: fight.Easy.Rules(), Market: fight.UsualMarket}}
	return next, stage.Load(upgrades, next, &g.Roster, state, events)
}

// KeepScene implements stage.Keeper.
func (g *Game) KeepScene(a *game.Archive) {
	game.Keep(a, game.Part{Name: "rules"}, &g.Rules)
	game.Keep(a, game.Part{Name: "market"}, &g.Market)
	game.Keep(a, game.Part{Name: "terrain"}, &g.Terrain)
	game.Keep(a, game.Part{Name: "clock"}, &g.Clock)
	game.Keep(a, game.Part{Name: "last"}, &g.Last)
	game.Keep(a, game.Part{Name: "agenda"}, &g.Agenda)
}

// SaveCombatant implements stage.Keeper.
func (g *Game) SaveCombatant(a *game.Archive, c *fight.Combatant) {
	keepCombatant(a, c.ID, c, &c.Build)
	for page := range c.Ledger {
		game.Keep(a, ledgerPart(c.ID, page), &c.Ledger[page])
	}
}

// LoadCombatant implements stage.Keeper.
func (g *Game) LoadCombatant(a *game.Archive, who game.ID) (*fight.Combatant, *stage.Figure) {
	c := &fight.Combatant{}
	var build character.Build
	keepCombatant(a, who, c, &build)
	for page := 0; a.Holds(ledgerPart(who, page)); page++ {
		c.Ledger = append(c.Ledger, nil)
		game.Keep(a, ledgerPart(who, page), &c.Ledger[page])
	}
	a.Fail(g.Restore(c, build))
	return c, &c.Figure
}

func keepCombatant(a *game.Archive, who game.ID, c *fight.Combatant, build *character.Build) {
	game.Keep(a, game.PartOf(who, stage.SheetPart), build)
	game.Keep(a, game.PartOf(who, stage.StatusPart), &struct {
		*stage.Figure
		*fight.Status
	}{&c.Figure, &c.Status})
}

func ledgerPart(who game.ID, page int) game.Part {
	part := game.PartOf(who, "ledger")
	if page > 0 {
		part.Key += "." + strconv.Itoa(page)
	}
	return part
}

// Depart implements game.Game.
func (g *Game) Depart(cmd game.Command, who []game.ID) ([]game.ID, error) {
	g.Attend(cmd)
	return who, g.SendAway(host{g}, who)
}

// Arrive implements game.Game.
func (g *Game) Arrive(cmd game.Command, from game.Game, who []game.ID) error {
	g.Attend(cmd)
	old := from.(*Game)
	g.CatchUp(&old.Fight)
	settle := func(c *fight.Combatant, local func(game.ID) game.ID) { g.SettleIn(c, &old.Fight, local) }
	return stage.Journey[fight.Combatant]{From: old, To: g, Upgrades: upgrades, Host: host{g}, Settle: settle}.Bring(who, cmd.Log)
}

package red

import (
	"slices"
	"strconv"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/engine/state"
	"github.com/referee-rpg/referee/internal/systems/red/character"
	"github.com/referee-rpg/referee/internal/systems/red/fight"
)

// Clone implements contract.Game.
func (g *Game) Clone() contract.Game {
	clone := &Game{}
	clone.ShareDeparted(&g.Roster)
	clone.CopyFrom(&g.Fight)
	return clone
}

// AsSeen implements contract.Game.
func (g *Game) AsSeen() contract.Game {
	if !g.HidesAnything() {
		return g
	}
	seen := &Game{}
	seen.ShareSeen(&g.Roster, nil)
	seen.CopyFrom(&g.Fight)
	seen.ForgetUnseen()
	for i := range seen.Cover {
		cover := &seen.Cover[i]
		cover.Gone = cover.Gone || g.Hides(cover)
	}
	seen.Smoke = slices.DeleteFunc(seen.Smoke, func(smoke fight.Smoke) bool { return g.Unexplored(smoke.At) })
	return seen
}

// Save implements contract.Game.
func (g *Game) Save(earlier contract.Game) ([]state.Event, error) {
	return scene.Save(upgrades, g, earlier)
}

// With implements contract.Game.
func (g *Game) With(stored state.State, events []state.Event) (contract.Game, error) {
	next := &Game{fight.Fight{Catalog: g.Catalog, Rules: fight.Easy.Rules(), Market: fight.UsualMarket}}
	return next, scene.Load(upgrades, next, &g.Roster, stored, events)
}

// KeepScene implements scene.Storable.
func (g *Game) KeepScene(a *state.Archive) {
	state.Keep(a, state.Part{Name: "rules"}, &g.Rules)
	state.Keep(a, state.Part{Name: "market"}, &g.Market)
	state.Keep(a, state.Part{Name: "terrain"}, &g.Terrain)
	state.Keep(a, state.Part{Name: "net"}, &g.Net)
	state.Keep(a, state.Part{Name: "clock"}, &g.Clock)
	state.Keep(a, state.Part{Name: "planning"}, &g.Planning)
	state.Keep(a, state.Part{Name: "last"}, &g.Last)
	state.Keep(a, state.Part{Name: "agenda"}, &g.Agenda)
}

// SaveCombatant implements scene.Storable.
func (g *Game) SaveCombatant(a *state.Archive, c *fight.Combatant) {
	keepCombatant(a, c.ID, c, &c.Build)
	for page := range c.Ledger {
		state.Keep(a, ledgerPart(c.ID, page), &c.Ledger[page])
	}
}

// LoadCombatant implements scene.Storable.
func (g *Game) LoadCombatant(a *state.Archive, who game.ID) (*fight.Combatant, *scene.Token) {
	c := &fight.Combatant{}
	var build character.Build
	keepCombatant(a, who, c, &build)
	for page := 0; a.Holds(ledgerPart(who, page)); page++ {
		c.Ledger = append(c.Ledger, nil)
		state.Keep(a, ledgerPart(who, page), &c.Ledger[page])
	}
	a.Fail(g.Restore(c, build))
	return c, &c.Token
}

func keepCombatant(a *state.Archive, who game.ID, c *fight.Combatant, build *character.Build) {
	state.Keep(a, state.PartOf(who, scene.SheetPart), build)
	state.Keep(a, state.PartOf(who, scene.StatusPart), &struct {
		*scene.Token
		*fight.Status
	}{&c.Token, &c.Status})
}

func ledgerPart(who game.ID, page int) state.Part {
	part := state.PartOf(who, "ledger")
	if page > 0 {
		part.Key += "." + strconv.Itoa(page)
	}
	return part
}

// Depart implements contract.Game.
func (g *Game) Depart(cmd contract.Command, who []game.ID) ([]game.ID, error) {
	g.Bind(cmd)
	if err := g.canTravel(who); err != nil {
		return nil, err
	}
	g.PartTeams(who)
	return who, g.SendAway(sceneAdapter{g}, who)
}

// Arrive implements contract.Game.
func (g *Game) Arrive(cmd contract.Command, from contract.Game, who []game.ID) error {
	g.Bind(cmd)
	old := from.(*Game)
	g.CatchUp(&old.Fight)
	settle := func(c *fight.Combatant, local func(game.ID) game.ID) {
		g.LeaveSeatBehind(c)
		g.SettleIn(c, &old.Fight, local)
	}
	trip := scene.Trip[fight.Combatant]{From: old, To: g, Upgrades: upgrades, Game: sceneAdapter{g}, Settle: settle}
	if err := trip.Bring(who, cmd.Log); err != nil {
		return err
	}
	g.ReuniteTeams()
	return nil
}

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
			keepCombatant(a, i, c, &c.Build)
		}
		for i, c := range stage.Unshared(g.Combatants, others) { // last, since a new page shifts whatever is listed after it
			for page := firstUnsharedPage(c, others); page < len(c.Ledger); page++ {
				game.Keep(a, ledgerPart(i, page), &c.Ledger[page])
			}
		}
	}
}

// With implements game.Game.
func (g *Game) With(state game.State, events []game.Event) (game.Game, error) {
	next := &Game{fight.Fight{Catalog: g.Catalog, Rules: fight.Easy.Rules(), Market: fight.UsualMarket}}
	return next, game.Load(upgrades, state, events, func(a *game.Archive) {
		next.keepScene(a)
		for i, shared := range stage.Stored(a, &g.Stage) {
			if shared {
				next.Combatants, next.Figures = append(next.Combatants, g.Combatants[i]), append(next.Figures, g.Figures[i])
				continue
			}
			c, build := &fight.Combatant{}, character.Build{}
			keepCombatant(a, i, c, &build)
			c.Ledger = loadLedger(a, i)
			a.Fail(next.Restore(c, build))
		}
	})
}

func (g *Game) keepScene(a *game.Archive) {
	g.Keep(a)
	game.Keep(a, game.Part{Name: "rules"}, &g.Rules)
	game.Keep(a, game.Part{Name: "market"}, &g.Market)
	game.Keep(a, game.Part{Name: "terrain"}, &g.Terrain)
	game.Keep(a, game.Part{Name: "clock"}, &g.Clock)
	game.Keep(a, game.Part{Name: "last"}, &g.Last)
	game.Keep(a, game.Part{Name: "agenda"}, &g.Agenda)
}

func keepCombatant(a *game.Archive, i int, c *fight.Combatant, build *character.Build) {
	sheet, status := stage.Parts(i)
	game.Keep(a, sheet, build)
	game.Keep(a, status, &struct {
		*stage.Figure
		*fight.Status
	}{&c.Figure, &c.Status})
}

// ledgerPart names one page of the ledger of the combatant at a position.
func ledgerPart(i, page int) game.Part {
	key := strconv.Itoa(i + 1)
	if page > 0 {
		key += "." + strconv.Itoa(page)
	}
	return game.Part{Name: "ledger", Key: key}
}

// firstUnsharedPage returns where a combatant's ledger may begin to differ from its own in another game.
func firstUnsharedPage(c *fight.Combatant, others []*fight.Combatant) int {
	if int(c.ID) > len(others) {
		return 0
	}
	return max(0, min(len(c.Ledger), len(others[c.ID-1].Ledger))-1)
}

func loadLedger(a *game.Archive, i int) (ledger fight.Ledger) {
	for page := 0; a.Holds(ledgerPart(i, page)); page++ {
		ledger = append(ledger, nil)
		game.Keep(a, ledgerPart(i, page), &ledger[page])
	}
	return ledger
}

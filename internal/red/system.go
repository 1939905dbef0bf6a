// Package red is Cyberpunk RED's side of the contract with the table: its play lines, its saved
// state, and what each viewer sees. The rules themselves are in the packages below it.
package red

import (
	_ "embed" // for the demo
	"encoding/json"

	"github.com/referee-rpg/referee/dice"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/pack"
	"github.com/referee-rpg/referee/internal/red/character"
	"github.com/referee-rpg/referee/internal/red/content"
	"github.com/referee-rpg/referee/internal/red/fight"
	"github.com/referee-rpg/referee/internal/stage"
)

// System is Cyberpunk RED.
type System struct{}

//go:embed demo.yaml
var demo string

// Name implements game.System.
func (System) Name() string { return content.System }

// Title implements game.System.
func (System) Title() string { return "Cyberpunk RED" }

// Packs implements game.System.
func (System) Packs() []pack.File { return content.BuiltIn() }

// Demo implements game.System.
func (System) Demo() pack.File { return pack.File{Name: "demo.yaml", Text: demo} }

// Usages implements game.System.
func (System) Usages() []string { return grammar.Usages() }

// Random implements game.Generator.
func (s System) Random(g *dice.Generator) (json.RawMessage, error) {
	catalog, err := content.Load(s.Packs())
	if err != nil {
		return nil, err
	}
	return json.Marshal(character.Random(catalog, g))
}

// Open implements game.System.
func (System) Open(packs []pack.File, state []game.Event) (game.Game, error) {
	catalog, err := content.Load(packs)
	if err != nil {
		return nil, err
	}
	g := &Game{Fight: fight.Fight{Catalog: catalog, Rules: fight.Easy.Rules()}}
	err = game.Load(state, func(a *game.Archive) {
		g.keepScene(a)
		for i := 0; stage.Stored(a, i); i++ {
			c, build := &fight.Combatant{}, character.Build{}
			keepCombatant(a, i, c, &build)
			a.Fail(g.Restore(c, build))
		}
	})
	return g, err
}

// A Game is one campaign of Cyberpunk RED.
type Game struct{ fight.Fight }

// Clone implements game.Game.
func (g *Game) Clone() game.Game {
	clone := &Game{}
	clone.CopyFrom(&g.Fight)
	return clone
}

// Save implements game.Game.
func (g *Game) Save() ([]game.Event, error) {
	return game.Save(func(a *game.Archive) {
		g.keepScene(a)
		for i, c := range g.Combatants {
			keepCombatant(a, i, c, &c.Build)
		}
	})
}

func (g *Game) keepScene(a *game.Archive) {
	g.Keep(a)
	game.Keep(a, game.Part{Name: "rules"}, &g.Rules)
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
	game.Keep(a, game.Part{Name: "ledger", Key: sheet.Key}, &c.Ledger)
}

// Resume implements game.Game.
func (g *Game) Resume(cmd game.Command, prompt string) error {
	g.Attend(cmd)
	g.Fight.Resume(prompt)
	return g.Carry(host{g}, cmd.Log)
}

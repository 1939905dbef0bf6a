// Package cypher is Cypher's side of the contract with the table: its play lines, its saved state,
// and what each viewer sees. The rules themselves are in the packages below it.
package cypher

import (
	_ "embed" // for the demo
	"slices"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/state"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

// System is the 2026 edition of Cypher.
type System struct {
	// packs is nil without homebrew. It is a pointer, so that systems can be compared.
	packs *[]pack.File
}

//go:embed demo.yaml
var demo string

// Name implements contract.System.
func (System) Name() string { return content.System }

// Title implements contract.System.
func (System) Title() string { return "Cypher" }

// Packs implements contract.System.
func (s System) Packs() []pack.File {
	if s.packs == nil {
		return content.BuiltIn()
	}
	return slices.Clone(*s.packs)
}

// Demo implements contract.System.
func (System) Demo() pack.File { return pack.File{Name: "demo.yaml", Text: demo} }

// Usages implements contract.System.
func (System) Usages() []string { return fight.Usages() }

// Upgrades implements contract.System.
func (System) Upgrades() state.Upgrades { return upgrades }

// CanHide implements contract.System.
func (System) CanHide(part, field string) bool {
	return part == "sheet" || part == "status" && slices.Contains(sheetFields, field)
}

// sheetFields are the stored fields of a status that belong to the character, and not to the scene.
var sheetFields = []string{
	"pools", "owed", "wounds", "recovered", "xp", "resource_points", "craft_points", "arcs", "health", "wrecked",
	"cyphers", "items", "worn", "funds", "active", "spent", "boost", "accepted",
}

// Shares implements contract.System.
func (System) Shares(part string) bool { return part == "campaign" }

// Open implements contract.System.
func (System) Open(packs []pack.File, state []state.Event) (contract.Game, error) {
	catalog, err := content.Load(packs)
	if err != nil {
		return nil, err
	}
	return (&Game{fight.Fight{Catalog: catalog}}).With(nil, state)
}

// A Game is one campaign of Cypher.
type Game struct{ fight.Fight }

// Cast implements contract.Game.
func (g *Game) Cast() []game.Member {
	return g.Members(func(who game.ID) bool { return g.Who(who).PC == nil })
}

// Announce implements contract.Announcer.
func (g *Game) Announce() { g.CloseRolls() }

// CopyDigests implements contract.DigestCopier.
func (g *Game) CopyDigests(truth contract.Game) {
	if actual, ok := truth.(*Game); ok {
		g.ResealAs(&actual.Fight)
	}
}

// Resume implements contract.Game.
func (g *Game) Resume(cmd contract.Command, prompt string) error {
	g.Attend(cmd)
	g.Fight.Resume(prompt)
	return g.Carry(host{g}, cmd.Log)
}

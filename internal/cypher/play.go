package cypher

import (
	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/stage"
)

// Play implements game.Game.
func (g *Game) Play(cmd game.Command, l *line.Line) error {
	return g.Fight.Play(host{g}, cmd, l, func(a fight.Action) error { return g.weigh(cmd.By, a, cmd.Odds) })
}

// Form implements game.Game.
func (g *Game) Form(v game.Viewer, who game.ID, key string) (game.Option, bool) {
	return g.Offers(host{g}, v, who).Form(key)
}

// Options implements game.Game.
func (g *Game) Options(v game.Viewer) []game.Option {
	return append(g.Offers(host{g}, v, game.Nobody).Options(stage.TurnTab, stage.EncounterTab), g.Revisions(v)...)
}

// Menu implements game.Game.
func (g *Game) Menu() []game.Option {
	return g.Offers(host{g}, game.Viewer{GM: true}, game.Nobody).Options(stage.SceneTab)
}

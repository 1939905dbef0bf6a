package cypher_test

import (
	"testing"

	"github.com/referee-rpg/referee/internal/engine/game"
)

// BenchmarkViews is what a GM and four players are offered after one command, with two rolls open and an attack unanswered.
func BenchmarkViews(b *testing.B) {
	g := barrow(b)
	for _, text := range []string{"Edda task might difficulty 5", "Noor task intellect difficulty 5", "Barrow Wight 1 attack Tam"} {
		var err error
		if g, err = after(g, text, 2); err != nil {
			b.Fatal(err)
		}
	}
	viewers := []game.Viewer{asGM}
	for id := range game.ID(4) {
		viewers = append(viewers, game.Viewer{Characters: []game.ID{id + 1}})
	}
	each := func(name string, view func(game.Viewer)) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				for _, v := range viewers {
					view(v)
				}
			}
		})
	}
	each("options", func(v game.Viewer) { g.Options(v) })
	each("prompts", func(v game.Viewer) { g.Prompts(v) })
	each("scene", func(v game.Viewer) { g.Scene(v) })
}

package stage

import (
	"iter"
	"strconv"

	"github.com/referee-rpg/referee/internal/game"
)

// Keep saves or loads the floor and the queue.
func (s *Stage) Keep(a *game.Archive) {
	game.Keep(a, game.Part{Name: "floor"}, &s.Floor)
	game.Keep(a, game.Part{Name: "queue"}, &s.Queue)
}

// Parts names where the sheet and the status of the figure at a position are kept.
func Parts(i int) (sheet, status game.Part) {
	key := strconv.Itoa(i + 1)
	return game.Part{Name: "sheet", Key: key}, game.Part{Name: "status", Key: key}
}

// Unshared yields the combatants of one game that another does not share, with their positions.
func Unshared[C any](combatants, others []*C) iter.Seq2[int, *C] {
	return func(yield func(int, *C) bool) {
		for i, c := range combatants {
			if (i >= len(others) || others[i] != c) && !yield(i, c) {
				return
			}
		}
	}
}

// Stored yields the position of each figure in an archive, and whether it can be shared with an earlier stage.
func Stored(a *game.Archive, earlier *Stage) iter.Seq2[int, bool] {
	return func(yield func(int, bool) bool) {
		for i := 0; ; i++ {
			sheet, _ := Parts(i)
			shared := i < len(earlier.Figures) && earlier.Figures[i].Departed() && !a.Changes(sheet.Owner())
			if !shared && !a.Holds(sheet) || !yield(i, shared) {
				return
			}
		}
	}
}

// Upgrades returns a game's own upgrades together with those of the stage's parts.
func Upgrades(own game.Upgrades) game.Upgrades {
	own["floor"] = []game.Upgrade{sortRanges}
	return own
}

package builder

import (
	"encoding/json"

	"github.com/referee-rpg/referee/dice"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/pack"
)

// finish makes the choices that a file leaves open. Chance can lead to a dead end, or to a name that is taken, so it
// has several tries, and keeps the one with the fewest problems.
func (s Subject[F]) finish(start json.RawMessage, g *dice.Generator) (best json.RawMessage, err error) {
	const tries = 20
	fewest := 0
	for range tries {
		file, before, problemsBefore, err := s.open(start)
		if err != nil {
			return nil, err
		}
		s.Finish(file, g)
		finished, err := json.Marshal(file)
		if err != nil {
			return nil, err
		}
		_, after, problems, err := s.open(finished)
		if err != nil {
			return nil, err
		}
		left := len(problems)
		if before.name == "" && names.Has(s.Taken, after.name) {
			left++
		}
		if best == nil || left < fewest {
			best = finished
			fewest = left
		}
		if fewest == 0 || fewest == len(problems.Texts(pack.Illegal)) && fewest <= len(problemsBefore.Texts(pack.Illegal)) {
			break // what is still wrong was chosen, and is the player's to change
		}
	}
	return best, nil
}

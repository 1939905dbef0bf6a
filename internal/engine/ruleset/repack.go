package ruleset

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/pack"
)

// Lost lists the names that a saved game could refer to, and that a change of packs takes away.
func Lost(diff pack.Diff) (lost []string) {
	for _, item := range diff.Removed {
		if item.List != pack.Foes {
			lost = append(lost, item.Name)
		}
	}
	return lost
}

// StillUses refuses a change of packs if any lost name appears in a character's stored JSON. Searching the whole text means
// that no new field can be overlooked.
func StillUses[T any](who string, saved T, lost []string) error {
	data, err := json.Marshal(saved)
	if err != nil {
		return err
	}
	used := slices.DeleteFunc(slices.Clone(lost), func(name string) bool {
		quoted, _ := json.Marshal(name) // a string always can be
		return !bytes.Contains(data, quoted)
	})
	if len(used) == 0 {
		return nil
	}
	return game.Refuse(contract.Content, "%s uses %s; take that away first, or keep it in a pack", who, names.And(slices.Compact(used)))
}

// Unfit refuses a change of packs that would leave someone's build with Broken problems.
func Unfit(who string, problems pack.Problems) error {
	var refusals []error
	for _, text := range problems.Texts(pack.Broken) {
		refusals = append(refusals, game.Refuse(contract.Content, "%s would no longer load: %s", who, text))
	}
	return errors.Join(refusals...)
}

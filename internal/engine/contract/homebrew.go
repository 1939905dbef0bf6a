package contract

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/view"
)

// A Moddable is a System that takes a GM's own packs.
type Moddable interface {
	System
	// Verify returns every mistake in some packs, as pack.Mistakes. Unlike Open, it reads the sheets of their foes.
	Verify(packs []pack.File) error
	// Schemas describes the game's files to an editor.
	Schemas() (packs, characters *jsonschema.Schema)
	// Foes describes what Game.Articles keeps from the players.
	Foes(packs []pack.File) ([]view.Article, error)
	// With returns the game with some homebrew among its Packs.
	With(homebrew []pack.File) System
	// Repack returns a copy of one of its games as it would be with other packs, or says who stands in the way.
	Repack(g Game, packs []pack.File, diff pack.Diff) (Game, error)
}

// Content is the rule that a campaign keeps what its characters use.
const Content = "Content"

// Lost lists the names that a saved game could refer to, and that a change of packs takes away.
func Lost(diff pack.Diff) (lost []string) {
	for _, item := range diff.Removed {
		if item.List != pack.Foes {
			lost = append(lost, item.Name)
		}
	}
	return lost
}

// StillUses refuses the loss of any name that appears in what is saved of someone. It looks at all of
// that, so that no new field can be overlooked.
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
	return game.Refuse(Content, "%s uses %s; take that away first, or keep it in a pack", who, names.And(slices.Compact(used)))
}

// Unfit refuses a change of packs that would leave someone's build with Broken problems.
func Unfit(who string, problems pack.Problems) error {
	var refusals []error
	for _, text := range problems.Texts(pack.Broken) {
		refusals = append(refusals, game.Refuse(Content, "%s would no longer load: %s", who, text))
	}
	return errors.Join(refusals...)
}

// ErrNoRandom is returned when chance finds no legal character in some packs.
var ErrNoRandom = errors.New("no legal character came up with these packs; build one in the browser, which says what is wrong")

// RandomTries is how often chance is given, since homebrew can lead it to a build that breaks the rules.
const RandomTries = 50

// Package exchange reads characters in whatever format they come, and knows no game. It tells formats
// apart by their content and cuts a file into records, which each game's translator makes sense of.
package exchange

import (
	"fmt"
	"sync"

	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/pack"
)

// MaxSize is the largest file of Foundry's JSON. Any other is held to pack.MaxSize.
const MaxSize = 256 << 20

// A File is bytes as they were saved.
type File struct {
	Name string
	Data []byte
}

// An Opener fetches a file that an encounter names.
type Opener func(name string) (File, error)

// A Reader reads files for some games. It may be used from many goroutines.
type Reader struct {
	// A game's content is loaded only once a file needs it.
	dialects []func() (*dialect, error)
	titles   []string
}

// NewReader reads for those of the games that have a translator, with the content of their Packs.
func NewReader(systems []game.System) *Reader {
	r := &Reader{}
	for _, system := range systems {
		r.learn(system, system.Packs)
	}
	return r
}

// ForCampaign reads for one game, with a campaign's content.
func ForCampaign(system game.System, packs []pack.File) *Reader {
	r := &Reader{}
	r.learn(system, func() []pack.File { return packs })
	return r
}

func (r *Reader) learn(system game.System, packs func() []pack.File) {
	if exchanger, ok := system.(game.Exchanger); ok {
		r.titles = append(r.titles, system.Title())
		r.dialects = append(r.dialects, sync.OnceValues(func() (*dialect, error) { return newDialect(system, exchanger, packs()) }))
	}
}

// Read reads an encounter, or a file of characters. Another tool's record says for itself whether it is a
// foe, unless foes is set. One that cannot be read is Skipped, and it is an error only if all are.
func (r *Reader) Read(file File, open Opener, foes bool) (*encounter.Encounter, error) {
	found := map[string]*encounter.Encounter{}
	find := func(name string) (*encounter.Encounter, error) {
		if e := found[name]; e != nil {
			return e, nil
		}
		named, err := open(name)
		if err != nil {
			return nil, err
		}
		found[name], err = r.read(named, false, func(root pack.Node) (*encounter.Encounter, error) { return encounter.List(root, false) })
		return found[name], err
	}
	return r.read(file, foes, func(root pack.Node) (*encounter.Encounter, error) { return encounter.Read(root, find, foes) })
}

func (r *Reader) read(file File, foes bool, own func(pack.Node) (*encounter.Encounter, error)) (_ *encounter.Encounter, err error) {
	defer contain(&err)
	root, records, err := r.detect(file)
	switch {
	case err != nil:
		return nil, err
	case len(records) == 0:
		return own(root)
	case len(records) > encounter.MaxListed:
		return nil, tooMany(file.Name)
	}
	return gather(file.Name, records, foes)
}

func tooMany(file string) error {
	return fmt.Errorf("%s: the file has over %d records, which is the limit; split it", file, encounter.MaxListed)
}

func tooLarge(place, what string, limit int) error {
	return fmt.Errorf("%s: %s is over %d MB, which is the limit", place, what, limit>>20)
}

// CheckSize refuses a file that is too large for any format, which need not be read to know that.
func CheckSize(file string, size int64) error {
	if size > MaxSize {
		return tooLarge(file, "the file", MaxSize)
	}
	return nil
}

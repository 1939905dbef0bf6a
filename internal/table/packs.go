package table

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/pack"
)

// A Library is a campaign's content, as the GM sees it.
type Library struct {
	Homebrew []string `json:"homebrew" nullable:"false"`
	Offered  []string `json:"offered" nullable:"false" doc:"Packs in Referee's folders that the campaign lacks, or has another version of"`
	Upgrade  bool     `json:"upgrade" doc:"Whether this Referee's built-in content differs from the campaign's"`
}

// A PackChange is done as a whole, or not at all.
type PackChange struct {
	// Put adds homebrew, in place of any of the same name. Take does so for packs that are Offered.
	Put          []pack.File
	Take, Remove []string
	// Upgrade swaps the built-in content for this Referee's.
	Upgrade bool
}

// A PackPreview is what a PackChange would do.
type PackPreview struct {
	Steps []string `json:"steps" nullable:"false" doc:"What happens to each pack"`
	pack.Diff
	Sheets []SheetChange `json:"sheets" nullable:"false"`
}

// Library returns the campaign's content, with what could be added to it.
func (t *Table) Library() Library {
	t.mu.Lock()
	defer t.mu.Unlock()
	builtIn, homebrew := pack.Sort(t.packs)
	latest, offered := pack.Sort(t.system.Packs())
	offered = slices.DeleteFunc(offered, func(file pack.File) bool { return slices.Contains(homebrew, file) })
	return Library{Homebrew: fileNames(homebrew), Offered: fileNames(offered), Upgrade: !slices.Equal(builtIn, latest)}
}

func fileNames(files []pack.File) []string {
	return names.Of(files, func(file pack.File) string { return file.Name })
}

// Homebrew returns one of the campaign's own packs.
func (t *Table) Homebrew(name string) (pack.File, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return homebrewIn(t.packs, name)
}

func homebrewIn(packs []pack.File, name string) (pack.File, error) {
	_, homebrew := pack.Sort(packs)
	if i := slices.IndexFunc(homebrew, func(file pack.File) bool { return strings.EqualFold(file.Name, name) }); i >= 0 {
		return homebrew[i], nil
	}
	return pack.File{}, game.Refuse(game.Content, "%s", names.Unknown("pack", name, fileNames(homebrew)))
}

// PreviewPacks tries a change of the campaign's content. It shows foes, so it is for the GM alone.
func (t *Table) PreviewPacks(change PackChange) (PackPreview, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	r, err := t.repack(change)
	return r.preview, err
}

// ChangePacks changes the campaign's content, as one action that can be undone.
func (t *Table) ChangePacks(ctx context.Context, request Request, change PackChange) (Outcome, error) {
	return t.once(request, func(by game.Viewer) (Entry, error) {
		if !by.GM {
			return Entry{}, game.Refuse(game.Seats, "only the GM can change the campaign's content; ask them")
		}
		r, err := t.repack(change)
		if err != nil {
			return Entry{}, err
		}
		if len(r.preview.Steps) == 0 {
			return Entry{}, game.Refuse(game.Content, "the campaign has that content already; nothing is left to change")
		}
		var log game.Log
		log.Say(game.Ruling, "The GM changes the campaign's content.")
		for _, step := range r.preview.Steps {
			log.Confide(true, "%s", step) // even a file's name can give something away
		}
		entry := t.entry(request, Action, r.events, log.Lines)
		return entry, t.commit(ctx, entry, r.next)
	})
}

// A repacking is a change of content that has been worked out, and is ready to be stored.
type repacking struct {
	preview PackPreview
	events  []game.Event
	next    game.Game
}

func (t *Table) repack(change PackChange) (r repacking, err error) {
	brewer, ok := t.system.(game.Brewer)
	if !ok {
		return r, game.Refuse(game.Content, "the content of %s cannot be changed", t.system.Title())
	}
	packs, err := change.to(t.packs, t.system.Packs())
	if err != nil {
		return r, err
	}
	if err := brewer.Verify(packs); err != nil {
		return r, err
	}
	if r.preview.Diff, err = pack.Compare(t.packs, packs, t.System); err != nil {
		return r, err
	}
	moved, err := brewer.Repack(t.game, packs, r.preview.Diff)
	if err != nil {
		return r, err
	}
	whole, err := moved.Save(nil)
	if err != nil {
		return r, err
	}
	data, err := json.Marshal(packs)
	if err != nil {
		return r, err
	}
	r.events = t.history.state.Changes(append(slices.Clone(whole), packsEvent(data)))
	// The game is read back, so that nothing is stored which would not open again. Going through
	// packsAfter would keep an edition for every preview.
	if r.next, err = t.system.Open(packs, whole); err != nil {
		return r, err
	}
	r.preview.Steps, r.preview.Sheets = stepsBetween(t.packs, packs), sheetChanges(t.game, r.next)
	return r, nil
}

// to returns a campaign's packs after the change, given those that a new campaign would start with.
func (c PackChange) to(packs, fresh []pack.File) ([]pack.File, error) {
	builtIn, homebrew := pack.Sort(packs)
	if c.Upgrade {
		builtIn, _ = pack.Sort(fresh)
	}
	for _, name := range c.Remove {
		file, err := homebrewIn(packs, name)
		if err != nil {
			return nil, err
		}
		homebrew = slices.DeleteFunc(homebrew, func(other pack.File) bool { return other == file })
	}
	for _, name := range c.Take {
		file, err := homebrewIn(fresh, name)
		if err != nil {
			return nil, err
		}
		homebrew = append(homebrew, file)
	}
	if err := pack.CheckNames(c.Put); err != nil {
		return nil, err
	}
	return pack.With(builtIn, append(homebrew, c.Put...)...), nil
}

func stepsBetween(before, after []pack.File) []string {
	steps := []string{}
	wasBuiltIn, wasHomebrew := pack.Sort(before)
	builtIn, homebrew := pack.Sort(after)
	if !slices.Equal(wasBuiltIn, builtIn) {
		steps = append(steps, "The built-in content is upgraded.")
	}
	for _, file := range homebrew {
		if was, err := homebrewIn(before, file.Name); err != nil {
			steps = append(steps, file.Name+" is added.")
		} else if was != file {
			steps = append(steps, file.Name+" is replaced.")
		}
	}
	for _, file := range wasHomebrew {
		if _, err := homebrewIn(after, file.Name); err != nil {
			steps = append(steps, file.Name+" is removed.")
		}
	}
	return steps
}

package table

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/notes"
	"github.com/referee-rpg/referee/internal/table/audience"
)

// EditPage applies an edit that began from an earlier text, and returns the text as it then is. It restores a page that was
// deleted meanwhile, so that nothing typed is lost.
func (t *Table) EditPage(ctx context.Context, seat, id, base, edited string) (string, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	p, err := t.notePage(seat, id)
	if err != nil {
		return "", err
	}
	if !audience.KnowsAll(seat) && (p.Kind != notes.Journal || t.seat(seat).Secret == "") {
		return "", game.Refuse(game.Seats, "only the GM can change that page; write in the party's journal")
	}
	before := p.Text
	p.Text = notes.Merge(base, edited, before)
	t.restore(&p)
	erased := notes.Erased(before, p.Text)
	if erased == "" || audience.KnowsAll(seat) {
		return p.Text, t.putPages(ctx, p)
	}
	record := t.recordOfErasing(seat, erased)
	if utf8.RuneCountInString(record.Text) > notes.MaxText {
		return "", game.Refuse(notes.Rule, "the GM's copy of what is taken out of the journal is full; ask them to shorten it, or to make this edit")
	}
	return p.Text, t.putPages(ctx, p, record)
}

// recordOfErasing returns the GM's page of what players have taken out of the journal, with some more. Pages have no undo, so
// without it one slip of a thumb would lose what the whole party has written.
func (t *Table) recordOfErasing(seat, erased string) notes.Page {
	record, known := t.pages.Page(notes.ErasedID)
	if !known {
		record = notes.Page{ID: notes.ErasedID, Kind: notes.Note, Title: t.takenTitles().Claim("Taken out of the journal")}
	}
	t.restore(&record)
	record.Text += "## By " + notes.Escape(t.speaker(seat)) + "\n\n" + erased + "\n\n"
	return record
}

// relinked returns the pages whose links change when some get new titles. It leaves alone any that would tell its readers the
// title of a page that they have not been shown.
func (t *Table) relinked(renamings ...notes.Renaming) (changed []notes.Page) {
	if len(renamings) == 0 {
		return nil
	}
	for _, p := range t.pagesFor(GM) {
		open := slices.DeleteFunc(slices.Clone(renamings), func(r notes.Renaming) bool { return r.To.ID == p.ID || !r.To.OpenToReadersOf(p) })
		if text := notes.Relink(p.Text, open); text != p.Text {
			p.Text = text
			changed = append(changed, p)
		}
	}
	return changed
}

// restore gives a deleted page a number if another has taken its title.
func (t *Table) restore(p *notes.Page) {
	if p.Deleted {
		p.Title = t.takenTitles().Claim(p.Title)
		p.Deleted = false
	}
}

func (t *Table) currentPages() []notes.Page {
	return slices.DeleteFunc(t.pagesFor(GM), func(p notes.Page) bool { return p.Deleted })
}

func (t *Table) takenTitles() *notes.Titles {
	taken := &notes.Titles{}
	for _, p := range t.currentPages() {
		taken.Claim(p.Title)
	}
	return taken
}

// A PageChange is what the GM can change of a page besides its text. What is left out stays as it is.
type PageChange struct {
	Title   string     `json:"title,omitempty"`
	Kind    notes.Kind `json:"kind,omitempty" enum:"note,handout"`
	Deleted *bool      `json:"deleted,omitempty"`
}

// ChangePage changes a page, or makes one if the id is new. The sender chooses the id, so a retry makes no second page.
func (t *Table) ChangePage(ctx context.Context, id string, change PageChange) (ListedPage, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if _, isOfScene := notes.SceneOf(id); id == notes.JournalID || isOfScene && t.sceneWith(id) != nil {
		return ListedPage{}, game.Refuse(notes.Rule, "only the text of the journal and of a scene's notes can be changed")
	}
	p, known := t.pages.Page(id)
	if !known {
		kind := cmp.Or(change.Kind, notes.Note)
		p = notes.Page{ID: id, Kind: kind, Title: t.takenTitles().Claim("New " + string(kind))}
	}
	var linking []notes.Page
	if title := strings.TrimSpace(change.Title); title != "" && title != p.Title {
		others := slices.DeleteFunc(t.currentPages(), func(other notes.Page) bool { return other.ID == id })
		if err := game.CheckName(title, names.Of(others, pageTitle)); err != nil {
			return ListedPage{}, err
		}
		oldTitle := p.Title
		p.Title = title
		if known && !p.Deleted {
			linking = t.relinked(notes.Renaming{From: oldTitle, To: p})
		}
	}
	p.Kind = cmp.Or(change.Kind, p.Kind)
	if change.Deleted != nil && *change.Deleted {
		p.Deleted = true
	} else if change.Deleted != nil {
		t.restore(&p)
	}
	if p.Deleted || p.Kind == notes.Note {
		p.Shown = notes.Showing{}
	}
	return t.listed(GM, p), t.putPages(ctx, append(linking, p)...)
}

func pageTitle(p notes.Page) string { return p.Title }

// AddedPages says what came of adding some.
type AddedPages struct {
	Pages    []ListedPage `json:"pages"`
	Warnings []string     `json:"warnings,omitempty" doc:"What was left out or renamed, and why"`
}

// AddFolder adds a page for each text among some files, and keeps their pictures.
func (t *Table) AddFolder(ctx context.Context, files []notes.File) (AddedPages, error) {
	if len(files) > notes.MaxPages {
		return AddedPages{}, game.Refuse(notes.Rule, "there are over %d files, which is the limit; choose fewer at a time", notes.MaxPages)
	}
	read, warnings := notes.ReadFolder(files, func(data []byte) (string, error) {
		kept, err := t.AddPicture(ctx, data)
		return kept.ID, err
	})
	if len(read) == 0 {
		why := strings.Join(append(warnings[:min(len(warnings), 3)], "choose Markdown files, whose names end in .md, or pictures"), "; ")
		return AddedPages{}, game.Refuse(notes.Rule, "there are no notes among these files: %s", why)
	}
	added, err := t.AddPages(ctx, read)
	added.Warnings = append(warnings, added.Warnings...)
	return added, err
}

// AddPages adds some that have no ids yet.
func (t *Table) AddPages(ctx context.Context, read []notes.Page) (AddedPages, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	pages, warnings := t.placePages(read)
	listed := names.Of(pages, func(p notes.Page) ListedPage { return t.listed(GM, p) })
	return AddedPages{game.List(listed), warnings}, t.putPages(ctx, pages...)
}

// placePages gives new pages their ids and titles, and never writes over any text. One that is here already is left out. One with
// the name of a scene that has no notes becomes those.
func (t *Table) placePages(read []notes.Page) (pages []notes.Page, warnings []string) {
	byTitle := map[string]notes.Page{}
	type content struct{ title, text string }
	contentOf := func(p notes.Page) content { return content{names.Key(names.Unnumbered(p.Title)), p.Text} }
	have := map[content]bool{}
	for _, p := range slices.Backward(t.currentPages()) { // so that a scene wins over a page of the same name
		byTitle[names.Key(p.Title)] = p
		have[contentOf(p)] = true
	}
	taken := t.takenTitles()
	for _, p := range read {
		namesake := byTitle[names.Key(p.Title)]
		switch {
		case have[contentOf(p)] && namesake.ID != "":
			continue
		case t.sceneWith(namesake.ID) != nil && strings.TrimSpace(namesake.Text) == "" && p.Kind == notes.Note:
			namesake.Text = p.Text
			pages = append(pages, namesake)
			continue
		}
		p.ID = NewID()
		if free := taken.Claim(p.Title); free != p.Title {
			warnings = append(warnings, fmt.Sprintf("there is a page called %q already, so the new one is %q", p.Title, free))
			p.Title = free
		}
		pages = append(pages, p)
	}
	return pages, warnings
}

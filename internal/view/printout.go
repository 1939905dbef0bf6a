package view

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
)

// A Printout is a Sheet on its way to paper.
type Printout struct {
	Card Card
	// Game is the title of its game.
	Game string
	Look Look
	// A Brief character shares a page with others.
	Brief  bool
	Panels []Panel
}

// A Look tells one game's sheets from another's.
type Look struct {
	// Accent is a colour, as 0xRRGGBB, dark enough to write in.
	Accent int
	// A Technical look has cut corners and typewritten capitals. The other is round and bookish.
	Technical bool
}

// A Panel is a Section on paper.
type Panel struct {
	Heading
	Figures bool
	Rows    []Row
	// A Chart is numbers to look up. Each line starts with its label, and the first is the heading.
	Chart [][]string
	// Room is how many empty lines follow the rows.
	Room int
	// An Aside is left off a Brief printout.
	Aside bool
}

// A Row is an Entry on paper.
type Row struct {
	Entry
	// A Pencil value changes in play, so it is printed faintly, with room for the next.
	Pencil bool
	// Of its Boxes, the first few are Ticked.
	Boxes, Ticked int
}

// A Passage is what one action wrote in the log.
type Passage struct {
	Lines  []game.Line `json:"lines"`
	Undone bool        `json:"undone"`
}

// Printout returns the sheet with a panel for each section.
func (s Sheet) Printout(title string) Printout {
	p := Printout{Card: s.Card, Game: title, Brief: s.Card.Foe}
	for _, section := range s.Sections {
		panel := Panel{Heading: section.Heading, Figures: section.Figures}
		for _, entry := range section.Entries {
			entry.Note, entry.Reminder = entry.Remark(), ""
			panel.Rows = append(panel.Rows, Row{Entry: entry})
		}
		p.Panels = append(p.Panels, panel)
	}
	return p
}

// Panel returns the one under a heading, which is added if need be. One that is empty, with no room, is not printed.
func (p *Printout) Panel(heading Heading) *Panel {
	i := slices.IndexFunc(p.Panels, func(panel Panel) bool { return panel.ID == heading.ID })
	if i < 0 {
		i = len(p.Panels)
		p.Panels = append(p.Panels, Panel{Heading: heading})
	}
	return &p.Panels[i]
}

// Lead puts some panels first, in that order.
func (p *Printout) Lead(headings ...Heading) {
	var first []Panel
	for _, heading := range headings {
		first = append(first, *p.Panel(heading))
	}
	p.Panels = append(first, slices.DeleteFunc(p.Panels, func(panel Panel) bool { return slices.Contains(headings, panel.Heading) })...)
}

// Pencil marks the rows with some ids as changing in play.
func (p *Panel) Pencil(ids ...string) {
	for i := range p.Rows {
		p.Rows[i].Pencil = p.Rows[i].Pencil || slices.Contains(ids, p.Rows[i].ID)
	}
}

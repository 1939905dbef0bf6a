package cli

import (
	"cmp"
	"fmt"

	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/table"
)

// offers tells the GM of content that a saved campaign could have, and has not.
func (p *printer) offers(t *table.Table) {
	library := t.Library()
	if library.Upgrade {
		p.warnings(t.Name + ` has other built-in content than this Referee; "referee pack upgrade" shows what would change`)
	}
	if len(library.Offered) > 0 {
		p.warnings(fmt.Sprintf(`%s keeps the packs that it was saved with; "referee pack add" brings in %s`, t.Name, names.And(library.Offered)))
	}
}

func (p *printer) packPreview(preview table.PackPreview) {
	for _, step := range preview.Steps {
		p.printf("%s\n", step)
	}
	p.diff(preview.Diff)
	if len(preview.Sheets) > 0 {
		p.line(heading.Render("Sheets that change"))
	}
	for _, sheet := range preview.Sheets {
		p.printf("  %s\n", bold.Render(sheet.Name))
		p.differences(sheet.Differences)
	}
}

func (p *printer) diff(diff pack.Diff) {
	p.items("Added", diff.Added)
	p.items("Changed", diff.Changed)
	p.items("Removed", diff.Removed)
}

func (p *printer) items(title string, items []pack.Listed) {
	if len(items) > 0 {
		p.line(heading.Render(title))
	}
	for _, item := range items {
		p.printf("  %s  %s\n", bold.Render(item.Name), faint.Render(item.List))
		p.differences(item.Differences)
	}
}

func (p *printer) differences(differences []pack.Difference) {
	for _, d := range differences {
		p.printf("    %s: %s → %s\n", d.What, faint.Render(cmp.Or(d.Before, "none")), cmp.Or(d.After, "none"))
	}
}

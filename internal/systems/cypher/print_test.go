package cypher_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/view"
)

func printedRows(p view.Printout) (rows string) {
	for _, panel := range p.Panels {
		for _, row := range panel.Rows {
			rows += fmt.Sprintf("%s: %s %s %d/%d %s\n", panel.Title, row.Label, row.Value, row.Ticked, row.Boxes, row.Why)
		}
		for _, line := range panel.Chart {
			rows += strings.Join(line, " ") + "\n"
		}
	}
	return rows
}

func TestAPrintoutIsFitForAPencil(t *testing.T) {
	tt := demo(t)
	tt.Play("award Josie 4 xp", "Josie advance effort", "Josie recover action : 3")
	printouts := tt.Printouts(table.GM)
	josie, ray := printedRows(printouts[0]), printedRows(printouts[1])
	for _, want := range []string{
		"Recoveries: One-action  1/1", "Recoveries: Ten-hour  0/1", "Toward tier 2 4 XP each 1/4", "Fights Unarmed: Brawler tier 1 1/1",
		"Roll at least 3 6 9 12 15 18 21 24 27 30\n", "Cost of Effort 3 5\n",
	} {
		if !strings.Contains(josie, want) {
			t.Errorf("%q is not in:\n%s", want, josie)
		}
	}
	if strings.Count(josie, "Toward") != 1 || !strings.Contains(ray, "Toward tier 2 4 XP each 0/4") || !strings.Contains(ray, "tier 2 0/1 after Push or Telekinesis") {
		t.Errorf("got:\n%s\n%s", josie, ray)
	}
	if got, want := printedRows(printouts[2]), ": Level 4 0/0 \n: Target 12 0/0 \n: Wound moderate 0/0 \n"; got != want || !printouts[2].Brief {
		t.Errorf("the Gate Warden is:\n%s", got)
	}
}

package red_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/referee-rpg/referee/internal/systems/red"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
	"github.com/referee-rpg/referee/internal/view"
)

func TestAPrintoutIsFitForAPencil(t *testing.T) {
	tt := tabletest.New(t, red.System, red.System.Demo().Text)
	tt.Play("Marrow attack Gutter 1 with heavy pistol : 2", "set Marrow hp 10")
	p := tt.Printouts(table.GM)[0]
	row := func(id, label string) view.Row {
		rows := p.Panel(view.Heading{ID: id}).Rows
		i := slices.IndexFunc(rows, func(row view.Row) bool { return row.Label == label })
		if i < 0 {
			t.Fatalf("%s has no %s", id, label)
		}
		return rows[i]
	}
	if pistol := row("weapons", "Heavy Pistol"); pistol.Boxes != 8 || pistol.Ticked != 1 || row("weapons", "Medium Melee").Boxes != 0 {
		t.Errorf("the pistol is %+v", pistol)
	}
	for _, pencilled := range []view.Row{row("standing", "Money"), row("standing", "Humanity"), row("gear", "Basic rifle ammo")} {
		if !pencilled.Pencil {
			t.Errorf("%s has no room to write", pencilled.Label)
		}
	}
	if save, note := row("standing", "Death Save").Value, row("condition", "Seriously wounded").Note; save != "7" || !strings.Contains(note, "already") {
		t.Errorf("the Death Save is %s, and the wound says %q", save, note)
	}
	if ref := row("untrained", "REF"); ref.Value != "+6" || !strings.Contains(ref.Note, "Archery") || strings.Contains(ref.Note, "Handgun") {
		t.Errorf("REF 8, seriously wounded, gives %+v", ref)
	}
	want := [][]string{
		{"Metres, up to", "6", "12", "25", "50", "100", "200", "400", "800"},
		{"Assault Rifle", "17", "16", "15", "13", "15", "20", "25", "30"},
		{"Rifle Autofire", "22", "20", "17", "20", "25"},
		{"Pistol", "13", "15", "20", "25", "30", "30"},
		{"Thrown", "16", "15", "15"},
	}
	if diff := cmp.Diff(want, p.Panel(view.Heading{ID: "ranges"}).Chart); diff != "" {
		t.Error(diff)
	}
}

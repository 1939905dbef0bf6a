package exchange_test

import (
	"archive/zip"
	"bytes"
	"slices"
	"strconv"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/referee-rpg/referee/internal/files/exchange"
)

func TestSpreadsheetsAsPeopleKeepThem(t *testing.T) {
	for text, outcome := range map[string]string{
		lines("My foes, by level", "", ",,", " npc , LV ", "Wolf,3", ",", "NPC,lv", "Bear,4"): "Wolf=3 | Bear=4",
		lines("sep=;", "Level;Name;Notes", "3,0;Wolf;big, bad"):                               "Wolf=3 (big, bad)",
		lines("Name,Level", "A,'3", "B,3.00", `C,"=""3"""`, "D,３", "E,\u00a03"):               "A=3 | B=3 | C=3 | D=3 | E=3",
		lines("Name,Level", "A,3", "B,3.000"):                                                 `A=3 | !f:3: B: "3.000" is no level`,
		lines("Name,Level,Notes", `A,3,"two`, `lines"`, "", "B,x"):                            "A=3 (two\nlines) | !f:5: B: …",
		lines("Name,Level,Notes", `A,3,6"`, `"Big" Al,4`):                                     `A=3 (6") | "Big" Al=4`,
		lines("Name,Level,Notes", `A,3,"open`, "B,4", "C,5"):                                  "B=4 | C=5 | !f:2: a quote opens a cell here…",
		lines("Name,Level", "Bear, black,3", "Wolf,4,,"):                                      "Wolf=4 | !f:2: this row has 3 cells under 2 headings; put quotes…",
		lines("Name,Level", "007,0.3E+01", "B,3.00E+00", "Total,6"):                           `B=3 | !f:2: 007: "0.3E+01" is no level | !f:4: this row is taken for totals…`,
		lines("Name,Rank", "Ann,2"):                                                           "Ann=2",
		lines("Name,Notes", "Wolf,big"):                                                       "refused: f:1: as a spreadsheet of Toy levels foes, this has no column for level…",
		lines("Name,Level,Lv", "Wolf,3,4"):                                                    `refused: f:1: columns 2 and 3, "Level" and "Lv", both give level; keep one`,
		lines("Name,Level"):                                                                   "refused: f:1: there is nothing below the headings…",
	} {
		want(t, text, told(read("f", text)), outcome)
	}
}

func TestACellWithNoHeadingIsNotUnderstood(t *testing.T) {
	unread := must(read("f", lines("Name,,Level", "Wolf,grey,3"))).Members[0].Import.Unread
	if !slices.Equal(unread, []string{`"grey", in column 2, which has no heading`}) {
		t.Errorf("got %q", unread)
	}
}

func zipOf(name, text string) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	must(must(archive.Create(name)).Write([]byte(text)))
	return must(&data, archive.Close()).String()
}

func TestAWorkbookIsReadSheetBySheet(t *testing.T) {
	book := excelize.NewFile()
	for _, sheet := range []struct {
		name string
		rows [][]any
	}{
		{"Beasts", [][]any{{"The forest"}, {}, {"Name", "Level"}, {"Wolf", 3}, {}, {"Titan", 99}, {"Медведь", "4"}}},
		{"Loot", [][]any{{"Rope", 2}}},
		{"People", [][]any{{"Level", "Name"}, {2.0, "Ann"}}},
	} {
		must(book.NewSheet(sheet.name))
		for y, row := range sheet.rows {
			must(0, book.SetSheetRow(sheet.name, "B"+strconv.Itoa(y+1), &row))
		}
	}
	want(t, "the workbook", told(read("f", must(book.WriteToBuffer()).String())),
		"Wolf=3 | Медведь=4 | Ann=2 | !f[Beasts]:6: Titan: 99 is too high | !f[Loot]: no row near the top has the headings…")

	must(0, book.SetCellStr("Loot", "XFD1", "far"))
	want(t, "a far cell", told(read("f", must(book.WriteToBuffer()).String())), "refused: …over 500 columns…")
}

func TestAWorkbooksRowOfInvisibleTextIsBlank(t *testing.T) {
	book := excelize.NewFile()
	for y, row := range [][]string{{"Name", "Level"}, {"\u00a0", "\u200b"}, {"Wolf", "3"}} {
		must(0, book.SetSheetRow("Sheet1", "A"+strconv.Itoa(y+1), &row))
	}
	want(t, "the workbook", told(read("f", must(book.WriteToBuffer()).String())), "Wolf=3")
}

func TestATemplateReadsBack(t *testing.T) {
	for _, format := range []string{exchange.CSV, exchange.XLSX} {
		template := must(exchange.Template(toys[1], format))
		want(t, format, template.Name+" "+told(read("f", string(template.Data))), "ranks-foes."+format+" Wolf=3 (11/7, or so) | Zoë=4")
	}
}

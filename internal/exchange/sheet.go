package exchange

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
)

const (
	maxColumns = 500
	// maxPreamble is how many rows of title and notes may stand above the headings.
	maxPreamble = 50
)

// A row is one of a spreadsheet's, that is not blank.
type row struct {
	line  int
	cells []string
	err   error
}

// A header is a row taken for the headings of one game's spreadsheet.
type header struct {
	row
	dialect *dialect
	// columns has the game's name for each heading, or else the heading as it was typed.
	columns         []string
	known, required int
	missing         []string
}

// A vocabulary finds a game's column by any of its names.
type vocabulary struct {
	dialect  *dialect
	columns  map[string]string
	required []string
}

func vocabularyOf(d *dialect) vocabulary {
	v, columns := vocabulary{dialect: d, columns: map[string]string{}}, d.Columns()
	for _, column := range columns {
		for _, alias := range column.Aliases {
			v.columns[names.Key(alias)] = column.Name
		}
	}
	for _, column := range columns {
		if v.columns[names.Key(column.Name)] = column.Name; column.Required {
			v.required = append(v.required, column.Name)
		}
	}
	delete(v.columns, "")
	return v
}

func (v vocabulary) read(r row) header {
	h := header{row: r, dialect: v.dialect, required: len(v.required)}
	for _, cell := range r.cells {
		name, known := v.columns[names.Key(cell)]
		if h.columns = append(h.columns, cmp.Or(name, oneLine(cell))); known {
			h.known++
		}
	}
	h.missing = slices.DeleteFunc(slices.Clone(v.required), func(name string) bool { return slices.Contains(h.columns, name) })
	return h
}

// found reports whether this is a header at all. One known heading could be chance.
func (h header) found() bool { return h.known >= 2 }

func (h header) whole() bool { return h.found() && len(h.missing) == 0 }

// beats goes by known headings. Having all that are required is worth one more, and settles a tie.
func (h header) beats(other header) bool {
	rank := func(h header) []int {
		if h.whole() {
			return []int{h.known + 1, h.required}
		}
		return []int{h.known}
	}
	return h.found() && slices.Compare(rank(h), rank(other)) > 0
}

// findHeader returns the row near the top that best fits any game. It is not found if there is none.
func findHeader(rows iter.Seq[row], dialects []*dialect) (best header) {
	vocabularies := make([]vocabulary, len(dialects))
	for i, d := range dialects {
		vocabularies[i] = vocabularyOf(d)
	}
	seen := 0
	for r := range rows {
		r.cells = r.cells[:min(len(r.cells), maxColumns+1)]
		for _, v := range vocabularies {
			if h := v.read(r); h.beats(best) {
				best = h
			}
		}
		if seen++; seen > maxPreamble || best.whole() {
			break
		}
	}
	return best
}

func (h header) check() error {
	if len(h.columns) > maxColumns {
		return fmt.Errorf("there are over %d columns, which is the limit", maxColumns)
	}
	if len(h.missing) > 0 {
		return fmt.Errorf("as a spreadsheet of %s foes, this has no column for %s; add that heading, or start from the template", h.dialect.system.Title(), names.And(h.missing))
	}
	first := map[string]int{}
	for i, column := range h.columns {
		key := names.Key(column)
		if j, repeated := first[key]; repeated && key != "" {
			return fmt.Errorf("columns %d and %d, %q and %q, both give %s; keep one", j+1, i+1, h.cells[j], h.cells[i], column)
		}
		first[key] = i
	}
	return nil
}

// records makes one of each row below the header.
func (h header) records(file string, rows iter.Seq[row]) ([]record, error) {
	if err := h.check(); err != nil {
		return nil, fmt.Errorf("%s: %w", atLine(file, h.line), err)
	}
	var records []record
	for r := range rows {
		switch {
		case r.line <= h.line, slices.EqualFunc(r.cells, h.cells, names.Same): // long sheets repeat their headings
		case len(records) == encounter.MaxListed:
			return nil, tooMany(file)
		case len(r.cells) > maxColumns:
			return nil, fmt.Errorf("%s: there are over %d columns, which is the limit", atLine(file, r.line), maxColumns)
		case r.err != nil:
			records = append(records, failed(atLine(file, r.line), r.err))
		case names.Has(totals, r.cells[slices.IndexFunc(r.cells, hasText)]):
			records = append(records, failed(atLine(file, r.line), errTotals))
		default:
			records = append(records, record{atLine(file, r.line), func() (*dialect, game.Reading) { return h.dialect, h.translate(r) }})
		}
	}
	if len(records) == 0 {
		return nil, fmt.Errorf("%s: %w", atLine(file, h.line), errNoRows)
	}
	return records, nil
}

var (
	totals    = []string{"total", "totals", "grand total", "subtotal", "sum", "average"}
	errTotals = errors.New("this row is taken for totals, and left out; if it is a foe, give it another name")
	errNoRows = errors.New("there is nothing below the headings; add a row for each foe")
)

func (h header) translate(r row) game.Reading {
	var cells []game.Cell
	var unread []string
	for i, cell := range r.cells {
		switch text := tidyCell(cell); {
		case text == "":
		case i >= len(h.columns) || h.columns[i] == "":
			unread = append(unread, fmt.Sprintf("%q, in column %d, which has no heading", text, i+1))
		default:
			cells = append(cells, game.Cell{Column: h.columns[i], Text: text})
		}
	}
	reading := h.dialect.Row(cells)
	reading.Unread = append(reading.Unread, unread...)
	return reading
}

// dressedUp matches a number as spreadsheets write one. Three digits after a stop could be thousands, and are left alone.
var dressedUp = regexp.MustCompile(`^'?(-?\d+(?:[.,]00?)?|\d[.,]\d+[Ee]\+\d+)$|^="(-?\d+)"$`)

func tidyCell(cell string) string {
	cell = strings.TrimSpace(cell)
	match := dressedUp.FindStringSubmatch(width.Narrow.String(strings.Replace(cell, "−", "-", 1)))
	if match == nil {
		return cell
	}
	const largest = 1e9
	n, err := strconv.ParseFloat(strings.Replace(match[1]+match[2], ",", ".", 1), 64)
	if err != nil || n != math.Trunc(n) || math.Abs(n) > largest || n > 0 && cell[0] == '0' { // 007 may be a name
		return cell
	}
	return strconv.Itoa(int(n))
}

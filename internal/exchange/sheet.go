package exchange

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"regexp"
	"slices"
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
	columns []string
	known   int
	missing []string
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
	h := header{row: r, dialect: v.dialect}
	for _, cell := range r.cells {
		name, known := v.columns[names.Key(cell)]
		if h.columns = append(h.columns, cmp.Or(name, oneLine(cell))); known {
			h.known++
		}
	}
	h.missing = slices.DeleteFunc(slices.Clone(v.required), func(name string) bool { return slices.Contains(h.columns, name) })
	return h
}

// fit ranks a header. One known heading could be chance, and one that lacks none beats any that does.
func (h header) fit() int {
	switch {
	case h.known < 2:
		return 0
	case len(h.missing) == 0:
		return maxColumns + h.known
	}
	return h.known
}

// findHeader returns the row near the top that best fits any game. Its fit is 0 if there is none.
func findHeader(rows iter.Seq[row], dialects []*dialect) (best header) {
	vocabularies := make([]vocabulary, len(dialects))
	for i, d := range dialects {
		vocabularies[i] = vocabularyOf(d)
	}
	seen := 0
	for r := range rows {
		r.cells = r.cells[:min(len(r.cells), maxColumns+1)]
		for _, v := range vocabularies {
			if h := v.read(r); h.fit() > best.fit() {
				best = h
			}
		}
		if seen++; seen > maxPreamble || best.fit() > maxColumns {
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
			records = append(records, failed(atLine(file, r.line), "", r.err))
		default:
			records = append(records, record{atLine(file, r.line), func() (*dialect, game.Reading) { return h.dialect, h.translate(r) }})
		}
	}
	if len(records) == 0 {
		return nil, fmt.Errorf("%s: %w", atLine(file, h.line), errNoRows)
	}
	return records, nil
}

var errNoRows = errors.New("there is nothing below the headings; add a row for each foe")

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

// wholeNumber matches a number as spreadsheets dress it up. Three zeros could be thousands, and are left alone.
var wholeNumber = regexp.MustCompile(`^(?:'|=")?(-?\d+)(?:[.,]00?)?"?$`)

func tidyCell(cell string) string {
	cell = strings.TrimSpace(cell)
	if match := wholeNumber.FindStringSubmatch(width.Narrow.String(strings.Replace(cell, "−", "-", 1))); match != nil && strings.Count(cell, `"`) != 1 {
		return match[1]
	}
	return cell
}

package exchange

import (
	"bytes"
	"encoding/csv"
	"errors"
	"strconv"

	"github.com/xuri/excelize/v2"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/names"
)

// The formats of a Template.
const (
	CSV  = "csv"
	XLSX = "xlsx"
)

// Template writes a game's spreadsheet of foes, with a few rows as examples.
func Template(system contract.System, format string) (File, error) {
	converter, err := system.Converter(system.Packs())
	if err != nil {
		return File{}, err
	}
	file := File{Name: system.Name() + "-foes." + format}
	rows := templateRows(converter.Columns())
	switch format {
	case CSV:
		text := bytes.NewBufferString("\ufeff") // without it, Excel takes UTF-8 for Windows-1252
		err = csv.NewWriter(text).WriteAll(rows)
		file.Data = text.Bytes()
	case XLSX:
		file.Data, err = workbookOf(rows)
	default:
		err = errors.New(names.Unknown("format", format, []string{CSV, XLSX}))
	}
	return file, err
}

func templateRows(columns []contract.Column) [][]string {
	rows := [][]string{names.Of(columns, func(c contract.Column) string { return c.Name })}
	for x, column := range columns {
		for y, example := range column.Examples {
			if y+1 == len(rows) {
				rows = append(rows, make([]string, len(columns)))
			}
			rows[y+1][x] = example
		}
	}
	return rows
}

// workbookOf keeps the headings and names in view. Columns that hold any text are formatted as text, or Excel
// would turn 11/7 into a date.
func workbookOf(rows [][]string) ([]byte, error) {
	const sheet, textFormat, widest = "Foes", 49, 50
	book := excelize.NewFile()
	bold, noBold := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	asText, noText := book.NewStyle(&excelize.Style{NumFmt: textFormat})
	errs := []error{noBold, noText, book.SetSheetName(book.GetSheetName(0), sheet)}
	for x := range rows[0] {
		column, err := excelize.ColumnNumberToName(x + 1)
		errs = append(errs, err)
		width := 0
		for y, row := range rows {
			cell := column + strconv.Itoa(y+1)
			width = max(width, len(row[x]))
			if n, err := strconv.ParseInt(row[x], 10, 64); err == nil {
				errs = append(errs, book.SetCellInt(sheet, cell, n))
			} else if row[x] != "" {
				errs = append(errs, book.SetCellStr(sheet, cell, row[x]))
				if y > 0 {
					errs = append(errs, book.SetColStyle(sheet, column, asText))
				}
			}
		}
		errs = append(errs, book.SetColWidth(sheet, column, column, float64(min(width+3, widest))))
	}
	errs = append(errs, book.SetRowStyle(sheet, 1, 1, bold),
		book.SetPanes(sheet, &excelize.Panes{Freeze: true, XSplit: 1, YSplit: 1, TopLeftCell: "B2", ActivePane: "bottomRight"}))
	var data bytes.Buffer
	err := errors.Join(append(errs, book.Write(&data), book.Close())...)
	return data.Bytes(), err
}

package exchange

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"github.com/referee-rpg/referee/internal/files/outline"
)

// invisibles replaces the unseen characters and ligatures that editors, PDFs and web pages put in text.
var invisibles = strings.NewReplacer(
	"\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\f", "\n", "\v", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n",
	"\u00a0", " ", "\u2007", " ", "\u2009", " ", "\u202f", " ", "\u3000", " ",
	"\u00ad", "", "\u200b", "", "\u200e", "", "\u200f", "", "\u2060", "", "\ufeff", "", "\x1a", "",
	"\ufb00", "ff", "\ufb01", "fi", "\ufb02", "fl", "\ufb03", "ffi", "\ufb04", "ffl",
)

func tidy(text string) string {
	return norm.NFC.String(invisibles.Replace(outline.WithoutTerminalCodes(text)))
}

// cellNumber matches a number as spreadsheets write one. Three digits after a stop could be thousands, and are left alone.
var cellNumber = regexp.MustCompile(`^'?(-?\d+(?:[.,]00?)?|\d[.,]\d+[Ee]\+\d+)$|^="(-?\d+)"$`)

func tidyCell(cell string) string {
	cell = strings.TrimSpace(cell)
	match := cellNumber.FindStringSubmatch(width.Narrow.String(strings.Replace(cell, "−", "-", 1)))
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

// oneLine joins text into one line. It drops control characters, which a terminal would obey.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(outline.WithoutTerminalCodes(text), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}

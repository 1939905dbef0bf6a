package exchange

import (
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
)

// plain undoes what editors, PDFs and web pages do to text without showing it.
var plain = strings.NewReplacer(
	"\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\f", "\n", "\v", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n",
	"\u00a0", " ", "\u2007", " ", "\u2009", " ", "\u202f", " ", "\u3000", " ",
	"\u00ad", "", "\u200b", "", "\u200e", "", "\u200f", "", "\u2060", "", "\ufeff", "", "\x1a", "",
	"\ufb00", "ff", "\ufb01", "fi", "\ufb02", "fl", "\ufb03", "ffi", "\ufb04", "ffl",
)

var colourCode = regexp.MustCompile(`\x1b\[[\d;]*m`)

func tidy(text string) string {
	return norm.NFC.String(plain.Replace(colourCode.ReplaceAllString(text, "")))
}

// prose reads text that is a spreadsheet or stat blocks. It returns no records if it is neither.
func (r *Reader) prose(file string, saved []byte) ([]record, error) {
	dialects, err := r.allDialects()
	if err != nil {
		return nil, err
	}
	text := tidy(string(saved))
	if records, err := separated(file, text, dialects); err != nil || len(records) > 0 {
		return records, err
	}
	return blocks(file, text, dialects)
}

// blocks goes with the game that makes the most of a text.
func blocks(file, text string, dialects []*dialect) (records []record, err error) {
	defer contain(&err)
	readings, sound, best := make([][]game.Reading, len(dialects)), make([]int, len(dialects)), 0
	for i, d := range dialects {
		readings[i] = d.Blocks(text)
		for _, reading := range readings[i] {
			if reading.Err == nil {
				sound[i]++
			}
		}
		if sound[i] > sound[best] || len(readings[best]) == 0 {
			best = i
		}
	}
	for i, d := range dialects {
		for _, reading := range readings[i] {
			if i == best {
				records = append(records, record{file, func() (*dialect, game.Reading) { return d, reading }})
			}
		}
		if i != best && sound[i] > 0 {
			err := fmt.Errorf("it also has %s of %s; give each game a file of its own", names.Count(sound[i], "stat block"), d.system.Title())
			records = append(records, failed(file, err))
		}
	}
	return records, nil
}

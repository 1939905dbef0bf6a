package table

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/state"
)

// A campaign's file is lines of JSON in gzip, whose checksum finds damage: a heading, and then a record
// for each seat, entry and picture. These types are the format, and have no field for a secret.
type (
	filedHeading struct {
		Format  string `json:"format"`
		Version int    `json:"version"`
		Name    string `json:"name"`
		System  string `json:"system"`
	}
	filedRecord struct {
		Seat    *filedSeat  `json:"seat,omitempty"`
		Entry   *filedEntry `json:"entry,omitempty"`
		Picture *Picture    `json:"picture,omitempty"`
	}
	filedSeat struct {
		ID         string       `json:"id"`
		Claims     []Claim      `json:"claims,omitempty"`
		RealDice   bool         `json:"real_dice,omitempty"`
		Notes      string       `json:"notes,omitempty"`
		Freed      bool         `json:"freed,omitempty"`
		GrantsUndo bool         `json:"grants_undo,omitempty"`
		Looking    game.SceneID `json:"looking,omitempty"`
	}
	filedEntry struct {
		Seq       int            `json:"seq"`
		Kind      Kind           `json:"kind"`
		Request   string         `json:"request,omitempty"`
		Seat      string         `json:"seat"`
		Command   string         `json:"command,omitempty"`
		Dice      []Roll         `json:"dice,omitempty"`
		Events    []state.Event  `json:"events,omitempty"`
		Lines     []game.Line    `json:"lines,omitempty"`
		At        int64          `json:"at"`
		Witnesses Audience       `json:"witnesses,omitempty"`
		Scenes    []game.SceneID `json:"scenes,omitempty"`
		Target    int            `json:"target,omitempty"`
	}
)

const (
	fileFormat  = "referee-campaign"
	fileVersion = 2
	// MaxFileBytes is the size of the largest campaign file that is imported over HTTP.
	MaxFileBytes = 100 << 20
)

// FileName returns a name for a campaign's file that any system can save.
func (c Campaign) FileName() string {
	words := strings.FieldsFunc(strings.ToLower(c.Name), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) })
	return strings.Join(append(words, "campaign.referee"), "-")
}

func (b Bundle) encode(allowed allowance) ([]byte, error) {
	var records []filedRecord
	for _, s := range b.Seats {
		records = append(records, filedRecord{Seat: &filedSeat{s.ID, s.Claims, s.RealDice, s.Notes, s.Freed, s.GrantsUndo, s.Looking}})
	}
	for _, e := range b.Log {
		records = append(records, filedRecord{Entry: new(filedEntry(e))})
	}
	for _, p := range b.Pictures {
		records = append(records, filedRecord{Picture: &p})
	}
	file := newPacker()
	if err := writeLine(file, filedHeading{fileFormat, fileVersion, b.Name, b.System}); err != nil {
		return nil, err
	}
	for _, record := range records {
		if err := writeLine(file, record); err != nil {
			return nil, err
		}
	}
	return file.finish(allowed)
}

func writeLine[Record filedHeading | filedRecord](file *packer, record Record) error {
	line, err := json.Marshal(record)
	if err != nil {
		return err
	}
	return file.add(append(line, '\n'))
}

var errNoCampaign = errors.New("it is not a campaign file; choose one that Referee exported, whose name ends in .referee")

func damagedFile(cause error) error {
	return fmt.Errorf("it is damaged (%w); copy or export it again", cause)
}

func decodeBundle(file io.Reader, allowed allowance) (Bundle, error) {
	text, mostRecords, err := unpack(file, allowed)
	if err != nil {
		return Bundle{}, err
	}
	lines := json.NewDecoder(text)
	var h filedHeading
	switch err := lines.Decode(&h); {
	case h.Format != fileFormat:
		return Bundle{}, errNoCampaign
	case h.Version > fileVersion:
		return Bundle{}, state.ErrNewer
	case err != nil || h.Version < 1:
		return Bundle{}, damagedFile(errors.New("its heading cannot be read"))
	}
	lines.DisallowUnknownFields() // or what they hold would be lost without a word
	b := Bundle{Campaign: Campaign{Name: h.Name, System: h.System}}
	for n := 1; ; n++ {
		var r filedRecord
		switch err := lines.Decode(&r); {
		case errors.Is(err, io.EOF):
			return b, nil
		case n > mostRecords:
			return Bundle{}, errOverpacked
		case err != nil:
			return Bundle{}, fmt.Errorf("line %d is damaged (%w), or %w", n+1, err, state.ErrNewer)
		}
		if s := r.Seat; s != nil {
			b.Seats = append(b.Seats, Seat{ID: s.ID, Claims: s.Claims, RealDice: s.RealDice, Notes: s.Notes, Freed: s.Freed, GrantsUndo: s.GrantsUndo, Looking: s.Looking})
		}
		if e := r.Entry; e != nil {
			b.Log = append(b.Log, Entry(*e))
		}
		if r.Picture != nil {
			b.Pictures = append(b.Pictures, *r.Picture)
		}
	}
}

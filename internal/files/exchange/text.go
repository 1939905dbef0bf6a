package exchange

import (
	"fmt"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/names"
)

// readText reads text that is a spreadsheet or stat blocks. It returns no records if it is neither.
func (r *Reader) readText(file string, saved []byte) ([]record, error) {
	games, err := r.loadGames()
	if err != nil {
		return nil, err
	}
	text := tidy(string(saved))
	if records, err := readCSV(file, text, games); err != nil || len(records) > 0 {
		return records, err
	}
	return readBlocks(file, text, games), nil
}

// readBlocks reads stat blocks as those of the game that reads the most of them without error.
func readBlocks(file, text string, games []*gameReader) (records []record) {
	readings := make([][]contract.Reading, len(games))
	sound := make([]int, len(games))
	best := 0
	for i, d := range games {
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
	for i, d := range games {
		if i == best {
			for _, reading := range readings[i] {
				records = append(records, record{file, func() (*gameReader, contract.Reading) { return d, reading }})
			}
		} else if sound[i] > 0 {
			err := fmt.Errorf("it also has %s of %s; give each game a file of its own", names.Count(sound[i], "stat block"), d.system.Title())
			records = append(records, failed(file, err))
		}
	}
	return records
}

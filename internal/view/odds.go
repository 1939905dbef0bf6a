package view

import (
	"math"
	"strconv"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/game"
)

// Odds are the exact chances of a line, as far as its sender may know them.
type Odds struct {
	// Chance is missing where it depends on a secret, or there is one for each of several targets.
	Chance *float64 `json:"chance,omitempty"`
	// AttacksToDrop is the mean number of such attacks until the target drops.
	AttacksToDrop *float64  `json:"attacks_to_drop,omitempty"`
	Facts         []Entry   `json:"facts,omitempty"`
	Tables        []Chances `json:"tables,omitempty"`
}

// Chances is a small table. The first cell of each row is its heading.
type Chances struct {
	Title string     `json:"title"`
	Rows  [][]string `json:"rows" doc:"The first holds the columns' headings"`
}

// ErrNoOdds is for a line that no die decides.
var ErrNoOdds = game.Refuse("Odds", "there are odds for checks, tasks and attacks; that line is none of them")

// Tell sets the chance of success.
func (o *Odds) Tell(label string, chance float64) {
	o.Chance = &chance
	o.Fact(label, Percent(chance))
}

// Fact adds a figure.
func (o *Odds) Fact(label, value string) {
	o.Facts = append(o.Facts, Entry{Label: label, Value: value})
}

// Table adds one.
func (o *Odds) Table(title string, rows ...[]string) {
	o.Tables = append(o.Tables, Chances{Title: title, Rows: rows})
}

// Drops sets the attacks to drop, which may be infinite.
func (o *Odds) Drops(attacks float64) {
	if math.IsInf(attacks, 1) {
		o.Fact("Attacks to drop", "never")
		return
	}
	o.AttacksToDrop = &attacks
	o.Fact("Attacks to drop", Mean(attacks))
}

// Percent writes a chance to a tenth of a percent. Only what is certain is 0% or 100%.
func Percent(p float64) string {
	const rounding, visible = 1e-12, 0.0005
	switch {
	case p <= rounding: // a difference of two chances may be just under 0
		return "0%"
	case p < visible:
		return "<0.1%"
	case p < 1-rounding && p > 1-visible:
		return ">99.9%"
	}
	return strings.TrimSuffix(Mean(100*p), ".0") + "%"
}

// Mean writes an average to one decimal.
func Mean(x float64) string { return strconv.FormatFloat(x, 'f', 1, 64) }

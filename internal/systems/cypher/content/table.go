package content

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/names"
)

// A Table is one that cyphers are drawn from.
type Table string

// The tables. Manifest only leads to one of the five after it.
const (
	Standard   Table = "standard"
	PowerBoost Table = "power boost"
	Manifest   Table = "manifest"
)

// Tables lists them.
var Tables = [...]Table{Standard, PowerBoost, Manifest, "low", "medium", "advanced", "high", "ultra"}

// Choices lists the tables.
func (Table) Choices() []string { return names.Strings(Tables[:]) }

// ManifestTable returns the table for a roll of a d100.
func ManifestTable(roll int) Table {
	above, _ := slices.BinarySearch([]int{45, 80, 92, 98}, roll)
	return Tables[slices.Index(Tables[:], Manifest)+1+above]
}

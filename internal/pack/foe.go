package pack

import "github.com/referee-rpg/referee/internal/names"

// Foes is the key that foes are listed under. A foe is copied into play, so no saved game refers to one.
const Foes = "foes"

// A Foe is a ready-made opponent. Its Sheet is left unread until it is wanted.
type Foe struct {
	Named
	Sheet Node `json:"sheet"`
}

// Check returns the mistakes of Compile, and those that a function finds in the sheets of the catalog's foes.
func Check[Catalog any](files []File, system string, add Adder[Catalog], foes func(*Catalog) []*Foe, read func(*Catalog, Node) error) error {
	if err := checkAliases(files); err != nil {
		return err
	}
	_, err := Compile(files, system, func(c *Catalog, lists Node, problems *Problems) error {
		mistakes := listOf(add(c, lists, problems))
		for i, foe := range foes(c) {
			if foe.Sheet.Empty() {
				problems.Add(Broken, At(Foes).Item(i), "this foe has no sheet; add one, with the keys of a character file")
			} else if len(mistakes) <= MaxMistakes {
				mistakes = append(mistakes, listOf(read(c, foe.Sheet))...)
			}
		}
		return Gathered(mistakes)
	})
	return err
}

// Facts gives each key of the sheet in a few words.
func (f *Foe) Facts() []string {
	return names.Of(f.Sheet.Entries(), func(entry Entry) string { return plainKey(entry.Key) + " " + entry.Value.oneLine() })
}

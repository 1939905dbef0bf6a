package pack

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The limits of one game's homebrew, in all.
const (
	maxPacks   = 100
	maxPacked  = 2 << 20
	maxEntries = 5000
)

// checkHomebrew refuses homebrew that is over the limits of size or number, before any of it is parsed.
func checkHomebrew(files []File) error {
	_, homebrew := Sort(files)
	size := 0
	for i, file := range homebrew {
		size += len(file.Text)
		if size > maxPacked {
			return inFile(file.Name, "this takes the homebrew over %d MB in all, which is the limit", maxPacked>>20)
		}
		if i == maxPacks {
			return inFile(file.Name, "this takes the homebrew over %d packs, which is the limit; join some", maxPacks)
		}
	}
	return nil
}

// checkAliases refuses homebrew that is larger, with its aliases written out, than Parse allows.
func checkAliases(files []File) error {
	if err := checkHomebrew(files); err != nil {
		return JoinMistakes(err)
	}
	_, homebrew := Sort(files)
	for _, file := range homebrew {
		root, err := parseStored(file)
		if err != nil {
			continue // compile lists it with every other mistake
		}
		if err := root.checkExtent(mostValuesIn(len(file.Text))); err != nil {
			return JoinMistakes(err)
		}
	}
	return nil
}

// CheckNames refuses homebrew whose names could not be told apart, or shown on one line.
func CheckNames(files []File) error {
	seen := map[string]bool{}
	for _, file := range files {
		switch key := strings.ToLower(file.Name); {
		case strings.TrimSpace(key) == "" || !utf8.ValidString(file.Name) || strings.ContainsFunc(key, unicode.IsControl):
			return fmt.Errorf("%q cannot be a pack's name; call it something like house.yaml", file.Name)
		case seen[key]:
			return inFile(file.Name, "two packs have this name; rename one")
		default:
			seen[key] = true
		}
	}
	return nil
}

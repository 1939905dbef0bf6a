package view

import "github.com/referee-rpg/referee/internal/files/pack"

// A Warning is something wrong with a character that can be played all the same.
type Warning struct {
	Text string `json:"text"`
	// Illegal is set if it breaks the rules of creation, and not if a choice is only missing.
	Illegal bool `json:"illegal"`
}

// Warn puts a character's problems at their places in its file.
func Warn(sheet pack.Node, name string, problems pack.Problems) []Warning {
	var warnings []Warning
	for _, problem := range problems {
		warnings = append(warnings, Warning{sheet.Nearest(problem.Path).Errorf("%s: %s", name, problem.Text).Error(), problem.Severity == pack.Illegal})
	}
	return warnings
}

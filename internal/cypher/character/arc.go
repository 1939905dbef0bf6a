package character

import (
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/pack"
	"github.com/referee-rpg/referee/internal/stage"
)

// An Arc is a story of a character's own, which earns XP as it unfolds.
type Arc struct {
	Name string `json:"name"`
	// Reached is its latest Beat.
	Reached Beat `json:"reached,omitempty"`
}

// A Beat is a moment in an arc.
type Beat string

// The beats. Any number of steps lead to a climax, won or lost, and then to the resolution.
const (
	ArcStep    Beat = "step"
	ClimaxWon  Beat = "won"
	ClimaxLost Beat = "lost"
	Resolution Beat = "resolution"
)

// Choices lists the beats.
func (Beat) Choices() []string {
	return names.Strings([]Beat{ArcStep, ClimaxWon, ClimaxLost, Resolution})
}

// Next lists the beats that can come next.
func (a Arc) Next() []Beat {
	switch a.Reached {
	case Resolution:
		return nil
	case ClimaxWon, ClimaxLost:
		return []Beat{Resolution}
	}
	return []Beat{ArcStep, ClimaxWon, ClimaxLost}
}

func (f *File) checkArcs(problems *pack.Problems) {
	var seen []string
	for i, arc := range f.Arcs[:min(len(f.Arcs), MaxList)] {
		if err := stage.CheckName(arc.Name, seen); err != nil {
			problems.Add(pack.Broken, pack.At("arcs").Item(i), "%s", err.Error())
		}
		seen = append(seen, arc.Name)
	}
}

// Earned reports whether a file holds anything that only play or another tool can bring. A first arc is free.
func (f *File) Earned() bool {
	return len(f.Cyphers)+f.XP+f.Resources+f.CraftPoints+len(f.Advances) > 0 || len(f.Arcs) > 1 || len(f.Arcs) == 1 && f.Arcs[0].Reached != "" ||
		f.Printed != nil || !f.Own.IsZero() || f.Belongings != nil || len(f.InEffect) > 0 || f.NextRoll.Steps != 0
}

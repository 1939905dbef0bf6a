package character

import (
	"fmt"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

// Attached is an effect that the GM has put on by hand, in the words of a pack.
type Attached struct {
	Target string   `json:"target"`
	Amount int      `json:"amount"`
	When   []string `json:"when,omitempty"`
	Skill  string   `json:"skill,omitempty"`
}

// Effect compiles it, under a label.
func (a *Attached) Effect(source string) effect.Effect {
	e := effect.Effect{Target: content.Targets[a.Target], Op: effect.Add, Amount: a.Amount, Skill: a.Skill, Source: source}
	if e.Target == content.Floor || e.Target == content.FixedFloor || e.Target == content.Natural || e.Target == content.Risk {
		e.Op = effect.AtLeast
	}
	for _, fact := range a.When {
		e.When |= content.Tags[fact]
	}
	return e
}

func (a *Attached) String() string {
	text := fmt.Sprintf("%+d %s", a.Amount, a.Target)
	if facts := slices.DeleteFunc(append([]string{a.Skill}, a.When...), func(fact string) bool { return fact == "" }); len(facts) > 0 {
		text += " (" + strings.Join(facts, ", ") + ")"
	}
	return text
}

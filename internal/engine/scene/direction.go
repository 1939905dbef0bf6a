package scene

import (
	"fmt"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/line"
	"github.com/referee-rpg/referee/internal/engine/names"
)

// A direction is how the GM wants the current line done. It is no part of the state.
type direction struct {
	overruled bool
	waived    []string
}

// Directions lists the words that the GM can put before any line.
var Directions = []string{"override LINE", "secretly LINE"}

func (b *Board) readDirection(cmd contract.Command, l *line.Line) error {
	takes := func(word string) bool { return !slices.ContainsFunc(b.Names(), l.Sees) && l.Take(word) }
	for {
		switch {
		case takes("override"):
			b.direction.overruled = true
		case takes("secretly"):
			cmd.Log.Secret = true
			cmd.Log.Say(game.Ruling, game.InSecret)
		case b.direction.overruled:
			return cmd.MayOrder("override")
		case cmd.Log.Secret:
			return cmd.MayOrder("secretly")
		default:
			return nil
		}
	}
}

// Forbid is game.Refuse for a rule that the GM can override, and returns nil on a line that does.
// What follows it must therefore still work if the rule is broken.
func (b *Board) Forbid(rule, format string, args ...any) error {
	reason := fmt.Sprintf(format, args...)
	if !b.direction.overruled {
		return &game.Refusal{Rule: rule, Reason: reason, Overridable: true}
	}
	if cause, _, _ := strings.Cut(reason, ";"); !slices.Contains(b.direction.waived, cause) {
		b.direction.waived = append(b.direction.waived, cause)
	}
	return nil
}

// logOverride says in the log what was overridden. Only the GM sees which refusals, since they may hold a foe's numbers.
func (b *Board) logOverride(log *game.Log) {
	if len(b.direction.waived) > 0 {
		log.Say(game.Ruling, "The GM overrides the rules for this.")
		log.Overridden = true
	}
	for _, cause := range b.direction.waived {
		log.Confide(true, "%s", names.Capital(cause))
	}
}

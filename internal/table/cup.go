package table

import (
	"cmp"

	"github.com/referee-rpg/referee/dice"
	"github.com/referee-rpg/referee/internal/game"
)

// A cup is the dice of one command. It decides, die by die, between a typed face, asking its owner,
// and a roll of Referee's.
type cup struct {
	by    game.Viewer
	typed *dice.Typed
	// own is set when the sender rolls all their dice by hand, and strict when they cannot be asked for more.
	own, strict bool
	// rollsByHand tells whose dice are never Referee's to roll, unless they ask.
	rollsByHand func(game.ID) bool
	delegated   int // how many dice their owner has asked Referee to roll
	random      dice.Source

	rolled []Roll
	err    error
}

func (t *Table) cup(by game.Viewer, faces []int) *cup {
	return &cup{by: by, typed: dice.Faces(faces...), rollsByHand: t.rollsByHand, random: t.random}
}

func (c *cup) Typed() bool { return c.typed.Left() > 0 }

func (c *cup) Roll(owner game.ID, sides int) (int, bool) {
	source, typed := c.random, false
	switch senders := c.by.Controls(owner); {
	case c.err != nil:
		return 0, false
	case c.delegated > 0:
		c.delegated--
	case senders && (c.Typed() || c.own && c.strict):
		source, typed = c.typed, true
	case senders && c.own, c.rollsByHand(owner):
		return 0, false
	}
	face, err := source.Face(sides)
	c.err = err
	c.rolled = append(c.rolled, Roll{owner, sides, face, typed})
	return face, err == nil
}

// finish returns the command's own error, or else whatever was wrong with its dice.
func (c *cup) finish(err error) error {
	if bad := cmp.Or(c.err, c.typed.Done()); err == nil && bad != nil {
		return game.Refuse("Dice", "%v", bad)
	}
	return err
}

package contract

import (
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/view"
)

// A Command is what the table lends a game for one change.
type Command struct {
	// Seq is the command's place in the log.
	Seq int
	// Moment counts only the commands that everyone knows of, for numbers that players are sent.
	Moment int
	By     game.Viewer
	// Prompt is the prompt that the sender believes it is answering, if any.
	Prompt string
	Dice   game.Dice
	Log    *game.Log
	// With Odds, the game fills them in for the line, and does not do it.
	Odds *view.Odds
}

// MayAct refuses a sender who does not hold the character.
func (c Command) MayAct(who game.ID, name string) error {
	if c.By.Controls(who) {
		return nil
	}
	return game.Refuse(game.Seats, "you do not play %s; act for your own character, or ask the GM", name)
}

// MayOrder refuses anyone but the GM.
func (c Command) MayOrder(what string) error {
	if c.By.GM {
		return nil
	}
	return game.Refuse(game.Seats, "only the GM can use %q; ask them", what)
}

package red

import (
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/red/fight"
	"github.com/referee-rpg/referee/internal/stage"
)

// An act reads what follows a character's name and verb. Most fill in a fight.Action. Those that are
// not actions of the fight return a deed.
type act func(r *reader, c *fight.Combatant, a *fight.Action) game.Deed

// An order reads what follows a command.
type order func(r *reader) game.Deed

var grammar = line.Grammar[act, order]{Acts: slices.Concat(acts, downtimeActs), Orders: append(orders, stage.Orders(func(read stage.Order) order {
	return func(r *reader) game.Deed {
		return read(r.g.Cue(r.Line, host{r.g}, r.cmd))
	}
})...)}

// Play implements game.Game.
func (g *Game) Play(cmd game.Command, l *line.Line) error {
	g.Attend(cmd)
	r := &reader{l, g, cmd, &grammar}
	return stage.Play(&g.Stage, host{g}, cmd, l, grammar, r.act, func(read order) game.Deed { return read(r) })
}

func (r *reader) act(who game.ID, read act) game.Deed {
	c, a := r.g.Who(who), fight.Action{Actor: who, Prompt: r.cmd.Prompt}
	do := read(r, c, &a)
	if r.cmd.Odds != nil {
		return func() error { return r.g.weigh(r.cmd.By, a, r.cmd.Odds) }
	}
	illegal := stage.CheckBuild(r.cmd.By, &c.Figure, c.Illegal)
	if a.Verb == fight.Suffer || a.Verb == fight.Endure || a.Verb == fight.Fall { // harm is the GM's to deal
		illegal = r.cmd.MayOrder("suffer or fall")
	}
	if do == nil {
		if do = func() error { return r.g.Do(a) }; a.Verb.IsAnswer() {
			illegal = nil // or the table would wait on them for ever
		}
	}
	return game.Unless(illegal, do)
}

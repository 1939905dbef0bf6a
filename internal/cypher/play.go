package cypher

import (
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/stage"
)

// An act reads what follows a character's name and verb into an action.
type act func(r *reader, c *fight.Combatant, a *fight.Action)

// An order reads what follows a command.
type order func(r *reader) game.Deed

// A reader is one line being read.
type reader struct {
	*line.Line
	g   *Game
	cmd game.Command
}

var grammar = line.Grammar[act, order]{Acts: acts, Orders: append(orders, stage.Orders(func(read stage.Order) order {
	return func(r *reader) game.Deed { return read(r.g.Cue(r.Line, host{r.g}, r.cmd)) }
})...)}

// Play implements game.Game.
func (g *Game) Play(cmd game.Command, l *line.Line) error {
	g.Attend(cmd)
	r := &reader{l, g, cmd}
	return stage.Play(&g.Stage, host{g}, cmd, l, grammar, r.act, func(read order) game.Deed { return read(r) })
}

func (r *reader) act(who game.ID, read act) game.Deed {
	c, a := r.g.Who(who), fight.Action{Actor: who, Prompt: r.cmd.Prompt, Blind: !r.cmd.By.GM}
	read(r, c, &a)
	if r.cmd.Odds != nil {
		return func() error { return r.g.weigh(r.cmd.By, a, r.cmd.Odds) }
	}
	var refusal error
	switch {
	case a.Verb == fight.Gain, a.Verb == fight.Draw:
		refusal = r.cmd.MayOrder(string(a.Verb))
	case a.Advance != nil && a.Advance.Anyway:
		refusal = r.cmd.MayOrder("anyway")
	case a.Secret:
		refusal = r.cmd.MayOrder("secret")
	case !r.cmd.By.GM && !a.Verb.IsAnswer(): // answers are let through, or the table would wait for ever
		refusal = stage.CheckBuild(r.cmd.By, &c.Figure, r.g.Faults(c))
	}
	return game.Unless(refusal, func() error { return r.g.Do(a) })
}

// who reads a character's name. After a mistake it returns a blank one, so that reading can go on.
func (r *reader) who() *fight.Combatant {
	if id := r.g.ReadName(r.Line); id != game.Nobody {
		return r.g.Who(id)
	}
	return &fight.Combatant{}
}

func (r *reader) stat() content.Stat { return line.Word(r.Line, "Pool", content.Stats[:]...) }

func (r *reader) severity() content.Severity {
	return line.Word(r.Line, "severity", content.Severities[:]...)
}

func (r *reader) power(c *fight.Combatant) string {
	return line.Word(r.Line, "ability or cypher of "+c.Name+"'s", names.Of(r.g.Powers(c), func(p *content.Power) string { return p.Name })...)
}

const (
	maxSteps = 10
	// mostEffort is the highest Effort, with the Superheroics of the highest rank.
	mostEffort = character.MaxEffort + 5
)

// mods are the clauses that ease or hinder. A negative number turns either into the other.
func (r *reader) mods(add func(fight.Mod)) []line.Clause {
	clause := func(keyword string, sign int) line.Clause {
		return line.Clause{Keyword: keyword, Repeats: true, Read: func() {
			add(fight.Mod{Steps: sign * r.Number("the steps", -maxSteps, maxSteps), Reason: r.Quoted()})
		}}
	}
	return []line.Clause{clause("ease", +1), clause("hinder", -1)}
}

func (r *reader) using(c *fight.Combatant, a *fight.Action) line.Clause {
	return line.Clause{Keyword: "using", Repeats: true, Read: func() { a.Using = append(a.Using, r.power(c)) }}
}

// option is the clause that chooses among the options of a power.
func (r *reader) option(c *fight.Combatant, a *fight.Action) line.Clause {
	return line.Clause{Keyword: "as", Repeats: true, Read: func() {
		var options []string
		for _, power := range r.g.Powers(c) {
			if power.Name == a.Item || slices.Contains(a.Using, power.Name) {
				options = append(options, power.OptionNames()...)
			}
		}
		a.As = append(a.As, line.Word(r.Line, "option", options...))
	}}
}

// pushed reads the clauses that any roll takes, and some more.
func (r *reader) pushed(c *fight.Combatant, a *fight.Action, more ...line.Clause) {
	r.Clauses(append(append(more, r.mods(func(mod fight.Mod) { a.Mods = append(a.Mods, mod) })...),
		r.Count("assets", &a.Assets, maxSteps),
		r.Count("effort", &a.Effort, mostEffort),
		r.Count("floor effort", &a.FloorEffort, mostEffort),
		r.Count("option effort", &a.OptionEffort, mostEffort),
		line.Clause{Keyword: "given", Repeats: true, Read: func() { a.Given = append(a.Given, line.Entry(r.Line, &r.g.Catalog.Modifiers)) }},
		r.option(c, a),
		r.using(c, a),
	)...)
}

// party lists the player characters that are here and not foes.
func (g *Game) party() []*fight.Combatant {
	return slices.DeleteFunc(g.Here(), func(c *fight.Combatant) bool { return c.PC == nil || c.Foe })
}

// party reads one name, or the word for them all.
func (r *reader) party() []*fight.Combatant {
	if r.Take("party") {
		return r.g.party()
	}
	return []*fight.Combatant{r.who()}
}

// table reads the table of cyphers that may end a line.
func (r *reader) table() content.Table {
	if r.Ended() {
		return ""
	}
	return line.Word(r.Line, "table", content.Tables[:]...)
}

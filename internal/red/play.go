package red

import (
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/red/character"
	"github.com/referee-rpg/referee/internal/red/content"
	"github.com/referee-rpg/referee/internal/red/fight"
	"github.com/referee-rpg/referee/internal/stage"
)

// An act reads what follows a character's name and verb. Most fill in a fight.Action. Those that are
// not actions of the fight return a deed.
type act func(r *reader, c *fight.Combatant, a *fight.Action) game.Deed

// An order reads what follows a command.
type order func(r *reader) game.Deed

// A reader is one line being read.
type reader struct {
	*line.Line
	g   *Game
	cmd game.Command
	// grammar is for the line within a line, of a held Action.
	grammar *line.Grammar[act, order]
}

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

// who reads a character's name. After a mistake it returns a blank one, so that reading can go on.
func (r *reader) who() *fight.Combatant {
	if id := r.g.ReadName(r.Line); id != game.Nobody {
		return r.g.Who(id)
	}
	return &fight.Combatant{Sheet: &character.Sheet{}}
}

// maybeWho reads a character's name, if the line goes on with one.
func (r *reader) maybeWho() game.ID {
	if i := r.Match(r.g.Names()); i >= 0 {
		return r.g.Present()[i].ID
	}
	return game.Nobody
}

func (g *Game) coverNames() []string {
	return names.Of(g.Cover, func(cover fight.Cover) string {
		if cover.Gone {
			return "" // which no line can spell
		}
		return cover.Name
	})
}

// target reads a character, cover or a square.
func (r *reader) target(a *fight.Action) {
	people := r.g.Names()
	known := append(slices.Clone(people), r.g.coverNames()...)
	i := r.Match(known)
	switch {
	case i >= len(people):
		a.Cover = fight.CoverID(i - len(people) + 1)
	case i >= 0:
		a.Target = r.g.Present()[i].ID
	case r.SeesNumber():
		a.Course.To = r.Square()
	default:
		r.Name("target", known)
	}
}

// weapon reads one of a combatant's weapons, by its own name or by that of its kind.
func (r *reader) weapon(c *fight.Combatant) string {
	spellings, meant := c.WeaponNames(), c.WeaponNames()
	for _, w := range c.Weapons {
		for _, spelling := range append([]string{w.Type, content.Join(w.Type, w.Name)}, w.Profile.Aliases...) {
			spellings, meant = append(spellings, spelling), append(meant, w.Name)
		}
	}
	if i := r.Match(spellings); i >= 0 {
		return meant[i]
	}
	r.Name("weapon of "+c.Name+"'s", c.WeaponNames())
	return ""
}

// skill reads a skill. One with specialties means the combatant's best, unless the line names another.
func (r *reader) skill(c *fight.Combatant) string {
	known := append(r.g.Catalog.Skills.Spellings(), c.Known()...)
	for _, skill := range r.g.Catalog.Skills.All {
		for _, specialty := range skill.Specialties {
			known = append(known, content.Join(skill.Name, specialty), specialty)
		}
	}
	i := r.Match(known)
	if i < 0 {
		r.Name("skill", r.g.Catalog.Skills.Names())
		return ""
	}
	skill, full, _ := c.Skill(r.g.Catalog, known[i])
	if specialty := r.Quoted(); specialty != "" && len(skill.Specialties) > 0 {
		return content.Join(skill.Name, specialty)
	}
	if full == skill.Name {
		for _, name := range c.Known() {
			if base, _ := content.Split(name); base == skill.Name && r.g.Level(c, name) > r.g.Level(c, full) {
				full = name
			}
		}
	}
	return full
}

func (r *reader) mod() fight.Mod {
	return fight.Mod{Amount: r.Number("the modifier", -character.MaxMod, character.MaxMod), Reason: r.Quoted()}
}

// rolled reads the clauses that any roll takes, and some more.
func (r *reader) rolled(a *fight.Action, more ...line.Clause) {
	fact := func(keyword, fact string) line.Clause {
		return line.Clause{Keyword: keyword, Read: func() { a.Facts = append(a.Facts, fact) }}
	}
	r.Clauses(append(more,
		r.Count("luck", &a.Luck, character.MaxStat),
		line.Clause{Keyword: "mod", Repeats: true, Read: func() { a.Mods = append(a.Mods, r.mod()) }},
		line.Clause{Keyword: "defender luck", Read: func() {
			if !r.cmd.By.Controls(a.Target) {
				r.Fail("the defender's LUCK is theirs to spend; leave it out")
			}
			a.DefenderLuck = r.Number("the defender's LUCK", 0, character.MaxStat)
		}},
		fact("by sight", "sight"), fact("by hearing", "hearing"), fact("by speech", "speech"), fact("by hand", "bad hand"),
		fact("obscured", fight.Obscured), fact("unaware", fight.Unaware),
		fact("as upgrade", "upgrade"), fact("as fabrication", "fabrication"), fact("as invention", "invention"),
	)...)
}

// seconds reads a length of time, such as "10 minutes".
func (r *reader) seconds() int {
	const longest = 1000
	n := r.Number("the time", 1, longest)
	units := map[string]int{"second": 1, "turn": 3, "round": 3, "minute": fight.Minute, "hour": fight.Hour, "day": fight.Day}
	for unit, seconds := range units {
		if r.Take(unit) || r.Take(unit+"s") {
			return n * seconds
		}
	}
	r.Fail("expected turns, seconds, minutes, hours or days")
	return 0
}

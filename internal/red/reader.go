package red

import (
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/red/character"
	"github.com/referee-rpg/referee/internal/red/content"
	"github.com/referee-rpg/referee/internal/red/fight"
)

// A reader is one line being read.
type reader struct {
	*line.Line
	g   *Game
	cmd game.Command
	// grammar is for the line within a line, of a held Action.
	grammar *line.Grammar[act, order]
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
	n := r.Number("the time", 1, longestWait)
	units := map[string]int{"second": 1, "turn": fight.RoundSeconds, "round": fight.RoundSeconds, "minute": fight.Minute, "hour": fight.Hour, "day": fight.Day}
	for unit, seconds := range units {
		if r.Take(unit) || r.Take(unit+"s") {
			return n * seconds
		}
	}
	r.Fail("expected turns, seconds, minutes, hours or days")
	return 0
}

func (r *reader) aim(a *fight.Action) line.Clause {
	return line.Clause{Keyword: "aim", Read: func() { a.Aim = line.Word(r.Line, "aim", fight.AimHead, fight.AimLeg, fight.AimHand) }}
}

// pick reads what a disarmed target is to drop.
func (r *reader) pick(a *fight.Action) line.Clause {
	return line.Clause{Keyword: "for", Read: func() { a.Pick = line.Word(r.Line, "thing in their hands", r.g.inAnyHand()...) }}
}

func (r *reader) count() int {
	if !r.SeesNumber() {
		return 0
	}
	return r.Number("how many", 1, character.MaxMoney)
}

func (r *reader) price() int {
	price := r.Number("the price", 0, character.MaxMoney)
	r.Take("eb")
	return price
}

// possession reads one of a combatant's things. Armor that is worn also goes by its own name.
func (r *reader) possession(c *fight.Combatant) string {
	things := c.Possessions()
	spellings := slices.Clone(things)
	for _, location := range []character.Location{character.Body, character.Head} {
		if worn := (character.Spare{Piece: *c.Armor.At(location), For: location}); worn.SP > 0 {
			spellings = append(spellings, worn.Label(), worn.Name)
			things = append(things, character.WornName(location), character.WornName(location))
		}
	}
	if i := r.Match(spellings); i >= 0 {
		return things[i]
	}
	return line.Word(r.Line, "possession of "+c.Name+"'s", c.Possessions()...)
}

// Bounds that a line and the option for it share.
const (
	highestDV       = 100
	highestFall     = 500
	longestRest     = 365
	longestWait     = 1000
	mostBought      = 100
	highestSaleRate = 200
)

// ware reads something from the shop. It also knows the drugs that are not there, so as to say why.
func (r *reader) ware(c *fight.Combatant) character.Ware {
	wares := character.Shop(r.g.Catalog, r.g.Fight.File(c))
	for _, gear := range r.g.Catalog.Gear.All {
		if !gear.Sold() {
			wares = append(wares, character.Ware{Name: gear.Name})
		}
	}
	spellings := names.Of(wares, func(w character.Ware) string { return w.Name })
	for _, ware := range wares {
		if ware.Also != "" {
			wares, spellings = append(wares, ware), append(spellings, ware.Also)
		}
	}
	i := r.Name("ware", spellings)
	if i < 0 {
		return character.Ware{}
	}
	ware := wares[i]
	if ware.Shelf == "" {
		r.Fail("%s is not sold; a Medtech makes it with \"synthesize\", or the GM gives it with \"set NAME item\"", ware.Name)
	}
	return ware
}

package cypher

import (
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/names"
)

// weapons lists what a player character can attack with.
func (g *Game) weapons(c *fight.Combatant) []string {
	return append(slices.DeleteFunc(c.Possessions(), func(name string) bool {
		item := c.Item(name)
		return item == nil || item.Weapon == "" || name == content.BareHands
	}), content.BareHands)
}

// pools are the clauses that say which Pool an action draws on.
func pools(a *fight.Action, stats ...content.Stat) (clauses []line.Clause) {
	for _, stat := range stats {
		clauses = append(clauses, line.Clause{Keyword: string(stat), Read: func() { a.Stat = stat }})
	}
	return clauses
}

func readAttack(r *reader, c *fight.Combatant, a *fight.Action) {
	a.Verb, a.Target = fight.Attack, r.who().ID
	for r.Take("and") {
		a.Include(r.who().ID)
	}
	if c.PC == nil {
		r.pushed(c, a, line.Flag("area", &a.Area), r.also(a),
			line.Clause{Keyword: "wound", Read: func() { a.Severity = r.severity() }},
			line.Clause{Keyword: "against", Read: func() { a.Stat = r.stat() }},
			line.Clause{Keyword: "damage", Read: func() { a.Points, a.Drains = r.Number("the damage", 1, character.MaxPoints), r.stat() }})
		return
	}
	r.Need("with")
	a.Item = r.weapon(c)
	r.pushed(c, a, append(slices.Concat(pools(a, content.Might, content.Speed), r.damaging(a)), r.also(a))...)
}

// also is the clause for one more target.
func (r *reader) also(a *fight.Action) line.Clause {
	return line.Clause{Keyword: "and", Repeats: true, Read: func() { a.Include(r.who().ID) }}
}

// weapon reads one that a character has. A plain name such as "medium weapon" stands for any of that weight.
func (r *reader) weapon(c *fight.Combatant) string {
	own := r.g.weapons(c)
	for _, name := range own {
		if plain := string(c.Item(name).Weapon) + " weapon"; !names.Has(own, plain) && r.Take(plain) {
			return name
		}
	}
	return line.Word(r.Line, "weapon of "+c.Name+"'s", own...)
}

func (r *reader) damaging(a *fight.Action) []line.Clause {
	return []line.Clause{r.Count("damage effort", &a.DamageEffort, mostEffort), r.Count("free damage", &a.FreeDamage, character.MaxEffort)}
}

func readUse(r *reader, c *fight.Combatant, a *fight.Action) {
	a.Verb, a.Item = fight.Use, r.power(c)
	clauses := slices.Concat(r.aboutTask(a), pools(a, content.Stats[:]...), r.damaging(a))
	for _, severity := range content.Severities {
		clauses = append(clauses, line.Clause{Keyword: string(severity), Read: func() { a.Severity = severity }})
	}
	on := line.Clause{Keyword: "on", Repeats: true, Read: func() {
		switch other := r.who(); {
		case other.PC != nil && a.Ally == game.Nobody:
			a.Ally = other.ID
		case other.PC == nil && a.Target == game.Nobody:
			a.Target = other.ID
		default:
			a.Include(other.ID)
		}
	}}
	and := line.Clause{Keyword: "and", Repeats: true, Read: on.Read}
	also := line.Clause{Keyword: "also", Repeats: true, Read: func() { a.Skills = append(a.Skills, line.Entry(r.Line, &r.g.Catalog.Skills)) }}
	r.pushed(c, a, append(clauses, on, and, also, r.Count("difficulty", &a.Difficulty, character.MaxLevel))...)
}

package cypher

import (
	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/line"
)

const advanceUsage = "effort|edge POOL|pools POOL N ...|skill SKILL [KIND]|recovery|armor|weapons|focus ABILITY|genre ABILITY [replacing ABILITY] [anyway]"

func readAdvance(r *reader, c *fight.Combatant, a *fight.Action) {
	advance := &character.Advance{Kind: line.Word(r.Line, "advancement", character.AdvanceKinds[:]...)}
	a.Verb, a.Advance = fight.Advance, advance
	switch advance.Kind {
	case character.MoreEdge:
		advance.Edge = r.stat()
	case character.MorePoints:
		advance.Points = map[content.Stat]int{}
		for !r.Ended() && !r.Failed() {
			stat := r.stat()
			advance.Points[stat] += r.Number("the points", 0, character.AdvancePoints)
		}
	case character.SkillStep:
		advance.Skill = r.skillOf(c)
		if c.PC != nil && len(c.PC.Kinds(advance.Skill)) > 0 && !r.Ended() {
			advance.Specialty = line.Word(r.Line, "kind of "+advance.Skill, c.PC.Kinds(advance.Skill)...)
		}
		advance.Anyway = r.Take("anyway")
	case character.FocusAbility, character.GenreAbility:
		advance.Ability = line.Entry(r.Line, &r.g.Catalog.Abilities)
		if advance.Kind == character.GenreAbility && r.Take("replacing") {
			advance.Replacing = line.Entry(r.Line, &r.g.Catalog.Abilities)
		}
		advance.Anyway = r.Take("anyway")
	default:
	}
}

func readSpend(r *reader, _ *fight.Combatant, a *fight.Action) {
	a.Verb, a.Points = fight.Invest, r.Number("the resource points", 1, character.MaxPoints)
	r.Need("resource")
	if !r.Take("point") {
		r.Need("points")
	}
	a.Crafting = r.Take("crafting")
	if r.Take("for") {
		a.Task = r.Text("what they are for")
	}
}

package cypher

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/game"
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
		if advance.Ability = line.Entry(r.Line, &r.g.Catalog.Abilities); advance.Kind == character.GenreAbility && r.Take("replacing") {
			advance.Replacing = line.Entry(r.Line, &r.g.Catalog.Abilities)
		}
		advance.Anyway = r.Take("anyway")
	default:
	}
}

func readSpend(r *reader, _ *fight.Combatant, a *fight.Action) {
	a.Verb, a.Points = fight.Invest, r.Number("the resource points", 1, character.MaxPoints)
	if r.Need("resource"); !r.Take("point") {
		r.Need("points")
	}
	if a.Crafting = r.Take("crafting"); r.Take("for") {
		a.Task = r.Text("what they are for")
	}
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

func readArc(r *reader) game.Deed {
	c := r.who()
	i := r.Name("arc of "+c.Name+"'s", c.ArcNames())
	beat := line.Word(r.Line, "beat", fight.ArcStep, fight.ClimaxWon, fight.ClimaxLost, fight.Resolution)
	return func() error { return r.g.Unfold(c, &c.Arcs[i], beat) }
}

func (g *Game) canAward(earners []*fight.Combatant) error {
	if len(earners) == 0 || earners[0].PC == nil {
		return game.Refuse("XP", "only player characters earn XP")
	}
	return nil
}

func readAward(r *reader) game.Deed {
	earners := r.party()
	xp := r.Number("the XP", 1, character.MaxPoints)
	r.Need("xp")
	return game.Unless(r.g.canAward(earners), game.Surely(func() {
		for _, c := range earners {
			r.g.Award(c, xp)
		}
	}))
}

func readIntrusion(r *reader) game.Deed {
	var sharer *fight.Combatant
	on := r.who()
	refusal := r.g.canAward([]*fight.Combatant{on})
	if r.Take("sharing with") {
		sharer = r.who()
		refusal = cmp.Or(refusal, r.g.canAward([]*fight.Combatant{sharer}))
	}
	if refusal == nil && (sharer == on || sharer == nil && len(r.g.party()) > 1) {
		refusal = game.Refuse("XP", "%s passes 1 XP to another player; add \"sharing with\" and that character's name", on.Name)
	}
	return game.Unless(refusal, game.Surely(func() { r.g.Intrude(on, sharer) }))
}

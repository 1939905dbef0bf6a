package cypher

import (
	"cmp"

	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
)

func readArc(r *reader) game.Deed {
	c := r.who()
	i := r.Name("arc of "+c.Name+"'s", c.ArcNames())
	beat := line.Word(r.Line, "beat", character.Beats[:]...)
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

package cypher

import (
	"fmt"
	"strconv"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
	"github.com/referee-rpg/referee/internal/view"
)

// weigh fills in the odds of an action, from no number that the viewer may not know.
func (g *Game) weigh(v game.Viewer, a fight.Action, odds *view.Odds) error {
	if c := g.Who(a.Actor); a.Verb == fight.Attack && c.PC == nil && !c.RollsAgainst(g.Who(a.Target)) {
		return g.weighDefenses(a, odds)
	}
	p, err := g.Weigh(a)
	if err != nil {
		return err
	}
	blind := p.Secret && !v.GM
	if levels := g.byEffort(a, p); blind {
		byDifficulty(levels, odds)
	} else if odds.Tell("Success", p.Chance(p.Difficulty)); len(levels) > 1 {
		efforts, costs, chances := []string{"Effort"}, []string{"Cost"}, []string{"Chance"}
		for _, l := range levels {
			efforts, costs = append(efforts, strconv.Itoa(l.effort)), append(costs, strconv.Itoa(l.Cost))
			chances = append(chances, view.Percent(l.Chance(p.Difficulty)))
		}
		odds.Table("With each level of Effort to ease it", efforts, costs, chances)
	}
	switch {
	case !p.Harms():
	case blind || p.Hurt == nil: // which an object has not
		odds.Fact("Damage on a plain hit, before Armor", strconv.Itoa(p.Plain()))
	default:
		foe := g.Who(p.Against)
		damages := p.Damages(foe)
		odds.Fact("Mean damage", view.Mean(damages.Mean()))
		odds.Drops(fight.AttacksToDrop(damages, p.Hurt.Damages(foe), foe.Health))
	}
	for _, other := range p.Others {
		if v.GM || !other.Secret {
			odds.Fact("Success on "+g.NameOf(other.Against), view.Percent(other.Chance(other.Difficulty)))
		}
	}
	return nil
}

// A level is an action with so much Effort to ease it.
type level struct {
	effort int
	fight.Prospect
}

// byEffort lists the levels that are allowed and can be paid for, given the prospect of the action as it is. A retry starts at one.
func (g *Game) byEffort(a fight.Action, asItIs fight.Prospect) (levels []level) {
	chosen, most := a.Effort, a.Effort
	if c := g.Who(a.Actor); c.PC != nil {
		most = fight.MostEffort
	}
	for a.Effort = 0; a.Effort <= most; a.Effort++ {
		if a.Effort == chosen {
			levels = append(levels, level{chosen, asItIs})
		} else if p, err := g.Weigh(a); err == nil {
			levels = append(levels, level{a.Effort, p})
		} else if len(levels) > 0 {
			break
		}
	}
	return levels
}

// byDifficulty goes past 10 only as far as there is a chance.
func byDifficulty(levels []level, odds *view.Odds) {
	hardest, best := 10, &levels[len(levels)-1]
	for hardest < character.MaxLevel && best.Chance(hardest+1) > 0 {
		hardest++
	}
	rows := [][]string{{"Difficulty"}}
	for difficulty := 1; difficulty <= hardest; difficulty++ {
		rows[0] = append(rows[0], strconv.Itoa(difficulty))
	}
	for _, l := range levels {
		row := []string{fmt.Sprintf("Effort %d, for %d", l.effort, l.Cost)}
		for difficulty := 1; difficulty <= hardest; difficulty++ {
			row = append(row, view.Percent(l.Chance(difficulty)))
		}
		rows = append(rows, row)
	}
	odds.Table("The difficulty is secret, so here is each", rows...)
}

// weighDefenses is for an NPC's attack that its target rolls for. Whoever may ask plays the NPC, and so knows its level.
func (g *Game) weighDefenses(a fight.Action, odds *view.Odds) error {
	defenses, err := g.WeighDefenses(a)
	if err != nil {
		return err
	}
	for _, d := range defenses {
		kind := string(d.Verb)
		if d.Verb == fight.Try {
			kind = "defense"
		}
		odds.Tell("Gets past a "+kind, 1-d.Chance(d.Difficulty))
	}
	if len(defenses) == 0 {
		odds.Tell("Hit", 1)
	}
	return nil
}

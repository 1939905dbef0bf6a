package cypher

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/game"
)

func (g *Game) prospect(a fight.Action) (fight.Prospect, error) {
	var trial fight.Fight
	trial.CopyFrom(&g.Fight)
	return trial.Weigh(a)
}

// weigh fills in the odds of an action, from no number that the viewer may not know.
func (g *Game) weigh(v game.Viewer, a fight.Action, odds *game.Odds) error {
	c := g.Who(a.Actor)
	if a.Verb == fight.Attack && c.PC == nil && (g.Who(a.Target).PC != nil || c.Foe) {
		return g.weighDefenses(v, a, odds)
	}
	p, err := g.prospect(a)
	if err != nil {
		return err
	}
	blind := p.Secret && !v.GM
	levels := g.byEffort(a)
	if blind {
		odds.Tables = append(odds.Tables, byDifficulty(levels))
		if p.Harms() {
			odds.Fact("Damage on a plain hit, before Armor", strconv.Itoa(p.Damages(0, nil)[0]))
		}
		return nil
	}
	odds.Tell("Success", p.Chance(p.Difficulty))
	if len(levels) > 1 {
		rows := [][]string{{"Effort"}, {"Cost"}, {"Chance"}}
		for effort, level := range levels {
			rows[0], rows[1] = append(rows[0], strconv.Itoa(effort)), append(rows[1], strconv.Itoa(level.Cost))
			rows[2] = append(rows[2], game.Percent(level.Chance(p.Difficulty)))
		}
		odds.Tables = append(odds.Tables, game.Chances{Title: "With each level of Effort to ease it", Rows: rows})
	}
	if p.Harms() && a.Target != game.Nobody && !g.Who(a.Target).NPC.Object {
		damages, total := p.Damages(p.Difficulty, g.Who(a.Target)), 0
		for _, damage := range damages {
			total += damage
		}
		odds.Fact("Mean damage", game.Mean(float64(total)/float64(len(damages))))
		odds.Drops(fight.AttacksToDrop(damages[:], g.Who(a.Target).Health))
	}
	return nil
}

// byEffort returns an action's prospect at each level of Effort to ease it that can be paid for.
func (g *Game) byEffort(a fight.Action) (levels []fight.Prospect) {
	for a.Effort = 0; ; a.Effort++ {
		p, err := g.prospect(a)
		if err != nil && a.Effort > 0 {
			return levels
		}
		if err == nil {
			levels = append(levels, p)
		} else { // a retry, which needs Effort
			levels = append(levels, fight.Prospect{})
		}
	}
}

func byDifficulty(levels []fight.Prospect) game.Chances {
	const hardest = 10
	rows := [][]string{{"Difficulty"}}
	for difficulty := 1; difficulty <= hardest; difficulty++ {
		rows[0] = append(rows[0], strconv.Itoa(difficulty))
	}
	for effort, level := range levels {
		row := []string{fmt.Sprintf("Effort %d, for %d", effort, level.Cost)}
		for difficulty := 1; difficulty <= hardest; difficulty++ {
			row = append(row, game.Percent(level.Chance(difficulty)))
		}
		rows = append(rows, row)
	}
	return game.Chances{Title: "The difficulty is secret, so here is each", Rows: rows}
}

// weighDefenses is for an NPC's attack, which only its target rolls for.
func (g *Game) weighDefenses(v game.Viewer, a fight.Action, odds *game.Odds) error {
	trial := &Game{}
	trial.CopyFrom(&g.Fight)
	trial.Disband()
	trial.Agenda.Tasks = nil // so that the attack is let through, and its defense is the only one
	if !v.GM || g.Who(a.Target).PC == nil {
		return game.ErrNoOdds
	}
	if a.Others = nil; trial.Do(a) != nil {
		return g.Can(a)
	}
	for _, verb := range []fight.Verb{fight.Try, fight.Block, fight.Dodge} {
		if p, err := trial.prospect(fight.Action{Verb: verb, Actor: a.Target}); err == nil {
			odds.Tell("Gets past a "+strings.Replace(string(verb), "try", "defense", 1), 1-p.Chance(p.Difficulty))
		}
	}
	if odds.Chance == nil {
		odds.Tell("Hit", 1)
	}
	return nil
}

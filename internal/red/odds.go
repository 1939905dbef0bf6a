package red

import (
	"strconv"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/red/fight"
)

// guard returns how a viewer may take an action to be met. Whether a foe would dodge a shot is its secret.
func (g *Game) guard(v game.Viewer, a *fight.Action) fight.Guard {
	if a.Target == game.Nobody || knows(v, g.Who(a.Target)) {
		return g.GuardOf(a)
	}
	return fight.Guard{Rolls: a.Against != "" && !g.Helpless(g.Who(a.Target))}
}

// weigh fills in the odds of an action, from no number that the viewer may not know.
func (g *Game) weigh(v game.Viewer, action fight.Action, odds *game.Odds) error {
	a, err := g.Appraise(action)
	if err != nil {
		return err
	}
	guard, label := g.guard(v, &a), "Success"
	blind := a.Target != game.Nobody && !knows(v, g.Who(a.Target))
	if a.Verb == fight.Attack {
		if label = "Hit"; blind && !guard.Rolls && g.Rules.RangedDodge && !g.IsArea(&a) {
			label = "Hit, unless dodged"
		}
	}
	if blind && guard.Rolls {
		odds.Tables = append(odds.Tables, g.byDefense(a))
	} else {
		odds.Tell(label, g.Chance(&a, guard))
		if g.Who(a.Actor).Luck > 0 {
			odds.Tables = append(odds.Tables, g.byLuck(a, guard))
		}
	}
	if !g.Harms(&a, guard) {
		return nil
	}
	gallery := g.Gallery(&a)
	if blind {
		odds.Tables = append(odds.Tables, byArmor(gallery, guard, odds))
		return nil
	}
	damage, injury := gallery.Toll(guard)
	odds.Fact("Mean damage", game.Mean(damage))
	odds.Fact("Injury", game.Percent(injury))
	if !g.Dropped(g.Who(a.Target)) {
		odds.Drops(gallery.AttacksToDrop())
	}
	return nil
}

func (g *Game) byLuck(a fight.Action, guard fight.Guard) game.Chances {
	points, chances := []string{"LUCK"}, []string{"Chance"}
	for a.Luck = 0; a.Luck <= g.Who(a.Actor).Luck; a.Luck++ {
		points, chances = append(points, strconv.Itoa(a.Luck)), append(chances, game.Percent(g.Chance(&a, guard)))
	}
	return game.Chances{Title: "With each point of LUCK", Rows: [][]string{points, chances}}
}

func (g *Game) byDefense(a fight.Action) game.Chances {
	bases, chances := []string{"Their base"}, []string{"Chance"}
	for base := 6; base <= 18; base += 2 {
		bases, chances = append(bases, strconv.Itoa(base)), append(chances, game.Percent(g.Chance(&a, fight.Guard{Rolls: true, Base: base})))
	}
	return game.Chances{Title: "Against their " + a.Against + ", which you do not know", Rows: [][]string{bases, chances}}
}

func byArmor(gallery *fight.Gallery, guard fight.Guard, odds *game.Odds) game.Chances {
	title, per := "Against their armor, which you do not know", ""
	if guard.Rolls {
		per = ", on a hit"
	}
	sps, damages := []string{"Their SP"}, []string{"Mean damage" + per}
	for _, sp := range []int{0, 4, 7, 11, 13, 15, 18} {
		gallery.Dress(sp)
		damage, injury := gallery.Toll(fight.Guard{})
		if sps, damages = append(sps, strconv.Itoa(sp)), append(damages, game.Mean(damage)); sp == 0 {
			odds.Fact("Injury"+per, game.Percent(injury))
		}
	}
	return game.Chances{Title: title, Rows: [][]string{sps, damages}}
}

package tactics

import (
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

// reserve is the points that a Pool keeps back from attacks, for a defense that matters.
const reserve = 3

// A budget is what a player character can spend on one roll, by Pool.
type budget struct {
	points, edge [3]int
	surcharge    int // a discount below 0, which only the GM gives
}

func budgetOf(c *fight.Combatant, kept int) (p budget) {
	for i, stat := range content.Stats {
		p.points[i] = max(0, c.Spendable(stat)-kept)
		p.edge[i] = max(0, c.Edge(stat)-c.Prepaid.Edge[i])
	}
	p.surcharge = max(0, -c.Sum(content.Discount, false).Total)
	return p
}

// A bill is what a roll costs from each Pool, before Edge.
type bill [3]int

// with adds a power, which may be nil, from the roll's own Pool if it can be paid from that.
func (b bill) with(c *fight.Combatant, power *content.Power, stat content.Stat) bill {
	if power == nil || len(power.Pools) == 0 {
		return b
	}
	b[power.PoolFor(stat).Index()] += c.Price(power)
	return b
}

// cost returns the points that a bill with some Effort costs, or false if the Pools lack them. Points from a low Pool
// count for more.
func (p *budget) cost(b bill, pool, levels int) (points float32, ok bool) {
	b[pool] += fight.EffortCost(levels)
	for i := range b {
		if b[i] == 0 {
			continue
		}
		if cost := b[i] + p.surcharge - p.edge[i]; cost > p.points[i] {
			return 0, false
		} else if cost > 0 {
			points += game.Times(float32(cost), 1+1/float32(p.points[i]))
		}
	}
	return points, true
}

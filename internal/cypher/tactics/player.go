package tactics

import (
	"math"

	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/encounter"
)

// reserve is the points that a Pool keeps back from attacks, for a defense that matters.
const reserve = 3

type outcome bool

const (
	played outcome = false
	putOff outcome = true
)

// act is a player character's turn.
func (t *Tactician) act(c *fight.Combatant) outcome {
	f := t.f
	target, metres := t.target(c)
	if target == nil || c.Turn.Acted || t.recover(c) {
		return played
	}
	best := t.best(c, target)
	if best.worth == 0 || c.Tactic == encounter.Charge && metres > content.Immediate.Metres() {
		t.approach(c, target, metres, content.Immediate)
		if best = t.best(c, target); c.Turn.Acted {
			return played
		}
	}
	switch {
	case best.worth == 0:
	case !f.IsTimely(c, &best.Action):
		return outcome(t.do(&fight.Action{Verb: fight.ActLast, Actor: c.ID}))
	case t.do(&best.Action):
		t.bout.Attacks++
	}
	return played
}

// recover rallies from a moderate wound when that track is full, and takes a one-action recovery when Might and Speed are all but gone.
func (t *Tactician) recover(c *fight.Combatant) bool {
	if c.Room(content.Moderate) <= 0 && c.Wounds[1] > 0 && c.Pools[0] >= c.RallyCost(content.Moderate) {
		return t.do(&fight.Action{Verb: fight.Rally, Actor: c.ID, Severity: content.Moderate})
	}
	return c.Pools[0]+c.Pools[1] < reserve && c.RecoveriesLeft(content.OneAction) > 0 && c.Room(content.Moderate) <= 0 &&
		t.do(&fight.Action{Verb: fight.Recover, Actor: c.ID, Recovery: content.OneAction})
}

// A choice is an attack with a rough guess at the health that it takes.
type choice struct {
	fight.Action
	worth float32
}

// Plays reports whether tactics ever use a power: they know only abilities that are a plain damaging attack.
func Plays(power *content.Power) bool {
	return power.Use == content.Action && power.Attack != nil && power.Attack.Damage > 0 && !power.Attack.Lasting && !power.Attack.Area &&
		len(power.Needs)+len(power.Options)+len(power.OncePer)+len(power.Wounds) == 0
}

// best returns the best attack on a target from here, with the Effort that is worth its points.
func (t *Tactician) best(c, target *fight.Combatant) (best choice) {
	f := t.f
	armed := func(weapon *content.Item) {
		if weapon == nil || weapon.Weapon == "" || weapon.Area || !t.reaches(c, target, weapon.Range) {
			return
		}
		t.trial = fight.Action{Verb: fight.Attack, Actor: c.ID, Target: target.ID, Item: weapon.Name, Stat: content.Speed}
		if weapon.Range == "" && c.Pools[0] > c.Pools[1] {
			t.trial.Stat = content.Might
		}
		t.weigh(c, target, 0, &best)
	}
	armed(f.Catalog.Items.Must(content.BareHands))
	for i := range c.Items {
		armed(f.Catalog.Items.Must(c.Items[i].Name))
	}
	for _, power := range c.PC.Abilities {
		if Plays(power) && t.reaches(c, target, power.Attack.Range) && (power.Cost == 0 || power.Pools[0] == power.Attack.Stat) {
			t.trial = fight.Action{Verb: fight.Use, Actor: c.ID, Target: target.ID, Item: power.Name, Stat: power.Attack.Stat}
			t.weigh(c, target, c.Price(power), &best)
		}
	}
	return best
}

// weigh tries the trial action with each level of Effort, on ease or on damage. A point is reckoned worth a little damage.
func (t *Tactician) weigh(c, target *fight.Combatant, price int, best *choice) {
	const pointWorth, wearing = 0.25, 0.1
	f, a := t.f, &t.trial
	if c.Turn.Moved > 0 && !f.IsTimely(c, a) || c.Turn.Moved > content.Immediate.Metres() && f.Catalog.Items.Must(a.Item) != nil && f.Catalog.Items.Must(a.Item).Weapon == content.Heavy {
		return
	}
	difficulty, ease, damage := f.Difficulty(a), f.Ease(c, a, false).Total, f.BaseDamage(c, a, false).Total
	if a.Verb != fight.Use || !f.Catalog.Power(a.Item).Attack.IgnoresArmor {
		damage -= target.Armor(0)
	}
	edge, pool := c.Sum(a.Stat.Edge(), false).Total, c.Pools[a.Stat.Index()]
	for levels := range c.PC.Effort + 1 {
		cost := max(0, price+fight.EffortCost(levels)-edge)
		if cost > 0 && cost > pool-reserve {
			return
		}
		for easing := range levels + 1 {
			dealt := min(max(0, damage+fight.DamagePerEffort*(levels-easing)), target.Health)
			worth := fight.Guess(difficulty, ease+easing)*(float32(dealt)+wearing) - pointWorth*float32(cost)
			if worth > best.worth {
				best.Action, best.worth = *a, worth
				best.Effort, best.DamageEffort = easing, levels-easing
			}
		}
	}
}

// defense dodges or blocks, whichever leaves the lighter wound on average, with the Effort that the wound is worth.
func (t *Tactician) defense(c *fight.Combatant, threat *fight.Action) fight.Action {
	const pointWorth = 0.2
	f, a := t.f, &t.trial
	least, best := float32(math.MaxFloat32), fight.Action{}
	full, lessened := dread(c, threat.Severity.Index()), dread(c, threat.Severity.Index()-1)
	for _, verb := range [...]fight.Verb{fight.Dodge, fight.Block} {
		*a = *threat
		a.Verb, a.Stat = verb, content.Speed
		left, shielded := float32(0), verb == fight.Block && f.Shield(c) >= 0 && lessened > 0
		if verb == fight.Block {
			if a.Stat = content.Might; !shielded {
				left = lessened
			}
		}
		ease, edge := f.Ease(c, a, false).Total, c.Sum(a.Stat.Edge(), false).Total
		for levels := range c.PC.Effort + 1 {
			cost := max(0, fight.EffortCost(levels)-edge)
			chance := fight.Guess(a.Difficulty, ease+levels)
			if harm := chance*left + (1-chance)*full + pointWorth*float32(cost); cost <= c.Pools[a.Stat.Index()] && harm < least {
				least, best = harm, fight.Action{Verb: verb, Actor: c.ID, Shielded: shielded, Push: fight.Push{Effort: levels}}
			}
		}
	}
	return best
}

// dread is how bad a wound would be, once it has moved up past the tracks that are full.
func dread(c *fight.Combatant, severity int) float32 {
	if severity < 0 {
		return 0
	}
	for severity < content.Major.Index() && c.Room(content.Severities[severity]) <= 0 {
		severity++
	}
	return [...]float32{1, 4, 12}[severity]
}

package tactics

import (
	"math"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

type defense struct {
	verb fight.Verb
	stat content.Stat
}

var defenses = [...]defense{{fight.Dodge, content.Speed}, {fight.Block, content.Might}, {fight.Block, content.Intellect}}

// defend answers the prompt of an attack or a called task, and reports whether the rules took an answer.
func (t *Tactician) defend(c *fight.Combatant, threat *fight.Action, plain fight.Verb) bool {
	if plain == fight.Dodge && t.intercept(c, threat) {
		return true
	}
	t.noteAffliction(c, threat)
	thinker := t.thinkAs(c)
	defer t.thinkAs(thinker)
	seen := t.asSeen(*threat)
	grip, steps := t.gripFor(c, threat)
	seen.Difficulty -= steps
	a, stake := t.defense(c, &seen, t.kits[c.ID-1].defenseBoosts)
	if grip != nil {
		a.Using = append(a.Using, grip.power.Name)
	}
	if len(a.Using) > 0 && !t.allows(&a) { // the attack is not what it was taken for
		a, stake = t.defense(c, &seen, nil)
	}
	reroll := t.readyReroll(c, stake)
	if !t.commit(&a) {
		a = fight.Action{Verb: plain, Actor: c.ID} // which nothing in a pack can refuse
		t.rerollFailure(c, reroll)
		return t.commit(&a)
	}
	t.rerollFailure(c, reroll)
	t.rememberDefense(c, a.Verb, seen.Target)
	if a.Verb == fight.Dodge && c.Able() {
		t.sidestep(c)
	}
	return true
}

// defense answers an attack in whichever way leaves the lighter wound on average, with the Effort and the power that the wound is worth.
// It also returns what a second try would be worth, if the roll failed.
func (t *Tactician) defense(c *fight.Combatant, threat *fight.Action, boosts []*technique) (a fight.Action, stake float32) {
	g := guard{c: c, budget: budgetOf(c, 0), least: math.MaxFloat32, best: fight.Action{Actor: c.ID}}
	ways := defenses[:]
	if threat.Verb == fight.Try {
		ways = []defense{{fight.Try, threat.Stat}}
	}
	var foe *fight.Combatant
	if threat.Target != game.Nobody {
		foe = t.f.Who(threat.Target)
	}
	for _, d := range ways {
		if d.verb == fight.Block && d.stat == content.Intellect && !c.BlocksWith(d.stat) {
			continue
		}
		t.trial = *threat
		t.trial.Verb = d.verb
		t.trial.Stat = d.stat
		t.weighDefense(&g, nil)
		for _, tq := range boosts {
			if !tq.needsEffort && t.guardsAgainst(c, tq.power, threat) && t.isReady(c, tq, foe) && t.f.Serves(c, &t.trial, tq.effects) {
				t.weighDefense(&g, tq)
			}
		}
	}
	if g.best.Verb != fight.Block || g.best.Stat != content.Intellect { // the usual Pools go unsaid
		g.best.Stat = ""
	}
	if g.boost != nil {
		t.bring(&g.best, []*technique{g.boost})
	}
	return g.best, g.stake
}

// A guard is the search for the best defense.
type guard struct {
	c            *fight.Combatant
	budget       budget
	least, stake float32
	best         fight.Action
	boost        *technique
}

// weighDefense tries the trial defense with a boost, which may be nil, and each level of Effort.
func (t *Tactician) weighDefense(g *guard, tq *technique) {
	const pointWorth, conditionCost = 0.2, 2
	c := g.c
	a := &t.trial
	var effects effect.List
	var loss float32
	if tq != nil {
		effects = tq.effects
		loss = tq.loss
	}
	fc := t.f.Foresee(c, a, effects)
	severity := a.Severity.Index() - fc.WoundSteps
	full := woundCost(c, severity) + game.Times(woundCost(c, 0), float32(fc.ExtraWounds))
	lessened := woundCost(c, severity-1)
	shielded := a.Verb == fight.Block && lessened > 0 && t.f.Shield(c) >= 0
	left := float32(0)
	switch {
	case a.Defies:
		full = woundWorth[content.Major.Index()]
	case a.Verb == fight.Try && a.Severity == "":
		full = max(conditionCost, game.Times(pointWorth, float32(a.Points)))
	case a.Verb == fight.Block && !shielded:
		left = lessened
	case fc.SecondDefense:
		full = (full + lessened) / 2
	}
	price := bill{}.with(c, tq, a.Stat)
	for levels := range c.PC.Effort + 1 {
		points, ok := g.budget.cost(price, a.Stat.Index(), levels)
		chance := fc.Chance(a.Difficulty, levels)
		if harm := game.Times(chance, left) + game.Times(1-chance, full) + game.Times(pointWorth, points) + loss; ok && harm < g.least {
			g.least = harm
			g.stake = game.Times(chance, full-left)
			g.best.Verb = a.Verb
			g.best.Stat = a.Stat
			g.best.Shielded = shielded
			g.best.Effort = levels
			g.boost = tq
		}
	}
}

// guardedKind returns the kind of attack that a combatant's power is for. That is the first on its list that any of the foes has,
// or "" if they have none.
func (t *Tactician) guardedKind(c *fight.Combatant, power *content.Power) content.AttackKind {
	for _, kind := range power.Against {
		for _, foe := range t.f.Combatants {
			if foe.PC == nil && foe.Side != c.Side && !foe.Gone && foe.NPC.AttacksWith(func(its content.AttackKind) bool { return its == kind }) {
				return kind
			}
		}
	}
	return ""
}

// guardsAgainst reports whether a power can be brought to the defense against a threat.
func (t *Tactician) guardsAgainst(c *fight.Combatant, power *content.Power, threat *fight.Action) bool {
	if len(power.Against) == 0 {
		return true
	}
	kind := t.guardedKind(c, power)
	return kind != "" && threat.Target != game.Nobody && t.f.Who(threat.Target).KindOf(threat.Task) == kind
}

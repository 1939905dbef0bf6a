package tactics

import (
	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

func isComrade(c, other *fight.Combatant) bool {
	return other != c && other.PC != nil && other.Side == c.Side && other.Able()
}

func (t *Tactician) hasComrade(c *fight.Combatant) bool {
	return t.anyone(func(other *fight.Combatant) bool { return isComrade(c, other) && !t.memoryOf(other).withdrawn })
}

// bestHelp returns help with the defense of whichever ally has most to fear. Only those with a power that betters help give it.
func (t *Tactician) bestHelp(c *fight.Combatant) (best deed) {
	const chancePerAsset = 0.15
	aids := t.kits[c.ID-1].aids
	if len(aids) == 0 && !c.Bears(content.HelpAssets) {
		return best
	}
	for _, ally := range t.f.Combatants {
		if !isComrade(c, ally) || ally.Is(content.Defended) != nil || t.gap(c, ally) > content.Short.Metres() {
			continue
		}
		perAsset := game.Times(chancePerAsset, t.dangerTo(ally))
		d := deed{action: fight.Action{Verb: fight.Help, Actor: c.ID, Ally: ally.ID, Skill: content.Defending}}
		d.worth = game.Times(perAsset, float32(t.f.AssetsOfHelp(c, &d.action)))
		if tq := t.worthUsing(c, aids, d.worth+perAsset); tq != nil {
			aided := d
			aided.action.Using = tq.power.Alone
			price, _ := priceOf(c, tq)
			aided.worth = game.Times(perAsset, float32(t.f.AssetsOfHelp(c, &aided.action))) - price
			if aided.worth > d.worth {
				d = aided
			}
		}
		if d.worth > best.worth && t.isAllowed(c, &d.action) {
			best = d
		}
	}
	return best
}

// dangerTo returns the cost of a wound from each foe who is at hand.
func (t *Tactician) dangerTo(c *fight.Combatant) (danger float32) {
	for _, foe := range t.f.Combatants {
		if isFoeOf(c, foe) && t.isAtHand(c, foe) {
			danger += woundCost(c, foe.NPC.Inflicts().Index())
		}
	}
	return danger
}

// intercept has an ally at hand take the attack that a combatant is asked about, if a power would leave that ally unharmed.
// It reports whether one did.
func (t *Tactician) intercept(c *fight.Combatant, threat *fight.Action) bool {
	for i := range t.kits {
		interceptors, ally := t.kits[i].interceptors, t.f.Combatants[i]
		if len(interceptors) == 0 || !isComrade(c, ally) || !t.isAtHand(c, ally) {
			continue
		}
		if a, ok := t.interception(ally, c, threat); ok && t.allows(&a) {
			return t.commit(&a)
		}
	}
	return false
}

func (t *Tactician) interception(c, ally *fight.Combatant, threat *fight.Action) (a fight.Action, ok bool) {
	const chanceOfHit = 0.5
	thinker := t.thinkAs(c)
	defer t.thinkAs(thinker)
	t.trial = t.asSeen(*threat)
	t.trial.Verb = fight.Intercept
	t.trial.Actor = c.ID
	severity := t.trial.Severity.Index()
	tq := t.worthUsing(c, t.kits[c.ID-1].interceptors, game.Times(chanceOfHit, woundCost(ally, severity)))
	if tq == nil || t.f.Foresee(c, &t.trial, tq.effects).WoundSteps <= severity {
		return a, false
	}
	return fight.Action{Verb: fight.Intercept, Actor: c.ID, Ally: ally.ID, Push: fight.Push{Using: tq.power.Alone}}, true
}

func isForInterposing(e effect.Effect) bool {
	return e.Target == content.WoundSteps && e.When.Has(content.Interposed)
}

// favorFollowers puts the powers that are for followers on each that lacks them. In a fight, it uses only those that take no action.
func (t *Tactician) favorFollowers(c *fight.Combatant) {
	for _, tq := range t.kits[c.ID-1].favors {
		if t.f.Fighting() && tq.power.Use != content.Enabler {
			continue
		}
		for _, follower := range t.f.Combatants {
			if !follows(follower, c) || follower.Is(tq.power.Name) != nil || !t.isReady(c, tq, nil) {
				continue
			}
			if _, affordable := priceOf(c, tq); affordable {
				a := tq.use(c)
				a.Target = follower.ID
				t.try(&a)
			}
		}
	}
}

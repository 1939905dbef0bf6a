package tactics

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

// A technique is one way to use a power: with one of its options, and either started or brought to a roll while it lasts.
type technique struct {
	power *content.Power
	as    []string
	// skill is the one that it trains, if any.
	skill string
	// effects is what it adds, rider what its hit leaves, and cure what it heals.
	effects effect.List
	rider   *content.Rider
	cure    *content.Cure
	// drawn is set if the power must be in effect already.
	drawn bool
	// extra is what its option adds to the power's cost. With drawn, it is the whole cost.
	extra int
	// metres is how far it goes, if it is a jump.
	metres int
	// loss is what a use costs besides points, in the units of worth.
	loss float32
	// gain is what its effects are worth in each round that they last. Against the kind of attack that it is for, they are worth
	// gainAgainst more.
	gain, gainAgainst float32
	// needs is a technique that must be in effect, or go into the same attack.
	needs *technique
	// occasion is when it is started, if it is a ward.
	occasion occasion
	// again is set if it gives another attack, counters if one out of turn, and needsEffort if it works only along with paid Effort.
	again, counters, needsEffort bool
}

// techniquesOf lists the ways in which a combatant could start a power.
func techniquesOf(f *fight.Fight, c *fight.Combatant, power *content.Power) (list []*technique) {
	choices := [][]string{nil}
	if power.NeedsOption() || power.Option() != nil {
		choices = nil
	}
	for _, option := range power.Options {
		if option.Situational {
			continue
		}
		if chosen := []string{option.Name}; !power.Lent && f.MayChoose(c, power, chosen) || power.Lent && option.Has == "" {
			choices = append(choices, chosen)
		}
	}
	for _, chosen := range choices {
		tq := &technique{power: power, as: chosen, rider: power.Rider(chosen...), cure: power.Heals, loss: lossOf(c, power), metres: power.Metres}
		if granted := power.Granted(chosen...); granted != nil {
			tq.setEffects(granted.Effects)
		}
		if option := power.Option(chosen...); option != nil {
			tq.extra = option.Cost + fight.EffortCost(option.Effort)
			tq.cure = cmp.Or(option.Heals, tq.cure)
			tq.metres = cmp.Or(option.Metres, tq.metres)
		}
		list = append(list, tq)
	}
	return list
}

// drawnOn returns the technique of bringing a lasting power to a roll, or nil if tactics never would.
func drawnOn(power *content.Power) *technique {
	if !power.Recurs() || power.Grants.Brought.Situational {
		return nil
	}
	tq := &technique{power: power, drawn: true, extra: power.Grants.Brought.Cost}
	if power.Attack == nil {
		tq.rider = power.OnHit
	}
	tq.setEffects(power.Grants.Brought.Effects)
	return tq
}

func (tq *technique) setEffects(effects effect.List) {
	tq.effects = effects
	tq.again = tq.gives(content.ExtraAttacks) || tq.gives(content.ExtraActions)
	tq.counters = tq.gives(content.Counterattack)
	tq.needsEffort = slices.ContainsFunc(effects, func(e effect.Effect) bool { return e.When.Has(content.WithEffort) })
}

func (tq *technique) gives(target effect.Target) bool {
	return slices.ContainsFunc(tq.effects, func(e effect.Effect) bool { return e.Target == target })
}

// lossOf prices the wound that a power gives its user, and using up what cannot soon be used again.
func lossOf(c *fight.Combatant, power *content.Power) (loss float32) {
	const cypher, limited = 1.5, 0.4
	if power.Wounds != "" {
		loss = woundWorth[power.Wounds.Index()]
	}
	switch {
	case power.Supposes(content.FoeIsScreened), power.Supposes(content.ShakeOff): // there is no better occasion to save it for
	case slices.Contains(c.Cyphers, power.Name):
		loss += cypher
	case power.OncePer.Length() >= 0:
		loss += limited
	}
	return loss
}

// isReady reports whether a technique could be used now, against a foe or with nil for none, cost aside.
func (t *Tactician) isReady(c *fight.Combatant, tq *technique, foe *fight.Combatant) bool {
	switch {
	case tq.power.Wounds != "" && c.Room(tq.power.Wounds) <= 1:
		return false
	case tq.drawn:
		return t.f.MayDrawOn(c, tq.power)
	}
	return t.f.MayUse(c, tq.power) && t.supposes(tq.power, c, c, foe)
}

func isFoeOf(c, other *fight.Combatant) bool {
	return other.Side != c.Side && other.PC == nil && other.Able() && !other.Neutral() && !other.Unseen
}

func (t *Tactician) foesWithin(c *fight.Combatant, metres int) (count int) {
	for _, other := range t.f.Combatants {
		if isFoeOf(c, other) && t.gap(c, other) <= metres {
			count++
		}
	}
	return count
}

// use returns the action that starts a technique by itself.
func (tq *technique) use(c *fight.Combatant) fight.Action {
	return fight.Action{Verb: fight.Use, Actor: c.ID, Item: tq.power.Name, Skill: tq.skill, Push: fight.Push{As: tq.as}}
}

// worthUsing returns the first of some techniques that is ready, and costs less than what is at stake. It returns nil if none does.
func (t *Tactician) worthUsing(c *fight.Combatant, list []*technique, stake float32) *technique {
	for _, tq := range list {
		if !t.isReady(c, tq, nil) {
			continue
		}
		if price, affordable := priceOf(c, tq); affordable && price < stake {
			return tq
		}
	}
	return nil
}

// try is do for an action that tactics have not judged in full. One that the rules would refuse is simply not taken.
func (t *Tactician) try(a *fight.Action) bool { return t.allows(a) && t.do(a) }

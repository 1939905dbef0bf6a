package tactics

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

// An occasion is when a ward is raised.
type occasion uint8

const (
	beforehand occasion = iota // it lasts for hours or takes long to start, so it would be up already
	atOnce                     // it takes no action
	asTheAction
)

func occasionOf(c *fight.Combatant, ward *technique) occasion {
	power := ward.power
	grants := cmp.Or(power.Grants, &content.Lasting{})
	forHours := grants.Until == content.TenHours || grants.Until == content.OneHour || ward.gives(content.HelpAssets)
	switch {
	case power.Use == content.Lengthy, forHours && power.Zone == nil && len(power.Needs) == 0 && power.During == "" && !slices.Contains(c.Cyphers, power.Name):
		return beforehand
	case power.Use == content.Enabler || power.Enables():
		return atOnce
	}
	return asTheAction
}

// A deed is something other than an attack, with its worth less that of its cost.
type deed struct {
	action fight.Action
	worth  float32
}

// raise starts each ward of an occasion that takes no action and is worth its cost.
func (t *Tactician) raise(c *fight.Combatant, now occasion) {
	wards := t.kits[c.ID-1].wards
	for i, ward := range wards {
		if ward.occasion != now {
			continue
		}
		best := t.weighWard(c, ward)
		for _, other := range wards[i+1:] { // its other options
			if other.power == ward.power {
				if d := t.weighWard(c, other); d.worth > best.worth {
					best = d
				}
			}
		}
		if best.worth > 0 {
			t.try(&best.action)
		}
	}
}

// bestWard returns the best of those that take the action.
func (t *Tactician) bestWard(c *fight.Combatant) (best deed) {
	for _, ward := range t.kits[c.ID-1].wards {
		if ward.occasion != asTheAction {
			continue
		}
		if d := t.weighWard(c, ward); d.worth > best.worth && t.isAllowed(c, &d.action) {
			best = d
		}
	}
	return best
}

// isAllowed reports whether an action could be taken in this turn, if need be by waiting to act last.
func (t *Tactician) isAllowed(c *fight.Combatant, a *fight.Action) bool {
	if !t.f.IsTimely(c, a) {
		return c.Turn.Moved == 0 && t.f.CanInTurn(*a) == nil
	}
	return t.f.Can(*a) == nil
}

func (t *Tactician) weighWard(c *fight.Combatant, ward *technique) (d deed) {
	power := ward.power
	if !t.f.MayUse(c, power) {
		return d
	}
	target := t.target(c)
	price, affordable := priceOf(c, ward)
	forOthers := power.To == content.ToAlly || power.Supposes(content.ForAnother)
	if target == nil || !affordable || !forOthers && !t.isReady(c, ward, target) {
		return d
	}
	d.action = ward.use(c)
	gain := ward.gain
	if t.guardedKind(c, power) != "" {
		gain += ward.gainAgainst
	}
	if t.kits[c.ID-1].castsSpells && c.Spendable(content.Intellect) > reserve && ward.gives(content.NoIntellect) {
		return deed{}
	}
	switch {
	case power.Supposes(content.Aloft):
		gain = t.takeOffWorth(c, target)
	case power.Supposes(content.Decoys):
		d.worth = t.decoyWorth(c, target, power) - price
		return d
	case power.Supposes(content.Borrow):
		gain = t.kits[c.ID-1].borrowingGain()
	case power.Supposes(content.LeadOver):
		d.worth = t.trailWorth(c, power.Zone) - price
		return d
	case power.Zone != nil:
		harm, ok := t.placeZone(c, target, power.Zone, &d.action)
		if !ok {
			return deed{}
		}
		gain += harm
	case power.Summons != nil && power.Use == content.Lengthy && t.hasOwnFollower(c):
		return deed{}
	case power.Summons != nil:
		if power.Summons.Wild && len(power.Pools) > 0 { // so that it obeys
			d.action.Effort = 1
		}
	case power.To != content.ToSelf:
		gain = game.Times(gain, float32(t.nameReceivers(c, power, target, &d.action)))
	case ward.gives(content.ExtraActions) && power.Grants.Until == content.TurnEnds:
		return deed{} // it would only buy back the action that it took
	}
	rounds := t.roundsLeft(c)
	if grants := power.Grants; grants != nil {
		once := power.Recurs() && len(ward.effects) == 0 && grants.Brought.OncePer.Length() >= 0 || grants.Charges == 1
		if rounds = roundsOf(grants.Until, rounds); once {
			rounds = 1
		}
	}
	d.worth = game.Times(gain, rounds) - price
	return d
}

// hasOwnFollower reports whether the scene came with a follower of a combatant's. If so, it has all that the GM means it to have.
func (t *Tactician) hasOwnFollower(c *fight.Combatant) bool {
	return slices.ContainsFunc(t.f.Combatants[:len(t.result.Fates)], func(other *fight.Combatant) bool { return other.Bond.Leader == c.ID })
}

// nameReceivers puts in an action those of a combatant's side who lack a power, as many as it takes, and counts them.
func (t *Tactician) nameReceivers(c *fight.Combatant, power *content.Power, foe *fight.Combatant, a *fight.Action) (count int) {
	most := c.MostTargets(power, 0)
	if power.Attack != nil || power.PerTarget > 0 { // its further targets are foes, or cost more
		most = 1
	}
	for i := range t.f.Combatants {
		ally := t.f.Combatants[(i+int(c.ID)-1)%len(t.f.Combatants)] // itself first
		switch {
		case count == most, ally.PC == nil, ally.Side != c.Side, !ally.Able(), ally.Is(power.Name) != nil, ally == c && power.To == content.ToAlly:
			continue
		case !t.supposes(power, c, ally, foe):
			continue
		case count == 0:
			a.Ally = ally.ID
		default:
			a.Others = append(a.Others, ally.ID)
		}
		count++
	}
	return count
}

// getReady does what a player character would have done before the fight.
func (t *Tactician) getReady(c *fight.Combatant) {
	k := &t.kits[c.ID-1]
	for i := range k.prepared {
		t.try(&k.prepared[i])
	}
	t.bringMade(c)
	if k.idol != nil {
		t.try(new(k.idol.use(c)))
	}
	t.raise(c, beforehand)
	t.favorFollowers(c)
	for _, tq := range k.initiativeBoosts {
		a := fight.Action{Verb: fight.Initiative, Actor: c.ID, Push: fight.Push{Using: []string{tq.power.Name}, As: tq.as}}
		if _, affordable := priceOf(c, tq); affordable && t.try(&a) {
			return
		}
	}
}

// weighLasting sets what a power that is started by itself is worth in each round, with all that it opens the way to.
func (k *kit) weighLasting(c *fight.Combatant, tq *technique) {
	const opening, perLevel, shield, zone = 1, 0.7, 1, 1
	power := tq.power
	gain := k.gainOf(tq.effects)
	if brought := drawnOn(power); brought != nil && len(power.Against) > 0 {
		tq.gainAgainst = k.gainOf(brought.effects)
	} else if brought != nil {
		gain += k.gainOf(brought.effects) / float32(1+brought.extra/2)
		if brought.rider != nil {
			gain += game.Times(float32(brought.rider.Damage), 0.5)
		}
	}
	needsIt := func(other *content.Power) bool {
		return other.During == power.Name && isUsable(other) && other.Enforced()
	}
	if power.Arms() || slices.ContainsFunc(power.Parts, needsIt) || slices.ContainsFunc(c.PC.Abilities, needsIt) {
		gain += opening
	}
	if power.Supposes(content.FoeIsScreened) {
		gain += onAttacks[content.Ease]
	}
	if power.Summons != nil {
		gain += game.Times(perLevel, float32(power.Summons.Level))
	}
	if power.Grants != nil && power.Grants.Item != "" {
		gain += shield
	}
	if z := power.Zone; z != nil {
		gain += k.gainOf(z.Allies.Effects)
		if z.Damage+z.Crossing > 0 || slices.ContainsFunc(z.Foes.Effects, func(e effect.Effect) bool { return e.When&neverInAFight == 0 }) {
			gain += zone
		}
	}
	tq.gain = gain
}

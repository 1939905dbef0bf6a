package tactics

import (
	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

// cureWorth returns that of the wounds of one severity that a cure would heal.
func cureWorth(patient *fight.Combatant, cure *content.Cure, severity content.Severity) float32 {
	const share = 0.7 // the wound might never have mattered
	track := severity.Index()
	taken := patient.Wounds[track]
	worth := game.Times(woundWorth[track], float32(min(taken, cure.Clears[severity]+cure.Besides[severity])))
	if track > 0 && patient.Room(content.Severities[track-1]) > 0 {
		worth += game.Times(woundWorth[track]-woundWorth[track-1], float32(min(taken, cure.Lowers[severity])))
	}
	return game.Times(share, worth)
}

// pointsWorth returns that of the points that a cure gives, or 0 if some would be wasted.
func pointsWorth(patient *fight.Combatant, cure *content.Cure) float32 {
	const meanDie, needed = 3, 0.6
	points := cure.Points
	if cure.Die {
		points += meanDie
	}
	lacking := patient.LackingInAll()
	if cure.Pool != "" {
		lacking = patient.Lacking(cure.Pool)
	}
	if lacking < points {
		return 0
	}
	return game.Times(needed, float32(points))
}

// weighCure returns the best use of a cure on a patient.
func weighCure(c, patient *fight.Combatant, tq *technique) (d deed) {
	const life = 30
	cure := tq.cure
	d.action = tq.use(c)
	if patient != c {
		d.action.Ally = patient.ID
	}
	if revives := tq.power.Handler == content.Revive; revives || patient.Down() {
		if revives && patient.Down() {
			d.worth = life
		}
		return d
	}
	d.worth = pointsWorth(patient, cure)
	for _, severity := range content.Severities {
		switch worth := cureWorth(patient, cure, severity); {
		case cure.All:
			d.worth += worth
		case len(cure.Prices) > 0 && worth > 0: // it takes the mildest
			d.worth = worth - game.Times(pointWorth, float32(cure.Prices[severity]))
			return d
		case worth > d.worth && cure.Treats(severity):
			d.worth = worth
			d.action.Severity = severity
		}
	}
	return d
}

// bestCure returns the best healing that takes the action, or the best that does not, for anyone within reach.
func (t *Tactician) bestCure(c *fight.Combatant, takesAction bool) (best deed) {
	for _, tq := range t.kits[c.ID-1].cures {
		if use := tq.cureUse(); use == content.Lengthy || (use == content.Action) != takesAction || !t.isReady(c, tq, nil) || t.hasWornOut(c, tq) {
			continue
		}
		price, affordable := priceOf(c, tq)
		reach := c.TouchRange(tq.power)
		for _, patient := range t.f.Combatants {
			mayHave := patient == c && tq.power.To != content.ToAlly || patient != c && tq.power.To != content.ToSelf
			if !affordable || !mayHave || patient.PC == nil || patient.Side != c.Side || patient.Gone || t.f.Distance(&c.Token, &patient.Token) > reach {
				continue
			}
			d := weighCure(c, patient, tq)
			d.worth -= price
			if d.worth > best.worth && t.isAllowed(c, &d.action) {
				best = d
			}
		}
	}
	if takesAction && t.kits[c.ID-1].medic != nil {
		if d := t.bestTreatment(c); d.worth > best.worth {
			best = d
		}
	}
	return best
}

// bestTreatment returns the best of those that a power makes worth an action. Only minor wounds are ever treated that quickly.
func (t *Tactician) bestTreatment(c *fight.Combatant) (best deed) {
	medic := t.kits[c.ID-1].medic
	price, affordable := priceOf(c, medic)
	if !affordable || !t.isReady(c, medic, nil) {
		return best
	}
	cure := content.Cure{Clears: map[content.Severity]int{content.Minor: medic.effects.Total(content.Treated, effect.Situation{}, 1)}}
	for _, patient := range t.f.Combatants {
		if patient != c && !isComrade(c, patient) {
			continue
		}
		d := deed{worth: cureWorth(patient, &cure, content.Minor) - price}
		if patient.Room(content.Minor) <= 0 { // the next would be a moderate one
			d.worth += game.Times(woundWorth[content.Moderate.Index()], 0.5)
		}
		d.action = fight.Action{Verb: fight.Treat, Actor: c.ID, Target: patient.ID, Severity: content.Minor, Push: fight.Push{Using: medic.power.Alone}}
		if d.worth > best.worth && t.isAllowed(c, &d.action) {
			best = d
		}
	}
	return best
}

// addIdol has a combatant make the idol that heals, and pray at it as a cure.
func (k *kit) addIdol(tq *technique) {
	if option := tq.power.Option(tq.as...); option != nil && option.Invoked != nil && option.Invoked.Heals != nil {
		k.idol = tq
		k.cures = append(k.cures, &technique{power: tq.power, as: tq.as, cure: option.Invoked.Heals, drawn: true})
	}
}

// cureUse returns what a cure takes. A prayer is an action, however long its idol took to make.
func (tq *technique) cureUse() content.Use {
	if tq.drawn {
		return content.Action
	}
	return tq.power.Use
}

// hasWornOut reports whether a cure is a prayer at an idol that has answered as many as one does on average.
func (t *Tactician) hasWornOut(c *fight.Combatant, cure *technique) bool {
	const usual = 3
	prayers := 0
	for _, u := range t.memoryOf(c).uses {
		if cure.drawn && u.part == cure.power && u.round > 0 {
			prayers++
		}
	}
	return prayers >= usual
}

// cureForFree uses the healing that takes no action, while any is worth it.
func (t *Tactician) cureForFree(c *fight.Combatant) {
	for range t.kits[c.ID-1].cures {
		if d := t.bestCure(c, false); d.worth == 0 || !t.try(&d.action) {
			return
		}
	}
}

// healIfNeeded spends the action on a rally or a recovery if the moderate track is full, which hinders every roll, or if the Pools
// are nearly empty. It does so more readily when there is nothing to attack.
func (t *Tactician) healIfNeeded(c *fight.Combatant, idle bool) bool {
	const worthRecovering = 6
	hurt := c.Wounds[content.Moderate.Index()] > 0 && (idle || c.Room(content.Moderate) <= 0)
	if hurt && c.Pools[0] >= c.RallyCost(content.Moderate) {
		return t.do(&fight.Action{Verb: fight.Rally, Actor: c.ID, Severity: content.Moderate})
	}
	spent := c.Pools[0]+c.Pools[1] < reserve || (idle || hurt) && c.LackingInAll() >= worthRecovering
	if !spent {
		return false
	}
	for _, recovery := range content.Recoveries {
		if c.RecoversInAnAction(recovery) && c.RecoveriesLeft(recovery) > 0 {
			return t.do(&fight.Action{Verb: fight.Recover, Actor: c.ID, Recovery: recovery})
		}
	}
	return false
}

// shares puts recovered points toward a rally if one is wanted, and then into whichever Pool is lowest.
func shares(c *fight.Combatant, points int) (shares [3]int) {
	if c.Room(content.Moderate) <= 0 {
		shares[0] = max(0, min(points, c.Lacking(content.Might), c.RallyCost(content.Moderate)-c.Pools[0]))
	}
	for range points - shares[0] {
		var lowest *int
		least := 0
		for i, stat := range content.Stats {
			if shares[i] < c.Lacking(stat) && (lowest == nil || c.Pools[i]+shares[i] < least) {
				lowest, least = &shares[i], c.Pools[i]+shares[i]
			}
		}
		if lowest != nil {
			*lowest++
		}
	}
	return shares
}

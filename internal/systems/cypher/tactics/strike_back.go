package tactics

import (
	"slices"

	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

// react has each player character whom an NPC has just attacked shake off what that left, and strike back, if a power allows.
func (t *Tactician) react(foe *fight.Combatant) {
	for i := range t.kits {
		k, c := &t.kits[i], t.f.Combatants[i]
		if len(k.remedies) > 0 {
			t.shakeOff(c, content.Enabler)
		}
		if c.Attacker != foe.ID || !c.Able() || len(k.retorts) == 0 && !k.counters {
			continue
		}
		thinker := t.thinkAs(c)
		t.strikeBack(c, t.f.Who(foe.ID))
		t.thinkAs(thinker)
	}
}

func (t *Tactician) strikeBack(c, foe *fight.Combatant) {
	k := &t.kits[c.ID-1]
	for _, tq := range k.retorts {
		if foe.Able() && tq.power.Amount > foe.Armor(0) && t.isReady(c, tq, foe) {
			t.try(new(tq.use(c)))
		}
	}
	t.redirect(c, foe)
	if foe.Able() && k.counters {
		if best := t.find(search{c: c, target: foe, metres: t.gap(c, foe), when: inReturn}); best.worth > 0 {
			t.strike(c, foe, &best, inReturn)
		}
	}
}

// redirect turns an attack that missed on another foe who is at hand.
func (t *Tactician) redirect(c, attacker *fight.Combatant) {
	for _, m := range t.kits[c.ID-1].arms {
		if m.technique == nil || !m.assault().Redirects || !t.isReady(c, m.technique, attacker) {
			continue
		}
		i := slices.IndexFunc(t.f.Combatants, func(other *fight.Combatant) bool {
			return other != attacker && isFoeOf(c, other) && t.gap(c, other) <= m.reach
		})
		if _, affordable := priceOf(c, m.technique); affordable && i >= 0 {
			a := m.action(c)
			a.Target = t.f.Combatants[i].ID
			t.try(&a)
		}
	}
}

package tactics

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

// strikeFirst has a player character take a First action as a round starts, if a power lets it fell a foe who would otherwise act
// sooner, or an ally has spurred it on. It returns whose turn that was, or nil.
func (t *Tactician) strikeFirst() *fight.Combatant {
	if !t.hurries {
		return nil
	}
	for i := range t.kits {
		if k := &t.kits[i]; k.quickener == nil && !k.quickCyphers && !t.memories[i].spurred {
			continue
		}
		c := t.f.Combatants[i]
		if !c.Able() || t.memoryOf(c).wentFirst == t.f.Round || !t.f.MayStillActFirst(c) {
			continue
		}
		t.thinkAs(c)
		went := t.goFirst(c)
		t.thinkAs(nil)
		if went {
			return c
		}
	}
	return nil
}

// goFirst reports whether a combatant has taken the turn. If the attack is then refused, it still acts in the usual order.
func (t *Tactician) goFirst(c *fight.Combatant) bool {
	f := t.f
	target := t.target(c)
	if target == nil || !t.actsSooner(target, c) || c.Pacified() || t.refugeOf(c) != nil {
		return false
	}
	best := t.firstAttack(c, target)
	if best.worth == 0 || !t.try(&fight.Action{Verb: fight.ActFirst, Actor: c.ID}) {
		return false
	}
	t.memoryOf(c).wentFirst = f.Round
	if f.Turn() != c.ID { // another is ahead of it among those who act first
		return false
	}
	t.comeOut(c)
	t.strike(c, target, &best, forFree)
	return true
}

// firstAttack returns the attack that a combatant would take a First action for, if there is one.
func (t *Tactician) firstAttack(c, target *fight.Combatant) choice {
	k := &t.kits[c.ID-1]
	if m := t.memoryOf(c); m.spurred && c.Bears(content.Haste) {
		m.spurred = false
		return t.find(search{c: c, target: target, metres: t.gap(c, target), unaided: true})
	}
	var best choice
	if k.quickener != nil {
		best = t.quickAttack(c, target)
	}
	if k.quickCyphers && (best.worth == 0 || !t.wouldFell(c, target, &best)) {
		best = t.cypherAttack(c, target)
	}
	if best.worth == 0 || !t.wouldFell(c, target, &best) {
		return choice{}
	}
	return best
}

// cypherAttack returns a combatant's best attack with a cypher.
func (t *Tactician) cypherAttack(c, target *fight.Combatant) choice {
	k := &t.kits[c.ID-1]
	s := search{c: c, target: target, metres: t.gap(c, target), budget: budgetOf(c, reserve)}
	for i := range k.arms {
		if m := &k.arms[i]; slices.Contains(c.Cyphers, m.name) && t.suits(&s, m) {
			t.consider(&s, choice{arm: m})
		}
	}
	return s.best
}

// weighSpur returns the spurring on of an ally who has a foe in reach, and would otherwise act after it.
func (t *Tactician) weighSpur(c *fight.Combatant) (best deed) {
	const share = 0.25 // of the foe's attack, which is saved only if the ally fells it
	spur := t.kits[c.ID-1].spur
	if spur == nil || !t.isReady(c, spur, nil) {
		return best
	}
	for _, ally := range t.f.Combatants {
		if !isComrade(c, ally) || t.gap(c, ally) > content.Short.Metres() {
			continue
		}
		foe := t.target(ally)
		if foe == nil || !t.actsSooner(foe, ally) || t.gap(ally, foe) > t.kits[ally.ID-1].longestReach() {
			continue
		}
		if worth := game.Times(share, threatOf(foe)); worth > best.worth {
			best = deed{spur.use(c), worth}
			best.action.Ally = ally.ID
		}
	}
	return best
}

func (t *Tactician) actsSooner(c, other *fight.Combatant) bool {
	return slices.Index(t.f.Order, c.ID) <= slices.Index(t.f.Order, other.ID)
}

// quickAttack returns the best attack that a combatant's quickener makes a First action, if the target's next attack is worth its
// price. That is one with a medium weapon, since a light one needs no power and a heavy one stays a Last action.
func (t *Tactician) quickAttack(c, target *fight.Combatant) choice {
	k := &t.kits[c.ID-1]
	if price, affordable := priceOf(c, k.quickener); !affordable || price >= threatOf(target) || !t.isReady(c, k.quickener, target) {
		return choice{}
	}
	s := search{c: c, target: target, metres: t.gap(c, target), when: forFree, budget: budgetOf(c, reserve)}
	for i := range k.arms {
		if m := &k.arms[i]; m.technique == nil && !m.several && c.Item(m.name).Weapon == content.Medium {
			t.consider(&s, choice{arm: m, boosts: [mostBoosts]*technique{k.quickener}})
		}
	}
	return s.best
}

// wouldFell reports whether a plain hit with a choice would be enough.
func (t *Tactician) wouldFell(c, target *fight.Combatant, ch *choice) bool {
	t.trial = ch.arm.action(c)
	t.trial.Target = target.ID
	fc := t.f.Foresee(c, &t.trial, nil)
	return fc.Damage+fc.PerEffort*ch.adding-target.Armor(fc.Piercing) >= target.Health
}

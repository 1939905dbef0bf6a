package tactics

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/grid"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/systems/red/character"
	"github.com/referee-rpg/referee/internal/systems/red/fight"
)

// This file is all that a cunning side learns of its opponents. That is what players are shown of a foe: where it is, unless a
// wall hides it, its wound state, the armor and weapons that show, and whether a hit got through. For the rest it guesses.

// These are the guesses.
const (
	usualHP      = 35
	usualBase    = 12
	usualEvasion = 16
	usualSteps   = 6
)

// A belief is what a side holds to be true of one opponent.
type belief struct {
	// at is where it was last seen, or where it is being looked for. It means nothing until placed is set.
	at           grid.Square
	placed, seen bool
	// searches counts the places where it has been looked for in vain.
	searches int
	// pierced counts the side's hits that got through the armor on its body and its head, and hurt guesses at their damage.
	pierced, headPierced int
	hurt                 float32
}

// placeOpponents starts a trial, in which each side knows where the others begin.
func (t *Tactician) placeOpponents() {
	for _, s := range t.sides {
		s.lastAttack = t.f.Round
		for _, other := range s.opponents {
			s.beliefs[other.ID-1] = belief{at: other.At, placed: true}
		}
	}
}

// look brings a side's beliefs up to date with what its members see.
func (t *Tactician) look(s *side) {
	for _, other := range s.opponents {
		if t.f.Dropped(other) {
			continue
		}
		b := &s.beliefs[other.ID-1]
		b.seen = t.inView(s, other.At)
		switch {
		case b.seen:
			b.place(other.At)
		case b.placed && t.inView(s, b.at):
			b.searches++
			b.at = t.f.PlaceToSearch(t.cache, b.at, b.searches, func(at grid.Square) bool { return t.inView(s, at) })
		}
	}
}

func (t *Tactician) inView(s *side, at grid.Square) bool {
	f := t.f
	return !f.Mapped() || !f.HasWalls() || slices.ContainsFunc(s.members, func(c *fight.Combatant) bool { return !f.Dropped(c) && !f.Walled(c.At, at) })
}

func (b *belief) place(at grid.Square) {
	b.at = at
	b.placed = true
	b.searches = 0
}

// learnFrom tells both sides what an attack showed them, given the target's HP from before it.
func (t *Tactician) learnFrom(c *fight.Combatant, it *choice, hp int) {
	t.side(it.target).beliefs[c.ID-1].place(c.At)
	t.side(c).lastAttack = t.f.Round
	if it.target.HP >= hp {
		return
	}
	b := &t.side(c).beliefs[it.target.ID-1]
	b.hurt += max(2, it.worth/float32(it.arm.rate)/max(hitChance(it.margin), 0.05)) // about what a hit does
	if it.arm.aimed {
		b.headPierced++
	} else {
		b.pierced++
	}
}

// guessSP goes by the armor that is worn, as it was when new. Armor under the skin does not show.
func (t *Tactician) guessSP(c, target *fight.Combatant) (body, head int) {
	b := &t.side(c).beliefs[target.ID-1]
	ablated := [...]int{fight.LightlyWounded: 1, fight.SeriouslyWounded: 3, fight.Dead: 0}[t.f.State(target)]
	body = target.Armor.At(character.Body).SP - max(b.pierced, ablated)
	head = target.Armor.At(character.Head).SP - b.headPierced
	return max(0, body), max(0, head)
}

func (t *Tactician) guessHP(c, target *fight.Combatant) float32 {
	left := usualHP - t.side(c).beliefs[target.ID-1].hurt
	switch t.f.State(target) {
	case fight.Unhurt:
		return usualHP
	case fight.LightlyWounded:
		return min(max(left, 0.55*usualHP), 0.9*usualHP)
	default:
		return min(max(left, 0.15*usualHP), 0.35*usualHP)
	}
}

// guessHarm returns the HP that a turn of an opponent's attacks from a distance might take from a combatant.
func (t *Tactician) guessHarm(c, other *fight.Combatant, metres int) (most float32) {
	const hiddenGunDice, hiddenGunMetres, hiddenGunHits = 3, 12, 1.4
	sp := min(c.SP(character.Body), mostSP)
	armed := false
	for i := range other.Weapons {
		w := &other.Weapons[i]
		if !w.Shows() || w.Profile.Shield > 0 {
			continue
		}
		armed = true
		dv, reaches := usualEvasion, metres <= scene.Reach
		stopping := (sp + 1) / 2
		if w.Profile.Ranges != nil {
			dv, reaches = w.Profile.Ranges.DV(metres)
			stopping = sp
		}
		if reaches {
			most = max(most, hitChance(usualBase-dv)*meanDamage[min(w.Profile.Dice, mostDice)][stopping]*float32(w.Profile.ROF))
		}
	}
	if !armed && metres <= hiddenGunMetres {
		return hiddenGunHits * meanDamage[hiddenGunDice][sp]
	}
	return most
}

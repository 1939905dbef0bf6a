package fight

import (
	"cmp"

	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/game"
)

// A Prospect is a roll about to be made, for any difficulty.
type Prospect struct {
	// Secret is set if players may not know the Difficulty.
	Difficulty int
	Secret     bool
	// Cost is the points that it takes from the Pools.
	Cost int

	ease          int
	sure, natural bool
	dice          [highestFace]d20
	// damage goes by the die, and starts with that of a hit that needed none.
	damage         [highestFace + 1]int
	miss, piercing int
}

// Weigh pays for an action, whoever's turn it is, and returns its roll unmade. It is for a copy of a fight.
func (f *Fight) Weigh(a Action) (p Prospect, err error) {
	f.weighing = true
	defer func() { f.weighing = false }()
	c := f.Who(a.Actor)
	if _, rolled := purposes[a.Verb]; !rolled || !a.rolls() || a.Verb == Lure && a.Stat == "" {
		return p, game.ErrNoOdds
	}
	if err := f.refusal(&a); err != nil {
		return p, err
	}
	f.spend(c, &a)
	s := f.situation(c, &a)
	p = Prospect{Difficulty: f.Difficulty(&a), Secret: f.secret(&a), Cost: a.Paid[0] + a.Paid[1] + a.Paid[2], ease: f.Ease(c, &a, false).Total, sure: f.sure(&a)}
	natural := c.effects.Total(content.Natural, s, 0)
	for i := range p.dice {
		p.dice[i], p.natural = c.counted(&a, s, cmp.Or(natural, i+1)), natural > 0
	}
	if !a.attacks() {
		return p, nil
	}
	for face := range p.damage {
		p.damage[face] = f.damage(c, &a, face).Total
	}
	if p.piercing = f.piercing(c, &a); f.assault(&a) != nil {
		p.miss = f.assault(&a).Miss
	}
	return p, nil
}

// Guess returns the chance of a roll at some ease, for tactics. It leaves out floors.
func Guess(difficulty, ease int) float32 {
	return float32(min(max(highestFace+1-needs(difficulty, ease, false), 0), highestFace)) / highestFace
}

// Chance returns that of success at a difficulty.
func (p *Prospect) Chance(difficulty int) float64 {
	successes := 0
	for _, d := range p.dice {
		if d.meets(needs(difficulty, p.ease, p.sure)) {
			successes++
		}
	}
	return float64(successes) / highestFace
}

// Harms reports whether the roll is an attack that does damage.
func (p *Prospect) Harms() bool { return p.damage[0] > 0 }

// Damages returns what gets through an NPC's Armor for each face of the die. With no NPC, there is none.
func (p *Prospect) Damages(difficulty int, npc *Combatant) (damages [highestFace]int) {
	target, armor := needs(difficulty, p.ease, p.sure), 0
	if npc != nil {
		armor = npc.Armor(p.piercing)
	}
	for i, d := range p.dice {
		switch {
		case target == 0 && !p.natural:
			damages[i] = p.damage[0]
		case d.meets(target):
			damages[i] = p.damage[min(d.face, highestFace)]
		default:
			damages[i] = p.miss
		}
		damages[i] = max(0, damages[i]-armor)
	}
	return damages
}

// AttacksToDrop returns the mean number that it takes to use up some health, given equally likely damages. It may be infinite.
func AttacksToDrop(damages []int, health int) float64 {
	attacks := make([]float64, health+1)
	for left := 1; left <= health; left++ {
		sum, telling := float64(len(damages)), 0.0
		for _, damage := range damages {
			if damage > 0 {
				sum, telling = sum+attacks[max(0, left-damage)], telling+1
			}
		}
		attacks[left] = sum / telling
	}
	return attacks[health]
}

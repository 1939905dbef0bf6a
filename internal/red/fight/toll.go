package fight

import (
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/red/character"
	"github.com/referee-rpg/referee/internal/red/content"
)

// Harms reports whether a planned action is an attack whose damage dice go straight to a person.
func (f *Fight) Harms(a *Action, g Guard) bool {
	return a.Verb == Attack && a.Target != game.Nobody && !g.Blocks && !f.Who(a.Target).Dead &&
		f.Rounds(f.Who(a.Actor).Weapon(a.Weapon)).Hazard == "" && !f.Rounds(f.Who(a.Actor).Weapon(a.Weapon)).Smoke
}

// A Gallery tries out every blow that an attack can land, through the fight's own rules, on a copy of its target.
type Gallery struct {
	f      Fight
	a      Action
	target *Combatant
	dummy  Combatant
	// blows go by autofire's multiplier.
	blows [][]chanceOf[blow]
}

type chanceOf[T any] struct {
	outcome T
	p       float64
}

// Gallery sets one up for a planned action that Harms. Each attack in it is the first of its round.
func (f *Fight) Gallery(a *Action) *Gallery {
	g := &Gallery{a: *a}
	g.f.CopyFrom(f)
	g.f.Disband()
	g.target = g.f.Who(a.Target)
	g.dummy.copyFrom(g.target)
	pool := sums(f.damagePool(f.Who(a.Actor), a))
	for times := range f.successes(a, Guard{}) {
		var blows []chanceOf[blow]
		for _, roll := range pool {
			b, _ := g.f.blowOf(&Step{Action: *a, Multiplier: times}, roll.outcome[0], roll.outcome[1])
			blows = append(blows, chanceOf[blow]{b, roll.p})
		}
		g.blows = append(g.blows, blows)
	}
	return g
}

// sums returns the chance of each sum of some d6, with the sixes counted as far as they matter.
func sums(count int) (outcomes []chanceOf[[2]int]) {
	ways := [][criticalSixes + 1]float64{{1}}
	for range count {
		next := make([][criticalSixes + 1]float64, len(ways)+6)
		for sum, bySixes := range ways {
			for sixes, p := range bySixes {
				for face := 1; face <= 6; face++ {
					next[sum+face][min(sixes+face/6, criticalSixes)] += p / 6
				}
			}
		}
		ways = next
	}
	for sum, bySixes := range ways {
		for sixes, p := range bySixes {
			if p > 0 {
				outcomes = append(outcomes, chanceOf[[2]int]{[2]int{sum, sixes}, p})
			}
		}
	}
	return outcomes
}

// Dress turns the target into someone of whom nothing is known but an SP.
func (g *Gallery) Dress(sp int) {
	d := &g.dummy
	d.HP, d.Armor, d.SkinArmor, d.Conditions = character.MaxHP, character.Worn{}, character.Worn{}, nil
	d.forgetEffects()
	d.Armor.Body.SP, d.Armor.Head.SP = sp, sp
}

// A plight is all about a target that changes how much a blow hurts it.
type plight struct {
	hp        int
	worn      [2][2]int // by layer and location
	lame, out bool
}

func (c *Combatant) layers() [2][2]*int {
	return [2][2]*int{{&c.Armor.Body.Ablated, &c.Armor.Head.Ablated}, {&c.SkinArmor.Body.Ablated, &c.SkinArmor.Head.Ablated}}
}

func (g *Gallery) plight(lame bool) plight {
	p := plight{hp: g.target.HP, lame: lame, out: g.f.Dropped(g.target)}
	for i, layer := range g.target.layers() {
		p.worn[i] = [2]int{*layer[0], *layer[1]}
	}
	return p
}

func (g *Gallery) reset() plight {
	g.target.copyFrom(&g.dummy)
	return g.plight(g.target.lastingly(content.BrokenLeg))
}

func (g *Gallery) suffer(p plight) {
	c := g.target
	if len(c.Conditions) != len(g.dummy.Conditions) {
		c.copyFrom(&g.dummy)
	}
	c.HP = p.hp
	for i, layer := range c.layers() {
		*layer[0], *layer[1] = p.worn[i][0], p.worn[i][1]
	}
}

// land returns how a blow leaves the target. Of an injury, only its damage counts.
func (g *Gallery) land(from plight, b *blow) (after plight, injured bool) {
	f := &g.f
	g.suffer(from)
	f.Agenda.Tasks = f.Agenda.Tasks[:0]
	f.Agenda.Begin()
	f.strike(g.target, b)
	for i := range f.Agenda.Tasks {
		if injury := &f.Agenda.Tasks[i].Step.Injury; injury.Name == "" || !from.lame {
			f.hurt(g.target, "", injuryDamage, game.Nobody)
			injured, from.lame = true, from.lame || injury.Name != ""
		}
	}
	return g.plight(from.lame), injured
}

// Toll returns the mean HP that one attack takes, and its chance of a Critical Injury.
func (g *Gallery) Toll(guard Guard) (damage, injury float64) {
	start := g.reset()
	for times, hit := range g.f.successes(&g.a, guard) {
		for i := 0; hit > 0 && i < len(g.blows[times]); i++ {
			b := &g.blows[times][i]
			after, injured := g.land(start, &b.outcome)
			if damage += hit * b.p * float64(start.hp-after.hp); injured {
				injury += hit * b.p
			}
		}
	}
	return damage, injury
}

// AttacksToDrop returns their mean number, as armor wears and wounds slow the target. It may be infinite.
func (g *Gallery) AttacksToDrop() float64 {
	known := map[plight]float64{}
	var hits [Dead][]float64
	var from func(plight) float64
	from = func(p plight) float64 {
		if attacks, ok := known[p]; ok || p.out {
			return attacks
		}
		g.suffer(p)
		state := g.f.State(g.target)
		if hits[state] == nil {
			hits[state] = g.f.successes(&g.a, g.f.GuardOf(&g.a))
		}
		// An attack that changes nothing is followed by another just like it.
		attacks, changes := 1.0, 0.0
		for times, hit := range hits[state] {
			for i := 0; hit > 0 && i < len(g.blows[times]); i++ {
				b := &g.blows[times][i]
				if after, _ := g.land(p, &b.outcome); after != p {
					attacks, changes = attacks+hit*b.p*from(after), changes+hit*b.p
				}
			}
		}
		known[p] = attacks / changes
		return known[p]
	}
	return from(g.reset())
}

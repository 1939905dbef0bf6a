package tactics

import (
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/grid"
	"github.com/referee-rpg/referee/internal/files/encounter"
	"github.com/referee-rpg/referee/internal/systems/red/character"
	"github.com/referee-rpg/referee/internal/systems/red/content"
	"github.com/referee-rpg/referee/internal/systems/red/fight"
)

// blast is the metres from its centre that an explosive reaches.
const blast = fight.BlastSquares * grid.Metres

// An arm is one way of attacking, with what is needed to judge it.
type arm struct {
	*fight.Carried
	// aimed is set for a shot or a blow at the head.
	autofire, aimed bool
	rate            int
	// base and dice are worked out only when it is judged, since most weapons are out of reach.
	judged     bool
	base, dice int
	// spent is set if it must be reloaded or unjammed first.
	spent bool
}

// openCache picks the cache that matches the cover and the doors as they now are.
func (t *Tactician) openCache() {
	f := t.f
	t.cache = &t.intact
	if f.Mapped() {
		ground := f.Ground(f.Filled())
		if len(ground.Filled) != t.sections || ground.Barriers != t.barriers {
			t.cache = &t.damaged
		}
		t.cache.Open(ground)
		f.UseCache(t.cache)
	}
}

// prepare lists a combatant's ways of attacking, and opens the cache.
func (t *Tactician) prepare(c *fight.Combatant) {
	f := t.f
	t.openCache()
	t.arms = t.arms[:0]
	t.ducked = false
	for i := range c.Weapons {
		w := &c.Weapons[i]
		if !w.Jammed && !f.Wieldable(c, w) {
			continue
		}
		rounds := f.Rounds(w)
		if rounds.Hazard != "" || rounds.Smoke {
			continue
		}
		if t.shot.Weapon != "" && w.Name != t.shot.Weapon { // the GM has chosen another
			continue
		}
		unloaded := empty(w) || w.Profile.Caliber != "" && w.Profile.Capacity == 0 && c.Spare(w, rounds) == 0
		if unloaded && c.Spare(w, c.NextRounds(w)) == 0 {
			continue
		}
		a := arm{Carried: w, rate: min(w.Profile.ROF, 2), spent: unloaded || w.Jammed}
		if a.spent || !w.Profile.AutofireOnly {
			t.arms = append(t.arms, a)
		}
		if c.Tactic == encounter.Cunning && !a.spent && !w.Profile.AutofireOnly && !w.Profile.Explosive && rounds.Shell == 0 {
			t.arms = append(t.arms, arm{Carried: w, rate: 1, aimed: true})
		}
		if w.Profile.AutofireRanges != nil && w.Left() >= w.Burst() && !a.spent && rounds.Shell == 0 {
			a.autofire = true
			a.rate = 1
			t.arms = append(t.arms, a)
		}
	}
}

func (t *Tactician) judge(c *fight.Combatant, a *arm) {
	a.judged = true
	switch {
	case a.aimed:
		tags := content.Attack | content.Aimed | content.Ranged.If(a.Profile.Ranges != nil) | content.Melee.If(a.Profile.Ranges == nil)
		a.base = t.f.SkillSum(c, t.f.SkillWith(c, a.Carried), tags, a.Carried, false).Total
		a.dice = t.f.DamageDice(c, a.Carried)
	case a.autofire:
		a.base = t.f.SkillSum(c, content.AutofireSkill, content.Attack|content.Ranged|content.Autofire, a.Carried, false).Total
	default:
		a.base = t.f.AttackBase(c, a.Carried, false).Total
		a.dice = t.f.DamageDice(c, a.Carried)
	}
}

// A choice is an attack with a rough guess at the HP that a turn of it takes.
type choice struct {
	arm    *arm
	target *fight.Combatant
	worth  float32
	// margin is how far the base is ahead of what it must beat.
	margin int
}

// best returns the best attack on a target from a distance.
func (t *Tactician) best(c, target *fight.Combatant, metres int) (best choice) {
	const delay = 0.6
	body, head, evasion := t.defenses(c, target)
	for i := range t.arms {
		a := &t.arms[i]
		if c.Turn.Acted && (a.rate < 2 || a.spent || empty(a.Carried) || a.Jammed) {
			continue
		}
		dv, reaches := t.f.Reach(a.Carried, a.autofire, metres)
		if !reaches {
			continue
		}
		if !a.judged {
			t.judge(c, a)
		}
		sp := body
		if a.aimed {
			sp = head
		}
		stopping := sp
		if a.Profile.Ranges == nil {
			if evasion == 0 {
				evasion = t.evasion(target)
			}
			dv = evasion
			if !a.Profile.FullArmor {
				stopping = (sp + 1) / 2
			}
		}
		if sp < a.Profile.IgnoresBelow {
			stopping = 0
		}
		worth := game.Times(hitChance(a.base-dv)*meanDamage[min(a.dice, mostDice)][stopping], float32(a.rate))
		switch {
		case a.aimed:
			worth *= 2
		case a.autofire:
			worth = burstDamage(a.base-dv, a.Profile.Cap, sp)
		case a.spent:
			worth *= delay
		case a.Profile.Explosive:
			worth *= t.blastWorth(c, target, metres)
		}
		if worth > best.worth {
			best = choice{a, target, worth, a.base - dv}
		}
	}
	return best
}

// defenses returns a target's SP as a combatant reckons it, with its usual dodge if that is guessed and otherwise 0.
func (t *Tactician) defenses(c, target *fight.Combatant) (body, head, evasion int) {
	if c.Tactic != encounter.Cunning {
		return min(target.SP(character.Body), mostSP), 0, 0
	}
	body, head = t.guessSP(c, target)
	return min(body, mostSP), min(head, mostSP), usualEvasion
}

// evasion returns what a combatant's dodge usually comes to.
func (t *Tactician) evasion(c *fight.Combatant) int {
	const usualDie = 5
	return t.f.SkillSum(c, content.Evasion, 0, nil, false).Total + usualDie
}

// blastWorth counts the opponents in a blast, or is 0 if it would reach a friend. A single one is not worth a grenade.
func (t *Tactician) blastWorth(c, target *fight.Combatant, metres int) (opponents float32) {
	if metres <= blast {
		return 0
	}
	if c.Tactic == encounter.Cunning {
		return t.cunningBlastWorth(c, target)
	}
	for _, other := range t.f.Combatants {
		switch {
		case other == c || other.Gone || other.Dead || t.f.Distance(&other.Token, &target.Token) > blast:
		case other.Side == c.Side:
			return 0
		case !t.f.Dropped(other):
			opponents++
		}
	}
	return max(0, opponents-0.75)
}

// aim returns the attack from here that goes farthest toward dropping someone.
func (t *Tactician) aim(c, only *fight.Combatant) (best choice) {
	var share float32
	var view grid.View
	mapped := t.f.Mapped()
	if mapped {
		view = t.cache.View(c.At)
	}
	for _, other := range t.side(c).opponents {
		if only != nil && other != only || t.f.Dropped(other) {
			continue
		}
		if mapped && !view.Sees(grid.SpotOf(other.At)) || !mapped && !t.f.Sees(c, other) {
			continue
		}
		if next := t.best(c, other, t.f.Distance(&c.Token, &other.Token)); next.worth > share*float32(other.HP) {
			best, share = next, next.worth/float32(other.HP)
		}
	}
	return best
}

// maySpendLuck reports whether tactics may spend a combatant's LUCK. At the table that is the GM's
// choice, and one with a Combat Number has none on its card.
func (t *Tactician) maySpendLuck(c *fight.Combatant) bool { return t.inTrial() && c.CombatNumber == 0 }

// strike carries out a choice.
func (t *Tactician) strike(c *fight.Combatant, it choice) bool {
	wielded := it.arm.Grip != 0
	var done bool
	switch {
	case it.arm.Jammed:
		done = t.do(&fight.Action{Verb: fight.Unjam, Actor: c.ID, Weapon: it.arm.Name})
	case it.arm.spent:
		done = t.do(&fight.Action{Verb: fight.Reload, Actor: c.ID, Weapon: it.arm.Name})
	default:
		done = t.attackAsChosen(c, &it)
	}
	if done && !wielded && mayAttack(c) { // what it has drawn may leave no hand for the rest
		t.prepare(c)
	}
	return done
}

func (t *Tactician) attackAsChosen(c *fight.Combatant, it *choice) bool {
	hp := it.target.HP
	shot := fight.PlainShot{By: c, At: it.target, With: it.arm.Carried, Luck: t.luckOn(c, it)}
	if dv, plain := t.plainDV(c, it); plain {
		shot.DV = dv
		t.shoot(shot)
	} else {
		a := shot.Action()
		a.Autofire = it.arm.autofire
		if it.arm.aimed {
			a.Aim = fight.AimHead
		}
		if !t.attack(c, shot.With, &a) {
			return false
		}
	}
	t.learnFrom(c, it, hp)
	return true
}

// plainDV returns the DV of a choice that is a plain shot in a trial. It looks at where the target really is, which may not be
// where it was believed to be.
func (t *Tactician) plainDV(c *fight.Combatant, it *choice) (dv int, plain bool) {
	f, w := t.f, it.arm.Carried
	if !t.inTrial() || it.arm.autofire || it.arm.aimed || !f.ShootsPlainly(c, w) || !f.Sees(c, it.target) {
		return 0, false
	}
	return f.Reach(w, false, f.Distance(&c.Token, &it.target.Token))
}

// luckOn puts LUCK where each point adds a tenth to the chance, two at a time.
func (t *Tactician) luckOn(c *fight.Combatant, it *choice) int {
	switch {
	case !t.maySpendLuck(c):
	case c.Tactic == encounter.Cunning:
		return luckFor(c, it)
	case it.margin < -2 && it.margin > -9:
		return min(c.Luck, 2)
	}
	return 0
}

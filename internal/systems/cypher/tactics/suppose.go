package tactics

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

// supposes reports whether all that stands in for a power's condition holds. The receiver is whom its user would give it to, and
// the foe may be nil. Suppositions about an attack go by the tactician's trial action.
func (t *Tactician) supposes(power *content.Power, user, receiver, foe *fight.Combatant) bool {
	for _, what := range power.Suppose {
		if !t.holds(what, power, user, receiver, foe) {
			return false
		}
	}
	return true
}

func (t *Tactician) holds(what content.Supposition, power *content.Power, c, receiver, foe *fight.Combatant) bool {
	switch what {
	case content.FoeIsHurt, content.FoeIsHampered, content.FoeIsEvil, content.FoeIsFar, content.FoeIsSurprised, content.FoeIsHeld, content.FoeHasSameWeapon,
		content.FoeMayRun, content.FoeIsAway, content.FoeIsScreened, content.FoeIsClosing:
		return foe != nil && t.holdsOfFoe(what, power, c, foe)
	case content.FoeIsWonOver:
		return foe != nil && !t.memoryOf(c).betrayed && foe.ID == t.wonOverBy(c)
	case content.Aimed:
		return foe != nil && t.hasAimedAt(c, foe) && c.Item(t.trial.Item) != nil
	case content.UserIsBadlyOff:
		return t.f.Facts(receiver, &fight.Action{Verb: fight.Task}).Has(content.VeryWounded)
	case content.UserIsSurprised:
		return c.Surprised()
	case content.NearDeath:
		return c.Room(content.Major) == 1 && c.Wounds[content.Major.Index()] > 0
	case content.Outnumbered:
		return t.foesWithin(c, content.Immediate.Metres()) > 1
	case content.HasFollower:
		return t.anyone(func(other *fight.Combatant) bool { return follows(other, c) })
	case content.FollowerAtHand:
		return t.anyone(func(other *fight.Combatant) bool {
			return follows(other, c) && other.Bond.Power == wholeOf(power) && t.isAtHand(c, other)
		})
	case content.TrainedAllyIsOut:
		return t.anyone(func(other *fight.Combatant) bool { return t.standsInFor(c, other) })
	case content.InWilderness:
		return t.anyone(func(other *fight.Combatant) bool {
			return other.Side != c.Side && !other.Gone && other.NPC.IsWildlife()
		})
	case content.FewFoes:
		return t.foesWithin(c, content.VeryLong.Metres()) <= mostWatchers(c)
	case content.WeakEvil:
		return !t.anyone(func(other *fight.Combatant) bool { return isFoeOf(c, other) && !isWeakEvil(other, power) })
	case content.WallAtHand:
		return t.hasWallAtHand(c)
	case content.WithFirearm:
		weapon := c.Item(t.trial.Item)
		return weapon != nil && weapon.Range != "" && weapon.Family == "" && !weapon.Plain
	case content.LightWeaponAtHand:
		weapon := c.Item(t.trial.Item)
		return weapon != nil && weapon.Weapon == content.Light && foe != nil && t.isAtHand(c, foe)
	case content.AtHand:
		return t.isAtHand(c, receiver)
	case content.ForAnother:
		return receiver != c
	default:
		return t.holdsOfTurn(what, power, c)
	}
}

func (t *Tactician) holdsOfFoe(what content.Supposition, power *content.Power, c, foe *fight.Combatant) bool {
	switch what {
	case content.FoeIsHurt:
		return foe.Health < foe.NPC.MaxHealth()
	case content.FoeIsHampered:
		return foe.Surprised() || foe.Is(content.Distracted) != nil || foe.Sum(content.Stunned, false).Total > 0 || foe.Sum(content.Ease, false).Total < 0
	case content.FoeIsEvil:
		return content.FoeFacts(foe.NPC.Tags).Has(content.EvilFoe)
	case content.FoeIsFar:
		return t.gap(c, foe) > content.Long.Metres()
	case content.FoeIsSurprised:
		return foe.Surprised()
	case content.FoeMayRun:
		return t.f.Mapped() && foe.Breaks != "" && t.kits[c.ID-1].longestReach() <= content.Short.Metres()
	case content.FoeIsAway:
		return !t.isAtHand(c, foe)
	case content.FoeIsScreened:
		return t.f.Mapped() && t.gap(c, foe) <= t.kits[c.ID-1].longestReach() && t.screened(c.At, foe.At)
	case content.FoeIsClosing:
		_, metres := t.nearestOnFoot(foe)
		return fightsOnFoot(foe) && metres > content.Immediate.Metres()
	case content.FoeIsHeld: // once, since no rule takes away what has been blown up
		return t.f.Holds(c, foe, power) && !slices.ContainsFunc(t.memoryOf(c).uses, func(u use) bool { return u.part == power })
	default:
		chosen := t.kits[c.ID-1].weaponKind
		return foe.NPC.AttacksWith(func(kind content.AttackKind) bool { return kind == chosen })
	}
}

// holdsOfTurn is true of the suppositions that only say which tactic a power has.
func (t *Tactician) holdsOfTurn(what content.Supposition, power *content.Power, c *fight.Combatant) bool {
	m, round := t.memoryOf(c), t.f.Round
	inThisRound := func(when int) bool { return when == round && round > 0 }
	// One success pays for one use of a power, whichever of its parts that is.
	unspent := !slices.ContainsFunc(m.uses, func(u use) bool { return u.whole == wholeOf(power) && u.round == round })
	switch what {
	case content.HasMissed:
		return c.Turn.Attacks > 0 && !c.Turn.Hit
	case content.OnlyMoved:
		return c.Turn.Moved > 0 && c.Turn.Attacks == 0
	case content.HasRecovered:
		return c.Recovered[0] > 0 && c.Turn.Acted && c.Turn.Attacks == 0
	case content.HasRallied:
		return inThisRound(m.rallied)
	case content.FellBack:
		return m.fellBack > 0 && m.fellBack == round-1
	case content.BruteForce:
		return inThisRound(m.forced) && unspent
	case content.FelledWithPower:
		return c.Turn.Felled && c.Item(c.Turn.Weapon) == nil && unspent
	case content.JustUsed:
		return c.Turn.Weapon == power.PartOf
	case content.MightAttacks:
		return inThisRound(m.struckWithMight) && t.trial.Stat == content.Might
	default:
		return true
	}
}

// mostWatchers returns how many foes a combatant can hide from in plain view.
func mostWatchers(c *fight.Combatant) int {
	const tier, more = 3, 3
	if c.PC.Tier >= tier {
		return more
	}
	return 1
}

func isWeakEvil(foe *fight.Combatant, power *content.Power) bool {
	return content.FoeFacts(foe.NPC.Tags).Has(content.EvilFoe) && power.Reaches(foe.NPC.Level)
}

func (t *Tactician) anyone(test func(*fight.Combatant) bool) bool {
	return slices.ContainsFunc(t.f.Combatants, test)
}

func follows(other, leader *fight.Combatant) bool {
	return other.Bond.Leader == leader.ID && other.Able()
}

func (t *Tactician) isAtHand(c, other *fight.Combatant) bool {
	return t.f.Distance(&c.Token, &other.Token) <= content.Immediate.Metres()
}

// standsInFor reports whether an ally in long range cannot act, and is trained in the skill of the trial action.
func (t *Tactician) standsInFor(c, ally *fight.Combatant) bool {
	if ally == c || ally.PC == nil || ally.Side != c.Side || ally.Gone || t.f.Distance(&c.Token, &ally.Token) > content.Long.Metres() {
		return false
	}
	return (ally.Down() || ally.Sum(content.Stunned, false).Total > 0) && t.f.IsTrainedFor(ally, &t.trial)
}

// wonOverBy returns the foe that a combatant is taken to have won over, which is the first in the scene that can be talked to.
func (t *Tactician) wonOverBy(c *fight.Combatant) game.ID {
	for _, other := range t.f.Combatants {
		if other.PC == nil && other.Side != c.Side && !other.Neutral() && !other.NPC.Object && talkers.Suits(other.NPC.Tags) {
			return other.ID
		}
	}
	return game.Nobody
}

var talkers = content.Kinds{Never: []string{"animal", "plant", "machine", "undead", "mindless"}}

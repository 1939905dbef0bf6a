package tactics

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

// Tactics weigh everything in one unit, its worth, which is about a point of damage to a foe.

// pointWorth is that of a Pool point.
const pointWorth = 0.25

// woundWorth is that of a wound of each severity.
var woundWorth = [...]float32{1, 4, 12}

// The facts that an effect may need, and still be counted on in a fight.
const (
	ofAttacks     = content.Attack | content.ByPower | content.Melee | content.Ranged | content.Unarmed | content.Armed
	ofDefenses    = content.Defense | content.Dodge | content.Block
	neverInAFight = content.Noncombat | content.ForInitiative | content.Interposed | content.Retry
)

// What a point of an effect is worth in each round: on its bearer's attacks, on their defenses, or whatever they do.
var (
	onAttacks = map[effect.Target]float32{
		content.Ease: 0.7, content.Assets: 0.7, content.FreeEffort: 0.7, content.Damage: 0.6, content.Piercing: 0.1, content.ExtraAttacks: 2.5,
		content.Reach: 0.3, content.ExtraDice: 1, content.EffortDamage: 0.6, content.Wider: 1, content.Split: 1, content.Floor: 0.05, content.Natural: 1,
	}
	onDefenses = map[effect.Target]float32{content.Ease: 0.5, content.Assets: 0.5, content.WoundSteps: 1.5, content.SecondDefense: 0.7, content.ShootDown: 0.5}
	inAnyCase  = map[effect.Target]float32{
		content.Thorns: 0.6, content.ExtraActions: 3, content.MightEdge: 0.3, content.SpeedEdge: 0.3, content.IntellectEdge: 0.3,
		content.MightPool: 0.08, content.SpeedPool: 0.08, content.IntellectPool: 0.08, content.MinorBoxes: 0.2, content.ModerateBoxes: 0.8,
		content.MajorBoxes: 1.5, content.Regeneration: 0.3, content.Transformation: 1, content.Pain: 0.4, content.Beacon: 0.3,
		content.Rerolls: 0.5, content.HelpAssets: 0.15, content.Swiftness: 0.3, content.RecoveryPoints: 0.04, content.Stunned: -10, content.Rooted: -1,
	}
)

// mostSteps is the most of an effect that counts, since ease beyond a sure success is worth nothing.
const mostSteps = 5

// gainOf returns what some effects on a player character are worth in each round.
func (k *kit) gainOf(effects effect.List) (gain float32) {
	for _, e := range effects {
		if e.Skill != "" || e.When&neverInAFight != 0 || e.When&content.Tier3 != 0 && !k.facts.Has(content.Tier3) {
			continue
		}
		worth := inAnyCase[e.Target]
		if e.When&ofDefenses == 0 && k.facts.Has(e.When&ofAttacks) {
			worth += onAttacks[e.Target]
		}
		if e.When&ofAttacks == 0 && e.Unless&content.Defense == 0 {
			worth += onDefenses[e.Target]
		}
		if e.Amount < 0 && e.When&(content.Dodge|content.Block|content.OfMight|content.OfSpeed) != 0 { // there is another way
			worth /= 3
		}
		gain += game.Times(worth, float32(max(-mostSteps, min(e.Amount, mostSteps))))
	}
	return gain
}

// threatOf returns what an NPC's attack is likely to cost its target.
func threatOf(foe *fight.Combatant) float32 { return 0.5 + woundWorth[foe.NPC.Inflicts().Index()]/3 }

// harmOf returns what some effects on a foe are worth in each round.
func harmOf(foe *fight.Combatant, effects effect.List) (harm float32) {
	threat := threatOf(foe)
	if foe.Pacified() || foe.Controlled() || foe.Sum(content.Stunned, false).Total > 0 {
		threat = 0
	}
	for _, e := range effects {
		amount := float32(e.Amount)
		switch {
		case e.When&neverInAFight != 0:
		case e.Target == content.Stunned, e.Target == content.Pacified, e.Target == content.Controlled:
			harm += threat
		case e.Target == content.Disarmed && !foe.Disarmed() && foe.NPC.AttacksWith(content.AttackKind.IsWeapon):
			harm += threat
		case e.Target == content.Helpless:
			harm += 2
		case e.Target == content.Rooted:
			harm += game.Times(threat, 0.125)
		case e.Target == content.Ongoing:
			harm += amount
		case e.Target == content.Armor:
			harm += float32(min(-e.Amount, foe.Armor(0)))
		case e.Target == content.WoundDealt:
			harm -= game.Times(amount, threat/2)
		case e.Target == content.Ease && e.When.Has(content.Attack):
			harm -= game.Times(amount, threat/4)
		case e.Target == content.Ease && e.When == 0:
			harm -= game.Times(amount, 0.7+game.Times(threat, 0.25))
		case e.Target == content.Ease && !e.When.Has(content.AgainstRanged):
			harm -= game.Times(amount, 0.7)
		}
	}
	return harm
}

// roundsOf returns how many rounds something with an end is worth, out of those that are left.
func roundsOf(until content.Until, left float32) float32 {
	if until == content.NextRoll || until == content.TurnEnds || until == content.NextTurn || until == content.AfterNext {
		return 1
	}
	return left
}

// riderWorth returns that of what a technique's hit would leave on a foe, and of the mark that it would make.
func (t *Tactician) riderWorth(c, foe *fight.Combatant, tq *technique) (worth float32) {
	const healthPerRound, longest = 6, 4
	left := min(1+float32(foe.Health)/healthPerRound, longest)
	if grants := tq.power.Grants; grants != nil && grants.OnHit && !tq.drawn {
		if mark := c.Is(tq.power.Name); mark == nil || mark.On != foe.ID && !slices.Contains(mark.Also, foe.ID) {
			worth = game.Times(tq.gain, roundsOf(grants.Until, left))
		}
	}
	rider := tq.rider
	if rider == nil || foe.Is(tq.power.Name) != nil || rider.Level > 0 && foe.NPC.Level > rider.Level {
		return worth
	}
	rounds := roundsOf(rider.Until, left)
	if rounds == 1 && tq.power.Use == content.Action && tq.power.Attack != nil && tq.power.Attack.Damage == 0 && t.isAlone(c) {
		return worth // trading a turn for a turn gains nothing without an ally
	}
	if rider.Fragile || rider.Effects.Grants(content.Disarmed, effect.Situation{}) { // a weapon is picked up again
		rounds = 1
	}
	if rider.Self != "" {
		worth += 0.7
	}
	if tq.power.Supposes(content.HalfFail) {
		worth += game.Times(threatOf(foe)/2, rounds)
	}
	if tq.power.Supposes(content.FoeMayRun) { // a further attack, which could not be made otherwise
		worth += healthPerRound
	}
	if with := t.f.Catalog.Conditions.Must(rider.With); with != nil && foe.Is(with.Name) == nil {
		worth += harmOf(foe, with.Effects)
	}
	return worth + float32(rider.Damage) + game.Times(harmOf(foe, rider.Effects), rounds)
}

func (t *Tactician) isAlone(c *fight.Combatant) bool {
	return !slices.ContainsFunc(t.f.Combatants, func(other *fight.Combatant) bool { return other != c && other.Side == c.Side && other.Able() })
}

// roundsLeft guesses at how long the fight will go on, from the foes' health and the number of a combatant's side.
func (t *Tactician) roundsLeft(c *fight.Combatant) float32 {
	const dealtPerRound, longest = 3, 6
	health, fighters := 0, 0
	for _, other := range t.f.Combatants {
		if isFoeOf(c, other) {
			health += other.Health
		} else if other.Side == c.Side && other.Able() {
			fighters++
		}
	}
	return min(float32(health)/float32(dealtPerRound*max(1, fighters)), longest)
}

// woundCost rates how bad a wound would be, once it has moved up past the tracks that are full.
func woundCost(c *fight.Combatant, severity int) float32 {
	if severity < 0 {
		return 0
	}
	severity = min(severity, content.Major.Index())
	for severity < content.Major.Index() && c.Room(content.Severities[severity]) <= 0 {
		severity++
	}
	return woundWorth[severity]
}

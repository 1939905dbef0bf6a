package tactics

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/files/encounter"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

// A kit is the weapons and powers of a player character's that tactics know how to use. No trial changes it.
type kit struct {
	arms []arm
	// Its boosts are brought to a roll. Its wards are started by themselves, and last.
	attackBoosts, defenseBoosts, initiativeBoosts []*technique
	wards, cures                                  []*technique
	// Its movers take it farther in a turn, and its retorts answer an attack with no roll.
	movers, retorts []*technique
	// Its aids better its help, its interceptors let it take an ally's attack unharmed, and its favors are put on its followers.
	aids, interceptors, favors []*technique
	// Its sidesteps move it out of turn, and its refuges are for lying low in.
	rerolls, sidesteps, refuges []*technique
	// These are the three parts of boasting.
	boast, featMade, featFailed *technique
	// Its escape buys an action to hide with, and its quickener makes an attack a First action.
	escape, quickener *technique
	// Its push knocks over a foe that it has hit, and its grip helps it to keep hold of a foe.
	push, grip *technique
	// Its steadier keeps an attack from fumbling, and its remedies shake conditions off.
	steadier *technique
	remedies []*technique
	// Its flights take it aloft, its jumps to a square, and its delays cost foes their turns.
	flights, jumps, delays []*technique
	// Its lift carries a follower, its footing crosses rough ground, and its shove moves a foe.
	lift, footing, shove *technique
	// Its spur has an ally act sooner, its medic betters a treatment, and its idol is made beforehand and prayed at.
	spur, medic, idol *technique
	// made is the cyphers that it would have made, and borrowed the ability that a power would lend it, or nil.
	made     []making
	borrowed *content.Power
	// prepared is the lines that choose the cyphers for its abilities to hold.
	prepared []fight.Action

	// facts is all that is true of any of its attacks.
	facts                 effect.Tags
	castsSpells, counters bool
	// fallsBack is set if a power rewards moving away from a foe.
	fallsBack bool
	// quickCyphers is set if it can use a cypher as a First action.
	quickCyphers bool
	// winsOver is set if one is for a foe that it has won over.
	winsOver bool
	// weaponKind is that of its first weapon, which stands for the one that it has chosen.
	weaponKind content.AttackKind
}

// gatherKits leaves out those who are summoned in a trial, since NPCs need none.
func (t *Tactician) gatherKits() {
	for _, c := range t.f.Combatants[len(t.kits):] {
		k := kitOf(t.f, c)
		t.kits = append(t.kits, k)
		t.obstructs = t.obstructs || k.obstructs()
		t.hurries = t.hurries || k.quickener != nil || k.quickCyphers || k.spur != nil
	}
}

// obstructs reports whether a kit has a power that changes what an NPC can do in its turn.
func (k *kit) obstructs() bool {
	return len(k.flights)+len(k.delays) > 0 || k.lift != nil ||
		slices.ContainsFunc(k.wards, func(tq *technique) bool { return tq.power.Supposes(content.Decoys) })
}

// Plays lists the powers that a combatant's tactic can use.
func Plays(f *fight.Fight, c *fight.Combatant) (plays []*content.Power) {
	k := kitOf(f, c)
	for _, m := range k.arms {
		if m.technique != nil {
			plays = append(plays, m.technique.power)
		}
	}
	for _, tq := range slices.Concat(
		k.attackBoosts, k.defenseBoosts, k.initiativeBoosts, k.wards, k.cures, k.movers, k.retorts, k.aids, k.interceptors, k.favors,
		k.rerolls, k.sidesteps, k.refuges, k.remedies, k.flights, k.jumps, k.delays,
		[]*technique{k.boast, k.featMade, k.featFailed, k.escape, k.quickener, k.push, k.grip, k.steadier, k.lift, k.footing, k.shove, k.spur, k.medic, k.idol},
	) {
		if tq != nil {
			plays = append(plays, tq.power)
		}
	}
	for _, prepare := range k.prepared {
		plays = append(plays, c.Power(prepare.Item))
	}
	for _, m := range k.made {
		plays = append(plays, m.maker)
	}
	return plays
}

func kitOf(f *fight.Fight, c *fight.Combatant) (k kit) {
	if c.PC == nil || c.Tactic == encounter.Passive {
		return k
	}
	k.quickCyphers = c.Bears(content.QuickCyphers)
	k.addWeapons(f, c)
	powers := k.powersOf(f, c)
	for _, power := range powers {
		k.addArms(f, c, power)
	}
	for _, power := range powers {
		for _, tq := range techniquesOf(f, c, power) {
			k.add(c, tq)
		}
	}
	for _, power := range slices.Concat(powers, lastingOfAllies(f, c)) {
		known := func(tq *technique) bool { return tq.power == power && tq.drawn }
		if tq := drawnOn(power); tq != nil && !slices.ContainsFunc(slices.Concat(k.attackBoosts, k.defenseBoosts), known) {
			k.addBoost(tq)
		}
	}
	for i := range k.arms {
		if tq := k.arms[i].technique; tq != nil {
			tq.gain = k.gainOf(tq.effects)
		}
	}
	k.pairBoosts()
	return k
}

// pairBoosts gives each boost the one that it goes along with. It drops those for which the kit has none.
func (k *kit) pairBoosts() {
	for _, tq := range k.attackBoosts {
		if i := slices.IndexFunc(k.attackBoosts, func(other *technique) bool { return other.power.Name == tq.power.AlongWith }); i >= 0 {
			tq.needs = k.attackBoosts[i]
		}
	}
	k.attackBoosts = slices.DeleteFunc(k.attackBoosts, func(tq *technique) bool { return tq.power.AlongWith != "" && tq.needs == nil })
}

func isUsable(p *content.Power) bool {
	innate := p.Supposes(content.Aloft) || p.Supposes(content.Jump)
	return (p.Use != "" || innate) && !p.Situational && !p.AnswersDeath()
}

// powersOf lists, once each, those that a combatant has or will have once it has prepared its cyphers.
func (k *kit) powersOf(f *fight.Fight, c *fight.Combatant) (powers []*content.Power) {
	all := f.Powers(c)
	for _, holder := range c.PC.Abilities {
		if cypher := k.bestToPrepare(f, c, holder); cypher != nil {
			k.prepared = append(k.prepared, fight.Action{Verb: fight.Prepare, Actor: c.ID, Item: holder.Name, Task: cypher.Name})
			all = append(all, cypher)
		}
	}
	all = append(all, k.toCome(f, c, all)...)
	for i := 0; i < len(all); i++ {
		power := all[i]
		if !slices.Contains(powers, power) && isUsable(power) && (!power.Lent || c.PC.Copies(power.Name) == 0) {
			powers = append(powers, power)
			all = append(all, slices.DeleteFunc(slices.Clone(power.Parts), func(part *content.Power) bool { return part.During == "" })...)
		}
	}
	return powers
}

// bestToPrepare returns the cypher that does the most in a fight, for an ability that holds none yet, or nil.
func (k *kit) bestToPrepare(f *fight.Fight, c *fight.Combatant, holder *content.Power) *content.Power {
	if len(holder.Holds) == 0 || c.Is(holder.Name) != nil {
		return nil
	}
	return k.bestOf(f.Preparable(c, holder))
}

// lastingOfAllies lists the powers that a combatant's allies might put on it, to be brought to its rolls.
func lastingOfAllies(f *fight.Fight, c *fight.Combatant) (powers []*content.Power) {
	for _, ally := range f.Combatants {
		if ally != c && ally.Side == c.Side && ally.Able() {
			powers = append(powers, slices.DeleteFunc(f.Powers(ally), func(p *content.Power) bool { return p.To == content.ToSelf || !isUsable(p) })...)
		}
	}
	return powers
}

// add puts a technique wherever it has a use, other than as an attack of its own.
func (k *kit) add(c *fight.Combatant, tq *technique) {
	power := tq.power
	grants := cmp.Or(power.Grants, &content.Lasting{})
	passing := power.Grants == nil || grants.Until == content.NextRoll || grants.Until == content.TurnEnds
	switch {
	case power.Supposes(content.Push) && tq.rider == nil: // a foe that is only moved steps back for free
	case k.placeOf(power) != nil:
		*k.placeOf(power) = tq
	case power.Supposes(content.Aloft):
		k.addFlight(tq)
	case power.Supposes(content.Jump):
		k.jumps = append(k.jumps, tq)
	case power.Supposes(content.Delay):
		k.delays = append(k.delays, tq)
	case power.Supposes(content.Pray):
		k.addIdol(tq)
	case power.Supposes(content.Decoys), power.Supposes(content.Borrow):
		tq.occasion = asTheAction
		k.wards = append(k.wards, tq)
	case power.Supposes(content.ForFollower):
		k.favors = append(k.favors, tq)
	case power.Supposes(content.NearDeath):
		k.refuges = append(k.refuges, tq)
	case power.Supposes(content.ShakeOff):
		k.remedies = append(k.remedies, tq)
	case power.TrainsCombat(tq.as...):
		k.addTraining(c, tq)
	case power.Rerolls():
		k.rerolls = append(k.rerolls, tq)
	case tq.gives(content.Sidestep):
		k.sidesteps = append(k.sidesteps, tq)
	case passing && tq.gives(content.HelpAssets):
		k.aids = append(k.aids, tq)
	case passing && slices.ContainsFunc(tq.effects, isForInterposing):
		k.interceptors = append(k.interceptors, tq)
	case power.Handler == content.Retaliate:
		k.retorts = append(k.retorts, tq)
	case tq.cure != nil && power.Attack == nil:
		k.cures = append(k.cures, tq)
	case power.Handler != "", power.NeedsTarget() && !power.BoostsAttack(), grants.OnHit:
	case grants.Until == content.TurnEnds && (tq.gives(content.Swiftness) || tq.gives(content.LongMove) || tq.gives(content.FreeMove)):
		k.movers = append(k.movers, tq)
	case power.Enables() && passing && power.Summons == nil && !power.Supposes(content.ForAnother):
		k.addBoost(tq)
	default:
		k.weighLasting(c, tq)
		if tq.gain+tq.gainAgainst > 0 {
			tq.occasion = occasionOf(c, tq)
			k.wards = append(k.wards, tq)
		}
	}
}

// addTraining makes a ward of being trained in attacks, for a combatant who is not.
func (k *kit) addTraining(c *fight.Combatant, tq *technique) {
	if c.PC.Training[content.Attacking] > 0 {
		return
	}
	tq.skill = content.Attacking
	tq.gain = onAttacks[content.Ease]
	tq.occasion = occasionOf(c, tq)
	k.wards = append(k.wards, tq)
}

// placeOf returns where a power with a tactic of its own is kept, or nil for any other.
func (k *kit) placeOf(power *content.Power) **technique {
	switch {
	case power.Supposes(content.Boast):
		return &k.boast
	case power.Supposes(content.FeatMade) && power.Attack != nil:
		return &k.featMade
	case power.Supposes(content.FeatFailed) && power.Attack != nil:
		return &k.featFailed
	case power.Supposes(content.Hide):
		return &k.escape
	case power.Supposes(content.StrikeFirst):
		return &k.quickener
	case power.Supposes(content.Push):
		return &k.push
	case power.Supposes(content.HoldOn):
		return &k.grip
	case power.Supposes(content.Steady):
		return &k.steadier
	case power.Supposes(content.Jump) && power.Supposes(content.ForFollower):
		return &k.lift
	case power.Supposes(content.Shove):
		return &k.shove
	case power.Supposes(content.Spur):
		return &k.spur
	case power.Gives(content.SureFooting):
		return &k.footing
	case power.Gives(content.Treated):
		return &k.medic
	}
	return nil
}

// addBoost lists a technique under each kind of roll that it might help.
func (k *kit) addBoost(tq *technique) {
	helps := func(others effect.Tags, worths map[effect.Target]float32) bool {
		return slices.ContainsFunc(tq.effects, func(e effect.Effect) bool {
			return e.Amount > 0 && e.Skill == "" && e.When&(others|neverInAFight) == 0 && worths[e.Target] > 0
		})
	}
	k.fallsBack = k.fallsBack || tq.power.Supposes(content.FellBack)
	k.winsOver = k.winsOver || tq.power.Supposes(content.FoeIsWonOver)
	leaves := tq.rider != nil && (len(tq.rider.Effects) > 0 || tq.rider.Self != "" || tq.power.Supposes(content.FoeMayRun))
	if helps(ofDefenses, onAttacks) && len(tq.power.Against) == 0 || leaves || tq.again || tq.counters || tq.gives(content.Discount) {
		k.attackBoosts = append(k.attackBoosts, tq)
		k.counters = k.counters || tq.counters
	}
	if helps(ofAttacks, onDefenses) && (tq.drawn || tq.power.Grants.Until == content.NextRoll) {
		k.defenseBoosts = append(k.defenseBoosts, tq)
	}
	if slices.ContainsFunc(tq.effects, func(e effect.Effect) bool { return e.When.Has(content.ForInitiative) || e.Skill == content.Initiative }) {
		k.initiativeBoosts = append(k.initiativeBoosts, tq)
	}
}

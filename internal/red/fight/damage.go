package fight

import (
	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/red/character"
	"github.com/referee-rpg/referee/internal/red/content"
)

// A blow is rolled damage on its way to armor.
type blow struct {
	from     game.ID
	damage   int
	aim      Aim
	pick     string // what a hit on the hand knocks out of it
	halves   bool   // meets half of the SP
	critical bool
	// attack is false for a fall or a shock, which do not count against the Mortally Wounded.
	attack bool
	stuns  bool
	rounds *content.Ammunition
	// arithmetic is how the damage was rolled, for the log.
	arithmetic string
}

// gentle blows cause no injuries, wear no armor down, and stop at 1 HP.
func (b *blow) gentle() bool { return b.stuns || b.rounds.Rubber }

// DamageDice returns how many d6 a weapon's single attack does.
func (f *Fight) DamageDice(c *Combatant, w *Carried) int {
	if shell := f.Rounds(w).Shell; shell > 0 {
		return shell
	}
	if !w.Profile.Unarmed {
		return w.Profile.Dice
	}
	count := 4
	switch body := f.Stat(c, content.BODY); {
	case body <= 4:
		count = 1
	case body <= 6:
		count = 2
	case body <= 10:
		count = 3
	}
	if w.Profile.Skill == content.Brawling {
		return f.total(c, content.BrawlingDice, count)
	}
	return count
}

// damagePool returns how many d6 an attack does.
func (f *Fight) damagePool(c *Combatant, a *Action) int {
	if a.Autofire {
		return 2
	}
	return f.DamageDice(c, c.Weapon(a.Weapon))
}

// blowOf returns what a step's attack does, given the sum of its dice and how many are sixes, with what is added to them.
func (f *Fight) blowOf(s *Step, rolled, sixes int) (b blow, bonus effect.Sum) {
	bonus = f.shape(&b, s, rolled, sixes)
	return b, bonus
}

// shape is blowOf in place, which spares every hit the copying.
func (f *Fight) shape(b *blow, s *Step, rolled, sixes int) effect.Sum {
	a := &s.Action
	c := f.Who(a.Actor)
	w, bonus := c.Weapon(a.Weapon), effect.NewSum(f.log != nil)
	f.apply(c, content.Damage, content.FirstOfRound.If(!f.Fighting() || c.Between.HitIn != f.Round), &bonus)
	if w.Profile.Damage != 0 && !a.Autofire {
		bonus.Add(w.Name, w.Profile.Damage)
	}
	b.from, b.damage, b.aim, b.pick, b.attack = c.ID, max(0, rolled*max(1, s.Multiplier)+bonus.Total), a.Aim, a.Pick, true
	b.rounds, b.halves, b.stuns = f.Rounds(w), a.Against != "" && !w.Profile.FullArmor, w.Profile.Stuns
	b.critical = sixes >= criticalSixes && !b.gentle()
	return bonus
}

const criticalSixes = 2

// rollBlow rolls into b the damage of a step's attack.
func (f *Fight) rollBlow(b *blow, s *Step) bool {
	a := &s.Action
	c := f.Who(a.Actor)
	count := f.damagePool(c, a)
	faces, ok := f.Agenda.Roll(c.ID, "damage", count, 6)
	if !ok {
		return false
	}
	rolled, sixes := 0, 0
	for _, face := range faces {
		rolled, sixes = rolled+face, sixes+face/6
	}
	bonus := f.shape(b, s, rolled, sixes)
	c.Between.HitIn = f.Round
	if f.log != nil {
		b.arithmetic = f.log.Text("%dd6 %s", count, game.Faces(faces...))
		if a.Autofire {
			b.arithmetic += f.log.Text(" × %d", s.Multiplier)
		}
		if bonus.Total != 0 {
			b.arithmetic += " + " + bonus.String()
		}
		b.arithmetic += f.log.Text(" = %d", b.damage)
	}
	return true
}

func (f *Fight) rollDamage(s *Step) {
	a := &s.Action
	rounds := f.Rounds(f.Who(a.Actor).Weapon(a.Weapon))
	if rounds.Hazard != "" {
		switch {
		case s.Who == game.Nobody:
		case s.Answer != Block:
			f.expose(f.Who(s.Who), rounds.Hazard, a.Actor)
		case f.Who(s.Who).Grapple.Shielding:
			f.expose(f.Who(f.Who(s.Who).Grapple.With), rounds.Hazard, a.Actor)
		}
		return
	}
	var b blow
	if !f.rollBlow(&b, s) {
		return
	}
	if a.Cover != 0 {
		f.batter(f.CoverBy(a.Cover), &b)
		return
	}
	switch target := f.Who(s.Who); {
	case s.Answer == Block && target.shield() != nil:
		f.log.Say(game.Plain, "%s takes it on the shield.", target.Name)
		f.log.Show("%s", b.arithmetic)
		f.absorb(target, target.shield(), b.damage)
	case s.Answer == Block && target.Grapple.Shielding:
		f.strike(f.Who(target.Grapple.With), &b)
	default:
		f.strike(target, &b)
	}
}

// SP returns the Stopping Power on a location: the best layer's.
func (c *Combatant) SP(l character.Location) int {
	return max(c.Armor.At(l).Left(), c.SkinArmor.At(l).Left())
}

// ablate wears down every layer on a location.
func (f *Fight) ablate(c *Combatant, l character.Location, by int) {
	before := c.SP(l)
	c.Armor.At(l).Ablate(by)
	c.SkinArmor.At(l).Ablate(by)
	if f.log != nil && c.SP(l) != before {
		f.log.Confide(c.Secret(), "%s SP %d → %d", l, before, c.SP(l))
	}
}

func (f *Fight) armorPenalty(c *Combatant) (penalty int) {
	for _, location := range character.Locations {
		penalty = min(penalty, c.Armor.At(location).Burden(f.Catalog))
	}
	return penalty
}

// strike puts a blow through a combatant's armor, and lines up the injuries that follow.
func (f *Fight) strike(c *Combatant, b *blow) {
	location, armor := character.Body, "SP"
	if b.aim == AimHead {
		location = character.Head
	}
	stopping := c.SP(location)
	if b.halves {
		stopping, armor = (stopping+1)/2, "half SP" // the half that still counts rounds up
	}
	through := effect.NewSum(f.log != nil)
	through.Base("damage", b.damage)
	through.Add(armor, -stopping)
	wasMortal, pierced := f.State(c) == MortallyWounded, through.Total > 0

	if pierced {
		if b.aim == AimHead {
			through.Add("head shot", through.Total*(f.total(c, content.HeadMultiplier, 2)-1))
		}
		f.pierce(c, b, through, location)
	} else if f.log != nil {
		f.log.Say(game.Plain, "%s's armor holds.", c.Name)
		f.log.Show("%s", b.arithmetic)
		f.log.Confide(c.Secret(), "%s = no damage", through.String())
	}

	if b.gentle() {
		return
	}
	rolled := Infliction{By: b.from, Head: b.aim == AimHead, Expansive: b.rounds.Expansive}
	if b.critical {
		f.inflict(c, rolled)
	}
	if pierced && b.aim == AimLeg {
		f.inflict(c, Infliction{By: b.from, Name: content.BrokenLeg})
	}
	if wasMortal && b.attack && (pierced || b.critical) {
		f.worsen(c, rolled)
	}
}

func (f *Fight) pierce(c *Combatant, b *blow, through effect.Sum, location character.Location) {
	gentle := b.gentle()
	f.deflect(c, &through)
	felled := gentle && c.HP >= 1 && through.Total >= c.HP
	if felled {
		through.AtMost("not lethal", c.HP-1)
	}
	before := f.lose(c, through, b.arithmetic)
	if !gentle {
		f.ablate(c, location, 1+b.rounds.Ablates)
	}
	if felled && b.stuns {
		f.knockOut(c)
	}
	f.aftermath(c, before, b.from)
	if b.rounds.Ignites != "" {
		f.afflict(c, b.rounds.Ignites)
	}
	if b.aim == AimHand {
		f.disarm(c, b.pick)
	}
}

package fight

import (
	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/red/character"
	"github.com/referee-rpg/referee/internal/red/content"
)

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
		f.injureAgain(c, rolled)
	}
}

func (f *Fight) pierce(c *Combatant, b *blow, through effect.Sum, location character.Location) {
	gentle := b.gentle()
	f.deflect(c, &through)
	felled := gentle && c.HP >= 1 && through.Total >= c.HP
	if felled {
		through.AtMost("not lethal", c.HP-1)
	}
	before := f.loseHP(c, through, b.arithmetic)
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

package fight

import "github.com/referee-rpg/referee/internal/game"

// An Aim is what an aimed shot is at. Any other attack hits the body.
type Aim string

// The aims.
const (
	AimHead Aim = "head"
	AimLeg  Aim = "leg"
	AimHand Aim = "hand"
)

// canAim refuses what cannot be an aimed shot. Its −8 is a situation in the pack, and what a hit does is in strike.
func (f *Fight) canAim(a *Action, area bool) error {
	switch {
	case a.Aim != "" && (a.Autofire || area || a.Target == game.Nobody):
		return game.Refuse("Aimed Shots", "an aimed shot is one round or blow at one person; leave out \"aim\"")
	case a.Pick != "" && a.Aim != AimHand:
		return game.Refuse("Aimed Shots", "only a hit on the hand makes them drop something; add \"aim hand\"")
	}
	return f.canPick(a)
}

func (f *Fight) canPick(a *Action) error {
	if a.Pick == "" {
		return nil
	}
	if w := f.Who(a.Target).Weapon(a.Pick); w == nil || w.Grip == 0 {
		return game.Refuse("Aimed Shots", "%s is not holding %s; pick something in their hands", f.NameOf(a.Target), a.Pick)
	}
	return nil
}

// disarm makes a combatant drop what its attacker picked or, failing that, the first thing that it holds.
func (f *Fight) disarm(c *Combatant, pick string) {
	if w := c.Weapon(pick); w != nil && w.Grip != 0 {
		f.letFall(c, w)
		return
	}
	for i := range c.Weapons {
		if w := &c.Weapons[i]; w.Grip != 0 {
			f.letFall(c, w)
			return
		}
	}
}

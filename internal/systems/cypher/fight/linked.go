package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

// offerLinkedAttacks offers each attack that a link with a foe allows. It needs its own button, since the foe may be out of a plain one's range.
func (d *draft) offerLinkedAttacks(m *menu) {
	if !d.isPC() {
		return
	}
	for _, ability := range d.who().PC.Abilities {
		for _, part := range ability.Parts {
			if !part.Linked {
				continue
			}
			for _, foe := range d.standingNPCs() {
				d.offerLinkedAttack(m, part, foe)
			}
		}
	}
}

// offerLinkedAttack offers one with the first weapon that a power can be brought to, if there is any.
func (d *draft) offerLinkedAttack(m *menu, power *content.Power, foe game.ID) {
	weapons := d.who().Weapons()
	i := slices.IndexFunc(weapons, func(weapon string) bool {
		return d.Can(Action{Verb: Attack, Actor: d.Subject, Target: foe, Item: weapon, Push: Push{Using: power.Alone}}) == nil
	})
	if i >= 0 {
		m.Add(power.Name+" on "+d.NameOf(foe), npcField.Is(foe), weaponField.Is(weapons[i]), usingField.Is(power.Name)).Hint = power.Text
	}
}

package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/verb"
)

// Lure is drawing an attack.
const Lure Verb = "lure"

var lureAction = action{
	ID: Lure, Keyword: "draw attack", Label: "Draw the attack", Tab: teamworkTab, When: (*draft).Fighting,
	Fields: fields{
		npcField,
		verb.Flag("resisted", "It is smart or determined: roll Intellect", func(d *draft) { d.Stat = content.Intellect }).Then(verb.Unasked(skillField, push)),
	},
	Cost: anAction, Check: (*Fight).canDrawAttack, Do: (*Fight).drawAttack,
}

// canDrawAttack takes an action with a Stat for one that the NPC resists.
func (f *Fight) canDrawAttack(c *Combatant, a *Action) error {
	return cmp.Or(f.canDistract(c, a), f.canPush(c, a))
}

func (f *Fight) drawAttack(c *Combatant, a *Action) {
	if a.Stat != "" {
		f.attempt(c, a)
	} else {
		f.bindAttack(c, f.Who(a.Target))
	}
}

func (f *Fight) bindAttack(c, foe *Combatant) {
	if drawn := foe.Is(content.Drawn); drawn != nil && drawn.On != c.ID && drawn.On != game.Nobody {
		f.clear(f.Who(drawn.On), content.Drawing)
		f.clear(foe, content.Drawn)
		f.log.Say(game.Plain, "Two are drawing %s's attack, and it heeds neither.", foe.Name)
		return
	}
	f.put(foe, Active{Name: content.Drawn, Until: content.NextTurn, By: c.ID, On: c.ID})
	f.put(c, Active{Name: content.Drawing, Until: content.NextTurn})
	f.log.Say(game.Plain, "%s draws %s's attack.", c.Name, foe.Name)
}

func (f *Fight) heedsDrawnAttack(c *Combatant, a *Action) error {
	drawn := c.Is(content.Drawn)
	if drawn == nil || drawn.On == game.Nobody || drawn.On == a.Target || slices.Contains(a.Others, drawn.On) || f.Who(drawn.On).Down() || f.Who(drawn.On).Gone {
		return nil
	}
	return f.Forbid("Cooperation", "%s has drawn %s's attack; attack them, or clear that", f.NameOf(drawn.On), c.Name)
}

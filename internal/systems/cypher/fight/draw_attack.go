package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/text"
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

// canDrawAttack judges drawing an attack. An action with a Stat is one that the NPC resists, so it takes a roll.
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
		f.log.Report(game.Plain, game.Result{Kind: text.DrawnTwice, Actor: c.Ref(), Target: foe.Ref()})
		f.clear(f.Who(drawn.On), content.Drawing)
		f.clear(foe, content.Drawn)
		return
	}
	f.log.Report(game.Plain, game.Result{Kind: text.DrawAttack, Actor: c.Ref(), Target: foe.Ref()})
	f.put(foe, Active{Name: content.Drawn, Until: content.NextTurn, By: c.ID, On: c.ID})
	f.put(c, Active{Name: content.Drawing, Until: content.NextTurn})
}

func (f *Fight) heedsDrawnAttack(c *Combatant, a *Action) error {
	drawn := c.Is(content.Drawn)
	if drawn == nil || drawn.On == game.Nobody || drawn.On == a.Target || slices.Contains(a.Others, drawn.On) || f.Who(drawn.On).Down() || f.Who(drawn.On).Gone {
		return nil
	}
	return f.Forbid("Cooperation", "%s has drawn %s's attack; attack them, or clear that", f.NameOf(drawn.On), c.Name)
}

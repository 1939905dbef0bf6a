package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/text"
)

// Bar is a guard wasting a foe's action.
const Bar Verb = "bar"

var (
	guardAction = action{
		ID: "guard", Label: "Guard", Tab: teamworkTab, When: (*draft).Fighting,
		Cost: anAction, NPC: true, Check: (*Fight).canGuard, Do: (*Fight).guard,
	}
	barAction = action{
		ID: Bar, Label: "Bar its action", Tab: teamworkTab, When: func(d *draft) bool { return d.who().Is(content.Guarding) != nil },
		Fields: fields{npcField, push}, Roll: rollFrom("", content.Speed),
		Cost: anyTime, Check: (*Fight).canBar, Do: (*Fight).bar,
	}
)

func (f *Fight) canGuard(*Combatant, *Action) error { return f.CheckFighting() }

// guard starts standing guard, which lasts until the combatant's next action. See spendTurn.
func (f *Fight) guard(c *Combatant, _ *Action) {
	f.log.Report(game.Plain, game.Result{Kind: text.Guard, Actor: c.Ref()})
	f.put(c, Active{Name: content.Guarding, Until: content.FightEnds})
}

// canBar is for a guard who would waste what a foe tries on its turn.
func (f *Fight) canBar(c *Combatant, a *Action) error {
	switch foe := f.Who(a.Target); {
	case c.Is(content.Guarding) == nil:
		return game.Refuse("Cooperation", "%s is not standing guard", c.Name)
	case f.Turn() != foe.ID || foe.Turn.Acted:
		return game.Refuse("Cooperation", "%s is not about to act; wait for its turn", foe.Name)
	case c.Turn.Barred == foe.ID:
		return game.Refuse("Cooperation", "%s has already tried to bar %s this round", c.Name, foe.Name)
	}
	a.Stat = content.Speed
	a.Mods = append(slices.Clip(a.Mods), Mod{Steps: 1, Reason: "guarding"})
	return cmp.Or(f.Idle(c.ID), f.canAct(c), f.canDistract(c, a), f.canPush(c, a))
}

func (f *Fight) bar(c *Combatant, a *Action) {
	c.Turn.Barred = a.Target
	f.attempt(c, a)
}

package fight

import (
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/red/content"
)

func (f *Fight) canHurl(c *Combatant, a *Action) error {
	w := c.Weapon(a.Weapon)
	switch {
	case w == nil && c.Item(a.Item) == nil, w != nil && w.Granted:
		return game.Refuse("Throw", "%s has no such thing to throw", c.Name)
	case a.Target == c.ID || a.Target == game.Nobody && a.Cover == 0:
		return game.Refuse("Throw", "%s needs someone or something to throw it at", c.Name)
	case c.Is(content.IronGripped):
		return game.Refuse("Martial Arts", "%s cannot throw from an Iron Grip; escape first", c.Name)
	case w != nil:
		if err := f.canTakeUp(c, w); err != nil {
			return err
		}
	}
	a.Skill = content.Athletics
	if err := f.findDV(c, a, f.Catalog.Ranges.Must(content.Thrown)); err != nil {
		return err
	}
	return f.canSee(c, a)
}

// hurl throws an object. A weapon lands by its target, and anything else is gone.
func (f *Fight) hurl(c *Combatant, a *Action) {
	if w := c.Weapon(a.Weapon); w != nil {
		w.Grip, w.Dropped, w.At = 0, true, f.targetSquare(a)
	} else {
		f.addItem(c, a.Item, -1, "thrown")
	}
	f.launchAttack(a)
}

// hurtsThrown reports whether what is thrown does damage, which only a melee weapon does. Gear is nil.
func hurtsThrown(w *Carried) bool { return w != nil && w.Profile.Ranges == nil && w.Profile.Dice > 0 }

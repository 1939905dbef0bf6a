package fight

import (
	"cmp"

	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/game"
)

// gatherArmor eases blocks and hinders dodges by the armor's weight. Without free use, it hinders every Speed task.
func (c *Combatant) gatherArmor(armor *content.Item) {
	const once = "armor" // a dodge is a Speed task too
	penalty := cmp.Or(armor.Penalty, armor.Armor).Steps()
	c.effects = append(c.effects, armor.Effects...)
	c.ease(armor.Name, armor.Armor.Steps(), content.Block, "")
	c.ease(armor.Name, -penalty, content.Dodge, once)
	if !c.PC.FreelyUses(armor) {
		c.ease(armor.Name, -penalty, content.OfSpeed, once)
	}
}

// canWear judges a change of armor. An empty Item means wearing none.
func (f *Fight) canWear(c *Combatant, a *Action) error {
	switch armor := c.Item(a.Item); {
	case a.Item == c.Worn:
		return game.Refuse("Armor", "that is what %s is already wearing", c.Name)
	case a.Item != "" && (armor == nil || armor.Armor == "" || !c.Owns(a.Item)):
		return game.Refuse("Armor", "%s has no armor called %s", c.Name, a.Item)
	}
	return nil
}

func (f *Fight) wear(c *Combatant, a *Action) {
	c.Worn = a.Item
	f.refresh(c)
	f.log.Say(game.Plain, "%s is wearing %s.", c.Name, cmp.Or(a.Item, "no armor"))
}

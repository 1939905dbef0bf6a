package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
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

var (
	noArmorField = verb.Word[draft]("none")
	armorField   = possessionField.Shown("ARMOR").Among((*draft).spareArmor)

	wearAction = action{
		ID: "wear", Tab: equipmentTab, When: (*draft).atLeisure, Offer: (*draft).offerArmor, Fields: fields{noArmorField.Or(armorField)},
		Cost: betweenFights, Check: (*Fight).canWear, Do: (*Fight).wear,
	}
)

func (d *draft) offerArmor(m *menu) {
	m.Add("Put on armor", armorField)
	if d.who().Worn != "" {
		m.Add("Take off armor", noArmorField)
	}
}

func (d *draft) spareArmor() []string {
	c := d.who()
	return slices.DeleteFunc(c.Possessions(), func(name string) bool { return name == c.Worn || c.Item(name) == nil || c.Item(name).Armor == "" })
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

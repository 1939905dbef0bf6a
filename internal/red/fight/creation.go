package fight

import (
	"cmp"
	"strings"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/pack"
	"github.com/referee-rpg/referee/internal/red/character"
	"github.com/referee-rpg/referee/internal/red/content"
)

// unfinished lists what a new character has yet to choose. Until it has, gaining money or IP leaves its builder open.
func (f *Fight) unfinished(c *Combatant) []string {
	if c.Veteran || c.Foe {
		return nil
	}
	return f.File(c).Judge(f.Catalog).Texts(pack.Missing)
}

// endCreation makes a combatant a veteran, to whom the budgets of creation no longer apply.
func (f *Fight) endCreation(c *Combatant) {
	if c.Veteran {
		return
	}
	if left := f.unfinished(c); len(left) > 0 {
		f.log.Show("%s's build is unfinished, and now only the GM can edit it: %s", c.Name, strings.Join(left, "; "))
	}
	file := f.File(c)
	file.Veteran, c.Earned = true, 0
	f.refit(c, file)
}

// Rebuild gives a combatant the choices of an edited file. Wear and spent rounds are kept as they are
// now, since the file may have been opened some turns ago.
func (f *Fight) Rebuild(c *Combatant, file *character.File) error {
	if err := cmp.Or(f.Idle(c.ID), f.Rename(&c.Figure, file.Name)); err != nil {
		return err
	}
	for _, location := range character.Locations {
		if now, edited := c.Armor.At(location), file.Armor.At(location); now.Name == edited.Name {
			edited.Ablated = min(now.Ablated, edited.SP)
		}
	}
	for i := range file.Weapons {
		if edited, now := &file.Weapons[i], c.Weapon(file.Weapons[i].Name); now != nil && now.Type == edited.Type {
			edited.Ammo, edited.Spent = now.Ammo, min(now.Spent, edited.Compile(f.Catalog).Capacity)
		}
	}
	humanity, luck := c.StartingHumanity(), c.Base[content.LUCK]
	f.refit(c, file)
	c.Humanity += c.StartingHumanity() - humanity
	c.Luck = max(0, c.Luck+c.Base[content.LUCK]-luck)
	if !file.Veteran && file.CombatNumber == 0 {
		c.Money = file.StartingMoney(f.Catalog) + c.Earned
	}
	f.log.Say(game.Ruling, "%s's build is changed.", c.Name)
	return nil
}

package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/red/character"
)

var uninstallAction = action{
	ID: "uninstall", Label: "Uninstall cyberware", Tab: downtimeTab, When: (*draft).atLeisure,
	Fields: fields{verb.Name("cyberware", "Which", setItem, (*draft).implants).Of((*draft).name).IfAny()},
	Cost:   betweenFights, Check: (*Fight).canUninstall, Do: (*Fight).uninstall,
}

func (d *draft) implants() []string {
	return slices.Compact(slices.Sorted(slices.Values(d.who().Cyberware)))
}

// withoutImplant returns a combatant's file less one implant that it has.
func (f *Fight) withoutImplant(c *Combatant, name string) *character.File {
	file := f.File(c)
	i := slices.Index(file.Cyberware, name)
	file.Cyberware = slices.Delete(file.Cyberware, i, i+1)
	return file
}

// canUninstall refuses an implant that another sits in, or needs.
func (f *Fight) canUninstall(c *Combatant, a *Action) error {
	if !slices.Contains(c.Cyberware, a.Item) {
		return game.Refuse("Cyberware", "%s has no %s", c.Name, a.Item)
	}
	before := c.JudgeCyberware(f.Catalog).Texts(pack.Illegal)
	after := character.Compile(f.Catalog, f.withoutImplant(c, a.Item).Build).JudgeCyberware(f.Catalog).Texts(pack.Illegal)
	for _, fault := range after {
		if !slices.Contains(before, fault) {
			return f.Forbid("Cyberware", "without %s, %s", a.Item, fault)
		}
	}
	return nil
}

// uninstall raises the most Humanity that therapy can restore, and gives none back by itself.
func (f *Fight) uninstall(c *Combatant, a *Action) {
	f.log.Say(game.Plain, "%s has %s taken out.", c.Name, a.Item)
	f.restock(c, f.withoutImplant(c, a.Item), "uninstalled")
	f.log.RemarkTo(c.ID, "Therapy can now restore Humanity up to %d", c.MaxHumanity)
	f.beginCareer(c)
}

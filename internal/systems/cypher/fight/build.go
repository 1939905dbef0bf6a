package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/text"
)

// SetBuild is the GM's correction of a player character's choices. Whatever faults it brings are accepted.
func (f *Fight) SetBuild(c *Combatant, set func(*character.Build)) {
	file, before := c.File(), f.Faults(c)
	set(&file.Build)
	f.refit(c, file.Build)
	c.Accept(slices.DeleteFunc(f.Faults(c), func(fault string) bool { return slices.Contains(before, fault) }))
}

// Rebuild gives a player character the choices of an edited file.
func (f *Fight) Rebuild(c *Combatant, file *character.File) error {
	if err := cmp.Or(f.Idle(c.ID), f.Rename(&c.Token, file.Name)); err != nil {
		return err
	}
	for _, name := range c.Possessions() {
		file.Own = file.Own.Borrow(c.PC.Own, name)
	}
	f.log.Report(game.Ruling, game.Result{Kind: text.Rebuild, Target: c.Ref()})
	f.refit(c, file.Build)
	f.log.RemarkSecretIf(c.Secret(), "%s", c.PC.Sentence())
	return nil
}

// A change is the difference between two builds.
type change struct {
	sheet        *character.Sheet
	pools        [3]int
	funds        character.Funds
	gained, lost []string
}

func (f *Fight) changeOf(c *Combatant, build character.Build) change {
	d := change{sheet: character.Compile(f.Catalog, build)}
	d.gained, d.funds, _ = build.Outfit(f.Catalog)
	for i, stat := range content.Stats {
		d.pools[i] = d.sheet.Pool(stat, false).Total
		if c.PC != nil {
			d.pools[i] -= c.PC.Pool(stat, false).Total
		}
	}
	if c.PC == nil {
		return d
	}
	items, funds, _ := c.PC.Outfit(f.Catalog)
	for _, name := range items {
		if i := slices.Index(d.gained, name); i >= 0 {
			d.gained = slices.Delete(d.gained, i, i+1)
		} else {
			d.lost = append(d.lost, name)
		}
	}
	for i := range funds {
		d.funds[i] -= funds[i]
	}
	return d
}

// CanUndoChoices refuses a build that takes back what is already used up, since changing back again would renew it.
func (f *Fight) CanUndoChoices(c *Combatant, build character.Build) error {
	d := f.changeOf(c, build)
	used := slices.DeleteFunc(d.lost, c.Owns)
	for i, stat := range content.Stats {
		if c.Pools[i]+d.pools[i] < 0 {
			used = append(used, names.Capital(stat)+" points")
		}
	}
	for i, severity := range content.Severities {
		if c.Wounds[i] > d.sheet.Boxes(severity, false).Total {
			used = append(used, string(severity)+" wound boxes")
		}
	}
	for i, price := range content.Prices {
		if c.Funds[i]+d.funds[i] < 0 {
			used = append(used, "money for "+names.A(string(price))+" item")
		}
	}
	if len(used) > 0 {
		return game.Refuse("Creation", "that takes back what %s has used up (%s); ask the GM to make the change", c.Name, names.And(used))
	}
	return nil
}

// refit gives a player character new choices. Pools, funds and equipment change by the difference
// between the builds, so that whatever has been spent or found stays so.
func (f *Fight) refit(c *Combatant, build character.Build) {
	d, was := f.changeOf(c, build), c.PC
	c.PC = d.sheet
	c.Lexicon = d.sheet.Lexicon
	for _, name := range d.lost {
		f.loseItem(c, name)
	}
	for _, name := range d.gained {
		c.Items = append(c.Items, Item{Name: name})
		if item := c.Item(name); item != nil && item.Armor != "" {
			c.Worn = name
		}
	}
	for i := range d.funds {
		c.Funds[i] = max(0, c.Funds[i]+d.funds[i])
	}
	for i := range d.pools {
		points := c.Pools[i] - c.Owed[i] + d.pools[i]
		c.Pools[i] = max(0, points)
		c.Owed[i] = max(0, -points)
	}
	for i, severity := range content.Severities {
		c.Wounds[i] = min(c.Wounds[i], c.PC.Boxes(severity, false).Total)
	}
	c.Active = slices.DeleteFunc(c.Active, func(active Active) bool {
		ability := f.Catalog.Abilities.Must(active.Name)
		return was != nil && slices.Contains(was.Abilities, ability) && !slices.Contains(c.PC.Abilities, ability)
	})
	f.refresh(c)
}

// genre returns the genre whose rules hold for a player character, or nil.
func (f *Fight) genre(c *Combatant) *content.Genre {
	return f.Catalog.Genres.Must(cmp.Or(f.Campaign.Genre, c.PC.Genre))
}

package fight

import (
	"cmp"
	"maps"
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/pack"
)

func (f *Fight) enter(m encounter.Member, seq int) (*Combatant, error) {
	c := &Combatant{}
	if err := f.Stage.Enter(&c.Figure, m, seq, nil); err != nil {
		return nil, err
	}
	f.Combatants = append(f.Combatants, c)
	return c, nil
}

// EnterNPC brings in an NPC.
func (f *Fight) EnterNPC(m encounter.Member, npc character.NPC, seq int) error {
	c, err := f.enter(m, seq)
	if err == nil {
		c.NPC, c.Health = npc, npc.MaxHealth()
	}
	return err
}

// EnterPC brings in a player character whose file is resolved.
func (f *Fight) EnterPC(m encounter.Member, file *character.File, seq int) (*Combatant, error) {
	c, err := f.enter(m, seq)
	if err != nil {
		return nil, err
	}
	f.refit(c, file.Build)
	c.Cyphers, c.XP = slices.Clone(file.Cyphers), file.XP
	for stat, value := range file.Pools {
		c.Pools[stat.Index()] = value
	}
	for severity, taken := range file.Wounds {
		c.Wounds[severity.Index()] = taken
	}
	f.refresh(c)
	return c, nil
}

// Restore rebuilds what follows from a combatant's stored build, if it has one, and puts it on the stage.
func (f *Fight) Restore(c *Combatant, build *character.Build) error {
	if build != nil {
		file := character.File{Build: *build, Cyphers: c.Cyphers}
		if err := (pack.Node{}).Locate(file.Resolve(f.Catalog)); err != nil {
			return err
		}
		c.PC = character.Compile(f.Catalog, *build)
	}
	f.refresh(c)
	f.Combatants, f.Figures = append(f.Combatants, c), append(f.Figures, &c.Figure)
	return nil
}

// File returns a player character's choices, as a copy that can be edited.
func (c *Combatant) File() *character.File {
	file := &character.File{System: content.System, Name: c.Name, Build: c.PC.Build}
	file.Bonuses = map[string]int{}
	maps.Copy(file.Bonuses, c.PC.Bonuses)
	return file
}

// refit gives a player character new choices. Pools, funds and equipment change by the difference
// between the builds, so that whatever has been spent or found stays so.
func (f *Fight) refit(c *Combatant, build character.Build) {
	was := c.PC
	c.PC = character.Compile(f.Catalog, build)
	items, funds, _ := build.Outfit(f.Catalog)
	var oldFunds character.Funds
	if was != nil {
		var oldItems []string
		oldItems, oldFunds, _ = was.Outfit(f.Catalog)
		for _, name := range oldItems {
			if i := slices.Index(items, name); i >= 0 {
				items = slices.Delete(items, i, i+1)
			} else {
				f.loseItem(c, name)
			}
		}
	}
	for _, name := range items {
		c.Items = append(c.Items, Item{Name: name})
		if item := f.Catalog.Items.Must(name); item != nil && item.Armor != "" {
			c.Worn = name
		}
	}
	for i := range funds {
		c.Funds[i] = max(0, c.Funds[i]+funds[i]-oldFunds[i])
	}
	for i, stat := range content.Stats {
		if c.Pools[i] += c.PC.Pool(stat, false).Total; was != nil {
			c.Pools[i] = max(0, c.Pools[i]-was.Pool(stat, false).Total)
		}
	}
	for i, severity := range content.Severities {
		c.Wounds[i] = min(c.Wounds[i], c.PC.Boxes(severity, false).Total)
	}
	f.refresh(c)
}

// Rebuild gives a player character the choices of an edited file.
func (f *Fight) Rebuild(c *Combatant, file *character.File) error {
	if err := cmp.Or(f.Idle(c.ID), f.Rename(&c.Figure, file.Name)); err != nil {
		return err
	}
	f.refit(c, file.Build)
	f.log.Say(game.Ruling, "%s's build is changed.", c.Name)
	f.log.Show("%s", c.PC.Sentence())
	return nil
}

// Judge finds how a player character's build now breaks the rules, beyond what the GM has accepted.
func (f *Fight) Judge(c *Combatant, more ...string) {
	if c.PC != nil && !c.Foe {
		faults := append(c.File().Judge(f.Catalog, f.Campaign).Texts(pack.Illegal), more...)
		c.Illegal = slices.DeleteFunc(faults, func(fault string) bool { return slices.Contains(c.Accepted, fault) })
	}
}

// Accept lets a build stand as it is.
func (c *Combatant) Accept() { c.Accepted, c.Illegal = slices.Concat(c.Accepted, c.Illegal), nil }

// Remove takes a combatant out of the scene.
func (f *Fight) Remove(c *Combatant) error {
	if err := f.Idle(game.Nobody); err != nil {
		return err
	}
	f.log.Say(game.Ruling, "%s leaves the scene.", c.Name)
	if c.Gone = true; f.Turn() == c.ID {
		return f.Next()
	}
	return nil
}

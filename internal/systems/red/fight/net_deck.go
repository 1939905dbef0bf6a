package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/red/character"
	"github.com/referee-rpg/referee/internal/systems/red/content"
)

var (
	spareModuleField  = verb.Name("program", "What", setItem, (*draft).spareModules).Called("spare program or hardware").Of((*draft).name).Spelt(spellModule).IfAny()
	loadedModuleField = verb.Name("program", "What", setItem, (*draft).loadedModules).Called("loaded program or hardware").Of((*draft).name).Spelt(spellModule).IfAny()

	loadAction = action{
		ID: "load", Label: "Load the deck", Hint: "It takes an hour.", Tab: handsTab, When: (*draft).mayChangeDeck, Fields: fields{spareModuleField},
		Cost: betweenFights, Check: (*Fight).canLoad, Do: (*Fight).loadModule,
	}
	unloadAction = action{
		ID: "unload", Label: "Unload the deck", Hint: "It takes an hour.", Tab: handsTab, When: (*draft).mayChangeDeck, Fields: fields{loadedModuleField},
		Cost: betweenFights, Check: (*Fight).canUnload, Do: (*Fight).unloadModule,
	}
	restoreAction = action{
		ID: "restore programs", Label: "Restore programs", Tab: netTab, When: func(d *draft) bool { return d.who().Deck != nil && len(d.who().Deck.Backups) > 0 },
		Cost: anAction, Check: (*Fight).canRestore, Do: (*Fight).restorePrograms,
	}
)

func (d *draft) sellsPrograms() bool {
	return len(d.Catalog.Programs.All) > 0 && (&character.File{Build: d.who().Build, Belongings: d.who().Belongings}).UsesTheNET(d.Catalog)
}

func (d *draft) mayChangeDeck() bool { return d.atLeisure() && !d.jackedIn() }

func spellModule(_ *draft, item string) []string {
	name, _ := content.Split(item)
	return []string{name}
}

func (d *draft) spareModules() (spare []string) {
	for _, item := range d.who().Gear {
		if _, ok := d.Catalog.Module(item.Name); ok {
			spare = append(spare, item.Name)
		}
	}
	return spare
}

func (d *draft) loadedModules() []string {
	return slices.Compact(slices.Sorted(slices.Values(d.who().Loaded().Items())))
}

func (f *Fight) canOpenDeck(c *Combatant) error {
	if f.Net.Runner(c.ID) != nil {
		return game.Refuse(netrunning, "%s is using the deck; jack out first", c.Name)
	}
	return nil
}

func (f *Fight) canLoad(c *Combatant, a *Action) error {
	module, _ := f.Catalog.Module(a.Item)
	if !f.File(c).Load(f.Catalog, module) {
		used, all := f.File(c).Slots(f.Catalog)
		return game.Refuse(netrunning, "%s takes %s, and %s has %d free; unload something first", module.Name, names.Count(module.Slots, "slot"), c.Name, max(0, all-used))
	}
	return f.canOpenDeck(c)
}

func (f *Fight) loadModule(c *Combatant, a *Action) {
	module, _ := f.Catalog.Module(a.Item)
	c.AddItem(a.Item, -1)
	file := f.File(c)
	file.Load(f.Catalog, module)
	c.Deck = file.Deck
	f.log.Say(game.Plain, "%s spends an hour loading %s.", c.Name, module.Name)
	f.passHours(1)
}

func (f *Fight) canUnload(c *Combatant, _ *Action) error {
	return cmp.Or(c.canCarryMore(), f.canOpenDeck(c))
}

func (f *Fight) unloadModule(c *Combatant, a *Action) {
	module := f.unloadToGear(c, a.Item)
	f.log.Say(game.Plain, "%s spends an hour unloading %s.", c.Name, module.Name)
	f.passHours(1)
}

func (f *Fight) unloadToGear(c *Combatant, item string) content.Module {
	module, _ := f.Catalog.Module(item)
	c.Unload(f.Catalog, module)
	c.AddItem(item, 1)
	return module
}

func (f *Fight) canRestore(c *Combatant, _ *Action) error {
	switch used, all := f.File(c).Slots(f.Catalog); {
	case len(c.Loaded().Backups) == 0:
		return game.Refuse(netrunning, "%s has no destroyed program on a Backup Drive", c.Name)
	case used >= all:
		return game.Refuse(netrunning, "%s's deck is full; unload something first", c.Name)
	}
	return nil
}

// restorePrograms brings back as many programs as fit. One that had had its only use in this run comes back spent.
func (f *Fight) restorePrograms(c *Combatant, _ *Action) {
	used, all := f.File(c).Slots(f.Catalog)
	deck := c.Loaded()
	restored := deck.Backups[:min(all-used, len(deck.Backups))]
	deck.Programs = append(deck.Programs, restored...)
	deck.Backups = deck.Backups[len(restored):]
	f.logRun(c, "%s restores %s.", c.Name, names.And(restored))
	file := f.File(c)
	file.SetDeck(deck)
	f.restock(c, file, "restored")
	if r := f.Net.Runner(c.ID); r != nil {
		for _, name := range restored {
			p := freshProgram(name)
			if i := slices.Index(r.UsedUp, name); i >= 0 {
				r.UsedUp = slices.Delete(slices.Clone(r.UsedUp), i, i+1)
				p.State = Spent
			}
			r.Programs = append(r.Programs, p)
		}
	}
}

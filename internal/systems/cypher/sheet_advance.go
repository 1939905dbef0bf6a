package cypher

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/referee-rpg/referee/internal/engine/line"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
	"github.com/referee-rpg/referee/internal/view"
)

func advancementEntries(c *fight.Combatant) (entries []view.Entry) {
	pc := c.PC
	if c.Resources > 0 {
		entries = append(entries, view.Entry{ID: resourceEntry, Label: "Resource points", Value: strconv.Itoa(c.Resources)})
	}
	if c.CraftPoints > 0 {
		entries = append(entries, view.Entry{ID: craftEntry, Label: "Craft points", Value: strconv.Itoa(c.CraftPoints), Note: "Resource points for crafting and repairs"})
	}
	if bought := pc.ThisTier(); len(bought) > 0 {
		entries = append(entries, view.Entry{
			ID: towardEntry, Label: towardLabel(pc), Value: fmt.Sprintf("%d/%d", len(bought), character.AdvancesPerTier),
			Note: names.Capital(names.And(names.Of(bought, character.Advance.String))),
		})
	}
	for _, arc := range c.Arcs {
		entries = append(entries, view.Entry{Label: arc.Name, Value: cmp.Or(string(arc.Reached), "begun"), Note: "Arc"})
	}
	for _, kind := range character.AdvanceKinds {
		if owed := pc.Owed(kind); owed > 0 {
			entries = append(entries, view.Entry{Label: "Free " + string(kind) + " picks", Value: strconv.Itoa(owed)})
		}
	}
	return entries
}

// treeInputs is all that treeSections may read. A character's sheet is replaced, never changed in place.
type treeInputs struct {
	catalog *content.Catalog
	pc      *character.Sheet
}

func (g *Game) treeSections(pc *character.Sheet) []view.Section {
	var sheet view.Sheet
	for _, focus := range pc.Trees() {
		sheet.Add(treeSection(focus), g.treeEntries(pc, focus))
	}
	return sheet.Sections
}

func (g *Game) treeEntries(pc *character.Sheet, focus *content.Focus) []view.Entry {
	branches := focus.Branches()
	entries := make([]view.Entry, 0, len(branches))
	for _, branch := range branches {
		entry := view.Entry{
			Label: branch.Ability, Note: g.Catalog.Abilities.Must(branch.Ability).Summary(),
			Tier: branch.Tier, After: slices.Concat(branch.After, branch.Needs),
		}
		switch locked := pc.Locked(branch.Ability); {
		case pc.Copies(branch.Ability) > 0:
			entry.Value = "owned"
		case locked != nil:
			entry.Value, entry.Why = "locked", locked.Error()
		default:
			entry.Value = "open"
			entry.Option = verb.Key(fight.Advance, string(character.FocusAbility))
			entry.Preset = line.Quote(branch.Ability)
		}
		entries = append(entries, entry)
	}
	return entries
}

func towardLabel(pc *character.Sheet) string { return fmt.Sprintf("Toward tier %d", pc.Tier+1) }

func treeSection(focus *content.Focus) view.Heading {
	return view.Heading{ID: "focus:" + names.Key(focus.Name), Title: "Focus tree: " + focus.Name}
}

package cypher

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
)

// Print implements game.Printer.
func (g *Game) Print(p *game.Printout) {
	c := g.Who(p.Card.ID)
	p.Look = game.Look{Accent: 0x5444b0}
	p.Panel("Distances").Rows = nil
	if c.PC == nil {
		printNPC(p, c)
		return
	}
	p.Lead("Character", "Recoveries", "Attacks", "Skills", "Abilities", "Traits", "Cyphers", "In effect", "Equipment", "Advancement", "Difficulty and Effort")
	for title, lines := range map[string]int{"Attacks": 1, "Skills": 1, "Abilities": 1, "Cyphers": 2, "Equipment": 2} {
		p.Panel(title).Room = lines
	}
	p.Panel("Character").Pencil("XP")
	printRecoveries(p.Panel("Recoveries"), c)
	printAdvancement(p.Panel("Advancement"), c.PC)
	for _, focus := range c.PC.Trees() {
		printTree(p.Panel(treeTitle(focus)), c.PC, focus)
	}
	*p.Panel("Difficulty and Effort") = game.Panel{Title: "Difficulty and Effort", Chart: taskChart(c.PC), Aside: true}
}

// printNPC sets out first the numbers that every roll needs.
func printNPC(p *game.Printout, c *fight.Combatant) {
	figures := []game.Row{
		{Entry: game.Entry{Label: "Level", Value: strconv.Itoa(c.Level())}},
		{Entry: game.Entry{Label: "Target", Value: strconv.Itoa(character.Target(c.Level()))}},
	}
	if !c.NPC.Object {
		figures = append(figures, game.Row{Entry: game.Entry{Label: "Wound", Value: string(c.NPC.Inflicts())}})
		p.Card.Subtitle = ""
	}
	rest := p.Panel("NPC")
	rest.Title, rest.Rows = "Also", slices.DeleteFunc(rest.Rows, func(row game.Row) bool {
		return row.Label == needLabel || row.Label == inflictsLabel
	})
	p.Brief, p.Panels = true, slices.Insert(p.Panels, 0, game.Panel{Figures: true, Rows: figures})
}

func printRecoveries(panel *game.Panel, c *fight.Combatant) {
	panel.Figures, panel.Aside, panel.Rows = true, true, nil
	for _, recovery := range content.Recoveries {
		used := c.Recovered[recovery.Length()]
		panel.Rows = append(panel.Rows, game.Row{
			Entry: game.Entry{Label: names.Capital(fight.RecoveryName(recovery))}, Boxes: used + max(0, c.RecoveriesLeft(recovery)), Ticked: used,
		})
	}
}

// printAdvancement gives the advances of this tier a box each, even before the first is bought.
func printAdvancement(panel *game.Panel, pc *character.Sheet) {
	panel.Aside = true
	panel.Pencil("Resource points", "Craft points")
	if pc.Tier == character.MaxTier {
		return
	}
	label := towardLabel(pc)
	i := slices.IndexFunc(panel.Rows, func(row game.Row) bool { return row.Label == label })
	if i < 0 {
		i, panel.Rows = 0, slices.Insert(panel.Rows, 0, game.Row{Entry: game.Entry{Label: label}})
	}
	row := &panel.Rows[i]
	row.Value, row.Boxes, row.Ticked = fmt.Sprintf("%d XP each", character.AdvanceXP), character.AdvancesPerTier, len(pc.ThisTier())
}

// printTree makes a checklist of a focus tree. What an owned ability does is under Abilities.
func printTree(panel *game.Panel, pc *character.Sheet, focus *content.Focus) {
	panel.Aside, panel.Rows = true, nil
	for _, branch := range focus.Branches() {
		entry, owned := game.Entry{Label: branch.Ability, Value: fmt.Sprintf("tier %d", branch.Tier)}, min(1, pc.Copies(branch.Ability))
		if len(branch.After) > 0 && owned == 0 {
			entry.Why = "after " + names.Or(branch.After)
		}
		if len(branch.Needs) > 0 && owned == 0 {
			entry.Why = strings.TrimPrefix(entry.Why+"; needs "+names.And(branch.Needs), "; ")
		}
		panel.Rows = append(panel.Rows, game.Row{Entry: entry, Boxes: 1, Ticked: owned})
	}
}

// taskChart gives the number to roll at each level of difficulty, and the cost of each level of Effort within reach.
func taskChart(pc *character.Sheet) [][]string {
	const hardest = 10
	steps, targets, costs := []string{"Level"}, []string{"Roll at least"}, []string{"Cost of Effort"}
	for n := 1; n <= hardest; n++ {
		steps, targets = append(steps, strconv.Itoa(n)), append(targets, strconv.Itoa(character.Target(n)))
		if n <= pc.Effort {
			costs = append(costs, strconv.Itoa(fight.EffortCost(n)))
		}
	}
	return [][]string{steps, targets, costs}
}

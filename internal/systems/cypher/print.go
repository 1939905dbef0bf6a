package cypher

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
	"github.com/referee-rpg/referee/internal/text"
	"github.com/referee-rpg/referee/internal/view"
)

// Print implements contract.Game.
func (g *Game) Print(p *view.Printout) {
	c := g.Who(p.Card.ID)
	p.Look = view.Look{Accent: 0x5444b0}
	p.Panel(distancesSection).Rows = nil
	if c.PC == nil {
		printNPC(p, c)
		return
	}
	p.Lead(characterSection, recoveriesSection, attacksSection, skillsSection, abilitiesSection, traitsSection, cyphersSection, inEffectSection, equipmentSection, advancementSection, difficultySection)
	for heading, lines := range map[view.Heading]int{attacksSection: 1, skillsSection: 1, abilitiesSection: 1, cyphersSection: 2, equipmentSection: 2} {
		p.Panel(heading).Room = lines
	}
	p.Panel(characterSection).Pencil(text.XP)
	printRecoveries(p.Panel(recoveriesSection), c)
	printAdvancement(p.Panel(advancementSection), c.PC)
	for _, focus := range c.PC.Trees() {
		printTree(p.Panel(treeSection(focus)), c.PC, focus)
	}
	*p.Panel(difficultySection) = view.Panel{Heading: difficultySection, Chart: taskChart(c.PC), Aside: true}
}

// printNPC sets out first the numbers that every roll needs.
func printNPC(p *view.Printout, c *fight.Combatant) {
	figures := []view.Row{
		{Entry: view.Entry{Label: "Level", Value: strconv.Itoa(c.Level())}},
		{Entry: view.Entry{Label: "Target", Value: strconv.Itoa(character.Target(c.Level()))}},
	}
	if !c.NPC.Object {
		figures = append(figures, view.Row{Entry: view.Entry{Label: "Wound", Value: string(c.NPC.Inflicts())}})
		p.Card.Subtitle = ""
	}
	rest := p.Panel(npcSection)
	rest.Title, rest.Rows = "Also", slices.DeleteFunc(rest.Rows, func(row view.Row) bool {
		return row.ID == needEntry || row.ID == inflictsEntry
	})
	p.Brief, p.Panels = true, slices.Insert(p.Panels, 0, view.Panel{Figures: true, Rows: figures})
}

func printRecoveries(panel *view.Panel, c *fight.Combatant) {
	panel.Figures, panel.Aside, panel.Rows = true, true, nil
	for _, recovery := range content.Recoveries {
		used := c.Recovered[recovery.Length()]
		panel.Rows = append(panel.Rows, view.Row{
			Entry: view.Entry{Label: names.Capital(fight.RecoveryName(recovery))}, Boxes: used + max(0, c.RecoveriesLeft(recovery)), Ticked: used,
		})
	}
}

// printAdvancement gives the advances of this tier a box each, even before the first is bought.
func printAdvancement(panel *view.Panel, pc *character.Sheet) {
	panel.Aside = true
	panel.Pencil(resourceEntry, craftEntry)
	if pc.Tier == character.MaxTier {
		return
	}
	i := slices.IndexFunc(panel.Rows, func(row view.Row) bool { return row.ID == towardEntry })
	if i < 0 {
		i, panel.Rows = 0, slices.Insert(panel.Rows, 0, view.Row{Entry: view.Entry{Label: towardLabel(pc)}})
	}
	row := &panel.Rows[i]
	row.Value, row.Boxes, row.Ticked = fmt.Sprintf("%d XP each", character.AdvanceXP), character.AdvancesPerTier, len(pc.ThisTier())
}

// printTree makes a checklist of a focus tree. What an owned ability does is under Abilities.
func printTree(panel *view.Panel, pc *character.Sheet, focus *content.Focus) {
	panel.Aside, panel.Rows = true, nil
	for _, branch := range focus.Branches() {
		entry, owned := view.Entry{Label: branch.Ability, Value: fmt.Sprintf("tier %d", branch.Tier)}, min(1, pc.Copies(branch.Ability))
		if len(branch.After) > 0 && owned == 0 {
			entry.Why = "after " + names.Or(branch.After)
		}
		if len(branch.Needs) > 0 && owned == 0 {
			entry.Why = strings.TrimPrefix(entry.Why+"; needs "+names.And(branch.Needs), "; ")
		}
		panel.Rows = append(panel.Rows, view.Row{Entry: entry, Boxes: 1, Ticked: owned})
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

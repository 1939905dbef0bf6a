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
	"github.com/referee-rpg/referee/internal/text"
)

// Print implements game.Printer.
func (g *Game) Print(p *game.Printout) {
	c := g.Who(p.Card.ID)
	p.Look = game.Look{Accent: 0x5444b0}
	p.Panel(distancesSection).Rows = nil
	if c.PC == nil {
		printNPC(p, c)
		return
	}
	p.Lead(characterSection, recoveriesSection, attacksSection, skillsSection, abilitiesSection, traitsSection, cyphersSection, inEffectSection, equipmentSection, advancementSection, difficultySection)
	for heading, lines := range map[game.Heading]int{attacksSection: 1, skillsSection: 1, abilitiesSection: 1, cyphersSection: 2, equipmentSection: 2} {
		p.Panel(heading).Room = lines
	}
	p.Panel(characterSection).Pencil(text.XP)
	printRecoveries(p.Panel(recoveriesSection), c)
	printAdvancement(p.Panel(advancementSection), c.PC)
	for _, focus := range c.PC.Trees() {
		printTree(p.Panel(treeSection(focus)), c.PC, focus)
	}
	*p.Panel(difficultySection) = game.Panel{Heading: difficultySection, Chart: taskChart(c.PC), Aside: true}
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
	rest := p.Panel(npcSection)
	rest.Title, rest.Rows = "Also", slices.DeleteFunc(rest.Rows, func(row game.Row) bool {
		return row.ID == needEntry || row.ID == inflictsEntry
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
	panel.Pencil(resourceEntry, craftEntry)
	if pc.Tier == character.MaxTier {
		return
	}
	i := slices.IndexFunc(panel.Rows, func(row game.Row) bool { return row.ID == towardEntry })
	if i < 0 {
		i, panel.Rows = 0, slices.Insert(panel.Rows, 0, game.Row{Entry: game.Entry{Label: towardLabel(pc)}})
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

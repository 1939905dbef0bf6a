package red

import (
	"fmt"
	"strings"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/red/character"
	"github.com/referee-rpg/referee/internal/red/content"
)

// foeChoices offers the ready foes, each with the numbers that a GM picks one by.
func (g *Game) foeChoices() []game.Choice {
	choices := game.Names(g.Catalog.Foes.Names()...)
	for i, foe := range g.Catalog.Foes.All {
		choices[i].Hint = strings.TrimSpace(foe.Text + " " + g.foeFigures(foe))
	}
	return choices
}

// foeFigures has none for a foe with a mistake in it, which adding the foe reports.
func (g *Game) foeFigures(foe *content.Foe) string {
	file, _, err := character.Read(g.Catalog, foe.Sheet)
	if err != nil {
		return ""
	}
	alone, c, err := g.alone(file)
	if err != nil {
		return ""
	}
	var attacks []string
	for i, entry := range alone.weaponEntries(c) {
		// Everyone can brawl, so that is worth a mention only for want of anything else.
		if !c.Weapons[i].Profile.Unarmed || len(attacks) == 0 || c.Weapons[i].Profile.Skill != content.Brawling {
			attacks = append(attacks, entry.Label+" "+entry.Value)
		}
	}
	return fmt.Sprintf("%d HP, SP %d. %s.", c.MaxHP, c.SP(character.Body), strings.Join(attacks, ", "))
}

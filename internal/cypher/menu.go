package cypher

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/stage"
)

// Menu implements game.Game.
func (g *Game) Menu() []game.Option {
	m := stage.Menu{Group: stage.SceneGroup}
	m.Order("Add NPCs", "npc", nil, append([]game.Field{
		game.Text("Name"), game.Number("Level", usualLevel, 1, character.MaxLevel).After("level"),
		game.Number("Health (0 for three times the level)", 0, 0, character.MaxPoints).After("health").Rarely(),
		game.Number("Armor", 0, 0, character.MaxPoints).After("armor").Rarely(),
		severityField("Its attack inflicts").After("wound").Rarely(),
		game.Toggle("On the players' side", "friendly").Rarely(),
		game.Choose("A follower of", nameChoices(g.party())...).After("following").Rarely(),
	}, g.ArrivalFields()...)...)
	m.Order("Add an object", "object", nil, game.Text("Name"), game.Number("Level", usualLevel, 1, character.MaxLevel).After("level"))
	m.Order("Call for a roll from the party", "call party", g.canCall(g.party()), g.callFields()...)
	m.Order("Add ready foes", "foe", nil, append([]game.Field{game.Choose("Kind", g.readyFoes()...)}, g.ArrivalFields()...)...)
	m.Order("Award XP to the party", "award party", g.canAward(g.party()), awardField())
	m.Order("Deal cyphers to the party", "deal party cyphers", fight.CanDeal(g.party()), tableField())
	m.Hint("Each draws up to their limit.")
	m.Order("Set the genre", "genre", nil, game.Choose("Genre", append(game.Names(g.Catalog.Genres.Names()...), game.Words("any")...)...))
	var foci []game.Choice
	for _, focus := range g.Catalog.Foci.All {
		change := "allow"
		if g.Campaign.Allows(focus, g.Campaign.Genre) {
			change = "forbid"
		}
		foci = append(foci, game.Choice{Label: focus.Name, Words: change + " focus " + line.Quote(focus.Name), Hint: change + " it"})
	}
	m.Order("Allow or forbid a focus", "", nil, game.Choose("Focus", foci...))
	g.SceneOptions(&m, host{g})
	return m.List
}

// readyFoes shows every foe's level, to compare them by, and the rest of its numbers once it is picked.
func (g *Game) readyFoes() []game.Choice {
	foes := game.Names(g.Catalog.Foes.Names()...)
	for i, foe := range g.Catalog.Foes.All {
		npc, err := character.ReadNPC(g.Catalog, foe.Sheet)
		if err != nil {
			foes[i].Refused = game.Why(err)
			continue
		}
		facts := []string{fmt.Sprintf("Health %d", npc.MaxHealth())}
		if npc.Armor > 0 {
			facts = append(facts, fmt.Sprintf("Armor %d", npc.Armor))
		}
		if !npc.Object {
			facts = append(facts, fmt.Sprintf("inflicts %s wounds", npc.Inflicts()))
		}
		for _, what := range slices.Sorted(maps.Keys(npc.Except)) {
			facts = append(facts, fmt.Sprintf("level %d at %s", npc.Except[what], what))
		}
		foes[i].Label = fmt.Sprintf("%s (level %d)", foe.Name, npc.Level)
		foes[i].Hint = strings.TrimSpace(strings.Join(facts, ", ") + ". " + foe.Text)
	}
	return foes
}

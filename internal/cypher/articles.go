package cypher

import (
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
)

// Articles describes the campaign's content.
func (g *Game) Articles() []game.Article {
	c := g.Catalog
	return slices.Concat(
		game.Articles(&c.Abilities, describePower),
		game.Articles(&c.Cyphers, describePower),
		game.Articles(&c.Types, func(t *content.Type, a *game.Article) {
			a.Facts, a.Reminder = []string{names.And(t.Genres), names.And(t.Abilities)}, t.Reminder
		}),
		game.Articles(&c.Foci, func(f *content.Focus, a *game.Article) { a.Facts = []string{"tier 1: " + names.Or(f.Tier1)} }),
		game.Articles(&c.Descriptors, func(d *content.Descriptor, a *game.Article) {
			a.Facts = []string{"+2 " + names.Or(names.Of(d.Pools, names.Capital)), "trained in " + names.Or(d.Skills)}
		}),
		game.Articles(&c.Skills, func(s *content.Skill, a *game.Article) { a.Fact(s.Combat, "not at tier 1") }),
		game.Articles(&c.Items, describeItem),
		game.Articles(&c.Conditions, func(t *content.Condition, a *game.Article) { a.Reminder = t.Reminder }),
	)
}

func describePower(p *content.Power, a *game.Article) {
	a.Fact(costOf(p) != "", costOf(p))
	a.Fact(p.Use != "", string(p.Use))
	a.Enforced, a.Reminder = p.Enforced(), p.Reminder
}

func describeItem(item *content.Item, a *game.Article) {
	a.Fact(item.Weapon != "", string(item.Weapon)+" weapon")
	a.Fact(item.Range != "", string(item.Range)+" range")
	a.Fact(item.Armor != "", string(item.Armor)+" armor")
	a.Fact(item.Price != "", string(item.Price))
	a.Enforced = item.Weapon != "" || item.Armor != ""
}

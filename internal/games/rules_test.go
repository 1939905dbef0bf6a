package games_test

import (
	"testing"

	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/games"
	"github.com/referee-rpg/referee/internal/view"
)

func builtInArticles(t *testing.T, name string) []view.Article {
	t.Helper()
	system, err := games.All.Find(name)
	succeed(t, err)
	g, err := system.Open(system.Packs(), nil)
	succeed(t, err)
	return g.Articles()
}

func TestSearchFindsTheRuleFirst(t *testing.T) {
	for system, searches := range map[string]map[string]string{
		"red":    {"grapple": "Grapple", "cover": "Cover", "autofire": "Autofire", "death save": "Death Saves"},
		"cypher": {"effort": "Effort", "edge": "Edge", "cover": "Cover", "recovery": "Recovery", "intrusion": "Intrusions"},
	} {
		articles := builtInArticles(t, system)
		for words, want := range searches {
			found, err := view.Search(articles, words, "")
			succeed(t, err)
			if len(found) == 0 {
				t.Errorf("%s: %q finds nothing", system, words)
			} else if first := found[0]; first.Kind != "rule" || first.Name != want {
				t.Errorf("%s: %q finds the %s %s first, want the rule %s", system, words, first.Kind, first.Name, want)
			}
		}
	}
}

func TestNoTwoRulesShareAName(t *testing.T) {
	for _, system := range games.All {
		rules, err := view.Search(builtInArticles(t, system.Name()), "", "rule")
		succeed(t, err)
		owners := map[string]string{}
		for _, rule := range rules {
			for _, spelling := range append([]string{rule.Name}, rule.Aliases...) {
				key := names.Key(spelling)
				if owner, taken := owners[key]; taken {
					t.Errorf("%s: %q names both %s and %s", system.Name(), spelling, owner, rule.Name)
				}
				owners[key] = rule.Name
			}
		}
	}
}

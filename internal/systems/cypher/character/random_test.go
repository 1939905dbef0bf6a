package character_test

import (
	"slices"
	"testing"

	"github.com/referee-rpg/referee/dice"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

func TestARandomCharacterIsCompleteAndLegal(t *testing.T) {
	c := catalog(t)
	for seed := range uint64(500) {
		file := character.Random(c, dice.Seeded(seed), character.Build{})
		if problems := append(file.Resolve(c), file.Judge(c, character.Campaign{})...); len(problems) > 0 {
			t.Errorf("seed %d: %s has %v", seed, file.Sentence(), problems)
		}
	}
}

func TestSomeRandomCharactersAreOfTheRealWorld(t *testing.T) {
	c, ordinary := catalog(t), 0
	for seed := range uint64(100) {
		if character.Random(c, dice.Seeded(seed), character.Build{}).Profession != "" {
			ordinary++
		}
	}
	if ordinary < 5 || ordinary > 40 {
		t.Errorf("%d in 100 have a profession", ordinary)
	}
}

// candidates lists advances of every kind for a character, legal or not.
func candidates(s *character.Sheet) []character.Advance {
	list := []character.Advance{
		{Kind: character.MoreEffort}, {Kind: character.MoreEdge, Edge: content.Speed}, {Kind: character.MoreRecovery}, {Kind: character.AllArmor},
		{Kind: character.AllWeapons}, {Kind: character.MorePoints, Points: map[content.Stat]int{content.Might: 1, content.Intellect: 3}},
	}
	for _, skill := range []string{"Athletics", "Healing", "Stealth", "Riding", "Perception"} {
		list = append(list, character.Advance{Kind: character.SkillStep, Skill: skill})
	}
	for _, ability := range s.TreeAbilities() {
		list = append(list, character.Advance{Kind: character.FocusAbility, Ability: ability, Free: true})
	}
	for _, ability := range []string{"Cypher Use", "Snipe", "Inspire Action"} {
		list = append(list, character.Advance{Kind: character.GenreAbility, Ability: ability, Free: true})
	}
	return list
}

func TestEveryTypeWithEveryFocusAdvancesToTierSix(t *testing.T) {
	c, g := catalog(t), dice.Seeded(1)
	anyFocus := character.Campaign{Allowed: c.Foci.Names()}
	for _, kind := range c.Types.All {
		for _, focus := range c.Foci.All {
			file := character.Random(c, g, character.Build{Type: kind.Name, Focus: focus.Name})
			s := character.Compile(c, file.Build)
			list := candidates(s)
			for tries := 0; s.Tier < 6 || s.Owed(character.FocusAbility)+s.Owed(character.GenreAbility) > 0; tries++ {
				if tries > 5000 {
					t.Fatalf("%s is stuck after %v", file.Sentence(), file.Advances)
				}
				face, _ := g.Face(len(list))
				if next := list[face-1]; (next.Free || s.Tier < 6) && s.CanAdvance(next) == nil {
					file.Advances = append(file.Advances, next)
					s = character.Compile(c, file.Build)
				}
			}
			file.Points[content.Might] += s.PointsLeft() // which some abilities bring
			file.ExtraEdge = content.Might
			for _, choice := range s.Undecided() {
				ability := choice.Ability
				fresh := slices.IndexFunc(ability.Options, func(o *content.Option) bool { return len(o.Trains) == 0 || s.Training[o.Trains[0]] == 0 })
				file.Choose(choice.Key, ability.Options[max(0, fresh)].Name)
			}
			if problems := append(file.Resolve(c), file.Judge(c, anyFocus)...); len(problems) > 0 || len(file.Advances) != 5*4+5*len(s.Trees())+2 {
				t.Fatalf("%s has %v after %v", file.Sentence(), problems, file.Advances)
			}
		}
	}
}

func TestEveryAbilityOfAFocusCanBeReached(t *testing.T) {
	c := catalog(t)
	for _, focus := range c.Foci.All {
		build := character.Build{Tier: 6, Focus: focus.Name}
		for range focus.Branches() {
			s := character.Compile(c, build)
			for _, branch := range focus.Branches() {
				if s.Copies(branch.Ability) == 0 && s.Locked(branch.Ability) == nil {
					build.FocusAbilities = append(build.FocusAbilities, branch.Ability)
				}
			}
		}
		if len(build.FocusAbilities) != len(focus.Branches()) {
			t.Errorf("%s leads only to %q", focus.Name, build.FocusAbilities)
		}
	}
}

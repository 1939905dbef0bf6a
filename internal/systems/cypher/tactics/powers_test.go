package tactics_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/dice"
	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/systems/cypher"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/table"
)

// veteran returns the file of a random legal character of some tier, with some cyphers.
func veteran(t *testing.T, c *content.Catalog, r *rand.Rand, name string, tier int) string {
	t.Helper()
	file := character.Random(c, dice.Seeded(r.Uint64()), character.Build{})
	file.Name = name
	for tries, s := 0, character.Compile(c, file.Build); tries < 2000 && (s.Tier < tier || s.Owed(character.FocusAbility)+s.Owed(character.GenreAbility) > 0); tries++ {
		if next := anyAdvance(c, r, s); (next.Free || s.Tier < tier) && s.CanAdvance(next) == nil {
			file.Advances = append(file.Advances, next)
			s = character.Compile(c, file.Build)
		}
	}
	for range 2 {
		file.Cyphers = append(file.Cyphers, c.Cyphers.All[r.IntN(len(c.Cyphers.All))].Name)
	}
	data, err := json.Marshal(file)
	must(t, err)
	return string(data)
}

func anyAdvance(c *content.Catalog, r *rand.Rand, s *character.Sheet) character.Advance {
	stat := content.Stats[r.IntN(len(content.Stats))]
	list := []character.Advance{
		{Kind: character.MoreEffort}, {Kind: character.MoreEdge, Edge: stat}, {Kind: character.MoreRecovery},
		{Kind: character.MorePoints, Points: map[content.Stat]int{stat: 4}}, {Kind: character.SkillStep, Skill: c.Skills.All[r.IntN(len(c.Skills.All))].Name},
	}
	if tree := s.TreeAbilities(); len(tree) > 0 {
		list = append(list, character.Advance{Kind: character.FocusAbility, Ability: tree[r.IntN(len(tree))], Free: true})
	}
	if genre := c.GenreAbilities(s.Genre, content.MidTier, content.HighTier); len(genre) > 0 {
		list = append(list, character.Advance{Kind: character.GenreAbility, Ability: genre[r.IntN(len(genre))], Free: true})
	}
	return list[r.IntN(len(list))]
}

// veteransFight is three random characters of one tier against foes of every kind who are a match for them, on a map or without one.
func veteransFight(t *testing.T, seed uint64) *table.Table {
	t.Helper()
	c, err := content.Packs.Load(content.Packs.BuiltIn())
	must(t, err)
	r := rand.New(rand.NewPCG(seed, 1))
	tier := 1 + int(seed%content.TopTier)
	var party, foes []string
	for i := range 3 {
		party = append(party, veteran(t, c, r, fmt.Sprintf("Hero%c", 'A'+i), tier))
	}
	for i := range 4 {
		foes = append(foes, fmt.Sprintf("{name: Foe%c, level: %d, health: %d, armor: %d, tags: [%s]}", 'A'+i, 2+r.IntN(1+tier), 6+r.IntN(8*tier), r.IntN(3),
			[]string{"", "", "undead", "machine", "animal"}[r.IntN(5)]))
	}
	tt := tableOf(t, fmt.Sprintf("{system: cypher, distance: %d, sides: {party: [%s], foes: [%s]}}", 4+r.IntN(30), strings.Join(party, ","), strings.Join(foes, ",")))
	if seed%4 == 3 {
		_, err := tt.Play(t.Context(), table.Request{Seat: table.GM, Line: "tactic HeroA cunning"})
		must(t, err)
	}
	if r.IntN(3) > 0 {
		try := func(line string) { _, _ = tt.Play(t.Context(), table.Request{Seat: table.GM, Line: line}) } // a square may be taken
		try("map 24 10")
		for i, member := range tt.Game().Cast() {
			try(fmt.Sprintf("place %s %d,%d", member.Name, r.IntN(4)+10*min(1, i/3), 3+r.IntN(4)))
		}
	}
	return tt
}

func TestFightsOfEveryTierHaveNoRefusalAndReplayAtTheTable(t *testing.T) {
	for seed := range uint64(12) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { replay(t, veteransFight(t, seed), seed) })
	}
}

// bearsOnAFight reports whether a power has any number that an attack, a defense or a wound could feel. It goes by the power's
// entry alone, and not by how tactics sort it.
func bearsOnAFight(p *content.Power) bool {
	matters := func(effects effect.List) bool {
		return slices.ContainsFunc(effects, func(e effect.Effect) bool {
			calm := []effect.Target{content.CypherLimit, content.RecoveryPoints, content.RecoveryTimes, content.Treated, content.Cowed, content.Risk}
			return e.Amount != 0 && (e.Skill == "" || e.Skill == content.Initiative) && !e.When.Has(content.Noncombat) && !e.When.Has(content.Retry) && !slices.Contains(calm, e.Target)
		})
	}
	switch {
	case p.Attack != nil && p.Attack.Damage > 0, p.Heals != nil, p.Summons != nil, p.Rerolls(), p.Handler == content.Retaliate, p.Handler == content.Incite:
		return true
	case p.Timing == content.First && p.Use == content.Enabler, p.Grants != nil && len(p.Grants.EachSize) > 0:
		return true
	case slices.Contains(p.Ignores, content.Cover), p.FreesAll:
		return true
	case p.Zone != nil:
		return p.Zone.Crossing > 0 || matters(p.Zone.Foes.Effects) || matters(p.Zone.Allies.Effects)
	}
	return p.OnHit != nil && matters(p.OnHit.Effects) || p.Recurs() && matters(p.Grants.Brought.Effects) || p.Grants != nil && matters(p.Grants.Effects) ||
		slices.ContainsFunc(p.Options, func(o *content.Option) bool { return matters(o.Effects) || o.OnHit != nil && matters(o.OnHit.Effects) })
}

// leftUnused returns the powers that the manual says have no use in a fight.
func leftUnused(t *testing.T) (list []string) {
	t.Helper()
	page, err := os.ReadFile("../../../../docs/cypher-powers.md")
	must(t, err)
	_, table, _ := strings.Cut(string(page), "| Left unused | Why |\n|---|---|\n")
	table, _, _ = strings.Cut(table, "\n\n")
	for row := range strings.Lines(table) {
		list = append(list, strings.Split(strings.TrimSpace(strings.Split(row, "|")[1]), ", ")...)
	}
	slices.Sort(list)
	return list
}

func TestTheManualListsEveryPowerWithANumberForAFightThatTacticsLeaveUnused(t *testing.T) {
	c, err := content.Packs.Load(content.Packs.BuiltIn())
	must(t, err)
	var abilities []string
	for _, p := range c.Abilities.All {
		if p.PartOf == "" {
			abilities = append(abilities, p.Name)
		}
	}
	var unused, withNumber []string
	const perCharacter = 60
	for some := range slices.Chunk(slices.Concat(abilities, c.Cyphers.Names()), perCharacter) {
		for _, name := range some {
			if partner := c.Power(name).AlongWith; partner != "" {
				some = append(slices.Clip(some), partner)
			}
		}
		for _, name := range unusedOf(t, c, some) {
			unused = append(unused, name)
			if p := c.Power(name); p != nil && bearsOnAFight(p) && !slices.Contains(withNumber, name) {
				withNumber = append(withNumber, name)
			}
		}
	}
	listed := leftUnused(t)
	for _, name := range withNumber {
		if !slices.Contains(listed, name) {
			t.Errorf("docs/cypher-powers.md should say why %s is left unused", name)
		}
	}
	for _, name := range listed {
		if !slices.Contains(unused, name) {
			t.Errorf("docs/cypher-powers.md says that %s is left unused", name)
		}
	}
}

// The test's log has the figures for the manual.
func TestRandomBuildsLeaveUnusedNoNumberWithAUseInAFight(t *testing.T) {
	fights := uint64(18)
	if os.Getenv("REFEREE_LONG") != "" {
		fights = 200
	}
	noUse := leftUnused(t)
	had, unused := 0, 0
	for seed := range fights {
		g := veteransFight(t, seed).Game().(*cypher.Game)
		arena, err := g.Arena()
		must(t, err)
		for i, hero := range g.Combatants[:3] {
			for _, p := range g.Powers(hero) {
				if !bearsOnAFight(p) {
					continue
				}
				had++
				if !slices.Contains(arena.Fighters[i].Unused, p.Name) {
					continue
				}
				unused++
				if !slices.Contains(noUse, p.Name) && !lacksWhatItNeeds(g.Powers(hero), p) {
					t.Errorf("seed %d: %s leaves %s unused", seed, hero.Name, p.Name)
				}
			}
		}
	}
	t.Logf("%d characters have %d powers with a number for a fight, and %d are listed as unused.", 3*fights, had, unused)
}

// lacksWhatItNeeds reports whether a power only adds to another, or to the area attack of one, that its owner does not have.
func lacksWhatItNeeds(owned []*content.Power, p *content.Power) bool {
	if p.Grants != nil && len(p.Grants.Effects) == 1 && p.Grants.Effects[0].When.Has(content.ByPower|content.Area) {
		return !slices.ContainsFunc(owned, func(other *content.Power) bool {
			return other.Attack != nil && other.Attack.Area && other.Attack.Radius > 0
		})
	}
	return p.AlongWith != "" && !slices.Contains(names.Of(owned, func(other *content.Power) string { return other.Name }), p.AlongWith)
}

// unusedOf returns what the simulator lists for a well-armed character of tier 6 who has some powers, on a map.
func unusedOf(t *testing.T, c *content.Catalog, powers []string) []string {
	t.Helper()
	file := &character.File{Name: "Hero", Build: character.Build{Tier: content.TopTier, Effort: 6, Weapons: []string{"Broadsword", "Bow"}}}
	for _, name := range powers {
		if p := c.Abilities.Must(name); p == nil {
			file.Cyphers = append(file.Cyphers, name)
		} else {
			file.FocusAbilities = append(file.FocusAbilities, name)
		}
	}
	hero, err := json.Marshal(file)
	must(t, err)
	arena, err := tableOf(t, fmt.Sprintf("{system: cypher, sides: {party: [%s, {name: Ally}], foes: [{name: Orc, level: 2}]}}", hero), "map 8 8").Game().Arena()
	must(t, err)
	return arena.Fighters[0].Unused
}

func TestTacticsUseEachKindOfPower(t *testing.T) {
	const pair = "{name: Orc, count: 2, at: [8, 5], level: 3, health: 30}"
	const beside = "{name: Orc, at: [2, 5], level: 3, health: 40}"
	for _, c := range []struct{ has, foes, setUp, want string }{
		{"cyphers: [fiery bomb]", pair, "", "Hero use Fiery Bomb at 7,4"},
		{"focus_abilities: [psychic burst]", pair, "", "Hero use Psychic Burst on Orc* and Orc"},
		{"cyphers: [inspire aggression]", pair, "", "Hero use Inspire Aggression on Orc* and Orc"},
		{"cyphers: [summon creature]", pair, "", "Hero use Summon Creature"},
		{"cyphers: [paralyzer]", beside, "", "Hero use Paralyzer on Orc"},
		{"focus_abilities: [shroud of flame, hurl flame]", pair, "", "Hero use Hurl Flame"},
		{"focus_abilities: [wall of lightning]", pair, "", "Hero use Wall of Lightning at 6,2 to 6,6"},
		{"focus_abilities: [greater necromancy]", pair, "", "Greater Necromancy attack Orc"},
		{"focus_abilities: [resuscitate]", beside, "Ally wound major", "Hero use Resuscitate on Ally major"},
		{"cyphers: [wound recovery]", beside, "Hero wound moderate", "Hero use Wound Recovery moderate"},
		{"focus_abilities: [return to sender]", beside, "remove Ally", "Hero attack Orc*using Return to Sender"},
		{"cyphers: [deflect wound]", "{name: Orc, at: [2, 5], level: 8, wound: moderate}", "remove Ally", "Hero dodge using Deflect Wound"},
		{"focus_abilities: [fast kill, scratching and kicking]", beside, "", "Hero attack*using Fast Kill*using Scratching"},
		{"focus_abilities: [prepare spell]", beside, "", "Hero use Energy Blast on Orc"},
	} {
		t.Run(c.has, func(t *testing.T) {
			var setUp []string
			if c.setUp != "" {
				setUp = append(setUp, c.setUp)
			}
			tt := tableOf(t, fmt.Sprintf(`{system: cypher, size: [16, 12], sides: {
				party: [{name: Hero, at: [1, 5], tier: 3, points: {might: 12, speed: 12, intellect: 12}, %s}, {name: Ally, at: [0, 4]}], foes: [%s]}}`, c.has, c.foes), setUp...)
			_, moves := trial(t, tt, &tape{always: 16})
			lines := plainLines(moves)
			if !slices.ContainsFunc(lines, func(text string) bool { return matches(text, c.want) }) {
				t.Errorf("%q is missing:\n%s", c.want, strings.Join(lines[:min(20, len(lines))], "\n"))
			}
		})
	}
}

func TestAFollowerCountsAsAnAllyAndItsLeaderDoesNot(t *testing.T) {
	arena, err := tableOf(t, "{system: cypher, sides: {party: [{name: Pat}], foes: [{name: Orc, level: 2}]}}", "npc Wolf level 2 following Pat").Game().Arena()
	must(t, err)
	if got := names.Of(arena.Fighters, func(f contract.Fighter) bool { return f.Ally }); !slices.Equal(got, []bool{false, false, true}) {
		t.Errorf("of Pat, the Orc and the Wolf, the allies are %v", got)
	}
}

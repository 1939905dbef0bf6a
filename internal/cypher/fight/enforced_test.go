package fight_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/game"
)

// stuck is a die that always shows the same face.
type stuck int

func (d stuck) Roll(_ game.ID, sides int) (int, bool) { return min(int(d), sides), true }

func (stuck) Typed() bool { return false }

const hero, foe game.ID = 1, 2

// duel is a badly hurt hero of tier 3, who has a power or none, and has made one attack so far.
func duel(t *testing.T, c *content.Catalog, power *content.Power) *fight.Fight {
	t.Helper()
	file := &character.File{
		Build: character.Build{
			Tier: 3, Points: map[content.Stat]int{content.Might: 50, content.Speed: 50, content.Intellect: 50},
			Weapons: []string{"Dagger", "Bow"}, ExtraEdge: content.Might, WeaponTraining: "light bladed",
		},
		Pools: map[content.Stat]int{content.Might: 40, content.Speed: 40, content.Intellect: 40}, Wounds: map[content.Severity]int{content.Major: 1},
	}
	if slices.Contains(c.Abilities.All, power) {
		file.FocusAbilities = []string{power.Name}
	} else if power != nil {
		file.Cyphers = []string{power.Name}
	}
	f := &fight.Fight{Catalog: c}
	f.Attend(stuck(19), 1, nil)
	_, err := f.EnterPC(encounter.Member{Name: "Hero"}, file, 1)
	must(t, err)
	must(t, f.EnterNPC(encounter.Member{Name: "Foe", Foe: true}, character.NPC{Level: 3, Health: 500}, 1))
	must(t, f.Start())
	f.Who(hero).Turn = fight.Turn{Attacks: 1, Weapon: content.BareHands}
	return f
}

// trials lists things to try, among which some effects should show.
func trials(effects effect.List) (list [][]fight.Action) {
	for _, stat := range content.Stats {
		task := fight.Action{Verb: fight.Task, Actor: hero, Stat: stat, Difficulty: 3, Push: fight.Push{Effort: 1}}
		list = append(list, []fight.Action{task})
		for _, e := range effects {
			task.Skill = e.Skill
			list = append(list, []fight.Action{task})
		}
		task.Assets = 9
		list = append(list, []fight.Action{task})
	}
	for _, weapon := range []string{content.BareHands, "Dagger", "Bow"} {
		for _, stat := range []content.Stat{content.Might, content.Speed} {
			attack := fight.Action{Verb: fight.Attack, Actor: hero, Target: foe, Item: weapon, Stat: stat}
			list = append(list, []fight.Action{attack}, []fight.Action{attack, attack})
		}
	}
	return list
}

// outcomes writes down the hero's figures, and how each trial goes on a low roll and a high one.
func outcomes(from *fight.Fight, effects effect.List) (seen []string) {
	c := from.Who(hero)
	seen = append(seen, fmt.Sprint(c.PC.CypherLimit(false).Total, c.PC.PointsLeft(), c.PC.Training, c.PC.FreeUse(),
		c.RecoveriesLeft(content.OneAction), c.RecoveryBonus(false).Total, c.Sum(content.Swiftness, false).Total))
	for i, stat := range content.Stats {
		seen = append(seen, fmt.Sprint(c.PC.Pool(stat, false).Total, c.PC.Boxes(content.Severities[i], false).Total))
	}
	var f fight.Fight
	for _, face := range []stuck{2, 19} {
		reset := func() {
			f.CopyFrom(from)
			f.Attend(face, 2, nil)
			f.Last, f.Who(hero).Turn.Attacks = fight.Last{}, 0
		}
		for _, trial := range trials(effects) {
			reset()
			for _, a := range trial {
				seen = append(seen, fmt.Sprint(f.Do(a) == nil, f.Last, from.Who(foe).Health-f.Who(foe).Health))
			}
		}
		for _, verb := range []fight.Verb{fight.Dodge, fight.Block} {
			reset()
			f.Order = []game.ID{foe, hero}
			seen = append(seen, fmt.Sprint(f.Do(fight.Action{Verb: fight.Attack, Actor: foe, Target: hero}), f.Do(fight.Action{Verb: verb, Actor: hero}), f.Last))
		}
	}
	f.CopyFrom(from)
	f.Attend(stuck(2), 2, nil)
	f.Disband() // which, unlike the fight's end, leaves what is active
	return append(seen, fmt.Sprint(f.Start(), f.Who(hero).Initiative))
}

func TestEveryPowerThatIsMarkedEnforcedChangesAnOutcome(t *testing.T) {
	c := catalog(t)
	for _, p := range slices.Concat(c.Abilities.All, c.Cyphers.All) {
		if len(p.Effects)+len(p.Trains)+p.Points+p.Edge > 0 || p.FreesAll || p.TrainsWeapon {
			if slices.Equal(outcomes(duel(t, c, nil), p.Effects), outcomes(duel(t, c, p), p.Effects)) {
				t.Errorf("having %s changes nothing", p.Name)
			}
		}
		if p.Attack != nil {
			f := duel(t, c, p)
			err := f.Do(fight.Action{Verb: fight.Use, Actor: hero, Target: foe, Item: p.Name, Push: fight.Push{Assets: 2}})
			hurt, hindered := f.Who(foe).Health < 500, f.Who(foe).Is(p.Name) != nil
			if err != nil || !f.Last.Success || hurt != (p.Attack.Damage > 0) || hindered != (p.OnHit != nil) {
				t.Errorf("attacking with %s gave %v and %v; hurt %t, hindered %t", p.Name, err, f.Last, hurt, hindered)
			}
		}
		if p.Grants != nil && len(p.Grants.Effects) > 0 && !grantShows(t, c, p) {
			t.Errorf("using %s changes nothing", p.Name)
		}
	}
}

func grantShows(t *testing.T, c *content.Catalog, p *content.Power) bool {
	t.Helper()
	use := fight.Action{Verb: fight.Use, Actor: hero, Item: p.Name}
	if p.Attack != nil && !p.Grants.OnHit && p.Grants.Until == content.NextRoll { // it goes into the power's own attack
		use.Target = foe
		with, without := duel(t, c, p), duel(t, c, p)
		plain := *p
		plain.Name, plain.Aliases, plain.Grants = "Plain", nil, nil
		without.Catalog = &content.Catalog{Items: c.Items, Always: c.Always}
		without.Catalog.Cyphers.Put("cypher", []*content.Power{&plain}, nil, nil, nil)
		without.Who(hero).Cyphers = []string{plain.Name}
		with.Attend(stuck(3), 2, nil)
		without.Attend(stuck(3), 2, nil)
		if use.Assets = 1; p.Gives(content.Damage) {
			use.Mods = []fight.Mod{{Steps: 5}}
		}
		must(t, with.Do(use))
		use.Item = plain.Name
		must(t, without.Do(use))
		return with.Last != without.Last || with.Who(foe).Health != without.Who(foe).Health
	}
	if p.Grants.OnHit {
		use.Target, use.Assets = foe, 2
	}
	var err error
	for _, weapon := range []string{content.BareHands, "Dagger", "Bow"} { // an extra attack follows one of its own kind
		f := duel(t, c, p)
		f.Who(hero).Turn.Weapon = weapon
		before := outcomes(f, p.Grants.Effects)
		if p.Use == content.Lengthy {
			must(t, f.End())
		}
		if err = f.Do(use); err != nil {
			continue
		}
		if p.Use == content.Lengthy {
			must(t, f.Start())
		}
		f.Who(hero).Turn = fight.Turn{}
		return !slices.Equal(before, outcomes(f, p.Grants.Effects))
	}
	t.Errorf("%s is refused: %v", p.Name, err)
	return true
}

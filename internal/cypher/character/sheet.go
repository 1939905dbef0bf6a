package character

import (
	"cmp"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/names"
)

// What every core character starts with.
const (
	basePool        = 8
	baseBoxes       = 3
	baseCypherLimit = 2
	descriptorBonus = 2
)

// A Sheet is a Build with all that follows from it. It is never changed, so copies of a fight share it.
type Sheet struct {
	Build
	Effects   effect.List
	Abilities []*content.Power
	// Training is the steps that each skill eases by, and Trainers where those come from.
	Training map[string]int
	Trainers map[string][]string

	freeWeapons, freeArmor []content.Weight
}

// Compile derives a sheet from a build whose names are resolved. A choice that is left out grants nothing.
func Compile(c *content.Catalog, b Build) *Sheet {
	s := &Sheet{Build: b, Training: map[string]int{}, Trainers: map[string][]string{}, freeWeapons: []content.Weight{content.Light}}
	s.Tier, s.Effort = max(1, b.Tier), max(1, b.Effort)
	for _, skill := range b.Skills {
		s.train(skill, "core character", +1)
	}
	s.train(b.Inability, "inability", -1)
	if b.Profession != "" {
		s.train(b.ProfessionSkill, b.Profession, +1)
	}
	var abilities []string
	if kind := c.Types.Must(b.Type); kind != nil {
		s.Effects, abilities = append(s.Effects, kind.Effects...), kind.Abilities
		s.freeWeapons, s.freeArmor = append(s.freeWeapons, kind.Weapons...), kind.Armor
		s.addEdge(b.Edge, kind.Name, 1)
	}
	if descriptor := c.Descriptors.Must(b.Descriptor); descriptor != nil {
		s.train(b.DescriptorSkill, descriptor.Name, +1)
		if stat := b.PoolOf(descriptor); stat != "" {
			s.Effects = append(s.Effects, effect.Effect{Target: stat.Pool(), Op: effect.Add, Amount: descriptorBonus, Source: descriptor.Name})
		}
	}
	for _, name := range slices.Concat(abilities, b.FocusAbilities) {
		if ability := c.Abilities.Must(name); !slices.Contains(s.Abilities, ability) { // twice gains nothing
			s.Abilities = append(s.Abilities, ability)
			s.Effects = append(s.Effects, ability.Effects...).Times(b.Bonuses[name], ability.PerPoint)
			s.addEdge(b.ExtraEdge, name, ability.Edge)
		}
	}
	return s
}

// PoolOf returns the Pool that a descriptor adds to, or "" while that is still to be chosen.
func (b *Build) PoolOf(d *content.Descriptor) content.Stat {
	if len(d.Pools) == 1 {
		return d.Pools[0]
	}
	return b.DescriptorPool
}

func (s *Sheet) train(skill, source string, steps int) {
	if skill != "" {
		s.Training[skill] += steps
		s.Trainers[skill] = append(s.Trainers[skill], source)
	}
}

func (s *Sheet) addEdge(stat content.Stat, source string, amount int) {
	if stat != "" && amount != 0 {
		s.Effects = append(s.Effects, effect.Effect{Target: stat.Edge(), Op: effect.Add, Amount: amount, Source: source})
	}
}

func (s *Sheet) core(base int, explained bool) effect.Sum {
	sum := effect.NewSum(explained)
	sum.Base("core", base)
	return sum
}

// Pool returns a Pool's maximum.
func (s *Sheet) Pool(stat content.Stat, explained bool) effect.Sum {
	sum := s.core(basePool, explained)
	sum.Add("your points", s.Points[stat])
	s.Effects.Apply(stat.Pool(), effect.Situation{}, &sum)
	return sum
}

// Boxes returns how many wounds of a severity can be taken.
func (s *Sheet) Boxes(severity content.Severity, explained bool) effect.Sum {
	sum := s.core(baseBoxes, explained)
	s.Effects.Apply(severity.Boxes(), effect.Situation{}, &sum)
	return sum
}

// CypherLimit returns how many cyphers can be had at once.
func (s *Sheet) CypherLimit(explained bool) effect.Sum {
	sum := s.core(baseCypherLimit, explained)
	s.Effects.Apply(content.CypherLimit, effect.Situation{}, &sum)
	return sum
}

// FreelyUses reports whether a weapon or armor comes with no penalty for being unpractised.
func (s *Sheet) FreelyUses(item *content.Item) bool {
	return slices.Contains(s.freeWeapons, item.Weapon) || slices.Contains(s.freeArmor, item.Armor)
}

// FreeUse says in words what is freely used.
func (s *Sheet) FreeUse() string {
	text := names.And(s.freeWeapons) + " weapons"
	if len(s.freeArmor) == 0 {
		return text + "; no armor"
	}
	return text + "; " + names.And(s.freeArmor) + " armor"
}

// Rank names a number of steps of training.
func Rank(steps int) string {
	return [...]string{"inability", "practiced", "trained", "specialized", "expert"}[min(max(steps, -1), 3)+1]
}

// Sentence returns as much of "a Fast Monk who Fights Unarmed" as has been chosen.
func (b *Build) Sentence() string {
	sentence := strings.TrimSpace(b.Descriptor + " " + cmp.Or(b.Type, b.Profession, "core character"))
	if b.Focus != "" {
		sentence += " who " + b.Focus
	}
	return names.Capital(names.A(sentence))
}

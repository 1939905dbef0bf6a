package character

import (
	"maps"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

// Printed is a sheet that was made elsewhere, and stands in for the choices of creation. Its numbers are final,
// so its sentence and abilities add to them no further. A number that it leaves out is worked out as usual.
type Printed struct {
	Pools       map[content.Stat]int     `json:"pools,omitempty"`
	Edge        map[content.Stat]int     `json:"edge,omitempty"`
	WoundBoxes  map[content.Severity]int `json:"wound_boxes,omitempty"`
	CypherLimit *int                     `json:"cypher_limit,omitempty"`
	// Recovery is what is added to the die, and ActionRecoveries how many a day take one action.
	Recovery         *int `json:"recovery,omitempty"`
	ActionRecoveries *int `json:"action_recoveries,omitempty"`
	// Skills need not be in a pack. A kind of attacking or defending is written "Defending (dodge)".
	Skills map[string]Rating `json:"skills,omitempty"`
	// Abilities are those from the packs.
	Abilities []string `json:"abilities,omitempty"`
	// FreeWeapons holds weights, families and the names of weapons.
	FreeWeapons []string         `json:"free_weapons,omitempty"`
	FreeArmor   []content.Weight `json:"free_armor,omitempty"`
	// Advanced is what had been bought toward the next tier.
	Advanced []AdvanceKind `json:"advanced,omitempty"`
}

// A figure is one of the numbers that a sheet may print.
type figure struct {
	target  effect.Target
	printed int
}

func (p *Printed) figures(tier int) (figures []figure) {
	for i, stat := range content.Stats {
		if pool, given := p.Pools[stat]; given {
			figures = append(figures, figure{stat.Pool(), pool})
		}
		if edge, given := p.Edge[stat]; given {
			figures = append(figures, figure{stat.Edge(), edge})
		}
		if boxes, given := p.WoundBoxes[content.Severities[i]]; given {
			figures = append(figures, figure{content.Severities[i].Boxes(), boxes})
		}
	}
	if p.CypherLimit != nil {
		figures = append(figures, figure{content.CypherLimit, *p.CypherLimit})
	}
	if p.Recovery != nil { // as effects, these two are differences from the usual number
		figures = append(figures, figure{content.RecoveryPoints, *p.Recovery - tier})
	}
	if p.ActionRecoveries != nil {
		figures = append(figures, figure{content.ActionRecoveries, *p.ActionRecoveries - 1})
	}
	return figures
}

const asPrinted = "as printed"

// takePrinted begins a sheet from its printed numbers.
func (s *Sheet) takePrinted(p *Printed) {
	if kind := s.catalog.Types.Must(s.Type); kind != nil {
		s.Effects = append(s.Effects, kind.Effects...)
	}
	if species := s.catalog.Species.Must(s.Species); species != nil {
		s.Effects = append(s.Effects, species.Effects...)
	}
	s.freeArmor = p.FreeArmor
	for _, free := range p.FreeWeapons {
		if weight := content.Weight(free); weight.Steps() == 0 {
			s.freeKinds = append(s.freeKinds, free)
		} else if !slices.Contains(s.freeWeapons, weight) {
			s.freeWeapons = append(s.freeWeapons, weight)
		}
	}
	s.hold(p.Abilities...)
	clear(s.Training)
	clear(s.Trainers)
	clear(s.Specialties)
	for skill, rating := range p.Skills {
		if specialty, ok := SpecialtyNamed(skill); ok {
			s.Specialties[specialty] = rating.Steps()
		} else {
			s.train(skill, asPrinted, rating.Steps())
		}
	}
	for _, kind := range p.Advanced {
		s.taken = append(s.taken, Advance{Kind: kind, printed: true})
	}
	s.reconcile(p)
}

// reconcile makes up the difference between what the rules would give and what is printed.
func (s *Sheet) reconcile(p *Printed) {
	derived := *s
	derived.Effects = slices.Clone(s.Effects)
	derived.gather()
	for _, f := range p.figures(s.Tier) {
		total := derived.Effects.Total(f.target, effect.Situation{Tags: s.Facts()}, baseOf(f.target)+s.pointsIn(f.target))
		if total != f.printed {
			s.Effects = append(s.Effects, effect.Effect{Target: f.target, Op: effect.Add, Amount: f.printed - total, Source: asPrinted})
		}
	}
}

// OwnSkills lists the printed skills that no pack has.
func (b *Build) OwnSkills(c *content.Catalog) []string {
	if b.Printed == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(b.Printed.Skills)), func(skill string) bool {
		_, special := SpecialtyNamed(skill)
		return special || c.Skills.Must(skill) != nil
	})
}

func (p *Printed) resolve(c *content.Catalog, problems *pack.Problems) {
	at := pack.At("printed")
	problems.Within(at, "the longest list's length", max(len(p.Skills), len(p.Abilities), len(p.FreeWeapons), len(p.FreeArmor)), 0, MaxList)
	problems.Within(at.Key("advanced"), "the number of advances", len(p.Advanced), 0, AdvancesPerTier-1)
	for _, f := range p.figures(0) {
		problems.Within(at, "a number", f.printed, -MaxBonus, MaxPoints)
	}
	c.Abilities.ResolveAll(p.Abilities[:min(len(p.Abilities), MaxList)], at.Key("abilities"), problems)
	skills := map[string]Rating{}
	for _, written := range slices.Sorted(maps.Keys(p.Skills)) {
		name := written
		if specialty, ok := SpecialtyNamed(name); ok {
			name = specialty.String()
		}
		skills[spelt(&c.Skills, name)] = p.Skills[written]
		if names.Key(name) == "" || p.Skills[written] == "" {
			problems.Add(pack.Broken, at.Key("skills").Key(written), "a skill needs a name, and a rating such as trained")
		}
	}
	p.Skills = skills
	kinds := append(content.Weight("").Choices(), content.Family("").Choices()...)
	for i, free := range p.FreeWeapons {
		p.FreeWeapons[i] = spelt(&c.Items, free)
		if names.Has(kinds, free) {
			p.FreeWeapons[i] = kinds[names.Index(kinds, free)]
		}
	}
}

// spelt returns a name as a pack has it, or else as it is.
func spelt[T interface{ Label() *pack.Named }](collection *pack.Collection[T], name string) string {
	if entry, ok := collection.Get(name); ok {
		return entry.Label().Name
	}
	return name
}

// resolveSentence lets a printed sheet keep the words that no pack has.
func (b *Build) resolveSentence(c *content.Catalog, problems *pack.Problems) {
	if b.Printed != nil {
		b.Descriptor, b.Type = spelt(&c.Descriptors, b.Descriptor), spelt(&c.Types, b.Type)
		b.Focus, b.Species = spelt(&c.Foci, b.Focus), spelt(&c.Species, b.Species)
		b.Printed.resolve(c, problems)
		return
	}
	c.Types.Refer(&b.Type, pack.At("type"), problems)
	c.Descriptors.Refer(&b.Descriptor, pack.At("descriptor"), problems)
	c.Foci.Refer(&b.Focus, pack.At("focus"), problems)
	c.Species.Refer(&b.Species, pack.At("species"), problems)
}

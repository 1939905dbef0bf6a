package character

import (
	"errors"
	"fmt"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

// The numbers of advancement.
const (
	AdvanceXP       = 4
	AdvancesPerTier = 4
	AdvancePoints   = 4
	advanceRecovery = 2
	midTier         = 3
)

// An Advance is one improvement since creation.
type Advance struct {
	Kind   AdvanceKind          `json:"kind"`
	Edge   content.Stat         `json:"edge,omitempty"`
	Points map[content.Stat]int `json:"points,omitempty"`
	Skill  string               `json:"skill,omitempty"`
	// Specialty is the kind of attacking or defending.
	Specialty string `json:"specialty,omitempty"`
	Ability   string `json:"ability,omitempty"`
	// Replacing is the mid-tier genre ability that is given up for this one.
	Replacing string `json:"replacing,omitempty"`
	// Free is set if it came with a tier, and so is not one of that tier's four.
	Free bool `json:"free,omitempty"`
	// Anyway is set if the GM allowed a skill or an ability that the rules would not.
	Anyway bool `json:"anyway,omitempty"`

	// printed is set if all that is known of it is its Kind.
	printed bool
}

// An AdvanceKind is what an advance improves.
type AdvanceKind string

// The kinds. One of the last five can take the place of one of the first four in each tier.
const (
	MoreEffort   AdvanceKind = "effort"
	MoreEdge     AdvanceKind = "edge"
	MorePoints   AdvanceKind = "pools"
	SkillStep    AdvanceKind = "skill"
	MoreRecovery AdvanceKind = "recovery"
	AllArmor     AdvanceKind = "armor"
	AllWeapons   AdvanceKind = "weapons"
	FocusAbility AdvanceKind = "focus"
	GenreAbility AdvanceKind = "genre"
)

// AdvanceKinds lists them.
var AdvanceKinds = [...]AdvanceKind{MoreEffort, MoreEdge, MorePoints, SkillStep, MoreRecovery, AllArmor, AllWeapons, FocusAbility, GenreAbility}

// Choices lists the kinds.
func (AdvanceKind) Choices() []string { return names.Strings(AdvanceKinds[:]) }

// IsSwap reports whether it takes the place of one of the usual four.
func (k AdvanceKind) IsSwap() bool { return !slices.Contains(AdvanceKinds[:AdvancesPerTier], k) }

// Bought reports whether an advance costs XP and counts toward the next tier.
func (a Advance) Bought() bool { return !a.Free && a.Replacing == "" }

// String words what an advance gives.
func (a Advance) String() string {
	if a.printed {
		return string(a.Kind) + " (" + asPrinted + ")"
	}
	switch a.Kind {
	case MoreEffort:
		return "1 Effort"
	case MoreEdge:
		return "1 " + names.Capital(a.Edge) + " Edge"
	case MorePoints:
		var shares []string
		for _, stat := range content.Stats {
			if a.Points[stat] != 0 {
				shares = append(shares, fmt.Sprintf("%d %s", a.Points[stat], names.Capital(stat)))
			}
		}
		return names.And(shares)
	case SkillStep:
		return "a step in " + Specialty{a.Skill, a.Specialty}.String()
	case MoreRecovery:
		return fmt.Sprintf("%d more on recoveries", advanceRecovery)
	case AllArmor, AllWeapons:
		return "free use of all " + string(a.Kind)
	}
	if a.Replacing != "" {
		return a.Ability + " in place of " + a.Replacing
	}
	return a.Ability
}

func (a *Advance) resolve(c *content.Catalog, b *Build, at pack.Path, problems *pack.Problems) {
	if own := b.OwnSkills(c); names.Has(own, a.Skill) {
		a.Skill = own[names.Index(own, a.Skill)]
	} else {
		c.Skills.Refer(&a.Skill, at.Key("skill"), problems)
	}
	if !slices.ContainsFunc(b.Own.Abilities, func(p OwnPower) bool { return p.Name == a.Specialty }) {
		spellSpecialty(c, &a.Specialty, a.Skill, at.Key("specialty"), problems)
	}
	c.Abilities.Refer(&a.Ability, at.Key("ability"), problems)
	c.Abilities.Refer(&a.Replacing, at.Key("replacing"), problems)
	for _, stat := range content.Stats {
		problems.Within(at.Key("points"), string(stat), a.Points[stat], 0, AdvancePoints)
	}
	if a.Kind == "" {
		problems.Add(pack.Broken, at, "this advance has no kind; add %s", names.Or(AdvanceKinds[:]))
		return
	}
	key := func(name string, given, wanted bool) {
		if given && !wanted {
			problems.Add(pack.Broken, at.Key(name), "an advance in %s takes no %s; leave it out", a.Kind, name)
		} else if wanted && !given {
			problems.Add(pack.Broken, at, "an advance in %s needs its %s; add that key", a.Kind, name)
		}
	}
	key("edge", a.Edge != "", a.Kind == MoreEdge)
	key("points", len(a.Points) > 0, a.Kind == MorePoints)
	key("skill", a.Skill != "", a.Kind == SkillStep)
	key("specialty", a.Specialty != "", a.Kind == SkillStep && a.Specialty != "")
	key("ability", a.Ability != "", a.Kind == FocusAbility || a.Kind == GenreAbility)
	key("replacing", a.Replacing != "", a.Kind == GenreAbility && a.Replacing != "")
}

var everyWeight = content.Weights[:]

func (s *Sheet) advance(a Advance) {
	const source = "advancement"
	switch a.Kind {
	case MoreEffort:
		s.Effort = min(s.Effort+1, MaxEffort)
	case MoreEdge:
		s.addEdge(a.Edge, source, 1)
	case MorePoints:
		for _, stat := range content.Stats {
			s.addPool(stat, source, a.Points[stat])
		}
	case SkillStep:
		if a.Specialty == "" {
			s.train(a.Skill, source, +1)
		} else {
			s.Specialties[Specialty{a.Skill, a.Specialty}]++
		}
	case MoreRecovery:
		s.Effects = append(s.Effects, effect.Effect{Target: content.RecoveryPoints, Op: effect.Add, Amount: advanceRecovery, Source: source})
	case AllArmor:
		s.freeArmor = everyWeight
	case AllWeapons:
		s.freeWeapons = everyWeight
	case FocusAbility, GenreAbility:
		if i := slices.Index(s.held, a.Replacing); i >= 0 {
			s.held = slices.Delete(s.held, i, i+1)
		}
		s.hold(a.Ability)
	}
	s.taken = append(s.taken, a)
	if a.Bought() && len(s.ThisTier()) == 0 {
		s.Tier = min(s.Tier+1, MaxTier)
	}
}

// ThisTier lists what has been bought toward the next tier.
func (s *Sheet) ThisTier() []Advance {
	bought := slices.DeleteFunc(slices.Clone(s.taken), func(a Advance) bool { return !a.Bought() })
	return bought[len(bought)-len(bought)%AdvancesPerTier:]
}

// Owed returns how many advances of a kind have come with the tiers, and are still to be chosen.
func (s *Sheet) Owed(kind AdvanceKind) int {
	due := s.dueBy(s.Tier, kind)
	if s.Printed != nil { // a printed sheet already includes the picks of its own tier
		due -= s.dueBy(max(1, s.Build.Tier), kind)
	}
	for _, a := range s.taken {
		if a.Free && a.Kind == kind {
			due--
		}
	}
	return max(0, due)
}

func (s *Sheet) dueBy(tier int, kind AdvanceKind) int {
	switch genre := s.catalog.Genres.Must(s.Genre); {
	case kind == FocusAbility:
		return (tier - 1) * len(s.Trees())
	case kind == GenreAbility && len(s.catalog.GenreAbilities(s.Genre, content.MidTier)) > 0:
		return tier / midTier
	case kind == SkillStep && genre != nil && genre.Ordinary:
		return min(tier, content.TopTier) / midTier
	}
	return 0
}

// ResourcesPerAdvance returns the resource points that come with buying an advance at this tier.
func (s *Sheet) ResourcesPerAdvance() int { return min((s.Tier+1)/2, 3) }

// CanAdvance returns why the rules do not allow an advance next, or nil. It does not look at XP.
func (s *Sheet) CanAdvance(a Advance) error {
	if err := s.HasRoomFor(a); err != nil {
		return err
	}
	switch {
	case a.Kind == MorePoints && a.Points[content.Might]+a.Points[content.Speed]+a.Points[content.Intellect] != AdvancePoints:
		return fmt.Errorf("an advancement gives %d Pool points; share out exactly that many", AdvancePoints)
	case a.Kind == SkillStep:
		return s.canTrain(a)
	case a.Ability == "":
		return nil
	case !s.Gains(a.Ability):
		return fmt.Errorf("%s is already had, and cannot be repeated; choose another", a.Ability)
	case a.Anyway:
		return nil
	case a.Kind == FocusAbility:
		return unlessAllowed(s.Locked(a.Ability))
	}
	return unlessAllowed(s.offGenreList(a))
}

func unlessAllowed(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w; choose another, or the GM can add \"anyway\"", err)
}

// HasRoomFor refuses an advance whose kind cannot be taken now, whatever is chosen with it.
func (s *Sheet) HasRoomFor(a Advance) error {
	bought := s.ThisTier()
	switch {
	case a.Replacing != "":
		return s.canReplace(a.Replacing)
	case a.Free && s.Owed(a.Kind) == 0:
		return fmt.Errorf("no free %s pick is due at tier %d", a.Kind, s.Tier)
	case a.Free:
		return nil
	case s.Tier == MaxTier:
		return fmt.Errorf("tier %d is the last that Referee keeps", MaxTier)
	case a.Kind.IsSwap() && slices.ContainsFunc(bought, func(b Advance) bool { return b.Kind.IsSwap() }):
		return errors.New("only one advancement in a tier can be swapped for another kind; choose effort, edge, pools or skill")
	case slices.ContainsFunc(bought, func(b Advance) bool { return b.Kind == a.Kind }):
		return fmt.Errorf("%s can be advanced once in each tier; choose another kind", names.Capital(a.Kind))
	case a.Kind == MoreEffort && s.Effort == MaxEffort:
		return fmt.Errorf("%d is the most Effort; choose another kind", MaxEffort)
	case a.Kind == AllArmor && len(s.freeArmor) == len(everyWeight), a.Kind == AllWeapons && len(s.freeWeapons) == len(everyWeight):
		return fmt.Errorf("there is already %s; choose another kind", a)
	}
	return nil
}

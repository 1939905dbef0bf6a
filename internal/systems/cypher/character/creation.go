package character

import (
	"cmp"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

// The counts of creation.
const (
	corePoints     = 6
	CoreSkills     = 2
	FocusAbilities = 2
)

// PointsLeft returns how many Pool points are still to be placed.
func (s *Sheet) PointsLeft() int {
	left := corePoints
	for _, ability := range s.Abilities {
		left += ability.Points * s.Copies(ability.Name)
	}
	for _, points := range s.Points {
		left -= points
	}
	return left
}

// GivesEdge reports whether an ability gives an Edge to place.
func (s *Sheet) GivesEdge() bool {
	return slices.ContainsFunc(s.Abilities, func(ability *content.Power) bool { return ability.Edge > 0 })
}

type judge struct {
	*Sheet
	campaign Campaign
	genre    *content.Genre
	problems pack.Problems
}

func (j *judge) missing(holds bool, key, format string, args ...any) {
	if holds {
		j.problems.Add(pack.Missing, pack.At(key), format, args...)
	}
}

func (j *judge) illegal(holds bool, key, format string, args ...any) {
	if holds {
		j.problems.Add(pack.Illegal, pack.At(key), format, args...)
	}
}

// Judge reports what is missing from a resolved file, and what in it breaks the rules of creation.
func (f *File) Judge(c *content.Catalog, campaign Campaign) pack.Problems {
	j := judge{Sheet: begin(c, f.Build), campaign: campaign}
	j.Genre = cmp.Or(f.Genre, campaign.Genre) // a file that names no genre is still held to the GM's
	j.genre = c.Genres.Must(j.Genre)
	if f.Printed == nil {
		j.creation(&f.Build)
	} else {
		j.advances()
	}
	limit := j.CypherLimit(false).Total
	j.illegal(len(f.Cyphers) > limit, "cyphers", "there are %d cyphers, and the limit is %d", len(f.Cyphers), limit)
	return j.problems
}

// creation takes the build as it was written, with no genre filled in.
func (j *judge) creation(f *Build) {
	c, campaign := j.catalog, j.campaign
	j.missing(j.genre == nil, "genre", "no genre is chosen")
	j.illegal(f.Genre != "" && campaign.Genre != "" && f.Genre != campaign.Genre, "genre", "this campaign is %s, not %s", campaign.Genre, f.Genre)
	j.illegal(j.Tier > 1 || j.Effort > 1, "tier", "a character starts with tier 1 and Effort 1, and advances from there")
	j.illegal(len(f.Bonuses) > 0, "bonuses", "an ability's bonus is the GM's to fill in")
	j.skills()
	for _, choice := range j.Descriptors(c) {
		j.descriptor(choice)
	}
	j.species()
	if j.genre != nil && j.genre.Ordinary {
		j.ordinary()
	} else {
		j.kind()
		for _, choice := range j.Foci(c) {
			j.focus(choice)
		}
	}
	j.illegal(j.SecondFocus != "" && len(j.Foci(c)) == 1, "second_focus", "this type has only one focus; give up the second")
	j.illegal(j.SecondFocus != "" && j.SecondFocus == j.Focus, "second_focus", "the two foci are the same; change one")
	j.earlyAbility()
	j.superhero()
	j.advances() // what comes before this is judged as it was at creation
	j.pools()
	_, _, unpaid := f.Outfit(c)
	j.illegal(len(unpaid) > 0, "equipment", "there is no money left for %s; choose less or cheaper equipment", names.And(unpaid))
}

func (j *judge) pools() {
	left := j.PointsLeft()
	j.missing(left > 0, "points", "%s still to place", names.Count(left, "Pool point"))
	j.illegal(left < 0, "points", "%s too many; take some back", names.Count(-left, "Pool point"))
	for _, stat := range content.Stats {
		j.illegal(j.Points[stat] < 0, "points", "%s starts at %d, and points cannot be taken out of it", names.Capital(stat), basePool)
	}
	j.missing(j.GivesEdge() && j.ExtraEdge == "", "extra_edge", "the extra Edge is still to place")
}

// skillsDue returns how many skills a build starts with.
func (b *Build) skillsDue() int {
	due := CoreSkills
	if b.Inability != "" {
		due++
	}
	if b.Practiced != "" {
		due--
	}
	return due
}

func (j *judge) skills() {
	allowed := j.skillsDue()
	if j.Inability != "" {
		j.illegal(j.catalog.Skills.Must(j.Inability).Slight, "inability", "%s matters too little to be an inability; choose one that will come up", j.Inability)
		j.illegal(len(j.Trainers[j.Inability]) > 1, "inability", "%s is both a skill and the inability; choose another", j.Inability)
	}
	if j.Practiced != "" {
		j.illegal(j.genre != nil && !j.genre.Ordinary, "practiced", "only in the real world is a skill traded for a kind of weapon")
		j.illegal(!slices.Contains(Practicable(), j.Practiced), "practiced", "a skill is traded for a medium or heavy kind of weapon; choose %s", names.Or(Practicable()))
		j.illegal(len(j.Skills) > allowed, "skills", "using %s weapons freely costs a skill; drop one", j.Practiced)
	}
	j.missing(len(j.Skills) < allowed, "skills", "%s still to choose", names.Count(allowed-len(j.Skills), "skill"))
	j.illegal(len(j.Skills) == CoreSkills+1 && j.Inability == "", "skills", "a third skill costs an inability; choose one, or drop a skill")
	j.illegal(len(j.Skills) > CoreSkills+1, "skills", "there are %d skills; a character starts with two, or three with an inability", len(j.Skills))
	for _, skill := range j.catalog.Skills.All {
		chosen := slices.Contains(j.Skills, skill.Name) || skill.Name == j.Inability || skill.Name == j.ProfessionSkill
		if !chosen && j.Training[skill.Name] <= 0 {
			continue // skipped for speed, since every card on every screen is judged
		}
		j.illegal(chosen && j.genre != nil && !j.genre.Offers(skill.Name), "skills", "%s is not a skill of %s; choose another", skill.Name, j.Genre)
		j.illegal(skill.Combat && j.Training[skill.Name] > 0, "skills", "%s is a combat skill, which takes tier 2", skill.Name)
		j.illegal(j.Training[skill.Name] > 1, "skills", "%s is taken twice, and being specialized takes tier 2; change one of them", skill.Name)
	}
}

func (j *judge) descriptor(choice DescriptorChoice) {
	d := j.catalog.Descriptors.Must(*choice.Name)
	pool := *choice.Pool
	skill := *choice.Skill
	j.missing(d == nil, choice.Key, "no %s is chosen", strings.ReplaceAll(choice.Key, "_", " "))
	if d == nil {
		return
	}
	j.missing(choice.PoolOf(d) == "", choice.Key+"_pool", "%s adds to %s; choose which", d.Name, names.Or(d.Pools))
	j.illegal(pool != "" && !slices.Contains(d.Pools, pool), choice.Key+"_pool", "%s adds to %s", d.Name, names.Or(d.Pools))
	j.missing(skill == "", choice.Key+"_skill", "%s trains %s; choose which", d.Name, names.Or(d.Skills))
	other := skill != "" && !slices.Contains(d.Skills, skill)
	j.illegal(other && !d.Similar, choice.Key+"_skill", "%s trains %s, not %s", d.Name, names.Or(d.Skills), skill)
	j.illegal(other && d.Similar && j.genre != nil && !j.genre.Offers(skill), choice.Key+"_skill", "%s is not a skill of %s; choose another", skill, j.Genre)
}

func (j *judge) species() {
	species := cmp.Or(j.catalog.Species.Must(j.Species), &content.Species{})
	who := names.A(cmp.Or(species.Name, "character with no species"))
	j.illegal(!species.LivesIn(j.Genre), "species", "%s belongs to %s; choose a species of %s", species.Name, names.And(species.Genres), j.Genre)
	j.missing(len(species.SkillChoice) > 0 && j.SpeciesSkill == "", "species_skill", "%s trains %s; choose which", species.Name, names.Or(species.SkillChoice))
	j.illegal(j.SpeciesSkill != "" && !slices.Contains(species.SkillChoice, j.SpeciesSkill), "species_skill", "%s has no choice of %s", who, j.SpeciesSkill)
	j.illegal(j.SecondDescriptor != "" && !species.SecondDescriptor, "second_descriptor", "%s has only one descriptor", who)
	j.illegal(j.SecondDescriptor != "" && j.SecondDescriptor == j.Descriptor, "second_descriptor", "the two descriptors are the same; change one")
	j.missing(species.FocusAbility && j.SpeciesAbility == "", "species_ability", "the species' ability is still to choose")
	if j.SpeciesAbility != "" {
		j.illegal(!species.FocusAbility, "species_ability", "%s has no ability to choose", who)
		j.illegal(!slices.Contains(j.catalog.Tier1Abilities(), j.SpeciesAbility), "species_ability", "%s is not a tier 1 ability of any focus", j.SpeciesAbility)
	}
}

func (j *judge) advances() {
	for i, advance := range j.Advances {
		if err := j.CanAdvance(advance); err != nil {
			j.problems.Add(pack.Illegal, pack.At("advances").Item(i), "advance %d: %v", i+1, err)
		}
		j.advance(advance)
	}
	j.gather()
	for _, choice := range j.Undecided() {
		j.missing(true, "choices", "%s is for %s; choose which", choice.Key, names.Or(choice.Ability.OptionNames()))
	}
	j.missing(j.Printed == nil && j.TrainsWeapon() && j.WeaponTraining == "", "weapon_training", "the kind of weapon to be trained in is still to choose")
	j.illegal(j.WeaponTraining != "" && (!j.TrainsWeapon() || !slices.Contains(content.Specialties(content.Attacking), j.WeaponTraining)),
		"weapon_training", "no ability gives training in %s; give it up", j.WeaponTraining)
	for _, kind := range AdvanceKinds {
		j.missing(j.Owed(kind) > 0, "advances", "%s still to choose", names.Count(j.Owed(kind), "free "+string(kind)+" pick"))
	}
}

func (j *judge) ordinary() {
	j.illegal(j.Type != "", "type", "a real-world character has no type; give it up")
	j.illegal(j.Focus != "" || len(j.FocusAbilities) > 0, "focus", "a real-world character has no focus; give it up")
	j.missing(j.Profession == "", "profession", "no profession is given")
	j.missing(j.ProfessionSkill == "", "profession_skill", "the profession's skill is still to choose")
}

func (j *judge) kind() {
	j.illegal(j.genre != nil && j.Profession != "", "profession", "a profession is for the real world; here the type takes its place")
	kind := j.catalog.Types.Must(j.Type)
	j.missing(kind == nil, "type", "no type is chosen")
	if kind == nil {
		return
	}
	j.illegal(j.genre != nil && !slices.Contains(kind.Genres, j.Genre), "type", "%s belongs to %s; choose a type of %s", kind.Name, names.And(kind.Genres), j.Genre)
	j.missing(j.Edge == "", "edge", "the type's Edge is still to place")
}

func (j *judge) focus(choice FocusChoice) {
	chosen := *choice.Abilities
	focus := j.catalog.Foci.Must(*choice.Name)
	j.missing(focus == nil, choice.Key, "no %s is chosen", strings.ReplaceAll(choice.Key, "_", " "))
	if focus == nil {
		j.illegal(len(chosen) > 0, choice.Key+"_abilities", "there are focus abilities but no focus; choose one")
		return
	}
	j.illegal(!j.campaign.Allows(focus, j.Genre), choice.Key, "%s is not allowed in this game; choose another, or ask the GM", focus.Name)
	j.missing(len(chosen) < FocusAbilities && slices.ContainsFunc(focus.Tier1, j.Gains),
		choice.Key+"_abilities", "%d of the focus's two abilities still to choose", FocusAbilities-len(chosen))
	j.missing(len(focus.Gear) > 0 && *choice.Gear == "", choice.Key+"_gear", "what the focus starts with is still to choose")
	j.illegal(*choice.Gear != "" && !slices.Contains(focus.Gear, *choice.Gear), choice.Key+"_gear", "%s does not start with %s", focus.Name, *choice.Gear)
	j.illegal(len(chosen) > FocusAbilities, choice.Key+"_abilities", "there are %d focus abilities; keep two", len(chosen))
	kind := j.catalog.Types.Must(j.Type)
	for i, name := range chosen {
		j.illegal(!slices.Contains(focus.Tier1, name), choice.Key+"_abilities", "%s is not a tier 1 ability of %s; choose from %s", name, focus.Name, names.Or(focus.Tier1))
		twice := slices.Index(chosen, name) < i || kind != nil && slices.Contains(kind.Abilities, name) ||
			choice.Abilities != &j.FocusAbilities && slices.Contains(j.FocusAbilities, name)
		j.missing(twice && !j.Gains(name), choice.Key+"_abilities", "%s is had twice, which gains nothing; pick something different", name)
	}
}

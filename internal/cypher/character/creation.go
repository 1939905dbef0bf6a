package character

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/pack"
)

// The counts of creation.
const (
	corePoints     = 6
	CoreSkills     = 2
	FocusAbilities = 2
)

// A Campaign is what the GM has settled for every character. Its zero value allows any genre.
type Campaign struct {
	Genre string `json:"genre,omitempty"`
	// Allowed and Forbidden are the foci that differ from the genre's suggestions.
	Allowed   []string `json:"allowed,omitempty"`
	Forbidden []string `json:"forbidden,omitempty"`
}

// Allows reports whether a focus may be chosen in a genre.
func (c Campaign) Allows(focus *content.Focus, genre string) bool {
	suggested := genre == "" || slices.Contains(focus.Genres, genre)
	return slices.Contains(c.Allowed, focus.Name) || suggested && !slices.Contains(c.Forbidden, focus.Name)
}

// PointsLeft returns how many Pool points are still to be placed.
func (s *Sheet) PointsLeft() int {
	left := corePoints
	for _, ability := range s.Abilities {
		left += ability.Points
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
	catalog  *content.Catalog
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
	j := judge{Sheet: Compile(c, f.Build), catalog: c, campaign: campaign}
	j.Genre = cmp.Or(f.Genre, campaign.Genre) // leaving it out is no way round the GM's
	j.genre = c.Genres.Must(j.Genre)
	j.missing(j.genre == nil, "genre", "no genre is chosen")
	j.illegal(f.Genre != "" && campaign.Genre != "" && f.Genre != campaign.Genre, "genre", "this campaign is %s, not %s", campaign.Genre, f.Genre)
	j.illegal(j.Tier > 1 || j.Effort > 1, "tier", "a new character has tier 1 and Effort 1")
	j.illegal(len(f.Bonuses) > 0, "bonuses", "an ability's bonus is the GM's to fill in")
	j.pools()
	j.skills()
	j.descriptor()
	if j.genre != nil && j.genre.Ordinary {
		j.ordinary()
	} else {
		j.kind()
		j.focus()
	}
	_, _, unpaid := f.Outfit(c)
	j.illegal(len(unpaid) > 0, "equipment", "there is no money left for %s; choose less or cheaper equipment", names.And(unpaid))
	limit := j.CypherLimit(false).Total
	j.illegal(len(f.Cyphers) > limit, "cyphers", "there are %d cyphers, and the limit is %d", len(f.Cyphers), limit)
	return j.problems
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

func (j *judge) skills() {
	allowed := CoreSkills
	if j.Inability != "" {
		allowed++
		j.illegal(j.catalog.Skills.Must(j.Inability).Slight, "inability", "%s matters too little to be an inability; choose one that will come up", j.Inability)
		j.illegal(len(j.Trainers[j.Inability]) > 1, "inability", "%s is both a skill and the inability; choose another", j.Inability)
	}
	j.missing(len(j.Skills) < allowed, "skills", "%s still to choose", names.Count(allowed-len(j.Skills), "skill"))
	j.illegal(len(j.Skills) == CoreSkills+1 && j.Inability == "", "skills", "a third skill costs an inability; choose one, or drop a skill")
	j.illegal(len(j.Skills) > CoreSkills+1, "skills", "there are %d skills; a character starts with two, or three with an inability", len(j.Skills))
	for _, skill := range j.catalog.Skills.All {
		chosen := slices.Contains(j.Skills, skill.Name) || skill.Name == j.Inability || skill.Name == j.ProfessionSkill
		j.illegal(chosen && j.genre != nil && !j.genre.Offers(skill.Name), "skills", "%s is not a skill of %s; choose another", skill.Name, j.Genre)
		j.illegal(skill.Combat && j.Training[skill.Name] > 0, "skills", "%s is a combat skill, which takes tier 2", skill.Name)
		j.illegal(j.Training[skill.Name] > 1, "skills", "%s is taken twice, and being specialized takes tier 2; change one of them", skill.Name)
	}
}

func (j *judge) descriptor() {
	d := j.catalog.Descriptors.Must(j.Descriptor)
	if j.missing(d == nil, "descriptor", "no descriptor is chosen"); d == nil {
		return
	}
	j.missing(j.PoolOf(d) == "", "descriptor_pool", "%s adds to %s; choose which", d.Name, names.Or(d.Pools))
	j.illegal(j.DescriptorPool != "" && !slices.Contains(d.Pools, j.DescriptorPool), "descriptor_pool", "%s adds to %s", d.Name, names.Or(d.Pools))
	j.missing(j.DescriptorSkill == "", "descriptor_skill", "%s trains %s; choose which", d.Name, names.Or(d.Skills))
	j.illegal(j.DescriptorSkill != "" && !d.Similar && !slices.Contains(d.Skills, j.DescriptorSkill),
		"descriptor_skill", "%s trains %s, not %s", d.Name, names.Or(d.Skills), j.DescriptorSkill)
	similar := j.DescriptorSkill != "" && d.Similar && !slices.Contains(d.Skills, j.DescriptorSkill)
	j.illegal(similar && j.genre != nil && !j.genre.Offers(j.DescriptorSkill),
		"descriptor_skill", "%s is not a skill of %s; choose another", j.DescriptorSkill, j.Genre)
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
	if j.missing(kind == nil, "type", "no type is chosen"); kind == nil {
		return
	}
	j.illegal(j.genre != nil && !slices.Contains(kind.Genres, j.Genre), "type", "%s belongs to %s; choose a type of %s", kind.Name, names.And(kind.Genres), j.Genre)
	j.missing(j.Edge == "", "edge", "the type's Edge is still to place")
}

func (j *judge) focus() {
	chosen, focus := j.FocusAbilities, j.catalog.Foci.Must(j.Focus)
	if j.missing(focus == nil, "focus", "no focus is chosen"); focus == nil {
		j.illegal(len(chosen) > 0, "focus_abilities", "there are focus abilities but no focus; choose one")
		return
	}
	j.illegal(!j.campaign.Allows(focus, j.Genre), "focus", "%s is not allowed in this game; choose another, or ask the GM", focus.Name)
	j.missing(len(chosen) < FocusAbilities, "focus_abilities", "%d of the focus's two abilities still to choose", FocusAbilities-len(chosen))
	j.illegal(len(chosen) > FocusAbilities, "focus_abilities", "there are %d focus abilities; keep two", len(chosen))
	kind := j.catalog.Types.Must(j.Type)
	for i, name := range chosen {
		j.illegal(!slices.Contains(focus.Tier1, name), "focus_abilities", "%s is not a tier 1 ability of %s; choose from %s", name, focus.Name, names.Or(focus.Tier1))
		twice := slices.Index(chosen, name) < i || kind != nil && slices.Contains(kind.Abilities, name)
		j.missing(twice, "focus_abilities", "%s is had twice, which gains nothing; pick something different", name)
	}
}

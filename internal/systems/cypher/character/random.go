package character

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/dice"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

var firstNames = []string{"Ansa", "Bram", "Corin", "Dell", "Edda", "Faro", "Ilse", "Joss", "Kesh", "Mirel", "Noor", "Orrin", "Perrin", "Sable", "Tam", "Wren"}

var professions = []struct{ name, skill string }{
	{"Paramedic", "Healing"}, {"Mechanic", "Mechanics"}, {"Reporter", "Gathering Information"}, {"Park Ranger", "Outdoor Survival"},
	{"Locksmith", "Lockpicking"}, {"Taxi Driver", "Driving"}, {"Teacher", "History"}, {"Programmer", "Hacking"},
}

// A randomBuilder fills in a file by chance.
type randomBuilder struct {
	*File
	catalog *content.Catalog
	dice    *dice.Generator
}

// oneOf picks among the items that suit, or returns the zero value if none does.
func oneOf[T any](g *dice.Generator, items []T, suits ...func(T) bool) (picked T) {
	for _, suit := range suits {
		items = slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !suit(item) })
	}
	if len(items) == 0 {
		return picked
	}
	face, _ := g.Face(len(items)) // a generator never runs out
	return items[face-1]
}

// Random makes a complete and legal character. It keeps the type and focus of a start that has them.
func Random(c *content.Catalog, g *dice.Generator, start Build) *File {
	m := randomBuilder{&File{System: content.System, Name: oneOf(g, firstNames)}, c, g}
	if genre := oneOf(g, c.Genres.All); genre.Ordinary && start.Type == "" && start.Focus == "" {
		job := oneOf(g, professions)
		m.Genre = genre.Name
		m.Profession = job.name
		m.ProfessionSkill = job.skill
	} else {
		m.adventurer(start)
	}
	m.finish()
	return m.File
}

// adventurer chooses a type, and all that takes the place of a profession.
func (m randomBuilder) adventurer(start Build) {
	c, g := m.catalog, m.dice
	kind := cmp.Or(c.Types.Must(start.Type), oneOf(g, c.Types.All))
	m.Type = kind.Name
	m.Genre = oneOf(g, kind.Genres)
	m.Edge = m.stat()
	m.Bundle = len(kind.Kit) > 0
	if kind.Rank > 0 {
		m.Origin = oneOf(g, m.Origins(c))
		m.HeroicPool = m.stat()
	}
	for range m.ShiftsDue(c) {
		sheet := begin(c, m.Build)
		m.Shifts = append(m.Shifts, oneOf(g, c.Shifts(), func(shift string) bool { return sheet.Copies(shift) < ShiftsOfAKind }))
	}
	m.Focus = start.Focus
	for _, choice := range m.Foci(c) {
		m.focus(choice)
	}
	m.EarlyAbility = oneOf(g, m.EarlyAbilities(c))
	if untrained := m.untrained(); oneOf(g, []bool{true, false}) {
		m.species(oneOf(g, c.Species.All, func(s *content.Species) bool {
			return s.LivesIn(m.Genre) && !slices.ContainsFunc(s.Skills, func(skill string) bool { return !untrained(skill) })
		}))
	}
	for _, choice := range Compile(c, m.Build).Undecided() {
		untrained := m.untrained()
		fresh := oneOf(g, choice.Ability.Options, func(o *content.Option) bool { return len(o.Trains) == 0 || untrained(o.Trains[0]) })
		m.Choose(choice.Key, cmp.Or(fresh, choice.Ability.Options[0]).Name)
	}
}

// finish makes the choices that every character has.
func (m randomBuilder) finish() {
	c, g := m.catalog, m.dice
	m.descriptors()
	for range CoreSkills {
		m.Skills = append(m.Skills, oneOf(g, c.Skills.Names(), c.Genres.Must(m.Genre).Offers, m.untrained()))
	}
	sheet := Compile(c, m.Build)
	m.Points = map[content.Stat]int{}
	for range sheet.PointsLeft() {
		m.Points[m.stat()]++
	}
	if sheet.TrainsWeapon() { // in the first weapon of the bundle, which is its best
		m.WeaponTraining = c.Items.Must(content.BareHands).Specialty(true)
		for _, name := range slices.Backward(c.Types.Must(m.Type).Kit) {
			if item := c.Items.Must(name); item != nil && item.Weapon != "" {
				m.WeaponTraining = item.Specialty(item.Range == "")
			}
		}
	}
	if sheet.GivesEdge() {
		m.ExtraEdge = m.stat()
	}
	for range sheet.CypherLimit(false).Total {
		face, _ := g.Face(100)
		m.Cyphers = append(m.Cyphers, c.Draw(content.Standard, face).Name)
	}
}

func (m randomBuilder) stat() content.Stat { return oneOf(m.dice, content.Stats[:]) }

// untrained tests whether a skill could be learned next.
func (m randomBuilder) untrained() func(skill string) bool {
	training := begin(m.catalog, m.Build).Training
	return func(skill string) bool { return training[skill] == 0 && !m.catalog.Skills.Must(skill).Combat }
}

func (m randomBuilder) focus(choice FocusChoice) {
	focus := cmp.Or(m.catalog.Foci.Must(*choice.Name), oneOf(m.dice, m.catalog.Foci.All, func(f *content.Focus) bool {
		return f.Name != m.Focus && Campaign{}.Allows(f, m.Genre)
	}))
	*choice.Name, *choice.Gear = focus.Name, oneOf(m.dice, focus.GearIn(m.catalog, m.catalog.Genres.Must(m.Genre)))
	for range FocusAbilities {
		if ability := oneOf(m.dice, focus.Tier1, begin(m.catalog, m.Build).Gains); ability != "" {
			*choice.Abilities = append(*choice.Abilities, ability)
		}
	}
}

func (m randomBuilder) species(species *content.Species) {
	m.Species, m.SpeciesSkill = species.Name, oneOf(m.dice, species.SkillChoice)
	if species.FocusAbility {
		m.SpeciesAbility = oneOf(m.dice, m.catalog.Tier1Abilities(), begin(m.catalog, m.Build).Gains)
	}
}

func (m randomBuilder) descriptors() {
	offered := m.catalog.Genres.Must(m.Genre).Offers
	for _, choice := range m.Descriptors(m.catalog) {
		untrained := m.untrained()
		suits := func(skill string) bool { return offered(skill) && untrained(skill) }
		d := oneOf(m.dice, m.catalog.Descriptors.All, func(d *content.Descriptor) bool {
			return d.Name != m.Descriptor && slices.ContainsFunc(d.Skills, suits)
		})
		*choice.Name, *choice.Skill = d.Name, oneOf(m.dice, d.Skills, suits)
		if len(d.Pools) > 1 {
			*choice.Pool = oneOf(m.dice, d.Pools)
		}
	}
}

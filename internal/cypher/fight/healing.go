package fight

import (
	"cmp"

	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/game"
)

// RallyCost returns the Might that shrugs off a wound. Edge does not lower it.
func (c *Combatant) RallyCost(severity content.Severity) int {
	return max(0, c.effects.Total(content.RallyCost, effect.Situation{Tags: c.facts() | severity.Tag()}, [...]int{2, 5, 10}[severity.Index()]))
}

// genre returns the genre whose rules hold for a player character, or nil.
func (f *Fight) genre(c *Combatant) *content.Genre {
	return f.Catalog.Genres.Must(cmp.Or(f.Campaign.Genre, c.PC.Genre))
}

func (c *Combatant) hasWound(severity content.Severity) error {
	if c.Wounds[severity.Index()] == 0 || c.Down() {
		return game.Refuse("Healing", "%s has no %s wound to heal", c.Name, severity)
	}
	return nil
}

func (f *Fight) canRally(c *Combatant, a *Action) error {
	switch genre := f.genre(c); {
	case a.Severity == content.Major && (genre == nil || !genre.Superheroes):
		return f.Forbid("Rallying", "only superheroes rally from a major wound; treat it or rest")
	case c.Pools[0] < c.RallyCost(a.Severity):
		return f.Forbid("Rallying", "that costs %d Might, and %s has %d; take a recovery first", c.RallyCost(a.Severity), c.Name, c.Pools[0])
	}
	return c.hasWound(a.Severity)
}

func (f *Fight) rally(c *Combatant, a *Action) {
	f.log.Say(game.Success, "%s rallies.", c.Name)
	f.log.Confide(c.Secret(), "Might %d → %d", c.Pools[0], c.Pools[0]-c.RallyCost(a.Severity))
	c.Pools[0] = max(0, c.Pools[0]-c.RallyCost(a.Severity))
	f.heal(c, a.Severity, 1)
}

// TreatmentTime returns how long a wound takes to treat, which goes by the genre.
func (f *Fight) TreatmentTime(patient *Combatant, severity content.Severity) string {
	if genre := f.genre(patient); genre != nil {
		return genre.Treatment[severity.Index()]
	}
	return "some time"
}

func (f *Fight) treatsAtOnce(a *Action) bool {
	patient := f.Who(a.Target)
	return patient.PC != nil && f.TreatmentTime(patient, a.Severity) == string(content.OneAction)
}

func (f *Fight) canTreat(c *Combatant, a *Action) error {
	patient := f.Who(a.Target)
	if patient.PC == nil {
		return game.Refuse("Treatment", "%s is an NPC, and has health instead of wounds; use \"set\"", patient.Name)
	}
	a.Stat, a.Skill, a.Difficulty = content.Intellect, content.Healing, [...]int{0, 3, 6}[a.Severity.Index()]
	if patient.has(content.Machine) {
		a.Skill, a.Difficulty = content.Engineering, [...]int{1, 3, 5}[a.Severity.Index()]
	}
	if f.Fighting() && !f.treatsAtOnce(a) {
		return f.Forbid("Treatment", "a %s wound takes %s to treat; rally, or wait until the fight is over", a.Severity, f.TreatmentTime(patient, a.Severity))
	}
	return cmp.Or(patient.hasWound(a.Severity), f.canTouch(c, patient), f.canPush(c, a))
}

// canTouch asks for immediate range only during a fight. At other times people simply walk over.
func (f *Fight) canTouch(c, other *Combatant) error {
	if metres := f.Distance(&c.Figure, &other.Figure); f.Fighting() && metres > content.Immediate.Metres() {
		return f.Forbid("Range", "%s is %d m away; move next to them first", other.Name, metres)
	}
	return nil
}

// kit returns the position among a combatant's items of the one that best helps a treatment, and its assets.
func (f *Fight) kit(c *Combatant, a *Action) (at, assets int) {
	for i := 0; a.Verb == Treat && a.Skill == content.Healing && a.Difficulty > 0 && i < len(c.Items); i++ {
		if item := c.Item(c.Items[i].Name); item != nil && c.Items[i].Used < len(item.Kit) && item.Kit[c.Items[i].Used] > assets {
			at, assets = i, item.Kit[c.Items[i].Used]
		}
	}
	return at, assets
}

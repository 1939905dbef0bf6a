package fight

import (
	"cmp"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

// Treat heals a wound with a task.
const Treat Verb = "treat"

var treatAction = action{
	ID: Treat, Label: "Treat", Tab: healingTab, Roll: rollFrom(content.Healing, content.Intellect),
	Fields: fields{
		scene.Character("target", "Wound", setTarget).Among((*draft).wounded).IfAny().Joined("%s's %s wound", severityField.
			Where(func(d *draft) bool { return d.target().Wounds[d.Severity.Index()] > 0 }).
			Hint(func(d *draft, severity content.Severity) string { return d.TreatmentTime(d.target(), severity) })),
		push,
	},
	Cost: anAction, Check: (*Fight).canTreat, Do: (*Fight).attempt,
}

func (d *draft) wounded() []game.ID {
	return d.Those(func(c *Combatant) bool { return c.Wounds != [3]int{} && !c.Foe })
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
	a.Stat = content.Intellect
	a.Skill = content.Healing
	a.Difficulty = [...]int{0, 3, 6}[a.Severity.Index()]
	if patient.has(content.Machine) {
		a.Skill, a.Difficulty = content.Engineering, [...]int{1, 3, 5}[a.Severity.Index()]
	}
	var tooSlow error
	if f.Fighting() && !f.treatsAtOnce(a) {
		tooSlow = f.Forbid("Treatment", "a %s wound takes %s to treat; rally, or wait until the fight is over", a.Severity, f.TreatmentTime(patient, a.Severity))
	}
	return cmp.Or(tooSlow, patient.hasWound(a.Severity), f.canTouch(c, patient), f.canPush(c, a))
}

// bestKit returns the position among a combatant's items of the one that best helps a treatment, and its assets.
func (f *Fight) bestKit(c *Combatant, a *Action) (at, assets int) {
	if a.Verb != Treat || a.Skill != content.Healing || a.Difficulty == 0 {
		return 0, 0
	}
	for i, held := range c.Items {
		if item := c.Item(held.Name); item != nil && held.Used < len(item.Kit) && item.Kit[held.Used] > assets {
			at, assets = i, item.Kit[held.Used]
		}
	}
	return at, assets
}

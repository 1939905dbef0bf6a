package fight

import (
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/red/content"
	"github.com/referee-rpg/referee/internal/text"
)

func (f *Fight) canStabilize(c *Combatant, a *Action) error {
	patient := f.Who(a.Target)
	switch state := f.State(patient); state {
	case Unhurt, Dead:
		return game.Refuse("Stabilization", "%s is %s, and has no use for it", patient.Name, state)
	case LightlyWounded:
		a.DV = 10
	case SeriouslyWounded:
		a.DV = 13
	case MortallyWounded:
		a.DV = 15
	}
	a.Goal = text.ToStabilize
	a.Skill = content.FirstAid
	if f.SkillSum(c, content.Paramedic, 0, nil, false).Total > f.SkillSum(c, content.FirstAid, 0, nil, false).Total {
		a.Skill = content.Paramedic
	}
	return f.canTouch(c, a)
}

func (f *Fight) stabilize(_ *Combatant, a *Action) {
	patient := f.Who(a.Target)
	if patient.Dead {
		return
	}
	f.addCondition(patient, Condition{Name: content.Stabilized})
	if patient.HP < 1 {
		patient.HP = 1
		patient.SavePenalty = 0
		if f.Rules.StabilizeKnocksOut {
			f.knockOut(patient)
		}
	}
}

package cypher

import (
	"fmt"

	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
)

func (o *offers) healing() {
	lengths := func(verb fight.Verb, recoveries []content.Until) []game.Field {
		choices := game.Judged(game.Words(recoveries...), func(i int) error { return o.can(fight.Action{Verb: verb, Recovery: recoveries[i]}) })
		fields := []game.Field{game.Choose("How long", choices...)}
		if o.c.Wounds[0] > 0 && o.c.Wounds[1] > 0 {
			fields = append(fields, game.Toggle("Clear the minor wounds in place of a moderate one", "minor"))
		}
		if o.c.Wounds[content.Major.Index()] > 0 {
			fields = append(fields, o.effort("Effort to sleep off a major wound", "effort", fight.Action{Verb: fight.Mend}, might))
		}
		return fields
	}
	o.Act(recoverLabel, "recover", nil, lengths(fight.Recover, content.Recoveries[:])...)
	if troubles := activeNames(o.c); len(troubles) > 0 {
		o.Act("Throw off an effect", "recover", nil, lengths(fight.Recover, content.Recoveries[:])[0], game.Choose("Which", game.Names(troubles...)...).After("against"))
		o.Hint("It uses up a recovery, and restores nothing.")
	}
	o.Act("Rest without a recovery", "rest", nil, lengths(fight.Rest, content.Recoveries[1:])...)
	rallies := game.Judged(game.Words(content.Severities[:]...), func(i int) error {
		return o.can(fight.Action{Verb: fight.Rally, Severity: content.Severities[i]})
	})
	var treatments []game.Choice
	for i, severity := range content.Severities {
		rallies[i].Hint = fmt.Sprintf("%d Might", o.c.RallyCost(severity))
		for _, patient := range o.g.Here() {
			if patient.Wounds[i] > 0 && !patient.Foe {
				treatments = append(treatments, game.Choice{
					Label: fmt.Sprintf("%s's %s wound", patient.Name, severity), Words: line.Quote(patient.Name) + " " + string(severity),
					Hint: o.g.TreatmentTime(patient, severity), Refused: game.Why(o.can(fight.Action{Verb: fight.Treat, Target: patient.ID, Severity: severity})),
				})
			}
		}
	}
	o.Act("Rally", "rally", nil, game.Choose("Wound", rallies...))
	o.Each("Treat", "treat", "Wound", treatments, o.push(fight.Action{Verb: fight.Treat, Skill: content.Healing}, intellect)...)
}

package red

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/red/fight"
)

// patients offers whom to stabilize, beginning with the worst hurt on one's own side.
func (o *offers) patients() game.Field {
	need, dead := map[string]fight.WoundState{}, map[string]bool{}
	for _, other := range o.g.Here() {
		dead[other.Name] = other.Dead && other != o.c // their own entry says why they cannot act
		if other.Side == o.c.Side && !other.Dead {
			need[other.Name] = o.g.State(other)
		}
	}
	field := o.onAnyone("Whom", fight.Action{Verb: fight.Stabilize})
	field.Choices = slices.DeleteFunc(field.Choices, func(choice game.Choice) bool { return dead[choice.Label] })
	slices.SortStableFunc(field.Choices, func(a, b game.Choice) int { return cmp.Compare(need[b.Label], need[a.Label]) })
	return field
}

func (o *offers) medicine() {
	o.Act("Stabilize", "stabilize", nil, o.rolls(o.patients())...)
	byVerb := map[fight.Verb][]game.Choice{}
	for _, patient := range o.g.Here() {
		if patient.Dead {
			continue
		}
		name := line.Quote(patient.Name)
		for _, injury := range patient.Injuries {
			for _, verb := range []fight.Verb{fight.QuickFix, fight.Treat} {
				a := fight.Action{Verb: verb, Target: patient.ID, Item: injury.Name}
				byVerb[verb] = append(byVerb[verb], o.choice(patient.Name+"'s "+injury.Name, name+" "+line.Quote(injury.Name), a))
			}
		}
		if o.g.Burning(patient) {
			o.offer("Put out "+patient.Name, "extinguish "+name, fight.Action{Verb: fight.Extinguish, Target: patient.ID})
		}
		o.ifAllowed("Wake "+patient.Name, "wake "+name, fight.Action{Verb: fight.Wake, Target: patient.ID})
	}
	slowly := o.rolls(game.Toggle("Take extra time, +1", "extra time").Rarely())
	o.Each("Quick Fix", "quick fix", "Injury", byVerb[fight.QuickFix], slowly...)
	o.Each("Treat", "treat", "Injury", byVerb[fight.Treat], slowly...)
	for _, name := range slices.Concat(gearNames(o.c), o.c.Cyberware) {
		if o.g.UseOf(o.c, name) != nil {
			o.Act("Use "+name, "use "+line.Quote(name)+" on", nil, o.onAnyone("On whom", fight.Action{Verb: fight.Use, Item: name}))
		}
	}
	o.ifAllowed("Death Save", "death save", fight.Action{Verb: fight.DeathSave})
}

package red

import (
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/red/character"
	"github.com/referee-rpg/referee/internal/red/content"
	"github.com/referee-rpg/referee/internal/red/fight"
)

func (o *offers) roleAbilities() {
	for _, role := range o.c.Roles(o.g.Catalog) {
		var fields []game.Field
		for _, s := range role.Specialties {
			fields = append(fields, game.Number(s.Name, o.c.Specialties[s.Name], 0, character.MaxLevel).After(line.Quote(s.Name)))
		}
		if unspent := role.Points*o.c.RankIn(role.Name) > o.c.PointsSpent(role); role.Reassigns || unspent {
			o.Act("Assign "+role.Ability, "assign", o.g.CanAssign(o.c, role.Reassigns), fields...)
		}
	}
	if o.c.RankIn(content.Lawman) > 0 {
		o.offer("Call for backup", "call backup", fight.Action{Verb: fight.CallBackup})
	}
	o.ifAllowed("Publish a story", "publish", fight.Action{Verb: fight.Publish}, game.Number("Pieces of evidence", 0, 0, character.MaxLevel).After("evidence"))
	o.ifAllowed("Give an order", "command loyalty", fight.Action{Verb: fight.Command}, game.Number("Their Loyalty", 4, 0, character.MaxLevel))
	var learnable, makeable []game.Choice
	for _, drug := range o.g.drugs() {
		if slices.Contains(o.c.Drugs, drug) {
			makeable = append(makeable, o.choice(drug, line.Quote(drug), fight.Action{Verb: fight.Synthesize, Item: drug}))
		} else if o.g.CanLearn(o.c, o.g.Catalog.Gear.Must(drug)) == nil {
			learnable = append(learnable, game.Names(drug)...)
		}
	}
	o.Each("Make a drug", "synthesize", "Drug", makeable, o.rolls()...)
	o.Each("Learn a drug", "learn", "Drug", learnable)
	if !o.g.Fighting() {
		o.Act("Heard of them?", "recognize", nil, o.onOthers("Whom", fight.Action{Verb: fight.Recognize}))
	}
}

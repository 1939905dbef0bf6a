package fight

import (
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/red/character"
)

var reputationOrder = order{
	ID: "award reputation", Keyword: "award", Label: "Award Reputation", Tab: scene.GMTab,
	Fields: fields{
		scene.SubjectOrParty[draft](),
		awardField.Label("Level of the deed").Within(1, character.MaxLevel),
		verb.Word[draft]("reputation"),
	},
	Do: (*draft).awardReputation,
}

func (d *draft) awardReputation() error {
	if d.Count > character.MaxLevel {
		return game.Refuse("Reputation", "Reputation goes up to %d", character.MaxLevel)
	}
	for _, c := range d.earners() {
		d.AwardReputation(c, d.Count)
	}
	return nil
}

// AwardReputation marks a deed. It replaces a combatant's Reputation only if it is the greater, and never adds to it.
func (f *Fight) AwardReputation(c *Combatant, level int) {
	if level <= max(c.Reputation, -c.Reputation) {
		f.log.Say(game.Ruling, "%s is already known for as much.", c.Name)
		return
	}
	f.SetBuild(c, "Reputation", c.Reputation, level, func(b *character.Build) { b.Reputation = level })
}

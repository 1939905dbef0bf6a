package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/text"
)

// ShieldBoxes is how many wounds of each severity a shield takes.
var ShieldBoxes = [3]int{3, 2, 1}

// Shield returns the position among a combatant's items of its first shield, or -1.
func (f *Fight) Shield(c *Combatant) int {
	return slices.IndexFunc(c.Items, func(item Item) bool {
		known := c.Item(item.Name)
		return known != nil && known.Shield
	})
}

// woundShield puts a blocked attack's whole wound on a shield, with the usual overflow. A major wound destroys it.
func (f *Fight) woundShield(c *Combatant, dealt content.Severity) {
	at, severity := f.Shield(c), dealt.Index()
	shield := &c.Items[at]
	for severity < majorTrack && shield.Wounds[severity] >= ShieldBoxes[severity] {
		severity++
	}
	shield.Wounds[severity]++
	if f.log != nil {
		track, taken := string(content.Severities[severity]), shield.Wounds[severity]
		f.log.Report(game.Plain, game.Result{Kind: text.ShieldWound, Target: c.Ref(), How: track})
		f.log.Change(game.Delta{Who: c.Ref(), What: text.ShieldWounds + track, From: taken - 1, To: taken, Max: ShieldBoxes[severity], Secret: c.Secret()})
	}
	if severity == majorTrack {
		f.log.Say(game.Harm, "It is destroyed.")
		c.Items = slices.Delete(c.Items, at, at+1)
	}
}

package red

import (
	"github.com/referee-rpg/referee/internal/red/content"
	"github.com/referee-rpg/referee/internal/red/fight"
)

// mustRoll reports whether a defender has only LUCK left to choose.
func (g *Game) mustRoll(s *fight.Step) bool {
	_, blocks := g.Defenses(s)
	return !blocks && s.Action.Against != ""
}

// defenses offers a defender's answers.
func (o *offers) defenses(s *fight.Step) {
	label, words, roll := "Dodge", "dodge", fight.Action{Verb: fight.Dodge}
	if s.Action.Against != "" && s.Action.Against != content.Evasion {
		label, words = "Resist", "defend"
	}
	if o.g.mustRoll(s) { // that is asked at every blow, so spending no LUCK takes one tap
		o.ifAllowed(label, words, roll)
		o.ifAllowed(label+" with LUCK", words, roll, o.luck())
		return
	}
	o.ifAllowed(label, words, roll, o.luck())
	o.ifAllowed("Use the shield", "block", fight.Action{Verb: fight.Block})
	if s.Action.Against == "" {
		o.ifAllowed("Don't dodge", "stand", fight.Action{Verb: fight.Stand})
	}
}

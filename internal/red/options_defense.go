package red

import (
	"cmp"
	"fmt"

	"github.com/referee-rpg/referee/internal/red/content"
	"github.com/referee-rpg/referee/internal/red/fight"
)

// defenses offers a defender's answers, and returns the question.
func (o *offers) defenses(s *fight.Step) string {
	threat := o.g.NameOf(s.Action.Actor) + "'s " + cmp.Or(s.Action.Weapon, s.Action.Skill, "fire")
	label, words, roll := "Dodge", "dodge", fight.Action{Verb: fight.Dodge}
	if s.Action.Against != "" && s.Action.Against != content.Evasion {
		label, words = "Resist", "defend"
	}
	// Where they must roll, only LUCK is left to choose. That is asked at every blow, so spending none takes one tap.
	if _, blocks := o.g.Defenses(s); !blocks && s.Action.Against != "" {
		o.ifAllowed(label, words, roll)
		o.ifAllowed(label+" with LUCK", words, roll, o.luck())
		return fmt.Sprintf("%s may spend LUCK against %s", o.c.Name, threat)
	}
	o.ifAllowed(label, words, roll, o.luck())
	o.ifAllowed("Use the shield", "block", fight.Action{Verb: fight.Block})
	if s.Action.Against == "" {
		o.ifAllowed("Don't dodge", "stand", fight.Action{Verb: fight.Stand})
	}
	return fmt.Sprintf("%s chooses how to meet %s", o.c.Name, threat)
}

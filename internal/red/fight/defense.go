package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/red/character"
	"github.com/referee-rpg/referee/internal/red/content"
)

const dodgingREF = 8

// chooseDefense settles how the step's Who meets it: by rolling (Dodge), behind a shield (Block) or
// not at all (Stand). It returns false while they are being asked.
func (f *Fight) chooseDefense(s *Step) bool {
	if s.Answer != "" {
		return true
	}
	c, a := f.Who(s.Who), &s.Action
	rolls, blocks := f.Defenses(s)
	s.Luck = a.DefenderLuck
	if c.Dodge == character.Ask && a.DefenderLuck == 0 && (blocks || rolls && (a.Against == "" || c.Luck > 0)) {
		f.Agenda.Choose(c.ID, ChooseDefense)
		return false
	}
	s.Answer = c.usualDefense(a, rolls, blocks)
	return true
}

// usualDefense is how a combatant defends when it is not asked, given whether it is able to roll and to block.
func (c *Combatant) usualDefense(a *Action, rolls, blocks bool) Verb {
	switch {
	case rolls && (a.Against != "" || c.Dodge == character.Always || a.DefenderLuck > 0):
		return Dodge
	case blocks:
		return Block
	}
	return Stand
}

// Defenses reports which of Dodge and Block would be taken as the answer to a step.
func (f *Fight) Defenses(s *Step) (rolls, blocks bool) {
	return f.cannotRoll(f.Who(s.Who), s) == "", f.canBlock(f.Who(s.Who), s)
}

// cannotRoll says why a defender does not get a roll, if there is a reason.
func (f *Fight) cannotRoll(c *Combatant, s *Step) string {
	a := &s.Action
	switch dodging := a.Against == "" || a.Against == content.Evasion; {
	case f.Helpless(c):
		return "is helpless"
	case dodging && f.total(c, content.NoDodging, 0) > 0:
		return "is too badly hurt to dodge"
	case a.Against != "":
		return ""
	case !f.Rules.RangedDodge:
		return "cannot dodge ranged attacks under these rules"
	case f.Stat(c, content.REF) < dodgingREF:
		return "needs REF 8 to dodge a ranged attack"
	case slices.Contains(a.Facts, Unaware):
		return "does not see it coming"
	case c.Grapple.With != game.Nobody && f.Who(c.Grapple.With).Grapple.Shielding:
		return "is being held as a shield"
	}
	return ""
}

// Unaware is the fact that a target does not know of the attack.
const Unaware = "unaware"

func (f *Fight) canDefend(c *Combatant, s *Step, answer Verb, luck int) error {
	switch reason := f.cannotRoll(c, s); {
	case answer == Dodge && reason != "":
		return f.Forbid("Dodging", "%s %s; answer with \"stand\"", c.Name, reason)
	case answer == Block && !f.canBlock(c, s):
		return game.Refuse("Shields", "%s has no shield that can stop this; answer with \"dodge\" or \"stand\"", c.Name)
	}
	return f.hasLuck(c, luck)
}

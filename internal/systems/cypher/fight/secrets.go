package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/systems/cypher/character"
)

// Secrets is the part of an NPC's status that players cannot see. If the GM changes it in secret, a roll against the NPC
// stays revisable, since a refusal would give the change away. Revising the roll keeps the change.
type Secrets struct {
	Health  int             `json:"health,omitempty"`
	Deeds   int             `json:"deeds,omitempty"`
	Funds   character.Funds `json:"funds,omitzero"`
	Items   []Item          `json:"items,omitempty"`
	Cyphers []string        `json:"cyphers,omitempty"`
}

func (c *Combatant) secrets() Secrets {
	if c.PC != nil {
		return Secrets{}
	}
	return Secrets{c.Health, c.Deeds, c.Funds, c.Items, c.Cyphers}
}

func (s Secrets) clone() Secrets {
	s.Items, s.Cyphers = slices.Clone(s.Items), slices.Clone(s.Cyphers)
	return s
}

func (s Secrets) equal(other Secrets) bool {
	return s.Health == other.Health && s.Deeds == other.Deeds && s.Funds == other.Funds &&
		slices.Equal(s.Items, other.Items) && slices.Equal(s.Cyphers, other.Cyphers)
}

func (s *Status) setSecrets(to Secrets) {
	s.Health = to.Health
	s.Deeds = to.Deeds
	s.Funds = to.Funds
	s.Items = to.Items
	s.Cyphers = to.Cyphers
}

// publicStatus is a status without its Secrets.
func (c *Combatant) publicStatus() Status {
	status := c.Status
	if c.PC == nil {
		status.setSecrets(Secrets{})
	}
	return status
}

// secretsChanged reports whether the Secrets of anyone whom a roll concerns have changed since. The roll may be nil.
func (f *Fight) secretsChanged(r *Roll) bool {
	return r != nil && slices.ContainsFunc(r.Before, func(found StatusAtRoll) bool { return !found.Left.equal(f.Who(found.Who).secrets()) })
}

// CloseRolls is called after a command that was not secret. It makes final each roll whose NPCs the command has changed.
func (f *Fight) CloseRolls() {
	for c := range f.InPlay {
		if f.secretsChanged(c.Latest) {
			c.Latest = nil
		}
	}
}

// amendRolls is called before a command. A change to Secrets that has not made a roll final must have been secret, so the
// roll is rewritten as if the change had come before it.
func (f *Fight) amendRolls() {
	for c := range f.InPlay {
		if !f.secretsChanged(c.Latest) {
			continue
		}
		amended := *c.Latest
		amended.Before = slices.Clone(amended.Before)
		for i := range amended.Before {
			found := &amended.Before[i]
			if now := f.Who(found.Who).secrets().clone(); !found.Left.equal(now) {
				before := now
				before.Health += found.Status.Health - found.Left.Health
				found.Status.setSecrets(before)
				found.Left = now
			}
		}
		c.Latest = &amended
	}
}

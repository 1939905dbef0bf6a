package fight

import "github.com/referee-rpg/referee/internal/game"

// A Roll is one that has taken effect, with all that is needed to resolve it again. It is never changed.
type Roll struct {
	Action Action `json:"action"`
	// Face is 0 if no die was needed.
	Face    int  `json:"face"`
	Success bool `json:"success"`
	// Before is how it found those whom it concerns, and Seal a digest of how it left them.
	Before []Found `json:"before"`
	Seal   string  `json:"seal"`

	// left is what the Seal is a digest of. A roll that is read back from the store has none.
	left []imprint
}

// Found is one combatant's status before a roll.
type Found struct {
	Who    game.ID `json:"who"`
	Status Status  `json:"status"`
	// Left is how the roll left its Secrets, which are no part of the Seal.
	Left Secrets `json:"left,omitzero"`
}

func (f *Fight) record(a *Action, face int, success bool) *Roll {
	r := &Roll{Action: *a, Face: face, Success: success}
	for _, id := range []game.ID{a.Actor, a.Target, a.Ally} {
		if id != game.Nobody {
			r.Before = append(r.Before, Found{Who: id, Status: f.Who(id).into(&Status{})})
		}
	}
	return r
}

// Revisable reports whether a combatant's latest roll can still be changed. It is canRevise without the wording.
func (f *Fight) Revisable(c *Combatant) bool {
	return c.Latest != nil && f.intact(c.Latest) && !f.busy(c.ID)
}

// canRevise refuses once something else has come of a combatant's latest roll.
func (f *Fight) canRevise(c *Combatant) error {
	if c.Latest == nil || !f.intact(c.Latest) {
		return game.Refuse("Rerolls", "%s has no roll that can still be changed; the GM can undo back to it", c.Name)
	}
	return f.Idle(c.ID)
}

// rewind takes back what a combatant's latest roll did, and returns the step that resolves it again.
func (f *Fight) rewind(c *Combatant) Step {
	r := c.Latest
	for _, found := range r.Before {
		other := f.Who(found.Who)
		now := other.Status
		other.Status = found.Status.into(&Status{})
		other.XP, other.Turn, other.Declared, other.Opening = now.XP, now.Turn, now.Declared, now.Opening
		other.Turn.Hit, other.Turn.Felled = now.Turn.Hit && found.Status.Turn.Hit, now.Turn.Felled && found.Status.Turn.Felled
		f.refresh(other)
	}
	c.Latest = nil
	f.log.Show("What the roll did is taken back")
	step := Step{Kind: stepRoll, Action: r.Action, Kept: r.Face, Rolled: r.Face > 0, Answered: true}
	step.Action.Blind = false
	return step
}

package fight

import (
	"cmp"
	"fmt"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/red/content"
	"github.com/referee-rpg/referee/internal/text"
)

// DeathSavePenalty returns the base from injuries, plus what has built up since.
func (f *Fight) DeathSavePenalty(c *Combatant, explained bool) effect.Sum {
	sum := effect.NewSum(explained)
	f.apply(c, content.DeathSavePenalty, 0, &sum)
	sum.Add("built up", c.SavePenalty)
	return sum
}

// DeathSave returns what a Death Save must be under: BODY, unless the file says otherwise.
func (f *Fight) DeathSave(c *Combatant) int { return cmp.Or(c.DeathSave, f.ownBody(c)) }

// dying reports whether a combatant has to make Death Saves.
func (f *Fight) dying(c *Combatant) bool {
	return f.State(c) == MortallyWounded && f.total(c, content.Stasis, 0) <= 0
}

// DeathSave is one that is made outside a fight.
const DeathSave Verb = "death save"

var deathSaveAction = action{
	ID: DeathSave, Label: "Death Save", Tab: medicineTab, When: func(d *draft) bool { return d.dying(d.who()) }, IfAllowed: true,
	Cost: unwilled, Check: (*Fight).canMakeDeathSave, Do: (*Fight).makeDeathSave,
}

func (f *Fight) canMakeDeathSave(c *Combatant, _ *Action) error {
	switch {
	case f.State(c) != MortallyWounded:
		return game.Refuse("Death Saves", "%s is not mortally wounded, and needs no Death Save", c.Name)
	case !f.dying(c):
		return game.Refuse("Death Saves", "%s is in stasis, and needs no Death Save", c.Name)
	case f.Fighting():
		return game.Refuse("Death Saves", "in a fight the Death Save comes by itself as %s's turn starts", c.Name)
	}
	return nil
}

func (f *Fight) makeDeathSave(c *Combatant, _ *Action) {
	if f.dying(c) {
		*f.Agenda.ThenCopy() = Step{Kind: stepDeathSave, Who: c.ID}
	}
}

// rollDeathSave takes one plain d10: no critical, no LUCK and no wound penalty. Low is good.
func (f *Fight) rollDeathSave(s *Step) {
	c := f.Who(s.Who)
	body := f.DeathSave(c)
	penalty := f.DeathSavePenalty(c, f.log != nil)
	addMods(&penalty, Mod{Amount: -c.Boost.Amount, Reason: c.Boost.Reason})
	face, ok := f.Agenda.Die(c.ID, "a Death Save", 10)
	if !ok {
		f.Agenda.Explain(fmt.Sprintf("The die plus %d must be under BODY %d. A 10 always fails", penalty.Total, body))
		return
	}
	lives := survives(face, penalty.Total, body)
	c.SavePenalty++
	c.Boost = Mod{}
	if f.log != nil {
		f.reportDeathSave(c, lives, face, penalty.Total, body)
	}
	if !lives {
		f.die(c)
	}
}

func (f *Fight) reportDeathSave(c *Combatant, lives bool, face, penalty, body int) {
	tone := game.Harm
	if lives {
		tone = game.Success
	}
	f.log.Report(tone, game.Result{Kind: text.DeathSave, Actor: c.Ref(), Outcome: game.Outcome(lives)})
	f.log.Roll(game.Roll{
		Who: c.Ref(), Sides: 10, Faces: []int{face},
		Sum:     &game.Sum{Terms: []effect.Term{{Source: "penalty", Amount: penalty}}, Total: face + penalty, Secret: c.Secret()},
		Against: &game.Threshold{Number: body, Secret: c.Secret()},
	})
}

func survives(face, penalty, body int) bool { return face != 10 && face+penalty < body }

func (f *Fight) die(c *Combatant) {
	f.setDead(c, true)
	if c.Grapple.With == game.Nobody {
		f.collapse(c)
		return
	}
	other := f.Who(c.Grapple.With)
	hold := other.Grapple
	f.endGrapple(c)
	f.collapse(c)
	if hold.Shielding {
		f.keepCorpse(other, c, hold.Hand)
	}
}

// Survival returns the chance that a combatant makes its next Death Save.
func (f *Fight) Survival(c *Combatant) (float64, error) {
	if !f.dying(c) {
		return 0, f.canMakeDeathSave(c, nil)
	}
	faces := 0
	penalty := f.DeathSavePenalty(c, false).Total - c.Boost.Amount
	body := f.DeathSave(c)
	for face := 1; face <= 10; face++ {
		if survives(face, penalty, body) {
			faces++
		}
	}
	return float64(faces) / 10, nil
}

// canLeaveTheDying refuses to let time pass without Death Saves for anyone on the players' side who needs them.
func (f *Fight) canLeaveTheDying() error {
	if c := f.dyingFriend(); c != nil {
		return f.Forbid("Death Saves", "%s is dying; go on turn by turn, with Death Saves, until they are stabilized or dead", c.Name)
	}
	return nil
}

// dyingFriend returns someone on the players' side who needs Death Saves, or nil.
func (f *Fight) dyingFriend() *Combatant {
	for c := range f.InPlay {
		if !c.Gone && !c.Foe && f.dying(c) {
			return c
		}
	}
	return nil
}

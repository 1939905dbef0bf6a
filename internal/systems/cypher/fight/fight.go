// Package fight is the rules of Cypher in play: one state machine that the table drives with people's
// commands, and a simulator can drive with tactics. Only players roll.
package fight

import (
	"github.com/referee-rpg/referee/internal/engine/agenda"
	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

// A Fight is the whole state of a game, in combat or out of it.
type Fight struct {
	Catalog  *content.Catalog
	Campaign character.Campaign
	scene.Roster[Combatant]
	Phase  Phase
	Last   Last
	Agenda agenda.Agenda[Step]

	// Revising is whose rolls can be revised even with no log. Tactics set it while a power could reroll one.
	Revising game.ID
	// Fumbled is set by an attack whose die invites a GM intrusion. Only tactics read it, and they then unset it.
	Fumbled bool
	// Witness is nil unless tactics have set one.
	Witness Witness

	log      *game.Log
	weighing bool // so that odds can be had out of turn
	// supposedLevel, unless it is 0, stands in for a secret level in what a player is only trying out.
	supposedLevel int
	seq           int
	acting        Action // kept here so that it is not allocated
	// trial is the copy that odds were last worked out in. One line's odds need several, which reuse its memory.
	trial *Fight
}

// Last is the latest task.
type Last struct {
	Success bool `json:"success"`
	// NoDifficulty is set if it had no verdict.
	NoDifficulty bool `json:"no_difficulty,omitempty"`
	Target       int  `json:"target"`
	Cost         int  `json:"cost"`
}

// Bind gives the fight the dice and the log for the commands that follow. The log may be nil.
func (f *Fight) Bind(cmd contract.Command) {
	f.supposedLevel = 0
	if (cmd.Trial || cmd.Odds != nil) && !cmd.By.GM {
		f.supposedLevel = strongLevel - 1
	}
	f.Agenda.Bind(cmd)
	f.amendRolls()
	f.log = cmd.Log
	f.seq = cmd.Seq
	if f.log != nil && cmd.Odds == nil { // odds change nothing
		f.log.Watch(f.gauges)
	}
}

// CopyFrom makes this fight equal to another, reusing its memory. It clones into a new Fight, and
// resets a used one.
func (f *Fight) CopyFrom(other *Fight) {
	f.Catalog = other.Catalog
	f.Campaign = other.Campaign
	f.Phase = other.Phase
	f.Last = other.Last
	f.Agenda.CopyFrom(&other.Agenda)
	f.CopyRoster(&other.Roster, (*Combatant).copyFrom)
}

// A Step is one stage of an action. It waits in the agenda whenever it needs a person.
type Step struct {
	Kind   StepKind `json:"kind"`
	Action Action   `json:"action,omitzero"`
	// Answered is set once the choice that it stopped for is made.
	Answered bool `json:"answered,omitempty"`
	// Firm is set for an intrusion that cannot be refused.
	Firm bool `json:"firm,omitempty"`
	// Rolled is set once its die is known, which then stands however far the task is eased.
	Rolled  bool `json:"rolled,omitempty"`
	Rerolls int  `json:"rerolls,omitempty"`
	// Kept is the face that it had before it was revised.
	Kept int `json:"kept,omitempty"`
	// Later is the dice that a revised attack had for its further targets.
	Later []Die `json:"later,omitempty"`
}

// A StepKind names a stage. Saved games hold these words.
type StepKind string

const (
	stepInitiative      StepKind = "initiative"
	stepOrder           StepKind = "order"
	stepJoin            StepKind = "join"
	stepRoll            StepKind = "roll"
	stepDefense         StepKind = "defense"
	stepRetaliate       StepKind = "retaliate"
	stepRecover         StepKind = "recover"
	stepRestore         StepKind = "restore"
	stepDraw            StepKind = "draw"
	stepCure            StepKind = "cure"
	stepIntrusion       StepKind = "intrusion"
	stepRecoverAgain    StepKind = "recover again"
	stepInitiativeAgain StepKind = "initiative again"
)

// run resolves the current action as far as it goes without a person.
func (f *Fight) run() {
	f.resolve()
	f.excuseTheFallen()
}

// resolve takes the current action's steps in turn. One of no kind has been excused.
func (f *Fight) resolve() {
	for s := f.Agenda.Next(); s != nil; s = f.Agenda.Next() {
		switch s.Kind {
		case stepInitiative:
			f.rollInitiative(s)
		case stepInitiativeAgain:
			f.rerollInitiative(s)
		case stepOrder:
			f.formOrder()
		case stepJoin:
			f.joinOrder(s.Action.Actor)
		case stepRoll:
			f.roll(s)
		case stepDefense:
			f.awaitDefense(s)
		case stepRetaliate:
			f.offerRetaliation(s)
		case stepRecover:
			f.rollRecovery(s)
		case stepRecoverAgain:
			f.rerollRecovery(s)
		case stepCure:
			f.rollCure(s)
		case stepIntrusion:
			f.awaitIntrusion(s)
		case stepDraw:
			f.rollDraw(s)
		case stepDeplete:
			f.rollDepletion(s)
		case stepRestore:
			f.awaitRestoring(s)
		}
	}
}

// Resume goes on with the action that waits on a prompt for dice.
func (f *Fight) Resume(prompt string) {
	f.Agenda.Resume(f.Agenda.Find(prompt))
	f.run()
}

// Idle refuses while an action of a combatant's is unfinished, or with Nobody, while any is.
func (f *Fight) Idle(who game.ID) error {
	return f.waiting(func(s *Step) bool { return who == game.Nobody || s.Action.Actor == who })
}

func (f *Fight) waiting(matters func(*Step) bool) error {
	if ask, waiting := f.Agenda.Awaited(matters); waiting {
		return ask.Refusal(f.NameOf(ask.Owner))
	}
	return nil
}

// busy reports whether Idle would refuse a combatant.
func (f *Fight) busy(who game.ID) bool {
	_, waiting := f.Agenda.Awaited(func(s *Step) bool { return s.Action.Actor == who })
	return waiting
}

// Who is the Roster's, written again because the generic one keeps its callers from being inlined.
func (f *Fight) Who(id game.ID) *Combatant { return f.Combatants[id-1] }

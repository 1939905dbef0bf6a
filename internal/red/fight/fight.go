// Package fight is the rules of Cyberpunk RED in play: one state machine that the table drives with
// people's commands and a simulator with tactics. With no log attached, a plain fight allocates nothing.
package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/agenda"
	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/grid"
	"github.com/referee-rpg/referee/internal/red/content"
	"github.com/referee-rpg/referee/internal/stage"
)

// A Fight is the whole state of a game, in combat or out of it.
type Fight struct {
	Catalog *content.Catalog
	Rules   Rules
	stage.Stage
	// Combatants is indexed by ID less one.
	Combatants []*Combatant
	Terrain
	// Clock is the seconds since the campaign began.
	Clock  int
	Last   Last
	Agenda agenda.Agenda[Step]

	log *game.Log
	// These are scratch space, kept here so that nothing is allocated.
	acting  Action
	filled  []grid.Square
	effects effect.List
}

// Last is the latest check.
type Last struct {
	Success bool `json:"success"`
	Total   int  `json:"total"`
}

// Attend gives the fight the dice and the log for the commands that follow. The log may be nil.
func (f *Fight) Attend(cmd game.Command) {
	f.Agenda.Attend(cmd)
	f.log = cmd.Log
}

// CopyFrom makes this fight equal to another, reusing its memory. It clones into a new Fight, and
// resets a used one.
func (f *Fight) CopyFrom(other *Fight) {
	f.Catalog, f.Rules, f.Clock, f.Last = other.Catalog, other.Rules, other.Clock, other.Last
	f.Agenda.CopyFrom(&other.Agenda)
	f.Cover, f.Smoke = append(f.Cover[:0], other.Cover...), append(f.Smoke[:0], other.Smoke...)
	f.Combatants = stage.Copy(&f.Stage, &other.Stage, f.Combatants, other.Combatants, (*Combatant).copyFrom)
}

// Who returns a combatant by its ID.
func (f *Fight) Who(id game.ID) *Combatant { return f.Combatants[id-1] }

// Here lists the combatants that have not left.
func (f *Fight) Here() []*Combatant {
	return slices.DeleteFunc(slices.Clone(f.Combatants), func(c *Combatant) bool { return c.Gone })
}

// A Step is one stage of an action. It waits in the agenda whenever it needs a person.
type Step struct {
	Kind   StepKind `json:"kind"`
	Action Action   `json:"action,omitzero"`
	// Who is whom this stage is about: the roller of initiative, say, or the one being hurt.
	Who game.ID `json:"who,omitempty"`
	// Answer is the choice that Who made, and Luck what they put on it.
	Answer Verb `json:"answer,omitempty"`
	Luck   int  `json:"luck,omitempty"`
	// Total is the attacker's, for stages that are measured against it.
	Total      int `json:"total,omitempty"`
	Multiplier int `json:"multiplier,omitempty"`
	// Injury is how one is chosen and what comes with it.
	Injury Infliction `json:"injury,omitzero"`
}

// A StepKind names a stage. Saved games hold these words.
type StepKind string

const (
	stepInitiative  StepKind = "initiative"
	stepQueue       StepKind = "queue"
	stepJoin        StepKind = "join"
	stepAdvance     StepKind = "advance"
	stepDeathSave   StepKind = "death save"
	stepHeld        StepKind = "held action"
	stepCheck       StepKind = "check"
	stepAttack      StepKind = "attack"
	stepSmart       StepKind = "smart round"
	stepDamage      StepKind = "damage"
	stepInjury      StepKind = "injury"
	stepScatter     StepKind = "scatter"
	stepSpread      StepKind = "spread"
	stepDodgeArea   StepKind = "dodge area"
	stepBlast       StepKind = "blast"
	stepSuppress    StepKind = "suppress"
	stepKeepNerve   StepKind = "keep nerve"
	stepResist      StepKind = "resist"
	stepHazard      StepKind = "hazard"
	stepSuffer      StepKind = "suffer"
	stepFacedown    StepKind = "facedown"
	stepFaced       StepKind = "faced down"
	stepLongShot    StepKind = "long shot"
	stepHumanity    StepKind = "humanity"
	stepCapHumanity StepKind = "cap humanity"
)

// run resolves the current action as far as it goes without a person.
func (f *Fight) run() {
	for s := f.Agenda.Next(); s != nil; s = f.Agenda.Next() {
		resolver(s.Kind)(f, s)
	}
}

func resolver(kind StepKind) func(*Fight, *Step) {
	switch kind {
	case stepInitiative:
		return (*Fight).rollInitiative
	case stepQueue:
		return (*Fight).formQueue
	case stepJoin:
		return (*Fight).joinQueue
	case stepAdvance:
		return (*Fight).advance
	case stepDeathSave:
		return (*Fight).rollDeathSave
	case stepHeld:
		return (*Fight).offerHeld
	case stepCheck:
		return (*Fight).rollCheck
	case stepAttack:
		return (*Fight).rollAttack
	case stepSmart:
		return (*Fight).rollSmartRound
	case stepDamage:
		return (*Fight).rollDamage
	case stepInjury:
		return (*Fight).rollInjury
	case stepScatter:
		return (*Fight).scatter
	case stepSpread:
		return (*Fight).spread
	case stepDodgeArea:
		return (*Fight).dodgeArea
	case stepBlast:
		return (*Fight).rollBlast
	case stepSuppress:
		return (*Fight).rollSuppression
	case stepKeepNerve:
		return (*Fight).keepNerve
	case stepResist:
		return (*Fight).resist
	case stepHazard:
		return (*Fight).sufferHazard
	case stepSuffer:
		return (*Fight).rollSuffering
	case stepFacedown:
		return (*Fight).rollFacedown
	case stepFaced:
		return (*Fight).settleFacedown
	case stepLongShot:
		return (*Fight).rollLongShot
	case stepHumanity:
		return (*Fight).rollHumanity
	case stepCapHumanity:
		return (*Fight).capHumanity
	}
	panic("fight: unknown step " + string(kind))
}

// Resume goes on with the action that waits on a prompt for dice.
func (f *Fight) Resume(prompt string) {
	f.Agenda.Resume(f.Agenda.Find(prompt))
	f.run()
}

// Idle refuses while an unfinished action involves one of the combatants, or anyone if none is named.
func (f *Fight) Idle(who ...game.ID) error {
	if len(f.Agenda.Tasks) == 0 {
		return nil
	}
	return f.awaited(who)
}

func (f *Fight) awaited(who []game.ID) error {
	ask, waiting := f.Agenda.Awaited(func(s *Step) bool {
		return len(who) == 0 || slices.ContainsFunc(who, func(id game.ID) bool {
			return id != game.Nobody && (id == s.Who || id == s.Action.Actor || id == s.Action.Target)
		})
	})
	if waiting {
		return ask.Refusal(f.NameOf(ask.Owner))
	}
	return nil
}

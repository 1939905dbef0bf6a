package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/engine/verb"
)

// A Verb is a kind of Action. Saved games hold these words.
type Verb string

// An action declares a Verb: its line and its buttons, as in a verb.Action, and its rule.
type action struct {
	ID      Verb
	Keyword string
	// As is set for another way to write a verb that is declared elsewhere, whose rule it then follows.
	As Verb
	// ButtonsOnly is set if that verb's line already takes all that these buttons write.
	ButtonsOnly bool
	Fields      fields

	Tab       verb.Tab
	Label     string
	Hint      string
	Offer     verb.Offer[draft]
	Also      offers
	When      func(*draft) bool
	IfAllowed bool
	Start     func(*draft)
	// Ready adds to what the Cost refuses on a button.
	Ready func(*draft) error
	// Roll is what its blanks for Effort and powers are worked out for.
	Roll likelyRoll

	Cost cost
	// NPC is set for the few things that an NPC can do, since only players roll or spend.
	NPC bool
	// Check may fill in the action. An answer needs no Do.
	Check func(*Fight, *Combatant, *Action) error
	Do    func(*Fight, *Combatant, *Action)
}

// An order is the GM's line.
type order verb.Action[draft]

type declaration interface{ declare() verb.Action[draft] }

var (
	attackTab    = verb.Tab{ID: "attack", Label: "Attack"}
	moveTab      = verb.Tab{ID: "move", Label: "Move"}
	timingTab    = verb.Tab{ID: "timing", Label: "Timing"}
	teamworkTab  = verb.Tab{ID: "teamwork", Label: "Teamwork"}
	tasksTab     = verb.Tab{ID: "tasks", Label: "Tasks"}
	healingTab   = verb.Tab{ID: "healing", Label: "Healing"}
	equipmentTab = verb.Tab{ID: "equipment", Label: "Equipment"}
	advanceTab   = verb.Tab{ID: "advance", Label: "Advance"}

	// PowersTab has the buttons that a sheet's abilities and cyphers lead to.
	PowersTab = verb.Tab{ID: "powers", Label: "Abilities and cyphers"}
)

// declarations lists every line, in the order of their buttons.
var declarations = slices.Concat(characterLines, equipmentLines, foeLines, gmLines)

var characterLines = []declaration{
	dodgeAction, blockAction, tryAction, restoreAction, chooseAction, acceptIntrusionAction, refuseIntrusionAction,
	interceptAction, attackAction, areaAttackAction, namedAttackAction, npcAttackAction, poolAttackAction, rearmAction, breakFreeAction,
	moveAction, openDoorAction, closeDoorAction, joinAction, actFirstAction, actLastAction, delayAction,
	taskAction, opposedAction, initiativeAction, intrudeAction, beginArcAction,
	areaAssaultAction, assaultAction, activateAction, objectAssaultAction, useAction, prepareAction, crossAction,
	helpAction, rerollAction, helpDefendAction, distractAction, lureAction, barAction, guardAction, reactAction, stopAction,
	recoverAction, throwOffAction, restAction, rallyAction, treatAction,
	yieldAction, passAction,
}

var gmLines = []declaration{
	acceptOrder, gainAction, drawAction, callOrder, foeOrder, arcOrder, awardOrder, dealOrder, intrusionOrder, settledIntrusionOrder,
	advanceAction, investAction, woundAction, drainAction,
	editOrder, setNumberOrder, setWoundOrder, setExceptionOrder, easeOrder, hinderOrder, setConditionOrder, effectOrder, setItemOrder, teachOrder, unteachOrder, clearOrder, transferOrder,
	genreOrder, allowOrder, forbidOrder, focusOrder, newSessionOrder,
}

// These are set by init, since the rules that declarations refer to look them up in turn.
var (
	rules   = map[Verb]*action{}
	grammar *scene.Grammar[draft]
)

func init() {
	var actions []verb.Action[draft]
	for _, d := range declarations {
		actions = append(actions, d.declare())
		if a, ok := d.(action); ok && a.As == "" {
			rules[a.ID] = &a
		}
	}
	grammar = scene.NewGrammar([]verb.Tab{attackTab, moveTab, timingTab, teamworkTab, tasksTab, PowersTab, healingTab, equipmentTab, advanceTab}, actions)
}

func ruleOf(v Verb) *action { return rules[v] }

// IsAnswer reports whether a verb only ever answers a prompt or a roll.
func (v Verb) IsAnswer() bool { return ruleOf(v).Cost <= aRevision }

func (a action) declare() verb.Action[draft] {
	declared := verb.Action[draft]{
		ID: string(a.ID), Keyword: a.Keyword, Named: true, Fields: a.Fields,
		Tab: a.Tab, Label: a.Label, Hint: a.Hint, Offer: a.Offer, Also: a.Also, IfAllowed: a.IfAllowed,
		When: func(d *draft) bool {
			able := d.isPC() || ruleOf(d.Verb).NPC && !d.who().NPC.Object
			return able && (a.When == nil || a.When(d))
		},
		Start: func(d *draft) {
			d.Action = Action{Verb: cmp.Or(a.As, a.ID), Actor: d.Subject, Prompt: d.Command.Prompt, Blind: !d.By.GM}
			d.likely = a.Roll
			if a.Start != nil {
				a.Start(d)
			}
		},
		HideAll: (*draft).allWaitForTurn,
		Hide:    (*draft).waitsForTurn,
		Ready:   verb.All((*draft).mayBegin, a.Ready),
		Check:   func(d *draft) error { return d.Can(d.Action) },
	}
	if !a.ButtonsOnly {
		declared.Do = func(d *draft) error { return d.Do(d.Action) }
	}
	return declared
}

func (o order) declare() verb.Action[draft] { return verb.Action[draft](o) }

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
	As     Verb
	Fields fields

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

	Cost cost
	// Check may fill in the action. Forbid returns nil on a line that the GM overrides, so before Check returns
	// one, it must have filled in the action and made every check whose refusal cannot be overridden.
	Check func(*Fight, *Combatant, *Action) error
	// Do starts the action, and Succeeds and Fails are what follows from its check, if it makes one.
	Do, Succeeds, Fails func(*Fight, *Combatant, *Action)
}

// An order is the GM's line or, if it is Named, something that a character does with no Action.
type order verb.Action[draft]

type declaration interface{ declare() verb.Action[draft] }

var (
	attackTab   = verb.Tab{ID: "attack", Label: "Attack"}
	moveTab     = verb.Tab{ID: "move", Label: "Move"}
	skillsTab   = verb.Tab{ID: "skills", Label: "Skills"}
	grappleTab  = verb.Tab{ID: "grapple", Label: "Grapple"}
	handsTab    = verb.Tab{ID: "hands", Label: "Hands and gear"}
	medicineTab = verb.Tab{ID: "medicine", Label: "Medicine"}
	roleTab     = verb.Tab{ID: "role", Label: "Role"}
	downtimeTab = verb.Tab{ID: "downtime", Label: "Between games"}
)

// declarations lists every line, in the order of their buttons.
var declarations = slices.Concat(characterLines, vehicleLines, downtimeLines, foeLines, gmLines, vehicleOrders, downtimeOrders)

var characterLines = []declaration{
	iceAttackAction, demonFireAction, continueVirusAction, moveVehicleAction, // before the lines whose keywords they share
	attackAction, suppressAction, reloadAction, unjamAction, specialMoveAction, triggerAction, holdAction,
	moveAction, runAction, openDoorAction, closeDoorAction, getUpAction, dropProneAction, takeCoverAction, leaveCoverAction, joinAction,
	checkAction, opposedAction, continueAction, facedownAction, initiativeLuckAction, standingAnswerOrder,
	chokeAction, hurlAction, throwAction, humanShieldAction, releaseAction, grabAction, escapeAction,
	pickUpAction, drawAction, dropAction, stowAction, useAction, wearAction, takeOffAction, giveMoneyOrder, giveAction, discardAction, takeAction,
	stabilizeAction, extinguishAction, wakeAction, quickFixAction, treatAction, deathSaveAction,
	assignOrder, callBackupAction, publishAction, commandAction, synthesizeAction, learnOrder, recognizeAction, haggleAction,
	finishCreationOrder, buyOrder, sellAction, installAction, uninstallAction, salvageAction, bodysculptAction, hospitalAction, repayAction,
	improveOrder, payOrder, therapyAction, repairAction, exertAction,
	jackInAction, floorAction, backdoorAction, eyeDeeAction, copyFileAction, controlAction, workAction, programAttackAction, zapAction, slideAction,
	activateAction, deactivateAction, pathfinderAction, cloakAction, virusAction, purgeAction, jackOutAction, scannerAction,
	loadAction, unloadAction, restoreAction,
	generateNetOrder, newNetOrder, addPasswordOrder, addNamedFloorOrder, addICEOrder, accessOrder, editFloorOrder, stackICEOrder, tieNodeOrder,
	openPasswordOrder, moveFloorOrder, eraseFloorOrder, showNetOrder, simulateRunOrder, resetNetOrder, removeNetOrder,
	dodgeAction, defendAction, blockAction, standAction, backDownAction, standFirmAction, passAction, tryAction, yieldAction, landsOrder, priceOrder, noSaleOrder,
}

var gmLines = []declaration{
	callOrder, coverOrder, removeCoverOrder, restOrder, waitOrder,
	acceptOrder, editOrder, setHPOrder, setNumberOrder, setSkillOrder, boostOrder, setConditionOrder, setInjuryOrder, sufferAction, endureAction, fallAction,
	setItemOrder, awardOrder, reputationOrder, repairOrder, clearOrder, transferOrder,
	saleRateOrder, nightMarketOrder, newSessionOrder, presetOrder, switchOrder,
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
	grammar = scene.NewGrammar([]verb.Tab{attackTab, moveTab, vehicleTab, skillsTab, grappleTab, handsTab, medicineTab, roleTab, netTab, downtimeTab, weekTab}, actions)
	grammar.VirtualAction = string(Attack)
}

func ruleOf(v Verb) *action { return rules[v] }

// IsAnswer reports whether a verb only ever answers a prompt.
func (v Verb) IsAnswer() bool { return ruleOf(v).Cost == anAnswer }

func (a action) declare() verb.Action[draft] {
	return verb.Action[draft]{
		ID: string(a.ID), Keyword: a.Keyword, Named: true, Fields: a.Fields,
		Tab: a.Tab, Label: a.Label, Hint: a.Hint, Offer: a.Offer, Also: a.Also, When: a.When, IfAllowed: a.IfAllowed,
		Start: func(d *draft) {
			d.Action = Action{Verb: cmp.Or(a.As, a.ID), Actor: d.Subject, Prompt: d.Command.Prompt}
			if a.Start != nil {
				a.Start(d)
			}
		},
		HideAll: (*draft).allWaitForTurn,
		Hide:    (*draft).waitsForTurn,
		Ready:   verb.All((*draft).canBegin, a.Ready),
		Check:   func(d *draft) error { return d.Can(d.Action) },
		Do:      func(d *draft) error { return d.Perform(&d.Action) },
	}
}

func (o order) declare() verb.Action[draft] {
	if o.Named {
		o.Ready = verb.All((*draft).hasLegalBuild, o.Ready)
	}
	return verb.Action[draft](o)
}

package fight

// A Verb is a kind of Action. Saved games hold these words.
type Verb string

// The verbs.
const (
	Check          Verb = "check"
	Continue       Verb = "continue"
	Attack         Verb = "attack"
	Hurl           Verb = "hurl"
	Suppress       Verb = "suppress"
	SpecialMove    Verb = "special move"
	Move           Verb = "move"
	Run            Verb = "run"
	GetUp          Verb = "get up"
	DropProne      Verb = "drop prone"
	TakeCover      Verb = "take cover"
	Reload         Verb = "reload"
	Unjam          Verb = "unjam"
	Draw           Verb = "draw"
	Drop           Verb = "drop"
	Stow           Verb = "stow"
	PickUp         Verb = "pick up"
	Give           Verb = "give"
	Take           Verb = "take"
	Use            Verb = "use"
	Grab           Verb = "grab"
	Escape         Verb = "escape"
	Release        Verb = "release"
	Choke          Verb = "choke"
	Throw          Verb = "throw"
	HumanShield    Verb = "human shield"
	Stabilize      Verb = "stabilize"
	QuickFix       Verb = "quick fix"
	Treat          Verb = "treat"
	Extinguish     Verb = "extinguish"
	Wake           Verb = "wake"
	Facedown       Verb = "facedown"
	Hold           Verb = "hold"
	Trigger        Verb = "trigger"
	Join           Verb = "join"
	InitiativeLuck Verb = "initiative luck"
	DeathSave      Verb = "death save"
	Exert          Verb = "exert"
	Endure         Verb = "endure"
	Suffer         Verb = "suffer"
	Fall           Verb = "fall"
	CallBackup     Verb = "call backup"
	Publish        Verb = "publish"
	Command        Verb = "command"
	Recognize      Verb = "recognize"
	Synthesize     Verb = "synthesize"
	Therapy        Verb = "therapy"
	Repair         Verb = "repair"
	Wear           Verb = "wear"
	TakeOff        Verb = "take off"
	Sell           Verb = "sell"
	Discard        Verb = "discard"
	Uninstall      Verb = "uninstall"

	Dodge     Verb = "dodge"
	Stand     Verb = "stand"
	Block     Verb = "block"
	BackDown  Verb = "back down"
	StandFirm Verb = "stand firm"
	Pass      Verb = "pass"
)

// A rule is what a verb costs, when it is refused, and what it does.
//
// Forbid returns nil on a line that the GM overrides. So before refuses returns one, it must have filled in
// the action and made every check whose refusal cannot be overridden.
type rule struct {
	cost    cost
	refuses func(*Fight, *Combatant, *Action) error // may be nil; may fill in the action
	does    func(*Fight, *Combatant, *Action)
	// succeeds is what follows from the check of a verb that makes one.
	succeeds func(*Fight, *Combatant, *Action)
}

func ruleOf(verb Verb) rule {
	switch verb {
	case Check:
		return rule{anAction, (*Fight).canCheck, (*Fight).attempt, (*Fight).complement}
	case Continue:
		return rule{anAction, (*Fight).canContinue, (*Fight).work, nil}
	case Attack:
		return rule{anAttack, (*Fight).canAttack, (*Fight).attack, nil}
	case Hurl:
		return rule{anAction, (*Fight).canHurl, (*Fight).hurl, nil}
	case Suppress:
		return rule{anAction, (*Fight).canSuppress, (*Fight).suppress, nil}
	case SpecialMove:
		return rule{anAction, (*Fight).canMakeSpecialMove, (*Fight).makeSpecialMove, (*Fight).landSpecialMove}
	case Move:
		return rule{onOwnTurn, (*Fight).canMove, (*Fight).move, nil}
	case Run:
		return rule{anAction, (*Fight).canMove, (*Fight).move, nil}
	case GetUp:
		return rule{anAction, (*Fight).canGetUp, (*Fight).getUp, nil}
	case DropProne:
		return rule{onOwnTurn, nil, (*Fight).dropProne, nil}
	case TakeCover:
		return rule{onOwnTurn, (*Fight).canTakeCover, (*Fight).takeCover, nil}
	case Reload:
		return rule{anAction, (*Fight).canReload, (*Fight).reload, nil}
	case Unjam:
		return rule{anAction, (*Fight).canUnjam, (*Fight).unjam, nil}
	case Draw:
		return rule{onOwnTurn, (*Fight).canDraw, (*Fight).drawWeapon, nil}
	case Drop:
		return rule{onOwnTurn, (*Fight).canLetGo, (*Fight).dropWeapon, nil}
	case Stow:
		return rule{anAction, (*Fight).canLetGo, (*Fight).stow, nil}
	case PickUp:
		return rule{anAction, (*Fight).canPickUp, (*Fight).pickUp, nil}
	case Give:
		return rule{anAction, (*Fight).canGive, (*Fight).give, nil}
	case Take:
		return rule{anAction, (*Fight).canTake, (*Fight).take, nil}
	case Use:
		return rule{anAction, (*Fight).canUse, (*Fight).use, nil}
	case Grab:
		return rule{anAction, (*Fight).canGrab, (*Fight).attempt, (*Fight).grab}
	case Escape:
		return rule{anAction, (*Fight).canEscape, (*Fight).attempt, (*Fight).breakGrapple}
	case Release:
		return rule{anyTime, (*Fight).canManhandle, (*Fight).release, nil}
	case Choke:
		return rule{anAction, (*Fight).canManhandle, (*Fight).choke, nil}
	case Throw:
		return rule{anAction, (*Fight).canManhandle, (*Fight).throw, nil}
	case HumanShield:
		return rule{anAction, (*Fight).canTakeHumanShield, (*Fight).takeHumanShield, nil}
	case Stabilize:
		return rule{anAction, (*Fight).canStabilize, (*Fight).attempt, (*Fight).stabilize}
	case QuickFix:
		return rule{anAction, (*Fight).canMend, (*Fight).beginMending, (*Fight).mend}
	case Treat:
		return rule{betweenFights, (*Fight).canMend, (*Fight).beginMending, (*Fight).mend}
	case Extinguish:
		return rule{anAction, (*Fight).canExtinguish, (*Fight).extinguish, nil}
	case Wake:
		return rule{anAction, (*Fight).canWake, (*Fight).wake, nil}
	case Facedown:
		return rule{anyTime, (*Fight).canFacedown, (*Fight).facedown, nil}
	case Hold:
		return rule{anAction, (*Fight).canHold, (*Fight).hold, nil}
	case Trigger:
		return rule{anyTime, (*Fight).canTrigger, (*Fight).trigger, nil}
	case Join:
		return rule{unwilled, (*Fight).canJoin, (*Fight).join, nil}
	case InitiativeLuck:
		return rule{betweenFights, (*Fight).canSetLuckAside, (*Fight).setLuckAside, nil}
	case DeathSave:
		return rule{unwilled, (*Fight).canMakeDeathSave, (*Fight).makeDeathSave, nil}
	case Exert:
		return rule{anyTime, nil, (*Fight).exert, nil}
	case Endure:
		return rule{unwilled, nil, (*Fight).endure, nil}
	case Suffer:
		return rule{unwilled, nil, (*Fight).suffer, nil}
	case Fall:
		return rule{unwilled, nil, (*Fight).fall, nil}
	case CallBackup:
		return rule{anAction, (*Fight).canMakeRoleRoll, (*Fight).makeRoleRoll, nil}
	case Publish, Command, Recognize:
		return rule{anyTime, (*Fight).canMakeRoleRoll, (*Fight).makeRoleRoll, nil}
	case Synthesize:
		return rule{betweenFights, (*Fight).canSynthesize, (*Fight).beginSynthesis, (*Fight).synthesize}
	case Therapy:
		return rule{betweenFights, (*Fight).canGetTherapy, (*Fight).beginTherapy, (*Fight).restoreHumanity}
	case Repair:
		return rule{betweenFights, (*Fight).canRepair, (*Fight).attempt, (*Fight).repair}
	case Wear:
		return rule{betweenFights, (*Fight).canWear, (*Fight).wear, nil}
	case TakeOff:
		return rule{betweenFights, (*Fight).canTakeOff, (*Fight).takeOff, nil}
	case Sell:
		return rule{betweenFights, (*Fight).canSell, (*Fight).offerForSale, nil}
	case Discard:
		return rule{onOwnTurn, (*Fight).canDiscard, (*Fight).discard, nil}
	case Uninstall:
		return rule{betweenFights, (*Fight).canUninstall, (*Fight).uninstall, nil}
	case Dodge, Stand, Block, BackDown, StandFirm, Pass:
		return rule{cost: anAnswer}
	}
	panic("fight: unknown verb " + string(verb))
}

// IsAnswer reports whether a verb only ever answers a prompt.
func (v Verb) IsAnswer() bool { return ruleOf(v).cost == anAnswer }

package fight

// A Verb is a kind of Action. Saved games hold these words.
type Verb string

// The verbs.
const (
	Task       Verb = "task"
	Attack     Verb = "attack"
	Use        Verb = "use"
	Stop       Verb = "stop"
	Move       Verb = "move"
	Rally      Verb = "rally"
	Treat      Verb = "treat"
	Recover    Verb = "recover"
	Rest       Verb = "rest"
	Mend       Verb = "mend" // the Might task of a night's rest
	Cure       Verb = "cure" // the roll for the points that a power restores
	Wound      Verb = "wound"
	Drain      Verb = "drain"
	Gain       Verb = "gain"
	Draw       Verb = "draw"
	Advance    Verb = "advance"
	Invest     Verb = "invest" // spending resource points
	Discard    Verb = "discard"
	Give       Verb = "give"
	Take       Verb = "take"
	Buy        Verb = "buy"
	Wear       Verb = "wear"
	Initiative Verb = "initiative"
	Join       Verb = "join"
	Help       Verb = "help"
	Distract   Verb = "distract"
	Guard      Verb = "guard"
	Intrude    Verb = "intrude"
	Lure       Verb = "lure" // drawing an attack
	Bar        Verb = "bar"
	ActFirst   Verb = "act first"
	ActLast    Verb = "act last"
	Delay      Verb = "delay"
	BeginArc   Verb = "begin arc"

	Reroll Verb = "reroll"
	Choose Verb = "choose"
	React  Verb = "react"

	Dodge     Verb = "dodge"
	Block     Verb = "block"
	Yield     Verb = "yield"
	Restore   Verb = "restore"
	Pass      Verb = "pass"
	Intercept Verb = "intercept"
	Try       Verb = "try"
)

// npcVerbs are all that an NPC can do, since only players roll or spend.
var npcVerbs = []Verb{Attack, Move, Join, Give, Help, Guard, ActFirst, ActLast, Delay}

// The choices that an action can stop for.
const (
	ChooseDefense  = "defense"
	ChooseAttempt  = "attempt"
	ChooseShares   = "recovered points"
	ChooseReaction = "reaction"
)

// A rule is what a verb costs, when it is refused, and what it does.
type rule struct {
	cost    cost
	refuses func(*Fight, *Combatant, *Action) error // may be nil; may fill in the action
	does    func(*Fight, *Combatant, *Action)
}

func ruleOf(verb Verb) rule {
	switch verb {
	case Task:
		return rule{anAction, (*Fight).canAttempt, (*Fight).attempt}
	case Attack:
		return rule{anAttack, (*Fight).canAttack, (*Fight).attack}
	case Use:
		return rule{anAction, (*Fight).canUse, (*Fight).use}
	case Stop:
		return rule{anyTime, (*Fight).canStop, (*Fight).stop}
	case Move:
		return rule{onOwnTurn, (*Fight).canMove, (*Fight).move}
	case Rally:
		return rule{anAction, (*Fight).canRally, (*Fight).rally}
	case Treat:
		return rule{anAction, (*Fight).canTreat, (*Fight).attempt}
	case Recover:
		return rule{anAction, (*Fight).canRecover, (*Fight).recover}
	case Rest:
		return rule{betweenFights, (*Fight).canRest, (*Fight).rest}
	case Wound:
		return rule{anyTime, (*Fight).canPush, (*Fight).takeWound}
	case Drain:
		return rule{anyTime, nil, (*Fight).drain}
	case Gain:
		return rule{anyTime, (*Fight).canGainCypher, (*Fight).gainCypher}
	case Draw:
		return rule{anyTime, (*Fight).canGainCypher, (*Fight).drawCypher}
	case Advance:
		return rule{betweenFights, (*Fight).canAdvance, (*Fight).advance}
	case Invest:
		return rule{betweenFights, (*Fight).canInvest, (*Fight).invest}
	case Discard:
		return rule{anAction, (*Fight).canDiscard, (*Fight).discard}
	case Give, Take:
		return rule{anAction, (*Fight).canGiveOrTake, (*Fight).giveOrTake}
	case Buy:
		return rule{betweenFights, (*Fight).canBuy, (*Fight).buy}
	case Wear:
		return rule{betweenFights, (*Fight).canWear, (*Fight).wear}
	case Initiative:
		return rule{betweenFights, (*Fight).canReady, (*Fight).ready}
	case Join:
		return rule{anyTime, (*Fight).canJoin, (*Fight).join}
	case Help:
		return rule{anAction, (*Fight).canHelp, (*Fight).help}
	case Distract:
		return rule{anAction, (*Fight).canDistract, (*Fight).distract}
	case Guard:
		return rule{anAction, (*Fight).canGuard, (*Fight).guard}
	case Intrude:
		return rule{anyTime, (*Fight).canSpendXP, (*Fight).intrude}
	case Intercept:
		return rule{anAnswer, (*Fight).canTakeAttack, nil}
	case Reroll:
		return rule{aRevision, (*Fight).canReroll, (*Fight).reroll}
	case Choose:
		return rule{aRevision, (*Fight).canChooseEffect, (*Fight).chooseEffect}
	case React:
		return rule{aRevision, (*Fight).canReact, (*Fight).react}
	case Lure:
		return rule{anAction, (*Fight).canDrawAttack, (*Fight).drawAttack}
	case Bar:
		return rule{anyTime, (*Fight).canBar, (*Fight).bar}
	case ActFirst:
		return rule{anyTime, (*Fight).canActFirst, (*Fight).actFirst}
	case ActLast, Delay:
		return rule{onOwnTurn, (*Fight).canPutOff, (*Fight).putOff}
	case BeginArc:
		return rule{anyTime, (*Fight).canBeginArc, (*Fight).beginArc}
	case Dodge, Block, Yield, Try:
		return rule{anAnswer, (*Fight).canDefend, nil}
	case Restore:
		return rule{anAnswer, (*Fight).canRestore, nil}
	case Pass, Mend:
		return rule{cost: anAnswer}
	}
	panic("fight: unknown verb " + string(verb))
}

// IsAnswer reports whether a verb only ever answers a prompt or a roll.
func (v Verb) IsAnswer() bool { return ruleOf(v).cost <= aRevision }

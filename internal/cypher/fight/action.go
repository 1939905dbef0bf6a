package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/agenda"
	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/stage"
)

// An Action is something that a character does. Each verb reads only the fields that it needs.
type Action struct {
	Verb   Verb    `json:"verb,omitempty"`
	Actor  game.ID `json:"actor,omitempty"`
	Target game.ID `json:"target,omitempty"`
	// Ally is whom it is done for.
	Ally game.ID `json:"ally,omitempty"`

	Stat       content.Stat `json:"stat,omitempty"`
	Difficulty int          `json:"difficulty,omitempty"`
	Skill      string       `json:"skill,omitempty"`
	Push
	// Task names what is attempted, so that a retry can be judged, or what a power is used for.
	Task string `json:"task,omitempty"`
	// Paid is what it has cost from each Pool, for the refund on a 20.
	Paid [3]int `json:"paid,omitzero"`

	// Item is a weapon, a power or a possession.
	Item     string           `json:"item,omitempty"`
	Severity content.Severity `json:"severity,omitempty"`
	Recovery content.Until    `json:"recovery,omitempty"`
	// Points is how many there are, and Shares how they go to the Pools.
	Points  int                `json:"points,omitempty"`
	Shares  [3]int             `json:"shares,omitzero"`
	Course  stage.Course       `json:"course,omitzero"`
	Advance *character.Advance `json:"advance,omitempty"`
	// Sustained is set for the free attack that follows a power's hit.
	Sustained bool `json:"sustained,omitempty"`
	// Shielded is set for a block whose wound goes to a shield.
	Shielded bool `json:"shielded,omitempty"`
	// Blind is set if whoever chose it does not know the foes' levels.
	Blind bool `json:"blind,omitempty"`
	// Prompt is the prompt being answered, where a character has several.
	Prompt string `json:"-"`
}

// rolls tells the use of a power on someone or something from a use that takes no roll.
func (a *Action) rolls() bool { return a.Verb != Use || a.Target != game.Nobody || a.Difficulty > 0 }

// skill returns the skill that eases an action's roll.
func (a *Action) skill() string {
	switch a.Verb {
	case Attack, Use:
		return content.Attacking
	case Dodge, Block:
		return content.Defending
	default:
		return a.Skill
	}
}

// A Push is all that a player puts into a roll.
type Push struct {
	Assets int `json:"assets,omitempty"`
	// Each level of Effort buys one thing: a step of ease, more damage, or a higher floor.
	Effort       int   `json:"effort,omitempty"`
	DamageEffort int   `json:"damage_effort,omitempty"`
	FloorEffort  int   `json:"floor_effort,omitempty"`
	Mods         []Mod `json:"mods,omitempty"`
	// FreeDamage is how many free levels go to damage. The rest ease.
	FreeDamage int `json:"free_damage,omitempty"`
	// Using is the powers that are used as part of it.
	Using []string `json:"using,omitempty"`
}

// A Mod is the GM's easing of a roll, or hindering when it is negative.
type Mod struct {
	Steps  int    `json:"steps"`
	Reason string `json:"reason,omitempty"`
}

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

	Dodge     Verb = "dodge"
	Block     Verb = "block"
	Yield     Verb = "yield"
	Restore   Verb = "restore"
	Pass      Verb = "pass"
	Intercept Verb = "intercept"
	Reroll    Verb = "reroll"
)

// The choices that an action can stop for.
const (
	ChooseDefense  = "defense"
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
		return rule{anyTime, nil, (*Fight).takeWound}
	case Drain:
		return rule{anyTime, nil, (*Fight).drain}
	case Gain:
		return rule{anyTime, (*Fight).canGain, (*Fight).gain}
	case Draw:
		return rule{anyTime, (*Fight).canGain, (*Fight).draw}
	case Advance:
		return rule{betweenFights, (*Fight).canImprove, (*Fight).improve}
	case Invest:
		return rule{betweenFights, (*Fight).canInvest, (*Fight).invest}
	case Discard:
		return rule{anAction, (*Fight).canDiscard, (*Fight).discard}
	case Give, Take:
		return rule{anAction, (*Fight).canPass, (*Fight).pass}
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
		return rule{anAnswer, (*Fight).canIntercept, nil}
	case Reroll:
		return rule{anAnswer, (*Fight).canSpendXP, (*Fight).reroll}
	case Dodge, Block, Yield:
		return rule{anAnswer, (*Fight).canDefend, nil}
	case Restore:
		return rule{anAnswer, (*Fight).canRestore, nil}
	case Pass, Mend:
		return rule{cost: anAnswer}
	}
	panic("fight: unknown verb " + string(verb))
}

// IsAnswer reports whether a verb only ever answers a prompt.
func (v Verb) IsAnswer() bool { return ruleOf(v).cost == anAnswer }

// answered returns the task that an action answers, or nil. Using a cypher is an answer when one was offered.
func (f *Fight) answered(a *Action) *agenda.Task[Step] {
	switch a.Verb {
	case Dodge, Block, Yield:
		return f.Agenda.Choosing(a.Actor, ChooseDefense, a.Prompt)
	case Restore:
		return f.Agenda.Choosing(a.Actor, ChooseShares, a.Prompt)
	case Intercept:
		return f.Agenda.Choosing(a.Ally, ChooseDefense, "")
	case Pass, Use, Reroll:
		return f.Agenda.Choosing(a.Actor, ChooseReaction, a.Prompt)
	default:
		return nil
	}
}

// Can returns why an action would be refused, or nil. It changes nothing.
func (f *Fight) Can(a Action) error {
	f.acting = a
	return f.refusal(&f.acting)
}

// Do carries out an action as far as it goes without a person, or refuses it and changes nothing.
func (f *Fight) Do(action Action) error {
	f.acting = action
	a, c, r := &f.acting, f.Who(action.Actor), ruleOf(action.Verb)
	if err := f.refusal(a); err != nil {
		return err
	}
	answers := f.answered(a) != nil
	if r.does != nil {
		f.Agenda.Begin()
		f.pay(c, f.costOf(c, r, a), a)
		r.does(f, c, a)
		f.run()
	}
	if task := f.answered(a); answers && task != nil {
		// After a late cypher or a reroll, a roll that still fails may take another.
		if task.Step.Answered = a.Verb == Pass || task.Step.Kind != stepRoll; task.Ask.Purpose != ChooseReaction {
			task.Step.Action = *a
		}
		f.Agenda.Resume(task)
		f.run()
	}
	return nil
}

func (f *Fight) refusal(a *Action) error {
	c, r := f.Who(a.Actor), ruleOf(a.Verb)
	switch {
	case a.Verb == Intercept && f.answered(a) == nil:
		return game.Refuse("Cooperation", "no attack on %s is waiting for an answer", f.NameOf(a.Ally))
	case a.Verb == Reroll && (f.answered(a) == nil || f.answered(a).Step.Kind != stepRoll):
		return game.Refuse("XP", "%s has no failed roll waiting; one waits for those who have XP, and whose reactions are set to ask", c.Name)
	case r.cost == anAnswer && f.answered(a) == nil:
		return game.Refuse("Prompts", "%s has not been asked anything that %q answers", c.Name, a.Verb)
	case c.PC == nil && !slices.Contains([]Verb{Attack, Move, Join, Give, Help, Guard}, a.Verb):
		return game.Refuse("NPCs", "%s is an NPC, and only players roll or spend; use \"set\" to change its health", c.Name)
	case r.cost != anAnswer:
		if err := f.canAfford(c, f.costOf(c, r, a), a); err != nil {
			return err
		}
	}
	if r.refuses == nil {
		return nil
	}
	return r.refuses(f, c, a)
}

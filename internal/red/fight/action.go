package fight

import (
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/stage"
)

// An Action is something that a character does. Each verb reads only the fields that it needs.
type Action struct {
	Verb   Verb    `json:"verb,omitempty"`
	Actor  game.ID `json:"actor,omitempty"`
	Target game.ID `json:"target,omitempty"`
	Cover  CoverID `json:"cover,omitempty"`
	// Course is where a move goes, or the square that an explosive is aimed at.
	Course stage.Course `json:"course,omitzero"`
	Gait   Gait         `json:"gait,omitempty"`

	Weapon   string `json:"weapon,omitempty"`
	Aim      Aim    `json:"aim,omitempty"`
	Autofire bool   `json:"autofire,omitempty"`
	// Pick is what the target is to drop, if the action disarms them.
	Pick string `json:"pick,omitempty"`
	// Item names whatever else the verb is about: gear, an injury, a hazard, a type of round.
	Item string `json:"item,omitempty"`
	// Count is its one number: rounds, metres, money, turns.
	Count int `json:"count,omitempty"`
	Dice  int `json:"dice,omitempty"`

	// A check is of Skill, against the DV or else the target's Against.
	Skill   string `json:"skill,omitempty"`
	DV      int    `json:"dv,omitempty"`
	Against string `json:"against,omitempty"`
	// Goal is what the check is for, as the log says it.
	Goal string `json:"goal,omitempty"`
	// Task names what is attempted, so that trying again can be judged.
	Task         string `json:"task,omitempty"`
	Luck         int    `json:"luck,omitempty"`
	DefenderLuck int    `json:"defender_luck,omitempty"`
	// SmartLuck is spent only if a smart round gets its second roll.
	SmartLuck int      `json:"smart_luck,omitempty"`
	Mods      []Mod    `json:"mods,omitempty"`
	ExtraTime bool     `json:"extra_time,omitempty"`
	Facts     []string `json:"facts,omitempty"`

	// Then is the action that a Hold Action puts off.
	Then *Action `json:"then,omitempty"`
	// Prompt is the prompt being answered, where a character has several.
	Prompt string `json:"-"`
}

// A Mod is the GM's modifier for a situation.
type Mod struct {
	Amount int    `json:"amount"`
	Reason string `json:"reason,omitempty"`
}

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

	Dodge     Verb = "dodge"
	Stand     Verb = "stand"
	Block     Verb = "block"
	BackDown  Verb = "back down"
	StandFirm Verb = "stand firm"
	Pass      Verb = "pass"
)

// A rule is what a verb costs, when it is refused, and what it does.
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
		return rule{anAction, (*Fight).canCheck, (*Fight).attempt, (*Fight).help}
	case Continue:
		return rule{anAction, (*Fight).canContinue, (*Fight).work, nil}
	case Attack:
		return rule{anAttack, (*Fight).canAttack, (*Fight).attack, nil}
	case Hurl:
		return rule{anAction, (*Fight).canHurl, (*Fight).hurl, nil}
	case Suppress:
		return rule{anAction, (*Fight).canSuppress, (*Fight).suppress, nil}
	case SpecialMove:
		return rule{anAction, (*Fight).canMakeMove, (*Fight).makeMove, (*Fight).landMove}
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
		return rule{anyTime, (*Fight).canHandle, (*Fight).release, nil}
	case Choke:
		return rule{anAction, (*Fight).canHandle, (*Fight).choke, nil}
	case Throw:
		return rule{anAction, (*Fight).canHandle, (*Fight).throw, nil}
	case HumanShield:
		return rule{anAction, (*Fight).canHideBehind, (*Fight).hideBehind, nil}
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
		return rule{unwilled, (*Fight).canSave, (*Fight).save, nil}
	case Exert:
		return rule{anyTime, nil, (*Fight).exert, nil}
	case Endure:
		return rule{unwilled, nil, (*Fight).endure, nil}
	case Suffer, Fall:
		return rule{unwilled, nil, (*Fight).suffer, nil}
	case CallBackup:
		return rule{anAction, (*Fight).canTryLongShot, (*Fight).tryLongShot, nil}
	case Publish, Command, Recognize:
		return rule{anyTime, (*Fight).canTryLongShot, (*Fight).tryLongShot, nil}
	case Synthesize:
		return rule{betweenFights, (*Fight).canSynthesize, (*Fight).beginSynthesis, (*Fight).synthesize}
	case Therapy:
		return rule{betweenFights, (*Fight).canGetTherapy, (*Fight).beginTherapy, (*Fight).restoreHumanity}
	case Repair:
		return rule{betweenFights, (*Fight).canRepair, (*Fight).attempt, (*Fight).repair}
	case Dodge, Stand, Block, BackDown, StandFirm, Pass:
		return rule{cost: anAnswer}
	}
	panic("fight: unknown verb " + string(verb))
}

// Can returns why an action would be refused, or nil. It changes nothing.
func (f *Fight) Can(a Action) error {
	_, err := f.Plan(a)
	return err
}

// Plan is Can, and also returns the action with what the rules fill in, such as its skill and DV.
func (f *Fight) Plan(a Action) (Action, error) {
	f.acting = a
	_, err := f.vet(&f.acting)
	return f.acting, err
}

// IsAnswer reports whether a verb only ever answers a prompt.
func (v Verb) IsAnswer() bool { return ruleOf(v).cost == anAnswer }

// Do carries out an action as far as it goes without a person, or refuses it and changes nothing.
func (f *Fight) Do(a Action) error { return f.Perform(&a) }

// Perform is Do with one copy fewer of the action, which it does not change.
func (f *Fight) Perform(action *Action) error {
	a := &f.acting
	*a = *action
	r, err := f.vet(a)
	if err != nil {
		return err
	}
	if task := f.answered(a); task != nil {
		task.Step.Answer, task.Step.Luck = a.Verb, a.Luck
		f.Agenda.Resume(task)
	} else {
		if a.Verb != action.Verb { // a Grab can turn out to be an Escape
			r = ruleOf(a.Verb)
		}
		c := f.Who(a.Actor)
		f.Agenda.Begin()
		f.pay(c, r.cost, a)
		r.does(f, c, a)
	}
	f.run()
	return nil
}

// vet returns an action's rule with what it costs this time, or refuses it.
func (f *Fight) vet(a *Action) (rule, error) {
	c, r := f.Who(a.Actor), ruleOf(a.Verb)
	if r.cost == anAnswer {
		return r, f.canAnswer(c, a)
	}
	if r.cost = f.costOf(c, r, a); f.answered(a) == nil {
		if err := f.canAfford(c, r.cost, a); err != nil {
			return r, err
		}
	}
	return r, r.objection(f, c, a)
}

// objection is what stands in an action's way, whoever's turn it is.
func (f *Fight) objection(c *Combatant, a *Action) error { return ruleOf(a.Verb).objection(f, c, a) }

func (r rule) objection(f *Fight, c *Combatant, a *Action) error {
	if err := f.hasLuck(c, a.Luck+a.SmartLuck); err != nil {
		return err
	}
	if a.Target != game.Nobody {
		if target := f.Who(a.Target); target.Gone {
			return game.Refuse("Actions", "%s has left the scene; choose another target", target.Name)
		} else if err := f.hasLuck(target, a.DefenderLuck); err != nil {
			return err
		}
	}
	if r.refuses != nil {
		return r.refuses(f, c, a)
	}
	return nil
}

func (f *Fight) hasLuck(c *Combatant, wanted int) error {
	if wanted > c.Luck {
		return f.Forbid("Using LUCK", "%s has %d LUCK left; spend no more than that", c.Name, c.Luck)
	}
	return nil
}

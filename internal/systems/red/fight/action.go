package fight

import (
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/systems/red/character"
)

// An Action is something that a character does. Each verb reads only the fields that it needs.
type Action struct {
	Verb   Verb    `json:"verb,omitempty"`
	Actor  game.ID `json:"actor,omitempty"`
	Target game.ID `json:"target,omitempty"`
	Cover  CoverID `json:"cover,omitempty"`
	// Course is where a move goes, or the square that an explosive is aimed at.
	Course scene.Course `json:"course,omitzero"`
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

	// Price is what a sale fetches, and Agreed is set once the GM has said so.
	Price  *int `json:"price,omitempty"`
	Agreed bool `json:"agreed,omitempty"`
	// Client is whom a Fixer haggles for.
	Client game.ID `json:"client,omitempty"`
	// Unasked is set for a gift to a character whom the giver's player does not play.
	Unasked bool `json:"-"`
	// Rehearsed is set for a player's preview, which must not go on to a floor of the NET and show what waits there.
	Rehearsed bool `json:"-"`
	// NoDV is set for a check that gives a total and no verdict, and Secret for one whose DV the players do not know.
	NoDV   bool `json:"no_dv,omitempty"`
	Secret bool `json:"secret,omitempty"`
	// Call is the GM's call that a check answers, if any.
	Call scene.CallID `json:"call,omitempty"`

	// A check is of Skill, against the DV or else the target's Against.
	Skill   string `json:"skill,omitempty"`
	DV      int    `json:"dv,omitempty"`
	Against string `json:"against,omitempty"`
	// Goal is the id of what the check is for, such as text.ToStabilize.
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

	// Planned is set for the work of a week of downtime.
	Planned bool `json:"planned,omitempty"`
	// Then is the action that a Hold Action puts off.
	Then *Action `json:"then,omitempty"`
	// Prompt is the prompt being answered, where a character has several.
	Prompt string `json:"-"`
}

// A Mod is the GM's modifier for a situation.
type Mod = character.Mod

// Can returns why an action would be refused, or nil. It changes nothing.
func (f *Fight) Can(a Action) error {
	_, err := f.Plan(a)
	return err
}

// Plan is Can, and also returns the action with what the rules fill in, such as its skill and DV.
func (f *Fight) Plan(a Action) (Action, error) {
	f.acting = a
	_, _, err := f.vet(&f.acting)
	return f.acting, err
}

// Do carries out an action as far as it goes without a person, or refuses it and changes nothing.
func (f *Fight) Do(a Action) error { return f.Perform(&a) }

// Perform is Do with one copy fewer of the action, which it does not change.
func (f *Fight) Perform(action *Action) error {
	a := &f.acting
	*a = *action
	r, cost, err := f.vet(a)
	if err != nil {
		return err
	}
	if task := f.answered(a); task != nil {
		task.Step.takeAnswer(a)
		f.Agenda.Resume(task)
	} else {
		if a.Verb != action.Verb { // a Grab can turn out to be an Escape
			r = ruleOf(a.Verb)
		}
		c := f.Who(a.Actor)
		f.Agenda.Begin()
		f.pay(c, cost)
		r.Do(f, c, a)
	}
	f.run()
	return nil
}

// vet returns an action's rule and what it costs this time, or refuses it.
func (f *Fight) vet(a *Action) (*action, cost, error) {
	c := f.Who(a.Actor)
	r := ruleOf(a.Verb)
	if r.Cost == anAnswer {
		return r, anAnswer, f.canAnswer(c, a)
	}
	cost := f.costOf(c, r, a)
	if f.answered(a) == nil {
		if err := f.canAfford(c, cost, a); err != nil {
			return r, cost, err
		}
	}
	return r, cost, r.objection(f, c, a)
}

// Objection is what stands in an action's way, whoever's turn it is.
func (f *Fight) Objection(a *Action) error { return ruleOf(a.Verb).objection(f, f.Who(a.Actor), a) }

func (r *action) objection(f *Fight, c *Combatant, a *Action) error {
	if err := f.canTakePart(c, a); err != nil || r.Check == nil {
		return err
	}
	return r.Check(f, c, a)
}

// canTakePart refuses any action whose target has left, or on which either side would spend LUCK that it lacks.
func (f *Fight) canTakePart(c *Combatant, a *Action) error {
	if err := f.hasLuck(c, a.Luck+a.SmartLuck); err != nil || a.Target == game.Nobody {
		return err
	}
	target := f.Who(a.Target)
	if target.Gone && !f.inTheNET(a) {
		return game.Refuse("Actions", "%s has left the scene; choose another target", target.Name)
	}
	return f.hasLuck(target, a.DefenderLuck)
}

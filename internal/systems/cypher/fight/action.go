package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/agenda"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/grid"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

// An Action is something that a character does. Each verb reads only the fields that it needs.
type Action struct {
	Verb   Verb    `json:"verb,omitempty"`
	Actor  game.ID `json:"actor,omitempty"`
	Target game.ID `json:"target,omitempty"`
	// Ally is whom it is done for.
	Ally game.ID `json:"ally,omitempty"`
	// Others are the further targets or, if there is no Target, the further allies.
	Others []game.ID `json:"others,omitempty"`

	Stat       content.Stat `json:"stat,omitempty"`
	Difficulty int          `json:"difficulty,omitempty"`
	Skill      string       `json:"skill,omitempty"`
	// Skills are the further ones that a power is used for.
	Skills []string `json:"skills,omitempty"`
	// Marked is the foe that a power names without attacking it.
	Marked game.ID `json:"marked,omitempty"`
	// Picked is the targets that take more damage or, without a map, those whom a zone holds.
	Picked []game.ID `json:"picked,omitempty"`
	// Centre is that of an area attack. Ends are those of a wall, or the first is the centre of another zone.
	Centre *grid.Square  `json:"centre,omitempty"`
	Ends   []grid.Square `json:"ends,omitempty"`
	// Again counts the rolls that went before this one: a homing attack's misses, or the dodge before a block.
	Again int `json:"again,omitempty"`
	// EarlyEffect is set if a 17 or 18 earns a minor effect.
	EarlyEffect bool `json:"early_effect,omitempty"`
	// Crafting is set for resource points that go to crafting or repairs.
	Crafting bool `json:"crafting,omitempty"`
	// Versus is what an opposing NPC does against a task, and Secret hides a difficulty from the players.
	Versus string `json:"versus,omitempty"`
	Secret bool   `json:"secret,omitempty"`
	// NoDifficulty is set for a called task that neither succeeds nor fails, and Call is the call that a task answers.
	NoDifficulty bool         `json:"no_difficulty,omitempty"`
	Call         scene.CallID `json:"call,omitempty"`
	Push
	// Special is the effect that is taken for a high roll.
	Special string `json:"special,omitempty"`
	// Task names what is attempted, so that a retry can be judged, or what a power is used for.
	Task string `json:"task,omitempty"`
	// Paid is what it has cost from each Pool, for the refund on a 20.
	Paid [3]int `json:"paid,omitzero"`
	// EdgeTaken is the Edge that went to powers used ahead of it, which one added after the roll cannot have too.
	EdgeTaken [3]int `json:"edge_taken,omitzero"`

	// Item is a weapon, a power or a possession.
	Item     string           `json:"item,omitempty"`
	Severity content.Severity `json:"severity,omitempty"`
	Recovery content.Until    `json:"recovery,omitempty"`
	// Points is how many there are, and Shares how they go to the Pools.
	Points  int                `json:"points,omitempty"`
	Shares  [3]int             `json:"shares,omitzero"`
	Course  scene.Course       `json:"course,omitzero"`
	Advance *character.Advance `json:"advance,omitempty"`
	// Sustained is set for the free attack that follows a power's hit.
	Sustained bool `json:"sustained,omitempty"`
	// Shielded is set for a block whose wound goes to a shield.
	Shielded bool `json:"shielded,omitempty"`
	// Defends is set for a defense that is neither a dodge nor a block.
	Defends bool `json:"defends,omitempty"`
	// KeepsHold is set for the task against a held foe's escape.
	KeepsHold bool `json:"keeps_hold,omitempty"`
	// Defies is set for the task that keeps the dying going.
	Defies bool `json:"defies,omitempty"`
	// An NPC's attack may be on an Area, and may take Points from the Pool that it Drains in place of a wound.
	Area   bool          `json:"area,omitempty"`
	Drains content.Stat  `json:"drains,omitempty"`
	Table  content.Table `json:"table,omitempty"`
	// Blind is set if whoever chose it does not know the foes' levels.
	Blind bool `json:"blind,omitempty"`
	// Held is nil until its roll is asked for.
	Held *Held `json:"held,omitempty"`
	// OfRecovery is set for a reroll of recovered points, where there has been another roll since.
	OfRecovery bool `json:"-"`
	// Prompt is the prompt being answered, where a character has several.
	Prompt string `json:"-"`
}

// Include adds a further target or ally. Naming one twice changes nothing.
func (a *Action) Include(id game.ID) {
	if id != a.Target && id != a.Ally && !slices.Contains(a.Others, id) {
		a.Others = append(a.Others, id)
	}
}

// rolls tells the use of a power on someone or something from a use that takes no roll.
func (a *Action) rolls() bool {
	return a.Verb != Use || a.Target != game.Nobody || a.Difficulty > 0 || a.Centre != nil
}

// skill returns the skill that eases an action's roll.
func (a *Action) skill() string {
	switch {
	case a.attacks():
		return content.Attacking
	case a.defends():
		return content.Defending
	}
	return a.Skill
}

func (a *Action) attacks() bool { return a.Verb == Attack || a.Verb == Use && a.rolls() }

func (a *Action) defends() bool {
	return a.Verb == Dodge || a.Verb == Block || a.Verb == Yield || a.Verb == Intercept || a.Defends
}

// A Push is all that a player puts into a roll.
type Push struct {
	Assets int `json:"assets,omitempty"`
	// Each level of Effort buys one thing: a step of ease, more damage, a higher floor, or a power's option.
	Effort       int   `json:"effort,omitempty"`
	DamageEffort int   `json:"damage_effort,omitempty"`
	FloorEffort  int   `json:"floor_effort,omitempty"`
	OptionEffort int   `json:"option_effort,omitempty"`
	Mods         []Mod `json:"mods,omitempty"`
	// Given is the modifiers from the packs that apply.
	Given []string `json:"given,omitempty"`
	// Pay is a Pool that pays in place of the usual one.
	Pay content.Stat `json:"pay,omitempty"`
	// FreeDamage is how many free levels go to damage. The rest ease.
	FreeDamage int `json:"free_damage,omitempty"`
	// Using is the powers that are used as part of it, and As the options that are chosen for them.
	Using []string `json:"using,omitempty"`
	As    []string `json:"as,omitempty"`
}

// A Mod is the GM's easing of a roll, or hindering when it is negative.
type Mod = character.Modifier

// The choices that an action can stop for.
const (
	ChooseDefense   = "defense"
	ChooseAttempt   = "attempt"
	ChooseShares    = "recovered points"
	ChooseReaction  = "reaction"
	ChooseIntrusion = "an intrusion"
)

// answered returns the task that an action answers, or nil. Using a cypher is an answer when one was offered.
func (f *Fight) answered(a *Action) *agenda.Task[Step] {
	switch a.Verb {
	case Dodge, Block:
		return f.Agenda.Choosing(a.Actor, ChooseDefense, a.Prompt)
	case Try:
		return f.Agenda.Choosing(a.Actor, ChooseAttempt, a.Prompt)
	case Yield:
		return cmp.Or(f.Agenda.Choosing(a.Actor, ChooseDefense, a.Prompt), f.Agenda.Choosing(a.Actor, ChooseAttempt, a.Prompt))
	case AcceptIntrusion, RefuseIntrusion:
		return f.Agenda.Choosing(a.Actor, ChooseIntrusion, a.Prompt)
	case Restore:
		return f.Agenda.Choosing(a.Actor, ChooseShares, a.Prompt)
	case Intercept:
		return f.Agenda.Choosing(a.Ally, ChooseDefense, "")
	case Reroll:
		if task := f.Agenda.Choosing(cmp.Or(a.Ally, a.Actor), ChooseReaction, a.Prompt); task != nil && task.Step.Kind == stepRoll {
			return task
		}
		return nil
	case Pass, Use:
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
	a := &f.acting
	c := f.Who(action.Actor)
	r := ruleOf(action.Verb)
	if err := f.refusal(a); err != nil {
		return err
	}
	answers := f.answered(a) != nil
	if r.Do != nil {
		f.Agenda.Begin()
		cost := f.costOf(c, r, a)
		f.spendTurn(c, cost, a)
		r.Do(f, c, a)
		if cost >= betweenFights && a.Verb != Initiative { // the action is over, even if it cost nothing
			c.Prepaid = Prepaid{}
		}
		f.run()
	}
	if task := f.answered(a); answers && task != nil {
		// After a late cypher or a reroll, a roll that still fails may take another.
		task.Step.Answered = a.Verb == Pass || task.Step.Kind != stepRoll
		if task.Ask.Purpose != ChooseReaction {
			task.Step.Action = *a
		}
		f.Agenda.Resume(task)
		f.run()
	}
	f.settleZones()
	return nil
}

func (f *Fight) refusal(a *Action) error {
	c := f.Who(a.Actor)
	r := ruleOf(a.Verb)
	if err := f.canBegin(c, r, a); err != nil || r.Check == nil {
		return err
	}
	return r.Check(f, c, a)
}

// canBegin refuses an action that is not for a combatant to take now.
func (f *Fight) canBegin(c *Combatant, r *action, a *Action) error {
	switch {
	case a.Verb == Intercept && f.answered(a) == nil:
		return game.Refuse("Cooperation", "no attack on %s is waiting for an answer", f.NameOf(a.Ally))
	case c.NPC.Object:
		return game.Refuse("Objects", "%s is an object, and does nothing", c.Name)
	case r.Cost == anAnswer && f.answered(a) == nil:
		return game.Refuse("Prompts", "%s has not been asked anything that %q answers", c.Name, a.Verb)
	case c.PC == nil && !r.NPC:
		return game.Refuse("NPCs", "%s is an NPC, and only players roll or spend; use \"set\" to change its health", c.Name)
	case r.Cost > aRevision && !f.weighing:
		return f.canSpendTurn(c, f.costOf(c, r, a), a)
	}
	return nil
}

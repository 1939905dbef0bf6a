package content

import (
	"fmt"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/pack"
)

// A Power is an ability or a cypher. Its own effects are always on; those of Grants start when it is used.
type Power struct {
	pack.Named
	effect.Bundle
	Use    Use    `json:"use"`
	Timing Timing `json:"timing"`
	// Cost is paid from the first of its Pools, unless the line names another.
	Cost  int    `json:"cost" range:"0,100"`
	Pools []Stat `json:"pools"`
	// Escalates is how much the cost rises with each use, until a recovery.
	Escalates int `json:"escalates" range:"0,100"`
	// PerTarget is what each target after the first costs.
	PerTarget int `json:"per_target" range:"0,100"`
	// NoEdge is set if Edge does not come off its cost.
	NoEdge bool `json:"no_edge"`
	// Wounds is what using it does to its user.
	Wounds Severity `json:"wounds"`
	// Needs are facts about the user, and OncePer is when it can be used again.
	Needs   []string `json:"needs"`
	OncePer Until    `json:"once_per"`
	// Times is how many uses there are until then, if more than one.
	Times int `json:"times" range:"0,100"`
	// FromRound is the first round of a fight in which it can be used.
	FromRound int `json:"from_round" range:"0,100"`
	Links
	// Late is set if it can be used after the roll.
	Late bool `json:"late"`
	Advice
	// To is whom its Grants and Heals are for.
	To Audience `json:"to"`
	// Touch is set if, in a fight, its user must be able to touch whoever it is used on.
	Touch bool `json:"touch"`
	// Targets is how many it can be used on, if more than one.
	Targets   int       `json:"targets" range:"0,20"`
	PerEffort PerEffort `json:"per_effort"`
	// Of its Upgrades, the last that a use qualifies for counts.
	Upgrades []*Upgrade `json:"upgrades"`
	// Ignores lists the modifiers that do not work against its bearer.
	Ignores []string `json:"ignores"`
	// Spared lists the conditions that no power starts on its bearer.
	Spared []string `json:"spared"`
	// Immune lists the kinds of attack that do nothing to its bearer, but for the wound of one that is dodged or blocked.
	Immune []AttackKind `json:"immune"`

	Grants  *Lasting `json:"grants"`
	Attack  *Assault `json:"attack"`
	OnHit   *Rider   `json:"on_hit"`
	Heals   *Cure    `json:"heals"`
	Summons *Summons `json:"summons"`
	Zone    *Zone    `json:"zone"`
	// Improves is what it adds to a follower.
	Improves *Improvement `json:"improves"`
	// Holds lists the grades of manifest cypher that can be prepared with it, and then used again and again.
	Holds []*Holding `json:"holds"`
	// One of the Options is chosen with a power that is always on, or at each use of any other.
	Options []*Option `json:"options"`
	Handler Handler   `json:"handler"`
	// Amount is its handler's number.
	Amount int `json:"amount" range:"0,100"`

	// Points and Edge are more for the player to place.
	Points int `json:"points" range:"0,100"`
	Edge   int `json:"edge" range:"0,10"`
	// Trains is the skills that it gives a step in. With Expertise, they can be advanced to expert at tier 6.
	Trains    []string `json:"trains"`
	Expertise bool     `json:"expertise"`
	// TrainsWeapon is set if it trains a kind of weapon of the player's choice, which can then be advanced early.
	TrainsWeapon bool `json:"trains_weapon"`
	// SecondFocus is set if it gives one, with its own abilities at creation and at each tier.
	SecondFocus bool `json:"second_focus"`
	// EarlyTier is the tier of an extra focus ability, which a type with this power starts with.
	EarlyTier int `json:"early_tier" range:"0,6"`
	// FreesAll is set if it gives free use of all weapons and armor.
	FreesAll bool `json:"frees_all"`
	// Repeatable is set if it can be had more than once. The copies add up.
	Repeatable bool `json:"repeatable"`
	// Shift is set for a superhero's power shift.
	Shift bool `json:"shift"`
	// Rank is the least that a superhero needs to have it as an origin.
	Rank int `json:"rank" range:"0,10"`
	// D100 is the first and last roll that draw a cypher, on each table that has it.
	D100 map[Table][2]int `json:"d100" range:"1,100"`
	// FillIn is effects that count once for each point of a bonus that the GM sets.
	FillIn []effect.Spec `json:"fill_in"`

	// Alone is a list of only its name, made once so that a use need not allocate one.
	Alone     []string    `json:"-"`
	NeedsTags effect.Tags `json:"-"`
	PerPoint  effect.List `json:"-"`
}

// PoolFor returns the Pool that pays for a power: the wanted one if it can be, or else its first.
func (p *Power) PoolFor(wanted Stat) Stat {
	if len(p.Pools) == 0 || slices.Contains(p.Pools, wanted) {
		return wanted
	}
	return p.Pools[0]
}

// Gives reports whether using a power starts an effect on a target.
func (p *Power) Gives(target effect.Target) bool {
	return p.Grants != nil && slices.ContainsFunc(p.Grants.Effects, func(e effect.Effect) bool { return e.Target == target })
}

// SplitsAttack reports whether a power gives extra attacks for a turn at the price of hindering them all, the first included.
func (p *Power) SplitsAttack() bool {
	return p.Gives(ExtraAttacks) && p.Grants.Until == TurnEnds &&
		slices.ContainsFunc(p.Grants.Effects, func(e effect.Effect) bool { return e.Target == Ease && e.Amount < 0 })
}

// Enables reports whether a power can be started as part of another action.
func (p *Power) Enables() bool {
	return p.To != ToAlly && !p.Recurs() && p.Zone == nil && (p.Grants != nil && p.Grants.Enabler || p.Use == Enabler && p.Attack == nil && (p.Grants != nil || p.OnHit != nil))
}

// LeftToTable reports whether a power is an enabler whose use does nothing that the rules here apply.
// It can therefore be part of any action.
func (p *Power) LeftToTable() bool {
	grantsNothing := p.Grants == nil || len(p.Grants.Effects) == 0 && p.Grants.With == "" && !p.Recurs()
	return p.Use == Enabler && grantsNothing && p.To != ToAlly && p.Handler == "" && len(p.Options)+len(p.Upgrades) == 0 &&
		p.Attack == nil && p.OnHit == nil && p.Heals == nil && p.Summons == nil && p.Zone == nil && p.PerEffort == PerEffort{}
}

// BoostsAttack reports whether a power with an attack of its own can instead be brought to another.
func (p *Power) BoostsAttack() bool {
	return p.Attack != nil && p.Grants != nil && p.Grants.Enabler && p.Grants.Until == NextRoll
}

// NeedsTarget reports whether a power can be used by itself only as an attack.
func (p *Power) NeedsTarget() bool {
	return p.Attack != nil && !p.Arms() && (!p.Attack.Optional || p.BoostsAttack())
}

// NeedsOption reports whether a use must name an option. It need not if the options only vary the power's own OnHit.
func (p *Power) NeedsOption() bool {
	return len(p.Options) > 0 && (p.OnHit == nil || p.Grants != nil) && p.Option() == nil
}

// Recurs reports whether a power has effects that its bearer brings to a roll while it lasts.
func (p *Power) Recurs() bool { return p.Grants != nil && p.Grants.Brought != nil }

// Arms reports whether a power gives an attack that can be made for as long as the power lasts.
func (p *Power) Arms() bool { return p.Attack != nil && p.Attack.Lasting }

// Invokes reports whether a power can be used again while it lasts, for what its option gives.
func (p *Power) Invokes() bool {
	return slices.ContainsFunc(p.Options, func(o *Option) bool { return o.Invoked != nil })
}

// Rider returns what a hit leaves, with a choice among its options, or nil.
func (p *Power) Rider(chosen ...string) *Rider {
	if option := p.Option(chosen...); option != nil && option.OnHit != nil {
		return option.OnHit
	}
	return p.OnHit
}

// Option returns the first of its options that is among some exact names, or else the usual one, or nil.
func (p *Power) Option(chosen ...string) *Option {
	if i := slices.IndexFunc(p.Options, func(o *Option) bool { return slices.Contains(chosen, o.Name) }); i >= 0 {
		return p.Options[i]
	}
	if len(p.Options) > 0 && p.Options[0].Usual {
		return p.Options[0]
	}
	return nil
}

// Granted returns what using a power starts, with a choice among its options, or nil.
func (p *Power) Granted(chosen ...string) *effect.Bundle {
	if p.Grants == nil {
		return nil
	}
	if option := p.Option(chosen...); option != nil {
		return &option.Bundle
	}
	return &p.Grants.Bundle
}

// FeedsAttack reports whether what a power grants goes into its own attack, and is not the alternative to it.
func (p *Power) FeedsAttack() bool {
	return p.Grants != nil && p.Grants.Until == NextRoll && !p.Grants.Enabler && !p.Attack.Optional
}

// ChosenOnce reports whether a power has an option to choose in the build.
func (p *Power) ChosenOnce() bool { return p.Use == "" && len(p.Options) > 0 }

// TrainsOnUse reports whether a use of a power names skills to train.
func (p *Power) TrainsOnUse() bool { return p.Handler == TrainDay || p.Handler == RaiseSkills }

// TrainsCombat reports whether a use may name combat skills, with a choice among the power's options.
func (p *Power) TrainsCombat(chosen ...string) bool {
	option := p.Option(chosen...)
	return option != nil && option.Combat
}

// AnswersDeath reports whether a power works by itself, when a wound would kill.
func (p *Power) AnswersDeath() bool { return p.Handler == CheatDeath || p.Handler == DefyDeath }

// Rerolls reports whether all that a power does is to roll a die again.
func (p *Power) Rerolls() bool { return p.Handler == Reroll || p.Handler == RollAnew }

// OptionNames lists the names of the options.
func (p *Power) OptionNames() []string {
	return names.Of(p.Options, func(o *Option) string { return o.Name })
}

// A Use says what using a power takes. One with none is always on.
type Use string

// The uses.
const (
	Action  Use = "action"
	Enabler Use = "enabler"
	// Lengthy powers take minutes or hours, and so cannot be used in a fight.
	Lengthy Use = "lengthy"
)

// Choices lists the uses.
func (Use) Choices() []string { return names.Strings([]Use{Action, Enabler, Lengthy}) }

// A Timing is the part of a round that an action belongs to.
type Timing string

// The timings. A First action may also be taken later, and a Last one cannot be taken sooner.
const (
	Normal Timing = ""
	First  Timing = "first"
	Last   Timing = "last"
)

// Choices lists the timings.
func (Timing) Choices() []string { return names.Strings([]Timing{First, Last}) }

// An Audience is whom a power benefits.
type Audience string

// The audiences.
const (
	ToSelf   Audience = ""
	ToAlly   Audience = "ally"
	ToAnyone Audience = "anyone"
)

// Choices lists the audiences.
func (Audience) Choices() []string { return names.Strings([]Audience{ToAlly, ToAnyone}) }

// A Handler names the Go code that an unusual power runs.
type Handler string

// The handlers.
const (
	Retaliate Handler = "retaliate"
	FindItem  Handler = "find item"
	TrainDay  Handler = "train for the day"
	// Reroll keeps the better die, and RollAnew the later one.
	Reroll   Handler = "reroll"
	RollAnew Handler = "roll anew"
	// CheatDeath uses the power by itself, when a wound would kill.
	CheatDeath Handler = "cheat death"
	// DefyDeath starts the power by itself when a wound would kill in a fight, and keeps it up with a Might task in each round.
	DefyDeath Handler = "defy death"
	// Revive is only for the dead.
	Revive Handler = "revive"
	// Incite has its first target do its level in damage to the second.
	Incite Handler = "incite"
	// RaiseSkills gives a step in each of some skills, whatever their training.
	RaiseSkills Handler = "raise skills"
)

// Choices lists the handlers.
func (Handler) Choices() []string {
	return names.Strings([]Handler{Retaliate, FindItem, TrainDay, Reroll, RollAnew, CheatDeath, DefyDeath, Revive, Incite, RaiseSkills})
}

// Priced words what a use costs at some price, as in "2 Might".
func (p *Power) Priced(price int) string {
	switch {
	case p.Use == "":
		return "always on"
	case price == 0:
		return ""
	}
	return fmt.Sprintf("%d %s", price, names.Or(names.Of(p.Pools, names.Capital)))
}

// Description is its text and its reminder.
func (p *Power) Description() string {
	if p.Reminder == "" {
		return p.Text
	}
	return strings.TrimSpace(p.Text + " " + p.Reminder)
}

// Summary is its Description, after its cost if it has one.
func (p *Power) Summary() string {
	if p.Cost > 0 {
		return p.Priced(p.Cost) + ". " + p.Description()
	}
	return p.Description()
}

package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/red/character"
	"github.com/referee-rpg/referee/internal/red/content"
	"github.com/referee-rpg/referee/internal/stage"
)

// A Combatant is a character in play: a Sheet that rarely changes, and a Status that often does.
type Combatant struct {
	stage.Figure
	*character.Sheet
	Status
	// Ledger is only ever appended to, so copies of a fight share it.
	Ledger []Posting

	// effects is everything that is on it now. It and senseless are kept by refresh.
	effects effect.Index
	// senseless is set while a condition keeps it unconscious or asleep.
	senseless bool
	// evasion is looked up with each new sheet, since every melee attack asks for it.
	evasion training
}

// Status is a combatant's condition and possessions.
type Status struct {
	HP       int  `json:"hp"`
	Luck     int  `json:"luck"`
	Humanity int  `json:"humanity"`
	Money    int  `json:"money"`
	IP       int  `json:"ip,omitempty"`
	Dead     bool `json:"dead,omitempty"`
	// SavePenalty is the part of the Death Save Penalty that stabilizing clears.
	SavePenalty int `json:"save_penalty,omitempty"`

	Weapons []Carried `json:"weapons"`
	character.Belongings
	SkinArmor  character.Worn `json:"skin,omitzero"`
	Injuries   []Injury       `json:"injuries,omitempty"`
	Conditions []Condition    `json:"conditions,omitempty"`
	Grapple    Grapple        `json:"grapple,omitzero"`
	// Behind is the cover that it is behind, when there is no map.
	Behind CoverID `json:"behind,omitempty"`
	// CowedBy lists who has beaten it in a Facedown.
	CowedBy []game.ID `json:"cowed_by,omitempty"`
	Exerted bool      `json:"exerted,omitempty"`

	// Helped and Boost wait for the next roll.
	Helped   bool      `json:"helped,omitempty"`
	Boost    Mod       `json:"boost,omitzero"`
	Failures []Failure `json:"failures,omitempty"`

	// Initiative is its roll, followed by its rerolls of ties.
	Initiative     []int   `json:"initiative,omitempty"`
	InitiativeLuck int     `json:"initiative_luck,omitempty"`
	Turn           Turn    `json:"turn,omitzero"`
	Between        Between `json:"between,omitzero"`
	Held           Held    `json:"held,omitzero"`
	Work           Work    `json:"work,omitzero"`
	// Parried lists who has missed it in melee since its last turn.
	Parried []game.ID `json:"parried,omitempty"`

	// Illegal is how its build breaks the rules, until the GM accepts it.
	Illegal []string `json:"illegal,omitempty"`
}

func (c *Combatant) copyFrom(other *Combatant) *stage.Figure {
	own := c.Status
	c.Status = other.Status
	c.Figure, c.Sheet, c.senseless, c.evasion = other.Figure, other.Sheet, other.senseless, other.evasion
	c.effects.CopyFrom(&other.effects)
	c.Weapons = stage.Refill(own.Weapons, other.Weapons)
	c.Ammo = stage.Refill(own.Ammo, other.Ammo)
	c.Gear = stage.Refill(own.Gear, other.Gear)
	c.Injuries = stage.Refill(own.Injuries, other.Injuries)
	c.Conditions = stage.Refill(own.Conditions, other.Conditions)
	c.CowedBy = stage.Refill(own.CowedBy, other.CowedBy)
	c.Failures = stage.Refill(own.Failures, other.Failures)
	c.Initiative = stage.Refill(own.Initiative, other.Initiative)
	c.Parried = stage.Refill(own.Parried, other.Parried)
	c.Ledger = slices.Clip(other.Ledger)
	return &c.Figure
}

// refresh gathers a combatant's effects. Whatever changes its sheet, armor, injuries or conditions calls it.
func (f *Fight) refresh(c *Combatant) {
	all := append(append(f.effects[:0], c.Effects...), f.Catalog.Always...)
	for _, location := range character.Locations {
		all = c.Armor.At(location).Weigh(f.Catalog, all)
	}
	for _, injury := range c.Injuries {
		if !injury.Fixed() {
			all = append(all, f.Catalog.Injuries.Must(injury.Name).Effects...)
		}
	}
	for _, condition := range c.Conditions {
		if known := f.Catalog.Conditions.Must(condition.Name); known != nil {
			all = append(all, known.Effects...)
		}
		if condition.Mod != 0 {
			all = append(all, effect.Effect{Target: content.Check, Op: effect.Add, Amount: condition.Mod, Source: condition.Name})
		}
	}
	f.effects = all
	c.effects.Gather(all)
	c.senseless = c.Is(content.Unconscious) || f.sleeps(c)
}

// situation adds what is always true of a combatant just now to the facts of one roll.
func (f *Fight) situation(c *Combatant, tags effect.Tags) effect.Situation {
	return effect.Situation{Tags: tags | woundTags[f.State(c)] | content.Grappled.If(c.Grapple.With != game.Nobody)}
}

var woundTags = [Dead + 1]effect.Tags{SeriouslyWounded: content.SeriouslyWounded, MortallyWounded: content.MortallyWounded}

// total returns a base as a combatant's effects change it.
func (f *Fight) total(c *Combatant, target effect.Target, base int) int {
	if !c.effects.Has(target) {
		return base
	}
	return c.effects.On(target).Total(target, f.situation(c, 0), base)
}

// apply changes a sum by a combatant's effects on a target, given the facts of the moment.
func (f *Fight) apply(c *Combatant, target effect.Target, tags effect.Tags, sum *effect.Sum) {
	if !c.effects.Has(target) {
		return
	}
	if s := f.situation(c, tags); c.effects.Stirs(target, s.Tags) {
		c.effects.On(target).Apply(target, s, sum)
	}
}

// Stat returns a STAT as it now stands.
func (f *Fight) Stat(c *Combatant, stat content.Stat) int { return f.StatSum(c, stat, false).Total }

// StatSum is Stat with its reasons.
func (f *Fight) StatSum(c *Combatant, stat content.Stat, explained bool) effect.Sum {
	sum := effect.NewSum(explained)
	sum.Base("base", c.Base[stat])
	f.apply(c, stat, 0, &sum)
	switch {
	case stat == content.MOVE && sum.Total < 1: // only armor can take it below 1
		sum.AtLeast("minimum", min(1, c.Base[stat]+f.armorPenalty(c)))
	case stat == content.EMP:
		sum.AtMost("lost Humanity", c.Humanity/character.HumanityPerEMP)
	}
	sum.AtLeast("minimum", 0)
	return sum
}

// Helpless reports whether a combatant can neither act nor defend.
func (f *Fight) Helpless(c *Combatant) bool {
	return c.Dead || c.senseless
}

// Dropped reports whether a combatant counts as beaten.
func (f *Fight) Dropped(c *Combatant) bool { return c.Gone || c.HP < 1 || f.Helpless(c) }

package fight

import (
	"cmp"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/text"
)

// Wound is one that no attack deals.
const Wound Verb = "wound"

var (
	woundAction = action{
		ID: Wound, Label: "Deal a wound", Tab: scene.GMTab, Fields: fields{severityField, powersField}, Roll: rollOfWound,
		Cost: anyTime, Check: (*Fight).canPush, Do: (*Fight).takeWound,
	}
	drainAction = action{
		ID: "drain", Keyword: "damage", Label: "Damage a Pool", Tab: scene.GMTab,
		Fields: fields{verb.Number("damage", "Points", 1, character.MaxPoints, setPoints), poolField},
		Cost:   anyTime, Do: (*Fight).drain,
	}
)

func rollOfWound(d *draft) (Action, []content.Stat) {
	return Action{Verb: Wound, Actor: d.Subject, Severity: content.Minor}, []content.Stat{content.Might}
}

func (c *Combatant) full(severity content.Severity) bool {
	return c.Wounds[severity.Index()] >= c.boxes[severity.Index()]
}

// Hindered returns the steps by which wounds hinder: one for a full moderate track, and one for each major wound.
func (c *Combatant) Hindered() int {
	steps := c.Wounds[majorTrack]
	if c.full(content.Moderate) {
		steps++
	}
	return max(0, steps-c.Sum(content.Pain, false).Total)
}

// severityAt returns the severity at a position, or "" for what is less than minor.
func severityAt(i int) content.Severity {
	if i < 0 {
		return ""
	}
	return content.Severities[min(i, majorTrack)]
}

func (f *Fight) takeWound(c *Combatant, a *Action) {
	f.spend(c, a)
	f.markUsed(c, a)
	f.suffer(c, a, a.Severity)
	f.useUp(c)
}

// suffer inflicts a wound, made less severe by any effects that apply to the action.
func (f *Fight) suffer(c *Combatant, a *Action, dealt content.Severity) {
	asked := f.asAsked(c, a)
	s := f.situation(asked, a)
	if steps := asked.effects.Total(content.WoundSteps, s, 0); steps != 0 && dealt != "" {
		f.log.Say(game.Plain, "%s turns %s's %s wound into %s.", asked.effects.Source(content.WoundSteps, s), c.Name, dealt,
			cmp.Or(severityAt(dealt.Index()-steps), "nothing"))
		dealt = severityAt(dealt.Index() - steps)
	}
	f.wound(c, dealt)
}

// wound marks a box. A wound that arrives at a full track moves up to the next.
func (f *Fight) wound(c *Combatant, dealt content.Severity) {
	if c.Down() || dealt == "" {
		return
	}
	severity := dealt
	hindered := c.Hindered()
	for c.full(severity) {
		if severity == content.Major { // only the defiant are still up
			return
		}
		severity = content.Severities[severity.Index()+1]
	}
	f.log.Report(game.Harm, game.Result{Kind: text.Wound, Target: c.Ref(), How: string(severity)})
	c.Wounds[severity.Index()]++
	f.refresh(c)
	if severity != dealt {
		f.log.Remark("It was %s, but there is no room for that", dealt)
	}
	if c.Down() && !f.defyDeath(c) {
		f.perish(c)
	}
	if !c.Down() && c.Hindered() > hindered {
		f.log.Remark("Every action is now hindered by %d", c.Hindered())
	}
}

// heal clears up to a number of wounds.
func (f *Fight) heal(c *Combatant, severity content.Severity, count int) {
	if taken := &c.Wounds[severity.Index()]; *taken > 0 && count > 0 && !c.Down() {
		*taken = max(0, *taken-count)
		f.refresh(c)
	}
}

// perSeverity is the Pool damage that makes a wound a step worse.
const perSeverity = 4

// Overflow returns the wound that some points of damage make, when no Pool takes them.
func Overflow(points int) content.Severity { return severityAt((points - 1) / perSeverity) }

// drain takes damage from a Pool. What the Pool cannot take becomes one wound.
func (f *Fight) drain(c *Combatant, a *Action) {
	pool := &c.Pools[a.Stat.Index()]
	excess := a.Points - *pool
	f.log.Report(game.Harm, game.Result{Kind: text.Drain, Target: c.Ref(), With: names.Capital(a.Stat), Amount: a.Points})
	f.log.ConcealIf(c.Secret())
	*pool = max(0, -excess)
	if excess > 0 {
		f.wound(c, Overflow(excess))
	}
}

func (c *Combatant) hasWound(severity content.Severity) error {
	if c.Wounds[severity.Index()] == 0 || c.Down() {
		return game.Refuse("Healing", "%s has no %s wound to heal", c.Name, severity)
	}
	return nil
}

// Room returns how many more wounds of a severity a player character's track holds.
func (c *Combatant) Room(severity content.Severity) int {
	return c.boxes[severity.Index()] - c.Wounds[severity.Index()]
}

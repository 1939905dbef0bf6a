package fight

import (
	"cmp"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"slices"

	"github.com/referee-rpg/referee/internal/agenda"
	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
)

// A Roll is one that has taken effect, with all that is needed to resolve it again. It is never changed.
type Roll struct {
	Action Action `json:"action"`
	// Face is 0 if no die was needed.
	Face    int  `json:"face"`
	Success bool `json:"success"`
	// Before is how it found those whom it concerns, and Seal a digest of how it left them.
	Before []Found `json:"before"`
	Seal   string  `json:"seal"`
}

// Found is one combatant's status before a roll.
type Found struct {
	Who    game.ID `json:"who"`
	Status Status  `json:"status"`
}

func (f *Fight) record(a *Action, face int, success bool) *Roll {
	r := &Roll{Action: *a, Face: face, Success: success}
	for _, id := range []game.ID{a.Actor, a.Target, a.Ally} {
		if id != game.Nobody {
			r.Before = append(r.Before, Found{id, f.Who(id).into(&Status{})})
		}
	}
	return r
}

func (f *Fight) seal(r *Roll) *Roll {
	if r != nil {
		r.Seal = f.digest(r)
	}
	return r
}

// digest leaves out what changes merely as turns pass, and the XP that pays for a reroll.
func (f *Fight) digest(r *Roll) string {
	hash := fnv.New64a()
	for _, found := range r.Before {
		status := f.Who(found.Who).Status
		status.XP, status.Turn, status.Attacker, status.Declared = 0, Turn{}, game.Nobody, false
		status.Opening = Opening{}
		_ = json.NewEncoder(hash).Encode(status) // plain data always encodes
		_, _ = fmt.Fprint(hash, f.Who(found.Who).Gone)
	}
	return hex.EncodeToString(hash.Sum(nil))
}

// CanRevise refuses once something else has come of a combatant's latest roll.
func (f *Fight) CanRevise(c *Combatant) error {
	if c.Latest == nil || c.Latest.Seal != f.digest(c.Latest) {
		return game.Refuse("Rerolls", "%s has no roll that can still be changed; the GM can undo back to it", c.Name)
	}
	return f.Idle(c.ID)
}

// rewind takes back what a combatant's latest roll did, and returns the step that resolves it again.
func (f *Fight) rewind(c *Combatant) Step {
	r := c.Latest
	for _, found := range r.Before {
		other := f.Who(found.Who)
		now := other.Status
		other.Status = found.Status.into(&Status{})
		other.XP, other.Turn, other.Declared, other.Opening = now.XP, now.Turn, now.Declared, now.Opening
		other.Turn.Hit, other.Turn.Felled = now.Turn.Hit && found.Status.Turn.Hit, now.Turn.Felled && found.Status.Turn.Felled
		f.refresh(other)
	}
	c.Latest = nil
	f.log.Show("What the roll did is taken back")
	step := Step{Kind: stepRoll, Action: r.Action, Kept: r.Face, Rolled: r.Face > 0, Answered: true}
	step.Action.Blind = false
	return step
}

// mayReroll reports whether a failed roll waits for its roller to spend XP.
func (c *Combatant) mayReroll() bool {
	return c.PC != nil && c.PC.Reactions == character.Ask && c.XP > 0
}

// RerollsFree reports whether a combatant has a free reroll of its own left in this round.
func (f *Fight) RerollsFree(c *Combatant) bool {
	if !f.Fighting() {
		return false
	}
	then := *c
	if f.CanRevise(c) == nil { // the wound that a roll brought does not pay for rerolling it
		then.Status, then.effects = c.Latest.Before[0].Status, nil
		f.gather(&then)
	}
	return c.Turn.Rerolls < then.Sum(content.Rerolls, false).Total
}

// sharing returns the task in which the points of a combatant's recovery wait to be shared out, or nil.
func (f *Fight) sharing(c *Combatant) *agenda.Task[Step] {
	if task := f.Agenda.Choosing(c.ID, ChooseShares, ""); task != nil && task.Step.Kept > 0 {
		return task
	}
	return nil
}

func (f *Fight) canReroll(c *Combatant, a *Action) error {
	roller := f.Who(cmp.Or(a.Ally, c.ID))
	if f.answered(a) == nil && f.sharing(roller) == nil && !f.RerollsInitiative(roller) {
		if err := f.CanRevise(roller); err != nil {
			return err
		}
		if roller.Latest.Face == 0 {
			return game.Refuse("Rerolls", "that took no die, so there is none to reroll")
		}
	}
	if roller == c && f.RerollsFree(c) {
		return nil
	}
	return f.canSpendXP(c, a)
}

func (f *Fight) reroll(c *Combatant, a *Action) {
	roller := f.Who(cmp.Or(a.Ally, c.ID))
	if f.log.Say(game.Plain, "%s buys %s a reroll.", c.Name, roller.Name); roller == c && f.RerollsFree(c) {
		c.Turn.Rerolls++
		f.log.Show("It is free, from %s", c.effects.Source(content.Rerolls, effect.Situation{Tags: c.facts()}))
	} else {
		f.spendXP(c)
	}
	if waiting := f.answered(a); waiting != nil {
		waiting.Step.Rerolls++
	} else if sharing := f.sharing(roller); sharing != nil {
		again := Step{Kind: stepRecoverAgain, Action: sharing.Step.Action, Kept: sharing.Step.Kept}
		f.Agenda.Drop(func(s *Step) bool { return s.Kind == stepRestore && s.Action.Actor == roller.ID && s.Kept > 0 })
		f.Agenda.Begin()
		f.Agenda.Then(again)
	} else if f.RerollsInitiative(roller) {
		f.Agenda.Then(Step{Kind: stepInitiativeAgain, Action: Action{Actor: roller.ID}})
	} else {
		step := f.rewind(roller)
		step.Rerolls = 1
		f.Agenda.Then(step)
	}
}

// diceFor returns how many dice an action is rolled with, of which the best is kept.
func (f *Fight) diceFor(c *Combatant, a *Action) int {
	if !c.Bears(content.ExtraDice) {
		return 1
	}
	return 1 + max(0, c.effects.Total(content.ExtraDice, f.situation(c, a), 0))
}

// bestDie rolls a step's die, and again for each reroll, and keeps the highest.
func (f *Fight) bestDie(c *Combatant, s *Step) (best d20, ok bool) {
	rolls := f.diceFor(c, &s.Action) + s.Rerolls
	if s.Kept > 0 {
		situation := f.situation(c, &s.Action)
		best, rolls = c.counted(&s.Action, situation, c.natural(situation, s.Kept)), s.Rerolls
	}
	for range rolls {
		d, ok := f.die(c, &s.Action, purposes[s.Action.Verb])
		if !ok {
			return d20{}, false
		}
		if d.face > best.face {
			best = d
		}
	}
	return best, true
}

// surcharge returns what it costs to add a power to a roll that is already paid for. Edge still counts once.
func (f *Fight) surcharge(c *Combatant, power *content.Power) (pool, points int) {
	a := c.Latest.Action
	stat := poolFor(power, cmp.Or(a.Stat, content.Might))
	without := f.Bill(c, &a, stat, false).Total
	a.Using = append(slices.Clip(a.Using), power.Name)
	return stat.Index(), f.Bill(c, &a, stat, false).Total - without
}

func (f *Fight) canReact(c *Combatant, a *Action) error {
	power := c.Power(a.Item)
	if !power.Late && !power.Rerolls() {
		return game.Refuse("Abilities", "%s has to be used before a roll", power.Name)
	}
	if a.Ally != game.Nobody && a.Ally != c.ID {
		return f.canHelpLate(c, a, power)
	}
	if err := f.CanRevise(c); err != nil {
		return err
	}
	made := c.Latest.Action
	made.As = a.As
	switch pool, points := f.surcharge(c, power); {
	case slices.Contains(made.Using, power.Name):
		return game.Refuse("Abilities", "%s has already gone into that roll", power.Name)
	case points > 0 && content.Stats[pool] == content.Intellect && c.has(content.NoIntellect):
		return game.Refuse("Abilities", "%s cannot spend Intellect during %s", c.Name, c.effects.Source(content.NoIntellect, effect.Situation{}))
	case points > c.Latest.Before[0].Status.Pools[pool]:
		return game.Refuse("Pools", "that costs %d %s, which %s does not have", points, names.Capital(content.Stats[pool]), c.Name)
	case power.Rerolls() && c.Latest.Face == 0:
		return game.Refuse("Rerolls", "that took no die, so there is none to reroll")
	case power.Rerolls():
		return f.canActivate(c, power)
	}
	return f.CanBring(c, &made, power)
}

func (f *Fight) react(c *Combatant, a *Action) {
	power := c.Power(a.Item)
	if a.Ally != game.Nobody && a.Ally != c.ID {
		f.helpLate(c, a, power)
		return
	}
	pool, points := f.surcharge(c, power)
	f.log.Say(game.Plain, "%s reacts to the roll.", c.Name)
	step := f.rewind(c)
	made := &step.Action
	if points > 0 {
		f.log.Confide(c.Secret(), "%s %d → %d", names.Capital(content.Stats[pool]), c.Pools[pool], c.Pools[pool]-points)
		c.Pools[pool], made.Paid[pool] = c.Pools[pool]-points, made.Paid[pool]+points
	}
	made.Using, made.As = append(slices.Clip(made.Using), power.Name), slices.Concat(made.As, a.As)
	switch f.activate(c, power, made); power.Handler {
	case content.Reroll:
		step.Rerolls = 1
	case content.RollAnew:
		step.Kept, made.Special = 0, ""
	default:
	}
	f.Agenda.Then(step)
}

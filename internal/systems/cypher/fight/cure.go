package fight

import (
	"cmp"
	"iter"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/text"
)

// Cure is the roll for the points that a power restores. No line asks for it.
const Cure Verb = "cure"

// receivers yields those whom a use of a power is for.
func (f *Fight) receivers(c *Combatant, a *Action, power *content.Power) iter.Seq[*Combatant] {
	return func(yield func(*Combatant) bool) {
		if a.Verb != Use || a.Item != power.Name || a.Ally == game.Nobody || a.rolls() {
			yield(c)
			return
		}
		more := yield(f.Who(a.Ally))
		for _, id := range a.Others {
			more = more && yield(f.Who(id))
		}
	}
}

// canUseOn refuses a power on too many, on the wrong ones, or on someone whom it would not help.
func (f *Fight) canUseOn(c *Combatant, a *Action, power *content.Power) error {
	most := f.MostTargetsOf(c, a, power)
	switch area := a.rolls() && len(a.Others) > 0 && f.isArea(c, a); {
	case len(a.Others) >= most && !area:
		return game.Refuse("Abilities", "%s takes %s; name no more", power.Name, names.Count(most, "target"))
	case a.Ally != game.Nobody && a.Ally != c.ID && power.To == content.ToSelf:
		return game.Refuse("Abilities", "%s is not for allies; leave them out", power.Name)
	case a.rolls():
		return nil
	}
	for receiver := range f.receivers(c, a, power) {
		if power.Touch {
			if err := f.canTouchWithin(c, receiver, c.TouchRange(power)); err != nil {
				return err
			}
		}
		cure := c.cureOf(a, power)
		if cure != nil && len(cure.Prices) > 0 {
			a.Severity = severityAt(slices.IndexFunc(receiver.Wounds[:], func(taken int) bool { return taken > 0 }))
		}
		switch revives := power.Handler == content.Revive; {
		case receiver == c && power.To == content.ToAlly:
			return game.Refuse("Abilities", "%s is for someone else; add \"on NAME\"", power.Name)
		case receiver.PC == nil && cure != nil && cure.Health > 0:
			if err := canMendNPC(receiver, power); err != nil {
				return err
			}
		case revives && (receiver.PC == nil || !receiver.Down()):
			return game.Refuse("Abilities", "%s is for a player character who has died", power.Name)
		case receiver.PC == nil || receiver.Down() && !revives:
			return game.Refuse("Abilities", "%s is for player characters who are up", power.Name)
		case cure == nil, cure.Worst > 0 && receiver.worstWound() != "":
		case a.Severity != "" && !cure.Treats(a.Severity):
			return game.Refuse("Healing", "%s does nothing for a %s wound", power.Name, a.Severity)
		case (a.Severity != "" || cure.Points == 0 && !cure.Die && power.Grants == nil) && receiver.curable(cure, a.Severity) == "" && !receiver.hasAnyOf(cure.Besides):
			return game.Refuse("Healing", "%s has no wound that %s can heal", receiver.Name, power.Name)
		}
	}
	return nil
}

// worstWound returns its severity, or "" for the unhurt.
func (c *Combatant) worstWound() content.Severity {
	for track, severity := range slices.Backward(content.Severities[:]) {
		if c.Wounds[track] > 0 {
			return severity
		}
	}
	return ""
}

func canMendNPC(npc *Combatant, power *content.Power) error {
	switch revives := power.Handler == content.Revive; {
	case npc.NPC.Object, npc.Down() && !revives:
		return game.Refuse("Healing", "%s is for a creature that is up", power.Name)
	case !npc.Down() && revives:
		return game.Refuse("Healing", "%s is for someone who has died", power.Name)
	}
	return nil
}

// hasAnyOf reports whether a combatant has a wound of a severity that is counted.
func (c *Combatant) hasAnyOf(counts map[content.Severity]int) bool {
	return slices.ContainsFunc(content.Severities[:], func(s content.Severity) bool { return counts[s] > 0 && c.Wounds[s.Index()] > 0 })
}

// curable returns the wanted severity, or else the worst, if a cure can do anything for it.
func (c *Combatant) curable(cure *content.Cure, wanted content.Severity) content.Severity {
	for track, severity := range slices.Backward(content.Severities[:]) {
		helps := cure.Clears[severity] > 0 && c.Wounds[track] > 0 || cure.Lowers[severity] > 0 && c.canLower(track)
		if helps && (wanted == "" || wanted == severity) {
			return severity
		}
	}
	return ""
}

// canLower reports whether a track has a wound, and the one below has room for it.
func (c *Combatant) canLower(track int) bool {
	return c.Wounds[track] > 0 && (track == minorTrack || !c.full(content.Severities[track-1]))
}

// lower makes some wounds a step less severe, which clears a minor one.
func (f *Fight) lower(c *Combatant, severity content.Severity, count int) {
	for track := severity.Index(); count > 0 && c.canLower(track); count-- {
		if track > minorTrack {
			c.Wounds[track-1]++
		}
		f.heal(c, severity, 1)
	}
}

// cureOf returns what an action's use of a power restores, or nil.
func (c *Combatant) cureOf(a *Action, power *content.Power) *content.Cure {
	return cmp.Or(c.upgrade(a, power).Heals, chosenCure(a, power))
}

func chosenCure(a *Action, power *content.Power) *content.Cure {
	if option := power.Option(a.As...); option != nil && option.Heals != nil {
		return option.Heals
	}
	return power.Heals
}

// shineBeacons makes a wound less severe for each ally whom a healer has made a beacon, other than the patient.
func (f *Fight) shineBeacons(healer, patient *Combatant) {
	for c := range f.InPlay {
		i := slices.IndexFunc(c.Active, func(active Active) bool {
			return active.By == healer.ID && f.effectsOf(&active).Grants(content.Beacon, effect.Situation{})
		})
		if i < 0 || c == patient || c.Down() {
			continue
		}
		for track, severity := range slices.Backward(content.Severities[:]) {
			if c.canLower(track) {
				f.log.Report(game.Success, game.Result{Kind: text.Invoke, Actor: c.Ref(), With: c.Active[i].Name})
				f.lower(c, severity, 1)
				break
			}
		}
	}
}

// cure restores points or wounds. Of a power that offers either, naming a severity asks for the second.
func (f *Fight) cure(c, patient *Combatant, a *Action, power *content.Power, cure *content.Cure) {
	if patient.PC == nil {
		patient.Health = max(patient.Health, min(patient.Health+cure.Health, patient.NPC.MaxHealth()))
		return
	}
	copies := max(1, c.PC.Copies(power.Name))
	points := (cure.Points > 0 || cure.Die) && (cure.All || a.Severity == "")
	if points {
		amount := copies * cure.Points
		if cure.Dwindles != "" {
			amount -= c.uses(power)
			c.countUse(power, cure.Dwindles)
		}
		f.Agenda.Then(Step{Kind: stepCure, Action: Action{Actor: c.ID, Ally: patient.ID, Item: power.Name, Points: amount, Push: Push{As: a.As}}})
	}
	var cleared [len(content.Severities)]int
	revives := power.Handler == content.CheatDeath || power.Handler == content.Revive
	if revives && patient.Down() && cure.Treats(content.Major) { // nothing else heals the dead
		patient.Wounds[majorTrack]--
		cleared[majorTrack] = 1
		f.refresh(patient)
	}
	chosen := patient.curable(cure, a.Severity)
	for track, severity := range content.Severities {
		if cure.All || !points && severity == chosen {
			f.heal(patient, severity, copies*cure.Clears[severity]-cleared[track])
			f.lower(patient, severity, cure.Lowers[severity])
		}
		f.heal(patient, severity, cure.Besides[severity])
	}
	for range cure.Worst {
		if worst := patient.worstWound(); worst != "" {
			f.heal(patient, worst, 1)
		}
	}
	if patient != c {
		f.shineBeacons(c, patient)
	}
}

// cheatDeath uses a power that undoes a killing wound, if one is ready. Nobody would decline it, so nobody is asked.
func (f *Fight) cheatDeath(c *Combatant) bool {
	power := c.deathCheater()
	if power != nil {
		f.activate(c, power, &Action{Verb: Use, Actor: c.ID, Item: power.Name})
	}
	return power != nil
}

// deathCheater returns such a power that is ready, or nil.
func (c *Combatant) deathCheater() *content.Power {
	for _, power := range c.PC.Abilities {
		if power.Handler == content.CheatDeath && c.SpentUntil(power) == "" {
			return power
		}
	}
	return nil
}

func (f *Fight) rollCure(s *Step) {
	a := &s.Action
	patient := f.Who(a.Ally)
	cure := chosenCure(a, f.Catalog.Power(a.Item))
	face := s.Kept
	rolled := 0
	if cure.Die && (s.Kept == 0 || s.Rerolls > 0) {
		var ok bool
		if rolled, ok = f.Agenda.Die(a.Actor, a.Item, 6); !ok {
			return
		}
		face = max(face, rolled)
	}
	points := a.Points + face
	if cure.Doubles {
		points *= 2
	}
	if f.log != nil {
		f.log.Report(game.Success, game.Result{Kind: text.Regain, Actor: f.RefOf(a.Actor), Target: patient.Ref(), With: a.Item, Amount: points})
	}
	if f.log != nil && cure.Die {
		faces := slices.DeleteFunc([]int{s.Kept, rolled}, func(face int) bool { return face == 0 })
		roll := keeping(f.Who(a.Actor), 6, face, faces...)
		roll.Sum = &game.Sum{Terms: []effect.Term{{Amount: points - face}}, Total: points}
		f.log.Roll(roll)
	}
	if cure.Pool == "" {
		f.Agenda.Then(Step{Kind: stepRestore, Action: Action{Actor: patient.ID, Ally: a.Actor, Item: a.Item, Points: points}, Kept: face})
		return
	}
	if !cure.Die || !f.atTable() {
		patient.refill(cure.Pool, points)
		return
	}
	record := f.record(a, face, true)
	record.Action.Verb = Cure
	patient.refill(cure.Pool, points)
	f.Who(a.Actor).Latest = f.seal(record)
}

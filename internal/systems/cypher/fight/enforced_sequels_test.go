package fight_test

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/grid"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/files/encounter"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

// These are what follows a probe, for the parts of a power that show only later.

// aftermath goes on attacking, has the foe move and strike back, and starts the next round.
func (r *run) aftermath() {
	a := r.probe.action
	if a.Actor, a.Target = hero, foe; a.Item == r.power.Name {
		a = fight.Action{Verb: fight.Attack, Actor: hero, Target: foe, Item: content.BareHands}
	}
	if target := r.part.effect.Target; target == content.ExtraAttacks || target == content.ExtraActions {
		if r.probe.action.Item == r.power.Name && r.attack != nil {
			a.Verb, a.Item = fight.Use, r.power.Name
		}
		for range 6 {
			r.do(a)
		}
	}
	if r.part.upgrade.OnFoe != nil {
		r.ready(friend)
		r.do(fight.Action{Verb: fight.Attack, Actor: friend, Target: foe, Item: "Bow"})
	}
	if r.power.Rider(r.part.option) == nil && r.part.upgrade.OnHit == nil && r.part.name != "attack.sustain" && r.part.name != "handler" || !r.Fighting() {
		return
	}
	r.ready(hero)
	r.do(a)
	r.ready(hero)
	r.do(fight.Action{Verb: fight.Attack, Actor: hero, Target: foe, Item: "Bow"})
	r.ready(hero)
	r.do(fight.Action{Verb: fight.Task, Actor: hero, Target: foe, Stat: content.Speed})
	r.roll(1)
	if r.part.effect.Target == content.WoundDealt { // or it could not attack
		r.Who(foe).Active = slices.DeleteFunc(r.Who(foe).Active, func(a fight.Active) bool { return a.Name == "Stunned" })
		must(r.t, r.Restore(r.Who(foe), nil))
	}
	r.threaten(fight.Action{Verb: fight.Attack, Actor: foe}, hero)
	r.do(fight.Action{Verb: fight.Dodge, Actor: hero})
	r.ready(foe)
	r.do(fight.Action{Verb: fight.Move, Actor: foe, Course: scene.Course{Other: hero, Away: true, Metres: 2}})
	r.do(fight.Action{Verb: fight.Rearm, Actor: foe})
	for _, c := range r.Combatants {
		c.Turn = fight.Turn{}
	}
	r.Phase, r.Place = "", 0
	for range r.Order {
		r.note(r.Next())
	}
	if r.part.name == "on_hit.then" {
		r.ready(hero)
		r.do(fight.Action{Verb: fight.Task, Actor: hero, Target: foe, Stat: content.Speed})
	}
	r.roll(19)
	r.stand(0)
	r.do(r.use(r.attack != nil))
	r.ready(hero)
	r.do(fight.Action{Verb: fight.Task, Actor: hero, Stat: content.Speed, Skill: "Stealth", Difficulty: 5})
}

func (r *run) actFirst() {
	r.Who(hero).Turn, r.Phase = fight.Turn{Begun: true, Timing: content.First}, "first"
	r.do(fight.Action{Verb: fight.Task, Actor: hero, Stat: content.Might, Difficulty: 5})
}

func (r *run) advance() {
	r.Abandon()
	r.Who(hero).XP = character.AdvanceXP
	r.do(fight.Action{Verb: fight.Advance, Actor: hero, Advance: &character.Advance{Kind: character.MoreRecovery}})
	r.note(nil, r.Who(hero).CraftPoints)
}

func (r *run) recoverAgain() {
	r.ready(friend)
	r.SetRange(r.Token(friend), r.Token(hero), 2)
	r.do(fight.Action{Verb: fight.Recover, Actor: friend, Recovery: content.OneAction})
	for range 3 {
		r.ready(hero)
		r.do(fight.Action{Verb: fight.Recover, Actor: hero, Recovery: content.OneAction})
	}
}

func (r *run) helped() {
	r.ready(friend)
	r.do(fight.Action{Verb: fight.Task, Actor: friend, Stat: content.Might, Difficulty: 5})
	r.threaten(fight.Action{Verb: fight.Attack, Actor: foe}, friend)
	r.do(fight.Action{Verb: fight.Dodge, Actor: friend})
}

func (r *run) perish() {
	r.do(fight.Action{Verb: fight.Wound, Actor: hero, Severity: content.Major})
	r.ready(hero)
	r.do(fight.Action{Verb: fight.Task, Actor: hero, Stat: content.Might, Difficulty: 5})
	r.note(r.End())
	r.do(fight.Action{Verb: fight.Task, Actor: hero, Stat: content.Might, Difficulty: 5})
}

func (r *run) hurry() {
	r.Who(hero).Turn = fight.Turn{Begun: true}
	metres := 10
	if target := r.part.effect.Target; target == content.LongMove {
		metres = 24
	} else if target == content.Dash {
		metres, r.Who(hero).Turn.Timing, r.Phase = 24, content.First, "first"
	}
	r.do(fight.Action{Verb: fight.Move, Actor: hero, Course: scene.Course{Other: foe, Away: true, Metres: metres}})
	r.do(fight.Action{Verb: fight.Task, Actor: hero, Stat: content.Might, Difficulty: 5})
}

func (r *run) reroll() {
	r.roll(19)
	r.do(fight.Action{Verb: fight.Reroll, Actor: hero})
	r.do(fight.Action{Verb: fight.React, Actor: hero, Item: r.power.Name})
}

func (r *run) strikeBack() {
	r.roll(19)
	r.Who(hero).Turn.Acted = true
	r.do(fight.Action{Verb: fight.Use, Actor: hero, Item: r.power.Name, Push: fight.Push{As: []string{r.part.option}}})
	r.do(fight.Action{Verb: fight.Attack, Actor: hero, Target: foe, Item: content.BareHands})
}

func (r *run) castPrepared() {
	cypher := r.catalog.Draw(content.Table(r.part.option), 1)
	r.Abandon()
	r.do(fight.Action{Verb: fight.Prepare, Actor: hero, Item: r.power.Name, Task: cypher.Name})
	cast := fight.Action{Verb: fight.Use, Actor: hero, Item: cypher.Name}
	if cypher.Attack != nil {
		cast.Target = foe
	}
	r.do(cast)
}

func (r *run) crossAndWait() {
	if r.power.Zone != nil && r.power.Zone.Crossing > 0 {
		r.do(fight.Action{Verb: "cross", Actor: foe, Item: r.power.Name})
	}
	for _, c := range r.Combatants {
		c.Turn = fight.Turn{}
	}
	r.Phase = ""
	r.Place = 0
	for range r.Order {
		r.note(r.Next())
	}
}

func (r *run) batterShield() {
	if r.part.name != "grants.item" {
		r.Who(hero).Items = append(r.Who(hero).Items, fight.Item{Name: "Shield"})
	}
	for range 3 {
		r.threaten(fight.Action{Verb: fight.Attack, Actor: foe}, hero)
		r.do(fight.Action{Verb: fight.Block, Actor: hero, Shielded: true})
	}
}

// strikeWide attacks on a map, where the second foe is within a short area of the first but not an immediate one.
func (r *run) strikeWide() {
	r.act(fight.Action{Verb: fight.Attack, Target: foe, Others: []game.ID{otherFoe}, Item: content.BareHands})
	r.act(fight.Action{Verb: fight.Use, Target: foe, Others: []game.ID{otherFoe}, Item: "Test Bolt"})
	must(r.t, r.LayMap(grid.Size{12, 12}, nil))
	for id, at := range map[game.ID]grid.Square{hero: {0, 0}, friend: {0, 11}, foe: {3, 0}, otherFoe: {6, 0}} {
		r.Token(id).At = at
	}
	r.act(fight.Action{Verb: fight.Use, Centre: &grid.Square{3, 0}, Item: "Test Blast"})
}

func (r *run) strikeBySize() {
	r.act(fight.Action{Verb: fight.Use, Item: "Test Weight"})
	r.act(fight.Action{Verb: fight.Attack, Target: foe, Item: content.BareHands})
}

func (r *run) healAnother() {
	file := sheetOf(1)
	file.Wounds = r.wounds()
	patient, err := r.EnterPC(encounter.Member{Name: "Patient"}, file, 1)
	must(r.t, err)
	r.ready(friend)
	r.do(fight.Action{Verb: fight.Use, Actor: friend, Ally: patient.ID, Item: "Test Touch"})
}

// foesFight has the first foe change sides and attack the second.
func (r *run) foesFight() {
	r.do(r.use(true))
	r.Who(foe).Foe = false
	r.threaten(fight.Action{Verb: fight.Attack, Actor: foe}, otherFoe)
}

// shieldFollower has the first foe change sides inside the hero's zone, and be attacked.
func (r *run) shieldFollower() {
	r.Who(foe).Foe = false
	r.act(fight.Action{Verb: fight.Move, Course: scene.Course{Other: otherFoe, Away: true, Metres: 2}})
	r.roll(1)
	r.ready(otherFoe)
	r.threaten(fight.Action{Verb: fight.Attack, Actor: otherFoe, Push: fight.Push{Mods: []fight.Mod{{Steps: 2}}}}, foe)
}

func (r *run) runFar() {
	r.Who(hero).Turn = fight.Turn{Begun: true}
	r.do(fight.Action{Verb: fight.Move, Actor: hero, Course: scene.Course{Other: foe, Away: true, Metres: 32}})
}

func (r *run) fall() {
	r.act(fight.Action{Verb: fight.Use, Item: "Test Trip"})
}

func (r *run) sidestep() {
	r.Place = 2
	r.Who(hero).Turn.Delayed = false
	r.do(fight.Action{Verb: fight.Move, Actor: hero, Course: scene.Course{Other: foe, Away: true, Metres: 4}})
}

func (r *run) intimidate() {
	r.act(fight.Action{Verb: fight.Task, Target: foe, Stat: content.Intellect, Skill: "Intimidation"})
}

func (r *run) chooseEffect() { r.do(fight.Action{Verb: "choose", Actor: hero, Special: "Unbalance"}) }

func (r *run) crossRough() {
	r.Size, r.Rough = grid.Size{20, 1}, []grid.Square{{1, 0}, {2, 0}}
	for i, c := range r.Combatants {
		c.At = grid.Square{5 * i, 0}
	}
	r.Who(hero).Turn = fight.Turn{Begun: true}
	r.do(fight.Action{Verb: fight.Move, Actor: hero, Course: scene.Course{To: grid.Square{2, 0}}})
	r.note(nil, r.Who(hero).Turn.Moved)
}

func (r *run) lendFromAfar() {
	const font = "Font of Healing"
	r.SetBuild(r.Who(hero), func(b *character.Build) { b.Focus, b.Granted = "Tends to the Wounded", []string{font} })
	r.SetRange(r.Token(friend), r.Token(hero), 10)
	r.Who(friend).Wounds[0] = 1
	r.ready(friend)
	r.do(fight.Action{Verb: fight.Use, Actor: friend, Item: font})
}

func (r *run) useCypherFirst() {
	r.Who(hero).Cyphers = []string{"Flight"}
	r.Who(hero).Turn, r.Phase = fight.Turn{Begun: true, Timing: content.First}, "first"
	r.do(fight.Action{Verb: fight.Use, Actor: hero, Item: "Flight"})
}

func (r *run) defy() {
	r.Who(hero).Wounds[content.Major.Index()] = 2
	r.do(fight.Action{Verb: fight.Wound, Actor: hero, Severity: content.Major})
	r.Who(hero).Turn = fight.Turn{Begun: true}
	for range len(r.Order) + 1 {
		r.note(r.Next())
	}
	r.do(fight.Action{Verb: fight.Try, Actor: hero})
}

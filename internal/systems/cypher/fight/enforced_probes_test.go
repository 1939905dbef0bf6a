package fight_test

import (
	"cmp"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

// A probe is something to try once a power is up, in which one of its parts may show.
type probe struct {
	action fight.Action
	// threat is the foe's attack that the action answers.
	threat *fight.Action
	metres int
	// then is what follows the action.
	then func(*run)
}

// probes lists them with the likeliest first, which only saves time.
func probes(p *content.Power, part part) []probe {
	e := part.effect
	own := []probe{{action: fight.Action{Verb: fight.Use, Item: p.Name}, then: (*run).aftermath}}
	for _, metres := range []int{10, 24, 100} {
		if e.Target == content.Reach {
			own = append(own, probe{action: own[0].action, metres: metres})
		}
	}
	attacks, defenses, tasks := attackProbes(e), defenseProbes(e), taskProbes(e)
	if special := specialProbes(p, part); special != nil {
		return special
	}
	switch {
	case part.given != "":
		return given(part.given, slices.Concat(attacks, defenses))
	case p.Handler == content.Incite, p.Handler == content.Revive && e.Amount == 0:
		return own
	case e.Amount == 0 && e.Skill == "", p.Attack != nil:
		return slices.Concat(own, otherProbes(), attacks, defenses, tasks)
	case e.When&(content.Defense|content.Dodge|content.Block) != 0, e.Target == content.WoundSteps, e.Target == content.Thorns:
		return slices.Concat(defenses, tasks, attacks, otherProbes())
	case e.When&(content.Attack|content.Melee|content.Ranged|content.ByPower) != 0, e.Target == content.Damage, p.OnHit != nil:
		return slices.Concat(attacks, defenses, tasks, otherProbes())
	}
	return slices.Concat(tasks, otherProbes(), attacks, defenses)
}

// specialProbes lists those for the parts that show in only one kind of scene, or else returns nil.
func specialProbes(p *content.Power, part part) []probe {
	task := fight.Action{Verb: fight.Task, Stat: content.Speed, Difficulty: 5}
	dodge := probe{action: fight.Action{Verb: fight.Dodge}, threat: &fight.Action{Verb: fight.Attack, Actor: foe}}
	punch := fight.Action{Verb: fight.Attack, Target: foe, Item: content.BareHands}
	bolt := fight.Action{Verb: fight.Use, Target: foe, Item: "Test Bolt"}
	switch target := part.effect.Target; {
	case p.Handler == content.DefyDeath:
		return []probe{{action: task, then: (*run).defy}}
	case part.name == "holds":
		return []probe{{action: task, then: (*run).castPrepared}}
	case strings.HasPrefix(part.name, "zone.") && !strings.HasPrefix(part.name, "zone.allies"), target == content.Regeneration:
		return []probe{{action: fight.Action{Verb: fight.Task, Stat: content.Speed, Target: foe}, then: (*run).crossAndWait}}
	case part.effect.Amount == 0 && part.name != "grants.item":
	case part.name == "grants.item", target == content.ShieldBoxes, target == content.LastingShield:
		return []probe{{action: task, then: (*run).batterShield}}
	case target == content.Armor && p.Zone != nil:
		return []probe{{action: task, then: (*run).shieldFollower}}
	case target == content.Damage && strings.HasPrefix(part.name, "on_hit"):
		return []probe{{action: task, then: (*run).foesFight}}
	case target == content.SecondDefense: // an area attack hinders the dodge, and not the block
		dodge.threat.Area = true
		return []probe{dodge}
	case target == content.PayMight, target == content.PaySpeed, target == content.PayIntellect, target == content.AimWithIntellect:
		return payingProbes()
	case target == content.EffortDamage:
		return []probe{{action: withDamageEffort(punch)}, {action: withDamageEffort(bolt)}}
	case target == content.Wider, target == content.Split:
		return []probe{{action: task, then: (*run).strikeWide}}
	case target == content.RangeTimes:
		return []probe{{action: fight.Action{Verb: fight.Attack, Target: foe, Item: "Medium Blaster"}, metres: 50}}
	case target == content.Size:
		return []probe{{action: task, then: (*run).strikeBySize}}
	case target == content.Treated:
		return []probe{{action: fight.Action{Verb: fight.Treat, Target: hero, Severity: content.Minor}}}
	case target == content.Beacon:
		return []probe{{action: task, then: (*run).healAnother}}
	case target == content.Topples:
		return []probe{{action: task, then: (*run).fall}}
	case target == content.FreeMove, target == content.Sprint:
		return []probe{{action: fight.Action{Verb: fight.Move, Course: scene.Course{Other: foe, Away: true, Metres: 32}}}, {action: task, then: (*run).runFar}}
	case target == content.Sidestep:
		dodge.then = (*run).sidestep
		return []probe{dodge}
	case target == content.SureFooting:
		return []probe{{action: task, then: (*run).crossRough}}
	case target == content.FarTouch:
		return []probe{{action: task, then: (*run).lendFromAfar}}
	case target == content.QuickRest:
		return []probe{{action: fight.Action{Verb: fight.Recover, Recovery: content.TenMinutes}}}
	case target == content.QuickCyphers:
		return []probe{{action: task, then: (*run).useCypherFirst}}
	case target == content.ShootDown:
		dodge.metres = 10
		return []probe{dodge}
	case target == content.Cowed:
		return []probe{{action: punch, then: (*run).intimidate}}
	case target == content.EarlyEffect:
		return []probe{{action: punch, then: (*run).chooseEffect}}
	}
	return nil
}

func withDamageEffort(a fight.Action) fight.Action {
	a.DamageEffort = 1
	return a
}

func payingProbes() (list []probe) {
	for _, pay := range content.Stats {
		push := fight.Push{Effort: 1, Pay: pay}
		for _, stat := range content.Stats {
			list = append(list, probe{action: fight.Action{Verb: fight.Task, Stat: stat, Difficulty: 5, Push: push}})
		}
		list = append(list,
			probe{action: fight.Action{Verb: fight.Block, Push: push}, threat: &fight.Action{Verb: fight.Attack, Actor: foe}},
			probe{action: fight.Action{Verb: fight.Attack, Target: foe, Item: "Bow", Push: fight.Push{DamageEffort: 1, Pay: pay}}})
	}
	return list
}

// given puts a modifier on the attack of each probe, whoever makes it.
func given(modifier string, list []probe) []probe {
	for i := range list {
		cmp.Or(list[i].threat, &list[i].action).Given = []string{modifier}
	}
	return list
}

var arsenal = []string{content.BareHands, "Dagger", "Bow", "Broadsword", "Greataxe", "Medium Blaster", "Light Weapon", "Mace", "Heavy Weapon"}

func attackProbes(e effect.Effect) (list []probe) {
	for _, metres := range []int{0, 10, 24, 100} {
		add := func(a fight.Action) {
			if a.Target = foe; e.When.Has(content.Tags["unaware foe"]) {
				a.Given = []string{"Surprise"}
			} else if e.When.Has(content.Tags["darkness"]) {
				a.Given = []string{"Darkness"}
			}
			list = append(list, probe{action: a, metres: metres, then: (*run).aftermath})
		}
		for _, weapon := range arsenal {
			if add(fight.Action{Verb: fight.Attack, Item: weapon}); metres == 0 {
				add(fight.Action{Verb: fight.Attack, Item: weapon, Stat: content.Might})
			}
		}
		add(fight.Action{Verb: fight.Use, Item: "Test Bolt"})
		add(fight.Action{Verb: fight.Use, Item: "Test Blast"})
	}
	return list
}

func severityOf(e effect.Effect) content.Severity {
	if i := slices.IndexFunc(content.Severities[:], func(s content.Severity) bool { return e.When.Has(s.Tag()) }); i >= 0 {
		return content.Severities[i]
	}
	return content.Moderate
}

func defenseProbes(e effect.Effect) (list []probe) {
	for _, metres := range []int{0, 10} {
		add := func(a fight.Action, called content.Stat) {
			threat := fight.Action{Verb: fight.Attack, Actor: foe, Stat: called, Severity: severityOf(e), Area: e.When.Has(content.Area)}
			if e.Target == content.Ward {
				threat.Drains, threat.Points = called, 6
			}
			list = append(list, probe{action: a, threat: &threat, metres: metres})
		}
		add(fight.Action{Verb: fight.Dodge}, "")
		add(fight.Action{Verb: fight.Block}, "")
		add(fight.Action{Verb: fight.Block, Stat: content.Intellect}, "")
		add(fight.Action{Verb: fight.Intercept, Ally: friend}, "")
		for _, stat := range content.Stats {
			add(fight.Action{Verb: fight.Try}, stat)
		}
	}
	return append(list, probe{action: fight.Action{Verb: fight.Wound, Severity: severityOf(e)}})
}

func taskProbes(e effect.Effect) (list []probe) {
	skill := e.Skill
	if skill == "" && e.When.Has(content.Trained) {
		skill = trained
	}
	for _, effort := range []int{1, 2} {
		for _, stat := range content.Stats {
			task := fight.Action{Verb: fight.Task, Stat: stat, Skill: skill, Difficulty: 10, Task: "it", Push: fight.Push{Effort: effort}}
			list = append(list, probe{action: task})
		}
	}
	return append(list,
		probe{action: fight.Action{Verb: fight.Task, Stat: content.Speed, Skill: skill, Target: foe}},
		probe{action: fight.Action{Verb: fight.Initiative}})
}

func otherProbes() []probe {
	task := fight.Action{Verb: fight.Task, Stat: content.Speed, Difficulty: 5}
	return []probe{
		{action: fight.Action{Verb: fight.Recover, Recovery: content.OneAction}, then: (*run).recoverAgain},
		{action: fight.Action{Verb: fight.Rally, Severity: content.Moderate}},
		{action: fight.Action{Verb: fight.Help, Ally: friend}, then: (*run).helped},
		{action: fight.Action{Verb: fight.Help, Ally: friend, Skill: content.Defending}, then: (*run).helped},
		{action: fight.Action{Verb: fight.Use, Item: "Test Roar"}},
		{action: fight.Action{Verb: fight.Wound, Severity: content.Major}, then: (*run).perish},
		{action: fight.Action{Verb: fight.Treat, Target: hero, Severity: content.Minor}},
		{action: task, then: (*run).hurry},
		{action: task, then: (*run).reroll},
		{action: task, then: (*run).actFirst},
		{action: task, then: (*run).advance},
		{action: fight.Action{Verb: fight.Dodge}, threat: &fight.Action{Verb: fight.Attack, Actor: foe}, then: (*run).strikeBack},
	}
}

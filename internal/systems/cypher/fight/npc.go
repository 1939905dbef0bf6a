package fight

import (
	"cmp"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/view"
)

// NPCAttack is the id of an NPC's button for Attack.
const NPCAttack = "npc attack"

var (
	resistedField = poolField.Label("Resisted with").After("against")
	drainField    = verb.Number("damage", "Damage", 1, character.MaxPoints, setPoints).After("damage").
			Adjust(func(d *draft, blank *view.Field) { blank.Value = d.who().NPC.Level }).
			Then(verb.OneOf("drained pool", "To which Pool", func(d *draft, stat content.Stat) { d.Drains = stat }, content.Stats[:]...).Called("Pool").Shown("POOL"))

	areaField = verb.Flag("area", "An area attack", func(d *draft) { d.Area = true }).Rare()

	npcAttackAction = action{
		ID: NPCAttack, As: Attack, Keyword: string(Attack), Label: "Attack", Tab: attackTab, When: (*draft).isNPC, Roll: rollOfAttack,
		Fields: fields{
			verb.Only((*draft).isNPC), opponentField, namedAttackField, givenField, moreTargetsField.Label("Also in the area").Rare().Judged(),
			areaField, severityField.After("wound").Rare(),
			resistedField.Label("Cannot be dodged or blocked, only resisted with").Rare(), drainField.Label("").Optional(), easeField, hinderField,
			// These are read so that the rule can say why an NPC has no use for them.
			verb.Unasked(effortField.Unlisted(), assetsField.Unlisted(), floorEffortField.Unlisted(), optionEffortField.Unlisted()),
		},
	}
	poolAttackAction = action{
		ID: "pool attack", As: Attack, Keyword: string(Attack), ButtonsOnly: true, Label: "Attack a Pool", Tab: attackTab, When: (*draft).isNPC,
		Fields: fields{opponentField, resistedField, drainField},
	}
)

// Level returns an NPC's level at the first of some things that it has an exception for, or else its own.
func (c *Combatant) Level(at ...string) int {
	if c.NPC.Object {
		return c.Health
	}
	for _, what := range at {
		if level, excepted := c.NPC.Except[what]; excepted {
			return level
		}
	}
	return c.NPC.Level
}

// Difficulty returns an action's before any easing.
func (f *Fight) Difficulty(a *Action) int {
	switch foe, assault := f.opponent(a), f.assault(a); {
	case foe == nil || a.defends():
		return a.Difficulty
	case !a.attacks():
		return foe.Level(a.Versus)
	case assault != nil && assault.Stat == content.Intellect && (assault.Damage == 0 || assault.IgnoresArmor):
		return foe.Level(character.AtIntellectDefense, character.AtDefense)
	default:
		return foe.Level(character.AtSpeedDefense, character.AtDefense)
	}
}

// RollsAgainst reports whether an NPC's attack is rolled for by the NPC, and not by its target.
func (c *Combatant) RollsAgainst(target *Combatant) bool {
	return target.PC == nil && (!c.Foe || target.Foe || target.NPC.Object)
}

// npcAttack is an NPC's attack on one target. It never rolls: the target defends, unless a friend is attacking a foe.
func (f *Fight) npcAttack(c *Combatant, a *Action, target *Combatant) {
	attack := c.attackCalled(a.Task)
	f.limitNPC(c, attack.Name, attack.OncePer)
	if f.log != nil && attack.Name != "" {
		f.log.Say(game.Plain, "%s attacks %s with %s.", c.Name, target.Name, attack.Name)
	}
	if attack.Defense() != "" && target.isImmune(attack.Kind) {
		f.log.Say(game.Plain, "%s is immune to %s.", target.Name, attack.Kind)
		return
	}
	if c.RollsAgainst(target) {
		own := *a
		own.Target = target.ID
		own.Others = nil
		f.attempt(c, &own)
		return
	}
	defense := c.threat(a, attack, target)
	for _, mod := range a.Mods {
		defense.Mods = append(defense.Mods, Mod{Steps: -mod.Steps, Reason: mod.Reason})
	}
	for _, name := range a.Given {
		modifier := f.Catalog.Modifiers.Must(name)
		if modifier.Steps < 0 || !f.ignores(target, &defense, name) && !target.countsAlready(modifier) {
			defense.Mods = append(defense.Mods, Mod{Steps: -modifier.Steps, Reason: name})
		}
	}
	if attack.Name == "" {
		f.log.Say(game.Plain, "%s attacks %s.", c.Name, target.Name)
	}
	target.Attacker = c.ID
	target.Blow = ""
	if target.PC == nil && !target.has(content.Helpless) {
		f.attempt(target, &defense)
	} else {
		f.hold(target, &defense)
		f.Agenda.Then(Step{Kind: stepDefense, Action: defense})
	}
}

// threat returns the defense that an NPC's attack calls for. What the line says comes before what the attack does.
func (c *Combatant) threat(a *Action, attack *character.NPCAttack, target *Combatant) Action {
	defense := Action{
		Verb: Dodge, Actor: target.ID, Target: c.ID, Task: attack.Name, Difficulty: c.NPC.LevelOf(attack),
		Area: a.Area || len(a.Others) > 0, Drains: a.Drains, Points: a.Points,
	}
	if wound := cmp.Or(a.Severity, c.NPC.WoundOf(attack)); wound != "" {
		defense.Severity = severityAt(wound.Index() + c.Sum(content.WoundDealt, false).Total)
	}
	if a.Drains == "" && a.Severity == "" && attack.Drains != "" {
		defense.Drains = attack.Drains
		defense.Points = c.NPC.DamageOf(attack)
	}
	if stat := cmp.Or(a.Stat, attack.Defense()); stat != "" {
		defense.Verb = Try
		defense.Stat = stat
		defense.Defends = true
	}
	return defense
}

// levelFor returns the level that eases an NPC's own roll.
func (c *Combatant) levelFor(a *Action) int {
	if a.attacks() {
		return c.NPC.LevelOf(c.attackCalled(a.Task))
	}
	return c.Level(character.AtDefense)
}

package fight

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/text"
)

// NamedAttack is the id of the buttons for an NPC's named attacks. An Action holds the name in its Task, and so does the defense.
const NamedAttack = "named attack"

var (
	namedAttackField = verb.Name("attack", "", setTask, func(d *draft) []string { return d.who().NPC.AttackNames() }).Of((*draft).name).After("with").Optional()

	namedAttackAction = action{
		ID: NamedAttack, As: Attack, Keyword: string(Attack), ButtonsOnly: true, Tab: attackTab, When: (*draft).isNPC, Offer: (*draft).offerNamedAttacks,
		Roll: rollOfAttack, Ready: func(d *draft) error { return d.canUseAgain(d.who(), d.Task) },
		Fields: fields{
			opponentField, namedAttackField, givenField,
			moreTargetsField.Label("Only these are in the area too").Rare().Judged().If((*draft).attacksArea),
			areaField.Label("Nobody else is in the area").If((*draft).attacksArea),
			easeField, hinderField,
		},
	}
)

func (d *draft) attacksArea() bool { return d.who().NPC.Attack(d.Task).Area }

func (d *draft) offerNamedAttacks(m *menu) {
	npc := &d.who().NPC
	for i := range npc.Attacks {
		attack := &npc.Attacks[i]
		m.Add(attack.Name, namedAttackField.Is(attack.Name)).Hint = names.Join(" ", names.Capital(strings.Join(AttackFacts(npc, attack), ", "))+".", attack.Text)
	}
}

// AttackFacts words an NPC's attack in a few phrases, of which the first is the harm that it does.
func AttackFacts(npc *character.NPC, a *character.NPCAttack) (facts []string) {
	add := func(holds bool, fact string) {
		if holds {
			facts = append(facts, fact)
		}
	}
	add(a.Harmless, "no wound")
	add(a.Drains != "", fmt.Sprintf("%d %s damage", npc.DamageOf(a), names.Capital(a.Drains)))
	add(npc.WoundOf(a) != "", string(npc.WoundOf(a))+" wound")
	add(a.Damage > 0 && a.Drains == "", fmt.Sprintf("%d damage to an NPC", a.Damage))
	add(true, string(cmp.Or(a.Range, content.Immediate))+" range")
	add(a.Kind != "", string(a.Kind))
	add(a.Area, "area")
	add(a.Level > 0, fmt.Sprintf("level %d", a.Level))
	add(a.Defense() != "", names.Capital(a.Defense())+" defense")
	add(a.Condition != "" && a.Until == "", a.Condition)
	add(a.Until != "", a.Condition+" "+Ending(a.Until))
	add(a.OncePer != "", HowOften[a.OncePer])
	return facts
}

// HowOften words each of character.NPCLimits.
var HowOften = map[content.Until]string{content.NextTurn: "once a round", content.AfterNext: "every other round", content.FightEnds: "once a fight"}

// plainAttack is that of an NPC which names none.
var plainAttack character.NPCAttack

// attackCalled returns an NPC's attack of a name, or else its plain one.
func (c *Combatant) attackCalled(name string) *character.NPCAttack {
	return cmp.Or(c.NPC.Attack(name), &plainAttack)
}

// KindOf returns what an NPC's attack of a name harms with, or "" if that is not known.
func (c *Combatant) KindOf(attack string) content.AttackKind {
	return c.NPC.KindOf(c.attackCalled(attack))
}

// ready reports whether an NPC's attack or ability is not waiting to be used again.
func (c *Combatant) ready(name string) bool { return c.WaitsUntil(name) == "" }

// WaitsUntil returns when an NPC's attack or ability can be used again, or "" if it can be now.
func (c *Combatant) WaitsUntil(name string) content.Until {
	for i := range c.Spent {
		if c.Spent[i].Name == name {
			return c.Spent[i].Until
		}
	}
	return ""
}

func (f *Fight) canUseAgain(c *Combatant, name string) error {
	if c.ready(name) {
		return nil
	}
	return f.Forbid("NPCs", "%s cannot use %s again %s", c.Name, name, Ending(c.WaitsUntil(name)))
}

// limitNPC bars an attack or an ability until an end. Outside a fight no such end comes, so nothing is barred.
func (f *Fight) limitNPC(c *Combatant, name string, until content.Until) {
	if until != "" && f.Fighting() && c.ready(name) {
		c.Spent = append(c.Spent, Active{Name: name, Until: until})
	}
}

// canNPCAttack also fills in who else is in an area, unless the line says who is.
func (f *Fight) canNPCAttack(c *Combatant, a *Action) error {
	attack := c.NPC.Attack(a.Task)
	if attack == nil {
		return cmp.Or(f.canTarget(c, a, ""), f.heedsDrawnAttack(c, a), f.canPush(c, a))
	}
	target := f.Who(a.Target)
	if attack.Area && !a.Area && len(a.Others) == 0 {
		a.Others = f.appendCaught(nil, c, target)
	}
	a.Area = a.Area || attack.Area
	if err := cmp.Or(f.canUseAgain(c, attack.Name), f.canTarget(c, a, "")); err != nil {
		return err
	}
	if metres := f.Distance(&c.Token, &target.Token); metres > attack.Range.Metres() {
		if err := f.Forbid("Range", "%s is %d m away; move within %d m first", target.Name, metres, attack.Range.Metres()); err != nil {
			return err
		}
	}
	return cmp.Or(f.heedsDrawnAttack(c, a), f.canPush(c, a))
}

// catches reports whether an area attack on a target falls on another too. It spares the attacker's own side.
func (f *Fight) catches(c, target, other *Combatant) bool {
	return other != target && other.Able() && c.Opposes(&other.Token) && (c.Foe || !other.Unseen) &&
		f.Distance(&target.Token, &other.Token) <= content.Immediate.Metres() && !f.Walled(c.Facing(&other.Token))
}

func (f *Fight) appendCaught(caught []game.ID, c, target *Combatant) []game.ID {
	for _, other := range f.Combatants {
		if f.catches(c, target, other) {
			caught = append(caught, other.ID)
		}
	}
	return caught
}

// NPCDamage returns what an NPC's attack does to another NPC, and what to call that.
func (c *Combatant) NPCDamage(a *Action) (source string, amount int) {
	attack := c.attackCalled(a.Task)
	if attack.Damage > 0 {
		return attack.Name, attack.Damage
	}
	return "its level", c.NPC.DamageOf(attack)
}

// leaveCondition puts that of an NPC's attack on whomever it has hit. One that has no end of its own lasts through their next turn.
func (f *Fight) leaveCondition(npc, victim *Combatant, a *Action) {
	attack := npc.attackCalled(a.Task)
	condition := f.Catalog.Conditions.Must(attack.Condition)
	if condition == nil || victim.Down() || victim.NPC.Object || victim.isSpared(condition.Name) || victim.isImmune(attack.Kind) {
		return
	}
	left := Active{Name: condition.Name, Until: cmp.Or(attack.Until, condition.Until, content.AfterNext)}
	if had := victim.Is(left.Name); had != nil && had.Until == content.Ended {
		return // it would cut short one that the GM means to last
	}
	if !f.Fighting() && (needsTurns(left.Until) || left.Until == content.FightEnds) {
		left.Until = content.OneAction
	}
	f.impose(game.Harm, text.Inflict, victim, left)
}

// worth is a rough measure of an attack on a target, for choosing among an NPC's.
func (f *Fight) worth(c *Combatant, attack *character.NPCAttack, target *Combatant) int {
	const perPoint, forCondition = 3, 12
	each := perPoint * c.NPC.DamageOf(attack)
	if wound := c.NPC.WoundOf(attack); wound != "" && target.PC != nil {
		each = [...]int{4, 14, 40}[wound.Index()]
	}
	if attack.Condition != "" && target.Is(attack.Condition) == nil {
		each += forCondition
	}
	total := each
	if attack.Area {
		for _, other := range f.Combatants {
			if f.catches(c, target, other) {
				total += each
			}
		}
	}
	return total * (c.NPC.LevelOf(attack) + 1)
}

// BestAttack returns the named attack that an NPC would make on a target that is some metres away, or nil if none is
// ready and reaches. Of two that are as good, it is the one listed first.
func (f *Fight) BestAttack(c, target *Combatant, metres int) (best *character.NPCAttack) {
	most := -1
	for i := range c.NPC.Attacks {
		attack := &c.NPC.Attacks[i]
		if attack.Range.Metres() < metres || !c.ready(attack.Name) {
			continue
		}
		if worth := f.worth(c, attack, target); worth > most {
			best, most = attack, worth
		}
	}
	return best
}

// LongestReach returns the metres that an NPC's named attacks reach, of those that are ready. It is 0 if none is.
func (c *Combatant) LongestReach() (metres int) {
	for i := range c.NPC.Attacks {
		if attack := &c.NPC.Attacks[i]; c.ready(attack.Name) {
			metres = max(metres, attack.Range.Metres())
		}
	}
	return metres
}

// AttackWith returns the action of an NPC's attack, which may be nil for its plain one. It lists those who are in an area
// in the memory that it is given.
func (f *Fight) AttackWith(c *Combatant, attack *character.NPCAttack, target *Combatant, memory []game.ID) Action {
	attack = cmp.Or(attack, &plainAttack)
	a := Action{Verb: Attack, Actor: c.ID, Target: target.ID, Task: attack.Name, Area: attack.Area}
	if attack.Area {
		a.Others = f.appendCaught(slices.Grow(memory[:0], len(f.Combatants)), c, target)
	}
	return a
}

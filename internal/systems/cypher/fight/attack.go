package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

// Attack is one with a weapon, or an NPC's.
const Attack Verb = "attack"

var (
	moreTargetsField  = scene.Other("more", "And", (*draft).Include).After("and").Shown("TARGET").Many()
	weaponField       = verb.Name("weapon", "", setItem, func(d *draft) []string { return d.who().Weapons() }).Of((*draft).name).Spelt(spellByWeight)
	damageEffortField = effort("damage effort", "Effort for more damage", func(d *draft, n int) { d.DamageEffort = n })
	freeDamageField   = verb.Number("free damage", "Free levels for more damage", 0, character.MaxEffort, func(d *draft, n int) { d.FreeDamage = n }).Clause().Rare()
	attackPoolField   = verb.Flags("pool", "Pool", setStat, content.Might, content.Speed)

	attackAction = action{
		ID: Attack, Tab: attackTab, When: (*draft).isPC, Offer: (*draft).offerWeapons, Roll: rollOfAttack,
		Also: offers{followUpTab: (*draft).offerFollowingAttacks, PowersTab: (*draft).offerLinkedAttacks},
		Fields: fields{
			verb.Only((*draft).isPC), npcField.Shown("TARGET"), moreTargetsField.Label(""), weaponField.After("with"),
			moreTargetsField.Unlisted().Among((*draft).standingNPCs).Judged().If((*draft).sweeps),
			attackPoolField.Asked().If((*draft).favorsMight),
			verb.Flag(string(content.Might), "Use Might instead of Speed", func(d *draft) { d.Stat = content.Might }).Rare().Unlisted().
				If(func(d *draft) bool { return d.mayUseMight() && !d.favorsMight() }),
			push, damageEffortField,
			optionEffortField.Label("Effort for more rounds of an effect").Unlisted().If((*draft).mayProlong),
			freeDamageField.If(mayHave(content.FreeEffort)),
		},
		Cost: anAttack, NPC: true, Check: (*Fight).canAttack, Do: (*Fight).attack,
	}
)

// Weapons lists what a player character can attack with.
func (c *Combatant) Weapons() []string {
	return append(slices.DeleteFunc(c.Possessions(), func(name string) bool {
		item := c.Item(name)
		return item == nil || item.Weapon == "" || name == content.BareHands
	}), content.BareHands)
}

// spellByWeight lets a plain name such as "medium weapon" stand for any of that weight.
func spellByWeight(d *draft, name string) []string {
	return []string{string(d.who().Item(name).Weapon) + " weapon"}
}

func (d *draft) offerWeapons(m *menu) {
	for _, name := range d.who().Weapons() {
		m.Add(name, weaponField.Is(name))
	}
}

func (d *draft) wielded() *content.Item { return d.who().Item(d.Item) }

func (d *draft) mayUseMight() bool {
	weapon := d.wielded()
	return !weapon.Area && (weapon.Range == "" || weapon.Plain)
}

// favorsMight reports whether Might is the usual choice for the attack.
func (d *draft) favorsMight() bool {
	return d.mayUseMight() && d.wielded().Range == "" && d.who().Edge(content.Might) > d.who().Edge(content.Speed)
}

func rollOfAttack(d *draft) (Action, []content.Stat) {
	a := Action{Verb: Attack, Actor: d.Subject, Item: d.Item}
	switch {
	case d.isNPC():
		return a, nil
	case d.favorsMight():
		return a, []content.Stat{content.Might, content.Speed}
	case d.mayUseMight():
		return a, []content.Stat{content.Speed, content.Might}
	}
	return a, []content.Stat{content.Speed}
}

// mayProlong reports whether the attack can take a power whose effect lasts longer with Effort.
func (d *draft) mayProlong() bool {
	a, stats := d.likelyRoll()
	return slices.ContainsFunc(d.distinctPowers(), func(p *content.Power) bool { return p.PerEffort.Rounds > 0 && d.brings(p, a, stats) })
}

// weapon returns what a player character's attack is made with, or nil.
func (f *Fight) weapon(a *Action) *content.Item {
	if a.Verb != Attack {
		return nil
	}
	return f.Who(a.Actor).Item(a.Item)
}

// assault returns the attack of the power that an action uses, or nil.
func (f *Fight) assault(a *Action) *content.Assault {
	if a.Verb != Use || !a.rolls() {
		return nil
	}
	return f.Who(a.Actor).Power(a.Item).Attack
}

// canTarget refuses what cannot be attacked from where a combatant is. An NPC's reach is the GM's to judge.
func (f *Fight) canTarget(c *Combatant, a *Action, band content.Range) error {
	if c.Pacified() {
		if err := f.Forbid("Conditions", "%s is kept from attacking by %s", c.Name, c.effects.Source(content.Pacified, effect.Situation{})); err != nil {
			return err
		}
	}
	if c.PC == nil && !f.Who(a.Target).Foe && c.Controlled() {
		if err := f.Forbid("Conditions", "%s is kept from attacking the party by %s", c.Name, c.effects.Source(content.Controlled, effect.Situation{})); err != nil {
			return err
		}
	}
	if a.Centre != nil { // its targets were found from there
		return nil
	}
	reach := f.reachOf(c, a, band)
	if err := f.canReach(c, f.Who(a.Target), reach); err != nil {
		return err
	}
	for _, other := range a.Others {
		if err := f.canReach(c, f.Who(other), reach); err != nil {
			return err
		}
	}
	return nil
}

// reachOf returns the metres that an attack of some range reaches, with the powers that bear on it.
func (f *Fight) reachOf(c *Combatant, a *Action, band content.Range) int {
	if c.PC == nil {
		return band.Metres()
	}
	metres := band.Farther(f.totalWithPowers(c, a, content.Reach)).Metres()
	if band != "" && c.Bears(content.RangeTimes) {
		metres *= max(1, f.totalWithPowers(c, a, content.RangeTimes))
	}
	return metres
}

func (f *Fight) canReach(c, target *Combatant, reach int) error {
	switch metres := f.Distance(&c.Token, &target.Token); {
	case target == c:
		return game.Refuse("Attacking", "%s needs someone else to attack", c.Name)
	case target.Down() && !target.NPC.Object, target.Destroyed():
		return game.Refuse("Attacking", "%s is already down; choose another target", target.Name)
	case c.PC != nil && target.PC != nil:
		return game.Refuse("Attacking", "the rules do not cover one player character attacking another; use tasks and \"wound\"")
	case f.Walled(c.Facing(&target.Token)):
		return f.Forbid("Cover", "a wall is between %s and %s; move to get a line of sight", c.Name, target.Name)
	case c.PC != nil && metres > reach:
		return f.Forbid("Range", "%s is %d m away; move within %d m first", target.Name, metres, reach)
	}
	return nil
}

func (f *Fight) canAttack(c *Combatant, a *Action) error {
	if c.PC == nil {
		return f.canNPCAttack(c, a)
	}
	weapon := f.weapon(a)
	a.Stat = cmp.Or(a.Stat, content.Speed)
	switch {
	case weapon == nil || weapon.Weapon == "" || weapon.Name != content.BareHands && !c.Owns(weapon.Name):
		return game.Refuse("Weapons", "%s has no %s; attack with something that they have, or unarmed", c.Name, a.Item)
	case a.Centre != nil:
		if err := f.findInArea(c, a, weapon.Range); err != nil {
			return err
		}
	}
	switch {
	case a.Stat == content.Might && !f.attackFacts(c, a).Has(content.Melee):
		return game.Refuse("Attacking", "only a melee attack can use Might; leave it out")
	case len(a.Others) > 0 && !f.isArea(c, a):
		return game.Refuse("Attacking", "%s attacks one target at a time; name only one", weapon.Name)
	}
	return cmp.Or(f.canTarget(c, a, weapon.Range), f.canPush(c, a))
}

func (f *Fight) attack(c *Combatant, a *Action) {
	f.BreakCover(&c.Token, f.log)
	if c.PC != nil {
		f.attempt(c, a)
		if f.weapon(a).Area {
			f.loseItem(c, a.Item)
		}
		return
	}
	f.npcAttack(c, a, f.Who(a.Target))
	for _, other := range a.Others { // each defends in their own time
		f.run()
		f.Agenda.Begin()
		f.npcAttack(c, a, f.Who(other))
	}
}

// hitsWithoutRoll is true of an automatic attack, and of any on the helpless.
func (f *Fight) hitsWithoutRoll(a *Action) bool {
	assault := f.assault(a)
	foe := f.opponent(a)
	return assault != nil && assault.Automatic || a.attacks() && foe != nil && foe.has(content.Helpless)
}

package fight

import (
	"fmt"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/red/content"
	"github.com/referee-rpg/referee/internal/text"
	"github.com/referee-rpg/referee/internal/view"
)

// Attack is one with a weapon.
const Attack Verb = "attack"

var attackAction = action{
	ID: Attack, Tab: attackTab, Offer: (*draft).offerAttacks, Ready: (*draft).canUseWeapon,
	Fields: fields{
		markField.Adjust(showBlast).Or(squareField), weaponField.After("with"), autofireField,
		aimAndPickField.If((*draft).mayAim), pickField.Label(""), smartLuckField, rolls, obscuredField, unawareField,
	},
	Cost: anAttack, Check: (*Fight).canAttack, Do: (*Fight).attack,
}

func (d *draft) offerAttacks(m *menu) {
	for i := range d.who().Weapons {
		w := &d.who().Weapons[i]
		if w.Profile.Shield > 0 {
			continue
		}
		with := weaponField.Is(w.Name)
		if !w.Profile.AutofireOnly {
			m.Add(w.Name, with)
		}
		if w.Profile.Explosive && d.Mapped() {
			m.Add(w.Name+" at a square", with, squareField.Adjust(showBlast))
		}
		if w.hasAutofire() {
			m.Add(w.Name+" on autofire", with, autofireField.On())
		}
	}
}

func showBlast(d *draft, blank *view.Field) {
	if d.weapon().Profile.Explosive {
		blank.Blast = BlastSquares
	}
}

func (d *draft) mayAim() bool {
	return !d.Autofire && !d.weapon().Profile.Explosive && !d.weapon().Profile.NoAiming && !d.who().Turn.SecondAttack
}

// canUseWeapon refuses a weapon that cannot be used on anyone.
func (d *draft) canUseWeapon() error {
	w := d.weapon()
	switch err := d.canWield(d.who(), w, d.Weapon); {
	case err != nil || w.Profile.Ranges == nil:
		return err
	case d.Autofire:
		return d.canBurst(d.who(), &Action{}, w, "Autofire")
	}
	return d.canFire(d.who(), w, 1)
}

// canAttack is skipped for a PlainShot, so ShootsPlainly must be false wherever it could refuse one.
func (f *Fight) canAttack(c *Combatant, a *Action) error {
	w := c.Weapon(a.Weapon)
	if err := f.canWield(c, w, a.Weapon); err != nil {
		return err
	}
	a.Skill = w.training.name
	area := f.HitsArea(w)
	switch {
	case a.Target == c.ID:
		return game.Refuse("Attack", "%s needs someone else to attack", c.Name)
	case a.Target != game.Nobody && f.Who(a.Target).Dead && !area:
		return game.Refuse("Attack", "%s is already dead; choose another target", f.NameOf(a.Target))
	case a.Target == game.Nobody && a.Cover == 0 && (!area || !f.Size.Holds(a.Course.To)):
		return game.Refuse("Attack", "only explosives and shells can be aimed at a square of the map; name a target")
	case a.SmartLuck > 0 && !f.Rounds(w).Smart:
		return game.Refuse("Ammunition", "%s is not loaded with smart rounds; leave out \"smart luck\"", w.Name)
	}
	if a.Aim != "" || a.Pick != "" {
		if w.Profile.NoAiming {
			return game.Refuse("Aimed Shots", "%s cannot make an aimed shot; leave out \"aim\"", w.Name)
		}
		if err := f.canAim(a, area); err != nil {
			return err
		}
	}
	switch {
	case a.Autofire:
		return f.canAutofire(c, a, w)
	case w.Profile.Ranges == nil:
		return f.canMelee(c, a, w)
	case w.Profile.AutofireOnly:
		return game.Refuse("Autofire", "%s fires only bursts; add \"autofire\"", w.Name)
	}
	return f.canShoot(c, a, w)
}

func (f *Fight) attack(c *Combatant, a *Action) {
	w := c.Weapon(a.Weapon)
	f.useWeapon(c, w, a)
	f.launchAttack(a)
	if w.Profile.Backfires && f.Rounds(w).Hazard != "" {
		f.expose(c, f.Rounds(w).Hazard, c.ID)
	}
}

// useWeapon draws and fires a weapon, which gives away one who is unseen.
func (f *Fight) useWeapon(c *Combatant, w *Carried, a *Action) {
	if !w.inHand() {
		f.ready(c, w)
	}
	if a.Autofire {
		f.fire(c, w, w.Burst())
	} else if w.Profile.Ranges != nil {
		f.fire(c, w, 1)
	}
	f.BreakCover(&c.Token, f.log)
}

// launchAttack makes an attack the next step. A step is large, so it is built in place.
func (f *Fight) launchAttack(a *Action) {
	s := f.Agenda.ThenCopy()
	*s = Step{}
	s.Action = *a
	s.Kind = stepAttack
	s.Who = a.Target
}

// attackTags returns the facts of an attack. The weapon is nil if it has none.
func (f *Fight) attackTags(c *Combatant, w *Carried, a *Action) effect.Tags {
	ranged := a.Against == ""
	tags := content.Attack | content.Melee.If(!ranged) | content.Ranged.If(ranged) | content.Aimed.If(a.Aim != "") | content.Autofire.If(a.Autofire)
	if c.effects.DependsOn(content.Far) || w != nil && len(w.Profile.Effects) > 0 {
		tags |= content.Far.If(f.rangeTo(c, a) >= farMetres)
	}
	return tags
}

// AttackBase returns what a weapon's plain attack adds to the die, with the reasons.
func (f *Fight) AttackBase(c *Combatant, w *Carried, explained bool) effect.Sum {
	return f.attackBase(c, w, w.training.name, 0, explained)
}

// AttackFigures words a weapon's attack, given its base, as in "+14 · 3d6".
func (f *Fight) AttackFigures(c *Combatant, w *Carried, base int) string {
	if w.Profile.Harmless {
		return fmt.Sprintf("%+d · no damage", base)
	}
	figures := fmt.Sprintf("%+d · %dd6", base, f.DamageDice(c, w))
	if w.Profile.Damage != 0 {
		figures += fmt.Sprintf("%+d", w.Profile.Damage)
	}
	return figures
}

func (f *Fight) attackBase(c *Combatant, w *Carried, skill string, tags effect.Tags, explained bool) effect.Sum {
	ranged := w.Profile.Ranges != nil
	tags |= content.Attack | content.Melee.If(!ranged) | content.Ranged.If(ranged) | content.BadHand.If(!f.sparesHurtHand(c, w))
	return f.SkillSum(c, skill, tags, w, explained)
}

func (f *Fight) rollAttack(s *Step) {
	c := f.Who(s.Action.Actor)
	f.rollAttackWith(c, c.Weapon(s.Action.Weapon), s)
}

func (f *Fight) rollAttackWith(c *Combatant, w *Carried, s *Step) {
	a := &s.Action
	wielded := a.Verb == Attack // and not hurled
	area := wielded && f.HitsArea(w)
	if a.Target != game.Nobody && !area && !f.chooseDefense(s) {
		return
	}
	var k contest
	if !f.contest(&k, c, w, s, f.attackTags(c, w, a), "an attack") {
		return
	}
	if f.log != nil {
		f.tellAttack(c, a, &k)
	}
	if wielded && w.Profile.Jams && k.actor.face == 1 {
		w.Jammed = true
		f.log.Say(game.Failure, "%s's %s jams.", c.Name, w.Name)
	}
	if a.Against != "" && a.Target != game.Nobody {
		f.noteMelee(c, a, k.won())
	}

	s.Total = k.actor.total()
	switch {
	case k.won():
		s.Multiplier = multiplier(a, w, &k)
		f.hit(c, w, s, area)
	case f.smartRoundRetries(c, a, &k):
		s.Kind = stepSmart
		a.DV = k.dv
		f.Agenda.Then(*s)
	case area:
		f.miss(s, w)
	}
}

func (f *Fight) tellAttack(c *Combatant, a *Action, k *contest) {
	f.log.Resolve(k.won(), game.Result{Kind: text.Attack, Actor: c.Ref(), Target: f.targetRef(a), With: a.Weapon + a.Item, How: a.manner()})
	f.showContest(a, k, f.rangeTo(c, a))
	if slices.Contains(a.Facts, Unaware) {
		f.log.Remark("The target is taken unawares")
	}
}

func (a *Action) manner() string {
	switch {
	case a.Verb == Hurl:
		return text.Thrown
	case a.Autofire:
		return text.Autofire
	}
	return string(a.Aim)
}

// hit goes on to what follows from an attack that has hit. It must come last in its step.
func (f *Fight) hit(c *Combatant, w *Carried, s *Step, area bool) {
	switch {
	case area:
		f.Agenda.ThenCopy().Kind = stepSpread
	case s.Action.Verb == Hurl && !hurtsThrown(w):
	case f.Agenda.Reuse():
		s.Kind = stepDamage
		f.rollDamageWith(c, w, s)
	default:
		f.Agenda.ThenCopy().Kind = stepDamage
	}
}

// miss queues what follows from an attack that has missed: an explosive still comes down somewhere.
func (f *Fight) miss(s *Step, w *Carried) {
	if w.Profile.Explosive {
		s.Kind = stepScatter
		f.Agenda.Then(*s)
	}
}

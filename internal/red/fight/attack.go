package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/red/content"
	"github.com/referee-rpg/referee/internal/stage"
)

// An Aim is what an aimed shot is at. Any other attack hits the body.
type Aim string

// The aims.
const (
	AimHead Aim = "head"
	AimLeg  Aim = "leg"
	AimHand Aim = "hand"
)

const (
	// Burst is the rounds that autofire and suppressive fire take.
	Burst     = 10
	farMetres = 51
)

func (f *Fight) canAttack(c *Combatant, a *Action) error {
	w, err := f.canWield(c, a.Weapon)
	if err != nil {
		return err
	}
	a.Skill = w.training.name
	rounds := f.Rounds(w)
	switch area := w.Profile.Explosive || rounds.Shell > 0; {
	case a.Target == c.ID:
		return game.Refuse("Attack", "%s needs someone else to attack", c.Name)
	case a.Target != game.Nobody && f.Who(a.Target).Dead && !area:
		return game.Refuse("Attack", "%s is already dead; choose another target", f.NameOf(a.Target))
	case a.Target == game.Nobody && a.Cover == 0 && (!area || !f.Size.Holds(a.Course.To)):
		return game.Refuse("Attack", "only explosives and shells can be aimed at a square of the map; name a target")
	case a.Aim != "" && (a.Autofire || area || a.Target == game.Nobody):
		return game.Refuse("Aimed Shots", "an aimed shot is one round or blow at one person; leave out \"aim\"")
	case a.Pick != "" && a.Aim != AimHand:
		return game.Refuse("Aimed Shots", "only a hit on the hand makes them drop something; add \"aim hand\"")
	case f.canPick(a) != nil:
		return f.canPick(a)
	case a.SmartLuck > 0 && !rounds.Smart:
		return game.Refuse("Ammunition", "%s is not loaded with smart rounds; leave out \"smart luck\"", w.Name)
	case a.Autofire && w.Profile.AutofireRanges == nil:
		return game.Refuse("Autofire", "%s has no autofire; use an SMG or an assault rifle", w.Name)
	case w.Profile.Ranges == nil:
		return f.canStrike(c, a, w)
	}
	return f.canShoot(c, a, w)
}

// SkillWith returns the skill of a weapon. Each form of martial arts is a weapon with a skill of its own.
func (f *Fight) SkillWith(c *Combatant, w *Carried) string {
	if w.Profile.OwnSkill != "" {
		if _, full, ok := c.Skill(f.Catalog, w.Profile.OwnSkill); ok {
			return full
		}
	}
	if w.Profile.Skill != content.MartialArts {
		return w.Profile.Skill
	}
	if _, listed := c.Level(content.MartialArts); listed && w.Name == content.MartialArts {
		return content.MartialArts
	}
	return content.Join(content.MartialArts, w.Name)
}

func (f *Fight) canStrike(c *Combatant, a *Action, w *Carried) error {
	a.Against = content.Evasion
	if a.Cover != 0 && w.Profile.Unarmed && f.Catalog.Materials.Must(f.CoverBy(a.Cover).Material).Hard && !f.punchesSteel(c) {
		return f.Forbid("Taking Cover", "bare hands cannot harm %s; that takes a weapon, a cyberarm or BODY 10", f.CoverBy(a.Cover).Name)
	}
	return f.canReach(c, a, stage.Reach)
}

func (f *Fight) punchesSteel(c *Combatant) bool {
	const strongEnough = 10
	return f.Stat(c, content.BODY) >= strongEnough || f.total(c, content.BrawlingDice, 0) > 0
}

// canReach refuses a target that is too far away, or behind cover.
func (f *Fight) canReach(c *Combatant, a *Action, reach int) error {
	if metres := f.rangeTo(c, a); metres > reach {
		return f.Forbid("Reach", "%s is %d m away; move within %d m first", f.targetName(a), metres, reach)
	}
	return f.canSee(c, a)
}

func (f *Fight) canShoot(c *Combatant, a *Action, w *Carried) error {
	table, needed := w.Profile.Ranges, 1
	if a.Autofire {
		a.Skill, table, needed = content.AutofireSkill, w.Profile.AutofireRanges, Burst
	}
	if err := f.canFire(c, w, needed); err != nil {
		return err
	}
	if f.Rounds(w).Shell > 0 {
		a.DV = shellDV
		return f.canReach(c, a, shellMetres)
	}
	if err := f.findDV(c, a, table); err != nil || w.Profile.Explosive && w.Profile.Range == content.Thrown {
		return err // a grenade can be lobbed over cover
	}
	return f.canSee(c, a)
}

func (f *Fight) findDV(c *Combatant, a *Action, table *content.RangeTable) error {
	metres := f.rangeTo(c, a)
	var inRange bool
	if a.DV, inRange = table.DV(metres); !inRange {
		a.DV, _ = table.DV(table.Farthest())
		return f.Forbid("Ranged Combat", "%s is %d m away, out of range; close to %d m", f.targetName(a), metres, table.Farthest())
	}
	return nil
}

func (f *Fight) attack(c *Combatant, a *Action) {
	w := c.Weapon(a.Weapon)
	f.ready(c, w)
	if a.Autofire {
		f.fire(c, w, Burst)
	} else if w.Profile.Ranges != nil {
		f.fire(c, w, 1)
	}
	f.launch(a)
}

// launch makes an attack the next step, and builds that in place since it is large.
func (f *Fight) launch(a *Action) {
	s := f.Agenda.Onward()
	*s = Step{}
	s.Action = *a
	s.Kind, s.Who = stepAttack, a.Target
}

func (f *Fight) canHurl(c *Combatant, a *Action) error {
	w := c.Weapon(a.Weapon)
	switch {
	case w == nil && c.Item(a.Item) == nil, w != nil && w.Granted:
		return game.Refuse("Throw", "%s has no such thing to throw", c.Name)
	case a.Target == c.ID || a.Target == game.Nobody && a.Cover == 0:
		return game.Refuse("Throw", "%s needs someone or something to throw it at", c.Name)
	case c.Is(content.IronGripped):
		return game.Refuse("Martial Arts", "%s cannot throw from an Iron Grip; escape first", c.Name)
	case w != nil:
		if err := f.canTakeUp(c, w); err != nil {
			return err
		}
	}
	a.Skill = content.Athletics
	if err := f.findDV(c, a, f.Catalog.Ranges.Must(content.Thrown)); err != nil {
		return err
	}
	return f.canSee(c, a)
}

// hurl throws an object. A weapon lands by its target, and anything else is gone.
func (f *Fight) hurl(c *Combatant, a *Action) {
	if w := c.Weapon(a.Weapon); w != nil {
		w.Grip, w.Dropped, w.At = 0, true, f.targetSquare(a)
	} else {
		c.AddItem(a.Item, -1)
	}
	f.launch(a)
}

func (f *Fight) attackTags(c *Combatant, a *Action) effect.Tags {
	ranged := a.Against == ""
	return content.Attack | content.Melee.If(!ranged) | content.Ranged.If(ranged) | content.Aimed.If(a.Aim != "") |
		content.Autofire.If(a.Autofire) | content.Far.If(f.rangeTo(c, a) >= farMetres)
}

// AttackBase returns what a weapon's plain attack adds to the die, with the reasons.
func (f *Fight) AttackBase(c *Combatant, w *Carried, explained bool) effect.Sum {
	ranged := w.Profile.Ranges != nil
	tags := content.Attack | content.Melee.If(!ranged) | content.Ranged.If(ranged) | content.BadHand.If(!f.favours(c, w))
	return f.SkillSum(c, w.training.name, tags, w, explained)
}

func (f *Fight) rollAttack(s *Step) {
	a := &s.Action
	c := f.Who(a.Actor)
	w := c.Weapon(a.Weapon)
	area := f.covers(a, w)
	if a.Target != game.Nobody && !area && !f.chooseDefense(s) {
		return
	}
	var k contest
	if !f.contest(&k, s, f.attackTags(c, a), "an attack") {
		return
	}
	if f.log != nil {
		f.tellAttack(c, a, &k)
	}
	if a.Verb == Attack && w.Profile.Jams && k.actor.face == 1 {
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
		f.land(s, w, area)
	case f.homes(c, a, &k):
		s.Kind, a.DV = stepSmart, k.dv
		f.Agenda.Then(*s)
	case area && w.Profile.Explosive:
		s.Kind = stepScatter
		f.Agenda.Then(*s)
	}
}

func (f *Fight) tellAttack(c *Combatant, a *Action, k *contest) {
	verb := "misses"
	if k.won() {
		verb = "hits"
	}
	f.log.Say(game.Outcome(k.won()), "%s %s %s with %s%s.", c.Name, verb, f.targetName(a), a.Weapon+a.Item, f.manner(a))
	f.showContest(a, k, f.log.Text(" at %d m", f.rangeTo(c, a)))
	if slices.Contains(a.Facts, Unaware) {
		f.log.Show("The target is taken unawares")
	}
}

// IsArea reports whether an action is an attack with an explosive or a shell.
func (f *Fight) IsArea(a *Action) bool { return f.covers(a, f.Who(a.Actor).Weapon(a.Weapon)) }

func (f *Fight) covers(a *Action, w *Carried) bool {
	return a.Verb == Attack && (w.Profile.Explosive || f.Rounds(w).Shell > 0)
}

// multiplier is autofire's, for a contest that is won. Any other attack has none.
func multiplier(a *Action, w *Carried, k *contest) int {
	if !a.Autofire {
		return 0
	}
	return min(k.actor.total()-k.dv, w.Profile.Cap)
}

// homes reports whether a miss gets a smart round's second chance.
func (f *Fight) homes(c *Combatant, a *Action, k *contest) bool {
	const margin = 4
	return a.Verb == Attack && !a.Autofire && k.dv-k.actor.total() <= margin && f.Rounds(c.Weapon(a.Weapon)).Smart && f.total(c, content.Targeting, 0) > 0
}

func (f *Fight) smartBase(luck int) effect.Sum {
	base := effect.NewSum(f.log != nil)
	base.Base("smart round", 10)
	base.Add("LUCK", luck)
	return base
}

// Reach returns the DV of a weapon's attack at a distance, which is 0 in melee, or false if it cannot reach.
func (f *Fight) Reach(w *Carried, autofire bool, metres int) (dv int, ok bool) {
	switch {
	case w.Profile.Ranges == nil:
		return 0, metres <= stage.Reach
	case autofire:
		return w.Profile.AutofireRanges.DV(metres)
	case f.Rounds(w).Shell > 0:
		return shellDV, metres <= shellMetres
	}
	return w.Profile.Ranges.DV(metres)
}

// AlikeUntil returns the farthest distance at which Reach still gives what it does at this one, for any weapon.
func AlikeUntil(metres int) int {
	end := content.BandEnd(metres)
	for _, limit := range [...]int{stage.Reach, shellMetres} {
		if metres <= limit {
			end = min(end, limit)
		}
	}
	return end
}

func (f *Fight) manner(a *Action) string {
	switch {
	case a.Verb == Hurl:
		return ", thrown"
	case a.Autofire:
		return " on autofire"
	case a.Aim != "":
		return f.log.Text(", aiming at the %s", a.Aim)
	}
	return ""
}

// land goes on from an attack that has hit.
func (f *Fight) land(s *Step, w *Carried, area bool) {
	switch {
	case area:
		f.Agenda.Onward().Kind = stepSpread
	case s.Action.Verb == Hurl && (w == nil || w.Profile.Ranges != nil || w.Profile.Dice == 0):
		// only a melee weapon does damage when thrown
	default:
		f.Agenda.Onward().Kind = stepDamage
	}
}

// rollSmartRound gives a near miss its second chance, on a flat 10.
func (f *Fight) rollSmartRound(s *Step) {
	c := f.Who(s.Action.Actor)
	luck := min(s.Action.SmartLuck, c.Luck)
	r, ok := f.roll(c, "a smart round", f.smartBase(luck), allCriticals)
	if !ok {
		return
	}
	s.Total, c.Luck = r.total(), c.Luck-luck
	f.Last = Last{Success: s.Total > s.Action.DV, Total: s.Total}
	w := c.Weapon(s.Action.Weapon)
	explosive := w.Profile.Explosive
	if f.Last.Success {
		f.log.Say(game.Success, "The smart round turns and hits.")
		f.land(s, w, explosive)
	} else if f.log.Say(game.Failure, "The smart round misses again."); explosive {
		s.Kind = stepScatter
		f.Agenda.Then(*s)
	}
	f.show(c, r, "")
}

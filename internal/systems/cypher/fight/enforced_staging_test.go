package fight_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/files/encounter"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

// stuck is a die that always shows the same face.
type stuck int

func (d stuck) Roll(_ game.ID, sides int) (int, bool) { return min(int(d), sides), true }

func (stuck) Typed() bool { return false }

// The hero does the probing. A power that is only for allies is the friend's.
const (
	hero, friend, foe, otherFoe game.ID = 1, 2, 3, 4

	trained = "Riding"
)

// A way is how a power comes into a probe.
type way int

const (
	ahead   way = iota // used beforehand, or always on
	brought            // started by the probe
	again              // used beforehand, and brought to the probe too
)

// A stagedFight is a fight in which the facts hold that one part of a power asks for.
type stagedFight struct {
	catalog *content.Catalog
	power   *content.Power
	attack  *content.Assault // the power's, even once that is stripped
	part    part
	probe   probe
	way     way
	luck    luck
}

// luck is the die of a probe, and the steps by which the GM eases it.
type luck struct {
	face  stuck
	steps int
}

// A run is one playing of a staged fight.
type run struct {
	stagedFight
	fight.Fight
	t     *testing.T
	facts effect.Tags
	owner game.ID
	log   game.Log
	seen  strings.Builder
}

// play returns all that came of the fight: refusals, rolls, Pools, wounds and health, but no names of effects.
func (s stagedFight) play(t *testing.T) string {
	t.Helper()
	r := &run{stagedFight: s, t: t, facts: s.part.effect.When | s.power.NeedsTags | s.part.upgrade.NeedsTags, owner: hero}
	if s.power.To == content.ToAlly && s.attack == nil && !strings.HasPrefix(s.part.name, "effects") {
		r.owner = friend
	}
	if s.power.Lent {
		r.owner = friend
	}
	r.cast()
	if s.power.Lent {
		r.owner = hero
	}
	a := s.probe.action
	itself := a.Verb == fight.Use && a.Item == s.power.Name
	peace := a.Verb == fight.Initiative || a.Verb == fight.Treat || s.power.Use == content.Lengthy
	if !peace {
		r.start()
	}
	r.prepare()
	if s.power.Use != "" && s.way != brought && (!itself || s.attack != nil && s.attack.Lasting) {
		r.roll(19)
		r.do(r.use(s.power.Grants != nil && s.power.Grants.OnHit || s.attack != nil && !s.attack.Optional && !s.attack.Lasting))
	}
	if s.power.Invokes() && !itself {
		r.do(r.use(false))
	}
	if peace && a.Verb != fight.Initiative && a.Verb != fight.Treat && (!itself || s.attack != nil && s.attack.Lasting) {
		r.start()
	}
	r.try(a, itself)
	if s.probe.then != nil {
		s.probe.then(r)
	}
	r.measure()
	fmt.Fprint(&r.seen, strings.Count(fmt.Sprint(r.log.Lines), "may intrude"))
	return r.seen.String()
}

func (r *run) cast() {
	r.Catalog = r.catalog
	r.roll(19)
	tier := 1
	if option := r.power.Option(r.part.option); r.facts.Has(content.Tier6) || r.part.name == "holds" || option != nil && option.Tier > 0 {
		tier = 6
	} else if r.facts.Has(content.Tier3) {
		tier = 3
	}
	for _, id := range []game.ID{hero, friend} {
		file := sheetOf(tier)
		file.Wounds = r.wounds()
		if r.part.upgrade.Effort > 0 {
			file.Effort = r.part.upgrade.Effort + 1
		}
		if option := r.power.Option(r.part.option); option != nil && option.Effort > 0 {
			file.Effort = option.Effort
		}
		if id == r.owner {
			r.giveWhatItNeeds(file)
		}
		if r.power.Handler == content.Revive && id == hero {
			file.Wounds[content.Major] = 3
		}
		if id == r.owner && r.catalog.Abilities.Must(r.power.Name) != nil {
			file.FocusAbilities = append(file.FocusAbilities, r.power.Name)
			file.Choices = map[string]string{r.power.Name: r.part.option}
		} else if id == r.owner {
			file.Cyphers = []string{r.power.Name}
		}
		c, err := r.EnterPC(encounter.Member{Name: fmt.Sprint("PC ", id)}, file, 1)
		must(r.t, err)
		for _, weapon := range arsenal[1:] {
			c.Items = append(c.Items, fight.Item{Name: weapon})
		}
		if r.facts.Has(content.Retry) {
			c.Failed = []string{"it"}
		}
		if r.facts.Has(content.Transformed) {
			must(r.t, r.Do(fight.Action{Verb: fight.Use, Actor: id, Item: "Test Shape"}))
		}
	}
	npc := character.NPC{Level: 6, Health: 500, Armor: 1, Wound: content.Moderate}
	if rider := r.power.Rider(r.part.option); rider != nil && rider.Level > 0 {
		npc.Level = rider.Level
	}
	npc.Tags = r.tags()
	if r.facts.Has(content.MightyFoe) {
		npc.Level = 7
	}
	if r.power.Handler == content.Incite {
		npc.Level = 4
	} else if r.power.Gives(content.WoundSteps) && r.facts.Has(content.Interposed) && !r.facts.Has(content.StrongFoe) {
		npc.Level = 4
	}
	if r.part.name == "attack.miss" || r.part.name == "attack.damage" || r.part.effect.Unless.Has(content.Armored) {
		npc.Armor = 0
	}
	for _, name := range []string{"Foe", "Other"} {
		must(r.t, r.EnterNPC(encounter.Member{Name: name, Foe: true}, npc, 1))
	}
	if r.facts.Has(content.HurtFoe) {
		r.Who(foe).Health--
	}
	if r.stand(0); r.facts.Has(content.MarkedFoe) && r.attack == nil {
		must(r.t, r.Do(fight.Action{Verb: fight.Use, Actor: hero, Target: foe, Item: "Test Mark"}))
	}
}

func (r *run) wounds() map[content.Severity]int {
	const hurt = content.Wounded | content.VeryWounded | content.BadlyHurt | content.Battered | content.InPain
	switch e := r.part.effect; {
	case r.power.Heals != nil && len(r.power.Heals.Prices) > 0: // it takes the mildest
		return map[content.Severity]int{severityOf(e): 1}
	case r.facts&hurt != 0, e.Target == content.Pain, e.Target == content.Treated, e.Target == content.Beacon, r.power.Heals != nil, r.power.Invokes():
		return map[content.Severity]int{content.Minor: 2, content.Moderate: 1, content.Major: 1}
	case e.Target == content.RallyCost, e.Target == content.Machine:
		return map[content.Severity]int{content.Minor: 1, content.Moderate: 1}
	}
	return nil
}

func (r *run) roll(face stuck) {
	var log *game.Log
	// Only a logged roll can be revised, and only the log tells of an intrusion.
	if target := r.part.effect.Target; r.power.Rerolls() || target == content.Rerolls || target == content.FixedFloor || target == content.Risk || target == content.EarlyEffect {
		log = &r.log
	}
	r.Bind(contract.Command{Dice: face, Seq: 1, Log: log})
}

func (r *run) stand(metres int) {
	for _, id := range []game.ID{foe, otherFoe} {
		r.SetRange(r.Token(id), r.Token(hero), max(2, metres))
	}
}

func (r *run) start() {
	must(r.t, r.Start())
	r.Order, r.Place = []game.ID{hero, friend, foe, otherFoe}, 0
	r.Round = max(r.Round, r.power.FromRound)
}

// ready gives someone an action, and the past in this round that the scene asks for.
func (r *run) ready(id game.ID) {
	c := r.Who(id)
	c.Turn = fight.Turn{Begun: true, Delayed: id != hero, Timing: content.Last, Hit: r.facts.Has(content.HasHit), Felled: r.facts.Has(content.HasFelled)}
	if r.facts.Has(content.HasAttacked) || r.power.Gives(content.ExtraAttacks) && !r.power.SplitsAttack() {
		c.Turn.Attacks, c.Turn.Weapon = 1, content.BareHands
		if a := r.probe.action; a.Target == foe && a.Item != "" {
			c.Turn.Weapon = a.Item
		}
	}
	if r.facts.Has(content.Moved) {
		c.Turn.Moved, c.Turn.Timing = 2, content.Normal
	}
	if r.facts.Has(content.Struck) {
		c.Attacker, c.Blow = foe, "struck"
	} else if r.facts.Has(content.HasDefended) {
		c.Attacker, c.Blow = foe, "defended"
	}
}

// use returns the use of the power, alone or on the foe, and readies its owner for it.
func (r *run) use(aimed bool) fight.Action {
	p := r.power
	a := fight.Action{Verb: fight.Use, Actor: r.owner, Item: p.Name, Push: fight.Push{As: []string{r.part.option}}}
	switch r.ready(r.owner); {
	case aimed, r.part.upgrade.OnFoe != nil, r.part.name == "heals.health":
		a.Target = foe
	case p.Zone != nil && p.Zone.Radius > 0:
		a.Picked = []game.ID{hero, foe}
	case r.owner != hero:
		a.Ally = hero
	case p.TrainsOnUse():
		a.Skill = "Stealth" // for one that trains
	}
	if r.part.effect.Amount == 0 && r.part.effect.When != 0 {
		a.Severity = severityOf(r.part.effect)
	}
	if aimed {
		a.Mods = []fight.Mod{{Steps: 2}} // so that a 19 hits though it is hindered
	}
	if a.OptionEffort = r.part.upgrade.Effort; aimed && r.attack != nil && r.attack.EffortDamage > 0 {
		a.DamageEffort = 1
	}
	if r.part.name == "attack.picked" {
		a.Picked = []game.ID{foe}
	}
	if p.Handler == content.RaiseSkills {
		a.Skills = []string{trained}
	}
	if aimed && r.attack != nil && r.attack.Redirects {
		r.Who(hero).Attacker = otherFoe
	}
	if r.part.name == "attack.area" || r.part.name == "upgrade.targets" || p.Handler == content.Incite {
		a.Others = []game.ID{otherFoe}
	}
	return a
}

func (r *run) try(a fight.Action, itself bool) {
	if a.Actor = hero; itself {
		a = r.use(r.attack != nil)
	}
	r.roll(r.luck.face)
	r.stand(r.probe.metres)
	r.ready(hero)
	if r.way != ahead && !itself {
		a.Using, a.As = []string{r.power.Name}, []string{r.part.option}
	}
	if turn := &r.Who(hero).Turn; r.part.name == "timing" {
		turn.Timing, r.Phase = content.First, "first"
	} else if r.part.effect.Target == content.ExtraAttacks && !itself {
		turn.Acted, turn.Attacks = true, 1
	}
	if r.luck.steps > 0 {
		a.Mods = []fight.Mod{{Steps: r.luck.steps}}
	}
	if r.part.effect.Target == content.AssetLimit {
		a.Assets = 9
	}
	if r.way == brought && !itself && r.part.upgrade.Effort > 0 && r.attack == nil {
		a.OptionEffort = r.part.upgrade.Effort
	}
	if r.facts.Has(content.WithEffort) {
		a.Effort = 1
	}
	if threat := r.probe.threat; threat != nil {
		r.threaten(*threat, cmp.Or(a.Ally, hero))
	}
	if r.do(a); a.Verb == fight.Initiative {
		r.note(r.Start(), r.Who(hero).Initiative)
	}
}

func (r *run) threaten(threat fight.Action, target game.ID) {
	threat.Target = target
	r.ready(foe)
	r.do(threat)
}

func (r *run) note(err error, numbers ...int) { fmt.Fprintln(&r.seen, err == nil, numbers) }

// do takes an action, and puts any points that it brings into Might.
func (r *run) do(a fight.Action) {
	r.Last = fight.Last{}
	r.note(r.Do(a), r.Last.Target, r.Last.Cost)
	fmt.Fprintln(&r.seen, r.Last.Success)
	for _, id := range []game.ID{hero, friend} {
		if task := r.Agenda.Choosing(id, fight.ChooseShares, ""); task != nil {
			r.note(r.Do(fight.Action{Verb: fight.Restore, Actor: id, Shares: [3]int{task.Step.Action.Points}}))
		}
	}
}

func (r *run) measure() {
	for _, c := range r.Combatants {
		r.note(nil, slices.Concat(c.Pools[:], c.Wounds[:], []int{c.Health, len(c.Items)})...)
	}
	c := r.Who(hero)
	for i, stat := range content.Stats {
		r.note(nil, c.Lacking(stat), c.Measure(content.Severities[i].Boxes(), false).Total)
	}
	r.note(nil, c.Measure(content.CypherLimit, false).Total, c.PC.PointsLeft())
	for _, kind := range r.catalog.Types.All { // a second focus or an early ability comes only through a type
		if r.part.name == "second_focus" && slices.Contains(kind.Abilities, r.power.Name) {
			r.note(nil, len((&character.Build{Type: kind.Name}).Foci(r.catalog)))
		}
		if r.part.name == "early_tier" && slices.Contains(kind.Abilities, r.power.Name) {
			r.note(nil, len((&character.Build{Type: kind.Name, Focus: "Leads"}).EarlyAbilities(r.catalog)))
		}
	}
}

// giveWhatItNeeds adds the other powers that the one on trial depends on.
func (r *run) giveWhatItNeeds(file *character.File) {
	needed := []string{r.power.PartOf, r.power.During, r.power.Has, r.part.upgrade.Has}
	if option := r.power.Option(r.part.option); option != nil {
		needed = append(needed, option.Has)
	}
	if strings.HasPrefix(r.part.name, "per_size") {
		needed = append(needed, "Test Growth")
	}
	for _, name := range needed {
		if r.catalog.Abilities.Must(name) != nil && !slices.Contains(file.FocusAbilities, name) {
			file.FocusAbilities = append(file.FocusAbilities, name)
		}
	}
}

// tags returns those that the foes need, for the power to work on them.
func (r *run) tags() (tags []string) {
	if r.attack != nil {
		tags = r.attack.Only
	} else if r.power.Zone != nil {
		tags = r.power.Zone.Only
	}
	for _, tag := range content.NPCTags {
		if r.facts&content.FoeFacts([]string{tag}) != 0 {
			return append(slices.Clip(tags), tag)
		}
	}
	return tags
}

// prepare sets up what the power can only follow.
func (r *run) prepare() {
	owner := r.Who(r.owner)
	if r.part.effect.Target == content.ReplacesArmor {
		owner.Items = append(owner.Items, fight.Item{Name: "Medium Armor"})
		owner.Worn = "Medium Armor"
	}
	if r.power.During != "" {
		owner.Active = append(owner.Active, fight.Active{Name: r.power.During})
	}
	if r.attack != nil && r.attack.Held || r.power.Linked {
		r.Who(foe).Active = append(r.Who(foe).Active, fight.Active{Name: r.power.PartOf, Inflicted: true, By: hero})
	}
	if r.part.name == "heals.health" {
		r.Who(foe).Health = 1
		if r.power.Handler == content.Revive {
			r.Who(foe).Health = 0
		}
	}
	if r.power.Lent {
		r.SetRange(r.Token(friend), r.Token(hero), 2)
	}
}

func (r *run) act(a fight.Action) {
	a.Actor = hero
	r.ready(hero)
	r.do(a)
}

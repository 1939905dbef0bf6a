package content

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/files/pack"
)

func (l loader) power(p *Power, at pack.Path) {
	p.Alone = []string{p.Name}
	l.effects(&p.Bundle, p.Name, at)
	p.NeedsTags = l.words.Facts(p.Needs, at.Key("needs"), l.problems)
	p.PerPoint = l.multiples(p.FillIn, p.Name, at.Key("fill_in"))
	l.Skills.ResolveAll(p.Trains, at.Key("trains"), l.problems)
	if p.Grants != nil {
		l.effects(&p.Grants.Bundle, p.Name, at.Key("grants"))
		l.Conditions.Refer(&p.Grants.With, at.Key("grants").Key("with"), l.problems)
		l.Conditions.Refer(&p.Grants.Backlash, at.Key("grants").Key("backlash"), l.problems)
		l.aftermath(p.Grants.After, at.Key("grants"))
		l.Items.Refer(&p.Grants.Item, at.Key("grants").Key("item"), l.problems)
		p.Grants.EachLevel = l.multiples(p.Grants.PerEffort, p.Name, at.Key("grants").Key("per_effort"))
		p.Grants.EachSize = l.multiples(p.Grants.PerSize, p.Name, at.Key("grants").Key("per_size"))
	}
	if p.Attack != nil {
		l.kinds(&p.Attack.Kinds, at.Key("attack"))
		l.Skills.ResolveAll(p.Attack.Skills, at.Key("attack").Key("skills"), l.problems)
	}
	if p.Zone != nil {
		l.zone(p, at.Key("zone"))
	}
	if p.Recurs() {
		l.effects(&p.Grants.Brought.Bundle, p.Name, at.Key("grants").Key("brought"))
	}
	l.rider(p.OnHit, p.Name, at.Key("on_hit"))
	l.Modifiers.ResolveAll(p.Ignores, at.Key("ignores"), l.problems)
	l.Conditions.ResolveAll(p.Spared, at.Key("spared"), l.problems)
	l.Conditions.ResolveAll(p.Ends, at.Key("ends"), l.problems)
	for i, upgrade := range p.Upgrades {
		l.upgrade(upgrade, p, at.Key("upgrades").Item(i))
	}
	for i, option := range p.Options {
		at := at.Key("options").Item(i)
		l.effects(&option.Bundle, p.Name, at)
		if p.Grants != nil {
			option.Effects = append(option.Effects, p.Grants.Effects...)
		}
		l.rider(option.OnHit, p.Name, at.Key("on_hit"))
		l.gift(option.Invoked, at.Key("invoked"))
		l.Skills.ResolveAll(option.Trains, at.Key("trains"), l.problems)
	}
	l.checkPower(p, at)
}

// multiples compiles effects that count once for each of something.
func (l loader) multiples(specs []effect.Spec, source string, at pack.Path) effect.List {
	effects := l.words.Compile(specs, source, at, l.problems)
	l.checkEffects(effects, at)
	return effects
}

func (l loader) checkPower(p *Power, at pack.Path) {
	broken := func(holds bool, fault string) { l.problems.Refuse(holds, at, "%s %s", p.Name, fault) }
	broken(p.costsPoints() && len(p.Pools) == 0 || p.Attack != nil && p.Attack.Stat == "", "does not say which stat it uses; add pools, and a stat to its attack")
	broken(p.Grants == nil && (p.TrainsOnUse() || p.PerEffort.Skills > 0 || p.Arms() || p.Use != "" && p.NeedsOption()), "does not say how long it lasts; add grants, with an until")
	broken(p.Use == "" && (p.Grants != nil || p.Attack != nil || p.OnHit != nil || p.Heals != nil || p.Summons != nil), "can never be used; add a use")
	broken(p.Use != "" && slices.ContainsFunc(p.Options, func(o *Option) bool { return len(o.Trains) > 0 }),
		"trains through an option, which only a power that is always on can; grant an ease instead")
	broken(p.Attack != nil && p.Attack.Held && p.PartOf == "", "is for a held foe, but does not say what holds it; add part_of")
	broken(p.Linked && p.PartOf == "", "is for a linked foe, but does not say what links it; add part_of")
	broken(p.Joins && p.During == "", "does not say which power it joins; add during")
	broken(slices.Contains(p.Holds, nil), "holds nothing in one of its entries; give that a table")
	broken(p.Summons != nil && p.Summons.Level < 1, "summons a follower with no level; add one")
	broken(p.Handler == Incite && p.Attack == nil || p.Attack != nil && p.Marks(), "has the wrong way to name a foe; incite takes an attack, and on_foe none")
	broken(p.Handler == DefyDeath && !p.Gives(Defiant), "would leave its user dead; add grants, with an effect on defiant")
	broken((p.Handler == CheatDeath || p.Handler == Revive) && (p.Heals == nil || !p.Heals.All || p.Heals.Clears[Major] < 1),
		"would leave its user dead; add heals that clear a major wound, with all")
}

// costsPoints reports whether any use of a power draws on a Pool.
func (p *Power) costsPoints() bool {
	return p.Cost+p.Escalates+p.PerTarget > 0 || slices.ContainsFunc(p.Options, func(o *Option) bool { return o.Cost+o.Effort > 0 }) ||
		p.Arms() && p.Attack.Cost > 0 || p.Recurs() && p.Grants.Brought.Cost > 0 || p.Heals != nil && len(p.Heals.Prices) > 0
}

func (l loader) rider(r *Rider, source string, at pack.Path) {
	if r != nil {
		l.effects(&r.Bundle, source, at)
		l.Conditions.Refer(&r.Self, at.Key("self"), l.problems)
		l.Conditions.Refer(&r.With, at.Key("with"), l.problems)
		l.Conditions.Refer(&r.Then, at.Key("then"), l.problems)
	}
}

func (l loader) upgrade(u *Upgrade, p *Power, at pack.Path) {
	if u == nil {
		l.problems.Add(pack.Broken, at, "this upgrade is empty; say what it adds")
		return
	}
	l.effects(&u.Bundle, p.Name, at)
	u.NeedsTags = l.words.Facts(u.Needs, at.Key("needs"), l.problems)
	l.gift(&u.Gift, at)
	l.rider(u.OnHit, p.Name, at.Key("on_hit"))
	l.rider(u.OnFoe, p.Name, at.Key("on_foe"))
}

func (l loader) gift(g *Gift, at pack.Path) {
	if g == nil {
		return
	}
	l.Conditions.Refer(&g.With, at.Key("with"), l.problems)
	if g.Heals != nil && (g.Heals.Points > 0 || g.Heals.Die) {
		l.problems.Add(pack.Broken, at.Key("heals"), "only wounds can be healed here; give the points to the power itself")
	}
}

func (l loader) aftermath(a *Aftermath, at pack.Path) {
	if a != nil {
		l.Conditions.ResolveAll(a.Conditions, at.Key("after").Key("conditions"), l.problems)
	}
}

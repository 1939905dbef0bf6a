package content

import "slices"

// Enforced reports whether a power changes any outcome, beyond its cost, its action and its duration.
func (p *Power) Enforced() bool {
	return len(p.Effects)+len(p.Trains)+len(p.Ignores)+len(p.Spared)+len(p.Immune)+p.Points+p.Edge+p.EarlyTier > 0 || p.FreesAll || p.SecondFocus || p.TrainsWeapon ||
		p.Attack != nil || p.Heals != nil || p.Summons != nil || p.Improves != nil || p.Handler != "" || p.Invokes() ||
		p.Zone != nil || len(p.Holds)+len(p.Parts) > 0 || p.Unlocks ||
		p.Grants != nil && (len(p.Grants.Effects) > 0 || p.Grants.With+p.Grants.Item != "") || p.Recurs() || p.OnHit.enforced() ||
		slices.ContainsFunc(p.Options, func(o *Option) bool { return len(o.Effects)+len(o.Trains) > 0 || o.OnHit.enforced() || o.Heals != nil })
}

func (r *Rider) enforced() bool {
	return r != nil && (len(r.Effects)+r.Damage > 0 || r.Self+r.With != "")
}

// Enforced reports whether a species changes anything on a sheet.
func (s *Species) Enforced() bool {
	return len(s.Effects)+len(s.Skills)+len(s.SkillChoice) > 0 || s.SecondDescriptor || s.FocusAbility
}

package content

import "slices"

// Enforced reports whether a power changes any outcome, beyond its cost, its action and its duration.
func (p *Power) Enforced() bool {
	return len(p.Effects)+len(p.Trains)+p.Points+p.Edge > 0 || p.FreesAll || p.SecondFocus || p.TrainsWeapon ||
		p.Attack != nil || p.Heals != nil || p.Summons != nil || p.Handler != "" ||
		p.Grants != nil && len(p.Grants.Effects) > 0 || p.OnHit != nil && len(p.OnHit.Effects) > 0 ||
		slices.ContainsFunc(p.Options, func(o *Option) bool { return len(o.Effects)+len(o.Trains) > 0 })
}

// Enforced reports whether a species changes anything on a sheet.
func (s *Species) Enforced() bool {
	return len(s.Effects)+len(s.Skills)+len(s.SkillChoice) > 0 || s.SecondDescriptor || s.FocusAbility
}

package fight

import (
	"cmp"
	"iter"

	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/red/content"
)

// A Guard is how a check is met: by a roll on top of a Base, behind a shield, or not at all.
type Guard struct {
	Rolls, Blocks bool
	Base          int
}

// Appraise fills in an action as Plan does, whoever's turn it is, and refuses one that makes no check.
func (f *Fight) Appraise(a Action) (Action, error) {
	if a.Verb == "" || a.Verb.IsAnswer() {
		return a, game.ErrNoOdds
	}
	if err := f.objection(f.Who(a.Actor), &a); err != nil {
		return a, err
	}
	if a.Skill == "" || a.Verb == Suppress {
		return a, game.ErrNoOdds
	}
	return a, nil
}

func (a *Action) attacks() bool { return a.Verb == Attack || a.Verb == Hurl }

// GuardOf returns how the target of a planned action meets it out of habit.
func (f *Fight) GuardOf(a *Action) Guard {
	if a.Target == game.Nobody || a.Against == "" && (!a.attacks() || f.IsArea(a)) {
		return Guard{}
	}
	s, c := Step{Kind: stepCheck, Action: *a, Who: a.Target}, f.Who(a.Target)
	if a.attacks() {
		s.Kind = stepAttack
	}
	rolls, blocks := f.Defenses(&s)
	answer := c.habit(a, rolls, blocks)
	if answer != Dodge {
		return Guard{Blocks: answer == Block}
	}
	return Guard{Rolls: true, Base: f.defense(c, cmp.Or(a.Against, content.Evasion), a.DefenderLuck, content.Obscured.If(f.obscured(f.Who(a.Actor), a))).Total}
}

// each yields every way that a check's dice can fall on top of a base, with its chance.
func (may criticals) each(base effect.Sum) iter.Seq2[roll, float64] {
	return func(yield func(roll, float64) bool) {
		for face := 1; face <= 10; face++ {
			sign := may.sign(face)
			if sign == 0 && !yield(roll{base: base, face: face}, 0.1) {
				return
			}
			for extra := 1; sign != 0 && extra <= 10; extra++ {
				if !yield(roll{base, face, sign * extra}, 0.01) {
					return
				}
			}
		}
	}
}

// successes returns the chance that a planned action succeeds, split by autofire's multiplier. Any other is all at 0.
func (f *Fight) successes(a *Action, g Guard) []float64 {
	c, tags, most := f.Who(a.Actor), f.moveTags(a), 0
	w := c.Weapon(a.Weapon)
	if a.attacks() {
		tags = f.attackTags(c, a)
	}
	if a.Autofire {
		most = w.Profile.Cap
	}
	chances := make([]float64, most+1)
	base, may := f.stake(c, a, tags)
	against := func(dv int, share float64) {
		for r, p := range may.each(base) {
			switch k := (contest{actor: r, dv: dv, unopposed: !g.Rolls && a.Against != ""}); {
			case k.won():
				chances[multiplier(a, w, &k)] += share * p
			case f.homes(c, a, &k):
				for second, q := range allCriticals.each(f.smartBase(min(a.SmartLuck, c.Luck-a.Luck))) {
					if k.actor = second; k.won() {
						chances[0] += share * p * q
					}
				}
			}
		}
	}
	if !g.Rolls {
		against(a.DV, 1)
		return chances
	}
	for r, p := range allCriticals.each(effect.Sum{Total: g.Base}) {
		against(r.total(), p)
	}
	return chances
}

// Chance returns that of a planned action's succeeding.
func (f *Fight) Chance(a *Action, g Guard) (chance float64) {
	for _, p := range f.successes(a, g) {
		chance += p
	}
	return min(chance, 1)
}

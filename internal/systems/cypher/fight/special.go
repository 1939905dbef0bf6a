package fight

import (
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/text"
)

// The naturals that earn an effect.
const (
	earlyEffect = 17
	minorEffect = 19
	majorEffect = 20
)

// EarnsEffect reports whether a die is a success with a natural 19 or 20, or from 17 if a power allows.
func (d Die) EarnsEffect() bool {
	return d.Success && (d.Face >= minorEffect || d.Early && d.Face >= earlyEffect)
}

// highRoll returns the die that an effect is being chosen for. With no target named, that is the first die that has earned
// one and has none yet.
func (r *Roll) highRoll(target game.ID) Die {
	for _, die := range r.Dice() {
		if target == game.Nobody && die.EarnsEffect() && die.Special == "" {
			return die
		}
	}
	return r.against(target)
}

var errNotSpecial = game.Refuse("Special Rolls", "an effect takes a success with a natural 19 or 20")

var chooseAction = action{
	ID: "choose", Tab: scene.RollTab, When: func(d *draft) bool { return !d.RerollsInitiative(d.who()) }, Offer: (*draft).offerEffects,
	Fields: fields{
		verb.Entry("effect", "In place of any extra damage", func(d *draft, name string) { d.Special = name },
			func(d *draft) *pack.Collection[*content.Special] { return &d.Catalog.Specials }).Hint(func(d *draft, name string) string { return d.Catalog.Specials.Must(name).Text }),
		dieField,
	},
	Cost: aRevision, Check: (*Fight).canChooseEffect, Do: (*Fight).chooseEffect,
}

func (d *draft) offerEffects(m *menu) {
	for _, die := range d.diceOf(d.who()) {
		if die.EarnsEffect() {
			m.Add("Choose an effect"+die.label, dieField.Is(die.named))
		}
	}
}

func (f *Fight) canChooseEffect(c *Combatant, a *Action) error {
	if r := c.Latest; r != nil && !r.highRoll(a.Target).EarnsEffect() {
		return errNotSpecial
	}
	if err := f.canRevise(c); err != nil {
		return err
	}
	r := c.Latest
	die := r.highRoll(a.Target)
	switch special := f.Catalog.Specials.Must(a.Special); {
	case special.Major && die.Face < majorEffect:
		return game.Refuse("Special Rolls", "%s is a major effect, which takes a natural 20", special.Name)
	case special.Foe != "" && f.opponent(&r.Action) == nil, special.Damage > 0 && !r.Action.attacks():
		return game.Refuse("Special Rolls", "%s needs a foe to do it to; choose another", special.Name)
	case special.Self != "" && needsTurns(f.Catalog.Conditions.Must(special.Self).Until) && f.Turn() != c.ID:
		return game.Refuse("Special Rolls", "%s is only for one's own turn; choose another", special.Name)
	case die.Special != "":
		return game.Refuse("Special Rolls", "%s has already chosen %s", c.Name, die.Special)
	}
	return nil
}

// chooseEffect resolves the roll again, with an effect in place of its extra damage.
func (f *Fight) chooseEffect(c *Combatant, a *Action) {
	f.log.Report(game.Plain, game.Result{Kind: text.ChooseEffect, Actor: c.Ref(), With: a.Special})
	die := c.Latest.highRoll(a.Target)
	die.Special = a.Special
	f.Agenda.Then(f.rewind(c, die))
}

// landSpecial gives a successful roll the effect that was chosen for it, or says that one could be.
func (f *Fight) landSpecial(c *Combatant, a *Action, face int) {
	if !(Die{Face: face, Success: true, Early: a.EarlyEffect}).EarnsEffect() {
		return
	}
	special := f.Catalog.Specials.Must(a.Special)
	if special == nil {
		instead := ""
		if a.attacks() {
			instead = ", in place of any extra damage"
		}
		f.log.Remark("A natural %d: %s may choose a %s effect%s", face, c.Name, [...]string{"minor", "major"}[max(0, face-minorEffect)], instead)
		return
	}
	f.log.Report(game.Success, game.Result{Kind: text.SpecialEffect, Actor: c.Ref(), With: special.Name, Note: special.Text})
	if condition := f.Catalog.Conditions.Must(special.Foe); condition != nil && !f.opponent(a).Down() {
		f.inflict(c, f.opponent(a), Active{Name: condition.Name, Until: condition.Until})
	}
	if condition := f.Catalog.Conditions.Must(special.Self); condition != nil {
		f.put(c, Active{Name: condition.Name, Until: condition.Until})
	}
}

// naturalOneOr20 invites the GM's intrusion on a 1, and refunds the cost of a 20.
func (f *Fight) naturalOneOr20(c *Combatant, a *Action, d d20) {
	risk := 1
	if c.Bears(content.Risk) {
		risk = c.effects.Total(content.Risk, f.situation(c, a), risk)
	}
	if d.face > 0 && d.counts <= max(1, risk) && a.attacks() {
		f.Fumbled = true
	}
	switch {
	case d.face > 0 && risk > 1 && d.counts <= risk:
		f.log.Remark("A natural %d on a risky roll: the GM may intrude on 1 to %d, and gives no XP for it", d.counts, risk)
	case d.counts == 1:
		f.log.Remark("A natural 1: the GM may intrude, and gives no XP for it")
	case d.face == highestFace:
		f.refund(c, &a.Paid)
	}
}

func (f *Fight) refund(c *Combatant, paid *[3]int) {
	if *paid == [3]int{} {
		return
	}
	for i := range content.Stats {
		c.Pools[i] = min(c.Pools[i]+paid[i], c.pools[i])
	}
	f.log.Remark("A natural 20: the %d points come back", total(*paid))
	*paid = [3]int{}
}

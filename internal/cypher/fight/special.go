package fight

import "github.com/referee-rpg/referee/internal/game"

// The naturals that earn an effect.
const (
	minorEffect = 19
	majorEffect = 20
)

var errNotSpecial = game.Refuse("Special Rolls", "an effect takes a success with a natural 19 or 20")

func (f *Fight) canChoose(c *Combatant, a *Action) error {
	if r := c.Latest; r != nil && (!r.Success || r.Face < minorEffect) {
		return errNotSpecial
	}
	if err := f.CanRevise(c); err != nil {
		return err
	}
	switch r, special := c.Latest, f.Catalog.Specials.Must(a.Special); {
	case special.Major && r.Face < majorEffect:
		return game.Refuse("Special Rolls", "%s is a major effect, which takes a natural 20", special.Name)
	case special.Foe != "" && f.opponent(&r.Action) == nil, special.Damage > 0 && !r.Action.attacks():
		return game.Refuse("Special Rolls", "%s needs a foe to do it to; choose another", special.Name)
	case special.Self != "" && needsTurns(f.Catalog.Conditions.Must(special.Self).Until) && f.Turn() != c.ID:
		return game.Refuse("Special Rolls", "%s is only for one's own turn; choose another", special.Name)
	case r.Action.Special != "":
		return game.Refuse("Special Rolls", "%s has already chosen %s", c.Name, r.Action.Special)
	}
	return nil
}

// choose resolves the roll again, with an effect in place of its extra damage.
func (f *Fight) choose(c *Combatant, a *Action) {
	f.log.Say(game.Plain, "%s chooses an effect.", c.Name)
	step := f.rewind(c)
	step.Action.Special = a.Special
	f.Agenda.Then(step)
}

// special gives a successful roll the effect that was chosen for it, or says that one could be.
func (f *Fight) special(c *Combatant, a *Action, face int) {
	if face < minorEffect {
		return
	}
	special := f.Catalog.Specials.Must(a.Special)
	if special == nil {
		f.log.Show("A natural %d: %s may choose a %s effect, in place of any extra damage", face, c.Name, [...]string{"minor", "major"}[face-minorEffect])
		return
	}
	f.log.Say(game.Success, "%s: %s", special.Name, special.Text)
	if condition := f.Catalog.Conditions.Must(special.Foe); condition != nil && !f.opponent(a).Down() {
		f.inflict(c, f.opponent(a), Active{Name: condition.Name, Until: condition.Until})
	}
	if condition := f.Catalog.Conditions.Must(special.Self); condition != nil {
		f.put(c, Active{Name: condition.Name, Until: condition.Until})
	}
}

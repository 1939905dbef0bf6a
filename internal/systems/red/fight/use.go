package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/line"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/red/content"
	"github.com/referee-rpg/referee/internal/text"
)

var (
	usedOnField = anyoneField.Label("On whom").After("on")
	objectField = verb.Text("object", "What", setItem).Reading(readObject)

	useAction = action{
		ID: "use", Label: "Use an object", Tab: handsTab, Also: offers{medicineTab: (*draft).offerUses},
		Fields: fields{objectField, usedOnField.Label("").Optional()},
		Cost:   anAction, Check: (*Fight).canUse, Do: (*Fight).use,
	}
)

func (d *draft) offerUses(m *menu) {
	for _, name := range append(d.gearNames(), d.who().Cyberware...) {
		if d.UseOf(d.who(), name) != nil {
			m.Add("Use "+name, objectField.Is(name), usedOnField)
		}
	}
}

// readObject reads anything at all, except the name of a special move.
func readObject(l *line.Line, d *draft) string {
	moves := d.Catalog.Moves.Names()
	known := slices.Concat(moves, d.gearNames(), d.who().Cyberware, d.Catalog.Gear.Names())
	switch i := l.Match(known); {
	case i < 0:
		return l.Text("the object", usedOnField.Keyword())
	case i < len(moves):
		l.Fail("%s is a special move", known[i])
		return ""
	default:
		return known[i]
	}
}

// UseOf returns what happens when a combatant uses an item or an implant, or nil if that is up to the GM.
func (f *Fight) UseOf(c *Combatant, name string) *content.Use {
	if gear := f.Catalog.Gear.Must(name); gear != nil && c.Item(name) != nil {
		return gear.Use
	}
	if ware := f.Catalog.Cyberware.Must(name); slices.Contains(c.Implants, ware) {
		return ware.Use
	}
	return nil
}

func (f *Fight) canUse(c *Combatant, a *Action) error {
	a.Target = cmp.Or(a.Target, c.ID)
	target, use := f.Who(a.Target), f.UseOf(c, a.Item)
	switch gear := f.Catalog.Gear.Must(a.Item); {
	case use == nil && gear != nil && gear.Drug:
		return game.Refuse("Use an Object", "%s has no %s left; get some first", c.Name, a.Item)
	case use == nil:
		return nil
	case gear == nil && target != c:
		return game.Refuse("Cyberware", "%s only works on whoever it is in", a.Item)
	case target.Dead:
		return game.Refuse("Use an Object", "%s is dead, and has no use for it", target.Name)
	case target.Is(use.Cooldown):
		return f.Forbid("Use an Object", "%s cannot have %s again yet; wait until %q ends", target.Name, a.Item, use.Cooldown)
	case len(use.Heals) > 0 && f.State(target) == MortallyWounded:
		return f.Forbid("Use an Object", "%s does nothing for the mortally wounded; stabilize %s first", a.Item, target.Name)
	}
	return f.canTouch(c, a)
}

func (f *Fight) use(c *Combatant, a *Action) {
	target, use := f.Who(a.Target), f.UseOf(c, a.Item)
	used := game.Result{Kind: text.Use, Actor: c.Ref(), With: a.Item}
	if target != c {
		used.Target = target.Ref()
	}
	f.log.Report(game.Plain, used)
	if use == nil {
		return
	}
	if gear := f.Catalog.Gear.Must(a.Item); gear != nil && gear.Drug {
		f.addItem(c, a.Item, -1, "used")
	}
	healed := 0
	for _, name := range use.Heals {
		stat, _ := name.Stat()
		healed += f.Stat(target, stat)
	}
	if healed > 0 {
		target.HP = min(target.MaxHP, target.HP+healed)
	}
	if healed > 0 && f.log != nil {
		f.log.Result().Sum = &game.Sum{Total: healed, Secret: target.Secret()}
	}
	if use.Detoxifies {
		f.endConditions(target, func(known *content.Condition) bool { return known.Poison })
	}
	for _, condition := range [...]string{use.Condition, use.Cooldown} {
		if condition != "" {
			f.addCondition(target, Condition{Name: condition})
		}
	}
}

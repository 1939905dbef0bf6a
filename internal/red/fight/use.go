package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/red/content"
	"github.com/referee-rpg/referee/internal/text"
)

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

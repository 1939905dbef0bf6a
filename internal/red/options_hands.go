package red

import (
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/red/character"
	"github.com/referee-rpg/referee/internal/red/fight"
)

func (o *offers) grappling() {
	switch {
	case o.c.Grappling():
		o.offer("Choke", "choke", fight.Action{Verb: fight.Choke})
		o.offer("Throw", "throw", fight.Action{Verb: fight.Throw})
		o.offer("Hold as a shield", "human shield", fight.Action{Verb: fight.HumanShield})
		o.offer("Let go", "release", fight.Action{Verb: fight.Release})
	case o.c.Grappled():
		o.offer("Escape", "escape", fight.Action{Verb: fight.Escape}, o.rolls()...)
	default:
		o.Act("Grab", "grab", nil, o.rolls(o.onOthers("Whom", fight.Action{Verb: fight.Grab}))...)
	}
	var snatch, free []game.Choice
	for _, other := range o.g.Here() {
		name := line.Quote(other.Name)
		for _, item := range inHand(other) {
			if other != o.c {
				snatch = append(snatch, o.choice(other.Name+"'s "+item, name+" for "+line.Quote(item), fight.Action{Verb: fight.Grab, Target: other.ID, Item: item}))
			}
		}
		if other.Grappled() && other != o.c && other.Grapple.With != o.c.ID {
			free = append(free, o.choice(other.Name, name, fight.Action{Verb: fight.Escape, Target: other.ID}))
		}
	}
	o.Each("Snatch a weapon", "grab", "What", snatch, o.rolls()...)
	o.Each("Free someone", "escape", "Whom", free, o.rolls()...)
}

func (o *offers) handling() {
	byVerb := map[fight.Verb][]game.Choice{}
	for _, w := range o.c.Weapons {
		verbs := []fight.Verb{fight.Draw}
		switch {
		case w.Granted && w.Profile.Hands == 0:
			verbs = nil
		case w.Dropped:
			verbs = []fight.Verb{fight.PickUp}
		case w.Grip != 0:
			verbs = []fight.Verb{fight.Drop, fight.Stow}
		}
		for _, verb := range verbs {
			byVerb[verb] = append(byVerb[verb], o.choice(w.Name, line.Quote(w.Name), fight.Action{Verb: verb, Weapon: w.Name}))
		}
	}
	for _, verb := range []fight.Verb{fight.PickUp, fight.Draw, fight.Drop, fight.Stow} {
		o.Each(names.Capital(verb), string(verb), "What", byVerb[verb])
	}
	for _, name := range inHand(o.c) {
		o.Act("Throw "+name, "throw "+line.Quote(name)+" at", nil, o.rolls(o.targets(fight.Action{Verb: fight.Hurl, Weapon: name}))...)
	}
	if gear := gearNames(o.c); len(gear) > 0 {
		o.Each("Throw an object", "throw", "What", game.Names(gear...), o.rolls(o.targets(fight.Action{Verb: fight.Hurl, Item: gear[0]}).After("at"))...)
	}
	o.offer("Use an object", "use", fight.Action{Verb: fight.Use}, game.Text("What"))
	o.dressing()
	o.trading()
}

func (o *offers) dressing() {
	var spares, worn []game.Choice
	for i, name := range o.c.SpareNames() {
		choice := o.choice(name, line.Quote(name), fight.Action{Verb: fight.Wear, Item: name})
		choice.Hint = armorLeft(&o.c.SpareArmor[i].Piece)
		spares = append(spares, choice)
	}
	for _, location := range character.Locations {
		if o.c.Armor.At(location).SP > 0 {
			worn = append(worn, o.choice(names.Capital(location), string(location), fight.Action{Verb: fight.TakeOff, Item: string(location)}))
		}
	}
	o.Each("Put on armor", "wear", "Which", spares)
	o.Each("Take off armor", "take off", "From", worn)
}

func (o *offers) trading() {
	if own := o.c.Possessions(); len(own) > 0 {
		o.Act("Give", "give", nil, game.Number("How many (0 for all)", 0, 0, character.MaxCount).Rarely(), game.Choose("What", game.Names(own...)...),
			o.onOthers("To whom", fight.Action{Verb: fight.Give, Item: own[0]}).After("to"))
		o.Act("Discard", "discard", nil, howMany(), game.Choose("What", game.Judged(game.Names(own...), func(i int) error {
			return o.can(fight.Action{Verb: fight.Discard, Item: own[i]})
		})...))
	}
	var loot []game.Choice
	for _, other := range o.g.Here() {
		for _, item := range o.g.loot(game.Viewer{}, other) {
			if other != o.c {
				words := line.Quote(item) + " from " + line.Quote(other.Name)
				loot = append(loot, o.choice(other.Name+"'s "+item, words, fight.Action{Verb: fight.Take, Target: other.ID, Item: item}))
			}
		}
	}
	o.Each("Loot", "take", "What", loot)
}

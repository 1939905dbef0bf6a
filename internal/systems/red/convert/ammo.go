package convert

import (
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/systems/red/character"
)

// stocks returns the first stock of a caliber, or nil.
func (d *draft) stocks(caliber string) *character.Stock {
	if i := slices.IndexFunc(d.Ammo, func(s character.Stock) bool { return s.For == caliber }); i >= 0 {
		return &d.Ammo[i]
	}
	return nil
}

// addStock adds spare rounds. An empty stock is listed too, since it keeps them from being unlimited.
func (d *draft) addStock(stock character.Stock) {
	stock.Count = d.bound("The count of "+stock.Name(), stock.Count, 0, character.MaxCount)
	if slices.ContainsFunc(d.Ammo, func(s character.Stock) bool { return s.Name() == stock.Name() }) {
		d.AddStock(stock)
	} else {
		d.Ammo = append(d.Ammo, stock)
	}
}

// roundsNamed finds the type of round that some words describe for a caliber. If none that fits is
// named, it returns the usual one and false.
func (t *Converter) roundsNamed(caliber, words string) (string, bool) {
	like := character.Chambered(t.Catalog, caliber)
	if mentions(words, "shell") { // "basic" is a word of its own, but a basic shell is just a shell
		words = strings.ReplaceAll(strings.ToLower(words), "basic", "")
	}
	if rounds := t.rounds.within(words); rounds != nil && rounds.For(like) {
		return rounds.Name, true
	}
	return character.Plain(t.Catalog, like.Name).Ammo, false
}

// remarkOnSpares warns of guns that will run dry, since listing any rounds means that all are counted.
func (d *draft) remarkOnSpares() {
	var dry []string
	for _, w := range slices.Concat(d.Weapons, d.BuiltIn) {
		if caliber := w.Compile(d.t.Catalog).Caliber; caliber != "" && len(d.Ammo) > 0 && d.stocks(caliber) == nil {
			dry = append(dry, w.Name)
		}
	}
	if len(dry) > 0 {
		d.judge("Spare rounds are counted, and none are listed for %s", names.And(dry))
	}
}

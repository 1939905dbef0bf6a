package table

import (
	"errors"
	"slices"

	"github.com/referee-rpg/referee/internal/game"
)

// A drawing is the scene as the GM or all the players see it, less its options. It is drawn and encoded
// once, for all the screens that show it.
type drawing struct {
	of    game.Game
	scene object[game.Scene]
	// Cards are kept one by one, since a command changes few of them.
	cards []member
	// members is replaced, never changed in place, so it can be read without the table's lock.
	members []member
}

func (t *Table) draw(gm bool) ([]member, error) {
	d := &t.forPlayers
	if gm {
		d = &t.forGM
	}
	shown := t.gameFor(game.Viewer{GM: gm})
	if d.of == shown {
		return d.members, nil
	}
	if d.of == nil {
		d.scene = newObject[game.Scene]("cards", "options")
	}
	scene := sceneFor(shown, gm)
	cards, err := d.encode(scene.Cards)
	if err := errors.Join(err, d.scene.set(&scene, nil)); err != nil {
		return nil, err
	}
	d.of = shown
	d.members = append(slices.Clone(d.scene.members), member{name: "cards", data: cards})
	return d.members, nil
}

func (d *drawing) encode(cards []game.Card) ([]byte, error) {
	if cards == nil {
		return []byte("null"), nil
	}
	d.cards = append(d.cards, make([]member, max(0, len(cards)-len(d.cards)))...)
	size := len("[]")
	for i := range cards {
		if _, err := d.cards[i].set(&cards[i]); err != nil {
			return nil, err
		}
		size += len(d.cards[i].data) + len(",")
	}
	list := append(make([]byte, 0, size), '[')
	for i := range cards {
		if i > 0 {
			list = append(list, ',')
		}
		list = append(list, d.cards[i].data...)
	}
	return append(list, ']'), nil
}

package scene

import (
	"reflect"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/grid"
	"github.com/referee-rpg/referee/internal/engine/state"
)

// SendAway takes tokens out of the scene, on their way to another. Each keeps its place here, so that it can come back to it.
func (b *Board) SendAway(rules Game, who []game.ID) error {
	for _, id := range who {
		t := b.Token(id)
		t.Elsewhere = true
		if !b.Mapped() {
			t.At = nowhere
		}
	}
	return b.leave(rules, who)
}

// A Trip brings combatants to one scene from another, which they have just departed.
type Trip[C any] struct {
	From, To Storable[C]
	Upgrades state.Upgrades
	// Game is the scene that they come to.
	Game Game
	// Settle fits a copy of a traveller to its new scene. It must renumber whomever the copy refers to, with Renumber.
	Settle func(c *C, local func(game.ID) game.ID)
}

// Bring has the travellers arrive, and join any fight that is on.
func (trip Trip[C]) Bring(who []game.ID, log *game.Log) error {
	to := trip.To.Everyone()
	var arrivals []*Token
	for _, id := range who {
		t, err := trip.bringOne(id)
		if err != nil {
			return err
		}
		arrivals = append(arrivals, t)
	}
	return to.announce(log, arrivals, trip.Game.Join)
}

func (trip Trip[C]) bringOne(id game.ID) (*Token, error) {
	to := trip.To.Everyone()
	place := *to.Token(trip.local(id))
	saver := state.NewSaver(trip.Upgrades)
	if err := saver.Save(listCombatant(trip.From, trip.From.Everyone().Who(id)), nil); err != nil {
		return nil, err
	}
	c, t, err := trip.load(id, saver.Events)
	if err != nil {
		return nil, err
	}
	t.Origin = t.Key()
	t.ID = place.ID
	t.Side = to.sideFor(t.stance())
	t.Elsewhere = false
	to.freeName(t, t.Name)
	if err := game.CheckName(t.Name, to.Taken()); err != nil {
		return nil, err
	}
	t.Gone = false
	to.Combatants[t.ID-1] = c
	to.Tokens[t.ID-1] = t
	to.dequeue(t.ID)
	if err := to.placeArrival(t, place.At, trip.Game.Filled()); err != nil {
		return nil, err
	}
	trip.Settle(c, trip.local)
	return t, nil
}

// load makes a combatant that shares no memory with any other.
func (trip Trip[C]) load(id game.ID, events []state.Event) (c *C, t *Token, err error) {
	err = state.Load(trip.Upgrades, nil, events, func(a *state.Archive) { c, t = trip.To.LoadCombatant(a, id) })
	return c, t, err
}

// local returns the new scene's ID for a character of the old one. A character who has never been there gets a placeholder
// token, so that anything that refers to them is still right if they arrive later.
func (trip Trip[C]) local(id game.ID) game.ID {
	to := trip.To.Everyone()
	other := trip.From.Everyone().Token(id)
	if i := slices.IndexFunc(to.Tokens, func(t *Token) bool { return t.Key() == other.Key() }); i >= 0 {
		return to.Tokens[i].ID
	}
	c, t, _ := trip.load(id, nil) // with no events there is nothing to be damaged
	*t = Token{ID: game.ID(len(to.Tokens) + 1), Origin: other.Key(), Name: other.Name, Foe: other.Foe, Gone: true, Elsewhere: true, At: nowhere}
	to.add(c, t)
	return t.ID
}

// placeArrival puts a token where it last stood in this scene, or else at the entrance.
func (b *Board) placeArrival(t *Token, last grid.Square, filled []grid.Square) error {
	t.At = grid.Square{}
	switch {
	case !b.Mapped() && slices.ContainsFunc(b.Ranges, func(r Range) bool { return slices.Contains(r.Between[:], t.ID) }):
		b.reconcileRanges(t)
	case !b.Mapped():
		b.placeWithoutMap(t, 0)
	case b.Size.Holds(last) && !b.Unexplored(last): // if it is unexplored, they stood there on some other map
		return b.placeNear(t, last, filled)
	default:
		return b.placeNear(t, b.entryPoint(t), filled)
	}
	return nil
}

// dequeue takes someone who is not having their turn out of the order.
func (q *Queue) dequeue(who game.ID) {
	q.stopRunning(who)
	i := slices.Index(q.Order, who)
	switch {
	case i < 0:
		return
	case i < q.Place:
		q.Place--
	case i > q.Place && i <= q.Place+q.Passed:
		q.Passed--
	}
	q.Order = slices.Delete(q.Order, i, i+1)
}

// Renumber replaces every character's ID in a value, however deep it lies, so that no new field can be overlooked.
func Renumber[T any](value *T, local func(game.ID) game.ID) { renumber(reflect.ValueOf(value), local) }

func renumber(v reflect.Value, local func(game.ID) game.ID) {
	switch kind := v.Kind(); {
	case v.Type() == reflect.TypeFor[game.ID]() && !v.IsZero():
		v.SetInt(int64(local(game.ID(v.Int()))))
	case kind == reflect.Pointer && !v.IsNil():
		renumber(v.Elem(), local)
	case kind == reflect.Slice, kind == reflect.Array:
		for i := range v.Len() {
			renumber(v.Index(i), local)
		}
	case kind == reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() && field.Tag.Get("json") != "-" {
				renumber(value, local)
			}
		}
	}
}

package stage

import (
	"reflect"
	"slices"

	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/grid"
)

// SendAway takes figures out of the scene, on their way to another. Each keeps its place here, so that it can come back to it.
func (s *Stage) SendAway(host Host, who []game.ID) error {
	for _, id := range who {
		f := s.Figure(id)
		f.Elsewhere = true
		if !s.Mapped() {
			f.At = nowhere
		}
	}
	return s.leave(host, who)
}

// A Journey brings combatants to one scene from another, which they have just departed.
type Journey[C any] struct {
	From, To Keeper[C]
	Upgrades game.Upgrades
	// Host is the scene that they come to.
	Host Host
	// Settle fits a copy of a traveller to its new scene. It must renumber whomever the copy refers to, with Renumber.
	Settle func(c *C, local func(game.ID) game.ID)
}

// Bring has the travellers arrive, and join any fight that is on.
func (j Journey[C]) Bring(who []game.ID, log *game.Log) error {
	to := j.To.Everyone()
	var arrivals []*Figure
	for _, id := range who {
		f, err := j.bringOne(id)
		if err != nil {
			return err
		}
		arrivals = append(arrivals, f)
	}
	return to.announce(log, arrivals, j.Host.Join)
}

func (j Journey[C]) bringOne(id game.ID) (*Figure, error) {
	to := j.To.Everyone()
	place := *to.Figure(j.local(id))
	events, err := game.Save(j.Upgrades, listCombatant(j.From, j.From.Everyone().Who(id)), nil)
	if err != nil {
		return nil, err
	}
	c, f, err := j.load(id, events)
	if err != nil {
		return nil, err
	}
	f.Origin = f.Key()
	f.ID = place.ID
	f.Side = to.sideOf(encounter.Member{Foe: f.Foe})
	f.Elsewhere = false
	to.yield(f, f.Name)
	if err := CheckName(f.Name, to.Taken()); err != nil {
		return nil, err
	}
	f.Gone = false
	to.Combatants[f.ID-1] = c
	to.Figures[f.ID-1] = f
	to.dequeue(f.ID)
	if err := to.placeArrival(f, place.At, j.Host.Filled()); err != nil {
		return nil, err
	}
	j.Settle(c, j.local)
	return f, nil
}

// load makes a combatant that shares no memory with any other.
func (j Journey[C]) load(id game.ID, events []game.Event) (c *C, f *Figure, err error) {
	err = game.Load(j.Upgrades, nil, events, func(a *game.Archive) { c, f = j.To.LoadCombatant(a, id) })
	return c, f, err
}

// local returns the ID in the new scene of someone from the old. One who has never been there gets an
// empty place, so that whatever refers to them still does when they meet again.
func (j Journey[C]) local(id game.ID) game.ID {
	to, other := j.To.Everyone(), j.From.Everyone().Figure(id)
	if i := slices.IndexFunc(to.Figures, func(f *Figure) bool { return f.Key() == other.Key() }); i >= 0 {
		return to.Figures[i].ID
	}
	c, f, _ := j.load(id, nil) // with no events there is nothing to be damaged
	*f = Figure{ID: game.ID(len(to.Figures) + 1), Origin: other.Key(), Name: other.Name, Foe: other.Foe, Gone: true, Elsewhere: true, At: nowhere}
	to.add(c, f)
	return f.ID
}

// placeArrival puts a figure where it last stood in this scene, or else at the entrance.
func (s *Stage) placeArrival(f *Figure, last grid.Square, filled []grid.Square) error {
	f.At = grid.Square{}
	switch {
	case !s.Mapped() && slices.ContainsFunc(s.Ranges, func(r Range) bool { return slices.Contains(r.Between[:], f.ID) }):
		s.settle(f)
	case !s.Mapped():
		s.arrive(f, 0)
	case s.Size.Holds(last):
		return s.seat(f, last, filled)
	default:
		return s.seat(f, s.home(f), filled)
	}
	return nil
}

// dequeue takes someone who is not having their turn out of the order.
func (q *Queue) dequeue(who game.ID) {
	i := slices.Index(q.Order, who)
	switch {
	case i < 0:
		return
	case i < q.Place:
		q.Place--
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

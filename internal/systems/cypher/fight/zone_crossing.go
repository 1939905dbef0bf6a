package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/grid"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

// Cross is going through a wall or a trail.
const Cross Verb = "cross"

var (
	crossedField = verb.Name("zone", "", setItem, (*draft).crossable).Called("wall or trail")
	// crossAction is for when there is no map to show it, and for someone who is pushed.
	crossAction = action{
		ID: Cross, Tab: moveTab, Fields: fields{crossedField}, Cost: anyTime, NPC: true,
		Offer: func(d *draft, m *menu) {
			for _, name := range d.crossable() {
				m.Add("Cross "+name, crossedField.Is(name))
			}
		},
		Do: func(f *Fight, c *Combatant, a *Action) {
			for zone := range f.zones {
				if zone.power.Name == a.Item && zone.maker != c {
					f.cross(c, zone)
					return
				}
			}
		},
	}
)

func (d *draft) crossable() (list []string) {
	for zone := range d.zones {
		if zone.harms(d.who()) && !slices.Contains(list, zone.power.Name) {
			list = append(list, zone.power.Name)
		}
	}
	return list
}

// A way is the squares of a move, from its start, and the metres that it takes.
type way struct {
	// squares is nil if the scene has no zone that they could matter to.
	squares []grid.Square
	metres  int
}

// wayTo returns the shortest way to a square, or false if there is none. It goes round walls and trails that would harm the mover,
// unless that would make a short move a long one, or take more than the mover has left.
func (f *Fight) wayTo(c *Combatant, to grid.Square) (shortest way, ok bool) {
	ground := f.GroundOf(c, nil)
	shortest.metres, ok = f.Walk(&c.Token, to, ground)
	if !ok || !f.hasCrossings() {
		return shortest, ok
	}
	shortest.squares = append([]grid.Square{c.At}, f.Route(&c.Token, to, ground)...)
	harmful := f.HarmfulSquares(c)
	if !(&Zone{Squares: harmful}).isCrossedBy(shortest.squares) {
		return shortest, true
	}
	harmless := f.GroundOf(c, harmful)
	metres, open := f.Walk(&c.Token, to, harmless)
	if !open || f.Fighting() && metres > f.mostToGoRound(c, shortest.metres) {
		return shortest, true
	}
	return way{append([]grid.Square{c.At}, f.Route(&c.Token, to, harmless)...), metres}, true
}

// mostToGoRound returns the metres that a move may grow to, so as to keep out of harm.
func (f *Fight) mostToGoRound(c *Combatant, shortest int) int {
	if short := max(content.Short.Metres(), c.freeMetres()) - c.Turn.Moved; shortest <= short && f.sidestep(c) == 0 {
		return min(short, f.metresLeft(c))
	}
	return f.metresLeft(c)
}

// WithoutShortcuts returns some squares, less those that have a way round but that a move would reach by crossing a wall or a trail.
func (f *Fight) WithoutShortcuts(c *Combatant, squares []grid.Square) []grid.Square {
	if !f.Fighting() || !f.hasCrossings() {
		return squares
	}
	var straight, round grid.Walker
	limit := f.metresLeft(c) / grid.Metres
	straight.Flood(f.GroundOf(c, nil), c.At, limit)
	round.Flood(f.GroundOf(c, f.HarmfulSquares(c)), c.At, limit)
	return slices.DeleteFunc(slices.Clone(squares), func(at grid.Square) bool {
		shortest, _ := straight.Cost(at)
		steps, open := round.Cost(at)
		return open && steps*grid.Metres > f.mostToGoRound(c, shortest*grid.Metres)
	})
}

func (f *Fight) hasCrossings() bool {
	for zone := range f.zones {
		if zone.power.Zone.Crossing > 0 {
			return true
		}
	}
	return false
}

// harms reports whether crossing a zone would harm a combatant.
func (z placedZone) harms(c *Combatant) bool { return z.maker != c && z.power.Zone.Crossing > 0 }

// HarmfulSquares lists those that it would harm a combatant to enter.
func (f *Fight) HarmfulSquares(c *Combatant) (squares []grid.Square) {
	for zone := range f.zones {
		if zone.harms(c) {
			squares = append(squares, zone.Squares...)
		}
	}
	return slices.DeleteFunc(squares, func(at grid.Square) bool { return !f.Size.Holds(at) }) // the map may have shrunk
}

// IsHarmful reports whether entering a square would harm a combatant.
func (f *Fight) IsHarmful(c *Combatant, at grid.Square) bool {
	for zone := range f.zones {
		if zone.harms(c) && slices.Contains(zone.Squares, at) {
			return true
		}
	}
	return false
}

// longestTrail bounds what is stored of one, in squares.
const longestTrail = 200

// crossZones harms a mover once for each zone that its route enters, and lengthens its own trail.
func (f *Fight) crossZones(c *Combatant, route []grid.Square) {
	if len(route) == 0 {
		return
	}
	for zone := range f.zones {
		switch {
		case zone.maker == c && zone.power.Zone.Trail:
			trail := slices.Concat(zone.Squares, route[:len(route)-1])
			c.Is(zone.power.Name).Zone = &Zone{Squares: trail[max(0, len(trail)-longestTrail):]}
		case zone.harms(c) && zone.isCrossedBy(route):
			f.cross(c, zone)
		}
	}
}

// isCrossedBy counts a diagonal step between two of a zone's squares, too.
func (z *Zone) isCrossedBy(route []grid.Square) bool {
	for i := 1; i < len(route); i++ {
		from, to := route[i-1], route[i]
		between := slices.Contains(z.Squares, grid.Square{from[0], to[1]}) && slices.Contains(z.Squares, grid.Square{to[0], from[1]})
		if between || slices.Contains(z.Squares, to) {
			return true
		}
	}
	return false
}

func (f *Fight) cross(c *Combatant, zone placedZone) {
	f.log.Say(game.Plain, "%s crosses %s.", c.Name, zone.power.Name)
	f.harmByZone(c, zone, zone.power.Zone.Crossing)
	if condition := f.Catalog.Conditions.Must(zone.power.Zone.Leaves); condition != nil && c.PC == nil && !c.Down() {
		f.inflict(zone.maker, c, Active{Name: condition.Name, Until: condition.Until})
	}
}

package scene

import (
	"fmt"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/grid"
	"github.com/referee-rpg/referee/internal/files/encounter"
)

// A Layout is a map's thin walls, its doors and its fog. Its lists are replaced, never changed in place.
type Layout struct {
	Built Built
	Doors []Door
	Fog   Fog

	// The rest follows from those. Whatever changes them, the map's size or its painted walls must call compile.
	barriers *grid.Barriers
	vision   vision
	// asSeen is set in a copy that holds only what the players know. See ForgetUnseen.
	asSeen bool
}

// Built is the segments that never open. It is stored apart from the doors, since it is large and seldom changes.
type Built struct {
	Walls   []grid.Segment `json:"walls,omitempty"`
	Windows []grid.Segment `json:"windows,omitempty"`
}

// opaque lists the segments that stop sight.
func (l *Layout) opaque() []grid.Segment {
	opaque := slices.Clip(l.Built.Walls)
	for _, door := range l.Doors {
		if door.State != Open {
			opaque = append(opaque, door.Ends)
		}
	}
	return opaque
}

// compile works out the barriers afresh.
func (b *Board) compile() {
	b.barriers = grid.Compile(b.Size, b.opaque(), b.Built.Windows)
	b.vision = vision{}
	if b.Mapped() {
		b.Fog.Explored = b.Fog.Explored.Resized(b.Size)
		b.Fog.Concealed = b.Fog.Concealed.Resized(b.Size)
	}
}

// checkStored compiles a layout that has been read back, unless it is damaged.
func (b *Board) checkStored() error {
	if !(grid.Size{grid.MaxSide + 1, grid.MaxSide + 1}).Holds(grid.Square(b.Size)) {
		return fmt.Errorf("no map is %d by %d squares", b.Size[0], b.Size[1])
	}
	b.compile()
	return nil
}

// HasWalls reports whether anything is painted or built that stands in people's way.
func (b *Board) HasWalls() bool { return len(b.Walls) > 0 || b.barriers != nil }

// Ground returns the map for a walker, with the squares that the game fills. A player's path keeps to what the party has explored.
func (b *Board) Ground(filled []grid.Square) grid.Ground {
	ground := grid.Ground{Size: b.Size, Filled: filled, Walls: b.Walls, Rough: b.Rough, Barriers: b.barriers}
	if b.fogged() && (b.asSeen || b.prefixes.byPlayer) {
		ground.Explored = new(b.Fog.Explored)
	}
	return ground
}

// Walk returns the metres of movement that the shortest way to a square takes, or false if there is none.
func (b *Board) Walk(t *Token, to grid.Square, ground grid.Ground) (int, bool) {
	steps, ok := b.walker.Steps(ground, t.At, to)
	return steps * grid.Metres, ok
}

// IsWall reports whether a square is painted as a wall, or has one through its centre.
func (b *Board) IsWall(at grid.Square) bool {
	return slices.Contains(b.Walls, at) || b.barriers.Fills(at) && !b.unknown(at)
}

// Walled reports whether a wall or a shut door hides one square from another.
func (b *Board) Walled(from, to grid.Square) bool {
	return len(b.Walls) > 0 && grid.Hides(b.Walls, from, to) || b.barriers.Hides(from, to) || b.unknown(to)
}

// Parted is Walled for people, whom a window stops too.
func (b *Board) Parted(from, to grid.Square) bool {
	return b.Walled(from, to) || b.barriers.Stops(from, to)
}

// layFile replaces the whole map with one from a file. Everyone is placed afresh.
func (b *Board) layFile(m *encounter.Map, rules Game, moment int) error {
	b.wipeMap(rules)
	b.Built = Built{Walls: m.Walls, Windows: m.Windows}
	for _, ends := range m.Doors {
		b.addDoor(ends)
	}
	b.Fog.On = m.Fog
	if err := b.LayMap(m.Size, nil); err != nil {
		return err
	}
	b.showPicture(m.PictureID, m.Frame, moment)
	return nil
}

// checkBuilt refuses a map with too much on it.
func (b *Board) checkBuilt() error {
	if len(b.Built.Walls)+len(b.Built.Windows)+len(b.Doors) > encounter.MaxSegments {
		return game.Refuse(Moving, "a map has at most %d walls, windows and doors; erase some first", encounter.MaxSegments)
	}
	return nil
}

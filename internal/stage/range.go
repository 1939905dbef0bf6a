package stage

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"

	"github.com/referee-rpg/referee/internal/game"
)

// A Range is a remembered distance. Between lists the lower ID first.
type Range struct {
	Between [2]game.ID `json:"between"`
	Metres  int        `json:"metres"`
}

func pair(a, b *Figure) [2]game.ID { return [2]game.ID{min(a.ID, b.ID), max(a.ID, b.ID)} }

func (r Range) compare(between [2]game.ID) int {
	return int(cmp.Or(r.Between[0]-between[0], r.Between[1]-between[1]))
}

// rangeOf returns where the range between two figures is in the list, or where it would go.
func (f *Floor) rangeOf(a, b *Figure) (int, bool) {
	return slices.BinarySearchFunc(f.Ranges, pair(a, b), Range.compare)
}

// Spacing lists the distances between some cards, or returns nil if a map shows them.
func (s *Stage) Spacing(cards []game.Card, bands []game.Band) *game.Spacing {
	if s.Mapped() {
		return nil
	}
	spacing := &game.Spacing{Bands: bands, Metres: make([][]int, len(cards))}
	for i, card := range cards {
		spacing.Metres[i] = make([]int, i)
		for j, earlier := range cards[:i] {
			spacing.Metres[i][j] = s.Distance(s.Figure(card.ID), s.Figure(earlier.ID))
		}
	}
	return spacing
}

// SetRange remembers the distance between two figures, and leaves all others as they are.
func (f *Floor) SetRange(a, b *Figure, metres int) {
	if i, found := f.rangeOf(a, b); found {
		f.Ranges[i].Metres = metres
	} else {
		f.Ranges = slices.Insert(f.Ranges, i, Range{pair(a, b), metres})
	}
}

// Shift moves a figure, without a map, to a new distance from another. Its distances to everyone else
// change as little as geometry allows: no side of any triangle is longer than the other two together.
func (s *Stage) Shift(mover, other *Figure, metres int) {
	const usual = 32
	s.SetRange(mover, other, metres)
	settled := append(make([]sighting, 0, usual), sighting{other, metres})
	for _, hidden := range [...]bool{false, true} { // the hidden come last, so that they affect nothing that players see
		for _, third := range s.Figures {
			if third == mover || third == other || third.Departed() || third.Hidden != hidden {
				continue
			}
			was := s.Distance(mover, third)
			nearest, farthest := s.bounds(third, settled)
			is := min(max(was, nearest), farthest)
			if is != was {
				s.SetRange(mover, third, is)
			}
			settled = append(settled, sighting{third, is})
		}
	}
}

// A sighting is a figure whose new distance from the mover is settled.
type sighting struct {
	*Figure
	metres int
}

// bounds returns how near and how far a figure can be from the mover, given the distances that are settled.
func (s *Stage) bounds(f *Figure, settled []sighting) (nearest, farthest int) {
	farthest = math.MaxInt
	for _, known := range settled {
		side := s.Distance(known.Figure, f)
		nearest = max(nearest, side-known.metres, known.metres-side)
		farthest = min(farthest, side+known.metres)
	}
	return nearest, farthest
}

// arrive places a newcomer when there is no map: some metres from the players' side or, with 0, beside its own.
func (s *Stage) arrive(f *Figure, away int) {
	if s.Mapped() || away == 0 && len(s.Ranges) == 0 {
		return
	}
	s.Ranges = slices.DeleteFunc(s.Ranges, func(r Range) bool { return s.Figure(r.Between[0]).Departed() || s.Figure(r.Between[1]).Departed() })
	others := slices.DeleteFunc(s.Present(), func(other *Figure) bool { return other == f })
	if away == 0 {
		for _, ally := range slices.Backward(others) {
			if ally.Side == f.Side {
				s.Shift(f, ally, Reach)
				return
			}
		}
	}
	if away > 0 && !slices.ContainsFunc(others, func(other *Figure) bool { return !other.Foe }) { // the party has yet to come
		s.Apart = away
	}
	for _, other := range others {
		if away > 0 && !other.Foe {
			s.SetRange(f, other, away)
		}
	}
	s.settle(f)
}

// settle makes a figure's distances agree with the one to the first of the players' side, or else to anyone.
func (s *Stage) settle(f *Figure) {
	others := slices.DeleteFunc(s.Present(), func(other *Figure) bool { return other == f })
	if len(others) == 0 || len(s.Ranges) == 0 {
		return
	}
	first := others[max(0, slices.IndexFunc(others, func(other *Figure) bool { return !other.Foe }))]
	s.Shift(f, first, s.Distance(f, first))
}

// setRange is the GM stating a distance. Of the two, it moves the one that upsets fewer of the distances
// that are remembered, and failing that a foe, so that ranges can be stated one after another.
func (s *Stage) setRange(a, b *Figure, metres int) {
	if b.Foe && !a.Foe {
		a, b = b, a
	}
	if a.Hidden == b.Hidden && s.upsetBy(b, a, metres) < s.upsetBy(a, b, metres) || b.Hidden && !a.Hidden {
		a, b = b, a
	}
	s.Shift(a, b, metres)
}

// upsetBy counts the remembered distances between visible figures that a Shift would change.
func (s *Stage) upsetBy(mover, other *Figure, metres int) (upset int) {
	trial := Stage{Figures: s.Figures, Floor: s.Floor}
	trial.Ranges = slices.Clone(s.Ranges)
	trial.Shift(mover, other, metres)
	for _, third := range s.Present() {
		if _, remembered := s.rangeOf(mover, third); remembered && trial.Distance(mover, third) != s.Distance(mover, third) {
			upset++
		}
	}
	return upset
}

// sortRanges upgrades a floor of version 1, whose ranges were in the order that they were set.
func sortRanges(floor game.Fields) error {
	if floor["ranges"] == nil {
		return nil
	}
	var ranges []Range
	if err := json.Unmarshal(floor["ranges"], &ranges); err != nil {
		return err
	}
	slices.SortFunc(ranges, func(a, b Range) int { return a.compare(b.Between) })
	sorted, err := json.Marshal(ranges)
	floor["ranges"] = sorted
	return err
}

package dice

import (
	"math/big"
	"slices"
)

// An exploding pool is followed until less than one roll in so many goes further.
const cutOneIn = 1_000_000_000_000

// A shape is the odds of one die with its rerolls and explosions. It stays small however many sides
// the die has, because neighbouring faces are mostly equally likely.
type shape struct {
	runs  []run // in the order that keeping ranks them, lowest first
	total *big.Int
}

// A run gives the same weight to each of its scores.
type run struct {
	scores span
	weight *big.Int
}

func (s shape) scores() span {
	all := s.runs[0].scores
	for _, r := range s.runs {
		all = span{min(all.from, r.scores.from), max(all.to, r.scores.to)}
	}
	return all
}

func redShape() shape {
	return shape{[]run{{span{-9, 1}, whole(1)}, {span{2, 10}, whole(10)}, {span{11, 21}, whole(1)}}, whole(100)}
}

func (p *pool) shape() shape {
	stands, rerolled, total := p.firstFaceWeights()
	weigh := func(face int) int64 {
		if p.reroll.holds(face) {
			return rerolled
		}
		return stands
	}
	faces := p.faces()
	if !p.explodes || weigh(p.sides) == 0 {
		return shape{p.appendRuns(nil, faces, 0, whole(1), weigh), big.NewInt(total)}
	}
	faces.to-- // a chain never ends on the highest face
	depth := p.depth()
	scale := power(whole(p.sides), depth)
	s := shape{p.appendRuns(nil, faces, 0, scale, weigh), new(big.Int).Mul(scale, big.NewInt(total))}
	for i := 1; i <= depth; i++ {
		scale.Quo(scale, whole(p.sides))
		s.runs = p.appendRuns(s.runs, faces, i*p.score(p.sides), scale, func(int) int64 { return weigh(p.sides) })
	}
	return s
}

// firstFaceWeights weighs a face that stands and one that calls for a reroll.
func (p *pool) firstFaceWeights() (stands, rerolled, total int64) {
	sides, matching := int64(p.sides), int64(p.reroll.size())
	if p.rerollOnce {
		return sides + matching, matching, sides * sides
	}
	return 1, 0, sides - matching
}

// depth is how many explosions of a die are followed. It takes the first as certain, as a reroll can make it.
func (p *pool) depth() int {
	depth := 0
	for oneIn := 1.0; oneIn < cutOneIn*float64(p.count); oneIn *= float64(p.sides) {
		depth++
	}
	return depth
}

// appendRuns splits the faces wherever a reroll or a success changes their weight or their scoring.
func (p *pool) appendRuns(runs []run, faces span, bonus int, scale *big.Int, weigh func(face int) int64) []run {
	edges := []int{faces.from, faces.to, p.reroll.from, p.reroll.to, p.success.from, p.success.to}
	slices.Sort(edges)
	for i := range len(edges) - 1 {
		part := span{edges[i], edges[i+1]}.within(faces)
		if part.size() == 0 || weigh(part.from) == 0 {
			continue
		}
		first := bonus + p.score(part.from)
		weight := new(big.Int).Mul(scale, big.NewInt(weigh(part.from)))
		if p.counts {
			runs = append(runs, run{span{first, first + 1}, weight.Mul(weight, whole(part.size()))})
		} else {
			runs = append(runs, run{span{first, first + part.size()}, weight})
		}
	}
	return runs
}

package dice

import (
	"cmp"
	"slices"
)

// A pool is NdS with its modifiers. Each die is rerolled, then explodes; keeping comes next, and
// treats a die with its explosions as one. Successes are counted last, face by face.
type pool struct {
	count, sides, keep int
	reroll, success    span
	fudge              bool
	explodes           bool
	rerollOnce         bool
	keepsLowest        bool
	counts             bool
}

// A span holds the numbers from one up to, but not including, another.
type span struct{ from, to int }

func (s span) holds(n int) bool { return s.from <= n && n < s.to }

func (s span) size() int { return max(0, s.to-s.from) }

func (s span) within(t span) span { return span{max(s.from, t.from), min(s.to, t.to)} }

func (p *pool) faces() span {
	if p.fudge {
		return span{-1, 2}
	}
	return span{1, p.sides + 1}
}

// score is what a face adds to the total.
func (p *pool) score(face int) int {
	switch {
	case !p.counts:
		return face
	case p.success.holds(face):
		return 1
	}
	return 0
}

// A chain is one die of a pool with its rerolls and explosions.
type chain struct {
	sum, score int
	dice       span // in the record of the roll
}

func (p *pool) roll(r *rolling) (int, error) {
	r.dice = slices.Grow(r.dice, p.count)
	var chains []chain
	if p.keep < p.count {
		chains = make([]chain, 0, p.count)
	}
	total := 0
	for range p.count {
		c, err := p.rollChain(r)
		if err != nil {
			return 0, err
		}
		total += c.score
		if chains != nil {
			chains = append(chains, c)
		}
	}
	for _, c := range p.notKept(chains) {
		total -= c.score
		for i := c.dice.from; i < c.dice.to; i++ {
			r.dice[i].Dropped, r.dice[i].Success = true, false
		}
	}
	return total, nil
}

func (p *pool) notKept(chains []chain) []chain {
	if chains == nil {
		return nil
	}
	slices.SortStableFunc(chains, func(a, b chain) int { return cmp.Compare(a.sum, b.sum) })
	if p.keepsLowest {
		return chains[p.keep:]
	}
	return chains[:p.count-p.keep]
}

func (p *pool) rollChain(r *rolling) (chain, error) {
	c := chain{dice: span{from: len(r.dice)}}
	mayReroll := true
	for {
		die, err := r.die(Die{Sides: p.sides, Fudge: p.fudge})
		if err != nil {
			return c, err
		}
		if mayReroll && p.reroll.holds(die.Face) {
			die.Dropped = true
			mayReroll = !p.rerollOnce
			continue
		}
		die.Success = p.success.holds(die.Face)
		c.sum += die.Face
		c.score += p.score(die.Face)
		if !p.explodes || die.Face < p.sides {
			c.dice.to = len(r.dice)
			return c, nil
		}
		die.Exploded = true
		mayReroll = false
	}
}

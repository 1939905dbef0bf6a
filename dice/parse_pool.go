package dice

func (p *parser) pool(count int) *pool {
	d := &pool{count: count, keep: count}
	start := p.at
	switch {
	case p.take('%'):
		d.sides = 100
	case p.take('f'):
		d.sides, d.fudge = 3, true
	default:
		d.sides, _ = p.number()
	}
	if d.sides < 1 || d.sides > maxSides {
		p.failAt(start, "a die has from 1 to %d sides, as in d6, or is d%%, dF or dRED", maxSides)
	}
	for kept := false; ; {
		switch {
		case p.next == 'k' || p.next == 'd':
			if kept {
				p.failAt(p.at, "keep or drop only once in a pool")
			}
			p.keep(d)
			kept = true
		case p.next == '!':
			p.explode(d)
		case p.next == 'r':
			p.reroll(d)
		case p.atComparison():
			p.successes(d)
		default:
			return d
		}
	}
}

func (p *parser) keep(d *pool) {
	start := p.at
	drops := p.next == 'd'
	p.advance()
	low := p.take('l')
	// A bare d is refused because "4d6 d4" is more likely a sum that lacks its sign.
	if !low && !p.take('h') && drops {
		p.failAt(start, "write dl or dh to drop dice, or + to add more")
	}
	n, given := p.number()
	if !given {
		n = 1
	}
	if n > d.count {
		p.failAt(start, "cannot keep or drop %d of %d dice", n, d.count)
	}
	d.keep, d.keepsLowest = n, low
	if drops {
		d.keep, d.keepsLowest = d.count-n, !low
	}
}

func (p *parser) explode(d *pool) {
	if d.sides == 1 || d.fudge || d.explodes {
		p.failAt(p.at, "these dice cannot explode; write one ! after a numbered die of two sides or more")
	}
	d.explodes = true
	// Other rollers read !>=8 as the faces that explode, so either reading would surprise someone.
	p.advance()
	if p.atComparison() {
		p.failAt(p.at, "only the highest face explodes; to count successes, put the ! last, as in 6d10>=8!")
	}
}

func (p *parser) reroll(d *pool) {
	start := p.at
	if d.reroll.size() > 0 {
		p.failAt(start, "reroll only once in a pool; a range such as r<3 covers several faces")
	}
	p.advance()
	d.rerollOnce = p.take('o')
	d.reroll = p.comparison(d, "say which faces to reroll, as in r=1 or r<3")
	switch {
	case d.reroll.size() == 0:
		p.failAt(start, "no face of this die would be rerolled; < and > are strict, beside <= and >=")
	case d.reroll.size() == d.sides && !d.rerollOnce:
		p.failAt(start, "every face would be rerolled for ever; leave one that stands")
	}
}

func (p *parser) successes(d *pool) {
	if d.counts {
		p.failAt(p.at, "count successes only once in a pool")
	}
	d.counts = true
	d.success = p.comparison(d, "say which faces succeed, as in 6d10>=8")
}

func (p *parser) atComparison() bool {
	switch p.next {
	case '<', '>', '=', '≤', '≥':
		return true
	}
	return false
}

// comparison returns the faces of the die that match. A bare number means that face.
func (p *parser) comparison(d *pool, ifMissing string) span {
	sign := p.next
	if p.atComparison() {
		p.advance()
	}
	strict := 0
	if (sign == '<' || sign == '>') && !p.take('=') {
		strict = 1
	}
	negative := d.fudge && p.take('-')
	n, given := p.number()
	if !given {
		p.failAt(p.at, "%s", ifMissing)
	}
	if negative {
		n = -n
	}
	matching := span{n, n + 1}
	switch sign {
	case '<', '≤':
		matching = span{d.faces().from, n + 1 - strict}
	case '>', '≥':
		matching = span{n + strict, d.faces().to}
	}
	return matching.within(d.faces())
}

package tactics

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/grid"
	"github.com/referee-rpg/referee/internal/systems/red/fight"
)

// A survey weighs each place that a cunning combatant can move to. An attack is worth the harm that it prevents: the
// share of its target's HP that it takes, times the damage that the target does in a turn.
type survey struct {
	opponents []opponent
	places    []place
	// focus is the opponent whom the next turn's attack would be on. Without a map, moves are toward or away from it.
	focus *opponent
}

// A place is a square or, without a map, a change in the distance to the opponents.
type place struct {
	spot          grid.Spot
	change, steps int
	// score is the worth of ending the turn there.
	score float32
}

// An opponent is one of the other side, as a survey sees it.
type opponent struct {
	*fight.Combatant
	*belief
	view grid.View
	// apart is the squares between the two now.
	apart int
	// hp is a guess, and threat is the harm that it does each turn at its best range.
	hp, threat float32
	// These are for each range, up to the farthest that two moves could bring about.
	attacks [ranges]choice
	harms   [ranges]float32
}

// ranges is how many stretches of distance there are, in each of which every weapon is alike.
const ranges = 11

// rangeOf has the range of each number of squares, and rangeEnds the metres at which each range ends.
var rangeOf, rangeEnds = func() (of [grid.MaxSide + 1]uint8, ends [ranges]int) {
	n := uint8(0)
	for squares := 1; squares < len(of); squares++ {
		metres := squares * grid.Metres
		if squares > 1 && metres > alikeUntil(metres-grid.Metres) {
			n++
		}
		of[squares] = n
		ends[n] = metres
	}
	return of, ends
}()

func rangeAt(squares int) int { return int(rangeOf[min(max(squares, 1), grid.MaxSide)]) }

// These weights were chosen by trying them in the mirrored fights of the tests.
const (
	// foresight is for the next turn's attack, and caution for the opponents' attacks, beside an attack now.
	foresight, caution = 0.5, 0.5
	// unmoved is the share of an opponent's attack that is reckoned from where it stands, and not from the best range that it can reach.
	unmoved = 0.15
	// Out of an opponent's sight, this much is left of its attack, and of one's own next attack on it.
	hiddenHarm, hiddenValue = 0.5, 0.9
	// leastThreat makes even a harmless opponent worth attacking.
	leastThreat = 1
	// crowding is the cost of standing within one blast of a friend.
	crowding = 0.01
)

// value returns what an attack on an opponent is worth.
func (o *opponent) value(attack *choice) float32 {
	return game.Times(min(attack.worth/o.hp, 1), o.threat)
}

// squaresFrom returns the distance from a place to an opponent.
func (t *Tactician) squaresFrom(p *place, o *opponent) int {
	if t.f.Mapped() {
		return p.spot.To(&o.at)
	}
	return max(1, o.apart+p.change)
}

func (t *Tactician) sees(c *fight.Combatant, p *place, o *opponent) bool {
	if t.f.Mapped() {
		return o.view.Sees(p.spot)
	}
	return t.f.Sees(c, o.Combatant)
}

// assess lists the opponents whose place a combatant's side has some idea of.
func (t *Tactician) assess(c *fight.Combatant, steps int) {
	f, s := t.f, t.side(c)
	t.survey.opponents = t.survey.opponents[:0]
	for _, other := range s.opponents {
		b := &s.beliefs[other.ID-1]
		if f.Dropped(other) || !b.placed {
			continue
		}
		t.survey.opponents = append(t.survey.opponents, opponent{Combatant: other, belief: b, hp: t.guessHP(c, other)})
		o := &t.survey.opponents[len(t.survey.opponents)-1]
		if b.seen {
			o.apart = f.Distance(&c.Token, &other.Token) / grid.Metres
		} else {
			o.apart = c.At.To(b.at)
		}
		if f.Mapped() {
			o.view = t.cache.View(b.at)
		}
		for r := range rangeAt(o.apart+steps+usualSteps) + 1 {
			o.attacks[r] = t.best(c, other, rangeEnds[r])
			o.harms[r] = t.guessHarm(c, other, rangeEnds[r])
			o.threat = max(o.threat, o.harms[r])
		}
		o.threat += leastThreat
	}
}

// listPlaces lists those within some steps, the nearest first.
func (t *Tactician) listPlaces(c *fight.Combatant, steps int) {
	places := append(t.survey.places[:0], place{spot: grid.SpotOf(c.At)})
	if t.f.Mapped() {
		for _, spot := range t.cache.Nearby(c.At, min(1, steps), steps) {
			if spot.Steps() > 0 && t.f.Occupant(spot.At()) == nil {
				places = append(places, place{spot: spot, steps: spot.Steps()})
			}
		}
	} else {
		for n := 1; n <= steps; n++ {
			places = append(places, place{change: -n, steps: n}, place{change: n, steps: n})
		}
	}
	t.survey.places = places
}

// scorePlaces weighs, for each place, the attacks that could follow against the harm that the opponents could do there.
func (t *Tactician) scorePlaces(c *fight.Combatant, steps int) {
	s := &t.survey
	own := t.chooseFocus()
	for i := range s.opponents {
		o := &s.opponents[i]
		toFriends := t.riskToFriends(c, o)
		// An opponent attacks whoever is in most danger, so a risk counts only where it is the greatest. That keeps those
		// who are nearly down back, and makes the opponents spread their fire.
		cost := func(harm float32) float32 {
			return game.Times(caution*(own+leastThreat), max(harm/float32(c.HP), toFriends))
		}
		// These go by the change of distance, for places in its sight and out of it.
		var open, hidden [2*grid.Near + 1]float32
		for change := -steps; change <= steps; change++ {
			apart := o.apart + change
			harm := slices.Max(o.harms[rangeAt(apart-usualSteps) : rangeAt(apart+usualSteps)+1])
			var value float32
			if o == s.focus {
				value = game.Times(foresight, o.nextValue(apart))
			}
			open[change+grid.Near] = value - cost(game.Times(harm, 1-unmoved)+game.Times(o.harms[rangeAt(apart)], unmoved))
			hidden[change+grid.Near] = game.Times(value, hiddenValue) - cost(harm*hiddenHarm)
		}
		for k := range s.places {
			p := &s.places[k]
			change := min(max(t.squaresFrom(p, o)-o.apart, -steps), steps)
			if t.sees(c, p, o) {
				p.score += open[change+grid.Near]
			} else {
				p.score += hidden[change+grid.Near]
			}
		}
	}
	if t.f.Mapped() {
		t.spreadOut(c)
	}
}

// spreadOut lowers the score of each place in which one blast could catch a friend too.
func (t *Tactician) spreadOut(c *fight.Combatant) {
	for _, friend := range t.side(c).members {
		if friend == c || t.f.Dropped(friend) {
			continue
		}
		for k := range t.survey.places {
			if p := &t.survey.places[k]; p.spot.To(&friend.At) <= fight.BlastSquares {
				p.score -= crowding
			}
		}
	}
}

// chooseFocus picks the opponent who is most worth going after, and returns the most harm that a turn's attack on any does.
func (t *Tactician) chooseFocus() (most float32) {
	s := &t.survey
	s.focus = &s.opponents[0]
	var best float32
	for i := range s.opponents {
		o := &s.opponents[i]
		for r := range o.attacks {
			most = max(most, o.attacks[r].worth)
		}
		if nextValue := o.nextValue(o.apart); nextValue > best {
			best = nextValue
			s.focus = o
		}
	}
	return most
}

// nextValue returns the value of the best attack that could follow from some squares away, less for each step that it would take.
// Steps beyond one move count for more, since they lose a turn.
func (o *opponent) nextValue(apart int) (most float32) {
	const eachStep, lostTurn, eachFarStep = 0.03, 0.3, 0.1
	for r := range o.attacks {
		if o.attacks[r].arm == nil {
			continue
		}
		nearest := 1
		if r > 0 {
			nearest += rangeEnds[r-1] / grid.Metres
		}
		steps := max(0, apart-rangeEnds[r]/grid.Metres, nearest-apart)
		delay := 1 + game.Times(eachStep, float32(steps))
		if steps > usualSteps {
			delay += lostTurn + game.Times(eachFarStep, float32(steps-usualSteps))
		}
		most = max(most, o.value(&o.attacks[r])/delay)
	}
	return most
}

// riskToFriends returns the greatest share of a friend's HP that an opponent might take in its next turn.
func (t *Tactician) riskToFriends(c *fight.Combatant, o *opponent) (most float32) {
	for _, friend := range t.side(c).members {
		if friend == c || t.f.Dropped(friend) {
			continue
		}
		apart, exposure := friend.At.To(o.at), float32(1)
		if !t.f.Mapped() {
			apart = t.f.Distance(&friend.Token, &o.Token) / grid.Metres
		} else if !o.view.Sees(grid.SpotOf(friend.At)) {
			exposure = hiddenHarm
		}
		harm := max(t.guessHarm(friend, o.Combatant, apart*grid.Metres), t.guessHarm(friend, o.Combatant, max(1, apart-usualSteps)*grid.Metres))
		most = max(most, exposure*harm/float32(friend.HP))
	}
	return most
}

// bestPlace returns the best to end the turn on, of those within some steps of one. Of equals, it takes the nearest.
func (t *Tactician) bestPlace(from *place, steps int) *place {
	best, at := from, from.spot.At()
	for k := range t.survey.places {
		p := &t.survey.places[k]
		if p.score > best.score && max(p.spot.To(&at), p.change-from.change, from.change-p.change) <= steps {
			best = p
		}
	}
	return best
}

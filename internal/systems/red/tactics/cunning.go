package tactics

import (
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/grid"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/systems/red/content"
	"github.com/referee-rpg/referee/internal/systems/red/fight"
)

// cunningStep does the next thing in a cunning turn. It chooses all together where to attack from, whom to attack and where to end.
func (t *Tactician) cunningStep(c, only *fight.Combatant) bool {
	f := t.f
	steps := min(f.Stride(c)/grid.Metres, grid.Near)
	if !mayAttack(c) && (steps == 0 || t.ducked) {
		return false
	}
	t.look(t.side(c))
	if only != nil {
		t.side(c).beliefs[only.ID-1].place(only.At)
	}
	if !mayAttack(c) {
		return t.withdraw(c, steps)
	}
	from, attack := t.planAttack(c, only, steps)
	if len(t.survey.opponents) == 0 {
		return false
	}
	foe := t.survey.focus
	for i := range t.survey.opponents {
		if o := &t.survey.opponents[i]; o.Combatant == only {
			foe = o
		}
	}
	switch {
	case t.raiseShield(c, attack):
		return true
	case attack != nil && from.steps > 0:
		return t.moveTo(c, from, attack.target)
	case attack != nil:
		return t.strike(c, *attack)
	case t.peek(c, foe.Combatant) || t.breach(c, foe.Combatant):
		return true
	case c.Turn.Acted:
		return t.withdraw(c, steps)
	case c.Is(content.Prone):
		return t.do(&fight.Action{Verb: fight.GetUp, Actor: c.ID})
	case c.Grappled():
		return t.do(&fight.Action{Verb: fight.Escape, Actor: c.ID, Target: c.ID})
	}
	return t.reloadEarly(c) || t.seek(c, foe)
}

// planAttack returns the best attack within some steps, or nil, and the place to make it from. It counts what the steps that are
// left over could do afterwards.
func (t *Tactician) planAttack(c, only *fight.Combatant, steps int) (from *place, attack *choice) {
	s := &t.survey
	t.assess(c, steps)
	if len(s.opponents) == 0 {
		return nil, nil
	}
	t.listPlaces(c, steps)
	t.scorePlaces(c, steps)
	var most float32
	for i := range s.opponents {
		o := &s.opponents[i]
		if only != nil && o.Combatant != only {
			continue
		}
		var tried [ranges]bool // at each range, only the nearest place is tried
		for k := range s.places {
			p := &s.places[k]
			r := rangeAt(t.squaresFrom(p, o))
			it := &o.attacks[r]
			if tried[r] || it.arm == nil || it.arm.spent && p.steps > 0 || !it.arm.spent && !t.sees(c, p, o) {
				continue
			}
			tried[r] = true
			value := o.value(it) + t.bestPlace(p, steps-p.steps).score
			if attack == nil || value > most {
				from, attack, most = p, it, value
			}
		}
	}
	return from, attack
}

func (t *Tactician) moveTo(c *fight.Combatant, p *place, other *fight.Combatant) bool {
	if t.f.Mapped() {
		return t.move(c, fight.Move, scene.Course{To: p.spot.At()})
	}
	return t.move(c, fight.Move, scene.Course{Other: other.ID, Away: p.change > 0, Metres: p.steps * grid.Metres})
}

// withdraw spends what is left of the Move Action on the best place to end the turn.
func (t *Tactician) withdraw(c *fight.Combatant, steps int) bool {
	if t.ducked || steps == 0 {
		return false
	}
	if !t.f.Mapped() && (c.Behind != 0 || t.startingCover[c.ID-1] != 0) {
		return t.duck(c)
	}
	t.ducked = true
	turn := c.Turn
	c.Turn = fight.Turn{} // so that the attacks are weighed as they will be next turn
	t.assess(c, steps)
	c.Turn = turn
	if len(t.survey.opponents) == 0 {
		return false
	}
	t.listPlaces(c, steps)
	t.scorePlaces(c, steps)
	best := t.bestPlace(&t.survey.places[0], steps)
	return best.steps > 0 && t.moveTo(c, best, t.survey.focus.Combatant)
}

// seek is for a turn with no attack. For a round or two the combatant lets the opponents come, and then it goes to them, through
// any door that is not locked. At the table, which keeps no count of quiet rounds, it always goes.
func (t *Tactician) seek(c *fight.Combatant, foe *opponent) bool {
	const patience = 2 // rounds
	f := t.f
	if t.inTrial() && f.Round-t.side(c).lastAttack < patience {
		return t.withdraw(c, min(f.Stride(c)/grid.Metres, grid.Near))
	}
	goal := foe.Token
	goal.At = foe.at
	if f.Mapped() && !t.cache.Costs(c.At).Reaches(foe.at) {
		if door, at, ok := f.DoorToward(t.cache, &c.Token, foe.at); ok && at == c.At {
			return t.open(c, door)
		} else if ok {
			return t.walkTo(c, at)
		}
	}
	return t.advance(c, &goal)
}

func (t *Tactician) open(c *fight.Combatant, door scene.Door) bool {
	if t.f.OpenDoor(c, door) != nil {
		return false
	}
	t.taken = scene.Step{Words: "opens a door"}
	t.prepare(c)
	return true
}

// walkTo goes as far toward a square as the Move Action allows.
func (t *Tactician) walkTo(c *fight.Combatant, goal grid.Square) bool {
	course, ok := t.f.TowardSquare(t.cache, &c.Token, goal, t.f.Stride(c))
	return ok && t.move(c, fight.Move, course)
}

// reloadEarly fills a magazine that is half empty, in a turn with nothing to attack.
func (t *Tactician) reloadEarly(c *fight.Combatant) bool {
	for i := range t.arms {
		w := t.arms[i].Carried
		if 2*w.Left() < w.Profile.Capacity && !w.Jammed && c.Spare(w, c.NextRounds(w)) > 0 {
			return t.do(&fight.Action{Verb: fight.Reload, Actor: c.ID, Weapon: w.Name})
		}
	}
	return false
}

// raiseShield takes up a shield, if the turn of fire that it will stop is worth more than an attack, and it leaves a hand for the
// first weapon.
func (t *Tactician) raiseShield(c *fight.Combatant, attack *choice) bool {
	var shield *fight.Carried
	hands := 0
	for i := range c.Weapons {
		if w := &c.Weapons[i]; w.Profile.Shield > 0 && w.Left() > 0 && w.Grip == 0 && !w.Dropped {
			shield = w
		} else if w.Profile.Shield == 0 && hands == 0 {
			hands = max(1, w.Profile.Hands)
		}
	}
	if shield == nil || hands > 1 || c.Turn.Acted {
		return false
	}
	var harm float32
	for i := range t.survey.opponents {
		o := &t.survey.opponents[i]
		for r := rangeAt(scene.Reach/grid.Metres) + 1; r < ranges; r++ { // a blow is dodged, and not blocked
			harm = max(harm, o.harms[r])
		}
	}
	draw := fight.Action{Verb: fight.Draw, Actor: c.ID, Weapon: shield.Name}
	if attack != nil && attack.worth >= harm || t.f.Can(draw) != nil || !t.do(&draw) {
		return false
	}
	t.prepare(c)
	return true
}

// cunningBlastWorth counts only the opponents in sight, and will spend a grenade on a single one.
func (t *Tactician) cunningBlastWorth(c, target *fight.Combatant) (opponents float32) {
	const scarcity = 0.3
	s := t.side(c)
	for _, other := range t.f.Combatants {
		switch {
		case other == c || other.Gone || other.Dead || t.f.Distance(&other.Token, &target.Token) > blast:
		case other.Side == c.Side:
			if s.beliefs[target.ID-1].seen {
				return 0
			}
		case !t.f.Dropped(other) && s.beliefs[other.ID-1].seen && s.beliefs[target.ID-1].seen:
			opponents++
		}
	}
	return max(1, opponents) - scarcity
}

// luckFor returns the LUCK to spend on an attack: each point that adds enough to its chance.
func luckFor(c *fight.Combatant, it *choice) (luck int) {
	const most, enough = 4, 0.09
	gain := func(points int) float32 {
		if it.arm.autofire {
			return burstDamage(it.margin+points, it.arm.Profile.Cap, 0) / burstDamage(widestMargin, it.arm.Profile.Cap, 0)
		}
		return hitChance(it.margin + points)
	}
	for points := 1; points <= min(c.Luck, most); points++ {
		if gain(points)-gain(0) >= game.Times(enough, float32(points)) {
			luck = points
		}
	}
	return luck
}

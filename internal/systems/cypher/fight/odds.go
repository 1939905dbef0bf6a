package fight

import (
	"math"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/view"
)

// A Prospect is a roll about to be made, for any difficulty.
type Prospect struct {
	// Secret is set if players may not know the Difficulty.
	Difficulty int
	Secret     bool
	// Open is set if there is no difficulty to know.
	Open bool
	// Below is set if these figures hold only under that level, and the real one is a secret.
	Below int
	// Cost is the points that it takes from the Pools.
	Cost int
	// Against is the NPC that it is made against, if any.
	Against game.ID
	// Hurt is the same attack once that NPC has lost some health, and Others the same on each further target.
	Hurt   *Prospect
	Others []Prospect

	ease int
	// retries is how often a miss is rolled again.
	retries       int
	sure, natural bool
	dice          [highestFace]d20
	// ways counts, for each face, the rolls in which it is the best die.
	ways [highestFace]float64
	// damage is indexed by the die's face. Index 0 is for a hit that needed no roll.
	damage         [highestFace + 1]int
	miss, piercing int
}

// startInCopy starts an action in a copy of the fight, whoever's turn it is, and leaves its steps unresolved.
// The copy lasts until the next call.
func (f *Fight) startInCopy(a *Action) (*Fight, error) {
	if _, rolled := purposes[a.Verb]; !rolled {
		return nil, view.ErrNoOdds
	}
	if c := f.Who(a.Actor); c.Down() {
		return nil, f.canSpendTurn(c, anyTime, a)
	}
	f.weighing = true
	err := f.refusal(a)
	f.weighing = false
	if err != nil {
		return nil, err
	}
	if !a.rolls() {
		return nil, view.ErrNoOdds
	}
	if f.trial == nil {
		f.trial = &Fight{}
	}
	trial := f.trial
	trial.CopyFrom(f)
	trial.supposedLevel = f.supposedLevel
	trial.Agenda.Tasks = trial.Agenda.Tasks[:0]
	trial.Agenda.Begin()
	c := trial.Who(a.Actor)
	r := ruleOf(a.Verb)
	if r.Do == nil {
		trial.attempt(c, a)
		return trial, nil
	}
	cost := trial.costOf(c, r, a)
	if cost != anyTime && f.Turn() != c.ID && !c.Turn.Delayed { // it is for a turn that is yet to come
		c.Turn = Turn{}
	}
	if c.PC == nil { // an NPC's targets each defend separately
		a.Area = a.Area || len(a.Others) > 0
		a.Others = nil
	}
	trial.spendTurn(c, cost, a)
	r.Do(trial, c, a)
	return trial, nil
}

// Weigh returns the roll of an action, and changes nothing.
func (f *Fight) Weigh(action Action) (p Prospect, err error) {
	trial, err := f.startInCopy(&action)
	if err != nil {
		return p, err
	}
	for i := range trial.Agenda.Tasks {
		if s := &trial.Agenda.Tasks[i].Step; s.Kind == stepRoll {
			p = trial.prospects(s.Action)
			p.Open = s.Action.NoDifficulty
			return p, nil
		}
	}
	return p, view.ErrNoOdds
}

// A Defense is one way to meet an NPC's attack.
type Defense struct {
	Verb Verb
	Prospect
}

// WeighDefenses returns the rolls that the first target of an NPC's attack could make, with nothing put into them.
func (f *Fight) WeighDefenses(action Action) (defenses []Defense, err error) {
	trial, err := f.startInCopy(&action)
	if err != nil {
		return nil, err
	}
	if s := &trial.Agenda.Tasks[0].Step; s.Kind == stepRoll {
		return []Defense{{s.Action.Verb, trial.prospect(&s.Action)}}, nil
	} else if trial.Who(action.Target).has(content.Helpless) {
		return nil, nil
	}
	trial.run()
	for _, verb := range []Verb{Try, Block, Dodge} {
		if p, err := trial.Weigh(Action{Verb: verb, Actor: action.Target}); err == nil {
			defenses = append(defenses, Defense{verb, p})
		}
	}
	return defenses, nil
}

func (f *Fight) prospects(a Action) Prospect {
	p := f.prospect(&a)
	if supposed := f.supposedLevel; supposed > 0 {
		for _, level := range [...]int{mightyLevel, strongLevel} {
			f.supposedLevel = level
			if strong := f.prospect(&a); strong.ease != p.ease || strong.damage != p.damage {
				p.Below = level
			}
		}
		f.supposedLevel = supposed
	}
	if foe := f.opponent(&a); foe != nil && !foe.NPC.Object && p.Harms() {
		health := foe.Health
		foe.Health = min(health, foe.NPC.MaxHealth()-1)
		p.Hurt = new(f.prospect(&a))
		foe.Health = health
	}
	for len(a.Others) > 0 {
		a.Target = a.Others[0]
		a.Others = a.Others[1:]
		a.Area = true
		p.Others = append(p.Others, f.prospect(&a))
	}
	return p
}

func (f *Fight) prospect(a *Action) Prospect {
	c := f.Who(a.Actor)
	if a.changedSinceAsked(c) { // nothing here changes the roller, so it need not be copied otherwise
		c = f.asAsked(c, a)
	}
	s := f.situation(c, a)
	p := Prospect{Difficulty: f.Difficulty(a), Secret: f.secret(a), Cost: total(a.Paid), ease: f.Ease(c, a, false).Total, sure: f.hitsWithoutRoll(a)}
	if foe := f.opponent(a); foe != nil {
		p.Against = foe.ID
	}
	natural := c.natural(s, 0)
	rolls := float64(f.diceFor(c, a))
	for i := range p.dice {
		p.ways[i] = math.Pow(float64(i+1), rolls) - math.Pow(float64(i), rolls)
		p.dice[i] = c.counted(a, s, i+1)
		p.natural = natural > 0
		if p.natural {
			p.dice[i] = d20{face: natural, counts: natural}
		}
	}
	if !a.attacks() {
		return p
	}
	for face := range p.damage {
		p.damage[face] = f.damage(c, a, face).Total
	}
	p.piercing = f.piercing(c, a)
	if f.assault(a) != nil {
		p.miss = f.assault(a).Miss
		p.retries = max(0, f.assault(a).Tries-1)
	}
	return p
}

// Chance returns the chance of success at a difficulty.
func (p *Prospect) Chance(difficulty int) float64 {
	if p.retries == 0 {
		return p.chanceOnce(difficulty)
	}
	return 1 - math.Pow(1-p.chanceOnce(difficulty), float64(1+p.retries))
}

func (p *Prospect) chanceOnce(difficulty int) float64 {
	var successes, all float64
	for i, d := range p.dice {
		all += p.ways[i]
		if d.meets(needs(difficulty, p.ease, p.sure)) {
			successes += p.ways[i]
		}
	}
	return successes / all
}

// Harms reports whether the roll is an attack that can do damage.
func (p *Prospect) Harms() bool { return slices.Max(p.damage[:])+p.miss > 0 }

// Plain returns the damage of a hit with no high roll, before Armor.
func (p *Prospect) Plain() int { return max(0, p.damage[0]) }

// Damages is what gets through an NPC's Armor for each face of the die, with the ways to roll that face.
type Damages [highestFace]struct {
	points int
	ways   float64
}

// Damages returns what the attack would do to an NPC.
func (p *Prospect) Damages(npc *Combatant) (damages Damages) {
	target := needs(p.Difficulty, p.ease, p.sure)
	for i, d := range p.dice {
		points := p.miss
		if target == 0 && !p.natural {
			points = p.damage[0]
		} else if d.meets(target) {
			points = p.damage[min(d.face, highestFace)]
		}
		damages[i].points = max(0, points-npc.Armor(p.piercing))
		damages[i].ways = p.ways[i]
		if once := p.chanceOnce(p.Difficulty); p.retries > 0 && once > 0 && once < 1 {
			if chance := p.Chance(p.Difficulty); d.meets(target) {
				damages[i].ways *= chance / once
			} else {
				damages[i].ways *= (1 - chance) / (1 - once)
			}
		}
	}
	return damages
}

// Mean returns the mean damage.
func (damages Damages) Mean() float64 {
	var total, all float64
	for _, d := range damages {
		total += float64(d.points) * d.ways
		all += d.ways
	}
	return total / all
}

// AttacksToDrop returns the mean number of attacks that it takes to use up some health, which may be infinite. First is
// the damages while the NPC is unhurt, and later is those from then on.
func AttacksToDrop(first, later Damages, health int) float64 {
	attacks := make([]float64, health+1)
	for left := 1; left <= health; left++ {
		damages := &later
		if left == health {
			damages = &first
		}
		var sum, telling float64
		for _, d := range damages {
			sum += d.ways
			if d.points > 0 {
				sum += d.ways * attacks[max(0, left-d.points)]
				telling += d.ways
			}
		}
		attacks[left] = sum / telling
	}
	return attacks[health]
}

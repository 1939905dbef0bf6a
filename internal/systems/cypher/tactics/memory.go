package tactics

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

// A memory is what a combatant has done and seen in a trial, as far as tactics need it and the rules do not keep it.
type memory struct {
	// These are each the latest round in which it happened, or 0.
	rallied, fellBack, struckWithMight, forced, bareHanded, aimed, wentFirst int
	// aimedAt is the foe of that aim, and hit the target of its latest attack with a weapon, if that hit.
	aimedAt, hit game.ID
	// trail is the power whose trail it has laid, or nil.
	trail *content.Power
	// An NPC crosses a trail only once, and struggles only once while it could attack instead.
	crossed, struggled bool
	// faltered is set if a charm has made its latest attack fail.
	faltered bool
	// affliction is from the latest attack on it that leaves a condition. It is kept only for those with a remedy.
	affliction affliction
	// betrayed is set once the foe that it won over has hit it, and hidden from when it hides until its next turn.
	betrayed, hidden bool
	// aloft is set while it is out of the reach of those on foot, and withdrawn once it has jumped away to save its life.
	aloft, withdrawn bool
	// spurred is set from when an ally spurs it on until it acts first.
	spurred bool
	// decoys is how many it has left, and decoyed is set if one drew the latest attack on it.
	decoys  int
	decoyed bool
	// delayed is the turns that an NPC is yet to lose. With cutOff, nobody can get at it meanwhile.
	delayed int
	cutOff  bool
	// uses has those of the powers that suppose anything.
	uses []use
	// leads is by ID less one, and only the cunning have any.
	leads []lead
}

// A use is of a power, or of one of its parts, in a round.
type use struct {
	whole string
	part  *content.Power
	round int
}

func wholeOf(power *content.Power) string { return cmp.Or(power.PartOf, power.Name) }

func (t *Tactician) memoryOf(c *fight.Combatant) *memory { return &t.memories[c.ID-1] }

// hasMemory is false for one who was summoned in the trial, and for everyone at the table.
func (t *Tactician) hasMemory(c *fight.Combatant) bool { return int(c.ID) <= len(t.memories) }

// forget starts a trial's memories.
func (t *Tactician) forget() {
	t.memories = slices.Grow(t.memories[:0], len(t.kits))[:len(t.kits)]
	for i := range t.memories {
		t.memories[i] = memory{uses: t.memories[i].uses[:0], leads: t.memories[i].leads[:0]}
	}
}

// remember notes an action that a player character has taken.
func (t *Tactician) remember(c *fight.Combatant, a *fight.Action) {
	m, round := t.memoryOf(c), t.f.Round
	if a.Verb == fight.Attack {
		m.hit = game.Nobody
		if t.f.Last.Success {
			m.hit = a.Target
		}
	}
	switch {
	case a.Verb == fight.Rally:
		m.rallied = round
	case a.Verb == fight.Attack && a.Stat == content.Might:
		m.struckWithMight = round
		if t.f.Last.Success {
			m.forced = round
		}
	case a.Verb == fight.Use:
		if power := c.Power(a.Item); len(power.Suppose) > 0 {
			m.uses = append(m.uses, use{wholeOf(power), power, round})
			t.followUse(c, power, a)
		}
	}
}

// followUse brings about what the simulator takes a power to do, where the rules leave that to the GM.
func (t *Tactician) followUse(c *fight.Combatant, power *content.Power, a *fight.Action) {
	switch {
	case power.Supposes(content.Aloft):
		t.memoryOf(c).aloft = true
	case power.Supposes(content.Decoys):
		t.memoryOf(c).decoys = power.Wastes
	case power.Supposes(content.Delay):
		t.delay(c, power)
	case power.Supposes(content.Shove) && t.f.Last.Success:
		foe := t.f.Who(a.Target)
		t.displace(foe, t.shoved(c, foe, power.Metres))
	case power.Supposes(content.Spur):
		t.memoryOf(t.f.Who(a.Ally)).spurred = true
	case power.Supposes(content.Borrow):
		t.teach(c, t.kits[c.ID-1].borrowed)
	}
}

// rememberDefense notes how a player character's defense against an attacker has gone. A block only lessens a hit.
func (t *Tactician) rememberDefense(c *fight.Combatant, verb fight.Verb, attacker game.ID) {
	if t.kits[c.ID-1].winsOver && (verb == fight.Block || !t.f.Last.Success) && attacker == t.wonOverBy(c) {
		t.memoryOf(c).betrayed = true
	}
}

package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/files/encounter"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
)

func (f *Fight) enter(m encounter.Member, seq int) (*Combatant, error) {
	c := &Combatant{}
	if err := f.Enter(&c.Token, m, seq, nil); err != nil {
		return nil, err
	}
	f.Combatants = append(f.Combatants, c)
	return c, nil
}

// EnterNPC brings in an NPC.
func (f *Fight) EnterNPC(m encounter.Member, npc character.NPC, seq int) error {
	c, err := f.enter(m, seq)
	if err != nil {
		return err
	}
	c.Health = *cmp.Or(npc.HealthLeft, new(npc.MaxHealth()))
	c.Wrecked = npc.Wrecked
	c.Cyphers = slices.Clone(npc.Cyphers)
	c.setStanding(npc.Standing)
	npc.Arrival = character.Arrival{}
	c.NPC = npc
	c.Lexicon = npc.Own.Lexicon(f.Catalog)
	f.refresh(c)
	return nil
}

// EnterPC brings in a player character whose file is resolved.
func (f *Fight) EnterPC(m encounter.Member, file *character.File, seq int) (*Combatant, error) {
	c, err := f.enter(m, seq)
	if err != nil {
		return nil, err
	}
	f.refit(c, file.Build)
	c.Cyphers = slices.Clone(file.Cyphers)
	c.XP = file.XP
	c.Resources = file.Resources
	c.CraftPoints = file.CraftPoints
	c.Arcs = slices.Clone(file.Arcs)
	c.Spent = actives(file.Spent)
	c.Failed = slices.Clone(file.Failed)
	c.setStanding(file.Standing)
	for length, used := range file.Recovered {
		c.Recovered[length.Length()] = used
	}
	for stat, value := range file.Pools {
		c.Pools[stat.Index()] = value
	}
	for severity, taken := range file.Wounds {
		c.Wounds[severity.Index()] = taken
	}
	f.refresh(c)
	return c, nil
}

// Restore rebuilds what follows from a combatant's stored build, if it has one, and puts it on the board.
func (f *Fight) Restore(c *Combatant, build *character.Build) error {
	if build != nil {
		file := character.File{Build: *build, Cyphers: c.Cyphers}
		if err := (pack.Node{}).Locate(file.Resolve(f.Catalog)); err != nil {
			return err
		}
		c.PC = character.Compile(f.Catalog, *build)
		c.Lexicon = c.PC.Lexicon
	} else {
		c.Lexicon = c.NPC.Own.Lexicon(f.Catalog)
	}
	f.refresh(c)
	return nil
}

// Remove takes a combatant out of the scene.
func (f *Fight) Remove(c *Combatant) error {
	if err := f.Idle(game.Nobody); err != nil {
		return err
	}
	f.log.Say(game.Ruling, "%s leaves the scene.", c.Name)
	c.Gone = true
	if f.Turn() == c.ID {
		return f.Next()
	}
	return nil
}

// Recall brings someone who has departed back among the hidden, with nothing left of any earlier fight.
func (f *Fight) Recall(who game.ID) *scene.Token {
	c := f.Unshare(who, (*Combatant).copyFrom)
	if !slices.Contains(f.Order, who) {
		c.Opening = Opening{}
		f.standDown(c)
	}
	return &c.Token
}

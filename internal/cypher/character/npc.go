package character

import (
	"cmp"

	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/pack"
)

// An NPC is anyone whom the GM runs. Its level is the difficulty of everything against it.
type NPC struct {
	Level  int `json:"level"`
	Health int `json:"health,omitempty"`
	Armor  int `json:"armor,omitempty"`
	// Wound is what its attack inflicts.
	Wound content.Severity `json:"wound,omitempty"`
	Notes string           `json:"notes,omitempty"`
}

// IsNPC tells an NPC's file from a player character's.
func IsNPC(sheet pack.Node) bool { return !sheet.Get("level").Empty() }

// ReadNPC decodes an NPC.
func ReadNPC(sheet pack.Node) (npc NPC, err error) {
	if err := pack.Decode(sheet.Without("system", "name"), &npc); err != nil {
		return npc, err
	}
	var problems pack.Problems
	problems.Within(pack.At("level"), "the level", npc.Level, 1, MaxLevel)
	problems.Within(pack.At("health"), "health", npc.Health, 0, MaxPoints)
	problems.Within(pack.At("armor"), "Armor", npc.Armor, 0, MaxPoints)
	return npc, sheet.Locate(problems)
}

// Target is the number that a roll against this level must reach, which is also its initiative.
func Target(level int) int { return 3 * level }

// MaxHealth is three times the level, unless the file says otherwise.
func (n NPC) MaxHealth() int { return cmp.Or(n.Health, Target(n.Level)) }

// Inflicts returns the wound of its attack. The rules give no formula, so the default is Referee's own.
func (n NPC) Inflicts() content.Severity {
	switch {
	case n.Wound != "":
		return n.Wound
	case n.Level <= 2:
		return content.Minor
	case n.Level <= 6:
		return content.Moderate
	}
	return content.Major
}

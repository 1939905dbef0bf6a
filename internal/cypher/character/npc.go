package character

import (
	"cmp"
	"maps"
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/pack"
)

// An NPC is anyone whom the GM runs. Its level is the difficulty of everything against it.
type NPC struct {
	Level  int `json:"level"`
	Health int `json:"health,omitempty"`
	Armor  int `json:"armor,omitempty"`
	// Wound is what its attack inflicts.
	Wound content.Severity `json:"wound,omitempty"`
	// Except is its level at particular things: one of Exceptions, or a skill.
	Except map[string]int `json:"except,omitempty"`
	// An Object takes no turns, and loses levels in place of health.
	Object bool   `json:"object,omitempty"`
	Notes  string `json:"notes,omitempty"`
}

// What an NPC can have a level of its own at, besides any skill.
const (
	AtAttack           = "attack"
	AtDefense          = "defense"
	AtSpeedDefense     = "speed defense"
	AtIntellectDefense = "intellect defense"
)

// Exceptions lists everything that an NPC can have a level of its own at.
func Exceptions(c *content.Catalog) []string {
	skills := slices.DeleteFunc(c.Skills.Names(), func(name string) bool { return c.Skills.Must(name).Combat })
	return append([]string{AtAttack, AtDefense, AtSpeedDefense, AtIntellectDefense, "might defense"}, skills...)
}

// IsNPC tells an NPC's file from a player character's.
func IsNPC(sheet pack.Node) bool { return !sheet.Get("level").Empty() }

// ReadNPC decodes an NPC.
func ReadNPC(c *content.Catalog, sheet pack.Node) (npc NPC, err error) {
	if err := pack.Decode(sheet.Without("system", "name"), &npc); err != nil {
		return npc, err
	}
	var problems pack.Problems
	problems.Within(pack.At("level"), "the level", npc.Level, 1, MaxLevel)
	problems.Within(pack.At("health"), "health", npc.Health, 0, MaxPoints)
	problems.Within(pack.At("armor"), "Armor", npc.Armor, 0, MaxPoints)
	written, known := npc.Except, Exceptions(c)
	npc.Except = nil
	for _, what := range slices.Sorted(maps.Keys(written)) {
		problems.Within(pack.At("except", what), "the level", written[what], 0, MaxLevel)
		if i := names.Index(known, what); i >= 0 {
			npc = npc.With(known[i], written[what])
		} else {
			problems.Add(pack.Broken, pack.At("except", what), "%s", names.Unknown("exception", what, known))
		}
	}
	return npc, sheet.Locate(problems)
}

// With returns the NPC with one more exception to its level.
func (n NPC) With(what string, level int) NPC {
	except := map[string]int{}
	maps.Copy(except, n.Except)
	except[what], n.Except = level, except
	return n
}

// Target is the number that a roll against this level must reach, which is also its initiative.
func Target(level int) int { return 3 * level }

// MaxHealth is three times the level, unless the file says otherwise.
func (n NPC) MaxHealth() int {
	if n.Object {
		return n.Level
	}
	return cmp.Or(n.Health, Target(n.Level))
}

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

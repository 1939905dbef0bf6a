package content

import "github.com/referee-rpg/referee/internal/engine/effect"

// PenalizedStats are those that heavy armor lowers.
var PenalizedStats = []Stat{REF, DEX, MOVE}

// AppendArmorPenalty adds the effects of one piece's penalty. Only the worst piece counts.
func AppendArmorPenalty(effects effect.List, penalty int, source string) effect.List {
	if penalty == 0 {
		return effects
	}
	for _, stat := range PenalizedStats {
		effects = append(effects, effect.Effect{Target: stat, Op: effect.Add, Amount: penalty, Group: "armor", Source: source})
	}
	return effects
}

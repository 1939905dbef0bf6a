package text

import (
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/game"
)

// Fall returns whom a result puts out of the fight, if anyone, with the words that follow "was".
func Fall(r *game.Result) (who game.Ref, how string, fell bool) {
	const killed = "killed"
	switch state := strings.ToLower(r.How); {
	case r.Kind == Dies, r.Kind == State && state == "dead":
		who, how = r.Target, killed
	case r.Kind == DeathSave && r.Outcome == game.Failure:
		who, how = r.Actor, killed
	case r.Kind == State && slices.Contains([]string{"defeated", "mortally wounded"}, state):
		who, how = r.Target, state
	}
	return who, how, how != ""
}

// A Gain is an amount of a currency, or a count of a thing, that a character has come by.
type Gain struct {
	Who        game.Ref
	What       string
	Amount     int
	IsCurrency bool
}

// Gains lists what a result gives to characters.
func Gains(r *game.Result) (gains []Gain) {
	switch r.Kind {
	case Award:
		for _, who := range append([]game.Ref{r.Target}, r.Others...) {
			gains = append(gains, Gain{who, r.With, r.Amount, true})
		}
	case GainXP:
		gains = []Gain{{r.Target, "XP", r.Amount, true}}
	case Hustle:
		if r.Amount > 0 {
			gains = []Gain{{r.Actor, "eb", r.Amount, true}}
		}
	case GainCypher:
		gains = []Gain{{r.Target, r.With, 1, false}}
	case Buy, Loot, Advance:
		gains = []Gain{{r.Actor, r.With, max(1, r.Count), false}}
	}
	return gains
}

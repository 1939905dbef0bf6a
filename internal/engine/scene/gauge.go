package scene

import (
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/view"
)

// Ref returns how results name a token.
func (t *Token) Ref() game.Ref { return game.Ref{ID: t.Key(), Alias: t.Alias, Name: t.Name} }

// RefOf is Ref by ID. It is empty for Nobody.
func (b *Board) RefOf(id game.ID) game.Ref {
	if id == game.Nobody {
		return game.Ref{}
	}
	return b.Token(id).Ref()
}

// Gauge returns one of a token's numbers, for the log to watch. It is secret whenever the token's card hides its numbers.
func (t *Token) Gauge(what string, value int) game.Gauge {
	return game.Gauge{What: what, Value: value, Secret: t.Secret() || t.Hidden}
}

// PrivateGauge is Gauge for a balance, which only the GM and the token's own player know.
func (t *Token) PrivateGauge(what string, value int) game.Gauge {
	return game.Gauge{What: what, Value: value, Secret: true, Owner: t.ID}
}

// ConditionGauge is Gauge for a condition, which anyone who sees the token can see.
func (t *Token) ConditionGauge(c view.Condition) game.Gauge {
	return game.Gauge{What: c.ID, Value: 1, Secret: t.Hidden}
}

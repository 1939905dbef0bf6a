package stage

import "github.com/referee-rpg/referee/internal/game"

// Ref returns how results name a figure.
func (f *Figure) Ref() game.Ref { return game.Ref{ID: f.Key(), Alias: f.Alias, Name: f.Name} }

// RefOf is Ref by ID. It is empty for Nobody.
func (s *Stage) RefOf(id game.ID) game.Ref {
	if id == game.Nobody {
		return game.Ref{}
	}
	return s.Figure(id).Ref()
}

// Gauge returns one of a figure's numbers, for the log to watch. It is as secret as the figure's card keeps it.
func (f *Figure) Gauge(what string, value int) game.Gauge {
	return game.Gauge{What: what, Value: value, Secret: f.Secret() || f.Hidden}
}

// PrivateGauge is Gauge for a balance, which only the GM and the figure's own player know.
func (f *Figure) PrivateGauge(what string, value int) game.Gauge {
	return game.Gauge{What: what, Value: value, Secret: true, Owner: f.ID}
}

// ConditionGauge is Gauge for a condition, which anyone who sees the figure can see.
func (f *Figure) ConditionGauge(c game.Condition) game.Gauge {
	return game.Gauge{What: c.ID, Value: 1, Secret: f.Hidden}
}

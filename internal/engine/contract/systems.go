package contract

import (
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/encounter"
)

// Systems is the games that can be played.
type Systems []System

// Find returns a game by its name.
func (s Systems) Find(name string) (System, error) {
	known := names.Of(s, System.Name)
	if i := names.Index(known, name); i >= 0 {
		return s[i], nil
	}
	return nil, game.Refuse("Systems", "%s", names.Unknown("system", name, known))
}

// For returns the game that an encounter is written for.
func (s Systems) For(e *encounter.Encounter) (System, error) {
	system, err := s.Find(e.System)
	if err != nil {
		return nil, e.Root.Get("system").Errorf("%v", err)
	}
	return system, nil
}

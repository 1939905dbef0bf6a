package tactics

import "github.com/referee-rpg/referee/internal/systems/red/fight"

// Witness has a function told of each action that is about to be tried.
func (t *Tactician) Witness(see func(fight.Action)) { t.witness = see }

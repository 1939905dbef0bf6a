package red

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/grid"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/red/character"
	"github.com/referee-rpg/referee/internal/systems/red/fight"
)

// A listedVehicle is one in an encounter file.
type listedVehicle struct {
	character.Vehicle
	At *grid.Square `json:"at"`
	// The Driver is one of the occupants, whether it is listed among them or not.
	Driver    string   `json:"driver"`
	Occupants []string `json:"occupants"`

	written pack.Node
	id      fight.CoverID
}

func (g *Game) readVehicles(written pack.Node) (listed []listedVehicle, err error) {
	if err := pack.Decode(written, &listed); err != nil {
		return nil, err
	}
	for i := range listed {
		v := &listed[i]
		v.written = written.Items()[i]
		var problems pack.Problems
		v.Resolve(g.Catalog, nil, &problems)
		if err := v.written.Locate(problems); err != nil {
			return nil, err
		}
	}
	return listed, nil
}

// parkVehicles comes before the characters enter, so that none of them is put on a vehicle's square.
func (g *Game) parkVehicles(listed []listedVehicle) (err error) {
	for i := range listed {
		v := &listed[i]
		if v.id, err = g.AddVehicle(fight.Vehicle{Vehicle: v.Vehicle}, v.At); err != nil {
			return v.written.Errorf("%v", err)
		}
	}
	return nil
}

func (g *Game) seatOccupants(listed []listedVehicle) error {
	here := g.Here()
	present := names.Of(here, func(c *fight.Combatant) string { return c.Name })
	for _, v := range listed {
		aboard := v.Occupants
		if v.Driver != "" && !names.Has(aboard, v.Driver) {
			aboard = slices.Insert(aboard, 0, v.Driver)
		}
		for _, name := range aboard {
			i := names.Index(present, name)
			if i < 0 && names.Has(g.Taken(), name) {
				return v.written.Errorf("%s is hidden, and cannot wait in a vehicle; add them openly, or leave them off this list", name)
			}
			if i < 0 {
				return v.written.Errorf("%s", names.Unknown("character in the scene", name, present))
			}
			if err := g.Embark(here[i], v.id, names.Same(name, v.Driver)); err != nil {
				return v.written.Errorf("%v", err)
			}
		}
	}
	g.SettleVehicles()
	return nil
}

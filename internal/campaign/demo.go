package campaign

import (
	"context"

	"github.com/referee-rpg/referee/internal/files/encounter"
	"github.com/referee-rpg/referee/internal/table"
)

// The origin of a campaign that comes with Referee is one of these, and then the name of its game.
const (
	AdventureOrigin = "adventure:"
	fightOrigin     = "demo:"
)

// DemoKind returns "adventure" or "fight" for a campaign that came with Referee, and otherwise "".
func DemoKind(c table.Campaign) string {
	return map[string]string{AdventureOrigin + c.System: "adventure", fightOrigin + c.System: "fight"}[c.Origin]
}

// AddReady adds the campaign that a function makes, unless one from the same origin is there already.
func (cs *Campaigns) AddReady(ctx context.Context, origin string, build func() (table.Record, error)) error {
	if cs.hasOrigin(origin) {
		return nil
	}
	record, err := build()
	if err != nil {
		return err
	}
	record.Origin = origin
	_, err = cs.adopt(ctx, record)
	return err
}

// AddDemos gives each game its ready fight, unless that is there already. It starts as any encounter does, so unlike a campaign
// from AddReady, its log opens with who is there.
func (cs *Campaigns) AddDemos(ctx context.Context) error {
	for _, system := range cs.Systems {
		origin := fightOrigin + system.Name()
		if cs.hasOrigin(origin) {
			continue
		}
		demo, err := encounter.Parse(system.Demo(), nil, false)
		if err != nil {
			return err
		}
		if _, _, err := cs.Create(ctx, system, cs.freeName(demo.Name), origin, demo); err != nil {
			return err
		}
	}
	return nil
}

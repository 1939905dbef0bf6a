package cli

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/referee-rpg/referee/internal/campaign"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/table"
)

// showPresence prints who is at each table whenever that has changed, until a context ends. It looks once a second, so that
// a page that is only reloaded seldom prints anything.
func showPresence(ctx context.Context, campaigns *campaign.Campaigns, out *printer) {
	printed := presenceLines{}
	for seconds := time.Tick(time.Second); ; {
		select {
		case <-ctx.Done():
			return
		case now := <-seconds:
			for _, t := range campaigns.Tables() {
				if line, isNews := printed.update(t.ID, t.Players()); isNews {
					out.printf("%s %s: %s\n", faint.Render(now.Format("15:04")), bold.Render(t.Label().Name), line)
				}
			}
		}
	}
}

// presenceLines has the latest line for each campaign that someone has come to.
type presenceLines map[string]string

func (lines presenceLines) update(campaign string, players []table.Player) (line string, isNews bool) {
	who := map[table.Presence][]string{}
	for _, p := range players {
		who[p.Presence] = append(who[p.Presence], cmp.Or(p.Bot, strings.Join(p.Characters, " & "), "someone new"))
	}
	if lines[campaign] == "" && len(who[table.Away]) == len(players) {
		return "", false
	}
	var parts []string
	for _, presence := range []table.Presence{table.Connected, table.Building, table.Away} {
		if len(who[presence]) > 0 {
			parts = append(parts, names.And(who[presence])+" "+string(presence))
		}
	}
	line = cmp.Or(strings.Join(parts, "; "), "no players")
	isNews = line != lines[campaign]
	lines[campaign] = line
	return line, isNews
}

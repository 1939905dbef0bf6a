package server

import (
	"context"
	"net/http"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/sim"
	"github.com/referee-rpg/referee/internal/view"
)

// DesignChoices are what a brief can ask for.
type DesignChoices struct {
	Foes   []string `json:"foes"`
	Themes []string `json:"themes"`
}

// A VolleyRequest has the play line of a volley.
type VolleyRequest struct {
	Line string `json:"line" maxLength:"20000"`
}

// spareCores leaves one for the tables in play.
func spareCores() int { return cores - 1 }

func readyFoes(c caller) ([]view.Article, error) {
	system, packs := c.table.Content()
	return system.Foes(packs)
}

// designRoutes work on copies of the game, and so hold up no table. Each stops if its caller hangs up.
func (s *server) designRoutes() {
	const at = "/campaigns/{campaign}"
	handle(s, route{http.MethodGet, at + "/designs", "design-choices", "List the foes and themes that a fight can be designed from", onlyGM},
		func(_ context.Context, c caller, _ *InCampaign) (DesignChoices, error) {
			foes, err := readyFoes(c)
			return DesignChoices{names.Of(foes, func(foe view.Article) string { return foe.Name }), game.List(sim.Themes(foes))}, err
		})

	handle(s, route{http.MethodPost, at + "/designs", "design", "Find line-ups of foes that make a fight of some difficulty", onlyGM},
		func(ctx context.Context, c caller, in *withBody[sim.Brief]) (sim.Design, error) {
			foes, err := readyFoes(c)
			if err != nil {
				return sim.Design{}, err
			}
			return sim.DesignFight(ctx, c.table.Game(), foes, in.Body, spareCores())
		})

	handle(s, route{http.MethodPost, at + "/proposals", "propose", "See what each foe would do in a volley, without playing it", onlyGM},
		func(_ context.Context, c caller, in *withBody[VolleyRequest]) ([]view.TurnPlan, error) {
			return sim.Propose(c.table.Game(), in.Body.Line)
		})

	handle(s, route{http.MethodGet, at + "/chances", "chances", "See the party's chances in the fight that is on", onlyGM},
		func(ctx context.Context, c caller, _ *InCampaign) (sim.Forecast, error) {
			return sim.ChancesNow(ctx, c.table.Game())
		})
}

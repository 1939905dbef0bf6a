package fight_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/engine/game"
)

func TestTheFormGivesEachPriceWithNoShopOpen(t *testing.T) {
	tt := newTable(t, pat(""))
	form, _ := tt.Game().Form(game.Viewer{GM: true}, tt.Who("Pat"), "buy")
	if shown, err := json.Marshal(form); err != nil || !strings.Contains(string(shown), `"hint":"moderate"`) {
		t.Errorf("the form is %.500s (%v)", shown, err)
	}
}

package table_test

import (
	"bytes"
	"encoding/json"
	"image"
	"image/png"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/engine/line"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/systems/cypher"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
)

func camp(t *testing.T) *tabletest.Table {
	return tabletest.New(t, cypher.System, "{system: cypher, size: [5, 5], sides: {party: [{name: Ada}, {name: Bo}], foes: [{name: Wolf, level: 2}, {name: Wight, level: 4, hidden: true}]}}")
}

func logOf(tt *tabletest.Table, seat string) string {
	text, _ := json.Marshal(tt.View(seat).Log)
	return string(text)
}

func TestAWhisperReachesOnlyTheGM(t *testing.T) {
	tt := camp(t)
	ada, bo := tt.Seat("Ada"), tt.Seat("Bo")
	tt.PlayAs(ada, "whisper plan: I pocket it", "secretly roll 4dF : 1 0 -1 1", "say note: \"all\" #1")
	for seat, knows := range map[string]bool{ada: true, table.GM: true, bo: false, table.Screen: false} {
		log := logOf(tt, seat)
		if strings.Contains(log, "pocket") != knows || strings.Contains(log, "Ada rolls 4dF: 1.") != knows || !strings.Contains(log, `Ada: note: \"all\" #1`) {
			t.Errorf("%s reads %s", seat, log)
		}
	}
}

func TestUndoPassesOverChat(t *testing.T) {
	tt := camp(t)
	tt.Play("set Ada xp 3", "say well: done", "undo")
	tt.Want("Ada.xp", 0)
}

func TestCompletionOffersOnlyWhatTheSeatKnows(t *testing.T) {
	tt := camp(t)
	suggest := func(seat, text string) string {
		return strings.Join(names.Of(tt.Complete(table.Request{Seat: seat, Line: text}), func(s line.Suggestion) string { return s.Words }), ",")
	}
	if got := suggest(tt.Seat("Ada"), "Ada attack W"); got != "Wolf" {
		t.Errorf("a player is offered %s", got)
	}
	if got := suggest(table.GM, "bring in W"); got != "Wight" {
		t.Errorf("the GM is offered %s", got)
	}
}

func TestOnlyARasterImageIsKeptAsAPicture(t *testing.T) {
	tt := camp(t)
	encoded := func(width int) []byte {
		var data bytes.Buffer
		if err := png.Encode(&data, image.NewGray(image.Rect(0, 0, width, 1))); err != nil {
			t.Fatal(err)
		}
		return data.Bytes()
	}
	for _, bad := range [][]byte{nil, []byte(`<svg xmlns="http://www.w3.org/2000/svg" onload="go()"/>`), []byte("<script>go()</script>"), encoded(9000)} {
		if _, err := tt.AddPicture(t.Context(), bad); err == nil {
			t.Errorf("%.20q was kept", bad)
		}
	}
	added, err := tt.AddPicture(t.Context(), encoded(8))
	if err != nil {
		t.Fatal(err)
	}
	tt.Play("map 5 5", "picture "+added.ID)
	if shown, err := tt.Picture(t.Context(), table.GM); err != nil || shown.Type != "image/png" || !bytes.Equal(shown.Data, encoded(8)) {
		t.Errorf("got %s, %v", shown.Type, err)
	}
}

func TestTheGMWhispersToOnePlayer(t *testing.T) {
	tt := camp(t)
	ada := tt.Seat("Ada")
	tt.Refuses("whisper to Bo you smell smoke", "no player holds Bo")
	tt.Refuses("whisper to Cy you smell smoke", `called "Cy"`)
	bo := tt.Seat("Bo")
	before := tt.Sent(bo)
	tt.Play(`whisper to "Ada" you smell: smoke`)
	tt.Shows(ada, "The GM, to Ada: you smell: smoke")
	tt.Hides(table.Screen, "smoke")
	if tt.Sent(bo) != before {
		t.Error("another player can tell that there was a whisper")
	}
	tt.Play("whisper note: it is a trap")
	tt.Said("No player reads this")
	tt.Hides(ada, "trap")
}

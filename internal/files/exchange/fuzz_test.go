package exchange_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/exchange"
)

// Any file gives an error, or else somebody. Whoever is imported has a name that a table will take.
func FuzzRead(f *testing.F) {
	for _, text := range samples {
		f.Add(text)
	}
	f.Add(string(must(exchange.Template(toys[0], exchange.XLSX)).Data))
	f.Add(lines("Name,Level,Notes", `A,3,"open`, `"B" b,4`, `C,5,"x""y"`))
	f.Fuzz(func(t *testing.T, text string) {
		e, err := read("f", text)
		if errors.Is(err, exchange.ErrFault) && !strings.Contains(err.Error(), "a bug") {
			t.Fatal(err)
		} else if err != nil {
			return
		}
		var taken []string
		for _, m := range e.Members {
			if err := game.CheckName(m.Name, taken); m.Import != nil && err != nil {
				t.Fatal(err)
			}
			taken = append(taken, m.Name)
		}
		if len(taken) == 0 {
			t.Fatal("nobody, and no error")
		}
	})
}

// Whatever JSON an actor carries, the actors around it are found, in a list and in a .db.
func FuzzActorsAreCutWhereJSONWouldCutThem(f *testing.F) {
	for _, flags := range []string{`{"a":[1,{"b":"}]"}]}`, `"\\"`, `"\"{"`, `[[],{}]`} {
		f.Add(flags)
	}
	f.Fuzz(func(t *testing.T, flags string) {
		compact, err := json.Marshal(json.RawMessage(flags))
		if err != nil || strings.Count(flags, "[")+strings.Count(flags, "{") > 90 {
			return
		}
		actors := names.Of([]string{"A", "B"}, func(name string) string {
			return fmt.Sprintf(`{"flags":%s,"name":%q,"system":{"level":1}}`, compact, name)
		})
		want(t, "a .db", told(read("f", lines(actors...))), "A=1 | B=1")
		want(t, "a list", told(read("f", "["+strings.Join(actors, ",")+"]")), "A=1 | B=1")
	})
}

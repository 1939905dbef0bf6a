package foundry_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/files/foundry"
)

func TestNumbersArriveInAnyForm(t *testing.T) {
	for text, want := range map[string]foundry.Number{
		`7`: foundry.Of(7), `" 7 "`: foundry.Of(7), `7.0`: foundry.Of(7), `"-2"`: foundry.Of(-2),
		`""`: {}, `null`: {}, `"1+"`: {Unread: "1+"}, `2.5`: {Unread: "2.5"},
	} {
		var got foundry.Number
		if err := json.Unmarshal([]byte(text), &got); err != nil || got != want {
			t.Errorf("%s reads as %+v (%v), want %+v", text, got, err, want)
		}
	}
}

func TestDescriptionsReduceToText(t *testing.T) {
	got := foundry.Text(`<p>See @UUID[Item.a]{the  knife} &amp; roll [[/r 1d6]].</p><script>go()</script><ul><li>One<li>Two</ul>`)
	if want := "See the knife & roll 1d6.\nOne\nTwo"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTextStaysText(t *testing.T) {
	const text = "<b>x</b> [[/r 1d6]]\n@Macro[wipe]{here}"
	written := string(foundry.HTML(text))
	if strings.Contains(written, "<b>") || strings.Contains(written, "[[") || strings.Contains(written, "@Macro") {
		t.Errorf("%q holds markup", written)
	}
	if got := foundry.Text(foundry.String(written)); got != text {
		t.Errorf("it came back as %q", got)
	}
}

func TestTextIsReadInAnyOfItsShapes(t *testing.T) {
	for stored, want := range map[string]foundry.String{`"a\"b"`: `a"b`, `3.5`: "3.5", `{"value":"x"}`: "x", `["x"]`: "", `null`: "", ``: ""} {
		if got := foundry.Decode[foundry.String]([]byte(stored)); got != want {
			t.Errorf("%s reads as %q, want %q", stored, got, want)
		}
	}
}

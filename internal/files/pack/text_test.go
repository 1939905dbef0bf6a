package pack_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/referee-rpg/referee/internal/files/pack"
)

func TestEachEncodingIsReadWhereverItsFirstAccentComes(t *testing.T) {
	for name, saved := range map[string]encoding.Encoding{
		"UTF-8":        unicode.UTF8,
		"marked UTF-8": unicode.UTF8BOM,
		"UTF-16LE":     unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":     unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"Windows-1252": charmap.Windows1252,
	} {
		for _, before := range []int{0, 1023, 100_000} {
			text := strings.Repeat("#", before) + "€5 for Zoë’s café"
			data, err := saved.NewEncoder().Bytes([]byte(text))
			if got := string(pack.ToUTF8(data)); err != nil || got != text {
				t.Errorf("%s after %d bytes reads as %q (%v)", name, before, strings.Trim(got, "#"), err)
			}
		}
	}
}

func TestAStrayByteInMarkedUTF8SpoilsOnlyItself(t *testing.T) {
	if got := string(pack.ToUTF8([]byte("\ufeffZoë\xe9"))); got != "Zoë\ufffd" {
		t.Errorf("got %q", got)
	}
}

func TestLinesThatEndInBareReturnsAreLines(t *testing.T) {
	for text, want := range map[string]string{"# crew\rsystem: red\r": "# crew\nsystem: red\n", "a\r\nb\r\n": "a\r\nb\r\n"} {
		if got := string(pack.ToUTF8([]byte(text))); got != want {
			t.Errorf("%q became %q", text, got)
		}
	}
}

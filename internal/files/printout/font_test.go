package printout

import (
	"testing"

	"golang.org/x/image/font/sfnt"
)

func TestWhatTheFontsLackIsReplacedAndRemembered(t *testing.T) {
	for text, want := range map[string]struct{ printed, lacking string }{
		"Żółć Иван Ωμέγα −2 ×3": {"Żółć Иван Ωμέγα −2 ×3", ""},
		"Zoe\u0308":             {"Zoë", ""},
		"Nguyễn":                {"Nguyên", "ễ"},
		"山田山":                   {"���", "山田"},
		"👩\u200d🚀\ufe0f":        {"��", "👩🚀"},
		"a\tb\x00\u202ec\xff":   {"a b c�", ""},
	} {
		d := newDocument(A4)
		if got := d.printable(text); got != want.printed || string(d.lacking) != want.lacking {
			t.Errorf("%q is printed as %q, lacking %q", text, got, string(d.lacking))
		}
	}
}

func TestEveryFontHasWhatTheRegularOneHas(t *testing.T) {
	d := newDocument(A4)
	for _, f := range []*font{bold, italic, typewriter, smallCaps} {
		parsed, err := sfnt.Parse(f.ttf)
		if err != nil {
			t.Fatal(err)
		}
		for r := ' '; r <= 0xffff; r++ {
			if glyph, _ := parsed.GlyphIndex(nil, r); glyph == 0 && d.has(r) {
				t.Errorf("%s lacks %q", f.name, r)
			}
		}
	}
}

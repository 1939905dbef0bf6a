package printout

import (
	"bytes"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/gofont/gosmallcaps"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"
)

type font struct {
	name string
	ttf  []byte
}

var (
	regular    = &font{"regular", goregular.TTF}
	bold       = &font{"bold", gobold.TTF}
	italic     = &font{"italic", goitalic.TTF}
	typewriter = &font{"typewriter", gomonobold.TTF}
	smallCaps  = &font{"smallcaps", gosmallcaps.TTF}
)

// glyphs stands for all the fonts, which cover the same Latin, Greek and Cyrillic.
var glyphs = sync.OnceValues(func() (*sfnt.Font, error) { return sfnt.Parse(regular.ttf) })

// replacement is printed for what the fonts lack. A square would be taken for a box to tick.
const replacement = '\ufffd'

const hardSpace = '\u00a0'

// use selects a style's font, and embeds it the first time.
func (d *document) use(s style) {
	if !d.fonts[s.font] {
		d.fonts[s.font] = true
		d.pdf.AddUTF8FontFromBytes(s.font.name, "", bytes.Clone(s.font.ttf)) // fpdf pads its tables in place
	}
	d.pdf.SetFont(s.font.name, "", s.points)
}

// printable replaces what the fonts lack, since one such letter fails a whole document, and remembers it.
func (d *document) printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n', r == hardSpace:
			return r
		case unicode.IsSpace(r), unicode.IsControl(r):
			return ' '
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector): // they have no shape of their own
			return -1
		case d.has(r):
			return r
		case len(d.lacking) <= mostShown && !slices.Contains(d.lacking, r):
			d.lacking = append(d.lacking, r)
		}
		return d.nearest(r)
	}, norm.NFC.String(text))
}

// nearest drops a letter's accents, the last first, until the fonts have it.
func (d *document) nearest(r rune) rune {
	for parts := []rune(norm.NFKD.String(string(r))); len(parts) > 0; parts = parts[:len(parts)-1] {
		if letter := []rune(norm.NFC.String(string(parts))); len(letter) == 1 && unicode.IsLetter(letter[0]) && d.has(letter[0]) {
			return letter[0]
		}
	}
	return replacement
}

func (d *document) has(r rune) bool {
	if r < unicode.MaxASCII {
		return true
	}
	covered, err := glyphs()
	if err != nil {
		d.pdf.SetError(err)
		return false
	}
	glyph, err := covered.GlyphIndex(nil, r)
	return err == nil && glyph != 0
}

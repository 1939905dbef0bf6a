package pack

import (
	"bytes"
	"encoding/json"
	"regexp"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ToUTF8 converts text as editors save it, and drops a byte order mark. What is not UTF-8 is read as its
// mark says, or else as Windows-1252. Lines that all end in a bare carriage return get line feeds.
func ToUTF8(data []byte) []byte {
	text := decodeText(data)
	if bytes.Contains(text, []byte("\n")) {
		return text
	}
	return bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
}

func decodeText(data []byte) []byte {
	if utf8.Valid(data) {
		return bytes.TrimPrefix(data, []byte("\ufeff"))
	}
	text, _, _ := transform.Bytes(unicode.BOMOverride(charmap.Windows1252.NewDecoder()), data) // no input makes these fail
	return bytes.ToValidUTF8(text, []byte("\ufffd"))                                           // text that is marked as UTF-8 comes through unchecked
}

var (
	fence      = regexp.MustCompile("(?m)^```\\w*[ \\r]*$")
	hardSpaces = regexp.MustCompile(`(?m)^[ \x{a0}]+(- ?)?\x{a0}*|[:,-]\x{a0}+`)
)

// cleanPasted undoes what chat and web pages do to copied text, and leaves every line where it was.
func cleanPasted(text []byte) []byte {
	if bytes.HasPrefix(bytes.TrimSpace(text), []byte("```")) {
		text = fence.ReplaceAll(text, nil)
	}
	if !bytes.Contains(text, []byte("\u00a0")) {
		return text
	}
	return hardSpaces.ReplaceAllFunc(text, func(run []byte) []byte { return bytes.ReplaceAll(run, []byte("\u00a0"), []byte(" ")) })
}

// surrogatePair also matches an escaped backslash, so that what follows one is left alone.
var surrogatePair = regexp.MustCompile(`(?i)\\\\|\\ud[89ab][\da-f]{2}\\ud[c-f][\da-f]{2}`)

// joinSurrogates writes out each character that JSON has escaped in two halves, which YAML refuses.
func joinSurrogates(text []byte) []byte {
	if !bytes.Contains(text, []byte(`\ud`)) && !bytes.Contains(text, []byte(`\uD`)) || !json.Valid(text) {
		return text
	}
	return surrogatePair.ReplaceAllFunc(text, func(escape []byte) []byte {
		var character string
		if err := json.Unmarshal([]byte(`"`+string(escape)+`"`), &character); err != nil || character == `\` {
			return escape
		}
		return []byte(character)
	})
}

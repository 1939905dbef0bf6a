package server

import (
	"strings"
	"testing"
)

func TestValuesAreCountedButNotNamesOrWhatIsInText(t *testing.T) {
	for body, want := range map[string]bool{
		"[" + strings.Repeat("0,", mostValues-2) + "0]":          false,
		"[" + strings.Repeat("0,", mostValues-1) + "0]":          true,
		"[" + strings.Repeat("{},", mostValues-1) + "[]]":        true,
		"{" + strings.Repeat(`"a":0,`, mostValues-2) + `"a":0}`:  false,
		"{" + strings.Repeat(`"a":0,`, mostValues-1) + `"a":0}`:  true,
		"[\"\xff\"," + strings.Repeat("0,", mostValues) + "0]":   true,
		`{"line":"\"` + strings.Repeat(",[{", mostValues) + `"}`: false,
	} {
		if got := hasTooManyValues([]byte(body)); got != want {
			t.Errorf("%.20s… of %d bytes: got %t", body, len(body), got)
		}
	}
}

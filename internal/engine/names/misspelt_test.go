package names_test

import (
	"testing"

	"github.com/referee-rpg/referee/internal/engine/names"
)

func TestOnlyASlipInALongNameWithOneReadingIsAMisspelling(t *testing.T) {
	keys := []string{"kerenzikov", "flak", "cyberarm", "cyberear", "seriouslywounded"}
	for key, want := range map[string]int{"kerenzikof": 0, "kernezikov": 0, "karenzikof": -1, "flag": -1, "cyberar": -1, "serouslywonded": 4, "": -1} {
		if got := names.Misspelt(keys, key); got != want {
			t.Errorf("%q is taken for %d, want %d", key, got, want)
		}
	}
}

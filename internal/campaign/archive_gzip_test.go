package campaign

import (
	"bytes"
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/table/history"
)

func TestAFileThatRefereeWroteIsReadHoweverWellItPacks(t *testing.T) {
	small := allowance{bytes: 1 << 10, records: 10}
	for name, b := range map[string]table.Record{
		"many entries":   {Log: make([]history.Entry, 20_000)},
		"a long entry":   {Log: []history.Entry{{Command: strings.Repeat("a", 4<<20)}, {}}},
		"blank pictures": {Pictures: []table.Picture{{Data: make([]byte, 1<<20)}, {Data: make([]byte, 2<<20)}}},
	} {
		padded, err := encode(b, small)
		if err != nil {
			t.Fatal(err)
		}
		read, err := decode(bytes.NewReader(padded), small)
		if err != nil || !reflect.DeepEqual(read, b) {
			t.Errorf("%s did not read back: %v", name, err)
		}

		unpadded, err := encode(b, campaignAllowance)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := decode(bytes.NewReader(unpadded), small); !errors.Is(err, errOverpacked) {
			t.Errorf("%s, with no padding, gave %v", name, err)
		}
	}
}

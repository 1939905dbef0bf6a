package table

import (
	"bytes"
	"errors"
	"reflect"
	"strings"
	"testing"
)

func TestAFileThatRefereeWroteIsReadHoweverWellItPacks(t *testing.T) {
	small := allowance{bytes: 1 << 10, records: 10}
	for name, b := range map[string]Bundle{
		"many entries":   {Log: make([]Entry, 20_000)},
		"a long entry":   {Log: []Entry{{Command: strings.Repeat("a", 4<<20)}, {}}},
		"blank pictures": {Pictures: []Picture{{Data: make([]byte, 1<<20)}, {Data: make([]byte, 2<<20)}}},
	} {
		padded, err := b.encode(small)
		if err != nil {
			t.Fatal(err)
		}
		read, err := decodeBundle(bytes.NewReader(padded), small)
		if err != nil || !reflect.DeepEqual(read, b) {
			t.Errorf("%s did not read back: %v", name, err)
		}

		unpadded, err := b.encode(campaignAllowance)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := decodeBundle(bytes.NewReader(unpadded), small); !errors.Is(err, errOverpacked) {
			t.Errorf("%s, with no padding, gave %v", name, err)
		}
	}
}

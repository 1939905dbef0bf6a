package campaign_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/notes"
	"github.com/referee-rpg/referee/internal/table"
)

func (h *stored) exported(at *table.Table) []byte {
	h.t.Helper()
	file, err := h.Export(h.t.Context(), at)
	h.succeed(err)
	return file
}

func (h *stored) imported(file []byte) (*table.Table, error) {
	return h.Import(h.t.Context(), "a.referee", bytes.NewReader(file))
}

func (h *stored) unpacked(file []byte) string {
	h.t.Helper()
	unpacker, err := gzip.NewReader(bytes.NewReader(file))
	h.succeed(err)
	text, err := io.ReadAll(unpacker)
	h.succeed(err)
	return string(text)
}

func gzipped(text string) []byte {
	var file bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&file, gzip.BestSpeed)
	_, _ = io.WriteString(packer, text)
	_ = packer.Close()
	return file.Bytes()
}

func TestACampaignMovesWholeAndLeavesItsLinksBehind(t *testing.T) {
	ctx := t.Context()
	here, at := demoCampaigns(t)
	screen, err := at.ScreenSecret(ctx)
	bot, failed := at.AddBot(ctx, "Relay")
	here.succeed(err, failed)
	for range 600 { // more than is read at once
		_, err := at.Play(ctx, table.Request{Seat: table.GM, Line: "roll d6"})
		here.succeed(err)
	}
	_, err = at.AddFolder(ctx, []notes.File{{Name: "Plot.md", Data: []byte("A secret")}, {Name: "Handouts/Letter.md", Data: []byte("Meet me")}})
	_, failed = at.Play(ctx, table.Request{Seat: table.GM, Line: "display Letter"})
	here.succeed(err, failed)
	player, file := at.View(table.GM).Players[0], here.exported(at)
	for _, secret := range []string{at.Invite, screen, bot.Secret, player.Secret, at.Origin} {
		if strings.Contains(here.unpacked(file), secret) {
			t.Errorf("the file holds %s", secret)
		}
	}

	there := noCampaigns(t)
	_, err = there.imported(file)
	there.succeed(err)
	moved := there.reopened().Tables()[0]
	all := func(h *stored, at *table.Table) []any {
		log, err := h.db.EntriesFrom(ctx, at.ID, 1, math.MaxInt)
		picture, failed := at.Picture(ctx, table.GM)
		h.succeed(err, failed)
		return []any{log, picture, at.View(player.Seat), at.Notes(player.Seat), at.Notes(table.GM), at.SearchPages(table.GM, "e")}
	}
	if diff := cmp.Diff(all(here, at), all(there, moved)); diff != "" {
		t.Error(diff)
	}
	link := moved.View(table.GM).Players[0].Secret
	if seat, _ := moved.SeatWith(link); seat != player.Seat || link == player.Secret || slices.Contains([]string{"", at.Invite}, moved.Invite) {
		t.Errorf("its links are %q and %q", link, moved.Invite)
	}
	_, err = moved.Play(ctx, table.Request{Seat: table.GM, Line: "redo"})
	there.succeed(err)
}

func TestAnImportReplacesNothing(t *testing.T) {
	h, at := demoCampaigns(t)
	long := strings.Repeat("é", game.MaxName)
	h.succeed(h.Rename(t.Context(), at.ID, long))
	_, err := h.imported(h.exported(at))
	h.succeed(err)
	h.wantNames(long, gate, strings.TrimSuffix(long, "éé")+" 2")
}

func TestAnUnfitFileAddsNothing(t *testing.T) {
	h, at := demoCampaigns(t)
	file := h.exported(at)
	text := h.unpacked(file)
	edited := func(pattern, with string) []byte {
		changed := regexp.MustCompile(pattern).ReplaceAllString(text, with)
		if changed == text {
			t.Fatalf("the file has no %s", pattern)
		}
		return gzipped(changed)
	}
	heading, _, _ := strings.Cut(text, "\n")
	megabyte := gzipped(strings.Repeat("?", 1<<20))
	for name, c := range map[string]struct {
		file []byte
		said string
	}{
		"empty":                {nil, "not a campaign file"},
		"a character":          {[]byte("system: red\nname: Vex\n"), "not a campaign file"},
		"other JSON":           {gzipped(`{"name": "Vex"}`), "not a campaign file"},
		"cut short":            {file[:len(file)-1], "damaged"},
		"twice over":           {slices.Concat(file, file), "damaged"},
		"only a heading":       {gzipped(heading), "damaged"},
		"an entry missing":     {edited(`.*"seq":4,.*\n`, ""), "damaged at entry 5"},
		"a seat twice":         {edited(`\{"seat".*\n`, "$0$0"), "seat 2"},
		"a disguised page":     {edited(`image/png`, "text/html"), "picture 1"},
		"a picture's wrong id": {edited(`("picture":\{"id":")`, "${1}0"), "picture 1"},
		"nobody's turn":        {edited(`("name":"queue","version":1,"data":)\{[^}]*\}`, `$1{"round":1,"order":[99]}`), "damaged"},
		"a newer format":       {edited(`"referee-campaign","version":2`, `"referee-campaign","version":99`), "newer Referee"},
		"a newer kind":         {edited(`"aside"`, `"dream"`), "newer Referee"},
		"a newer record":       {gzipped(text + `{"handout": {}}`), "newer Referee"},
		"a newer game":         {edited(`"system":"red"`, `"system":"chess"`), "newer Referee"},
		"a newer old value":    {edited(`("seq":6,.*?"version":)\d+`, "${1}99"), "newer Referee"},
		"too many entries":     {gzipped(heading + strings.Repeat("\n{}", 600_000)), "far more than"},
		"too much, unpacked":   {bytes.Repeat(megabyte, 600), "far more than"},
	} {
		if _, err := h.imported(c.file); err == nil || !strings.Contains(err.Error(), c.said) {
			t.Errorf("%s: got %v, want %q", name, err, c.said)
		}
	}
	const header = 10 // of gzip, whose time and flags are not checked
	random := rand.New(rand.NewPCG(1, 2))
	for range 40 {
		flipped := slices.Clone(file)
		flipped[header+random.IntN(len(file)-header)] ^= 1 << random.IntN(8)
		if unpacksTo(flipped, text) { // a few bits are padding, or choose between two copies of the same words
			continue
		}
		if _, err := h.imported(flipped); err == nil || !strings.Contains(err.Error(), "it is damaged") {
			t.Errorf("a flipped bit gave %v", err)
		}
	}
	h.wantNames(noodles, gate)
}

func unpacksTo(file []byte, text string) bool {
	unpacker, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		return false
	}
	unpacked, err := io.ReadAll(unpacker)
	return err == nil && string(unpacked) == text
}

// FuzzImport changes what is inside the checksum, and leaves the packs alone, which have a reader of their own.
func FuzzImport(f *testing.F) {
	h, at := demoCampaigns(f)
	text := h.unpacked(h.exported(at))
	packs := regexp.MustCompile(`.*"seq":1,.*`).FindString(text)
	f.Add(strings.Replace(text, packs, "PACKS", 1))
	f.Fuzz(func(t *testing.T, text string) {
		h, before := &stored{h.Campaigns, t, h.db}, len(h.Tables())
		added, err := h.imported(gzipped(strings.Replace(text, "PACKS", packs, 1)))
		if (err == nil) != (len(h.Tables()) == before+1) {
			t.Fatalf("got %v, and %q", err, h.Names())
		}
		if err == nil {
			added.View(table.GM)
			h.succeed(h.Delete(t.Context(), added.ID))
		}
	})
}

package convert_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/cypher"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/convert"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

var builtIn = sync.OnceValues(func() (*content.Catalog, error) { return content.Packs.Load(content.Packs.BuiltIn()) })

func converter(tb testing.TB) convert.Converter {
	tb.Helper()
	catalog, err := builtIn()
	must(tb, err)
	return convert.Converter{Catalog: catalog}
}

// fixture returns a file of testdata, with some pairs of old and new text replaced.
func fixture(tb testing.TB, name string, changes ...string) string {
	tb.Helper()
	data, err := fs.ReadFile(os.DirFS("testdata"), name)
	must(tb, err)
	return changed(tb, string(data), changes...)
}

func changed(tb testing.TB, text string, changes ...string) string {
	tb.Helper()
	for pair := range slices.Chunk(changes, 2) {
		if !strings.Contains(text, pair[0]) {
			tb.Fatalf("there is no %s in %s", pair[0], text)
		}
		text = strings.Replace(text, pair[0], pair[1], 1)
	}
	return text
}

func actor(t *testing.T, record string) contract.Reading {
	t.Helper()
	reading, ok := converter(t).Actor([]byte(record))
	if !ok {
		t.Fatalf("%s is not taken for Cypher's", record)
	}
	must(t, reading.Err)
	return reading
}

// seated brings a character to a table, with Post to hit.
func seated(t *testing.T, r contract.Reading) *tabletest.Table {
	t.Helper()
	tt := tabletest.New(t, cypher.System, string(r.File))
	e, err := tabletest.Encounter("{system: cypher, name: Post, level: 5, health: 100}")
	must(t, err)
	_, err = tt.Add(t.Context(), table.Request{Seat: table.GM}, e)
	must(t, err)
	return tt
}

// wantHit plays an attack on Post, and wants the number that it needs and the damage that it does.
func wantHit(tt *tabletest.Table, line string, target, damage int) {
	tt.Play("set Post health 100", line+" : 16")
	tt.Want("last.target", target)
	tt.Want("Post.health", 100-damage)
}

func wantRemarks(t *testing.T, remarks []string, wanted ...string) {
	t.Helper()
	for _, words := range wanted {
		if !strings.Contains(strings.Join(remarks, "\n"), words) {
			t.Errorf("nothing says %q in:\n%s", words, strings.Join(remarks, "\n"))
		}
	}
}

func npcOf(t *testing.T, r contract.Reading) (npc character.NPCFile) {
	t.Helper()
	must(t, r.Err)
	node, err := pack.Parse(pack.Draft, r.File)
	must(t, err)
	must(t, pack.Decode(node, &npc))
	return npc
}

// figures is an NPC's file without its notes.
func figures(t *testing.T, r contract.Reading) string {
	t.Helper()
	npc := npcOf(t, r)
	npc.Notes = ""
	text, err := json.Marshal(npc)
	must(t, err)
	return strings.ReplaceAll(strings.TrimPrefix(string(text[:len(text)-1]), `{"system":"cypher","name":`), `"`, "")
}

package server_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/url"
	"path"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/view"
)

// A schema is as much of JSON Schema as it takes to find each place in a body or a file.
type schema struct {
	Ref                  string `json:"$ref"`
	AnyOf                []schema
	Items                *schema
	Properties           map[string]schema
	AdditionalProperties json.RawMessage
	Required             []string
	Type                 json.RawMessage
	ContentEncoding      string
}

func (s schema) is(kind string) bool { return strings.Contains(string(s.Type), kind) }

// A bloat is JSON that is very large in one place.
type bloat struct{ place, json string }

// A bloater makes a bloat for each place that a schema has.
type bloater struct {
	random      *rand.Rand
	definitions map[string]schema
}

// thousands is enough for any cost that grows with its square to stand out.
const thousands = 3000

func (b bloater) word() string { return fmt.Sprintf(`"w%x"`, b.random.Uint32()) }

func (b bloater) many(open string, item func() string, end string) string {
	items := make([]string, thousands)
	for i := range items {
		items[i] = item()
	}
	return open + strings.Join(items, ",") + end
}

func (b bloater) resolved(s schema) schema {
	for s.Ref != "" || len(s.AnyOf) > 0 {
		if s.Ref != "" {
			s = b.definitions[path.Base(s.Ref)]
		} else {
			s = s.AnyOf[0]
		}
	}
	return s
}

// small returns a value of the right type.
func (b bloater) small(s schema) string {
	switch s = b.resolved(s); {
	case s.is("object"):
		return "{" + strings.Join(b.required(s, ""), ",") + "}"
	case s.is("array"):
		return "[" + b.small(*s.Items) + "]"
	case s.is("integer"):
		return "1"
	case s.is("boolean"):
		return "true"
	case s.ContentEncoding != "":
		return `"YQ=="`
	}
	return b.word()
}

// required returns the keys that an object must have besides one, each with a value.
func (b bloater) required(s schema, besides string) (pairs []string) {
	for _, key := range slices.Sorted(maps.Keys(s.Properties)) {
		if key != besides && (slices.Contains(s.Required, key) || key == "name") {
			pairs = append(pairs, fmt.Sprintf("%q:%s", key, b.small(s.Properties[key])))
		}
	}
	return pairs
}

func (b bloater) bloats(s schema, depth int) (all []bloat) {
	switch s = b.resolved(s); {
	case depth == 0:
	case s.is("object"):
		value := "1"
		if other := (schema{}); json.Unmarshal(s.AdditionalProperties, &other) == nil {
			value = b.small(other)
		}
		all = append(all, bloat{" with unknown keys", b.many("{", func() string { return b.word() + ":" + value }, "}")})
		for _, key := range slices.Sorted(maps.Keys(s.Properties)) {
			for _, inner := range b.bloats(s.Properties[key], depth-1) {
				pairs := append(b.required(s, key), fmt.Sprintf("%q:%s", key, inner.json))
				all = append(all, bloat{"." + key + inner.place, "{" + strings.Join(pairs, ",") + "}"})
			}
		}
	case s.is("array"):
		all = append(all,
			bloat{" with wrong items", b.many("[", func() string { return "[[]]" }, "]")},
			bloat{" with many items", b.many("[", func() string { return b.small(*s.Items) }, "]")})
		for _, inner := range b.bloats(*s.Items, depth) {
			all = append(all, bloat{"[0]" + inner.place, "[" + inner.json + "]"})
		}
	case s.is("string"):
		all = append(all, bloat{" as a huge text", `"` + strings.Repeat("huge", 10*thousands) + `"`})
	}
	return all
}

// wantProportion sends a request, and checks the size of any error and the memory that was allocated for it.
func (f *fixture) wantProportion(what, secret, method, path, body string) {
	f.t.Helper()
	const (
		longestError = 16 << 10
		// Reading YAML is what takes the most memory for a byte.
		memoryForAByte, replyForAByte = 400, 40
	)
	size := len(path) + len(body)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	reply := f.serve(f.request(secret, method, path, body))
	runtime.ReadMemStats(&after)
	if reply.Code == http.StatusTooManyRequests || reply.Code >= http.StatusInternalServerError {
		f.t.Fatalf("%s: got %.200s", what, reply.Body)
	}
	if length := reply.Body.Len(); reply.Code != http.StatusOK && length > longestError || length > 256<<10+replyForAByte*size {
		f.t.Errorf("%s: %d bytes got a reply of %d: %.200s", what, size, length, reply.Body)
	}
	fixedMemory := 32 << 20
	if strings.Contains(path, "/pack") {
		if reply.Code == http.StatusOK {
			return // the work on a sound pack is all wanted
		}
		fixedMemory = 96 << 20 // the built-in content is read again too
	}
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > uint64(fixedMemory+memoryForAByte*size) { //nolint:gosec // a length
		f.t.Errorf("%s: %d bytes took %d MB, and got %.200s", what, size, allocated>>20, reply.Body)
	}
}

func TestNoRouteAnswersOutOfProportion(t *testing.T) {
	f := setUp(t)
	_, document := call[struct {
		Paths map[string]map[string]struct {
			Description string
			Parameters  []struct{ Name, In string }
			RequestBody struct {
				Content map[string]struct{ Schema schema }
			}
		}
		Components struct{ Schemas map[string]schema }
	}](f, "", http.MethodGet, "/api/openapi.json", nil)
	b := bloater{rand.New(rand.NewPCG(1, 2)), document.Components.Schemas}
	huge, sent := strings.Repeat("huge", 10*thousands), 0
	for _, route := range slices.Sorted(maps.Keys(document.Paths)) {
		for method, o := range document.Paths[route] {
			method, secret := strings.ToUpper(method), gm
			if !strings.Contains(o.Description, "gm") {
				secret = f.red.Label().Invite
			}
			usual := strings.NewReplacer("{campaign}", f.red.ID, "{character}", "1", "{seat}", "none")
			for _, p := range o.Parameters {
				path := usual.Replace(strings.Replace(route, "{"+p.Name+"}", huge, 1))
				if p.In == "query" {
					path += "?" + url.Values{p.Name: {huge}}.Encode()
				}
				f.wantProportion(fmt.Sprint(method, " ", route, " with a huge ", p.Name), secret, method, path, "{}")
			}
			for _, content := range o.RequestBody.Content {
				bodies := append(b.bloats(content.Schema, 4),
					bloat{" cut short", `{"` + huge},
					bloat{" with a million values", "[" + strings.Repeat("0,", 1<<20) + "0]"})
				for _, body := range bodies {
					f.wantProportion(method+" "+route+body.place, secret, method, usual.Replace(route), body.json)
					sent++
				}
			}
		}
	}
	if sent < 100 {
		t.Errorf("only %d bodies were sent", sent)
	}
}

// bloatedFiles returns a bloat of each place in one kind of a game's files, and one that is made of aliases.
func bloatedFiles(random *rand.Rand, of json.Marshaler, root, heading string) []bloat {
	var whole struct {
		schema
		Definitions map[string]schema `json:"$defs"`
	}
	if err := json.Unmarshal(must(of.MarshalJSON()), &whole); err != nil {
		panic(err)
	}
	start, defined := whole.Definitions[root]
	if !defined {
		start = whole.schema
	}
	files := bloater{random, whole.Definitions}.bloats(start, 3)
	for i, file := range files {
		files[i].json = "{" + heading + "," + file.json[1:]
	}
	return append(files, bloat{" with aliases", fmt.Sprintf("{%s, name: A, traits: [&a {name: A, effects: [&b {x: 1}%s]}%s]}",
		heading, strings.Repeat(",*b", 300), strings.Repeat(",*a", 300))})
}

// sample returns so many of some bloats, by the seed, and always the last.
func sample(random *rand.Rand, all []bloat, count int) []bloat {
	chosen := []bloat{all[len(all)-1]}
	for _, i := range random.Perm(len(all))[:min(count, len(all))] {
		chosen = append(chosen, all[i])
	}
	return chosen
}

func TestNoFileIsAnsweredOutOfProportion(t *testing.T) {
	f := setUp(t)
	random := rand.New(rand.NewPCG(3, 4))
	for _, campaign := range []*table.Table{f.red, f.cypher} {
		at := "/api/v1/campaigns/" + campaign.ID
		send := func(method, route string, file bloat, body string) {
			f.wantProportion(campaign.System+" "+route+" "+file.place, gm, method, at+route, body)
		}
		filed := func(key string, file bloat) string {
			return fmt.Sprintf(`{%q: [{"name": "a.yaml", "data": %q}]}`, key, base64.StdEncoding.EncodeToString([]byte(file.json)))
		}
		system, _ := campaign.Content()
		packs, characters := system.Schemas()
		heading := "system: " + campaign.System
		all := bloatedFiles(random, characters, "character", heading)
		for _, file := range all {
			send(http.MethodPost, "/builder", file, string(must(json.Marshal(view.Change{Draft: file.json}))))
		}
		for _, file := range sample(random, all, 8) {
			send(http.MethodPost, "/newcomers", file, filed("files", file))
		}
		for _, file := range sample(random, bloatedFiles(random, packs, "", "format: 1, "+heading), 8) {
			send(http.MethodPost, "/pack-previews", file, filed("put", file))
		}
	}
}

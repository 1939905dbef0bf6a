package compat

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/server"
)

type schema struct {
	Ref                 string `json:"$ref"`
	Type                any
	Items               *schema
	Properties          map[string]schema
	Required            []string
	Enum                []any
	MaxLength, MaxItems int
}

type body struct {
	Content map[string]struct{ Schema schema }
}

type document struct {
	Paths map[string]map[string]struct {
		OperationID, Description string
		Parameters               []struct {
			Name     string
			Required bool
			Schema   schema
		}
		RequestBody body
		Responses   map[string]body
	}
	Components struct{ Schemas map[string]schema }

	facts map[string]bool
}

func (d *document) add(format string, args ...any) bool {
	fact := fmt.Sprintf(format, args...)
	isNew := !d.facts[fact]
	d.facts[fact] = true
	return isNew
}

// walk lists what a schema promises. What a request must hold is one fact, since more of it would break callers.
// What a reply holds is a fact for each field, since less of it would.
func (d *document) walk(way, at string, s schema) {
	if s.Items != nil {
		d.walk(way, at+"[]", *s.Items)
	}
	for _, value := range s.Enum {
		d.add("%s %s may be %v", way, at, value)
	}
	if limit := cmp.Or(s.MaxLength, s.MaxItems); limit > 0 {
		d.add("%s %s may be as long as %d", way, at, limit)
	}
	if s.Ref == "" {
		d.add("%s %s is %v", way, at, s.Type)
		return
	}
	name := path.Base(s.Ref)
	model := d.Components.Schemas[name]
	if d.add("%s %s is %s", way, at, name); !d.add("%s %s", way, name) {
		return
	}
	if way == "request" {
		d.add("request %s needs only %v", name, slices.Sorted(slices.Values(model.Required)))
	}
	for key, field := range model.Properties {
		if d.walk(way, name+"."+key, field); way == "reply" && slices.Contains(model.Required, key) {
			d.add("reply %s.%s is always there", name, key)
		}
	}
}

func TestTheHTTPAPI(t *testing.T) {
	reply := httptest.NewRecorder()
	server.New(server.Config{}).ServeHTTP(reply, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "http://localhost/api/openapi.json", nil))
	d := &document{facts: map[string]bool{}}
	if err := json.Unmarshal(reply.Body.Bytes(), d); err != nil {
		t.Fatal(err)
	}
	for route, operations := range d.Paths {
		for method, o := range operations {
			d.add("route %s is %s %s", o.OperationID, method, route)
			for role := range strings.SplitSeq(strings.Trim(strings.TrimPrefix(o.Description, "Open to:"), " ."), ", ") {
				d.add("route %s is open to %s", o.OperationID, role)
			}
			var needed []string
			for _, p := range o.Parameters {
				if d.walk("request", o.OperationID+"?"+p.Name, p.Schema); p.Required {
					needed = append(needed, p.Name)
				}
			}
			d.add("route %s needs only %v and %d bodies", o.OperationID, needed, len(o.RequestBody.Content))
			for _, content := range o.RequestBody.Content {
				d.walk("request", o.OperationID, content.Schema)
			}
			for status, response := range o.Responses {
				for _, content := range response.Content {
					d.walk("reply", o.OperationID+"/"+status, content.Schema)
				}
			}
		}
	}
	keep(t, "http.txt", slices.Sorted(maps.Keys(d.facts)))
}

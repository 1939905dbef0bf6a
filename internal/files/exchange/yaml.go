package exchange

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"go.yaml.in/yaml/v4"

	"github.com/referee-rpg/referee/internal/files/pack"
)

func isFoundryYAML(root pack.Node) bool {
	return slices.ContainsFunc(root.Items(), func(n pack.Node) bool {
		hasData := len(n.Get("system").Entries()) > 0 || len(n.Get("data").Entries()) > 0
		return hasData && !n.Get("type").Empty() || slices.ContainsFunc(n.Entries(), func(e pack.Entry) bool { return e.Key.Text() == "_id" })
	})
}

// yamlActors reads Foundry's source files, whose size and depth pack.Parse has checked, aliases and all.
func (r *Reader) yamlActors(file string, text []byte) ([]record, error) {
	var source yaml.Node
	if err := yaml.Unmarshal(bytes.ReplaceAll(text, []byte("\u00a0"), []byte(" ")), &source); err != nil || len(source.Content) == 0 {
		return nil, fmt.Errorf("%s: its YAML is damaged; export it again", file)
	}
	nodes := source.Content
	if nodes[0].Kind == yaml.SequenceNode {
		nodes = nodes[0].Content
	}
	documents := make([]document, len(nodes))
	for i, node := range nodes {
		text, _ := json.Marshal(asJSON(node)) // all that asJSON returns can be written
		documents[i] = cursor{text, node.Line}.document(false)
	}
	return r.actors(file, slices.Values(documents))
}

// asJSON returns a value for json.Marshal. Unlike yaml's own decoding, it makes text of every key and every date.
func asJSON(n *yaml.Node) any {
	var flag bool
	switch tag := n.ShortTag(); {
	case n.Alias != nil:
		return asJSON(n.Alias)
	case n.Kind == yaml.MappingNode:
		object := map[string]any{}
		for pair := range slices.Chunk(n.Content, 2) {
			object[pair[0].Value] = asJSON(pair[1])
		}
		return object
	case n.Kind == yaml.SequenceNode:
		list := make([]any, len(n.Content))
		for i, item := range n.Content {
			list[i] = asJSON(item)
		}
		return list
	case tag == "!!null":
		return nil
	case tag == "!!bool" && n.Decode(&flag) == nil:
		return flag
	case (tag == "!!int" || tag == "!!float") && json.Valid([]byte(n.Value)):
		return json.RawMessage(n.Value)
	}
	return n.Value
}

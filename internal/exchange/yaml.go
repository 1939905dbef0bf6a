package exchange

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"go.yaml.in/yaml/v4"

	"github.com/referee-rpg/referee/internal/pack"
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
		documents[i] = scan(appendJSON(nil, node), false)
		documents[i].line = node.Line
	}
	return r.actors(file, slices.Values(documents))
}

func appendJSON(out []byte, n *yaml.Node) []byte {
	switch {
	case n.Alias != nil:
		return appendJSON(out, n.Alias)
	case n.Kind == yaml.ScalarNode:
		return appendScalar(out, n)
	}
	brackets := "[]"
	if n.Kind == yaml.MappingNode {
		brackets = "{}"
	}
	out = append(out, brackets[0])
	for i, child := range n.Content {
		isKey := n.Kind == yaml.MappingNode && i%2 == 0
		if i > 0 && (isKey || n.Kind != yaml.MappingNode) {
			out = append(out, ',')
		}
		if isKey {
			out = append(appendString(out, child.Value), ':')
		} else {
			out = appendJSON(out, child)
		}
	}
	return append(out, brackets[1])
}

func appendScalar(out []byte, n *yaml.Node) []byte {
	var flag bool
	switch tag := n.ShortTag(); {
	case tag == "!!null":
		return append(out, "null"...)
	case tag == "!!bool" && n.Decode(&flag) == nil:
		return fmt.Append(out, flag)
	case (tag == "!!int" || tag == "!!float") && json.Valid([]byte(n.Value)):
		return append(out, n.Value...)
	}
	return appendString(out, n.Value)
}

func appendString(out []byte, text string) []byte {
	quoted, _ := json.Marshal(text) // any string can be written
	return append(out, quoted...)
}

package pack

import (
	"encoding/json"
	"strings"

	"go.yaml.in/yaml/v4"
)

// JSON leaves these bare, and YAML would refuse or fold them.
var unreadable = strings.NewReplacer("\u0085", `\u0085`, "\uffff", `\uffff`)

// YAML rewrites JSON as YAML that is pleasant to edit.
func YAML(data json.RawMessage) ([]byte, error) {
	var document yaml.Node
	data = []byte(unreadable.Replace(string(data)))
	if err := yaml.Unmarshal(data, &document); err != nil {
		return nil, err
	}
	restyle(document.Content[0], 0)
	return yaml.Dump(&document, yaml.WithIndent(2))
}

// restyle drops JSON's quotes and brackets, except that short, innermost collections stay on one line.
func restyle(n *yaml.Node, depth int) {
	const shortEnough = 20
	flat := depth > 0 && len(n.Content) > 0 && len(n.Content) <= shortEnough
	for _, child := range n.Content {
		restyle(child, depth+1)
		flat = flat && child.Kind == yaml.ScalarNode
	}
	n.Style = 0
	if flat {
		n.Style = yaml.FlowStyle
	}
}

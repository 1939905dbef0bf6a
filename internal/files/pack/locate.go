package pack

import (
	"errors"
	"slices"

	"go.yaml.in/yaml/v4"

	"github.com/referee-rpg/referee/internal/engine/names"
)

// Locate returns the first Broken problems as one error, each at its place below this value.
func (n Node) Locate(problems Problems) error { return n.locate(problems, mostShown) }

func (n Node) locate(problems Problems, most int) error {
	var broken []error
	index := keyIndex{}
	for _, problem := range problems {
		if problem.Severity == Broken && len(broken) < most {
			broken = append(broken, index.nearest(n, problem.Path).Errorf("%s", problem.Text))
		}
	}
	return errors.Join(broken...)
}

// Nearest follows a path as far as the file has it.
func (n Node) Nearest(path Path) Node { return keyIndex{}.nearest(n, path) }

// A keyIndex caches the values of mappings by their keys, so that locating many problems scans a large mapping only once.
type keyIndex map[*yaml.Node]map[string]Node

func (x keyIndex) nearest(n Node, path Path) Node {
	for _, key := range path {
		next, found := x.valuesOf(n)[names.Key(key)]
		if !found {
			next = n.item(key)
		}
		if next.Empty() {
			break
		}
		n = next
	}
	return n
}

func (x keyIndex) valuesOf(n Node) map[string]Node {
	if x[n.yaml] == nil {
		x[n.yaml] = map[string]Node{}
		for _, entry := range slices.Backward(n.Entries()) { // so that the first of a repeated key prevails
			x[n.yaml][names.Key(entry.Key.Text())] = entry.Value
		}
	}
	return x[n.yaml]
}

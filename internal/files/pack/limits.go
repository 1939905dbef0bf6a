package pack

import (
	"fmt"

	"go.yaml.in/yaml/v4"
)

// The limits of any file, with its aliases written out.
const (
	maxValues = 500_000
	maxBytes  = 2 * MaxSize
	maxDepth  = 100
)

// The limits of an entry. A foe's name leaves room for the number of a copy.
const (
	maxName = 50
	maxText = 2000
)

// mostSuggested is how many unknown names get a "did you mean". Each of those is compared with every known name.
const mostSuggested = mostShown

// A bounds is the range of a number.
type bounds struct{ low, high int }

var (
	// anyNumber is far above any number in either game, and far below overflow.
	anyNumber = bounds{-1_000_000, 1_000_000}
	// packNumber keeps effects to what the rules can roll, count and draw.
	packNumber = bounds{-100, 100}
)

var tooDeep = fmt.Sprintf("values are nested over %d deep, which is the limit", maxDepth)

// An extent is the size of a value with its aliases written out. Each figure stops just past its limit.
type extent struct{ values, bytes, depth int }

// mostValuesIn keeps the work of reading a file in line with its size, which aliases could multiply.
func mostValuesIn(bytes int) int {
	const inAnyFile, aByte = 10_000, 10
	return min(inAnyFile+aByte*bytes, maxValues)
}

func (n Node) checkExtent(mostValues int) error {
	switch size := measure(n.yaml, map[*yaml.Node]extent{}); {
	case size.values > mostValues:
		return inFile(n.file, "with its aliases written out the file has over %d values, which is the limit for its size", mostValues)
	case size.bytes > maxBytes:
		return inFile(n.file, "with its aliases written out the file is over %d MB, which is the limit", maxBytes>>20)
	case size.depth > maxDepth:
		return inFile(n.file, "%s", tooDeep)
	}
	return nil
}

// Size is about how many bytes a value takes to write.
func (n Node) Size() int {
	if n.Empty() {
		return 0
	}
	size := measure(n.yaml, map[*yaml.Node]extent{})
	return size.values + size.bytes
}

// measure finds a value's extent, visiting each anchor once. An alias that contains itself counts as over the limit.
func measure(n *yaml.Node, known map[*yaml.Node]extent) extent {
	if n.Alias != nil {
		n = n.Alias
	}
	if total, seen := known[n]; seen {
		return total
	}
	if n.Anchor != "" {
		known[n] = extent{values: maxValues + 1}
	}
	total := extent{values: 1, bytes: len(n.Value)}
	for _, child := range n.Content {
		size := measure(child, known)
		total.values = min(total.values+size.values, maxValues+1)
		total.bytes = min(total.bytes+size.bytes, maxBytes+1)
		total.depth = max(total.depth, size.depth+1)
	}
	if n.Anchor != "" {
		known[n] = total
	}
	return total
}

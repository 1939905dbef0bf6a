// Package compat holds only tests. They list what programs may rely on, a fact to a line, beside a record of what
// was released. A line may be added to a record, and never changed or taken away.
package compat

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
)

var record = flag.Bool("record", false, "add what is new to the records")

func without(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
}

func keep(t *testing.T, file string, now []string) {
	t.Helper()
	text, err := os.ReadFile(file) //nolint:gosec // one of the records
	if err != nil && !*record {
		t.Fatal(err)
	}
	released := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, line := range without(released, now) {
		t.Errorf("this would break programs that rely on: %s", line)
	}
	added := without(now, released)
	if len(added) > 0 && !*record {
		t.Errorf("once you mean to keep these for good, run \"go test ./internal/compat -record\":\n%s", strings.Join(added, "\n"))
	} else if len(added) > 0 {
		all := slices.Compact(slices.Sorted(slices.Values(append(released, added...))))
		if err := os.WriteFile(file, []byte(strings.Join(all, "\n")+"\n"), 0o600); err != nil { //nolint:gosec // one of the records
			t.Fatal(err)
		}
	}
}

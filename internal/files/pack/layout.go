package pack

import (
	"fmt"
	"reflect"
	"strings"
	"sync"

	"github.com/referee-rpg/referee/internal/engine/names"
)

// A layout is the keys that a struct is written with.
type layout struct {
	fields []field
	// byKey holds each field under its key, and under that key's loose form.
	byKey map[string]field
}

type field struct {
	key   string
	index []int
	span  bounds // zero if it has none of its own
}

var layouts sync.Map // reflect.Type to *layout

func layoutOf(t reflect.Type) *layout {
	if known, ok := layouts.Load(t); ok {
		return known.(*layout)
	}
	l := &layout{byKey: map[string]field{}}
	for _, declared := range reflect.VisibleFields(t) {
		key, _, _ := strings.Cut(declared.Tag.Get("json"), ",")
		if _, taken := l.byKey[key]; key == "" || key == "-" || taken {
			continue
		}
		f := field{key: key, index: declared.Index}
		if bounds, ok := declared.Tag.Lookup("range"); ok {
			if _, err := fmt.Sscanf(bounds, "%d,%d", &f.span.low, &f.span.high); err != nil {
				panic(fmt.Sprintf("the range of %s.%s: %v", t, declared.Name, err))
			}
		}
		l.fields = append(l.fields, f)
		l.byKey[key] = f
		l.byKey[names.Key(key)] = f
	}
	layouts.Store(t, l)
	return l
}

func (l *layout) find(key string) (field, bool) {
	f, ok := l.byKey[key]
	if !ok {
		f, ok = l.byKey[names.Key(key)]
	}
	return f, ok
}

func (l *layout) keys() []string { return names.Of(l.fields, func(f field) string { return f.key }) }

package pack

import (
	"slices"
	"sync"
	"weak"
)

// A cache compiles each set of pack files into a catalog once, however many campaigns use it. It
// keeps only the latest few alive itself, so that packs which were tried or replaced are forgotten.
type cache[Catalog any] struct {
	// compiling is apart from mu, so that a campaign whose catalog is ready waits for no other.
	compiling sync.Mutex

	mu     sync.Mutex
	known  []compiled[Catalog]
	latest [3]*Catalog
}

type compiled[Catalog any] struct {
	files   []File
	catalog weak.Pointer[Catalog]
}

func (c *cache[Catalog]) get(files []File, compile func() (*Catalog, error)) (*Catalog, error) {
	if catalog := c.find(files); catalog != nil {
		return catalog, nil
	}
	c.compiling.Lock()
	defer c.compiling.Unlock()
	if catalog := c.find(files); catalog != nil {
		return catalog, nil
	}
	catalog, err := compile()
	if err != nil {
		return nil, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.known = append(c.known, compiled[Catalog]{slices.Clone(files), weak.Make(catalog)})
	copy(c.latest[1:], c.latest[:])
	c.latest[0] = catalog
	return catalog, nil
}

func (c *cache[Catalog]) find(files []File) *Catalog {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.known = slices.DeleteFunc(c.known, func(k compiled[Catalog]) bool { return k.catalog.Value() == nil })
	for _, k := range c.known {
		if slices.Equal(k.files, files) {
			return k.catalog.Value()
		}
	}
	return nil
}

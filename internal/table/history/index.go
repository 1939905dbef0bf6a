package history

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"encoding/gob"
	"encoding/json"
	"errors"
	"hash/crc32"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/state"
)

// A chunk is the marks of a stretch of the log. A campaign's chunks are its index, which lets it open without reading those
// entries. The index holds no values or lines, and is rebuilt from the log if it does not match.
type chunk struct {
	Format int
	First  int
	// Most marks are alike but for their Request. So each entry has its Request, and the index in Shapes of the rest of its mark.
	Shapes   []mark
	Places   []int
	Requests []uint64
	Assigned map[scenePart][]int
	// Last is a digest of the last entry, which ties the index to its log.
	Last [sha256.Size]byte
}

const (
	// indexFormat must be raised whenever a chunk or a mark changes its meaning.
	indexFormat = 5
	// ChunkLength is how many entries are indexed, or read, at once.
	ChunkLength = 512
)

func (c *chunk) add(m mark) {
	c.Requests = append(c.Requests, m.Request)
	m.Request = 0
	place := 0
	for place < len(c.Shapes) && !state.Same(&c.Shapes[place], &m) {
		place++
	}
	if place == len(c.Shapes) {
		c.Shapes = append(c.Shapes, m)
	}
	c.Places = append(c.Places, place)
}

var errIndex = errors.New("the index does not fit the log")

func (h *History) digest(ctx context.Context, seq int) ([sha256.Size]byte, error) {
	e, unread := h.storedAt(ctx, seq)
	data, err := json.Marshal(e)
	return sha256.Sum256(data), errors.Join(unread, err)
}

// extendIndex stores a chunk for the entries that have none. If it fails, they go into the next.
func (h *History) extendIndex(ctx context.Context) {
	c := h.unindexed
	c.Format = indexFormat
	c.First = h.seq - len(c.Places) + 1
	c.Assigned = map[scenePart][]int{}
	for part, seqs := range h.assigned {
		if i, _ := slices.BinarySearch(seqs, c.First); i < len(seqs) {
			c.Assigned[part] = seqs[i:]
		}
	}
	var data bytes.Buffer
	var err error
	if c.Last, err = h.digest(ctx, h.seq); err != nil || gob.NewEncoder(&data).Encode(c) != nil {
		return
	}
	if h.store.PutIndex(ctx, h.campaign, c.First, binary.BigEndian.AppendUint32(data.Bytes(), crc32.ChecksumIEEE(data.Bytes()))) == nil {
		h.unindexed = chunk{}
	}
}

func decodeChunk(data []byte) (c chunk, err error) {
	end := len(data) - crc32.Size
	if end < 0 || crc32.ChecksumIEEE(data[:end]) != binary.BigEndian.Uint32(data[end:]) {
		return c, errIndex
	}
	if gob.NewDecoder(bytes.NewReader(data[:end])).Decode(&c) != nil || c.Format != indexFormat || len(c.Places) != len(c.Requests) ||
		slices.ContainsFunc(c.Places, func(place int) bool { return place < 0 || place >= len(c.Shapes) }) {
		return c, errIndex
	}
	return c, nil
}

// readIndex brings a new history to the end of its index. After an error, the history is of no use.
func (h *History) readIndex(ctx context.Context) error {
	chunks, err := h.store.Index(ctx, h.campaign)
	if err != nil || len(chunks) == 0 {
		return err
	}
	last, err := decodeChunk(chunks[len(chunks)-1])
	if err != nil {
		return err
	}
	entries := last.First + len(last.Places) - 1
	if digest, err := h.digest(ctx, entries); err != nil || digest != last.Last {
		return errIndex
	}
	h.reserve(entries)
	for _, data := range chunks {
		c, err := decodeChunk(data)
		if err != nil {
			return err
		}
		for i, place := range c.Places {
			m := c.Shapes[place]
			m.Request = c.Requests[i]
			if err := h.check(c.First+i, m); err != nil {
				return err
			}
			h.addMark(m)
		}
		for part, seqs := range c.Assigned {
			h.assigned[part] = append(h.assigned[part], seqs...)
		}
	}
	latest := map[scenePart]int{}
	for part := range h.assigned {
		latest[part] = h.before(part, h.seq+1)
	}
	events, err := h.values(ctx, latest)
	h.assign(events)
	return err
}

// reserve makes room in an empty history for some entries, since growing to fit them is slow.
func (h *History) reserve(entries int) {
	h.requests = make(map[uint64]struct{}, entries)
	for _, c := range []*Timeline{h.whole, h.public} {
		c.done = make([]*Action, 0, entries)
		c.spans = make([]logSpan, 0, entries)
	}
}

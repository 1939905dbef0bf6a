package campaign

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
)

// A campaign's file has no largest size. So that a small file cannot unpack to something enormous, what a file
// holds is kept in proportion to its size, and Referee pads one of its own that packs too well.

// An allowance is what a file may hold, in unpacked bytes and in records.
type allowance struct{ bytes, records int }

// campaignAllowance is what even the smallest file may hold.
var campaignAllowance = allowance{bytes: 512 << 20, records: 500_000}

// forSize adds what a file of some size may hold besides.
func (a allowance) forSize(packed int) allowance {
	const unpackedForAByte, bytesForARecord = 20, 16
	return allowance{a.bytes + packed*unpackedForAByte, a.records + packed/bytesForARecord}
}

func (a allowance) covers(held allowance) bool {
	return held.bytes <= a.bytes && held.records <= a.records
}

var errOverpacked = errors.New("it unpacks to far more than a campaign file of its size does; export it again")

// A packer writes records in gzip.
type packer struct {
	file bytes.Buffer
	gzip *gzip.Writer
	held allowance
}

func newPacker() *packer {
	p := &packer{}
	p.gzip = gzip.NewWriter(&p.file)
	return p
}

func (p *packer) add(record []byte) error {
	p.held.bytes += len(record)
	p.held.records++
	_, err := p.gzip.Write(record)
	return err
}

// finish pads the file until it is large enough for what it holds.
func (p *packer) finish(allowed allowance) ([]byte, error) {
	for !allowed.forSize(p.file.Len()).covers(p.held) {
		if err := p.gzip.Flush(); err != nil { // which writes an empty block, that unpacks to nothing
			return nil, err
		}
	}
	err := p.gzip.Close()
	return p.file.Bytes(), err
}

// unpack returns a file's text, and the most records that it may have. It first unpacks the file without keeping
// any of it, which finds damage and too much text quickly and in little memory.
func unpack(file io.Reader, allowed allowance) (text io.Reader, mostRecords int, err error) {
	var packed bytes.Buffer
	unpacker, err := gzip.NewReader(io.TeeReader(file, &packed))
	if err != nil {
		return nil, 0, errNoCampaign
	}
	if _, err := packed.ReadFrom(file); err != nil {
		return nil, 0, err
	}
	allowed = allowed.forSize(packed.Len())
	if err := unpacker.Reset(bytes.NewReader(packed.Bytes())); err != nil {
		return nil, 0, err
	}
	size, err := io.Copy(io.Discard, io.LimitReader(unpacker, int64(allowed.bytes)+1))
	switch {
	case size > int64(allowed.bytes):
		return nil, 0, errOverpacked
	case err != nil:
		return nil, 0, damagedFile(errors.New("part of it is missing or changed"))
	}
	return unpacker, allowed.records, unpacker.Reset(&packed)
}

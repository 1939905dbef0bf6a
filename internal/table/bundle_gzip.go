package table

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
)

// A campaign's file has no largest size. To refuse a small file that unpacks to something enormous, what it
// holds is instead kept in proportion to its size, and a file that Referee writes is padded to stay so.

// An allowance is what a file of any size may hold. Each further byte or record needs more of the file before it.
type allowance struct{ bytes, records int64 }

var campaignAllowance = allowance{bytes: 512 << 20, records: 500_000}

// leastPacked returns how much of a file must come before so many unpacked bytes and records.
func (a allowance) leastPacked(bytes, records int64) int64 {
	const unpackedForAByte, bytesForARecord = 20, 16
	return max((bytes-a.bytes)/unpackedForAByte, (records-a.records)*bytesForARecord)
}

var errOverpacked = errors.New("it unpacks to far more than a campaign file of its size does; export it again")

// A packer writes records in gzip, within an allowance.
type packer struct {
	allowed        allowance
	file           bytes.Buffer
	gzip           *gzip.Writer
	bytes, records int64
}

func newPacker(allowed allowance) *packer {
	p := &packer{allowed: allowed}
	p.gzip = gzip.NewWriter(&p.file)
	return p
}

func (p *packer) add(record []byte) error {
	p.bytes += int64(len(record))
	p.records++
	for int64(p.file.Len()) < p.allowed.leastPacked(p.bytes, p.records) {
		if err := p.gzip.Flush(); err != nil { // which writes an empty block, that unpacks to nothing
			return err
		}
	}
	_, err := p.gzip.Write(record)
	return err
}

func (p *packer) finish() ([]byte, error) {
	err := p.gzip.Close()
	return p.file.Bytes(), err
}

// An unpacker reads gzip, and fails from the moment that it is past its allowance.
type unpacker struct {
	allowed        allowance
	file           *countingReader
	gzip           *gzip.Reader
	bytes, records int64
}

func newUnpacker(file io.Reader, allowed allowance) (*unpacker, error) {
	counted := &countingReader{Reader: file}
	reader, err := gzip.NewReader(counted)
	return &unpacker{allowed: allowed, file: counted, gzip: reader}, err
}

func (u *unpacker) check() error {
	if u.file.count < u.allowed.leastPacked(u.bytes, u.records) {
		return errOverpacked
	}
	return nil
}

// countRecord is called for each record that has been decoded.
func (u *unpacker) countRecord() error {
	u.records++
	return u.check()
}

func (u *unpacker) Read(into []byte) (int, error) {
	if err := u.check(); err != nil {
		return 0, err
	}
	n, err := u.gzip.Read(into)
	u.bytes += int64(n)
	return n, err
}

type countingReader struct {
	io.Reader
	count int64
}

func (c *countingReader) Read(into []byte) (int, error) {
	n, err := c.Reader.Read(into)
	c.count += int64(n)
	return n, err
}

package exchange

import (
	"bytes"
	"errors"
)

const zipMagic = "PK\x03\x04"

// ErrLevelDB is the refusal of a Foundry database, whether a folder or one of its files.
var ErrLevelDB = errors.New(`this is a LevelDB database of Foundry 11 or later, which is not read; in Foundry, right-click an actor and choose "Export Data", ` +
	`or write out the whole pack with "fvtt package unpack"`)

var (
	errPicture  = errors.New("this is a picture; copy the stat block as text, and paste that")
	errDocument = errors.New("this is a formatted document; copy its stat blocks and paste them, or save it as plain text")
	errArchive  = errors.New("this is an archive; unpack it, and choose the files in it")
)

// signatures are how the files begin that people are likely to try.
var signatures = []struct {
	magic string
	cause error
}{
	{"%PDF-", errors.New("this is a PDF; copy the text of its stat blocks, and paste that or save it as a text file")},
	{"\xd0\xcf\x11\xe0", errors.New("this is an old .xls or .doc file, or one with a password; save it as xlsx, CSV or plain text, without a password")},
	{"SQLite format 3\x00", errors.New("this is an SQLite database, such as a campaign is kept in, and not Foundry's .db; export the characters from it first")},
	{"MANIFEST-0", ErrLevelDB},
	{`{\rtf`, errDocument},
	{"<!DOCTYPE html", errDocument},
	{"<!doctype html", errDocument},
	{"<html", errDocument},
	{"\x89PNG", errPicture},
	{"\xff\xd8\xff", errPicture},
	{"GIF8", errPicture},
	{"\x1f\x8b", errArchive},
	{"7z\xbc\xaf", errArchive},
	{"Rar!\x1a", errArchive},
}

// checkSignature says why a file cannot be read, if its first bytes show that.
func checkSignature(data []byte) error {
	for _, signature := range signatures {
		if bytes.HasPrefix(data, []byte(signature.magic)) {
			return signature.cause
		}
	}
	return nil
}

// binaryError says what it can about a file that is not text.
func binaryError(data []byte) error {
	const levelDBFooter = "\x57\xfb\x80\x8b\x24\x75\x47\xdb"
	if bytes.HasSuffix(data, []byte(levelDBFooter)) || bytes.Contains(data, []byte("!actors")) || bytes.Contains(data, []byte("leveldb.")) {
		return ErrLevelDB
	}
	return errors.New("this has NUL bytes in it, and is neither text nor an xlsx workbook; save it as one of those, with text in UTF-8")
}

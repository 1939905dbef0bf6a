package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing/fstest"
	"time"
)

// contents returns what an archive holds, all in one folder. Modules has a line for each: its path, and where it is.
func contents(scratch, program, modules string) (fs.FS, error) {
	files := fstest.MapFS{}
	now := time.Now()
	put := func(name string, mode fs.FileMode, data []byte) {
		files[path.Join("referee", name)] = &fstest.MapFile{Data: data, Mode: mode, ModTime: now}
		for dir := path.Dir(path.Join("referee", name)); dir != "."; dir = path.Dir(dir) {
			files[dir] = &fstest.MapFile{Mode: fs.ModeDir | 0o755, ModTime: now}
		}
	}
	binary, unread := fs.ReadFile(os.DirFS(scratch), program)
	put(program, 0o755, binary)
	notices, err := licences(modules)
	put("LICENCES.txt", 0o644, notices)

	source := os.DirFS(".")
	for _, root := range []string{"README.md", "LICENSE", "NOTICE", "docs", "examples"} {
		err = errors.Join(err, fs.WalkDir(source, root, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || strings.HasSuffix(name, "_test.go") {
				return err
			}
			data, err := fs.ReadFile(source, name)
			put(name, 0o644, data)
			return err
		}))
	}
	return files, errors.Join(unread, err)
}

// licences gathers the notices that must travel with the libraries in the binary.
func licences(modules string) ([]byte, error) {
	all, err := os.ReadFile("web/dist/licences.txt")
	for _, module := range slices.Compact(slices.Sorted(strings.Lines(modules))) {
		name, dir, ok := strings.Cut(strings.TrimSpace(module), " ")
		if !ok {
			continue
		}
		found, _ := fs.Glob(os.DirFS(dir), "[Ll][Ii][Cc][Ee][Nn][CcSs][Ee]*")
		notices, _ := fs.Glob(os.DirFS(dir), "NOTICE*")
		if len(found) == 0 {
			err = errors.Join(err, fmt.Errorf("%s has no licence file", name))
		}
		for _, file := range append(found, notices...) {
			text, unread := fs.ReadFile(os.DirFS(dir), file)
			all = fmt.Appendf(all, "== %s ==\n\n%s\n\n", name, bytes.TrimSpace(text))
			err = errors.Join(err, unread)
		}
	}
	return all, err
}

func tarball(files fs.FS) ([]byte, error) {
	var archive bytes.Buffer
	packed := gzip.NewWriter(&archive)
	w := tar.NewWriter(packed)
	err := errors.Join(w.AddFS(files), w.Close(), packed.Close())
	return archive.Bytes(), err
}

func zipped(files fs.FS) ([]byte, error) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	err := errors.Join(w.AddFS(files), w.Close())
	return archive.Bytes(), err
}

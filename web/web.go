// Package web holds the browser's side, built from src into dist. See docs/development.md.
package web

import (
	"embed"
	"io/fs"
)

//go:embed dist
var dist embed.FS

// Files returns the built pages.
func Files() fs.FS {
	files, _ := fs.Sub(dist, "dist") // the name is valid, and that is all that Sub checks
	return files
}

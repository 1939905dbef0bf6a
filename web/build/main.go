// Build writes the generated files: "openapi" writes the API's document, and "bundle" the browser's files.
// Run it from the web folder.
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/referee-rpg/referee/internal/server"
)

func main() {
	err := errors.New("usage: go run ./build openapi|bundle")
	if len(os.Args) == 2 && os.Args[1] == "openapi" {
		err = writeDocument()
	} else if len(os.Args) == 2 && os.Args[1] == "bundle" {
		err = bundle()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func writeDocument() error {
	reply := httptest.NewRecorder()
	server.New(server.Config{}).ServeHTTP(reply, httptest.NewRequestWithContext(context.Background(), http.MethodGet, "http://localhost/api/openapi.json", nil))
	var document bytes.Buffer
	if err := json.Indent(&document, reply.Body.Bytes(), "", "  "); err != nil {
		return err
	}
	return os.WriteFile("../docs/openapi.json", append(document.Bytes(), '\n'), 0o600)
}

func bundle() error {
	result := api.Build(api.BuildOptions{
		EntryPoints: []string{"src/app.tsx", "src/app.css", "src/index.html", "src/icon.svg"},
		Outdir:      "dist",
		AssetNames:  "[name]",
		Loader:      map[string]api.Loader{".html": api.LoaderCopy, ".svg": api.LoaderCopy, ".woff2": api.LoaderFile},
		Target:      api.ES2022,
		Format:      api.FormatESModule,
		LogLevel:    api.LogLevelWarning,
		Bundle:      true, Write: true, MinifyWhitespace: true, MinifySyntax: true, MinifyIdentifiers: true,
	})
	if len(result.Errors) > 0 {
		return errors.New("the bundle was not built")
	}
	return writeLicences()
}

// writeLicences gathers the notices that the bundled libraries and fonts ask to travel with them.
func writeLicences() error {
	var manifest struct{ Dependencies map[string]string }
	data, err := os.ReadFile("package.json")
	if err == nil {
		err = json.Unmarshal(data, &manifest)
	}
	if err != nil {
		return err
	}
	var all bytes.Buffer
	for _, name := range slices.Sorted(maps.Keys(manifest.Dependencies)) {
		licence, err := os.ReadFile(filepath.Join("node_modules", filepath.Clean(name), "LICENSE"))
		if err != nil {
			return err
		}
		fmt.Fprintf(&all, "== %s ==\n\n%s\n\n", name, bytes.TrimSpace(bytes.ReplaceAll(licence, []byte("\r"), nil)))
	}
	return os.WriteFile("dist/licences.txt", all.Bytes(), 0o600)
}

// Release builds an archive for each platform into a folder, with their checksums. Run it from the repository's root:
//
//	go run ./internal/release dist [OS/ARCH ...]
package main

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

var platforms = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

const command = "./cmd/referee"

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 {
		log.Fatal("usage: go run ./internal/release FOLDER [OS/ARCH ...]")
	}
	if len(os.Args) > 2 {
		platforms = os.Args[2:]
	}
	if err := release(context.Background(), os.Args[1], platforms); err != nil {
		log.Fatal(err)
	}
}

func release(ctx context.Context, folder string, platforms []string) (err error) {
	if err := os.MkdirAll(folder, 0o750); err != nil { //nolint:gosec // the maintainer names the folder
		return err
	}
	out, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, out.Close()) }()
	var sums []byte
	for _, platform := range platforms {
		name, archive, err := build(ctx, platform)
		if err == nil {
			err = out.WriteFile(name, archive, 0o644)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(folder, name))
	}
	return out.WriteFile("SHA256SUMS", sums, 0o644)
}

func build(ctx context.Context, platform string) (name string, archive []byte, err error) {
	system, architecture, _ := strings.Cut(platform, "/")
	scratch, err := os.MkdirTemp("", "referee")
	if err != nil {
		return "", nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	run := func(args ...string) ([]byte, error) {
		cmd := exec.CommandContext(ctx, "go", args...) //nolint:gosec // the arguments are ours
		cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+architecture)
		cmd.Stderr = os.Stderr
		return cmd.Output()
	}

	program, extension, pack := "referee", ".tar.gz", tarball
	if system == "windows" {
		program, extension, pack = "referee.exe", ".zip", zipped
	}
	if _, err := run("build", "-trimpath", "-buildvcs=auto", "-ldflags=-s -w", "-o", filepath.Join(scratch, program), command); err != nil {
		return "", nil, err
	}
	modules, err := run("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{else}}go {{.Root}}{{end}}", command)
	if err != nil {
		return "", nil, err
	}
	files, err := contents(scratch, program, string(modules))
	if err != nil {
		return "", nil, err
	}
	archive, err = pack(files)
	return "referee-" + system + "-" + architecture + extension, archive, err
}

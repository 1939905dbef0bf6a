package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	shownCommand = regexp.MustCompile(`(?m)^(?:go run \./cmd/)?referee ([^#<>\n]+)`)
	shownFight   = regexp.MustCompile("`referee play (examples/\\S+)` and type:\\s+```text\n([^`]+)```")
	shellWord    = regexp.MustCompile(`'[^']*'|"[^"]*"|\S+`)
	link         = regexp.MustCompile(`(?:\]\(|src=")([^)"#:]*)(?:#([\w-]+))?[)"]`)
)

func manual(t *testing.T) map[string]string {
	paths, _ := filepath.Glob("../../docs/*.md")
	pages := map[string]string{}
	for _, path := range append(paths, "../../README.md") {
		text, err := os.ReadFile(filepath.Clean(path))
		if pages[path] = string(text); err != nil {
			t.Fatal(err)
		}
	}
	return pages
}

// A command that serves, or names a file of the reader's own, is only parsed.
func TestTheManualsCommandsRun(t *testing.T) {
	pages, dir, ran := manual(t), t.TempDir(), 0
	if err := os.CopyFS(filepath.Join(dir, "examples"), os.DirFS("../../examples")); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
	for page, text := range pages {
		for _, shown := range shownCommand.FindAllStringSubmatch(text, -1) {
			args := shellWord.FindAllString(shown[1], -1)
			for i := range args {
				args[i] = strings.Trim(args[i], `'"`)
			}
			cmd, rest, err := Root().Find(args)
			if err == nil {
				err = cmd.ParseFlags(rest)
			}
			if err != nil || cmd.ValidateArgs(cmd.Flags().Args()) != nil {
				t.Fatalf("%s: %s: %v", page, shown[0], err)
			}
			if !strings.Contains(shown[1], "examples/") && !slices.Contains([]string{"roll", "odds", "find", "new", "template"}, cmd.Name()) {
				continue
			}
			if cmd.Name() == "sim" {
				args = append(args, "--trials", "20")
			}
			var out bytes.Buffer
			if ran++; Main(args, strings.NewReader(""), &out, &out) != done {
				t.Errorf("%s: %s:\n%s", page, shown[0], &out)
			}
		}
	}
	if ran < 8 {
		t.Errorf("only %d commands were run", ran)
	}
}

func TestTheManualsFightsCanBePlayed(t *testing.T) {
	played := 0
	for page, text := range manual(t) {
		for _, shown := range shownFight.FindAllStringSubmatch(text, -1) {
			var out bytes.Buffer
			if played++; Main([]string{"play", "../../" + shown[1], "--seed", "1"}, strings.NewReader(shown[2]), &out, &out) != done {
				t.Errorf("%s:\n%s", page, &out)
			}
		}
	}
	if played < 2 {
		t.Errorf("only %d fights were played", played)
	}
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	for page, text := range manual(t) {
		for _, found := range link.FindAllStringSubmatch(text, -1) {
			target := filepath.Join(filepath.Dir(page), found[1])
			if found[1] == "" {
				target = page
			}
			_, err := os.Stat(target)
			there, _ := os.ReadFile(filepath.Clean(target))
			heading := regexp.MustCompile(`(?im)^#+ ` + strings.ReplaceAll(found[2], "-", `\W+`) + `$`)
			if err != nil || found[2] != "" && !heading.Match(there) {
				t.Errorf("%s: %s leads nowhere", page, found[0])
			}
		}
	}
}

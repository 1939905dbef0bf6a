package cli

import (
	"bytes"
	"encoding/json"
	"os"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

// steering hides text, sets the window's title, clears the screen in two ways, and goes back over its line.
const steering = "\x1b[8m\x1b]0;title\a\x1b[2J\u009b2J\r\b\x7f"

// ownColour matches the codes that Referee uses, which hiding text is not among.
var ownColour = regexp.MustCompile(`\x1b\[([12]|(1;)?3\d)?m`)

func isControlCode(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }

func TestControlCharactersReachTheTerminalAsText(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a file's name cannot hold control characters there")
	}
	t.Chdir(t.TempDir())
	for name, value := range map[string]string{"TTY_FORCE": "1", "TERM": "xterm", "NO_COLOR": ""} {
		t.Setenv(name, value)
	}
	file, broken := "a"+steering+".yaml", "b"+steering+".yaml"
	for name, text := range map[string]string{
		file:   `{system: red, name: Vex, notes: "over\rwritten\Nhere"}`,
		broken: "{system: red, nme: Vex}",
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	data := "--data=" + steering
	for _, args := range [][]string{
		{"sheet", file}, {"sheet", broken}, {"sheet", "\x9b" + steering}, {"pack", "check", broken}, {"--" + steering},
		{"play", file, data}, {"campaign", data}, {"pack", "list", data}, {"backup", data}, {"campaign", "export", "a8m0title2J2J", "c" + steering, data},
	} {
		var screen bytes.Buffer
		Main(args, strings.NewReader("show Vex"), &screen, &screen)
		shown := ownColour.ReplaceAllString(screen.String(), "")
		if strings.ContainsFunc(shown, isControlCode) || !utf8.ValidString(shown) || !strings.Contains(shown, `\u001b[8m`) {
			t.Errorf("%q showed %q", args, shown)
		}
		if args[0] == "sheet" && shown == screen.String() {
			t.Errorf("%q lost its colours", args)
		}
	}

	var piped bytes.Buffer
	Main([]string{"campaign", data, "--json"}, nil, &piped, &piped)
	var list struct{ Campaigns []listedCampaign }
	if err := json.Unmarshal(piped.Bytes(), &list); err != nil || list.Campaigns[0].Name != "a"+steering {
		t.Errorf("got %q: %v", &piped, err)
	}
}

package verb_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/referee-rpg/referee/internal/engine/line"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/view"
)

type draft struct {
	Door, Tool string
	Luck       int
	Quietly    bool
}

var (
	doorsTab  = verb.Tab{ID: "doors", Label: "Doors"}
	doorField = verb.Name("door", "Door", func(d *draft, door string) { d.Door = door }, func(*draft) []string { return []string{"Vault", "Back door", "Hatch"} })
	toolField = verb.OneOf("tool", "Tool", func(d *draft, tool string) { d.Tool = tool }, "key", "crowbar").After("with")
	luckField = verb.Number("luck", "LUCK", 1, 5, func(d *draft, n int) { d.Luck = n }).Clause()

	openAction = verb.Action[draft]{
		ID: "open", Named: true, Tab: doorsTab, Check: canOpen, Do: verb.Surely(func(*draft) {}),
		Fields: verb.Fields[draft]{doorField, toolField, luckField, verb.Flag("quietly", "Quietly", func(d *draft) { d.Quietly = true })},
		Offer: func(_ *draft, m *verb.Menu[draft]) {
			m.Add("Open")
			m.Add("Force", toolField.Is("crowbar"))
		},
	}
	openAllAction = verb.Action[draft]{
		ID: "open all", Keyword: "open", Named: true, Tab: doorsTab, Label: "Open all", Do: openAction.Do,
		Fields: verb.Fields[draft]{verb.Word[draft]("all")},
	}
)

func canOpen(d *draft) error {
	switch {
	case d.Door == "Hatch":
		return errors.New("it is welded")
	case d.Door == "Vault" && d.Tool == "crowbar":
		return errors.New("it is too thick")
	}
	return nil
}

func listOf(actions ...verb.Action[draft]) *verb.List[draft] {
	return verb.NewList(func(*draft) string { return "Vex" }, actions...)
}

func read(t *testing.T, text string) (id string, d draft, err error) {
	t.Helper()
	l, err := line.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	if a := listOf(openAction, openAllAction).Read(l, true, &d); a != nil {
		id = a.ID
	}
	return id, d, l.Done("")
}

func TestAUsageComesFromTheFields(t *testing.T) {
	want := []string{"NAME open DOOR with key|crowbar [luck N] [quietly]", "NAME open all"}
	if diff := cmp.Diff(want, listOf(openAction, openAllAction).Usages()); diff != "" {
		t.Error(diff)
	}
}

func TestALineMeansTheActionThatReadsAllOfIt(t *testing.T) {
	id, d, err := read(t, "open back door with key quietly luck 2")
	if want := (draft{Door: "Back door", Tool: "key", Luck: 2, Quietly: true}); id != "open" || d != want || err != nil {
		t.Errorf("got %s, %+v and %v", id, d, err)
	}
	if id, _, err := read(t, "open all"); id != "open all" || err != nil {
		t.Errorf("got %s and %v", id, err)
	}
}

func TestAMistakeIsThatOfTheReadingThatGotFurthest(t *testing.T) {
	for text, want := range map[string]string{
		"open vualt with key":        "Vault",
		"open vault":                 `"with"`,
		"open vault with key luck 9": "5",
	} {
		if _, _, err := read(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, which lacks %s", text, err, want)
		}
	}
}

func TestAButtonHasWordsOnlyIfItHasNoForm(t *testing.T) {
	want := []view.Option{
		{ID: "open", Key: "open", Label: "Open", Tab: "doors", Group: "Doors", Form: true},
		{ID: "open", Key: "open:crowbar", Label: "Force", Tab: "doors", Group: "Doors", Form: true},
		{ID: "open all", Key: "open all", Label: "Open all", Tab: "doors", Group: "Doors", Words: line.Quote("Vex") + " open all"},
	}
	if diff := cmp.Diff(want, listOf(openAction, openAllAction).AppendButtons(nil, &draft{}, doorsTab)); diff != "" {
		t.Error(diff)
	}
}

func TestAChoiceIsRefusedOnlyIfNoOtherChoiceWouldHelp(t *testing.T) {
	for key, want := range map[string][]string{
		"open":         {"", "", "it is welded"},
		"open:crowbar": {"it is too thick", "", "it is welded"},
	} {
		form, _ := listOf(openAction).Form(&draft{}, key, doorsTab)
		var got []string
		for _, choice := range form.Fields[0].Choices {
			got = append(got, choice.Refused)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: %s", key, diff)
		}
	}
}

func TestAButtonCannotFixAFieldThatItsActionLacks(t *testing.T) {
	mistaken := openAllAction
	mistaken.Offer = verb.Button("Open all with luck", luckField.Is(1))
	defer func() {
		if recover() == nil {
			t.Error("it was offered")
		}
	}()
	listOf(mistaken).AppendButtons(nil, &draft{}, doorsTab)
}

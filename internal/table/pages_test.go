package table_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/png"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/notes"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
)

func writePage(t *testing.T, tt *tabletest.Table, id string, kind notes.Kind, title, text string) {
	t.Helper()
	_, err := tt.ChangePage(t.Context(), id, table.PageChange{Title: title, Kind: kind})
	must(t, err)
	_, err = tt.EditPage(t.Context(), table.GM, id, "", text)
	must(t, err)
}

func titlesOf(pages []table.ListedPage) string {
	return strings.Join(names.Of(pages, func(p table.ListedPage) string { return p.Title }), ", ")
}

func wantPages(t *testing.T, tt *tabletest.Table, seat, want string) {
	t.Helper()
	if got := titlesOf(tt.Pages(seat)); got != want {
		t.Errorf("%s has %q, want %q", seat, got, want)
	}
}

// allThatIsSent has the answer to everything that a seat can ask about some pages.
func allThatIsSent(t *testing.T, tt *tabletest.Table, seat, picture string, ids ...string) string {
	t.Helper()
	all := []any{tt.View(seat), tt.Pages(seat), tt.SearchPages(seat, "e"), tt.Complete(table.Request{Seat: seat, Line: "hand out "})}
	for _, id := range ids {
		page, unread := tt.ReadPage(seat, id, nil)
		text, untold := tt.PageText(seat, id)
		shown, unshown := tt.PagePicture(t.Context(), seat, id, picture)
		all = append(all, page, text, shown, errors.Join(unread, untold, unshown, errors.New("")).Error())
	}
	sent, err := json.Marshal(all)
	must(t, err)
	return string(sent)
}

func TestAPlayerLearnsNothingOfPagesThatTheyWereNotShown(t *testing.T) {
	tt := sit(t)
	vex, moss := tt.Seat("Vex"), tt.Seat("Moss")
	var data bytes.Buffer
	must(t, png.Encode(&data, image.NewGray(image.Rect(0, 0, 2, 2))))
	picture, err := tt.AddPicture(t.Context(), data.Bytes())
	must(t, err)
	shows := "![x](picture:" + picture.ID + ")"
	_, err = tt.EditPage(t.Context(), moss, notes.JournalID, "", "Brick, [[Letter]], [[Plot]] and "+shows)
	must(t, err)
	writePage(t, tt, "poster", notes.Handout, "Poster", "See [[Letter]].")
	tt.Play("hand out Poster to Moss")
	sent := func(seat string) string {
		return allThatIsSent(t, tt, seat, picture.ID, "letter", "plot", "poster", "scene-0", notes.JournalID)
	}
	before := sent(moss) + sent(table.Screen)

	writePage(t, tt, "plot", notes.Note, "Plot", "The ferryman lies. "+shows)
	writePage(t, tt, "letter", notes.Handout, "Letter", "Meet me. "+shows)
	_, err = tt.EditPage(t.Context(), table.GM, "scene-0", "", "Secret door")
	must(t, err)
	tt.Play("hand out Letter to Vex", "hand out Poster to Vex")
	if diff := cmp.Diff(before, sent(moss)+sent(table.Screen)); diff != "" {
		t.Error(diff)
	}
	shown, err := tt.PagePicture(t.Context(), vex, "letter", picture.ID)
	if must(t, err); !bytes.Equal(shown.Data, data.Bytes()) || strings.Contains(sent(moss), `"data"`) {
		t.Error("the picture is not for Vex alone")
	}
	if tt.DeletePictures(t.Context(), picture.ID) == nil {
		t.Error("a picture that pages show was deleted")
	}
	if _, err := tt.EditPage(t.Context(), vex, "letter", "", "Forged"); err == nil {
		t.Error("a player changed a handout")
	}
}

func TestHandoutsAreKeptUntilTakenBack(t *testing.T) {
	tt := sit(t)
	vex := tt.Seat("Vex")
	writePage(t, tt, "a", notes.Handout, "Letter to Vex", "Meet me.")
	writePage(t, tt, "b", notes.Handout, "Map", "North.")
	tt.Refuses(`hand out Map to Vex and Moss`, "no player holds Moss")
	tt.RefusesAs(vex, "hand out Map", "only the GM")
	tt.Refuses("take back Map", "nothing to take back")
	digest := tt.View(table.GM).Pages
	tt.Play("hand out Letter to Vex to Vex", "set Vex hp 9", "undo")
	if tt.View(table.GM).Pages == digest {
		t.Error("the GM's screens are not told")
	}
	wantPages(t, tt, vex, "Party journal, Letter to Vex")
	wantPages(t, tt, tt.Seat("Moss"), "Party journal")

	tt.Play("display Map", "display Letter to Vex", "take back Letter to Vex")
	if pages := tt.Pages(table.Screen); titlesOf(pages) != "Party journal, Map" || pages[1].Displayed {
		t.Errorf("the shared screen has %+v", pages)
	}
	wantPages(t, tt, vex, "Party journal, Map")
}

func TestNothingTypedIsLost(t *testing.T) {
	tt := sit(t)
	ctx := t.Context()
	tt.Play("new scene Roof")
	roof := notes.IDOfScene(tt.View(table.GM).Scene.ID)
	for _, line := range []string{"From one tab", "From another"} {
		_, err := tt.EditPage(ctx, table.GM, roof, "", line)
		must(t, err)
	}
	tt.Play("undo")
	text, err := tt.PageText(table.GM, roof)
	if must(t, err); text != "From one tab\nFrom another" {
		t.Errorf("the notes of an undone scene are %q", text)
	}

	writePage(t, tt, "a", notes.Note, "Plot", "One")
	_, err = tt.ChangePage(ctx, "a", table.PageChange{Deleted: new(true)})
	must(t, err)
	writePage(t, tt, "b", notes.Note, "Plot", "Other")
	_, err = tt.EditPage(ctx, table.GM, "a", "One", "One more")
	must(t, err)
	if got := titlesOf(tt.SearchPages(table.GM, "one more")); got != "Plot 2" {
		t.Errorf("a page that was deleted under an editor is %q", got)
	}

	_, tooLong := tt.EditPage(ctx, table.GM, "b", "Other", strings.Repeat("a", notes.MaxText+1))
	tt.Store.Broken = errors.New("full")
	_, unsaved := tt.EditPage(ctx, table.GM, "b", "Other", "Changed")
	if text, _ := tt.PageText(table.GM, "b"); tooLong == nil || unsaved == nil || text != "Other" {
		t.Errorf("refused edits gave %v and %v, and left %q", tooLong, unsaved, text)
	}
}

func TestAFolderNeverWritesOverAPage(t *testing.T) {
	tt := sit(t)
	tt.Play("rename scene Attic")
	add := func(text string) string {
		added, err := tt.AddFolder(t.Context(), []notes.File{{Name: "attic.md", Data: []byte(text)}, {Name: "Plot.md", Data: []byte(text)}})
		must(t, err)
		return titlesOf(added.Pages)
	}
	got := []string{add("first"), add("first"), add("second"), add("second")}
	if diff := cmp.Diff([]string{"Attic, Plot", "", "attic 2, Plot 2", ""}, got); diff != "" {
		t.Error(diff)
	}
}

func wantText(t *testing.T, tt *tabletest.Table, id, want string) {
	t.Helper()
	if got, err := tt.PageText(table.GM, id); err != nil || got != want {
		t.Errorf("the page %s has %q (%v), want %q", id, got, err, want)
	}
}

func TestTheGMKeepsWhatAPlayerTakesOutOfTheJournal(t *testing.T) {
	tt := sit(t)
	vex := tt.Seat("Vex")
	edit := func(base, edited string) {
		_, err := tt.EditPage(t.Context(), vex, notes.JournalID, base, edited)
		must(t, err)
	}
	const typed, mended = "We owe Lou 500.\nThe ferryman leis about the tide.", "We owe Lou 500.\nThe ferryman lies about the tide."
	edit("", typed)
	edit(typed, mended)
	wantPages(t, tt, table.GM, "Scene 1, Party journal")

	for range 2 { // the second is a retry
		edit(mended, "We owe Lou 500.")
	}
	wantText(t, tt, notes.ErasedID, "## By Vex\n\nThe ferryman lies about the tide.\n\n")
	wantPages(t, tt, vex, "Party journal")
	adventure, err := tt.Adventure(t.Context())
	if err != nil || len(adventure.Pages) > 0 {
		t.Errorf("an adventure has the pages %v (%v)", adventure.Pages, err)
	}
}

func TestLinksFollowARenamedPageUnlessThatWouldGiveItsTitleAway(t *testing.T) {
	tt := sit(t)
	tt.Seat("Vex")
	writePage(t, tt, "letter", notes.Handout, "Letter", "Dear Lou")
	writePage(t, tt, "plot", notes.Note, "Plot", "A Letter: [[letter]], [[Letter|the clue]], [it](Handouts/Letter.md), [[Letters]], [web](https://example.com/Letter).")
	writePage(t, tt, "poster", notes.Handout, "Poster", "See [[Letter]].")
	tt.Play("hand out Poster to Vex")
	_, err := tt.ChangePage(t.Context(), "letter", table.PageChange{Title: "Forgery"})
	must(t, err)
	wantText(t, tt, "plot", `A Letter: [[Forgery]], [[Forgery\|the clue]], [[Forgery\|it]], [[Letters]], [web](https://example.com/Letter).`)
	wantText(t, tt, "poster", "See [[Letter]].")
}

func TestACopyOfASceneHasItsNotesAndLinksFollowItsName(t *testing.T) {
	tt := sit(t)
	_, err := tt.EditPage(t.Context(), table.GM, notes.IDOfScene(game.FirstScene), "", "Rain.")
	must(t, err)
	tt.Play("copy scene Roof", "undo", "copy scene Roof")
	wantText(t, tt, notes.IDOfScene(tt.View(table.GM).Scene.ID), "Rain.")

	writePage(t, tt, "plot", notes.Note, "Plot", "End on [[Roof]].")
	tt.Play("rename scene Helipad")
	wantText(t, tt, "plot", "End on [[Helipad]].")
}

func TestLinksFollowTheUndoAndRedoOfAScenesRename(t *testing.T) {
	tt := sit(t)
	tt.Play("new scene Roof", "rename scene Helipad", "scene Scene 1", "rename scene Bar")
	writePage(t, tt, "plot", notes.Note, "Plot", "From [[Bar]] to [[Helipad]].")
	tt.Play("undo", "undo")
	wantText(t, tt, "plot", "From [[Scene 1]] to [[Roof]].")
	tt.Play("undo", "redo", "redo")
	wantText(t, tt, "plot", "From [[Scene 1]] to [[Helipad]].")
}

func TestOnlyThoseWhoWillBeThereAreToldWhereSomeoneGoes(t *testing.T) {
	tt := sit(t)
	vex, moss := tt.Seat("Vex"), tt.Seat("Moss")
	tt.Play("new scene Vault", "Vex go to Vault")
	if said := fmt.Sprint(tt.View(vex).Log); !strings.Contains(said, "Vex goes to Vault.") {
		t.Errorf("Vex reads %s", said)
	}
	tt.Hides(moss, "Vault")
}

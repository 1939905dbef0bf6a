package server_test

import (
	"bytes"
	"image"
	"image/png"
	"net/http"
	"testing"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/server"
	"github.com/referee-rpg/referee/internal/table"
)

func TestAPictureCanBeDeletedOnceNoMapHasIt(t *testing.T) {
	f := setUp(t)
	var data bytes.Buffer
	must(data, png.Encode(&data, image.NewGray(image.Rect(0, 0, 8, 8))))
	id := must(f.red.AddPicture(t.Context(), data.Bytes())).ID
	must(f.cypher.AddPicture(t.Context(), data.Bytes()))
	play := func(line string) { must(f.red.Play(t.Context(), table.Request{Seat: table.GM, Line: line})) }
	remove := func() int {
		status, _ := call[server.Done](f, gm, http.MethodDelete, f.at("/pictures/"+id), nil)
		return status
	}

	play("picture " + id)
	_, listed := call[[]table.ListedPicture](f, gm, http.MethodGet, f.at("/pictures"), nil)
	want := table.ListedPicture{ID: id, Type: "image/png", Bytes: data.Len(), InUse: true}
	if status := remove(); status != http.StatusConflict || len(listed) != 1 || listed[0] != want {
		t.Errorf("under the map, it is listed as %+v, and deleting it gave %d", listed, status)
	}

	play("picture none")
	if _, stored := call[table.Picture](f, gm, http.MethodGet, f.at("/pictures/"+id), nil); !bytes.Equal(stored.Data, data.Bytes()) {
		t.Errorf("it reads back as %+v", stored)
	}
	if status := remove(); status != http.StatusOK || len(must(f.red.Pictures(t.Context()))) != 0 || len(must(f.cypher.Pictures(t.Context()))) != 1 {
		t.Errorf("deleting it gave %d, and left it or took another campaign's", status)
	}

	play("undo")
	if status, shown := call[table.Picture](f, gm, http.MethodGet, f.at("/picture"), nil); status != http.StatusOK || shown.Data != nil {
		t.Errorf("after an undo, got %d and %+v", status, shown)
	}
	_, file := call[server.File](f, gm, http.MethodGet, f.at("/file"), nil)
	status, _ := call[server.Listing](f, gm, http.MethodPost, "/api/v1/imports", file)
	if status != http.StatusOK || file.Name != "the-noodle-bar-job-campaign.referee" {
		t.Errorf("importing %s gave %d", file.Name, status)
	}
}

func TestTheJoinLinkIsServedThePortraitsOfItsListAndNoFoes(t *testing.T) {
	f := setUp(t)
	player, invited := must(f.red.Join(t.Context(), game.Nobody)).Secret, f.red.Label().Invite
	for side, card := range f.red.View(table.GM).Scene.Cards {
		var data bytes.Buffer
		must(data, png.Encode(&data, image.NewGray(image.Rect(0, 0, side+1, side+1))))
		_, kept := call[table.Picture](f, player, http.MethodPost, f.at("/portraits"), server.File{Name: "face.png", Data: data.Bytes()})
		must(f.red.Play(t.Context(), table.Request{Seat: table.GM, Line: "portrait " + card.Name + " " + kept.ID}))
		if _, served := call[table.Picture](f, invited, http.MethodGet, f.at("/portraits/"+kept.ID), nil); (served.Data == nil) != card.Foe {
			t.Errorf("%s's portrait is served as %+v", card.Name, served)
		}
	}

	_, file := call[server.File](f, gm, http.MethodGet, f.at("/file"), nil)
	_, imported := call[server.Listing](f, gm, http.MethodPost, "/api/v1/imports", file)
	_, view := call[table.View](f, gm, http.MethodGet, "/api/v1/campaigns/"+imported.ID, nil)
	if _, served := call[table.Picture](f, gm, http.MethodGet, "/api/v1/campaigns/"+imported.ID+"/portraits/"+view.Scene.Cards[0].Portrait, nil); served.Data == nil {
		t.Error("the campaign's file lost a portrait")
	}

	for _, data := range [][]byte{[]byte("<svg/>"), make([]byte, 200<<10)} {
		if status, _ := call[table.Picture](f, player, http.MethodPost, f.at("/portraits"), server.File{Name: "face", Data: data}); status != http.StatusConflict {
			t.Errorf("%d bytes that are no portrait gave %d", len(data), status)
		}
	}
}

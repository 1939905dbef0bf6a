package server_test

import (
	"bytes"
	"context"
	"crypto/rand"
	"image"
	"image/png"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/referee-rpg/referee/internal/server"
)

func TestADeletedCampaignsLinksOpenNothingUntilItIsRestored(t *testing.T) {
	f := setUp(t)
	secrets := f.secrets()
	wantStatus := func(want int) {
		t.Helper()
		for _, who := range []string{"player", "bot", "screen", "invited"} {
			if status, _ := call[server.Session](f, secrets[who], http.MethodGet, "/api/v1/session", nil); status != want {
				t.Errorf("%s got %d, want %d", who, status, want)
			}
		}
	}
	wantStatus(http.StatusOK)
	web := httptest.NewServer(f.handler)
	defer web.Close()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	socket, _, err := websocket.Dial(ctx, web.URL+f.at("/live"), &websocket.DialOptions{Subprotocols: []string{"referee", secrets["player"]}}) //nolint:bodyclose // Dial closes it
	must(socket, err).SetReadLimit(-1)
	if _, _, err := socket.Read(ctx); err != nil {
		t.Fatal(err)
	}

	call[server.Done](f, gm, http.MethodDelete, f.at(""), nil)
	if _, _, err := socket.Read(ctx); websocket.CloseStatus(err) != 4401 {
		t.Errorf("the socket gave %v", err)
	}
	wantStatus(http.StatusUnauthorized)
	_, deleted := call[[]server.Deleted](f, gm, http.MethodGet, "/api/v1/deleted", nil)
	if len(deleted) != 1 || deleted[0].Name != "The Noodle Bar Job" {
		t.Fatalf("the deleted are %v", deleted)
	}
	call[server.Listing](f, gm, http.MethodPost, "/api/v1/deleted/"+deleted[0].ID+"/restore", nil)
	wantStatus(http.StatusOK)
}

func TestACampaignWithManyLargePicturesMoves(t *testing.T) {
	f := setUp(t)
	for range 15 {
		noise, picture := image.NewGray(image.Rect(0, 0, 2200, 2200)), &bytes.Buffer{}
		must(rand.Read(noise.Pix))
		must(picture, (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(picture, noise))
		must(f.red.AddPicture(t.Context(), picture.Bytes()))
	}
	download := f.serve(f.request(gm, http.MethodGet, f.at("/download"), ""))
	if named := download.Header().Get("Content-Disposition"); !strings.HasSuffix(named, "'the-noodle-bar-job-campaign.referee") || download.Body.Len() < 64<<20 {
		t.Fatalf("%s has %d bytes", named, download.Body.Len())
	}
	status, added := call[server.Listing](f, gm, http.MethodPost, "/api/v1/imports", server.File{Data: download.Body.Bytes()})
	if !strings.HasSuffix(added.Name, "Job 2") || len(must(f.db.Pictures(t.Context(), added.ID))) != 15 {
		t.Errorf("got %d, %+v", status, added)
	}
}

func TestAFileTooLargeForHTTPIsSentToTheCommand(t *testing.T) {
	f := setUp(t)
	request := f.request(gm, http.MethodPost, "/api/v1/imports", "")
	request.ContentLength = 140 << 20
	if reply := f.serve(request); reply.Code != http.StatusRequestEntityTooLarge || !strings.Contains(reply.Body.String(), "referee campaign import") {
		t.Errorf("got %s", reply.Body)
	}
}

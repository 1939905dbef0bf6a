package server_test

import (
	"net/http"
	"testing"

	"github.com/referee-rpg/referee/internal/server"
	"github.com/referee-rpg/referee/internal/table"
)

func TestAPackGoesUpInAnyEncodingOnceAndComesBackAsUTF8(t *testing.T) {
	f := setUp(t)
	const start = "format: 1\nsystem: red\ngear: {name: Caf"
	at := "/api/v1/campaigns/" + f.red.ID
	change := server.PackChange{ID: "once", Put: []server.File{{Name: "house rules.yaml", Data: []byte(start + "\xe9}")}}}
	if _, preview := call[table.PackPreview](f, gm, http.MethodPost, at+"/pack-previews", change); len(preview.Added) != 1 || preview.Added[0].Name != "Café" {
		t.Errorf("the preview is %+v", preview)
	}
	if _, library := call[table.Library](f, gm, http.MethodGet, at+"/packs", nil); len(library.Homebrew) > 0 || library.Upgrade {
		t.Errorf("after a preview the library is %+v", library)
	}
	for range 2 {
		if status, _ := call[table.Outcome](f, gm, http.MethodPost, at+"/packs", change); status != http.StatusOK {
			t.Errorf("the change gave %d", status)
		}
	}
	if _, file := call[server.File](f, gm, http.MethodGet, at+"/pack?name=house+rules.yaml", nil); string(file.Data) != start+"é}" {
		t.Errorf("it came back as %q", file.Data)
	}
}

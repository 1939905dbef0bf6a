//go:build unix

package load_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/coder/websocket"
)

// relay is the baseline: a server with no game and no database. For each command it appends 2 kB to
// the table's own file, syncs that, and sends the same bytes to each screen.
func relay(tb testing.TB, tables int) venue {
	mux, dir, padding := http.NewServeMux(), tb.TempDir(), strings.Repeat("x", 2000)
	v := venue{handler: mux, move: func(i int) (m move) {
		for client := range m.seqs {
			m.seqs[client] = i + 1
		}
		return m
	}}
	for i := range tables {
		r := room{strconv.Itoa(i), make([]seat, clients)}
		v.rooms = append(v.rooms, r)
		file := must(os.Create(filepath.Clean(filepath.Join(dir, r.id))))
		tb.Cleanup(func() { _ = file.Close() })
		screens, seq := make(chan *websocket.Conn, clients), 0
		mux.HandleFunc("GET /api/v1/campaigns/"+r.id+"/live", func(w http.ResponseWriter, r *http.Request) {
			socket := must(websocket.Accept(w, r, nil))
			screens <- socket
			_ = socket.Write(r.Context(), websocket.MessageText, []byte(`{"seq":0}`)) // a client notices what it is not sent
			for err := error(nil); err == nil; {
				_, _, err = socket.Read(r.Context())
			}
		})
		mux.HandleFunc("POST /api/v1/campaigns/"+r.id+"/commands", func(_ http.ResponseWriter, r *http.Request) {
			seq++
			message := fmt.Appendf(nil, `{"changes":[{"path":"/seq","value":%d}],"padding":"%s"}`, seq, padding)
			must(must(file.Write(message)), file.Sync())
			for range clients {
				socket := <-screens
				_ = socket.Write(r.Context(), websocket.MessageText, message)
				screens <- socket
			}
		})
	}
	return v
}

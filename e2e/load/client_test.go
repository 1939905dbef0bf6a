//go:build unix

package load_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/coder/websocket"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/server"
)

// A party is the five clients of one table. They ask for what browsers would.
type party struct {
	url   string
	seats []seat
	web   *http.Client
	gm    *websocket.Conn
	turn  game.ID
	shown [clients]chan int // the Seq of each push
	seqs  [clients]int
	// pushed and fetched count the bytes of messages and of replies.
	pushed, fetched atomic.Int64
}

func dial(ctx context.Context, url, secret string) *websocket.Conn {
	socket, _, err := websocket.Dial(ctx, url+"/live?fine", &websocket.DialOptions{Subprotocols: []string{"referee", secret}}) //nolint:bodyclose // Dial closes it
	must(socket, err).SetReadLimit(-1)
	return socket
}

func join(ctx context.Context, tb testing.TB, url string, seats []seat) *party {
	p := &party{url: url, seats: seats, web: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: clients + 1}}}
	for i, seat := range seats {
		p.shown[i] = make(chan int, 16)
		socket := dial(ctx, url, seat.secret)
		go p.read(ctx, socket, i)
		if i == 0 {
			p.gm = socket
		}
		if err := watch(ctx, socket, seat.plays); err != nil {
			tb.Fatal(err)
		}
		p.seqs[i] = <-p.shown[i]
	}
	p.pushed.Store(0)
	p.fetched.Store(0)
	return p
}

// watch has a character's sheet pushed with the view.
func watch(ctx context.Context, socket *websocket.Conn, who game.ID) error {
	return socket.Write(ctx, websocket.MessageText, fmt.Appendf(nil, `{"watch":%d}`, who))
}

// seqIn returns the Seq in a whole view or in a patch, if it has one.
func seqIn(message []byte) (seq int, found bool) {
	if !bytes.HasPrefix(message, []byte(`{"changes"`)) { // then a search would find the Seq of a log entry first
		var whole struct{ Seq *int }
		if json.Unmarshal(message, &whole) != nil || whole.Seq == nil {
			return 0, false
		}
		return *whole.Seq, true
	}
	_, rest, found := bytes.Cut(message, []byte(`"/seq","value":`))
	if !found {
		return 0, false
	}
	return must(strconv.Atoi(string(rest[:bytes.IndexAny(rest, ",}")]))), true
}

// buffers are shared by the clients, since one each would count a thousand whole views as the server's memory.
var buffers = sync.Pool{New: func() any { return &bytes.Buffer{} }}

// read reads each push whole, but parses no more than its Seq, since the clients share the server's cores.
func (p *party) read(ctx context.Context, socket *websocket.Conn, client int) {
	defer close(p.shown[client])
	context.AfterFunc(ctx, func() { _ = socket.CloseNow() })
	for {
		_, reader, err := socket.Reader(context.WithoutCancel(ctx))
		if err != nil {
			return
		}
		message := buffers.Get().(*bytes.Buffer)
		message.Reset()
		if _, err = message.ReadFrom(reader); err != nil {
			return
		}
		p.pushed.Add(int64(message.Len()))
		seq, found := seqIn(message.Bytes())
		buffers.Put(message)
		if found {
			p.shown[client] <- seq
		}
	}
}

// open makes the requests that come before a move: for its form, and for its previews.
func (p *party) open(ctx context.Context, m move) error {
	if m.form != "" {
		if err := p.call(ctx, m.client, http.MethodGet, m.form, nil); err != nil {
			return err
		}
	}
	for _, text := range m.previews {
		if err := p.call(ctx, m.client, http.MethodPost, "/previews", must(json.Marshal(server.Command{Line: text}))); err != nil {
			return err
		}
	}
	return nil
}

// play returns once a move is acknowledged, and is on every screen that is told of it. The GM's sheet then follows the turn.
func (p *party) play(ctx context.Context, id string, m move) error {
	command := server.Command{ID: id, Line: m.line, Revision: &p.seqs[m.client]}
	if err := p.call(ctx, m.client, http.MethodPost, "/commands", must(json.Marshal(command))); err != nil {
		return fmt.Errorf("%s: %w", m.line, err)
	}
	for i, shown := range p.shown {
		for p.seqs[i] < m.seqs[i] {
			seq, open := <-shown
			if !open {
				return fmt.Errorf("client %d was never shown %s", i, m.line)
			}
			p.seqs[i] = seq
		}
	}
	if m.turn == p.turn {
		return nil
	}
	p.turn = m.turn
	return watch(ctx, p.gm, m.turn)
}

func (p *party) call(ctx context.Context, client int, method, path string, body []byte) error {
	request := must(http.NewRequestWithContext(ctx, method, p.url+path, bytes.NewReader(body)))
	request.Header.Set("Authorization", "Bearer "+p.seats[client].secret)
	request.Header.Set("Accept-Encoding", "gzip") // as a browser does, but the reply is not unpacked
	reply, err := p.web.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = reply.Body.Close() }()
	if reply.StatusCode != http.StatusOK {
		problem, _ := io.ReadAll(reply.Body)
		return fmt.Errorf("%s: %s", reply.Status, problem)
	}
	size, err := io.Copy(io.Discard, reply.Body)
	p.fetched.Add(size)
	return err
}

package e2e

import (
	"io"
	"net"
	"strings"
	"sync"
	"testing"
)

// A relay stands between a phone and a server, and can go silent as a lost signal does: it closes nothing.
type relay struct {
	address string
	// passing is held for writing while nothing gets through.
	passing sync.RWMutex
}

func relayTo(t *testing.T, s *server) *relay {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	r := &relay{address: listener.Addr().String()}
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			far, err := new(net.Dialer).DialContext(t.Context(), "tcp", "127.0.0.1:"+s.port)
			if err != nil {
				return
			}
			go r.pass(near, far)
			go r.pass(far, near)
		}
	}()
	return r
}

// link returns one that goes through the relay.
func (r *relay) link(direct string) string {
	_, secret, _ := strings.Cut(direct, "#")
	return "http://" + r.address + "/#" + secret
}

func (r *relay) pass(from, to net.Conn) {
	_, _ = io.Copy(gated{to, r}, from)
	_ = to.Close()
}

type gated struct {
	to io.Writer
	*relay
}

func (g gated) Write(data []byte) (int, error) {
	g.passing.RLock()
	defer g.passing.RUnlock()
	return g.to.Write(data)
}

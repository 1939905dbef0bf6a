package server

import (
	"crypto/sha256"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"

	"golang.org/x/time/rate"
)

// The limits, which docs/hosting.md states. The GM's link has no limit of rate or sockets.
const (
	requestsASecond, requestBurst = 100, 300
	// clientsALink is how many clients must flood one link together to shut out its other users.
	clientsALink = 4
	socketsALink = 16

	// MaxConnections is for the listener to enforce.
	MaxConnections = 4096
)

// A linkUsage is what one link has used of its limits.
type linkUsage struct {
	requests *rate.Limiter
	sockets  atomic.Int32

	mu      sync.Mutex
	clients map[netip.Addr]*rate.Limiter
}

func newLinkUsage() *linkUsage {
	return &linkUsage{requests: rate.NewLimiter(clientsALink*requestsASecond, clientsALink*requestBurst), clients: map[netip.Addr]*rate.Limiter{}}
}

// allow counts a request against its client first, so that a flood uses up little of the link's own limit.
func (u *linkUsage) allow(client netip.Addr) bool {
	const mostClients = 256
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.clients[client] == nil {
		if len(u.clients) >= mostClients {
			clear(u.clients)
		}
		u.clients[client] = rate.NewLimiter(requestsASecond, requestBurst)
	}
	return u.clients[client].Allow() && u.requests.Allow()
}

// clientOf returns who sent a request. A proxy adds that to the end of a header, and what comes before is only the client's word.
// A forged address gains no more than the link's own limit.
func (s *server) clientOf(r *http.Request) netip.Addr {
	if forwarded := r.Header.Values("X-Forwarded-For"); len(forwarded) > 0 && s.Host.Proxy() != "" {
		last := forwarded[len(forwarded)-1]
		if client, err := netip.ParseAddr(strings.TrimSpace(last[strings.LastIndex(last, ",")+1:])); err == nil {
			return client
		}
	}
	peer, _ := netip.ParseAddrPort(r.RemoteAddr) // those with no address count as one client
	return peer.Addr()
}

// linkUsages is keyed by digests, so that timing a look-up reveals nothing about a secret.
type linkUsages struct {
	mu    sync.Mutex
	known map[[sha256.Size]byte]*linkUsage
}

func newLinkUsages() *linkUsages { return &linkUsages{known: map[[sha256.Size]byte]*linkUsage{}} }

// of returns the usage of a secret, which is added the first time.
func (vs *linkUsages) of(secret string) *linkUsage {
	key := sha256.Sum256([]byte(secret))
	vs.mu.Lock()
	defer vs.mu.Unlock()
	if vs.known[key] == nil {
		vs.known[key] = newLinkUsage()
	}
	return vs.known[key]
}

// limit slows a flood on one link, and first of all from one of its clients, since everyone shares the join link.
// Wrong secrets are not slowed: a right one is too long to guess, and a wrong one costs only a digest.
func (s *server) limit(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		secret := secretOf(r.Header)
		if !strings.HasPrefix(r.URL.Path, prefix) || s.Campaigns.TableOf(secret) == nil {
			next.ServeHTTP(w, r)
			return
		}
		if !s.usage.of(secret).allow(s.clientOf(r)) {
			slowDown(w, "this link is sending too many requests")
			return
		}
		next.ServeHTTP(w, r)
	})
}

// countSocket counts one against its link until release is called, unless the link has too many.
func (s *server) countSocket(secret string) (release func(), allowed bool) {
	if s.Campaigns.TableOf(secret) == nil {
		return func() {}, true
	}
	sockets := &s.usage.of(secret).sockets
	if sockets.Add(1) > socketsALink {
		sockets.Add(-1)
		return nil, false
	}
	return func() { sockets.Add(-1) }, true
}

func slowDown(w http.ResponseWriter, why string) {
	w.Header().Set("Retry-After", "1")
	writeProblem(w, http.StatusTooManyRequests, why+"; wait a moment, and try again")
}

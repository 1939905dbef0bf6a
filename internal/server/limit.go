package server

import (
	"crypto/sha256"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"

	"golang.org/x/time/rate"
)

// The limits, which docs/hosting.md states. The GM's link has no limit of rate or sockets.
const (
	requestsASecond, requestBurst = 100, 300
	socketsALink                  = 16

	// MaxConnections is for the listener to enforce.
	MaxConnections = 4096
)

// A linkUsage is what one link has used of its limits.
type linkUsage struct {
	requests *rate.Limiter
	sockets  atomic.Int32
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
		vs.known[key] = &linkUsage{requests: rate.NewLimiter(requestsASecond, requestBurst)}
	}
	return vs.known[key]
}

// limit slows a flood from one link. Nothing goes by address, since behind a proxy everyone has the same one.
// Wrong secrets are not slowed: a right one is too long to guess, and a wrong one costs only a digest.
func (s *server) limit(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		secret := secretOf(r.Header)
		if !strings.HasPrefix(r.URL.Path, prefix) || s.Campaigns.TableOf(secret) == nil {
			next.ServeHTTP(w, r)
			return
		}
		v := s.usage.of(secret)
		if !v.requests.Allow() {
			slowDown(w, "this link is sending too many requests")
			return
		}
		if wantsSocket(r) {
			sockets := v.sockets.Add(1)
			defer v.sockets.Add(-1)
			if sockets > socketsALink {
				slowDown(w, "this link is open on too many screens")
				return
			}
		}
		next.ServeHTTP(w, r)
	})
}

func slowDown(w http.ResponseWriter, why string) {
	w.Header().Set("Retry-After", "1")
	writeProblem(w, http.StatusTooManyRequests, why+"; wait a moment, and try again")
}

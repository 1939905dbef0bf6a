package server

import (
	"crypto/sha256"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/referee-rpg/referee/internal/table"
)

// The limits, which docs/hosting.md states. The GM's link has no limit of rate or sockets.
const (
	largestBody  = 8 << 20
	bodyPatience = 2 * time.Minute

	requestsASecond, requestBurst = 100, 300
	guessesASecond, guessBurst    = 1, 20
	socketsALink                  = 16

	// MaxConnections is for the listener to enforce.
	MaxConnections = 4096
	// mostGuessers bounds the memory that strangers can take.
	mostGuessers = 10_000
)

// A visitor is a secret that has opened a table.
type visitor struct {
	campaign string
	requests *rate.Limiter
	sockets  int
}

// visitors goes by digests, so that a look-up's time says nothing of a secret.
type visitors struct {
	mu       sync.Mutex
	known    map[[sha256.Size]byte]*visitor
	guessers map[string]*rate.Limiter
}

func newVisitors() *visitors {
	return &visitors{known: map[[sha256.Size]byte]*visitor{}, guessers: map[string]*rate.Limiter{}}
}

func (vs *visitors) find(secret string) *visitor {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	return vs.known[sha256.Sum256([]byte(secret))]
}

func (vs *visitors) campaignOf(secret string) string {
	if v := vs.find(secret); v != nil {
		return v.campaign
	}
	return ""
}

func (vs *visitors) remember(secret, campaign string) {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	if key := sha256.Sum256([]byte(secret)); vs.known[key] == nil {
		vs.known[key] = &visitor{campaign: campaign, requests: rate.NewLimiter(requestsASecond, requestBurst)}
	}
}

// guesses returns what an address has left of wrong secrets.
func (vs *visitors) guesses(r *http.Request) *rate.Limiter {
	address, _, _ := net.SplitHostPort(r.RemoteAddr)
	vs.mu.Lock()
	defer vs.mu.Unlock()
	if vs.guessers[address] == nil {
		if len(vs.guessers) == mostGuessers {
			clear(vs.guessers)
		}
		vs.guessers[address] = rate.NewLimiter(guessesASecond, guessBurst)
	}
	return vs.guessers[address]
}

// plug counts sockets as they open and close, and returns how many a visitor has.
func (vs *visitors) plug(v *visitor, change int) int {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	v.sockets += change
	return v.sockets
}

// limit slows guessing and floods. Links in use are never held up by guesses, since behind a tunnel all share an address.
func (s *server) limit(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		secret := secretOf(r.Header)
		if !strings.HasPrefix(r.URL.Path, prefix) || table.SameSecret(s.GMSecret, secret) {
			next.ServeHTTP(w, r)
			return
		}
		if s.visitors.find(secret) == nil {
			if guesses := s.visitors.guesses(r); guesses.Tokens() < 1 {
				slowDown(w, "too many wrong links have come from this address")
				return
			} else if _, known := s.identify(secret); !known {
				guesses.Allow()
			}
		}
		v := s.visitors.find(secret)
		if v != nil && !v.requests.Allow() {
			slowDown(w, "this link is sending too many requests")
			return
		}
		if v != nil && wantsSocket(r) {
			defer s.visitors.plug(v, -1)
			if s.visitors.plug(v, 1) > socketsALink {
				slowDown(w, "this link is open on too many screens")
				return
			}
		}
		next.ServeHTTP(w, r)
	})
}

func slowDown(w http.ResponseWriter, why string) {
	w.Header().Set("Retry-After", "1")
	turnAway(w, http.StatusTooManyRequests, why+"; wait a moment, and try again")
}

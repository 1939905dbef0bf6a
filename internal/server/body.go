package server

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
)

const bodyPatience = 2 * time.Minute

// A bodyLimit is the most megabytes that a route takes. docs/hosting.md states them.
type bodyLimit struct {
	// gm is for bots too, and player for everyone else.
	gm, player int
	// ofFiles is set if the megabytes are those of files, which are larger in a body.
	ofFiles bool
	// advice is the way out of a refusal.
	advice string
}

var largestBody = bodyLimit{gm: 8, player: 1, advice: "send less at a time"}

func (l bodyLimit) megabytesFor(c caller) int {
	if c.actsAsGM() {
		return l.gm
	}
	return l.player
}

func (l bodyLimit) bytesFor(c caller) int64 {
	bytes := l.megabytesFor(c) << 20
	if l.ofFiles {
		const namesAndOptions = 256 << 10
		bytes = base64.StdEncoding.EncodedLen(bytes) + namesAndOptions
	}
	return int64(bytes)
}

// limitBody refuses a body that is said to be too large before any of it is read, and cuts off one that turns out to be.
func (s *server) limitBody(limit bodyLimit) func(huma.Context, func(huma.Context)) {
	return func(ctx huma.Context, next func(huma.Context)) {
		c := callerIn(ctx.Context())
		request, w := humago.Unwrap(ctx)
		if request.ContentLength > limit.bytesFor(c) {
			message := fmt.Sprintf("that is over %d MB, which is the limit; %s", limit.megabytesFor(c), limit.advice)
			_ = huma.WriteErr(s.api, ctx, http.StatusRequestEntityTooLarge, message) // whoever has hung up needs no answer
			return
		}
		request.Body = http.MaxBytesReader(w, request.Body, limit.bytesFor(c))
		next(ctx)
	}
}

// mostValues is more than the longest lists of any route come to. A value of two bytes can take two hundred
// to decode and to find fault with, so a limit on bytes is not enough.
const mostValues = 25_000

// bodyFormats is Huma's JSON, with the values of a request counted before they are decoded.
func bodyFormats() map[string]huma.Format {
	format := huma.DefaultJSONFormat
	format.Unmarshal = func(body []byte, into any) error {
		if countValues(body) > mostValues {
			return fmt.Errorf("it has over %d values, which is the limit", mostValues)
		}
		return json.Unmarshal(body, into)
	}
	return map[string]huma.Format{"application/json": format, "json": format}
}

// countValues counts the commas and opening brackets outside strings, since one comes before each value but the outermost.
func countValues(body []byte) (count int) {
	inString := false
	for i := 0; i < len(body); i++ {
		switch c := body[i]; {
		case c == '\\':
			i++
		case c == '"':
			inString = !inString
		case !inString && (c == ',' || c == '[' || c == '{'):
			count++
		}
	}
	return count
}

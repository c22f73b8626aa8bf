package pushizo

import (
	"net/http"
	"strconv"
	"time"
)

// A Response is an HTTP answer. See [WithResponse].
type Response struct {
	StatusCode int
	Header     http.Header
	Body       []byte
}

// RateLimit is the state of the API key's token bucket.
type RateLimit struct {
	Limit, Remaining int
	// Reset is the time until the bucket is full or, on a 429, until a retry can pass.
	Reset time.Duration
}

// RequestID returns the id by which the server's logs know the request.
func (r *Response) RequestID() string { return r.Header.Get("X-Request-Id") }

// Replayed reports whether this is the stored answer to an earlier request with the same key.
func (r *Response) Replayed() bool { return r.Header.Get("Idempotent-Replayed") == "true" }

// RateLimit returns what the X-RateLimit headers say, and whether they are there.
func (r *Response) RateLimit() (RateLimit, bool) {
	limit, limitErr := strconv.Atoi(r.Header.Get("X-Ratelimit-Limit"))
	remaining, remainingErr := strconv.Atoi(r.Header.Get("X-Ratelimit-Remaining"))
	reset, ok := parseSeconds(r.Header.Get("X-Ratelimit-Reset"))
	if limitErr != nil || remainingErr != nil || !ok {
		return RateLimit{}, false
	}
	return RateLimit{limit, remaining, reset}, true
}

func (r *Response) decodeInto(out any) error {
	if len(r.Body) == 0 {
		return nil
	}
	return decode(r.Body, out)
}

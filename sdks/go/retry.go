package pushizo

import (
	"math"
	"net/http"
	"strconv"
	"time"
)

const (
	firstBackoff   = 250 * time.Millisecond
	longestBackoff = 8 * time.Second
	// A longer hint is not waited out: the caller gets it on the error.
	longestHint = 60 * time.Second
)

// isRetryable reports whether another attempt may help, and cannot do the work twice.
func isRetryable(e *Error, safeToRepeat bool) bool {
	if e.unsent || e.kind == ErrRateLimited || e.kind == ErrIdempotencyInProgress {
		return true
	}
	refused := e.StatusCode >= 300 && e.StatusCode < 500
	return !refused && safeToRepeat
}

// retryDelay returns the wait after that attempt, and whether it is short enough. chance is from 0 to 1.
func retryDelay(attempt int, hint time.Duration, chance float64) (time.Duration, bool) {
	backoff := min(firstBackoff<<min(attempt-1, 16), longestBackoff)
	return hint + time.Duration(float64(backoff)*(1+chance)/2), hint <= longestHint
}

// waitHint returns how long the server asks to wait, or 0.
func waitHint(r *Response, now time.Time) time.Duration {
	retryAfter := r.Header.Get("Retry-After")
	if hint, ok := parseSeconds(retryAfter); ok {
		return hint
	}
	if date, err := http.ParseTime(retryAfter); err == nil {
		return max(date.Sub(now), 0)
	}
	// On other answers, the reset time says when the bucket is full, which is no reason to wait.
	if r.StatusCode != http.StatusTooManyRequests {
		return 0
	}
	hint, _ := parseSeconds(r.Header.Get("X-Ratelimit-Reset"))
	return hint
}

func parseSeconds(text string) (time.Duration, bool) {
	seconds, err := strconv.ParseFloat(text, 64)
	if err != nil || seconds < 0 || math.IsNaN(seconds) || math.IsInf(seconds, 0) {
		return 0, false
	}
	// The cap keeps an absurd hint from overflowing into a short one.
	return time.Duration(min(seconds, math.MaxInt32) * float64(time.Second)), true
}

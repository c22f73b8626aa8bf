package pushizo

import "math"

// In seconds.
const (
	// The refill of this much time is left unspent, to absorb jitter.
	usualReserve = 0.1
	// A 429 shows that others spend too. A deeper reserve lets each of them see the level fall in time.
	sharedReserve = 0.7
	sharedFor     = 60.0
)

// A bucket is the client's copy of a token bucket on the server. Times are from steadySeconds.
type bucket struct {
	refillSeconds          float64
	limit, tokens          float64
	updatedAt, sharedUntil float64
}

// delay returns the seconds until a token may be taken, which is 0 or less if one may be now.
func (b *bucket) delay(now float64) float64 {
	if b.limit == 0 {
		return 0
	}
	rate, reserve := b.limit/b.refillSeconds, usualReserve
	if now < b.sharedUntil {
		reserve = sharedReserve
	}
	return (1 + math.Floor(rate*reserve) - b.tokensAt(now)) / rate
}

func (b *bucket) take(now float64) { b.tokens, b.updatedAt = b.tokensAt(now)-1, now }

// correct only ever lowers a known bucket: fewer tokens than the copy has means that others spend too.
func (b *bucket) correct(told RateLimit, inFlight int, now float64) {
	if float64(told.Limit) == b.limit {
		b.tokens = min(b.tokensAt(now), float64(told.Remaining))
	} else {
		b.tokens = float64(told.Remaining - inFlight)
	}
	b.limit, b.updatedAt = float64(told.Limit), now
}

func (b *bucket) markShared(now float64) { b.sharedUntil = now + sharedFor }

func (b *bucket) tokensAt(now float64) float64 {
	return min(b.limit, b.tokens+(now-b.updatedAt)*b.limit/b.refillSeconds)
}

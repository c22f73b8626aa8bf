package pushizo

import "math"

const (
	leastMeasuredRate = 10.0
	slowestRate       = 0.5
	doublingSeconds   = 4.0
	catchUpSeconds    = 0.02
)

// A brake answers a 429: it pauses for the hint, resumes at half the rate that was getting through,
// and then speeds up. Times are from steadySeconds.
type brake struct {
	// rate is 0 until the first 429.
	rate                         float64
	appliedAt, resumesAt, nextAt float64
	// accepted fades by 1/e each second, which makes it the recent rate.
	accepted, acceptedAt float64
}

func (b *brake) take(now float64) {
	if b.rate != 0 {
		b.nextAt = max(b.nextAt, now-catchUpSeconds) + 1/b.allowedRate(now)
	}
}

func (b *brake) accept(now float64) { b.accepted, b.acceptedAt = b.acceptedRate(now)+1, now }

func (b *brake) reject(pause, startedAt, now float64) {
	// Requests that were already on the wire at the last cut tell nothing new about the rate.
	if b.rate == 0 || startedAt > b.appliedAt {
		measured := max(b.acceptedRate(now), leastMeasuredRate)
		b.rate, b.appliedAt = max(min(b.allowedRate(now), measured)/2, slowestRate), now
	}
	b.resumesAt = max(b.resumesAt, now+pause)
	b.nextAt = max(b.nextAt, b.resumesAt)
}

func (b *brake) allowedRate(now float64) float64 {
	if b.rate == 0 {
		return math.Inf(1)
	}
	return b.rate * math.Exp2(max(0, now-b.resumesAt)/doublingSeconds)
}

func (b *brake) acceptedRate(now float64) float64 { return b.accepted * math.Exp(b.acceptedAt-now) }

package pushizo

import (
	"context"
	"sync"
	"time"
)

const (
	// The most requests on the wire before the first answer tells the limit.
	coldStartRequests = 8
	coldStartPoll     = 5 * time.Millisecond
)

var clockStart = time.Now()

// steadySeconds is the clock of buckets and brakes.
func steadySeconds() float64 { return time.Since(clockStart).Seconds() }

// A pacer decides when a client's next request may leave.
type pacer struct {
	enabled bool
	slots   chan struct{}
	usual   *lane
	narrow  sync.Map // *operation to *lane
}

func newPacer(enabled bool) *pacer {
	p := &pacer{enabled: enabled, slots: make(chan struct{}, maxConnections)}
	p.usual = p.newLane(1)
	return p
}

// lane gives an operation with a limit of its own a lane of its own, so that it never holds up the others.
func (p *pacer) lane(op *operation) *lane {
	if op.limitSeconds == 0 {
		return p.usual
	}
	own, _ := p.narrow.LoadOrStore(op, p.newLane(op.limitSeconds))
	return own.(*lane)
}

func (p *pacer) newLane(refillSeconds float64) *lane {
	return &lane{pacer: p, front: make(chan struct{}, 1), bucket: bucket{refillSeconds: refillSeconds}, cold: p.enabled}
}

// A lane is the queue of the calls that draw on one of the server's buckets.
type lane struct {
	pacer *pacer
	// front is held by the call that is next to leave. A channel serves its waiters in order.
	front chan struct{}

	mu       sync.Mutex
	bucket   bucket
	brake    brake
	inFlight int
	cold     bool
}

// enter waits until a request may leave, and returns that time. Unless it fails, leave must follow.
func (l *lane) enter(ctx context.Context) (float64, error) {
	if err := acquire(ctx, l.front); err != nil {
		return 0, err
	}
	defer func() { <-l.front }()
	for wait := l.delay(); wait > time.Microsecond; wait = l.delay() {
		if err := sleep(ctx, wait); err != nil {
			return 0, err
		}
	}
	if err := acquire(ctx, l.pacer.slots); err != nil {
		return 0, err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	now := steadySeconds()
	l.inFlight++
	l.bucket.take(now)
	l.brake.take(now)
	return now, nil
}

func (l *lane) delay() time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.cold && l.inFlight >= coldStartRequests {
		return coldStartPoll
	}
	now := steadySeconds()
	return time.Duration(max(0, l.bucket.delay(now), l.brake.nextAt-now) * float64(time.Second))
}

// leave learns from the outcome of a request, which has a response, a failure or both.
func (l *lane) leave(startedAt float64, response *Response, failure *Error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	<-l.pacer.slots
	l.inFlight--
	if !l.pacer.enabled || response == nil {
		return
	}
	now := steadySeconds()
	l.cold = false
	if told, ok := response.RateLimit(); ok && told.Limit > 0 && told.Remaining >= 0 {
		l.bucket.correct(told, l.inFlight, now)
	}
	if failure != nil && failure.kind == ErrRateLimited && failure.RetryAfter <= longestHint {
		l.brake.reject(failure.RetryAfter.Seconds(), startedAt, now)
		l.bucket.markShared(now)
	} else {
		l.brake.accept(now)
	}
}

func acquire(ctx context.Context, semaphore chan<- struct{}) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	select {
	case semaphore <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

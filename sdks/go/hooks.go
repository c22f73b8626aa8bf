package pushizo

import (
	"context"
	"log/slog"
	"time"
)

// An Attempt is one try of a call, as hooks see it.
type Attempt struct {
	// Operation is the contract's name for the method, such as "notifications.create".
	Operation string
	Method    string
	// Path includes the query.
	Path string
	// Number is 1 for the first try.
	Number         int
	IdempotencyKey string
}

// Hooks watch each attempt, on the goroutine of its call. Any of them may be nil. They never see the
// API key. A panic in one is logged with [slog], and does not change the call.
type Hooks struct {
	OnRequest  func(ctx context.Context, attempt Attempt)
	OnResponse func(ctx context.Context, attempt Attempt, response *Response)
	OnRetry    func(ctx context.Context, attempt Attempt, err *Error, wait time.Duration)
}

func (h *Hooks) request(ctx context.Context, attempt Attempt) {
	if h.OnRequest != nil {
		defer logPanic(ctx, "OnRequest")
		h.OnRequest(ctx, attempt)
	}
}

func (h *Hooks) response(ctx context.Context, attempt Attempt, response *Response) {
	if h.OnResponse != nil {
		defer logPanic(ctx, "OnResponse")
		h.OnResponse(ctx, attempt, response)
	}
}

func (h *Hooks) retry(ctx context.Context, attempt Attempt, err *Error, wait time.Duration) {
	if h.OnRetry != nil {
		defer logPanic(ctx, "OnRetry")
		h.OnRetry(ctx, attempt, err, wait)
	}
}

// logPanic stops a hook's panic, which would hide from the caller whether the notification was sent.
func logPanic(ctx context.Context, hook string) {
	if value := recover(); value != nil {
		slog.ErrorContext(ctx, "pushizo: a hook panicked", "hook", hook, "panic", value)
	}
}

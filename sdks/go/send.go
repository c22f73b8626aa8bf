package pushizo

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"strings"
	"time"
)

// do makes a call, with all its attempts. read takes the result out of a 2xx answer.
func (c *Client) do(ctx context.Context, op *operation, args arguments, opts []RequestOption, read func(*Response) error) error {
	r, err := c.newCall(op, args, opts)
	if err != nil {
		return err
	}
	hooks := &c.settings.hooks
	for number := 1; ; number++ {
		request, err := r.newRequest(c.settings.baseURL)
		if err != nil {
			return err
		}
		attempt := Attempt{Operation: op.id, Method: op.method, Path: r.target, Number: number, IdempotencyKey: r.key}
		response, failure := c.attempt(ctx, r, request, attempt)
		if response != nil {
			if r.response != nil {
				*r.response = *response
			}
			hooks.response(ctx, attempt, response)
		}
		if failure == nil {
			unreadable := read(response)
			if unreadable == nil {
				return nil
			}
			response.Body = c.redact(response.Body)
			failure = unreadableError(response, unreadable)
		}

		r.describe(failure)
		delay, worthWaiting := retryDelay(number, failure.RetryAfter, rand.Float64())
		if !failure.retryable || number > r.maxRetries || !worthWaiting || !hasTime(ctx, delay) {
			return failure
		}
		hooks.retry(ctx, attempt, failure, delay)
		if sleep(ctx, delay) != nil {
			return r.describe(interrupted(ctx, false))
		}
	}
}

// attempt waits for its turn and sends one request. A failure comes with its answer, if there was one.
func (c *Client) attempt(ctx context.Context, r *call, request *http.Request, attempt Attempt) (response *Response, failure *Error) {
	lane := c.pacer.lane(r.op)
	startedAt, err := lane.enter(ctx)
	if err != nil {
		return nil, interrupted(ctx, false)
	}
	defer func() { lane.leave(startedAt, response, failure) }()
	c.settings.hooks.request(ctx, attempt)
	response, failure = c.exchange(ctx, request, r.timeout)
	if response != nil && response.StatusCode/100 != 2 {
		response.Body = c.redact(response.Body)
		failure = responseError(response)
	}
	return response, failure
}

// describe completes a failure with what only the call knows.
func (r *call) describe(failure *Error) *Error {
	failure.IdempotencyKey = r.protectingKey()
	failure.retryable = isRetryable(failure, r.op.safeToRepeat || failure.IdempotencyKey != "")
	return failure
}

// hasTime reports whether ctx will outlast a wait. If not, the failure at hand tells the caller more
// than a deadline would.
func hasTime(ctx context.Context, wait time.Duration) bool {
	deadline, limited := ctx.Deadline()
	return ctx.Err() == nil && (!limited || time.Until(deadline) > wait)
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func fetch[T any](ctx context.Context, c *Client, op *operation, args arguments, opts []RequestOption) (*T, error) {
	var result *T
	err := c.do(ctx, op, args, opts, func(r *Response) error {
		result = new(T)
		if err := r.decodeInto(&result); err != nil || result != nil {
			return err
		}
		return errors.New("it is null")
	})
	if err != nil {
		return nil, err
	}
	return result, nil
}

func fetchCSV(ctx context.Context, c *Client, op *operation, args arguments, opts []RequestOption) (text string, err error) {
	args.csv = true
	err = c.do(ctx, op, args, opts, func(r *Response) error {
		if !strings.HasPrefix(r.Header.Get("Content-Type"), "text/csv") {
			return errors.New("it is not CSV")
		}
		text = string(r.Body)
		return nil
	})
	return text, err
}

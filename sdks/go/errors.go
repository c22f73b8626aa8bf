package pushizo

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"
)

// The kinds of [Error], for [errors.Is].
var (
	// ErrInvalidRequest is a 400 or 422.
	ErrInvalidRequest = errors.New("pushizo: invalid request")
	// ErrAuthentication is a 401.
	ErrAuthentication = errors.New("pushizo: not authenticated")
	// ErrPermissionDenied is a 403.
	ErrPermissionDenied = errors.New("pushizo: permission denied")
	// ErrNotFound is a 404.
	ErrNotFound = errors.New("pushizo: not found")
	// ErrConflict is a 409 other than [ErrIdempotencyInProgress].
	ErrConflict = errors.New("pushizo: conflict")
	// ErrIdempotencyInProgress says that the first request with this key still runs. Resume with the same key.
	ErrIdempotencyInProgress = errors.New("pushizo: a request with this idempotency key is in progress")
	// ErrRateLimited is a 429 for too many requests.
	ErrRateLimited = errors.New("pushizo: rate limited")
	// ErrQuotaExceeded is a 429 for a quota of the plan that is spent. Waiting does not help.
	ErrQuotaExceeded = errors.New("pushizo: quota exceeded")
	// ErrServer is a 5xx.
	ErrServer = errors.New("pushizo: server error")
	// ErrInvalidResponse is a 2xx that cannot be used, such as a proxy's page.
	ErrInvalidResponse = errors.New("pushizo: invalid response")
	// ErrNetwork says that no whole answer arrived.
	ErrNetwork = errors.New("pushizo: network error")
	// ErrTimeout says that an attempt ran out of time. It is also an [ErrNetwork].
	ErrTimeout = fmt.Errorf("%w: timeout", ErrNetwork)
)

// ErrInvalidArgument says that a call was refused before anything was sent. It is not an [Error].
var ErrInvalidArgument = errors.New("pushizo: invalid argument")

// CodeNetwork is the [Error.Code] of an [ErrNetwork].
const CodeNetwork = "NETWORK"

// An Error is a failed call. [errors.Is] tells its kind: one of the Err variables or, if the call's
// context ended it, that context's error.
type Error struct {
	// StatusCode is 0 if there was no answer.
	StatusCode int
	// Code is one of the Code constants, or HTTP_<status> if the answer had no error envelope.
	Code    string
	Message string
	// Details is any JSON value, usually a map[string]any.
	Details   any
	RequestID string
	DocURL    string
	// Body is the answer as it came.
	Body string
	// IdempotencyKey is the key with which the call can be repeated and take effect at most once.
	IdempotencyKey string
	// RetryAfter is how long the server asked to wait, if it did.
	RetryAfter time.Duration

	kind, cause       error
	unsent, retryable bool
}

func (e *Error) Error() string {
	var facts []string
	if e.StatusCode != 0 {
		facts = append(facts, fmt.Sprint("status ", e.StatusCode))
	}
	for _, fact := range [][2]string{{"code ", e.Code}, {"request ", e.RequestID}, {"key ", e.IdempotencyKey}} {
		if fact[1] != "" {
			facts = append(facts, fact[0]+fact[1])
		}
	}
	if len(facts) == 0 {
		return "pushizo: " + e.Message
	}
	return "pushizo: " + e.Message + " (" + strings.Join(facts, ", ") + ")"
}

// Is reports whether target is the error's kind.
func (e *Error) Is(target error) bool { return errors.Is(e.kind, target) }

// Unwrap returns the error of the connection, the decoder or the context, if there was one.
func (e *Error) Unwrap() error { return e.cause }

// Retryable reports whether the same call, with [Error.IdempotencyKey] if there is one, is safe to
// repeat and may then succeed.
func (e *Error) Retryable() bool { return e.retryable }

func badArgument(format string, values ...any) error {
	return fmt.Errorf("%w: %w", ErrInvalidArgument, fmt.Errorf(format, values...))
}

// interrupted is the failure of a call whose context has ended.
func interrupted(ctx context.Context, maybeSent bool) *Error {
	cause := context.Cause(ctx)
	return &Error{Message: cause.Error(), kind: ctx.Err(), cause: cause, unsent: !maybeSent}
}

func kindOf(status int, code string) error {
	switch {
	case code == CodeIdempotencyInProgress:
		return ErrIdempotencyInProgress
	case code == CodeQuotaExceeded:
		return ErrQuotaExceeded
	case status >= 500:
		return ErrServer
	}
	return kindByStatus[status]
}

var kindByStatus = map[int]error{
	http.StatusBadRequest:          ErrInvalidRequest,
	http.StatusUnauthorized:        ErrAuthentication,
	http.StatusForbidden:           ErrPermissionDenied,
	http.StatusNotFound:            ErrNotFound,
	http.StatusConflict:            ErrConflict,
	http.StatusUnprocessableEntity: ErrInvalidRequest,
	http.StatusTooManyRequests:     ErrRateLimited,
}

func responseError(r *Response) *Error {
	var envelope struct {
		Error struct {
			Code      string `json:"code"`
			Message   string `json:"message"`
			Details   any    `json:"details"`
			RequestID string `json:"request_id"`
			DocURL    string `json:"doc_url"`
		} `json:"error"`
	}
	// Whatever part of the envelope is missing or misshapen stays empty.
	_ = json.Unmarshal(r.Body, &envelope)
	told := envelope.Error
	e := &Error{
		StatusCode: r.StatusCode,
		Code:       cmp.Or(told.Code, r.Header.Get("X-Hs-Error-Code"), fmt.Sprintf("HTTP_%d", r.StatusCode)),
		Message:    cmp.Or(told.Message, http.StatusText(r.StatusCode), "the server answered with an error"),
		Details:    told.Details,
		RequestID:  cmp.Or(told.RequestID, r.RequestID()),
		DocURL:     told.DocURL,
		Body:       string(r.Body),
		RetryAfter: waitHint(r, time.Now()),
	}
	if e.kind = kindOf(e.StatusCode, e.Code); e.kind == ErrIdempotencyInProgress {
		e.Message += " Resume with the same idempotency key."
	}
	return e
}

func unreadableError(r *Response, cause error) *Error {
	e := responseError(r)
	e.Message, e.kind, e.cause = "the answer cannot be read: "+cause.Error(), ErrInvalidResponse, cause
	return e
}

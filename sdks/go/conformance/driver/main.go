// The conformance suite's driver: see sdks/README.md.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/url"
	"os"
	"time"

	"github.com/pushizo/pushizo-go"
)

type object = map[string]any

// options are those of a client or of a call.
type options struct {
	APIKey                         string
	AppID, BaseURL, IdempotencyKey *string
	MaxRetries                     *int
	TimeoutMs                      *int
	AutoIdempotencyKey, Pacing     *bool
	Hooks, OwnHTTPClient           bool
	Headers                        map[string]string
}

type command struct {
	Do, Operation, Mode, Method string
	Options                     options
	Path, Query, Body, Times    json.RawMessage
	Take, Concurrency           int
	Stream                      bool
	CancelAfterMs               int
	Call                        *command

	PayloadBase64               []byte
	Header                      string
	Secrets                     []string
	ToleranceSeconds, ExpiresIn int
	Now                         int64

	Secret, ExternalID, PrivateKeyPem, Kid, AppID string
}

type driver struct {
	client *pushizo.Client
	events []string
	seen   []any
}

func main() {
	var d driver
	in, out := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for {
		var c command
		if err := in.Decode(&c); err == io.EOF {
			return
		} else if err != nil {
			log.Fatal(err)
		}
		value, err := d.carryOut(&c)
		outcome := object{"value": value}
		if err != nil {
			outcome = object{"error": describe(err)}
		}
		if err := out.Encode(outcome); err != nil {
			log.Fatal(err)
		}
	}
}

func (d *driver) carryOut(c *command) (any, error) {
	switch c.Do {
	case "client":
		return d.newClient(c.Options)
	case "call":
		return d.call(c)
	case "burst":
		return d.burst(c)
	case "request":
		return d.request(c)
	case "hooks":
		return object{"events": d.events, "printed": printed(d.seen...)}, nil
	case "webhook":
		opts := &pushizo.WebhookVerifyOptions{Tolerance: time.Duration(c.ToleranceSeconds) * time.Second}
		if c.Now != 0 {
			opts.Now = time.Unix(c.Now, 0)
		}
		return pushizo.ConstructWebhookEvents(c.PayloadBase64, c.Header, c.Secrets, opts)
	case "identityHash":
		return pushizo.IdentityHash(c.Secret, c.ExternalID), nil
	case "identityToken":
		return pushizo.IdentityToken(pushizo.IdentityTokenOptions{
			PrivateKeyPEM: c.PrivateKeyPem, Kid: c.Kid, AppID: c.AppID, ExternalID: c.ExternalID,
			TTL: time.Duration(c.ExpiresIn) * time.Second,
		})
	}
	return nil, fmt.Errorf("there is no command %q", c.Do)
}

// given appends an option if its value was given.
func given[T, O any](opts []O, value *T, option func(T) O) []O {
	if value == nil {
		return opts
	}
	return append(opts, option(*value))
}

func (o options) timeout() *time.Duration {
	if o.TimeoutMs == nil {
		return nil
	}
	return pushizo.Ptr(time.Duration(*o.TimeoutMs) * time.Millisecond)
}

func (o options) forCall() []pushizo.RequestOption {
	opts := given(nil, o.AppID, pushizo.ForApp)
	opts = given(opts, o.IdempotencyKey, pushizo.WithIdempotencyKey)
	opts = given(opts, o.MaxRetries, pushizo.WithRequestMaxRetries)
	opts = given(opts, o.timeout(), pushizo.WithRequestTimeout)
	for name, value := range o.Headers {
		opts = append(opts, pushizo.WithHeader(name, value))
	}
	return opts
}

type ownTransport struct{}

func (ownTransport) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.Header.Set("X-Own-Client", "yes")
	return http.DefaultTransport.RoundTrip(r)
}

func (d *driver) newClient(o options) (any, error) {
	if d.client != nil {
		d.client.CloseIdleConnections()
	}
	*d = driver{}
	opts := given(nil, o.AppID, pushizo.WithAppID)
	opts = given(opts, o.BaseURL, pushizo.WithBaseURL)
	opts = given(opts, o.MaxRetries, pushizo.WithMaxRetries)
	opts = given(opts, o.timeout(), pushizo.WithTimeout)
	opts = given(opts, o.AutoIdempotencyKey, pushizo.WithAutoIdempotencyKey)
	opts = given(opts, o.Pacing, pushizo.WithPacing)
	if o.OwnHTTPClient {
		opts = append(opts, pushizo.WithHTTPClient(&http.Client{Transport: ownTransport{}}))
	}
	if o.Hooks {
		see := func(event string, values ...any) {
			d.events, d.seen = append(d.events, event), append(d.seen, values...)
		}
		opts = append(opts, pushizo.WithHooks(pushizo.Hooks{
			OnRequest:  func(_ context.Context, a pushizo.Attempt) { see("request", a) },
			OnResponse: func(_ context.Context, a pushizo.Attempt, r *pushizo.Response) { see("response", a, r) },
			OnRetry:    func(_ context.Context, a pushizo.Attempt, e *pushizo.Error, _ time.Duration) { see("retry", a, e) },
		}))
	}
	client, err := pushizo.NewClient(o.APIKey, opts...)
	if err != nil {
		return nil, err
	}
	d.client = client
	return object{"printed": printed(client, *client, client.Users)}, nil
}

func (d *driver) request(c *command) (result any, err error) {
	query := url.Values{}
	for name, value := range parse[map[string]string](c.Query) {
		query.Set(name, value)
	}
	path, body := parse[string](c.Path), parse[any](c.Body)
	err = d.client.Request(context.Background(), c.Method, path, query, body, &result, c.Options.forCall()...)
	return result, err
}

func parse[T any](text json.RawMessage) (value T) {
	if text != nil {
		if err := json.Unmarshal(text, &value); err != nil {
			log.Fatal(err)
		}
	}
	return value
}

func printed(values ...any) (text string) {
	for _, value := range values {
		text += fmt.Sprintf("%v %+[1]v %#[1]v %[1]s\n", value)
	}
	return text
}

var kinds = []struct {
	name string
	err  error
}{
	{"invalid_request", pushizo.ErrInvalidRequest},
	{"authentication", pushizo.ErrAuthentication},
	{"permission_denied", pushizo.ErrPermissionDenied},
	{"not_found", pushizo.ErrNotFound},
	{"conflict", pushizo.ErrConflict},
	{"idempotency_in_progress", pushizo.ErrIdempotencyInProgress},
	{"rate_limit", pushizo.ErrRateLimited},
	{"quota_exceeded", pushizo.ErrQuotaExceeded},
	{"server", pushizo.ErrServer},
	{"timeout", pushizo.ErrTimeout},
	{"network", pushizo.ErrNetwork},
	{"cancelled", context.Canceled},
	{"argument", pushizo.ErrInvalidArgument},
}

func describe(err error) object {
	report := object{"kind": "unexpected", "message": err.Error(), "printed": printed(err, errors.Unwrap(err))}
	if e := (*pushizo.Error)(nil); errors.As(err, &e) {
		report["kind"], report["status"], report["code"], report["details"] = "api", e.StatusCode, e.Code, e.Details
		report["requestId"], report["docUrl"], report["rawBody"] = e.RequestID, e.DocURL, e.Body
		report["idempotencyKey"], report["retryAfterMs"] = e.IdempotencyKey, e.RetryAfter.Milliseconds()
	}
	if e := (*pushizo.WebhookSignatureError)(nil); errors.As(err, &e) {
		report["kind"], report["reason"] = "webhook", e.Reason
	}
	for _, kind := range kinds {
		if errors.Is(err, kind.err) {
			report["kind"] = kind.name
			break
		}
	}
	return report
}

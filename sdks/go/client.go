// Package pushizo is the Go client of the Pushizo API for push, email and SMS.
//
// Make one [Client] with [NewClient] and share it. Its calls carry idempotency keys, are retried
// when that cannot do the work twice, and are paced to stay within the rate limit.
package pushizo

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"
)

// A Client calls the API. It is safe for concurrent use, and reuses its connections.
type Client struct {
	Services

	settings settings
	// A function, because fmt and loggers print unexported fields but cannot look into a closure.
	apiKey func() string
	pacer  *pacer
}

// NewClient returns a client. If apiKey is empty, it is read from PUSHIZO_API_KEY.
func NewClient(apiKey string, opts ...Option) (*Client, error) {
	apiKey = strings.TrimSpace(cmp.Or(apiKey, os.Getenv("PUSHIZO_API_KEY")))
	if apiKey == "" {
		return nil, badArgument("there is no API key: pass one, or set PUSHIZO_API_KEY")
	}
	if !fitsHeader(apiKey) {
		return nil, badArgument("the API key has a character that an HTTP header cannot carry")
	}
	s := settings{
		limits:  limits{timeout: 30 * time.Second, maxRetries: 3},
		baseURL: cmp.Or(os.Getenv("PUSHIZO_BASE_URL"), DefaultBaseURL),
		appID:   os.Getenv("PUSHIZO_APP_ID"),
		autoKey: true,
		pacing:  true,
	}
	for _, apply := range opts {
		apply(&s)
	}
	s.baseURL = strings.TrimRight(strings.TrimSpace(s.baseURL), "/")
	s.userAgent = strings.TrimSpace("pushizo-go/" + Version + " " + s.userAgent)
	if err := s.check(); err != nil {
		return nil, err
	}
	s.httpClient = withoutRedirects(s.httpClient)
	c := &Client{settings: s, apiKey: func() string { return apiKey }, pacer: newPacer(s.pacing)}
	c.Services = newServices(c)
	return c, nil
}

// Request calls any path of the API, with the same retries and errors as the other methods. It
// sends body as JSON and decodes the answer into out. Any of query, body and out may be nil.
func (c *Client) Request(ctx context.Context, method, path string, query url.Values, body, out any, opts ...RequestOption) error {
	if !isToken(method) {
		return badArgument("%q is not an HTTP method", method)
	}
	if !strings.HasPrefix(path, "/") || strings.Contains(path, "#") {
		return badArgument("the path must start with / and have no #, but is %q", path)
	}
	if err := checkTarget(out); err != nil {
		return err
	}
	op := &operation{id: "request", method: strings.ToUpper(method), path: path}
	op.safeToRepeat = isIdempotent(op.method)
	return c.do(ctx, op, arguments{query: query, body: body}, opts, func(r *Response) error {
		if out == nil {
			return nil
		}
		return r.decodeInto(out)
	})
}

// CloseIdleConnections closes the connections that no call is using. Later calls open new ones.
func (c *Client) CloseIdleConnections() { c.settings.httpClient.CloseIdleConnections() }

// String describes the client, without its API key.
func (c *Client) String() string {
	return fmt.Sprintf("pushizo.Client(%s, app %q)", c.settings.baseURL, c.settings.appID)
}

// redact removes the API key, which a proxy's error page may quote. A very short key is a
// placeholder, and stays.
func (c *Client) redact(text []byte) []byte {
	if len(c.apiKey()) < 8 {
		return text
	}
	return bytes.ReplaceAll(text, []byte(c.apiKey()), []byte("[API key]"))
}

func isIdempotent(method string) bool {
	switch method {
	case http.MethodGet, http.MethodHead, http.MethodOptions, http.MethodPut, http.MethodDelete:
		return true
	}
	return false
}

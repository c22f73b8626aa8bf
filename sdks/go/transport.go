package pushizo

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptrace"
	"sync/atomic"
	"time"
)

const (
	maxConnections = 64
	// A Content-Length is believed this far before the bytes arrive.
	largestPreallocation = 4 << 20
)

// withoutRedirects returns a copy of the caller's client, or else the default one.
func withoutRedirects(own *http.Client) *http.Client {
	var client http.Client
	if own != nil {
		client = *own
	} else {
		// HTTP/1.1 only. When an HTTP/2 server retires a connection, the requests that it turns away
		// fail with an error that cannot be told from a lost answer, so unsafe ones could not be retried.
		client.Transport = &http.Transport{
			Proxy:               http.ProxyFromEnvironment,
			DialContext:         (&net.Dialer{Timeout: 30 * time.Second}).DialContext,
			TLSHandshakeTimeout: 30 * time.Second,
			MaxConnsPerHost:     maxConnections,
			MaxIdleConnsPerHost: maxConnections,
			// Below the usual minute of load balancers, so that a request does not race their close.
			IdleConnTimeout: 30 * time.Second,
		}
	}
	client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &client
}

func (r *call) newRequest(baseURL string) (*http.Request, error) {
	var body io.Reader
	if r.body != nil {
		body = bytes.NewReader(r.body)
	}
	request, err := http.NewRequest(r.op.method, baseURL+r.target, body)
	if err != nil {
		return nil, badArgument("%w", err)
	}
	// When a reused connection dies, net/http resends a request with an Idempotency-Key header, even
	// to an operation that ignores the key. It cannot resend a body that it has no way to rewind.
	request.GetBody = nil
	request.Header = r.header.Clone()
	return request, nil
}

// exchange sends one request and reads the whole answer, within the timeout.
func (c *Client) exchange(ctx context.Context, request *http.Request, timeout time.Duration) (*Response, *Error) {
	limited, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	var asked, connected atomic.Bool
	traced := httptrace.WithClientTrace(limited, &httptrace.ClientTrace{
		GetConn: func(string) { asked.Store(true) },
		GotConn: func(httptrace.GotConnInfo) { connected.Store(true) },
	})
	response, err := readAnswer(c.settings.httpClient.Do(request.WithContext(traced)))
	if err == nil {
		return response, nil
	}
	// A transport that reports nothing may have sent anything.
	maybeSent := connected.Load() || !asked.Load()
	if ctx.Err() != nil {
		return nil, interrupted(ctx, maybeSent)
	}
	var netErr net.Error
	if limited.Err() != nil || errors.As(err, &netErr) && netErr.Timeout() {
		return nil, &Error{Code: CodeNetwork, Message: "the request timed out", kind: ErrTimeout, unsent: !maybeSent}
	}
	if text := string(c.redact([]byte(err.Error()))); text != err.Error() {
		err = errors.New(text)
	}
	return nil, &Error{Code: CodeNetwork, Message: err.Error(), kind: ErrNetwork, cause: err, unsent: !maybeSent}
}

func readAnswer(answer *http.Response, err error) (*Response, error) {
	if err != nil {
		return nil, err
	}
	defer answer.Body.Close()
	body := bytes.NewBuffer(make([]byte, 0, min(max(answer.ContentLength, 0), largestPreallocation)+bytes.MinRead))
	if _, err := body.ReadFrom(answer.Body); err != nil {
		return nil, err
	}
	return &Response{StatusCode: answer.StatusCode, Header: answer.Header, Body: body.Bytes()}, nil
}

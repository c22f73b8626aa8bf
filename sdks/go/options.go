package pushizo

import (
	"net/http"
	"net/url"
	"strings"
	"time"
)

// limits are the settings that a call can override.
type limits struct {
	timeout    time.Duration
	maxRetries int
}

func (l limits) check() error {
	if l.timeout <= 0 {
		return badArgument("the timeout must be above 0, but is %v", l.timeout)
	}
	if l.maxRetries < 0 {
		return badArgument("the number of retries must be 0 or more, but is %d", l.maxRetries)
	}
	return nil
}

type settings struct {
	limits
	baseURL, appID, userAgent string
	autoKey, pacing           bool
	httpClient                *http.Client
	hooks                     Hooks
}

func (s *settings) check() error {
	u, err := url.Parse(s.baseURL)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil || strings.ContainsAny(s.baseURL, "?#") {
		return badArgument("the base URL must be an http:// or https:// URL without a user name or query")
	}
	if !fitsHeader(s.userAgent) {
		return badArgument("the user agent has a character that an HTTP header cannot carry")
	}
	return s.limits.check()
}

// An Option configures a [Client].
type Option func(*settings)

// WithAppID sets the app of calls that name none. The default is PUSHIZO_APP_ID.
func WithAppID(id string) Option { return func(s *settings) { s.appID = id } }

// WithBaseURL sets the API's address. The default is PUSHIZO_BASE_URL, else [DefaultBaseURL].
func WithBaseURL(baseURL string) Option { return func(s *settings) { s.baseURL = baseURL } }

// WithTimeout limits each attempt, the answer's body included. The default is 30 seconds. To limit
// a whole call, give its context a deadline.
func WithTimeout(timeout time.Duration) Option { return func(s *settings) { s.timeout = timeout } }

// WithMaxRetries sets the number of attempts after the first. The default is 3.
func WithMaxRetries(n int) Option { return func(s *settings) { s.maxRetries = n } }

// WithAutoIdempotencyKey sets whether a call that takes a key and has none gets a UUID. It is on by
// default. A call without a key is not retried once the server may have seen it.
func WithAutoIdempotencyKey(on bool) Option { return func(s *settings) { s.autoKey = on } }

// WithPacing sets whether calls are held back to stay within the rate limit. It is on by default.
func WithPacing(on bool) Option { return func(s *settings) { s.pacing = on } }

// WithHTTPClient sends requests through a copy of client that follows no redirects. Its transport
// must not retry by itself.
func WithHTTPClient(client *http.Client) Option { return func(s *settings) { s.httpClient = client } }

// WithUserAgent adds product, such as "shop/2.1", to the User-Agent header.
func WithUserAgent(product string) Option { return func(s *settings) { s.userAgent = product } }

// WithHooks sets the functions that watch each attempt.
func WithHooks(hooks Hooks) Option { return func(s *settings) { s.hooks = hooks } }

type callOptions struct {
	limits
	appID    *string
	keys     []string
	headers  [][2]string
	response *Response
}

// A RequestOption configures one call.
type RequestOption func(*callOptions)

// ForApp makes the call for this app instead of the client's.
func ForApp(id string) RequestOption { return func(o *callOptions) { o.appID = &id } }

// WithIdempotencyKey gives the call a key of yours, such as an order number, instead of a random one.
// Repeating the call with it then has no second effect, even after your program restarts.
func WithIdempotencyKey(key string) RequestOption {
	return func(o *callOptions) { o.keys = append(o.keys, key) }
}

// WithHeader sets a header of the call's requests.
func WithHeader(name, value string) RequestOption {
	if strings.EqualFold(name, keyHeader) {
		return WithIdempotencyKey(value)
	}
	return func(o *callOptions) { o.headers = append(o.headers, [2]string{name, value}) }
}

// WithRequestTimeout is [WithTimeout] for one call.
func WithRequestTimeout(timeout time.Duration) RequestOption {
	return func(o *callOptions) { o.timeout = timeout }
}

// WithRequestMaxRetries is [WithMaxRetries] for one call.
func WithRequestMaxRetries(n int) RequestOption { return func(o *callOptions) { o.maxRetries = n } }

// WithResponse stores the call's last HTTP answer in r, also if the call fails.
func WithResponse(r *Response) RequestOption { return func(o *callOptions) { o.response = r } }

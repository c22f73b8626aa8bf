package pushizo

import (
	"bytes"
	"cmp"
	"net/http"
	"net/url"
	"strings"
)

// A place is where a request carries a value.
type place int

const (
	nowhere place = iota
	inPath
	inQuery
	inBody
)

// An operation is what the contract says about one method.
type operation struct {
	id, method, path      string
	appID, cursor, format place
	keyed, safeToRepeat   bool
	// limitSeconds is the time that the operation's own narrow bucket takes to fill, if it has one.
	limitSeconds float64
}

// arguments are what a method was given.
type arguments struct {
	path              []string
	query, body, form any
	cursor            string
	csv               bool
}

// A call is a prepared request. Every attempt sends the same target, header and body.
type call struct {
	callOptions
	op     *operation
	target string
	query  url.Values
	header http.Header
	body   []byte
	key    string
}

func (c *Client) newCall(op *operation, args arguments, opts []RequestOption) (*call, error) {
	r := &call{op: op, callOptions: callOptions{limits: c.settings.limits}, header: http.Header{
		"Authorization": {"Bearer " + c.apiKey()},
		"User-Agent":    {c.settings.userAgent},
	}}
	for _, apply := range opts {
		apply(&r.callOptions)
	}
	if err := r.check(); err != nil {
		return nil, err
	}
	if err := checkSelectors(args.body); err != nil {
		return nil, err
	}
	if err := r.encode(args); err != nil {
		return nil, err
	}
	appID, err := r.placeAppID(c.settings.appID)
	if err != nil {
		return nil, err
	}
	if err := r.placeKey(c.settings.autoKey); err != nil {
		return nil, err
	}
	if err := r.setTarget(appID, args.path); err != nil {
		return nil, err
	}
	for _, h := range r.headers {
		name, value := h[0], strings.Trim(h[1], " ")
		if !isToken(name) || value != "" && !fitsHeader(value) {
			return nil, badArgument("the header %q has a name or value that HTTP cannot carry", name)
		}
		r.header.Set(name, value)
	}
	return r, nil
}

func (r *call) encode(args arguments) (err error) {
	r.query = queryOf(args.query)
	contentType := "application/json"
	switch {
	case args.form != nil:
		r.body, contentType, err = encodeForm(args.form)
	case args.body != nil:
		r.body, err = encode(args.body)
	case !isIdempotent(r.op.method):
		// net/http may resend a request that has no body: see newRequest.
		r.body = []byte("{}")
	}
	if err != nil {
		return badArgument("the body cannot be sent: %w", err)
	}
	if bytes.Equal(r.body, []byte("null")) {
		return badArgument("the body is nil")
	}
	if r.body != nil {
		r.header["Content-Type"] = []string{contentType}
	}
	if args.cursor != "" {
		r.set(r.op.cursor, "cursor", args.cursor)
	}
	if args.csv {
		r.set(r.op.format, "format", "csv")
	}
	return nil
}

func (r *call) set(where place, name, value string) {
	switch where {
	case inQuery:
		r.query.Set(name, value)
	case inBody:
		r.body = setField(r.body, name, value)
	}
}

// placeAppID returns the call's app id, having put it in the query or body if it belongs there.
func (r *call) placeAppID(clients string) (string, error) {
	if r.appID != nil && *r.appID == "" {
		return "", badArgument("the app id of ForApp is empty")
	}
	if r.op.appID == inBody {
		if own, ok := stringField(r.body, "app_id"); ok {
			if r.appID != nil && *r.appID != own {
				return "", badArgument("the call was given two different app ids")
			}
			return own, nil
		}
	}
	id := *cmp.Or(r.appID, &clients)
	if id != "" {
		r.set(r.op.appID, "app_id", id)
	} else if r.op.appID == inPath {
		return "", badArgument("this call needs an app id: use WithAppID or ForApp, or set PUSHIZO_APP_ID")
	}
	return id, nil
}

func (r *call) setTarget(appID string, values []string) error {
	var target strings.Builder
	rest := r.op.path
	// The path of a raw request has no placeholders, whatever braces it holds.
	for (r.op.appID == inPath || len(values) > 0) && strings.Contains(rest, "{") {
		literal, after, _ := strings.Cut(rest, "{")
		name, after, _ := strings.Cut(after, "}")
		value := appID
		if name != "app_id" {
			value, values = values[0], values[1:]
		}
		if value == "" || value == "." || value == ".." {
			return badArgument("%s must not be %q", name, value)
		}
		target.WriteString(literal + escapeSpaces(url.QueryEscape(value)))
		rest = after
	}
	target.WriteString(rest)
	if len(r.query) > 0 {
		separator := "?"
		if strings.Contains(rest, "?") {
			separator = "&"
		}
		target.WriteString(separator + escapeSpaces(r.query.Encode()))
	}
	r.target = target.String()
	return nil
}

// escapeSpaces rewrites the + of query escaping, which means a space only to some readers.
func escapeSpaces(escaped string) string { return strings.ReplaceAll(escaped, "+", "%20") }

// fitsHeader reports whether text arrives unchanged as a header's value.
func fitsHeader(text string) bool {
	return text != "" && text == strings.Trim(text, " ") &&
		!strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' })
}

// isToken reports whether text can be an HTTP method or a header's name.
func isToken(text string) bool {
	return fitsHeader(text) && !strings.ContainsAny(text, ` "(),/:;<=>?@[\]{}`)
}

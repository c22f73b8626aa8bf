package pushizo

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	// WebhookSignatureHeader is the header that carries a webhook's signature.
	WebhookSignatureHeader = "Pushizo-Signature"
	// WebhookEventIDHeader is the header that carries the id of a webhook's event.
	WebhookEventIDHeader = "Pushizo-Event-Id"
	// WebhookDefaultTolerance is how far a signature's time may be from now.
	WebhookDefaultTolerance = 300 * time.Second
)

// A WebhookReason says why a webhook was refused.
type WebhookReason string

// The values of [WebhookReason].
const (
	WebhookReasonMissingSecret           WebhookReason = "missing_secret"
	WebhookReasonMissingHeader           WebhookReason = "missing_header"
	WebhookReasonMalformedHeader         WebhookReason = "malformed_header"
	WebhookReasonTimestampOutOfTolerance WebhookReason = "timestamp_out_of_tolerance"
	WebhookReasonSignatureMismatch       WebhookReason = "signature_mismatch"
	WebhookReasonMalformedBody           WebhookReason = "malformed_body"
)

// WebhookVerifyOptions change how a signature's time is judged. A zero field keeps its default.
type WebhookVerifyOptions struct {
	Tolerance time.Duration
	Now       time.Time
}

// A WebhookVerifyResult says whether a signature is good and, if not, why.
type WebhookVerifyResult struct {
	OK bool
	// Timestamp is when the webhook was signed, in Unix seconds.
	Timestamp int64
	Reason    WebhookReason
}

// A WebhookSignatureError is a refused webhook.
type WebhookSignatureError struct {
	Reason WebhookReason
	cause  error
}

func (e *WebhookSignatureError) Error() string {
	text := "pushizo: the webhook was refused: " + string(e.Reason)
	if e.cause != nil {
		text += ": " + e.cause.Error()
	}
	return text
}

// VerifyWebhookSignature checks a request's raw body against its [WebhookSignatureHeader]. Any one of
// the secrets may match, but none may be empty. opts may be nil.
func VerifyWebhookSignature(payload []byte, header string, secrets []string, opts *WebhookVerifyOptions) WebhookVerifyResult {
	if len(secrets) == 0 || slices.Contains(secrets, "") {
		return WebhookVerifyResult{Reason: WebhookReasonMissingSecret}
	}
	if header == "" {
		return WebhookVerifyResult{Reason: WebhookReasonMissingHeader}
	}
	signedAt, signatures := parseSignatureHeader(header)
	seconds, err := strconv.ParseUint(signedAt, 10, 48)
	if err != nil || len(signatures) == 0 {
		return WebhookVerifyResult{Reason: WebhookReasonMalformedHeader}
	}
	timestamp := int64(seconds)
	opts = cmp.Or(opts, &WebhookVerifyOptions{})
	if orNow(opts.Now).Sub(time.Unix(timestamp, 0)).Abs() > cmp.Or(opts.Tolerance, WebhookDefaultTolerance) {
		return WebhookVerifyResult{Timestamp: timestamp, Reason: WebhookReasonTimestampOutOfTolerance}
	}
	for _, secret := range secrets {
		expected := sign(secret, []byte(signedAt+"."), payload)
		if slices.ContainsFunc(signatures, func(given []byte) bool { return hmac.Equal(given, expected) }) {
			return WebhookVerifyResult{OK: true, Timestamp: timestamp}
		}
	}
	return WebhookVerifyResult{Timestamp: timestamp, Reason: WebhookReasonSignatureMismatch}
}

// ConstructWebhookEvents verifies a webhook as [VerifyWebhookSignature] does, and returns its events,
// one or a batch. Any error is a [*WebhookSignatureError].
//
// An event's Data points to the model for its Type, such as [*WebhookMessageEventData]. For a type that
// is newer than this package, it is a map[string]any.
func ConstructWebhookEvents(payload []byte, header string, secrets []string, opts *WebhookVerifyOptions) ([]WebhookEvent, error) {
	if result := VerifyWebhookSignature(payload, header, secrets, opts); !result.OK {
		return nil, &WebhookSignatureError{Reason: result.Reason}
	}
	events, err := parseEvents(payload)
	if err != nil {
		return nil, &WebhookSignatureError{Reason: WebhookReasonMalformedBody, cause: err}
	}
	return events, nil
}

func parseSignatureHeader(header string) (signedAt string, signatures [][]byte) {
	for part := range strings.SplitSeq(header, ",") {
		switch name, value, _ := strings.Cut(strings.TrimSpace(part), "="); name {
		case "t":
			signedAt = cmp.Or(signedAt, value)
		case "v1":
			if signature, err := hex.DecodeString(value); err == nil && len(signature) == sha256.Size {
				signatures = append(signatures, signature)
			}
		}
	}
	return signedAt, signatures
}

func parseEvents(payload []byte) ([]WebhookEvent, error) {
	var batch struct{ Events []json.RawMessage }
	if err := json.Unmarshal(payload, &batch); err != nil {
		return nil, err
	}
	if batch.Events == nil {
		batch.Events = []json.RawMessage{payload}
	}
	events := make([]WebhookEvent, len(batch.Events))
	for i, text := range batch.Events {
		var head struct{ Type string }
		if err := json.Unmarshal(text, &head); err != nil || head.Type == "" {
			return nil, errors.New("an event has no type")
		}
		events[i].Data = newEventData(head.Type)
		if err := decode(text, &events[i]); err != nil {
			return nil, err
		}
	}
	return events, nil
}

// sign returns the HMAC-SHA256 of the parts.
func sign(secret string, parts ...[]byte) []byte {
	mac := hmac.New(sha256.New, []byte(secret))
	for _, part := range parts {
		mac.Write(part)
	}
	return mac.Sum(nil)
}

func orNow(t time.Time) time.Time {
	if t.IsZero() {
		return time.Now()
	}
	return t
}

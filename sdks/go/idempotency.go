package pushizo

import (
	"crypto/rand"
	"encoding/hex"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	keyHeader = "Idempotency-Key"
	keyField  = "idempotency_key"
)

// placeKey settles the call's idempotency key, and whether the header or the body carries it.
func (r *call) placeKey(automatic bool) error {
	keys, inItsBody := r.keys, false
	if r.op.keyed {
		var own string
		if own, inItsBody = stringField(r.body, keyField); inItsBody {
			keys = append(keys, own)
		}
	}
	switch keys = slices.Compact(keys); {
	case len(keys) > 1:
		return badArgument("the call was given two different idempotency keys")
	case len(keys) == 1:
		r.key = keys[0]
	case r.op.keyed && automatic:
		r.key = newKey()
	default:
		return nil
	}
	switch {
	// JSON replaces bytes that are not UTF-8, which could make two keys the same.
	case r.key == "" || strings.ContainsRune(r.key, utf8.RuneError):
		return badArgument("an idempotency key must be UTF-8 text that is not empty, but is %q", r.key)
	case inItsBody:
	case fitsHeader(r.key):
		r.header[keyHeader] = []string{r.key}
	case r.op.keyed:
		r.set(inBody, keyField, r.key)
	default:
		return badArgument("this operation takes an idempotency key only in a header, which needs plain ASCII")
	}
	return nil
}

// protectingKey returns the key that makes the call safe to repeat, if there is one.
func (r *call) protectingKey() string {
	if r.op.keyed {
		return r.key
	}
	return ""
}

// newKey returns a version 4 UUID.
func newKey() string {
	var b [16]byte
	rand.Read(b[:])
	b[6], b[8] = b[6]&0x0f|0x40, b[8]&0x3f|0x80
	digits := hex.EncodeToString(b[:])
	return digits[:8] + "-" + digits[8:12] + "-" + digits[12:16] + "-" + digits[16:20] + "-" + digits[20:]
}

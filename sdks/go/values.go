package pushizo

import "time"

// Ptr returns a pointer to v, for an optional field.
func Ptr[T any](v T) *T { return &v }

// String returns a pointer to v, for an optional field.
func String(v string) *string { return &v }

// Int64 returns a pointer to v, for an optional field.
func Int64(v int64) *int64 { return &v }

// Float64 returns a pointer to v, for an optional field.
func Float64(v float64) *float64 { return &v }

// Bool returns a pointer to v, for an optional field.
func Bool(v bool) *bool { return &v }

// A Nullable is a field that can be left alone, cleared or set. Its zero value is not sent; [Null]
// and [Value] make the other two.
type Nullable[T any] struct {
	value *T
	given bool
}

// Null returns a Nullable that is sent as null.
func Null[T any]() Nullable[T] { return Nullable[T]{given: true} }

// Value returns a Nullable that is sent as v.
func Value[T any](v T) Nullable[T] { return Nullable[T]{value: &v, given: true} }

// Get returns the value, and whether there is one.
func (n Nullable[T]) Get() (v T, ok bool) {
	if n.value == nil {
		return v, false
	}
	return *n.value, true
}

// IsNull reports whether the field is null.
func (n Nullable[T]) IsNull() bool { return n.given && n.value == nil }

// IsZero reports whether the field is absent.
func (n Nullable[T]) IsZero() bool { return !n.given }

// MarshalJSON writes the value or null.
func (n Nullable[T]) MarshalJSON() ([]byte, error) {
	if t, ok := any(n.value).(*time.Time); ok && t != nil {
		return t.UTC().MarshalJSON()
	}
	return encode(n.value)
}

// UnmarshalJSON reads a value or null.
func (n *Nullable[T]) UnmarshalJSON(data []byte) error {
	*n = Null[T]()
	return decode(data, &n.value)
}

package pushizo

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
)

// Localized holds a value for each of several languages. Unlike a map it has an order, which matters:
// a recipient gets their own language, else "en", else the first entry.
type Localized[T any] []Translation[T]

// A Translation is an entry of a [Localized].
type Translation[T any] struct {
	Language string
	Value    T
}

// Localize starts a [Localized] with its first entry:
//
//	pushizo.Localize("en", "Shipped").With("tr", "Kargoda")
func Localize[T any](language string, value T) Localized[T] {
	return Localized[T]{{language, value}}
}

// With returns a copy in which language has this value. A new language comes last.
func (l Localized[T]) With(language string, value T) Localized[T] {
	i := l.index(language)
	if i < 0 {
		return append(slices.Clip(l), Translation[T]{language, value})
	}
	l = slices.Clone(l)
	l[i].Value = value
	return l
}

// Get returns the value for exactly this language, and whether there is one.
func (l Localized[T]) Get(language string) (value T, ok bool) {
	if i := l.index(language); i >= 0 {
		return l[i].Value, true
	}
	return value, false
}

func (l Localized[T]) index(language string) int {
	return slices.IndexFunc(l, func(t Translation[T]) bool { return t.Language == language })
}

// MarshalJSON writes an object, in order.
func (l Localized[T]) MarshalJSON() ([]byte, error) {
	object := []byte("{")
	for i, entry := range l {
		language, _ := encode(entry.Language)
		value, err := encode(entry.Value)
		if err != nil {
			return nil, err
		}
		if i > 0 {
			object = append(object, ',')
		}
		object = append(append(append(object, language...), ':'), value...)
	}
	return append(object, '}'), nil
}

// UnmarshalJSON reads an object, in order.
func (l *Localized[T]) UnmarshalJSON(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	start, err := decoder.Token()
	if err != nil || start == nil {
		return err
	}
	if start != json.Delim('{') {
		return fmt.Errorf("expected an object with a value for each language, but found %v", start)
	}
	*l = Localized[T]{}
	for decoder.More() {
		language, err := decoder.Token()
		if err != nil {
			return err
		}
		var text json.RawMessage
		if err := decoder.Decode(&text); err != nil {
			return err
		}
		entry := Translation[T]{Language: language.(string)}
		if err := decode(text, &entry.Value); err != nil {
			return err
		}
		*l = append(*l, entry)
	}
	return nil
}

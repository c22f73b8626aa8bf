package pushizo

import (
	"bytes"
	"encoding/json"
	"reflect"
	"sync"
)

// outgrown holds the types whose answers have had unknown fields.
var outgrown sync.Map

// decode is json.Unmarshal that also fills the Extra of each model.
//
// encoding/json can notice unknown fields but not keep them. So the usual answer, which has none,
// takes one strict pass, and any other a second one that collects them.
func decode(data []byte, out any) error {
	target := reflect.ValueOf(out)
	if _, seen := outgrown.Load(target.Type()); !seen {
		strict := json.NewDecoder(bytes.NewReader(data))
		strict.DisallowUnknownFields()
		if strict.Decode(out) == nil && len(bytes.Trim(data[strict.InputOffset():], " \t\r\n")) == 0 {
			return nil
		}
	}
	var whole any
	if err := json.Unmarshal(data, &whole); err != nil {
		return err
	}
	if err := json.Unmarshal(data, out); err != nil {
		return err
	}
	outgrown.Store(target.Type(), nil)
	keepUnknown(target, whole)
	return nil
}

// keepUnknown walks a decoded value beside the same JSON in its untyped form.
func keepUnknown(value reflect.Value, whole any) {
	for value.Kind() == reflect.Pointer || value.Kind() == reflect.Interface {
		value = value.Elem()
	}
	switch whole := whole.(type) {
	case []any:
		for i := 0; value.Kind() == reflect.Slice && i < min(value.Len(), len(whole)); i++ {
			keepUnknown(value.Index(i), whole[i])
		}
	case map[string]any:
		if value.Kind() != reflect.Struct || !value.CanSet() {
			return
		}
		known := modelFields(value.Type())
		if known == nil {
			return
		}
		for name, index := range known {
			keepUnknown(value.Field(index), whole[name])
			delete(whole, name)
		}
		if len(whole) > 0 {
			value.Field(len(known)).Set(reflect.ValueOf(Extra(whole)))
		}
	}
}

var modelFieldsCache sync.Map

// modelFields returns the index of each known field by its JSON name, or nil if t is not a model.
// A model is a struct that ends with its Extra.
func modelFields(t reflect.Type) map[string]int {
	if known, ok := modelFieldsCache.Load(t); ok {
		return known.(map[string]int)
	}
	var known map[string]int
	if last := t.NumField() - 1; last >= 0 && t.PkgPath() == extraType.PkgPath() && t.Field(last).Type == extraType {
		known = make(map[string]int, last)
		for i := range last {
			name, _ := wireName(t.Field(i))
			known[name] = i
		}
	}
	modelFieldsCache.Store(t, known)
	return known
}

var extraType = reflect.TypeFor[Extra]()

// checkTarget refuses what cannot be decoded into, before the request has had any effect.
func checkTarget(out any) error {
	if target := reflect.ValueOf(out); out != nil && (target.Kind() != reflect.Pointer || target.IsNil()) {
		return badArgument("out must be nil or point to a value, but is a %T", out)
	}
	return nil
}

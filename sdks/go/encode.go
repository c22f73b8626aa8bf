package pushizo

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
)

// encode is json.Marshal without the escapes for HTML, which would swell an email's body.
func encode(value any) ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return bytes.TrimSuffix(text.Bytes(), []byte("\n")), err
}

// Extra holds the fields of a model that this version of the package does not know, by their JSON
// names. Those of an answer land here, and those that are here are sent, over any of the same name.
type Extra map[string]any

// addTo returns the JSON of a model's known fields and of these.
func (e Extra) addTo(known any) ([]byte, error) {
	object, err := encode(known)
	if err != nil || len(e) == 0 {
		return object, err
	}
	all := make(map[string]any)
	for name, value := range fieldsOf(object) {
		all[name] = value
	}
	maps.Copy(all, e)
	return encode(all)
}

// fieldsOf splits an object that encode has made.
func fieldsOf(object []byte) (fields map[string]json.RawMessage) {
	_ = json.Unmarshal(object, &fields)
	return fields
}

// mayHave spares the usual body, which lacks the field, from being parsed.
func mayHave(object []byte, name string) bool { return bytes.Contains(object, []byte(`"`+name+`":`)) }

// stringField reads a field of an object that encode has made.
func stringField(object []byte, name string) (string, bool) {
	var value *string
	if !mayHave(object, name) || json.Unmarshal(fieldsOf(object)[name], &value) != nil || value == nil {
		return "", false
	}
	return *value, true
}

// setField sets a field of an object that encode has made. Encoding text and such fields cannot fail.
func setField(object []byte, name, value string) []byte {
	text, _ := encode(value)
	if mayHave(object, name) {
		fields := fieldsOf(object)
		fields[name] = text
		object, _ = encode(fields)
		return object
	}
	start := `,"` + name + `":`
	if len(object) == len("{}") {
		start = start[1:]
	}
	return slices.Concat(object[:len(object)-1], []byte(start), text, []byte("}"))
}

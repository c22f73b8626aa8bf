package pushizo

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"mime/multipart"
	"net/textproto"
	"net/url"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"time"
)

// wireName returns the name of a field in JSON, and whether it is left out when zero.
func wireName(field reflect.StructField) (name string, optional bool) {
	name, _, optional = strings.Cut(field.Tag.Get("json"), ",")
	return name, optional
}

// parameters yields the name and value of each field that is set in a pointer to a Params struct.
func parameters(params any) iter.Seq2[string, any] {
	return func(yield func(string, any) bool) {
		fields := reflect.Indirect(reflect.ValueOf(params))
		for i := 0; fields.IsValid() && i < fields.NumField(); i++ {
			name, optional := wireName(fields.Type().Field(i))
			if optional && fields.Field(i).IsZero() {
				continue
			}
			if !yield(name, reflect.Indirect(fields.Field(i)).Interface()) {
				return
			}
		}
	}
}

func parameterText(value any) string {
	if t, ok := value.(time.Time); ok {
		return t.UTC().Format(time.RFC3339Nano)
	}
	return fmt.Sprint(value)
}

// queryOf reads a pointer to a Params struct, or the url.Values of a raw request.
func queryOf(params any) url.Values {
	if given, ok := params.(url.Values); ok {
		return given
	}
	query := url.Values{}
	for name, value := range parameters(params) {
		query.Set(name, parameterText(value))
	}
	return query
}

// encodeForm returns a multipart body and its type. It holds the whole file, so that a retry can too.
func encodeForm(params any) ([]byte, string, error) {
	if reflect.ValueOf(params).IsNil() {
		return nil, "", errors.New("params is nil")
	}
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for name, value := range parameters(params) {
		var err error
		switch value := value.(type) {
		case nil:
			err = fmt.Errorf("%s is nil", name)
		case io.Reader:
			err = writeFile(form, name, value)
		default:
			err = form.WriteField(name, parameterText(value))
		}
		if err != nil {
			return nil, "", err
		}
	}
	err := form.Close()
	return body.Bytes(), form.FormDataContentType(), err
}

// quoted escapes a file name as browsers do.
var quoted = strings.NewReplacer(`"`, "%22", `\`, "%5C", "\r", "%0D", "\n", "%0A")

func writeFile(form *multipart.Writer, name string, file io.Reader) error {
	filename := "upload.csv"
	if named, ok := file.(*os.File); ok && named != nil {
		filename = filepath.Base(named.Name())
	}
	part, err := form.CreatePart(textproto.MIMEHeader{
		"Content-Disposition": {`form-data; name="` + name + `"; filename="` + quoted.Replace(filename) + `"`},
		"Content-Type":        {"text/csv"},
	})
	if err == nil {
		_, err = io.Copy(part, file)
	}
	return err
}

package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"reflect"
	"strings"
	"sync"
	"time"

	"github.com/pushizo/pushizo-go"
)

func (d *driver) method(c *command) reflect.Value {
	resource, name, _ := strings.Cut(c.Operation, ".")
	name += map[string]string{"walk": "All", "csv": "CSV"}[c.Mode]
	service := reflect.ValueOf(d.client.Services).FieldByNameFunc(func(field string) bool { return strings.EqualFold(field, resource) })
	for i := range service.NumMethod() {
		if strings.EqualFold(service.Type().Method(i).Name, name) {
			return service.Method(i)
		}
	}
	panic("there is no method " + name)
}

// input decodes the command's body or query into the method's own type, and refuses to lose a field.
func input(c *command, pointer reflect.Type) (reflect.Value, error) {
	value := reflect.New(pointer.Elem())
	if upload, ok := value.Interface().(*pushizo.ImportsCreateParams); ok {
		parts := parse[map[string]string](c.Body)
		upload.Type, upload.File = pushizo.ImportType(parts["type"]), strings.NewReader(parts["file"])
		if c.Stream {
			upload.File = io.MultiReader(upload.File)
		}
		return value, nil
	}
	text := c.Body
	if text == nil {
		text = c.Query
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	return value, decoder.Decode(value.Interface())
}

func (d *driver) call(c *command) (any, error) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	if c.CancelAfterMs > 0 {
		time.AfterFunc(time.Duration(c.CancelAfterMs)*time.Millisecond, cancel)
	}
	method := d.method(c)
	args := []reflect.Value{reflect.ValueOf(ctx)}
	for _, value := range parse[[]string](c.Path) {
		args = append(args, reflect.ValueOf(value).Convert(method.Type().In(len(args))))
	}
	if next := method.Type().In(len(args)); next.Kind() == reflect.Pointer {
		value, err := input(c, next)
		if err != nil {
			return nil, fmt.Errorf("the driver cannot make a %v: %w", next, err)
		}
		args = append(args, value)
	}
	var response pushizo.Response
	results := method.CallSlice(append(args, reflect.ValueOf(append(c.Options.forCall(), pushizo.WithResponse(&response)))))
	if c.Mode == "walk" {
		return collect(results[0], c.Take)
	}
	err, _ := results[1].Interface().(error)
	if c.Mode == "raw" {
		return raw(results[0].Interface(), &response), err
	}
	return results[0].Interface(), err
}

func collect(iterator reflect.Value, take int) (any, error) {
	items := []any{}
	for item, failure := range iterator.Seq2() {
		if err, failed := failure.Interface().(error); failed {
			return nil, err
		}
		if items = append(items, item.Interface()); len(items) == take {
			break
		}
	}
	return items, nil
}

func raw(data any, r *pushizo.Response) object {
	headers := object{}
	for name := range r.Header {
		headers[strings.ToLower(name)] = r.Header.Get(name)
	}
	value := object{"data": data, "status": r.StatusCode, "headers": headers, "requestId": r.RequestID(), "replayed": r.Replayed()}
	if limit, ok := r.RateLimit(); ok {
		value["rateLimit"] = object{"limit": limit.Limit, "remaining": limit.Remaining, "reset": limit.Reset.Seconds()}
	}
	return value
}

func (d *driver) burst(c *command) (any, error) {
	failures := make([]error, parse[int](c.Times))
	slots := make(chan struct{}, c.Concurrency)
	var all sync.WaitGroup
	for i := range failures {
		slots <- struct{}{}
		all.Add(1)
		go func() {
			defer all.Done()
			_, failures[i] = d.call(c.Call)
			<-slots
		}()
	}
	all.Wait()
	return len(failures), cmp.Or(failures...)
}

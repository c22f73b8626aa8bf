// The program that bench/sdks.ts times.
package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"io"
	"log"
	"net/http"
	"os"

	"github.com/pushizo/pushizo-go"
)

// A variant prepares its two kinds of work, given the body of the POST.
type variant func(body []byte) (post, page func() error)

var (
	ctx                    = context.Background()
	baseURL, apiKey, appID = os.Getenv("PUSHIZO_BASE_URL"), os.Getenv("PUSHIZO_API_KEY"), os.Getenv("PUSHIZO_APP_ID")
	variants               = map[string]variant{"ours": ours, "bare": bare}
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func failure[T any](_ T, err error) error { return err }

func ours(body []byte) (post, page func() error) {
	var input pushizo.NotificationInput
	check(json.Unmarshal(body, &input))
	hs, err := pushizo.NewClient(apiKey)
	check(err)
	params := &pushizo.UsersListParams{Limit: pushizo.Int64(200)}
	return func() error { return failure(hs.Notifications.Create(ctx, &input)) },
		func() error { return failure(hs.Users.List(ctx, params)) }
}

// bare encodes plain maps, so that none of the SDK's encoding is in the floor.
func bare(body []byte) (post, page func() error) {
	var input map[string]any
	check(json.Unmarshal(body, &input))
	post = func() error {
		text, err := json.Marshal(input)
		check(err)
		header := http.Header{"Content-Type": {"application/json"}, "Idempotency-Key": {rand.Text()}}
		return exchange(http.MethodPost, "/v1/notifications", header, bytes.NewReader(text), new(pushizo.NotificationReceipt))
	}
	return post, func() error {
		return exchange(http.MethodGet, "/v1/apps/"+appID+"/users?limit=200", http.Header{}, nil, new(pushizo.UserPage))
	}
}

func exchange(method, path string, header http.Header, body io.Reader, out any) error {
	request, err := http.NewRequest(method, baseURL+path, body)
	check(err)
	request.Header = header
	header.Set("Authorization", "Bearer "+apiKey)
	response, err := http.DefaultClient.Do(request)
	check(err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	check(err)
	return json.Unmarshal(text, out)
}

func main() {
	prepared := map[string]map[string]func() error{}
	in, out := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for in.More() {
		var c struct {
			Variant, Work string
			Body          json.RawMessage
			Calls         int
		}
		check(in.Decode(&c))
		if prepared[c.Variant] == nil {
			post, page := variants[c.Variant](c.Body)
			prepared[c.Variant] = map[string]func() error{"post": post, "page": page}
		}
		for range c.Calls {
			check(prepared[c.Variant][c.Work]())
		}
		check(out.Encode(map[string]int{"value": c.Calls}))
	}
}

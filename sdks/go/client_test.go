package pushizo_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pushizo/pushizo-go"
)

const apiKey = "hs_live_0123456789abcdef"

var message = &pushizo.NotificationInput{Target: pushizo.Target{All: pushizo.Bool(true)}}

// serve returns a client of a server that numbers its requests from 1, and that number.
func serve(t *testing.T, handle func(n int64, w http.ResponseWriter, r *http.Request), opts ...pushizo.Option) (*pushizo.Client, *atomic.Int64) {
	t.Helper()
	var count atomic.Int64
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { handle(count.Add(1), w, r) }))
	t.Cleanup(server.Close)
	hs, err := pushizo.NewClient(apiKey, append(opts, pushizo.WithBaseURL(server.URL), pushizo.WithAppID("app_1"))...)
	succeed(t, err)
	return hs, &count
}

func answer(text string) func(int64, http.ResponseWriter, *http.Request) {
	return func(_ int64, w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, text) }
}

func succeed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expect[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func failWith(t *testing.T, err, kind error) (e *pushizo.Error) {
	t.Helper()
	if !errors.Is(err, kind) || !errors.As(err, &e) {
		t.Fatalf("got %v, want %v", err, kind)
	}
	return e
}

func TestNetHTTPDoesNotResendAnUnsafeWriteWithAKey(t *testing.T) {
	key := pushizo.WithIdempotencyKey("sale-1")
	for name, call := range map[string]func(*pushizo.Client) (any, error){
		"with a body": func(hs *pushizo.Client) (any, error) {
			return hs.Campaigns.Create(t.Context(), &pushizo.CampaignInput{}, key)
		},
		"without a body": func(hs *pushizo.Client) (any, error) { return hs.Campaigns.Send(t.Context(), "cmp_1", key) },
	} {
		t.Run(name, func(t *testing.T) {
			hs, count := serve(t, func(n int64, _ http.ResponseWriter, _ *http.Request) {
				if n == 2 {
					panic(http.ErrAbortHandler)
				}
			})
			_, err := call(hs) // net/http resends only on a connection that it has used before.
			succeed(t, err)
			_, err = call(hs)
			expect(t, failWith(t, err, pushizo.ErrNetwork).Retryable(), false)
			expect(t, count.Load(), 2)
		})
	}
}

type transportFunc func(*http.Request) (*http.Response, error)

func (f transportFunc) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

func TestATransportThatReportsNothingMayHaveSent(t *testing.T) {
	tries := 0
	own := &http.Client{Transport: transportFunc(func(r *http.Request) (*http.Response, error) {
		tries++
		return nil, fmt.Errorf("lost %v", r.Header)
	})}
	hs, _ := serve(t, answer("{}"), pushizo.WithHTTPClient(own))
	_, err := hs.Campaigns.Send(t.Context(), "cmp_1")
	e := failWith(t, err, pushizo.ErrNetwork)
	expect(t, tries, 1)
	expect(t, strings.Contains(fmt.Sprintf("%v %#v", e, e.Unwrap()), apiKey), false)
	expect(t, own.CheckRedirect == nil, true)
}

func TestACancelledCallTellsItsKey(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	sent := make(chan string, 1)
	hs, _ := serve(t, func(_ int64, _ http.ResponseWriter, r *http.Request) {
		io.Copy(io.Discard, r.Body)
		sent <- r.Header.Get("Idempotency-Key")
		cancel()
		<-r.Context().Done()
	})
	_, err := hs.Notifications.Create(ctx, message)
	e := failWith(t, err, context.Canceled)
	expect(t, e.IdempotencyKey, <-sent)
	expect(t, e.Retryable(), true)
}

func TestAWaitPastTheDeadlineReturnsTheFailureAtOnce(t *testing.T) {
	hs, count := serve(t, func(_ int64, w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", "59")
		w.WriteHeader(http.StatusTooManyRequests)
	})
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	_, err := hs.Notifications.Create(ctx, message)
	expect(t, failWith(t, err, pushizo.ErrRateLimited).RetryAfter, 59*time.Second)

	// The next call is held back, so its deadline finds it in the queue.
	ctx, cancel = context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	_, err = hs.Campaigns.Send(ctx, "cmp_1")
	expect(t, failWith(t, err, context.DeadlineExceeded).Retryable(), true)
	expect(t, count.Load(), 1)
}

func TestAHookThatPanicsIsLogged(t *testing.T) {
	var logged strings.Builder
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewTextHandler(&logged, nil)))
	hs, _ := serve(t, answer(`{"id":"msg_1"}`), pushizo.WithHooks(pushizo.Hooks{
		OnResponse: func(context.Context, pushizo.Attempt, *pushizo.Response) { panic("broken hook") },
	}))
	receipt, err := hs.Notifications.Create(t.Context(), message)
	succeed(t, err)
	expect(t, receipt.ID, "msg_1")
	expect(t, strings.Contains(logged.String(), "broken hook"), true)
}

func TestGoroutinesShareAClientAndABody(t *testing.T) {
	var keys sync.Map
	hs, count := serve(t, func(_ int64, w http.ResponseWriter, r *http.Request) {
		if _, repeated := keys.LoadOrStore(r.Header.Get("Idempotency-Key"), true); repeated {
			t.Error("two calls had the same key")
		}
		for name, value := range map[string]string{"Limit": "5000", "Remaining": "4000", "Reset": "1"} {
			w.Header().Set("X-RateLimit-"+name, value)
		}
		fmt.Fprint(w, `{"id":"msg_1","new":1}`)
	})
	var all sync.WaitGroup
	for range 200 {
		all.Add(1)
		go func() {
			defer all.Done()
			if receipt, err := hs.Notifications.Create(t.Context(), message); err != nil || receipt.Extra["new"] != 1.0 {
				t.Error(receipt, err)
			}
		}()
	}
	all.Wait()
	expect(t, count.Load(), 200)
	expect(t, message.AppID, nil)
}

func TestBadArgumentsSendNothing(t *testing.T) {
	hs, count := serve(t, answer("{}"))
	ctx := t.Context()
	second := func(_ any, err error) error { return err }
	var missing *os.File
	for name, err := range map[string]error{
		"nil body":           second(hs.Notifications.Create(ctx, nil)),
		"empty app id":       second(hs.Notifications.Create(ctx, message, pushizo.ForApp(""))),
		"key of bytes":       second(hs.Notifications.Create(ctx, message, pushizo.WithIdempotencyKey("\xff"))),
		"no timeout":         second(hs.Notifications.Create(ctx, message, pushizo.WithRequestTimeout(0))),
		"body is not JSON":   second(hs.Users.Upsert(ctx, &pushizo.UserInput{Properties: map[string]any{"f": t.Name}})),
		"nil upload":         second(hs.Imports.Create(ctx, nil)),
		"nil file":           second(hs.Imports.Create(ctx, &pushizo.ImportsCreateParams{})),
		"unopened file":      second(hs.Imports.Create(ctx, &pushizo.ImportsCreateParams{File: missing})),
		"path without a /":   hs.Request(ctx, "GET", "v1/apps", nil, nil, nil),
		"out is not pointer": hs.Request(ctx, "POST", "/v1/apps", nil, nil, map[string]any{}),
	} {
		if !errors.Is(err, pushizo.ErrInvalidArgument) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	expect(t, count.Load(), 0)
}

func TestANilListOfRecipientsDoesNotWidenASend(t *testing.T) {
	hs, count := serve(t, answer("{}"))
	var nobody []string
	input := &pushizo.NotificationInput{Target: pushizo.Target{IncludeExternalIDs: nobody, Filters: &pushizo.Filter{}}}
	_, err := hs.Notifications.Create(t.Context(), input)
	expect(t, errors.Is(err, pushizo.ErrInvalidArgument), true)
	audience := &pushizo.CampaignAudience{Segments: nobody, Filters: &pushizo.Filter{}}
	_, err = hs.Campaigns.Update(t.Context(), "cmp_1", &pushizo.CampaignUpdateInput{Audience: audience})
	expect(t, errors.Is(err, pushizo.ErrInvalidArgument), true)
	input.Target.All = pushizo.Bool(true)
	_, err = hs.Notifications.Create(t.Context(), input)
	succeed(t, err)
	expect(t, count.Load(), 1)
}

func TestAnImportKeepsItsFileName(t *testing.T) {
	path := filepath.Join(t.TempDir(), "kişiler.csv")
	succeed(t, os.WriteFile(path, []byte("external_id\nada\n"), 0o600))
	file, err := os.Open(path)
	succeed(t, err)
	defer file.Close()
	hs, _ := serve(t, func(_ int64, w http.ResponseWriter, r *http.Request) {
		_, header, _ := r.FormFile("file")
		fmt.Fprintf(w, `{"id":"%s %s %d"}`, r.FormValue("type"), header.Filename, header.Size)
	})
	job, err := hs.Imports.Create(t.Context(), &pushizo.ImportsCreateParams{Type: pushizo.ImportTypeCSVUsers, File: file})
	succeed(t, err)
	expect(t, job.ID, "csv_users kişiler.csv 16")
}

func TestAWalkCanBeRepeatedAndLeavesItsInputAlone(t *testing.T) {
	hs, _ := serve(t, func(_ int64, w http.ResponseWriter, r *http.Request) {
		var body struct{ Cursor string }
		json.NewDecoder(r.Body).Decode(&body)
		fmt.Fprintf(w, `{"data":[{"id":%q}],"next_cursor":"%[1]s+","has_more":%t}`, body.Cursor, len(body.Cursor) < 3)
	})
	search := &pushizo.UserSearchInput{Cursor: pushizo.String("c")}
	users, ids := hs.Users.SearchAll(t.Context(), search), ""
	for range 2 {
		for user, err := range users {
			succeed(t, err)
			ids += user.ID + " "
		}
	}
	expect(t, ids, "c c+ c++ c c+ c++ ")
	expect(t, *search.Cursor, "c")
}

func TestUnknownFieldsSurviveAReadAndAWrite(t *testing.T) {
	const settings = `{"androidChannels":[{"id":"a","importance":"loud","name":"A","new":1}],"new":2,` +
		`"preferenceCenter":{"texts":{"tr":{"new":3},"de":{}}},"quietHours":{"end":"","new":4,"start":"","timezoneMode":""}}`
	hs, _ := serve(t, answer(`{"settings":`+settings+`}`))
	for range 2 {
		app, err := hs.Apps.Get(t.Context())
		succeed(t, err)
		text, err := json.Marshal(app.Settings)
		succeed(t, err)
		expect(t, string(text), settings)
	}
}

func TestAnUnknownFieldHidesNoFault(t *testing.T) {
	for _, text := range []string{`{"new":1,"recipients_estimate":"many"}`, `{"id":"msg_1"} and more`, `null`} {
		hs, _ := serve(t, answer(text), pushizo.WithMaxRetries(0))
		_, err := hs.Notifications.Create(t.Context(), message)
		expect(t, failWith(t, err, pushizo.ErrInvalidResponse).Body, text)
	}
}

func TestTimesAreSentInUTCAndRequiredListsAsLists(t *testing.T) {
	noon := time.Date(2027, 1, 4, 12, 0, 0, 0, time.FixedZone("", 3*3600))
	text, err := json.Marshal([]any{pushizo.CampaignUpdateInput{SendAt: pushizo.Value(noon)}, pushizo.JourneyGraph{}})
	succeed(t, err)
	expect(t, string(text), `[{"send_at":"2027-01-04T09:00:00Z"},{"nodes":[],"edges":[]}]`)
}

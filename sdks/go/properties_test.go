package pushizo

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand"
	"net/url"
	"slices"
	"strings"
	"testing"
	"testing/quick"
	"time"
)

func holds(t *testing.T, property any) {
	t.Helper()
	if err := quick.Check(property, &quick.Config{MaxCount: 300, Rand: rand.New(rand.NewSource(7))}); err != nil {
		t.Error(err)
	}
}

// awkward spells a text of the pieces that URLs and JSON treat specially.
func awkward(picks []uint8) (text string) {
	pieces := []string{"a", " ", "/", "+", "%", "?", "#", "{", "}", ".", `"`, `\`, "\n", "ş", "🎉", "<", `"app_id":`}
	for _, pick := range picks {
		text += pieces[int(pick)%len(pieces)]
	}
	return text
}

func TestAPathArgumentStaysOneSegment(t *testing.T) {
	holds(t, func(picks []uint8) bool {
		id, r := "x"+awkward(picks), &call{op: opSegmentsGet}
		if r.setTarget("app_1", []string{id}) != nil {
			return false
		}
		u, err := url.Parse(r.target)
		return err == nil && u.Path == "/v1/apps/app_1/segments/"+id && strings.Count(u.EscapedPath(), "/") == 5
	})
}

func TestSettingAFieldChangesNoOther(t *testing.T) {
	holds(t, func(name, value []uint8, empty, present bool) bool {
		fields := map[string]string{}
		if !empty {
			fields[awkward(name)+`"app_id`] = awkward(value)
		}
		if present {
			fields["app_id"] = "old"
		}
		object, _ := encode(fields)
		_, found := stringField(object, "app_id")
		fields["app_id"] = awkward(value)
		var got map[string]string
		return found == present && json.Unmarshal(setField(object, "app_id", awkward(value)), &got) == nil && maps.Equal(got, fields)
	})
}

func TestLocalizedKeepsItsOrderThroughJSON(t *testing.T) {
	holds(t, func(entries [][]uint8) bool {
		var texts, got Localized[string]
		for i, picks := range entries {
			texts = texts.With(awkward(picks[:min(len(picks), 2)]), fmt.Sprint(i, awkward(picks)))
		}
		text, err := json.Marshal(texts)
		return err == nil && json.Unmarshal(text, &got) == nil && slices.Equal(got, texts)
	})
}

func TestAWaitCoversTheHintAndIsBounded(t *testing.T) {
	holds(t, func(retries, chance uint8, hintMs uint16) bool {
		hint := time.Duration(hintMs) * time.Millisecond
		delay, ok := retryDelay(int(retries)+1, hint, float64(chance)/255)
		return ok == (hint <= longestHint) && delay >= hint+firstBackoff/2 && delay <= hint+longestBackoff
	})
}

func TestAnObeyedBucketNeverOverdrawsTheServers(t *testing.T) {
	holds(t, func(size uint8, gapsMs []uint8) bool {
		limit := int(size%20) + 1
		b, tokens, now := bucket{refillSeconds: 1}, float64(limit), 0.0
		b.correct(RateLimit{Limit: limit, Remaining: limit}, 0, now)
		for _, gap := range gapsMs {
			wait := float64(gap%30) / 1000
			wait += max(0, b.delay(now+wait))
			now, tokens = now+wait, min(float64(limit), tokens+wait*float64(limit))-1
			if b.take(now); tokens < -1e-9 {
				return false
			}
		}
		return true
	})
}

func TestOnlyTheSignedBytesVerify(t *testing.T) {
	holds(t, func(picks []uint8, at uint16) bool {
		payload, _ := encode(map[string]any{"type": "user.created", "data": map[string]any{"note": awkward(picks)}})
		header := fmt.Sprintf("t=1800000000,v1=%x", sign("whsec_1", []byte("1800000000."), payload))
		secrets, opts := []string{"whsec_1"}, &WebhookVerifyOptions{Now: time.Unix(1_800_000_000, 0)}
		events, err := ConstructWebhookEvents(payload, header, secrets, opts)
		payload[int(at)%len(payload)] ^= 1
		return err == nil && events[0].Data.(*WebhookUserEventData).Extra["note"] == awkward(picks) &&
			VerifyWebhookSignature(payload, header, secrets, opts).Reason == WebhookReasonSignatureMismatch
	})
}

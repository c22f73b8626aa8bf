import hmac
import math
import uuid
from urllib.parse import parse_qsl, unquote

from hypothesis import given, settings
from hypothesis import strategies as st

from pushizo import Response, verify_webhook_signature
from pushizo._call import new_key
from pushizo._encoding import path_segment, query_string
from pushizo._pacing import Lane
from pushizo._retry import retry_delay, wait_hint

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@given(st.text(min_size=1).filter(lambda text: text not in (".", "..")))
def test_any_id_is_one_path_segment(text):
    segment = path_segment("id", text)
    assert unquote(segment) == text
    assert segment.isascii() and not set(segment) & set("/?# +\n")


@given(st.dictionaries(st.text(min_size=1), st.text()))
def test_queries_round_trip(query):
    assert dict(parse_qsl(query_string(query), keep_blank_values=True)) == query


def test_keys_are_version_4_uuids():
    keys = {new_key() for _ in range(500)}
    assert len(keys) == 500
    assert all(str(uuid.UUID(key, version=4)) == key for key in keys)


@given(st.text() | st.sampled_from(["nan", "inf", "-1", "1e999", "Mon, 01 Jan 99999 00:00:00 GMT"]))
def test_any_retry_after_gives_a_usable_hint(text):
    hint = wait_hint(429, {"retry-after": text})
    assert hint is None or 0 <= hint < math.inf


@given(st.integers(1, 5000), st.floats(0, 60), st.floats(0, 1))
def test_a_wait_is_the_hint_plus_a_bounded_backoff(attempt, hint, chance):
    assert hint + 0.12 < retry_delay(attempt, hint, chance) <= hint + 8


@given(st.binary(), st.binary(min_size=1))
def test_only_the_signed_bytes_verify(payload, extra):
    header = "t=100,v1=" + hmac.digest(b"whsec_1", b"100." + payload, "sha256").hex()
    assert verify_webhook_signature(payload, header, "whsec_1", now=100)
    assert not verify_webhook_signature(payload + extra, header, "whsec_1", now=100)


@given(st.text())
def test_any_signature_header_gets_a_verdict(header):
    assert verify_webhook_signature(b"{}", header, "whsec_1").reason


@given(st.integers(2, 200), st.floats(0.0001, 0.002))
def test_a_paced_loop_is_never_refused_and_uses_the_whole_limit(limit, latency):
    lane, now, tokens, counted_at, calls = Lane(1, enabled=True), 0.0, float(limit), 0.0, 4 * limit
    for _ in range(calls):
        while delay := lane.delay(now):
            now += delay
        started_at = lane.enter(now)
        now += latency
        tokens, counted_at = min(limit, tokens + (now - counted_at) * limit) - 1, now
        assert tokens > -1e-3
        told = {"limit": limit, "remaining": int(tokens), "reset": 1}
        lane.leave(started_at, Response(200, {f"x-ratelimit-{k}": str(v) for k, v in told.items()}, b""), now)
    assert now < 3.2 + 1 / limit


def test_a_lane_still_works_long_after_a_429():
    lane = Lane(1, enabled=True)
    lane.leave(lane.enter(0), Response(429, {"retry-after": "2"}, b"<html>"), 1)
    assert lane.delay(1) == 2
    lane.enter(1e7)
    assert lane.delay(1e7) == 0

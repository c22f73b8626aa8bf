"""Decides when the next request may leave. It does no waiting itself, so both clients use it."""

import math
import threading

from ._errors import RateLimitError, response_error
from ._retry import LONGEST_HINT, wait_hint
from ._types import Operation, RateLimit, Response, read_rate_limit

MAX_CONNECTIONS = 64


class Bucket:
    """The client's copy of a token bucket on the server. Times are seconds on a steady clock."""

    RESERVE = 0.1
    """The refill of this much time is left unspent, to absorb jitter."""
    SHARED_RESERVE = 0.7
    """A 429 shows that others spend too. A deeper reserve lets each of them see the level fall before it is empty."""
    SHARED_FOR = 60.0

    def __init__(self, refill_seconds: float) -> None:
        self._refill_seconds = refill_seconds
        self._limit = 0
        self._tokens = 0.0
        self._updated_at = 0.0
        self._shared_until = -math.inf

    def delay(self, now: float) -> float:
        if not self._limit:
            return 0.0
        rate = self._limit / self._refill_seconds
        reserve = self.SHARED_RESERVE if now < self._shared_until else self.RESERVE
        return (1 + int(rate * reserve) - self._tokens_at(now)) / rate

    def take(self, now: float) -> None:
        self._tokens, self._updated_at = self._tokens_at(now) - 1, now

    def correct(self, told: RateLimit, in_flight: int, now: float) -> None:
        # A known bucket is only ever lowered: fewer tokens than the copy has means that someone else is spending too.
        known = told.limit == self._limit
        self._tokens = min(self._tokens_at(now), told.remaining) if known else told.remaining - in_flight
        self._limit, self._updated_at = told.limit, now

    def mark_shared(self, now: float) -> None:
        self._shared_until = now + self.SHARED_FOR

    def _tokens_at(self, now: float) -> float:
        return min(self._limit, self._tokens + (now - self._updated_at) * self._limit / self._refill_seconds)


class Brake:
    """After a 429, pauses for the hint, resumes at half the rate that was getting through, and then speeds up."""

    LEAST_MEASURED_RATE = 10.0
    SLOWEST_RATE = 0.5
    DOUBLING = 4.0
    CATCH_UP = 0.02

    def __init__(self) -> None:
        self._rate = math.inf
        self._applied_at = self._resumes_at = self.next_at = self._accepted_at = -math.inf
        self._accepted = 0.0  # Fades by 1/e each second, which makes it the recent rate.

    def take(self, now: float) -> None:
        if self._rate != math.inf:
            self.next_at = max(self.next_at, now - self.CATCH_UP) + 1 / self._allowed_rate(now)

    def accept(self, now: float) -> None:
        self._accepted, self._accepted_at = self._accepted_rate(now) + 1, now

    def reject(self, pause: float, started_at: float, now: float) -> None:
        # Requests that were already on the wire at the last cut tell nothing new about the rate.
        if started_at > self._applied_at:
            measured = max(self._accepted_rate(now), self.LEAST_MEASURED_RATE)
            self._rate = max(min(self._allowed_rate(now), measured) / 2, self.SLOWEST_RATE)
            self._applied_at = now
        self._resumes_at = max(self._resumes_at, now + pause)
        self.next_at = max(self.next_at, self._resumes_at)

    def _allowed_rate(self, now: float) -> float:
        doublings = max(0.0, now - self._resumes_at) / self.DOUBLING
        return self._rate * math.pow(2, min(doublings, 64))  # More would overflow in a long-lived client.

    def _accepted_rate(self, now: float) -> float:
        return self._accepted * math.exp(self._accepted_at - now)


def _pause(response: Response[bytes]) -> float | None:
    """How long an answer asks every call to hold off, if it does."""
    if response.status != 429 or not isinstance(response_error(response), RateLimitError):
        return None
    hint = wait_hint(response.status, response.headers) or 0.0
    return hint if hint <= LONGEST_HINT else None


class Lane:
    """The calls that draw on one of the server's buckets."""

    COLD_START_REQUESTS = 8
    """The most requests on the wire before the first answer tells the limit."""
    COLD_START_POLL = 0.005

    def __init__(self, refill_seconds: float, enabled: bool) -> None:
        self._enabled = enabled
        self._lock = threading.Lock()
        self._bucket = Bucket(refill_seconds)
        self._brake = Brake()
        self._in_flight = 0
        self._cold = enabled

    def delay(self, now: float) -> float:
        """The seconds after which to ask again, or 0 if a request may leave."""
        with self._lock:
            if self._cold and self._in_flight >= self.COLD_START_REQUESTS:
                return self.COLD_START_POLL
            delay = max(self._bucket.delay(now), self._brake.next_at - now)
            return delay if delay > 1e-6 else 0.0

    def enter(self, now: float) -> float:
        with self._lock:
            self._in_flight += 1
            self._bucket.take(now)
            self._brake.take(now)
        return now

    def leave(self, started_at: float, outcome: object, now: float) -> None:
        with self._lock:
            self._in_flight -= 1
            if not self._enabled or not isinstance(outcome, Response):
                return
            self._cold = False
            told = read_rate_limit(outcome.headers)
            if told and told.limit > 0 and told.remaining >= 0:
                self._bucket.correct(told, self._in_flight, now)
            pause = _pause(outcome)
            if pause is None:
                self._brake.accept(now)
            else:
                self._brake.reject(pause, started_at, now)
                self._bucket.mark_shared(now)


class Pacer:
    def __init__(self, enabled: bool) -> None:
        self._enabled = enabled
        self._usual = Lane(1, enabled)
        self._narrow: dict[str, Lane] = {}

    def lane(self, operation: Operation) -> Lane:
        """An operation with a limit of its own has a lane of its own, so that it never holds up the others."""
        if operation.limit_seconds is None:
            return self._usual
        return self._narrow.setdefault(operation.id, Lane(operation.limit_seconds, self._enabled))

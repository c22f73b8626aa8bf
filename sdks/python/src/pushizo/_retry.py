"""Whether to try again, and when."""

import math
import time
from collections.abc import Mapping

from ._errors import (
    IdempotencyInProgressError,
    InvalidResponseError,
    NetworkError,
    PushizoError,
    RateLimitError,
    ServerError,
)

FIRST_BACKOFF = 0.25
LONGEST_BACKOFF = 8.0
LONGEST_HINT = 60.0


def is_retryable(error: PushizoError, repeatable: bool) -> bool:
    if isinstance(error, RateLimitError | IdempotencyInProgressError):
        return True
    if isinstance(error, NetworkError):
        return repeatable or not error.maybe_sent
    return repeatable and isinstance(error, ServerError | InvalidResponseError)


def _seconds(text: str) -> float | None:
    try:
        seconds = float(text)
    except ValueError:
        return None
    return seconds if 0 <= seconds < math.inf else None


def _seconds_until(date: str) -> float | None:
    from email.utils import mktime_tz, parsedate_tz

    try:
        parsed = parsedate_tz(date)
        return max(0.0, mktime_tz(parsed) - time.time()) if parsed else None
    except (ValueError, OverflowError):
        return None


def wait_hint(status: int, headers: Mapping[str, str]) -> float | None:
    """The seconds that the server asks to wait."""
    retry_after = headers.get("retry-after", "")
    # On other answers than a 429, the reset time says when the bucket is full, which is no reason to wait.
    reset = headers.get("x-ratelimit-reset", "") if status == 429 else ""
    hints = (_seconds(retry_after), _seconds_until(retry_after), _seconds(reset))
    return next((hint for hint in hints if hint is not None), None)


def retry_delay(attempt: int, hint: float | None, chance: float) -> float | None:
    """The wait after attempt number `attempt`, or None if it would be too long. `chance` is from 0 to 1."""
    if hint is not None and hint > LONGEST_HINT:
        return None
    backoff = min(LONGEST_BACKOFF, FIRST_BACKOFF * 2.0 ** min(attempt - 1, 16))
    return (hint or 0.0) + backoff * (1 + chance) / 2

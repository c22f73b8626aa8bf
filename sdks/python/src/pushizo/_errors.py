from __future__ import annotations

import json
from typing import Any

from ._generated import ErrorCode
from ._types import Response


class PushizoError(Exception):
    """A call failed. There is a subclass for each kind of failure."""

    status: int = 0
    """The HTTP status, or 0 if there was no answer."""
    code: str | None = None
    """One of `ErrorCode`; `HTTP_<status>` for an answer without one; `NETWORK` for no answer."""
    details: Any = None
    request_id: str | None = None
    doc_url: str | None = None
    body: str | None = None
    """The answer as it came."""
    idempotency_key: str | None = None
    """Repeat the call with this key, and it takes effect at most once."""
    retry_after: float | None = None
    """The seconds that the server asked to wait."""
    retryable: bool = False
    """Whether the same call, with `idempotency_key` if there is one, is safe to repeat and may then succeed."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        facts = {"status": self.status, "code": self.code, "request": self.request_id, "key": self.idempotency_key}
        known = ", ".join(f"{name} {value}" for name, value in facts.items() if value)
        return f"{self.message} ({known})" if known else self.message


class InvalidRequestError(PushizoError):
    """400 or 422."""


class AuthenticationError(PushizoError):
    """401."""


class PermissionDeniedError(PushizoError):
    """403."""


class NotFoundError(PushizoError):
    """404."""


class ConflictError(PushizoError):
    """409."""


class IdempotencyInProgressError(PushizoError):
    """The first request with this key is still running. Resume with the same key."""


class RateLimitError(PushizoError):
    """429, for too many requests."""


class QuotaExceededError(PushizoError):
    """429, for a quota of the plan that is spent. Waiting does not help."""


class ServerError(PushizoError):
    """5xx."""


class InvalidResponseError(PushizoError):
    """A 2xx whose body cannot be read, such as a proxy's page."""


class NetworkError(PushizoError):
    """No whole answer arrived."""

    code = "NETWORK"
    maybe_sent: bool = True
    """False if no attempt of the call can have had an effect."""


class RequestTimeoutError(NetworkError):
    """An attempt ran out of time."""


_BY_CODE: dict[str, type[PushizoError]] = {
    ErrorCode.IDEMPOTENCY_IN_PROGRESS: IdempotencyInProgressError,
    ErrorCode.QUOTA_EXCEEDED: QuotaExceededError,
}
_BY_STATUS: dict[int, type[PushizoError]] = {
    400: InvalidRequestError,
    401: AuthenticationError,
    403: PermissionDeniedError,
    404: NotFoundError,
    409: ConflictError,
    422: InvalidRequestError,
    429: RateLimitError,
}
_BY_CLASS: dict[int, type[PushizoError]] = {2: InvalidResponseError, 5: ServerError}


def network_error(cause: BaseException, *, timed_out: bool, maybe_sent: bool) -> NetworkError:
    # The cause is quoted rather than chained: the HTTP libraries' errors hold the request's headers.
    if timed_out:
        error: NetworkError = RequestTimeoutError("The request timed out.")
    else:
        error = NetworkError(f"The connection failed: {type(cause).__name__}: {cause}")
    error.maybe_sent = maybe_sent
    return error


def _envelope(body: str) -> dict[str, Any]:
    try:
        return dict(json.loads(body)["error"].items())
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return {}


def response_error(response: Response[bytes]) -> PushizoError:
    body = response.data.decode(errors="replace")
    envelope = _envelope(body)
    texts = {name: value for name, value in envelope.items() if isinstance(value, str)}
    code = texts.get("code") or response.headers.get("x-hs-error-code") or f"HTTP_{response.status}"
    kind = _BY_CODE.get(code) or _BY_STATUS.get(response.status) or _BY_CLASS.get(response.status // 100, PushizoError)
    problem = "a body that cannot be read" if kind is InvalidResponseError else "an error"
    message = texts.get("message") or f"The server answered with {problem}."
    if kind is IdempotencyInProgressError:
        message += " Resume with the same idempotency key."
    error = kind(message)
    error.status, error.code, error.body = response.status, code, body
    error.details = envelope.get("details")
    error.request_id = texts.get("request_id") or response.request_id
    error.doc_url = texts.get("doc_url")
    return error

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from typing import IO, TYPE_CHECKING, Generic, Literal, NamedTuple, TypedDict, TypeVar

if TYPE_CHECKING:
    from ._errors import PushizoError

T = TypeVar("T")

FileContent = bytes | str | IO[bytes] | IO[str] | os.PathLike[str]
File = FileContent | tuple[str, FileContent]
"""A file's content, an open file or a `Path`; or a name and one of those. A `str` is content, not a path."""


class Operation(NamedTuple):
    """What the contract says about one method."""

    id: str
    method: str
    path: str
    app_id: Literal["path", "query", "body"] | None = None
    cursor_in: Literal["query", "body"] | None = None
    keyed: bool = False
    safe_to_repeat: bool = False
    limit_seconds: int | None = None


class RequestOptions(TypedDict, total=False):
    """Settings for one call, over the client's."""

    timeout: float
    max_retries: int
    headers: Mapping[str, str]
    idempotency_key: str


class RateLimit(NamedTuple):
    limit: int
    remaining: int
    reset: int
    """Seconds until the bucket is full or, on a 429, until a retry can pass."""


def read_rate_limit(headers: Mapping[str, str]) -> RateLimit | None:
    try:
        return RateLimit(
            int(headers["x-ratelimit-limit"]), int(headers["x-ratelimit-remaining"]), int(headers["x-ratelimit-reset"])
        )
    except (KeyError, ValueError):
        return None


class Response(Generic[T]):
    """An HTTP answer. Its `headers` ignore letter case."""

    __slots__ = ("data", "headers", "status")

    def __init__(self, status: int, headers: Mapping[str, str], data: T) -> None:
        self.status = status
        self.headers = headers
        self.data = data

    @property
    def request_id(self) -> str | None:
        return self.headers.get("x-request-id")

    @property
    def rate_limit(self) -> RateLimit | None:
        return read_rate_limit(self.headers)

    @property
    def replayed(self) -> bool:
        """Whether this is the stored answer to an earlier request with the same idempotency key."""
        return self.headers.get("idempotent-replayed") == "true"

    def __repr__(self) -> str:
        return f"Response(status={self.status}, request_id={self.request_id!r})"


class Attempt(NamedTuple):
    """One try of a call, as hooks see it."""

    operation: str
    method: str
    path: str
    number: int
    """1 for the first try."""
    idempotency_key: str | None


class Hooks(TypedDict, total=False):
    """Functions that watch each attempt. An exception in one is logged, and does not change the call."""

    on_request: Callable[[Attempt], object]
    on_response: Callable[[Attempt, Response[bytes]], object]
    on_retry: Callable[[Attempt, PushizoError, float], object]
    """Also gets the seconds until the next attempt."""

"""What the sync and async clients have in common."""

from __future__ import annotations

import re
from contextvars import ContextVar
from typing import Any, Generic, TypeVar

from ._generated import operations
from ._identity import identity_hash, identity_token
from ._settings import Settings
from ._types import Hooks, Operation, Response

HttpClient = TypeVar("HttpClient")

watched_responses: ContextVar[list[Response[Any]] | None] = ContextVar("pushizo_responses", default=None)
"""Where `with_response` collects the answer to the call that it makes."""


class BaseClient(Generic[HttpClient]):
    identity_hash = staticmethod(identity_hash)
    identity_token = staticmethod(identity_token)

    def __init__(
        self,
        api_key: str | None = None,
        *,
        app_id: str | None = None,
        base_url: str | None = None,
        timeout: float = 30.0,
        max_retries: int = 3,
        auto_idempotency_key: bool = True,
        pacing: bool = True,
        http_client: HttpClient | None = None,
        user_agent: str | None = None,
        hooks: Hooks | None = None,
    ) -> None:
        """
        Args:
            api_key: The default is PUSHIZO_API_KEY.
            app_id: The app of calls that name none. The default is PUSHIZO_APP_ID.
            base_url: The default is PUSHIZO_BASE_URL, or else the hosted service.
            timeout: Seconds for each attempt, the answer's body included.
            max_retries: Attempts after the first.
            auto_idempotency_key: Give a key to each call that takes one and has none.
            pacing: Hold calls back to stay within the rate limit.
            http_client: Your own connection pool, which stays yours to close.
            user_agent: Added to the User-Agent header.
            hooks: Functions that watch each attempt.
        """
        self._settings = Settings(
            api_key, app_id, base_url, timeout, max_retries, auto_idempotency_key, user_agent, hooks
        )
        self._pacing = pacing
        self._http_client = http_client
        self._start()

    def _start(self) -> None:
        raise NotImplementedError

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._settings!r})"


def raw_operation(method: str, path: str) -> Operation:
    """A path that the contract knows keeps its keys, retries and rate limit."""
    method = method.upper()
    if not re.fullmatch(r'/[!"$-~]*', path):
        raise ValueError(f"`path` must start with a slash and be escaped as in a URL, but is {path!r}.")
    known = [
        operation
        for operation in vars(operations).values()
        if isinstance(operation, Operation)
        and operation.method == method
        and re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", operation.path), path.partition("?")[0])
    ]
    if known:
        return min(known, key=lambda operation: operation.path.count("{"))._replace(path=path, app_id=None)
    return Operation("request", method, path, safe_to_repeat=method in ("GET", "HEAD", "OPTIONS", "PUT", "DELETE"))


def finish(response: Response[Any]) -> Any:
    watched = watched_responses.get()
    if watched is not None:
        watched.append(response)
    return response.data


def only_response(responses: list[Response[Any]]) -> Response[Any]:
    if not responses:
        raise TypeError("`with_response` needs a method that makes one call, such as `hs.users.list`.")
    return responses[-1]

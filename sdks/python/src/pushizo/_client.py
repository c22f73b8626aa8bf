from __future__ import annotations

import os
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar

from ._base import BaseClient, finish, only_response, raw_operation, watched_responses
from ._call import Call
from ._errors import NetworkError
from ._generated.resources import Resources
from ._pacing import MAX_CONNECTIONS, Lane, Pacer
from ._pages import next_page
from ._types import Operation, RequestOptions, Response

if TYPE_CHECKING:
    from urllib3 import PoolManager

    from ._settings import Settings

P = ParamSpec("P")
T = TypeVar("T")
Self = TypeVar("Self", bound="Pushizo")


class _Line:
    """The connections of one process, and the queue for them."""

    def __init__(self, settings: Settings, http_client: PoolManager | None, pacing: bool) -> None:
        from ._transport import Transport

        self.transport = Transport(settings, http_client)
        self._pacer = Pacer(pacing)
        self._slots = threading.Semaphore(MAX_CONNECTIONS)
        self._queues: dict[Lane, threading.Lock] = {}

    def attempt(self, call: Call) -> Response[bytes] | NetworkError:
        lane = self._pacer.lane(call.operation)
        with self._queues.setdefault(lane, threading.Lock()):
            while delay := lane.delay(time.monotonic()):
                time.sleep(delay)
            self._slots.acquire()
            started_at = lane.enter(time.monotonic())
        outcome = None
        try:
            call.begin_attempt()
            outcome = self.transport.send(call)
            return outcome
        finally:
            lane.leave(started_at, outcome, time.monotonic())
            self._slots.release()


class Pushizo(BaseClient["PoolManager"], Resources):
    """The Pushizo API. Make one client and share it: it is safe across threads and forks."""

    def _start(self) -> None:
        Resources.__init__(self, self)
        self._lines: dict[int, _Line] = {}
        self._first_pid = os.getpid()

    def _line(self) -> _Line:
        pid = os.getpid()
        line = self._lines.get(pid)
        if line is None:
            if self._http_client is not None and pid != self._first_pid:
                self._http_client.clear()  # After a fork, its connections are the parent's.
            line = self._lines.setdefault(pid, _Line(self._settings, self._http_client, self._pacing))
        return line

    def _call(self, operation: Operation, *options: Any, **arguments: Any) -> Any:
        call = Call(self._settings, operation, *options, **arguments)
        while isinstance(result := call.settle(self._line().attempt(call)), float):
            time.sleep(result)
        return finish(result)

    def _walk(self, operation: Operation, *options: Any, **first: Any) -> Iterator[Any]:
        arguments: dict[str, Any] | None = first
        seen: set[str | None] = set()
        while arguments is not None:
            page = self._call(operation, *options, **arguments)
            yield from page["data"]
            arguments = next_page(operation, arguments, page, seen)

    def request(
        self,
        method: str,
        path: str,
        *,
        query: Mapping[str, object] | None = None,
        body: object = None,
        request_options: RequestOptions | None = None,
    ) -> Any:
        """Calls any path of the API, with the same retries and errors as the other methods."""
        return self._call(raw_operation(method, path), request_options, query=query, body=body)

    def with_response(self, method: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Response[T]:
        """Calls a method, and returns its result with the status and headers."""
        responses: list[Response[Any]] = []
        token = watched_responses.set(responses)
        try:
            method(*args, **kwargs)
            return only_response(responses)
        finally:
            watched_responses.reset(token)

    def close(self) -> None:
        """Closes the connections. A later call opens new ones."""
        if line := self._lines.pop(os.getpid(), None):
            line.transport.close()

    def __enter__(self: Self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

from __future__ import annotations

import asyncio
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from typing import Any, ParamSpec, TypeVar

try:
    import aiohttp
    import yarl
except ImportError as missing:
    raise ImportError("AsyncPushizo needs aiohttp: install pushizo with the extra `async`.") from missing

from ._base import BaseClient, finish, only_response, raw_operation, watched_responses
from ._call import Call
from ._errors import NetworkError, network_error
from ._generated.async_resources import AsyncResources
from ._pacing import MAX_CONNECTIONS, Lane, Pacer
from ._pages import next_page
from ._settings import Settings
from ._types import Operation, RequestOptions, Response

P = ParamSpec("P")
T = TypeVar("T")
Self = TypeVar("Self", bound="AsyncPushizo")

_IDLE_SECONDS = 0.1


class _Line:
    """The connections of one event loop, and the queue for them."""

    def __init__(self, settings: Settings, session: aiohttp.ClientSession | None, pacer: Pacer) -> None:
        self.session = session or aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar())
        self._proxy = None if session else settings.proxy()
        self._prefix = settings.origin + settings.base_path
        self._pacer = pacer
        self._active_at = time.monotonic()
        self._slots = asyncio.Semaphore(MAX_CONNECTIONS)
        self._queues: defaultdict[Lane, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def attempt(self, call: Call) -> Response[bytes] | NetworkError:
        if time.monotonic() - self._active_at > _IDLE_SECONDS:
            # The loop may have been stopped or blocked meanwhile. Let it notice connections that the server closed.
            await asyncio.sleep(0.001)
        lane = self._pacer.lane(call.operation)
        async with self._queues[lane]:
            while delay := lane.delay(time.monotonic()):  # noqa: ASYNC110
                await asyncio.sleep(delay)
            await self._slots.acquire()
            started_at = lane.enter(time.monotonic())
        outcome = None
        try:
            call.begin_attempt()
            outcome = await self._send(call)
            return outcome
        finally:
            self._active_at = time.monotonic()
            lane.leave(started_at, outcome, self._active_at)
            self._slots.release()

    async def _send(self, call: Call) -> Response[bytes] | NetworkError:
        try:
            async with self.session.request(
                call.method,
                yarl.URL(self._prefix + call.target, encoded=True),
                data=call.content,
                headers=call.headers,
                # Connecting times out first, so that it can be told apart from a request that may have been sent.
                timeout=aiohttp.ClientTimeout(total=call.timeout, connect=call.timeout * 0.9),
                proxy=self._proxy,
                allow_redirects=False,
                raise_for_status=False,
            ) as response:
                return Response(response.status, response.headers, await response.read())
        except (aiohttp.ClientError, asyncio.TimeoutError, OSError) as cause:
            unsent = isinstance(cause, aiohttp.ClientConnectorError | aiohttp.ConnectionTimeoutError)
            return network_error(cause, timed_out=isinstance(cause, asyncio.TimeoutError), maybe_sent=not unsent)


class AsyncPushizo(BaseClient[aiohttp.ClientSession], AsyncResources):
    """The Pushizo API for asyncio. Make one client and share it."""

    def _start(self) -> None:
        AsyncResources.__init__(self, self)
        self._pacer = Pacer(self._pacing)
        self._lines: dict[asyncio.AbstractEventLoop, _Line] = {}

    def _line(self) -> _Line:
        loop = asyncio.get_running_loop()
        line = self._lines.get(loop)
        if line is None:
            for other in list(self._lines):
                if other.is_closed():
                    self._lines.pop(other, None)
            line = self._lines[loop] = _Line(self._settings, self._http_client, self._pacer)
        return line

    async def _call(self, operation: Operation, *options: Any, **arguments: Any) -> Any:
        if "form" in arguments:  # Reading the file must not block the loop.
            call = await asyncio.to_thread(Call, self._settings, operation, *options, **arguments)
        else:
            call = Call(self._settings, operation, *options, **arguments)
        while isinstance(result := call.settle(await self._line().attempt(call)), float):  # noqa: ASYNC110
            await asyncio.sleep(result)
        return finish(result)

    async def _walk(self, operation: Operation, *options: Any, **first: Any) -> AsyncIterator[Any]:
        arguments: dict[str, Any] | None = first
        seen: set[str | None] = set()
        while arguments is not None:
            page = await self._call(operation, *options, **arguments)
            for item in page["data"]:
                yield item
            arguments = next_page(operation, arguments, page, seen)

    async def request(
        self,
        method: str,
        path: str,
        *,
        query: Mapping[str, object] | None = None,
        body: object = None,
        request_options: RequestOptions | None = None,
    ) -> Any:
        """Calls any path of the API, with the same retries and errors as the other methods."""
        return await self._call(raw_operation(method, path), request_options, query=query, body=body)

    async def with_response(
        self, method: Callable[P, Awaitable[T]], /, *args: P.args, **kwargs: P.kwargs
    ) -> Response[T]:
        """Calls a method, and returns its result with the status and headers."""
        responses: list[Response[Any]] = []
        token = watched_responses.set(responses)
        try:
            await method(*args, **kwargs)
            return only_response(responses)
        finally:
            watched_responses.reset(token)

    async def close(self) -> None:
        """Closes the connections of the running loop. A later call opens new ones."""
        line = self._lines.pop(asyncio.get_running_loop(), None)
        if line and self._http_client is None:
            await line.session.close()

    async def __aenter__(self: Self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

"""The conformance suite's driver: see sdks/README.md. With --async it drives AsyncPushizo."""

import asyncio
import base64
import inspect
import io
import json
import os
import re
import signal
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from itertools import islice
from typing import Any

import urllib3

import pushizo

ASYNC = "--async" in sys.argv
Json = dict[str, Any]
KINDS: dict[type[BaseException], str] = {
    pushizo.InvalidRequestError: "invalid_request",
    pushizo.AuthenticationError: "authentication",
    pushizo.PermissionDeniedError: "permission_denied",
    pushizo.NotFoundError: "not_found",
    pushizo.ConflictError: "conflict",
    pushizo.IdempotencyInProgressError: "idempotency_in_progress",
    pushizo.RateLimitError: "rate_limit",
    pushizo.QuotaExceededError: "quota_exceeded",
    pushizo.ServerError: "server",
    pushizo.RequestTimeoutError: "timeout",
    pushizo.NetworkError: "network",
    pushizo.PushizoError: "api",
    pushizo.WebhookSignatureError: "webhook",
    KeyboardInterrupt: "cancelled",
    asyncio.CancelledError: "cancelled",
    ValueError: "argument",
}


def snake(name: str) -> str:
    return re.sub("(?=[A-Z])", "_", name).lower()


def keywords(options: Json) -> Json:
    named = {snake(name): value for name, value in options.items()}
    if "timeout_ms" in named:
        named["timeout"] = named.pop("timeout_ms") / 1000
    return named


class OwnPool(urllib3.PoolManager):
    def urlopen(self, method: str, url: str, redirect: bool = True, **rest: Any) -> Any:  # type: ignore[override]
        return super().urlopen(method, url, redirect, **{**rest, "headers": {**rest["headers"], "X-Own-Client": "yes"}})


class OneShotStream(io.BytesIO):
    def seek(self, *_: Any) -> int:
        raise io.UnsupportedOperation("seek")


class Driver:
    def __init__(self) -> None:
        self.loop = asyncio.new_event_loop()
        self.hs: Any = None
        self.session: Any = None
        self.seen: list[tuple[str, object]] = []

    def finish(self, result: Any) -> Any:
        return self.loop.run_until_complete(result) if inspect.isawaitable(result) else result

    def close(self) -> None:
        for opened in filter(None, (self.hs, self.session)):
            self.finish(opened.close())

    def do_client(self, command: Json) -> Json:
        self.close()
        options = keywords(command["options"])
        self.seen = []
        if options.pop("hooks", False):
            options["hooks"] = {
                f"on_{name}": lambda *values, name=name: self.seen.append((name, values))
                for name in ("request", "response", "retry")
            }
        if options.pop("own_http_client", False):
            options["http_client"] = self.finish(self.own_session()) if ASYNC else OwnPool()
        self.hs = (pushizo.AsyncPushizo if ASYNC else pushizo.Pushizo)(**options)
        return {"printed": f"{self.hs} {self.hs!r} {vars(self.hs)}"}

    async def own_session(self) -> Any:
        import aiohttp

        self.session = aiohttp.ClientSession(headers={"X-Own-Client": "yes"})
        return self.session

    def prepare(self, call: Json) -> Callable[[], Any]:
        resource, name = map(snake, call["operation"].split("."))
        suffix = {"walk": "_all", "csv": "_csv"}.get(call.get("mode", ""), "")
        method = getattr(getattr(self.hs, resource), name + suffix)
        body, query = call.get("body"), call["query"]
        for key in call.get("times", []):
            holder = query if key in query else call["body"]
            holder[key] = datetime.fromisoformat(holder[key])
        named = {"from_" if key == "from" else key: value for key, value in query.items()}
        parameters = inspect.signature(method).parameters
        options = keywords(call["options"])
        named |= {
            key: options.pop(key) for key in ("app_id", "idempotency_key") if key in options and key in parameters
        }
        if body is not None and "file" in parameters:
            content = body["file"].encode()
            named |= {**body, "file": OneShotStream(content) if call.get("stream") else content}
        elif body is not None:
            named["body"] = body
        start = (self.hs.with_response, method) if call.get("mode") == "raw" else (method,)
        return lambda: start[0](*start[1:], *call["path"], **named, request_options=options)

    def do_call(self, call: Json) -> Any:
        seconds = call.get("cancelAfterMs", 0) / 1000
        if not ASYNC:
            signal.setitimer(signal.ITIMER_REAL, seconds)
        result = self.prepare(call)()
        if call.get("mode") == "walk":
            take = call.get("take")
            return self.finish(collect(result, take)) if ASYNC else list(islice(result, take))
        if ASYNC and seconds:
            result = self.loop.create_task(result)
            self.loop.call_later(seconds, result.cancel)
        result = self.finish(result)
        if call.get("mode") != "raw":
            return result
        return {
            "data": result.data,
            "status": result.status,
            "headers": {name.lower(): value for name, value in result.headers.items()},
            "requestId": result.request_id,
            "replayed": result.replayed,
            "rateLimit": result.rate_limit and result.rate_limit._asdict(),
        }

    def do_request(self, command: Json) -> Any:
        named = {
            "query": command["query"],
            "body": command.get("body"),
            "request_options": keywords(command["options"]),
        }
        return self.finish(self.hs.request(command["method"], command["path"], **named))

    def do_burst(self, command: Json) -> int:
        make, times = self.prepare(command["call"]), command["times"]
        if ASYNC:
            return int(self.finish(burst(make, times, command["concurrency"])))
        with ThreadPoolExecutor(command["concurrency"]) as pool:
            return len([future.result() for future in [pool.submit(make) for _ in range(times)]])

    def do_fork(self, command: Json) -> bool:
        if child := os.fork():
            return os.waitpid(child, 0)[1] == 0
        sys.exit("error" in self.answer(command["call"]))

    def do_hooks(self, _: Json) -> Json:
        return {"events": [name for name, _ in self.seen], "printed": repr(self.seen)}

    def do_webhook(self, command: Json) -> Any:
        named = keywords({key: command[key] for key in ("toleranceSeconds", "now") if key in command})
        payload = base64.b64decode(command["payloadBase64"])
        return pushizo.construct_webhook_events(payload, command["header"], command["secrets"], **named)

    def do_identity_hash(self, command: Json) -> str:
        return pushizo.identity_hash(command["secret"], command["externalId"])

    def do_identity_token(self, command: Json) -> str:
        return pushizo.identity_token(**keywords(command))

    def answer(self, command: Json) -> Json:
        try:
            return {"value": getattr(self, f"do_{snake(command.pop('do'))}")(command)}
        except (Exception, KeyboardInterrupt, asyncio.CancelledError) as error:
            return {"error": describe(error)}


async def collect(items: Any, take: int | None) -> list[Any]:
    found = []
    async for item in items:
        found.append(item)
        if len(found) == take:
            break
    return found


async def burst(make: Callable[[], Any], times: int, concurrency: int) -> int:
    slots = asyncio.Semaphore(concurrency)

    async def one() -> None:
        async with slots:
            await make()

    return len(await asyncio.gather(*(one() for _ in range(times))))


def describe(error: BaseException) -> Json:
    fields = ("status", "code", "details", "requestId", "docUrl", "idempotencyKey", "reason")
    retry_after = getattr(error, "retry_after", None)
    return {
        "kind": next((kind for cls, kind in KINDS.items() if isinstance(error, cls)), "unexpected"),
        "message": str(error),
        "printed": f"{error!r} {vars(error)} {''.join(traceback.format_exception(error))}",
        "rawBody": getattr(error, "body", None),
        "retryAfterMs": retry_after and retry_after * 1000,
        **{name: getattr(error, snake(name), None) for name in fields},
    }


if __name__ == "__main__":
    # Ctrl-C is how a blocking call is cancelled.
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    driver = Driver()
    for line in sys.stdin:
        print(json.dumps(driver.answer(json.loads(line))), flush=True)
    driver.close()

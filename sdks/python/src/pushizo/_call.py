"""One call, from its arguments to its result, without any I/O. The two clients only send and sleep."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Any

from ._encoding import json_body, multipart_body, path_segment, query_string
from ._errors import NetworkError, PushizoError, RateLimitError, response_error
from ._retry import is_retryable, retry_delay, wait_hint
from ._settings import Settings, check_limits, fits_header
from ._types import Attempt, Operation, RequestOptions, Response

_KEY_HEADER = "idempotency-key"
_is_header_name = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII).fullmatch


def new_key() -> str:
    """A version 4 UUID. The `uuid` module is slow both to import and to call."""
    digits = os.urandom(16).hex()
    variant = "89ab"[int(digits[16], 16) & 3]
    return f"{digits[:8]}-{digits[8:12]}-4{digits[13:16]}-{variant}{digits[17:20]}-{digits[20:]}"


@cache
def _placeholders(path: str) -> list[str]:
    return re.findall(r"\{(\w+)\}", path)


def _fill(template: str, app_id: str | None, values: tuple[str, ...]) -> str:
    if app_id is None and "{app_id}" in template:
        raise ValueError("This call needs an app id: pass `app_id` to it or to the client, or set PUSHIZO_APP_ID.")
    rest = iter(values)
    return template.format_map(
        {name: path_segment(name, app_id if name == "app_id" else next(rest)) for name in _placeholders(template)}
    )


class Call:
    """Every attempt sends the same `target`, `headers` and `content`."""

    def __init__(
        self,
        settings: Settings,
        operation: Operation,
        options: RequestOptions | None,
        app_id: str | None = None,
        path: tuple[str, ...] = (),
        query: Mapping[str, object] | None = None,
        body: Any = None,
        form: Mapping[str, object] | None = None,
        key: str | None = None,
        csv: bool = False,
    ) -> None:
        self._wants_csv = csv
        self._settings = settings
        self.operation = operation
        self._number = 0
        self._maybe_done = False
        self.method = operation.method
        self.timeout = settings.timeout
        self._max_retries = settings.max_retries
        self.headers = settings.headers.copy()
        if options:
            self._apply(options)
            key = self._one_key(key, options.get("idempotency_key"), self.headers.pop(_KEY_HEADER, None))

        if operation.app_id == "body":
            body = self._with_app_id(body, app_id)
        app_id = settings.app_id if app_id is None else app_id
        if operation.app_id == "query":
            query = {**(query or {}), "app_id": app_id}
        self.target = _fill(operation.path, app_id, path) if operation.app_id == "path" or path else operation.path
        if query and (text := query_string(query)):
            self.target += ("&" if "?" in self.target else "?") + text

        body = self._with_key(body, key)
        self.content: bytes | None = None
        if form is not None:
            self.content, self.headers["content-type"] = multipart_body(form)
        elif body is not None:
            self.content, self.headers["content-type"] = json_body(body), "application/json"

    def _apply(self, options: RequestOptions) -> None:
        if unknown := options.keys() - RequestOptions.__optional_keys__:
            raise TypeError(f"`request_options` has no {', '.join(sorted(unknown))}.")
        self.timeout = options.get("timeout", self.timeout)
        self._max_retries = options.get("max_retries", self._max_retries)
        check_limits(self.timeout, self._max_retries)
        for name, value in options.get("headers", {}).items():
            if not _is_header_name(name) or not (name.lower() == _KEY_HEADER or fits_header(value.strip(" ") or "-")):
                raise ValueError(f"The header {name!r} has a name or value that HTTP cannot carry.")
            self.headers[name.lower()] = value

    @staticmethod
    def _one_key(*keys: str | None) -> str | None:
        given = {key for key in keys if key is not None}
        if len(given) > 1:
            raise ValueError("The call was given two different idempotency keys.")
        return given.pop() if given else None

    def _with_app_id(self, body: Mapping[str, object], app_id: str | None) -> Mapping[str, object]:
        if body.get("app_id") is None:
            app_id = self._settings.app_id if app_id is None else app_id
            return body if app_id is None else {**body, "app_id": app_id}
        if app_id is not None and app_id != body["app_id"]:
            raise ValueError("The call was given two different app ids.")
        return body

    def _with_key(self, body: Any, key: str | None) -> Any:
        keyed = self.operation.keyed
        in_body = body.get("idempotency_key") if keyed and body else None
        self._key = key if in_body is None else self._one_key(key, in_body)
        if self._key is None:
            if keyed and self._settings.auto_idempotency_key:
                self._key = self.headers[_KEY_HEADER] = new_key()
        elif not isinstance(self._key, str) or not self._key:
            raise ValueError(f"An idempotency key must be a string that is not empty, but is {self._key!r}.")
        elif in_body is None:
            if fits_header(self._key):
                self.headers[_KEY_HEADER] = self._key
            elif keyed:
                return {**(body or {}), "idempotency_key": self._key}
            else:
                raise ValueError("This operation takes an idempotency key only in a header, which needs plain ASCII.")
        return body

    def _notify(self, hook: str, *details: object) -> None:
        function: Any = self._settings.hooks.get(hook)
        if function is None:
            return
        try:
            function(Attempt(self.operation.id, self.method, self.target, self._number, self._key), *details)
        except Exception:
            import logging

            # Raising here would hide whether the notification was sent.
            logging.getLogger("pushizo").exception("The hook %s failed.", hook)

    def begin_attempt(self) -> None:
        self._number += 1
        self._notify("on_request")

    def _read(self, response: Response[bytes]) -> Response[Any] | PushizoError:
        self._notify("on_response", response)
        if 200 <= response.status < 300:
            with suppress(ValueError, RecursionError):
                text = response.data.decode()
                is_csv = response.headers.get("content-type", "").startswith("text/csv")
                if is_csv or not self._wants_csv:
                    return Response(response.status, response.headers, text if is_csv else json.loads(text or "{}"))
        error = response_error(Response(response.status, response.headers, self._settings.redact(response.data)))
        error.retry_after = wait_hint(response.status, response.headers)
        return error

    def settle(self, outcome: Response[bytes] | PushizoError) -> Response[Any] | float:
        """Returns the answer with its result, or the seconds to wait before the next attempt; or raises."""
        error = self._read(outcome) if isinstance(outcome, Response) else outcome
        if isinstance(error, Response):
            return error
        protected = self.operation.keyed and self._key is not None
        error.idempotency_key = self._key if protected else None
        error.retryable = is_retryable(error, protected or self.operation.safe_to_repeat)
        if isinstance(error, NetworkError):
            # A retry that could not connect says nothing about the attempts before it.
            error.maybe_sent = self._maybe_done = error.maybe_sent or self._maybe_done
        elif not isinstance(error, RateLimitError):
            self._maybe_done = True
        if error.retryable and self._number <= self._max_retries:
            delay = retry_delay(self._number, error.retry_after, os.urandom(1)[0] / 255)
            if delay is not None:
                self._notify("on_retry", error, delay)
                return delay
        raise error

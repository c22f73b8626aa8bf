from __future__ import annotations

import os
import re
from urllib.parse import urlsplit

from ._generated import DEFAULT_BASE_URL, VERSION
from ._types import Hooks

fits_header = re.compile(r"[!-~](?:[ -~]*[!-~])?").fullmatch


def check_limits(timeout: float, max_retries: int) -> None:
    if not 0 < timeout < float("inf"):
        raise ValueError(f"`timeout` must be a number of seconds above 0, but is {timeout!r}.")
    if max_retries < 0:
        raise ValueError(f"`max_retries` must be 0 or more, but is {max_retries!r}.")


class Settings:
    """A client's options, checked, with the environment's filled in."""

    def __init__(
        self,
        api_key: str | None,
        app_id: str | None,
        base_url: str | None,
        timeout: float,
        max_retries: int,
        auto_idempotency_key: bool,
        user_agent: str | None,
        hooks: Hooks | None,
    ) -> None:
        api_key = (os.environ.get("PUSHIZO_API_KEY", "") if api_key is None else api_key).strip()
        if not api_key:
            raise ValueError("There is no API key: pass `api_key`, or set PUSHIZO_API_KEY.")
        agent = f"pushizo-python/{VERSION} {user_agent or ''}".strip()
        for name, value in (("api_key", api_key), ("user_agent", agent)):
            if not fits_header(value):
                raise ValueError(f"`{name}` has a character that an HTTP header cannot carry.")
        if base_url is None:
            base_url = os.environ.get("PUSHIZO_BASE_URL") or DEFAULT_BASE_URL
        url = urlsplit(base_url.strip())
        if url.scheme not in ("http", "https") or not url.hostname or url.query or url.username or url.port == 0:
            raise ValueError("`base_url` must be an http:// or https:// URL without a user name or query.")
        check_limits(timeout, max_retries)

        self.origin = f"{url.scheme}://{url.netloc}"
        self.base_path = url.path.rstrip("/")
        self.app_id = (os.environ.get("PUSHIZO_APP_ID") or None) if app_id is None else app_id
        self.timeout = timeout
        self.max_retries = max_retries
        self.auto_idempotency_key = auto_idempotency_key
        self.hooks = hooks or Hooks()
        if unknown := self.hooks.keys() - Hooks.__optional_keys__:
            raise TypeError(f"`hooks` has no {', '.join(sorted(unknown))}.")
        self._api_key = api_key.encode()
        self.headers = {"authorization": f"Bearer {api_key}", "user-agent": agent}

    def redact(self, body: bytes) -> bytes:
        """A proxy's error page may quote the request's headers. A very short key is a placeholder, and stays."""
        return body.replace(self._api_key, b"[API key]") if len(self._api_key) >= 8 else body

    def proxy(self) -> str | None:
        """The proxy that the environment names for the base URL."""
        from urllib.request import getproxies, proxy_bypass

        url = urlsplit(self.origin)
        proxy = None if proxy_bypass(url.netloc) else getproxies().get(url.scheme)
        return f"http://{proxy}" if proxy and "://" not in proxy else proxy

    def __repr__(self) -> str:
        return f"base_url={self.origin + self.base_path!r}, app_id={self.app_id!r}"

"""Sends one attempt through urllib3."""

from __future__ import annotations

import ssl
import time
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote

import urllib3
from urllib3 import exceptions

from ._call import Call
from ._errors import NetworkError, network_error
from ._pacing import MAX_CONNECTIONS
from ._settings import Settings
from ._types import Response

_NO_RETRIES = urllib3.Retry(total=False, redirect=0, raise_on_redirect=False)


def _read_by(deadline: float, response: urllib3.BaseHTTPResponse) -> bytes:
    """A socket's timeout starts again with each byte, so it is set anew before each read."""
    chunks = []
    while not response.closed:
        left = deadline - time.monotonic()
        if left <= 0:
            raise TimeoutError
        if sock := getattr(response.connection, "sock", None):
            sock.settimeout(left)
        chunks.append(response.read1(1 << 18))
    return b"".join(chunks)


def _failed_to_connect(cause: Exception) -> bool:
    unsent = exceptions.ConnectTimeoutError | exceptions.ClosedPoolError | ssl.SSLCertVerificationError
    # urllib3 wraps a failure to reach a proxy or to verify a certificate.
    return any(isinstance(reason, unsent) for reason in (cause, *cause.args))


class Transport:
    _open: Callable[..., urllib3.BaseHTTPResponse]

    def __init__(self, settings: Settings, manager: urllib3.PoolManager | None) -> None:
        self._prefix = settings.origin + settings.base_path
        self.close: Callable[[], None] = lambda: None
        if manager is not None:
            self._open = manager.urlopen
            return
        options: dict[str, Any] = {"maxsize": MAX_CONNECTIONS}
        if settings.origin.startswith("https:"):
            # Otherwise each new connection loads the system's certificates again.
            options["ssl_context"] = ssl.create_default_context()
        if proxy := settings.proxy():
            login = urllib3.util.parse_url(proxy).auth
            headers = urllib3.make_headers(proxy_basic_auth=login and unquote(login))
            manager = urllib3.ProxyManager(proxy, proxy_headers=headers, **options)
            self._open, self.close = manager.urlopen, manager.clear
        else:
            # A pool for the one host saves parsing the URL on each call.
            pool = urllib3.connection_from_url(settings.origin, **options)
            self._open, self.close, self._prefix = pool.urlopen, pool.close, settings.base_path

    def send(self, call: Call) -> Response[bytes] | NetworkError:
        deadline = time.monotonic() + call.timeout
        try:
            response = self._open(
                call.method,
                self._prefix + call.target,
                body=call.content,
                headers=call.headers,
                timeout=urllib3.Timeout(total=call.timeout),
                retries=_NO_RETRIES,
                redirect=False,
                preload_content=False,
            )
            try:
                return Response(response.status, response.headers, _read_by(deadline, response))
            except BaseException:
                response.close()
                raise
            finally:
                response.release_conn()
        except (exceptions.HTTPError, OSError) as cause:
            refused = isinstance(cause, exceptions.NewConnectionError)
            return network_error(
                cause,
                timed_out=not refused and time.monotonic() >= deadline,
                maybe_sent=not _failed_to_connect(cause),
            )

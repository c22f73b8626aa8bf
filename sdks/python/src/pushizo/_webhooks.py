"""Checks that a webhook came from Pushizo."""

from __future__ import annotations

import json
import re
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, Final, Literal, NamedTuple

if TYPE_CHECKING:
    from ._generated.models import WebhookEvent

WEBHOOK_SIGNATURE_HEADER: Final = "Pushizo-Signature"
WEBHOOK_EVENT_ID_HEADER: Final = "Pushizo-Event-Id"
WEBHOOK_DEFAULT_TOLERANCE_SECONDS: Final = 300

Reason = Literal[
    "missing_header", "malformed_header", "timestamp_out_of_tolerance", "signature_mismatch", "malformed_body"
]


class WebhookVerifyResult(NamedTuple):
    """True in a condition only if the signature is good."""

    ok: bool
    timestamp: int | None = None
    reason: Reason | None = None

    def __bool__(self) -> bool:
        return self.ok


class WebhookSignatureError(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return f"The webhook was refused: {self.reason}."


def verify_webhook_signature(
    payload: bytes | str,
    header: str | None,
    secret: str | Sequence[str],
    *,
    tolerance_seconds: float = WEBHOOK_DEFAULT_TOLERANCE_SECONDS,
    now: float | None = None,
) -> WebhookVerifyResult:
    """Checks the request's raw body against its signature header. Any one of several secrets may match."""
    import hmac

    secrets = [secret] if isinstance(secret, str) else secret
    if not secrets or not all(secrets):
        raise ValueError("A webhook secret is missing or empty.")
    if not isinstance(payload, bytes | bytearray | str):
        raise TypeError("`payload` must be the request's raw body: a parsed one no longer matches its signature.")
    if not header:
        return WebhookVerifyResult(False, reason="missing_header")
    parts = [part.strip() for part in header.split(",")]
    times = [part[2:] for part in parts if re.fullmatch("t=[0-9]{1,15}", part)]
    signatures = [bytes.fromhex(part[3:]) for part in parts if re.fullmatch("v1=[0-9a-fA-F]{64}", part)]
    if not times or not signatures:
        return WebhookVerifyResult(False, reason="malformed_header")
    timestamp = int(times[0])
    if not abs((time.time() if now is None else now) - timestamp) <= tolerance_seconds:
        return WebhookVerifyResult(False, timestamp, "timestamp_out_of_tolerance")
    signed = f"{times[0]}.".encode() + (payload.encode() if isinstance(payload, str) else payload)
    expected = [hmac.digest(key.encode(), signed, "sha256") for key in secrets]
    if any(hmac.compare_digest(ours, theirs) for ours in expected for theirs in signatures):
        return WebhookVerifyResult(True, timestamp)
    return WebhookVerifyResult(False, timestamp, "signature_mismatch")


def construct_webhook_events(
    payload: bytes | str,
    header: str | None,
    secret: str | Sequence[str],
    *,
    tolerance_seconds: float = WEBHOOK_DEFAULT_TOLERANCE_SECONDS,
    now: float | None = None,
) -> list[WebhookEvent]:
    """Verifies a webhook and returns its events, one or a batch. Raises `WebhookSignatureError`."""
    result = verify_webhook_signature(payload, header, secret, tolerance_seconds=tolerance_seconds, now=now)
    if result.reason:
        raise WebhookSignatureError(result.reason)
    try:
        body = json.loads(payload)
        events = body.get("events", [body])
        if isinstance(events, list) and all(isinstance(event.get("type"), str) for event in events):
            return events
    except (ValueError, AttributeError):
        pass
    raise WebhookSignatureError("malformed_body")

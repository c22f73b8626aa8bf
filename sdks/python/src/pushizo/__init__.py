"""The Pushizo SDK: push, email and SMS, sent exactly once."""

from typing import TYPE_CHECKING

from ._client import Pushizo
from ._errors import (
    AuthenticationError,
    ConflictError,
    IdempotencyInProgressError,
    InvalidRequestError,
    InvalidResponseError,
    NetworkError,
    NotFoundError,
    PermissionDeniedError,
    PushizoError,
    QuotaExceededError,
    RateLimitError,
    RequestTimeoutError,
    ServerError,
)
from ._generated import VERSION, ErrorCode
from ._identity import identity_hash, identity_token
from ._types import Attempt, File, Hooks, RateLimit, RequestOptions, Response
from ._webhooks import (
    WEBHOOK_DEFAULT_TOLERANCE_SECONDS,
    WEBHOOK_EVENT_ID_HEADER,
    WEBHOOK_SIGNATURE_HEADER,
    WebhookSignatureError,
    WebhookVerifyResult,
    construct_webhook_events,
    verify_webhook_signature,
)

__version__ = VERSION

if TYPE_CHECKING:
    from . import models as models
    from ._async_client import AsyncPushizo as AsyncPushizo
else:

    def __getattr__(name: str) -> object:
        """Loads these two on first use, because asyncio and the models are slow to import."""
        from importlib import import_module

        if name == "AsyncPushizo":
            return import_module("._async_client", __name__).AsyncPushizo
        if name == "models":
            return import_module(".models", __name__)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = [
    "WEBHOOK_DEFAULT_TOLERANCE_SECONDS",
    "WEBHOOK_EVENT_ID_HEADER",
    "WEBHOOK_SIGNATURE_HEADER",
    "Attempt",
    "AuthenticationError",
    "ConflictError",
    "ErrorCode",
    "File",
    "Hooks",
    "IdempotencyInProgressError",
    "InvalidRequestError",
    "InvalidResponseError",
    "NetworkError",
    "NotFoundError",
    "PermissionDeniedError",
    "Pushizo",
    "PushizoError",
    "QuotaExceededError",
    "RateLimit",
    "RateLimitError",
    "RequestOptions",
    "RequestTimeoutError",
    "Response",
    "ServerError",
    "WebhookSignatureError",
    "WebhookVerifyResult",
    "construct_webhook_events",
    "identity_hash",
    "identity_token",
    "verify_webhook_signature",
]

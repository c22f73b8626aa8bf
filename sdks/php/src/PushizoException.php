<?php

declare(strict_types=1);

namespace Pushizo;

/** A call failed. There is a subclass for each kind of failure. */
class PushizoException extends \RuntimeException
{
    /** The HTTP status, or 0 if there was no answer. `getCode()` is the same. */
    public int $status = 0;
    /** One of `ErrorCode`; `HTTP_<status>` for an answer without one; `NETWORK` for no answer. */
    public ?string $errorCode = null;
    public mixed $details = null;
    public ?string $requestId = null;
    public ?string $docUrl = null;
    /** The answer as it came. */
    public ?string $rawBody = null;
    /** Repeat the call with this key, and it takes effect at most once. */
    public ?string $idempotencyKey = null;
    /** The seconds that the server asked to wait. */
    public ?float $retryAfter = null;
    private bool $retryable = false;

    /** Whether the same call, with `idempotencyKey` if there is one, is safe to repeat and may then succeed. */
    public function isRetryable(): bool
    {
        return $this->retryable;
    }

    /** @internal Adds what only the call knows. */
    public function ofCall(?string $idempotencyKey, bool $retryable): static
    {
        // Often only the message reaches a log, and without the key nobody can resume.
        if ($idempotencyKey !== null && $idempotencyKey !== $this->idempotencyKey) {
            $this->message .= ' Idempotency key: ' . \addcslashes($idempotencyKey, "\0..\37");
        }
        $this->idempotencyKey = $idempotencyKey;
        $this->retryable = $retryable;
        return $this;
    }
}

<?php

declare(strict_types=1);

namespace Pushizo;

/**
 * An HTTP answer.
 *
 * @template-covariant T
 */
final class Response
{
    /** @var array<string, string> Names are in lower case. */
    public readonly array $headers;

    /**
     * @param array<string, string> $headers
     * @param T $data The method's result, in what `Client::withResponse()` returns.
     */
    public function __construct(
        public readonly int $status,
        #[\SensitiveParameter] array $headers,
        #[\SensitiveParameter] public readonly string $body,
        public readonly mixed $data = null,
    ) {
        $this->headers = \array_change_key_case($headers);
    }

    public function requestId(): ?string
    {
        return $this->headers['x-request-id'] ?? null;
    }

    /** Whether this is the stored answer to an earlier request with the same idempotency key. */
    public function replayed(): bool
    {
        return ($this->headers['idempotent-replayed'] ?? null) === 'true';
    }

    /**
     * `reset` is the seconds until the bucket is full or, on a 429, until a retry can pass.
     *
     * @return array{limit: int, remaining: int, reset: int}|null
     */
    public function rateLimit(): ?array
    {
        $limit = $this->headers['x-ratelimit-limit'] ?? null;
        $remaining = $this->headers['x-ratelimit-remaining'] ?? null;
        $reset = $this->headers['x-ratelimit-reset'] ?? null;
        return \is_numeric($limit) && \is_numeric($remaining) && \is_numeric($reset)
            ? ['limit' => (int) $limit, 'remaining' => (int) $remaining, 'reset' => (int) $reset]
            : null;
    }
}

<?php

declare(strict_types=1);

namespace Pushizo;

/** What each attempt of a call sends. Dumping it shows no API key. */
final class Request
{
    /**
     * @param string $operation Such as `users.list`.
     * @param array<string, string> $headers Names are in lower case. `allHeaders()` adds the credentials.
     * @param float $timeout Seconds for the attempt, the answer's body included.
     * @param bool $repeatable Whether it does no harm to send it twice.
     * @param (\Closure(): bool)|null $cancel Returns true once the caller has given up.
     */
    public function __construct(
        public readonly string $operation,
        public readonly string $method,
        public readonly string $url,
        public readonly array $headers,
        public readonly ?string $body,
        public readonly float $timeout,
        public readonly ?string $idempotencyKey,
        public readonly bool $repeatable,
        public readonly ?\Closure $cancel,
        private readonly \SensitiveParameterValue $apiKey,
    ) {
    }

    /** @return array<string, string> The headers to send, `authorization` among them. Do not log them. */
    public function allHeaders(): array
    {
        return $this->headers + ['authorization' => 'Bearer ' . $this->apiKey->getValue()];
    }
}

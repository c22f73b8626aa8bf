<?php

declare(strict_types=1);

namespace Pushizo;

/**
 * Checks that a webhook came from Pushizo.
 *
 * @phpstan-import-type WebhookEvent from Types
 */
final class Webhook
{
    public const SIGNATURE_HEADER = 'Pushizo-Signature';
    public const EVENT_ID_HEADER = 'Pushizo-Event-Id';
    public const DEFAULT_TOLERANCE_SECONDS = 300;

    public const REASON_MISSING_HEADER = 'missing_header';
    public const REASON_MALFORMED_HEADER = 'malformed_header';
    public const REASON_TIMESTAMP_OUT_OF_TOLERANCE = 'timestamp_out_of_tolerance';
    public const REASON_SIGNATURE_MISMATCH = 'signature_mismatch';
    public const REASON_MALFORMED_BODY = 'malformed_body';

    /**
     * Returns null if the signature is good, and otherwise the reason.
     *
     * @param string $payload The request's raw body.
     * @param string|list<string> $secret Any one of several may match.
     * @param int|null $now In Unix seconds.
     * @return self::REASON_*|null
     */
    public static function verify(
        string $payload,
        ?string $header,
        #[\SensitiveParameter] string|array $secret,
        int $toleranceSeconds = self::DEFAULT_TOLERANCE_SECONDS,
        ?int $now = null,
    ): ?string {
        $secrets = (array) $secret;
        if ($secrets === [] || \array_filter($secrets, static fn ($key) => !\is_string($key) || $key === '')) {
            throw new \InvalidArgumentException('A webhook secret is missing or empty.');
        }
        if ($header === null || $header === '') {
            return self::REASON_MISSING_HEADER;
        }
        $parts = \array_map(\trim(...), \explode(',', $header));
        $timestamp = \current(\preg_filter('/^t=(\d{1,15})$/', '$1', $parts));
        $signatures = \preg_filter('/^v1=([[:xdigit:]]{64})$/', '$1', $parts);
        if ($timestamp === false || $signatures === []) {
            return self::REASON_MALFORMED_HEADER;
        }
        if (\abs(($now ?? \time()) - (int) $timestamp) > $toleranceSeconds) {
            return self::REASON_TIMESTAMP_OUT_OF_TOLERANCE;
        }
        foreach ($secrets as $key) {
            $expected = \hash_hmac('sha256', "$timestamp.$payload", $key);
            foreach ($signatures as $signature) {
                if (\hash_equals($expected, \strtolower($signature))) {
                    return null;
                }
            }
        }
        return self::REASON_SIGNATURE_MISMATCH;
    }

    /**
     * Verifies a webhook and returns its events, one or a batch.
     *
     * @param string|list<string> $secret
     * @return list<WebhookEvent>
     * @throws WebhookSignatureException
     */
    public static function constructEvents(
        string $payload,
        ?string $header,
        #[\SensitiveParameter] string|array $secret,
        int $toleranceSeconds = self::DEFAULT_TOLERANCE_SECONDS,
        ?int $now = null,
    ): array {
        $reason = self::verify($payload, $header, $secret, $toleranceSeconds, $now);
        if ($reason !== null) {
            throw new WebhookSignatureException($reason);
        }
        $body = \json_decode($payload, true);
        $events = $body['events'] ?? [$body];
        $isNoEvent = static fn (mixed $event): bool => !\is_string($event['type'] ?? null);
        if (!\is_array($events) || !\array_is_list($events) || \array_filter($events, $isNoEvent)) {
            throw new WebhookSignatureException(self::REASON_MALFORMED_BODY);
        }
        return $events;
    }
}

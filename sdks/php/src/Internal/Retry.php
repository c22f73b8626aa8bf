<?php

declare(strict_types=1);

namespace Pushizo\Internal;

use Pushizo\ConnectionException;
use Pushizo\IdempotencyInProgressException;
use Pushizo\InvalidResponseException;
use Pushizo\NetworkException;
use Pushizo\PushizoException;
use Pushizo\RateLimitException;
use Pushizo\Response;
use Pushizo\ServerException;

/** @internal Whether to try again, and when. Times are in seconds. */
final class Retry
{
    public const LONGEST_HINT = 60.0;
    private const FIRST_BACKOFF = 0.25;
    private const LONGEST_BACKOFF = 8.0;

    public static function allows(PushizoException $error, bool $repeatable): bool
    {
        return match (true) {
            $error instanceof RateLimitException,
            $error instanceof IdempotencyInProgressException,
            $error instanceof ConnectionException => true,
            $error instanceof NetworkException,
            $error instanceof ServerException,
            $error instanceof InvalidResponseException => $repeatable,
            default => false,
        };
    }

    /**
     * How long the server asks to wait.
     *
     * @param Response<null> $response
     */
    public static function hint(Response $response, float $unixNow): ?float
    {
        $retryAfter = $response->headers['retry-after'] ?? '';
        $date = \preg_match('/^[\w ,:-]+$/D', $retryAfter)
            ? \DateTimeImmutable::createFromFormat('!*, d M Y H:i:s \G\M\T', $retryAfter, new \DateTimeZone('UTC'))
            : false;
        // On other answers than a 429, the reset time says when the bucket is full, which is no reason to wait.
        $reset = $response->status === 429 ? $response->headers['x-ratelimit-reset'] ?? '' : '';
        return $date
            ? \max(0.0, $date->getTimestamp() - $unixNow)
            : self::seconds($retryAfter) ?? self::seconds($reset);
    }

    /**
     * The wait after attempt number `$attempt`, or null if it would be too long.
     *
     * @param float $chance From 0 to 1.
     */
    public static function delay(int $attempt, ?float $hint, float $chance): ?float
    {
        $backoff = \min(self::LONGEST_BACKOFF, self::FIRST_BACKOFF * 2 ** ($attempt - 1));
        return ($hint ?? 0.0) > self::LONGEST_HINT ? null : ($hint ?? 0.0) + $backoff * (1 + $chance) / 2;
    }

    private static function seconds(string $text): ?float
    {
        return \is_numeric($text) && $text >= 0 ? (float) $text : null;
    }
}

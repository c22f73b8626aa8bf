<?php

declare(strict_types=1);

namespace Pushizo\Internal;

use Pushizo\PushizoException;
use Pushizo\RateLimitException;
use Pushizo\Response;

/** @internal The calls that draw on one of the server's buckets. PHP makes one at a time, so there is no queue. */
final class Lane
{
    private readonly Bucket $bucket;
    private readonly Brake $brake;

    public function __construct(float $refillSeconds)
    {
        $this->bucket = new Bucket($refillSeconds);
        $this->brake = new Brake();
    }

    /** Books a turn for a request, and returns the seconds until then. */
    public function enter(float $now): float
    {
        $wait = $this->bucket->take($now);
        return $this->brake->take($wait > 0 ? $now + $wait : $now) - $now;
    }

    public function giveUp(): void
    {
        $this->bucket->giveBack();
    }

    /** @param Response<null> $response */
    public function leave(Response $response, ?PushizoException $error, float $now): void
    {
        $told = $response->rateLimit();
        if ($told !== null && $told['limit'] > 0 && $told['remaining'] >= 0) {
            $this->bucket->correct($told['limit'], $told['remaining'], $now);
        }
        if ($error instanceof RateLimitException && ($error->retryAfter ?? 0.0) <= Retry::LONGEST_HINT) {
            $this->brake->reject($error->retryAfter ?? 0.0, $now);
            $this->bucket->markShared($now);
        } else {
            $this->brake->accept($now);
        }
    }
}

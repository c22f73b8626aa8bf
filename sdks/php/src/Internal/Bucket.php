<?php

declare(strict_types=1);

namespace Pushizo\Internal;

/** @internal The client's copy of a token bucket on the server. Times are seconds on a steady clock. */
final class Bucket
{
    /** The refill of this much time is left unspent, to absorb jitter. */
    private const RESERVE = 0.1;
    /** A 429 shows that others spend too. A deeper reserve lets each of them see the level fall in time. */
    private const SHARED_RESERVE = 0.7;
    private const SHARED_FOR = 60.0;

    private int $limit = 0;
    private float $rate = 0.0;
    private float $tokens = 0.0;
    private float $updatedAt = 0.0;
    private float $sharedUntil = -\INF;

    public function __construct(private readonly float $refillSeconds)
    {
    }

    /** Takes a token, on credit if need be, and returns how long its request must wait. */
    public function take(float $now): float
    {
        if ($this->limit === 0) {
            return 0.0;
        }
        $this->refill($now);
        $reserve = (int) ($this->rate * ($now < $this->sharedUntil ? self::SHARED_RESERVE : self::RESERVE));
        return ($reserve - --$this->tokens) / $this->rate;
    }

    /** Returns the token of a request that never left. */
    public function giveBack(): void
    {
        $this->tokens++;
    }

    public function correct(int $limit, int $remaining, float $now): void
    {
        $this->refill($now);
        // A known bucket is only ever lowered: fewer tokens than the copy has means that someone else is spending too.
        if ($limit !== $this->limit || $remaining < $this->tokens) {
            $this->tokens = $remaining;
            $this->limit = $limit;
            $this->rate = $limit / $this->refillSeconds;
        }
    }

    public function markShared(float $now): void
    {
        $this->sharedUntil = $now + self::SHARED_FOR;
    }

    private function refill(float $now): void
    {
        $tokens = $this->tokens + ($now - $this->updatedAt) * $this->rate;
        $this->tokens = $tokens < $this->limit ? $tokens : $this->limit;
        $this->updatedAt = $now;
    }
}

<?php

declare(strict_types=1);

namespace Pushizo\Internal;

/** @internal After a 429, pauses for the hint, resumes at half the rate that was getting through, then speeds up. */
final class Brake
{
    private const LEAST_MEASURED_RATE = 10.0;
    private const SLOWEST_RATE = 0.5;
    private const DOUBLING = 4.0;
    private const CATCH_UP = 0.02;

    private float $rate = \INF;
    private float $resumesAt = -\INF;
    private float $nextAt = -\INF;
    private float $acceptedAt = -\INF;
    /** Fades by 1/e each second, which makes it the recent rate. */
    private float $accepted = 0.0;

    /** Books the first turn from `$earliest` on, and returns its time. */
    public function take(float $earliest): float
    {
        if ($this->rate === \INF) {
            return $earliest;
        }
        $turn = \max($this->nextAt, $earliest);
        $this->nextAt = \max($this->nextAt, $turn - self::CATCH_UP) + 1 / $this->allowedRate($turn);
        return $turn;
    }

    public function accept(float $now): void
    {
        $this->accepted = $this->acceptedRate($now) + 1;
        $this->acceptedAt = $now;
    }

    public function reject(float $pause, float $now): void
    {
        $measured = \max($this->acceptedRate($now), self::LEAST_MEASURED_RATE);
        $this->rate = \max(\min($this->allowedRate($now), $measured) / 2, self::SLOWEST_RATE);
        $this->resumesAt = \max($this->resumesAt, $now + $pause);
        $this->nextAt = \max($this->nextAt, $this->resumesAt);
    }

    private function allowedRate(float $now): float
    {
        return $this->rate * 2 ** (\max(0.0, $now - $this->resumesAt) / self::DOUBLING);
    }

    private function acceptedRate(float $now): float
    {
        return $this->accepted * \exp($this->acceptedAt - $now);
    }
}

<?php

declare(strict_types=1);

namespace Pushizo;

/** 429, for too many requests. */
final class RateLimitException extends PushizoException
{
}

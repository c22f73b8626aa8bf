<?php

declare(strict_types=1);

namespace Pushizo;

/** The first request with this idempotency key is still running. Resume with the same key. */
final class IdempotencyInProgressException extends PushizoException
{
}

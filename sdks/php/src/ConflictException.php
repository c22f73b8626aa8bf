<?php

declare(strict_types=1);

namespace Pushizo;

/** 409: the request contradicts what exists. */
final class ConflictException extends PushizoException
{
}

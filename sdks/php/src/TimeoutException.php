<?php

declare(strict_types=1);

namespace Pushizo;

/** An attempt ran out of time after its request had left. */
final class TimeoutException extends NetworkException
{
}

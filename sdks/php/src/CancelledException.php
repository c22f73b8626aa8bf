<?php

declare(strict_types=1);

namespace Pushizo;

/** The call's `cancel` function returned true. The server may have acted all the same. */
final class CancelledException extends PushizoException
{
}

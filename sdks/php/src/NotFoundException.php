<?php

declare(strict_types=1);

namespace Pushizo;

/** 404. A retried DELETE can end so because its first attempt worked. */
final class NotFoundException extends PushizoException
{
}

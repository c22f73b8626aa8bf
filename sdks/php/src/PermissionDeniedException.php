<?php

declare(strict_types=1);

namespace Pushizo;

/** 403: the key or the plan does not allow this. */
final class PermissionDeniedException extends PushizoException
{
}

<?php

declare(strict_types=1);

namespace Pushizo;

/** 429, for a quota of the plan that is spent. Waiting does not help. */
final class QuotaExceededException extends PushizoException
{
}

<?php

declare(strict_types=1);

namespace Pushizo;

/** 5xx. */
final class ServerException extends PushizoException
{
}

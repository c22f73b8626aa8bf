<?php

declare(strict_types=1);

namespace Pushizo;

/** Nothing was sent, so any call is safe to repeat. */
final class ConnectionException extends NetworkException
{
}

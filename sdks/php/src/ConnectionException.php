<?php

declare(strict_types=1);

namespace Pushizo;

/** No connection could be made, and no attempt had any effect. Any call is safe to repeat. */
final class ConnectionException extends NetworkException
{
}

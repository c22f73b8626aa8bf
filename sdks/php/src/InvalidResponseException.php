<?php

declare(strict_types=1);

namespace Pushizo;

/** A 2xx whose body cannot be read, such as a proxy's page. */
final class InvalidResponseException extends PushizoException
{
}

<?php

declare(strict_types=1);

namespace Pushizo;

/** No whole answer arrived. Unless it is a `ConnectionException`, the server may have acted. */
class NetworkException extends PushizoException
{
    public ?string $errorCode = 'NETWORK';
}

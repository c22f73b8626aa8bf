<?php

declare(strict_types=1);

namespace Pushizo;

/** 400 or 422: the request is wrong, and `details` says where. */
final class InvalidRequestException extends PushizoException
{
}

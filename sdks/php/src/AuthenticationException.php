<?php

declare(strict_types=1);

namespace Pushizo;

/** 401: the API key is unknown, expired or revoked. */
final class AuthenticationException extends PushizoException
{
}

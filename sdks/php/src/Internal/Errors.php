<?php

declare(strict_types=1);

namespace Pushizo\Internal;

use Pushizo\AuthenticationException;
use Pushizo\ConflictException;
use Pushizo\ErrorCode;
use Pushizo\IdempotencyInProgressException;
use Pushizo\InvalidRequestException;
use Pushizo\InvalidResponseException;
use Pushizo\NotFoundException;
use Pushizo\PermissionDeniedException;
use Pushizo\PushizoException;
use Pushizo\QuotaExceededException;
use Pushizo\RateLimitException;
use Pushizo\Response;
use Pushizo\ServerException;

/** @internal Reads the error out of an answer. */
final class Errors
{
    private const BY_CODE = [
        ErrorCode::IDEMPOTENCY_IN_PROGRESS => IdempotencyInProgressException::class,
        ErrorCode::QUOTA_EXCEEDED => QuotaExceededException::class,
    ];
    private const BY_STATUS = [
        400 => InvalidRequestException::class,
        401 => AuthenticationException::class,
        403 => PermissionDeniedException::class,
        404 => NotFoundException::class,
        409 => ConflictException::class,
        422 => InvalidRequestException::class,
        429 => RateLimitException::class,
    ];
    private const BY_HUNDRED = [2 => InvalidResponseException::class, 5 => ServerException::class];

    /** @param Response<null> $response */
    public static function of(Response $response): PushizoException
    {
        $status = $response->status;
        $envelope = (array) (\json_decode($response->body, true)['error'] ?? []);
        $texts = \array_filter($envelope, \is_string(...));
        $code = $texts['code'] ?? $response->headers['x-hs-error-code'] ?? "HTTP_$status";
        $requestId = $texts['request_id'] ?? $response->requestId();
        $class = self::BY_CODE[$code] ?? self::BY_STATUS[$status] ?? self::BY_HUNDRED[\intdiv($status, 100)]
            ?? PushizoException::class;
        $message = $texts['message'] ?? ($class === InvalidResponseException::class
            ? 'The server answered with a body that cannot be read.'
            : "The server answered with status $status.");
        if ($class === IdempotencyInProgressException::class) {
            $message .= ' Resume with the same idempotency key.';
        }

        $error = new $class("$message ($code" . ($requestId ? ", request $requestId)" : ')'), $status);
        $error->status = $status;
        $error->errorCode = $code;
        $error->details = $envelope['details'] ?? null;
        $error->requestId = $requestId;
        $error->docUrl = $texts['doc_url'] ?? null;
        $error->rawBody = $response->body;
        $error->retryAfter = Retry::hint($response, \microtime(true));
        return $error;
    }
}

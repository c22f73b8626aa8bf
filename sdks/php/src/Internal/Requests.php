<?php

declare(strict_types=1);

namespace Pushizo\Internal;

use Pushizo\Request;

/** @internal Turns a method's arguments into the one request that all its attempts send. */
final class Requests
{
    public const KEY_HEADER = 'idempotency-key';
    private const OPTION_TYPES = [
        'timeout' => 'int|float',
        'max_retries' => 'int',
        'headers' => 'array',
        'idempotency_key' => 'string',
        'cancel' => 'callable',
    ];

    /**
     * @param array<string, mixed> $options
     * @param array<string, string> $path
     * @param array<string, mixed> $query
     * @param array<mixed>|object|null $body
     */
    public static function build(
        Settings $settings,
        Operation $operation,
        array $options,
        ?string $appId,
        array $path,
        array $query,
        array|object|null $body,
        ?string $key,
    ): Request {
        $headers = $settings->headers;
        if ($options) {
            Check::options($options, self::OPTION_TYPES);
            $headers = Check::headers($options['headers'] ?? []) + $headers;
            $key = self::agreed('idempotency keys', $key, $options['idempotency_key'] ?? null);
            $key = self::agreed('idempotency keys', $key, $headers[self::KEY_HEADER] ?? null);
            unset($headers[self::KEY_HEADER]);
        }

        if ($operation->appIdIn === 'path') {
            $path['app_id'] = $appId ?? $settings->appId ?? throw new \InvalidArgumentException(
                'This call needs an app id: pass $appId to it or `app_id` to the client, or set PUSHIZO_APP_ID.',
            );
        } elseif ($operation->appIdIn === 'query') {
            $query = self::withAppId($query, $appId, $settings);
        } elseif ($operation->appIdIn === 'body') {
            $body = self::withAppId($body, $appId, $settings);
        }

        if ($operation->keyed && isset($body['idempotency_key'])) {
            $key = self::agreed('idempotency keys', $key, $body['idempotency_key']);
        } elseif ($key === null) {
            if ($operation->keyed && $settings->autoIdempotencyKey) {
                $headers[self::KEY_HEADER] = $key = self::uuid();
            }
        } elseif (Check::fitsHeader($key)) {
            $headers[self::KEY_HEADER] = $key;
        } elseif ($operation->keyed) {
            $body = ['idempotency_key' => $key] + $body;
        } else {
            throw new \InvalidArgumentException('This call can carry an idempotency key only if it is plain ASCII.');
        }
        if ($key === '') {
            throw new \InvalidArgumentException('An idempotency key must not be empty.');
        }

        $bytes = null;
        if ($body instanceof Multipart) {
            $headers['content-type'] = $body->contentType;
            $bytes = $body->bytes;
        } elseif ($body !== null) {
            $headers['content-type'] = 'application/json';
            $bytes = $body === [] ? '{}' : Json::encode($body, $operation->shape);
        }
        $target = $path ? Url::path($operation->path, $path) : $operation->path;
        $key = $operation->keyed ? $key : null;
        return new Request(
            $operation->id,
            $operation->method,
            $settings->baseUrl . ($query ? Url::withQuery($target, $query) : $target),
            $headers,
            $bytes,
            isset($options['timeout']) ? Check::timeout($options['timeout']) : $settings->timeout,
            $key,
            $operation->safeToRepeat || $key !== null,
            isset($options['cancel']) ? $options['cancel'](...) : null,
            $settings->apiKey,
        );
    }

    /**
     * @param array<string, mixed> $values
     * @return array<string, mixed>
     */
    private static function withAppId(array $values, ?string $appId, Settings $settings): array
    {
        if (isset($values['app_id'])) {
            self::agreed('app ids', $appId, $values['app_id']);
            return $values;
        }
        $appId ??= $settings->appId;
        return $appId === null ? $values : ['app_id' => $appId] + $values;
    }

    /** The value of something that can be given in two places. */
    private static function agreed(string $what, ?string $one, mixed $other): ?string
    {
        if ($other !== null && !\is_string($other)) {
            throw new \InvalidArgumentException(\ucfirst($what) . ' are strings, not ' . \get_debug_type($other) . '.');
        }
        if ($one !== null && $other !== null && $one !== $other) {
            throw new \InvalidArgumentException("The call was given two different $what.");
        }
        return $one ?? $other;
    }

    private static function uuid(): string
    {
        $bytes = \random_bytes(16);
        $bytes[6] = $bytes[6] & "\x0f" | "\x40";
        $bytes[8] = $bytes[8] & "\x3f" | "\x80";
        $hex = \bin2hex($bytes);
        return \substr($hex, 0, 8) . '-' . \substr($hex, 8, 4) . '-' . \substr($hex, 12, 4) . '-'
            . \substr($hex, 16, 4) . '-' . \substr($hex, 20);
    }
}

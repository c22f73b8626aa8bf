<?php

declare(strict_types=1);

namespace Pushizo;

use Pushizo\Internal\Caller;
use Pushizo\Internal\Identity;
use Pushizo\Internal\Operation;
use Pushizo\Internal\Pages;
use Pushizo\Internal\Resources;
use Pushizo\Internal\Settings;

/**
 * The Pushizo API. Make one client and share it, because the connection and the pacing belong to it.
 *
 * @phpstan-type RequestOptions array{
 *     timeout?: int|float,
 *     max_retries?: int,
 *     headers?: array<string, string>,
 *     idempotency_key?: string,
 *     cancel?: callable(): bool,
 * }
 */
final class Client
{
    use Resources;

    private Caller $caller;

    /**
     * @param array{
     *     api_key?: string|null,
     *     app_id?: string|null,
     *     base_url?: string|null,
     *     timeout?: int|float,
     *     max_retries?: int,
     *     auto_idempotency_key?: bool,
     *     pacing?: bool,
     *     headers?: array<string, string>,
     *     user_agent?: string,
     *     transport?: TransportInterface,
     *     sleep?: callable(float): mixed,
     *     on_request?: callable(Request, int): mixed,
     *     on_response?: callable(Request, Response<null>): mixed,
     *     on_retry?: callable(Request, PushizoException, float): mixed,
     * } $options The first three default to PUSHIZO_API_KEY, PUSHIZO_APP_ID and PUSHIZO_BASE_URL.
     */
    public function __construct(#[\SensitiveParameter] array $options = [])
    {
        $this->caller = new Caller(new Settings($options));
    }

    /**
     * Calls any path of the API, with the same retries and errors as the other methods.
     *
     * @param array<string, mixed> $query
     * @param array<mixed>|object|null $body
     * @param RequestOptions $options
     * @return array<mixed>
     */
    public function request(
        string $method,
        string $path,
        array $query = [],
        array|object|null $body = null,
        array $options = [],
    ): array {
        return $this->caller->call(Operation::raw($method, $path, 'json'), $options, query: $query, body: $body);
    }

    /**
     * As `request()`, but returns the body undecoded.
     *
     * @param array<string, mixed> $query
     * @param array<mixed>|object|null $body
     * @param RequestOptions $options
     */
    public function requestText(
        string $method,
        string $path,
        array $query = [],
        array|object|null $body = null,
        array $options = [],
    ): string {
        return $this->caller->call(Operation::raw($method, $path, 'text'), $options, query: $query, body: $body);
    }

    /**
     * Makes one call, on the client that `$call` is given, and returns its result with the status and headers.
     *
     * @template T
     * @param callable(self): T $call
     * @return Response<T>
     */
    public function withResponse(callable $call): Response
    {
        $last = null;
        $watched = (new \ReflectionClass(self::class))->newInstanceWithoutConstructor();
        $watched->caller = $this->caller->watched(static function (Response $response) use (&$last): void {
            $last = $response;
        });
        $data = $call($watched);
        if ($last === null) {
            throw new \LogicException(
                'The function made no call on the client that it was given. Write `fn (Client $hs) => $hs->…`.',
            );
        }
        return new Response($last->status, $last->headers, $last->body, $data);
    }

    /**
     * Walks a cursor list item by item, and fetches each page when it is reached.
     *
     * @template T
     * @param callable(?string): array{data: list<T>, next_cursor?: string|null, has_more?: bool} $fetch
     * @return \Generator<int, T>
     */
    public function paginate(callable $fetch, ?string $cursor = null): \Generator
    {
        return Pages::walk($fetch, $cursor);
    }

    /** The `identity_hash` that proves who the user of a device is. */
    public static function identityHash(#[\SensitiveParameter] string $sdkSecret, string $externalId): string
    {
        return Identity::hash($sdkSecret, $externalId);
    }

    /**
     * An ES256 token that proves who the user of a device is. It needs ext-openssl.
     *
     * @param string $kid The id under which the key's public half is registered.
     * @param int|null $now In Unix seconds.
     */
    public static function identityToken(
        #[\SensitiveParameter] string $privateKeyPem,
        string $kid,
        string $appId,
        string $externalId,
        int $expiresInSeconds = 3600,
        ?int $now = null,
    ): string {
        return Identity::token($privateKeyPem, $kid, $appId, $externalId, $expiresInSeconds, $now ?? \time());
    }
}

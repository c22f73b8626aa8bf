<?php

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.

declare(strict_types=1);

namespace Pushizo\Resources;

use Pushizo\Client;
use Pushizo\Internal\Caller;
use Pushizo\Internal\Operation;
use Pushizo\Types;

/**
 * The keys with which your servers call an app.
 *
 * @phpstan-import-type RequestOptions from Client
 * @phpstan-import-type ApiKey from Types
 * @phpstan-import-type ApiKeyInput from Types
 * @phpstan-import-type ApiKeyList from Types
 * @phpstan-import-type ApiKeyPatch from Types
 * @phpstan-import-type ApiKeyWithSecret from Types
 * @phpstan-import-type Ok from Types
 */
final class ApiKeysResource
{
    /** @internal */
    public function __construct(private readonly Caller $caller)
    {
    }

    /**
     * List API keys.
     *
     * Lists the app's keys, revoked ones included.
     *
     * @param RequestOptions $options
     * @return ApiKeyList
     */
    public function list(?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('apiKeys.list'), $options, $appId);
    }

    /**
     * Create an API key.
     *
     * The key is bound to the app. A test key can create only test keys.
     *
     * @param ApiKeyInput $body
     * @param RequestOptions $options
     * @return ApiKeyWithSecret
     */
    public function create(array $body, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('apiKeys.create'), $options, $appId, body: $body);
    }

    /**
     * Update an API key.
     *
     * The secret stays the same. A revoked key cannot be changed.
     *
     * @param string $keyId The API key.
     * @param ApiKeyPatch $body
     * @param RequestOptions $options
     * @return ApiKey
     */
    public function update(string $keyId, array $body, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('apiKeys.update'),
            $options,
            $appId,
            path: ['key_id' => $keyId],
            body: $body,
        );
    }

    /**
     * Revoke an API key.
     *
     * The key stops working at once and for good.
     *
     * @param string $keyId The API key.
     * @param RequestOptions $options
     * @return Ok
     */
    public function revoke(string $keyId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('apiKeys.revoke'), $options, $appId, path: ['key_id' => $keyId]);
    }

    /**
     * Rotate an API key.
     *
     * Gives the key a new secret. The old one stops working at once.
     *
     * @param string $keyId The API key.
     * @param RequestOptions $options
     * @return ApiKeyWithSecret
     */
    public function rotate(string $keyId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('apiKeys.rotate'), $options, $appId, path: ['key_id' => $keyId]);
    }
}

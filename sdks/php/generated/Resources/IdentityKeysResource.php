<?php

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.

declare(strict_types=1);

namespace Pushizo\Resources;

use Pushizo\Client;
use Pushizo\Internal\Caller;
use Pushizo\Internal\Operation;
use Pushizo\Types;

/**
 * The public keys that verify the ES256 tokens of your users.
 *
 * @phpstan-import-type RequestOptions from Client
 * @phpstan-import-type IdentityKey from Types
 * @phpstan-import-type IdentityKeyInput from Types
 * @phpstan-import-type IdentityKeyList from Types
 */
final class IdentityKeysResource
{
    /** @internal */
    public function __construct(private readonly Caller $caller)
    {
    }

    /**
     * List identity keys.
     *
     * Revoked keys are included.
     *
     * @param RequestOptions $options
     * @return IdentityKeyList
     */
    public function list(?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('identityKeys.list'), $options, $appId);
    }

    /**
     * Register an identity key.
     *
     * Send exactly one of `public_jwk` and `public_key_pem`. A private key is refused.
     *
     * @param IdentityKeyInput $body
     * @param RequestOptions $options
     * @return IdentityKey
     */
    public function create(array $body, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('identityKeys.create'), $options, $appId, body: $body);
    }

    /**
     * Revoke an identity key.
     *
     * Tokens signed with it are refused from now on.
     *
     * @param string $keyId The identity key.
     * @param RequestOptions $options
     * @return IdentityKey
     */
    public function revoke(string $keyId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('identityKeys.revoke'),
            $options,
            $appId,
            path: ['key_id' => $keyId],
        );
    }
}

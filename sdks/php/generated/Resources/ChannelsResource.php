<?php

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.

declare(strict_types=1);

namespace Pushizo\Resources;

use Pushizo\Client;
use Pushizo\Internal\Caller;
use Pushizo\Internal\Operation;
use Pushizo\Types;

/**
 * The provider and credentials of each channel.
 *
 * @phpstan-import-type RequestOptions from Client
 * @phpstan-import-type Channel from Types
 * @phpstan-import-type ChannelConfig from Types
 * @phpstan-import-type ChannelConfigList from Types
 * @phpstan-import-type ChannelInput from Types
 * @phpstan-import-type ChannelValidation from Types
 */
final class ChannelsResource
{
    /** @internal */
    public function __construct(private readonly Caller $caller)
    {
    }

    /**
     * List channels.
     *
     * Gives one entry for each channel, set up or not. Secrets are never returned.
     *
     * @param RequestOptions $options
     * @return ChannelConfigList
     */
    public function list(?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('channels.list'), $options, $appId);
    }

    /**
     * Set up a channel.
     *
     * Replaces the settings of the channel. While the provider stays the same, a secret that is left out is kept.
     *
     * @param Channel $channel The channel.
     * @param ChannelInput $body
     * @param RequestOptions $options
     * @return ChannelConfig
     */
    public function upsert(string $channel, array $body, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('channels.upsert'),
            $options,
            $appId,
            path: ['channel' => $channel],
            body: $body,
        );
    }

    /**
     * Validate a channel.
     *
     * Credentials that fail are a 200 with `ok: false`. The reference server checks only what it can without
     * contacting the provider.
     *
     * @param Channel $channel The channel.
     * @param RequestOptions $options
     * @return ChannelValidation
     */
    public function validate(string $channel, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('channels.validate'),
            $options,
            $appId,
            path: ['channel' => $channel],
        );
    }
}

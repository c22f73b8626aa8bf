<?php

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.

declare(strict_types=1);

namespace Pushizo\Resources;

use Pushizo\Client;
use Pushizo\Internal\Caller;
use Pushizo\Internal\Operation;
use Pushizo\Types;

/**
 * An app holds one audience, with its own users, messages and keys.
 *
 * @phpstan-import-type RequestOptions from Client
 * @phpstan-import-type App from Types
 * @phpstan-import-type AppInput from Types
 * @phpstan-import-type AppList from Types
 * @phpstan-import-type AppPatch from Types
 */
final class AppsResource
{
    /** @internal */
    public function __construct(private readonly Caller $caller)
    {
    }

    /**
     * List apps.
     *
     * Lists the organization's apps.
     *
     * @param RequestOptions $options
     * @return AppList
     */
    public function list(array $options = []): array
    {
        return $this->caller->call(Operation::of('apps.list'), $options);
    }

    /**
     * Create an app.
     *
     * Counts against the plan's quota of apps. Identity verification starts switched on.
     *
     * @param AppInput $body
     * @param RequestOptions $options
     * @return App
     */
    public function create(array $body, array $options = []): array
    {
        return $this->caller->call(Operation::of('apps.create'), $options, body: $body);
    }

    /**
     * Get an app.
     *
     * Gives the app with its settings.
     *
     * @param RequestOptions $options
     * @return App
     */
    public function get(?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('apps.get'), $options, $appId);
    }

    /**
     * Update an app.
     *
     * `platform_flags` and `settings` are merged key by key.
     *
     * @param AppPatch $body
     * @param RequestOptions $options
     * @return App
     */
    public function update(array $body, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('apps.update'), $options, $appId, body: $body);
    }
}

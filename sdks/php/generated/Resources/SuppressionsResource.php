<?php

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.

declare(strict_types=1);

namespace Pushizo\Resources;

use Pushizo\Client;
use Pushizo\Internal\Caller;
use Pushizo\Internal\Operation;
use Pushizo\Types;

/**
 * Email addresses and phone numbers that must get nothing.
 *
 * @phpstan-import-type RequestOptions from Client
 * @phpstan-import-type Ok from Types
 * @phpstan-import-type SortOrder from Types
 * @phpstan-import-type Suppression from Types
 * @phpstan-import-type SuppressionChannel from Types
 * @phpstan-import-type SuppressionInput from Types
 * @phpstan-import-type SuppressionPage from Types
 * @phpstan-import-type SuppressionReason from Types
 */
final class SuppressionsResource
{
    /** @internal */
    public function __construct(private readonly Caller $caller)
    {
    }

    /**
     * List suppressions.
     *
     * Addresses are stored only as a digest, so `value` finds one by exact match and the list shows them masked.
     *
     * - `limit`: The most items on a page.
     * - `cursor`: The `next_cursor` of the page before.
     * - `sort`: The order of the list. The default, `-created_at`, is newest first.
     * - `channel`: Only this channel.
     * - `reason`: Only this reason.
     * - `value`: Only this address or number.
     *
     * @param array{
     *     limit?: int|null,
     *     cursor?: string|null,
     *     sort?: SortOrder|null,
     *     channel?: SuppressionChannel|null,
     *     reason?: SuppressionReason|null,
     *     value?: string|null,
     * } $params
     * @param RequestOptions $options
     * @return SuppressionPage
     */
    public function list(array $params = [], ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('suppressions.list'), $options, $appId, query: $params);
    }

    /**
     * List suppressions, item by item, fetching each page when it is reached.
     *
     * @param array{
     *     limit?: int|null,
     *     cursor?: string|null,
     *     sort?: SortOrder|null,
     *     channel?: SuppressionChannel|null,
     *     reason?: SuppressionReason|null,
     *     value?: string|null,
     * } $params
     * @param RequestOptions $options
     * @return \Generator<int, Suppression>
     */
    public function listAll(array $params = [], ?string $appId = null, array $options = []): \Generator
    {
        return $this->caller->walk(Operation::of('suppressions.list'), $options, $appId, query: $params);
    }

    /**
     * Suppress an address.
     *
     * Stops email or SMS to an address. Suppressing it again updates its entry.
     *
     * @param SuppressionInput $body
     * @param RequestOptions $options
     * @return Suppression
     */
    public function create(array $body, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('suppressions.create'), $options, $appId, body: $body);
    }

    /**
     * Remove a suppression.
     *
     * The address can be sent to again.
     *
     * @param string $suppressionId The suppression.
     * @param RequestOptions $options
     * @return Ok
     */
    public function remove(string $suppressionId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('suppressions.remove'),
            $options,
            $appId,
            path: ['suppression_id' => $suppressionId],
        );
    }
}

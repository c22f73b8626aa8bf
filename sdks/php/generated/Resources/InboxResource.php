<?php

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.

declare(strict_types=1);

namespace Pushizo\Resources;

use Pushizo\Client;
use Pushizo\Internal\Caller;
use Pushizo\Internal\Operation;
use Pushizo\Types;

/**
 * The messages that a user can read again in your app.
 *
 * @phpstan-import-type RequestOptions from Client
 * @phpstan-import-type InboxItem from Types
 * @phpstan-import-type InboxPage from Types
 * @phpstan-import-type InboxReadAll from Types
 * @phpstan-import-type Ok from Types
 * @phpstan-import-type SortOrder from Types
 */
final class InboxResource
{
    /** @internal */
    public function __construct(private readonly Caller $caller)
    {
    }

    /**
     * List a user's inbox.
     *
     * Lists the messages that were sent with `add_to_inbox` and have not expired.
     *
     * - `limit`: The most items on a page.
     * - `cursor`: The `next_cursor` of the page before.
     * - `sort`: The order of the list. The default, `-created_at`, is newest first.
     * - `include_archived`: Also lists archived items.
     *
     * @param string $label How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your alias labels.
     * @param string $value The user's value for that label.
     * @param array{
     *     limit?: int|null,
     *     cursor?: string|null,
     *     sort?: SortOrder|null,
     *     include_archived?: bool|null,
     * } $params
     * @param RequestOptions $options
     * @return InboxPage
     */
    public function list(
        string $label,
        string $value,
        array $params = [],
        ?string $appId = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('inbox.list'),
            $options,
            $appId,
            path: ['label' => $label, 'value' => $value],
            query: $params,
        );
    }

    /**
     * List a user's inbox, item by item, fetching each page when it is reached.
     *
     * @param string $label How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your alias labels.
     * @param string $value The user's value for that label.
     * @param array{
     *     limit?: int|null,
     *     cursor?: string|null,
     *     sort?: SortOrder|null,
     *     include_archived?: bool|null,
     * } $params
     * @param RequestOptions $options
     * @return \Generator<int, InboxItem>
     */
    public function listAll(
        string $label,
        string $value,
        array $params = [],
        ?string $appId = null,
        array $options = [],
    ): \Generator {
        return $this->caller->walk(
            Operation::of('inbox.list'),
            $options,
            $appId,
            path: ['label' => $label, 'value' => $value],
            query: $params,
        );
    }

    /**
     * Mark every item as read.
     *
     * Items that are already read keep their `read_at`.
     *
     * @param string $label How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your alias labels.
     * @param string $value The user's value for that label.
     * @param RequestOptions $options
     * @return InboxReadAll
     */
    public function readAll(string $label, string $value, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('inbox.readAll'),
            $options,
            $appId,
            path: ['label' => $label, 'value' => $value],
        );
    }

    /**
     * Mark an item as read.
     *
     * Reading it again keeps the first `read_at`.
     *
     * @param string $label How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your alias labels.
     * @param string $value The user's value for that label.
     * @param string $itemId The inbox item.
     * @param RequestOptions $options
     * @return InboxItem
     */
    public function read(
        string $label,
        string $value,
        string $itemId,
        ?string $appId = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('inbox.read'),
            $options,
            $appId,
            path: ['label' => $label, 'value' => $value, 'item_id' => $itemId],
        );
    }

    /**
     * Archive an item.
     *
     * Hides the item from the inbox. `include_archived` still lists it.
     *
     * @param string $label How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your alias labels.
     * @param string $value The user's value for that label.
     * @param string $itemId The inbox item.
     * @param RequestOptions $options
     * @return Ok
     */
    public function archive(
        string $label,
        string $value,
        string $itemId,
        ?string $appId = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('inbox.archive'),
            $options,
            $appId,
            path: ['label' => $label, 'value' => $value, 'item_id' => $itemId],
        );
    }
}

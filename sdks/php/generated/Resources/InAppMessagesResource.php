<?php

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.

declare(strict_types=1);

namespace Pushizo\Resources;

use Pushizo\Client;
use Pushizo\Internal\Caller;
use Pushizo\Internal\Operation;
use Pushizo\Types;

/**
 * Messages that your app shows while it is open.
 *
 * @phpstan-import-type RequestOptions from Client
 * @phpstan-import-type InAppMessage from Types
 * @phpstan-import-type InAppMessageInput from Types
 * @phpstan-import-type InAppMessagePage from Types
 * @phpstan-import-type InAppMessageUpdateInput from Types
 * @phpstan-import-type InAppStatus from Types
 * @phpstan-import-type InAppStatusInput from Types
 * @phpstan-import-type Ok from Types
 * @phpstan-import-type SortOrder from Types
 */
final class InAppMessagesResource
{
    /** @internal */
    public function __construct(private readonly Caller $caller)
    {
    }

    /**
     * List in-app messages.
     *
     * Lists the app's in-app messages with their results.
     *
     * - `limit`: The most items on a page.
     * - `cursor`: The `next_cursor` of the page before.
     * - `sort`: The order of the list. The default, `-created_at`, is newest first.
     * - `status`: Only this status.
     *
     * @param array{
     *     limit?: int|null,
     *     cursor?: string|null,
     *     sort?: SortOrder|null,
     *     status?: InAppStatus|null,
     * } $params
     * @param RequestOptions $options
     * @return InAppMessagePage
     */
    public function list(array $params = [], ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('inAppMessages.list'), $options, $appId, query: $params);
    }

    /**
     * List in-app messages, item by item, fetching each page when it is reached.
     *
     * @param array{
     *     limit?: int|null,
     *     cursor?: string|null,
     *     sort?: SortOrder|null,
     *     status?: InAppStatus|null,
     * } $params
     * @param RequestOptions $options
     * @return \Generator<int, InAppMessage>
     */
    public function listAll(array $params = [], ?string $appId = null, array $options = []): \Generator
    {
        return $this->caller->walk(Operation::of('inAppMessages.list'), $options, $appId, query: $params);
    }

    /**
     * Create an in-app message.
     *
     * Makes a draft. Devices get it once its status is `active`.
     *
     * @param InAppMessageInput $body
     * @param RequestOptions $options
     * @return InAppMessage
     */
    public function create(array $body, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('inAppMessages.create'), $options, $appId, body: $body);
    }

    /**
     * Get an in-app message.
     *
     * Returns a message with its results.
     *
     * @param string $messageId The in-app message.
     * @param RequestOptions $options
     * @return InAppMessage
     */
    public function get(string $messageId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('inAppMessages.get'),
            $options,
            $appId,
            path: ['message_id' => $messageId],
        );
    }

    /**
     * Update an in-app message.
     *
     * Changes the fields that you send. Devices see the change when they next fetch their messages.
     *
     * @param string $messageId The in-app message.
     * @param InAppMessageUpdateInput $body
     * @param RequestOptions $options
     * @return InAppMessage
     */
    public function update(string $messageId, array $body, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('inAppMessages.update'),
            $options,
            $appId,
            path: ['message_id' => $messageId],
            body: $body,
        );
    }

    /**
     * Delete an in-app message.
     *
     * Devices no longer get the message. To keep its results, archive it instead.
     *
     * @param string $messageId The in-app message.
     * @param RequestOptions $options
     * @return Ok
     */
    public function delete(string $messageId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('inAppMessages.delete'),
            $options,
            $appId,
            path: ['message_id' => $messageId],
        );
    }

    /**
     * Set an in-app message's status.
     *
     * Activates, pauses or archives a message, or returns it to a draft.
     *
     * @param string $messageId The in-app message.
     * @param InAppStatusInput $body
     * @param RequestOptions $options
     * @return InAppMessage
     */
    public function setStatus(
        string $messageId,
        array $body,
        ?string $appId = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('inAppMessages.setStatus'),
            $options,
            $appId,
            path: ['message_id' => $messageId],
            body: $body,
        );
    }
}

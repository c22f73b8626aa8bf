<?php

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.

declare(strict_types=1);

namespace Pushizo\Resources;

use Pushizo\Client;
use Pushizo\Internal\Caller;
use Pushizo\Internal\Operation;
use Pushizo\Types;

/**
 * Send a message by push, email or SMS, and follow what became of it.
 *
 * @phpstan-import-type RequestOptions from Client
 * @phpstan-import-type Delivery from Types
 * @phpstan-import-type DeliveryPage from Types
 * @phpstan-import-type DeliveryStatus from Types
 * @phpstan-import-type Export from Types
 * @phpstan-import-type Message from Types
 * @phpstan-import-type MessagePage from Types
 * @phpstan-import-type MessageSource from Types
 * @phpstan-import-type MessageStatus from Types
 * @phpstan-import-type NotificationEstimate from Types
 * @phpstan-import-type NotificationEstimateInput from Types
 * @phpstan-import-type NotificationInput from Types
 * @phpstan-import-type NotificationReceipt from Types
 * @phpstan-import-type SortOrder from Types
 */
final class NotificationsResource
{
    /** @internal */
    public function __construct(private readonly Caller $caller)
    {
    }

    /**
     * List messages.
     *
     * Lists the app's messages, whether the API, a campaign or a journey sent them.
     *
     * - `limit`: The most items on a page.
     * - `cursor`: The `next_cursor` of the page before.
     * - `sort`: The order of the list. The default, `-created_at`, is newest first.
     * - `source`: Only messages from this source.
     * - `kind`: Another name for `source`.
     * - `status`: Only this status.
     * - `label`: Only messages with this label.
     *
     * @param array{
     *     limit?: int|null,
     *     cursor?: string|null,
     *     sort?: SortOrder|null,
     *     source?: MessageSource|null,
     *     kind?: MessageSource|null,
     *     status?: MessageStatus|null,
     *     label?: string|null,
     * } $params
     * @param RequestOptions $options
     * @return MessagePage
     */
    public function list(array $params = [], ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('notifications.list'), $options, $appId, query: $params);
    }

    /**
     * List messages, item by item, fetching each page when it is reached.
     *
     * @param array{
     *     limit?: int|null,
     *     cursor?: string|null,
     *     sort?: SortOrder|null,
     *     source?: MessageSource|null,
     *     kind?: MessageSource|null,
     *     status?: MessageStatus|null,
     *     label?: string|null,
     * } $params
     * @param RequestOptions $options
     * @return \Generator<int, Message>
     */
    public function listAll(array $params = [], ?string $appId = null, array $options = []): \Generator
    {
        return $this->caller->walk(Operation::of('notifications.list'), $options, $appId, query: $params);
    }

    /**
     * Send a notification.
     *
     * Stores the message and delivers it in the background. It needs `contents`, unless a template, email content or
     * `content_available` stands in. With an idempotency key, repeating the request sends nothing more. A send that
     * would cross the monthly quota is refused whole.
     *
     * @param NotificationInput $body
     * @param RequestOptions $options
     * @return NotificationReceipt
     */
    public function create(
        array $body,
        ?string $appId = null,
        ?string $idempotencyKey = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('notifications.create'),
            $options,
            $appId,
            body: $body,
            key: $idempotencyKey,
        );
    }

    /**
     * Count the recipients of a target.
     *
     * Tells how many subscriptions a send would reach. Nothing is sent and no quota is used.
     *
     * @param NotificationEstimateInput $body
     * @param RequestOptions $options
     * @return NotificationEstimate
     */
    public function estimate(array $body, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('notifications.estimate'), $options, $appId, body: $body);
    }

    /**
     * Get a message.
     *
     * Returns a message with its status and its counts so far.
     *
     * @param string $messageId The message.
     * @param RequestOptions $options
     * @return Message
     */
    public function get(string $messageId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('notifications.get'),
            $options,
            $appId,
            path: ['message_id' => $messageId],
        );
    }

    /**
     * Cancel a message.
     *
     * Stops the deliveries that are still pending, and keeps the record. A message that has finished cannot be
     * cancelled.
     *
     * @param string $messageId The message.
     * @param RequestOptions $options
     * @return Message
     */
    public function cancel(string $messageId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('notifications.cancel'),
            $options,
            $appId,
            path: ['message_id' => $messageId],
        );
    }

    /**
     * List a message's deliveries.
     *
     * Shows what became of the message at each subscription.
     *
     * - `limit`: The most items on a page.
     * - `cursor`: The `next_cursor` of the page before.
     * - `sort`: The order of the list. The default, `-created_at`, is newest first.
     * - `status`: Only this status.
     *
     * @param string $messageId The message.
     * @param array{
     *     limit?: int|null,
     *     cursor?: string|null,
     *     sort?: SortOrder|null,
     *     status?: DeliveryStatus|null,
     * } $params
     * @param RequestOptions $options
     * @return DeliveryPage
     */
    public function deliveries(
        string $messageId,
        array $params = [],
        ?string $appId = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('notifications.deliveries'),
            $options,
            $appId,
            path: ['message_id' => $messageId],
            query: $params,
        );
    }

    /**
     * List a message's deliveries, item by item, fetching each page when it is reached.
     *
     * @param string $messageId The message.
     * @param array{
     *     limit?: int|null,
     *     cursor?: string|null,
     *     sort?: SortOrder|null,
     *     status?: DeliveryStatus|null,
     * } $params
     * @param RequestOptions $options
     * @return \Generator<int, Delivery>
     */
    public function deliveriesAll(
        string $messageId,
        array $params = [],
        ?string $appId = null,
        array $options = [],
    ): \Generator {
        return $this->caller->walk(
            Operation::of('notifications.deliveries'),
            $options,
            $appId,
            path: ['message_id' => $messageId],
            query: $params,
        );
    }

    /**
     * Export a message's deliveries.
     *
     * Starts a CSV export of the deliveries, or returns the one that is under way or not yet expired. Call it again
     * until `download_url` is set.
     *
     * @param string $messageId The message.
     * @param RequestOptions $options
     * @return Export
     */
    public function history(string $messageId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('notifications.history'),
            $options,
            $appId,
            path: ['message_id' => $messageId],
        );
    }

    /**
     * Export a message's events.
     *
     * Starts a CSV export of its sends, deliveries, opens, clicks and failures. Follow the job with `exports.get`.
     *
     * @param string $messageId The message.
     * @param RequestOptions $options
     * @return Export
     */
    public function exportEvents(string $messageId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('notifications.exportEvents'),
            $options,
            $appId,
            path: ['message_id' => $messageId],
        );
    }
}

<?php

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.

declare(strict_types=1);

namespace Pushizo\Resources;

use Pushizo\Client;
use Pushizo\Internal\Caller;
use Pushizo\Internal\Operation;
use Pushizo\Types;

/**
 * Endpoints of yours that are told when something happens.
 *
 * @phpstan-import-type RequestOptions from Client
 * @phpstan-import-type Ok from Types
 * @phpstan-import-type SortOrder from Types
 * @phpstan-import-type Webhook from Types
 * @phpstan-import-type WebhookDelivery from Types
 * @phpstan-import-type WebhookDeliveryDetail from Types
 * @phpstan-import-type WebhookDeliveryPage from Types
 * @phpstan-import-type WebhookDeliveryStatus from Types
 * @phpstan-import-type WebhookInput from Types
 * @phpstan-import-type WebhookList from Types
 * @phpstan-import-type WebhookPatch from Types
 * @phpstan-import-type WebhookWithSecret from Types
 */
final class WebhooksResource
{
    /** @internal */
    public function __construct(private readonly Caller $caller)
    {
    }

    /**
     * List webhooks.
     *
     * Lists the app's webhooks, without their secrets.
     *
     * @param RequestOptions $options
     * @return WebhookList
     */
    public function list(?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('webhooks.list'), $options, $appId);
    }

    /**
     * Create a webhook.
     *
     * Keep the `secret` from the answer: you need it to verify the signature of each request.
     *
     * @param WebhookInput $body
     * @param RequestOptions $options
     * @return WebhookWithSecret
     */
    public function create(array $body, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('webhooks.create'), $options, $appId, body: $body);
    }

    /**
     * Get a webhook.
     *
     * Gives the webhook and its recent health.
     *
     * @param string $webhookId The webhook.
     * @param RequestOptions $options
     * @return Webhook
     */
    public function get(string $webhookId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('webhooks.get'),
            $options,
            $appId,
            path: ['webhook_id' => $webhookId],
        );
    }

    /**
     * Update a webhook.
     *
     * `events` and `headers` are replaced whole.
     *
     * @param string $webhookId The webhook.
     * @param WebhookPatch $body
     * @param RequestOptions $options
     * @return Webhook
     */
    public function update(string $webhookId, array $body, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('webhooks.update'),
            $options,
            $appId,
            path: ['webhook_id' => $webhookId],
            body: $body,
        );
    }

    /**
     * Delete a webhook.
     *
     * Events that were still waiting for it are dropped.
     *
     * @param string $webhookId The webhook.
     * @param RequestOptions $options
     * @return Ok
     */
    public function delete(string $webhookId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('webhooks.delete'),
            $options,
            $appId,
            path: ['webhook_id' => $webhookId],
        );
    }

    /**
     * Rotate a webhook's secret.
     *
     * For 24 hours, requests carry a signature for both the old and the new secret.
     *
     * @param string $webhookId The webhook.
     * @param RequestOptions $options
     * @return WebhookWithSecret
     */
    public function rotateSecret(string $webhookId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('webhooks.rotateSecret'),
            $options,
            $appId,
            path: ['webhook_id' => $webhookId],
        );
    }

    /**
     * Test a webhook.
     *
     * Sends a `webhook.test` event now, and gives the outcome.
     *
     * @param string $webhookId The webhook.
     * @param RequestOptions $options
     * @return WebhookDeliveryDetail
     */
    public function test(string $webhookId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('webhooks.test'),
            $options,
            $appId,
            path: ['webhook_id' => $webhookId],
        );
    }

    /**
     * List a webhook's deliveries.
     *
     * Shows what was sent to the webhook, and how it answered.
     *
     * - `limit`: The most items on a page.
     * - `cursor`: The `next_cursor` of the page before.
     * - `sort`: The order of the list. The default, `-created_at`, is newest first.
     * - `status`: Only this status.
     * - `event_type`: Only this type of event.
     *
     * @param string $webhookId The webhook.
     * @param array{
     *     limit?: int|null,
     *     cursor?: string|null,
     *     sort?: SortOrder|null,
     *     status?: WebhookDeliveryStatus|null,
     *     event_type?: string|null,
     * } $params
     * @param RequestOptions $options
     * @return WebhookDeliveryPage
     */
    public function deliveries(
        string $webhookId,
        array $params = [],
        ?string $appId = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('webhooks.deliveries'),
            $options,
            $appId,
            path: ['webhook_id' => $webhookId],
            query: $params,
        );
    }

    /**
     * List a webhook's deliveries, item by item, fetching each page when it is reached.
     *
     * @param string $webhookId The webhook.
     * @param array{
     *     limit?: int|null,
     *     cursor?: string|null,
     *     sort?: SortOrder|null,
     *     status?: WebhookDeliveryStatus|null,
     *     event_type?: string|null,
     * } $params
     * @param RequestOptions $options
     * @return \Generator<int, WebhookDelivery>
     */
    public function deliveriesAll(
        string $webhookId,
        array $params = [],
        ?string $appId = null,
        array $options = [],
    ): \Generator {
        return $this->caller->walk(
            Operation::of('webhooks.deliveries'),
            $options,
            $appId,
            path: ['webhook_id' => $webhookId],
            query: $params,
        );
    }

    /**
     * Replay a webhook delivery.
     *
     * Sends the event again now, under the same event id, and gives the outcome.
     *
     * @param string $deliveryId The webhook delivery.
     * @param RequestOptions $options
     * @return WebhookDeliveryDetail
     */
    public function replay(string $deliveryId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('webhooks.replay'),
            $options,
            $appId,
            path: ['delivery_id' => $deliveryId],
        );
    }
}

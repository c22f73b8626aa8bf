// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.resources;

import io.pushizo.PagedIterable;
import io.pushizo.RequestOptions;
import io.pushizo.internal.Caller;
import io.pushizo.internal.Operations;
import io.pushizo.models.Ok;
import io.pushizo.models.Webhook;
import io.pushizo.models.WebhookDelivery;
import io.pushizo.models.WebhookDeliveryDetail;
import io.pushizo.models.WebhookDeliveryPage;
import io.pushizo.models.WebhookInput;
import io.pushizo.models.WebhookList;
import io.pushizo.models.WebhookPatch;
import io.pushizo.models.WebhookWithSecret;
import io.pushizo.params.WebhooksDeliveriesParams;

/** Endpoints of yours that are told when something happens. */
public final class WebhooksResource {
    private final Caller caller;

    WebhooksResource(Caller caller) {
        this.caller = caller;
    }

    /**
     * List webhooks.
     *
     * <p>Lists the app's webhooks, without their secrets.
     */
    public WebhookList list() {
        return list(RequestOptions.none());
    }

    /**
     * List webhooks.
     *
     * <p>Lists the app's webhooks, without their secrets.
     */
    public WebhookList list(RequestOptions options) {
        return caller.prepare(Operations.WEBHOOKS_LIST, options).fetch(WebhookList.SHAPE);
    }

    /**
     * Create a webhook.
     *
     * <p>Keep the {@code secret} from the answer: you need it to verify the signature of each request.
     */
    public WebhookWithSecret create(WebhookInput body) {
        return create(body, RequestOptions.none());
    }

    /**
     * Create a webhook.
     *
     * <p>Keep the {@code secret} from the answer: you need it to verify the signature of each request.
     */
    public WebhookWithSecret create(WebhookInput body, RequestOptions options) {
        return caller.prepare(Operations.WEBHOOKS_CREATE, options).body(body).fetch(WebhookWithSecret.SHAPE);
    }

    /**
     * Get a webhook.
     *
     * <p>Gives the webhook and its recent health.
     */
    public Webhook get(String webhookId) {
        return get(webhookId, RequestOptions.none());
    }

    /**
     * Get a webhook.
     *
     * <p>Gives the webhook and its recent health.
     *
     * @param webhookId The webhook.
     */
    public Webhook get(String webhookId, RequestOptions options) {
        return caller.prepare(Operations.WEBHOOKS_GET, options).path(webhookId).fetch(Webhook.SHAPE);
    }

    /**
     * Update a webhook.
     *
     * <p>{@code events} and {@code headers} are replaced whole.
     */
    public Webhook update(String webhookId, WebhookPatch body) {
        return update(webhookId, body, RequestOptions.none());
    }

    /**
     * Update a webhook.
     *
     * <p>{@code events} and {@code headers} are replaced whole.
     *
     * @param webhookId The webhook.
     */
    public Webhook update(String webhookId, WebhookPatch body, RequestOptions options) {
        return caller.prepare(Operations.WEBHOOKS_UPDATE, options).path(webhookId).body(body).fetch(Webhook.SHAPE);
    }

    /**
     * Delete a webhook.
     *
     * <p>Events that were still waiting for it are dropped.
     */
    public Ok delete(String webhookId) {
        return delete(webhookId, RequestOptions.none());
    }

    /**
     * Delete a webhook.
     *
     * <p>Events that were still waiting for it are dropped.
     *
     * @param webhookId The webhook.
     */
    public Ok delete(String webhookId, RequestOptions options) {
        return caller.prepare(Operations.WEBHOOKS_DELETE, options).path(webhookId).fetch(Ok.SHAPE);
    }

    /**
     * Rotate a webhook's secret.
     *
     * <p>For 24 hours, requests carry a signature for both the old and the new secret.
     */
    public WebhookWithSecret rotateSecret(String webhookId) {
        return rotateSecret(webhookId, RequestOptions.none());
    }

    /**
     * Rotate a webhook's secret.
     *
     * <p>For 24 hours, requests carry a signature for both the old and the new secret.
     *
     * @param webhookId The webhook.
     */
    public WebhookWithSecret rotateSecret(String webhookId, RequestOptions options) {
        return caller.prepare(Operations.WEBHOOKS_ROTATE_SECRET, options)
                .path(webhookId)
                .fetch(WebhookWithSecret.SHAPE);
    }

    /**
     * Test a webhook.
     *
     * <p>Sends a {@code webhook.test} event now, and gives the outcome.
     */
    public WebhookDeliveryDetail test(String webhookId) {
        return test(webhookId, RequestOptions.none());
    }

    /**
     * Test a webhook.
     *
     * <p>Sends a {@code webhook.test} event now, and gives the outcome.
     *
     * @param webhookId The webhook.
     */
    public WebhookDeliveryDetail test(String webhookId, RequestOptions options) {
        return caller.prepare(Operations.WEBHOOKS_TEST, options).path(webhookId).fetch(WebhookDeliveryDetail.SHAPE);
    }

    /**
     * List a webhook's deliveries.
     *
     * <p>Shows what was sent to the webhook, and how it answered.
     */
    public WebhookDeliveryPage deliveries(String webhookId) {
        return deliveries(webhookId, WebhooksDeliveriesParams.builder().build(), RequestOptions.none());
    }

    /**
     * List a webhook's deliveries.
     *
     * <p>Shows what was sent to the webhook, and how it answered.
     */
    public WebhookDeliveryPage deliveries(String webhookId, WebhooksDeliveriesParams params) {
        return deliveries(webhookId, params, RequestOptions.none());
    }

    /**
     * List a webhook's deliveries.
     *
     * <p>Shows what was sent to the webhook, and how it answered.
     *
     * @param webhookId The webhook.
     */
    public WebhookDeliveryPage deliveries(String webhookId, WebhooksDeliveriesParams params, RequestOptions options) {
        return caller.prepare(Operations.WEBHOOKS_DELIVERIES, options)
                .path(webhookId)
                .query(params)
                .fetch(WebhookDeliveryPage.SHAPE);
    }

    /** List a webhook's deliveries, item by item, fetching each page when it is reached. */
    public PagedIterable<WebhookDelivery> deliveriesAll(String webhookId) {
        return deliveriesAll(webhookId, WebhooksDeliveriesParams.builder().build(), RequestOptions.none());
    }

    /** List a webhook's deliveries, item by item, fetching each page when it is reached. */
    public PagedIterable<WebhookDelivery> deliveriesAll(String webhookId, WebhooksDeliveriesParams params) {
        return deliveriesAll(webhookId, params, RequestOptions.none());
    }

    /**
     * List a webhook's deliveries, item by item, fetching each page when it is reached.
     *
     * @param webhookId The webhook.
     */
    public PagedIterable<WebhookDelivery> deliveriesAll(
            String webhookId, WebhooksDeliveriesParams params, RequestOptions options) {
        return caller.prepare(Operations.WEBHOOKS_DELIVERIES, options)
                .path(webhookId)
                .query(params)
                .walk(WebhookDeliveryPage.SHAPE, WebhookDeliveryPage::getData);
    }

    /**
     * Replay a webhook delivery.
     *
     * <p>Sends the event again now, under the same event id, and gives the outcome.
     */
    public WebhookDeliveryDetail replay(String deliveryId) {
        return replay(deliveryId, RequestOptions.none());
    }

    /**
     * Replay a webhook delivery.
     *
     * <p>Sends the event again now, under the same event id, and gives the outcome.
     *
     * @param deliveryId The webhook delivery.
     */
    public WebhookDeliveryDetail replay(String deliveryId, RequestOptions options) {
        return caller.prepare(Operations.WEBHOOKS_REPLAY, options).path(deliveryId).fetch(WebhookDeliveryDetail.SHAPE);
    }
}

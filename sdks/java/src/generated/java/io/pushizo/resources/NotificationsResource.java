// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.resources;

import io.pushizo.PagedIterable;
import io.pushizo.RequestOptions;
import io.pushizo.internal.Caller;
import io.pushizo.internal.Operations;
import io.pushizo.models.Delivery;
import io.pushizo.models.DeliveryPage;
import io.pushizo.models.Export;
import io.pushizo.models.Message;
import io.pushizo.models.MessagePage;
import io.pushizo.models.NotificationEstimate;
import io.pushizo.models.NotificationEstimateInput;
import io.pushizo.models.NotificationInput;
import io.pushizo.models.NotificationReceipt;
import io.pushizo.params.NotificationsDeliveriesParams;
import io.pushizo.params.NotificationsListParams;

/** Send a message by push, email or SMS, and follow what became of it. */
public final class NotificationsResource {
    private final Caller caller;

    NotificationsResource(Caller caller) {
        this.caller = caller;
    }

    /**
     * List messages.
     *
     * <p>Lists the app's messages, whether the API, a campaign or a journey sent them.
     */
    public MessagePage list() {
        return list(NotificationsListParams.builder().build(), RequestOptions.none());
    }

    /**
     * List messages.
     *
     * <p>Lists the app's messages, whether the API, a campaign or a journey sent them.
     */
    public MessagePage list(NotificationsListParams params) {
        return list(params, RequestOptions.none());
    }

    /**
     * List messages.
     *
     * <p>Lists the app's messages, whether the API, a campaign or a journey sent them.
     */
    public MessagePage list(NotificationsListParams params, RequestOptions options) {
        return caller.prepare(Operations.NOTIFICATIONS_LIST, options).query(params).fetch(MessagePage.SHAPE);
    }

    /** List messages, item by item, fetching each page when it is reached. */
    public PagedIterable<Message> listAll() {
        return listAll(NotificationsListParams.builder().build(), RequestOptions.none());
    }

    /** List messages, item by item, fetching each page when it is reached. */
    public PagedIterable<Message> listAll(NotificationsListParams params) {
        return listAll(params, RequestOptions.none());
    }

    /** List messages, item by item, fetching each page when it is reached. */
    public PagedIterable<Message> listAll(NotificationsListParams params, RequestOptions options) {
        return caller.prepare(Operations.NOTIFICATIONS_LIST, options)
                .query(params)
                .walk(MessagePage.SHAPE, MessagePage::getData);
    }

    /**
     * Send a notification.
     *
     * <p>Stores the message and delivers it in the background. It needs {@code contents}, unless a template, email
     * content or {@code content_available} stands in. With an idempotency key, repeating the request sends nothing
     * more. A send that would cross the monthly quota is refused whole.
     */
    public NotificationReceipt create(NotificationInput body) {
        return create(body, RequestOptions.none());
    }

    /**
     * Send a notification.
     *
     * <p>Stores the message and delivers it in the background. It needs {@code contents}, unless a template, email
     * content or {@code content_available} stands in. With an idempotency key, repeating the request sends nothing
     * more. A send that would cross the monthly quota is refused whole.
     */
    public NotificationReceipt create(NotificationInput body, RequestOptions options) {
        return caller.prepare(Operations.NOTIFICATIONS_CREATE, options).body(body).fetch(NotificationReceipt.SHAPE);
    }

    /**
     * Count the recipients of a target.
     *
     * <p>Tells how many subscriptions a send would reach. Nothing is sent and no quota is used.
     */
    public NotificationEstimate estimate(NotificationEstimateInput body) {
        return estimate(body, RequestOptions.none());
    }

    /**
     * Count the recipients of a target.
     *
     * <p>Tells how many subscriptions a send would reach. Nothing is sent and no quota is used.
     */
    public NotificationEstimate estimate(NotificationEstimateInput body, RequestOptions options) {
        return caller.prepare(Operations.NOTIFICATIONS_ESTIMATE, options).body(body).fetch(NotificationEstimate.SHAPE);
    }

    /**
     * Get a message.
     *
     * <p>Returns a message with its status and its counts so far.
     */
    public Message get(String messageId) {
        return get(messageId, RequestOptions.none());
    }

    /**
     * Get a message.
     *
     * <p>Returns a message with its status and its counts so far.
     *
     * @param messageId The message.
     */
    public Message get(String messageId, RequestOptions options) {
        return caller.prepare(Operations.NOTIFICATIONS_GET, options).path(messageId).fetch(Message.SHAPE);
    }

    /**
     * Cancel a message.
     *
     * <p>Stops the deliveries that are still pending, and keeps the record. A message that has finished cannot be
     * cancelled.
     */
    public Message cancel(String messageId) {
        return cancel(messageId, RequestOptions.none());
    }

    /**
     * Cancel a message.
     *
     * <p>Stops the deliveries that are still pending, and keeps the record. A message that has finished cannot be
     * cancelled.
     *
     * @param messageId The message.
     */
    public Message cancel(String messageId, RequestOptions options) {
        return caller.prepare(Operations.NOTIFICATIONS_CANCEL, options).path(messageId).fetch(Message.SHAPE);
    }

    /**
     * List a message's deliveries.
     *
     * <p>Shows what became of the message at each subscription.
     */
    public DeliveryPage deliveries(String messageId) {
        return deliveries(messageId, NotificationsDeliveriesParams.builder().build(), RequestOptions.none());
    }

    /**
     * List a message's deliveries.
     *
     * <p>Shows what became of the message at each subscription.
     */
    public DeliveryPage deliveries(String messageId, NotificationsDeliveriesParams params) {
        return deliveries(messageId, params, RequestOptions.none());
    }

    /**
     * List a message's deliveries.
     *
     * <p>Shows what became of the message at each subscription.
     *
     * @param messageId The message.
     */
    public DeliveryPage deliveries(String messageId, NotificationsDeliveriesParams params, RequestOptions options) {
        return caller.prepare(Operations.NOTIFICATIONS_DELIVERIES, options)
                .path(messageId)
                .query(params)
                .fetch(DeliveryPage.SHAPE);
    }

    /** List a message's deliveries, item by item, fetching each page when it is reached. */
    public PagedIterable<Delivery> deliveriesAll(String messageId) {
        return deliveriesAll(messageId, NotificationsDeliveriesParams.builder().build(), RequestOptions.none());
    }

    /** List a message's deliveries, item by item, fetching each page when it is reached. */
    public PagedIterable<Delivery> deliveriesAll(String messageId, NotificationsDeliveriesParams params) {
        return deliveriesAll(messageId, params, RequestOptions.none());
    }

    /**
     * List a message's deliveries, item by item, fetching each page when it is reached.
     *
     * @param messageId The message.
     */
    public PagedIterable<Delivery> deliveriesAll(
            String messageId, NotificationsDeliveriesParams params, RequestOptions options) {
        return caller.prepare(Operations.NOTIFICATIONS_DELIVERIES, options)
                .path(messageId)
                .query(params)
                .walk(DeliveryPage.SHAPE, DeliveryPage::getData);
    }

    /**
     * Export a message's deliveries.
     *
     * <p>Starts a CSV export of the deliveries, or returns the one that is under way or not yet expired. Call it
     * again until {@code download_url} is set.
     */
    public Export history(String messageId) {
        return history(messageId, RequestOptions.none());
    }

    /**
     * Export a message's deliveries.
     *
     * <p>Starts a CSV export of the deliveries, or returns the one that is under way or not yet expired. Call it
     * again until {@code download_url} is set.
     *
     * @param messageId The message.
     */
    public Export history(String messageId, RequestOptions options) {
        return caller.prepare(Operations.NOTIFICATIONS_HISTORY, options).path(messageId).fetch(Export.SHAPE);
    }

    /**
     * Export a message's events.
     *
     * <p>Starts a CSV export of its sends, deliveries, opens, clicks and failures. Follow the job with {@code
     * exports.get}.
     */
    public Export exportEvents(String messageId) {
        return exportEvents(messageId, RequestOptions.none());
    }

    /**
     * Export a message's events.
     *
     * <p>Starts a CSV export of its sends, deliveries, opens, clicks and failures. Follow the job with {@code
     * exports.get}.
     *
     * @param messageId The message.
     */
    public Export exportEvents(String messageId, RequestOptions options) {
        return caller.prepare(Operations.NOTIFICATIONS_EXPORT_EVENTS, options).path(messageId).fetch(Export.SHAPE);
    }
}

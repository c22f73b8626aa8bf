// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.resources;

import io.pushizo.PagedIterable;
import io.pushizo.RequestOptions;
import io.pushizo.internal.Caller;
import io.pushizo.internal.Operations;
import io.pushizo.models.InAppMessage;
import io.pushizo.models.InAppMessageInput;
import io.pushizo.models.InAppMessagePage;
import io.pushizo.models.InAppMessageUpdateInput;
import io.pushizo.models.InAppStatusInput;
import io.pushizo.models.Ok;
import io.pushizo.params.InAppMessagesListParams;

/** Messages that your app shows while it is open. */
public final class InAppMessagesResource {
    private final Caller caller;

    InAppMessagesResource(Caller caller) {
        this.caller = caller;
    }

    /**
     * List in-app messages.
     *
     * <p>Lists the app's in-app messages with their results.
     */
    public InAppMessagePage list() {
        return list(InAppMessagesListParams.builder().build(), RequestOptions.none());
    }

    /**
     * List in-app messages.
     *
     * <p>Lists the app's in-app messages with their results.
     */
    public InAppMessagePage list(InAppMessagesListParams params) {
        return list(params, RequestOptions.none());
    }

    /**
     * List in-app messages.
     *
     * <p>Lists the app's in-app messages with their results.
     */
    public InAppMessagePage list(InAppMessagesListParams params, RequestOptions options) {
        return caller.prepare(Operations.IN_APP_MESSAGES_LIST, options).query(params).fetch(InAppMessagePage.SHAPE);
    }

    /** List in-app messages, item by item, fetching each page when it is reached. */
    public PagedIterable<InAppMessage> listAll() {
        return listAll(InAppMessagesListParams.builder().build(), RequestOptions.none());
    }

    /** List in-app messages, item by item, fetching each page when it is reached. */
    public PagedIterable<InAppMessage> listAll(InAppMessagesListParams params) {
        return listAll(params, RequestOptions.none());
    }

    /** List in-app messages, item by item, fetching each page when it is reached. */
    public PagedIterable<InAppMessage> listAll(InAppMessagesListParams params, RequestOptions options) {
        return caller.prepare(Operations.IN_APP_MESSAGES_LIST, options)
                .query(params)
                .walk(InAppMessagePage.SHAPE, InAppMessagePage::getData);
    }

    /**
     * Create an in-app message.
     *
     * <p>Makes a draft. Devices get it once its status is {@code active}.
     */
    public InAppMessage create(InAppMessageInput body) {
        return create(body, RequestOptions.none());
    }

    /**
     * Create an in-app message.
     *
     * <p>Makes a draft. Devices get it once its status is {@code active}.
     */
    public InAppMessage create(InAppMessageInput body, RequestOptions options) {
        return caller.prepare(Operations.IN_APP_MESSAGES_CREATE, options).body(body).fetch(InAppMessage.SHAPE);
    }

    /**
     * Get an in-app message.
     *
     * <p>Returns a message with its results.
     */
    public InAppMessage get(String messageId) {
        return get(messageId, RequestOptions.none());
    }

    /**
     * Get an in-app message.
     *
     * <p>Returns a message with its results.
     *
     * @param messageId The in-app message.
     */
    public InAppMessage get(String messageId, RequestOptions options) {
        return caller.prepare(Operations.IN_APP_MESSAGES_GET, options).path(messageId).fetch(InAppMessage.SHAPE);
    }

    /**
     * Update an in-app message.
     *
     * <p>Changes the fields that you send. Devices see the change when they next fetch their messages.
     */
    public InAppMessage update(String messageId, InAppMessageUpdateInput body) {
        return update(messageId, body, RequestOptions.none());
    }

    /**
     * Update an in-app message.
     *
     * <p>Changes the fields that you send. Devices see the change when they next fetch their messages.
     *
     * @param messageId The in-app message.
     */
    public InAppMessage update(String messageId, InAppMessageUpdateInput body, RequestOptions options) {
        return caller.prepare(Operations.IN_APP_MESSAGES_UPDATE, options)
                .path(messageId)
                .body(body)
                .fetch(InAppMessage.SHAPE);
    }

    /**
     * Delete an in-app message.
     *
     * <p>Devices no longer get the message. To keep its results, archive it instead.
     */
    public Ok delete(String messageId) {
        return delete(messageId, RequestOptions.none());
    }

    /**
     * Delete an in-app message.
     *
     * <p>Devices no longer get the message. To keep its results, archive it instead.
     *
     * @param messageId The in-app message.
     */
    public Ok delete(String messageId, RequestOptions options) {
        return caller.prepare(Operations.IN_APP_MESSAGES_DELETE, options).path(messageId).fetch(Ok.SHAPE);
    }

    /**
     * Set an in-app message's status.
     *
     * <p>Activates, pauses or archives a message, or returns it to a draft.
     */
    public InAppMessage setStatus(String messageId, InAppStatusInput body) {
        return setStatus(messageId, body, RequestOptions.none());
    }

    /**
     * Set an in-app message's status.
     *
     * <p>Activates, pauses or archives a message, or returns it to a draft.
     *
     * @param messageId The in-app message.
     */
    public InAppMessage setStatus(String messageId, InAppStatusInput body, RequestOptions options) {
        return caller.prepare(Operations.IN_APP_MESSAGES_SET_STATUS, options)
                .path(messageId)
                .body(body)
                .fetch(InAppMessage.SHAPE);
    }
}

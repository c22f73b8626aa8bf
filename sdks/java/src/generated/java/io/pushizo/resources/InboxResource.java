// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.resources;

import io.pushizo.PagedIterable;
import io.pushizo.RequestOptions;
import io.pushizo.internal.Caller;
import io.pushizo.internal.Operations;
import io.pushizo.models.InboxItem;
import io.pushizo.models.InboxPage;
import io.pushizo.models.InboxReadAll;
import io.pushizo.models.Ok;
import io.pushizo.params.InboxListParams;

/** The messages that a user can read again in your app. */
public final class InboxResource {
    private final Caller caller;

    InboxResource(Caller caller) {
        this.caller = caller;
    }

    /**
     * List a user's inbox.
     *
     * <p>Lists the messages that were sent with {@code add_to_inbox} and have not expired.
     */
    public InboxPage list(String label, String value) {
        return list(label, value, InboxListParams.builder().build(), RequestOptions.none());
    }

    /**
     * List a user's inbox.
     *
     * <p>Lists the messages that were sent with {@code add_to_inbox} and have not expired.
     */
    public InboxPage list(String label, String value, InboxListParams params) {
        return list(label, value, params, RequestOptions.none());
    }

    /**
     * List a user's inbox.
     *
     * <p>Lists the messages that were sent with {@code add_to_inbox} and have not expired.
     *
     * @param label How the user is named, by {@code external_id}, {@code hs_id} (the user's own id) or one of your
     * alias labels.
     * @param value The user's value for that label.
     */
    public InboxPage list(String label, String value, InboxListParams params, RequestOptions options) {
        return caller.prepare(Operations.INBOX_LIST, options).path(label, value).query(params).fetch(InboxPage.SHAPE);
    }

    /** List a user's inbox, item by item, fetching each page when it is reached. */
    public PagedIterable<InboxItem> listAll(String label, String value) {
        return listAll(label, value, InboxListParams.builder().build(), RequestOptions.none());
    }

    /** List a user's inbox, item by item, fetching each page when it is reached. */
    public PagedIterable<InboxItem> listAll(String label, String value, InboxListParams params) {
        return listAll(label, value, params, RequestOptions.none());
    }

    /**
     * List a user's inbox, item by item, fetching each page when it is reached.
     *
     * @param label How the user is named, by {@code external_id}, {@code hs_id} (the user's own id) or one of your
     * alias labels.
     * @param value The user's value for that label.
     */
    public PagedIterable<InboxItem> listAll(
            String label, String value, InboxListParams params, RequestOptions options) {
        return caller.prepare(Operations.INBOX_LIST, options)
                .path(label, value)
                .query(params)
                .walk(InboxPage.SHAPE, InboxPage::getData);
    }

    /**
     * Mark every item as read.
     *
     * <p>Items that are already read keep their {@code read_at}.
     */
    public InboxReadAll readAll(String label, String value) {
        return readAll(label, value, RequestOptions.none());
    }

    /**
     * Mark every item as read.
     *
     * <p>Items that are already read keep their {@code read_at}.
     *
     * @param label How the user is named, by {@code external_id}, {@code hs_id} (the user's own id) or one of your
     * alias labels.
     * @param value The user's value for that label.
     */
    public InboxReadAll readAll(String label, String value, RequestOptions options) {
        return caller.prepare(Operations.INBOX_READ_ALL, options).path(label, value).fetch(InboxReadAll.SHAPE);
    }

    /**
     * Mark an item as read.
     *
     * <p>Reading it again keeps the first {@code read_at}.
     */
    public InboxItem read(String label, String value, String itemId) {
        return read(label, value, itemId, RequestOptions.none());
    }

    /**
     * Mark an item as read.
     *
     * <p>Reading it again keeps the first {@code read_at}.
     *
     * @param label How the user is named, by {@code external_id}, {@code hs_id} (the user's own id) or one of your
     * alias labels.
     * @param value The user's value for that label.
     * @param itemId The inbox item.
     */
    public InboxItem read(String label, String value, String itemId, RequestOptions options) {
        return caller.prepare(Operations.INBOX_READ, options).path(label, value, itemId).fetch(InboxItem.SHAPE);
    }

    /**
     * Archive an item.
     *
     * <p>Hides the item from the inbox. {@code include_archived} still lists it.
     */
    public Ok archive(String label, String value, String itemId) {
        return archive(label, value, itemId, RequestOptions.none());
    }

    /**
     * Archive an item.
     *
     * <p>Hides the item from the inbox. {@code include_archived} still lists it.
     *
     * @param label How the user is named, by {@code external_id}, {@code hs_id} (the user's own id) or one of your
     * alias labels.
     * @param value The user's value for that label.
     * @param itemId The inbox item.
     */
    public Ok archive(String label, String value, String itemId, RequestOptions options) {
        return caller.prepare(Operations.INBOX_ARCHIVE, options).path(label, value, itemId).fetch(Ok.SHAPE);
    }
}

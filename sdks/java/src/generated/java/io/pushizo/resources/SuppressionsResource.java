// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.resources;

import io.pushizo.PagedIterable;
import io.pushizo.RequestOptions;
import io.pushizo.internal.Caller;
import io.pushizo.internal.Operations;
import io.pushizo.models.Ok;
import io.pushizo.models.Suppression;
import io.pushizo.models.SuppressionInput;
import io.pushizo.models.SuppressionPage;
import io.pushizo.params.SuppressionsListParams;

/** Email addresses and phone numbers that must get nothing. */
public final class SuppressionsResource {
    private final Caller caller;

    SuppressionsResource(Caller caller) {
        this.caller = caller;
    }

    /**
     * List suppressions.
     *
     * <p>Addresses are stored only as a digest, so {@code value} finds one by exact match and the list shows them
     * masked.
     */
    public SuppressionPage list() {
        return list(SuppressionsListParams.builder().build(), RequestOptions.none());
    }

    /**
     * List suppressions.
     *
     * <p>Addresses are stored only as a digest, so {@code value} finds one by exact match and the list shows them
     * masked.
     */
    public SuppressionPage list(SuppressionsListParams params) {
        return list(params, RequestOptions.none());
    }

    /**
     * List suppressions.
     *
     * <p>Addresses are stored only as a digest, so {@code value} finds one by exact match and the list shows them
     * masked.
     */
    public SuppressionPage list(SuppressionsListParams params, RequestOptions options) {
        return caller.prepare(Operations.SUPPRESSIONS_LIST, options).query(params).fetch(SuppressionPage.SHAPE);
    }

    /** List suppressions, item by item, fetching each page when it is reached. */
    public PagedIterable<Suppression> listAll() {
        return listAll(SuppressionsListParams.builder().build(), RequestOptions.none());
    }

    /** List suppressions, item by item, fetching each page when it is reached. */
    public PagedIterable<Suppression> listAll(SuppressionsListParams params) {
        return listAll(params, RequestOptions.none());
    }

    /** List suppressions, item by item, fetching each page when it is reached. */
    public PagedIterable<Suppression> listAll(SuppressionsListParams params, RequestOptions options) {
        return caller.prepare(Operations.SUPPRESSIONS_LIST, options)
                .query(params)
                .walk(SuppressionPage.SHAPE, SuppressionPage::getData);
    }

    /**
     * Suppress an address.
     *
     * <p>Stops email or SMS to an address. Suppressing it again updates its entry.
     */
    public Suppression create(SuppressionInput body) {
        return create(body, RequestOptions.none());
    }

    /**
     * Suppress an address.
     *
     * <p>Stops email or SMS to an address. Suppressing it again updates its entry.
     */
    public Suppression create(SuppressionInput body, RequestOptions options) {
        return caller.prepare(Operations.SUPPRESSIONS_CREATE, options).body(body).fetch(Suppression.SHAPE);
    }

    /**
     * Remove a suppression.
     *
     * <p>The address can be sent to again.
     */
    public Ok remove(String suppressionId) {
        return remove(suppressionId, RequestOptions.none());
    }

    /**
     * Remove a suppression.
     *
     * <p>The address can be sent to again.
     *
     * @param suppressionId The suppression.
     */
    public Ok remove(String suppressionId, RequestOptions options) {
        return caller.prepare(Operations.SUPPRESSIONS_REMOVE, options).path(suppressionId).fetch(Ok.SHAPE);
    }
}

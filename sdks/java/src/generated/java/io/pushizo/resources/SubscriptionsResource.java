// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.resources;

import io.pushizo.RequestOptions;
import io.pushizo.internal.Caller;
import io.pushizo.internal.Operations;
import io.pushizo.models.Ok;
import io.pushizo.models.Subscription;
import io.pushizo.models.SubscriptionOwnerInput;
import io.pushizo.models.SubscriptionPatchInput;
import io.pushizo.models.SubscriptionTokenType;
import io.pushizo.models.UserIdentity;

/** The devices, browsers, email addresses and phone numbers at which users are reached. */
public final class SubscriptionsResource {
    private final Caller caller;

    SubscriptionsResource(Caller caller) {
        this.caller = caller;
    }

    /**
     * Get a subscription.
     *
     * <p>Returns a subscription with its status and device.
     */
    public Subscription get(String subscriptionId) {
        return get(subscriptionId, RequestOptions.none());
    }

    /**
     * Get a subscription.
     *
     * <p>Returns a subscription with its status and device.
     *
     * @param subscriptionId The subscription.
     */
    public Subscription get(String subscriptionId, RequestOptions options) {
        return caller.prepare(Operations.SUBSCRIPTIONS_GET, options).path(subscriptionId).fetch(Subscription.SHAPE);
    }

    /**
     * Update a subscription.
     *
     * <p>Changes the fields that are sent; {@code device} is merged key by key. A token that another subscription
     * holds is a conflict.
     */
    public Subscription update(String subscriptionId, SubscriptionPatchInput body) {
        return update(subscriptionId, body, RequestOptions.none());
    }

    /**
     * Update a subscription.
     *
     * <p>Changes the fields that are sent; {@code device} is merged key by key. A token that another subscription
     * holds is a conflict.
     *
     * @param subscriptionId The subscription.
     */
    public Subscription update(String subscriptionId, SubscriptionPatchInput body, RequestOptions options) {
        return caller.prepare(Operations.SUBSCRIPTIONS_UPDATE, options)
                .path(subscriptionId)
                .body(body)
                .fetch(Subscription.SHAPE);
    }

    /**
     * Delete a subscription.
     *
     * <p>Removes the subscription and keeps its user. To remember an opt-out, set its {@code status} to {@code
     * unsubscribed} instead.
     */
    public Ok delete(String subscriptionId) {
        return delete(subscriptionId, RequestOptions.none());
    }

    /**
     * Delete a subscription.
     *
     * <p>Removes the subscription and keeps its user. To remember an opt-out, set its {@code status} to {@code
     * unsubscribed} instead.
     *
     * @param subscriptionId The subscription.
     */
    public Ok delete(String subscriptionId, RequestOptions options) {
        return caller.prepare(Operations.SUBSCRIPTIONS_DELETE, options).path(subscriptionId).fetch(Ok.SHAPE);
    }

    /**
     * Get the ids of a subscription's user.
     *
     * <p>Returns every id of the user who owns the subscription.
     */
    public UserIdentity getUserIdentity(String subscriptionId) {
        return getUserIdentity(subscriptionId, RequestOptions.none());
    }

    /**
     * Get the ids of a subscription's user.
     *
     * <p>Returns every id of the user who owns the subscription.
     *
     * @param subscriptionId The subscription.
     */
    public UserIdentity getUserIdentity(String subscriptionId, RequestOptions options) {
        return caller.prepare(Operations.SUBSCRIPTIONS_GET_USER_IDENTITY, options)
                .path(subscriptionId)
                .fetch(UserIdentity.SHAPE);
    }

    /**
     * Give a subscription to a user.
     *
     * <p>Attaches the subscription to the user with this external id, who is created if there is none.
     */
    public Subscription setOwner(String subscriptionId, SubscriptionOwnerInput body) {
        return setOwner(subscriptionId, body, RequestOptions.none());
    }

    /**
     * Give a subscription to a user.
     *
     * <p>Attaches the subscription to the user with this external id, who is created if there is none.
     *
     * @param subscriptionId The subscription.
     */
    public Subscription setOwner(String subscriptionId, SubscriptionOwnerInput body, RequestOptions options) {
        return caller.prepare(Operations.SUBSCRIPTIONS_SET_OWNER, options)
                .path(subscriptionId)
                .body(body)
                .fetch(Subscription.SHAPE);
    }

    /**
     * Update a subscription by its token.
     *
     * <p>Works like {@code subscriptions.update}, for when you have the token and not the id.
     */
    public Subscription updateByToken(SubscriptionTokenType tokenType, String token, SubscriptionPatchInput body) {
        return updateByToken(tokenType, token, body, RequestOptions.none());
    }

    /**
     * Update a subscription by its token.
     *
     * <p>Works like {@code subscriptions.update}, for when you have the token and not the id.
     *
     * @param tokenType The channel of the token.
     * @param token The token, address or number. Addresses and numbers match in any usual spelling.
     */
    public Subscription updateByToken(
            SubscriptionTokenType tokenType, String token, SubscriptionPatchInput body, RequestOptions options) {
        return caller.prepare(Operations.SUBSCRIPTIONS_UPDATE_BY_TOKEN, options)
                .path(tokenType, token)
                .body(body)
                .fetch(Subscription.SHAPE);
    }
}

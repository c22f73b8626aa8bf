// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.resources;

import io.pushizo.PagedIterable;
import io.pushizo.RequestOptions;
import io.pushizo.internal.Caller;
import io.pushizo.internal.Operations;
import io.pushizo.models.Ok;
import io.pushizo.models.Subscription;
import io.pushizo.models.SubscriptionInput;
import io.pushizo.models.User;
import io.pushizo.models.UserDetail;
import io.pushizo.models.UserExport;
import io.pushizo.models.UserIdentity;
import io.pushizo.models.UserInput;
import io.pushizo.models.UserPage;
import io.pushizo.models.UserPatch;
import io.pushizo.models.UserSearchInput;
import io.pushizo.params.UsersListParams;

/** The people that you send to, with their ids, tags and properties. */
public final class UsersResource {
    private final Caller caller;

    UsersResource(Caller caller) {
        this.caller = caller;
    }

    /**
     * List users.
     *
     * <p>Lists the app's users, without those that were merged or deleted. To visit each user exactly once, sort
     * by {@code created_at}, which never changes.
     */
    public UserPage list() {
        return list(UsersListParams.builder().build(), RequestOptions.none());
    }

    /**
     * List users.
     *
     * <p>Lists the app's users, without those that were merged or deleted. To visit each user exactly once, sort
     * by {@code created_at}, which never changes.
     */
    public UserPage list(UsersListParams params) {
        return list(params, RequestOptions.none());
    }

    /**
     * List users.
     *
     * <p>Lists the app's users, without those that were merged or deleted. To visit each user exactly once, sort
     * by {@code created_at}, which never changes.
     */
    public UserPage list(UsersListParams params, RequestOptions options) {
        return caller.prepare(Operations.USERS_LIST, options).query(params).fetch(UserPage.SHAPE);
    }

    /** List users, item by item, fetching each page when it is reached. */
    public PagedIterable<User> listAll() {
        return listAll(UsersListParams.builder().build(), RequestOptions.none());
    }

    /** List users, item by item, fetching each page when it is reached. */
    public PagedIterable<User> listAll(UsersListParams params) {
        return listAll(params, RequestOptions.none());
    }

    /** List users, item by item, fetching each page when it is reached. */
    public PagedIterable<User> listAll(UsersListParams params, RequestOptions options) {
        return caller.prepare(Operations.USERS_LIST, options).query(params).walk(UserPage.SHAPE, UserPage::getData);
    }

    /**
     * Create or update a user.
     *
     * <p>Finds the user by external id, or creates one, and answers 201 either way. Tags and properties are merged
     * key by key, and subscriptions are matched by token. An alias that another user holds is a conflict.
     */
    public UserDetail upsert(UserInput body) {
        return upsert(body, RequestOptions.none());
    }

    /**
     * Create or update a user.
     *
     * <p>Finds the user by external id, or creates one, and answers 201 either way. Tags and properties are merged
     * key by key, and subscriptions are matched by token. An alias that another user holds is a conflict.
     */
    public UserDetail upsert(UserInput body, RequestOptions options) {
        return caller.prepare(Operations.USERS_UPSERT, options).body(body).fetch(UserDetail.SHAPE);
    }

    /**
     * Search users.
     *
     * <p>Lists the users that a filter matches. The paging fields travel in the body.
     */
    public UserPage search(UserSearchInput body) {
        return search(body, RequestOptions.none());
    }

    /**
     * Search users.
     *
     * <p>Lists the users that a filter matches. The paging fields travel in the body.
     */
    public UserPage search(UserSearchInput body, RequestOptions options) {
        return caller.prepare(Operations.USERS_SEARCH, options).body(body).fetch(UserPage.SHAPE);
    }

    /** Search users, item by item, fetching each page when it is reached. */
    public PagedIterable<User> searchAll(UserSearchInput body) {
        return searchAll(body, RequestOptions.none());
    }

    /** Search users, item by item, fetching each page when it is reached. */
    public PagedIterable<User> searchAll(UserSearchInput body, RequestOptions options) {
        return caller.prepare(Operations.USERS_SEARCH, options).body(body).walk(UserPage.SHAPE, UserPage::getData);
    }

    /**
     * Get a user.
     *
     * <p>Finds a user by any of their ids, and returns them with their aliases and subscriptions.
     */
    public UserDetail getByAlias(String label, String value) {
        return getByAlias(label, value, RequestOptions.none());
    }

    /**
     * Get a user.
     *
     * <p>Finds a user by any of their ids, and returns them with their aliases and subscriptions.
     *
     * @param label How the user is named, by {@code external_id}, {@code hs_id} (the user's own id) or one of your
     * alias labels.
     * @param value The user's value for that label.
     */
    public UserDetail getByAlias(String label, String value, RequestOptions options) {
        return caller.prepare(Operations.USERS_GET_BY_ALIAS, options).path(label, value).fetch(UserDetail.SHAPE);
    }

    /**
     * Update a user.
     *
     * <p>Merges tags and properties key by key, and adds {@code deltas} to the counters. A repeated request adds
     * them again.
     */
    public UserDetail update(String label, String value, UserPatch body) {
        return update(label, value, body, RequestOptions.none());
    }

    /**
     * Update a user.
     *
     * <p>Merges tags and properties key by key, and adds {@code deltas} to the counters. A repeated request adds
     * them again.
     *
     * @param label How the user is named, by {@code external_id}, {@code hs_id} (the user's own id) or one of your
     * alias labels.
     * @param value The user's value for that label.
     */
    public UserDetail update(String label, String value, UserPatch body, RequestOptions options) {
        return caller.prepare(Operations.USERS_UPDATE, options).path(label, value).body(body).fetch(UserDetail.SHAPE);
    }

    /**
     * Delete a user.
     *
     * <p>Erases the user and their subscriptions. Their events stay, with no properties and no link to them.
     */
    public Ok delete(String label, String value) {
        return delete(label, value, RequestOptions.none());
    }

    /**
     * Delete a user.
     *
     * <p>Erases the user and their subscriptions. Their events stay, with no properties and no link to them.
     *
     * @param label How the user is named, by {@code external_id}, {@code hs_id} (the user's own id) or one of your
     * alias labels.
     * @param value The user's value for that label.
     */
    public Ok delete(String label, String value, RequestOptions options) {
        return caller.prepare(Operations.USERS_DELETE, options).path(label, value).fetch(Ok.SHAPE);
    }

    /**
     * Get a user's ids.
     *
     * <p>Returns the user's own id, external id and aliases.
     */
    public UserIdentity getIdentity(String label, String value) {
        return getIdentity(label, value, RequestOptions.none());
    }

    /**
     * Get a user's ids.
     *
     * <p>Returns the user's own id, external id and aliases.
     *
     * @param label How the user is named, by {@code external_id}, {@code hs_id} (the user's own id) or one of your
     * alias labels.
     * @param value The user's value for that label.
     */
    public UserIdentity getIdentity(String label, String value, RequestOptions options) {
        return caller.prepare(Operations.USERS_GET_IDENTITY, options).path(label, value).fetch(UserIdentity.SHAPE);
    }

    /**
     * Add aliases to a user.
     *
     * <p>A user has one value for each label, so a label that is already set is overwritten. {@code hs_id} cannot
     * be set, and an alias that another user holds is a conflict.
     */
    public UserDetail addAliases(String label, String value, UserIdentity body) {
        return addAliases(label, value, body, RequestOptions.none());
    }

    /**
     * Add aliases to a user.
     *
     * <p>A user has one value for each label, so a label that is already set is overwritten. {@code hs_id} cannot
     * be set, and an alias that another user holds is a conflict.
     *
     * @param label How the user is named, by {@code external_id}, {@code hs_id} (the user's own id) or one of your
     * alias labels.
     * @param value The user's value for that label.
     */
    public UserDetail addAliases(String label, String value, UserIdentity body, RequestOptions options) {
        return caller.prepare(Operations.USERS_ADD_ALIASES, options)
                .path(label, value)
                .body(body)
                .fetch(UserDetail.SHAPE);
    }

    /**
     * Remove an alias.
     *
     * <p>The user can no longer be found by it, and another user may take it.
     */
    public UserDetail removeAlias(String label, String value, String aliasLabel) {
        return removeAlias(label, value, aliasLabel, RequestOptions.none());
    }

    /**
     * Remove an alias.
     *
     * <p>The user can no longer be found by it, and another user may take it.
     *
     * @param label How the user is named, by {@code external_id}, {@code hs_id} (the user's own id) or one of your
     * alias labels.
     * @param value The user's value for that label.
     * @param aliasLabel The label of the alias to remove.
     */
    public UserDetail removeAlias(String label, String value, String aliasLabel, RequestOptions options) {
        return caller.prepare(Operations.USERS_REMOVE_ALIAS, options)
                .path(label, value, aliasLabel)
                .fetch(UserDetail.SHAPE);
    }

    /**
     * Export a user's data.
     *
     * <p>Returns the user with their subscriptions and recent events, to answer a request for personal data. It
     * has a narrower rate limit of its own.
     */
    public UserExport export(String label, String value) {
        return export(label, value, RequestOptions.none());
    }

    /**
     * Export a user's data.
     *
     * <p>Returns the user with their subscriptions and recent events, to answer a request for personal data. It
     * has a narrower rate limit of its own.
     *
     * @param label How the user is named, by {@code external_id}, {@code hs_id} (the user's own id) or one of your
     * alias labels.
     * @param value The user's value for that label.
     */
    public UserExport export(String label, String value, RequestOptions options) {
        return caller.prepare(Operations.USERS_EXPORT, options).path(label, value).fetch(UserExport.SHAPE);
    }

    /**
     * Add a subscription to a user.
     *
     * <p>If the app already has the token, that subscription is updated and moves to this user.
     */
    public Subscription addSubscription(String label, String value, SubscriptionInput body) {
        return addSubscription(label, value, body, RequestOptions.none());
    }

    /**
     * Add a subscription to a user.
     *
     * <p>If the app already has the token, that subscription is updated and moves to this user.
     *
     * @param label How the user is named, by {@code external_id}, {@code hs_id} (the user's own id) or one of your
     * alias labels.
     * @param value The user's value for that label.
     */
    public Subscription addSubscription(String label, String value, SubscriptionInput body, RequestOptions options) {
        return caller.prepare(Operations.USERS_ADD_SUBSCRIPTION, options)
                .path(label, value)
                .body(body)
                .fetch(Subscription.SHAPE);
    }
}

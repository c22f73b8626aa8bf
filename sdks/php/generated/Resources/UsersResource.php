<?php

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.

declare(strict_types=1);

namespace Pushizo\Resources;

use Pushizo\Client;
use Pushizo\Internal\Caller;
use Pushizo\Internal\Operation;
use Pushizo\Types;

/**
 * The people that you send to, with their ids, tags and properties.
 *
 * @phpstan-import-type RequestOptions from Client
 * @phpstan-import-type Ok from Types
 * @phpstan-import-type Subscription from Types
 * @phpstan-import-type SubscriptionInput from Types
 * @phpstan-import-type User from Types
 * @phpstan-import-type UserDetail from Types
 * @phpstan-import-type UserExport from Types
 * @phpstan-import-type UserIdentity from Types
 * @phpstan-import-type UserInput from Types
 * @phpstan-import-type UserPage from Types
 * @phpstan-import-type UserPatch from Types
 * @phpstan-import-type UserSearchInput from Types
 * @phpstan-import-type UserSortOrder from Types
 */
final class UsersResource
{
    /** @internal */
    public function __construct(private readonly Caller $caller)
    {
    }

    /**
     * List users.
     *
     * Lists the app's users, without those that were merged or deleted. To visit each user exactly once, sort by
     * `created_at`, which never changes.
     *
     * - `limit`: The most items on a page.
     * - `cursor`: The `next_cursor` of the page before.
     * - `sort`: The order of the list. The default, `-created_at`, is newest first.
     * - `q`: A user's id, or part of an external id or alias value.
     * - `tag`: Only users with this tag, as `key:value`.
     * - `last_active_after`: Only users last active after this time.
     * - `last_active_before`: Only users last active before this time.
     *
     * @param array{
     *     limit?: int|null,
     *     cursor?: string|null,
     *     sort?: UserSortOrder|null,
     *     q?: string|null,
     *     tag?: string|null,
     *     last_active_after?: \DateTimeInterface|string|null,
     *     last_active_before?: \DateTimeInterface|string|null,
     * } $params
     * @param RequestOptions $options
     * @return UserPage
     */
    public function list(array $params = [], ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('users.list'), $options, $appId, query: $params);
    }

    /**
     * List users, item by item, fetching each page when it is reached.
     *
     * @param array{
     *     limit?: int|null,
     *     cursor?: string|null,
     *     sort?: UserSortOrder|null,
     *     q?: string|null,
     *     tag?: string|null,
     *     last_active_after?: \DateTimeInterface|string|null,
     *     last_active_before?: \DateTimeInterface|string|null,
     * } $params
     * @param RequestOptions $options
     * @return \Generator<int, User>
     */
    public function listAll(array $params = [], ?string $appId = null, array $options = []): \Generator
    {
        return $this->caller->walk(Operation::of('users.list'), $options, $appId, query: $params);
    }

    /**
     * Create or update a user.
     *
     * Finds the user by external id, or creates one, and answers 201 either way. Tags and properties are merged key
     * by key, and subscriptions are matched by token. An alias that another user holds is a conflict.
     *
     * @param UserInput $body
     * @param RequestOptions $options
     * @return UserDetail
     */
    public function upsert(
        array $body,
        ?string $appId = null,
        ?string $idempotencyKey = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('users.upsert'),
            $options,
            $appId,
            body: $body,
            key: $idempotencyKey,
        );
    }

    /**
     * Search users.
     *
     * Lists the users that a filter matches. The paging fields travel in the body.
     *
     * @param UserSearchInput $body
     * @param RequestOptions $options
     * @return UserPage
     */
    public function search(array $body, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('users.search'), $options, $appId, body: $body);
    }

    /**
     * Search users, item by item, fetching each page when it is reached.
     *
     * @param UserSearchInput $body
     * @param RequestOptions $options
     * @return \Generator<int, User>
     */
    public function searchAll(array $body, ?string $appId = null, array $options = []): \Generator
    {
        return $this->caller->walk(Operation::of('users.search'), $options, $appId, body: $body);
    }

    /**
     * Get a user.
     *
     * Finds a user by any of their ids, and returns them with their aliases and subscriptions.
     *
     * @param string $label How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your alias labels.
     * @param string $value The user's value for that label.
     * @param RequestOptions $options
     * @return UserDetail
     */
    public function getByAlias(
        string $label,
        string $value,
        ?string $appId = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('users.getByAlias'),
            $options,
            $appId,
            path: ['label' => $label, 'value' => $value],
        );
    }

    /**
     * As `getByAlias()`, with the label `external_id`.
     *
     * @param RequestOptions $options
     * @return UserDetail
     */
    public function getByExternalId(string $externalId, ?string $appId = null, array $options = []): array
    {
        return $this->getByAlias('external_id', $externalId, $appId, $options);
    }

    /**
     * Update a user.
     *
     * Merges tags and properties key by key, and adds `deltas` to the counters. A repeated request adds them again.
     *
     * @param string $label How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your alias labels.
     * @param string $value The user's value for that label.
     * @param UserPatch $body
     * @param RequestOptions $options
     * @return UserDetail
     */
    public function update(
        string $label,
        string $value,
        array $body,
        ?string $appId = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('users.update'),
            $options,
            $appId,
            path: ['label' => $label, 'value' => $value],
            body: $body,
        );
    }

    /**
     * Delete a user.
     *
     * Erases the user and their subscriptions. Their events stay, with no properties and no link to them.
     *
     * @param string $label How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your alias labels.
     * @param string $value The user's value for that label.
     * @param RequestOptions $options
     * @return Ok
     */
    public function delete(string $label, string $value, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('users.delete'),
            $options,
            $appId,
            path: ['label' => $label, 'value' => $value],
        );
    }

    /**
     * Get a user's ids.
     *
     * Returns the user's own id, external id and aliases.
     *
     * @param string $label How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your alias labels.
     * @param string $value The user's value for that label.
     * @param RequestOptions $options
     * @return UserIdentity
     */
    public function getIdentity(
        string $label,
        string $value,
        ?string $appId = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('users.getIdentity'),
            $options,
            $appId,
            path: ['label' => $label, 'value' => $value],
        );
    }

    /**
     * Add aliases to a user.
     *
     * A user has one value for each label, so a label that is already set is overwritten. `hs_id` cannot be set, and
     * an alias that another user holds is a conflict.
     *
     * @param string $label How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your alias labels.
     * @param string $value The user's value for that label.
     * @param UserIdentity $body
     * @param RequestOptions $options
     * @return UserDetail
     */
    public function addAliases(
        string $label,
        string $value,
        array $body,
        ?string $appId = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('users.addAliases'),
            $options,
            $appId,
            path: ['label' => $label, 'value' => $value],
            body: $body,
        );
    }

    /**
     * Remove an alias.
     *
     * The user can no longer be found by it, and another user may take it.
     *
     * @param string $label How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your alias labels.
     * @param string $value The user's value for that label.
     * @param string $aliasLabel The label of the alias to remove.
     * @param RequestOptions $options
     * @return UserDetail
     */
    public function removeAlias(
        string $label,
        string $value,
        string $aliasLabel,
        ?string $appId = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('users.removeAlias'),
            $options,
            $appId,
            path: ['label' => $label, 'value' => $value, 'alias_label' => $aliasLabel],
        );
    }

    /**
     * Export a user's data.
     *
     * Returns the user with their subscriptions and recent events, to answer a request for personal data. It has a
     * narrower rate limit of its own.
     *
     * @param string $label How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your alias labels.
     * @param string $value The user's value for that label.
     * @param RequestOptions $options
     * @return UserExport
     */
    public function export(string $label, string $value, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('users.export'),
            $options,
            $appId,
            path: ['label' => $label, 'value' => $value],
        );
    }

    /**
     * Add a subscription to a user.
     *
     * If the app already has the token, that subscription is updated and moves to this user.
     *
     * @param string $label How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your alias labels.
     * @param string $value The user's value for that label.
     * @param SubscriptionInput $body
     * @param RequestOptions $options
     * @return Subscription
     */
    public function addSubscription(
        string $label,
        string $value,
        array $body,
        ?string $appId = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('users.addSubscription'),
            $options,
            $appId,
            path: ['label' => $label, 'value' => $value],
            body: $body,
        );
    }
}

// Generated from the contract by `npm run generate`. Do not edit.
import type { Api } from '../../core/api.ts';
import type { RequestOptions } from '../../options.ts';
import type { PagePromise } from '../../pagination.ts';
import type { ApiPromise } from '../../response.ts';
import type * as models from '../models.ts';

export class UsersResource {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  /**
   * List users.
   *
   * Lists the app's users, without those that were merged or deleted. To visit each user exactly once, sort by `created_at`, which never changes.
   *
   * `GET /v1/apps/{app_id}/users`, with the scope `users:read`.
   */
  list(query?: models.UsersListQuery, options?: RequestOptions): PagePromise<models.UserPage> {
    return this.#api.list('users.list', [], query, options);
  }

  /**
   * Create or update a user.
   *
   * Finds the user by external id, or creates one, and answers 201 either way. Tags and properties are merged key by key, and subscriptions are matched by token. An alias that another user holds is a conflict.
   *
   * `POST /v1/apps/{app_id}/users`, with the scope `users:write`.
   */
  upsert(body: models.UserInput, options?: RequestOptions): ApiPromise<models.UserDetail> {
    return this.#api.call('users.upsert', [], body, options);
  }

  /**
   * Search users.
   *
   * Lists the users that a filter matches. The paging fields travel in the body.
   *
   * `POST /v1/apps/{app_id}/users/search`, with the scope `users:read`.
   */
  search(body: models.UserSearchInput, options?: RequestOptions): PagePromise<models.UserPage> {
    return this.#api.list('users.search', [], body, options);
  }

  /**
   * Get a user.
   *
   * Finds a user by any of their ids, and returns them with their aliases and subscriptions.
   *
   * `GET /v1/apps/{app_id}/users/by/{label}/{value}`, with the scope `users:read`.
   *
   * @param label How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your alias labels.
   * @param value The user's value for that label.
   */
  getByAlias(label: models.AliasLabel, value: string, options?: RequestOptions): ApiPromise<models.UserDetail> {
    return this.#api.call('users.getByAlias', [label, value], undefined, options);
  }

  /**
   * Update a user.
   *
   * Merges tags and properties key by key, and adds `deltas` to the counters. A repeated request adds them again.
   *
   * `PATCH /v1/apps/{app_id}/users/by/{label}/{value}`, with the scope `users:write`.
   *
   * @param label How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your alias labels.
   * @param value The user's value for that label.
   */
  update(label: models.AliasLabel, value: string, body: models.UserPatchInput, options?: RequestOptions): ApiPromise<models.UserDetail> {
    return this.#api.call('users.update', [label, value], body, options);
  }

  /**
   * Delete a user.
   *
   * Erases the user and their subscriptions. Their events stay, with no properties and no link to them.
   *
   * `DELETE /v1/apps/{app_id}/users/by/{label}/{value}`, with the scope `users:write`.
   *
   * @param label How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your alias labels.
   * @param value The user's value for that label.
   */
  delete(label: models.AliasLabel, value: string, options?: RequestOptions): ApiPromise<models.Ok> {
    return this.#api.call('users.delete', [label, value], undefined, options);
  }

  /**
   * Get a user's ids.
   *
   * Returns the user's own id, external id and aliases.
   *
   * `GET /v1/apps/{app_id}/users/by/{label}/{value}/identity`, with the scope `users:read`.
   *
   * @param label How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your alias labels.
   * @param value The user's value for that label.
   */
  getIdentity(label: models.AliasLabel, value: string, options?: RequestOptions): ApiPromise<models.UserIdentity> {
    return this.#api.call('users.getIdentity', [label, value], undefined, options);
  }

  /**
   * Add aliases to a user.
   *
   * A user has one value for each label, so a label that is already set is overwritten. `hs_id` cannot be set, and an alias that another user holds is a conflict.
   *
   * `PATCH /v1/apps/{app_id}/users/by/{label}/{value}/identity`, with the scope `users:write`.
   *
   * @param label How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your alias labels.
   * @param value The user's value for that label.
   */
  addAliases(label: models.AliasLabel, value: string, body: models.UserIdentityInput, options?: RequestOptions): ApiPromise<models.UserDetail> {
    return this.#api.call('users.addAliases', [label, value], body, options);
  }

  /**
   * Remove an alias.
   *
   * The user can no longer be found by it, and another user may take it.
   *
   * `DELETE /v1/apps/{app_id}/users/by/{label}/{value}/identity/{alias_label}`, with the scope `users:write`.
   *
   * @param label How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your alias labels.
   * @param value The user's value for that label.
   * @param aliasLabel The label of the alias to remove.
   */
  removeAlias(label: models.AliasLabel, value: string, aliasLabel: models.AliasLabel, options?: RequestOptions): ApiPromise<models.UserDetail> {
    return this.#api.call('users.removeAlias', [label, value, aliasLabel], undefined, options);
  }

  /**
   * Export a user's data.
   *
   * Returns the user with their subscriptions and recent events, to answer a request for personal data. It has a narrower rate limit of its own.
   *
   * `GET /v1/apps/{app_id}/users/by/{label}/{value}/export`, with the scope `users:read`.
   *
   * @param label How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your alias labels.
   * @param value The user's value for that label.
   */
  export(label: models.AliasLabel, value: string, options?: RequestOptions): ApiPromise<models.UserExport> {
    return this.#api.call('users.export', [label, value], undefined, options);
  }

  /**
   * Add a subscription to a user.
   *
   * If the app already has the token, that subscription is updated and moves to this user.
   *
   * `POST /v1/apps/{app_id}/users/by/{label}/{value}/subscriptions`, with the scope `users:write`.
   *
   * @param label How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your alias labels.
   * @param value The user's value for that label.
   */
  addSubscription(label: models.AliasLabel, value: string, body: models.SubscriptionInput, options?: RequestOptions): ApiPromise<models.Subscription> {
    return this.#api.call('users.addSubscription', [label, value], body, options);
  }

  /** `getByAlias` for your own id of the user. */
  getByExternalId(externalId: string, options?: RequestOptions): ReturnType<UsersResource['getByAlias']> {
    return this.getByAlias('external_id', externalId, options);
  }
}

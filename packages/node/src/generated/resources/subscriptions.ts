// Generated from the contract by `npm run generate`. Do not edit.
import type { Api } from '../../core/api.ts';
import type { RequestOptions } from '../../options.ts';
import type { ApiPromise } from '../../response.ts';
import type * as models from '../models.ts';

export class SubscriptionsResource {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  /**
   * Get a subscription.
   *
   * Returns a subscription with its status and device.
   *
   * `GET /v1/apps/{app_id}/subscriptions/{subscription_id}`, with the scope `users:read`.
   *
   * @param subscriptionId The subscription.
   */
  get(subscriptionId: string, options?: RequestOptions): ApiPromise<models.Subscription> {
    return this.#api.call('subscriptions.get', [subscriptionId], undefined, options);
  }

  /**
   * Update a subscription.
   *
   * Changes the fields that are sent; `device` is merged key by key. A token that another subscription holds is a conflict.
   *
   * `PATCH /v1/apps/{app_id}/subscriptions/{subscription_id}`, with the scope `users:write`.
   *
   * @param subscriptionId The subscription.
   */
  update(subscriptionId: string, body: models.SubscriptionPatchInput, options?: RequestOptions): ApiPromise<models.Subscription> {
    return this.#api.call('subscriptions.update', [subscriptionId], body, options);
  }

  /**
   * Delete a subscription.
   *
   * Removes the subscription and keeps its user. To remember an opt-out, set its `status` to `unsubscribed` instead.
   *
   * `DELETE /v1/apps/{app_id}/subscriptions/{subscription_id}`, with the scope `users:write`.
   *
   * @param subscriptionId The subscription.
   */
  delete(subscriptionId: string, options?: RequestOptions): ApiPromise<models.Ok> {
    return this.#api.call('subscriptions.delete', [subscriptionId], undefined, options);
  }

  /**
   * Get the ids of a subscription's user.
   *
   * Returns every id of the user who owns the subscription.
   *
   * `GET /v1/apps/{app_id}/subscriptions/{subscription_id}/user/identity`, with the scope `users:read`.
   *
   * @param subscriptionId The subscription.
   */
  getUserIdentity(subscriptionId: string, options?: RequestOptions): ApiPromise<models.UserIdentity> {
    return this.#api.call('subscriptions.getUserIdentity', [subscriptionId], undefined, options);
  }

  /**
   * Give a subscription to a user.
   *
   * Attaches the subscription to the user with this external id, who is created if there is none.
   *
   * `POST /v1/apps/{app_id}/subscriptions/{subscription_id}/owner`, with the scope `users:write`.
   *
   * @param subscriptionId The subscription.
   */
  setOwner(subscriptionId: string, body: models.SubscriptionOwnerInput | models.SubscriptionOwnerInput['external_id'], options?: RequestOptions): ApiPromise<models.Subscription> {
    return this.#api.call('subscriptions.setOwner', [subscriptionId], body, options);
  }

  /**
   * Update a subscription by its token.
   *
   * Works like `subscriptions.update`, for when you have the token and not the id.
   *
   * `PATCH /v1/apps/{app_id}/subscriptions_by_token/{token_type}/{token}`, with the scope `users:write`.
   *
   * @param tokenType The channel of the token.
   * @param token The token, address or number. Addresses and numbers match in any usual spelling.
   */
  updateByToken(tokenType: models.SubscriptionTokenType, token: string, body: models.SubscriptionPatchInput, options?: RequestOptions): ApiPromise<models.Subscription> {
    return this.#api.call('subscriptions.updateByToken', [tokenType, token], body, options);
  }
}

// Generated from the contract by `npm run generate`. Do not edit.
import type { Api } from '../../core/api.ts';
import type { RequestOptions } from '../../options.ts';
import type { PagePromise } from '../../pagination.ts';
import type { ApiPromise } from '../../response.ts';
import type * as models from '../models.ts';

export class NotificationsResource {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  /**
   * List messages.
   *
   * Lists the app's messages, whether the API, a campaign or a journey sent them.
   *
   * `GET /v1/notifications`, with the scope `analytics:read` or `notifications:write`.
   */
  list(query?: models.NotificationsListQuery, options?: RequestOptions): PagePromise<models.MessagePage> {
    return this.#api.list('notifications.list', [], query, options);
  }

  /**
   * Send a notification.
   *
   * Stores the message and delivers it in the background. It needs `contents`, unless a template, email content or `content_available` stands in. With an idempotency key, repeating the request sends nothing more. A send that would cross the monthly quota is refused whole.
   *
   * `POST /v1/notifications`, with the scope `notifications:write`.
   */
  create(body: models.NotificationInput, options?: RequestOptions): ApiPromise<models.NotificationReceipt> {
    return this.#api.call('notifications.create', [], body, options);
  }

  /**
   * Count the recipients of a target.
   *
   * Tells how many subscriptions a send would reach. Nothing is sent and no quota is used.
   *
   * `POST /v1/notifications/estimate`, with the scope `notifications:write`.
   */
  estimate(body: models.NotificationEstimateInput, options?: RequestOptions): ApiPromise<models.NotificationEstimate> {
    return this.#api.call('notifications.estimate', [], body, options);
  }

  /**
   * Get a message.
   *
   * Returns a message with its status and its counts so far.
   *
   * `GET /v1/notifications/{message_id}`, with the scope `analytics:read` or `notifications:write`.
   *
   * @param messageId The message.
   */
  get(messageId: string, options?: RequestOptions): ApiPromise<models.Message> {
    return this.#api.call('notifications.get', [messageId], undefined, options);
  }

  /**
   * Cancel a message.
   *
   * Stops the deliveries that are still pending, and keeps the record. A message that has finished cannot be cancelled.
   *
   * `DELETE /v1/notifications/{message_id}`, with the scope `notifications:write`.
   *
   * @param messageId The message.
   */
  cancel(messageId: string, options?: RequestOptions): ApiPromise<models.Message> {
    return this.#api.call('notifications.cancel', [messageId], undefined, options);
  }

  /**
   * List a message's deliveries.
   *
   * Shows what became of the message at each subscription.
   *
   * `GET /v1/notifications/{message_id}/deliveries`, with the scope `notifications:write`.
   *
   * @param messageId The message.
   */
  deliveries(messageId: string, query?: models.NotificationsDeliveriesQuery, options?: RequestOptions): PagePromise<models.DeliveryPage> {
    return this.#api.list('notifications.deliveries', [messageId], query, options);
  }

  /**
   * Export a message's deliveries.
   *
   * Starts a CSV export of the deliveries, or returns the one that is under way or not yet expired. Call it again until `download_url` is set.
   *
   * `GET /v1/notifications/{message_id}/history`, with the scope `notifications:write`.
   *
   * @param messageId The message.
   */
  history(messageId: string, options?: RequestOptions): ApiPromise<models.Export> {
    return this.#api.call('notifications.history', [messageId], undefined, options);
  }

  /**
   * Export a message's events.
   *
   * Starts a CSV export of its sends, deliveries, opens, clicks and failures. Follow the job with `exports.get`.
   *
   * `POST /v1/notifications/{message_id}/export_events`, with the scope `notifications:write`.
   *
   * @param messageId The message.
   */
  exportEvents(messageId: string, options?: RequestOptions): ApiPromise<models.Export> {
    return this.#api.call('notifications.exportEvents', [messageId], undefined, options);
  }
}

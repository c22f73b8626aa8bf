// Generated from the contract by `npm run generate`. Do not edit.
import type { Api } from '../../core/api.ts';
import type { RequestOptions } from '../../options.ts';
import type { PagePromise } from '../../pagination.ts';
import type { ApiPromise } from '../../response.ts';
import type * as models from '../models.ts';

export class InAppMessagesResource {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  /**
   * List in-app messages.
   *
   * Lists the app's in-app messages with their results.
   *
   * `GET /v1/apps/{app_id}/in-app-messages`, with the scope `analytics:read`.
   */
  list(query?: models.InAppMessagesListQuery, options?: RequestOptions): PagePromise<models.InAppMessagePage> {
    return this.#api.list('inAppMessages.list', [], query, options);
  }

  /**
   * Create an in-app message.
   *
   * Makes a draft. Devices get it once its status is `active`.
   *
   * `POST /v1/apps/{app_id}/in-app-messages`, with the scope `notifications:write`.
   */
  create(body: models.InAppMessageInput, options?: RequestOptions): ApiPromise<models.InAppMessage> {
    return this.#api.call('inAppMessages.create', [], body, options);
  }

  /**
   * Get an in-app message.
   *
   * Returns a message with its results.
   *
   * `GET /v1/apps/{app_id}/in-app-messages/{message_id}`, with the scope `analytics:read`.
   *
   * @param messageId The in-app message.
   */
  get(messageId: string, options?: RequestOptions): ApiPromise<models.InAppMessage> {
    return this.#api.call('inAppMessages.get', [messageId], undefined, options);
  }

  /**
   * Update an in-app message.
   *
   * Changes the fields that you send. Devices see the change when they next fetch their messages.
   *
   * `PATCH /v1/apps/{app_id}/in-app-messages/{message_id}`, with the scope `notifications:write`.
   *
   * @param messageId The in-app message.
   */
  update(messageId: string, body: models.InAppMessageUpdateInput, options?: RequestOptions): ApiPromise<models.InAppMessage> {
    return this.#api.call('inAppMessages.update', [messageId], body, options);
  }

  /**
   * Delete an in-app message.
   *
   * Devices no longer get the message. To keep its results, archive it instead.
   *
   * `DELETE /v1/apps/{app_id}/in-app-messages/{message_id}`, with the scope `notifications:write`.
   *
   * @param messageId The in-app message.
   */
  delete(messageId: string, options?: RequestOptions): ApiPromise<models.Ok> {
    return this.#api.call('inAppMessages.delete', [messageId], undefined, options);
  }

  /**
   * Set an in-app message's status.
   *
   * Activates, pauses or archives a message, or returns it to a draft.
   *
   * `POST /v1/apps/{app_id}/in-app-messages/{message_id}/status`, with the scope `notifications:write`.
   *
   * @param messageId The in-app message.
   */
  setStatus(messageId: string, body: models.InAppStatusInput | models.InAppStatusInput['status'], options?: RequestOptions): ApiPromise<models.InAppMessage> {
    return this.#api.call('inAppMessages.setStatus', [messageId], body, options);
  }
}

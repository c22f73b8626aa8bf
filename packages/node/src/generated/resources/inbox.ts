// Generated from the contract by `npm run generate`. Do not edit.
import type { Api } from '../../core/api.ts';
import type { RequestOptions } from '../../options.ts';
import type { PagePromise } from '../../pagination.ts';
import type { ApiPromise } from '../../response.ts';
import type * as models from '../models.ts';

export class InboxResource {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  /**
   * List a user's inbox.
   *
   * Lists the messages that were sent with `add_to_inbox` and have not expired.
   *
   * `GET /v1/apps/{app_id}/users/by/{label}/{value}/inbox`, with the scope `users:read`.
   *
   * @param label How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your alias labels.
   * @param value The user's value for that label.
   */
  list(label: models.AliasLabel, value: string, query?: models.InboxListQuery, options?: RequestOptions): PagePromise<models.InboxPage> {
    return this.#api.list('inbox.list', [label, value], query, options);
  }

  /**
   * Mark every item as read.
   *
   * Items that are already read keep their `read_at`.
   *
   * `POST /v1/apps/{app_id}/users/by/{label}/{value}/inbox/read-all`, with the scope `users:write`.
   *
   * @param label How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your alias labels.
   * @param value The user's value for that label.
   */
  readAll(label: models.AliasLabel, value: string, options?: RequestOptions): ApiPromise<models.InboxReadAll> {
    return this.#api.call('inbox.readAll', [label, value], undefined, options);
  }

  /**
   * Mark an item as read.
   *
   * Reading it again keeps the first `read_at`.
   *
   * `POST /v1/apps/{app_id}/users/by/{label}/{value}/inbox/{item_id}/read`, with the scope `users:write`.
   *
   * @param label How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your alias labels.
   * @param value The user's value for that label.
   * @param itemId The inbox item.
   */
  read(label: models.AliasLabel, value: string, itemId: string, options?: RequestOptions): ApiPromise<models.InboxItem> {
    return this.#api.call('inbox.read', [label, value, itemId], undefined, options);
  }

  /**
   * Archive an item.
   *
   * Hides the item from the inbox. `include_archived` still lists it.
   *
   * `DELETE /v1/apps/{app_id}/users/by/{label}/{value}/inbox/{item_id}`, with the scope `users:write`.
   *
   * @param label How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your alias labels.
   * @param value The user's value for that label.
   * @param itemId The inbox item.
   */
  archive(label: models.AliasLabel, value: string, itemId: string, options?: RequestOptions): ApiPromise<models.Ok> {
    return this.#api.call('inbox.archive', [label, value, itemId], undefined, options);
  }
}

// Generated from the contract by `npm run generate`. Do not edit.
import type { Api } from '../../core/api.ts';
import type { RequestOptions } from '../../options.ts';
import type { PagePromise } from '../../pagination.ts';
import type { ApiPromise } from '../../response.ts';
import type * as models from '../models.ts';

export class SuppressionsResource {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  /**
   * List suppressions.
   *
   * Addresses are stored only as a digest, so `value` finds one by exact match and the list shows them masked.
   *
   * `GET /v1/apps/{app_id}/suppressions`, with the scope `users:read`.
   */
  list(query?: models.SuppressionsListQuery, options?: RequestOptions): PagePromise<models.SuppressionPage> {
    return this.#api.list('suppressions.list', [], query, options);
  }

  /**
   * Suppress an address.
   *
   * Stops email or SMS to an address. Suppressing it again updates its entry.
   *
   * `POST /v1/apps/{app_id}/suppressions`, with the scope `users:write`.
   */
  create(body: models.SuppressionInput, options?: RequestOptions): ApiPromise<models.Suppression> {
    return this.#api.call('suppressions.create', [], body, options);
  }

  /**
   * Remove a suppression.
   *
   * The address can be sent to again.
   *
   * `DELETE /v1/apps/{app_id}/suppressions/{suppression_id}`, with the scope `users:write`.
   *
   * @param suppressionId The suppression.
   */
  remove(suppressionId: string, options?: RequestOptions): ApiPromise<models.Ok> {
    return this.#api.call('suppressions.remove', [suppressionId], undefined, options);
  }
}

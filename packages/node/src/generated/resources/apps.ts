// Generated from the contract by `npm run generate`. Do not edit.
import type { Api } from '../../core/api.ts';
import type { RequestOptions } from '../../options.ts';
import type { ApiPromise } from '../../response.ts';
import type * as models from '../models.ts';

export class AppsResource {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  /**
   * List apps.
   *
   * Lists the organization's apps.
   *
   * `GET /v1/apps`, with the scope `admin`.
   */
  list(options?: RequestOptions): ApiPromise<models.AppList> {
    return this.#api.call('apps.list', [], undefined, options);
  }

  /**
   * Create an app.
   *
   * Counts against the plan's quota of apps. Identity verification starts switched on.
   *
   * `POST /v1/apps`, with the scope `admin`.
   */
  create(body: models.AppInput, options?: RequestOptions): ApiPromise<models.App> {
    return this.#api.call('apps.create', [], body, options);
  }

  /**
   * Get an app.
   *
   * Gives the app with its settings.
   *
   * `GET /v1/apps/{app_id}`, with the scope `users:read`.
   */
  get(options?: RequestOptions): ApiPromise<models.App> {
    return this.#api.call('apps.get', [], undefined, options);
  }

  /**
   * Update an app.
   *
   * `platform_flags` and `settings` are merged key by key.
   *
   * `PATCH /v1/apps/{app_id}`, with the scope `admin`.
   */
  update(body: models.AppPatch, options?: RequestOptions): ApiPromise<models.App> {
    return this.#api.call('apps.update', [], body, options);
  }
}

// Generated from the contract by `npm run generate`. Do not edit.
import type { Api } from '../../core/api.ts';
import type { RequestOptions } from '../../options.ts';
import type { PagePromise } from '../../pagination.ts';
import type { ApiPromise } from '../../response.ts';
import type * as models from '../models.ts';

export class ImportsResource {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  /**
   * List imports.
   *
   * Lists the app's imports.
   *
   * `GET /v1/apps/{app_id}/imports`, with the scope `admin`.
   */
  list(query?: models.ImportsListQuery, options?: RequestOptions): PagePromise<models.ImportPage> {
    return this.#api.list('imports.list', [], query, options);
  }

  /**
   * Import a CSV file.
   *
   * The rows are loaded in the background. A bad row goes into the error report, and the good rows are kept.
   *
   * `POST /v1/apps/{app_id}/imports`, with the scope `admin`.
   */
  create(body: models.ImportInput, options?: RequestOptions): ApiPromise<models.Import> {
    return this.#api.call('imports.create', [], body, options);
  }

  /**
   * Get an import.
   *
   * Gives the progress of an import.
   *
   * `GET /v1/apps/{app_id}/imports/{import_id}`, with the scope `admin`.
   *
   * @param importId The import.
   */
  get(importId: string, options?: RequestOptions): ApiPromise<models.Import> {
    return this.#api.call('imports.get', [importId], undefined, options);
  }
}

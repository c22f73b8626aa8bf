// Generated from the contract by `npm run generate`. Do not edit.
import type { Api } from '../../core/api.ts';
import type { RequestOptions } from '../../options.ts';
import type { PagePromise } from '../../pagination.ts';
import type { ApiPromise } from '../../response.ts';
import type * as models from '../models.ts';

export class ExportsResource {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  /**
   * List exports.
   *
   * Lists the app's exports.
   *
   * `GET /v1/apps/{app_id}/exports`, with the scope `admin`.
   */
  list(query?: models.ExportsListQuery, options?: RequestOptions): PagePromise<models.ExportPage> {
    return this.#api.list('exports.list', [], query, options);
  }

  /**
   * Start an export.
   *
   * The file is made in the background. Get the export until it has a `download_url`.
   *
   * `POST /v1/apps/{app_id}/exports`, with the scope `admin`.
   */
  create(body: models.ExportInput, options?: RequestOptions): ApiPromise<models.Export> {
    return this.#api.call('exports.create', [], body, options);
  }

  /**
   * Get an export.
   *
   * Gives the progress of an export and, once it is completed, its link.
   *
   * `GET /v1/apps/{app_id}/exports/{export_id}`, with the scope `admin`.
   *
   * @param exportId The export.
   */
  get(exportId: string, options?: RequestOptions): ApiPromise<models.Export> {
    return this.#api.call('exports.get', [exportId], undefined, options);
  }
}

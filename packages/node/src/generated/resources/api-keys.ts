// Generated from the contract by `npm run generate`. Do not edit.
import type { Api } from '../../core/api.ts';
import type { RequestOptions } from '../../options.ts';
import type { ApiPromise } from '../../response.ts';
import type * as models from '../models.ts';

export class ApiKeysResource {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  /**
   * List API keys.
   *
   * Lists the app's keys, revoked ones included.
   *
   * `GET /v1/apps/{app_id}/api-keys`, with the scope `admin`.
   */
  list(options?: RequestOptions): ApiPromise<models.ApiKeyList> {
    return this.#api.call('apiKeys.list', [], undefined, options);
  }

  /**
   * Create an API key.
   *
   * The key is bound to the app. A test key can create only test keys.
   *
   * `POST /v1/apps/{app_id}/api-keys`, with the scope `admin`.
   */
  create(body: models.ApiKeyInput, options?: RequestOptions): ApiPromise<models.ApiKeyWithSecret> {
    return this.#api.call('apiKeys.create', [], body, options);
  }

  /**
   * Update an API key.
   *
   * The secret stays the same. A revoked key cannot be changed.
   *
   * `PATCH /v1/apps/{app_id}/api-keys/{key_id}`, with the scope `admin`.
   *
   * @param keyId The API key.
   */
  update(keyId: string, body: models.ApiKeyPatch, options?: RequestOptions): ApiPromise<models.ApiKey> {
    return this.#api.call('apiKeys.update', [keyId], body, options);
  }

  /**
   * Revoke an API key.
   *
   * The key stops working at once and for good.
   *
   * `DELETE /v1/apps/{app_id}/api-keys/{key_id}`, with the scope `admin`.
   *
   * @param keyId The API key.
   */
  revoke(keyId: string, options?: RequestOptions): ApiPromise<models.Ok> {
    return this.#api.call('apiKeys.revoke', [keyId], undefined, options);
  }

  /**
   * Rotate an API key.
   *
   * Gives the key a new secret. The old one stops working at once.
   *
   * `POST /v1/apps/{app_id}/api-keys/{key_id}/rotate`, with the scope `admin`.
   *
   * @param keyId The API key.
   */
  rotate(keyId: string, options?: RequestOptions): ApiPromise<models.ApiKeyWithSecret> {
    return this.#api.call('apiKeys.rotate', [keyId], undefined, options);
  }
}

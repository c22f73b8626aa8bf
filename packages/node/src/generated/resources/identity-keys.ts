// Generated from the contract by `npm run generate`. Do not edit.
import type { Api } from '../../core/api.ts';
import type { RequestOptions } from '../../options.ts';
import type { ApiPromise } from '../../response.ts';
import type * as models from '../models.ts';

export class IdentityKeysResource {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  /**
   * List identity keys.
   *
   * Revoked keys are included.
   *
   * `GET /v1/apps/{app_id}/identity-keys`, with the scope `admin`.
   */
  list(options?: RequestOptions): ApiPromise<models.IdentityKeyList> {
    return this.#api.call('identityKeys.list', [], undefined, options);
  }

  /**
   * Register an identity key.
   *
   * Send exactly one of `public_jwk` and `public_key_pem`. A private key is refused.
   *
   * `POST /v1/apps/{app_id}/identity-keys`, with the scope `admin`.
   */
  create(body: models.IdentityKeyInput, options?: RequestOptions): ApiPromise<models.IdentityKey> {
    return this.#api.call('identityKeys.create', [], body, options);
  }

  /**
   * Revoke an identity key.
   *
   * Tokens signed with it are refused from now on.
   *
   * `DELETE /v1/apps/{app_id}/identity-keys/{key_id}`, with the scope `admin`.
   *
   * @param keyId The identity key.
   */
  revoke(keyId: string, options?: RequestOptions): ApiPromise<models.IdentityKey> {
    return this.#api.call('identityKeys.revoke', [keyId], undefined, options);
  }
}

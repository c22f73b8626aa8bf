// Generated from the contract by `npm run generate`. Do not edit.
import type { Api } from '../../core/api.ts';
import type { RequestOptions } from '../../options.ts';
import type { ApiPromise } from '../../response.ts';
import type * as models from '../models.ts';

export class ChannelsResource {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  /**
   * List channels.
   *
   * Gives one entry for each channel, set up or not. Secrets are never returned.
   *
   * `GET /v1/apps/{app_id}/channels`, with the scope `admin`.
   */
  list(options?: RequestOptions): ApiPromise<models.ChannelConfigList> {
    return this.#api.call('channels.list', [], undefined, options);
  }

  /**
   * Set up a channel.
   *
   * Replaces the settings of the channel. While the provider stays the same, a secret that is left out is kept.
   *
   * `PUT /v1/apps/{app_id}/channels/{channel}`, with the scope `admin`.
   *
   * @param channel The channel.
   */
  upsert(channel: models.Channel, body: models.ChannelInput, options?: RequestOptions): ApiPromise<models.ChannelConfig> {
    return this.#api.call('channels.upsert', [channel], body, options);
  }

  /**
   * Validate a channel.
   *
   * Credentials that fail are a 200 with `ok: false`. The reference server checks only what it can without contacting the provider.
   *
   * `POST /v1/apps/{app_id}/channels/{channel}/validate`, with the scope `admin`.
   *
   * @param channel The channel.
   */
  validate(channel: models.Channel, options?: RequestOptions): ApiPromise<models.ChannelValidation> {
    return this.#api.call('channels.validate', [channel], undefined, options);
  }
}

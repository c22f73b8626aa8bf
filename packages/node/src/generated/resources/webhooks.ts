// Generated from the contract by `npm run generate`. Do not edit.
import type { Api } from '../../core/api.ts';
import type { RequestOptions } from '../../options.ts';
import type { PagePromise } from '../../pagination.ts';
import type { ApiPromise } from '../../response.ts';
import type * as models from '../models.ts';

export class WebhooksResource {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  /**
   * List webhooks.
   *
   * Lists the app's webhooks, without their secrets.
   *
   * `GET /v1/apps/{app_id}/webhooks`, with the scope `admin`.
   */
  list(options?: RequestOptions): ApiPromise<models.WebhookList> {
    return this.#api.call('webhooks.list', [], undefined, options);
  }

  /**
   * Create a webhook.
   *
   * Keep the `secret` from the answer: you need it to verify the signature of each request.
   *
   * `POST /v1/apps/{app_id}/webhooks`, with the scope `admin`.
   */
  create(body: models.WebhookInput, options?: RequestOptions): ApiPromise<models.WebhookWithSecret> {
    return this.#api.call('webhooks.create', [], body, options);
  }

  /**
   * Get a webhook.
   *
   * Gives the webhook and its recent health.
   *
   * `GET /v1/apps/{app_id}/webhooks/{webhook_id}`, with the scope `admin`.
   *
   * @param webhookId The webhook.
   */
  get(webhookId: string, options?: RequestOptions): ApiPromise<models.Webhook> {
    return this.#api.call('webhooks.get', [webhookId], undefined, options);
  }

  /**
   * Update a webhook.
   *
   * `events` and `headers` are replaced whole.
   *
   * `PATCH /v1/apps/{app_id}/webhooks/{webhook_id}`, with the scope `admin`.
   *
   * @param webhookId The webhook.
   */
  update(webhookId: string, body: models.WebhookPatch, options?: RequestOptions): ApiPromise<models.Webhook> {
    return this.#api.call('webhooks.update', [webhookId], body, options);
  }

  /**
   * Delete a webhook.
   *
   * Events that were still waiting for it are dropped.
   *
   * `DELETE /v1/apps/{app_id}/webhooks/{webhook_id}`, with the scope `admin`.
   *
   * @param webhookId The webhook.
   */
  delete(webhookId: string, options?: RequestOptions): ApiPromise<models.Ok> {
    return this.#api.call('webhooks.delete', [webhookId], undefined, options);
  }

  /**
   * Rotate a webhook's secret.
   *
   * For 24 hours, requests carry a signature for both the old and the new secret.
   *
   * `POST /v1/apps/{app_id}/webhooks/{webhook_id}/rotate-secret`, with the scope `admin`.
   *
   * @param webhookId The webhook.
   */
  rotateSecret(webhookId: string, options?: RequestOptions): ApiPromise<models.WebhookWithSecret> {
    return this.#api.call('webhooks.rotateSecret', [webhookId], undefined, options);
  }

  /**
   * Test a webhook.
   *
   * Sends a `webhook.test` event now, and gives the outcome.
   *
   * `POST /v1/apps/{app_id}/webhooks/{webhook_id}/test`, with the scope `admin`.
   *
   * @param webhookId The webhook.
   */
  test(webhookId: string, options?: RequestOptions): ApiPromise<models.WebhookDeliveryDetail> {
    return this.#api.call('webhooks.test', [webhookId], undefined, options);
  }

  /**
   * List a webhook's deliveries.
   *
   * Shows what was sent to the webhook, and how it answered.
   *
   * `GET /v1/apps/{app_id}/webhooks/{webhook_id}/deliveries`, with the scope `admin`.
   *
   * @param webhookId The webhook.
   */
  deliveries(webhookId: string, query?: models.WebhooksDeliveriesQuery, options?: RequestOptions): PagePromise<models.WebhookDeliveryPage> {
    return this.#api.list('webhooks.deliveries', [webhookId], query, options);
  }

  /**
   * Replay a webhook delivery.
   *
   * Sends the event again now, under the same event id, and gives the outcome.
   *
   * `POST /v1/apps/{app_id}/webhooks/deliveries/{delivery_id}/replay`, with the scope `admin`.
   *
   * @param deliveryId The webhook delivery.
   */
  replay(deliveryId: string, options?: RequestOptions): ApiPromise<models.WebhookDeliveryDetail> {
    return this.#api.call('webhooks.replay', [deliveryId], undefined, options);
  }
}

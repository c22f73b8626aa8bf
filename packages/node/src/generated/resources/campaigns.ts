// Generated from the contract by `npm run generate`. Do not edit.
import type { Api } from '../../core/api.ts';
import type { RequestOptions } from '../../options.ts';
import type { PagePromise } from '../../pagination.ts';
import type { ApiPromise } from '../../response.ts';
import type * as models from '../models.ts';

export class CampaignsResource {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  /**
   * List campaigns.
   *
   * Lists the app's campaigns with their totals.
   *
   * `GET /v1/apps/{app_id}/campaigns`, with the scope `analytics:read`.
   */
  list(query?: models.CampaignsListQuery, options?: RequestOptions): PagePromise<models.CampaignPage> {
    return this.#api.list('campaigns.list', [], query, options);
  }

  /**
   * Create a campaign.
   *
   * Makes a draft, for which a name is enough. Nothing goes out until you send or schedule it. Variants need a plan with A/B tests.
   *
   * `POST /v1/apps/{app_id}/campaigns`, with the scope `notifications:write`.
   */
  create(body: models.CampaignInput, options?: RequestOptions): ApiPromise<models.Campaign> {
    return this.#api.call('campaigns.create', [], body, options);
  }

  /**
   * Get a campaign.
   *
   * Returns a campaign with its present status and totals.
   *
   * `GET /v1/apps/{app_id}/campaigns/{campaign_id}`, with the scope `analytics:read`.
   *
   * @param campaignId The campaign.
   */
  get(campaignId: string, options?: RequestOptions): ApiPromise<models.Campaign> {
    return this.#api.call('campaigns.get', [campaignId], undefined, options);
  }

  /**
   * Update a campaign.
   *
   * Changes a draft, scheduled or paused campaign. `variants` replaces the whole list.
   *
   * `PATCH /v1/apps/{app_id}/campaigns/{campaign_id}`, with the scope `notifications:write`.
   *
   * @param campaignId The campaign.
   */
  update(campaignId: string, body: models.CampaignUpdateInput, options?: RequestOptions): ApiPromise<models.Campaign> {
    return this.#api.call('campaigns.update', [campaignId], body, options);
  }

  /**
   * Delete a campaign.
   *
   * Deletes a campaign that is not running.
   *
   * `DELETE /v1/apps/{app_id}/campaigns/{campaign_id}`, with the scope `notifications:write`.
   *
   * @param campaignId The campaign.
   */
  delete(campaignId: string, options?: RequestOptions): ApiPromise<models.Ok> {
    return this.#api.call('campaigns.delete', [campaignId], undefined, options);
  }

  /**
   * Schedule a campaign.
   *
   * Sets a draft or scheduled campaign to run at `send_at` or by `recurrence`. It needs an audience, and content or a template. If the app demands approval, the campaign stays a draft and `approval.pending_action` records the request.
   *
   * `POST /v1/apps/{app_id}/campaigns/{campaign_id}/schedule`, with the scope `notifications:write`.
   *
   * @param campaignId The campaign.
   */
  schedule(campaignId: string, body: models.CampaignScheduleInput, options?: RequestOptions): ApiPromise<models.Campaign> {
    return this.#api.call('campaigns.schedule', [campaignId], body, options);
  }

  /**
   * Send a campaign now.
   *
   * Starts a draft or scheduled campaign. It needs an audience, and content or a template. If the app demands approval, the campaign stays a draft and `approval.pending_action` records the request.
   *
   * `POST /v1/apps/{app_id}/campaigns/{campaign_id}/send`, with the scope `notifications:write`.
   *
   * @param campaignId The campaign.
   */
  send(campaignId: string, options?: RequestOptions): ApiPromise<models.Campaign> {
    return this.#api.call('campaigns.send', [campaignId], undefined, options);
  }

  /**
   * Pause a campaign.
   *
   * Holds a scheduled or running campaign until you resume it.
   *
   * `POST /v1/apps/{app_id}/campaigns/{campaign_id}/pause`, with the scope `notifications:write`.
   *
   * @param campaignId The campaign.
   */
  pause(campaignId: string, options?: RequestOptions): ApiPromise<models.Campaign> {
    return this.#api.call('campaigns.pause', [campaignId], undefined, options);
  }

  /**
   * Resume a campaign.
   *
   * Returns a paused campaign to the status that it had before.
   *
   * `POST /v1/apps/{app_id}/campaigns/{campaign_id}/resume`, with the scope `notifications:write`.
   *
   * @param campaignId The campaign.
   */
  resume(campaignId: string, options?: RequestOptions): ApiPromise<models.Campaign> {
    return this.#api.call('campaigns.resume', [campaignId], undefined, options);
  }

  /**
   * Cancel a campaign.
   *
   * Stops a campaign that has not ended, for good. What was already sent stays sent.
   *
   * `POST /v1/apps/{app_id}/campaigns/{campaign_id}/cancel`, with the scope `notifications:write`.
   *
   * @param campaignId The campaign.
   */
  cancel(campaignId: string, options?: RequestOptions): ApiPromise<models.Campaign> {
    return this.#api.call('campaigns.cancel', [campaignId], undefined, options);
  }

  /**
   * Duplicate a campaign.
   *
   * Makes a draft with the same audience, content and variants, but no results, schedule or approval.
   *
   * `POST /v1/apps/{app_id}/campaigns/{campaign_id}/duplicate`, with the scope `notifications:write`.
   *
   * @param campaignId The campaign.
   */
  duplicate(campaignId: string, options?: RequestOptions): ApiPromise<models.Campaign> {
    return this.#api.call('campaigns.duplicate', [campaignId], undefined, options);
  }

  /**
   * Approve a campaign.
   *
   * Records the approval and carries out the send or schedule that waited for it.
   *
   * `POST /v1/apps/{app_id}/campaigns/{campaign_id}/approve`, with the scope `notifications:write`.
   *
   * @param campaignId The campaign.
   */
  approve(campaignId: string, options?: RequestOptions): ApiPromise<models.Campaign> {
    return this.#api.call('campaigns.approve', [campaignId], undefined, options);
  }

  /**
   * Resend failed deliveries.
   *
   * Queues the failed deliveries of a completed or failed campaign again. Other deliveries are not repeated.
   *
   * `POST /v1/apps/{app_id}/campaigns/{campaign_id}/resend-failed`, with the scope `notifications:write`.
   *
   * @param campaignId The campaign.
   */
  resendFailed(campaignId: string, options?: RequestOptions): ApiPromise<models.Campaign> {
    return this.#api.call('campaigns.resendFailed', [campaignId], undefined, options);
  }

  /**
   * Pick the winning variant.
   *
   * Ends the A/B test and sends the variant to the rest of the audience. A test has one winner, so a second call is a 409.
   *
   * `POST /v1/apps/{app_id}/campaigns/{campaign_id}/winner`, with the scope `notifications:write`.
   *
   * @param campaignId The campaign.
   */
  selectWinner(campaignId: string, body: models.CampaignWinnerInput | models.CampaignWinnerInput['variant_id'], options?: RequestOptions): ApiPromise<models.Campaign> {
    return this.#api.call('campaigns.selectWinner', [campaignId], body, options);
  }

  /**
   * Get a campaign's results.
   *
   * Returns rates, and counts by channel, hour and error, over all runs.
   *
   * `GET /v1/apps/{app_id}/campaigns/{campaign_id}/stats`, with the scope `analytics:read`.
   *
   * @param campaignId The campaign.
   */
  stats(campaignId: string, options?: RequestOptions): ApiPromise<models.CampaignStats> {
    return this.#api.call('campaigns.stats', [campaignId], undefined, options);
  }

  /**
   * Compare a campaign's variants.
   *
   * Returns the results of each variant, which one leads and whether its lead is significant.
   *
   * `GET /v1/apps/{app_id}/campaigns/{campaign_id}/variants/stats`, with the scope `analytics:read`.
   *
   * @param campaignId The campaign.
   */
  variantStats(campaignId: string, options?: RequestOptions): ApiPromise<models.CampaignVariantStats> {
    return this.#api.call('campaigns.variantStats', [campaignId], undefined, options);
  }

  /**
   * List a campaign's deliveries.
   *
   * Lists one delivery for each run and subscription.
   *
   * `GET /v1/apps/{app_id}/campaigns/{campaign_id}/deliveries`, with the scope `analytics:read`.
   *
   * @param campaignId The campaign.
   */
  deliveries(campaignId: string, query?: models.CampaignsDeliveriesQuery, options?: RequestOptions): PagePromise<models.DeliveryPage> {
    return this.#api.list('campaigns.deliveries', [campaignId], query, options);
  }

  /**
   * List a campaign's notifications.
   *
   * Lists the notifications that the campaign's runs made. The list comes whole, so `has_more` is always false.
   *
   * `GET /v1/apps/{app_id}/campaigns/{campaign_id}/messages`, with the scope `analytics:read`.
   *
   * @param campaignId The campaign.
   */
  messages(campaignId: string, options?: RequestOptions): ApiPromise<models.MessagePage> {
    return this.#api.call('campaigns.messages', [campaignId], undefined, options);
  }
}

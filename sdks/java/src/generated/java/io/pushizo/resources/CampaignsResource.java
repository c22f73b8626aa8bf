// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.resources;

import io.pushizo.PagedIterable;
import io.pushizo.RequestOptions;
import io.pushizo.internal.Caller;
import io.pushizo.internal.Operations;
import io.pushizo.models.Campaign;
import io.pushizo.models.CampaignInput;
import io.pushizo.models.CampaignPage;
import io.pushizo.models.CampaignScheduleInput;
import io.pushizo.models.CampaignStats;
import io.pushizo.models.CampaignUpdateInput;
import io.pushizo.models.CampaignVariantStats;
import io.pushizo.models.CampaignWinnerInput;
import io.pushizo.models.Delivery;
import io.pushizo.models.DeliveryPage;
import io.pushizo.models.MessagePage;
import io.pushizo.models.Ok;
import io.pushizo.params.CampaignsDeliveriesParams;
import io.pushizo.params.CampaignsListParams;

/** Messages to an audience, with schedules, approval and A/B tests. */
public final class CampaignsResource {
    private final Caller caller;

    CampaignsResource(Caller caller) {
        this.caller = caller;
    }

    /**
     * List campaigns.
     *
     * <p>Lists the app's campaigns with their totals.
     */
    public CampaignPage list() {
        return list(CampaignsListParams.builder().build(), RequestOptions.none());
    }

    /**
     * List campaigns.
     *
     * <p>Lists the app's campaigns with their totals.
     */
    public CampaignPage list(CampaignsListParams params) {
        return list(params, RequestOptions.none());
    }

    /**
     * List campaigns.
     *
     * <p>Lists the app's campaigns with their totals.
     */
    public CampaignPage list(CampaignsListParams params, RequestOptions options) {
        return caller.prepare(Operations.CAMPAIGNS_LIST, options).query(params).fetch(CampaignPage.SHAPE);
    }

    /** List campaigns, item by item, fetching each page when it is reached. */
    public PagedIterable<Campaign> listAll() {
        return listAll(CampaignsListParams.builder().build(), RequestOptions.none());
    }

    /** List campaigns, item by item, fetching each page when it is reached. */
    public PagedIterable<Campaign> listAll(CampaignsListParams params) {
        return listAll(params, RequestOptions.none());
    }

    /** List campaigns, item by item, fetching each page when it is reached. */
    public PagedIterable<Campaign> listAll(CampaignsListParams params, RequestOptions options) {
        return caller.prepare(Operations.CAMPAIGNS_LIST, options)
                .query(params)
                .walk(CampaignPage.SHAPE, CampaignPage::getData);
    }

    /**
     * Create a campaign.
     *
     * <p>Makes a draft, for which a name is enough. Nothing goes out until you send or schedule it. Variants need
     * a plan with A/B tests.
     */
    public Campaign create(CampaignInput body) {
        return create(body, RequestOptions.none());
    }

    /**
     * Create a campaign.
     *
     * <p>Makes a draft, for which a name is enough. Nothing goes out until you send or schedule it. Variants need
     * a plan with A/B tests.
     */
    public Campaign create(CampaignInput body, RequestOptions options) {
        return caller.prepare(Operations.CAMPAIGNS_CREATE, options).body(body).fetch(Campaign.SHAPE);
    }

    /**
     * Get a campaign.
     *
     * <p>Returns a campaign with its present status and totals.
     */
    public Campaign get(String campaignId) {
        return get(campaignId, RequestOptions.none());
    }

    /**
     * Get a campaign.
     *
     * <p>Returns a campaign with its present status and totals.
     *
     * @param campaignId The campaign.
     */
    public Campaign get(String campaignId, RequestOptions options) {
        return caller.prepare(Operations.CAMPAIGNS_GET, options).path(campaignId).fetch(Campaign.SHAPE);
    }

    /**
     * Update a campaign.
     *
     * <p>Changes a draft, scheduled or paused campaign. {@code variants} replaces the whole list.
     */
    public Campaign update(String campaignId, CampaignUpdateInput body) {
        return update(campaignId, body, RequestOptions.none());
    }

    /**
     * Update a campaign.
     *
     * <p>Changes a draft, scheduled or paused campaign. {@code variants} replaces the whole list.
     *
     * @param campaignId The campaign.
     */
    public Campaign update(String campaignId, CampaignUpdateInput body, RequestOptions options) {
        return caller.prepare(Operations.CAMPAIGNS_UPDATE, options).path(campaignId).body(body).fetch(Campaign.SHAPE);
    }

    /**
     * Delete a campaign.
     *
     * <p>Deletes a campaign that is not running.
     */
    public Ok delete(String campaignId) {
        return delete(campaignId, RequestOptions.none());
    }

    /**
     * Delete a campaign.
     *
     * <p>Deletes a campaign that is not running.
     *
     * @param campaignId The campaign.
     */
    public Ok delete(String campaignId, RequestOptions options) {
        return caller.prepare(Operations.CAMPAIGNS_DELETE, options).path(campaignId).fetch(Ok.SHAPE);
    }

    /**
     * Schedule a campaign.
     *
     * <p>Sets a draft or scheduled campaign to run at {@code send_at} or by {@code recurrence}. It needs an
     * audience, and content or a template. If the app demands approval, the campaign stays a draft and {@code
     * approval.pending_action} records the request.
     */
    public Campaign schedule(String campaignId, CampaignScheduleInput body) {
        return schedule(campaignId, body, RequestOptions.none());
    }

    /**
     * Schedule a campaign.
     *
     * <p>Sets a draft or scheduled campaign to run at {@code send_at} or by {@code recurrence}. It needs an
     * audience, and content or a template. If the app demands approval, the campaign stays a draft and {@code
     * approval.pending_action} records the request.
     *
     * @param campaignId The campaign.
     */
    public Campaign schedule(String campaignId, CampaignScheduleInput body, RequestOptions options) {
        return caller.prepare(Operations.CAMPAIGNS_SCHEDULE, options).path(campaignId).body(body).fetch(Campaign.SHAPE);
    }

    /**
     * Send a campaign now.
     *
     * <p>Starts a draft or scheduled campaign. It needs an audience, and content or a template. If the app demands
     * approval, the campaign stays a draft and {@code approval.pending_action} records the request.
     */
    public Campaign send(String campaignId) {
        return send(campaignId, RequestOptions.none());
    }

    /**
     * Send a campaign now.
     *
     * <p>Starts a draft or scheduled campaign. It needs an audience, and content or a template. If the app demands
     * approval, the campaign stays a draft and {@code approval.pending_action} records the request.
     *
     * @param campaignId The campaign.
     */
    public Campaign send(String campaignId, RequestOptions options) {
        return caller.prepare(Operations.CAMPAIGNS_SEND, options).path(campaignId).fetch(Campaign.SHAPE);
    }

    /**
     * Pause a campaign.
     *
     * <p>Holds a scheduled or running campaign until you resume it.
     */
    public Campaign pause(String campaignId) {
        return pause(campaignId, RequestOptions.none());
    }

    /**
     * Pause a campaign.
     *
     * <p>Holds a scheduled or running campaign until you resume it.
     *
     * @param campaignId The campaign.
     */
    public Campaign pause(String campaignId, RequestOptions options) {
        return caller.prepare(Operations.CAMPAIGNS_PAUSE, options).path(campaignId).fetch(Campaign.SHAPE);
    }

    /**
     * Resume a campaign.
     *
     * <p>Returns a paused campaign to the status that it had before.
     */
    public Campaign resume(String campaignId) {
        return resume(campaignId, RequestOptions.none());
    }

    /**
     * Resume a campaign.
     *
     * <p>Returns a paused campaign to the status that it had before.
     *
     * @param campaignId The campaign.
     */
    public Campaign resume(String campaignId, RequestOptions options) {
        return caller.prepare(Operations.CAMPAIGNS_RESUME, options).path(campaignId).fetch(Campaign.SHAPE);
    }

    /**
     * Cancel a campaign.
     *
     * <p>Stops a campaign that has not ended, for good. What was already sent stays sent.
     */
    public Campaign cancel(String campaignId) {
        return cancel(campaignId, RequestOptions.none());
    }

    /**
     * Cancel a campaign.
     *
     * <p>Stops a campaign that has not ended, for good. What was already sent stays sent.
     *
     * @param campaignId The campaign.
     */
    public Campaign cancel(String campaignId, RequestOptions options) {
        return caller.prepare(Operations.CAMPAIGNS_CANCEL, options).path(campaignId).fetch(Campaign.SHAPE);
    }

    /**
     * Duplicate a campaign.
     *
     * <p>Makes a draft with the same audience, content and variants, but no results, schedule or approval.
     */
    public Campaign duplicate(String campaignId) {
        return duplicate(campaignId, RequestOptions.none());
    }

    /**
     * Duplicate a campaign.
     *
     * <p>Makes a draft with the same audience, content and variants, but no results, schedule or approval.
     *
     * @param campaignId The campaign.
     */
    public Campaign duplicate(String campaignId, RequestOptions options) {
        return caller.prepare(Operations.CAMPAIGNS_DUPLICATE, options).path(campaignId).fetch(Campaign.SHAPE);
    }

    /**
     * Approve a campaign.
     *
     * <p>Records the approval and carries out the send or schedule that waited for it.
     */
    public Campaign approve(String campaignId) {
        return approve(campaignId, RequestOptions.none());
    }

    /**
     * Approve a campaign.
     *
     * <p>Records the approval and carries out the send or schedule that waited for it.
     *
     * @param campaignId The campaign.
     */
    public Campaign approve(String campaignId, RequestOptions options) {
        return caller.prepare(Operations.CAMPAIGNS_APPROVE, options).path(campaignId).fetch(Campaign.SHAPE);
    }

    /**
     * Resend failed deliveries.
     *
     * <p>Queues the failed deliveries of a completed or failed campaign again. Other deliveries are not repeated.
     */
    public Campaign resendFailed(String campaignId) {
        return resendFailed(campaignId, RequestOptions.none());
    }

    /**
     * Resend failed deliveries.
     *
     * <p>Queues the failed deliveries of a completed or failed campaign again. Other deliveries are not repeated.
     *
     * @param campaignId The campaign.
     */
    public Campaign resendFailed(String campaignId, RequestOptions options) {
        return caller.prepare(Operations.CAMPAIGNS_RESEND_FAILED, options).path(campaignId).fetch(Campaign.SHAPE);
    }

    /**
     * Pick the winning variant.
     *
     * <p>Ends the A/B test and sends the variant to the rest of the audience. A test has one winner, so a second
     * call is a 409.
     */
    public Campaign selectWinner(String campaignId, CampaignWinnerInput body) {
        return selectWinner(campaignId, body, RequestOptions.none());
    }

    /**
     * Pick the winning variant.
     *
     * <p>Ends the A/B test and sends the variant to the rest of the audience. A test has one winner, so a second
     * call is a 409.
     *
     * @param campaignId The campaign.
     */
    public Campaign selectWinner(String campaignId, CampaignWinnerInput body, RequestOptions options) {
        return caller.prepare(Operations.CAMPAIGNS_SELECT_WINNER, options)
                .path(campaignId)
                .body(body)
                .fetch(Campaign.SHAPE);
    }

    /**
     * Get a campaign's results.
     *
     * <p>Returns rates, and counts by channel, hour and error, over all runs.
     */
    public CampaignStats stats(String campaignId) {
        return stats(campaignId, RequestOptions.none());
    }

    /**
     * Get a campaign's results.
     *
     * <p>Returns rates, and counts by channel, hour and error, over all runs.
     *
     * @param campaignId The campaign.
     */
    public CampaignStats stats(String campaignId, RequestOptions options) {
        return caller.prepare(Operations.CAMPAIGNS_STATS, options).path(campaignId).fetch(CampaignStats.SHAPE);
    }

    /**
     * Compare a campaign's variants.
     *
     * <p>Returns the results of each variant, which one leads and whether its lead is significant.
     */
    public CampaignVariantStats variantStats(String campaignId) {
        return variantStats(campaignId, RequestOptions.none());
    }

    /**
     * Compare a campaign's variants.
     *
     * <p>Returns the results of each variant, which one leads and whether its lead is significant.
     *
     * @param campaignId The campaign.
     */
    public CampaignVariantStats variantStats(String campaignId, RequestOptions options) {
        return caller.prepare(Operations.CAMPAIGNS_VARIANT_STATS, options)
                .path(campaignId)
                .fetch(CampaignVariantStats.SHAPE);
    }

    /**
     * List a campaign's deliveries.
     *
     * <p>Lists one delivery for each run and subscription.
     */
    public DeliveryPage deliveries(String campaignId) {
        return deliveries(campaignId, CampaignsDeliveriesParams.builder().build(), RequestOptions.none());
    }

    /**
     * List a campaign's deliveries.
     *
     * <p>Lists one delivery for each run and subscription.
     */
    public DeliveryPage deliveries(String campaignId, CampaignsDeliveriesParams params) {
        return deliveries(campaignId, params, RequestOptions.none());
    }

    /**
     * List a campaign's deliveries.
     *
     * <p>Lists one delivery for each run and subscription.
     *
     * @param campaignId The campaign.
     */
    public DeliveryPage deliveries(String campaignId, CampaignsDeliveriesParams params, RequestOptions options) {
        return caller.prepare(Operations.CAMPAIGNS_DELIVERIES, options)
                .path(campaignId)
                .query(params)
                .fetch(DeliveryPage.SHAPE);
    }

    /** List a campaign's deliveries, item by item, fetching each page when it is reached. */
    public PagedIterable<Delivery> deliveriesAll(String campaignId) {
        return deliveriesAll(campaignId, CampaignsDeliveriesParams.builder().build(), RequestOptions.none());
    }

    /** List a campaign's deliveries, item by item, fetching each page when it is reached. */
    public PagedIterable<Delivery> deliveriesAll(String campaignId, CampaignsDeliveriesParams params) {
        return deliveriesAll(campaignId, params, RequestOptions.none());
    }

    /**
     * List a campaign's deliveries, item by item, fetching each page when it is reached.
     *
     * @param campaignId The campaign.
     */
    public PagedIterable<Delivery> deliveriesAll(
            String campaignId, CampaignsDeliveriesParams params, RequestOptions options) {
        return caller.prepare(Operations.CAMPAIGNS_DELIVERIES, options)
                .path(campaignId)
                .query(params)
                .walk(DeliveryPage.SHAPE, DeliveryPage::getData);
    }

    /**
     * List a campaign's notifications.
     *
     * <p>Lists the notifications that the campaign's runs made. The list comes whole, so {@code has_more} is
     * always false.
     */
    public MessagePage messages(String campaignId) {
        return messages(campaignId, RequestOptions.none());
    }

    /**
     * List a campaign's notifications.
     *
     * <p>Lists the notifications that the campaign's runs made. The list comes whole, so {@code has_more} is
     * always false.
     *
     * @param campaignId The campaign.
     */
    public MessagePage messages(String campaignId, RequestOptions options) {
        return caller.prepare(Operations.CAMPAIGNS_MESSAGES, options).path(campaignId).fetch(MessagePage.SHAPE);
    }
}

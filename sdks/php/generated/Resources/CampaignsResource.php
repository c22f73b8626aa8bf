<?php

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.

declare(strict_types=1);

namespace Pushizo\Resources;

use Pushizo\Client;
use Pushizo\Internal\Caller;
use Pushizo\Internal\Operation;
use Pushizo\Types;

/**
 * Messages to an audience, with schedules, approval and A/B tests.
 *
 * @phpstan-import-type RequestOptions from Client
 * @phpstan-import-type Campaign from Types
 * @phpstan-import-type CampaignInput from Types
 * @phpstan-import-type CampaignPage from Types
 * @phpstan-import-type CampaignScheduleInput from Types
 * @phpstan-import-type CampaignStats from Types
 * @phpstan-import-type CampaignStatus from Types
 * @phpstan-import-type CampaignType from Types
 * @phpstan-import-type CampaignUpdateInput from Types
 * @phpstan-import-type CampaignVariantStats from Types
 * @phpstan-import-type CampaignWinnerInput from Types
 * @phpstan-import-type Channel from Types
 * @phpstan-import-type Delivery from Types
 * @phpstan-import-type DeliveryPage from Types
 * @phpstan-import-type DeliveryStatus from Types
 * @phpstan-import-type MessagePage from Types
 * @phpstan-import-type Ok from Types
 * @phpstan-import-type SortOrder from Types
 */
final class CampaignsResource
{
    /** @internal */
    public function __construct(private readonly Caller $caller)
    {
    }

    /**
     * List campaigns.
     *
     * Lists the app's campaigns with their totals.
     *
     * - `limit`: The most items on a page.
     * - `cursor`: The `next_cursor` of the page before.
     * - `sort`: The order of the list. The default, `-created_at`, is newest first.
     * - `q`: Only names that contain this text.
     * - `status`: Only this status.
     * - `type`: Only this type.
     * - `channel`: Only campaigns that use this channel.
     * - `label`: Only campaigns with this label.
     *
     * @param array{
     *     limit?: int|null,
     *     cursor?: string|null,
     *     sort?: SortOrder|null,
     *     q?: string|null,
     *     status?: CampaignStatus|null,
     *     type?: CampaignType|null,
     *     channel?: Channel|null,
     *     label?: string|null,
     * } $params
     * @param RequestOptions $options
     * @return CampaignPage
     */
    public function list(array $params = [], ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('campaigns.list'), $options, $appId, query: $params);
    }

    /**
     * List campaigns, item by item, fetching each page when it is reached.
     *
     * @param array{
     *     limit?: int|null,
     *     cursor?: string|null,
     *     sort?: SortOrder|null,
     *     q?: string|null,
     *     status?: CampaignStatus|null,
     *     type?: CampaignType|null,
     *     channel?: Channel|null,
     *     label?: string|null,
     * } $params
     * @param RequestOptions $options
     * @return \Generator<int, Campaign>
     */
    public function listAll(array $params = [], ?string $appId = null, array $options = []): \Generator
    {
        return $this->caller->walk(Operation::of('campaigns.list'), $options, $appId, query: $params);
    }

    /**
     * Create a campaign.
     *
     * Makes a draft, for which a name is enough. Nothing goes out until you send or schedule it. Variants need a
     * plan with A/B tests.
     *
     * @param CampaignInput $body
     * @param RequestOptions $options
     * @return Campaign
     */
    public function create(array $body, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('campaigns.create'), $options, $appId, body: $body);
    }

    /**
     * Get a campaign.
     *
     * Returns a campaign with its present status and totals.
     *
     * @param string $campaignId The campaign.
     * @param RequestOptions $options
     * @return Campaign
     */
    public function get(string $campaignId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('campaigns.get'),
            $options,
            $appId,
            path: ['campaign_id' => $campaignId],
        );
    }

    /**
     * Update a campaign.
     *
     * Changes a draft, scheduled or paused campaign. `variants` replaces the whole list.
     *
     * @param string $campaignId The campaign.
     * @param CampaignUpdateInput $body
     * @param RequestOptions $options
     * @return Campaign
     */
    public function update(string $campaignId, array $body, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('campaigns.update'),
            $options,
            $appId,
            path: ['campaign_id' => $campaignId],
            body: $body,
        );
    }

    /**
     * Delete a campaign.
     *
     * Deletes a campaign that is not running.
     *
     * @param string $campaignId The campaign.
     * @param RequestOptions $options
     * @return Ok
     */
    public function delete(string $campaignId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('campaigns.delete'),
            $options,
            $appId,
            path: ['campaign_id' => $campaignId],
        );
    }

    /**
     * Schedule a campaign.
     *
     * Sets a draft or scheduled campaign to run at `send_at` or by `recurrence`. It needs an audience, and content
     * or a template. If the app demands approval, the campaign stays a draft and `approval.pending_action` records
     * the request.
     *
     * @param string $campaignId The campaign.
     * @param CampaignScheduleInput $body
     * @param RequestOptions $options
     * @return Campaign
     */
    public function schedule(
        string $campaignId,
        array $body,
        ?string $appId = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('campaigns.schedule'),
            $options,
            $appId,
            path: ['campaign_id' => $campaignId],
            body: $body,
        );
    }

    /**
     * Send a campaign now.
     *
     * Starts a draft or scheduled campaign. It needs an audience, and content or a template. If the app demands
     * approval, the campaign stays a draft and `approval.pending_action` records the request.
     *
     * @param string $campaignId The campaign.
     * @param RequestOptions $options
     * @return Campaign
     */
    public function send(string $campaignId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('campaigns.send'),
            $options,
            $appId,
            path: ['campaign_id' => $campaignId],
        );
    }

    /**
     * Pause a campaign.
     *
     * Holds a scheduled or running campaign until you resume it.
     *
     * @param string $campaignId The campaign.
     * @param RequestOptions $options
     * @return Campaign
     */
    public function pause(string $campaignId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('campaigns.pause'),
            $options,
            $appId,
            path: ['campaign_id' => $campaignId],
        );
    }

    /**
     * Resume a campaign.
     *
     * Returns a paused campaign to the status that it had before.
     *
     * @param string $campaignId The campaign.
     * @param RequestOptions $options
     * @return Campaign
     */
    public function resume(string $campaignId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('campaigns.resume'),
            $options,
            $appId,
            path: ['campaign_id' => $campaignId],
        );
    }

    /**
     * Cancel a campaign.
     *
     * Stops a campaign that has not ended, for good. What was already sent stays sent.
     *
     * @param string $campaignId The campaign.
     * @param RequestOptions $options
     * @return Campaign
     */
    public function cancel(string $campaignId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('campaigns.cancel'),
            $options,
            $appId,
            path: ['campaign_id' => $campaignId],
        );
    }

    /**
     * Duplicate a campaign.
     *
     * Makes a draft with the same audience, content and variants, but no results, schedule or approval.
     *
     * @param string $campaignId The campaign.
     * @param RequestOptions $options
     * @return Campaign
     */
    public function duplicate(string $campaignId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('campaigns.duplicate'),
            $options,
            $appId,
            path: ['campaign_id' => $campaignId],
        );
    }

    /**
     * Approve a campaign.
     *
     * Records the approval and carries out the send or schedule that waited for it.
     *
     * @param string $campaignId The campaign.
     * @param RequestOptions $options
     * @return Campaign
     */
    public function approve(string $campaignId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('campaigns.approve'),
            $options,
            $appId,
            path: ['campaign_id' => $campaignId],
        );
    }

    /**
     * Resend failed deliveries.
     *
     * Queues the failed deliveries of a completed or failed campaign again. Other deliveries are not repeated.
     *
     * @param string $campaignId The campaign.
     * @param RequestOptions $options
     * @return Campaign
     */
    public function resendFailed(string $campaignId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('campaigns.resendFailed'),
            $options,
            $appId,
            path: ['campaign_id' => $campaignId],
        );
    }

    /**
     * Pick the winning variant.
     *
     * Ends the A/B test and sends the variant to the rest of the audience. A test has one winner, so a second call
     * is a 409.
     *
     * @param string $campaignId The campaign.
     * @param CampaignWinnerInput $body
     * @param RequestOptions $options
     * @return Campaign
     */
    public function selectWinner(
        string $campaignId,
        array $body,
        ?string $appId = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('campaigns.selectWinner'),
            $options,
            $appId,
            path: ['campaign_id' => $campaignId],
            body: $body,
        );
    }

    /**
     * Get a campaign's results.
     *
     * Returns rates, and counts by channel, hour and error, over all runs.
     *
     * @param string $campaignId The campaign.
     * @param RequestOptions $options
     * @return CampaignStats
     */
    public function stats(string $campaignId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('campaigns.stats'),
            $options,
            $appId,
            path: ['campaign_id' => $campaignId],
        );
    }

    /**
     * Compare a campaign's variants.
     *
     * Returns the results of each variant, which one leads and whether its lead is significant.
     *
     * @param string $campaignId The campaign.
     * @param RequestOptions $options
     * @return CampaignVariantStats
     */
    public function variantStats(string $campaignId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('campaigns.variantStats'),
            $options,
            $appId,
            path: ['campaign_id' => $campaignId],
        );
    }

    /**
     * List a campaign's deliveries.
     *
     * Lists one delivery for each run and subscription.
     *
     * - `limit`: The most items on a page.
     * - `cursor`: The `next_cursor` of the page before.
     * - `sort`: The order of the list. The default, `-created_at`, is newest first.
     * - `status`: Only this status.
     *
     * @param string $campaignId The campaign.
     * @param array{
     *     limit?: int|null,
     *     cursor?: string|null,
     *     sort?: SortOrder|null,
     *     status?: DeliveryStatus|null,
     * } $params
     * @param RequestOptions $options
     * @return DeliveryPage
     */
    public function deliveries(
        string $campaignId,
        array $params = [],
        ?string $appId = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('campaigns.deliveries'),
            $options,
            $appId,
            path: ['campaign_id' => $campaignId],
            query: $params,
        );
    }

    /**
     * List a campaign's deliveries, item by item, fetching each page when it is reached.
     *
     * @param string $campaignId The campaign.
     * @param array{
     *     limit?: int|null,
     *     cursor?: string|null,
     *     sort?: SortOrder|null,
     *     status?: DeliveryStatus|null,
     * } $params
     * @param RequestOptions $options
     * @return \Generator<int, Delivery>
     */
    public function deliveriesAll(
        string $campaignId,
        array $params = [],
        ?string $appId = null,
        array $options = [],
    ): \Generator {
        return $this->caller->walk(
            Operation::of('campaigns.deliveries'),
            $options,
            $appId,
            path: ['campaign_id' => $campaignId],
            query: $params,
        );
    }

    /**
     * List a campaign's notifications.
     *
     * Lists the notifications that the campaign's runs made. The list comes whole, so `has_more` is always false.
     *
     * @param string $campaignId The campaign.
     * @param RequestOptions $options
     * @return MessagePage
     */
    public function messages(string $campaignId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('campaigns.messages'),
            $options,
            $appId,
            path: ['campaign_id' => $campaignId],
        );
    }
}

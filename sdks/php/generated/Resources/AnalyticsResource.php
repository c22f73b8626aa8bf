<?php

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.

declare(strict_types=1);

namespace Pushizo\Resources;

use Pushizo\Client;
use Pushizo\Internal\Caller;
use Pushizo\Internal\Operation;
use Pushizo\Types;

/**
 * Reports on messages, subscriptions, events and conversions.
 *
 * @phpstan-import-type RequestOptions from Client
 * @phpstan-import-type ConversionsReport from Types
 * @phpstan-import-type EngagementReport from Types
 * @phpstan-import-type EventsReport from Types
 * @phpstan-import-type EventsReportGrouping from Types
 * @phpstan-import-type FunnelInput from Types
 * @phpstan-import-type FunnelReport from Types
 * @phpstan-import-type MessagesReport from Types
 * @phpstan-import-type MessagesReportGrouping from Types
 * @phpstan-import-type OverviewReport from Types
 * @phpstan-import-type OverviewWindow from Types
 * @phpstan-import-type ProvidersReport from Types
 * @phpstan-import-type RetentionReport from Types
 * @phpstan-import-type SubscriptionsReport from Types
 */
final class AnalyticsResource
{
    /** @internal */
    public function __construct(private readonly Caller $caller)
    {
    }

    /**
     * Get the overview.
     *
     * The app's headline figures, its latest sends and the health of its channels. Give `range`, or both `from` and
     * `to`.
     *
     * - `range`: How far back to look. The default is `7d`.
     * - `from`: The start of a custom period. Needs `to`.
     * - `to`: The end of a custom period. Needs `from`.
     *
     * @param array{
     *     range?: OverviewWindow|null,
     *     from?: \DateTimeInterface|string|null,
     *     to?: \DateTimeInterface|string|null,
     * } $params
     * @param RequestOptions $options
     * @return OverviewReport
     */
    public function overview(array $params = [], ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('analytics.overview'), $options, $appId, query: $params);
    }

    /**
     * Report on messages.
     *
     * Counts deliveries and what became of them, by day, channel or campaign.
     *
     * - `from`: The start of the period. The default is 30 days before `to`.
     * - `to`: The end of the period. The default is now.
     * - `compare`: Also give the totals of the period just before, as `previous`.
     * - `group_by`: What a row stands for. The default is `day`.
     *
     * @param array{
     *     from?: \DateTimeInterface|string|null,
     *     to?: \DateTimeInterface|string|null,
     *     compare?: bool|null,
     *     group_by?: MessagesReportGrouping|null,
     * } $params
     * @param RequestOptions $options
     * @return MessagesReport
     */
    public function messages(array $params = [], ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('analytics.messages'), $options, $appId, query: $params);
    }

    /**
     * Report on messages, as CSV text.
     *
     * @param array{
     *     from?: \DateTimeInterface|string|null,
     *     to?: \DateTimeInterface|string|null,
     *     compare?: bool|null,
     *     group_by?: MessagesReportGrouping|null,
     * } $params
     * @param RequestOptions $options
     */
    public function messagesCsv(array $params = [], ?string $appId = null, array $options = []): string
    {
        return $this->caller->call(
            Operation::of('analytics.messages', 'csv'),
            $options,
            $appId,
            query: ['format' => 'csv'] + $params,
        );
    }

    /**
     * Report on subscriptions.
     *
     * Counts the subscriptions gained and lost, by day and by channel.
     *
     * - `from`: The start of the period. The default is 30 days before `to`.
     * - `to`: The end of the period. The default is now.
     * - `compare`: Also give the totals of the period just before, as `previous`.
     *
     * @param array{
     *     from?: \DateTimeInterface|string|null,
     *     to?: \DateTimeInterface|string|null,
     *     compare?: bool|null,
     * } $params
     * @param RequestOptions $options
     * @return SubscriptionsReport
     */
    public function subscriptions(array $params = [], ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('analytics.subscriptions'), $options, $appId, query: $params);
    }

    /**
     * Report on subscriptions, as CSV text.
     *
     * @param array{
     *     from?: \DateTimeInterface|string|null,
     *     to?: \DateTimeInterface|string|null,
     *     compare?: bool|null,
     * } $params
     * @param RequestOptions $options
     */
    public function subscriptionsCsv(array $params = [], ?string $appId = null, array $options = []): string
    {
        return $this->caller->call(
            Operation::of('analytics.subscriptions', 'csv'),
            $options,
            $appId,
            query: ['format' => 'csv'] + $params,
        );
    }

    /**
     * Report on events.
     *
     * Counts events and the users behind them, by day or by name.
     *
     * - `from`: The start of the period. The default is 30 days before `to`.
     * - `to`: The end of the period. The default is now.
     * - `compare`: Also give the totals of the period just before, as `previous`.
     * - `name`: Only events of this name.
     * - `group_by`: What a row stands for. The default is `day`.
     *
     * @param array{
     *     from?: \DateTimeInterface|string|null,
     *     to?: \DateTimeInterface|string|null,
     *     compare?: bool|null,
     *     name?: string|null,
     *     group_by?: EventsReportGrouping|null,
     * } $params
     * @param RequestOptions $options
     * @return EventsReport
     */
    public function events(array $params = [], ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('analytics.events'), $options, $appId, query: $params);
    }

    /**
     * Report on events, as CSV text.
     *
     * @param array{
     *     from?: \DateTimeInterface|string|null,
     *     to?: \DateTimeInterface|string|null,
     *     compare?: bool|null,
     *     name?: string|null,
     *     group_by?: EventsReportGrouping|null,
     * } $params
     * @param RequestOptions $options
     */
    public function eventsCsv(array $params = [], ?string $appId = null, array $options = []): string
    {
        return $this->caller->call(
            Operation::of('analytics.events', 'csv'),
            $options,
            $appId,
            query: ['format' => 'csv'] + $params,
        );
    }

    /**
     * Report on conversions.
     *
     * A conversion is an event whose definition has `is_conversion`. The last message that reached the user before
     * it, on any channel, gets the credit.
     *
     * - `from`: The start of the period. The default is 30 days before `to`.
     * - `to`: The end of the period. The default is now.
     * - `compare`: Also give the totals of the period just before, as `previous`.
     * - `campaign_id`: Only conversions credited to this campaign.
     *
     * @param array{
     *     from?: \DateTimeInterface|string|null,
     *     to?: \DateTimeInterface|string|null,
     *     compare?: bool|null,
     *     campaign_id?: string|null,
     * } $params
     * @param RequestOptions $options
     * @return ConversionsReport
     */
    public function conversions(array $params = [], ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('analytics.conversions'), $options, $appId, query: $params);
    }

    /**
     * Report on conversions, as CSV text.
     *
     * @param array{
     *     from?: \DateTimeInterface|string|null,
     *     to?: \DateTimeInterface|string|null,
     *     compare?: bool|null,
     *     campaign_id?: string|null,
     * } $params
     * @param RequestOptions $options
     */
    public function conversionsCsv(array $params = [], ?string $appId = null, array $options = []): string
    {
        return $this->caller->call(
            Operation::of('analytics.conversions', 'csv'),
            $options,
            $appId,
            query: ['format' => 'csv'] + $params,
        );
    }

    /**
     * Compute a funnel.
     *
     * Counts the users who did a series of events in order. Nothing is stored.
     *
     * @param FunnelInput $body
     * @param RequestOptions $options
     * @return FunnelReport
     */
    public function funnel(array $body, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('analytics.funnel'), $options, $appId, body: $body);
    }

    /**
     * Compute a funnel, as CSV text.
     *
     * @param FunnelInput $body
     * @param RequestOptions $options
     */
    public function funnelCsv(array $body, ?string $appId = null, array $options = []): string
    {
        return $this->caller->call(
            Operation::of('analytics.funnel', 'csv'),
            $options,
            $appId,
            body: ['format' => 'csv'] + $body,
        );
    }

    /**
     * Report on providers.
     *
     * Shows the failures and the latency of each provider.
     *
     * - `from`: The start of the period. The default is 30 days before `to`.
     * - `to`: The end of the period. The default is now.
     * - `compare`: Also give the totals of the period just before, as `previous`.
     *
     * @param array{
     *     from?: \DateTimeInterface|string|null,
     *     to?: \DateTimeInterface|string|null,
     *     compare?: bool|null,
     * } $params
     * @param RequestOptions $options
     * @return ProvidersReport
     */
    public function providers(array $params = [], ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('analytics.providers'), $options, $appId, query: $params);
    }

    /**
     * Report on providers, as CSV text.
     *
     * @param array{
     *     from?: \DateTimeInterface|string|null,
     *     to?: \DateTimeInterface|string|null,
     *     compare?: bool|null,
     * } $params
     * @param RequestOptions $options
     */
    public function providersCsv(array $params = [], ?string $appId = null, array $options = []): string
    {
        return $this->caller->call(
            Operation::of('analytics.providers', 'csv'),
            $options,
            $appId,
            query: ['format' => 'csv'] + $params,
        );
    }

    /**
     * Report on engagement.
     *
     * Counts opens and clicks by day, and by weekday and hour in the app's time zone.
     *
     * - `from`: The start of the period. The default is 30 days before `to`.
     * - `to`: The end of the period. The default is now.
     * - `compare`: Also give the totals of the period just before, as `previous`.
     *
     * @param array{
     *     from?: \DateTimeInterface|string|null,
     *     to?: \DateTimeInterface|string|null,
     *     compare?: bool|null,
     * } $params
     * @param RequestOptions $options
     * @return EngagementReport
     */
    public function engagement(array $params = [], ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('analytics.engagement'), $options, $appId, query: $params);
    }

    /**
     * Report on engagement, as CSV text.
     *
     * @param array{
     *     from?: \DateTimeInterface|string|null,
     *     to?: \DateTimeInterface|string|null,
     *     compare?: bool|null,
     * } $params
     * @param RequestOptions $options
     */
    public function engagementCsv(array $params = [], ?string $appId = null, array $options = []): string
    {
        return $this->caller->call(
            Operation::of('analytics.engagement', 'csv'),
            $options,
            $appId,
            query: ['format' => 'csv'] + $params,
        );
    }

    /**
     * Report on retention.
     *
     * Groups users by the week in which they were first seen, and shows the share of each group that was active in
     * the weeks since.
     *
     * - `weeks`: How many weeks to cover.
     *
     * @param array{weeks?: int|null} $params
     * @param RequestOptions $options
     * @return RetentionReport
     */
    public function retention(array $params = [], ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('analytics.retention'), $options, $appId, query: $params);
    }

    /**
     * Report on retention, as CSV text.
     *
     * @param array{weeks?: int|null} $params
     * @param RequestOptions $options
     */
    public function retentionCsv(array $params = [], ?string $appId = null, array $options = []): string
    {
        return $this->caller->call(
            Operation::of('analytics.retention', 'csv'),
            $options,
            $appId,
            query: ['format' => 'csv'] + $params,
        );
    }
}

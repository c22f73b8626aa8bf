// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.resources;

import io.pushizo.RequestOptions;
import io.pushizo.internal.Caller;
import io.pushizo.internal.Operations;
import io.pushizo.models.ConversionsReport;
import io.pushizo.models.EngagementReport;
import io.pushizo.models.EventsReport;
import io.pushizo.models.FunnelInput;
import io.pushizo.models.FunnelReport;
import io.pushizo.models.MessagesReport;
import io.pushizo.models.OverviewReport;
import io.pushizo.models.ProvidersReport;
import io.pushizo.models.RetentionReport;
import io.pushizo.models.SubscriptionsReport;
import io.pushizo.params.AnalyticsConversionsParams;
import io.pushizo.params.AnalyticsEngagementParams;
import io.pushizo.params.AnalyticsEventsParams;
import io.pushizo.params.AnalyticsMessagesParams;
import io.pushizo.params.AnalyticsOverviewParams;
import io.pushizo.params.AnalyticsProvidersParams;
import io.pushizo.params.AnalyticsRetentionParams;
import io.pushizo.params.AnalyticsSubscriptionsParams;

/** Reports on messages, subscriptions, events and conversions. */
public final class AnalyticsResource {
    private final Caller caller;

    AnalyticsResource(Caller caller) {
        this.caller = caller;
    }

    /**
     * Get the overview.
     *
     * <p>The app's headline figures, its latest sends and the health of its channels. Give {@code range}, or both
     * {@code from} and {@code to}.
     */
    public OverviewReport overview() {
        return overview(AnalyticsOverviewParams.builder().build(), RequestOptions.none());
    }

    /**
     * Get the overview.
     *
     * <p>The app's headline figures, its latest sends and the health of its channels. Give {@code range}, or both
     * {@code from} and {@code to}.
     */
    public OverviewReport overview(AnalyticsOverviewParams params) {
        return overview(params, RequestOptions.none());
    }

    /**
     * Get the overview.
     *
     * <p>The app's headline figures, its latest sends and the health of its channels. Give {@code range}, or both
     * {@code from} and {@code to}.
     */
    public OverviewReport overview(AnalyticsOverviewParams params, RequestOptions options) {
        return caller.prepare(Operations.ANALYTICS_OVERVIEW, options).query(params).fetch(OverviewReport.SHAPE);
    }

    /**
     * Report on messages.
     *
     * <p>Counts deliveries and what became of them, by day, channel or campaign.
     */
    public MessagesReport messages() {
        return messages(AnalyticsMessagesParams.builder().build(), RequestOptions.none());
    }

    /**
     * Report on messages.
     *
     * <p>Counts deliveries and what became of them, by day, channel or campaign.
     */
    public MessagesReport messages(AnalyticsMessagesParams params) {
        return messages(params, RequestOptions.none());
    }

    /**
     * Report on messages.
     *
     * <p>Counts deliveries and what became of them, by day, channel or campaign.
     */
    public MessagesReport messages(AnalyticsMessagesParams params, RequestOptions options) {
        return caller.prepare(Operations.ANALYTICS_MESSAGES, options).query(params).fetch(MessagesReport.SHAPE);
    }

    /** Report on messages, as CSV text. */
    public String messagesCsv() {
        return messagesCsv(AnalyticsMessagesParams.builder().build(), RequestOptions.none());
    }

    /** Report on messages, as CSV text. */
    public String messagesCsv(AnalyticsMessagesParams params) {
        return messagesCsv(params, RequestOptions.none());
    }

    /** Report on messages, as CSV text. */
    public String messagesCsv(AnalyticsMessagesParams params, RequestOptions options) {
        return caller.prepare(Operations.ANALYTICS_MESSAGES, options).query(params).fetchCsv();
    }

    /**
     * Report on subscriptions.
     *
     * <p>Counts the subscriptions gained and lost, by day and by channel.
     */
    public SubscriptionsReport subscriptions() {
        return subscriptions(AnalyticsSubscriptionsParams.builder().build(), RequestOptions.none());
    }

    /**
     * Report on subscriptions.
     *
     * <p>Counts the subscriptions gained and lost, by day and by channel.
     */
    public SubscriptionsReport subscriptions(AnalyticsSubscriptionsParams params) {
        return subscriptions(params, RequestOptions.none());
    }

    /**
     * Report on subscriptions.
     *
     * <p>Counts the subscriptions gained and lost, by day and by channel.
     */
    public SubscriptionsReport subscriptions(AnalyticsSubscriptionsParams params, RequestOptions options) {
        return caller.prepare(Operations.ANALYTICS_SUBSCRIPTIONS, options)
                .query(params)
                .fetch(SubscriptionsReport.SHAPE);
    }

    /** Report on subscriptions, as CSV text. */
    public String subscriptionsCsv() {
        return subscriptionsCsv(AnalyticsSubscriptionsParams.builder().build(), RequestOptions.none());
    }

    /** Report on subscriptions, as CSV text. */
    public String subscriptionsCsv(AnalyticsSubscriptionsParams params) {
        return subscriptionsCsv(params, RequestOptions.none());
    }

    /** Report on subscriptions, as CSV text. */
    public String subscriptionsCsv(AnalyticsSubscriptionsParams params, RequestOptions options) {
        return caller.prepare(Operations.ANALYTICS_SUBSCRIPTIONS, options).query(params).fetchCsv();
    }

    /**
     * Report on events.
     *
     * <p>Counts events and the users behind them, by day or by name.
     */
    public EventsReport events() {
        return events(AnalyticsEventsParams.builder().build(), RequestOptions.none());
    }

    /**
     * Report on events.
     *
     * <p>Counts events and the users behind them, by day or by name.
     */
    public EventsReport events(AnalyticsEventsParams params) {
        return events(params, RequestOptions.none());
    }

    /**
     * Report on events.
     *
     * <p>Counts events and the users behind them, by day or by name.
     */
    public EventsReport events(AnalyticsEventsParams params, RequestOptions options) {
        return caller.prepare(Operations.ANALYTICS_EVENTS, options).query(params).fetch(EventsReport.SHAPE);
    }

    /** Report on events, as CSV text. */
    public String eventsCsv() {
        return eventsCsv(AnalyticsEventsParams.builder().build(), RequestOptions.none());
    }

    /** Report on events, as CSV text. */
    public String eventsCsv(AnalyticsEventsParams params) {
        return eventsCsv(params, RequestOptions.none());
    }

    /** Report on events, as CSV text. */
    public String eventsCsv(AnalyticsEventsParams params, RequestOptions options) {
        return caller.prepare(Operations.ANALYTICS_EVENTS, options).query(params).fetchCsv();
    }

    /**
     * Report on conversions.
     *
     * <p>A conversion is an event whose definition has {@code is_conversion}. The last message that reached the
     * user before it, on any channel, gets the credit.
     */
    public ConversionsReport conversions() {
        return conversions(AnalyticsConversionsParams.builder().build(), RequestOptions.none());
    }

    /**
     * Report on conversions.
     *
     * <p>A conversion is an event whose definition has {@code is_conversion}. The last message that reached the
     * user before it, on any channel, gets the credit.
     */
    public ConversionsReport conversions(AnalyticsConversionsParams params) {
        return conversions(params, RequestOptions.none());
    }

    /**
     * Report on conversions.
     *
     * <p>A conversion is an event whose definition has {@code is_conversion}. The last message that reached the
     * user before it, on any channel, gets the credit.
     */
    public ConversionsReport conversions(AnalyticsConversionsParams params, RequestOptions options) {
        return caller.prepare(Operations.ANALYTICS_CONVERSIONS, options).query(params).fetch(ConversionsReport.SHAPE);
    }

    /** Report on conversions, as CSV text. */
    public String conversionsCsv() {
        return conversionsCsv(AnalyticsConversionsParams.builder().build(), RequestOptions.none());
    }

    /** Report on conversions, as CSV text. */
    public String conversionsCsv(AnalyticsConversionsParams params) {
        return conversionsCsv(params, RequestOptions.none());
    }

    /** Report on conversions, as CSV text. */
    public String conversionsCsv(AnalyticsConversionsParams params, RequestOptions options) {
        return caller.prepare(Operations.ANALYTICS_CONVERSIONS, options).query(params).fetchCsv();
    }

    /**
     * Compute a funnel.
     *
     * <p>Counts the users who did a series of events in order. Nothing is stored.
     */
    public FunnelReport funnel(FunnelInput body) {
        return funnel(body, RequestOptions.none());
    }

    /**
     * Compute a funnel.
     *
     * <p>Counts the users who did a series of events in order. Nothing is stored.
     */
    public FunnelReport funnel(FunnelInput body, RequestOptions options) {
        return caller.prepare(Operations.ANALYTICS_FUNNEL, options).body(body).fetch(FunnelReport.SHAPE);
    }

    /** Compute a funnel, as CSV text. */
    public String funnelCsv(FunnelInput body) {
        return funnelCsv(body, RequestOptions.none());
    }

    /** Compute a funnel, as CSV text. */
    public String funnelCsv(FunnelInput body, RequestOptions options) {
        return caller.prepare(Operations.ANALYTICS_FUNNEL, options).body(body).fetchCsv();
    }

    /**
     * Report on providers.
     *
     * <p>Shows the failures and the latency of each provider.
     */
    public ProvidersReport providers() {
        return providers(AnalyticsProvidersParams.builder().build(), RequestOptions.none());
    }

    /**
     * Report on providers.
     *
     * <p>Shows the failures and the latency of each provider.
     */
    public ProvidersReport providers(AnalyticsProvidersParams params) {
        return providers(params, RequestOptions.none());
    }

    /**
     * Report on providers.
     *
     * <p>Shows the failures and the latency of each provider.
     */
    public ProvidersReport providers(AnalyticsProvidersParams params, RequestOptions options) {
        return caller.prepare(Operations.ANALYTICS_PROVIDERS, options).query(params).fetch(ProvidersReport.SHAPE);
    }

    /** Report on providers, as CSV text. */
    public String providersCsv() {
        return providersCsv(AnalyticsProvidersParams.builder().build(), RequestOptions.none());
    }

    /** Report on providers, as CSV text. */
    public String providersCsv(AnalyticsProvidersParams params) {
        return providersCsv(params, RequestOptions.none());
    }

    /** Report on providers, as CSV text. */
    public String providersCsv(AnalyticsProvidersParams params, RequestOptions options) {
        return caller.prepare(Operations.ANALYTICS_PROVIDERS, options).query(params).fetchCsv();
    }

    /**
     * Report on engagement.
     *
     * <p>Counts opens and clicks by day, and by weekday and hour in the app's time zone.
     */
    public EngagementReport engagement() {
        return engagement(AnalyticsEngagementParams.builder().build(), RequestOptions.none());
    }

    /**
     * Report on engagement.
     *
     * <p>Counts opens and clicks by day, and by weekday and hour in the app's time zone.
     */
    public EngagementReport engagement(AnalyticsEngagementParams params) {
        return engagement(params, RequestOptions.none());
    }

    /**
     * Report on engagement.
     *
     * <p>Counts opens and clicks by day, and by weekday and hour in the app's time zone.
     */
    public EngagementReport engagement(AnalyticsEngagementParams params, RequestOptions options) {
        return caller.prepare(Operations.ANALYTICS_ENGAGEMENT, options).query(params).fetch(EngagementReport.SHAPE);
    }

    /** Report on engagement, as CSV text. */
    public String engagementCsv() {
        return engagementCsv(AnalyticsEngagementParams.builder().build(), RequestOptions.none());
    }

    /** Report on engagement, as CSV text. */
    public String engagementCsv(AnalyticsEngagementParams params) {
        return engagementCsv(params, RequestOptions.none());
    }

    /** Report on engagement, as CSV text. */
    public String engagementCsv(AnalyticsEngagementParams params, RequestOptions options) {
        return caller.prepare(Operations.ANALYTICS_ENGAGEMENT, options).query(params).fetchCsv();
    }

    /**
     * Report on retention.
     *
     * <p>Groups users by the week in which they were first seen, and shows the share of each group that was active
     * in the weeks since.
     */
    public RetentionReport retention() {
        return retention(AnalyticsRetentionParams.builder().build(), RequestOptions.none());
    }

    /**
     * Report on retention.
     *
     * <p>Groups users by the week in which they were first seen, and shows the share of each group that was active
     * in the weeks since.
     */
    public RetentionReport retention(AnalyticsRetentionParams params) {
        return retention(params, RequestOptions.none());
    }

    /**
     * Report on retention.
     *
     * <p>Groups users by the week in which they were first seen, and shows the share of each group that was active
     * in the weeks since.
     */
    public RetentionReport retention(AnalyticsRetentionParams params, RequestOptions options) {
        return caller.prepare(Operations.ANALYTICS_RETENTION, options).query(params).fetch(RetentionReport.SHAPE);
    }

    /** Report on retention, as CSV text. */
    public String retentionCsv() {
        return retentionCsv(AnalyticsRetentionParams.builder().build(), RequestOptions.none());
    }

    /** Report on retention, as CSV text. */
    public String retentionCsv(AnalyticsRetentionParams params) {
        return retentionCsv(params, RequestOptions.none());
    }

    /** Report on retention, as CSV text. */
    public String retentionCsv(AnalyticsRetentionParams params, RequestOptions options) {
        return caller.prepare(Operations.ANALYTICS_RETENTION, options).query(params).fetchCsv();
    }
}

// Generated from the contract by `npm run generate`. Do not edit.
import type { Api } from '../../core/api.ts';
import type { RequestOptions } from '../../options.ts';
import type { ApiPromise } from '../../response.ts';
import type * as models from '../models.ts';

export class AnalyticsResource {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  /**
   * Get the overview.
   *
   * The app's headline figures, its latest sends and the health of its channels. Give `range`, or both `from` and `to`.
   *
   * `GET /v1/apps/{app_id}/analytics/overview`, with the scope `analytics:read`.
   */
  overview(query?: models.AnalyticsOverviewQuery, options?: RequestOptions): ApiPromise<models.OverviewReport> {
    return this.#api.call('analytics.overview', [], query, options);
  }

  /**
   * Report on messages.
   *
   * Counts deliveries and what became of them, by day, channel or campaign.
   *
   * `GET /v1/apps/{app_id}/analytics/messages`, with the scope `analytics:read`.
   */
  messages(query?: models.AnalyticsMessagesQuery & { format?: 'json' }, options?: RequestOptions): ApiPromise<models.MessagesReport>;
  /** Report on messages, as CSV text. */
  messages(query: models.AnalyticsMessagesQuery & { format: 'csv' }, options?: RequestOptions): ApiPromise<string>;
  messages(query?: models.AnalyticsMessagesQuery, options?: RequestOptions): ApiPromise<models.MessagesReport | string>;
  messages(query?: models.AnalyticsMessagesQuery, options?: RequestOptions): ApiPromise<models.MessagesReport | string> {
    return this.#api.call('analytics.messages', [], query, options);
  }

  /**
   * Report on subscriptions.
   *
   * Counts the subscriptions gained and lost, by day and by channel.
   *
   * `GET /v1/apps/{app_id}/analytics/subscriptions`, with the scope `analytics:read`.
   */
  subscriptions(query?: models.AnalyticsSubscriptionsQuery & { format?: 'json' }, options?: RequestOptions): ApiPromise<models.SubscriptionsReport>;
  /** Report on subscriptions, as CSV text. */
  subscriptions(query: models.AnalyticsSubscriptionsQuery & { format: 'csv' }, options?: RequestOptions): ApiPromise<string>;
  subscriptions(query?: models.AnalyticsSubscriptionsQuery, options?: RequestOptions): ApiPromise<models.SubscriptionsReport | string>;
  subscriptions(query?: models.AnalyticsSubscriptionsQuery, options?: RequestOptions): ApiPromise<models.SubscriptionsReport | string> {
    return this.#api.call('analytics.subscriptions', [], query, options);
  }

  /**
   * Report on events.
   *
   * Counts events and the users behind them, by day or by name.
   *
   * `GET /v1/apps/{app_id}/analytics/events`, with the scope `analytics:read`.
   */
  events(query?: models.AnalyticsEventsQuery & { format?: 'json' }, options?: RequestOptions): ApiPromise<models.EventsReport>;
  /** Report on events, as CSV text. */
  events(query: models.AnalyticsEventsQuery & { format: 'csv' }, options?: RequestOptions): ApiPromise<string>;
  events(query?: models.AnalyticsEventsQuery, options?: RequestOptions): ApiPromise<models.EventsReport | string>;
  events(query?: models.AnalyticsEventsQuery, options?: RequestOptions): ApiPromise<models.EventsReport | string> {
    return this.#api.call('analytics.events', [], query, options);
  }

  /**
   * Report on conversions.
   *
   * A conversion is an event whose definition has `is_conversion`. The last message that reached the user before it, on any channel, gets the credit.
   *
   * `GET /v1/apps/{app_id}/analytics/conversions`, with the scope `analytics:read`.
   */
  conversions(query?: models.AnalyticsConversionsQuery & { format?: 'json' }, options?: RequestOptions): ApiPromise<models.ConversionsReport>;
  /** Report on conversions, as CSV text. */
  conversions(query: models.AnalyticsConversionsQuery & { format: 'csv' }, options?: RequestOptions): ApiPromise<string>;
  conversions(query?: models.AnalyticsConversionsQuery, options?: RequestOptions): ApiPromise<models.ConversionsReport | string>;
  conversions(query?: models.AnalyticsConversionsQuery, options?: RequestOptions): ApiPromise<models.ConversionsReport | string> {
    return this.#api.call('analytics.conversions', [], query, options);
  }

  /**
   * Compute a funnel.
   *
   * Counts the users who did a series of events in order. Nothing is stored.
   *
   * `POST /v1/apps/{app_id}/analytics/funnels`, with the scope `analytics:read`.
   */
  funnel(body: models.FunnelInput & { format?: 'json' }, options?: RequestOptions): ApiPromise<models.FunnelReport>;
  /** Compute a funnel, as CSV text. */
  funnel(body: models.FunnelInput & { format: 'csv' }, options?: RequestOptions): ApiPromise<string>;
  funnel(body: models.FunnelInput, options?: RequestOptions): ApiPromise<models.FunnelReport | string>;
  funnel(body: models.FunnelInput, options?: RequestOptions): ApiPromise<models.FunnelReport | string> {
    return this.#api.call('analytics.funnel', [], body, options);
  }

  /**
   * Report on providers.
   *
   * Shows the failures and the latency of each provider.
   *
   * `GET /v1/apps/{app_id}/analytics/providers`, with the scope `analytics:read`.
   */
  providers(query?: models.AnalyticsProvidersQuery & { format?: 'json' }, options?: RequestOptions): ApiPromise<models.ProvidersReport>;
  /** Report on providers, as CSV text. */
  providers(query: models.AnalyticsProvidersQuery & { format: 'csv' }, options?: RequestOptions): ApiPromise<string>;
  providers(query?: models.AnalyticsProvidersQuery, options?: RequestOptions): ApiPromise<models.ProvidersReport | string>;
  providers(query?: models.AnalyticsProvidersQuery, options?: RequestOptions): ApiPromise<models.ProvidersReport | string> {
    return this.#api.call('analytics.providers', [], query, options);
  }

  /**
   * Report on engagement.
   *
   * Counts opens and clicks by day, and by weekday and hour in the app's time zone.
   *
   * `GET /v1/apps/{app_id}/analytics/engagement`, with the scope `analytics:read`.
   */
  engagement(query?: models.AnalyticsEngagementQuery & { format?: 'json' }, options?: RequestOptions): ApiPromise<models.EngagementReport>;
  /** Report on engagement, as CSV text. */
  engagement(query: models.AnalyticsEngagementQuery & { format: 'csv' }, options?: RequestOptions): ApiPromise<string>;
  engagement(query?: models.AnalyticsEngagementQuery, options?: RequestOptions): ApiPromise<models.EngagementReport | string>;
  engagement(query?: models.AnalyticsEngagementQuery, options?: RequestOptions): ApiPromise<models.EngagementReport | string> {
    return this.#api.call('analytics.engagement', [], query, options);
  }

  /**
   * Report on retention.
   *
   * Groups users by the week in which they were first seen, and shows the share of each group that was active in the weeks since.
   *
   * `GET /v1/apps/{app_id}/analytics/retention`, with the scope `analytics:read`.
   */
  retention(query?: models.AnalyticsRetentionQuery & { format?: 'json' }, options?: RequestOptions): ApiPromise<models.RetentionReport>;
  /** Report on retention, as CSV text. */
  retention(query: models.AnalyticsRetentionQuery & { format: 'csv' }, options?: RequestOptions): ApiPromise<string>;
  retention(query?: models.AnalyticsRetentionQuery, options?: RequestOptions): ApiPromise<models.RetentionReport | string>;
  retention(query?: models.AnalyticsRetentionQuery, options?: RequestOptions): ApiPromise<models.RetentionReport | string> {
    return this.#api.call('analytics.retention', [], query, options);
  }
}

# frozen_string_literal: true

# Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.

module Pushizo
  # The methods of the API, by resource.
  module Resources
    # Reports on messages, subscriptions, events and conversions.
    class Analytics < Resource
      # Get the overview.
      #
      # The app's headline figures, its latest sends and the health of its channels. Give `range`, or both `from` and
      # `to`.
      #
      # @param range [String] How far back to look. The default is `7d`. One of: 7d, 30d.
      # @param from [Time] The start of a custom period. Needs `to`.
      # @param to [Time] The end of a custom period. Needs `from`.
      # @return [Models::OverviewReport]
      def overview(range: nil, from: nil, to: nil, app_id: nil, request_options: nil)
        @requester.call(Operations::ANALYTICS_OVERVIEW, query: { range:, from:, to: }, app_id:, request_options:)
      end

      # Report on messages.
      #
      # Counts deliveries and what became of them, by day, channel or campaign.
      #
      # @param from [Time] The start of the period. The default is 30 days before `to`.
      # @param to [Time] The end of the period. The default is now.
      # @param compare [Boolean] Also give the totals of the period just before, as `previous`.
      # @param group_by [String] What a row stands for. The default is `day`. One of: day, channel, campaign.
      # @return [Models::MessagesReport]
      def messages(from: nil, to: nil, compare: nil, group_by: nil, app_id: nil, request_options: nil)
        @requester.call(
          Operations::ANALYTICS_MESSAGES,
          query: { from:, to:, compare:, group_by: }, app_id:, request_options:
        )
      end

      # Like {#messages}, as CSV text.
      #
      # @return [String]
      def messages_csv(from: nil, to: nil, compare: nil, group_by: nil, app_id: nil, request_options: nil)
        @requester.call(
          Operations::ANALYTICS_MESSAGES,
          query: { from:, to:, compare:, group_by:, format: "csv" }, app_id:, request_options:, csv: true
        )
      end

      # Report on subscriptions.
      #
      # Counts the subscriptions gained and lost, by day and by channel.
      #
      # @param from [Time] The start of the period. The default is 30 days before `to`.
      # @param to [Time] The end of the period. The default is now.
      # @param compare [Boolean] Also give the totals of the period just before, as `previous`.
      # @return [Models::SubscriptionsReport]
      def subscriptions(from: nil, to: nil, compare: nil, app_id: nil, request_options: nil)
        @requester.call(Operations::ANALYTICS_SUBSCRIPTIONS, query: { from:, to:, compare: }, app_id:, request_options:)
      end

      # Like {#subscriptions}, as CSV text.
      #
      # @return [String]
      def subscriptions_csv(from: nil, to: nil, compare: nil, app_id: nil, request_options: nil)
        @requester.call(
          Operations::ANALYTICS_SUBSCRIPTIONS,
          query: { from:, to:, compare:, format: "csv" }, app_id:, request_options:, csv: true
        )
      end

      # Report on events.
      #
      # Counts events and the users behind them, by day or by name.
      #
      # @param from [Time] The start of the period. The default is 30 days before `to`.
      # @param to [Time] The end of the period. The default is now.
      # @param compare [Boolean] Also give the totals of the period just before, as `previous`.
      # @param name [String] Only events of this name.
      # @param group_by [String] What a row stands for. The default is `day`. One of: day, name.
      # @return [Models::EventsReport]
      def events(from: nil, to: nil, compare: nil, name: nil, group_by: nil, app_id: nil, request_options: nil)
        @requester.call(
          Operations::ANALYTICS_EVENTS,
          query: { from:, to:, compare:, name:, group_by: }, app_id:, request_options:
        )
      end

      # Like {#events}, as CSV text.
      #
      # @return [String]
      def events_csv(from: nil, to: nil, compare: nil, name: nil, group_by: nil, app_id: nil, request_options: nil)
        @requester.call(
          Operations::ANALYTICS_EVENTS,
          query: { from:, to:, compare:, name:, group_by:, format: "csv" }, app_id:, request_options:, csv: true
        )
      end

      # Report on conversions.
      #
      # A conversion is an event whose definition has `is_conversion`. The last message that reached the user before
      # it, on any channel, gets the credit.
      #
      # @param from [Time] The start of the period. The default is 30 days before `to`.
      # @param to [Time] The end of the period. The default is now.
      # @param compare [Boolean] Also give the totals of the period just before, as `previous`.
      # @param campaign_id [String] Only conversions credited to this campaign.
      # @return [Models::ConversionsReport]
      def conversions(from: nil, to: nil, compare: nil, campaign_id: nil, app_id: nil, request_options: nil)
        @requester.call(
          Operations::ANALYTICS_CONVERSIONS,
          query: { from:, to:, compare:, campaign_id: }, app_id:, request_options:
        )
      end

      # Like {#conversions}, as CSV text.
      #
      # @return [String]
      def conversions_csv(from: nil, to: nil, compare: nil, campaign_id: nil, app_id: nil, request_options: nil)
        @requester.call(
          Operations::ANALYTICS_CONVERSIONS,
          query: { from:, to:, compare:, campaign_id:, format: "csv" }, app_id:, request_options:, csv: true
        )
      end

      # Compute a funnel.
      #
      # Counts the users who did a series of events in order. Nothing is stored.
      #
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [Array<Hash>] :steps Required. The events, in the order in which a user must do them.
      # @option fields [Time] :from The start of the period. The default is 30 days before `to`.
      # @option fields [Time] :to The end of the period. The default is now.
      # @option fields [Integer] :window_hours How long a user has from the first step to the last.
      # @option fields [Boolean] :compare Also compute the period just before, as `previous`.
      # @option fields [String] :format With `csv`, the answer is the steps as `text/csv`. The default is `json`.
      #   One of: json, csv.
      # @return [Models::FunnelReport]
      def funnel(body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(Operations::ANALYTICS_FUNNEL, body: Encoder.fields(body, fields), app_id:, request_options:)
      end

      # Like {#funnel}, as CSV text.
      #
      # @return [String]
      def funnel_csv(body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(
          Operations::ANALYTICS_FUNNEL,
          body: Encoder.fields(body, fields.merge(format: "csv")), app_id:, request_options:, csv: true
        )
      end

      # Report on providers.
      #
      # Shows the failures and the latency of each provider.
      #
      # @param from [Time] The start of the period. The default is 30 days before `to`.
      # @param to [Time] The end of the period. The default is now.
      # @param compare [Boolean] Also give the totals of the period just before, as `previous`.
      # @return [Models::ProvidersReport]
      def providers(from: nil, to: nil, compare: nil, app_id: nil, request_options: nil)
        @requester.call(Operations::ANALYTICS_PROVIDERS, query: { from:, to:, compare: }, app_id:, request_options:)
      end

      # Like {#providers}, as CSV text.
      #
      # @return [String]
      def providers_csv(from: nil, to: nil, compare: nil, app_id: nil, request_options: nil)
        @requester.call(
          Operations::ANALYTICS_PROVIDERS,
          query: { from:, to:, compare:, format: "csv" }, app_id:, request_options:, csv: true
        )
      end

      # Report on engagement.
      #
      # Counts opens and clicks by day, and by weekday and hour in the app's time zone.
      #
      # @param from [Time] The start of the period. The default is 30 days before `to`.
      # @param to [Time] The end of the period. The default is now.
      # @param compare [Boolean] Also give the totals of the period just before, as `previous`.
      # @return [Models::EngagementReport]
      def engagement(from: nil, to: nil, compare: nil, app_id: nil, request_options: nil)
        @requester.call(Operations::ANALYTICS_ENGAGEMENT, query: { from:, to:, compare: }, app_id:, request_options:)
      end

      # Like {#engagement}, as CSV text.
      #
      # @return [String]
      def engagement_csv(from: nil, to: nil, compare: nil, app_id: nil, request_options: nil)
        @requester.call(
          Operations::ANALYTICS_ENGAGEMENT,
          query: { from:, to:, compare:, format: "csv" }, app_id:, request_options:, csv: true
        )
      end

      # Report on retention.
      #
      # Groups users by the week in which they were first seen, and shows the share of each group that was active in
      # the weeks since.
      #
      # @param weeks [Integer] How many weeks to cover.
      # @return [Models::RetentionReport]
      def retention(weeks: nil, app_id: nil, request_options: nil)
        @requester.call(Operations::ANALYTICS_RETENTION, query: { weeks: }, app_id:, request_options:)
      end

      # Like {#retention}, as CSV text.
      #
      # @return [String]
      def retention_csv(weeks: nil, app_id: nil, request_options: nil)
        @requester.call(
          Operations::ANALYTICS_RETENTION,
          query: { weeks:, format: "csv" }, app_id:, request_options:, csv: true
        )
      end
    end

    # The keys with which your servers call an app.
    class ApiKeys < Resource
      # List API keys.
      #
      # Lists the app's keys, revoked ones included.
      #
      # @return [Models::ApiKeyList]
      def list(app_id: nil, request_options: nil)
        @requester.call(Operations::API_KEYS_LIST, app_id:, request_options:)
      end

      # Create an API key.
      #
      # The key is bound to the app. A test key can create only test keys.
      #
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [String] :name Required.
      # @option fields [Array<String>] :scopes Required.
      # @option fields [String] :environment What a `test` key sends reaches only test devices, and uses no quota.
      #   One of: live, test.
      # @option fields [Time] :expires_at When the key stops working. Null means never.
      # @option fields [Array<String>] :ip_allowlist The addresses and CIDR ranges that may use the key. Empty
      #   allows any.
      # @return [Models::ApiKeyWithSecret]
      def create(body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(Operations::API_KEYS_CREATE, body: Encoder.fields(body, fields), app_id:, request_options:)
      end

      # Update an API key.
      #
      # The secret stays the same. A revoked key cannot be changed.
      #
      # @param key_id [String] The API key.
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [String] :name
      # @option fields [Array<String>] :scopes
      # @option fields [Time] :expires_at When the key stops working. Null means never.
      # @option fields [Array<String>] :ip_allowlist The addresses and CIDR ranges that may use the key. Empty
      #   allows any.
      # @return [Models::ApiKey]
      def update(key_id, body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(
          Operations::API_KEYS_UPDATE,
          path: [key_id], body: Encoder.fields(body, fields), app_id:, request_options:
        )
      end

      # Revoke an API key.
      #
      # The key stops working at once and for good.
      #
      # @param key_id [String] The API key.
      # @return [Models::Ok]
      def revoke(key_id, app_id: nil, request_options: nil)
        @requester.call(Operations::API_KEYS_REVOKE, path: [key_id], app_id:, request_options:)
      end

      # Rotate an API key.
      #
      # Gives the key a new secret. The old one stops working at once.
      #
      # @param key_id [String] The API key.
      # @return [Models::ApiKeyWithSecret]
      def rotate(key_id, app_id: nil, request_options: nil)
        @requester.call(Operations::API_KEYS_ROTATE, path: [key_id], app_id:, request_options:)
      end
    end

    # An app holds one audience, with its own users, messages and keys.
    class Apps < Resource
      # List apps.
      #
      # Lists the organization's apps.
      #
      # @return [Models::AppList]
      def list(request_options: nil)
        @requester.call(Operations::APPS_LIST, request_options:)
      end

      # Create an app.
      #
      # Counts against the plan's quota of apps. Identity verification starts switched on.
      #
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [String] :name Required.
      # @option fields [String] :slug Unique in the organization, and never changes. The default comes from the
      #   name.
      # @option fields [Hash] :platform_flags The platforms that an app uses.
      # @option fields [String] :default_language The language of users who have none.
      # @option fields [String] :timezone An IANA time zone, such as `Europe/Istanbul`.
      # @return [Models::App]
      def create(body = nil, request_options: nil, **fields)
        @requester.call(Operations::APPS_CREATE, body: Encoder.fields(body, fields), request_options:)
      end

      # Get an app.
      #
      # Gives the app with its settings.
      #
      # @return [Models::App]
      def get(app_id: nil, request_options: nil)
        @requester.call(Operations::APPS_GET, app_id:, request_options:)
      end

      # Update an app.
      #
      # `platform_flags` and `settings` are merged key by key.
      #
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [String] :name
      # @option fields [Hash] :platform_flags The platforms that an app uses.
      # @option fields [String] :icon_url
      # @option fields [String] :default_language
      # @option fields [String] :timezone An IANA time zone, such as `Europe/Istanbul`.
      # @option fields [Hash] :settings How an app sends and how its clients behave. The field names are camelCase.
      # @option fields [String] :identity_verification_mode Which proof of a user clients may give: an
      #   `identity_hash`, an ES256 token, or either. One of: hmac, jwt, both.
      # @return [Models::App]
      def update(body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(Operations::APPS_UPDATE, body: Encoder.fields(body, fields), app_id:, request_options:)
      end
    end

    # Messages to an audience, with schedules, approval and A/B tests.
    class Campaigns < Resource
      # List campaigns.
      #
      # Lists the app's campaigns with their totals.
      #
      # @param limit [Integer] The most items on a page.
      # @param cursor [String] The `next_cursor` of the page before.
      # @param sort [String] The order of the list. The default, `-created_at`, is newest first. One of: created_at,
      #   -created_at.
      # @param q [String] Only names that contain this text.
      # @param status [String] Only this status. One of: draft, scheduled, running, paused, completed, cancelled,
      #   failed.
      # @param type [String] Only this type. One of: one_time, scheduled, recurring, automated, transactional.
      # @param channel [String] Only campaigns that use this channel. One of: ios_push, android_push, web_push,
      #   email, sms.
      # @param label [String] Only campaigns with this label.
      # @return [Models::CampaignPage]
      def list(
        limit: nil, cursor: nil, sort: nil, q: nil, status: nil, type: nil, channel: nil, label: nil, app_id: nil,
        request_options: nil
      )
        @requester.call(
          Operations::CAMPAIGNS_LIST,
          query: { limit:, cursor:, sort:, q:, status:, type:, channel:, label: }, app_id:, request_options:
        )
      end

      # Like {#list}, item by item, fetching each page when it is reached.
      #
      # @return [Enumerator<Models::Campaign>]
      def list_all(
        limit: nil, cursor: nil, sort: nil, q: nil, status: nil, type: nil, channel: nil, label: nil, app_id: nil,
        request_options: nil, &block
      )
        @requester.walk(
          Operations::CAMPAIGNS_LIST,
          query: { limit:, cursor:, sort:, q:, status:, type:, channel:, label: }, app_id:, request_options:, &block
        )
      end

      # Create a campaign.
      #
      # Makes a draft, for which a name is enough. Nothing goes out until you send or schedule it. Variants need a
      # plan with A/B tests.
      #
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [String] :name Required.
      # @option fields [String] :type A new campaign is `one_time` unless you say otherwise. One of: one_time,
      #   scheduled, recurring.
      # @option fields [Hash] :audience Who gets a campaign. `all` and `segments` select; the other fields narrow,
      #   and `filters` alone selects from everyone.
      # @option fields [Hash] :content What a message is to say on each channel.
      # @option fields [String] :template_id A template that supplies the content. Fields of `content` override it.
      # @option fields [Integer] :template_version Pins a version of the template. Null means the latest.
      # @option fields [Array<String>] :labels Your own labels, for filtering.
      # @option fields [String] :category The key of a notification category. Users who opted out of it are
      #   suppressed.
      # @option fields [Hash] :delivery When and how fast a campaign is delivered.
      # @option fields [Time] :send_at Stored only: nothing runs until you schedule the campaign.
      # @option fields [Hash] :recurrence Stored only: nothing runs until you schedule the campaign.
      # @option fields [Hash] :ab_test The settings of an A/B test.
      # @option fields [Array<Hash>] :variants The whole list of variants: none, or at least two.
      # @return [Models::Campaign]
      def create(body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(Operations::CAMPAIGNS_CREATE, body: Encoder.fields(body, fields), app_id:, request_options:)
      end

      # Get a campaign.
      #
      # Returns a campaign with its present status and totals.
      #
      # @param campaign_id [String] The campaign.
      # @return [Models::Campaign]
      def get(campaign_id, app_id: nil, request_options: nil)
        @requester.call(Operations::CAMPAIGNS_GET, path: [campaign_id], app_id:, request_options:)
      end

      # Update a campaign.
      #
      # Changes a draft, scheduled or paused campaign. `variants` replaces the whole list.
      #
      # @param campaign_id [String] The campaign.
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [String] :name
      # @option fields [String] :type A new campaign is `one_time` unless you say otherwise. One of: one_time,
      #   scheduled, recurring.
      # @option fields [Hash] :audience Who gets a campaign. `all` and `segments` select; the other fields narrow,
      #   and `filters` alone selects from everyone.
      # @option fields [Hash] :content What a message is to say on each channel.
      # @option fields [String] :template_id A template that supplies the content. Fields of `content` override it.
      # @option fields [Integer] :template_version Pins a version of the template. Null means the latest.
      # @option fields [Array<String>] :labels Your own labels, for filtering.
      # @option fields [String] :category The key of a notification category. Users who opted out of it are
      #   suppressed.
      # @option fields [Hash] :delivery When and how fast a campaign is delivered.
      # @option fields [Time] :send_at Stored only: nothing runs until you schedule the campaign.
      # @option fields [Hash] :recurrence Stored only: nothing runs until you schedule the campaign.
      # @option fields [Hash] :ab_test The settings of an A/B test.
      # @option fields [Array<Hash>] :variants The whole list of variants: none, or at least two.
      # @return [Models::Campaign]
      def update(campaign_id, body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(
          Operations::CAMPAIGNS_UPDATE,
          path: [campaign_id], body: Encoder.fields(body, fields), app_id:, request_options:
        )
      end

      # Delete a campaign.
      #
      # Deletes a campaign that is not running.
      #
      # @param campaign_id [String] The campaign.
      # @return [Models::Ok]
      def delete(campaign_id, app_id: nil, request_options: nil)
        @requester.call(Operations::CAMPAIGNS_DELETE, path: [campaign_id], app_id:, request_options:)
      end

      # Schedule a campaign.
      #
      # Sets a draft or scheduled campaign to run at `send_at` or by `recurrence`. It needs an audience, and content
      # or a template. If the app demands approval, the campaign stays a draft and `approval.pending_action` records
      # the request.
      #
      # @param campaign_id [String] The campaign.
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [Time] :send_at The time of a single run, in the future.
      # @option fields [Hash] :recurrence A repeating schedule.
      # @return [Models::Campaign]
      def schedule(campaign_id, body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(
          Operations::CAMPAIGNS_SCHEDULE,
          path: [campaign_id], body: Encoder.fields(body, fields), app_id:, request_options:
        )
      end

      # Send a campaign now.
      #
      # Starts a draft or scheduled campaign. It needs an audience, and content or a template. If the app demands
      # approval, the campaign stays a draft and `approval.pending_action` records the request.
      #
      # @param campaign_id [String] The campaign.
      # @return [Models::Campaign]
      def send_campaign(campaign_id, app_id: nil, request_options: nil)
        @requester.call(Operations::CAMPAIGNS_SEND, path: [campaign_id], app_id:, request_options:)
      end

      # Pause a campaign.
      #
      # Holds a scheduled or running campaign until you resume it.
      #
      # @param campaign_id [String] The campaign.
      # @return [Models::Campaign]
      def pause(campaign_id, app_id: nil, request_options: nil)
        @requester.call(Operations::CAMPAIGNS_PAUSE, path: [campaign_id], app_id:, request_options:)
      end

      # Resume a campaign.
      #
      # Returns a paused campaign to the status that it had before.
      #
      # @param campaign_id [String] The campaign.
      # @return [Models::Campaign]
      def resume(campaign_id, app_id: nil, request_options: nil)
        @requester.call(Operations::CAMPAIGNS_RESUME, path: [campaign_id], app_id:, request_options:)
      end

      # Cancel a campaign.
      #
      # Stops a campaign that has not ended, for good. What was already sent stays sent.
      #
      # @param campaign_id [String] The campaign.
      # @return [Models::Campaign]
      def cancel(campaign_id, app_id: nil, request_options: nil)
        @requester.call(Operations::CAMPAIGNS_CANCEL, path: [campaign_id], app_id:, request_options:)
      end

      # Duplicate a campaign.
      #
      # Makes a draft with the same audience, content and variants, but no results, schedule or approval.
      #
      # @param campaign_id [String] The campaign.
      # @return [Models::Campaign]
      def duplicate(campaign_id, app_id: nil, request_options: nil)
        @requester.call(Operations::CAMPAIGNS_DUPLICATE, path: [campaign_id], app_id:, request_options:)
      end

      # Approve a campaign.
      #
      # Records the approval and carries out the send or schedule that waited for it.
      #
      # @param campaign_id [String] The campaign.
      # @return [Models::Campaign]
      def approve(campaign_id, app_id: nil, request_options: nil)
        @requester.call(Operations::CAMPAIGNS_APPROVE, path: [campaign_id], app_id:, request_options:)
      end

      # Resend failed deliveries.
      #
      # Queues the failed deliveries of a completed or failed campaign again. Other deliveries are not repeated.
      #
      # @param campaign_id [String] The campaign.
      # @return [Models::Campaign]
      def resend_failed(campaign_id, app_id: nil, request_options: nil)
        @requester.call(Operations::CAMPAIGNS_RESEND_FAILED, path: [campaign_id], app_id:, request_options:)
      end

      # Pick the winning variant.
      #
      # Ends the A/B test and sends the variant to the rest of the audience. A test has one winner, so a second call
      # is a 409.
      #
      # @param campaign_id [String] The campaign.
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [String] :variant_id Required. The variant to send to the rest of the audience.
      # @return [Models::Campaign]
      def select_winner(campaign_id, body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(
          Operations::CAMPAIGNS_SELECT_WINNER,
          path: [campaign_id], body: Encoder.fields(body, fields), app_id:, request_options:
        )
      end

      # Get a campaign's results.
      #
      # Returns rates, and counts by channel, hour and error, over all runs.
      #
      # @param campaign_id [String] The campaign.
      # @return [Models::CampaignStats]
      def stats(campaign_id, app_id: nil, request_options: nil)
        @requester.call(Operations::CAMPAIGNS_STATS, path: [campaign_id], app_id:, request_options:)
      end

      # Compare a campaign's variants.
      #
      # Returns the results of each variant, which one leads and whether its lead is significant.
      #
      # @param campaign_id [String] The campaign.
      # @return [Models::CampaignVariantStats]
      def variant_stats(campaign_id, app_id: nil, request_options: nil)
        @requester.call(Operations::CAMPAIGNS_VARIANT_STATS, path: [campaign_id], app_id:, request_options:)
      end

      # List a campaign's deliveries.
      #
      # Lists one delivery for each run and subscription.
      #
      # @param campaign_id [String] The campaign.
      # @param limit [Integer] The most items on a page.
      # @param cursor [String] The `next_cursor` of the page before.
      # @param sort [String] The order of the list. The default, `-created_at`, is newest first. One of: created_at,
      #   -created_at.
      # @param status [String] Only this status. One of: pending, sent, delivered, failed, bounced, suppressed,
      #   expired, cancelled.
      # @return [Models::DeliveryPage]
      def deliveries(campaign_id, limit: nil, cursor: nil, sort: nil, status: nil, app_id: nil, request_options: nil)
        @requester.call(
          Operations::CAMPAIGNS_DELIVERIES,
          path: [campaign_id], query: { limit:, cursor:, sort:, status: }, app_id:, request_options:
        )
      end

      # Like {#deliveries}, item by item, fetching each page when it is reached.
      #
      # @return [Enumerator<Models::Delivery>]
      def deliveries_all(
        campaign_id, limit: nil, cursor: nil, sort: nil, status: nil, app_id: nil, request_options: nil, &block
      )
        @requester.walk(
          Operations::CAMPAIGNS_DELIVERIES,
          path: [campaign_id], query: { limit:, cursor:, sort:, status: }, app_id:, request_options:, &block
        )
      end

      # List a campaign's notifications.
      #
      # Lists the notifications that the campaign's runs made. The list comes whole, so `has_more` is always false.
      #
      # @param campaign_id [String] The campaign.
      # @return [Models::MessagePage]
      def messages(campaign_id, app_id: nil, request_options: nil)
        @requester.call(Operations::CAMPAIGNS_MESSAGES, path: [campaign_id], app_id:, request_options:)
      end
    end

    # The provider and credentials of each channel.
    class Channels < Resource
      # List channels.
      #
      # Gives one entry for each channel, set up or not. Secrets are never returned.
      #
      # @return [Models::ChannelConfigList]
      def list(app_id: nil, request_options: nil)
        @requester.call(Operations::CHANNELS_LIST, app_id:, request_options:)
      end

      # Set up a channel.
      #
      # Replaces the settings of the channel. While the provider stays the same, a secret that is left out is kept.
      #
      # @param channel [String] The channel. One of: ios_push, android_push, web_push, email, sms.
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [String] :provider Required. One of `apns`, `fcm`, `webpush`, `smtp`, `ses`, `resend`,
      #   `twilio`, `netgsm`, `mock`.
      # @option fields [String] :key_id
      # @option fields [String] :team_id
      # @option fields [String] :bundle_id
      # @option fields [String] :environment Which APNs service is used. One of: sandbox, production.
      # @option fields [String] :p8 The signing key, as PEM. Left out, the stored one stays.
      # @option fields [String] :p12 The certificate, in base64. Left out, the stored one stays.
      # @option fields [String] :p12_password A secret. Left out, the stored one stays.
      # @option fields [untyped] :service_account The service account: its JSON file as text, or that file's fields.
      # @option fields [String] :subject How a push service can reach you.
      # @option fields [String] :site_url
      # @option fields [String] :vapid_public_key
      # @option fields [String] :vapid_private_key A secret. Left out, the stored one stays.
      # @option fields [String] :from_address An email address.
      # @option fields [String] :from_name
      # @option fields [String] :reply_to An email address.
      # @option fields [String] :postal_address
      # @option fields [String] :dkim_selector
      # @option fields [String] :host
      # @option fields [Integer] :port
      # @option fields [Boolean] :secure Whether the connection starts with TLS.
      # @option fields [String] :username
      # @option fields [String] :password A secret. Left out, the stored one stays.
      # @option fields [String] :region
      # @option fields [String] :access_key_id
      # @option fields [String] :secret_access_key A secret. Left out, the stored one stays.
      # @option fields [String] :configuration_set
      # @option fields [String] :api_key A secret. Left out, the stored one stays.
      # @option fields [String] :webhook_secret A secret. Left out, the stored one stays.
      # @option fields [String] :account_sid
      # @option fields [String] :auth_token A secret. Left out, the stored one stays.
      # @option fields [String] :from_number
      # @option fields [String] :messaging_service_sid
      # @option fields [String] :usercode
      # @option fields [String] :msgheader The sender name.
      # @option fields [String] :iys_filter The İYS consent check: `0` for none, `11` for individuals, `12` for
      #   merchants. One of: 0, 11, 12.
      # @return [Models::ChannelConfig]
      def upsert(channel, body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(
          Operations::CHANNELS_UPSERT,
          path: [channel], body: Encoder.fields(body, fields), app_id:, request_options:
        )
      end

      # Validate a channel.
      #
      # Credentials that fail are a 200 with `ok: false`. The reference server checks only what it can without
      # contacting the provider.
      #
      # @param channel [String] The channel. One of: ios_push, android_push, web_push, email, sms.
      # @return [Models::ChannelValidation]
      def validate(channel, app_id: nil, request_options: nil)
        @requester.call(Operations::CHANNELS_VALIDATE, path: [channel], app_id:, request_options:)
      end
    end

    # What users do, for filters, journeys and conversion reports.
    class Events < Resource
      # Send events.
      #
      # Records a batch of events. A repeated request records them again.
      #
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [Array<Hash>] :events Required.
      # @return [Models::EventsAccepted]
      def send_events(body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(Operations::EVENTS_SEND, body: Encoder.fields(body, fields), app_id:, request_options:)
      end

      # List event definitions.
      #
      # A definition appears when the first event with its name arrives.
      #
      # @param limit [Integer] The most items on a page.
      # @param cursor [String] The `next_cursor` of the page before.
      # @param sort [String] The order of the list. The default, `-created_at`, is newest first. One of: created_at,
      #   -created_at.
      # @return [Models::EventDefinitionPage]
      def list_definitions(limit: nil, cursor: nil, sort: nil, app_id: nil, request_options: nil)
        @requester.call(
          Operations::EVENTS_LIST_DEFINITIONS,
          query: { limit:, cursor:, sort: }, app_id:, request_options:
        )
      end

      # Like {#list_definitions}, item by item, fetching each page when it is reached.
      #
      # @return [Enumerator<Models::EventDefinition>]
      def list_definitions_all(limit: nil, cursor: nil, sort: nil, app_id: nil, request_options: nil, &block)
        @requester.walk(
          Operations::EVENTS_LIST_DEFINITIONS,
          query: { limit:, cursor:, sort: }, app_id:, request_options:, &block
        )
      end

      # Get an event definition.
      #
      # Returns a definition with its last 30 days and the commonest values of its properties.
      #
      # @param name [String] The name of the event.
      # @return [Models::EventDefinitionDetail]
      def get_definition(name, app_id: nil, request_options: nil)
        @requester.call(Operations::EVENTS_GET_DEFINITION, path: [name], app_id:, request_options:)
      end

      # Update an event definition.
      #
      # Sets how the event is shown in reports, and how it counts as a conversion.
      #
      # @param name [String] The name of the event.
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [String] :display_name Its name in reports.
      # @option fields [Boolean] :is_conversion Whether the event counts as a conversion.
      # @option fields [Boolean] :outcome_unique Counts at most one conversion for each user and message.
      # @option fields [Boolean] :outcome_unattributed Also counts conversions that follow no message.
      # @return [Models::EventDefinition]
      def update_definition(name, body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(
          Operations::EVENTS_UPDATE_DEFINITION,
          path: [name], body: Encoder.fields(body, fields), app_id:, request_options:
        )
      end
    end

    # An app's data as CSV files.
    class Exports < Resource
      # List exports.
      #
      # Lists the app's exports.
      #
      # @param limit [Integer] The most items on a page.
      # @param cursor [String] The `next_cursor` of the page before.
      # @param sort [String] The order of the list. The default, `-created_at`, is newest first. One of: created_at,
      #   -created_at.
      # @return [Models::ExportPage]
      def list(limit: nil, cursor: nil, sort: nil, app_id: nil, request_options: nil)
        @requester.call(Operations::EXPORTS_LIST, query: { limit:, cursor:, sort: }, app_id:, request_options:)
      end

      # Like {#list}, item by item, fetching each page when it is reached.
      #
      # @return [Enumerator<Models::Export>]
      def list_all(limit: nil, cursor: nil, sort: nil, app_id: nil, request_options: nil, &block)
        @requester.walk(Operations::EXPORTS_LIST, query: { limit:, cursor:, sort: }, app_id:, request_options:, &block)
      end

      # Start an export.
      #
      # The file is made in the background. Get the export until it has a `download_url`.
      #
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [String] :type Required. What the rows of an export are. One of: users, subscriptions,
      #   events, deliveries, message_events.
      # @option fields [Hash] :filters Narrows the rows of an export.
      # @return [Models::Export]
      def create(body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(Operations::EXPORTS_CREATE, body: Encoder.fields(body, fields), app_id:, request_options:)
      end

      # Get an export.
      #
      # Gives the progress of an export and, once it is completed, its link.
      #
      # @param export_id [String] The export.
      # @return [Models::Export]
      def get(export_id, app_id: nil, request_options: nil)
        @requester.call(Operations::EXPORTS_GET, path: [export_id], app_id:, request_options:)
      end
    end

    # The public keys that verify the ES256 tokens of your users.
    class IdentityKeys < Resource
      # List identity keys.
      #
      # Revoked keys are included.
      #
      # @return [Models::IdentityKeyList]
      def list(app_id: nil, request_options: nil)
        @requester.call(Operations::IDENTITY_KEYS_LIST, app_id:, request_options:)
      end

      # Register an identity key.
      #
      # Send exactly one of `public_jwk` and `public_key_pem`. A private key is refused.
      #
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [String] :kid What tokens will name the key by. One is made if you give none.
      # @option fields [String] :label
      # @option fields [Hash] :public_jwk The key as a JWK.
      # @option fields [String] :public_key_pem The key as PEM.
      # @return [Models::IdentityKey]
      def create(body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(Operations::IDENTITY_KEYS_CREATE, body: Encoder.fields(body, fields), app_id:, request_options:)
      end

      # Revoke an identity key.
      #
      # Tokens signed with it are refused from now on.
      #
      # @param key_id [String] The identity key.
      # @return [Models::IdentityKey]
      def revoke(key_id, app_id: nil, request_options: nil)
        @requester.call(Operations::IDENTITY_KEYS_REVOKE, path: [key_id], app_id:, request_options:)
      end
    end

    # Users and subscriptions loaded from a CSV file.
    class Imports < Resource
      # List imports.
      #
      # Lists the app's imports.
      #
      # @param limit [Integer] The most items on a page.
      # @param cursor [String] The `next_cursor` of the page before.
      # @param sort [String] The order of the list. The default, `-created_at`, is newest first. One of: created_at,
      #   -created_at.
      # @return [Models::ImportPage]
      def list(limit: nil, cursor: nil, sort: nil, app_id: nil, request_options: nil)
        @requester.call(Operations::IMPORTS_LIST, query: { limit:, cursor:, sort: }, app_id:, request_options:)
      end

      # Like {#list}, item by item, fetching each page when it is reached.
      #
      # @return [Enumerator<Models::Import>]
      def list_all(limit: nil, cursor: nil, sort: nil, app_id: nil, request_options: nil, &block)
        @requester.walk(Operations::IMPORTS_LIST, query: { limit:, cursor:, sort: }, app_id:, request_options:, &block)
      end

      # Import a CSV file.
      #
      # The rows are loaded in the background. A bad row goes into the error report, and the good rows are kept.
      #
      # @param type [String] `csv_users` is your own list of users; `onesignal_players` is OneSignal's subscription
      #   export. One of: onesignal_players, csv_users.
      # @param file [IO] A CSV file with a header row, of at most 50 MB. It may be gzipped.
      # @return [Models::Import]
      def create(type:, file:, filename: nil, app_id: nil, request_options: nil)
        @requester.call(
          Operations::IMPORTS_CREATE,
          form: Multipart.new({ type:, file: }, filename), app_id:, request_options:
        )
      end

      # Get an import.
      #
      # Gives the progress of an import.
      #
      # @param import_id [String] The import.
      # @return [Models::Import]
      def get(import_id, app_id: nil, request_options: nil)
        @requester.call(Operations::IMPORTS_GET, path: [import_id], app_id:, request_options:)
      end
    end

    # Messages that your app shows while it is open.
    class InAppMessages < Resource
      # List in-app messages.
      #
      # Lists the app's in-app messages with their results.
      #
      # @param limit [Integer] The most items on a page.
      # @param cursor [String] The `next_cursor` of the page before.
      # @param sort [String] The order of the list. The default, `-created_at`, is newest first. One of: created_at,
      #   -created_at.
      # @param status [String] Only this status. One of: draft, active, paused, archived.
      # @return [Models::InAppMessagePage]
      def list(limit: nil, cursor: nil, sort: nil, status: nil, app_id: nil, request_options: nil)
        @requester.call(
          Operations::IN_APP_MESSAGES_LIST,
          query: { limit:, cursor:, sort:, status: }, app_id:, request_options:
        )
      end

      # Like {#list}, item by item, fetching each page when it is reached.
      #
      # @return [Enumerator<Models::InAppMessage>]
      def list_all(limit: nil, cursor: nil, sort: nil, status: nil, app_id: nil, request_options: nil, &block)
        @requester.walk(
          Operations::IN_APP_MESSAGES_LIST,
          query: { limit:, cursor:, sort:, status: }, app_id:, request_options:, &block
        )
      end

      # Create an in-app message.
      #
      # Makes a draft. Devices get it once its status is `active`.
      #
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [String] :name Required.
      # @option fields [Integer] :priority Of the messages that match, the highest is shown. A new message has 0.
      # @option fields [Array<Hash>] :triggers Required. Conditions that must all hold.
      # @option fields [Array<Array[Hash]>] :trigger_groups Takes the place of `triggers`: the message shows when
      #   all conditions of any one group hold.
      # @option fields [Hash] :display Required. What a message looks like.
      # @option fields [Array<Hash>] :variants Displays to test against each other.
      # @option fields [Hash] :audience Who may see a message. An empty audience is everyone.
      # @option fields [Hash] :frequency How often one user sees a message.
      # @option fields [Boolean] :journey_only Shows the message only through a journey's `show_in_app` node.
      # @option fields [Time] :start_at It is not shown before this time.
      # @option fields [Time] :end_at It is not shown after this time, which must follow `start_at`.
      # @return [Models::InAppMessage]
      def create(body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(
          Operations::IN_APP_MESSAGES_CREATE,
          body: Encoder.fields(body, fields), app_id:, request_options:
        )
      end

      # Get an in-app message.
      #
      # Returns a message with its results.
      #
      # @param message_id [String] The in-app message.
      # @return [Models::InAppMessage]
      def get(message_id, app_id: nil, request_options: nil)
        @requester.call(Operations::IN_APP_MESSAGES_GET, path: [message_id], app_id:, request_options:)
      end

      # Update an in-app message.
      #
      # Changes the fields that you send. Devices see the change when they next fetch their messages.
      #
      # @param message_id [String] The in-app message.
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [String] :name
      # @option fields [Integer] :priority Of the messages that match, the highest is shown. A new message has 0.
      # @option fields [Array<Hash>] :triggers Conditions that must all hold.
      # @option fields [Array<Array[Hash]>] :trigger_groups Takes the place of `triggers`: the message shows when
      #   all conditions of any one group hold.
      # @option fields [Hash] :display What a message looks like.
      # @option fields [Array<Hash>] :variants Displays to test against each other.
      # @option fields [Hash] :audience Who may see a message. An empty audience is everyone.
      # @option fields [Hash] :frequency How often one user sees a message.
      # @option fields [Boolean] :journey_only Shows the message only through a journey's `show_in_app` node.
      # @option fields [Time] :start_at It is not shown before this time.
      # @option fields [Time] :end_at It is not shown after this time, which must follow `start_at`.
      # @return [Models::InAppMessage]
      def update(message_id, body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(
          Operations::IN_APP_MESSAGES_UPDATE,
          path: [message_id], body: Encoder.fields(body, fields), app_id:, request_options:
        )
      end

      # Delete an in-app message.
      #
      # Devices no longer get the message. To keep its results, archive it instead.
      #
      # @param message_id [String] The in-app message.
      # @return [Models::Ok]
      def delete(message_id, app_id: nil, request_options: nil)
        @requester.call(Operations::IN_APP_MESSAGES_DELETE, path: [message_id], app_id:, request_options:)
      end

      # Set an in-app message's status.
      #
      # Activates, pauses or archives a message, or returns it to a draft.
      #
      # @param message_id [String] The in-app message.
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [String] :status Required. Where an in-app message is in its life. Only an `active` one is
      #   shown. One of: draft, active, paused, archived.
      # @return [Models::InAppMessage]
      def set_status(message_id, body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(
          Operations::IN_APP_MESSAGES_SET_STATUS,
          path: [message_id], body: Encoder.fields(body, fields), app_id:, request_options:
        )
      end
    end

    # The messages that a user can read again in your app.
    class Inbox < Resource
      # List a user's inbox.
      #
      # Lists the messages that were sent with `add_to_inbox` and have not expired.
      #
      # @param label [String] How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your
      #   alias labels.
      # @param value [String] The user's value for that label.
      # @param limit [Integer] The most items on a page.
      # @param cursor [String] The `next_cursor` of the page before.
      # @param sort [String] The order of the list. The default, `-created_at`, is newest first. One of: created_at,
      #   -created_at.
      # @param include_archived [Boolean] Also lists archived items.
      # @return [Models::InboxPage]
      def list(
        label, value, limit: nil, cursor: nil, sort: nil, include_archived: nil, app_id: nil, request_options: nil
      )
        @requester.call(
          Operations::INBOX_LIST,
          path: [label, value], query: { limit:, cursor:, sort:, include_archived: }, app_id:, request_options:
        )
      end

      # Like {#list}, item by item, fetching each page when it is reached.
      #
      # @return [Enumerator<Models::InboxItem>]
      def list_all(
        label, value, limit: nil, cursor: nil, sort: nil, include_archived: nil, app_id: nil, request_options: nil,
        &block
      )
        @requester.walk(
          Operations::INBOX_LIST,
          path: [label, value], query: { limit:, cursor:, sort:, include_archived: }, app_id:, request_options:, &block
        )
      end

      # Mark every item as read.
      #
      # Items that are already read keep their `read_at`.
      #
      # @param label [String] How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your
      #   alias labels.
      # @param value [String] The user's value for that label.
      # @return [Models::InboxReadAll]
      def read_all(label, value, app_id: nil, request_options: nil)
        @requester.call(Operations::INBOX_READ_ALL, path: [label, value], app_id:, request_options:)
      end

      # Mark an item as read.
      #
      # Reading it again keeps the first `read_at`.
      #
      # @param label [String] How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your
      #   alias labels.
      # @param value [String] The user's value for that label.
      # @param item_id [String] The inbox item.
      # @return [Models::InboxItem]
      def read(label, value, item_id, app_id: nil, request_options: nil)
        @requester.call(Operations::INBOX_READ, path: [label, value, item_id], app_id:, request_options:)
      end

      # Archive an item.
      #
      # Hides the item from the inbox. `include_archived` still lists it.
      #
      # @param label [String] How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your
      #   alias labels.
      # @param value [String] The user's value for that label.
      # @param item_id [String] The inbox item.
      # @return [Models::Ok]
      def archive(label, value, item_id, app_id: nil, request_options: nil)
        @requester.call(Operations::INBOX_ARCHIVE, path: [label, value, item_id], app_id:, request_options:)
      end
    end

    # Automated series of messages, waits and branches that each user goes through.
    class Journeys < Resource
      # List journeys.
      #
      # Lists the app's journeys, without their graphs.
      #
      # @param limit [Integer] The most items on a page.
      # @param cursor [String] The `next_cursor` of the page before.
      # @param sort [String] The order of the list. The default, `-created_at`, is newest first. One of: created_at,
      #   -created_at.
      # @param status [String] Only this status. One of: draft, active, paused, archived.
      # @param q [String] Only names that contain this text.
      # @return [Models::JourneyPage]
      def list(limit: nil, cursor: nil, sort: nil, status: nil, q: nil, app_id: nil, request_options: nil)
        @requester.call(
          Operations::JOURNEYS_LIST,
          query: { limit:, cursor:, sort:, status:, q: }, app_id:, request_options:
        )
      end

      # Like {#list}, item by item, fetching each page when it is reached.
      #
      # @return [Enumerator<Models::Journey>]
      def list_all(limit: nil, cursor: nil, sort: nil, status: nil, q: nil, app_id: nil, request_options: nil, &block)
        @requester.walk(
          Operations::JOURNEYS_LIST,
          query: { limit:, cursor:, sort:, status:, q: }, app_id:, request_options:, &block
        )
      end

      # Create a journey.
      #
      # Makes a draft. Nobody enters until you publish it.
      #
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [String] :name Required.
      # @option fields [String] :description
      # @option fields [Hash] :graph Without one, the journey starts from a minimal graph.
      # @option fields [Hash] :settings Rules that hold across a journey.
      # @return [Models::JourneyDetail]
      def create(body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(Operations::JOURNEYS_CREATE, body: Encoder.fields(body, fields), app_id:, request_options:)
      end

      # Get a journey.
      #
      # Returns a journey with its graph, which is at `editing.graph`.
      #
      # @param journey_id [String] The journey.
      # @return [Models::JourneyDetail]
      def get(journey_id, app_id: nil, request_options: nil)
        @requester.call(Operations::JOURNEYS_GET, path: [journey_id], app_id:, request_options:)
      end

      # Update a journey.
      #
      # Changes the name or description. This makes no new version.
      #
      # @param journey_id [String] The journey.
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [String] :name
      # @option fields [String] :description
      # @return [Models::JourneyDetail]
      def update(journey_id, body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(
          Operations::JOURNEYS_UPDATE,
          path: [journey_id], body: Encoder.fields(body, fields), app_id:, request_options:
        )
      end

      # Delete a journey.
      #
      # Deletes a journey that was never published. Archive any other.
      #
      # @param journey_id [String] The journey.
      # @return [Models::Ok]
      def delete(journey_id, app_id: nil, request_options: nil)
        @requester.call(Operations::JOURNEYS_DELETE, path: [journey_id], app_id:, request_options:)
      end

      # Save a journey's draft.
      #
      # Replaces the draft's graph and settings, and leaves the published version as it is. An unfinished graph is
      # saved too, with its problems in `issues`.
      #
      # @param journey_id [String] The journey.
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [Hash] :graph Required. The steps of a journey and the links between them, in the layout of
      #   React Flow.
      # @option fields [Hash] :settings Rules that hold across a journey.
      # @return [Models::JourneyDetail]
      def save_draft(journey_id, body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(
          Operations::JOURNEYS_SAVE_DRAFT,
          path: [journey_id], body: Encoder.fields(body, fields), app_id:, request_options:
        )
      end

      # Update a node.
      #
      # Changes one node of the draft, and leaves the published version as it is.
      #
      # @param journey_id [String] The journey.
      # @param node_id [String] The node, by its id in the graph.
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [Hash] :data Merged into the node's data.
      # @option fields [Hash] :position Where an editor draws a node. It has no effect on runs.
      # @return [Models::JourneyDetail]
      def update_node(journey_id, node_id, body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(
          Operations::JOURNEYS_UPDATE_NODE,
          path: [journey_id, node_id], body: Encoder.fields(body, fields), app_id:, request_options:
        )
      end

      # List a journey's versions.
      #
      # Lists every version with its graph, newest first.
      #
      # @param journey_id [String] The journey.
      # @return [Models::JourneyVersionList]
      def versions(journey_id, app_id: nil, request_options: nil)
        @requester.call(Operations::JOURNEYS_VERSIONS, path: [journey_id], app_id:, request_options:)
      end

      # Publish a journey.
      #
      # Checks the draft and makes it the version that users enter. Open runs stay on their own version. A draft with
      # errors is a 400.
      #
      # @param journey_id [String] The journey.
      # @return [Models::JourneyPublishResult]
      def publish(journey_id, app_id: nil, request_options: nil)
        @requester.call(Operations::JOURNEYS_PUBLISH, path: [journey_id], app_id:, request_options:)
      end

      # Pause a journey.
      #
      # Stops an active journey from admitting users, and holds its open runs.
      #
      # @param journey_id [String] The journey.
      # @return [Models::JourneyDetail]
      def pause(journey_id, app_id: nil, request_options: nil)
        @requester.call(Operations::JOURNEYS_PAUSE, path: [journey_id], app_id:, request_options:)
      end

      # Resume a journey.
      #
      # Makes a paused journey active again.
      #
      # @param journey_id [String] The journey.
      # @return [Models::JourneyDetail]
      def resume(journey_id, app_id: nil, request_options: nil)
        @requester.call(Operations::JOURNEYS_RESUME, path: [journey_id], app_id:, request_options:)
      end

      # Archive a journey.
      #
      # Closes a journey for good and ends its open runs.
      #
      # @param journey_id [String] The journey.
      # @return [Models::JourneyDetail]
      def archive(journey_id, app_id: nil, request_options: nil)
        @requester.call(Operations::JOURNEYS_ARCHIVE, path: [journey_id], app_id:, request_options:)
      end

      # Duplicate a journey.
      #
      # Makes a draft with the same graph and settings, and no runs.
      #
      # @param journey_id [String] The journey.
      # @return [Models::JourneyDetail]
      def duplicate(journey_id, app_id: nil, request_options: nil)
        @requester.call(Operations::JOURNEYS_DUPLICATE, path: [journey_id], app_id:, request_options:)
      end

      # Get a journey's results.
      #
      # Counts runs in total and by node, goal and exit reason.
      #
      # @param journey_id [String] The journey.
      # @param version [Integer] The version to count. The default is the published one.
      # @param all_versions [Boolean] Adds up all versions.
      # @return [Models::JourneyStats]
      def stats(journey_id, version: nil, all_versions: nil, app_id: nil, request_options: nil)
        @requester.call(
          Operations::JOURNEYS_STATS,
          path: [journey_id], query: { version:, all_versions: }, app_id:, request_options:
        )
      end

      # List a journey's runs.
      #
      # Lists open and ended runs, without their steps.
      #
      # @param journey_id [String] The journey.
      # @param limit [Integer] The most items on a page.
      # @param cursor [String] The `next_cursor` of the page before.
      # @param sort [String] The order of the list. The default, `-created_at`, is newest first. One of: created_at,
      #   -created_at.
      # @param status [String] Only this status. One of: active, waiting, completed, exited, failed.
      # @param user_id [String] Only runs of this user.
      # @param version [Integer] Only runs on this version.
      # @return [Models::JourneyRunPage]
      def list_runs(
        journey_id, limit: nil, cursor: nil, sort: nil, status: nil, user_id: nil, version: nil, app_id: nil,
        request_options: nil
      )
        @requester.call(
          Operations::JOURNEYS_LIST_RUNS,
          path: [journey_id], query: { limit:, cursor:, sort:, status:, user_id:, version: }, app_id:, request_options:
        )
      end

      # Like {#list_runs}, item by item, fetching each page when it is reached.
      #
      # @return [Enumerator<Models::JourneyRun>]
      def list_runs_all(
        journey_id, limit: nil, cursor: nil, sort: nil, status: nil, user_id: nil, version: nil, app_id: nil,
        request_options: nil, &block
      )
        @requester.walk(
          Operations::JOURNEYS_LIST_RUNS,
          path: [journey_id], query: { limit:, cursor:, sort:, status:, user_id:, version: }, app_id:, request_options:,
          &block
        )
      end

      # Enter a user into a journey.
      #
      # Starts a run for one user. A refusal, also for an unknown user, is not an error: check `entered` and `reason`.
      #
      # @param journey_id [String] The journey.
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [String] :external_id Your own id for a user.
      # @option fields [String] :user_id The user's own id.
      # @option fields [Hash] :alias A user, named by an alias.
      # @option fields [Hash] :context Values that the run's messages read as `custom_data`.
      # @return [Models::JourneyRunResult]
      def trigger_run(journey_id, body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(
          Operations::JOURNEYS_TRIGGER_RUN,
          path: [journey_id], body: Encoder.fields(body, fields), app_id:, request_options:
        )
      end

      # Get a run.
      #
      # Returns a run with each step that it has taken.
      #
      # @param journey_id [String] The journey.
      # @param run_id [String] The run.
      # @return [Models::JourneyRunDetail]
      def get_run(journey_id, run_id, app_id: nil, request_options: nil)
        @requester.call(Operations::JOURNEYS_GET_RUN, path: [journey_id, run_id], app_id:, request_options:)
      end

      # Take a user out of a journey.
      #
      # Ends an open run, which is kept with the status `exited`.
      #
      # @param journey_id [String] The journey.
      # @param run_id [String] The run.
      # @return [Models::JourneyRunDetail]
      def exit_run(journey_id, run_id, app_id: nil, request_options: nil)
        @requester.call(Operations::JOURNEYS_EXIT_RUN, path: [journey_id, run_id], app_id:, request_options:)
      end

      # List a user's runs.
      #
      # Lists a user's runs in all of the app's journeys.
      #
      # @param label [String] How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your
      #   alias labels.
      # @param value [String] The user's value for that label.
      # @return [Models::JourneyUserRunList]
      def list_for_user(label, value, app_id: nil, request_options: nil)
        @requester.call(Operations::JOURNEYS_LIST_FOR_USER, path: [label, value], app_id:, request_options:)
      end
    end

    # Send a message by push, email or SMS, and follow what became of it.
    class Notifications < Resource
      # List messages.
      #
      # Lists the app's messages, whether the API, a campaign or a journey sent them.
      #
      # @param limit [Integer] The most items on a page.
      # @param cursor [String] The `next_cursor` of the page before.
      # @param sort [String] The order of the list. The default, `-created_at`, is newest first. One of: created_at,
      #   -created_at.
      # @param source [String] Only messages from this source. One of: campaign, api, journey, test.
      # @param kind [String] Another name for `source`. One of: campaign, api, journey, test.
      # @param status [String] Only this status. One of: queued, processing, completed, cancelled, failed.
      # @param label [String] Only messages with this label.
      # @return [Models::MessagePage]
      def list(
        limit: nil, cursor: nil, sort: nil, source: nil, kind: nil, status: nil, label: nil, app_id: nil,
        request_options: nil
      )
        @requester.call(
          Operations::NOTIFICATIONS_LIST,
          query: { limit:, cursor:, sort:, source:, kind:, status:, label: }, app_id:, request_options:
        )
      end

      # Like {#list}, item by item, fetching each page when it is reached.
      #
      # @return [Enumerator<Models::Message>]
      def list_all(
        limit: nil, cursor: nil, sort: nil, source: nil, kind: nil, status: nil, label: nil, app_id: nil,
        request_options: nil, &block
      )
        @requester.walk(
          Operations::NOTIFICATIONS_LIST,
          query: { limit:, cursor:, sort:, source:, kind:, status:, label: }, app_id:, request_options:, &block
        )
      end

      # Send a notification.
      #
      # Stores the message and delivers it in the background. It needs `contents`, unless a template, email content or
      # `content_available` stands in. With an idempotency key, repeating the request sends nothing more. A send that
      # would cross the monthly quota is refused whole.
      #
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [Hash] :headings The title.
      # @option fields [Hash] :contents The body of a push, and the text of an SMS.
      # @option fields [Hash] :subtitle A line under the title.
      # @option fields [String] :url Opened on a click.
      # @option fields [String] :app_url Opened by mobile apps in place of `url`.
      # @option fields [String] :big_picture A large image.
      # @option fields [Hash] :data Texts that are handed to your app with the push.
      # @option fields [Array<Hash>] :buttons Action buttons on iOS and Android.
      # @option fields [Hash] :custom_data Variables for Liquid, read as `custom_data.<key>`.
      # @option fields [Hash] :ios_attachments Media to attach on iOS, by an id of your choice.
      # @option fields [String] :ios_sound A sound file in the iOS app.
      # @option fields [String] :ios_category A notification category that the iOS app registered.
      # @option fields [String] :thread_id iOS groups the notifications that share it.
      # @option fields [String] :ios_badge_type Whether the badge is left alone, set to `ios_badge_count` or raised
      #   by it. One of: None, SetTo, Increase.
      # @option fields [Integer] :ios_badge_count The number that `ios_badge_type` applies.
      # @option fields [String] :ios_interruption_level How far a notification may interrupt on iOS. One of:
      #   passive, active, time-sensitive, critical.
      # @option fields [Numeric] :ios_relevance_score The rank in the iOS notification summary, where 1 is highest.
      # @option fields [String] :target_content_identifier The window of the iOS app to bring forward.
      # @option fields [Boolean] :content_available Wakes the app in the background. With it, a push needs no text.
      # @option fields [Boolean] :mutable_content Lets the iOS app's service extension change the notification.
      # @option fields [String] :android_channel_id The Android notification channel.
      # @option fields [String] :android_group Android groups the notifications that share it.
      # @option fields [String] :android_sound A sound resource in the Android app.
      # @option fields [String] :small_icon The Android resource for the status bar icon.
      # @option fields [String] :large_icon A link, or the name of an Android resource.
      # @option fields [String] :android_accent_color `RRGGBB` or `AARRGGBB`, without `#`.
      # @option fields [Integer] :android_visibility What the lock screen shows: 1 everything, 0 that there is a
      #   notification, -1 nothing.
      # @option fields [String] :chrome_web_icon The icon in browsers.
      # @option fields [String] :chrome_web_image A large image in browsers.
      # @option fields [String] :chrome_web_badge A small monochrome icon in browsers.
      # @option fields [String] :web_push_topic A web push replaces an undelivered one with the same topic.
      # @option fields [Array<Hash>] :web_buttons Action buttons in browsers.
      # @option fields [Boolean] :require_interaction Keeps a web push on screen until the user acts on it.
      # @option fields [String] :email_subject
      # @option fields [String] :email_preheader The preview that mail clients show after the subject.
      # @option fields [String] :email_body HTML or plain text.
      # @option fields [String] :email_mjml MJML source, as an alternative to `email_body`.
      # @option fields [String] :email_from_name Replaces the channel's sender name.
      # @option fields [String] :email_from_address Replaces the channel's sender address.
      # @option fields [String] :email_reply_to_address Where replies go.
      # @option fields [Boolean] :disable_email_click_tracking Leaves the email's links as they are.
      # @option fields [String] :sms_from Replaces the channel's sender number or name.
      # @option fields [Boolean] :disable_sms_link_shortening Leaves the links in an SMS as they are.
      # @option fields [Array<String>] :sms_media_urls Media to send as MMS.
      # @option fields [Boolean] :add_to_inbox Also puts the message in each targeted user's inbox.
      # @option fields [Integer] :inbox_ttl Seconds until the inbox item expires.
      # @option fields [Time] :send_after Holds the message until this time. A time in the past means now.
      # @option fields [String] :delayed_option When each recipient gets a message: `timezone` at
      #   `delivery_time_of_day` in their own zone, `optimized` at a time chosen for them. One of: timezone,
      #   optimized.
      # @option fields [String] :delivery_time_of_day The local time of delivery, which `delayed_option: timezone`
      #   needs.
      # @option fields [String] :collapse_id On a device, a push replaces an earlier one with the same id.
      # @option fields [Integer] :priority 10 delivers at once; 5 lets the device save power.
      # @option fields [Integer] :ttl Seconds until an undelivered message expires. The default is the app's
      #   `defaultTtlSeconds`.
      # @option fields [Integer] :throttle_rate_per_minute The most deliveries in a minute. 0 means no limit.
      # @option fields [Boolean] :frequency_cap_exempt Ignores the app's frequency caps.
      # @option fields [Boolean] :quiet_hours_exempt Ignores the app's quiet hours.
      # @option fields [Boolean] :one_per_user Sends to only one subscription of each user.
      # @option fields [Boolean] :include_unsubscribed Also sends to unsubscribed subscriptions, as a receipt or a
      #   password reset may need.
      # @option fields [Hash] :target Required. Who is to get a message. A target without a selector, or with an
      #   unknown segment, is refused; one that matches nobody is accepted.
      # @option fields [String] :template_id A template to take the content from. Content in this request overrides
      #   it, field by field.
      # @option fields [String] :name A name for reports. Recipients do not see it.
      # @option fields [Array<String>] :labels Your own labels, to find the message by.
      # @option fields [String] :category The key of a category. Users who opted out of it get nothing.
      # @return [Models::NotificationReceipt]
      def create(body = nil, app_id: nil, idempotency_key: nil, request_options: nil, **fields)
        @requester.call(
          Operations::NOTIFICATIONS_CREATE,
          body: Encoder.fields(body, fields), app_id:, idempotency_key:, request_options:
        )
      end

      # Count the recipients of a target.
      #
      # Tells how many subscriptions a send would reach. Nothing is sent and no quota is used.
      #
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [Hash] :target Required. Who is to get a message. A target without a selector, or with an
      #   unknown segment, is refused; one that matches nobody is accepted.
      # @option fields [Boolean] :include_unsubscribed Also counts unsubscribed subscriptions.
      # @return [Models::NotificationEstimate]
      def estimate(body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(
          Operations::NOTIFICATIONS_ESTIMATE,
          body: Encoder.fields(body, fields), app_id:, request_options:
        )
      end

      # Get a message.
      #
      # Returns a message with its status and its counts so far.
      #
      # @param message_id [String] The message.
      # @return [Models::Message]
      def get(message_id, app_id: nil, request_options: nil)
        @requester.call(Operations::NOTIFICATIONS_GET, path: [message_id], app_id:, request_options:)
      end

      # Cancel a message.
      #
      # Stops the deliveries that are still pending, and keeps the record. A message that has finished cannot be
      # cancelled.
      #
      # @param message_id [String] The message.
      # @return [Models::Message]
      def cancel(message_id, app_id: nil, request_options: nil)
        @requester.call(Operations::NOTIFICATIONS_CANCEL, path: [message_id], app_id:, request_options:)
      end

      # List a message's deliveries.
      #
      # Shows what became of the message at each subscription.
      #
      # @param message_id [String] The message.
      # @param limit [Integer] The most items on a page.
      # @param cursor [String] The `next_cursor` of the page before.
      # @param sort [String] The order of the list. The default, `-created_at`, is newest first. One of: created_at,
      #   -created_at.
      # @param status [String] Only this status. One of: pending, sent, delivered, failed, bounced, suppressed,
      #   expired, cancelled.
      # @return [Models::DeliveryPage]
      def deliveries(message_id, limit: nil, cursor: nil, sort: nil, status: nil, app_id: nil, request_options: nil)
        @requester.call(
          Operations::NOTIFICATIONS_DELIVERIES,
          path: [message_id], query: { limit:, cursor:, sort:, status: }, app_id:, request_options:
        )
      end

      # Like {#deliveries}, item by item, fetching each page when it is reached.
      #
      # @return [Enumerator<Models::Delivery>]
      def deliveries_all(
        message_id, limit: nil, cursor: nil, sort: nil, status: nil, app_id: nil, request_options: nil, &block
      )
        @requester.walk(
          Operations::NOTIFICATIONS_DELIVERIES,
          path: [message_id], query: { limit:, cursor:, sort:, status: }, app_id:, request_options:, &block
        )
      end

      # Export a message's deliveries.
      #
      # Starts a CSV export of the deliveries, or returns the one that is under way or not yet expired. Call it again
      # until `download_url` is set.
      #
      # @param message_id [String] The message.
      # @return [Models::Export]
      def history(message_id, app_id: nil, request_options: nil)
        @requester.call(Operations::NOTIFICATIONS_HISTORY, path: [message_id], app_id:, request_options:)
      end

      # Export a message's events.
      #
      # Starts a CSV export of its sends, deliveries, opens, clicks and failures. Follow the job with `exports.get`.
      #
      # @param message_id [String] The message.
      # @return [Models::Export]
      def export_events(message_id, app_id: nil, request_options: nil)
        @requester.call(Operations::NOTIFICATIONS_EXPORT_EVENTS, path: [message_id], app_id:, request_options:)
      end
    end

    # The account that owns the apps: its members, audit log and usage.
    class Organization < Resource
      # Get the organization.
      #
      # Gives the organization that the key belongs to.
      #
      # @return [Models::Organization]
      def get(request_options: nil)
        @requester.call(Operations::ORGANIZATION_GET, request_options:)
      end

      # List members.
      #
      # Lists everyone with access to the organization.
      #
      # @return [Models::MemberList]
      def members(request_options: nil)
        @requester.call(Operations::ORGANIZATION_MEMBERS, request_options:)
      end

      # List audit log entries.
      #
      # Lists changes to the organization and its apps.
      #
      # @param limit [Integer] The most items on a page.
      # @param cursor [String] The `next_cursor` of the page before.
      # @param sort [String] The order of the list. The default, `-created_at`, is newest first. One of: created_at,
      #   -created_at.
      # @param action [String] Only this action.
      # @param actor_id [String] Only changes by this key or account.
      # @param app_id [String] Only changes to this app.
      # @param from [Time] Only changes at or after this time.
      # @param to [Time] Only changes before this time.
      # @return [Models::AuditEntryPage]
      def audit_logs(
        limit: nil, cursor: nil, sort: nil, action: nil, actor_id: nil, app_id: nil, from: nil, to: nil,
        request_options: nil
      )
        @requester.call(
          Operations::ORGANIZATION_AUDIT_LOGS,
          query: { limit:, cursor:, sort:, action:, actor_id:, app_id:, from:, to: }, request_options:
        )
      end

      # Like {#audit_logs}, item by item, fetching each page when it is reached.
      #
      # @return [Enumerator<Models::AuditEntry>]
      def audit_logs_all(
        limit: nil, cursor: nil, sort: nil, action: nil, actor_id: nil, app_id: nil, from: nil, to: nil,
        request_options: nil, &block
      )
        @requester.walk(
          Operations::ORGANIZATION_AUDIT_LOGS,
          query: { limit:, cursor:, sort:, action:, actor_id:, app_id:, from:, to: }, request_options:, &block
        )
      end

      # Get usage.
      #
      # Compares this month's usage with the plan's quotas, and breaks it down by app and by day.
      #
      # @param days [Integer] How many days `daily` covers.
      # @return [Models::UsageReport]
      def usage(days: nil, request_options: nil)
        @requester.call(Operations::ORGANIZATION_USAGE, query: { days: }, request_options:)
      end
    end

    # Categories of messages, and which of them each user wants.
    class Preferences < Resource
      # List categories.
      #
      # Lists every category of the app, in the order of `position`.
      #
      # @return [Models::CategoryList]
      def list_categories(app_id: nil, request_options: nil)
        @requester.call(Operations::PREFERENCES_LIST_CATEGORIES, app_id:, request_options:)
      end

      # Create a category.
      #
      # Adds a kind of message that users can opt in to or out of. A key that is taken is a conflict.
      #
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [String] :key Required. Names the category in messages and preferences. It cannot change.
      # @option fields [Hash] :name Required. The name that users see, by two-letter language code.
      # @option fields [Hash] :description The explanation that users see, by two-letter language code.
      # @option fields [Array<String>] :channels The channels that it applies to. Null means all.
      # @option fields [Boolean] :default_opted_in Whether a user who has made no choice gets its messages.
      # @option fields [Integer] :position Its place in the list, lowest first.
      # @return [Models::Category]
      def create_category(body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(
          Operations::PREFERENCES_CREATE_CATEGORY,
          body: Encoder.fields(body, fields), app_id:, request_options:
        )
      end

      # Update a category.
      #
      # Changes the fields that are sent. The key cannot change.
      #
      # @param category_id [String] The category, by id and not by key.
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [Hash] :name The name that users see, by two-letter language code.
      # @option fields [Hash] :description The explanation that users see, by two-letter language code.
      # @option fields [Array<String>] :channels The channels that it applies to. Null means all.
      # @option fields [Boolean] :default_opted_in Whether a user who has made no choice gets its messages.
      # @option fields [Integer] :position Its place in the list, lowest first.
      # @return [Models::Category]
      def update_category(category_id, body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(
          Operations::PREFERENCES_UPDATE_CATEGORY,
          path: [category_id], body: Encoder.fields(body, fields), app_id:, request_options:
        )
      end

      # Delete a category.
      #
      # Deletes the category and every user's choices for it.
      #
      # @param category_id [String] The category, by id and not by key.
      # @return [Models::Ok]
      def delete_category(category_id, app_id: nil, request_options: nil)
        @requester.call(Operations::PREFERENCES_DELETE_CATEGORY, path: [category_id], app_id:, request_options:)
      end

      # Get a user's preferences.
      #
      # Returns what applies for each category, and a further row for each choice about one channel. A choice for one
      # channel beats a choice for all, which beats the category's default.
      #
      # @param label [String] How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your
      #   alias labels.
      # @param value [String] The user's value for that label.
      # @return [Models::UserPreferences]
      def get_user(label, value, app_id: nil, request_options: nil)
        @requester.call(Operations::PREFERENCES_GET_USER, path: [label, value], app_id:, request_options:)
      end

      # Set a user's preferences.
      #
      # Changes only the pairs of category and channel that are listed. An unknown category is a 404.
      #
      # @param label [String] How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your
      #   alias labels.
      # @param value [String] The user's value for that label.
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [Array<Hash>] :preferences Required.
      # @return [Models::UserPreferences]
      def set_user(label, value, body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(
          Operations::PREFERENCES_SET_USER,
          path: [label, value], body: Encoder.fields(body, fields), app_id:, request_options:
        )
      end
    end

    # Saved filters that name a group of users.
    class Segments < Resource
      # List segments.
      #
      # Lists the app's segments, each with its last estimate.
      #
      # @param limit [Integer] The most items on a page.
      # @param cursor [String] The `next_cursor` of the page before.
      # @param sort [String] The order of the list. The default, `-created_at`, is newest first. One of: created_at,
      #   -created_at.
      # @param q [String] Only names that contain this text.
      # @return [Models::SegmentPage]
      def list(limit: nil, cursor: nil, sort: nil, q: nil, app_id: nil, request_options: nil)
        @requester.call(Operations::SEGMENTS_LIST, query: { limit:, cursor:, sort:, q: }, app_id:, request_options:)
      end

      # Like {#list}, item by item, fetching each page when it is reached.
      #
      # @return [Enumerator<Models::Segment>]
      def list_all(limit: nil, cursor: nil, sort: nil, q: nil, app_id: nil, request_options: nil, &block)
        @requester.walk(
          Operations::SEGMENTS_LIST,
          query: { limit:, cursor:, sort:, q: }, app_id:, request_options:, &block
        )
      end

      # Create a segment.
      #
      # Saves a filter under a name, for use in targets and campaigns.
      #
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [String] :name Required.
      # @option fields [String] :description A note for your team.
      # @option fields [Hash] :definition Required. A filter that you send. An empty filter or group is refused,
      #   because it would select everyone.
      # @option fields [Boolean] :is_dynamic Whether members follow the filter over time. False fixes them when the
      #   segment is saved.
      # @return [Models::Segment]
      def create(body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(Operations::SEGMENTS_CREATE, body: Encoder.fields(body, fields), app_id:, request_options:)
      end

      # Preview a filter.
      #
      # Counts the users that a filter matches and shows a few of them. Nothing is saved.
      #
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [Hash] :definition Required. A filter that you send. An empty filter or group is refused,
      #   because it would select everyone.
      # @option fields [Integer] :limit The most users in the sample.
      # @return [Models::SegmentPreview]
      def preview(body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(Operations::SEGMENTS_PREVIEW, body: Encoder.fields(body, fields), app_id:, request_options:)
      end

      # Get a segment.
      #
      # Returns a segment with its filter and last estimate.
      #
      # @param segment_id [String] The segment.
      # @return [Models::Segment]
      def get(segment_id, app_id: nil, request_options: nil)
        @requester.call(Operations::SEGMENTS_GET, path: [segment_id], app_id:, request_options:)
      end

      # Update a segment.
      #
      # A new `definition` replaces the old one whole and clears the estimate.
      #
      # @param segment_id [String] The segment.
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [String] :name
      # @option fields [String] :description A note for your team.
      # @option fields [Hash] :definition A filter that you send. An empty filter or group is refused, because it
      #   would select everyone.
      # @option fields [Boolean] :is_dynamic Whether members follow the filter over time. False fixes them when the
      #   segment is saved.
      # @return [Models::Segment]
      def update(segment_id, body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(
          Operations::SEGMENTS_UPDATE,
          path: [segment_id], body: Encoder.fields(body, fields), app_id:, request_options:
        )
      end

      # Delete a segment.
      #
      # Its users stay. A segment that an unfinished campaign uses cannot be deleted.
      #
      # @param segment_id [String] The segment.
      # @return [Models::Ok]
      def delete(segment_id, app_id: nil, request_options: nil)
        @requester.call(Operations::SEGMENTS_DELETE, path: [segment_id], app_id:, request_options:)
      end

      # List the campaigns that use a segment.
      #
      # Lists every campaign whose audience includes or excludes the segment.
      #
      # @param segment_id [String] The segment.
      # @return [Models::SegmentCampaignList]
      def used_by(segment_id, app_id: nil, request_options: nil)
        @requester.call(Operations::SEGMENTS_USED_BY, path: [segment_id], app_id:, request_options:)
      end

      # Count a segment.
      #
      # Counts the members and stores the result as `estimated_count`. A count is reused for 10 minutes.
      #
      # @param segment_id [String] The segment.
      # @param force [Boolean] Counts afresh and in full.
      # @return [Models::SegmentEstimate]
      def estimate(segment_id, force: nil, app_id: nil, request_options: nil)
        @requester.call(Operations::SEGMENTS_ESTIMATE, path: [segment_id], query: { force: }, app_id:, request_options:)
      end
    end

    # The devices, browsers, email addresses and phone numbers at which users are reached.
    class Subscriptions < Resource
      # Get a subscription.
      #
      # Returns a subscription with its status and device.
      #
      # @param subscription_id [String] The subscription.
      # @return [Models::Subscription]
      def get(subscription_id, app_id: nil, request_options: nil)
        @requester.call(Operations::SUBSCRIPTIONS_GET, path: [subscription_id], app_id:, request_options:)
      end

      # Update a subscription.
      #
      # Changes the fields that are sent; `device` is merged key by key. A token that another subscription holds is a
      # conflict.
      #
      # @param subscription_id [String] The subscription.
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [String] :token The push token, email address, phone number with its country code, or web
      #   push subscription as JSON text.
      # @option fields [Hash] :device Facts to record about a device.
      # @option fields [String] :status The statuses that you can give a subscription. One of: subscribed,
      #   unsubscribed.
      # @option fields [Boolean] :test_device Whether test sends reach it.
      # @option fields [String] :test_device_name Your name for the test device.
      # @return [Models::Subscription]
      def update(subscription_id, body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(
          Operations::SUBSCRIPTIONS_UPDATE,
          path: [subscription_id], body: Encoder.fields(body, fields), app_id:, request_options:
        )
      end

      # Delete a subscription.
      #
      # Removes the subscription and keeps its user. To remember an opt-out, set its `status` to `unsubscribed`
      # instead.
      #
      # @param subscription_id [String] The subscription.
      # @return [Models::Ok]
      def delete(subscription_id, app_id: nil, request_options: nil)
        @requester.call(Operations::SUBSCRIPTIONS_DELETE, path: [subscription_id], app_id:, request_options:)
      end

      # Get the ids of a subscription's user.
      #
      # Returns every id of the user who owns the subscription.
      #
      # @param subscription_id [String] The subscription.
      # @return [Models::UserIdentity]
      def get_user_identity(subscription_id, app_id: nil, request_options: nil)
        @requester.call(Operations::SUBSCRIPTIONS_GET_USER_IDENTITY, path: [subscription_id], app_id:, request_options:)
      end

      # Give a subscription to a user.
      #
      # Attaches the subscription to the user with this external id, who is created if there is none.
      #
      # @param subscription_id [String] The subscription.
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [String] :external_id Required. Your own id for a user.
      # @return [Models::Subscription]
      def set_owner(subscription_id, body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(
          Operations::SUBSCRIPTIONS_SET_OWNER,
          path: [subscription_id], body: Encoder.fields(body, fields), app_id:, request_options:
        )
      end

      # Update a subscription by its token.
      #
      # Works like `subscriptions.update`, for when you have the token and not the id.
      #
      # @param token_type [String] The channel of the token. One of: ios_push, android_push, web_push, email, sms,
      #   iOSPush, AndroidPush, ChromePush, FirefoxPush, SafariPush, Email, SMS.
      # @param token [String] The token, address or number. Addresses and numbers match in any usual spelling.
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [String] :token The push token, email address, phone number with its country code, or web
      #   push subscription as JSON text.
      # @option fields [Hash] :device Facts to record about a device.
      # @option fields [String] :status The statuses that you can give a subscription. One of: subscribed,
      #   unsubscribed.
      # @option fields [Boolean] :test_device Whether test sends reach it.
      # @option fields [String] :test_device_name Your name for the test device.
      # @return [Models::Subscription]
      def update_by_token(token_type, token, body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(
          Operations::SUBSCRIPTIONS_UPDATE_BY_TOKEN,
          path: [token_type, token], body: Encoder.fields(body, fields), app_id:, request_options:
        )
      end
    end

    # Email addresses and phone numbers that must get nothing.
    class Suppressions < Resource
      # List suppressions.
      #
      # Addresses are stored only as a digest, so `value` finds one by exact match and the list shows them masked.
      #
      # @param limit [Integer] The most items on a page.
      # @param cursor [String] The `next_cursor` of the page before.
      # @param sort [String] The order of the list. The default, `-created_at`, is newest first. One of: created_at,
      #   -created_at.
      # @param channel [String] Only this channel. One of: email, sms.
      # @param reason [String] Only this reason. One of: bounce, complaint, manual, unsubscribe_link, stop.
      # @param value [String] Only this address or number.
      # @return [Models::SuppressionPage]
      def list(
        limit: nil, cursor: nil, sort: nil, channel: nil, reason: nil, value: nil, app_id: nil, request_options: nil
      )
        @requester.call(
          Operations::SUPPRESSIONS_LIST,
          query: { limit:, cursor:, sort:, channel:, reason:, value: }, app_id:, request_options:
        )
      end

      # Like {#list}, item by item, fetching each page when it is reached.
      #
      # @return [Enumerator<Models::Suppression>]
      def list_all(
        limit: nil, cursor: nil, sort: nil, channel: nil, reason: nil, value: nil, app_id: nil, request_options: nil,
        &block
      )
        @requester.walk(
          Operations::SUPPRESSIONS_LIST,
          query: { limit:, cursor:, sort:, channel:, reason:, value: }, app_id:, request_options:, &block
        )
      end

      # Suppress an address.
      #
      # Stops email or SMS to an address. Suppressing it again updates its entry.
      #
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [String] :channel Required. A channel whose addresses can be suppressed. One of: email, sms.
      # @option fields [String] :value Required. The email address or phone number.
      # @option fields [String] :reason The default is `manual`. One of: bounce, complaint, manual,
      #   unsubscribe_link, stop.
      # @option fields [Time] :expires_at When the entry stops applying.
      # @option fields [String] :note Kept as `detail.note`.
      # @return [Models::Suppression]
      def create(body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(Operations::SUPPRESSIONS_CREATE, body: Encoder.fields(body, fields), app_id:, request_options:)
      end

      # Remove a suppression.
      #
      # The address can be sent to again.
      #
      # @param suppression_id [String] The suppression.
      # @return [Models::Ok]
      def remove(suppression_id, app_id: nil, request_options: nil)
        @requester.call(Operations::SUPPRESSIONS_REMOVE, path: [suppression_id], app_id:, request_options:)
      end
    end

    # Saved, versioned content with Liquid variables.
    class Templates < Resource
      # List templates.
      #
      # Each template comes with the content of its current version.
      #
      # @param limit [Integer] The most items on a page.
      # @param cursor [String] The `next_cursor` of the page before.
      # @param sort [String] The order of the list. The default, `-created_at`, is newest first. One of: created_at,
      #   -created_at.
      # @param q [String] Only templates whose name contains this.
      # @param channel [String] Only this channel. One of: ios_push, android_push, web_push, email, sms.
      # @return [Models::TemplatePage]
      def list(limit: nil, cursor: nil, sort: nil, q: nil, channel: nil, app_id: nil, request_options: nil)
        @requester.call(
          Operations::TEMPLATES_LIST,
          query: { limit:, cursor:, sort:, q:, channel: }, app_id:, request_options:
        )
      end

      # Like {#list}, item by item, fetching each page when it is reached.
      #
      # @return [Enumerator<Models::Template>]
      def list_all(limit: nil, cursor: nil, sort: nil, q: nil, channel: nil, app_id: nil, request_options: nil, &block)
        @requester.walk(
          Operations::TEMPLATES_LIST,
          query: { limit:, cursor:, sort:, q:, channel: }, app_id:, request_options:, &block
        )
      end

      # Create a template.
      #
      # The content becomes version 1. Its texts are Liquid, and can read `user.external_id`, `user.tags`,
      # `user.properties` and `custom_data`.
      #
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [String] :name Required.
      # @option fields [String] :channel Null means that the template serves several channels. One of: ios_push,
      #   android_push, web_push, email, sms.
      # @option fields [Array<String>] :tags Your own labels for the template.
      # @option fields [Hash] :content Required. What a message is to say on each channel.
      # @return [Models::Template]
      def create(body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(Operations::TEMPLATES_CREATE, body: Encoder.fields(body, fields), app_id:, request_options:)
      end

      # Get a template.
      #
      # The template comes with the content of its current version.
      #
      # @param template_id [String] The template.
      # @return [Models::Template]
      def get(template_id, app_id: nil, request_options: nil)
        @requester.call(Operations::TEMPLATES_GET, path: [template_id], app_id:, request_options:)
      end

      # Update a template.
      #
      # Content that differs from the current version replaces it whole, as a new version. Other changes make no
      # version.
      #
      # @param template_id [String] The template.
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [String] :name
      # @option fields [String] :channel Null means that the template serves several channels. One of: ios_push,
      #   android_push, web_push, email, sms.
      # @option fields [Array<String>] :tags Your own labels for the template.
      # @option fields [Hash] :content Replaces the content whole.
      # @return [Models::Template]
      def update(template_id, body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(
          Operations::TEMPLATES_UPDATE,
          path: [template_id], body: Encoder.fields(body, fields), app_id:, request_options:
        )
      end

      # Delete a template.
      #
      # Messages that were sent with it stay. It is a 409 while an unfinished campaign uses the template.
      #
      # @param template_id [String] The template.
      # @return [Models::Ok]
      def delete(template_id, app_id: nil, request_options: nil)
        @requester.call(Operations::TEMPLATES_DELETE, path: [template_id], app_id:, request_options:)
      end

      # Copy a template to another app.
      #
      # Makes a new template from the current version, in an app of the same organization that the key can reach.
      #
      # @param template_id [String] The template.
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [String] :target_app_id Required. The app that gets the copy.
      # @option fields [String] :name The default is the name of the original.
      # @return [Models::Template]
      def copy_to_app(template_id, body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(
          Operations::TEMPLATES_COPY_TO_APP,
          path: [template_id], body: Encoder.fields(body, fields), app_id:, request_options:
        )
      end

      # List the versions of a template.
      #
      # The newest version comes first.
      #
      # @param template_id [String] The template.
      # @return [Models::TemplateVersionList]
      def versions(template_id, app_id: nil, request_options: nil)
        @requester.call(Operations::TEMPLATES_VERSIONS, path: [template_id], app_id:, request_options:)
      end

      # Get the results of a template.
      #
      # Sums the messages that used any version of the template.
      #
      # @param template_id [String] The template.
      # @return [Models::TemplateStats]
      def stats(template_id, app_id: nil, request_options: nil)
        @requester.call(Operations::TEMPLATES_STATS, path: [template_id], app_id:, request_options:)
      end

      # Preview a template.
      #
      # Renders the template for a sample user on one channel. Nothing is sent or stored.
      #
      # @param template_id [String] The template.
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [String] :channel The default is `ios_push`. One of: ios_push, android_push, web_push, email,
      #   sms.
      # @option fields [String] :language The language of the sample user.
      # @option fields [Integer] :version The default is the current version.
      # @option fields [Hash] :user Sample data for a preview. No stored user is read.
      # @option fields [Hash] :custom_data Variables, read as `custom_data.<key>`.
      # @option fields [Hash] :content Unsaved content to preview in place of the template's.
      # @return [Models::TemplatePreview]
      def render(template_id, body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(
          Operations::TEMPLATES_RENDER,
          path: [template_id], body: Encoder.fields(body, fields), app_id:, request_options:
        )
      end
    end

    # The people that you send to, with their ids, tags and properties.
    class Users < Resource
      # List users.
      #
      # Lists the app's users, without those that were merged or deleted. To visit each user exactly once, sort by
      # `created_at`, which never changes.
      #
      # @param limit [Integer] The most items on a page.
      # @param cursor [String] The `next_cursor` of the page before.
      # @param sort [String] The order of the list. The default, `-created_at`, is newest first. One of: created_at,
      #   -created_at, last_active_at, -last_active_at.
      # @param q [String] A user's id, or part of an external id or alias value.
      # @param tag [String] Only users with this tag, as `key:value`.
      # @param last_active_after [Time] Only users last active after this time.
      # @param last_active_before [Time] Only users last active before this time.
      # @return [Models::UserPage]
      def list(
        limit: nil, cursor: nil, sort: nil, q: nil, tag: nil, last_active_after: nil, last_active_before: nil,
        app_id: nil, request_options: nil
      )
        @requester.call(
          Operations::USERS_LIST,
          query: { limit:, cursor:, sort:, q:, tag:, last_active_after:, last_active_before: }, app_id:,
          request_options:
        )
      end

      # Like {#list}, item by item, fetching each page when it is reached.
      #
      # @return [Enumerator<Models::User>]
      def list_all(
        limit: nil, cursor: nil, sort: nil, q: nil, tag: nil, last_active_after: nil, last_active_before: nil,
        app_id: nil, request_options: nil, &block
      )
        @requester.walk(
          Operations::USERS_LIST,
          query: { limit:, cursor:, sort:, q:, tag:, last_active_after:, last_active_before: }, app_id:,
          request_options:, &block
        )
      end

      # Create or update a user.
      #
      # Finds the user by external id, or creates one, and answers 201 either way. Tags and properties are merged key
      # by key, and subscriptions are matched by token. An alias that another user holds is a conflict.
      #
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [String] :external_id Your own id for a user.
      # @option fields [Hash] :identity Ids by label. Each but `external_id` becomes an alias.
      # @option fields [Hash] :properties Any JSON values by key.
      # @option fields [Hash] :tags Short texts by key, for targeting and templates.
      # @option fields [Array<Hash>] :subscriptions Subscriptions to add or update.
      # @return [Models::UserDetail]
      def upsert(body = nil, app_id: nil, idempotency_key: nil, request_options: nil, **fields)
        @requester.call(
          Operations::USERS_UPSERT,
          body: Encoder.fields(body, fields), app_id:, idempotency_key:, request_options:
        )
      end

      # Search users.
      #
      # Lists the users that a filter matches. The paging fields travel in the body.
      #
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [Hash] :definition Required. A filter that you send. An empty filter or group is refused,
      #   because it would select everyone.
      # @option fields [Integer] :limit The most items on a page.
      # @option fields [String] :cursor The `next_cursor` of the page before.
      # @option fields [String] :sort The order of the list. The default, `-created_at`, is newest first. One of:
      #   created_at, -created_at, last_active_at, -last_active_at.
      # @return [Models::UserPage]
      def search(body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(Operations::USERS_SEARCH, body: Encoder.fields(body, fields), app_id:, request_options:)
      end

      # Like {#search}, item by item, fetching each page when it is reached.
      #
      # @return [Enumerator<Models::User>]
      def search_all(body = nil, app_id: nil, request_options: nil, **fields, &block)
        @requester.walk(Operations::USERS_SEARCH, body: Encoder.fields(body, fields), app_id:, request_options:, &block)
      end

      # Get a user.
      #
      # Finds a user by any of their ids, and returns them with their aliases and subscriptions.
      #
      # @param label [String] How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your
      #   alias labels.
      # @param value [String] The user's value for that label.
      # @return [Models::UserDetail]
      def get_by_alias(label, value, app_id: nil, request_options: nil)
        @requester.call(Operations::USERS_GET_BY_ALIAS, path: [label, value], app_id:, request_options:)
      end

      # Update a user.
      #
      # Merges tags and properties key by key, and adds `deltas` to the counters. A repeated request adds them again.
      #
      # @param label [String] How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your
      #   alias labels.
      # @param value [String] The user's value for that label.
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [Hash] :properties Properties to set. Null removes a property.
      # @option fields [Hash] :tags Tags to set. Null removes a tag.
      # @option fields [Hash] :deltas Amounts to add to a user's counters.
      # @return [Models::UserDetail]
      def update(label, value, body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(
          Operations::USERS_UPDATE,
          path: [label, value], body: Encoder.fields(body, fields), app_id:, request_options:
        )
      end

      # Delete a user.
      #
      # Erases the user and their subscriptions. Their events stay, with no properties and no link to them.
      #
      # @param label [String] How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your
      #   alias labels.
      # @param value [String] The user's value for that label.
      # @return [Models::Ok]
      def delete(label, value, app_id: nil, request_options: nil)
        @requester.call(Operations::USERS_DELETE, path: [label, value], app_id:, request_options:)
      end

      # Get a user's ids.
      #
      # Returns the user's own id, external id and aliases.
      #
      # @param label [String] How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your
      #   alias labels.
      # @param value [String] The user's value for that label.
      # @return [Models::UserIdentity]
      def get_identity(label, value, app_id: nil, request_options: nil)
        @requester.call(Operations::USERS_GET_IDENTITY, path: [label, value], app_id:, request_options:)
      end

      # Add aliases to a user.
      #
      # A user has one value for each label, so a label that is already set is overwritten. `hs_id` cannot be set, and
      # an alias that another user holds is a conflict.
      #
      # @param label [String] How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your
      #   alias labels.
      # @param value [String] The user's value for that label.
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [Hash] :identity Required. The ids by label: `hs_id`, `external_id` if there is one, and each
      #   alias.
      # @return [Models::UserDetail]
      def add_aliases(label, value, body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(
          Operations::USERS_ADD_ALIASES,
          path: [label, value], body: Encoder.fields(body, fields), app_id:, request_options:
        )
      end

      # Remove an alias.
      #
      # The user can no longer be found by it, and another user may take it.
      #
      # @param label [String] How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your
      #   alias labels.
      # @param value [String] The user's value for that label.
      # @param alias_label [String] The label of the alias to remove.
      # @return [Models::UserDetail]
      def remove_alias(label, value, alias_label, app_id: nil, request_options: nil)
        @requester.call(Operations::USERS_REMOVE_ALIAS, path: [label, value, alias_label], app_id:, request_options:)
      end

      # Export a user's data.
      #
      # Returns the user with their subscriptions and recent events, to answer a request for personal data. It has a
      # narrower rate limit of its own.
      #
      # @param label [String] How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your
      #   alias labels.
      # @param value [String] The user's value for that label.
      # @return [Models::UserExport]
      def export(label, value, app_id: nil, request_options: nil)
        @requester.call(Operations::USERS_EXPORT, path: [label, value], app_id:, request_options:)
      end

      # Add a subscription to a user.
      #
      # If the app already has the token, that subscription is updated and moves to this user.
      #
      # @param label [String] How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your
      #   alias labels.
      # @param value [String] The user's value for that label.
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [String] :channel Required. A way to reach a user. One of: ios_push, android_push, web_push,
      #   email, sms.
      # @option fields [String] :token Required. The push token, email address, phone number with its country code,
      #   or web push subscription as JSON text.
      # @option fields [Hash] :device Facts to record about a device.
      # @option fields [String] :status A new subscription is `subscribed` by default. Only an update resubscribes
      #   one that is `unsubscribed`. One of: subscribed, unsubscribed.
      # @return [Models::Subscription]
      def add_subscription(label, value, body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(
          Operations::USERS_ADD_SUBSCRIPTION,
          path: [label, value], body: Encoder.fields(body, fields), app_id:, request_options:
        )
      end
    end

    # Endpoints of yours that are told when something happens.
    class Webhooks < Resource
      # List webhooks.
      #
      # Lists the app's webhooks, without their secrets.
      #
      # @return [Models::WebhookList]
      def list(app_id: nil, request_options: nil)
        @requester.call(Operations::WEBHOOKS_LIST, app_id:, request_options:)
      end

      # Create a webhook.
      #
      # Keep the `secret` from the answer: you need it to verify the signature of each request.
      #
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [String] :url Required. Where events are posted.
      # @option fields [Array<String>] :events Required.
      # @option fields [String] :description
      # @option fields [Hash] :event_filters Narrows the events that a webhook gets.
      # @option fields [Boolean] :batch Whether events arrive several to a request.
      # @option fields [Hash] :headers Extra headers for each request.
      # @return [Models::WebhookWithSecret]
      def create(body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(Operations::WEBHOOKS_CREATE, body: Encoder.fields(body, fields), app_id:, request_options:)
      end

      # Get a webhook.
      #
      # Gives the webhook and its recent health.
      #
      # @param webhook_id [String] The webhook.
      # @return [Models::Webhook]
      def get(webhook_id, app_id: nil, request_options: nil)
        @requester.call(Operations::WEBHOOKS_GET, path: [webhook_id], app_id:, request_options:)
      end

      # Update a webhook.
      #
      # `events` and `headers` are replaced whole.
      #
      # @param webhook_id [String] The webhook.
      # @param body [Hash, Model] The fields, unless they are given as keywords.
      # @option fields [String] :url Where events are posted.
      # @option fields [Array<String>] :events
      # @option fields [String] :description
      # @option fields [Hash] :event_filters Narrows the events that a webhook gets.
      # @option fields [Boolean] :batch Whether events arrive several to a request.
      # @option fields [Hash] :headers Extra headers for each request.
      # @option fields [String] :status Turns a webhook on or off. One of: active, disabled.
      # @return [Models::Webhook]
      def update(webhook_id, body = nil, app_id: nil, request_options: nil, **fields)
        @requester.call(
          Operations::WEBHOOKS_UPDATE,
          path: [webhook_id], body: Encoder.fields(body, fields), app_id:, request_options:
        )
      end

      # Delete a webhook.
      #
      # Events that were still waiting for it are dropped.
      #
      # @param webhook_id [String] The webhook.
      # @return [Models::Ok]
      def delete(webhook_id, app_id: nil, request_options: nil)
        @requester.call(Operations::WEBHOOKS_DELETE, path: [webhook_id], app_id:, request_options:)
      end

      # Rotate a webhook's secret.
      #
      # For 24 hours, requests carry a signature for both the old and the new secret.
      #
      # @param webhook_id [String] The webhook.
      # @return [Models::WebhookWithSecret]
      def rotate_secret(webhook_id, app_id: nil, request_options: nil)
        @requester.call(Operations::WEBHOOKS_ROTATE_SECRET, path: [webhook_id], app_id:, request_options:)
      end

      # Test a webhook.
      #
      # Sends a `webhook.test` event now, and gives the outcome.
      #
      # @param webhook_id [String] The webhook.
      # @return [Models::WebhookDeliveryDetail]
      def test(webhook_id, app_id: nil, request_options: nil)
        @requester.call(Operations::WEBHOOKS_TEST, path: [webhook_id], app_id:, request_options:)
      end

      # List a webhook's deliveries.
      #
      # Shows what was sent to the webhook, and how it answered.
      #
      # @param webhook_id [String] The webhook.
      # @param limit [Integer] The most items on a page.
      # @param cursor [String] The `next_cursor` of the page before.
      # @param sort [String] The order of the list. The default, `-created_at`, is newest first. One of: created_at,
      #   -created_at.
      # @param status [String] Only this status. One of: pending, success, failed, dead.
      # @param event_type [String] Only this type of event.
      # @return [Models::WebhookDeliveryPage]
      def deliveries(
        webhook_id, limit: nil, cursor: nil, sort: nil, status: nil, event_type: nil, app_id: nil, request_options: nil
      )
        @requester.call(
          Operations::WEBHOOKS_DELIVERIES,
          path: [webhook_id], query: { limit:, cursor:, sort:, status:, event_type: }, app_id:, request_options:
        )
      end

      # Like {#deliveries}, item by item, fetching each page when it is reached.
      #
      # @return [Enumerator<Models::WebhookDelivery>]
      def deliveries_all(
        webhook_id, limit: nil, cursor: nil, sort: nil, status: nil, event_type: nil, app_id: nil, request_options: nil,
        &block
      )
        @requester.walk(
          Operations::WEBHOOKS_DELIVERIES,
          path: [webhook_id], query: { limit:, cursor:, sort:, status:, event_type: }, app_id:, request_options:,
          &block
        )
      end

      # Replay a webhook delivery.
      #
      # Sends the event again now, under the same event id, and gives the outcome.
      #
      # @param delivery_id [String] The webhook delivery.
      # @return [Models::WebhookDeliveryDetail]
      def replay(delivery_id, app_id: nil, request_options: nil)
        @requester.call(Operations::WEBHOOKS_REPLAY, path: [delivery_id], app_id:, request_options:)
      end
    end

    # The client's reader for each resource.
    module Readers
      # @return [Analytics]
      def analytics = Analytics.new(@requester)
      # @return [ApiKeys]
      def api_keys = ApiKeys.new(@requester)
      # @return [Apps]
      def apps = Apps.new(@requester)
      # @return [Campaigns]
      def campaigns = Campaigns.new(@requester)
      # @return [Channels]
      def channels = Channels.new(@requester)
      # @return [Events]
      def events = Events.new(@requester)
      # @return [Exports]
      def exports = Exports.new(@requester)
      # @return [IdentityKeys]
      def identity_keys = IdentityKeys.new(@requester)
      # @return [Imports]
      def imports = Imports.new(@requester)
      # @return [InAppMessages]
      def in_app_messages = InAppMessages.new(@requester)
      # @return [Inbox]
      def inbox = Inbox.new(@requester)
      # @return [Journeys]
      def journeys = Journeys.new(@requester)
      # @return [Notifications]
      def notifications = Notifications.new(@requester)
      # @return [Organization]
      def organization = Organization.new(@requester)
      # @return [Preferences]
      def preferences = Preferences.new(@requester)
      # @return [Segments]
      def segments = Segments.new(@requester)
      # @return [Subscriptions]
      def subscriptions = Subscriptions.new(@requester)
      # @return [Suppressions]
      def suppressions = Suppressions.new(@requester)
      # @return [Templates]
      def templates = Templates.new(@requester)
      # @return [Users]
      def users = Users.new(@requester)
      # @return [Webhooks]
      def webhooks = Webhooks.new(@requester)
    end
  end
end

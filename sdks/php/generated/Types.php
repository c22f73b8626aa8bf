<?php

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.

declare(strict_types=1);

namespace Pushizo;

/**
 * The shapes of requests and results. At run time each is a plain array, and this file is never loaded.
 *
 * Use one in your own code by importing it from this interface with the tag `phpstan-import-type`.
 *
 * Whether an organization or an app can be used.
 * @phpstan-type AccountStatus 'active'|'suspended'|'deleted'
 *
 * How strongly a notification interrupts.
 * @phpstan-type AndroidChannelImportance 'low'|'default'|'high'|'urgent'
 *
 * What a `test` key sends reaches only test devices, and uses no quota.
 * @phpstan-type ApiKeyEnvironment 'live'|'test'
 *
 * How the app authenticates to APNs.
 * @phpstan-type ApnsAuthType 'token'|'certificate'
 *
 * Where a certificate is valid.
 * @phpstan-type ApnsCertificateEnvironment 'sandbox'|'production'|'universal'
 *
 * Which APNs service is used.
 * @phpstan-type ApnsEnvironment 'sandbox'|'production'
 *
 * Whether a conversion followed an open or a click, a mere receipt, or no message.
 * @phpstan-type Attribution 'direct'|'influenced'|'unattributed'
 *
 * The kind of author of a change.
 * @phpstan-type AuditActorType 'account'|'api_key'|'system'
 *
 * How far an A/B test has come.
 * @phpstan-type CampaignAbTestPhase 'testing'|'winner_sent'
 *
 * The rate by which variants are compared.
 * @phpstan-type CampaignMetric 'open_rate'|'click_rate'|'conversion_rate'
 *
 * The action that waits for approval.
 * @phpstan-type CampaignPendingAction 'send'|'schedule'
 *
 * Where a campaign is in its life. One that awaits approval is a `draft`.
 * @phpstan-type CampaignStatus 'draft'|'scheduled'|'running'|'paused'|'completed'|'cancelled'|'failed'
 *
 * When each recipient gets the message: at once, at `delivery_time_of_day` in their own time zone, or at a time
 * picked for them.
 * @phpstan-type CampaignTimezoneMode 'immediate'|'per_user_timezone'|'optimized'
 *
 * How a campaign is started.
 * @phpstan-type CampaignType 'one_time'|'scheduled'|'recurring'|'automated'|'transactional'
 *
 * Whether you or the server picks the winning variant.
 * @phpstan-type CampaignWinnerMode 'manual'|'auto'
 *
 * The types that you can give a campaign.
 * @phpstan-type CampaignWritableType 'one_time'|'scheduled'|'recurring'
 *
 * A way to reach a user.
 * @phpstan-type Channel 'ios_push'|'android_push'|'web_push'|'email'|'sms'
 *
 * Whether the credentials, the settings or a passing fault is the cause.
 * @phpstan-type ChannelFaultKind 'auth'|'config'|'transient'
 *
 * Whether a channel has a provider that works.
 * @phpstan-type ChannelStatus 'unconfigured'|'active'|'invalid'|'suspended'
 *
 * Whether that tab loads the link or only comes forward.
 * @phpstan-type ClickAction 'navigate'|'focus'
 *
 * Which open tabs count as the same page.
 * @phpstan-type ClickMatch 'exact'|'origin'
 *
 * How large the control is.
 * @phpstan-type CustomLinkSize 'small'|'medium'|'large'
 *
 * How the control looks.
 * @phpstan-type CustomLinkStyle 'button'|'link'
 *
 * When each recipient gets a message: `timezone` at `delivery_time_of_day` in their own zone, `optimized` at a
 * time chosen for them.
 * @phpstan-type DelayedOption 'timezone'|'optimized'
 *
 * The progress of a delivery. Opens and clicks are times on the delivery, not statuses.
 * @phpstan-type DeliveryStatus 'pending'|'sent'|'delivered'|'failed'|'bounced'|'suppressed'|'expired'|'cancelled'
 *
 * Where an event came from.
 * @phpstan-type EventSource 'sdk'|'api'|'system'|'import'
 *
 * What a row of the events report stands for.
 * @phpstan-type EventsReportGrouping 'day'|'name'
 *
 * What the rows of an export are.
 * @phpstan-type ExportType 'users'|'subscriptions'|'events'|'deliveries'|'message_events'
 *
 * How a condition compares. A missing value satisfies only `neq`, `not_in`, `not_exists` and `not_within_days`.
 * @phpstan-type FilterOperator 'eq'|'neq'|'in'|'not_in'|'contains'|'starts_with'|'gt'|'gte'|'lt'|'lte'|'exists'|'not_exists'|'within_days'|'not_within_days'
 *
 * A unit of time.
 * @phpstan-type FrequencyUnit 'minutes'|'hours'|'days'|'weeks'
 *
 * The signature algorithm.
 * @phpstan-type IdentityKeyAlgorithm 'ES256'
 *
 * Which proof of a user clients may give: an `identity_hash`, an ES256 token, or either.
 * @phpstan-type IdentityVerificationMode 'hmac'|'jwt'|'both'
 *
 * `csv_users` is your own list of users; `onesignal_players` is OneSignal's subscription export.
 * @phpstan-type ImportType 'onesignal_players'|'csv_users'
 *
 * Where a message appears on the screen.
 * @phpstan-type InAppLayout 'modal'|'banner_top'|'banner_bottom'|'fullscreen'
 *
 * Where an in-app message is in its life. Only an `active` one is shown.
 * @phpstan-type InAppStatus 'draft'|'active'|'paused'|'archived'
 *
 * How a trigger key is compared. `eq` and `neq` compare two numbers as numbers and anything else as text, `neq`
 * holds for an unset key, and `gt` and `lt` need two numbers.
 * @phpstan-type InAppTriggerOperator 'eq'|'neq'|'exists'|'gt'|'lt'
 *
 * Whether the badge is left alone, set to `ios_badge_count` or raised by it.
 * @phpstan-type IosBadgeType 'None'|'SetTo'|'Increase'
 *
 * How far a notification may interrupt on iOS.
 * @phpstan-type IosInterruptionLevel 'passive'|'active'|'time-sensitive'|'critical'
 *
 * The İYS consent check: `0` for none, `11` for individuals, `12` for merchants.
 * @phpstan-type IysFilter '0'|'11'|'12'
 *
 * The progress of background work.
 * @phpstan-type JobState 'pending'|'running'|'completed'|'failed'
 *
 * A way out of a node. A branch has `yes` and `no`, an exit has none, and the others have `next`.
 * @phpstan-type JourneyHandle 'next'|'yes'|'no'
 *
 * What a node does.
 * @phpstan-type JourneyNodeType 'trigger'|'send_push'|'send_email'|'send_sms'|'show_in_app'|'wait'|'branch'|'exit'
 *
 * Whether a user may enter again once their run has ended.
 * @phpstan-type JourneyReEntryMode 'never'|'after_exit'
 *
 * Why a user was not entered.
 * @phpstan-type JourneyRefusalReason 'inactive'|'outside_schedule'|'re_entry'|'already_active'|'unknown_user'
 *
 * Where a user's run stands. `active` and `waiting` runs are open.
 * @phpstan-type JourneyRunStatus 'active'|'waiting'|'completed'|'exited'|'failed'
 *
 * Where a journey is in its life. Only an `active` one admits users.
 * @phpstan-type JourneyStatus 'draft'|'active'|'paused'|'archived'
 *
 * How a step went.
 * @phpstan-type JourneyStepStatus 'completed'|'waiting'|'failed'|'skipped'
 *
 * What enters a user: your call, an event of theirs, or joining a segment.
 * @phpstan-type JourneyTriggerKind 'api'|'event'|'segment'
 *
 * What a member may do.
 * @phpstan-type MemberRole 'owner'|'admin'|'developer'|'marketer'|'analyst'|'billing'|'viewer'|'composer'
 *
 * The kind of caller that asked for a message.
 * @phpstan-type MessageRequesterType 'api_key'|'account'|'system'
 *
 * What sent a message.
 * @phpstan-type MessageSource 'campaign'|'api'|'journey'|'test'
 *
 * The progress of a message. A scheduled one is `queued` until its time.
 * @phpstan-type MessageStatus 'queued'|'processing'|'completed'|'cancelled'|'failed'
 *
 * What a row of the messages report stands for.
 * @phpstan-type MessagesReportGrouping 'day'|'channel'|'campaign'
 *
 * The period of an overview. It is `custom` when `from` and `to` were given.
 * @phpstan-type OverviewRange '7d'|'30d'|'custom'
 *
 * The last 7 or 30 days.
 * @phpstan-type OverviewWindow '7d'|'30d'
 *
 * A service that carries a channel's messages.
 * @phpstan-type Provider 'apns'|'fcm'|'webpush'|'smtp'|'ses'|'resend'|'twilio'|'netgsm'|'mock'
 *
 * The APNs environment that issued a token.
 * @phpstan-type PushEnvironment 'sandbox'|'production'
 *
 * Whose clock counts: the recipient's or the app's.
 * @phpstan-type QuietHoursZone 'user'|'app'
 *
 * The form in which a report comes.
 * @phpstan-type ReportFormat 'json'|'csv'
 *
 * A right of an API key. `admin` includes all the others.
 * @phpstan-type Scope 'admin'|'notifications:write'|'users:read'|'users:write'|'events:write'|'segments:read'|'analytics:read'
 *
 * Whether a campaign's audience includes or excludes a segment.
 * @phpstan-type SegmentUsage 'include'|'exclude'
 *
 * The alphabet of an SMS: GSM 7-bit, the same with the Turkish table, or UCS-2 for anything else.
 * @phpstan-type SmsEncoding 'gsm7'|'gsm7_tr'|'ucs2'
 *
 * Oldest first, or with a `-` newest first.
 * @phpstan-type SortOrder 'created_at'|'-created_at'
 *
 * Whether a subscription can be sent to. `pending` is a device that cannot take pushes yet, and `invalid` a
 * token that its provider rejected.
 * @phpstan-type SubscriptionStatus 'subscribed'|'unsubscribed'|'invalid'|'pending'
 *
 * The statuses that you can give a subscription.
 * @phpstan-type SubscriptionStatusInput 'subscribed'|'unsubscribed'
 *
 * A channel, or its platform name. The three browser names all mean `web_push`.
 * @phpstan-type SubscriptionTokenType 'ios_push'|'android_push'|'web_push'|'email'|'sms'|'iOSPush'|'AndroidPush'|'ChromePush'|'FirefoxPush'|'SafariPush'|'Email'|'SMS'
 *
 * A channel whose addresses can be suppressed.
 * @phpstan-type SuppressionChannel 'email'|'sms'
 *
 * Why an address is suppressed.
 * @phpstan-type SuppressionReason 'bounce'|'complaint'|'manual'|'unsubscribe_link'|'stop'
 *
 * Why a subscription stopped.
 * @phpstan-type UnsubscribeReason 'provider_rejected'|'user_opt_out'|'api'|'uninstall'
 *
 * The time that users are ordered by: oldest first, or with a `-` newest first.
 * @phpstan-type UserSortOrder 'created_at'|'-created_at'|'last_active_at'|'-last_active_at'
 *
 * What the prompt asks for.
 * @phpstan-type WebPushPromptCollect 'push'|'email'|'sms'|'email_sms'
 *
 * The site's own slide-down, or the browser's dialog at once.
 * @phpstan-type WebPushPromptType 'slidedown'|'native'
 *
 * What happened to a campaign.
 * @phpstan-type WebhookCampaignEventType 'campaign.scheduled'|'campaign.started'|'campaign.completed'
 *
 * What happened to a delivery.
 * @phpstan-type WebhookDeliveryEventType 'delivery.sent'|'delivery.delivered'|'delivery.failed'|'delivery.opened'|'delivery.clicked'|'delivery.bounced'|'delivery.complained'|'delivery.unsubscribed'
 *
 * A `failed` delivery will be tried again, and a `dead` one will not.
 * @phpstan-type WebhookDeliveryStatus 'pending'|'success'|'failed'|'dead'
 *
 * What a webhook can subscribe to.
 * @phpstan-type WebhookEventType 'message.queued'|'message.completed'|'message.failed'|'delivery.sent'|'delivery.delivered'|'delivery.failed'|'delivery.opened'|'delivery.clicked'|'delivery.bounced'|'delivery.complained'|'delivery.unsubscribed'|'in_app.impression'|'in_app.clicked'|'in_app.dismissed'|'subscription.created'|'subscription.unsubscribed'|'subscription.invalidated'|'user.created'|'user.updated'|'user.merged'|'user.deleted'|'event.received'|'conversion.created'|'campaign.scheduled'|'campaign.started'|'campaign.completed'|'journey.entered'|'journey.step_completed'|'journey.completed'|'journey.exited'
 *
 * What happened to an in-app message.
 * @phpstan-type WebhookInAppEventType 'in_app.impression'|'in_app.clicked'|'in_app.dismissed'
 *
 * What happened to a journey run.
 * @phpstan-type WebhookJourneyEventType 'journey.entered'|'journey.step_completed'|'journey.completed'|'journey.exited'
 *
 * What happened to a message.
 * @phpstan-type WebhookMessageEventType 'message.queued'|'message.completed'|'message.failed'
 *
 * Whether a webhook gets events, and whether it has been taking them.
 * @phpstan-type WebhookStatus 'active'|'failing'|'disabled'
 *
 * What happened to a subscription.
 * @phpstan-type WebhookSubscriptionEventType 'subscription.created'|'subscription.unsubscribed'|'subscription.invalidated'
 *
 * Turns a webhook on or off.
 * @phpstan-type WebhookSwitch 'active'|'disabled'
 *
 * The type of a test event.
 * @phpstan-type WebhookTestEventType 'webhook.test'
 *
 * How something that a user did was counted.
 * @phpstan-type WebhookTrackedEventType 'event.received'|'conversion.created'
 *
 * What happened to a user.
 * @phpstan-type WebhookUserEventType 'user.created'|'user.updated'|'user.merged'|'user.deleted'
 *
 * A notification channel that the Android client creates.
 * - `importance`: How strongly a notification interrupts.
 * @phpstan-type AndroidChannel array{
 *     id: string,
 *     name: string,
 *     importance: AndroidChannelImportance,
 *     description?: string,
 *     sound?: string,
 *     vibration?: bool,
 *     group?: string,
 * }
 *
 * An API key, without its secret.
 * - `app_id`: Null for an organization-wide key.
 * - `prefix`: The first characters of the secret, to recognise it by.
 * - `ip_allowlist`: The addresses and CIDR ranges that may use the key. Empty allows any.
 * @phpstan-type ApiKey array{
 *     id: string,
 *     org_id: string,
 *     app_id: string|null,
 *     name: string,
 *     prefix: string,
 *     scopes: list<Scope|string>,
 *     ip_allowlist: list<string>,
 *     created_by: string|null,
 *     last_used_at: string|null,
 *     expires_at: string|null,
 *     revoked_at: string|null,
 *     rotated_at: string|null,
 *     created_at: string,
 * }
 *
 * A new API key.
 * - `environment`: What a `test` key sends reaches only test devices, and uses no quota.
 * - `expires_at`: When the key stops working. Null means never.
 * - `ip_allowlist`: The addresses and CIDR ranges that may use the key. Empty allows any.
 * @phpstan-type ApiKeyInput array{
 *     name: string,
 *     scopes: list<Scope>,
 *     environment?: ApiKeyEnvironment,
 *     expires_at?: \DateTimeInterface|string|null,
 *     ip_allowlist?: list<string>,
 * }
 *
 * All API keys of an app.
 * @phpstan-type ApiKeyList array{data: list<ApiKey>}
 *
 * Changes to an API key.
 * - `expires_at`: When the key stops working. Null means never.
 * - `ip_allowlist`: The addresses and CIDR ranges that may use the key. Empty allows any.
 * @phpstan-type ApiKeyPatch array{
 *     name?: string,
 *     scopes?: list<Scope>,
 *     expires_at?: \DateTimeInterface|string|null,
 *     ip_allowlist?: list<string>,
 * }
 *
 * An API key with its secret, which is shown only this once.
 * - `app_id`: Null for an organization-wide key.
 * - `prefix`: The first characters of the secret, to recognise it by.
 * - `ip_allowlist`: The addresses and CIDR ranges that may use the key. Empty allows any.
 * - `key`: The secret.
 * @phpstan-type ApiKeyWithSecret array{
 *     id: string,
 *     org_id: string,
 *     app_id: string|null,
 *     name: string,
 *     prefix: string,
 *     scopes: list<Scope|string>,
 *     ip_allowlist: list<string>,
 *     created_by: string|null,
 *     last_used_at: string|null,
 *     expires_at: string|null,
 *     revoked_at: string|null,
 *     rotated_at: string|null,
 *     created_at: string,
 *     key: string,
 * }
 *
 * APNs, for `ios_push`: `p8` with `key_id`, `team_id`, `bundle_id` and `environment`, or `p12`.
 * - `environment`: Which APNs service is used.
 * - `p8`: The signing key, as PEM. Left out, the stored one stays.
 * - `p12`: The certificate, in base64. Left out, the stored one stays.
 * - `p12_password`: A secret. Left out, the stored one stays.
 * @phpstan-type ApnsChannelInput array{
 *     provider: 'apns',
 *     key_id?: string,
 *     team_id?: string,
 *     bundle_id?: string,
 *     environment?: ApnsEnvironment,
 *     p8?: string,
 *     p12?: string,
 *     p12_password?: string,
 * }
 *
 * One audience, with its settings.
 * - `default_language`: The language of users who have none.
 * - `timezone`: An IANA time zone, such as `Europe/Istanbul`.
 * - `platform_flags`: The platforms that an app uses.
 * - `settings`: How an app sends and how its clients behave. The field names are camelCase.
 * - `status`: Whether an organization or an app can be used.
 * - `identity_verification_mode`: Which proof of a user clients may give: an `identity_hash`, an ES256 token, or
 *   either.
 * @phpstan-type App array{
 *     id: string,
 *     org_id: string,
 *     name: string,
 *     slug: string,
 *     default_language: string,
 *     timezone: string,
 *     icon_url: string|null,
 *     platform_flags: PlatformFlags,
 *     settings: AppSettings,
 *     status: AccountStatus|string,
 *     identity_verification_mode: IdentityVerificationMode|string,
 *     created_at: string,
 *     updated_at: string,
 * }
 *
 * A new app.
 * - `slug`: Unique in the organization, and never changes. The default comes from the name.
 * - `platform_flags`: The platforms that an app uses.
 * - `default_language`: The language of users who have none.
 * - `timezone`: An IANA time zone, such as `Europe/Istanbul`.
 * @phpstan-type AppInput array{
 *     name: string,
 *     slug?: string,
 *     platform_flags?: PlatformFlags,
 *     default_language?: string,
 *     timezone?: string,
 * }
 *
 * All apps.
 * @phpstan-type AppList array{data: list<App>}
 *
 * Changes to an app.
 * - `platform_flags`: The platforms that an app uses.
 * - `timezone`: An IANA time zone, such as `Europe/Istanbul`.
 * - `settings`: How an app sends and how its clients behave. The field names are camelCase.
 * - `identity_verification_mode`: Which proof of a user clients may give: an `identity_hash`, an ES256 token, or
 *   either.
 * @phpstan-type AppPatch array{
 *     name?: string,
 *     platform_flags?: PlatformFlags,
 *     icon_url?: string|null,
 *     default_language?: string,
 *     timezone?: string,
 *     settings?: AppSettings,
 *     identity_verification_mode?: IdentityVerificationMode,
 * }
 *
 * How an app sends and how its clients behave. The field names are camelCase.
 * - `defaultTtlSeconds`: The `ttl` of a message that gives none.
 * - `allowedOrigins`: The browser origins that may call `/sdk/v1`. Empty allows any.
 * - `identityVerificationRequired`: Whether a client must prove who its user is. It is on for new apps.
 * - `campaignApprovalRequired`: Whether a campaign waits for approval before it goes out.
 * - `onboarding`: Progress through the first steps in a dashboard.
 * - `webPush`: How the browser client behaves.
 * - `inApp`: Rules for all in-app messages.
 * - `sms`: Replies to SMS keywords.
 * - `preferenceCenter`: The page on which users choose what they get.
 * @phpstan-type AppSettings array{
 *     quietHours?: QuietHours|null,
 *     frequencyCap?: FrequencyCap|null,
 *     frequencyCaps?: list<FrequencyRule>,
 *     defaultTtlSeconds?: int,
 *     allowedOrigins?: list<string>,
 *     identityVerificationRequired?: bool,
 *     campaignApprovalRequired?: bool,
 *     onboarding?: OnboardingState,
 *     webPush?: WebPushSettings,
 *     inApp?: InAppSettings,
 *     androidChannels?: list<AndroidChannel>,
 *     sms?: SmsSettings,
 *     preferenceCenter?: PreferenceCenterSettings,
 *     sdkSetup?: SdkSetupState|null,
 * }
 *
 * One app's share of the usage.
 * - `mau`: Users who were active in the last 30 days.
 * @phpstan-type AppUsage array{
 *     app_id: string,
 *     name: string,
 *     messages_sent: int,
 *     active_subscriptions: int,
 *     mau: int,
 * }
 *
 * One change, and who made it.
 * - `action`: What was done, such as `api_key.rotate`.
 * - `actor_type`: The kind of author of a change.
 * - `target_type`: The kind of resource that was changed.
 * - `metadata`: More about the change. It holds no secrets.
 * @phpstan-type AuditEntry array{
 *     id: string,
 *     org_id: string,
 *     app_id: string|null,
 *     action: string,
 *     actor_type: AuditActorType|string,
 *     actor_id: string|null,
 *     target_type: string|null,
 *     target_id: string|null,
 *     metadata: array<string, mixed>,
 *     ip: string|null,
 *     request_id: string|null,
 *     created_at: string,
 * }
 *
 * A page of the audit log.
 * - `next_cursor`: Pass it as `cursor` for the next page. Null on the last page.
 * - `has_more`: Whether another page follows.
 * @phpstan-type AuditEntryPage array{next_cursor: string|null, has_more: bool, data: list<AuditEntry>}
 *
 * An action button on a notification.
 * - `id`: Your name for the button, reported when it is clicked.
 * - `text`: The label.
 * - `icon`: An image beside the label.
 * - `url`: Opened on a click.
 * @phpstan-type Button array{id: string, text: string, icon?: string, url?: string}
 *
 * A message to an audience, sent once or on a schedule. Each run makes one notification.
 * - `type`: How a campaign is started.
 * - `status`: Where a campaign is in its life. One that awaits approval is a `draft`.
 * - `labels`: Your own labels, for filtering.
 * - `category`: The key of a notification category. Users who opted out of it are suppressed.
 * - `audience`: Who gets a campaign. `all` and `segments` select; the other fields narrow, and `filters` alone
 *   selects from everyone.
 * - `content`: What a message says on each channel. Texts may hold Liquid, which is rendered for each recipient,
 *   and so may links after their scheme.
 * - `template_id`: The template that supplies the content.
 * - `template_version`: Pins a version of the template. Null means the latest.
 * - `delivery`: When and how fast a campaign is delivered.
 * - `approval`: The state of approval. Fields that do not apply are absent.
 * - `ab_test`: The settings and outcome of an A/B test. Empty when the campaign has none.
 * - `stats`: Totals over all of a campaign's runs. An absent count is 0.
 * - `run_count`: Runs started so far.
 * - `estimated_recipients`: The size of the audience when it was last counted.
 * - `error`: Why the campaign failed.
 * - `created_by`: The key or account that created it.
 * - `send_at`: The time of a single scheduled run.
 * - `next_run_at`: When the next run is due.
 * - `last_run_at`: When the latest run started.
 * - `started_at`: When the first run started.
 * - `completed_at`: When the campaign ended.
 * @phpstan-type Campaign array{
 *     id: string,
 *     app_id: string,
 *     name: string,
 *     type: CampaignType|string,
 *     status: CampaignStatus|string,
 *     labels: list<string>,
 *     category: string|null,
 *     audience: CampaignAudience,
 *     content: Content,
 *     template_id: string|null,
 *     template_version: int|null,
 *     delivery: CampaignDeliveryOptions,
 *     recurrence: CampaignRecurrence|null,
 *     approval: CampaignApproval,
 *     ab_test: CampaignAbTest,
 *     variants: list<CampaignVariant>,
 *     stats: CampaignCounts,
 *     run_count: int,
 *     estimated_recipients: int|null,
 *     error: string|null,
 *     created_by: string|null,
 *     send_at: string|null,
 *     next_run_at: string|null,
 *     last_run_at: string|null,
 *     started_at: string|null,
 *     completed_at: string|null,
 *     created_at: string,
 *     updated_at: string,
 * }
 *
 * The settings and outcome of an A/B test. Empty when the campaign has none.
 * - `enabled`: Whether the variants are tested on a part of the audience first.
 * - `test_percentage`: The share of the audience that gets the test. The rest gets the winner.
 * - `winner`: How the winner of an A/B test is picked.
 * - `phase`: How far an A/B test has come.
 * - `winner_variant_id`: The variant that won.
 * - `decided_by`: Who or what picked the winner.
 * - `decided_at`: When the winner was picked.
 * - `significance`: The result of a z-test between the leading variants.
 * @phpstan-type CampaignAbTest array{
 *     enabled?: bool,
 *     test_percentage?: int,
 *     winner?: CampaignWinnerRule,
 *     phase?: CampaignAbTestPhase|string,
 *     winner_variant_id?: string,
 *     decided_by?: string,
 *     decided_at?: string,
 *     significance?: CampaignSignificance,
 * }
 *
 * The settings of an A/B test.
 * - `enabled`: Whether the variants are tested on a part of the audience first.
 * - `test_percentage`: The share of the audience that gets the test. The rest gets the winner.
 * - `winner`: How the winner of an A/B test is picked.
 * @phpstan-type CampaignAbTestInput array{
 *     enabled?: bool,
 *     test_percentage?: int,
 *     winner?: CampaignWinnerRule,
 * }
 *
 * The state of approval. Fields that do not apply are absent.
 * - `required`: Whether the app demands approval before a campaign goes out.
 * - `pending_action`: The action that waits for approval.
 * - `requested_by`: Who asked to send or schedule.
 * - `approved_by`: Who approved.
 * @phpstan-type CampaignApproval array{
 *     required: bool,
 *     pending_action?: CampaignPendingAction|string,
 *     requested_by?: string,
 *     requested_at?: string,
 *     approved_by?: string,
 *     approved_at?: string,
 * }
 *
 * Who gets a campaign. `all` and `segments` select; the other fields narrow, and `filters` alone selects from
 * everyone.
 * - `all`: Selects every subscribed user.
 * - `segments`: Ids of the segments to include.
 * - `exclude_segments`: Ids of the segments to leave out.
 * - `filters`: Conditions that a user must meet.
 * - `channels`: Only these channels.
 * - `test_devices_only`: Only subscriptions that are marked as test devices.
 * @phpstan-type CampaignAudience array{
 *     all?: bool,
 *     segments?: list<string>,
 *     exclude_segments?: list<string>,
 *     filters?: Filter,
 *     channels?: list<Channel>,
 *     test_devices_only?: bool,
 * }
 *
 * A campaign's counts on one channel.
 * - `channel`: A way to reach a user.
 * - `targeted`: Subscriptions selected.
 * - `sent`: Deliveries that a provider accepted.
 * - `failed`: Deliveries that failed.
 * - `opened`: Deliveries opened.
 * - `clicked`: Deliveries clicked.
 * @phpstan-type CampaignChannelStats array{
 *     channel: Channel|string,
 *     targeted: int,
 *     sent: int,
 *     failed: int,
 *     opened: int,
 *     clicked: int,
 * }
 *
 * Totals over all of a campaign's runs. An absent count is 0.
 * - `runs`: Runs started.
 * - `targeted`: Subscriptions selected.
 * - `suppressed`: Deliveries held back, such as by an opt-out.
 * - `sent`: Deliveries that a provider accepted.
 * - `delivered`: Deliveries confirmed as received.
 * - `failed`: Deliveries that failed.
 * - `opened`: Deliveries opened.
 * - `clicked`: Deliveries clicked.
 * - `converted`: Deliveries that led to an outcome.
 * - `bounced`: Deliveries that bounced.
 * - `complained`: Deliveries reported as spam.
 * - `unsubscribed`: Deliveries that led to an opt-out.
 * - `sms_segments`: SMS parts sent.
 * @phpstan-type CampaignCounts array{
 *     runs?: int,
 *     targeted?: int,
 *     suppressed?: int,
 *     sent?: int,
 *     delivered?: int,
 *     failed?: int,
 *     opened?: int,
 *     clicked?: int,
 *     converted?: int,
 *     bounced?: int,
 *     complained?: int,
 *     unsubscribed?: int,
 *     sms_segments?: int,
 * }
 *
 * When and how fast a campaign is delivered.
 * - `timezone_mode`: When each recipient gets the message: at once, at `delivery_time_of_day` in their own time
 *   zone, or at a time picked for them.
 * - `delivery_time_of_day`: The local time to deliver at. `per_user_timezone` needs it.
 * - `throttle_per_minute`: The most deliveries in a minute. 0 means no limit.
 * - `ttl`: Seconds after which an undelivered message expires.
 * - `priority`: 10 delivers at once; 5 lets the device save power.
 * - `collapse_id`: A newer push with the same value replaces this one on the device.
 * - `frequency_cap_exempt`: Skips the app's frequency caps.
 * - `quiet_hours_exempt`: Skips the app's quiet hours.
 * - `one_per_user`: Reaches each user on one subscription only.
 * @phpstan-type CampaignDeliveryOptions array{
 *     timezone_mode?: CampaignTimezoneMode,
 *     delivery_time_of_day?: string,
 *     throttle_per_minute?: int,
 *     ttl?: int,
 *     priority?: int,
 *     collapse_id?: string,
 *     frequency_cap_exempt?: bool,
 *     quiet_hours_exempt?: bool,
 *     one_per_user?: bool,
 * }
 *
 * A campaign's counts in one hour.
 * - `hour`: The start of the hour.
 * - `sent`: Deliveries that a provider accepted.
 * - `failed`: Deliveries that failed.
 * - `opened`: Deliveries opened.
 * - `clicked`: Deliveries clicked.
 * @phpstan-type CampaignHourStats array{hour: string, sent: int, failed: int, opened: int, clicked: int}
 *
 * A new campaign.
 * - `type`: A new campaign is `one_time` unless you say otherwise.
 * - `audience`: Who gets a campaign. `all` and `segments` select; the other fields narrow, and `filters` alone
 *   selects from everyone.
 * - `content`: What a message is to say on each channel.
 * - `template_id`: A template that supplies the content. Fields of `content` override it.
 * - `template_version`: Pins a version of the template. Null means the latest.
 * - `labels`: Your own labels, for filtering.
 * - `category`: The key of a notification category. Users who opted out of it are suppressed.
 * - `delivery`: When and how fast a campaign is delivered.
 * - `send_at`: Stored only: nothing runs until you schedule the campaign.
 * - `recurrence`: Stored only: nothing runs until you schedule the campaign.
 * - `ab_test`: The settings of an A/B test.
 * - `variants`: The whole list of variants: none, or at least two.
 * @phpstan-type CampaignInput array{
 *     name: string,
 *     type?: CampaignWritableType,
 *     audience?: CampaignAudience,
 *     content?: Content,
 *     template_id?: string|null,
 *     template_version?: int|null,
 *     labels?: list<string>,
 *     category?: string|null,
 *     delivery?: CampaignDeliveryOptions,
 *     send_at?: \DateTimeInterface|string|null,
 *     recurrence?: CampaignRecurrence|null,
 *     ab_test?: CampaignAbTestInput,
 *     variants?: list<CampaignVariantInput>,
 * }
 *
 * A page of campaigns.
 * - `next_cursor`: Pass it as `cursor` for the next page. Null on the last page.
 * - `has_more`: Whether another page follows.
 * @phpstan-type CampaignPage array{next_cursor: string|null, has_more: bool, data: list<Campaign>}
 *
 * A campaign's rates, from 0 to 1. A rate is null when its divisor is 0.
 * @phpstan-type CampaignRates array{
 *     delivery_rate: int|float|null,
 *     open_rate: int|float|null,
 *     click_rate: int|float|null,
 *     failure_rate: int|float|null,
 *     conversion_rate: int|float|null,
 * }
 *
 * A repeating schedule.
 * - `cron`: A cron expression of five fields, such as `0 9 * * 1`.
 * - `until`: No run starts after this time. Null means no end.
 * - `timezone`: The IANA time zone of `cron`. The default is the app's.
 * @phpstan-type CampaignRecurrence array{cron: string, until?: string|null, timezone?: string}
 *
 * When to run. With neither field, the values stored on the campaign apply.
 * - `send_at`: The time of a single run, in the future.
 * - `recurrence`: A repeating schedule.
 * @phpstan-type CampaignScheduleInput array{
 *     send_at?: \DateTimeInterface|string,
 *     recurrence?: CampaignRecurrence,
 * }
 *
 * The result of a z-test between the leading variants.
 * - `p_value`: How likely so large a difference is by chance alone.
 * - `significant`: Whether `p_value` is below 0.05.
 * - `metric`: The rate by which variants are compared.
 * @phpstan-type CampaignSignificance array{
 *     p_value: int|float,
 *     significant: bool,
 *     metric: CampaignMetric|string,
 * }
 *
 * The results of a campaign.
 * - `campaign`: A message to an audience, sent once or on a schedule. Each run makes one notification.
 * - `rates`: A campaign's rates, from 0 to 1. A rate is null when its divisor is 0.
 * - `errors`: Failed deliveries by error.
 * - `messages`: The notifications that its runs made.
 * @phpstan-type CampaignStats array{
 *     campaign: Campaign,
 *     rates: CampaignRates,
 *     channels: list<CampaignChannelStats>,
 *     hourly: list<CampaignHourStats>,
 *     errors: list<ErrorCount>,
 *     messages: list<Message>,
 * }
 *
 * Changes to a campaign.
 * - `type`: A new campaign is `one_time` unless you say otherwise.
 * - `audience`: Who gets a campaign. `all` and `segments` select; the other fields narrow, and `filters` alone
 *   selects from everyone.
 * - `content`: What a message is to say on each channel.
 * - `template_id`: A template that supplies the content. Fields of `content` override it.
 * - `template_version`: Pins a version of the template. Null means the latest.
 * - `labels`: Your own labels, for filtering.
 * - `category`: The key of a notification category. Users who opted out of it are suppressed.
 * - `delivery`: When and how fast a campaign is delivered.
 * - `send_at`: Stored only: nothing runs until you schedule the campaign.
 * - `recurrence`: Stored only: nothing runs until you schedule the campaign.
 * - `ab_test`: The settings of an A/B test.
 * - `variants`: The whole list of variants: none, or at least two.
 * @phpstan-type CampaignUpdateInput array{
 *     name?: string,
 *     type?: CampaignWritableType,
 *     audience?: CampaignAudience,
 *     content?: Content,
 *     template_id?: string|null,
 *     template_version?: int|null,
 *     labels?: list<string>,
 *     category?: string|null,
 *     delivery?: CampaignDeliveryOptions,
 *     send_at?: \DateTimeInterface|string|null,
 *     recurrence?: CampaignRecurrence|null,
 *     ab_test?: CampaignAbTestInput,
 *     variants?: list<CampaignVariantInput>,
 * }
 *
 * One version of a campaign's content.
 * - `weight_percent`: The variant's share of the recipients. The weights add up to 100.
 * - `content`: Overrides the campaign's content.
 * - `is_control`: A control group gets nothing. At most one variant is the control.
 * - `position`: Its place in the list, from 0.
 * @phpstan-type CampaignVariant array{
 *     id: string,
 *     name: string,
 *     weight_percent: int,
 *     content: Content|null,
 *     is_control: bool,
 *     position: int,
 * }
 *
 * One version of a campaign's content.
 * - `id`: The id of an existing variant to keep.
 * - `weight_percent`: The variant's share of the recipients. The weights add up to 100.
 * - `content`: Overrides the campaign's content.
 * - `is_control`: A control group gets nothing. At most one variant is the control.
 * @phpstan-type CampaignVariantInput array{
 *     id?: string,
 *     name: string,
 *     weight_percent: int,
 *     content?: Content|null,
 *     is_control?: bool,
 * }
 *
 * The results of one variant. Rates are from 0 to 1.
 * - `weight_percent`: The variant's share of the recipients. The weights add up to 100.
 * - `is_control`: A control group gets nothing. At most one variant is the control.
 * - `targeted`: Subscriptions selected.
 * - `sent`: Deliveries that a provider accepted.
 * - `delivered`: Deliveries confirmed as received.
 * - `opened`: Deliveries opened.
 * - `clicked`: Deliveries clicked.
 * - `converted`: Deliveries that led to an outcome.
 * - `holdout`: Recipients who got nothing because they are in the control group.
 * @phpstan-type CampaignVariantResult array{
 *     variant_id: string,
 *     name: string,
 *     weight_percent: int,
 *     is_control: bool,
 *     targeted: int,
 *     sent: int,
 *     delivered: int,
 *     opened: int,
 *     clicked: int,
 *     converted: int,
 *     holdout: int,
 *     open_rate: int|float,
 *     click_rate: int|float,
 *     conversion_rate: int|float,
 * }
 *
 * A comparison of a campaign's variants.
 * - `ab_test`: The settings and outcome of an A/B test. Empty when the campaign has none.
 * - `leader`: The id of the variant that is ahead.
 * - `significance`: The result of a z-test between the leading variants.
 * @phpstan-type CampaignVariantStats array{
 *     ab_test: CampaignAbTest,
 *     leader: string|null,
 *     significance: CampaignSignificance,
 *     variants: list<CampaignVariantResult>,
 * }
 *
 * The winner of an A/B test.
 * - `variant_id`: The variant to send to the rest of the audience.
 * @phpstan-type CampaignWinnerInput array{variant_id: string}
 *
 * How the winner of an A/B test is picked.
 * - `mode`: Whether you or the server picks the winning variant.
 * - `metric`: The rate by which variants are compared.
 * - `evaluate_after_minutes`: Minutes from the start of the test until `auto` decides.
 * @phpstan-type CampaignWinnerRule array{
 *     mode?: CampaignWinnerMode,
 *     metric?: CampaignMetric,
 *     evaluate_after_minutes?: int,
 * }
 *
 * A kind of message that users can opt in to or out of.
 * - `key`: Names the category in messages and preferences.
 * - `name`: The name that users see, by two-letter language code.
 * - `description`: The explanation that users see, by two-letter language code.
 * - `channels`: The channels that it applies to. Null means all.
 * - `default_opted_in`: Whether a user who has made no choice gets its messages.
 * - `position`: Its place in the list, lowest first.
 * - `opted_out_users`: How many users opted out of it.
 * @phpstan-type Category array{
 *     id: string,
 *     app_id: string,
 *     key: string,
 *     name: array<string, string>,
 *     description: array<string, string>,
 *     channels: list<Channel|string>|null,
 *     default_opted_in: bool,
 *     position: int,
 *     opted_out_users: int,
 *     created_at: string,
 *     updated_at: string,
 * }
 *
 * A category to create.
 * - `key`: Names the category in messages and preferences. It cannot change.
 * - `name`: The name that users see, by two-letter language code.
 * - `description`: The explanation that users see, by two-letter language code.
 * - `channels`: The channels that it applies to. Null means all.
 * - `default_opted_in`: Whether a user who has made no choice gets its messages.
 * - `position`: Its place in the list, lowest first.
 * @phpstan-type CategoryInput array{
 *     key: string,
 *     name: array<string, string>,
 *     description?: array<string, string>,
 *     channels?: list<Channel>|null,
 *     default_opted_in?: bool,
 *     position?: int,
 * }
 *
 * The categories of an app.
 * @phpstan-type CategoryList array{data: list<Category>}
 *
 * Changes to a category.
 * - `name`: The name that users see, by two-letter language code.
 * - `description`: The explanation that users see, by two-letter language code.
 * - `channels`: The channels that it applies to. Null means all.
 * - `default_opted_in`: Whether a user who has made no choice gets its messages.
 * - `position`: Its place in the list, lowest first.
 * @phpstan-type CategoryPatchInput array{
 *     name?: array<string, string>,
 *     description?: array<string, string>,
 *     channels?: list<Channel>|null,
 *     default_opted_in?: bool,
 *     position?: int,
 * }
 *
 * How one channel is set up.
 * - `channel`: A way to reach a user.
 * - `status`: Whether a channel has a provider that works.
 * - `config`: A provider's settings without its secrets. Which fields are present depends on the provider.
 * - `has_secret`: Whether a credential is stored.
 * - `has_hook`: Whether a secret for the provider's callbacks is stored.
 * @phpstan-type ChannelConfig array{
 *     channel: Channel|string,
 *     provider: Provider|string|null,
 *     status: ChannelStatus|string,
 *     config: ChannelSettings,
 *     has_secret: bool,
 *     has_hook: bool,
 *     last_error: string|null,
 *     suspended_reason: string|null,
 *     dns_check: DnsCheck|null,
 *     last_validated_at: string|null,
 *     updated_at: string|null,
 * }
 *
 * Every channel of an app.
 * @phpstan-type ChannelConfigList array{data: list<ChannelConfig>}
 *
 * A provider and its settings.
 * @phpstan-type ChannelInput ApnsChannelInput|FcmChannelInput|WebPushChannelInput|SmtpChannelInput|SesChannelInput|ResendChannelInput|TwilioChannelInput|NetgsmChannelInput|MockChannelInput
 *
 * A provider's settings without its secrets. Which fields are present depends on the provider.
 * - `auth_type`: How the app authenticates to APNs.
 * - `environment`: Which APNs service is used.
 * - `certificate_environment`: Where a certificate is valid.
 * - `iys_filter`: The İYS consent check: `0` for none, `11` for individuals, `12` for merchants.
 * @phpstan-type ChannelSettings array{
 *     auth_type?: ApnsAuthType|string,
 *     key_id?: string,
 *     team_id?: string,
 *     bundle_id?: string,
 *     environment?: ApnsEnvironment|string,
 *     certificate_environment?: ApnsCertificateEnvironment|string,
 *     certificate_subject?: string,
 *     certificate_expires_at?: string,
 *     project_id?: string,
 *     client_email?: string,
 *     subject?: string,
 *     vapid_public_key?: string,
 *     site_url?: string,
 *     from_address?: string,
 *     from_name?: string,
 *     reply_to?: string,
 *     postal_address?: string,
 *     dkim_selector?: string,
 *     host?: string,
 *     port?: int,
 *     secure?: bool,
 *     username?: string,
 *     region?: string,
 *     access_key_id?: string,
 *     configuration_set?: string,
 *     account_sid?: string,
 *     from_number?: string,
 *     messaging_service_sid?: string,
 *     usercode?: string,
 *     msgheader?: string,
 *     iys_filter?: IysFilter,
 * }
 *
 * The outcome of checking a channel.
 * - `channel`: How one channel is set up.
 * @phpstan-type ChannelValidation array{
 *     ok: bool,
 *     kind: ChannelFaultKind|string|null,
 *     code: string|null,
 *     message: string|null,
 *     details: array<string, mixed>|null,
 *     channel: ChannelConfig,
 * }
 *
 * What a click does when a tab of the site is already open.
 * - `match`: Which open tabs count as the same page.
 * - `action`: Whether that tab loads the link or only comes forward.
 * @phpstan-type ClickBehavior array{match: ClickMatch, action: ClickAction}
 *
 * What a message says on each channel. Texts may hold Liquid, which is rendered for each recipient, and so may
 * links after their scheme.
 * - `headings`: The title.
 * - `contents`: The body of a push, and the text of an SMS.
 * - `subtitle`: A line under the title.
 * - `url`: Opened on a click.
 * - `app_url`: Opened by mobile apps in place of `url`.
 * - `big_picture`: A large image.
 * - `data`: Texts that are handed to your app with the push.
 * - `buttons`: Action buttons on iOS and Android.
 * - `custom_data`: Variables for Liquid, read as `custom_data.<key>`.
 * - `ios_attachments`: Media to attach on iOS, by an id of your choice.
 * - `ios_sound`: A sound file in the iOS app.
 * - `ios_category`: A notification category that the iOS app registered.
 * - `thread_id`: iOS groups the notifications that share it.
 * - `ios_badge_type`: Whether the badge is left alone, set to `ios_badge_count` or raised by it.
 * - `ios_badge_count`: The number that `ios_badge_type` applies.
 * - `ios_interruption_level`: How far a notification may interrupt on iOS.
 * - `ios_relevance_score`: The rank in the iOS notification summary, where 1 is highest.
 * - `target_content_identifier`: The window of the iOS app to bring forward.
 * - `content_available`: Wakes the app in the background. With it, a push needs no text.
 * - `mutable_content`: Lets the iOS app's service extension change the notification.
 * - `android_channel_id`: The Android notification channel.
 * - `android_group`: Android groups the notifications that share it.
 * - `android_sound`: A sound resource in the Android app.
 * - `small_icon`: The Android resource for the status bar icon.
 * - `large_icon`: A link, or the name of an Android resource.
 * - `android_accent_color`: `RRGGBB` or `AARRGGBB`, without `#`.
 * - `android_visibility`: What the lock screen shows: 1 everything, 0 that there is a notification, -1 nothing.
 * - `chrome_web_icon`: The icon in browsers.
 * - `chrome_web_image`: A large image in browsers.
 * - `chrome_web_badge`: A small monochrome icon in browsers.
 * - `web_push_topic`: A web push replaces an undelivered one with the same topic.
 * - `web_buttons`: Action buttons in browsers.
 * - `require_interaction`: Keeps a web push on screen until the user acts on it.
 * - `email_preheader`: The preview that mail clients show after the subject.
 * - `email_body`: HTML or plain text.
 * - `email_mjml`: MJML source, as an alternative to `email_body`.
 * - `email_from_name`: Replaces the channel's sender name.
 * - `email_from_address`: Replaces the channel's sender address.
 * - `email_reply_to_address`: Where replies go.
 * - `disable_email_click_tracking`: Leaves the email's links as they are.
 * - `sms_from`: Replaces the channel's sender number or name.
 * - `disable_sms_link_shortening`: Leaves the links in an SMS as they are.
 * - `sms_media_urls`: Media to send as MMS.
 * - `add_to_inbox`: Also puts the message in each targeted user's inbox.
 * - `inbox_ttl`: Seconds until the inbox item expires.
 * @phpstan-type Content array{
 *     headings?: array<string, string>,
 *     contents?: array<string, string>,
 *     subtitle?: array<string, string>,
 *     url?: string,
 *     app_url?: string,
 *     big_picture?: string,
 *     data?: array<string, string>,
 *     buttons?: list<Button>,
 *     custom_data?: array<string, mixed>,
 *     ios_attachments?: array<string, string>,
 *     ios_sound?: string,
 *     ios_category?: string,
 *     thread_id?: string,
 *     ios_badge_type?: IosBadgeType,
 *     ios_badge_count?: int,
 *     ios_interruption_level?: IosInterruptionLevel,
 *     ios_relevance_score?: int|float,
 *     target_content_identifier?: string,
 *     content_available?: bool,
 *     mutable_content?: bool,
 *     android_channel_id?: string,
 *     android_group?: string,
 *     android_sound?: string,
 *     small_icon?: string,
 *     large_icon?: string,
 *     android_accent_color?: string,
 *     android_visibility?: int,
 *     chrome_web_icon?: string,
 *     chrome_web_image?: string,
 *     chrome_web_badge?: string,
 *     web_push_topic?: string,
 *     web_buttons?: list<Button>,
 *     require_interaction?: bool,
 *     email_subject?: string,
 *     email_preheader?: string,
 *     email_body?: string,
 *     email_mjml?: string,
 *     email_from_name?: string,
 *     email_from_address?: string,
 *     email_reply_to_address?: string,
 *     disable_email_click_tracking?: bool,
 *     sms_from?: string,
 *     disable_sms_link_shortening?: bool,
 *     sms_media_urls?: list<string>,
 *     add_to_inbox?: bool,
 *     inbox_ttl?: int,
 * }
 *
 * Conversions over a period.
 * - `from`: The start of the period.
 * - `to`: The end of the period.
 * - `totals`: Conversions by how a message led to them.
 * - `previous`: The totals of the equally long period just before. Null unless `compare` is true.
 * @phpstan-type ConversionsReport array{
 *     from: string,
 *     to: string,
 *     totals: ConversionsReportTotals,
 *     previous: ConversionsReportTotals|null,
 *     by_campaign: list<ConversionsReportCampaign>,
 *     rows: list<ConversionsReportRow>,
 * }
 *
 * The conversions credited to one campaign.
 * - `direct`: Conversions after an open or a click.
 * - `influenced`: Conversions after a message that arrived but was not opened.
 * - `unattributed`: Conversions that no message gets the credit for.
 * - `revenue`: The sum of the conversions' `value`.
 * - `campaign_id`: Null for what belongs to no campaign.
 * - `sent`: Deliveries that a provider accepted.
 * - `conversion_rate`: `conversions` over `sent`. Null when nothing was sent.
 * @phpstan-type ConversionsReportCampaign array{
 *     conversions: int,
 *     direct: int,
 *     influenced: int,
 *     unattributed: int,
 *     revenue: int|float,
 *     campaign_id: string|null,
 *     name: string,
 *     sent: int,
 *     conversion_rate: int|float|null,
 * }
 *
 * The conversions of one day.
 * - `revenue`: The sum of the conversions' `value`.
 * @phpstan-type ConversionsReportRow array{date: string, conversions: int, revenue: int|float}
 *
 * Conversions by how a message led to them.
 * - `direct`: Conversions after an open or a click.
 * - `influenced`: Conversions after a message that arrived but was not opened.
 * - `unattributed`: Conversions that no message gets the credit for.
 * - `revenue`: The sum of the conversions' `value`.
 * @phpstan-type ConversionsReportTotals array{
 *     conversions: int,
 *     direct: int,
 *     influenced: int,
 *     unattributed: int,
 *     revenue: int|float,
 * }
 *
 * A subscribe control inside the page.
 * - `style`: How the control looks.
 * - `size`: How large the control is.
 * - `unsubscribeEnabled`: Whether subscribers see a control to leave.
 * - `color`: The colours of the control.
 * - `texts`: The texts, by two-letter language code.
 * @phpstan-type CustomLink array{
 *     enabled: bool,
 *     style: CustomLinkStyle,
 *     size: CustomLinkSize,
 *     unsubscribeEnabled?: bool,
 *     color?: CustomLinkColor,
 *     texts?: array<string, CustomLinkText>,
 * }
 *
 * The colours of the control.
 * - `button`: A colour as `#RRGGBB`.
 * - `text`: A colour as `#RRGGBB`.
 * @phpstan-type CustomLinkColor array{button?: string, text?: string}
 *
 * The wording of the control in one language.
 * @phpstan-type CustomLinkText array{subscribe?: string, unsubscribe?: string, explanation?: string}
 *
 * The usage of one UTC day.
 * @phpstan-type DailyUsage array{
 *     date: string,
 *     messages_sent: int,
 *     api_requests: int,
 *     events_ingested: int,
 * }
 *
 * One message to one subscription.
 * - `channel`: A way to reach a user.
 * - `provider`: The service that carried it, such as `apns`.
 * - `status`: The progress of a delivery. Opens and clicks are times on the delivery, not statuses.
 * - `attempt_count`: How often sending was tried.
 * - `provider_message_id`: The provider's id for it.
 * - `error_code`: Names the cause of a failure.
 * - `error_message`: The cause of a failure, in words.
 * - `suppression_reason`: Why it was held back.
 * - `send_after`: The time that it is held until.
 * @phpstan-type Delivery array{
 *     id: string,
 *     message_id: string,
 *     subscription_id: string,
 *     user_id: string|null,
 *     channel: Channel|string,
 *     provider: string|null,
 *     status: DeliveryStatus|string,
 *     attempt_count: int,
 *     provider_message_id: string|null,
 *     error_code: string|null,
 *     error_message: string|null,
 *     suppression_reason: string|null,
 *     send_after: string|null,
 *     sent_at: string|null,
 *     delivered_at: string|null,
 *     opened_at: string|null,
 *     clicked_at: string|null,
 *     failed_at: string|null,
 *     created_at: string,
 * }
 *
 * A page of deliveries.
 * - `next_cursor`: Pass it as `cursor` for the next page. Null on the last page.
 * - `has_more`: Whether another page follows.
 * @phpstan-type DeliveryPage array{next_cursor: string|null, has_more: bool, data: list<Delivery>}
 *
 * What is known of the device behind a subscription.
 * - `os`: The operating system.
 * - `app_version`: The version of your app.
 * - `sdk_version`: The version of the client SDK.
 * - `sdk_platform`: The kind of client SDK, such as `ios`.
 * - `carrier`: The mobile network.
 * - `locale`: A language tag, such as `tr-TR`.
 * - `timezone`: An IANA time zone, such as `Europe/Istanbul`.
 * - `push_capable`: Whether it can take pushes. While false, a push subscription is `pending`.
 * - `push_environment`: The APNs environment that issued a token.
 * @phpstan-type Device array{
 *     model?: string,
 *     os?: string,
 *     os_version?: string,
 *     app_version?: string|null,
 *     sdk_version?: string,
 *     sdk_platform?: string,
 *     carrier?: string,
 *     locale?: string,
 *     timezone?: string,
 *     push_capable?: bool,
 *     push_environment?: PushEnvironment,
 * }
 *
 * The DKIM record against what it should be.
 * - `record`: What was found.
 * @phpstan-type DkimCheck array{ok: bool, record: string|null, expected: string, selector: string}
 *
 * The DNS records of the sending domain.
 * - `spf`: One DNS record against what it should be.
 * - `dmarc`: One DNS record against what it should be.
 * - `dkim`: The DKIM record against what it should be.
 * @phpstan-type DnsCheck array{
 *     domain: string,
 *     checked_at: string,
 *     issues: list<string>,
 *     spf: DnsRecordCheck,
 *     dmarc: DnsRecordCheck,
 *     dkim: DkimCheck,
 * }
 *
 * One DNS record against what it should be.
 * - `record`: What was found.
 * @phpstan-type DnsRecordCheck array{ok: bool, record: string|null, expected: string}
 *
 * Opens and clicks over a period.
 * - `from`: The start of the period.
 * - `to`: The end of the period.
 * - `totals`: A count of opens and clicks.
 * - `previous`: The totals of the equally long period just before. Null unless `compare` is true.
 * - `timezone`: The app's time zone, in which days and hours are counted.
 * - `cells`: A heat map of weekdays by hours.
 * @phpstan-type EngagementReport array{
 *     from: string,
 *     to: string,
 *     totals: EngagementReportTotals,
 *     previous: EngagementReportTotals|null,
 *     timezone: string,
 *     cells: list<EngagementReportCell>,
 *     rows: list<EngagementReportRow>,
 * }
 *
 * The opens and clicks in one hour of the week.
 * - `opened`: Deliveries that were opened.
 * - `clicked`: Deliveries with a click.
 * - `weekday`: From 0, Sunday, to 6, Saturday.
 * - `hour`: From 0 to 23.
 * @phpstan-type EngagementReportCell array{opened: int, clicked: int, weekday: int, hour: int}
 *
 * The opens and clicks of one day.
 * - `opened`: Deliveries that were opened.
 * - `clicked`: Deliveries with a click.
 * @phpstan-type EngagementReportRow array{opened: int, clicked: int, date: string}
 *
 * A count of opens and clicks.
 * - `opened`: Deliveries that were opened.
 * - `clicked`: Deliveries with a click.
 * @phpstan-type EngagementReportTotals array{opened: int, clicked: int}
 *
 * How often deliveries failed for one reason.
 * - `code`: The `error_code` of the deliveries.
 * @phpstan-type ErrorCount array{code: string, count: int}
 *
 * Events to record.
 * @phpstan-type EventBatchInput array{events: list<EventInput>}
 *
 * The events of one day.
 * - `count`: The number of events.
 * - `users`: The distinct users behind them.
 * @phpstan-type EventDailyCount array{date: string, count: int, users: int}
 *
 * The settings and statistics of one event name.
 * - `display_name`: Its name in reports.
 * - `properties_schema`: The JSON type of each property that has been seen.
 * - `is_conversion`: Whether the event counts as a conversion.
 * - `outcome_unique`: Counts at most one conversion for each user and message.
 * - `outcome_unattributed`: Also counts conversions that follow no message.
 * - `count_30d`: The events in the last 30 days.
 * @phpstan-type EventDefinition array{
 *     id: string,
 *     app_id: string,
 *     name: string,
 *     display_name: string|null,
 *     properties_schema: array<string, string>,
 *     is_conversion: bool,
 *     outcome_unique: bool,
 *     outcome_unattributed: bool,
 *     first_seen_at: string,
 *     last_seen_at: string,
 *     count_30d: int,
 *     created_at: string,
 *     updated_at: string,
 * }
 *
 * An event definition with its recent activity.
 * - `display_name`: Its name in reports.
 * - `properties_schema`: The JSON type of each property that has been seen.
 * - `is_conversion`: Whether the event counts as a conversion.
 * - `outcome_unique`: Counts at most one conversion for each user and message.
 * - `outcome_unattributed`: Also counts conversions that follow no message.
 * - `count_30d`: The events in the last 30 days.
 * - `daily`: The last 30 days.
 * - `properties`: The properties that have been seen.
 * @phpstan-type EventDefinitionDetail array{
 *     id: string,
 *     app_id: string,
 *     name: string,
 *     display_name: string|null,
 *     properties_schema: array<string, string>,
 *     is_conversion: bool,
 *     outcome_unique: bool,
 *     outcome_unattributed: bool,
 *     first_seen_at: string,
 *     last_seen_at: string,
 *     count_30d: int,
 *     created_at: string,
 *     updated_at: string,
 *     daily: list<EventDailyCount>,
 *     properties: list<EventPropertySummary>,
 * }
 *
 * A page of event definitions.
 * - `next_cursor`: Pass it as `cursor` for the next page. Null on the last page.
 * - `has_more`: Whether another page follows.
 * @phpstan-type EventDefinitionPage array{
 *     next_cursor: string|null,
 *     has_more: bool,
 *     data: list<EventDefinition>,
 * }
 *
 * Changes to an event definition.
 * - `display_name`: Its name in reports.
 * - `is_conversion`: Whether the event counts as a conversion.
 * - `outcome_unique`: Counts at most one conversion for each user and message.
 * - `outcome_unattributed`: Also counts conversions that follow no message.
 * @phpstan-type EventDefinitionPatchInput array{
 *     display_name?: string|null,
 *     is_conversion?: bool,
 *     outcome_unique?: bool,
 *     outcome_unattributed?: bool,
 * }
 *
 * An event to record. It names its user by `external_id` or `subscription_id`.
 * - `name`: The name of a kind of event.
 * - `properties`: Any JSON values by key.
 * - `value`: An amount, such as the revenue of a purchase.
 * - `occurred_at`: When it happened. The default is now.
 * - `subscription_id`: The subscription that it happened on.
 * - `external_id`: Your own id for a user.
 * @phpstan-type EventInput array{
 *     name: string,
 *     properties?: array<string, mixed>,
 *     value?: int|float,
 *     occurred_at?: \DateTimeInterface|string,
 *     subscription_id?: string,
 *     external_id?: string,
 * }
 *
 * A property seen on an event.
 * - `type`: Its JSON type.
 * - `values`: Its commonest values.
 * @phpstan-type EventPropertySummary array{key: string, type: string, values: list<EventPropertyValue>}
 *
 * A value of an event property.
 * - `value`: The value, as text.
 * - `count`: The events that had it.
 * @phpstan-type EventPropertyValue array{value: string, count: int}
 *
 * The acknowledgement of a batch of events.
 * - `accepted`: How many events were stored.
 * @phpstan-type EventsAccepted array{accepted: int}
 *
 * Events over a period.
 * - `from`: The start of the period.
 * - `to`: The end of the period.
 * - `totals`: A count of events.
 * - `previous`: The totals of the equally long period just before. Null unless `compare` is true.
 * - `group_by`: What a row of the events report stands for.
 * - `name`: The event that was asked for. Null means all.
 * @phpstan-type EventsReport array{
 *     from: string,
 *     to: string,
 *     totals: EventsReportTotals,
 *     previous: EventsReportTotals|null,
 *     group_by: EventsReportGrouping|string,
 *     name: string|null,
 *     rows: list<EventsReportRow>,
 * }
 *
 * The events of one day or name.
 * - `users`: The distinct users behind the events.
 * - `key`: The date or the name of the event.
 * @phpstan-type EventsReportRow array{count: int, users: int, key: string}
 *
 * A count of events.
 * - `users`: The distinct users behind the events.
 * @phpstan-type EventsReportTotals array{count: int, users: int}
 *
 * A CSV file made in the background.
 * - `type`: What the rows of an export are.
 * - `filters`: Narrows the rows of an export.
 * - `status`: The progress of background work.
 * - `download_url`: A signed link that needs no API key, set once the export is completed.
 * - `expires_at`: When the file and its link expire.
 * @phpstan-type Export array{
 *     id: string,
 *     app_id: string,
 *     type: ExportType|string,
 *     filters: ExportFilters,
 *     status: JobState|string,
 *     row_count: int|null,
 *     error: string|null,
 *     download_url: string|null,
 *     requested_by: string|null,
 *     expires_at: string|null,
 *     completed_at: string|null,
 *     created_at: string,
 * }
 *
 * Narrows the rows of an export.
 * - `from`: Only rows from this time on.
 * - `to`: Only rows before this time.
 * - `name`: Only events with this name.
 * - `status`: Only subscriptions or deliveries with this status.
 * - `channel`: A way to reach a user.
 * @phpstan-type ExportFilters array{
 *     from?: string,
 *     to?: string,
 *     name?: string,
 *     status?: string,
 *     channel?: Channel,
 *     message_id?: string,
 *     campaign_id?: string,
 *     segment_id?: string,
 * }
 *
 * What to export.
 * - `type`: What the rows of an export are.
 * - `filters`: Narrows the rows of an export.
 * @phpstan-type ExportInput array{type: ExportType, filters?: ExportFilters}
 *
 * A page of exports.
 * - `next_cursor`: Pass it as `cursor` for the next page. Null on the last page.
 * - `has_more`: Whether another page follows.
 * @phpstan-type ExportPage array{next_cursor: string|null, has_more: bool, data: list<Export>}
 *
 * Firebase Cloud Messaging, for `android_push`.
 * - `service_account`: The service account: its JSON file as text, or that file's fields.
 * @phpstan-type FcmChannelInput array{provider: 'fcm', service_account: mixed}
 *
 * Selects the users who satisfy every group given. It holds at most 100 conditions, nested at most 5 deep.
 * - `all`: Every one of these must match.
 * - `any`: At least one of these must match.
 * - `none`: None of these may match.
 * @phpstan-type Filter array{
 *     all?: list<FilterNode>,
 *     any?: list<FilterNode>,
 *     none?: list<FilterNode>,
 * }
 *
 * Either a condition (`field`, `op`, `value`) or a group (`all`, `any`, `none`), never both.
 * - `field`: What to test: `tag:<key>`, `property:<key>`, `alias:<label>`, `event:<name>`, `external_id`,
 *   `session_count`, `usage_seconds`, `first_seen_at`, `last_active_at` or `created_at`. With `channel`,
 *   `status`, `test_device` or `device:<key>`, any one subscription of the user may match.
 * - `op`: How a condition compares. A missing value satisfies only `neq`, `not_in`, `not_exists` and
 *   `not_within_days`.
 * - `value`: What to compare with: a text of up to 256 characters, a number or a boolean. `in` and `not_in` take
 *   a list of up to 2,000, `within_days` and `not_within_days` a number of days, `exists` and `not_exists`
 *   nothing.
 * - `all`: Every one of these must match.
 * - `any`: At least one of these must match.
 * - `none`: None of these may match.
 * @phpstan-type FilterNode array{
 *     field?: string,
 *     op?: FilterOperator,
 *     value?: mixed,
 *     all?: list<array<string, mixed>>,
 *     any?: list<array<string, mixed>>,
 *     none?: list<array<string, mixed>>,
 * }
 *
 * The most messages that a user gets in a span of hours.
 * @phpstan-type FrequencyCap array{max: int, windowHours: int}
 *
 * The most messages that a user gets in a span of time, on some channels.
 * - `window`: A span of time.
 * - `channels`: The default is every channel.
 * @phpstan-type FrequencyRule array{max: int, window: FrequencyWindow, channels?: list<Channel>}
 *
 * A span of time.
 * - `unit`: A unit of time.
 * @phpstan-type FrequencyWindow array{value: int, unit: FrequencyUnit}
 *
 * The same funnel in the period just before.
 * - `steps`: The users at each step.
 * - `overall_rate`: The users of the last step over those of the first.
 * @phpstan-type FunnelComparison array{steps: list<int>, overall_rate: int|float|null}
 *
 * The steps of a funnel and the period to look at.
 * - `steps`: The events, in the order in which a user must do them.
 * - `from`: The start of the period. The default is 30 days before `to`.
 * - `to`: The end of the period. The default is now.
 * - `window_hours`: How long a user has from the first step to the last.
 * - `compare`: Also compute the period just before, as `previous`.
 * - `format`: With `csv`, the answer is the steps as `text/csv`. The default is `json`.
 * @phpstan-type FunnelInput array{
 *     steps: list<FunnelStepInput>,
 *     from?: \DateTimeInterface|string,
 *     to?: \DateTimeInterface|string,
 *     window_hours?: int,
 *     compare?: bool,
 *     format?: ReportFormat,
 * }
 *
 * How many users got through a series of events.
 * - `from`: The start of the period.
 * - `to`: The end of the period.
 * - `window_hours`: How long a user had from the first step to the last.
 * - `overall_rate`: The users of the last step over those of the first. Null when nobody started.
 * - `previous`: Null unless `compare` is true.
 * @phpstan-type FunnelReport array{
 *     from: string,
 *     to: string,
 *     window_hours: int,
 *     overall_rate: int|float|null,
 *     steps: list<FunnelStep>,
 *     previous: FunnelComparison|null,
 * }
 *
 * The users who got as far as one step.
 * - `name`: The name of the event.
 * - `conversion_rate`: The share of the step before that got here. Null on the first step, or when that step had
 *   nobody.
 * - `drop_off`: The users lost since the step before.
 * @phpstan-type FunnelStep array{
 *     name: string,
 *     users: int,
 *     conversion_rate: int|float|null,
 *     drop_off: int,
 * }
 *
 * Counts only the events with a property of this value.
 * - `key`: The name of the property.
 * - `value`: The value, compared as text.
 * @phpstan-type FunnelStepCondition array{key: string, value: string}
 *
 * One step of a funnel.
 * - `name`: The name of the event.
 * - `where`: Counts only the events with a property of this value.
 * @phpstan-type FunnelStepInput array{name: string, where?: FunnelStepCondition}
 *
 * A P-256 public key.
 * - `kid`: What a token names the key by.
 * - `alg`: The signature algorithm.
 * - `public_jwk`: The key as a JWK.
 * @phpstan-type IdentityKey array{
 *     id: string,
 *     kid: string,
 *     alg: IdentityKeyAlgorithm|string,
 *     public_jwk: array<string, string>,
 *     label: string|null,
 *     created_at: string,
 *     revoked_at: string|null,
 * }
 *
 * A P-256 public key to register.
 * - `kid`: What tokens will name the key by. One is made if you give none.
 * - `public_jwk`: The key as a JWK.
 * - `public_key_pem`: The key as PEM.
 * @phpstan-type IdentityKeyInput array{
 *     kid?: string,
 *     label?: string,
 *     public_jwk?: array<string, mixed>,
 *     public_key_pem?: string,
 * }
 *
 * All identity keys of an app.
 * @phpstan-type IdentityKeyList array{data: list<IdentityKey>}
 *
 * A file being loaded in the background.
 * - `type`: `csv_users` is your own list of users; `onesignal_players` is OneSignal's subscription export.
 * - `status`: The progress of background work.
 * - `stats`: What an import has done so far.
 * - `error`: Why the whole import failed.
 * - `error_report_url`: A CSV of the refused rows, each with its line and cause.
 * @phpstan-type Import array{
 *     id: string,
 *     app_id: string,
 *     type: ImportType|string,
 *     status: JobState|string,
 *     file_name: string|null,
 *     stats: ImportStats,
 *     error: string|null,
 *     error_report_url: string|null,
 *     requested_by: string|null,
 *     completed_at: string|null,
 *     created_at: string,
 * }
 *
 * A page of imports.
 * - `next_cursor`: Pass it as `cursor` for the next page. Null on the last page.
 * - `has_more`: Whether another page follows.
 * @phpstan-type ImportPage array{next_cursor: string|null, has_more: bool, data: list<Import>}
 *
 * What an import has done so far.
 * @phpstan-type ImportStats array{
 *     processed?: int,
 *     created_users?: int,
 *     updated_users?: int,
 *     created_subscriptions?: int,
 *     skipped?: int,
 *     errors?: int,
 * }
 *
 * What a tap on a button does.
 * @phpstan-type InAppAction InAppDismissAction|InAppUrlAction|InAppDeeplinkAction|InAppTagsAction|InAppPushPromptAction|InAppOutcomeAction
 *
 * Who may see a message. An empty audience is everyone.
 * - `included_segments`: Ids of the segments to include.
 * - `excluded_segments`: Ids of the segments to leave out.
 * @phpstan-type InAppAudience array{
 *     included_segments?: list<string>,
 *     excluded_segments?: list<string>,
 * }
 *
 * One part of what a message shows.
 * @phpstan-type InAppBlock InAppImageBlock|InAppTitleBlock|InAppBodyBlock|InAppButtonBlock
 *
 * A paragraph.
 * - `type`: Always `body`.
 * - `text`: Text by language code. A recipient gets their language, else `en`, else the first entry.
 * @phpstan-type InAppBodyBlock array{type: 'body', text: array<string, string>}
 *
 * A button.
 * - `type`: Always `button`.
 * - `id`: Your id for the button, reported with its clicks.
 * - `text`: Text by language code. A recipient gets their language, else `en`, else the first entry.
 * - `action`: What a tap on a button does.
 * - `background_color`: A colour as `#RRGGBB`.
 * - `text_color`: A colour as `#RRGGBB`.
 * @phpstan-type InAppButtonBlock array{
 *     type: 'button',
 *     id: string,
 *     text: array<string, string>,
 *     action: InAppAction,
 *     background_color?: string,
 *     text_color?: string,
 * }
 *
 * Opens a place in an app.
 * - `type`: Always `deeplink`.
 * - `url`: A URL of any scheme, so that deep links pass.
 * @phpstan-type InAppDeeplinkAction array{type: 'deeplink', url: string}
 *
 * Closes the message.
 * - `type`: Always `dismiss`.
 * @phpstan-type InAppDismissAction array{type: 'dismiss'}
 *
 * What a message looks like.
 * - `layout`: Where a message appears on the screen.
 * - `blocks`: Its parts, from top to bottom.
 * - `background_color`: A colour as `#RRGGBB`.
 * - `text_color`: A colour as `#RRGGBB`.
 * - `dismissible`: Whether the user can close it without a button. The default is true.
 * - `auto_dismiss_seconds`: Closes it after this many seconds.
 * @phpstan-type InAppDisplay array{
 *     layout: InAppLayout,
 *     blocks: list<InAppBlock>,
 *     background_color?: string,
 *     text_color?: string,
 *     dismissible?: bool,
 *     auto_dismiss_seconds?: int,
 * }
 *
 * Holds at the moment that the app tracks an event.
 * - `kind`: Always `event`.
 * - `name`: The name of the event.
 * @phpstan-type InAppEventTrigger array{kind: 'event', name: string}
 *
 * How often one user sees a message.
 * - `max_impressions`: The most times that it is shown.
 * - `min_interval_seconds`: The least time between two showings.
 * - `stop_after_interaction`: Stops showing it after a click or a dismissal.
 * @phpstan-type InAppFrequency array{
 *     max_impressions?: int,
 *     min_interval_seconds?: int,
 *     stop_after_interaction?: bool,
 * }
 *
 * A picture.
 * - `type`: Always `image`.
 * - `url`: The picture, by HTTP or HTTPS.
 * - `alt`: Text for screen readers.
 * @phpstan-type InAppImageBlock array{type: 'image', url: string, alt?: array<string, string>}
 *
 * Holds while a value that the app has set passes a comparison.
 * - `kind`: Always `trigger`.
 * - `key`: The key under which the app sets the value.
 * - `op`: How a trigger key is compared. `eq` and `neq` compare two numbers as numbers and anything else as
 *   text, `neq` holds for an unset key, and `gt` and `lt` need two numbers.
 * - `value`: What to compare with. `exists` needs none.
 * @phpstan-type InAppKeyTrigger array{
 *     kind: 'trigger',
 *     key: string,
 *     op: InAppTriggerOperator,
 *     value?: mixed,
 * }
 *
 * A message that your app shows while it is open.
 * - `status`: Where an in-app message is in its life. Only an `active` one is shown.
 * - `priority`: Of the messages that match, the highest is shown. A new message has 0.
 * - `triggers`: Conditions that must all hold.
 * - `trigger_groups`: Takes the place of `triggers`: the message shows when all conditions of any one group
 *   hold.
 * - `display`: What a message looks like.
 * - `variants`: Displays to test against each other.
 * - `audience`: Who may see a message. An empty audience is everyone.
 * - `frequency`: How often one user sees a message.
 * - `journey_only`: Shows the message only through a journey's `show_in_app` node.
 * - `start_at`: It is not shown before this time.
 * - `end_at`: It is not shown after this time, which must follow `start_at`.
 * - `stats`: The results of an in-app message.
 * @phpstan-type InAppMessage array{
 *     id: string,
 *     app_id: string,
 *     status: InAppStatus|string,
 *     name: string,
 *     priority: int,
 *     triggers: list<InAppTrigger>,
 *     trigger_groups: list<list<InAppTrigger>>|null,
 *     display: InAppDisplay,
 *     variants: list<InAppVariant>,
 *     audience: InAppAudience,
 *     frequency: InAppFrequency,
 *     journey_only: bool,
 *     start_at: string|null,
 *     end_at: string|null,
 *     stats: InAppStats,
 *     variant_stats: list<InAppVariantStats>,
 *     created_at: string,
 *     updated_at: string,
 * }
 *
 * A new in-app message.
 * - `priority`: Of the messages that match, the highest is shown. A new message has 0.
 * - `triggers`: Conditions that must all hold.
 * - `trigger_groups`: Takes the place of `triggers`: the message shows when all conditions of any one group
 *   hold.
 * - `display`: What a message looks like.
 * - `variants`: Displays to test against each other.
 * - `audience`: Who may see a message. An empty audience is everyone.
 * - `frequency`: How often one user sees a message.
 * - `journey_only`: Shows the message only through a journey's `show_in_app` node.
 * - `start_at`: It is not shown before this time.
 * - `end_at`: It is not shown after this time, which must follow `start_at`.
 * @phpstan-type InAppMessageInput array{
 *     name: string,
 *     priority?: int,
 *     triggers: list<InAppTrigger>,
 *     trigger_groups?: list<list<InAppTrigger>>|null,
 *     display: InAppDisplay,
 *     variants?: list<InAppVariant>,
 *     audience?: InAppAudience,
 *     frequency?: InAppFrequency,
 *     journey_only?: bool,
 *     start_at?: \DateTimeInterface|string|null,
 *     end_at?: \DateTimeInterface|string|null,
 * }
 *
 * A page of in-app messages.
 * - `next_cursor`: Pass it as `cursor` for the next page. Null on the last page.
 * - `has_more`: Whether another page follows.
 * @phpstan-type InAppMessagePage array{
 *     next_cursor: string|null,
 *     has_more: bool,
 *     data: list<InAppMessage>,
 * }
 *
 * Changes to an in-app message. A list replaces the stored one.
 * - `priority`: Of the messages that match, the highest is shown. A new message has 0.
 * - `triggers`: Conditions that must all hold.
 * - `trigger_groups`: Takes the place of `triggers`: the message shows when all conditions of any one group
 *   hold.
 * - `display`: What a message looks like.
 * - `variants`: Displays to test against each other.
 * - `audience`: Who may see a message. An empty audience is everyone.
 * - `frequency`: How often one user sees a message.
 * - `journey_only`: Shows the message only through a journey's `show_in_app` node.
 * - `start_at`: It is not shown before this time.
 * - `end_at`: It is not shown after this time, which must follow `start_at`.
 * @phpstan-type InAppMessageUpdateInput array{
 *     name?: string,
 *     priority?: int,
 *     triggers?: list<InAppTrigger>,
 *     trigger_groups?: list<list<InAppTrigger>>|null,
 *     display?: InAppDisplay,
 *     variants?: list<InAppVariant>,
 *     audience?: InAppAudience,
 *     frequency?: InAppFrequency,
 *     journey_only?: bool,
 *     start_at?: \DateTimeInterface|string|null,
 *     end_at?: \DateTimeInterface|string|null,
 * }
 *
 * Records an outcome.
 * - `type`: Always `outcome`.
 * - `name`: The name of the outcome.
 * - `value`: Its worth, such as a price.
 * @phpstan-type InAppOutcomeAction array{type: 'outcome', name: string, value?: int|float}
 *
 * Asks for permission to send push notifications.
 * - `type`: Always `push_prompt`.
 * @phpstan-type InAppPushPromptAction array{type: 'push_prompt'}
 *
 * Holds while the user is on a screen.
 * - `kind`: Always `screen`.
 * - `name`: The name of the screen.
 * @phpstan-type InAppScreenTrigger array{kind: 'screen', name: string}
 *
 * Holds once the session has lasted long enough.
 * - `kind`: Always `session_duration`.
 * - `seconds`: The least length of the session.
 * @phpstan-type InAppSessionDurationTrigger array{kind: 'session_duration', seconds: int}
 *
 * Holds at the moment that a session starts.
 * - `kind`: Always `session_start`.
 * @phpstan-type InAppSessionStartTrigger array{kind: 'session_start'}
 *
 * Rules for all in-app messages.
 * - `minIntervalSeconds`: The least time between any two.
 * @phpstan-type InAppSettings array{minIntervalSeconds?: int}
 *
 * The results of an in-app message.
 * - `impressions`: Times shown.
 * - `clicks`: Times clicked.
 * - `dismissals`: Times closed by the user.
 * - `unique_users`: Users who saw it.
 * - `ctr`: Clicks divided by impressions, or 0 with no impressions.
 * @phpstan-type InAppStats array{
 *     impressions: int,
 *     clicks: int,
 *     dismissals: int,
 *     unique_users: int,
 *     ctr: int|float,
 * }
 *
 * A new status for an in-app message.
 * - `status`: Where an in-app message is in its life. Only an `active` one is shown.
 * @phpstan-type InAppStatusInput array{status: InAppStatus}
 *
 * Sets tags on the user.
 * - `type`: Always `tags`.
 * - `tags`: Short texts by key, for targeting and templates.
 * @phpstan-type InAppTagsAction array{type: 'tags', tags: array<string, string>}
 *
 * A heading.
 * - `type`: Always `title`.
 * - `text`: Text by language code. A recipient gets their language, else `en`, else the first entry.
 * @phpstan-type InAppTitleBlock array{type: 'title', text: array<string, string>}
 *
 * A condition for showing a message, which the device checks.
 * @phpstan-type InAppTrigger InAppSessionStartTrigger|InAppSessionDurationTrigger|InAppEventTrigger|InAppScreenTrigger|InAppKeyTrigger
 *
 * Opens a web page.
 * - `type`: Always `url`.
 * - `url`: The page, by HTTP or HTTPS.
 * @phpstan-type InAppUrlAction array{type: 'url', url: string}
 *
 * One version of a message's display.
 * - `id`: Your id for the variant, unique in the message.
 * - `weight_percent`: The variant's share of the users. The weights add up to 100.
 * - `display`: What a message looks like.
 * @phpstan-type InAppVariant array{
 *     id: string,
 *     name: string,
 *     weight_percent: int,
 *     display: InAppDisplay,
 * }
 *
 * The results of one variant.
 * - `impressions`: Times shown.
 * - `clicks`: Times clicked.
 * - `ctr`: Clicks divided by impressions, or 0 with no impressions.
 * @phpstan-type InAppVariantStats array{variant_id: string, impressions: int, clicks: int, ctr: int|float}
 *
 * A message in a user's inbox, as it was rendered for them.
 * - `url`: Opened on a click.
 * - `data`: The `data` of the message.
 * - `read`: Whether it has been read.
 * - `expires_at`: When it leaves the inbox. Null means never.
 * @phpstan-type InboxItem array{
 *     id: string,
 *     message_id: string|null,
 *     title: string|null,
 *     body: string|null,
 *     url: string|null,
 *     image_url: string|null,
 *     data: array<string, string>,
 *     read: bool,
 *     read_at: string|null,
 *     archived_at: string|null,
 *     expires_at: string|null,
 *     created_at: string,
 * }
 *
 * A page of inbox items.
 * - `next_cursor`: Pass it as `cursor` for the next page. Null on the last page.
 * - `has_more`: Whether another page follows.
 * - `unread_count`: The unread items in the whole inbox, without archived ones.
 * @phpstan-type InboxPage array{
 *     next_cursor: string|null,
 *     has_more: bool,
 *     data: list<InboxItem>,
 *     unread_count: int,
 * }
 *
 * The result of marking an inbox as read.
 * - `updated`: How many items were unread.
 * - `unread_count`: The unread items in the whole inbox, without archived ones.
 * @phpstan-type InboxReadAll array{updated: int, unread_count: int}
 *
 * An automated series of steps that each user goes through on their own.
 * - `status`: Where a journey is in its life. Only an `active` one admits users.
 * - `current_version`: The published version. Null before the first publish.
 * - `draft_version`: The version being edited. Null when there are no unpublished changes.
 * - `trigger_kind`: The kind of its trigger node.
 * - `summary`: Counts of a journey's runs.
 * - `published_at`: When it was last published.
 * - `created_by`: The key or account that created it.
 * @phpstan-type Journey array{
 *     id: string,
 *     app_id: string,
 *     name: string,
 *     description: string|null,
 *     status: JourneyStatus|string,
 *     current_version: int|null,
 *     draft_version: int|null,
 *     trigger_kind: JourneyTriggerKind|string|null,
 *     summary: JourneySummary,
 *     published_at: string|null,
 *     created_by: string|null,
 *     created_at: string,
 *     updated_at: string,
 * }
 *
 * A user, named by an alias.
 * - `label`: The name of a kind of user id.
 * - `value`: The user's value for that label.
 * @phpstan-type JourneyAliasInput array{label: string, value: string}
 *
 * A journey with its graph.
 * - `status`: Where a journey is in its life. Only an `active` one admits users.
 * - `current_version`: The published version. Null before the first publish.
 * - `draft_version`: The version being edited. Null when there are no unpublished changes.
 * - `trigger_kind`: The kind of its trigger node.
 * - `summary`: Counts of a journey's runs.
 * - `published_at`: When it was last published.
 * - `created_by`: The key or account that created it.
 * - `editing`: The draft or, when there is none, the published version.
 * - `issues`: The problems in `editing`.
 * @phpstan-type JourneyDetail array{
 *     id: string,
 *     app_id: string,
 *     name: string,
 *     description: string|null,
 *     status: JourneyStatus|string,
 *     current_version: int|null,
 *     draft_version: int|null,
 *     trigger_kind: JourneyTriggerKind|string|null,
 *     summary: JourneySummary,
 *     published_at: string|null,
 *     created_by: string|null,
 *     created_at: string,
 *     updated_at: string,
 *     editing: JourneyVersion,
 *     issues: list<JourneyIssue>,
 * }
 *
 * The whole draft of a journey.
 * - `graph`: The steps of a journey and the links between them, in the layout of React Flow.
 * - `settings`: Rules that hold across a journey.
 * @phpstan-type JourneyDraftInput array{graph: JourneyGraph, settings?: JourneySettings}
 *
 * A link from one node to the next.
 * - `id`: Your id for the edge, unique in the graph.
 * - `source`: The id of the node that it leaves.
 * - `target`: The id of the node that it leads to.
 * - `sourceHandle`: The way out of `source`. The default is `next`.
 * @phpstan-type JourneyEdge array{
 *     id: string,
 *     source: string,
 *     target: string,
 *     sourceHandle?: JourneyHandle,
 * }
 *
 * An event that counts as a success during a run.
 * - `id`: Your id for the goal, unique in the journey.
 * - `event_name`: The event that reaches the goal.
 * - `exit`: Whether reaching the goal ends the run.
 * @phpstan-type JourneyGoal array{id: string, event_name: string, exit?: bool}
 *
 * How often a goal was reached.
 * - `reached`: Runs that reached it.
 * @phpstan-type JourneyGoalStats array{goal_id: string, reached: int}
 *
 * The steps of a journey and the links between them, in the layout of React Flow.
 * @phpstan-type JourneyGraph array{nodes: list<JourneyNode>, edges: list<JourneyEdge>}
 *
 * A new journey.
 * - `graph`: Without one, the journey starts from a minimal graph.
 * - `settings`: Rules that hold across a journey.
 * @phpstan-type JourneyInput array{
 *     name: string,
 *     description?: string,
 *     graph?: JourneyGraph,
 *     settings?: JourneySettings,
 * }
 *
 * A problem in a graph or its settings.
 * - `code`: The kind of problem, for programs.
 * - `message`: What is wrong, for people.
 * - `node_id`: The node concerned.
 * - `edge_id`: The edge concerned.
 * @phpstan-type JourneyIssue array{code: string, message: string, node_id?: string, edge_id?: string}
 *
 * One step of a journey.
 * - `id`: Your id for the node, unique in the graph.
 * - `type`: What a node does.
 * - `position`: Where an editor draws a node. It has no effect on runs.
 * - `data`: A node's settings. Its type decides which fields apply, and publishing checks that those it needs
 *   are there.
 * @phpstan-type JourneyNode array{
 *     id: string,
 *     type: JourneyNodeType,
 *     position?: JourneyPosition,
 *     data: JourneyNodeData,
 * }
 *
 * A node's settings. Its type decides which fields apply, and publishing checks that those it needs are there.
 * - `label`: A name to display, on any node.
 * - `trigger`: For `trigger`.
 * - `content`: What a send node sends. It overrides the template.
 * - `template_id`: The template that supplies a send node's content.
 * - `category`: The key of a send node's notification category. Users who opted out of it get nothing.
 * - `in_app_message_id`: The message that `show_in_app` shows.
 * - `wait`: For `wait`.
 * - `filter`: For `branch`: users who match leave by `yes`, the others by `no`.
 * @phpstan-type JourneyNodeData array{
 *     label?: string,
 *     trigger?: JourneyTrigger,
 *     content?: Content,
 *     template_id?: string,
 *     category?: string,
 *     in_app_message_id?: string,
 *     wait?: JourneyWait,
 *     filter?: Filter,
 * }
 *
 * Counts of the runs that came to one node.
 * - `node_type`: What a node does.
 * - `entered`: Runs that reached the node.
 * - `completed`: Runs that finished it.
 * - `waiting_now`: Runs that wait at it.
 * - `skipped`: Runs that skipped it.
 * - `failed`: Runs that failed at it.
 * - `branches`: Runs by the handle that they left by.
 * - `messages`: A send node's delivery counts, such as `sent` and `opened`.
 * @phpstan-type JourneyNodeStats array{
 *     node_id: string,
 *     node_type: JourneyNodeType|string,
 *     entered: int,
 *     completed: int,
 *     waiting_now: int,
 *     skipped: int,
 *     failed: int,
 *     branches: array<string, int>,
 *     messages?: array<string, int>,
 *     variants?: list<JourneyVariantStats>,
 * }
 *
 * Changes to one node.
 * - `data`: Merged into the node's data.
 * - `position`: Where an editor draws a node. It has no effect on runs.
 * @phpstan-type JourneyNodeUpdateInput array{data?: JourneyNodeData, position?: JourneyPosition}
 *
 * A page of journeys.
 * - `next_cursor`: Pass it as `cursor` for the next page. Null on the last page.
 * - `has_more`: Whether another page follows.
 * @phpstan-type JourneyPage array{next_cursor: string|null, has_more: bool, data: list<Journey>}
 *
 * Where an editor draws a node. It has no effect on runs.
 * @phpstan-type JourneyPosition array{x: int|float, y: int|float}
 *
 * A newly published version.
 * - `journey`: An automated series of steps that each user goes through on their own.
 * - `version`: The number of the version.
 * - `issues`: Warnings that did not stop the publish.
 * @phpstan-type JourneyPublishResult array{journey: Journey, version: int, issues: list<JourneyIssue>}
 *
 * The rule for entering a journey more than once.
 * - `mode`: Whether a user may enter again once their run has ended.
 * @phpstan-type JourneyReEntry array{mode: JourneyReEntryMode}
 *
 * One user's way through a journey.
 * - `external_id`: Your own id for the user.
 * - `version`: The version that the user entered, and stays on.
 * - `status`: Where a user's run stands. `active` and `waiting` runs are open.
 * - `current_node_id`: The node that the run is at.
 * - `exit_reason`: Why the run ended.
 * - `goal_id`: The goal that the user reached.
 * - `next_action_at`: When the run next moves on.
 * - `completed_at`: When the run ended.
 * - `context`: Values that the run's messages read as `custom_data`.
 * @phpstan-type JourneyRun array{
 *     id: string,
 *     journey_id: string,
 *     user_id: string,
 *     external_id: string|null,
 *     version: int,
 *     status: JourneyRunStatus|string,
 *     current_node_id: string|null,
 *     exit_reason: string|null,
 *     goal_id: string|null,
 *     entered_at: string,
 *     next_action_at: string|null,
 *     completed_at: string|null,
 *     goal_reached_at: string|null,
 *     context: array<string, mixed>,
 * }
 *
 * A run with its steps.
 * - `external_id`: Your own id for the user.
 * - `version`: The version that the user entered, and stays on.
 * - `status`: Where a user's run stands. `active` and `waiting` runs are open.
 * - `current_node_id`: The node that the run is at.
 * - `exit_reason`: Why the run ended.
 * - `goal_id`: The goal that the user reached.
 * - `next_action_at`: When the run next moves on.
 * - `completed_at`: When the run ended.
 * - `context`: Values that the run's messages read as `custom_data`.
 * - `steps`: The steps so far, oldest first.
 * @phpstan-type JourneyRunDetail array{
 *     id: string,
 *     journey_id: string,
 *     user_id: string,
 *     external_id: string|null,
 *     version: int,
 *     status: JourneyRunStatus|string,
 *     current_node_id: string|null,
 *     exit_reason: string|null,
 *     goal_id: string|null,
 *     entered_at: string,
 *     next_action_at: string|null,
 *     completed_at: string|null,
 *     goal_reached_at: string|null,
 *     context: array<string, mixed>,
 *     journey_name: string,
 *     steps: list<JourneyStep>,
 * }
 *
 * The user to enter, named by exactly one of `external_id`, `user_id` and `alias`.
 * - `external_id`: Your own id for a user.
 * - `user_id`: The user's own id.
 * - `alias`: A user, named by an alias.
 * - `context`: Values that the run's messages read as `custom_data`.
 * @phpstan-type JourneyRunInput array{
 *     external_id?: string,
 *     user_id?: string,
 *     alias?: JourneyAliasInput,
 *     context?: array<string, mixed>,
 * }
 *
 * A page of runs.
 * - `next_cursor`: Pass it as `cursor` for the next page. Null on the last page.
 * - `has_more`: Whether another page follows.
 * @phpstan-type JourneyRunPage array{next_cursor: string|null, has_more: bool, data: list<JourneyRun>}
 *
 * Whether a user entered a journey.
 * - `entered`: Whether a run began.
 * - `run`: The new run. Null when the user was refused.
 * - `reason`: Null when the user entered.
 * @phpstan-type JourneyRunResult array{
 *     entered: bool,
 *     run: JourneyRun|null,
 *     reason: JourneyRefusalReason|string|null,
 * }
 *
 * The period in which users may enter.
 * - `start_at`: Nobody enters before this time.
 * - `end_at`: Nobody enters after this time.
 * @phpstan-type JourneySchedule array{start_at?: string|null, end_at?: string|null}
 *
 * Rules that hold across a journey.
 * - `re_entry`: The rule for entering a journey more than once.
 * - `exit_events`: Names of events that end a user's open run.
 * - `exit_tags`: Set on the user when their run ends.
 * - `schedule`: The period in which users may enter.
 * @phpstan-type JourneySettings array{
 *     re_entry?: JourneyReEntry,
 *     goals?: list<JourneyGoal>,
 *     exit_events?: list<string>,
 *     exit_tags?: array<string, string>,
 *     schedule?: JourneySchedule,
 * }
 *
 * The results of a journey.
 * - `version`: The version counted. Null when all are, or none is published.
 * - `summary`: Counts of runs, with the rate of success.
 * - `exit_reasons`: Ended runs by `exit_reason`.
 * @phpstan-type JourneyStats array{
 *     version: int|null,
 *     summary: JourneyStatsSummary,
 *     nodes: list<JourneyNodeStats>,
 *     goals: list<JourneyGoalStats>,
 *     exit_reasons: array<string, int>,
 * }
 *
 * Counts of runs, with the rate of success.
 * - `runs_total`: All runs.
 * - `active`: Runs that are still open.
 * - `completed`: Runs that reached the end of the graph.
 * - `exited`: Runs that were ended early.
 * - `failed`: Runs that an error ended.
 * - `goal_reached`: Runs that reached a goal.
 * - `waiting`: Runs at a wait node now.
 * - `goal_conversion_rate`: The share of runs that reached a goal, from 0 to 1.
 * @phpstan-type JourneyStatsSummary array{
 *     runs_total: int,
 *     active: int,
 *     completed: int,
 *     exited: int,
 *     failed: int,
 *     goal_reached: int,
 *     waiting: int,
 *     goal_conversion_rate: int|float,
 * }
 *
 * What happened at one node of a run.
 * - `node_type`: What a node does.
 * - `status`: How a step went.
 * - `branch`: The handle by which the run left the node.
 * - `result`: What the step produced, such as a send node's `message_id`.
 * @phpstan-type JourneyStep array{
 *     id: string,
 *     node_id: string,
 *     node_type: JourneyNodeType|string,
 *     status: JourneyStepStatus|string,
 *     branch: string|null,
 *     result: array<string, mixed>,
 *     started_at: string,
 *     finished_at: string|null,
 * }
 *
 * Counts of a journey's runs.
 * - `runs_total`: All runs.
 * - `active`: Runs that are still open.
 * - `completed`: Runs that reached the end of the graph.
 * - `exited`: Runs that were ended early.
 * - `failed`: Runs that an error ended.
 * - `goal_reached`: Runs that reached a goal.
 * @phpstan-type JourneySummary array{
 *     runs_total: int,
 *     active: int,
 *     completed: int,
 *     exited: int,
 *     failed: int,
 *     goal_reached: int,
 * }
 *
 * What enters a user into a journey.
 * - `kind`: What enters a user: your call, an event of theirs, or joining a segment.
 * - `event_name`: The event, for the kind `event`.
 * - `segment_id`: The segment, for the kind `segment`.
 * @phpstan-type JourneyTrigger array{
 *     kind: JourneyTriggerKind,
 *     event_name?: string,
 *     segment_id?: string,
 * }
 *
 * Changes to a journey's name or description.
 * @phpstan-type JourneyUpdateInput array{name?: string, description?: string|null}
 *
 * A run with the name of its journey.
 * - `external_id`: Your own id for the user.
 * - `version`: The version that the user entered, and stays on.
 * - `status`: Where a user's run stands. `active` and `waiting` runs are open.
 * - `current_node_id`: The node that the run is at.
 * - `exit_reason`: Why the run ended.
 * - `goal_id`: The goal that the user reached.
 * - `next_action_at`: When the run next moves on.
 * - `completed_at`: When the run ended.
 * - `context`: Values that the run's messages read as `custom_data`.
 * @phpstan-type JourneyUserRun array{
 *     id: string,
 *     journey_id: string,
 *     user_id: string,
 *     external_id: string|null,
 *     version: int,
 *     status: JourneyRunStatus|string,
 *     current_node_id: string|null,
 *     exit_reason: string|null,
 *     goal_id: string|null,
 *     entered_at: string,
 *     next_action_at: string|null,
 *     completed_at: string|null,
 *     goal_reached_at: string|null,
 *     context: array<string, mixed>,
 *     journey_name: string,
 * }
 *
 * All runs of a user.
 * @phpstan-type JourneyUserRunList array{data: list<JourneyUserRun>}
 *
 * The results of one variant of a node's message.
 * - `winner`: Whether this variant won.
 * @phpstan-type JourneyVariantStats array{
 *     variant_id: string,
 *     sent: int,
 *     opened: int,
 *     clicked: int,
 *     converted: int,
 *     winner: bool,
 * }
 *
 * A graph with its settings. Once published, a version never changes.
 * - `version`: Its number, from 1.
 * - `graph`: The steps of a journey and the links between them, in the layout of React Flow.
 * - `settings`: Rules that hold across a journey.
 * - `published_at`: Null for the draft.
 * - `published_by`: The key or account that published it.
 * @phpstan-type JourneyVersion array{
 *     version: int,
 *     graph: JourneyGraph,
 *     settings: JourneySettings,
 *     published_at: string|null,
 *     published_by: string|null,
 *     created_at: string,
 *     updated_at: string,
 * }
 *
 * All versions of a journey.
 * @phpstan-type JourneyVersionList array{data: list<JourneyVersion>}
 *
 * How long a run stays at a wait node.
 * - `seconds`: The length of the wait, at most a year.
 * @phpstan-type JourneyWait array{seconds: int}
 *
 * A person with access to the organization.
 * - `role`: What a member may do.
 * - `app_scopes`: The apps that the member is limited to. Empty means all.
 * - `accepted_at`: When the invitation was accepted.
 * @phpstan-type Member array{
 *     id: string,
 *     account_id: string,
 *     email: string,
 *     name: string,
 *     role: MemberRole|string,
 *     app_scopes: list<string>,
 *     accepted_at: string|null,
 *     last_login_at: string|null,
 *     created_at: string,
 * }
 *
 * All members.
 * @phpstan-type MemberList array{data: list<Member>}
 *
 * One send, to any number of recipients.
 * - `source`: What sent a message.
 * - `status`: The progress of a message. A scheduled one is `queued` until its time.
 * - `idempotency_key`: The key that it was sent with.
 * - `name`: Its name in reports.
 * - `category`: The key of its category.
 * - `error`: Why the message failed.
 * - `content`: What a message says on each channel. Texts may hold Liquid, which is rendered for each recipient,
 *   and so may links after their scheme.
 * - `target`: Who gets a message. The selectors (`all`, segments, ids, aliases and addresses) are united; then
 *   `filters`, `excluded_segments`, `channels` and `test_devices_only` narrow the result.
 * - `options`: When and how a message is sent.
 * - `labels`: Your own labels.
 * - `variants`: The arms of its A/B test, if it has one.
 * - `counts`: Totals over a message's deliveries. An absent count is 0.
 * - `requested_by`: Who asked for a message.
 * - `scheduled_for`: The time that it is held until.
 * - `started_at`: When sending began.
 * - `completed_at`: When sending ended.
 * @phpstan-type Message array{
 *     id: string,
 *     app_id: string,
 *     source: MessageSource|string,
 *     status: MessageStatus|string,
 *     idempotency_key: string|null,
 *     name: string|null,
 *     category: string|null,
 *     template_id: string|null,
 *     campaign_id: string|null,
 *     error: string|null,
 *     content: Content,
 *     target: Target,
 *     options: SendOptions,
 *     labels: list<string>,
 *     variants: list<MessageVariant>|null,
 *     counts: MessageCounts,
 *     requested_by: MessageRequester,
 *     scheduled_for: string|null,
 *     started_at: string|null,
 *     completed_at: string|null,
 *     created_at: string,
 *     updated_at: string,
 * }
 *
 * Totals over a message's deliveries. An absent count is 0.
 * - `targeted`: Selected by the target.
 * - `suppressed`: Held back by a preference, a suppression or a cap.
 * - `sent`: Handed to a provider.
 * - `delivered`: Confirmed as delivered.
 * - `failed`: Refused by a provider.
 * - `errored`: Stopped by an error before a provider answered.
 * - `expired`: Not sent within `ttl`.
 * - `opened`: Opened by the recipient.
 * - `clicked`: Clicked by the recipient.
 * - `converted`: Followed by a conversion event.
 * - `bounced`: Returned as undeliverable.
 * - `complained`: Reported as spam.
 * - `unsubscribed`: Led the recipient to unsubscribe.
 * - `sms_segments`: The SMS parts that were sent.
 * @phpstan-type MessageCounts array{
 *     targeted?: int,
 *     suppressed?: int,
 *     sent?: int,
 *     delivered?: int,
 *     failed?: int,
 *     errored?: int,
 *     expired?: int,
 *     opened?: int,
 *     clicked?: int,
 *     converted?: int,
 *     bounced?: int,
 *     complained?: int,
 *     unsubscribed?: int,
 *     sms_segments?: int,
 * }
 *
 * A page of messages.
 * - `next_cursor`: Pass it as `cursor` for the next page. Null on the last page.
 * - `has_more`: Whether another page follows.
 * @phpstan-type MessagePage array{next_cursor: string|null, has_more: bool, data: list<Message>}
 *
 * Who asked for a message.
 * - `type`: The kind of caller that asked for a message.
 * - `id`: The id of the key or account.
 * @phpstan-type MessageRequester array{type: MessageRequesterType|string, id?: string}
 *
 * One arm of an A/B test.
 * - `weight_percent`: Its share of the recipients.
 * - `is_control`: Whether it is the control group.
 * @phpstan-type MessageVariant array{id: string, name: string, weight_percent: int, is_control: bool}
 *
 * Deliveries over a period.
 * - `from`: The start of the period.
 * - `to`: The end of the period.
 * - `totals`: The deliveries of a whole period.
 * - `previous`: The totals of the equally long period just before. Null unless `compare` is true.
 * - `group_by`: What a row of the messages report stands for.
 * @phpstan-type MessagesReport array{
 *     from: string,
 *     to: string,
 *     totals: MessagesReportTotals,
 *     previous: MessagesReportTotals|null,
 *     group_by: MessagesReportGrouping|string,
 *     rows: list<MessagesReportRow>,
 * }
 *
 * The deliveries of one day, channel or campaign.
 * - `sent`: Deliveries that a provider accepted.
 * - `delivered`: Deliveries known to have arrived.
 * - `failed`: Deliveries that could not be sent.
 * - `opened`: Deliveries that were opened.
 * - `clicked`: Deliveries with a click.
 * - `converted`: Deliveries that led to a conversion.
 * - `key`: The date, the channel or the id of the campaign.
 * - `label`: A name for the row to show to people.
 * @phpstan-type MessagesReportRow array{
 *     sent: int,
 *     delivered: int,
 *     failed: int,
 *     opened: int,
 *     clicked: int,
 *     converted: int,
 *     key: string,
 *     label: string,
 * }
 *
 * The deliveries of a whole period.
 * - `sent`: Deliveries that a provider accepted.
 * - `delivered`: Deliveries known to have arrived.
 * - `failed`: Deliveries that could not be sent.
 * - `opened`: Deliveries that were opened.
 * - `clicked`: Deliveries with a click.
 * - `converted`: Deliveries that led to a conversion.
 * - `delivery_rate`: `delivered` over `sent`. Null when nothing was sent.
 * - `open_rate`: `opened` over `sent`. Null when nothing was sent.
 * - `click_rate`: `clicked` over `sent`. Null when nothing was sent.
 * @phpstan-type MessagesReportTotals array{
 *     sent: int,
 *     delivered: int,
 *     failed: int,
 *     opened: int,
 *     clicked: int,
 *     converted: int,
 *     delivery_rate: int|float|null,
 *     open_rate: int|float|null,
 *     click_rate: int|float|null,
 * }
 *
 * A provider for any channel that sends nothing.
 * - `from_address`: An email address.
 * @phpstan-type MockChannelInput array{
 *     provider: 'mock',
 *     from_address?: string,
 *     from_name?: string,
 *     dkim_selector?: string,
 * }
 *
 * Netgsm, for `sms`.
 * - `msgheader`: The sender name.
 * - `password`: A secret. Left out, the stored one stays.
 * - `iys_filter`: The İYS consent check: `0` for none, `11` for individuals, `12` for merchants.
 * @phpstan-type NetgsmChannelInput array{
 *     provider: 'netgsm',
 *     usercode: string,
 *     msgheader: string,
 *     password?: string,
 *     iys_filter?: IysFilter,
 * }
 *
 * The reach of a target.
 * - `recipients`: The subscriptions that would get the message.
 * - `by_channel`: The recipients on each channel.
 * - `new_contacts`: The addresses and numbers in the target that have no subscription yet.
 * - `external_id_missing`: The external ids in the target that no user has.
 * @phpstan-type NotificationEstimate array{
 *     recipients: int,
 *     by_channel: array<string, int>,
 *     new_contacts: int,
 *     external_id_missing: list<string>,
 * }
 *
 * A target to count.
 * - `app_id`: The app. A key that is bound to one app may leave it out.
 * - `target`: Who is to get a message. A target without a selector, or with an unknown segment, is refused; one
 *   that matches nobody is accepted.
 * - `include_unsubscribed`: Also counts unsubscribed subscriptions.
 * @phpstan-type NotificationEstimateInput array{app_id?: string, target: Target, include_unsubscribed?: bool}
 *
 * A message to send: its target, content and send options.
 * - `headings`: The title.
 * - `contents`: The body of a push, and the text of an SMS.
 * - `subtitle`: A line under the title.
 * - `url`: Opened on a click.
 * - `app_url`: Opened by mobile apps in place of `url`.
 * - `big_picture`: A large image.
 * - `data`: Texts that are handed to your app with the push.
 * - `buttons`: Action buttons on iOS and Android.
 * - `custom_data`: Variables for Liquid, read as `custom_data.<key>`.
 * - `ios_attachments`: Media to attach on iOS, by an id of your choice.
 * - `ios_sound`: A sound file in the iOS app.
 * - `ios_category`: A notification category that the iOS app registered.
 * - `thread_id`: iOS groups the notifications that share it.
 * - `ios_badge_type`: Whether the badge is left alone, set to `ios_badge_count` or raised by it.
 * - `ios_badge_count`: The number that `ios_badge_type` applies.
 * - `ios_interruption_level`: How far a notification may interrupt on iOS.
 * - `ios_relevance_score`: The rank in the iOS notification summary, where 1 is highest.
 * - `target_content_identifier`: The window of the iOS app to bring forward.
 * - `content_available`: Wakes the app in the background. With it, a push needs no text.
 * - `mutable_content`: Lets the iOS app's service extension change the notification.
 * - `android_channel_id`: The Android notification channel.
 * - `android_group`: Android groups the notifications that share it.
 * - `android_sound`: A sound resource in the Android app.
 * - `small_icon`: The Android resource for the status bar icon.
 * - `large_icon`: A link, or the name of an Android resource.
 * - `android_accent_color`: `RRGGBB` or `AARRGGBB`, without `#`.
 * - `android_visibility`: What the lock screen shows: 1 everything, 0 that there is a notification, -1 nothing.
 * - `chrome_web_icon`: The icon in browsers.
 * - `chrome_web_image`: A large image in browsers.
 * - `chrome_web_badge`: A small monochrome icon in browsers.
 * - `web_push_topic`: A web push replaces an undelivered one with the same topic.
 * - `web_buttons`: Action buttons in browsers.
 * - `require_interaction`: Keeps a web push on screen until the user acts on it.
 * - `email_preheader`: The preview that mail clients show after the subject.
 * - `email_body`: HTML or plain text.
 * - `email_mjml`: MJML source, as an alternative to `email_body`.
 * - `email_from_name`: Replaces the channel's sender name.
 * - `email_from_address`: Replaces the channel's sender address.
 * - `email_reply_to_address`: Where replies go.
 * - `disable_email_click_tracking`: Leaves the email's links as they are.
 * - `sms_from`: Replaces the channel's sender number or name.
 * - `disable_sms_link_shortening`: Leaves the links in an SMS as they are.
 * - `sms_media_urls`: Media to send as MMS.
 * - `add_to_inbox`: Also puts the message in each targeted user's inbox.
 * - `inbox_ttl`: Seconds until the inbox item expires.
 * - `send_after`: Holds the message until this time. A time in the past means now.
 * - `delayed_option`: When each recipient gets a message: `timezone` at `delivery_time_of_day` in their own
 *   zone, `optimized` at a time chosen for them.
 * - `delivery_time_of_day`: The local time of delivery, which `delayed_option: timezone` needs.
 * - `collapse_id`: On a device, a push replaces an earlier one with the same id.
 * - `priority`: 10 delivers at once; 5 lets the device save power.
 * - `ttl`: Seconds until an undelivered message expires. The default is the app's `defaultTtlSeconds`.
 * - `throttle_rate_per_minute`: The most deliveries in a minute. 0 means no limit.
 * - `frequency_cap_exempt`: Ignores the app's frequency caps.
 * - `quiet_hours_exempt`: Ignores the app's quiet hours.
 * - `one_per_user`: Sends to only one subscription of each user.
 * - `include_unsubscribed`: Also sends to unsubscribed subscriptions, as a receipt or a password reset may need.
 * - `app_id`: The app. A key that is bound to one app may leave it out.
 * - `idempotency_key`: The same as the `Idempotency-Key` header. If both are sent, they must be equal.
 * - `target`: Who is to get a message. A target without a selector, or with an unknown segment, is refused; one
 *   that matches nobody is accepted.
 * - `template_id`: A template to take the content from. Content in this request overrides it, field by field.
 * - `name`: A name for reports. Recipients do not see it.
 * - `labels`: Your own labels, to find the message by.
 * - `category`: The key of a category. Users who opted out of it get nothing.
 * @phpstan-type NotificationInput array{
 *     headings?: array<string, string>,
 *     contents?: array<string, string>,
 *     subtitle?: array<string, string>,
 *     url?: string,
 *     app_url?: string,
 *     big_picture?: string,
 *     data?: array<string, string>,
 *     buttons?: list<Button>,
 *     custom_data?: array<string, mixed>,
 *     ios_attachments?: array<string, string>,
 *     ios_sound?: string,
 *     ios_category?: string,
 *     thread_id?: string,
 *     ios_badge_type?: IosBadgeType,
 *     ios_badge_count?: int,
 *     ios_interruption_level?: IosInterruptionLevel,
 *     ios_relevance_score?: int|float,
 *     target_content_identifier?: string,
 *     content_available?: bool,
 *     mutable_content?: bool,
 *     android_channel_id?: string,
 *     android_group?: string,
 *     android_sound?: string,
 *     small_icon?: string,
 *     large_icon?: string,
 *     android_accent_color?: string,
 *     android_visibility?: int,
 *     chrome_web_icon?: string,
 *     chrome_web_image?: string,
 *     chrome_web_badge?: string,
 *     web_push_topic?: string,
 *     web_buttons?: list<Button>,
 *     require_interaction?: bool,
 *     email_subject?: string,
 *     email_preheader?: string,
 *     email_body?: string,
 *     email_mjml?: string,
 *     email_from_name?: string,
 *     email_from_address?: string,
 *     email_reply_to_address?: string,
 *     disable_email_click_tracking?: bool,
 *     sms_from?: string,
 *     disable_sms_link_shortening?: bool,
 *     sms_media_urls?: list<string>,
 *     add_to_inbox?: bool,
 *     inbox_ttl?: int,
 *     send_after?: \DateTimeInterface|string,
 *     delayed_option?: DelayedOption,
 *     delivery_time_of_day?: string,
 *     collapse_id?: string,
 *     priority?: int,
 *     ttl?: int,
 *     throttle_rate_per_minute?: int,
 *     frequency_cap_exempt?: bool,
 *     quiet_hours_exempt?: bool,
 *     one_per_user?: bool,
 *     include_unsubscribed?: bool,
 *     app_id?: string,
 *     idempotency_key?: string,
 *     target: Target,
 *     template_id?: string,
 *     name?: string,
 *     labels?: list<string>,
 *     category?: string,
 * }
 *
 * The acknowledgement of a send.
 * - `id`: The id of the message.
 * - `status`: The progress of a message. A scheduled one is `queued` until its time.
 * - `recipients_estimate`: The subscriptions that the target matches now.
 * - `external_id_missing`: The external ids in the target that no user has.
 * @phpstan-type NotificationReceipt array{
 *     id: string,
 *     status: MessageStatus|string,
 *     recipients_estimate: int,
 *     external_id_missing: list<string>,
 * }
 *
 * The answer of an operation that has nothing to report.
 * - `ok`: Always true.
 * @phpstan-type Ok array{ok: bool}
 *
 * Progress through the first steps in a dashboard.
 * @phpstan-type OnboardingState array{step: int, simulation?: bool, completed_at?: string|null}
 *
 * The owner of apps, keys and a plan.
 * - `plan_code`: The plan, such as `free` or `enterprise`.
 * - `status`: Whether an organization or an app can be used.
 * - `settings`: Policies of the organization.
 * @phpstan-type Organization array{
 *     id: string,
 *     name: string,
 *     slug: string,
 *     plan_code: string,
 *     status: AccountStatus|string,
 *     settings: OrganizationSettings,
 *     created_at: string,
 * }
 *
 * Policies of the organization.
 * - `mfaRequired`: Whether members need a second factor to sign in.
 * - `ipAllowlist`: The addresses that members may sign in from.
 * - `retentionDays`: How long history is kept.
 * - `sessionMaxHours`: The longest life of a member's sign-in.
 * @phpstan-type OrganizationSettings array{
 *     mfaRequired?: bool,
 *     ipAllowlist?: list<string>,
 *     retentionDays?: int,
 *     sessionMaxHours?: int,
 * }
 *
 * A recent campaign and its results.
 * - `type`: How a campaign is started.
 * - `status`: Where a campaign is in its life. One that awaits approval is a `draft`.
 * - `sent`: Deliveries that a provider accepted.
 * - `opened`: Deliveries that were opened.
 * - `clicked`: Deliveries with a click.
 * @phpstan-type OverviewCampaign array{
 *     id: string,
 *     name: string,
 *     type: CampaignType|string,
 *     status: CampaignStatus|string,
 *     sent: int,
 *     opened: int,
 *     clicked: int,
 *     updated_at: string,
 * }
 *
 * The health of one channel.
 * - `channel`: A way to reach a user.
 * - `provider`: Null until the channel is configured.
 * - `status`: Whether a channel has a provider that works.
 * - `last_error`: The provider's latest complaint.
 * - `active_subscriptions`: Subscriptions that can be sent to now.
 * @phpstan-type OverviewChannel array{
 *     channel: Channel|string,
 *     provider: Provider|string|null,
 *     status: ChannelStatus|string,
 *     last_error: string|null,
 *     active_subscriptions: int,
 * }
 *
 * The deliveries of one day.
 * - `sent`: Deliveries that a provider accepted.
 * - `delivered`: Deliveries known to have arrived.
 * - `failed`: Deliveries that could not be sent.
 * - `opened`: Deliveries that were opened.
 * @phpstan-type OverviewDay array{date: string, sent: int, delivered: int, failed: int, opened: int}
 *
 * The headline figures of a period.
 * - `sent`: Deliveries that a provider accepted.
 * - `delivered`: Deliveries known to have arrived.
 * - `failed`: Deliveries that could not be sent.
 * - `opened`: Deliveries that were opened.
 * - `clicked`: Deliveries with a click.
 * - `delivery_rate`: `delivered` over `sent`. Null when nothing was sent.
 * - `open_rate`: `opened` over `sent`. Null when nothing was sent.
 * - `click_rate`: `clicked` over `sent`. Null when nothing was sent.
 * - `active_subscriptions`: Subscriptions that can be sent to now.
 * - `new_subscriptions`: Subscriptions made in the period.
 * - `opt_outs`: Subscriptions that their users ended in the period.
 * @phpstan-type OverviewKpis array{
 *     sent: int,
 *     delivered: int,
 *     failed: int,
 *     opened: int,
 *     clicked: int,
 *     delivery_rate: int|float|null,
 *     open_rate: int|float|null,
 *     click_rate: int|float|null,
 *     active_subscriptions: int,
 *     new_subscriptions: int,
 *     opt_outs: int,
 * }
 *
 * The state of an app at a glance.
 * - `from`: The start of the period.
 * - `to`: The end of the period.
 * - `range`: The period of an overview. It is `custom` when `from` and `to` were given.
 * - `kpis`: The headline figures of a period.
 * - `series`: The counts of each day.
 * - `top_errors`: The most frequent reasons for failure.
 * @phpstan-type OverviewReport array{
 *     from: string,
 *     to: string,
 *     range: OverviewRange|string,
 *     kpis: OverviewKpis,
 *     series: list<OverviewDay>,
 *     recent_messages: list<Message>,
 *     recent_campaigns: list<OverviewCampaign>,
 *     top_errors: list<ErrorCount>,
 *     channels: list<OverviewChannel>,
 * }
 *
 * The platforms that an app uses.
 * @phpstan-type PlatformFlags array{ios?: bool, android?: bool, web?: bool, email?: bool, sms?: bool}
 *
 * Whether a user gets the messages of a category.
 * - `category`: The key of the category.
 * - `channel`: The channel that it applies to. Null means all.
 * - `opted_in`: Whether the user gets them.
 * - `explicit`: True for a choice that was made, false for the category's default.
 * - `source`: Where the choice was made, such as `api`, `sdk` or `preference_center`.
 * - `updated_at`: When the choice was made.
 * @phpstan-type Preference array{
 *     category: string,
 *     channel: Channel|string|null,
 *     opted_in: bool,
 *     explicit: bool,
 *     source: string|null,
 *     updated_at: string|null,
 * }
 *
 * The page on which users choose what they get.
 * - `accentColor`: A colour as `#RRGGBB`.
 * - `texts`: The texts, by two-letter language code.
 * @phpstan-type PreferenceCenterSettings array{
 *     enabled?: bool,
 *     brandName?: string,
 *     logoUrl?: string,
 *     accentColor?: string,
 *     customUnsubscribeUrl?: string,
 *     texts?: array<string, PreferenceCenterText>,
 * }
 *
 * The wording of the page in one language.
 * @phpstan-type PreferenceCenterText array{
 *     title?: string,
 *     description?: string,
 *     unsubscribeAll?: string,
 *     saved?: string,
 * }
 *
 * A choice to record for a user.
 * - `category`: The key of the category.
 * - `channel`: The channel that it applies to. Null or absent means all.
 * - `opted_in`: Whether the user wants its messages.
 * @phpstan-type PreferenceInput array{category: string, channel?: Channel|null, opted_in: bool}
 *
 * Providers over a period.
 * - `from`: The start of the period.
 * - `to`: The end of the period.
 * - `totals`: Deliveries by whether a provider took them.
 * - `previous`: The totals of the equally long period just before. Null unless `compare` is true.
 * @phpstan-type ProvidersReport array{
 *     from: string,
 *     to: string,
 *     totals: ProvidersReportTotals,
 *     previous: ProvidersReportTotals|null,
 *     rows: list<ProvidersReportRow>,
 * }
 *
 * The work of one provider on one channel.
 * - `sent`: Deliveries that a provider accepted.
 * - `failed`: Deliveries that could not be sent.
 * - `failure_rate`: `failed` over `sent` plus `failed`. Null when both are 0.
 * - `channel`: A way to reach a user.
 * - `provider`: Null for deliveries that reached no provider.
 * - `latency_p50_ms`: The median time to send.
 * - `latency_p95_ms`: The time within which 95% were sent.
 * @phpstan-type ProvidersReportRow array{
 *     sent: int,
 *     failed: int,
 *     failure_rate: int|float|null,
 *     channel: Channel|string,
 *     provider: string|null,
 *     latency_p50_ms: int|float|null,
 *     latency_p95_ms: int|float|null,
 *     errors: list<ErrorCount>,
 * }
 *
 * Deliveries by whether a provider took them.
 * - `sent`: Deliveries that a provider accepted.
 * - `failed`: Deliveries that could not be sent.
 * - `failure_rate`: `failed` over `sent` plus `failed`. Null when both are 0.
 * @phpstan-type ProvidersReportTotals array{sent: int, failed: int, failure_rate: int|float|null}
 *
 * Something that a user bought.
 * - `sku`: Your id for the product.
 * - `amount`: The price.
 * - `iso`: The ISO 4217 currency code.
 * - `count`: How many were bought. Left out, it is 1.
 * @phpstan-type Purchase array{sku: string, amount: int|float, iso?: string, count?: int}
 *
 * A daily span in which deliveries wait.
 * - `start`: A time on the 24-hour clock, as `HH:MM`.
 * - `end`: A time on the 24-hour clock, as `HH:MM`.
 * - `timezoneMode`: Whose clock counts: the recipient's or the app's.
 * @phpstan-type QuietHours array{start: string, end: string, timezoneMode: QuietHoursZone}
 *
 * Resend, for `email`.
 * - `from_address`: An email address.
 * - `reply_to`: An email address.
 * - `api_key`: A secret. Left out, the stored one stays.
 * - `webhook_secret`: A secret. Left out, the stored one stays.
 * @phpstan-type ResendChannelInput array{
 *     from_address: string,
 *     from_name?: string,
 *     reply_to?: string,
 *     postal_address?: string,
 *     dkim_selector?: string,
 *     provider: 'resend',
 *     api_key?: string,
 *     webhook_secret?: string,
 * }
 *
 * The users first seen in one week.
 * - `week`: The Monday on which the week starts.
 * - `retention`: The share active in each week, starting with the cohort's own. Weeks yet to come are null.
 * @phpstan-type RetentionCohort array{week: string, users: int, retention: list<int|float|null>}
 *
 * How many users come back, week by week.
 * - `weeks`: How many weeks the report covers.
 * - `average`: The share active in each week, over all cohorts.
 * @phpstan-type RetentionReport array{
 *     weeks: int,
 *     cohorts: list<RetentionCohort>,
 *     average: list<int|float|null>,
 * }
 *
 * Progress through client set-up in a dashboard.
 * @phpstan-type SdkSetupState array{
 *     version: int,
 *     platform: string|null,
 *     step: string,
 *     furthest: string,
 *     variant?: string|null,
 *     detectedSubscriptionId?: string|null,
 *     testMessageId?: string|null,
 *     completedAt?: string|null,
 * }
 *
 * A saved filter.
 * - `description`: A note for your team.
 * - `definition`: Selects the users who satisfy every group given. It holds at most 100 conditions, nested at
 *   most 5 deep.
 * - `is_dynamic`: Whether members follow the filter over time.
 * - `estimated_count`: The subscribed subscriptions of its members at the last count.
 * - `estimated_at`: When it was last counted.
 * - `created_by`: The id of the key or account that made it.
 * @phpstan-type Segment array{
 *     id: string,
 *     app_id: string,
 *     name: string,
 *     description: string|null,
 *     definition: Filter,
 *     is_dynamic: bool,
 *     estimated_count: int|null,
 *     estimated_at: string|null,
 *     created_by: string|null,
 *     created_at: string,
 *     updated_at: string,
 * }
 *
 * A campaign that uses a segment.
 * - `status`: Where a campaign is in its life. One that awaits approval is a `draft`.
 * - `type`: How a campaign is started.
 * - `usage`: Whether a campaign's audience includes or excludes a segment.
 * @phpstan-type SegmentCampaign array{
 *     id: string,
 *     name: string,
 *     status: CampaignStatus|string,
 *     type: CampaignType|string,
 *     usage: SegmentUsage,
 *     created_at: string,
 * }
 *
 * The campaigns that use a segment.
 * @phpstan-type SegmentCampaignList array{data: list<SegmentCampaign>}
 *
 * The size of a segment.
 * - `subscriptions`: The subscribed subscriptions of the matching users.
 * - `users`: The matching users.
 * - `sampled`: Whether the counts were scaled up from a sample.
 * - `estimated_at`: When the count was made.
 * - `cached`: Whether an earlier count was reused.
 * @phpstan-type SegmentEstimate array{
 *     segment_id: string|null,
 *     subscriptions: int,
 *     users: int,
 *     sampled: bool,
 *     estimated_at: string,
 *     cached: bool,
 * }
 *
 * A segment to create.
 * - `description`: A note for your team.
 * - `definition`: A filter that you send. An empty filter or group is refused, because it would select everyone.
 * - `is_dynamic`: Whether members follow the filter over time. False fixes them when the segment is saved.
 * @phpstan-type SegmentInput array{
 *     name: string,
 *     description?: string|null,
 *     definition: Filter,
 *     is_dynamic?: bool,
 * }
 *
 * A page of segments.
 * - `next_cursor`: Pass it as `cursor` for the next page. Null on the last page.
 * - `has_more`: Whether another page follows.
 * @phpstan-type SegmentPage array{next_cursor: string|null, has_more: bool, data: list<Segment>}
 *
 * Changes to a segment.
 * - `description`: A note for your team.
 * - `definition`: A filter that you send. An empty filter or group is refused, because it would select everyone.
 * - `is_dynamic`: Whether members follow the filter over time. False fixes them when the segment is saved.
 * @phpstan-type SegmentPatchInput array{
 *     name?: string,
 *     description?: string|null,
 *     definition?: Filter,
 *     is_dynamic?: bool,
 * }
 *
 * What a filter matches.
 * - `subscriptions`: The subscribed subscriptions of the matching users.
 * - `users`: The matching users.
 * - `sampled`: Whether the counts were scaled up from a sample.
 * - `sample`: Some of the matching users.
 * @phpstan-type SegmentPreview array{
 *     subscriptions: int,
 *     users: int,
 *     sampled: bool,
 *     sample: list<SegmentSampleUser>,
 * }
 *
 * A filter to try.
 * - `definition`: A filter that you send. An empty filter or group is refused, because it would select everyone.
 * - `limit`: The most users in the sample.
 * @phpstan-type SegmentPreviewInput array{definition: Filter, limit?: int}
 *
 * A user that a filter matches.
 * - `external_id`: Your own id for the user.
 * - `tags`: Short texts by key, for targeting and templates.
 * @phpstan-type SegmentSampleUser array{
 *     id: string,
 *     external_id: string|null,
 *     tags: array<string, string>,
 *     last_active_at: string,
 * }
 *
 * When and how a message is sent.
 * - `send_after`: Holds the message until this time. A time in the past means now.
 * - `delayed_option`: When each recipient gets a message: `timezone` at `delivery_time_of_day` in their own
 *   zone, `optimized` at a time chosen for them.
 * - `delivery_time_of_day`: The local time of delivery, which `delayed_option: timezone` needs.
 * - `collapse_id`: On a device, a push replaces an earlier one with the same id.
 * - `priority`: 10 delivers at once; 5 lets the device save power.
 * - `ttl`: Seconds until an undelivered message expires. The default is the app's `defaultTtlSeconds`.
 * - `throttle_rate_per_minute`: The most deliveries in a minute. 0 means no limit.
 * - `frequency_cap_exempt`: Ignores the app's frequency caps.
 * - `quiet_hours_exempt`: Ignores the app's quiet hours.
 * - `one_per_user`: Sends to only one subscription of each user.
 * - `include_unsubscribed`: Also sends to unsubscribed subscriptions, as a receipt or a password reset may need.
 * @phpstan-type SendOptions array{
 *     send_after?: string,
 *     delayed_option?: DelayedOption,
 *     delivery_time_of_day?: string,
 *     collapse_id?: string,
 *     priority?: int,
 *     ttl?: int,
 *     throttle_rate_per_minute?: int,
 *     frequency_cap_exempt?: bool,
 *     quiet_hours_exempt?: bool,
 *     one_per_user?: bool,
 *     include_unsubscribed?: bool,
 * }
 *
 * Amazon SES, for `email`.
 * - `from_address`: An email address.
 * - `reply_to`: An email address.
 * - `secret_access_key`: A secret. Left out, the stored one stays.
 * @phpstan-type SesChannelInput array{
 *     from_address: string,
 *     from_name?: string,
 *     reply_to?: string,
 *     postal_address?: string,
 *     dkim_selector?: string,
 *     provider: 'ses',
 *     region: string,
 *     access_key_id: string,
 *     secret_access_key?: string,
 *     configuration_set?: string,
 * }
 *
 * Replies to SMS keywords.
 * @phpstan-type SmsSettings array{helpReply?: string, stopReply?: string, autoReply?: bool}
 *
 * An SMTP server, for `email`.
 * - `from_address`: An email address.
 * - `reply_to`: An email address.
 * - `secure`: Whether the connection starts with TLS.
 * - `password`: A secret. Left out, the stored one stays.
 * @phpstan-type SmtpChannelInput array{
 *     from_address: string,
 *     from_name?: string,
 *     reply_to?: string,
 *     postal_address?: string,
 *     dkim_selector?: string,
 *     provider: 'smtp',
 *     host: string,
 *     port: int,
 *     secure: bool,
 *     username?: string,
 *     password?: string,
 * }
 *
 * One place at which a user is reached on one channel.
 * - `channel`: A way to reach a user.
 * - `token`: The push token, address or number, in its canonical form.
 * - `status`: Whether a subscription can be sent to. `pending` is a device that cannot take pushes yet, and
 *   `invalid` a token that its provider rejected.
 * - `unsubscribe_reason`: Why it stopped.
 * - `device`: What is known of the device behind a subscription.
 * - `test_device`: Whether test sends reach it.
 * - `test_device_name`: Your name for the test device.
 * @phpstan-type Subscription array{
 *     id: string,
 *     app_id: string,
 *     user_id: string|null,
 *     channel: Channel|string,
 *     token: string,
 *     status: SubscriptionStatus|string,
 *     unsubscribe_reason: UnsubscribeReason|string|null,
 *     device: Device,
 *     test_device: bool,
 *     test_device_name: string|null,
 *     last_active_at: string,
 *     last_sent_at: string|null,
 *     last_delivered_at: string|null,
 *     opted_in_at: string|null,
 *     unsubscribed_at: string|null,
 *     created_at: string,
 * }
 *
 * A subscription to add. An app has one for each channel and token.
 * - `channel`: A way to reach a user.
 * - `token`: The push token, email address, phone number with its country code, or web push subscription as JSON
 *   text.
 * - `device`: Facts to record about a device.
 * - `status`: A new subscription is `subscribed` by default. Only an update resubscribes one that is
 *   `unsubscribed`.
 * @phpstan-type SubscriptionInput array{
 *     channel: Channel,
 *     token: string,
 *     device?: Device,
 *     status?: SubscriptionStatusInput,
 * }
 *
 * The new owner of a subscription.
 * - `external_id`: Your own id for a user.
 * @phpstan-type SubscriptionOwnerInput array{external_id: string}
 *
 * Changes to a subscription.
 * - `token`: The push token, email address, phone number with its country code, or web push subscription as JSON
 *   text.
 * - `device`: Facts to record about a device.
 * - `status`: The statuses that you can give a subscription.
 * - `test_device`: Whether test sends reach it.
 * - `test_device_name`: Your name for the test device.
 * @phpstan-type SubscriptionPatchInput array{
 *     token?: string,
 *     device?: Device,
 *     status?: SubscriptionStatusInput,
 *     test_device?: bool,
 *     test_device_name?: string|null,
 * }
 *
 * Subscriptions over a period.
 * - `from`: The start of the period.
 * - `to`: The end of the period.
 * - `totals`: The subscriptions gained and lost in a whole period.
 * - `previous`: The totals of the equally long period just before. Null unless `compare` is true.
 * @phpstan-type SubscriptionsReport array{
 *     from: string,
 *     to: string,
 *     totals: SubscriptionsReportTotals,
 *     previous: SubscriptionsReportTotals|null,
 *     rows: list<SubscriptionsReportRow>,
 *     by_channel: list<SubscriptionsReportChannel>,
 * }
 *
 * The subscriptions gained and lost on one channel.
 * - `channel`: A way to reach a user.
 * - `active`: Subscriptions that can be sent to now.
 * - `new`: Subscriptions made in the period.
 * - `unsubscribed`: Subscriptions that ended in the period.
 * @phpstan-type SubscriptionsReportChannel array{channel: Channel|string, active: int, new: int, unsubscribed: int}
 *
 * The subscriptions gained and lost on one day.
 * - `new`: Subscriptions made in the period.
 * - `unsubscribed`: Subscriptions that ended in the period.
 * - `opt_outs`: The part of `unsubscribed` that users chose themselves.
 * - `net`: `new` less `unsubscribed`.
 * @phpstan-type SubscriptionsReportRow array{
 *     date: string,
 *     new: int,
 *     unsubscribed: int,
 *     opt_outs: int,
 *     net: int,
 * }
 *
 * The subscriptions gained and lost in a whole period.
 * - `active`: Subscriptions that can be sent to now.
 * - `new`: Subscriptions made in the period.
 * - `unsubscribed`: Subscriptions that ended in the period.
 * - `opt_outs`: The part of `unsubscribed` that users chose themselves.
 * - `net`: `new` less `unsubscribed`.
 * @phpstan-type SubscriptionsReportTotals array{active: int, new: int, unsubscribed: int, opt_outs: int, net: int}
 *
 * An address that gets no email or SMS.
 * - `channel`: A channel whose addresses can be suppressed.
 * - `value_masked`: The address with most of its characters hidden.
 * - `reason`: Why an address is suppressed.
 * - `source`: What made the entry, such as `api`.
 * - `detail`: Facts from the source, such as your `note`.
 * - `expires_at`: When the entry stops applying. Null means never.
 * @phpstan-type Suppression array{
 *     id: string,
 *     app_id: string,
 *     channel: SuppressionChannel|string,
 *     value_masked: string,
 *     reason: SuppressionReason|string,
 *     source: string,
 *     detail: array<string, mixed>,
 *     expires_at: string|null,
 *     created_at: string,
 *     updated_at: string,
 * }
 *
 * An address to suppress.
 * - `channel`: A channel whose addresses can be suppressed.
 * - `value`: The email address or phone number.
 * - `reason`: The default is `manual`.
 * - `expires_at`: When the entry stops applying.
 * - `note`: Kept as `detail.note`.
 * @phpstan-type SuppressionInput array{
 *     channel: SuppressionChannel,
 *     value: string,
 *     reason?: SuppressionReason,
 *     expires_at?: \DateTimeInterface|string,
 *     note?: string,
 * }
 *
 * A page of suppressions.
 * - `next_cursor`: Pass it as `cursor` for the next page. Null on the last page.
 * - `has_more`: Whether another page follows.
 * @phpstan-type SuppressionPage array{next_cursor: string|null, has_more: bool, data: list<Suppression>}
 *
 * Who gets a message. The selectors (`all`, segments, ids, aliases and addresses) are united; then `filters`,
 * `excluded_segments`, `channels` and `test_devices_only` narrow the result.
 * - `all`: Selects everyone in the app.
 * - `include_subscription_ids`: Selects these subscriptions.
 * - `include_external_ids`: Selects these users, by your own ids.
 * - `include_aliases`: Selects users by alias: the values for each label, which may be `external_id`.
 * - `included_segments`: Selects the members of these segments, by id or name.
 * - `excluded_segments`: Leaves out the members of these segments, by id or name.
 * - `filters`: Keeps only the users that match. Without a selector, it selects from everyone.
 * - `channels`: Keeps only these channels.
 * - `test_devices_only`: Keeps only test devices. Without a selector, it selects all of them.
 * - `email_to`: Selects these email addresses. An unknown one becomes a subscription.
 * - `include_phone_numbers`: Selects these phone numbers. An unknown one becomes a subscription.
 * @phpstan-type Target array{
 *     all?: bool,
 *     include_subscription_ids?: list<string>,
 *     include_external_ids?: list<string>,
 *     include_aliases?: array<string, list<string>>,
 *     included_segments?: list<string>,
 *     excluded_segments?: list<string>,
 *     filters?: Filter,
 *     channels?: list<Channel>,
 *     test_devices_only?: bool,
 *     email_to?: list<string>,
 *     include_phone_numbers?: list<string>,
 * }
 *
 * Saved content that messages can refer to by `template_id`.
 * - `channel`: Null means that the template serves several channels.
 * - `current_version`: The number of the version that `content` holds.
 * - `tags`: Your own labels for the template.
 * - `content`: What a message says on each channel. Texts may hold Liquid, which is rendered for each recipient,
 *   and so may links after their scheme.
 * - `created_by`: The member or key that made it.
 * @phpstan-type Template array{
 *     id: string,
 *     app_id: string,
 *     name: string,
 *     channel: Channel|string|null,
 *     current_version: int,
 *     tags: list<string>,
 *     content: Content,
 *     created_by: string|null,
 *     created_at: string,
 *     updated_at: string,
 * }
 *
 * Where to copy a template.
 * - `target_app_id`: The app that gets the copy.
 * - `name`: The default is the name of the original.
 * @phpstan-type TemplateCopyInput array{target_app_id: string, name?: string}
 *
 * A new template.
 * - `channel`: Null means that the template serves several channels.
 * - `tags`: Your own labels for the template.
 * - `content`: What a message is to say on each channel.
 * @phpstan-type TemplateInput array{
 *     name: string,
 *     channel?: Channel|null,
 *     tags?: list<string>,
 *     content: Content,
 * }
 *
 * A page of templates.
 * - `next_cursor`: Pass it as `cursor` for the next page. Null on the last page.
 * - `has_more`: Whether another page follows.
 * @phpstan-type TemplatePage array{next_cursor: string|null, has_more: bool, data: list<Template>}
 *
 * Changes to a template.
 * - `channel`: Null means that the template serves several channels.
 * - `tags`: Your own labels for the template.
 * - `content`: Replaces the content whole.
 * @phpstan-type TemplatePatch array{
 *     name?: string,
 *     channel?: Channel|null,
 *     tags?: list<string>,
 *     content?: Content,
 * }
 *
 * A template as one recipient would get it.
 * - `channel`: A way to reach a user.
 * - `language`: The language that the texts were picked for.
 * - `url`: What a tap opens.
 * - `data`: The values that the app would get.
 * - `warnings`: Things to check before sending, in English.
 * - `email`: Filled only for the `email` channel.
 * - `sms`: Filled only for the `sms` channel.
 * @phpstan-type TemplatePreview array{
 *     channel: Channel|string,
 *     language: string,
 *     title: string|null,
 *     subtitle: string|null,
 *     body: string|null,
 *     url: string|null,
 *     image_url: string|null,
 *     icon_url: string|null,
 *     buttons: list<TemplatePreviewButton>,
 *     data: array<string, string>,
 *     warnings: list<string>,
 *     email?: TemplatePreviewEmail|null,
 *     sms?: TemplatePreviewSms|null,
 * }
 *
 * A rendered button.
 * @phpstan-type TemplatePreviewButton array{id: string, text: string, url: string|null}
 *
 * A rendered email.
 * - `preheader`: The line that mail programs show after the subject.
 * - `text`: The body as plain text.
 * @phpstan-type TemplatePreviewEmail array{
 *     subject: string,
 *     preheader: string|null,
 *     html: string,
 *     text: string,
 * }
 *
 * A rendered SMS and its size.
 * - `encoding`: The alphabet of an SMS: GSM 7-bit, the same with the Turkish table, or UCS-2 for anything else.
 * - `characters`: The length of the text in its encoding.
 * - `segments`: The parts in which it would be sent.
 * - `per_segment`: The characters that fit in one part.
 * - `non_gsm_characters`: The characters that the GSM alphabet lacks.
 * - `turkish_characters`: The characters that need the Turkish table.
 * @phpstan-type TemplatePreviewSms array{
 *     body: string,
 *     encoding: SmsEncoding|string,
 *     characters: int,
 *     segments: int,
 *     per_segment: int,
 *     non_gsm_characters: list<string>,
 *     turkish_characters: list<string>,
 * }
 *
 * What to preview, and for whom. Every field may be left out.
 * - `channel`: The default is `ios_push`.
 * - `language`: The language of the sample user.
 * - `version`: The default is the current version.
 * - `user`: Sample data for a preview. No stored user is read.
 * - `custom_data`: Variables, read as `custom_data.<key>`.
 * - `content`: Unsaved content to preview in place of the template's.
 * @phpstan-type TemplateRenderInput array{
 *     channel?: Channel,
 *     language?: string,
 *     version?: int,
 *     user?: TemplateSampleUser,
 *     custom_data?: array<string, mixed>,
 *     content?: Content,
 * }
 *
 * Sample data for a preview. No stored user is read.
 * @phpstan-type TemplateSampleUser array{
 *     external_id?: string,
 *     tags?: array<string, string>,
 *     properties?: array<string, mixed>,
 * }
 *
 * The results of the messages that used a template.
 * - `messages`: Messages that used the template.
 * - `campaigns`: Campaigns that used the template.
 * - `targeted`: Recipients that the messages selected.
 * - `open_rate`: `opened` over `sent`, or 0 when nothing was sent.
 * - `click_rate`: `clicked` over `sent`, or 0 when nothing was sent.
 * - `conversion_rate`: `converted` over `sent`, or 0 when nothing was sent.
 * - `last_used_at`: Null if the template was never used.
 * @phpstan-type TemplateStats array{
 *     template_id: string,
 *     messages: int,
 *     campaigns: int,
 *     targeted: int,
 *     sent: int,
 *     delivered: int,
 *     opened: int,
 *     clicked: int,
 *     converted: int,
 *     open_rate: int|float,
 *     click_rate: int|float,
 *     conversion_rate: int|float,
 *     last_used_at: string|null,
 * }
 *
 * The content of a template at one time.
 * - `version`: Counts up from 1.
 * - `content`: What a message says on each channel. Texts may hold Liquid, which is rendered for each recipient,
 *   and so may links after their scheme.
 * - `created_by`: The member or key that made it.
 * @phpstan-type TemplateVersion array{
 *     id: string,
 *     version: int,
 *     content: Content,
 *     created_by: string|null,
 *     created_at: string,
 * }
 *
 * Every version of a template.
 * @phpstan-type TemplateVersionList array{data: list<TemplateVersion>}
 *
 * Twilio, for `sms`.
 * - `auth_token`: A secret. Left out, the stored one stays.
 * @phpstan-type TwilioChannelInput array{
 *     provider: 'twilio',
 *     account_sid: string,
 *     auth_token?: string,
 *     from_number?: string,
 *     messaging_service_sid?: string,
 * }
 *
 * One measure of usage.
 * - `metric`: The name, as in the `details` of a quota error.
 * - `limit`: Null means no limit.
 * - `percent`: How much of the limit is used, from 0 to 100.
 * - `hard`: Whether requests are refused at the limit.
 * @phpstan-type UsageMetric array{
 *     metric: string,
 *     used: int,
 *     limit: int|null,
 *     percent: int|float|null,
 *     hard: bool,
 * }
 *
 * The calendar month, in UTC, that the monthly quota covers.
 * @phpstan-type UsagePeriod array{start: string, end: string}
 *
 * Usage against the plan.
 * - `period`: The calendar month, in UTC, that the monthly quota covers.
 * - `trialing`: Whether `plan_code` is a trial.
 * @phpstan-type UsageReport array{
 *     org_id: string,
 *     plan_code: string,
 *     period: UsagePeriod,
 *     trialing: bool,
 *     trial_ends_at: string|null,
 *     metrics: list<UsageMetric>,
 *     apps: list<AppUsage>,
 *     daily: list<DailyUsage>,
 * }
 *
 * A person that you send to.
 * - `id`: The user's own id, which has the label `hs_id`.
 * - `external_id`: Your own id for the user. Null while they are anonymous.
 * - `properties`: Any JSON values by key.
 * - `tags`: Short texts by key, for targeting and templates.
 * - `session_count`: How many sessions they have had.
 * - `usage_seconds`: The total length of their sessions.
 * - `merged_into`: The id of the user that this one became part of.
 * - `channels`: The channels of their subscriptions.
 * @phpstan-type User array{
 *     id: string,
 *     app_id: string,
 *     external_id: string|null,
 *     properties: array<string, mixed>,
 *     tags: array<string, string>,
 *     first_seen_at: string,
 *     last_active_at: string,
 *     session_count: int,
 *     usage_seconds: int,
 *     merged_into: string|null,
 *     created_at: string,
 *     updated_at: string,
 *     subscription_count: int,
 *     channels: list<Channel|string>,
 * }
 *
 * Another id of a user.
 * - `label`: The kind of id.
 * - `value`: The id.
 * @phpstan-type UserAlias array{label: string, value: string}
 *
 * Amounts to add to a user's counters.
 * - `session_count`: Added to `session_count`.
 * - `session_time`: Seconds added to `usage_seconds`.
 * - `purchases`: Purchases to record.
 * @phpstan-type UserDeltas array{
 *     session_count?: int,
 *     session_time?: int,
 *     purchases?: list<Purchase>,
 * }
 *
 * A user with their aliases and subscriptions.
 * - `id`: The user's own id, which has the label `hs_id`.
 * - `external_id`: Your own id for the user. Null while they are anonymous.
 * - `properties`: Any JSON values by key.
 * - `tags`: Short texts by key, for targeting and templates.
 * - `session_count`: How many sessions they have had.
 * - `usage_seconds`: The total length of their sessions.
 * - `merged_into`: The id of the user that this one became part of.
 * - `channels`: The channels of their subscriptions.
 * @phpstan-type UserDetail array{
 *     id: string,
 *     app_id: string,
 *     external_id: string|null,
 *     properties: array<string, mixed>,
 *     tags: array<string, string>,
 *     first_seen_at: string,
 *     last_active_at: string,
 *     session_count: int,
 *     usage_seconds: int,
 *     merged_into: string|null,
 *     created_at: string,
 *     updated_at: string,
 *     subscription_count: int,
 *     channels: list<Channel|string>,
 *     aliases: list<UserAlias>,
 *     subscriptions: list<Subscription>,
 * }
 *
 * A recorded event.
 * - `properties`: Any JSON values by key.
 * - `value`: An amount, such as the revenue of a purchase.
 * - `source`: Where an event came from.
 * @phpstan-type UserEvent array{
 *     id: string,
 *     user_id: string|null,
 *     subscription_id: string|null,
 *     name: string,
 *     properties: array<string, mixed>,
 *     value: int|float|null,
 *     source: EventSource|string,
 *     occurred_at: string,
 * }
 *
 * The data held about a user.
 * - `user`: A user with their aliases and subscriptions.
 * - `events`: Their recent events.
 * @phpstan-type UserExport array{exported_at: string, user: UserDetail, events: list<UserEvent>}
 *
 * Every id of a user.
 * - `identity`: The ids by label: `hs_id`, `external_id` if there is one, and each alias.
 * @phpstan-type UserIdentity array{identity: array<string, string>}
 *
 * A user to create or update. It needs `external_id`, here or in `identity`.
 * - `external_id`: Your own id for a user.
 * - `identity`: Ids by label. Each but `external_id` becomes an alias.
 * - `properties`: Any JSON values by key.
 * - `tags`: Short texts by key, for targeting and templates.
 * - `subscriptions`: Subscriptions to add or update.
 * - `idempotency_key`: The same as the `Idempotency-Key` header. If both are sent, they must be equal.
 * @phpstan-type UserInput array{
 *     external_id?: string,
 *     identity?: array<string, string>,
 *     properties?: array<string, mixed>,
 *     tags?: array<string, string>,
 *     subscriptions?: list<SubscriptionInput>,
 *     idempotency_key?: string,
 * }
 *
 * A page of users.
 * - `next_cursor`: Pass it as `cursor` for the next page. Null on the last page.
 * - `has_more`: Whether another page follows.
 * @phpstan-type UserPage array{next_cursor: string|null, has_more: bool, data: list<User>}
 *
 * Changes to a user.
 * - `properties`: Properties to set. Null removes a property.
 * - `tags`: Tags to set. Null removes a tag.
 * - `deltas`: Amounts to add to a user's counters.
 * @phpstan-type UserPatch array{
 *     properties?: array<string, mixed>,
 *     tags?: array<string, string|null>,
 *     deltas?: UserDeltas,
 * }
 *
 * A user's preferences, with the categories that they refer to.
 * @phpstan-type UserPreferences array{
 *     user_id: string,
 *     data: list<Preference>,
 *     categories: list<Category>,
 * }
 *
 * Choices to record for a user.
 * @phpstan-type UserPreferencesInput array{preferences: list<PreferenceInput>}
 *
 * A search for users.
 * - `definition`: A filter that you send. An empty filter or group is refused, because it would select everyone.
 * - `limit`: The most items on a page.
 * - `cursor`: The `next_cursor` of the page before.
 * - `sort`: The order of the list. The default, `-created_at`, is newest first.
 * @phpstan-type UserSearchInput array{
 *     definition: Filter,
 *     limit?: int,
 *     cursor?: string,
 *     sort?: UserSortOrder,
 * }
 *
 * Web Push, for `web_push`. Give both VAPID keys or neither; a first set-up without them makes a pair.
 * - `subject`: How a push service can reach you.
 * - `vapid_private_key`: A secret. Left out, the stored one stays.
 * @phpstan-type WebPushChannelInput array{
 *     provider: 'webpush',
 *     subject: string,
 *     site_url?: string,
 *     vapid_public_key?: string,
 *     vapid_private_key?: string,
 * }
 *
 * How a site asks visitors to subscribe.
 * - `type`: The site's own slide-down, or the browser's dialog at once.
 * - `delaySeconds`: Ask after this long on the page.
 * - `pageViews`: Ask after this many pages.
 * - `scrollPercent`: Ask after scrolling this far.
 * - `accentColor`: A colour as `#RRGGBB`.
 * - `collect`: What the prompt asks for.
 * - `texts`: The texts, by two-letter language code.
 * @phpstan-type WebPushPrompt array{
 *     enabled: bool,
 *     type: WebPushPromptType,
 *     delaySeconds?: int,
 *     pageViews?: int,
 *     scrollPercent?: int,
 *     accentColor?: string,
 *     collect?: WebPushPromptCollect,
 *     texts?: array<string, WebPushPromptText>,
 *     categories?: list<WebPushPromptCategory>,
 * }
 *
 * A topic that a visitor can tick, which sets a tag.
 * @phpstan-type WebPushPromptCategory array{tag: string, label: array<string, string>}
 *
 * The wording of the prompt in one language.
 * @phpstan-type WebPushPromptText array{
 *     title?: string,
 *     message?: string,
 *     accept?: string,
 *     cancel?: string,
 * }
 *
 * How the browser client behaves.
 * - `prompt`: How a site asks visitors to subscribe.
 * - `welcomeNotification`: What a browser shows right after subscribing.
 * - `clickBehavior`: What a click does when a tab of the site is already open.
 * - `customLink`: A subscribe control inside the page.
 * - `promptBackoffDays`: Days to wait before asking again, after each refusal in turn.
 * @phpstan-type WebPushSettings array{
 *     serviceWorkerPath?: string,
 *     serviceWorkerScope?: string,
 *     prompt?: WebPushPrompt,
 *     welcomeNotification?: WelcomeNotification,
 *     clickBehavior?: ClickBehavior,
 *     customLink?: CustomLink,
 *     promptBackoffDays?: list<int>,
 * }
 *
 * An endpoint that gets events.
 * - `event_filters`: Narrows the events that a webhook gets.
 * - `batch`: Whether events arrive several to a request.
 * - `header_names`: The names of your extra headers. Their values are never returned.
 * - `status`: Whether a webhook gets events, and whether it has been taking them.
 * - `failure_count`: Failed attempts since the last success.
 * - `previous_secret_expires_at`: Until then, requests are also signed with the secret from before the last
 *   rotation.
 * @phpstan-type Webhook array{
 *     id: string,
 *     app_id: string,
 *     url: string,
 *     description: string|null,
 *     events: list<WebhookEventType|string>,
 *     event_filters: WebhookEventFilters,
 *     batch: bool,
 *     header_names: list<string>,
 *     status: WebhookStatus|string,
 *     disabled_reason: string|null,
 *     failure_count: int,
 *     failing_since: string|null,
 *     last_success_at: string|null,
 *     last_failure_at: string|null,
 *     previous_secret_expires_at: string|null,
 *     created_at: string,
 *     updated_at: string,
 * }
 *
 * The campaign that an event is about.
 * - `status`: Where a campaign is in its life. One that awaits approval is a `draft`.
 * - `type`: How a campaign is started.
 * @phpstan-type WebhookCampaign array{
 *     id: string,
 *     name: string,
 *     status: CampaignStatus|string,
 *     type: CampaignType|string,
 * }
 *
 * An event about a campaign.
 * - `id`: The same on every attempt and replay, so drop repeats by it.
 * - `type`: What happened to a campaign.
 * - `data`: The facts of an event about a campaign.
 * @phpstan-type WebhookCampaignEvent array{
 *     id: string,
 *     created_at: string,
 *     app_id: string,
 *     type: WebhookCampaignEventType,
 *     data: WebhookCampaignEventData,
 * }
 *
 * The facts of an event about a campaign.
 * - `campaign`: The campaign that an event is about.
 * - `message_id`: The message of this run, once there is one.
 * @phpstan-type WebhookCampaignEventData array{campaign: WebhookCampaign, message_id: string|null}
 *
 * The sending of one event to one webhook.
 * - `endpoint_id`: The webhook.
 * - `subject_id`: The resource that the event is about.
 * - `attempt`: How many attempts were made.
 * - `status`: A `failed` delivery will be tried again, and a `dead` one will not.
 * - `replay_of`: The delivery that this one repeats.
 * @phpstan-type WebhookDelivery array{
 *     id: string,
 *     endpoint_id: string,
 *     event_type: string,
 *     event_id: string,
 *     subject_id: string|null,
 *     attempt: int,
 *     status: WebhookDeliveryStatus|string,
 *     response_status: int|null,
 *     response_body_excerpt: string|null,
 *     error: string|null,
 *     duration_ms: int|null,
 *     replay_of: string|null,
 *     next_retry_at: string|null,
 *     delivered_at: string|null,
 *     created_at: string,
 * }
 *
 * A webhook delivery with what it sent.
 * - `endpoint_id`: The webhook.
 * - `subject_id`: The resource that the event is about.
 * - `attempt`: How many attempts were made.
 * - `status`: A `failed` delivery will be tried again, and a `dead` one will not.
 * - `replay_of`: The delivery that this one repeats.
 * - `payload`: The event.
 * @phpstan-type WebhookDeliveryDetail array{
 *     id: string,
 *     endpoint_id: string,
 *     event_type: string,
 *     event_id: string,
 *     subject_id: string|null,
 *     attempt: int,
 *     status: WebhookDeliveryStatus|string,
 *     response_status: int|null,
 *     response_body_excerpt: string|null,
 *     error: string|null,
 *     duration_ms: int|null,
 *     replay_of: string|null,
 *     next_retry_at: string|null,
 *     delivered_at: string|null,
 *     created_at: string,
 *     payload: array<string, mixed>,
 * }
 *
 * An event about a delivery.
 * - `id`: The same on every attempt and replay, so drop repeats by it.
 * - `type`: What happened to a delivery.
 * - `data`: The facts of an event about a delivery.
 * @phpstan-type WebhookDeliveryEvent array{
 *     id: string,
 *     created_at: string,
 *     app_id: string,
 *     type: WebhookDeliveryEventType,
 *     data: WebhookDeliveryEventData,
 * }
 *
 * The facts of an event about a delivery.
 * - `delivery`: One message to one subscription.
 * - `button_id`: The button that was clicked.
 * @phpstan-type WebhookDeliveryEventData array{delivery: Delivery, button_id?: string}
 *
 * A page of webhook deliveries.
 * - `next_cursor`: Pass it as `cursor` for the next page. Null on the last page.
 * - `has_more`: Whether another page follows.
 * @phpstan-type WebhookDeliveryPage array{
 *     next_cursor: string|null,
 *     has_more: bool,
 *     data: list<WebhookDelivery>,
 * }
 *
 * Something that happened in an app. `type` decides the shape of `data`; ignore types that you do not know.
 * @phpstan-type WebhookEvent WebhookMessageEvent|WebhookDeliveryEvent|WebhookInAppEvent|WebhookSubscriptionEvent|WebhookUserEvent|WebhookTrackedEvent|WebhookCampaignEvent|WebhookJourneyEvent|WebhookTestEvent
 *
 * Narrows the events that a webhook gets.
 * - `event_names`: For `event.received`, only events with these names. Empty means all.
 * @phpstan-type WebhookEventFilters array{event_names?: list<string>}
 *
 * An event about an in-app message.
 * - `id`: The same on every attempt and replay, so drop repeats by it.
 * - `type`: What happened to an in-app message.
 * - `data`: The facts of an event about an in-app message.
 * @phpstan-type WebhookInAppEvent array{
 *     id: string,
 *     created_at: string,
 *     app_id: string,
 *     type: WebhookInAppEventType,
 *     data: WebhookInAppEventData,
 * }
 *
 * The facts of an event about an in-app message.
 * @phpstan-type WebhookInAppEventData array{
 *     message_id: string,
 *     user_id: string,
 *     subscription_id: string,
 *     variant_id: string|null,
 *     button_id: string|null,
 * }
 *
 * A new webhook.
 * - `url`: Where events are posted.
 * - `event_filters`: Narrows the events that a webhook gets.
 * - `batch`: Whether events arrive several to a request.
 * - `headers`: Extra headers for each request.
 * @phpstan-type WebhookInput array{
 *     url: string,
 *     events: list<WebhookEventType>,
 *     description?: string|null,
 *     event_filters?: WebhookEventFilters,
 *     batch?: bool,
 *     headers?: array<string, string>,
 * }
 *
 * An event about a journey run.
 * - `id`: The same on every attempt and replay, so drop repeats by it.
 * - `type`: What happened to a journey run.
 * - `data`: The facts of an event about a journey run.
 * @phpstan-type WebhookJourneyEvent array{
 *     id: string,
 *     created_at: string,
 *     app_id: string,
 *     type: WebhookJourneyEventType,
 *     data: WebhookJourneyEventData,
 * }
 *
 * The facts of an event about a journey run.
 * - `run`: One user's way through a journey.
 * - `step`: What happened at one node of a run.
 * @phpstan-type WebhookJourneyEventData array{run: JourneyRun, step?: JourneyStep}
 *
 * All webhooks of an app.
 * @phpstan-type WebhookList array{data: list<Webhook>}
 *
 * An event about a message.
 * - `id`: The same on every attempt and replay, so drop repeats by it.
 * - `type`: What happened to a message.
 * - `data`: The facts of an event about a message.
 * @phpstan-type WebhookMessageEvent array{
 *     id: string,
 *     created_at: string,
 *     app_id: string,
 *     type: WebhookMessageEventType,
 *     data: WebhookMessageEventData,
 * }
 *
 * The facts of an event about a message.
 * - `message`: One send, to any number of recipients.
 * @phpstan-type WebhookMessageEventData array{message: Message}
 *
 * Changes to a webhook.
 * - `url`: Where events are posted.
 * - `event_filters`: Narrows the events that a webhook gets.
 * - `batch`: Whether events arrive several to a request.
 * - `headers`: Extra headers for each request.
 * - `status`: Turns a webhook on or off.
 * @phpstan-type WebhookPatch array{
 *     url?: string,
 *     events?: list<WebhookEventType>,
 *     description?: string|null,
 *     event_filters?: WebhookEventFilters,
 *     batch?: bool,
 *     headers?: array<string, string>|null,
 *     status?: WebhookSwitch,
 * }
 *
 * An event about a subscription.
 * - `id`: The same on every attempt and replay, so drop repeats by it.
 * - `type`: What happened to a subscription.
 * - `data`: The facts of an event about a subscription.
 * @phpstan-type WebhookSubscriptionEvent array{
 *     id: string,
 *     created_at: string,
 *     app_id: string,
 *     type: WebhookSubscriptionEventType,
 *     data: WebhookSubscriptionEventData,
 * }
 *
 * The facts of an event about a subscription.
 * - `subscription`: One place at which a user is reached on one channel.
 * @phpstan-type WebhookSubscriptionEventData array{subscription: Subscription}
 *
 * An event about a test of the webhook.
 * - `id`: The same on every attempt and replay, so drop repeats by it.
 * - `type`: The type of a test event.
 * - `data`: The facts of an event about a test of the webhook.
 * @phpstan-type WebhookTestEvent array{
 *     id: string,
 *     created_at: string,
 *     app_id: string,
 *     type: WebhookTestEventType,
 *     data: WebhookTestEventData,
 * }
 *
 * The facts of an event about a test of the webhook.
 * @phpstan-type WebhookTestEventData array{webhook_id: string}
 *
 * An event about something that a user did.
 * - `id`: The same on every attempt and replay, so drop repeats by it.
 * - `type`: How something that a user did was counted.
 * - `data`: The facts of an event about something that a user did.
 * @phpstan-type WebhookTrackedEvent array{
 *     id: string,
 *     created_at: string,
 *     app_id: string,
 *     type: WebhookTrackedEventType,
 *     data: WebhookTrackedEventData,
 * }
 *
 * The facts of an event about something that a user did.
 * - `event`: A recorded event.
 * - `message_id`: For a conversion, the message that it is credited to.
 * - `campaign_id`: For a conversion, the campaign that it is credited to.
 * - `attribution`: Whether a conversion followed an open or a click, a mere receipt, or no message.
 * @phpstan-type WebhookTrackedEventData array{
 *     event: UserEvent,
 *     message_id?: string|null,
 *     campaign_id?: string|null,
 *     attribution?: Attribution|string,
 * }
 *
 * An event about a user.
 * - `id`: The same on every attempt and replay, so drop repeats by it.
 * - `type`: What happened to a user.
 * - `data`: The facts of an event about a user.
 * @phpstan-type WebhookUserEvent array{
 *     id: string,
 *     created_at: string,
 *     app_id: string,
 *     type: WebhookUserEventType,
 *     data: WebhookUserEventData,
 * }
 *
 * The facts of an event about a user.
 * - `user`: After a merge, the user that is gone, whose `merged_into` names the survivor.
 * @phpstan-type WebhookUserEventData array{user: User}
 *
 * A webhook with its signing secret, which is shown only this once.
 * - `event_filters`: Narrows the events that a webhook gets.
 * - `batch`: Whether events arrive several to a request.
 * - `header_names`: The names of your extra headers. Their values are never returned.
 * - `status`: Whether a webhook gets events, and whether it has been taking them.
 * - `failure_count`: Failed attempts since the last success.
 * - `previous_secret_expires_at`: Until then, requests are also signed with the secret from before the last
 *   rotation.
 * @phpstan-type WebhookWithSecret array{
 *     id: string,
 *     app_id: string,
 *     url: string,
 *     description: string|null,
 *     events: list<WebhookEventType|string>,
 *     event_filters: WebhookEventFilters,
 *     batch: bool,
 *     header_names: list<string>,
 *     status: WebhookStatus|string,
 *     disabled_reason: string|null,
 *     failure_count: int,
 *     failing_since: string|null,
 *     last_success_at: string|null,
 *     last_failure_at: string|null,
 *     previous_secret_expires_at: string|null,
 *     created_at: string,
 *     updated_at: string,
 *     secret: string,
 * }
 *
 * What a browser shows right after subscribing.
 * - `texts`: The texts, by two-letter language code.
 * @phpstan-type WelcomeNotification array{enabled: bool, url?: string, texts?: array<string, WelcomeText>}
 *
 * The wording of the welcome in one language.
 * @phpstan-type WelcomeText array{title?: string, message?: string}
 */
interface Types
{
}

// Generated from the contract by `npm run generate`. Do not edit.
import type { Open, Upload } from '../types.ts';

/** Whether an organization or an app can be used. */
export type AccountStatus = "active" | "suspended" | "deleted";

/** The name of a kind of user id. */
export type AliasLabel = string;

/** Ids to give a user, by label. */
export type AliasMap = {
  [key: string]: string;
};

/** The query of `analytics.conversions`. */
export interface AnalyticsConversionsQuery {
  /** The start of the period. The default is 30 days before `to`. */
  from?: string | Date;
  /** The end of the period. The default is now. */
  to?: string | Date;
  /**
   * Also give the totals of the period just before, as `previous`.
   * @default false
   */
  compare?: boolean;
  /** With `csv`, the answer is the rows as `text/csv`. The default is `json`. */
  format?: ReportFormat;
  /** Only conversions credited to this campaign. */
  campaign_id?: string;
}

/** The query of `analytics.engagement`. */
export interface AnalyticsEngagementQuery {
  /** The start of the period. The default is 30 days before `to`. */
  from?: string | Date;
  /** The end of the period. The default is now. */
  to?: string | Date;
  /**
   * Also give the totals of the period just before, as `previous`.
   * @default false
   */
  compare?: boolean;
  /** With `csv`, the answer is the rows as `text/csv`. The default is `json`. */
  format?: ReportFormat;
}

/** The query of `analytics.events`. */
export interface AnalyticsEventsQuery {
  /** The start of the period. The default is 30 days before `to`. */
  from?: string | Date;
  /** The end of the period. The default is now. */
  to?: string | Date;
  /**
   * Also give the totals of the period just before, as `previous`.
   * @default false
   */
  compare?: boolean;
  /** With `csv`, the answer is the rows as `text/csv`. The default is `json`. */
  format?: ReportFormat;
  /** Only events of this name. */
  name?: string;
  /** What a row stands for. The default is `day`. */
  group_by?: EventsReportGrouping;
}

/** The query of `analytics.messages`. */
export interface AnalyticsMessagesQuery {
  /** The start of the period. The default is 30 days before `to`. */
  from?: string | Date;
  /** The end of the period. The default is now. */
  to?: string | Date;
  /**
   * Also give the totals of the period just before, as `previous`.
   * @default false
   */
  compare?: boolean;
  /** With `csv`, the answer is the rows as `text/csv`. The default is `json`. */
  format?: ReportFormat;
  /** What a row stands for. The default is `day`. */
  group_by?: MessagesReportGrouping;
}

/** The query of `analytics.overview`. */
export interface AnalyticsOverviewQuery {
  /** How far back to look. The default is `7d`. */
  range?: OverviewWindow;
  /** The start of a custom period. Needs `to`. */
  from?: string | Date;
  /** The end of a custom period. Needs `from`. */
  to?: string | Date;
}

/** The query of `analytics.providers`. */
export interface AnalyticsProvidersQuery {
  /** The start of the period. The default is 30 days before `to`. */
  from?: string | Date;
  /** The end of the period. The default is now. */
  to?: string | Date;
  /**
   * Also give the totals of the period just before, as `previous`.
   * @default false
   */
  compare?: boolean;
  /** With `csv`, the answer is the rows as `text/csv`. The default is `json`. */
  format?: ReportFormat;
}

/** The query of `analytics.retention`. */
export interface AnalyticsRetentionQuery {
  /**
   * How many weeks to cover.
   * @default 8
   */
  weeks?: number;
  /** With `csv`, the answer is the rows as `text/csv`. The default is `json`. */
  format?: ReportFormat;
}

/** The query of `analytics.subscriptions`. */
export interface AnalyticsSubscriptionsQuery {
  /** The start of the period. The default is 30 days before `to`. */
  from?: string | Date;
  /** The end of the period. The default is now. */
  to?: string | Date;
  /**
   * Also give the totals of the period just before, as `previous`.
   * @default false
   */
  compare?: boolean;
  /** With `csv`, the answer is the rows as `text/csv`. The default is `json`. */
  format?: ReportFormat;
}

/** A notification channel that the Android client creates. */
export interface AndroidChannel {
  id: string;
  name: string;
  /** How strongly a notification interrupts. */
  importance: Open<AndroidChannelImportance>;
  description?: string;
  sound?: string;
  vibration?: boolean;
  group?: string;
}

/** How strongly a notification interrupts. */
export type AndroidChannelImportance = "low" | "default" | "high" | "urgent";

/** A notification channel that the Android client creates. */
export interface AndroidChannelInput {
  id: string;
  name: string;
  /** How strongly a notification interrupts. */
  importance: AndroidChannelImportance;
  description?: string;
  sound?: string;
  vibration?: boolean;
  group?: string;
}

/** What the lock screen shows: 1 everything, 0 that there is a notification, -1 nothing. */
export type AndroidVisibility = 1 | 0 | -1;

/** An API key, without its secret. */
export interface ApiKey {
  id: string;
  org_id: string;
  /** Null for an organization-wide key. */
  app_id: string | null;
  name: string;
  /** The first characters of the secret, to recognise it by. */
  prefix: string;
  scopes: Open<Scope>[];
  /** The addresses and CIDR ranges that may use the key. Empty allows any. */
  ip_allowlist: string[];
  created_by: string | null;
  last_used_at: string | null;
  expires_at: string | null;
  revoked_at: string | null;
  rotated_at: string | null;
  created_at: string;
}

/** What a `test` key sends reaches only test devices, and uses no quota. */
export type ApiKeyEnvironment = "live" | "test";

/** A new API key. */
export interface ApiKeyInput {
  name: string;
  scopes: Scope[];
  /** What a `test` key sends reaches only test devices, and uses no quota. */
  environment?: ApiKeyEnvironment;
  /** When the key stops working. Null means never. */
  expires_at?: string | Date | null;
  /** The addresses and CIDR ranges that may use the key. Empty allows any. */
  ip_allowlist?: string[];
}

/** All API keys of an app. */
export interface ApiKeyList {
  data: ApiKey[];
}

/** Changes to an API key. */
export interface ApiKeyPatch {
  name?: string;
  scopes?: Scope[];
  /** When the key stops working. Null means never. */
  expires_at?: string | Date | null;
  /** The addresses and CIDR ranges that may use the key. Empty allows any. */
  ip_allowlist?: string[];
}

/** An API key with its secret, which is shown only this once. */
export interface ApiKeyWithSecret {
  id: string;
  org_id: string;
  /** Null for an organization-wide key. */
  app_id: string | null;
  name: string;
  /** The first characters of the secret, to recognise it by. */
  prefix: string;
  scopes: Open<Scope>[];
  /** The addresses and CIDR ranges that may use the key. Empty allows any. */
  ip_allowlist: string[];
  created_by: string | null;
  last_used_at: string | null;
  expires_at: string | null;
  revoked_at: string | null;
  rotated_at: string | null;
  created_at: string;
  /** The secret. */
  key: string;
}

/** How the app authenticates to APNs. */
export type ApnsAuthType = "token" | "certificate";

/** Where a certificate is valid. */
export type ApnsCertificateEnvironment = "sandbox" | "production" | "universal";

/** APNs, for `ios_push`: `p8` with `key_id`, `team_id`, `bundle_id` and `environment`, or `p12`. */
export interface ApnsChannelInput {
  provider: "apns";
  key_id?: string;
  team_id?: string;
  bundle_id?: string;
  /** Which APNs service is used. */
  environment?: ApnsEnvironment;
  /** The signing key, as PEM. Left out, the stored one stays. */
  p8?: string;
  /** The certificate, in base64. Left out, the stored one stays. */
  p12?: string;
  /** A secret. Left out, the stored one stays. */
  p12_password?: string;
}

/** Which APNs service is used. */
export type ApnsEnvironment = "sandbox" | "production";

/** One audience, with its settings. */
export interface App {
  id: string;
  org_id: string;
  name: string;
  slug: string;
  /** The language of users who have none. */
  default_language: string;
  /** An IANA time zone, such as `Europe/Istanbul`. */
  timezone: string;
  icon_url: string | null;
  /** The platforms that an app uses. */
  platform_flags: PlatformFlags;
  /** How an app sends and how its clients behave. The field names are camelCase. */
  settings: AppSettings;
  /** Whether an organization or an app can be used. */
  status: Open<AccountStatus>;
  /** Which proof of a user clients may give: an `identity_hash`, an ES256 token, or either. */
  identity_verification_mode: Open<IdentityVerificationMode>;
  created_at: string;
  updated_at: string;
}

/** A new app. */
export interface AppInput {
  name: string;
  /** Unique in the organization, and never changes. The default comes from the name. */
  slug?: string;
  /** The platforms that an app uses. */
  platform_flags?: PlatformFlagsInput;
  /**
   * The language of users who have none.
   * @default en
   */
  default_language?: string;
  /**
   * An IANA time zone, such as `Europe/Istanbul`.
   * @default UTC
   */
  timezone?: string;
}

/** All apps. */
export interface AppList {
  data: App[];
}

/** Changes to an app. */
export interface AppPatch {
  name?: string;
  /** The platforms that an app uses. */
  platform_flags?: PlatformFlagsInput;
  icon_url?: string | null;
  default_language?: string;
  /** An IANA time zone, such as `Europe/Istanbul`. */
  timezone?: string;
  /** How an app sends and how its clients behave. The field names are camelCase. */
  settings?: AppSettingsInput;
  /** Which proof of a user clients may give: an `identity_hash`, an ES256 token, or either. */
  identity_verification_mode?: IdentityVerificationMode;
}

/** How an app sends and how its clients behave. The field names are camelCase. */
export interface AppSettings {
  quietHours?: QuietHours | null;
  frequencyCap?: FrequencyCap | null;
  frequencyCaps?: FrequencyRule[];
  /** The `ttl` of a message that gives none. */
  defaultTtlSeconds?: number;
  /** The browser origins that may call `/sdk/v1`. Empty allows any. */
  allowedOrigins?: string[];
  /** Whether a client must prove who its user is. It is on for new apps. */
  identityVerificationRequired?: boolean;
  /** Whether a campaign waits for approval before it goes out. */
  campaignApprovalRequired?: boolean;
  /** Progress through the first steps in a dashboard. */
  onboarding?: OnboardingState;
  /** How the browser client behaves. */
  webPush?: WebPushSettings;
  /** Rules for all in-app messages. */
  inApp?: InAppSettings;
  androidChannels?: AndroidChannel[];
  /** Replies to SMS keywords. */
  sms?: SmsSettings;
  /** The page on which users choose what they get. */
  preferenceCenter?: PreferenceCenterSettings;
  sdkSetup?: SdkSetupState | null;
}

/** How an app sends and how its clients behave. The field names are camelCase. */
export interface AppSettingsInput {
  quietHours?: QuietHoursInput | null;
  frequencyCap?: FrequencyCapInput | null;
  frequencyCaps?: FrequencyRuleInput[];
  /** The `ttl` of a message that gives none. */
  defaultTtlSeconds?: number;
  /** The browser origins that may call `/sdk/v1`. Empty allows any. */
  allowedOrigins?: string[];
  /** Whether a client must prove who its user is. It is on for new apps. */
  identityVerificationRequired?: boolean;
  /** Whether a campaign waits for approval before it goes out. */
  campaignApprovalRequired?: boolean;
  /** Progress through the first steps in a dashboard. */
  onboarding?: OnboardingStateInput;
  /** How the browser client behaves. */
  webPush?: WebPushSettingsInput;
  /** Rules for all in-app messages. */
  inApp?: InAppSettingsInput;
  androidChannels?: AndroidChannelInput[];
  /** Replies to SMS keywords. */
  sms?: SmsSettingsInput;
  /** The page on which users choose what they get. */
  preferenceCenter?: PreferenceCenterSettingsInput;
  sdkSetup?: SdkSetupStateInput | null;
}

/** One app's share of the usage. */
export interface AppUsage {
  app_id: string;
  name: string;
  messages_sent: number;
  active_subscriptions: number;
  /** Users who were active in the last 30 days. */
  mau: number;
}

/** Whether a conversion followed an open or a click, a mere receipt, or no message. */
export type Attribution = "direct" | "influenced" | "unattributed";

/** The kind of author of a change. */
export type AuditActorType = "account" | "api_key" | "system";

/** One change, and who made it. */
export interface AuditEntry {
  id: string;
  org_id: string;
  app_id: string | null;
  /** What was done, such as `api_key.rotate`. */
  action: string;
  /** The kind of author of a change. */
  actor_type: Open<AuditActorType>;
  actor_id: string | null;
  /** The kind of resource that was changed. */
  target_type: string | null;
  target_id: string | null;
  /** More about the change. It holds no secrets. */
  metadata: {
    [key: string]: unknown;
  };
  ip: string | null;
  request_id: string | null;
  created_at: string;
}

/** A page of the audit log. */
export interface AuditEntryPage {
  /** Pass it as `cursor` for the next page. Null on the last page. */
  next_cursor: string | null;
  /** Whether another page follows. */
  has_more: boolean;
  data: AuditEntry[];
}

/** An action button on a notification. */
export interface Button {
  /** Your name for the button, reported when it is clicked. */
  id: string;
  /** The label. */
  text: string;
  /** An image beside the label. */
  icon?: Link;
  /** Opened on a click. */
  url?: Link;
}

/** An action button to show on a notification. */
export interface ButtonInput {
  /** Your name for the button, reported when it is clicked. */
  id: string;
  /** The label. */
  text: string;
  /** An image beside the label. */
  icon?: Link;
  /** Opened on a click. */
  url?: Link;
}

/** A message to an audience, sent once or on a schedule. Each run makes one notification. */
export interface Campaign {
  id: string;
  app_id: string;
  name: string;
  /** How a campaign is started. */
  type: Open<CampaignType>;
  /** Where a campaign is in its life. One that awaits approval is a `draft`. */
  status: Open<CampaignStatus>;
  /** Your own labels, for filtering. */
  labels: string[];
  /** The key of a notification category. Users who opted out of it are suppressed. */
  category: string | null;
  /** Who gets a campaign. `all` and `segments` select; the other fields narrow, and `filters` alone selects from everyone. */
  audience: CampaignAudience;
  /** What a message says on each channel. Texts may hold Liquid, which is rendered for each recipient, and so may links after their scheme. */
  content: Content;
  /** The template that supplies the content. */
  template_id: string | null;
  /** Pins a version of the template. Null means the latest. */
  template_version: number | null;
  /** When and how fast a campaign is delivered. */
  delivery: CampaignDeliveryOptions;
  recurrence: CampaignRecurrence | null;
  /** The state of approval. Fields that do not apply are absent. */
  approval: CampaignApproval;
  /** The settings and outcome of an A/B test. Empty when the campaign has none. */
  ab_test: CampaignAbTest;
  variants: CampaignVariant[];
  /** Totals over all of a campaign's runs. An absent count is 0. */
  stats: CampaignCounts;
  /** Runs started so far. */
  run_count: number;
  /** The size of the audience when it was last counted. */
  estimated_recipients: number | null;
  /** Why the campaign failed. */
  error: string | null;
  /** The key or account that created it. */
  created_by: string | null;
  /** The time of a single scheduled run. */
  send_at: string | null;
  /** When the next run is due. */
  next_run_at: string | null;
  /** When the latest run started. */
  last_run_at: string | null;
  /** When the first run started. */
  started_at: string | null;
  /** When the campaign ended. */
  completed_at: string | null;
  created_at: string;
  updated_at: string;
}

/** The settings and outcome of an A/B test. Empty when the campaign has none. */
export interface CampaignAbTest {
  /** Whether the variants are tested on a part of the audience first. */
  enabled?: boolean;
  /** The share of the audience that gets the test. The rest gets the winner. */
  test_percentage?: number;
  /** How the winner of an A/B test is picked. */
  winner?: CampaignWinnerRule;
  /** How far an A/B test has come. */
  phase?: Open<CampaignAbTestPhase>;
  /** The variant that won. */
  winner_variant_id?: string;
  /** Who or what picked the winner. */
  decided_by?: string;
  /** When the winner was picked. */
  decided_at?: string;
  /** The result of a z-test between the leading variants. */
  significance?: CampaignSignificance;
}

/** The settings of an A/B test. */
export interface CampaignAbTestInput {
  /** Whether the variants are tested on a part of the audience first. */
  enabled?: boolean;
  /** The share of the audience that gets the test. The rest gets the winner. */
  test_percentage?: number;
  /** How the winner of an A/B test is picked. */
  winner?: CampaignWinnerRuleInput;
}

/** How far an A/B test has come. */
export type CampaignAbTestPhase = "testing" | "winner_sent";

/** The state of approval. Fields that do not apply are absent. */
export interface CampaignApproval {
  /** Whether the app demands approval before a campaign goes out. */
  required: boolean;
  /** The action that waits for approval. */
  pending_action?: Open<CampaignPendingAction>;
  /** Who asked to send or schedule. */
  requested_by?: string;
  requested_at?: string;
  /** Who approved. */
  approved_by?: string;
  approved_at?: string;
}

/** Who gets a campaign. `all` and `segments` select; the other fields narrow, and `filters` alone selects from everyone. */
export interface CampaignAudience {
  /** Selects every subscribed user. */
  all?: boolean;
  /** Ids of the segments to include. */
  segments?: string[];
  /** Ids of the segments to leave out. */
  exclude_segments?: string[];
  /** Conditions that a user must meet. */
  filters?: Filter;
  /** Only these channels. */
  channels?: Open<Channel>[];
  /** Only subscriptions that are marked as test devices. */
  test_devices_only?: boolean;
}

/** Who gets a campaign. `all` and `segments` select; the other fields narrow, and `filters` alone selects from everyone. */
export interface CampaignAudienceInput {
  /** Selects every subscribed user. */
  all?: boolean;
  /** Ids of the segments to include. */
  segments?: string[];
  /** Ids of the segments to leave out. */
  exclude_segments?: string[];
  /** Conditions that a user must meet. */
  filters?: FilterInput;
  /** Only these channels. */
  channels?: Channel[];
  /** Only subscriptions that are marked as test devices. */
  test_devices_only?: boolean;
}

/** A campaign's counts on one channel. */
export interface CampaignChannelStats {
  /** A way to reach a user. */
  channel: Open<Channel>;
  /** Subscriptions selected. */
  targeted: number;
  /** Deliveries that a provider accepted. */
  sent: number;
  /** Deliveries that failed. */
  failed: number;
  /** Deliveries opened. */
  opened: number;
  /** Deliveries clicked. */
  clicked: number;
}

/** Totals over all of a campaign's runs. An absent count is 0. */
export interface CampaignCounts {
  /** Runs started. */
  runs?: number;
  /** Subscriptions selected. */
  targeted?: number;
  /** Deliveries held back, such as by an opt-out. */
  suppressed?: number;
  /** Deliveries that a provider accepted. */
  sent?: number;
  /** Deliveries confirmed as received. */
  delivered?: number;
  /** Deliveries that failed. */
  failed?: number;
  /** Deliveries opened. */
  opened?: number;
  /** Deliveries clicked. */
  clicked?: number;
  /** Deliveries that led to an outcome. */
  converted?: number;
  /** Deliveries that bounced. */
  bounced?: number;
  /** Deliveries reported as spam. */
  complained?: number;
  /** Deliveries that led to an opt-out. */
  unsubscribed?: number;
  /** SMS parts sent. */
  sms_segments?: number;
}

/** When and how fast a campaign is delivered. */
export interface CampaignDeliveryOptions {
  /** When each recipient gets the message: at once, at `delivery_time_of_day` in their own time zone, or at a time picked for them. */
  timezone_mode?: Open<CampaignTimezoneMode>;
  /** The local time to deliver at. `per_user_timezone` needs it. */
  delivery_time_of_day?: TimeOfDay;
  /** The most deliveries in a minute. 0 means no limit. */
  throttle_per_minute?: number;
  /** Seconds after which an undelivered message expires. */
  ttl?: number;
  /** 10 delivers at once; 5 lets the device save power. */
  priority?: Priority;
  /** A newer push with the same value replaces this one on the device. */
  collapse_id?: string;
  /** Skips the app's frequency caps. */
  frequency_cap_exempt?: boolean;
  /** Skips the app's quiet hours. */
  quiet_hours_exempt?: boolean;
  /** Reaches each user on one subscription only. */
  one_per_user?: boolean;
}

/** When and how fast a campaign is delivered. */
export interface CampaignDeliveryOptionsInput {
  /** When each recipient gets the message: at once, at `delivery_time_of_day` in their own time zone, or at a time picked for them. */
  timezone_mode?: CampaignTimezoneMode;
  /** The local time to deliver at. `per_user_timezone` needs it. */
  delivery_time_of_day?: TimeOfDay;
  /** The most deliveries in a minute. 0 means no limit. */
  throttle_per_minute?: number;
  /** Seconds after which an undelivered message expires. */
  ttl?: number;
  /** 10 delivers at once; 5 lets the device save power. */
  priority?: Priority;
  /** A newer push with the same value replaces this one on the device. */
  collapse_id?: string;
  /** Skips the app's frequency caps. */
  frequency_cap_exempt?: boolean;
  /** Skips the app's quiet hours. */
  quiet_hours_exempt?: boolean;
  /** Reaches each user on one subscription only. */
  one_per_user?: boolean;
}

/** A campaign's counts in one hour. */
export interface CampaignHourStats {
  /** The start of the hour. */
  hour: string;
  /** Deliveries that a provider accepted. */
  sent: number;
  /** Deliveries that failed. */
  failed: number;
  /** Deliveries opened. */
  opened: number;
  /** Deliveries clicked. */
  clicked: number;
}

/** A new campaign. */
export interface CampaignInput {
  name: string;
  /** A new campaign is `one_time` unless you say otherwise. */
  type?: CampaignWritableType;
  /** Who gets a campaign. `all` and `segments` select; the other fields narrow, and `filters` alone selects from everyone. */
  audience?: CampaignAudienceInput;
  /** What a message is to say on each channel. */
  content?: ContentInput;
  /** A template that supplies the content. Fields of `content` override it. */
  template_id?: string | null;
  /** Pins a version of the template. Null means the latest. */
  template_version?: number | null;
  /** Your own labels, for filtering. */
  labels?: string[];
  /** The key of a notification category. Users who opted out of it are suppressed. */
  category?: string | null;
  /** When and how fast a campaign is delivered. */
  delivery?: CampaignDeliveryOptionsInput;
  /** Stored only: nothing runs until you schedule the campaign. */
  send_at?: string | Date | null;
  /** Stored only: nothing runs until you schedule the campaign. */
  recurrence?: CampaignRecurrenceInput | null;
  /** The settings of an A/B test. */
  ab_test?: CampaignAbTestInput;
  /** The whole list of variants: none, or at least two. */
  variants?: CampaignVariantInput[];
}

/** The rate by which variants are compared. */
export type CampaignMetric = "open_rate" | "click_rate" | "conversion_rate";

/** A page of campaigns. */
export interface CampaignPage {
  /** Pass it as `cursor` for the next page. Null on the last page. */
  next_cursor: string | null;
  /** Whether another page follows. */
  has_more: boolean;
  data: Campaign[];
}

/** The action that waits for approval. */
export type CampaignPendingAction = "send" | "schedule";

/** A campaign's rates, from 0 to 1. A rate is null when its divisor is 0. */
export interface CampaignRates {
  delivery_rate: number | null;
  open_rate: number | null;
  click_rate: number | null;
  failure_rate: number | null;
  conversion_rate: number | null;
}

/** A repeating schedule. */
export interface CampaignRecurrence {
  /** A cron expression of five fields, such as `0 9 * * 1`. */
  cron: string;
  /** No run starts after this time. Null means no end. */
  until?: string | null;
  /** The IANA time zone of `cron`. The default is the app's. */
  timezone?: string;
}

/** A repeating schedule. */
export interface CampaignRecurrenceInput {
  /** A cron expression of five fields, such as `0 9 * * 1`. */
  cron: string;
  /** No run starts after this time. Null means no end. */
  until?: string | Date | null;
  /** The IANA time zone of `cron`. The default is the app's. */
  timezone?: string;
}

/** When to run. With neither field, the values stored on the campaign apply. */
export interface CampaignScheduleInput {
  /** The time of a single run, in the future. */
  send_at?: string | Date;
  /** A repeating schedule. */
  recurrence?: CampaignRecurrenceInput;
}

/** The result of a z-test between the leading variants. */
export interface CampaignSignificance {
  /** How likely so large a difference is by chance alone. */
  p_value: number;
  /** Whether `p_value` is below 0.05. */
  significant: boolean;
  /** The rate by which variants are compared. */
  metric: Open<CampaignMetric>;
}

/** The results of a campaign. */
export interface CampaignStats {
  /** A message to an audience, sent once or on a schedule. Each run makes one notification. */
  campaign: Campaign;
  /** A campaign's rates, from 0 to 1. A rate is null when its divisor is 0. */
  rates: CampaignRates;
  channels: CampaignChannelStats[];
  hourly: CampaignHourStats[];
  /** Failed deliveries by error. */
  errors: ErrorCount[];
  /** The notifications that its runs made. */
  messages: Message[];
}

/** Where a campaign is in its life. One that awaits approval is a `draft`. */
export type CampaignStatus = "draft" | "scheduled" | "running" | "paused" | "completed" | "cancelled" | "failed";

/** When each recipient gets the message: at once, at `delivery_time_of_day` in their own time zone, or at a time picked for them. */
export type CampaignTimezoneMode = "immediate" | "per_user_timezone" | "optimized";

/** How a campaign is started. */
export type CampaignType = "one_time" | "scheduled" | "recurring" | "automated" | "transactional";

/** Changes to a campaign. */
export interface CampaignUpdateInput {
  name?: string;
  /** A new campaign is `one_time` unless you say otherwise. */
  type?: CampaignWritableType;
  /** Who gets a campaign. `all` and `segments` select; the other fields narrow, and `filters` alone selects from everyone. */
  audience?: CampaignAudienceInput;
  /** What a message is to say on each channel. */
  content?: ContentInput;
  /** A template that supplies the content. Fields of `content` override it. */
  template_id?: string | null;
  /** Pins a version of the template. Null means the latest. */
  template_version?: number | null;
  /** Your own labels, for filtering. */
  labels?: string[];
  /** The key of a notification category. Users who opted out of it are suppressed. */
  category?: string | null;
  /** When and how fast a campaign is delivered. */
  delivery?: CampaignDeliveryOptionsInput;
  /** Stored only: nothing runs until you schedule the campaign. */
  send_at?: string | Date | null;
  /** Stored only: nothing runs until you schedule the campaign. */
  recurrence?: CampaignRecurrenceInput | null;
  /** The settings of an A/B test. */
  ab_test?: CampaignAbTestInput;
  /** The whole list of variants: none, or at least two. */
  variants?: CampaignVariantInput[];
}

/** One version of a campaign's content. */
export interface CampaignVariant {
  id: string;
  name: string;
  /** The variant's share of the recipients. The weights add up to 100. */
  weight_percent: number;
  /** Overrides the campaign's content. */
  content: Content | null;
  /** A control group gets nothing. At most one variant is the control. */
  is_control: boolean;
  /** Its place in the list, from 0. */
  position: number;
}

/** One version of a campaign's content. */
export interface CampaignVariantInput {
  /** The id of an existing variant to keep. */
  id?: string;
  name: string;
  /** The variant's share of the recipients. The weights add up to 100. */
  weight_percent: number;
  /** Overrides the campaign's content. */
  content?: ContentInput | null;
  /** A control group gets nothing. At most one variant is the control. */
  is_control?: boolean;
}

/** The results of one variant. Rates are from 0 to 1. */
export interface CampaignVariantResult {
  variant_id: string;
  name: string;
  /** The variant's share of the recipients. The weights add up to 100. */
  weight_percent: number;
  /** A control group gets nothing. At most one variant is the control. */
  is_control: boolean;
  /** Subscriptions selected. */
  targeted: number;
  /** Deliveries that a provider accepted. */
  sent: number;
  /** Deliveries confirmed as received. */
  delivered: number;
  /** Deliveries opened. */
  opened: number;
  /** Deliveries clicked. */
  clicked: number;
  /** Deliveries that led to an outcome. */
  converted: number;
  /** Recipients who got nothing because they are in the control group. */
  holdout: number;
  open_rate: number;
  click_rate: number;
  conversion_rate: number;
}

/** A comparison of a campaign's variants. */
export interface CampaignVariantStats {
  /** The settings and outcome of an A/B test. Empty when the campaign has none. */
  ab_test: CampaignAbTest;
  /** The id of the variant that is ahead. */
  leader: string | null;
  /** The result of a z-test between the leading variants. */
  significance: CampaignSignificance;
  variants: CampaignVariantResult[];
}

/** The winner of an A/B test. */
export interface CampaignWinnerInput {
  /** The variant to send to the rest of the audience. */
  variant_id: string;
}

/** Whether you or the server picks the winning variant. */
export type CampaignWinnerMode = "manual" | "auto";

/** How the winner of an A/B test is picked. */
export interface CampaignWinnerRule {
  /** Whether you or the server picks the winning variant. */
  mode?: Open<CampaignWinnerMode>;
  /** The rate by which variants are compared. */
  metric?: Open<CampaignMetric>;
  /** Minutes from the start of the test until `auto` decides. */
  evaluate_after_minutes?: number;
}

/** How the winner of an A/B test is picked. */
export interface CampaignWinnerRuleInput {
  /** Whether you or the server picks the winning variant. */
  mode?: CampaignWinnerMode;
  /** The rate by which variants are compared. */
  metric?: CampaignMetric;
  /** Minutes from the start of the test until `auto` decides. */
  evaluate_after_minutes?: number;
}

/** The types that you can give a campaign. */
export type CampaignWritableType = "one_time" | "scheduled" | "recurring";

/** The query of `campaigns.deliveries`. */
export interface CampaignsDeliveriesQuery {
  /**
   * The most items on a page.
   * @default 50
   */
  limit?: number;
  /** The `next_cursor` of the page before. */
  cursor?: string;
  /** The order of the list. The default, `-created_at`, is newest first. */
  sort?: SortOrder;
  /** Only this status. */
  status?: DeliveryStatus;
}

/** The query of `campaigns.list`. */
export interface CampaignsListQuery {
  /**
   * The most items on a page.
   * @default 50
   */
  limit?: number;
  /** The `next_cursor` of the page before. */
  cursor?: string;
  /** The order of the list. The default, `-created_at`, is newest first. */
  sort?: SortOrder;
  /** Only names that contain this text. */
  q?: string;
  /** Only this status. */
  status?: CampaignStatus;
  /** Only this type. */
  type?: CampaignType;
  /** Only campaigns that use this channel. */
  channel?: Channel;
  /** Only campaigns with this label. */
  label?: string;
}

/** A kind of message that users can opt in to or out of. */
export interface Category {
  id: string;
  app_id: string;
  /** Names the category in messages and preferences. */
  key: string;
  /** The name that users see, by two-letter language code. */
  name: CategoryName;
  /** The explanation that users see, by two-letter language code. */
  description: CategoryDescription;
  /** The channels that it applies to. Null means all. */
  channels: Open<Channel>[] | null;
  /** Whether a user who has made no choice gets its messages. */
  default_opted_in: boolean;
  /** Its place in the list, lowest first. */
  position: number;
  /** How many users opted out of it. */
  opted_out_users: number;
  created_at: string;
  updated_at: string;
}

/** The explanation that users see, by two-letter language code. */
export type CategoryDescription = {
  [key: string]: string;
};

/** A category to create. */
export interface CategoryInput {
  /** Names the category in messages and preferences. It cannot change. */
  key: string;
  /** The name that users see, by two-letter language code. */
  name: CategoryName;
  /** The explanation that users see, by two-letter language code. */
  description?: CategoryDescription;
  /** The channels that it applies to. Null means all. */
  channels?: Channel[] | null;
  /**
   * Whether a user who has made no choice gets its messages.
   * @default true
   */
  default_opted_in?: boolean;
  /**
   * Its place in the list, lowest first.
   * @default 0
   */
  position?: number;
}

/** The categories of an app. */
export interface CategoryList {
  data: Category[];
}

/** The name that users see, by two-letter language code. */
export type CategoryName = {
  [key: string]: string;
};

/** Changes to a category. */
export interface CategoryPatchInput {
  /** The name that users see, by two-letter language code. */
  name?: CategoryName;
  /** The explanation that users see, by two-letter language code. */
  description?: CategoryDescription;
  /** The channels that it applies to. Null means all. */
  channels?: Channel[] | null;
  /** Whether a user who has made no choice gets its messages. */
  default_opted_in?: boolean;
  /** Its place in the list, lowest first. */
  position?: number;
}

/** A way to reach a user. */
export type Channel = "ios_push" | "android_push" | "web_push" | "email" | "sms";

/** How one channel is set up. */
export interface ChannelConfig {
  /** A way to reach a user. */
  channel: Open<Channel>;
  provider: Open<Provider> | null;
  /** Whether a channel has a provider that works. */
  status: Open<ChannelStatus>;
  /** A provider's settings without its secrets. Which fields are present depends on the provider. */
  config: ChannelSettings;
  /** Whether a credential is stored. */
  has_secret: boolean;
  /** Whether a secret for the provider's callbacks is stored. */
  has_hook: boolean;
  last_error: string | null;
  suspended_reason: string | null;
  dns_check: DnsCheck | null;
  last_validated_at: string | null;
  updated_at: string | null;
}

/** Every channel of an app. */
export interface ChannelConfigList {
  data: ChannelConfig[];
}

/** Whether the credentials, the settings or a passing fault is the cause. */
export type ChannelFaultKind = "auth" | "config" | "transient";

/** A provider and its settings. */
export type ChannelInput = ApnsChannelInput | FcmChannelInput | WebPushChannelInput | SmtpChannelInput | SesChannelInput | ResendChannelInput | TwilioChannelInput | NetgsmChannelInput | MockChannelInput;

/** A provider's settings without its secrets. Which fields are present depends on the provider. */
export interface ChannelSettings {
  /** How the app authenticates to APNs. */
  auth_type?: Open<ApnsAuthType>;
  key_id?: string;
  team_id?: string;
  bundle_id?: string;
  /** Which APNs service is used. */
  environment?: Open<ApnsEnvironment>;
  /** Where a certificate is valid. */
  certificate_environment?: Open<ApnsCertificateEnvironment>;
  certificate_subject?: string;
  certificate_expires_at?: string;
  project_id?: string;
  client_email?: string;
  subject?: string;
  vapid_public_key?: string;
  site_url?: string;
  from_address?: string;
  from_name?: string;
  reply_to?: string;
  postal_address?: string;
  dkim_selector?: string;
  host?: string;
  port?: number;
  secure?: boolean;
  username?: string;
  region?: string;
  access_key_id?: string;
  configuration_set?: string;
  account_sid?: string;
  from_number?: string;
  messaging_service_sid?: string;
  usercode?: string;
  msgheader?: string;
  /** The İYS consent check: `0` for none, `11` for individuals, `12` for merchants. */
  iys_filter?: IysFilter;
}

/** Whether a channel has a provider that works. */
export type ChannelStatus = "unconfigured" | "active" | "invalid" | "suspended";

/** The outcome of checking a channel. */
export interface ChannelValidation {
  ok: boolean;
  kind: Open<ChannelFaultKind> | null;
  code: string | null;
  message: string | null;
  details: {
    [key: string]: unknown;
  } | null;
  /** How one channel is set up. */
  channel: ChannelConfig;
}

/** Whether that tab loads the link or only comes forward. */
export type ClickAction = "navigate" | "focus";

/** What a click does when a tab of the site is already open. */
export interface ClickBehavior {
  /** Which open tabs count as the same page. */
  match: Open<ClickMatch>;
  /** Whether that tab loads the link or only comes forward. */
  action: Open<ClickAction>;
}

/** What a click does when a tab of the site is already open. */
export interface ClickBehaviorInput {
  /** Which open tabs count as the same page. */
  match: ClickMatch;
  /** Whether that tab loads the link or only comes forward. */
  action: ClickAction;
}

/** Which open tabs count as the same page. */
export type ClickMatch = "exact" | "origin";

/** A colour as `#RRGGBB`. */
export type Color = string;

/** What a message says on each channel. Texts may hold Liquid, which is rendered for each recipient, and so may links after their scheme. */
export interface Content {
  /** The title. */
  headings?: Localized;
  /** The body of a push, and the text of an SMS. */
  contents?: Localized;
  /** A line under the title. */
  subtitle?: Localized;
  /** Opened on a click. */
  url?: Link;
  /** Opened by mobile apps in place of `url`. */
  app_url?: Link;
  /** A large image. */
  big_picture?: Link;
  /** Texts that are handed to your app with the push. */
  data?: {
    [key: string]: string;
  };
  /** Action buttons on iOS and Android. */
  buttons?: Button[];
  /** Variables for Liquid, read as `custom_data.<key>`. */
  custom_data?: {
    [key: string]: unknown;
  };
  /** Media to attach on iOS, by an id of your choice. */
  ios_attachments?: {
    [key: string]: Link;
  };
  /** A sound file in the iOS app. */
  ios_sound?: string;
  /** A notification category that the iOS app registered. */
  ios_category?: string;
  /** iOS groups the notifications that share it. */
  thread_id?: string;
  /** Whether the badge is left alone, set to `ios_badge_count` or raised by it. */
  ios_badge_type?: IosBadgeType;
  /** The number that `ios_badge_type` applies. */
  ios_badge_count?: number;
  /** How far a notification may interrupt on iOS. */
  ios_interruption_level?: IosInterruptionLevel;
  /** The rank in the iOS notification summary, where 1 is highest. */
  ios_relevance_score?: number;
  /** The window of the iOS app to bring forward. */
  target_content_identifier?: string;
  /** Wakes the app in the background. With it, a push needs no text. */
  content_available?: boolean;
  /** Lets the iOS app's service extension change the notification. */
  mutable_content?: boolean;
  /** The Android notification channel. */
  android_channel_id?: string;
  /** Android groups the notifications that share it. */
  android_group?: string;
  /** A sound resource in the Android app. */
  android_sound?: string;
  /** The Android resource for the status bar icon. */
  small_icon?: string;
  /** A link, or the name of an Android resource. */
  large_icon?: string;
  /** `RRGGBB` or `AARRGGBB`, without `#`. */
  android_accent_color?: string;
  /** What the lock screen shows: 1 everything, 0 that there is a notification, -1 nothing. */
  android_visibility?: AndroidVisibility;
  /** The icon in browsers. */
  chrome_web_icon?: Link;
  /** A large image in browsers. */
  chrome_web_image?: Link;
  /** A small monochrome icon in browsers. */
  chrome_web_badge?: Link;
  /** A web push replaces an undelivered one with the same topic. */
  web_push_topic?: string;
  /** Action buttons in browsers. */
  web_buttons?: Button[];
  /** Keeps a web push on screen until the user acts on it. */
  require_interaction?: boolean;
  email_subject?: string;
  /** The preview that mail clients show after the subject. */
  email_preheader?: string;
  /** HTML or plain text. */
  email_body?: string;
  /** MJML source, as an alternative to `email_body`. */
  email_mjml?: string;
  /** Replaces the channel's sender name. */
  email_from_name?: string;
  /** Replaces the channel's sender address. */
  email_from_address?: EmailAddress;
  /** Where replies go. */
  email_reply_to_address?: EmailAddress;
  /** Leaves the email's links as they are. */
  disable_email_click_tracking?: boolean;
  /** Replaces the channel's sender number or name. */
  sms_from?: string;
  /** Leaves the links in an SMS as they are. */
  disable_sms_link_shortening?: boolean;
  /** Media to send as MMS. */
  sms_media_urls?: string[];
  /** Also puts the message in each targeted user's inbox. */
  add_to_inbox?: boolean;
  /** Seconds until the inbox item expires. */
  inbox_ttl?: number;
}

/** What a message is to say on each channel. */
export interface ContentInput {
  /** The title. */
  headings?: Localized;
  /** The body of a push, and the text of an SMS. */
  contents?: Localized;
  /** A line under the title. */
  subtitle?: Localized;
  /** Opened on a click. */
  url?: Link;
  /** Opened by mobile apps in place of `url`. */
  app_url?: Link;
  /** A large image. */
  big_picture?: Link;
  /** Texts that are handed to your app with the push. */
  data?: {
    [key: string]: string;
  };
  /** Action buttons on iOS and Android. */
  buttons?: ButtonInput[];
  /** Variables for Liquid, read as `custom_data.<key>`. */
  custom_data?: {
    [key: string]: unknown;
  };
  /** Media to attach on iOS, by an id of your choice. */
  ios_attachments?: {
    [key: string]: Link;
  };
  /** A sound file in the iOS app. */
  ios_sound?: string;
  /** A notification category that the iOS app registered. */
  ios_category?: string;
  /** iOS groups the notifications that share it. */
  thread_id?: string;
  /** Whether the badge is left alone, set to `ios_badge_count` or raised by it. */
  ios_badge_type?: IosBadgeType;
  /** The number that `ios_badge_type` applies. */
  ios_badge_count?: number;
  /** How far a notification may interrupt on iOS. */
  ios_interruption_level?: IosInterruptionLevel;
  /** The rank in the iOS notification summary, where 1 is highest. */
  ios_relevance_score?: number;
  /** The window of the iOS app to bring forward. */
  target_content_identifier?: string;
  /** Wakes the app in the background. With it, a push needs no text. */
  content_available?: boolean;
  /** Lets the iOS app's service extension change the notification. */
  mutable_content?: boolean;
  /** The Android notification channel. */
  android_channel_id?: string;
  /** Android groups the notifications that share it. */
  android_group?: string;
  /** A sound resource in the Android app. */
  android_sound?: string;
  /** The Android resource for the status bar icon. */
  small_icon?: string;
  /** A link, or the name of an Android resource. */
  large_icon?: string;
  /** `RRGGBB` or `AARRGGBB`, without `#`. */
  android_accent_color?: string;
  /** What the lock screen shows: 1 everything, 0 that there is a notification, -1 nothing. */
  android_visibility?: AndroidVisibility;
  /** The icon in browsers. */
  chrome_web_icon?: Link;
  /** A large image in browsers. */
  chrome_web_image?: Link;
  /** A small monochrome icon in browsers. */
  chrome_web_badge?: Link;
  /** A web push replaces an undelivered one with the same topic. */
  web_push_topic?: string;
  /** Action buttons in browsers. */
  web_buttons?: ButtonInput[];
  /** Keeps a web push on screen until the user acts on it. */
  require_interaction?: boolean;
  email_subject?: string;
  /** The preview that mail clients show after the subject. */
  email_preheader?: string;
  /** HTML or plain text. */
  email_body?: string;
  /** MJML source, as an alternative to `email_body`. */
  email_mjml?: string;
  /** Replaces the channel's sender name. */
  email_from_name?: string;
  /** Replaces the channel's sender address. */
  email_from_address?: EmailAddress;
  /** Where replies go. */
  email_reply_to_address?: EmailAddress;
  /** Leaves the email's links as they are. */
  disable_email_click_tracking?: boolean;
  /** Replaces the channel's sender number or name. */
  sms_from?: string;
  /** Leaves the links in an SMS as they are. */
  disable_sms_link_shortening?: boolean;
  /** Media to send as MMS. */
  sms_media_urls?: string[];
  /** Also puts the message in each targeted user's inbox. */
  add_to_inbox?: boolean;
  /** Seconds until the inbox item expires. */
  inbox_ttl?: number;
}

/** Conversions over a period. */
export interface ConversionsReport {
  /** The start of the period. */
  from: string;
  /** The end of the period. */
  to: string;
  /** Conversions by how a message led to them. */
  totals: ConversionsReportTotals;
  /** The totals of the equally long period just before. Null unless `compare` is true. */
  previous: ConversionsReportTotals | null;
  by_campaign: ConversionsReportCampaign[];
  rows: ConversionsReportRow[];
}

/** The conversions credited to one campaign. */
export interface ConversionsReportCampaign {
  conversions: number;
  /** Conversions after an open or a click. */
  direct: number;
  /** Conversions after a message that arrived but was not opened. */
  influenced: number;
  /** Conversions that no message gets the credit for. */
  unattributed: number;
  /** The sum of the conversions' `value`. */
  revenue: number;
  /** Null for what belongs to no campaign. */
  campaign_id: string | null;
  name: string;
  /** Deliveries that a provider accepted. */
  sent: number;
  /** `conversions` over `sent`. Null when nothing was sent. */
  conversion_rate: number | null;
}

/** The conversions of one day. */
export interface ConversionsReportRow {
  date: string;
  conversions: number;
  /** The sum of the conversions' `value`. */
  revenue: number;
}

/** Conversions by how a message led to them. */
export interface ConversionsReportTotals {
  conversions: number;
  /** Conversions after an open or a click. */
  direct: number;
  /** Conversions after a message that arrived but was not opened. */
  influenced: number;
  /** Conversions that no message gets the credit for. */
  unattributed: number;
  /** The sum of the conversions' `value`. */
  revenue: number;
}

/** A subscribe control inside the page. */
export interface CustomLink {
  enabled: boolean;
  /** How the control looks. */
  style: Open<CustomLinkStyle>;
  /** How large the control is. */
  size: Open<CustomLinkSize>;
  /** Whether subscribers see a control to leave. */
  unsubscribeEnabled?: boolean;
  /** The colours of the control. */
  color?: CustomLinkColor;
  /** The texts, by two-letter language code. */
  texts?: {
    [key: string]: CustomLinkText;
  };
}

/** The colours of the control. */
export interface CustomLinkColor {
  /** A colour as `#RRGGBB`. */
  button?: Color;
  /** A colour as `#RRGGBB`. */
  text?: Color;
}

/** The colours of the control. */
export interface CustomLinkColorInput {
  /** A colour as `#RRGGBB`. */
  button?: Color;
  /** A colour as `#RRGGBB`. */
  text?: Color;
}

/** A subscribe control inside the page. */
export interface CustomLinkInput {
  enabled: boolean;
  /** How the control looks. */
  style: CustomLinkStyle;
  /** How large the control is. */
  size: CustomLinkSize;
  /** Whether subscribers see a control to leave. */
  unsubscribeEnabled?: boolean;
  /** The colours of the control. */
  color?: CustomLinkColorInput;
  /** The texts, by two-letter language code. */
  texts?: {
    [key: string]: CustomLinkTextInput;
  };
}

/** How large the control is. */
export type CustomLinkSize = "small" | "medium" | "large";

/** How the control looks. */
export type CustomLinkStyle = "button" | "link";

/** The wording of the control in one language. */
export interface CustomLinkText {
  subscribe?: string;
  unsubscribe?: string;
  explanation?: string;
}

/** The wording of the control in one language. */
export interface CustomLinkTextInput {
  subscribe?: string;
  unsubscribe?: string;
  explanation?: string;
}

/** The usage of one UTC day. */
export interface DailyUsage {
  date: string;
  messages_sent: number;
  api_requests: number;
  events_ingested: number;
}

/** When each recipient gets a message: `timezone` at `delivery_time_of_day` in their own zone, `optimized` at a time chosen for them. */
export type DelayedOption = "timezone" | "optimized";

/** One message to one subscription. */
export interface Delivery {
  id: string;
  message_id: string;
  subscription_id: string;
  user_id: string | null;
  /** A way to reach a user. */
  channel: Open<Channel>;
  /** The service that carried it, such as `apns`. */
  provider: string | null;
  /** The progress of a delivery. Opens and clicks are times on the delivery, not statuses. */
  status: Open<DeliveryStatus>;
  /** How often sending was tried. */
  attempt_count: number;
  /** The provider's id for it. */
  provider_message_id: string | null;
  /** Names the cause of a failure. */
  error_code: string | null;
  /** The cause of a failure, in words. */
  error_message: string | null;
  /** Why it was held back. */
  suppression_reason: string | null;
  /** The time that it is held until. */
  send_after: string | null;
  sent_at: string | null;
  delivered_at: string | null;
  opened_at: string | null;
  clicked_at: string | null;
  failed_at: string | null;
  created_at: string;
}

/** A page of deliveries. */
export interface DeliveryPage {
  /** Pass it as `cursor` for the next page. Null on the last page. */
  next_cursor: string | null;
  /** Whether another page follows. */
  has_more: boolean;
  data: Delivery[];
}

/** The progress of a delivery. Opens and clicks are times on the delivery, not statuses. */
export type DeliveryStatus = "pending" | "sent" | "delivered" | "failed" | "bounced" | "suppressed" | "expired" | "cancelled";

/** What is known of the device behind a subscription. */
export interface Device {
  model?: string;
  /** The operating system. */
  os?: string;
  os_version?: string;
  /** The version of your app. */
  app_version?: string | null;
  /** The version of the client SDK. */
  sdk_version?: string;
  /** The kind of client SDK, such as `ios`. */
  sdk_platform?: string;
  /** The mobile network. */
  carrier?: string;
  /** A language tag, such as `tr-TR`. */
  locale?: string;
  /** An IANA time zone, such as `Europe/Istanbul`. */
  timezone?: string;
  /** Whether it can take pushes. While false, a push subscription is `pending`. */
  push_capable?: boolean;
  /** The APNs environment that issued a token. */
  push_environment?: PushEnvironment;
}

/** Facts to record about a device. */
export interface DeviceInput {
  model?: string;
  /** The operating system. */
  os?: string;
  os_version?: string;
  /** The version of your app. */
  app_version?: string | null;
  /** The version of the client SDK. */
  sdk_version?: string;
  /** The kind of client SDK, such as `ios`. */
  sdk_platform?: string;
  /** The mobile network. */
  carrier?: string;
  /** A language tag, such as `tr-TR`. */
  locale?: string;
  /** An IANA time zone, such as `Europe/Istanbul`. */
  timezone?: string;
  /** Whether it can take pushes. While false, a push subscription is `pending`. */
  push_capable?: boolean;
  /** The APNs environment that issued a token. */
  push_environment?: PushEnvironment;
}

/** The DKIM record against what it should be. */
export interface DkimCheck {
  ok: boolean;
  /** What was found. */
  record: string | null;
  expected: string;
  selector: string;
}

/** The DNS records of the sending domain. */
export interface DnsCheck {
  domain: string;
  checked_at: string;
  issues: string[];
  /** One DNS record against what it should be. */
  spf: DnsRecordCheck;
  /** One DNS record against what it should be. */
  dmarc: DnsRecordCheck;
  /** The DKIM record against what it should be. */
  dkim: DkimCheck;
}

/** One DNS record against what it should be. */
export interface DnsRecordCheck {
  ok: boolean;
  /** What was found. */
  record: string | null;
  expected: string;
}

/** An email address. */
export type EmailAddress = string;

/** Opens and clicks over a period. */
export interface EngagementReport {
  /** The start of the period. */
  from: string;
  /** The end of the period. */
  to: string;
  /** A count of opens and clicks. */
  totals: EngagementReportTotals;
  /** The totals of the equally long period just before. Null unless `compare` is true. */
  previous: EngagementReportTotals | null;
  /** The app's time zone, in which days and hours are counted. */
  timezone: string;
  /** A heat map of weekdays by hours. */
  cells: EngagementReportCell[];
  rows: EngagementReportRow[];
}

/** The opens and clicks in one hour of the week. */
export interface EngagementReportCell {
  /** Deliveries that were opened. */
  opened: number;
  /** Deliveries with a click. */
  clicked: number;
  /** From 0, Sunday, to 6, Saturday. */
  weekday: number;
  /** From 0 to 23. */
  hour: number;
}

/** The opens and clicks of one day. */
export interface EngagementReportRow {
  /** Deliveries that were opened. */
  opened: number;
  /** Deliveries with a click. */
  clicked: number;
  date: string;
}

/** A count of opens and clicks. */
export interface EngagementReportTotals {
  /** Deliveries that were opened. */
  opened: number;
  /** Deliveries with a click. */
  clicked: number;
}

/** What went wrong. */
export interface ErrorBody {
  /** Names the kind of an error. Branch on this, not on the message. */
  code: Open<ErrorCode>;
  /** The cause, in English. */
  message: string;
  /** Facts about an error. Which ones are present depends on its code. */
  details?: ErrorDetails;
  /** The same as the `x-request-id` header. */
  request_id: string;
  /** Where the code is explained. */
  doc_url?: string;
}

/** Names the kind of an error. Branch on this, not on the message. */
export type ErrorCode = "HS_VALIDATION_ERROR" | "HS_BAD_REQUEST" | "HS_UNAUTHENTICATED" | "HS_FORBIDDEN" | "HS_TENANT_MISMATCH" | "HS_PLAN_FEATURE_REQUIRED" | "HS_NOT_FOUND" | "HS_CONFLICT" | "HS_IDEMPOTENCY_CONFLICT" | "HS_IDEMPOTENCY_IN_PROGRESS" | "HS_NO_RECIPIENTS" | "HS_CHANNEL_NOT_CONFIGURED" | "HS_CONTENT_INVALID" | "HS_SUBSCRIPTION_INVALID" | "HS_UNPROCESSABLE" | "HS_RATE_LIMITED" | "HS_QUOTA_EXCEEDED" | "HS_INTERNAL" | "HS_NOT_IMPLEMENTED" | "HS_PROVIDER_UNAVAILABLE" | "HS_SERVICE_UNAVAILABLE";

/** How often deliveries failed for one reason. */
export interface ErrorCount {
  /** The `error_code` of the deliveries. */
  code: string;
  count: number;
}

/** Facts about an error. Which ones are present depends on its code. */
export interface ErrorDetails {
  /** The faults in the request. */
  issues?: ValidationIssue[];
  /** The feature that the plan lacks. */
  feature?: string;
  /** The plan of the organization. */
  plan?: string;
  /** How long until a retry can pass. */
  retry_after_seconds?: number;
  /** The quota that is spent. */
  metric?: string;
  /** The size of that quota. */
  limit?: number;
  /** How much of that quota is used. */
  used?: number;
}

/** The envelope of every error. */
export interface ErrorResponse {
  /** What went wrong. */
  error: ErrorBody;
}

/** Events to record. */
export interface EventBatchInput {
  events: EventInput[];
}

/** The events of one day. */
export interface EventDailyCount {
  date: string;
  /** The number of events. */
  count: number;
  /** The distinct users behind them. */
  users: number;
}

/** The settings and statistics of one event name. */
export interface EventDefinition {
  id: string;
  app_id: string;
  name: string;
  /** Its name in reports. */
  display_name: string | null;
  /** The JSON type of each property that has been seen. */
  properties_schema: {
    [key: string]: string;
  };
  /** Whether the event counts as a conversion. */
  is_conversion: boolean;
  /** Counts at most one conversion for each user and message. */
  outcome_unique: boolean;
  /** Also counts conversions that follow no message. */
  outcome_unattributed: boolean;
  first_seen_at: string;
  last_seen_at: string;
  /** The events in the last 30 days. */
  count_30d: number;
  created_at: string;
  updated_at: string;
}

/** An event definition with its recent activity. */
export interface EventDefinitionDetail {
  id: string;
  app_id: string;
  name: string;
  /** Its name in reports. */
  display_name: string | null;
  /** The JSON type of each property that has been seen. */
  properties_schema: {
    [key: string]: string;
  };
  /** Whether the event counts as a conversion. */
  is_conversion: boolean;
  /** Counts at most one conversion for each user and message. */
  outcome_unique: boolean;
  /** Also counts conversions that follow no message. */
  outcome_unattributed: boolean;
  first_seen_at: string;
  last_seen_at: string;
  /** The events in the last 30 days. */
  count_30d: number;
  created_at: string;
  updated_at: string;
  /** The last 30 days. */
  daily: EventDailyCount[];
  /** The properties that have been seen. */
  properties: EventPropertySummary[];
}

/** A page of event definitions. */
export interface EventDefinitionPage {
  /** Pass it as `cursor` for the next page. Null on the last page. */
  next_cursor: string | null;
  /** Whether another page follows. */
  has_more: boolean;
  data: EventDefinition[];
}

/** Changes to an event definition. */
export interface EventDefinitionPatchInput {
  /** Its name in reports. */
  display_name?: string | null;
  /** Whether the event counts as a conversion. */
  is_conversion?: boolean;
  /** Counts at most one conversion for each user and message. */
  outcome_unique?: boolean;
  /** Also counts conversions that follow no message. */
  outcome_unattributed?: boolean;
}

/** An event to record. It names its user by `external_id` or `subscription_id`. */
export interface EventInput {
  /** The name of a kind of event. */
  name: EventName;
  /** Any JSON values by key. */
  properties?: Properties;
  /** An amount, such as the revenue of a purchase. */
  value?: number;
  /** When it happened. The default is now. */
  occurred_at?: string | Date;
  /** The subscription that it happened on. */
  subscription_id?: string;
  /** Your own id for a user. */
  external_id?: ExternalId;
}

/** The name of a kind of event. */
export type EventName = string;

/** A property seen on an event. */
export interface EventPropertySummary {
  key: string;
  /** Its JSON type. */
  type: string;
  /** Its commonest values. */
  values: EventPropertyValue[];
}

/** A value of an event property. */
export interface EventPropertyValue {
  /** The value, as text. */
  value: string;
  /** The events that had it. */
  count: number;
}

/** Where an event came from. */
export type EventSource = "sdk" | "api" | "system" | "import";

/** The acknowledgement of a batch of events. */
export interface EventsAccepted {
  /** How many events were stored. */
  accepted: number;
}

/** The query of `events.listDefinitions`. */
export interface EventsListDefinitionsQuery {
  /**
   * The most items on a page.
   * @default 50
   */
  limit?: number;
  /** The `next_cursor` of the page before. */
  cursor?: string;
  /** The order of the list. The default, `-created_at`, is newest first. */
  sort?: SortOrder;
}

/** Events over a period. */
export interface EventsReport {
  /** The start of the period. */
  from: string;
  /** The end of the period. */
  to: string;
  /** A count of events. */
  totals: EventsReportTotals;
  /** The totals of the equally long period just before. Null unless `compare` is true. */
  previous: EventsReportTotals | null;
  /** What a row of the events report stands for. */
  group_by: Open<EventsReportGrouping>;
  /** The event that was asked for. Null means all. */
  name: string | null;
  rows: EventsReportRow[];
}

/** What a row of the events report stands for. */
export type EventsReportGrouping = "day" | "name";

/** The events of one day or name. */
export interface EventsReportRow {
  count: number;
  /** The distinct users behind the events. */
  users: number;
  /** The date or the name of the event. */
  key: string;
}

/** A count of events. */
export interface EventsReportTotals {
  count: number;
  /** The distinct users behind the events. */
  users: number;
}

/** A CSV file made in the background. */
export interface Export {
  id: string;
  app_id: string;
  /** What the rows of an export are. */
  type: Open<ExportType>;
  /** Narrows the rows of an export. */
  filters: ExportFilters;
  /** The progress of background work. */
  status: Open<JobState>;
  row_count: number | null;
  error: string | null;
  /** A signed link that needs no API key, set once the export is completed. */
  download_url: string | null;
  requested_by: string | null;
  /** When the file and its link expire. */
  expires_at: string | null;
  completed_at: string | null;
  created_at: string;
}

/** Narrows the rows of an export. */
export interface ExportFilters {
  /** Only rows from this time on. */
  from?: string;
  /** Only rows before this time. */
  to?: string;
  /** Only events with this name. */
  name?: string;
  /** Only subscriptions or deliveries with this status. */
  status?: string;
  /** A way to reach a user. */
  channel?: Open<Channel>;
  message_id?: string;
  campaign_id?: string;
  segment_id?: string;
}

/** Narrows the rows of an export. */
export interface ExportFiltersInput {
  /** Only rows from this time on. */
  from?: string | Date;
  /** Only rows before this time. */
  to?: string | Date;
  /** Only events with this name. */
  name?: string;
  /** Only subscriptions or deliveries with this status. */
  status?: string;
  /** A way to reach a user. */
  channel?: Channel;
  message_id?: string;
  campaign_id?: string;
  segment_id?: string;
}

/** What to export. */
export interface ExportInput {
  /** What the rows of an export are. */
  type: ExportType;
  /** Narrows the rows of an export. */
  filters?: ExportFiltersInput;
}

/** A page of exports. */
export interface ExportPage {
  /** Pass it as `cursor` for the next page. Null on the last page. */
  next_cursor: string | null;
  /** Whether another page follows. */
  has_more: boolean;
  data: Export[];
}

/** What the rows of an export are. */
export type ExportType = "users" | "subscriptions" | "events" | "deliveries" | "message_events";

/** The query of `exports.list`. */
export interface ExportsListQuery {
  /**
   * The most items on a page.
   * @default 50
   */
  limit?: number;
  /** The `next_cursor` of the page before. */
  cursor?: string;
  /** The order of the list. The default, `-created_at`, is newest first. */
  sort?: SortOrder;
}

/** Your own id for a user. */
export type ExternalId = string;

/** Firebase Cloud Messaging, for `android_push`. */
export interface FcmChannelInput {
  provider: "fcm";
  /** The service account: its JSON file as text, or that file's fields. */
  service_account: string | FcmServiceAccount;
}

/** The fields of a Firebase service account that are used. To pass the whole file, send it as text. */
export interface FcmServiceAccount {
  project_id: string;
  /** An email address. */
  client_email: EmailAddress;
  private_key: string;
  /** Always `service_account`. */
  type?: string;
  token_uri?: string;
}

/** Selects the users who satisfy every group given. It holds at most 100 conditions, nested at most 5 deep. */
export interface Filter {
  /** Every one of these must match. */
  all?: FilterNode[];
  /** At least one of these must match. */
  any?: FilterNode[];
  /** None of these may match. */
  none?: FilterNode[];
}

/** A filter that you send. An empty filter or group is refused, because it would select everyone. */
export interface FilterInput {
  /** Every one of these must match. */
  all?: FilterNodeInput[];
  /** At least one of these must match. */
  any?: FilterNodeInput[];
  /** None of these may match. */
  none?: FilterNodeInput[];
}

/** Either a condition (`field`, `op`, `value`) or a group (`all`, `any`, `none`), never both. */
export interface FilterNode {
  /** What to test: `tag:<key>`, `property:<key>`, `alias:<label>`, `event:<name>`, `external_id`, `session_count`, `usage_seconds`, `first_seen_at`, `last_active_at` or `created_at`. With `channel`, `status`, `test_device` or `device:<key>`, any one subscription of the user may match. */
  field?: string;
  /** How a condition compares. A missing value satisfies only `neq`, `not_in`, `not_exists` and `not_within_days`. */
  op?: Open<FilterOperator>;
  /** What to compare with: a text of up to 256 characters, a number or a boolean. `in` and `not_in` take a list of up to 2,000, `within_days` and `not_within_days` a number of days, `exists` and `not_exists` nothing. */
  value?: unknown;
  /** Every one of these must match. */
  all?: FilterNode[];
  /** At least one of these must match. */
  any?: FilterNode[];
  /** None of these may match. */
  none?: FilterNode[];
}

/** A condition or a group in a filter that you send. */
export interface FilterNodeInput {
  /** What to test: `tag:<key>`, `property:<key>`, `alias:<label>`, `event:<name>`, `external_id`, `session_count`, `usage_seconds`, `first_seen_at`, `last_active_at` or `created_at`. With `channel`, `status`, `test_device` or `device:<key>`, any one subscription of the user may match. */
  field?: string;
  /** How a condition compares. A missing value satisfies only `neq`, `not_in`, `not_exists` and `not_within_days`. */
  op?: FilterOperator;
  /** What to compare with: a text of up to 256 characters, a number or a boolean. `in` and `not_in` take a list of up to 2,000, `within_days` and `not_within_days` a number of days, `exists` and `not_exists` nothing. */
  value?: unknown;
  /** Every one of these must match. */
  all?: FilterNodeInput[];
  /** At least one of these must match. */
  any?: FilterNodeInput[];
  /** None of these may match. */
  none?: FilterNodeInput[];
}

/** How a condition compares. A missing value satisfies only `neq`, `not_in`, `not_exists` and `not_within_days`. */
export type FilterOperator = "eq" | "neq" | "in" | "not_in" | "contains" | "starts_with" | "gt" | "gte" | "lt" | "lte" | "exists" | "not_exists" | "within_days" | "not_within_days";

/** The most messages that a user gets in a span of hours. */
export interface FrequencyCap {
  max: number;
  windowHours: number;
}

/** The most messages that a user gets in a span of hours. */
export interface FrequencyCapInput {
  max: number;
  windowHours: number;
}

/** The most messages that a user gets in a span of time, on some channels. */
export interface FrequencyRule {
  max: number;
  /** A span of time. */
  window: FrequencyWindow;
  /** The default is every channel. */
  channels?: Open<Channel>[];
}

/** The most messages that a user gets in a span of time, on some channels. */
export interface FrequencyRuleInput {
  max: number;
  /** A span of time. */
  window: FrequencyWindowInput;
  /** The default is every channel. */
  channels?: Channel[];
}

/** A unit of time. */
export type FrequencyUnit = "minutes" | "hours" | "days" | "weeks";

/** A span of time. */
export interface FrequencyWindow {
  value: number;
  /** A unit of time. */
  unit: FrequencyUnit;
}

/** A span of time. */
export interface FrequencyWindowInput {
  value: number;
  /** A unit of time. */
  unit: FrequencyUnit;
}

/** The same funnel in the period just before. */
export interface FunnelComparison {
  /** The users at each step. */
  steps: number[];
  /** The users of the last step over those of the first. */
  overall_rate: number | null;
}

/** The steps of a funnel and the period to look at. */
export interface FunnelInput {
  /** The events, in the order in which a user must do them. */
  steps: FunnelStepInput[];
  /** The start of the period. The default is 30 days before `to`. */
  from?: string | Date;
  /** The end of the period. The default is now. */
  to?: string | Date;
  /**
   * How long a user has from the first step to the last.
   * @default 72
   */
  window_hours?: number;
  /**
   * Also compute the period just before, as `previous`.
   * @default false
   */
  compare?: boolean;
  /** With `csv`, the answer is the steps as `text/csv`. The default is `json`. */
  format?: ReportFormat;
}

/** How many users got through a series of events. */
export interface FunnelReport {
  /** The start of the period. */
  from: string;
  /** The end of the period. */
  to: string;
  /** How long a user had from the first step to the last. */
  window_hours: number;
  /** The users of the last step over those of the first. Null when nobody started. */
  overall_rate: number | null;
  steps: FunnelStep[];
  /** Null unless `compare` is true. */
  previous: FunnelComparison | null;
}

/** The users who got as far as one step. */
export interface FunnelStep {
  /** The name of the event. */
  name: string;
  users: number;
  /** The share of the step before that got here. Null on the first step, or when that step had nobody. */
  conversion_rate: number | null;
  /** The users lost since the step before. */
  drop_off: number;
}

/** Counts only the events with a property of this value. */
export interface FunnelStepCondition {
  /** The name of the property. */
  key: string;
  /** The value, compared as text. */
  value: string;
}

/** One step of a funnel. */
export interface FunnelStepInput {
  /** The name of the event. */
  name: string;
  /** Counts only the events with a property of this value. */
  where?: FunnelStepCondition;
}

/** Your name for one request, unique within the app. */
export type IdempotencyKey = string;

/** A P-256 public key. */
export interface IdentityKey {
  id: string;
  /** What a token names the key by. */
  kid: string;
  /** The signature algorithm. */
  alg: Open<IdentityKeyAlgorithm>;
  /** The key as a JWK. */
  public_jwk: {
    [key: string]: string;
  };
  label: string | null;
  created_at: string;
  revoked_at: string | null;
}

/** The signature algorithm. */
export type IdentityKeyAlgorithm = "ES256";

/** A P-256 public key to register. */
export interface IdentityKeyInput {
  /** What tokens will name the key by. One is made if you give none. */
  kid?: string;
  label?: string;
  /** The key as a JWK. */
  public_jwk?: {
    [key: string]: unknown;
  };
  /** The key as PEM. */
  public_key_pem?: string;
}

/** All identity keys of an app. */
export interface IdentityKeyList {
  data: IdentityKey[];
}

/** Which proof of a user clients may give: an `identity_hash`, an ES256 token, or either. */
export type IdentityVerificationMode = "hmac" | "jwt" | "both";

/** A file being loaded in the background. */
export interface Import {
  id: string;
  app_id: string;
  /** `csv_users` is your own list of users; `onesignal_players` is OneSignal's subscription export. */
  type: Open<ImportType>;
  /** The progress of background work. */
  status: Open<JobState>;
  file_name: string | null;
  /** What an import has done so far. */
  stats: ImportStats;
  /** Why the whole import failed. */
  error: string | null;
  /** A CSV of the refused rows, each with its line and cause. */
  error_report_url: string | null;
  requested_by: string | null;
  completed_at: string | null;
  created_at: string;
}

/** A file to import. */
export interface ImportInput {
  /** `csv_users` is your own list of users; `onesignal_players` is OneSignal's subscription export. */
  type: ImportType;
  /** A CSV file with a header row, of at most 50 MB. It may be gzipped. */
  file: Upload;
  /** The default is the `File`'s name, else `upload.csv`. */
  filename?: string;
}

/** A page of imports. */
export interface ImportPage {
  /** Pass it as `cursor` for the next page. Null on the last page. */
  next_cursor: string | null;
  /** Whether another page follows. */
  has_more: boolean;
  data: Import[];
}

/** What an import has done so far. */
export interface ImportStats {
  processed?: number;
  created_users?: number;
  updated_users?: number;
  created_subscriptions?: number;
  skipped?: number;
  errors?: number;
}

/** `csv_users` is your own list of users; `onesignal_players` is OneSignal's subscription export. */
export type ImportType = "onesignal_players" | "csv_users";

/** The query of `imports.list`. */
export interface ImportsListQuery {
  /**
   * The most items on a page.
   * @default 50
   */
  limit?: number;
  /** The `next_cursor` of the page before. */
  cursor?: string;
  /** The order of the list. The default, `-created_at`, is newest first. */
  sort?: SortOrder;
}

/** What a tap on a button does. */
export type InAppAction = InAppDismissAction | InAppUrlAction | InAppDeeplinkAction | InAppTagsAction | InAppPushPromptAction | InAppOutcomeAction;

/** What a tap on a button does. */
export type InAppActionInput = InAppDismissActionInput | InAppUrlActionInput | InAppDeeplinkActionInput | InAppTagsActionInput | InAppPushPromptActionInput | InAppOutcomeActionInput;

/** Who may see a message. An empty audience is everyone. */
export interface InAppAudience {
  /** Ids of the segments to include. */
  included_segments?: string[];
  /** Ids of the segments to leave out. */
  excluded_segments?: string[];
}

/** Who may see a message. An empty audience is everyone. */
export interface InAppAudienceInput {
  /** Ids of the segments to include. */
  included_segments?: string[];
  /** Ids of the segments to leave out. */
  excluded_segments?: string[];
}

/** One part of what a message shows. */
export type InAppBlock = InAppImageBlock | InAppTitleBlock | InAppBodyBlock | InAppButtonBlock;

/** One part of what a message shows. */
export type InAppBlockInput = InAppImageBlockInput | InAppTitleBlockInput | InAppBodyBlockInput | InAppButtonBlockInput;

/** A paragraph. */
export interface InAppBodyBlock {
  /** Always `body`. */
  type: "body";
  /** Text by language code. A recipient gets their language, else `en`, else the first entry. */
  text: Localized;
}

/** A paragraph. */
export interface InAppBodyBlockInput {
  /** Always `body`. */
  type: "body";
  /** Text by language code. A recipient gets their language, else `en`, else the first entry. */
  text: Localized;
}

/** A button. */
export interface InAppButtonBlock {
  /** Always `button`. */
  type: "button";
  /** Your id for the button, reported with its clicks. */
  id: string;
  /** Text by language code. A recipient gets their language, else `en`, else the first entry. */
  text: Localized;
  /** What a tap on a button does. */
  action: InAppAction;
  /** A colour as `#RRGGBB`. */
  background_color?: Color;
  /** A colour as `#RRGGBB`. */
  text_color?: Color;
}

/** A button. */
export interface InAppButtonBlockInput {
  /** Always `button`. */
  type: "button";
  /** Your id for the button, reported with its clicks. */
  id: string;
  /** Text by language code. A recipient gets their language, else `en`, else the first entry. */
  text: Localized;
  /** What a tap on a button does. */
  action: InAppActionInput;
  /** A colour as `#RRGGBB`. */
  background_color?: Color;
  /** A colour as `#RRGGBB`. */
  text_color?: Color;
}

/** Opens a place in an app. */
export interface InAppDeeplinkAction {
  /** Always `deeplink`. */
  type: "deeplink";
  /** A URL of any scheme, so that deep links pass. */
  url: Link;
}

/** Opens a place in an app. */
export interface InAppDeeplinkActionInput {
  /** Always `deeplink`. */
  type: "deeplink";
  /** A URL of any scheme, so that deep links pass. */
  url: Link;
}

/** Closes the message. */
export interface InAppDismissAction {
  /** Always `dismiss`. */
  type: "dismiss";
}

/** Closes the message. */
export interface InAppDismissActionInput {
  /** Always `dismiss`. */
  type: "dismiss";
}

/** What a message looks like. */
export interface InAppDisplay {
  /** Where a message appears on the screen. */
  layout: Open<InAppLayout>;
  /** Its parts, from top to bottom. */
  blocks: InAppBlock[];
  /** A colour as `#RRGGBB`. */
  background_color?: Color;
  /** A colour as `#RRGGBB`. */
  text_color?: Color;
  /** Whether the user can close it without a button. The default is true. */
  dismissible?: boolean;
  /** Closes it after this many seconds. */
  auto_dismiss_seconds?: number;
}

/** What a message looks like. */
export interface InAppDisplayInput {
  /** Where a message appears on the screen. */
  layout: InAppLayout;
  /** Its parts, from top to bottom. */
  blocks: InAppBlockInput[];
  /** A colour as `#RRGGBB`. */
  background_color?: Color;
  /** A colour as `#RRGGBB`. */
  text_color?: Color;
  /** Whether the user can close it without a button. The default is true. */
  dismissible?: boolean;
  /** Closes it after this many seconds. */
  auto_dismiss_seconds?: number;
}

/** Holds at the moment that the app tracks an event. */
export interface InAppEventTrigger {
  /** Always `event`. */
  kind: "event";
  /** The name of the event. */
  name: string;
}

/** Holds at the moment that the app tracks an event. */
export interface InAppEventTriggerInput {
  /** Always `event`. */
  kind: "event";
  /** The name of the event. */
  name: string;
}

/** How often one user sees a message. */
export interface InAppFrequency {
  /** The most times that it is shown. */
  max_impressions?: number;
  /** The least time between two showings. */
  min_interval_seconds?: number;
  /** Stops showing it after a click or a dismissal. */
  stop_after_interaction?: boolean;
}

/** How often one user sees a message. */
export interface InAppFrequencyInput {
  /** The most times that it is shown. */
  max_impressions?: number;
  /** The least time between two showings. */
  min_interval_seconds?: number;
  /** Stops showing it after a click or a dismissal. */
  stop_after_interaction?: boolean;
}

/** A picture. */
export interface InAppImageBlock {
  /** Always `image`. */
  type: "image";
  /** The picture, by HTTP or HTTPS. */
  url: string;
  /** Text for screen readers. */
  alt?: Localized;
}

/** A picture. */
export interface InAppImageBlockInput {
  /** Always `image`. */
  type: "image";
  /** The picture, by HTTP or HTTPS. */
  url: string;
  /** Text for screen readers. */
  alt?: Localized;
}

/** Holds while a value that the app has set passes a comparison. */
export interface InAppKeyTrigger {
  /** Always `trigger`. */
  kind: "trigger";
  /** The key under which the app sets the value. */
  key: string;
  /** How a trigger key is compared. `eq` and `neq` compare two numbers as numbers and anything else as text, `neq` holds for an unset key, and `gt` and `lt` need two numbers. */
  op: Open<InAppTriggerOperator>;
  /** What to compare with. `exists` needs none. */
  value?: string | number;
}

/** Holds while a value that the app has set passes a comparison. */
export interface InAppKeyTriggerInput {
  /** Always `trigger`. */
  kind: "trigger";
  /** The key under which the app sets the value. */
  key: string;
  /** How a trigger key is compared. `eq` and `neq` compare two numbers as numbers and anything else as text, `neq` holds for an unset key, and `gt` and `lt` need two numbers. */
  op: InAppTriggerOperator;
  /** What to compare with. `exists` needs none. */
  value?: string | number;
}

/** Where a message appears on the screen. */
export type InAppLayout = "modal" | "banner_top" | "banner_bottom" | "fullscreen";

/** A message that your app shows while it is open. */
export interface InAppMessage {
  id: string;
  app_id: string;
  /** Where an in-app message is in its life. Only an `active` one is shown. */
  status: Open<InAppStatus>;
  name: string;
  /** Of the messages that match, the highest is shown. A new message has 0. */
  priority: number;
  /** Conditions that must all hold. */
  triggers: InAppTrigger[];
  /** Takes the place of `triggers`: the message shows when all conditions of any one group hold. */
  trigger_groups: InAppTrigger[][] | null;
  /** What a message looks like. */
  display: InAppDisplay;
  /** Displays to test against each other. */
  variants: InAppVariant[];
  /** Who may see a message. An empty audience is everyone. */
  audience: InAppAudience;
  /** How often one user sees a message. */
  frequency: InAppFrequency;
  /** Shows the message only through a journey's `show_in_app` node. */
  journey_only: boolean;
  /** It is not shown before this time. */
  start_at: string | null;
  /** It is not shown after this time, which must follow `start_at`. */
  end_at: string | null;
  /** The results of an in-app message. */
  stats: InAppStats;
  variant_stats: InAppVariantStats[];
  created_at: string;
  updated_at: string;
}

/** A new in-app message. */
export interface InAppMessageInput {
  name: string;
  /** Of the messages that match, the highest is shown. A new message has 0. */
  priority?: number;
  /** Conditions that must all hold. */
  triggers: InAppTriggerInput[];
  /** Takes the place of `triggers`: the message shows when all conditions of any one group hold. */
  trigger_groups?: InAppTriggerInput[][] | null;
  /** What a message looks like. */
  display: InAppDisplayInput;
  /** Displays to test against each other. */
  variants?: InAppVariantInput[];
  /** Who may see a message. An empty audience is everyone. */
  audience?: InAppAudienceInput;
  /** How often one user sees a message. */
  frequency?: InAppFrequencyInput;
  /** Shows the message only through a journey's `show_in_app` node. */
  journey_only?: boolean;
  /** It is not shown before this time. */
  start_at?: string | Date | null;
  /** It is not shown after this time, which must follow `start_at`. */
  end_at?: string | Date | null;
}

/** A page of in-app messages. */
export interface InAppMessagePage {
  /** Pass it as `cursor` for the next page. Null on the last page. */
  next_cursor: string | null;
  /** Whether another page follows. */
  has_more: boolean;
  data: InAppMessage[];
}

/** Changes to an in-app message. A list replaces the stored one. */
export interface InAppMessageUpdateInput {
  name?: string;
  /** Of the messages that match, the highest is shown. A new message has 0. */
  priority?: number;
  /** Conditions that must all hold. */
  triggers?: InAppTriggerInput[];
  /** Takes the place of `triggers`: the message shows when all conditions of any one group hold. */
  trigger_groups?: InAppTriggerInput[][] | null;
  /** What a message looks like. */
  display?: InAppDisplayInput;
  /** Displays to test against each other. */
  variants?: InAppVariantInput[];
  /** Who may see a message. An empty audience is everyone. */
  audience?: InAppAudienceInput;
  /** How often one user sees a message. */
  frequency?: InAppFrequencyInput;
  /** Shows the message only through a journey's `show_in_app` node. */
  journey_only?: boolean;
  /** It is not shown before this time. */
  start_at?: string | Date | null;
  /** It is not shown after this time, which must follow `start_at`. */
  end_at?: string | Date | null;
}

/** The query of `inAppMessages.list`. */
export interface InAppMessagesListQuery {
  /**
   * The most items on a page.
   * @default 50
   */
  limit?: number;
  /** The `next_cursor` of the page before. */
  cursor?: string;
  /** The order of the list. The default, `-created_at`, is newest first. */
  sort?: SortOrder;
  /** Only this status. */
  status?: InAppStatus;
}

/** Records an outcome. */
export interface InAppOutcomeAction {
  /** Always `outcome`. */
  type: "outcome";
  /** The name of the outcome. */
  name: string;
  /** Its worth, such as a price. */
  value?: number;
}

/** Records an outcome. */
export interface InAppOutcomeActionInput {
  /** Always `outcome`. */
  type: "outcome";
  /** The name of the outcome. */
  name: string;
  /** Its worth, such as a price. */
  value?: number;
}

/** Asks for permission to send push notifications. */
export interface InAppPushPromptAction {
  /** Always `push_prompt`. */
  type: "push_prompt";
}

/** Asks for permission to send push notifications. */
export interface InAppPushPromptActionInput {
  /** Always `push_prompt`. */
  type: "push_prompt";
}

/** Holds while the user is on a screen. */
export interface InAppScreenTrigger {
  /** Always `screen`. */
  kind: "screen";
  /** The name of the screen. */
  name: string;
}

/** Holds while the user is on a screen. */
export interface InAppScreenTriggerInput {
  /** Always `screen`. */
  kind: "screen";
  /** The name of the screen. */
  name: string;
}

/** Holds once the session has lasted long enough. */
export interface InAppSessionDurationTrigger {
  /** Always `session_duration`. */
  kind: "session_duration";
  /** The least length of the session. */
  seconds: number;
}

/** Holds once the session has lasted long enough. */
export interface InAppSessionDurationTriggerInput {
  /** Always `session_duration`. */
  kind: "session_duration";
  /** The least length of the session. */
  seconds: number;
}

/** Holds at the moment that a session starts. */
export interface InAppSessionStartTrigger {
  /** Always `session_start`. */
  kind: "session_start";
}

/** Holds at the moment that a session starts. */
export interface InAppSessionStartTriggerInput {
  /** Always `session_start`. */
  kind: "session_start";
}

/** Rules for all in-app messages. */
export interface InAppSettings {
  /** The least time between any two. */
  minIntervalSeconds?: number;
}

/** Rules for all in-app messages. */
export interface InAppSettingsInput {
  /** The least time between any two. */
  minIntervalSeconds?: number;
}

/** The results of an in-app message. */
export interface InAppStats {
  /** Times shown. */
  impressions: number;
  /** Times clicked. */
  clicks: number;
  /** Times closed by the user. */
  dismissals: number;
  /** Users who saw it. */
  unique_users: number;
  /** Clicks divided by impressions, or 0 with no impressions. */
  ctr: number;
}

/** Where an in-app message is in its life. Only an `active` one is shown. */
export type InAppStatus = "draft" | "active" | "paused" | "archived";

/** A new status for an in-app message. */
export interface InAppStatusInput {
  /** Where an in-app message is in its life. Only an `active` one is shown. */
  status: InAppStatus;
}

/** Sets tags on the user. */
export interface InAppTagsAction {
  /** Always `tags`. */
  type: "tags";
  /** Short texts by key, for targeting and templates. */
  tags: Tags;
}

/** Sets tags on the user. */
export interface InAppTagsActionInput {
  /** Always `tags`. */
  type: "tags";
  /** Short texts by key, for targeting and templates. */
  tags: Tags;
}

/** A heading. */
export interface InAppTitleBlock {
  /** Always `title`. */
  type: "title";
  /** Text by language code. A recipient gets their language, else `en`, else the first entry. */
  text: Localized;
}

/** A heading. */
export interface InAppTitleBlockInput {
  /** Always `title`. */
  type: "title";
  /** Text by language code. A recipient gets their language, else `en`, else the first entry. */
  text: Localized;
}

/** A condition for showing a message, which the device checks. */
export type InAppTrigger = InAppSessionStartTrigger | InAppSessionDurationTrigger | InAppEventTrigger | InAppScreenTrigger | InAppKeyTrigger;

/** A condition for showing a message, which the device checks. */
export type InAppTriggerInput = InAppSessionStartTriggerInput | InAppSessionDurationTriggerInput | InAppEventTriggerInput | InAppScreenTriggerInput | InAppKeyTriggerInput;

/** How a trigger key is compared. `eq` and `neq` compare two numbers as numbers and anything else as text, `neq` holds for an unset key, and `gt` and `lt` need two numbers. */
export type InAppTriggerOperator = "eq" | "neq" | "exists" | "gt" | "lt";

/** Opens a web page. */
export interface InAppUrlAction {
  /** Always `url`. */
  type: "url";
  /** The page, by HTTP or HTTPS. */
  url: string;
}

/** Opens a web page. */
export interface InAppUrlActionInput {
  /** Always `url`. */
  type: "url";
  /** The page, by HTTP or HTTPS. */
  url: string;
}

/** One version of a message's display. */
export interface InAppVariant {
  /** Your id for the variant, unique in the message. */
  id: string;
  name: string;
  /** The variant's share of the users. The weights add up to 100. */
  weight_percent: number;
  /** What a message looks like. */
  display: InAppDisplay;
}

/** One version of a message's display. */
export interface InAppVariantInput {
  /** Your id for the variant, unique in the message. */
  id: string;
  name: string;
  /** The variant's share of the users. The weights add up to 100. */
  weight_percent: number;
  /** What a message looks like. */
  display: InAppDisplayInput;
}

/** The results of one variant. */
export interface InAppVariantStats {
  variant_id: string;
  /** Times shown. */
  impressions: number;
  /** Times clicked. */
  clicks: number;
  /** Clicks divided by impressions, or 0 with no impressions. */
  ctr: number;
}

/** A message in a user's inbox, as it was rendered for them. */
export interface InboxItem {
  id: string;
  message_id: string | null;
  title: string | null;
  body: string | null;
  /** Opened on a click. */
  url: string | null;
  image_url: string | null;
  /** The `data` of the message. */
  data: {
    [key: string]: string;
  };
  /** Whether it has been read. */
  read: boolean;
  read_at: string | null;
  archived_at: string | null;
  /** When it leaves the inbox. Null means never. */
  expires_at: string | null;
  created_at: string;
}

/** The query of `inbox.list`. */
export interface InboxListQuery {
  /**
   * The most items on a page.
   * @default 50
   */
  limit?: number;
  /** The `next_cursor` of the page before. */
  cursor?: string;
  /** The order of the list. The default, `-created_at`, is newest first. */
  sort?: SortOrder;
  /**
   * Also lists archived items.
   * @default false
   */
  include_archived?: boolean;
}

/** A page of inbox items. */
export interface InboxPage {
  /** Pass it as `cursor` for the next page. Null on the last page. */
  next_cursor: string | null;
  /** Whether another page follows. */
  has_more: boolean;
  data: InboxItem[];
  /** The unread items in the whole inbox, without archived ones. */
  unread_count: number;
}

/** The result of marking an inbox as read. */
export interface InboxReadAll {
  /** How many items were unread. */
  updated: number;
  /** The unread items in the whole inbox, without archived ones. */
  unread_count: number;
}

/** Whether the badge is left alone, set to `ios_badge_count` or raised by it. */
export type IosBadgeType = "None" | "SetTo" | "Increase";

/** How far a notification may interrupt on iOS. */
export type IosInterruptionLevel = "passive" | "active" | "time-sensitive" | "critical";

/** The İYS consent check: `0` for none, `11` for individuals, `12` for merchants. */
export type IysFilter = "0" | "11" | "12";

/** The progress of background work. */
export type JobState = "pending" | "running" | "completed" | "failed";

/** An automated series of steps that each user goes through on their own. */
export interface Journey {
  id: string;
  app_id: string;
  name: string;
  description: string | null;
  /** Where a journey is in its life. Only an `active` one admits users. */
  status: Open<JourneyStatus>;
  /** The published version. Null before the first publish. */
  current_version: number | null;
  /** The version being edited. Null when there are no unpublished changes. */
  draft_version: number | null;
  /** The kind of its trigger node. */
  trigger_kind: Open<JourneyTriggerKind> | null;
  /** Counts of a journey's runs. */
  summary: JourneySummary;
  /** When it was last published. */
  published_at: string | null;
  /** The key or account that created it. */
  created_by: string | null;
  created_at: string;
  updated_at: string;
}

/** A user, named by an alias. */
export interface JourneyAliasInput {
  /** The name of a kind of user id. */
  label: AliasLabel;
  /** The user's value for that label. */
  value: string;
}

/** A journey with its graph. */
export interface JourneyDetail {
  id: string;
  app_id: string;
  name: string;
  description: string | null;
  /** Where a journey is in its life. Only an `active` one admits users. */
  status: Open<JourneyStatus>;
  /** The published version. Null before the first publish. */
  current_version: number | null;
  /** The version being edited. Null when there are no unpublished changes. */
  draft_version: number | null;
  /** The kind of its trigger node. */
  trigger_kind: Open<JourneyTriggerKind> | null;
  /** Counts of a journey's runs. */
  summary: JourneySummary;
  /** When it was last published. */
  published_at: string | null;
  /** The key or account that created it. */
  created_by: string | null;
  created_at: string;
  updated_at: string;
  /** The draft or, when there is none, the published version. */
  editing: JourneyVersion;
  /** The problems in `editing`. */
  issues: JourneyIssue[];
}

/** The whole draft of a journey. */
export interface JourneyDraftInput {
  /** The steps of a journey and the links between them, in the layout of React Flow. */
  graph: JourneyGraphInput;
  /** Rules that hold across a journey. */
  settings?: JourneySettingsInput;
}

/** A link from one node to the next. */
export interface JourneyEdge {
  /** Your id for the edge, unique in the graph. */
  id: string;
  /** The id of the node that it leaves. */
  source: string;
  /** The id of the node that it leads to. */
  target: string;
  /** The way out of `source`. The default is `next`. */
  sourceHandle?: Open<JourneyHandle>;
}

/** A link from one node to the next. */
export interface JourneyEdgeInput {
  /** Your id for the edge, unique in the graph. */
  id: string;
  /** The id of the node that it leaves. */
  source: string;
  /** The id of the node that it leads to. */
  target: string;
  /** The way out of `source`. The default is `next`. */
  sourceHandle?: JourneyHandle;
}

/** An event that counts as a success during a run. */
export interface JourneyGoal {
  /** Your id for the goal, unique in the journey. */
  id: string;
  /** The event that reaches the goal. */
  event_name: string;
  /** Whether reaching the goal ends the run. */
  exit?: boolean;
}

/** An event that counts as a success during a run. */
export interface JourneyGoalInput {
  /** Your id for the goal, unique in the journey. */
  id: string;
  /** The event that reaches the goal. */
  event_name: string;
  /** Whether reaching the goal ends the run. */
  exit?: boolean;
}

/** How often a goal was reached. */
export interface JourneyGoalStats {
  goal_id: string;
  /** Runs that reached it. */
  reached: number;
}

/** The steps of a journey and the links between them, in the layout of React Flow. */
export interface JourneyGraph {
  nodes: JourneyNode[];
  edges: JourneyEdge[];
}

/** The steps of a journey and the links between them, in the layout of React Flow. */
export interface JourneyGraphInput {
  nodes: JourneyNodeInput[];
  edges: JourneyEdgeInput[];
}

/** A way out of a node. A branch has `yes` and `no`, an exit has none, and the others have `next`. */
export type JourneyHandle = "next" | "yes" | "no";

/** A new journey. */
export interface JourneyInput {
  name: string;
  description?: string;
  /** Without one, the journey starts from a minimal graph. */
  graph?: JourneyGraphInput;
  /** Rules that hold across a journey. */
  settings?: JourneySettingsInput;
}

/** A problem in a graph or its settings. */
export interface JourneyIssue {
  /** The kind of problem, for programs. */
  code: string;
  /** What is wrong, for people. */
  message: string;
  /** The node concerned. */
  node_id?: string;
  /** The edge concerned. */
  edge_id?: string;
}

/** One step of a journey. */
export interface JourneyNode {
  /** Your id for the node, unique in the graph. */
  id: string;
  /** What a node does. */
  type: Open<JourneyNodeType>;
  /** Where an editor draws a node. It has no effect on runs. */
  position?: JourneyPosition;
  /** A node's settings. Its type decides which fields apply, and publishing checks that those it needs are there. */
  data: JourneyNodeData;
}

/** A node's settings. Its type decides which fields apply, and publishing checks that those it needs are there. */
export interface JourneyNodeData {
  /** A name to display, on any node. */
  label?: string;
  /** For `trigger`. */
  trigger?: JourneyTrigger;
  /** What a send node sends. It overrides the template. */
  content?: Content;
  /** The template that supplies a send node's content. */
  template_id?: string;
  /** The key of a send node's notification category. Users who opted out of it get nothing. */
  category?: string;
  /** The message that `show_in_app` shows. */
  in_app_message_id?: string;
  /** For `wait`. */
  wait?: JourneyWait;
  /** For `branch`: users who match leave by `yes`, the others by `no`. */
  filter?: Filter;
}

/** A node's settings. Its type decides which fields apply, and publishing checks that those it needs are there. */
export interface JourneyNodeDataInput {
  /** A name to display, on any node. */
  label?: string;
  /** For `trigger`. */
  trigger?: JourneyTriggerInput;
  /** What a send node sends. It overrides the template. */
  content?: ContentInput;
  /** The template that supplies a send node's content. */
  template_id?: string;
  /** The key of a send node's notification category. Users who opted out of it get nothing. */
  category?: string;
  /** The message that `show_in_app` shows. */
  in_app_message_id?: string;
  /** For `wait`. */
  wait?: JourneyWaitInput;
  /** For `branch`: users who match leave by `yes`, the others by `no`. */
  filter?: FilterInput;
}

/** One step of a journey. */
export interface JourneyNodeInput {
  /** Your id for the node, unique in the graph. */
  id: string;
  /** What a node does. */
  type: JourneyNodeType;
  /** Where an editor draws a node. It has no effect on runs. */
  position?: JourneyPositionInput;
  /** A node's settings. Its type decides which fields apply, and publishing checks that those it needs are there. */
  data: JourneyNodeDataInput;
}

/** Counts of the runs that came to one node. */
export interface JourneyNodeStats {
  node_id: string;
  /** What a node does. */
  node_type: Open<JourneyNodeType>;
  /** Runs that reached the node. */
  entered: number;
  /** Runs that finished it. */
  completed: number;
  /** Runs that wait at it. */
  waiting_now: number;
  /** Runs that skipped it. */
  skipped: number;
  /** Runs that failed at it. */
  failed: number;
  /** Runs by the handle that they left by. */
  branches: {
    [key: string]: number;
  };
  /** A send node's delivery counts, such as `sent` and `opened`. */
  messages?: {
    [key: string]: number;
  };
  variants?: JourneyVariantStats[];
}

/** What a node does. */
export type JourneyNodeType = "trigger" | "send_push" | "send_email" | "send_sms" | "show_in_app" | "wait" | "branch" | "exit";

/** Changes to one node. */
export interface JourneyNodeUpdateInput {
  /** Merged into the node's data. */
  data?: JourneyNodeDataInput;
  /** Where an editor draws a node. It has no effect on runs. */
  position?: JourneyPositionInput;
}

/** A page of journeys. */
export interface JourneyPage {
  /** Pass it as `cursor` for the next page. Null on the last page. */
  next_cursor: string | null;
  /** Whether another page follows. */
  has_more: boolean;
  data: Journey[];
}

/** Where an editor draws a node. It has no effect on runs. */
export interface JourneyPosition {
  x: number;
  y: number;
}

/** Where an editor draws a node. It has no effect on runs. */
export interface JourneyPositionInput {
  x: number;
  y: number;
}

/** A newly published version. */
export interface JourneyPublishResult {
  /** An automated series of steps that each user goes through on their own. */
  journey: Journey;
  /** The number of the version. */
  version: number;
  /** Warnings that did not stop the publish. */
  issues: JourneyIssue[];
}

/** The rule for entering a journey more than once. */
export interface JourneyReEntry {
  /** Whether a user may enter again once their run has ended. */
  mode: Open<JourneyReEntryMode>;
}

/** The rule for entering a journey more than once. */
export interface JourneyReEntryInput {
  /** Whether a user may enter again once their run has ended. */
  mode: JourneyReEntryMode;
}

/** Whether a user may enter again once their run has ended. */
export type JourneyReEntryMode = "never" | "after_exit";

/** Why a user was not entered. */
export type JourneyRefusalReason = "inactive" | "outside_schedule" | "re_entry" | "already_active" | "unknown_user";

/** One user's way through a journey. */
export interface JourneyRun {
  id: string;
  journey_id: string;
  user_id: string;
  /** Your own id for the user. */
  external_id: string | null;
  /** The version that the user entered, and stays on. */
  version: number;
  /** Where a user's run stands. `active` and `waiting` runs are open. */
  status: Open<JourneyRunStatus>;
  /** The node that the run is at. */
  current_node_id: string | null;
  /** Why the run ended. */
  exit_reason: string | null;
  /** The goal that the user reached. */
  goal_id: string | null;
  entered_at: string;
  /** When the run next moves on. */
  next_action_at: string | null;
  /** When the run ended. */
  completed_at: string | null;
  goal_reached_at: string | null;
  /** Values that the run's messages read as `custom_data`. */
  context: {
    [key: string]: unknown;
  };
}

/** A run with its steps. */
export interface JourneyRunDetail {
  id: string;
  journey_id: string;
  user_id: string;
  /** Your own id for the user. */
  external_id: string | null;
  /** The version that the user entered, and stays on. */
  version: number;
  /** Where a user's run stands. `active` and `waiting` runs are open. */
  status: Open<JourneyRunStatus>;
  /** The node that the run is at. */
  current_node_id: string | null;
  /** Why the run ended. */
  exit_reason: string | null;
  /** The goal that the user reached. */
  goal_id: string | null;
  entered_at: string;
  /** When the run next moves on. */
  next_action_at: string | null;
  /** When the run ended. */
  completed_at: string | null;
  goal_reached_at: string | null;
  /** Values that the run's messages read as `custom_data`. */
  context: {
    [key: string]: unknown;
  };
  journey_name: string;
  /** The steps so far, oldest first. */
  steps: JourneyStep[];
}

/** The user to enter, named by exactly one of `external_id`, `user_id` and `alias`. */
export interface JourneyRunInput {
  /** Your own id for a user. */
  external_id?: ExternalId;
  /** The user's own id. */
  user_id?: string;
  /** A user, named by an alias. */
  alias?: JourneyAliasInput;
  /** Values that the run's messages read as `custom_data`. */
  context?: {
    [key: string]: unknown;
  };
}

/** A page of runs. */
export interface JourneyRunPage {
  /** Pass it as `cursor` for the next page. Null on the last page. */
  next_cursor: string | null;
  /** Whether another page follows. */
  has_more: boolean;
  data: JourneyRun[];
}

/** Whether a user entered a journey. */
export interface JourneyRunResult {
  /** Whether a run began. */
  entered: boolean;
  /** The new run. Null when the user was refused. */
  run: JourneyRun | null;
  /** Null when the user entered. */
  reason: Open<JourneyRefusalReason> | null;
}

/** Where a user's run stands. `active` and `waiting` runs are open. */
export type JourneyRunStatus = "active" | "waiting" | "completed" | "exited" | "failed";

/** The period in which users may enter. */
export interface JourneySchedule {
  /** Nobody enters before this time. */
  start_at?: string | null;
  /** Nobody enters after this time. */
  end_at?: string | null;
}

/** The period in which users may enter. */
export interface JourneyScheduleInput {
  /** Nobody enters before this time. */
  start_at?: string | Date | null;
  /** Nobody enters after this time. */
  end_at?: string | Date | null;
}

/** Rules that hold across a journey. */
export interface JourneySettings {
  /** The rule for entering a journey more than once. */
  re_entry?: JourneyReEntry;
  goals?: JourneyGoal[];
  /** Names of events that end a user's open run. */
  exit_events?: string[];
  /** Set on the user when their run ends. */
  exit_tags?: Tags;
  /** The period in which users may enter. */
  schedule?: JourneySchedule;
}

/** Rules that hold across a journey. */
export interface JourneySettingsInput {
  /** The rule for entering a journey more than once. */
  re_entry?: JourneyReEntryInput;
  goals?: JourneyGoalInput[];
  /** Names of events that end a user's open run. */
  exit_events?: string[];
  /** Set on the user when their run ends. */
  exit_tags?: Tags;
  /** The period in which users may enter. */
  schedule?: JourneyScheduleInput;
}

/** The results of a journey. */
export interface JourneyStats {
  /** The version counted. Null when all are, or none is published. */
  version: number | null;
  /** Counts of runs, with the rate of success. */
  summary: JourneyStatsSummary;
  nodes: JourneyNodeStats[];
  goals: JourneyGoalStats[];
  /** Ended runs by `exit_reason`. */
  exit_reasons: {
    [key: string]: number;
  };
}

/** Counts of runs, with the rate of success. */
export interface JourneyStatsSummary {
  /** All runs. */
  runs_total: number;
  /** Runs that are still open. */
  active: number;
  /** Runs that reached the end of the graph. */
  completed: number;
  /** Runs that were ended early. */
  exited: number;
  /** Runs that an error ended. */
  failed: number;
  /** Runs that reached a goal. */
  goal_reached: number;
  /** Runs at a wait node now. */
  waiting: number;
  /** The share of runs that reached a goal, from 0 to 1. */
  goal_conversion_rate: number;
}

/** Where a journey is in its life. Only an `active` one admits users. */
export type JourneyStatus = "draft" | "active" | "paused" | "archived";

/** What happened at one node of a run. */
export interface JourneyStep {
  id: string;
  node_id: string;
  /** What a node does. */
  node_type: Open<JourneyNodeType>;
  /** How a step went. */
  status: Open<JourneyStepStatus>;
  /** The handle by which the run left the node. */
  branch: string | null;
  /** What the step produced, such as a send node's `message_id`. */
  result: {
    [key: string]: unknown;
  };
  started_at: string;
  finished_at: string | null;
}

/** How a step went. */
export type JourneyStepStatus = "completed" | "waiting" | "failed" | "skipped";

/** Counts of a journey's runs. */
export interface JourneySummary {
  /** All runs. */
  runs_total: number;
  /** Runs that are still open. */
  active: number;
  /** Runs that reached the end of the graph. */
  completed: number;
  /** Runs that were ended early. */
  exited: number;
  /** Runs that an error ended. */
  failed: number;
  /** Runs that reached a goal. */
  goal_reached: number;
}

/** What enters a user into a journey. */
export interface JourneyTrigger {
  /** What enters a user: your call, an event of theirs, or joining a segment. */
  kind: Open<JourneyTriggerKind>;
  /** The event, for the kind `event`. */
  event_name?: string;
  /** The segment, for the kind `segment`. */
  segment_id?: string;
}

/** What enters a user into a journey. */
export interface JourneyTriggerInput {
  /** What enters a user: your call, an event of theirs, or joining a segment. */
  kind: JourneyTriggerKind;
  /** The event, for the kind `event`. */
  event_name?: string;
  /** The segment, for the kind `segment`. */
  segment_id?: string;
}

/** What enters a user: your call, an event of theirs, or joining a segment. */
export type JourneyTriggerKind = "api" | "event" | "segment";

/** Changes to a journey's name or description. */
export interface JourneyUpdateInput {
  name?: string;
  description?: string | null;
}

/** A run with the name of its journey. */
export interface JourneyUserRun {
  id: string;
  journey_id: string;
  user_id: string;
  /** Your own id for the user. */
  external_id: string | null;
  /** The version that the user entered, and stays on. */
  version: number;
  /** Where a user's run stands. `active` and `waiting` runs are open. */
  status: Open<JourneyRunStatus>;
  /** The node that the run is at. */
  current_node_id: string | null;
  /** Why the run ended. */
  exit_reason: string | null;
  /** The goal that the user reached. */
  goal_id: string | null;
  entered_at: string;
  /** When the run next moves on. */
  next_action_at: string | null;
  /** When the run ended. */
  completed_at: string | null;
  goal_reached_at: string | null;
  /** Values that the run's messages read as `custom_data`. */
  context: {
    [key: string]: unknown;
  };
  journey_name: string;
}

/** All runs of a user. */
export interface JourneyUserRunList {
  data: JourneyUserRun[];
}

/** The results of one variant of a node's message. */
export interface JourneyVariantStats {
  variant_id: string;
  sent: number;
  opened: number;
  clicked: number;
  converted: number;
  /** Whether this variant won. */
  winner: boolean;
}

/** A graph with its settings. Once published, a version never changes. */
export interface JourneyVersion {
  /** Its number, from 1. */
  version: number;
  /** The steps of a journey and the links between them, in the layout of React Flow. */
  graph: JourneyGraph;
  /** Rules that hold across a journey. */
  settings: JourneySettings;
  /** Null for the draft. */
  published_at: string | null;
  /** The key or account that published it. */
  published_by: string | null;
  created_at: string;
  updated_at: string;
}

/** All versions of a journey. */
export interface JourneyVersionList {
  data: JourneyVersion[];
}

/** How long a run stays at a wait node. */
export interface JourneyWait {
  /** The length of the wait, at most a year. */
  seconds: number;
}

/** How long a run stays at a wait node. */
export interface JourneyWaitInput {
  /** The length of the wait, at most a year. */
  seconds: number;
}

/** The query of `journeys.list`. */
export interface JourneysListQuery {
  /**
   * The most items on a page.
   * @default 50
   */
  limit?: number;
  /** The `next_cursor` of the page before. */
  cursor?: string;
  /** The order of the list. The default, `-created_at`, is newest first. */
  sort?: SortOrder;
  /** Only this status. */
  status?: JourneyStatus;
  /** Only names that contain this text. */
  q?: string;
}

/** The query of `journeys.listRuns`. */
export interface JourneysListRunsQuery {
  /**
   * The most items on a page.
   * @default 50
   */
  limit?: number;
  /** The `next_cursor` of the page before. */
  cursor?: string;
  /** The order of the list. The default, `-created_at`, is newest first. */
  sort?: SortOrder;
  /** Only this status. */
  status?: JourneyRunStatus;
  /** Only runs of this user. */
  user_id?: string;
  /** Only runs on this version. */
  version?: number;
}

/** The query of `journeys.stats`. */
export interface JourneysStatsQuery {
  /** The version to count. The default is the published one. */
  version?: number;
  /** Adds up all versions. */
  all_versions?: boolean;
}

/** A URL of any scheme, so that deep links pass. */
export type Link = string;

/** Text by language code. A recipient gets their language, else `en`, else the first entry. */
export type Localized = {
  [key: string]: string;
};

/** A person with access to the organization. */
export interface Member {
  id: string;
  account_id: string;
  email: string;
  name: string;
  /** What a member may do. */
  role: Open<MemberRole>;
  /** The apps that the member is limited to. Empty means all. */
  app_scopes: string[];
  /** When the invitation was accepted. */
  accepted_at: string | null;
  last_login_at: string | null;
  created_at: string;
}

/** All members. */
export interface MemberList {
  data: Member[];
}

/** What a member may do. */
export type MemberRole = "owner" | "admin" | "developer" | "marketer" | "analyst" | "billing" | "viewer" | "composer";

/** One send, to any number of recipients. */
export interface Message {
  id: string;
  app_id: string;
  /** What sent a message. */
  source: Open<MessageSource>;
  /** The progress of a message. A scheduled one is `queued` until its time. */
  status: Open<MessageStatus>;
  /** The key that it was sent with. */
  idempotency_key: string | null;
  /** Its name in reports. */
  name: string | null;
  /** The key of its category. */
  category: string | null;
  template_id: string | null;
  campaign_id: string | null;
  /** Why the message failed. */
  error: string | null;
  /** What a message says on each channel. Texts may hold Liquid, which is rendered for each recipient, and so may links after their scheme. */
  content: Content;
  /** Who gets a message. The selectors (`all`, segments, ids, aliases and addresses) are united; then `filters`, `excluded_segments`, `channels` and `test_devices_only` narrow the result. */
  target: Target;
  /** When and how a message is sent. */
  options: SendOptions;
  /** Your own labels. */
  labels: string[];
  /** The arms of its A/B test, if it has one. */
  variants: MessageVariant[] | null;
  /** Totals over a message's deliveries. An absent count is 0. */
  counts: MessageCounts;
  /** Who asked for a message. */
  requested_by: MessageRequester;
  /** The time that it is held until. */
  scheduled_for: string | null;
  /** When sending began. */
  started_at: string | null;
  /** When sending ended. */
  completed_at: string | null;
  created_at: string;
  updated_at: string;
}

/** Totals over a message's deliveries. An absent count is 0. */
export interface MessageCounts {
  /** Selected by the target. */
  targeted?: number;
  /** Held back by a preference, a suppression or a cap. */
  suppressed?: number;
  /** Handed to a provider. */
  sent?: number;
  /** Confirmed as delivered. */
  delivered?: number;
  /** Refused by a provider. */
  failed?: number;
  /** Stopped by an error before a provider answered. */
  errored?: number;
  /** Not sent within `ttl`. */
  expired?: number;
  /** Opened by the recipient. */
  opened?: number;
  /** Clicked by the recipient. */
  clicked?: number;
  /** Followed by a conversion event. */
  converted?: number;
  /** Returned as undeliverable. */
  bounced?: number;
  /** Reported as spam. */
  complained?: number;
  /** Led the recipient to unsubscribe. */
  unsubscribed?: number;
  /** The SMS parts that were sent. */
  sms_segments?: number;
}

/** A page of messages. */
export interface MessagePage {
  /** Pass it as `cursor` for the next page. Null on the last page. */
  next_cursor: string | null;
  /** Whether another page follows. */
  has_more: boolean;
  data: Message[];
}

/** Who asked for a message. */
export interface MessageRequester {
  /** The kind of caller that asked for a message. */
  type: Open<MessageRequesterType>;
  /** The id of the key or account. */
  id?: string;
}

/** The kind of caller that asked for a message. */
export type MessageRequesterType = "api_key" | "account" | "system";

/** What sent a message. */
export type MessageSource = "campaign" | "api" | "journey" | "test";

/** The progress of a message. A scheduled one is `queued` until its time. */
export type MessageStatus = "queued" | "processing" | "completed" | "cancelled" | "failed";

/** One arm of an A/B test. */
export interface MessageVariant {
  id: string;
  name: string;
  /** Its share of the recipients. */
  weight_percent: number;
  /** Whether it is the control group. */
  is_control: boolean;
}

/** Deliveries over a period. */
export interface MessagesReport {
  /** The start of the period. */
  from: string;
  /** The end of the period. */
  to: string;
  /** The deliveries of a whole period. */
  totals: MessagesReportTotals;
  /** The totals of the equally long period just before. Null unless `compare` is true. */
  previous: MessagesReportTotals | null;
  /** What a row of the messages report stands for. */
  group_by: Open<MessagesReportGrouping>;
  rows: MessagesReportRow[];
}

/** What a row of the messages report stands for. */
export type MessagesReportGrouping = "day" | "channel" | "campaign";

/** The deliveries of one day, channel or campaign. */
export interface MessagesReportRow {
  /** Deliveries that a provider accepted. */
  sent: number;
  /** Deliveries known to have arrived. */
  delivered: number;
  /** Deliveries that could not be sent. */
  failed: number;
  /** Deliveries that were opened. */
  opened: number;
  /** Deliveries with a click. */
  clicked: number;
  /** Deliveries that led to a conversion. */
  converted: number;
  /** The date, the channel or the id of the campaign. */
  key: string;
  /** A name for the row to show to people. */
  label: string;
}

/** The deliveries of a whole period. */
export interface MessagesReportTotals {
  /** Deliveries that a provider accepted. */
  sent: number;
  /** Deliveries known to have arrived. */
  delivered: number;
  /** Deliveries that could not be sent. */
  failed: number;
  /** Deliveries that were opened. */
  opened: number;
  /** Deliveries with a click. */
  clicked: number;
  /** Deliveries that led to a conversion. */
  converted: number;
  /** `delivered` over `sent`. Null when nothing was sent. */
  delivery_rate: number | null;
  /** `opened` over `sent`. Null when nothing was sent. */
  open_rate: number | null;
  /** `clicked` over `sent`. Null when nothing was sent. */
  click_rate: number | null;
}

/** A provider for any channel that sends nothing. */
export interface MockChannelInput {
  provider: "mock";
  /** An email address. */
  from_address?: EmailAddress;
  from_name?: string;
  dkim_selector?: string;
}

/** Netgsm, for `sms`. */
export interface NetgsmChannelInput {
  provider: "netgsm";
  usercode: string;
  /** The sender name. */
  msgheader: string;
  /** A secret. Left out, the stored one stays. */
  password?: string;
  /** The İYS consent check: `0` for none, `11` for individuals, `12` for merchants. */
  iys_filter?: IysFilter;
}

/** The reach of a target. */
export interface NotificationEstimate {
  /** The subscriptions that would get the message. */
  recipients: number;
  /** The recipients on each channel. */
  by_channel: {
    [key: string]: number;
  };
  /** The addresses and numbers in the target that have no subscription yet. */
  new_contacts: number;
  /** The external ids in the target that no user has. */
  external_id_missing: string[];
}

/** A target to count. */
export interface NotificationEstimateInput {
  /** The app. A key that is bound to one app may leave it out. */
  app_id?: string;
  /** Who is to get a message. A target without a selector, or with an unknown segment, is refused; one that matches nobody is accepted. */
  target: TargetInput;
  /** Also counts unsubscribed subscriptions. */
  include_unsubscribed?: boolean;
}

/** A message to send: its target, content and send options. */
export interface NotificationInput {
  /** The title. */
  headings?: Localized;
  /** The body of a push, and the text of an SMS. */
  contents?: Localized;
  /** A line under the title. */
  subtitle?: Localized;
  /** Opened on a click. */
  url?: Link;
  /** Opened by mobile apps in place of `url`. */
  app_url?: Link;
  /** A large image. */
  big_picture?: Link;
  /** Texts that are handed to your app with the push. */
  data?: {
    [key: string]: string;
  };
  /** Action buttons on iOS and Android. */
  buttons?: ButtonInput[];
  /** Variables for Liquid, read as `custom_data.<key>`. */
  custom_data?: {
    [key: string]: unknown;
  };
  /** Media to attach on iOS, by an id of your choice. */
  ios_attachments?: {
    [key: string]: Link;
  };
  /** A sound file in the iOS app. */
  ios_sound?: string;
  /** A notification category that the iOS app registered. */
  ios_category?: string;
  /** iOS groups the notifications that share it. */
  thread_id?: string;
  /** Whether the badge is left alone, set to `ios_badge_count` or raised by it. */
  ios_badge_type?: IosBadgeType;
  /** The number that `ios_badge_type` applies. */
  ios_badge_count?: number;
  /** How far a notification may interrupt on iOS. */
  ios_interruption_level?: IosInterruptionLevel;
  /** The rank in the iOS notification summary, where 1 is highest. */
  ios_relevance_score?: number;
  /** The window of the iOS app to bring forward. */
  target_content_identifier?: string;
  /** Wakes the app in the background. With it, a push needs no text. */
  content_available?: boolean;
  /** Lets the iOS app's service extension change the notification. */
  mutable_content?: boolean;
  /** The Android notification channel. */
  android_channel_id?: string;
  /** Android groups the notifications that share it. */
  android_group?: string;
  /** A sound resource in the Android app. */
  android_sound?: string;
  /** The Android resource for the status bar icon. */
  small_icon?: string;
  /** A link, or the name of an Android resource. */
  large_icon?: string;
  /** `RRGGBB` or `AARRGGBB`, without `#`. */
  android_accent_color?: string;
  /** What the lock screen shows: 1 everything, 0 that there is a notification, -1 nothing. */
  android_visibility?: AndroidVisibility;
  /** The icon in browsers. */
  chrome_web_icon?: Link;
  /** A large image in browsers. */
  chrome_web_image?: Link;
  /** A small monochrome icon in browsers. */
  chrome_web_badge?: Link;
  /** A web push replaces an undelivered one with the same topic. */
  web_push_topic?: string;
  /** Action buttons in browsers. */
  web_buttons?: ButtonInput[];
  /** Keeps a web push on screen until the user acts on it. */
  require_interaction?: boolean;
  email_subject?: string;
  /** The preview that mail clients show after the subject. */
  email_preheader?: string;
  /** HTML or plain text. */
  email_body?: string;
  /** MJML source, as an alternative to `email_body`. */
  email_mjml?: string;
  /** Replaces the channel's sender name. */
  email_from_name?: string;
  /** Replaces the channel's sender address. */
  email_from_address?: EmailAddress;
  /** Where replies go. */
  email_reply_to_address?: EmailAddress;
  /** Leaves the email's links as they are. */
  disable_email_click_tracking?: boolean;
  /** Replaces the channel's sender number or name. */
  sms_from?: string;
  /** Leaves the links in an SMS as they are. */
  disable_sms_link_shortening?: boolean;
  /** Media to send as MMS. */
  sms_media_urls?: string[];
  /** Also puts the message in each targeted user's inbox. */
  add_to_inbox?: boolean;
  /** Seconds until the inbox item expires. */
  inbox_ttl?: number;
  /** Holds the message until this time. A time in the past means now. */
  send_after?: string | Date;
  /** When each recipient gets a message: `timezone` at `delivery_time_of_day` in their own zone, `optimized` at a time chosen for them. */
  delayed_option?: DelayedOption;
  /** The local time of delivery, which `delayed_option: timezone` needs. */
  delivery_time_of_day?: TimeOfDay;
  /** On a device, a push replaces an earlier one with the same id. */
  collapse_id?: string;
  /** 10 delivers at once; 5 lets the device save power. */
  priority?: Priority;
  /** Seconds until an undelivered message expires. The default is the app's `defaultTtlSeconds`. */
  ttl?: number;
  /** The most deliveries in a minute. 0 means no limit. */
  throttle_rate_per_minute?: number;
  /** Ignores the app's frequency caps. */
  frequency_cap_exempt?: boolean;
  /** Ignores the app's quiet hours. */
  quiet_hours_exempt?: boolean;
  /** Sends to only one subscription of each user. */
  one_per_user?: boolean;
  /** Also sends to unsubscribed subscriptions, as a receipt or a password reset may need. */
  include_unsubscribed?: boolean;
  /** The app. A key that is bound to one app may leave it out. */
  app_id?: string;
  /** The same as the `Idempotency-Key` header. If both are sent, they must be equal. */
  idempotency_key?: IdempotencyKey;
  /** Who is to get a message. A target without a selector, or with an unknown segment, is refused; one that matches nobody is accepted. */
  target: TargetInput;
  /** A template to take the content from. Content in this request overrides it, field by field. */
  template_id?: string;
  /** A name for reports. Recipients do not see it. */
  name?: string;
  /** Your own labels, to find the message by. */
  labels?: string[];
  /** The key of a category. Users who opted out of it get nothing. */
  category?: string;
  /** The same as `idempotency_key`. */
  idempotencyKey?: string;
}

/** The acknowledgement of a send. */
export interface NotificationReceipt {
  /** The id of the message. */
  id: string;
  /** The progress of a message. A scheduled one is `queued` until its time. */
  status: Open<MessageStatus>;
  /** The subscriptions that the target matches now. */
  recipients_estimate: number;
  /** The external ids in the target that no user has. */
  external_id_missing: string[];
}

/** The query of `notifications.deliveries`. */
export interface NotificationsDeliveriesQuery {
  /** The app. A key that is bound to one app may leave it out. */
  app_id?: string;
  /**
   * The most items on a page.
   * @default 50
   */
  limit?: number;
  /** The `next_cursor` of the page before. */
  cursor?: string;
  /** The order of the list. The default, `-created_at`, is newest first. */
  sort?: SortOrder;
  /** Only this status. */
  status?: DeliveryStatus;
}

/** The query of `notifications.list`. */
export interface NotificationsListQuery {
  /** The app. A key that is bound to one app may leave it out. */
  app_id?: string;
  /**
   * The most items on a page.
   * @default 50
   */
  limit?: number;
  /** The `next_cursor` of the page before. */
  cursor?: string;
  /** The order of the list. The default, `-created_at`, is newest first. */
  sort?: SortOrder;
  /** Only messages from this source. */
  source?: MessageSource;
  /** Another name for `source`. */
  kind?: MessageSource;
  /** Only this status. */
  status?: MessageStatus;
  /** Only messages with this label. */
  label?: string;
}

/** The answer of an operation that has nothing to report. */
export interface Ok {
  /** Always true. */
  ok: boolean;
}

/** Progress through the first steps in a dashboard. */
export interface OnboardingState {
  step: number;
  simulation?: boolean;
  completed_at?: string | null;
}

/** Progress through the first steps in a dashboard. */
export interface OnboardingStateInput {
  step: number;
  simulation?: boolean;
  completed_at?: string | null;
}

/** The owner of apps, keys and a plan. */
export interface Organization {
  id: string;
  name: string;
  slug: string;
  /** The plan, such as `free` or `enterprise`. */
  plan_code: string;
  /** Whether an organization or an app can be used. */
  status: Open<AccountStatus>;
  /** Policies of the organization. */
  settings: OrganizationSettings;
  created_at: string;
}

/** The query of `organization.auditLogs`. */
export interface OrganizationAuditLogsQuery {
  /**
   * The most items on a page.
   * @default 50
   */
  limit?: number;
  /** The `next_cursor` of the page before. */
  cursor?: string;
  /** The order of the list. The default, `-created_at`, is newest first. */
  sort?: SortOrder;
  /** Only this action. */
  action?: string;
  /** Only changes by this key or account. */
  actor_id?: string;
  /** Only changes to this app. */
  app_id?: string;
  /** Only changes at or after this time. */
  from?: string | Date;
  /** Only changes before this time. */
  to?: string | Date;
}

/** Policies of the organization. */
export interface OrganizationSettings {
  /** Whether members need a second factor to sign in. */
  mfaRequired?: boolean;
  /** The addresses that members may sign in from. */
  ipAllowlist?: string[];
  /** How long history is kept. */
  retentionDays?: number;
  /** The longest life of a member's sign-in. */
  sessionMaxHours?: number;
}

/** The query of `organization.usage`. */
export interface OrganizationUsageQuery {
  /**
   * How many days `daily` covers.
   * @default 30
   */
  days?: number;
}

/** A recent campaign and its results. */
export interface OverviewCampaign {
  id: string;
  name: string;
  /** How a campaign is started. */
  type: Open<CampaignType>;
  /** Where a campaign is in its life. One that awaits approval is a `draft`. */
  status: Open<CampaignStatus>;
  /** Deliveries that a provider accepted. */
  sent: number;
  /** Deliveries that were opened. */
  opened: number;
  /** Deliveries with a click. */
  clicked: number;
  updated_at: string;
}

/** The health of one channel. */
export interface OverviewChannel {
  /** A way to reach a user. */
  channel: Open<Channel>;
  /** Null until the channel is configured. */
  provider: Open<Provider> | null;
  /** Whether a channel has a provider that works. */
  status: Open<ChannelStatus>;
  /** The provider's latest complaint. */
  last_error: string | null;
  /** Subscriptions that can be sent to now. */
  active_subscriptions: number;
}

/** The deliveries of one day. */
export interface OverviewDay {
  date: string;
  /** Deliveries that a provider accepted. */
  sent: number;
  /** Deliveries known to have arrived. */
  delivered: number;
  /** Deliveries that could not be sent. */
  failed: number;
  /** Deliveries that were opened. */
  opened: number;
}

/** The headline figures of a period. */
export interface OverviewKpis {
  /** Deliveries that a provider accepted. */
  sent: number;
  /** Deliveries known to have arrived. */
  delivered: number;
  /** Deliveries that could not be sent. */
  failed: number;
  /** Deliveries that were opened. */
  opened: number;
  /** Deliveries with a click. */
  clicked: number;
  /** `delivered` over `sent`. Null when nothing was sent. */
  delivery_rate: number | null;
  /** `opened` over `sent`. Null when nothing was sent. */
  open_rate: number | null;
  /** `clicked` over `sent`. Null when nothing was sent. */
  click_rate: number | null;
  /** Subscriptions that can be sent to now. */
  active_subscriptions: number;
  /** Subscriptions made in the period. */
  new_subscriptions: number;
  /** Subscriptions that their users ended in the period. */
  opt_outs: number;
}

/** The period of an overview. It is `custom` when `from` and `to` were given. */
export type OverviewRange = "7d" | "30d" | "custom";

/** The state of an app at a glance. */
export interface OverviewReport {
  /** The start of the period. */
  from: string;
  /** The end of the period. */
  to: string;
  /** The period of an overview. It is `custom` when `from` and `to` were given. */
  range: Open<OverviewRange>;
  /** The headline figures of a period. */
  kpis: OverviewKpis;
  /** The counts of each day. */
  series: OverviewDay[];
  recent_messages: Message[];
  recent_campaigns: OverviewCampaign[];
  /** The most frequent reasons for failure. */
  top_errors: ErrorCount[];
  channels: OverviewChannel[];
}

/** The last 7 or 30 days. */
export type OverviewWindow = "7d" | "30d";

/** The platforms that an app uses. */
export interface PlatformFlags {
  ios?: boolean;
  android?: boolean;
  web?: boolean;
  email?: boolean;
  sms?: boolean;
}

/** The platforms that an app uses. */
export interface PlatformFlagsInput {
  ios?: boolean;
  android?: boolean;
  web?: boolean;
  email?: boolean;
  sms?: boolean;
}

/** Whether a user gets the messages of a category. */
export interface Preference {
  /** The key of the category. */
  category: string;
  /** The channel that it applies to. Null means all. */
  channel: Open<Channel> | null;
  /** Whether the user gets them. */
  opted_in: boolean;
  /** True for a choice that was made, false for the category's default. */
  explicit: boolean;
  /** Where the choice was made, such as `api`, `sdk` or `preference_center`. */
  source: string | null;
  /** When the choice was made. */
  updated_at: string | null;
}

/** The page on which users choose what they get. */
export interface PreferenceCenterSettings {
  enabled?: boolean;
  brandName?: string;
  logoUrl?: string;
  /** A colour as `#RRGGBB`. */
  accentColor?: Color;
  customUnsubscribeUrl?: string;
  /** The texts, by two-letter language code. */
  texts?: {
    [key: string]: PreferenceCenterText;
  };
}

/** The page on which users choose what they get. */
export interface PreferenceCenterSettingsInput {
  enabled?: boolean;
  brandName?: string;
  logoUrl?: string;
  /** A colour as `#RRGGBB`. */
  accentColor?: Color;
  customUnsubscribeUrl?: string;
  /** The texts, by two-letter language code. */
  texts?: {
    [key: string]: PreferenceCenterTextInput;
  };
}

/** The wording of the page in one language. */
export interface PreferenceCenterText {
  title?: string;
  description?: string;
  unsubscribeAll?: string;
  saved?: string;
}

/** The wording of the page in one language. */
export interface PreferenceCenterTextInput {
  title?: string;
  description?: string;
  unsubscribeAll?: string;
  saved?: string;
}

/** A choice to record for a user. */
export interface PreferenceInput {
  /** The key of the category. */
  category: string;
  /** The channel that it applies to. Null or absent means all. */
  channel?: Channel | null;
  /** Whether the user wants its messages. */
  opted_in: boolean;
}

/** 10 delivers at once; 5 lets the device save power. */
export type Priority = 5 | 10;

/** Any JSON values by key. */
export type Properties = {
  [key: string]: unknown;
};

/** A service that carries a channel's messages. */
export type Provider = "apns" | "fcm" | "webpush" | "smtp" | "ses" | "resend" | "twilio" | "netgsm" | "mock";

/** Providers over a period. */
export interface ProvidersReport {
  /** The start of the period. */
  from: string;
  /** The end of the period. */
  to: string;
  /** Deliveries by whether a provider took them. */
  totals: ProvidersReportTotals;
  /** The totals of the equally long period just before. Null unless `compare` is true. */
  previous: ProvidersReportTotals | null;
  rows: ProvidersReportRow[];
}

/** The work of one provider on one channel. */
export interface ProvidersReportRow {
  /** Deliveries that a provider accepted. */
  sent: number;
  /** Deliveries that could not be sent. */
  failed: number;
  /** `failed` over `sent` plus `failed`. Null when both are 0. */
  failure_rate: number | null;
  /** A way to reach a user. */
  channel: Open<Channel>;
  /** Null for deliveries that reached no provider. */
  provider: string | null;
  /** The median time to send. */
  latency_p50_ms: number | null;
  /** The time within which 95% were sent. */
  latency_p95_ms: number | null;
  errors: ErrorCount[];
}

/** Deliveries by whether a provider took them. */
export interface ProvidersReportTotals {
  /** Deliveries that a provider accepted. */
  sent: number;
  /** Deliveries that could not be sent. */
  failed: number;
  /** `failed` over `sent` plus `failed`. Null when both are 0. */
  failure_rate: number | null;
}

/** A purchase to record. */
export interface PurchaseInput {
  /** Your id for the product. */
  sku: string;
  /** The price. */
  amount: number;
  /** The ISO 4217 currency code. */
  iso?: string;
  /** How many were bought. Left out, it is 1. */
  count?: number;
}

/** The APNs environment that issued a token. */
export type PushEnvironment = "sandbox" | "production";

/** A daily span in which deliveries wait. */
export interface QuietHours {
  /** A time on the 24-hour clock, as `HH:MM`. */
  start: TimeOfDay;
  /** A time on the 24-hour clock, as `HH:MM`. */
  end: TimeOfDay;
  /** Whose clock counts: the recipient's or the app's. */
  timezoneMode: QuietHoursZone;
}

/** A daily span in which deliveries wait. */
export interface QuietHoursInput {
  /** A time on the 24-hour clock, as `HH:MM`. */
  start: TimeOfDay;
  /** A time on the 24-hour clock, as `HH:MM`. */
  end: TimeOfDay;
  /** Whose clock counts: the recipient's or the app's. */
  timezoneMode: QuietHoursZone;
}

/** Whose clock counts: the recipient's or the app's. */
export type QuietHoursZone = "user" | "app";

/** The form in which a report comes. */
export type ReportFormat = "json" | "csv";

/** Resend, for `email`. */
export interface ResendChannelInput {
  /** An email address. */
  from_address: EmailAddress;
  from_name?: string;
  /** An email address. */
  reply_to?: EmailAddress;
  postal_address?: string;
  dkim_selector?: string;
  provider: "resend";
  /** A secret. Left out, the stored one stays. */
  api_key?: string;
  /** A secret. Left out, the stored one stays. */
  webhook_secret?: string;
}

/** The users first seen in one week. */
export interface RetentionCohort {
  /** The Monday on which the week starts. */
  week: string;
  users: number;
  /** The share active in each week, starting with the cohort's own. Weeks yet to come are null. */
  retention: (number | null)[];
}

/** How many users come back, week by week. */
export interface RetentionReport {
  /** How many weeks the report covers. */
  weeks: number;
  cohorts: RetentionCohort[];
  /** The share active in each week, over all cohorts. */
  average: (number | null)[];
}

/** A right of an API key. `admin` includes all the others. */
export type Scope = "admin" | "notifications:write" | "users:read" | "users:write" | "events:write" | "segments:read" | "analytics:read";

/** Progress through client set-up in a dashboard. */
export interface SdkSetupState {
  version: number;
  platform: string | null;
  step: string;
  furthest: string;
  variant?: string | null;
  detectedSubscriptionId?: string | null;
  testMessageId?: string | null;
  completedAt?: string | null;
}

/** Progress through client set-up in a dashboard. */
export interface SdkSetupStateInput {
  version: number;
  platform: string | null;
  step: string;
  furthest: string;
  variant?: string | null;
  detectedSubscriptionId?: string | null;
  testMessageId?: string | null;
  completedAt?: string | null;
}

/** A saved filter. */
export interface Segment {
  id: string;
  app_id: string;
  name: string;
  /** A note for your team. */
  description: string | null;
  /** Selects the users who satisfy every group given. It holds at most 100 conditions, nested at most 5 deep. */
  definition: Filter;
  /** Whether members follow the filter over time. */
  is_dynamic: boolean;
  /** The subscribed subscriptions of its members at the last count. */
  estimated_count: number | null;
  /** When it was last counted. */
  estimated_at: string | null;
  /** The id of the key or account that made it. */
  created_by: string | null;
  created_at: string;
  updated_at: string;
}

/** A campaign that uses a segment. */
export interface SegmentCampaign {
  id: string;
  name: string;
  /** Where a campaign is in its life. One that awaits approval is a `draft`. */
  status: Open<CampaignStatus>;
  /** How a campaign is started. */
  type: Open<CampaignType>;
  /** Whether a campaign's audience includes or excludes a segment. */
  usage: SegmentUsage;
  created_at: string;
}

/** The campaigns that use a segment. */
export interface SegmentCampaignList {
  data: SegmentCampaign[];
}

/** The size of a segment. */
export interface SegmentEstimate {
  segment_id: string | null;
  /** The subscribed subscriptions of the matching users. */
  subscriptions: number;
  /** The matching users. */
  users: number;
  /** Whether the counts were scaled up from a sample. */
  sampled: boolean;
  /** When the count was made. */
  estimated_at: string;
  /** Whether an earlier count was reused. */
  cached: boolean;
}

/** A segment to create. */
export interface SegmentInput {
  name: string;
  /** A note for your team. */
  description?: string | null;
  /** A filter that you send. An empty filter or group is refused, because it would select everyone. */
  definition: FilterInput;
  /**
   * Whether members follow the filter over time. False fixes them when the segment is saved.
   * @default true
   */
  is_dynamic?: boolean;
}

/** A page of segments. */
export interface SegmentPage {
  /** Pass it as `cursor` for the next page. Null on the last page. */
  next_cursor: string | null;
  /** Whether another page follows. */
  has_more: boolean;
  data: Segment[];
}

/** Changes to a segment. */
export interface SegmentPatchInput {
  name?: string;
  /** A note for your team. */
  description?: string | null;
  /** A filter that you send. An empty filter or group is refused, because it would select everyone. */
  definition?: FilterInput;
  /** Whether members follow the filter over time. False fixes them when the segment is saved. */
  is_dynamic?: boolean;
}

/** What a filter matches. */
export interface SegmentPreview {
  /** The subscribed subscriptions of the matching users. */
  subscriptions: number;
  /** The matching users. */
  users: number;
  /** Whether the counts were scaled up from a sample. */
  sampled: boolean;
  /** Some of the matching users. */
  sample: SegmentSampleUser[];
}

/** A filter to try. */
export interface SegmentPreviewInput {
  /** A filter that you send. An empty filter or group is refused, because it would select everyone. */
  definition: FilterInput;
  /**
   * The most users in the sample.
   * @default 10
   */
  limit?: number;
}

/** A user that a filter matches. */
export interface SegmentSampleUser {
  id: string;
  /** Your own id for the user. */
  external_id: string | null;
  /** Short texts by key, for targeting and templates. */
  tags: Tags;
  last_active_at: string;
}

/** Whether a campaign's audience includes or excludes a segment. */
export type SegmentUsage = "include" | "exclude";

/** The query of `segments.estimate`. */
export interface SegmentsEstimateQuery {
  /**
   * Counts afresh and in full.
   * @default false
   */
  force?: boolean;
}

/** The query of `segments.list`. */
export interface SegmentsListQuery {
  /**
   * The most items on a page.
   * @default 50
   */
  limit?: number;
  /** The `next_cursor` of the page before. */
  cursor?: string;
  /** The order of the list. The default, `-created_at`, is newest first. */
  sort?: SortOrder;
  /** Only names that contain this text. */
  q?: string;
}

/** When and how a message is sent. */
export interface SendOptions {
  /** Holds the message until this time. A time in the past means now. */
  send_after?: string;
  /** When each recipient gets a message: `timezone` at `delivery_time_of_day` in their own zone, `optimized` at a time chosen for them. */
  delayed_option?: DelayedOption;
  /** The local time of delivery, which `delayed_option: timezone` needs. */
  delivery_time_of_day?: TimeOfDay;
  /** On a device, a push replaces an earlier one with the same id. */
  collapse_id?: string;
  /** 10 delivers at once; 5 lets the device save power. */
  priority?: Priority;
  /** Seconds until an undelivered message expires. The default is the app's `defaultTtlSeconds`. */
  ttl?: number;
  /** The most deliveries in a minute. 0 means no limit. */
  throttle_rate_per_minute?: number;
  /** Ignores the app's frequency caps. */
  frequency_cap_exempt?: boolean;
  /** Ignores the app's quiet hours. */
  quiet_hours_exempt?: boolean;
  /** Sends to only one subscription of each user. */
  one_per_user?: boolean;
  /** Also sends to unsubscribed subscriptions, as a receipt or a password reset may need. */
  include_unsubscribed?: boolean;
}

/** Amazon SES, for `email`. */
export interface SesChannelInput {
  /** An email address. */
  from_address: EmailAddress;
  from_name?: string;
  /** An email address. */
  reply_to?: EmailAddress;
  postal_address?: string;
  dkim_selector?: string;
  provider: "ses";
  region: string;
  access_key_id: string;
  /** A secret. Left out, the stored one stays. */
  secret_access_key?: string;
  configuration_set?: string;
}

/** The alphabet of an SMS: GSM 7-bit, the same with the Turkish table, or UCS-2 for anything else. */
export type SmsEncoding = "gsm7" | "gsm7_tr" | "ucs2";

/** Replies to SMS keywords. */
export interface SmsSettings {
  helpReply?: string;
  stopReply?: string;
  autoReply?: boolean;
}

/** Replies to SMS keywords. */
export interface SmsSettingsInput {
  helpReply?: string;
  stopReply?: string;
  autoReply?: boolean;
}

/** An SMTP server, for `email`. */
export interface SmtpChannelInput {
  /** An email address. */
  from_address: EmailAddress;
  from_name?: string;
  /** An email address. */
  reply_to?: EmailAddress;
  postal_address?: string;
  dkim_selector?: string;
  provider: "smtp";
  host: string;
  port: number;
  /** Whether the connection starts with TLS. */
  secure: boolean;
  username?: string;
  /** A secret. Left out, the stored one stays. */
  password?: string;
}

/** Oldest first, or with a `-` newest first. */
export type SortOrder = "created_at" | "-created_at";

/** One place at which a user is reached on one channel. */
export interface Subscription {
  id: string;
  app_id: string;
  user_id: string | null;
  /** A way to reach a user. */
  channel: Open<Channel>;
  /** The push token, address or number, in its canonical form. */
  token: string;
  /** Whether a subscription can be sent to. `pending` is a device that cannot take pushes yet, and `invalid` a token that its provider rejected. */
  status: Open<SubscriptionStatus>;
  /** Why it stopped. */
  unsubscribe_reason: Open<UnsubscribeReason> | null;
  /** What is known of the device behind a subscription. */
  device: Device;
  /** Whether test sends reach it. */
  test_device: boolean;
  /** Your name for the test device. */
  test_device_name: string | null;
  last_active_at: string;
  last_sent_at: string | null;
  last_delivered_at: string | null;
  opted_in_at: string | null;
  unsubscribed_at: string | null;
  created_at: string;
}

/** A subscription to add. An app has one for each channel and token. */
export interface SubscriptionInput {
  /** A way to reach a user. */
  channel: Channel;
  /** The push token, email address, phone number with its country code, or web push subscription as JSON text. */
  token: string;
  /** Facts to record about a device. */
  device?: DeviceInput;
  /** A new subscription is `subscribed` by default. Only an update resubscribes one that is `unsubscribed`. */
  status?: SubscriptionStatusInput;
}

/** The new owner of a subscription. */
export interface SubscriptionOwnerInput {
  /** Your own id for a user. */
  external_id: ExternalId;
}

/** Changes to a subscription. */
export interface SubscriptionPatchInput {
  /** The push token, email address, phone number with its country code, or web push subscription as JSON text. */
  token?: string;
  /** Facts to record about a device. */
  device?: DeviceInput;
  /** The statuses that you can give a subscription. */
  status?: SubscriptionStatusInput;
  /** Whether test sends reach it. */
  test_device?: boolean;
  /** Your name for the test device. */
  test_device_name?: string | null;
}

/** Whether a subscription can be sent to. `pending` is a device that cannot take pushes yet, and `invalid` a token that its provider rejected. */
export type SubscriptionStatus = "subscribed" | "unsubscribed" | "invalid" | "pending";

/** The statuses that you can give a subscription. */
export type SubscriptionStatusInput = "subscribed" | "unsubscribed";

/** A channel, or its platform name. The three browser names all mean `web_push`. */
export type SubscriptionTokenType = "ios_push" | "android_push" | "web_push" | "email" | "sms" | "iOSPush" | "AndroidPush" | "ChromePush" | "FirefoxPush" | "SafariPush" | "Email" | "SMS";

/** Subscriptions over a period. */
export interface SubscriptionsReport {
  /** The start of the period. */
  from: string;
  /** The end of the period. */
  to: string;
  /** The subscriptions gained and lost in a whole period. */
  totals: SubscriptionsReportTotals;
  /** The totals of the equally long period just before. Null unless `compare` is true. */
  previous: SubscriptionsReportTotals | null;
  rows: SubscriptionsReportRow[];
  by_channel: SubscriptionsReportChannel[];
}

/** The subscriptions gained and lost on one channel. */
export interface SubscriptionsReportChannel {
  /** A way to reach a user. */
  channel: Open<Channel>;
  /** Subscriptions that can be sent to now. */
  active: number;
  /** Subscriptions made in the period. */
  new: number;
  /** Subscriptions that ended in the period. */
  unsubscribed: number;
}

/** The subscriptions gained and lost on one day. */
export interface SubscriptionsReportRow {
  date: string;
  /** Subscriptions made in the period. */
  new: number;
  /** Subscriptions that ended in the period. */
  unsubscribed: number;
  /** The part of `unsubscribed` that users chose themselves. */
  opt_outs: number;
  /** `new` less `unsubscribed`. */
  net: number;
}

/** The subscriptions gained and lost in a whole period. */
export interface SubscriptionsReportTotals {
  /** Subscriptions that can be sent to now. */
  active: number;
  /** Subscriptions made in the period. */
  new: number;
  /** Subscriptions that ended in the period. */
  unsubscribed: number;
  /** The part of `unsubscribed` that users chose themselves. */
  opt_outs: number;
  /** `new` less `unsubscribed`. */
  net: number;
}

/** An address that gets no email or SMS. */
export interface Suppression {
  id: string;
  app_id: string;
  /** A channel whose addresses can be suppressed. */
  channel: Open<SuppressionChannel>;
  /** The address with most of its characters hidden. */
  value_masked: string;
  /** Why an address is suppressed. */
  reason: Open<SuppressionReason>;
  /** What made the entry, such as `api`. */
  source: string;
  /** Facts from the source, such as your `note`. */
  detail: {
    [key: string]: unknown;
  };
  /** When the entry stops applying. Null means never. */
  expires_at: string | null;
  created_at: string;
  updated_at: string;
}

/** A channel whose addresses can be suppressed. */
export type SuppressionChannel = "email" | "sms";

/** An address to suppress. */
export interface SuppressionInput {
  /** A channel whose addresses can be suppressed. */
  channel: SuppressionChannel;
  /** The email address or phone number. */
  value: string;
  /** The default is `manual`. */
  reason?: SuppressionReason;
  /** When the entry stops applying. */
  expires_at?: string | Date;
  /** Kept as `detail.note`. */
  note?: string;
}

/** A page of suppressions. */
export interface SuppressionPage {
  /** Pass it as `cursor` for the next page. Null on the last page. */
  next_cursor: string | null;
  /** Whether another page follows. */
  has_more: boolean;
  data: Suppression[];
}

/** Why an address is suppressed. */
export type SuppressionReason = "bounce" | "complaint" | "manual" | "unsubscribe_link" | "stop";

/** The query of `suppressions.list`. */
export interface SuppressionsListQuery {
  /**
   * The most items on a page.
   * @default 50
   */
  limit?: number;
  /** The `next_cursor` of the page before. */
  cursor?: string;
  /** The order of the list. The default, `-created_at`, is newest first. */
  sort?: SortOrder;
  /** Only this channel. */
  channel?: SuppressionChannel;
  /** Only this reason. */
  reason?: SuppressionReason;
  /** Only this address or number. */
  value?: string;
}

/** Short texts by key, for targeting and templates. */
export type Tags = {
  [key: string]: string;
};

/** Tags to set. Null removes a tag. */
export type TagsPatch = {
  [key: string]: string | null;
};

/** Who gets a message. The selectors (`all`, segments, ids, aliases and addresses) are united; then `filters`, `excluded_segments`, `channels` and `test_devices_only` narrow the result. */
export interface Target {
  /** Selects everyone in the app. */
  all?: boolean;
  /** Selects these subscriptions. */
  include_subscription_ids?: string[];
  /** Selects these users, by your own ids. */
  include_external_ids?: string[];
  /** Selects users by alias: the values for each label, which may be `external_id`. */
  include_aliases?: {
    [key: string]: string[];
  };
  /** Selects the members of these segments, by id or name. */
  included_segments?: string[];
  /** Leaves out the members of these segments, by id or name. */
  excluded_segments?: string[];
  /** Keeps only the users that match. Without a selector, it selects from everyone. */
  filters?: Filter;
  /** Keeps only these channels. */
  channels?: Open<Channel>[];
  /** Keeps only test devices. Without a selector, it selects all of them. */
  test_devices_only?: boolean;
  /** Selects these email addresses. An unknown one becomes a subscription. */
  email_to?: string[];
  /** Selects these phone numbers. An unknown one becomes a subscription. */
  include_phone_numbers?: string[];
}

/** Who is to get a message. A target without a selector, or with an unknown segment, is refused; one that matches nobody is accepted. */
export interface TargetInput {
  /** Selects everyone in the app. */
  all?: boolean;
  /** Selects these subscriptions. */
  include_subscription_ids?: string[];
  /** Selects these users, by your own ids. */
  include_external_ids?: string[];
  /** Selects users by alias: the values for each label, which may be `external_id`. */
  include_aliases?: {
    [key: string]: string[];
  };
  /** Selects the members of these segments, by id or name. */
  included_segments?: string[];
  /** Leaves out the members of these segments, by id or name. */
  excluded_segments?: string[];
  /** Keeps only the users that match. Without a selector, it selects from everyone. */
  filters?: FilterInput;
  /** Keeps only these channels. */
  channels?: Channel[];
  /** Keeps only test devices. Without a selector, it selects all of them. */
  test_devices_only?: boolean;
  /** Selects these email addresses. An unknown one becomes a subscription. */
  email_to?: string[];
  /** Selects these phone numbers. An unknown one becomes a subscription. */
  include_phone_numbers?: string[];
}

/** Saved content that messages can refer to by `template_id`. */
export interface Template {
  id: string;
  app_id: string;
  name: string;
  /** Null means that the template serves several channels. */
  channel: Open<Channel> | null;
  /** The number of the version that `content` holds. */
  current_version: number;
  /** Your own labels for the template. */
  tags: string[];
  /** What a message says on each channel. Texts may hold Liquid, which is rendered for each recipient, and so may links after their scheme. */
  content: Content;
  /** The member or key that made it. */
  created_by: string | null;
  created_at: string;
  updated_at: string;
}

/** Where to copy a template. */
export interface TemplateCopyInput {
  /** The app that gets the copy. */
  target_app_id: string;
  /** The default is the name of the original. */
  name?: string;
}

/** A new template. */
export interface TemplateInput {
  name: string;
  /** Null means that the template serves several channels. */
  channel?: Channel | null;
  /** Your own labels for the template. */
  tags?: string[];
  /** What a message is to say on each channel. */
  content: ContentInput;
}

/** A page of templates. */
export interface TemplatePage {
  /** Pass it as `cursor` for the next page. Null on the last page. */
  next_cursor: string | null;
  /** Whether another page follows. */
  has_more: boolean;
  data: Template[];
}

/** Changes to a template. */
export interface TemplatePatch {
  name?: string;
  /** Null means that the template serves several channels. */
  channel?: Channel | null;
  /** Your own labels for the template. */
  tags?: string[];
  /** Replaces the content whole. */
  content?: ContentInput;
}

/** A template as one recipient would get it. */
export interface TemplatePreview {
  /** A way to reach a user. */
  channel: Open<Channel>;
  /** The language that the texts were picked for. */
  language: string;
  title: string | null;
  subtitle: string | null;
  body: string | null;
  /** What a tap opens. */
  url: string | null;
  image_url: string | null;
  icon_url: string | null;
  buttons: TemplatePreviewButton[];
  /** The values that the app would get. */
  data: {
    [key: string]: string;
  };
  /** Things to check before sending, in English. */
  warnings: string[];
  /** Filled only for the `email` channel. */
  email?: TemplatePreviewEmail | null;
  /** Filled only for the `sms` channel. */
  sms?: TemplatePreviewSms | null;
}

/** A rendered button. */
export interface TemplatePreviewButton {
  id: string;
  text: string;
  url: string | null;
}

/** A rendered email. */
export interface TemplatePreviewEmail {
  subject: string;
  /** The line that mail programs show after the subject. */
  preheader: string | null;
  html: string;
  /** The body as plain text. */
  text: string;
}

/** A rendered SMS and its size. */
export interface TemplatePreviewSms {
  body: string;
  /** The alphabet of an SMS: GSM 7-bit, the same with the Turkish table, or UCS-2 for anything else. */
  encoding: Open<SmsEncoding>;
  /** The length of the text in its encoding. */
  characters: number;
  /** The parts in which it would be sent. */
  segments: number;
  /** The characters that fit in one part. */
  per_segment: number;
  /** The characters that the GSM alphabet lacks. */
  non_gsm_characters: string[];
  /** The characters that need the Turkish table. */
  turkish_characters: string[];
}

/** What to preview, and for whom. Every field may be left out. */
export interface TemplateRenderInput {
  /** The default is `ios_push`. */
  channel?: Channel;
  /** The language of the sample user. */
  language?: string;
  /** The default is the current version. */
  version?: number;
  /** Sample data for a preview. No stored user is read. */
  user?: TemplateSampleUser;
  /** Variables, read as `custom_data.<key>`. */
  custom_data?: {
    [key: string]: unknown;
  };
  /** Unsaved content to preview in place of the template's. */
  content?: ContentInput;
}

/** Sample data for a preview. No stored user is read. */
export interface TemplateSampleUser {
  external_id?: string;
  tags?: {
    [key: string]: string;
  };
  properties?: {
    [key: string]: unknown;
  };
}

/** The results of the messages that used a template. */
export interface TemplateStats {
  template_id: string;
  /** Messages that used the template. */
  messages: number;
  /** Campaigns that used the template. */
  campaigns: number;
  /** Recipients that the messages selected. */
  targeted: number;
  sent: number;
  delivered: number;
  opened: number;
  clicked: number;
  converted: number;
  /** `opened` over `sent`, or 0 when nothing was sent. */
  open_rate: number;
  /** `clicked` over `sent`, or 0 when nothing was sent. */
  click_rate: number;
  /** `converted` over `sent`, or 0 when nothing was sent. */
  conversion_rate: number;
  /** Null if the template was never used. */
  last_used_at: string | null;
}

/** The content of a template at one time. */
export interface TemplateVersion {
  id: string;
  /** Counts up from 1. */
  version: number;
  /** What a message says on each channel. Texts may hold Liquid, which is rendered for each recipient, and so may links after their scheme. */
  content: Content;
  /** The member or key that made it. */
  created_by: string | null;
  created_at: string;
}

/** Every version of a template. */
export interface TemplateVersionList {
  data: TemplateVersion[];
}

/** The query of `templates.list`. */
export interface TemplatesListQuery {
  /**
   * The most items on a page.
   * @default 50
   */
  limit?: number;
  /** The `next_cursor` of the page before. */
  cursor?: string;
  /** The order of the list. The default, `-created_at`, is newest first. */
  sort?: SortOrder;
  /** Only templates whose name contains this. */
  q?: string;
  /** Only this channel. */
  channel?: Channel;
}

/** A time on the 24-hour clock, as `HH:MM`. */
export type TimeOfDay = string;

/** Twilio, for `sms`. */
export interface TwilioChannelInput {
  provider: "twilio";
  account_sid: string;
  /** A secret. Left out, the stored one stays. */
  auth_token?: string;
  from_number?: string;
  messaging_service_sid?: string;
}

/** Why a subscription stopped. */
export type UnsubscribeReason = "provider_rejected" | "user_opt_out" | "api" | "uninstall";

/** One measure of usage. */
export interface UsageMetric {
  /** The name, as in the `details` of a quota error. */
  metric: string;
  used: number;
  /** Null means no limit. */
  limit: number | null;
  /** How much of the limit is used, from 0 to 100. */
  percent: number | null;
  /** Whether requests are refused at the limit. */
  hard: boolean;
}

/** The calendar month, in UTC, that the monthly quota covers. */
export interface UsagePeriod {
  start: string;
  end: string;
}

/** Usage against the plan. */
export interface UsageReport {
  org_id: string;
  plan_code: string;
  /** The calendar month, in UTC, that the monthly quota covers. */
  period: UsagePeriod;
  /** Whether `plan_code` is a trial. */
  trialing: boolean;
  trial_ends_at: string | null;
  metrics: UsageMetric[];
  apps: AppUsage[];
  daily: DailyUsage[];
}

/** A person that you send to. */
export interface User {
  /** The user's own id, which has the label `hs_id`. */
  id: string;
  app_id: string;
  /** Your own id for the user. Null while they are anonymous. */
  external_id: string | null;
  /** Any JSON values by key. */
  properties: Properties;
  /** Short texts by key, for targeting and templates. */
  tags: Tags;
  first_seen_at: string;
  last_active_at: string;
  /** How many sessions they have had. */
  session_count: number;
  /** The total length of their sessions. */
  usage_seconds: number;
  /** The id of the user that this one became part of. */
  merged_into: string | null;
  created_at: string;
  updated_at: string;
  subscription_count: number;
  /** The channels of their subscriptions. */
  channels: Open<Channel>[];
}

/** Another id of a user. */
export interface UserAlias {
  /** The kind of id. */
  label: string;
  /** The id. */
  value: string;
}

/** Amounts that your server adds to a user's counters. */
export interface UserDeltasInput {
  /** Added to `session_count`. */
  session_count?: number;
  /** Seconds added to `usage_seconds`. */
  session_time?: number;
  /** Purchases to record. */
  purchases?: PurchaseInput[];
}

/** A user with their aliases and subscriptions. */
export interface UserDetail {
  /** The user's own id, which has the label `hs_id`. */
  id: string;
  app_id: string;
  /** Your own id for the user. Null while they are anonymous. */
  external_id: string | null;
  /** Any JSON values by key. */
  properties: Properties;
  /** Short texts by key, for targeting and templates. */
  tags: Tags;
  first_seen_at: string;
  last_active_at: string;
  /** How many sessions they have had. */
  session_count: number;
  /** The total length of their sessions. */
  usage_seconds: number;
  /** The id of the user that this one became part of. */
  merged_into: string | null;
  created_at: string;
  updated_at: string;
  subscription_count: number;
  /** The channels of their subscriptions. */
  channels: Open<Channel>[];
  aliases: UserAlias[];
  subscriptions: Subscription[];
}

/** A recorded event. */
export interface UserEvent {
  id: string;
  user_id: string | null;
  subscription_id: string | null;
  name: string;
  /** Any JSON values by key. */
  properties: Properties;
  /** An amount, such as the revenue of a purchase. */
  value: number | null;
  /** Where an event came from. */
  source: Open<EventSource>;
  occurred_at: string;
}

/** The data held about a user. */
export interface UserExport {
  exported_at: string;
  /** A user with their aliases and subscriptions. */
  user: UserDetail;
  /** Their recent events. */
  events: UserEvent[];
}

/** Every id of a user. */
export interface UserIdentity {
  /** The ids by label: `hs_id`, `external_id` if there is one, and each alias. */
  identity: {
    [key: string]: string;
  };
}

/** Aliases to add to a user. */
export interface UserIdentityInput {
  /** Ids to give a user, by label. */
  identity: AliasMap;
}

/** A user to create or update. It needs `external_id`, here or in `identity`. */
export interface UserInput {
  /** Your own id for a user. */
  external_id?: ExternalId;
  /** Ids by label. Each but `external_id` becomes an alias. */
  identity?: AliasMap;
  /** Any JSON values by key. */
  properties?: Properties;
  /** Short texts by key, for targeting and templates. */
  tags?: Tags;
  /** Subscriptions to add or update. */
  subscriptions?: SubscriptionInput[];
  /** The same as the `Idempotency-Key` header. If both are sent, they must be equal. */
  idempotency_key?: IdempotencyKey;
  /** The same as `idempotency_key`. */
  idempotencyKey?: string;
}

/** A page of users. */
export interface UserPage {
  /** Pass it as `cursor` for the next page. Null on the last page. */
  next_cursor: string | null;
  /** Whether another page follows. */
  has_more: boolean;
  data: User[];
}

/** Changes that your server makes to a user. */
export interface UserPatchInput {
  /** Properties to set. Null removes a property. */
  properties?: Properties;
  /** Tags to set. Null removes a tag. */
  tags?: TagsPatch;
  /** Amounts that your server adds to a user's counters. */
  deltas?: UserDeltasInput;
}

/** A user's preferences, with the categories that they refer to. */
export interface UserPreferences {
  user_id: string;
  data: Preference[];
  categories: Category[];
}

/** Choices to record for a user. */
export interface UserPreferencesInput {
  preferences: PreferenceInput[];
}

/** A search for users. */
export interface UserSearchInput {
  /** A filter that you send. An empty filter or group is refused, because it would select everyone. */
  definition: FilterInput;
  /**
   * The most items on a page.
   * @default 50
   */
  limit?: number;
  /** The `next_cursor` of the page before. */
  cursor?: string;
  /** The order of the list. The default, `-created_at`, is newest first. */
  sort?: UserSortOrder;
}

/** The time that users are ordered by: oldest first, or with a `-` newest first. */
export type UserSortOrder = "created_at" | "-created_at" | "last_active_at" | "-last_active_at";

/** The query of `users.list`. */
export interface UsersListQuery {
  /**
   * The most items on a page.
   * @default 50
   */
  limit?: number;
  /** The `next_cursor` of the page before. */
  cursor?: string;
  /** The order of the list. The default, `-created_at`, is newest first. */
  sort?: UserSortOrder;
  /** A user's id, or part of an external id or alias value. */
  q?: string;
  /** Only users with this tag, as `key:value`. */
  tag?: string;
  /** Only users last active after this time. */
  last_active_after?: string | Date;
  /** Only users last active before this time. */
  last_active_before?: string | Date;
}

/** One fault in a request. */
export interface ValidationIssue {
  /** The field, with dots between levels, such as `target.channels.0`. */
  path: string;
  /** What is wrong with it. */
  message: string;
}

/** Web Push, for `web_push`. Give both VAPID keys or neither; a first set-up without them makes a pair. */
export interface WebPushChannelInput {
  provider: "webpush";
  /** How a push service can reach you. */
  subject: string;
  site_url?: string;
  vapid_public_key?: string;
  /** A secret. Left out, the stored one stays. */
  vapid_private_key?: string;
}

/** How a site asks visitors to subscribe. */
export interface WebPushPrompt {
  enabled: boolean;
  /** The site's own slide-down, or the browser's dialog at once. */
  type: Open<WebPushPromptType>;
  /** Ask after this long on the page. */
  delaySeconds?: number;
  /** Ask after this many pages. */
  pageViews?: number;
  /** Ask after scrolling this far. */
  scrollPercent?: number;
  /** A colour as `#RRGGBB`. */
  accentColor?: Color;
  /** What the prompt asks for. */
  collect?: Open<WebPushPromptCollect>;
  /** The texts, by two-letter language code. */
  texts?: {
    [key: string]: WebPushPromptText;
  };
  categories?: WebPushPromptCategory[];
}

/** A topic that a visitor can tick, which sets a tag. */
export interface WebPushPromptCategory {
  tag: string;
  label: {
    [key: string]: string;
  };
}

/** A topic that a visitor can tick, which sets a tag. */
export interface WebPushPromptCategoryInput {
  tag: string;
  label: {
    [key: string]: string;
  };
}

/** What the prompt asks for. */
export type WebPushPromptCollect = "push" | "email" | "sms" | "email_sms";

/** How a site asks visitors to subscribe. */
export interface WebPushPromptInput {
  enabled: boolean;
  /** The site's own slide-down, or the browser's dialog at once. */
  type: WebPushPromptType;
  /** Ask after this long on the page. */
  delaySeconds?: number;
  /** Ask after this many pages. */
  pageViews?: number;
  /** Ask after scrolling this far. */
  scrollPercent?: number;
  /** A colour as `#RRGGBB`. */
  accentColor?: Color;
  /** What the prompt asks for. */
  collect?: WebPushPromptCollect;
  /** The texts, by two-letter language code. */
  texts?: {
    [key: string]: WebPushPromptTextInput;
  };
  categories?: WebPushPromptCategoryInput[];
}

/** The wording of the prompt in one language. */
export interface WebPushPromptText {
  title?: string;
  message?: string;
  accept?: string;
  cancel?: string;
}

/** The wording of the prompt in one language. */
export interface WebPushPromptTextInput {
  title?: string;
  message?: string;
  accept?: string;
  cancel?: string;
}

/** The site's own slide-down, or the browser's dialog at once. */
export type WebPushPromptType = "slidedown" | "native";

/** How the browser client behaves. */
export interface WebPushSettings {
  serviceWorkerPath?: string;
  serviceWorkerScope?: string;
  /** How a site asks visitors to subscribe. */
  prompt?: WebPushPrompt;
  /** What a browser shows right after subscribing. */
  welcomeNotification?: WelcomeNotification;
  /** What a click does when a tab of the site is already open. */
  clickBehavior?: ClickBehavior;
  /** A subscribe control inside the page. */
  customLink?: CustomLink;
  /** Days to wait before asking again, after each refusal in turn. */
  promptBackoffDays?: number[];
}

/** How the browser client behaves. */
export interface WebPushSettingsInput {
  serviceWorkerPath?: string;
  serviceWorkerScope?: string;
  /** How a site asks visitors to subscribe. */
  prompt?: WebPushPromptInput;
  /** What a browser shows right after subscribing. */
  welcomeNotification?: WelcomeNotificationInput;
  /** What a click does when a tab of the site is already open. */
  clickBehavior?: ClickBehaviorInput;
  /** A subscribe control inside the page. */
  customLink?: CustomLinkInput;
  /** Days to wait before asking again, after each refusal in turn. */
  promptBackoffDays?: number[];
}

/** An endpoint that gets events. */
export interface Webhook {
  id: string;
  app_id: string;
  url: string;
  description: string | null;
  events: Open<WebhookEventType>[];
  /** Narrows the events that a webhook gets. */
  event_filters: WebhookEventFilters;
  /** Whether events arrive several to a request. */
  batch: boolean;
  /** The names of your extra headers. Their values are never returned. */
  header_names: string[];
  /** Whether a webhook gets events, and whether it has been taking them. */
  status: Open<WebhookStatus>;
  disabled_reason: string | null;
  /** Failed attempts since the last success. */
  failure_count: number;
  failing_since: string | null;
  last_success_at: string | null;
  last_failure_at: string | null;
  /** Until then, requests are also signed with the secret from before the last rotation. */
  previous_secret_expires_at: string | null;
  created_at: string;
  updated_at: string;
}

/** Several events in one request. */
export interface WebhookBatch {
  events: WebhookEvent[];
}

/** The campaign that an event is about. */
export interface WebhookCampaign {
  id: string;
  name: string;
  /** Where a campaign is in its life. One that awaits approval is a `draft`. */
  status: Open<CampaignStatus>;
  /** How a campaign is started. */
  type: Open<CampaignType>;
}

/** An event about a campaign. */
export interface WebhookCampaignEvent {
  /** The same on every attempt and replay, so drop repeats by it. */
  id: string;
  created_at: string;
  app_id: string;
  /** What happened to a campaign. */
  type: WebhookCampaignEventType;
  /** The facts of an event about a campaign. */
  data: WebhookCampaignEventData;
}

/** The facts of an event about a campaign. */
export interface WebhookCampaignEventData {
  /** The campaign that an event is about. */
  campaign: WebhookCampaign;
  /** The message of this run, once there is one. */
  message_id: string | null;
}

/** What happened to a campaign. */
export type WebhookCampaignEventType = "campaign.scheduled" | "campaign.started" | "campaign.completed";

/** The sending of one event to one webhook. */
export interface WebhookDelivery {
  id: string;
  /** The webhook. */
  endpoint_id: string;
  event_type: string;
  event_id: string;
  /** The resource that the event is about. */
  subject_id: string | null;
  /** How many attempts were made. */
  attempt: number;
  /** A `failed` delivery will be tried again, and a `dead` one will not. */
  status: Open<WebhookDeliveryStatus>;
  response_status: number | null;
  response_body_excerpt: string | null;
  error: string | null;
  duration_ms: number | null;
  /** The delivery that this one repeats. */
  replay_of: string | null;
  next_retry_at: string | null;
  delivered_at: string | null;
  created_at: string;
}

/** A webhook delivery with what it sent. */
export interface WebhookDeliveryDetail {
  id: string;
  /** The webhook. */
  endpoint_id: string;
  event_type: string;
  event_id: string;
  /** The resource that the event is about. */
  subject_id: string | null;
  /** How many attempts were made. */
  attempt: number;
  /** A `failed` delivery will be tried again, and a `dead` one will not. */
  status: Open<WebhookDeliveryStatus>;
  response_status: number | null;
  response_body_excerpt: string | null;
  error: string | null;
  duration_ms: number | null;
  /** The delivery that this one repeats. */
  replay_of: string | null;
  next_retry_at: string | null;
  delivered_at: string | null;
  created_at: string;
  /** The event. */
  payload: {
    [key: string]: unknown;
  };
}

/** An event about a delivery. */
export interface WebhookDeliveryEvent {
  /** The same on every attempt and replay, so drop repeats by it. */
  id: string;
  created_at: string;
  app_id: string;
  /** What happened to a delivery. */
  type: WebhookDeliveryEventType;
  /** The facts of an event about a delivery. */
  data: WebhookDeliveryEventData;
}

/** The facts of an event about a delivery. */
export interface WebhookDeliveryEventData {
  /** One message to one subscription. */
  delivery: Delivery;
  /** The button that was clicked. */
  button_id?: string;
}

/** What happened to a delivery. */
export type WebhookDeliveryEventType = "delivery.sent" | "delivery.delivered" | "delivery.failed" | "delivery.opened" | "delivery.clicked" | "delivery.bounced" | "delivery.complained" | "delivery.unsubscribed";

/** A page of webhook deliveries. */
export interface WebhookDeliveryPage {
  /** Pass it as `cursor` for the next page. Null on the last page. */
  next_cursor: string | null;
  /** Whether another page follows. */
  has_more: boolean;
  data: WebhookDelivery[];
}

/** A `failed` delivery will be tried again, and a `dead` one will not. */
export type WebhookDeliveryStatus = "pending" | "success" | "failed" | "dead";

/** Something that happened in an app. `type` decides the shape of `data`; ignore types that you do not know. */
export type WebhookEvent = WebhookMessageEvent | WebhookDeliveryEvent | WebhookInAppEvent | WebhookSubscriptionEvent | WebhookUserEvent | WebhookTrackedEvent | WebhookCampaignEvent | WebhookJourneyEvent | WebhookTestEvent;

/** Narrows the events that a webhook gets. */
export interface WebhookEventFilters {
  /** For `event.received`, only events with these names. Empty means all. */
  event_names?: string[];
}

/** Narrows the events that a webhook gets. */
export interface WebhookEventFiltersInput {
  /** For `event.received`, only events with these names. Empty means all. */
  event_names?: string[];
}

/** What a webhook can subscribe to. */
export type WebhookEventType = "message.queued" | "message.completed" | "message.failed" | "delivery.sent" | "delivery.delivered" | "delivery.failed" | "delivery.opened" | "delivery.clicked" | "delivery.bounced" | "delivery.complained" | "delivery.unsubscribed" | "in_app.impression" | "in_app.clicked" | "in_app.dismissed" | "subscription.created" | "subscription.unsubscribed" | "subscription.invalidated" | "user.created" | "user.updated" | "user.merged" | "user.deleted" | "event.received" | "conversion.created" | "campaign.scheduled" | "campaign.started" | "campaign.completed" | "journey.entered" | "journey.step_completed" | "journey.completed" | "journey.exited";

/** An event about an in-app message. */
export interface WebhookInAppEvent {
  /** The same on every attempt and replay, so drop repeats by it. */
  id: string;
  created_at: string;
  app_id: string;
  /** What happened to an in-app message. */
  type: WebhookInAppEventType;
  /** The facts of an event about an in-app message. */
  data: WebhookInAppEventData;
}

/** The facts of an event about an in-app message. */
export interface WebhookInAppEventData {
  message_id: string;
  user_id: string;
  subscription_id: string;
  variant_id: string | null;
  button_id: string | null;
}

/** What happened to an in-app message. */
export type WebhookInAppEventType = "in_app.impression" | "in_app.clicked" | "in_app.dismissed";

/** A new webhook. */
export interface WebhookInput {
  /** Where events are posted. */
  url: string;
  events: WebhookEventType[];
  description?: string | null;
  /** Narrows the events that a webhook gets. */
  event_filters?: WebhookEventFiltersInput;
  /** Whether events arrive several to a request. */
  batch?: boolean;
  /** Extra headers for each request. */
  headers?: {
    [key: string]: string;
  };
}

/** An event about a journey run. */
export interface WebhookJourneyEvent {
  /** The same on every attempt and replay, so drop repeats by it. */
  id: string;
  created_at: string;
  app_id: string;
  /** What happened to a journey run. */
  type: WebhookJourneyEventType;
  /** The facts of an event about a journey run. */
  data: WebhookJourneyEventData;
}

/** The facts of an event about a journey run. */
export interface WebhookJourneyEventData {
  /** One user's way through a journey. */
  run: JourneyRun;
  /** What happened at one node of a run. */
  step?: JourneyStep;
}

/** What happened to a journey run. */
export type WebhookJourneyEventType = "journey.entered" | "journey.step_completed" | "journey.completed" | "journey.exited";

/** All webhooks of an app. */
export interface WebhookList {
  data: Webhook[];
}

/** An event about a message. */
export interface WebhookMessageEvent {
  /** The same on every attempt and replay, so drop repeats by it. */
  id: string;
  created_at: string;
  app_id: string;
  /** What happened to a message. */
  type: WebhookMessageEventType;
  /** The facts of an event about a message. */
  data: WebhookMessageEventData;
}

/** The facts of an event about a message. */
export interface WebhookMessageEventData {
  /** One send, to any number of recipients. */
  message: Message;
}

/** What happened to a message. */
export type WebhookMessageEventType = "message.queued" | "message.completed" | "message.failed";

/** Changes to a webhook. */
export interface WebhookPatch {
  /** Where events are posted. */
  url?: string;
  events?: WebhookEventType[];
  description?: string | null;
  /** Narrows the events that a webhook gets. */
  event_filters?: WebhookEventFiltersInput;
  /** Whether events arrive several to a request. */
  batch?: boolean;
  /** Extra headers for each request. */
  headers?: {
    [key: string]: string;
  } | null;
  /** Turns a webhook on or off. */
  status?: WebhookSwitch;
}

/** Whether a webhook gets events, and whether it has been taking them. */
export type WebhookStatus = "active" | "failing" | "disabled";

/** An event about a subscription. */
export interface WebhookSubscriptionEvent {
  /** The same on every attempt and replay, so drop repeats by it. */
  id: string;
  created_at: string;
  app_id: string;
  /** What happened to a subscription. */
  type: WebhookSubscriptionEventType;
  /** The facts of an event about a subscription. */
  data: WebhookSubscriptionEventData;
}

/** The facts of an event about a subscription. */
export interface WebhookSubscriptionEventData {
  /** One place at which a user is reached on one channel. */
  subscription: Subscription;
}

/** What happened to a subscription. */
export type WebhookSubscriptionEventType = "subscription.created" | "subscription.unsubscribed" | "subscription.invalidated";

/** Turns a webhook on or off. */
export type WebhookSwitch = "active" | "disabled";

/** An event about a test of the webhook. */
export interface WebhookTestEvent {
  /** The same on every attempt and replay, so drop repeats by it. */
  id: string;
  created_at: string;
  app_id: string;
  /** The type of a test event. */
  type: WebhookTestEventType;
  /** The facts of an event about a test of the webhook. */
  data: WebhookTestEventData;
}

/** The facts of an event about a test of the webhook. */
export interface WebhookTestEventData {
  webhook_id: string;
}

/** The type of a test event. */
export type WebhookTestEventType = "webhook.test";

/** An event about something that a user did. */
export interface WebhookTrackedEvent {
  /** The same on every attempt and replay, so drop repeats by it. */
  id: string;
  created_at: string;
  app_id: string;
  /** How something that a user did was counted. */
  type: WebhookTrackedEventType;
  /** The facts of an event about something that a user did. */
  data: WebhookTrackedEventData;
}

/** The facts of an event about something that a user did. */
export interface WebhookTrackedEventData {
  /** A recorded event. */
  event: UserEvent;
  /** For a conversion, the message that it is credited to. */
  message_id?: string | null;
  /** For a conversion, the campaign that it is credited to. */
  campaign_id?: string | null;
  /** Whether a conversion followed an open or a click, a mere receipt, or no message. */
  attribution?: Open<Attribution>;
}

/** How something that a user did was counted. */
export type WebhookTrackedEventType = "event.received" | "conversion.created";

/** An event about a user. */
export interface WebhookUserEvent {
  /** The same on every attempt and replay, so drop repeats by it. */
  id: string;
  created_at: string;
  app_id: string;
  /** What happened to a user. */
  type: WebhookUserEventType;
  /** The facts of an event about a user. */
  data: WebhookUserEventData;
}

/** The facts of an event about a user. */
export interface WebhookUserEventData {
  /** After a merge, the user that is gone, whose `merged_into` names the survivor. */
  user: User;
}

/** What happened to a user. */
export type WebhookUserEventType = "user.created" | "user.updated" | "user.merged" | "user.deleted";

/** A webhook with its signing secret, which is shown only this once. */
export interface WebhookWithSecret {
  id: string;
  app_id: string;
  url: string;
  description: string | null;
  events: Open<WebhookEventType>[];
  /** Narrows the events that a webhook gets. */
  event_filters: WebhookEventFilters;
  /** Whether events arrive several to a request. */
  batch: boolean;
  /** The names of your extra headers. Their values are never returned. */
  header_names: string[];
  /** Whether a webhook gets events, and whether it has been taking them. */
  status: Open<WebhookStatus>;
  disabled_reason: string | null;
  /** Failed attempts since the last success. */
  failure_count: number;
  failing_since: string | null;
  last_success_at: string | null;
  last_failure_at: string | null;
  /** Until then, requests are also signed with the secret from before the last rotation. */
  previous_secret_expires_at: string | null;
  created_at: string;
  updated_at: string;
  secret: string;
}

/** The query of `webhooks.deliveries`. */
export interface WebhooksDeliveriesQuery {
  /**
   * The most items on a page.
   * @default 50
   */
  limit?: number;
  /** The `next_cursor` of the page before. */
  cursor?: string;
  /** The order of the list. The default, `-created_at`, is newest first. */
  sort?: SortOrder;
  /** Only this status. */
  status?: WebhookDeliveryStatus;
  /** Only this type of event. */
  event_type?: string;
}

/** What a browser shows right after subscribing. */
export interface WelcomeNotification {
  enabled: boolean;
  url?: string;
  /** The texts, by two-letter language code. */
  texts?: {
    [key: string]: WelcomeText;
  };
}

/** What a browser shows right after subscribing. */
export interface WelcomeNotificationInput {
  enabled: boolean;
  url?: string;
  /** The texts, by two-letter language code. */
  texts?: {
    [key: string]: WelcomeTextInput;
  };
}

/** The wording of the welcome in one language. */
export interface WelcomeText {
  title?: string;
  message?: string;
}

/** The wording of the welcome in one language. */
export interface WelcomeTextInput {
  title?: string;
  message?: string;
}

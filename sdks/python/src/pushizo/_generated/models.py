# Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
"""The shapes of requests and responses. At run time each is a plain `dict`."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, Literal

from typing_extensions import NotRequired, TypedDict

AccountStatus = Literal["active", "suspended", "deleted"]
"""Whether an organization or an app can be used."""
AndroidChannelImportance = Literal["low", "default", "high", "urgent"]
"""How strongly a notification interrupts."""
ApiKeyEnvironment = Literal["live", "test"]
"""What a `test` key sends reaches only test devices, and uses no quota."""
ApnsAuthType = Literal["token", "certificate"]
"""How the app authenticates to APNs."""
ApnsCertificateEnvironment = Literal["sandbox", "production", "universal"]
"""Where a certificate is valid."""
ApnsEnvironment = Literal["sandbox", "production"]
"""Which APNs service is used."""
Attribution = Literal["direct", "influenced", "unattributed"]
"""Whether a conversion followed an open or a click, a mere receipt, or no message."""
AuditActorType = Literal["account", "api_key", "system"]
"""The kind of author of a change."""
CampaignAbTestPhase = Literal["testing", "winner_sent"]
"""How far an A/B test has come."""
CampaignMetric = Literal["open_rate", "click_rate", "conversion_rate"]
"""The rate by which variants are compared."""
CampaignPendingAction = Literal["send", "schedule"]
"""The action that waits for approval."""
CampaignStatus = Literal["draft", "scheduled", "running", "paused", "completed", "cancelled", "failed"]
"""Where a campaign is in its life. One that awaits approval is a `draft`."""
CampaignTimezoneMode = Literal["immediate", "per_user_timezone", "optimized"]
"""When each recipient gets the message: at once, at `delivery_time_of_day` in their own time zone, or at a time
picked for them.
"""
CampaignType = Literal["one_time", "scheduled", "recurring", "automated", "transactional"]
"""How a campaign is started."""
CampaignWinnerMode = Literal["manual", "auto"]
"""Whether you or the server picks the winning variant."""
CampaignWritableType = Literal["one_time", "scheduled", "recurring"]
"""The types that you can give a campaign."""
Channel = Literal["ios_push", "android_push", "web_push", "email", "sms"]
"""A way to reach a user."""
ChannelFaultKind = Literal["auth", "config", "transient"]
"""Whether the credentials, the settings or a passing fault is the cause."""
ChannelStatus = Literal["unconfigured", "active", "invalid", "suspended"]
"""Whether a channel has a provider that works."""
ClickAction = Literal["navigate", "focus"]
"""Whether that tab loads the link or only comes forward."""
ClickMatch = Literal["exact", "origin"]
"""Which open tabs count as the same page."""
CustomLinkSize = Literal["small", "medium", "large"]
"""How large the control is."""
CustomLinkStyle = Literal["button", "link"]
"""How the control looks."""
DelayedOption = Literal["timezone", "optimized"]
"""When each recipient gets a message: `timezone` at `delivery_time_of_day` in their own zone, `optimized` at a
time chosen for them.
"""
DeliveryStatus = Literal["pending", "sent", "delivered", "failed", "bounced", "suppressed", "expired", "cancelled"]
"""The progress of a delivery. Opens and clicks are times on the delivery, not statuses."""
EventSource = Literal["sdk", "api", "system", "import"]
"""Where an event came from."""
EventsReportGrouping = Literal["day", "name"]
"""What a row of the events report stands for."""
ExportType = Literal["users", "subscriptions", "events", "deliveries", "message_events"]
"""What the rows of an export are."""
FilterOperator = Literal["eq", "neq", "in", "not_in", "contains", "starts_with", "gt", "gte", "lt", "lte", "exists", "not_exists", "within_days", "not_within_days"]
"""How a condition compares. A missing value satisfies only `neq`, `not_in`, `not_exists` and `not_within_days`."""
FrequencyUnit = Literal["minutes", "hours", "days", "weeks"]
"""A unit of time."""
IdentityKeyAlgorithm = Literal["ES256"]
"""The signature algorithm."""
IdentityVerificationMode = Literal["hmac", "jwt", "both"]
"""Which proof of a user clients may give: an `identity_hash`, an ES256 token, or either."""
ImportType = Literal["onesignal_players", "csv_users"]
"""`csv_users` is your own list of users; `onesignal_players` is OneSignal's subscription export."""
InAppLayout = Literal["modal", "banner_top", "banner_bottom", "fullscreen"]
"""Where a message appears on the screen."""
InAppStatus = Literal["draft", "active", "paused", "archived"]
"""Where an in-app message is in its life. Only an `active` one is shown."""
InAppTriggerOperator = Literal["eq", "neq", "exists", "gt", "lt"]
"""How a trigger key is compared. `eq` and `neq` compare two numbers as numbers and anything else as text, `neq`
holds for an unset key, and `gt` and `lt` need two numbers.
"""
IosBadgeType = Literal["None", "SetTo", "Increase"]
"""Whether the badge is left alone, set to `ios_badge_count` or raised by it."""
IosInterruptionLevel = Literal["passive", "active", "time-sensitive", "critical"]
"""How far a notification may interrupt on iOS."""
IysFilter = Literal["0", "11", "12"]
"""The İYS consent check: `0` for none, `11` for individuals, `12` for merchants."""
JobState = Literal["pending", "running", "completed", "failed"]
"""The progress of background work."""
JourneyHandle = Literal["next", "yes", "no"]
"""A way out of a node. A branch has `yes` and `no`, an exit has none, and the others have `next`."""
JourneyNodeType = Literal["trigger", "send_push", "send_email", "send_sms", "show_in_app", "wait", "branch", "exit"]
"""What a node does."""
JourneyReEntryMode = Literal["never", "after_exit"]
"""Whether a user may enter again once their run has ended."""
JourneyRefusalReason = Literal["inactive", "outside_schedule", "re_entry", "already_active", "unknown_user"]
"""Why a user was not entered."""
JourneyRunStatus = Literal["active", "waiting", "completed", "exited", "failed"]
"""Where a user's run stands. `active` and `waiting` runs are open."""
JourneyStatus = Literal["draft", "active", "paused", "archived"]
"""Where a journey is in its life. Only an `active` one admits users."""
JourneyStepStatus = Literal["completed", "waiting", "failed", "skipped"]
"""How a step went."""
JourneyTriggerKind = Literal["api", "event", "segment"]
"""What enters a user: your call, an event of theirs, or joining a segment."""
MemberRole = Literal["owner", "admin", "developer", "marketer", "analyst", "billing", "viewer", "composer"]
"""What a member may do."""
MessageRequesterType = Literal["api_key", "account", "system"]
"""The kind of caller that asked for a message."""
MessageSource = Literal["campaign", "api", "journey", "test"]
"""What sent a message."""
MessageStatus = Literal["queued", "processing", "completed", "cancelled", "failed"]
"""The progress of a message. A scheduled one is `queued` until its time."""
MessagesReportGrouping = Literal["day", "channel", "campaign"]
"""What a row of the messages report stands for."""
OverviewRange = Literal["7d", "30d", "custom"]
"""The period of an overview. It is `custom` when `from` and `to` were given."""
OverviewWindow = Literal["7d", "30d"]
"""The last 7 or 30 days."""
Provider = Literal["apns", "fcm", "webpush", "smtp", "ses", "resend", "twilio", "netgsm", "mock"]
"""A service that carries a channel's messages."""
PushEnvironment = Literal["sandbox", "production"]
"""The APNs environment that issued a token."""
QuietHoursZone = Literal["user", "app"]
"""Whose clock counts: the recipient's or the app's."""
ReportFormat = Literal["json", "csv"]
"""The form in which a report comes."""
Scope = Literal["admin", "notifications:write", "users:read", "users:write", "events:write", "segments:read", "analytics:read"]
"""A right of an API key. `admin` includes all the others."""
SegmentUsage = Literal["include", "exclude"]
"""Whether a campaign's audience includes or excludes a segment."""
SmsEncoding = Literal["gsm7", "gsm7_tr", "ucs2"]
"""The alphabet of an SMS: GSM 7-bit, the same with the Turkish table, or UCS-2 for anything else."""
SortOrder = Literal["created_at", "-created_at"]
"""Oldest first, or with a `-` newest first."""
SubscriptionStatus = Literal["subscribed", "unsubscribed", "invalid", "pending"]
"""Whether a subscription can be sent to. `pending` is a device that cannot take pushes yet, and `invalid` a token
that its provider rejected.
"""
SubscriptionStatusInput = Literal["subscribed", "unsubscribed"]
"""The statuses that you can give a subscription."""
SubscriptionTokenType = Literal["ios_push", "android_push", "web_push", "email", "sms", "iOSPush", "AndroidPush", "ChromePush", "FirefoxPush", "SafariPush", "Email", "SMS"]
"""A channel, or its platform name. The three browser names all mean `web_push`."""
SuppressionChannel = Literal["email", "sms"]
"""A channel whose addresses can be suppressed."""
SuppressionReason = Literal["bounce", "complaint", "manual", "unsubscribe_link", "stop"]
"""Why an address is suppressed."""
UnsubscribeReason = Literal["provider_rejected", "user_opt_out", "api", "uninstall"]
"""Why a subscription stopped."""
UserSortOrder = Literal["created_at", "-created_at", "last_active_at", "-last_active_at"]
"""The time that users are ordered by: oldest first, or with a `-` newest first."""
WebPushPromptCollect = Literal["push", "email", "sms", "email_sms"]
"""What the prompt asks for."""
WebPushPromptType = Literal["slidedown", "native"]
"""The site's own slide-down, or the browser's dialog at once."""
WebhookCampaignEventType = Literal["campaign.scheduled", "campaign.started", "campaign.completed"]
"""What happened to a campaign."""
WebhookDeliveryEventType = Literal["delivery.sent", "delivery.delivered", "delivery.failed", "delivery.opened", "delivery.clicked", "delivery.bounced", "delivery.complained", "delivery.unsubscribed"]
"""What happened to a delivery."""
WebhookDeliveryStatus = Literal["pending", "success", "failed", "dead"]
"""A `failed` delivery will be tried again, and a `dead` one will not."""
WebhookEventType = Literal["message.queued", "message.completed", "message.failed", "delivery.sent", "delivery.delivered", "delivery.failed", "delivery.opened", "delivery.clicked", "delivery.bounced", "delivery.complained", "delivery.unsubscribed", "in_app.impression", "in_app.clicked", "in_app.dismissed", "subscription.created", "subscription.unsubscribed", "subscription.invalidated", "user.created", "user.updated", "user.merged", "user.deleted", "event.received", "conversion.created", "campaign.scheduled", "campaign.started", "campaign.completed", "journey.entered", "journey.step_completed", "journey.completed", "journey.exited"]
"""What a webhook can subscribe to."""
WebhookInAppEventType = Literal["in_app.impression", "in_app.clicked", "in_app.dismissed"]
"""What happened to an in-app message."""
WebhookJourneyEventType = Literal["journey.entered", "journey.step_completed", "journey.completed", "journey.exited"]
"""What happened to a journey run."""
WebhookMessageEventType = Literal["message.queued", "message.completed", "message.failed"]
"""What happened to a message."""
WebhookStatus = Literal["active", "failing", "disabled"]
"""Whether a webhook gets events, and whether it has been taking them."""
WebhookSubscriptionEventType = Literal["subscription.created", "subscription.unsubscribed", "subscription.invalidated"]
"""What happened to a subscription."""
WebhookSwitch = Literal["active", "disabled"]
"""Turns a webhook on or off."""
WebhookTestEventType = Literal["webhook.test"]
"""The type of a test event."""
WebhookTrackedEventType = Literal["event.received", "conversion.created"]
"""How something that a user did was counted."""
WebhookUserEventType = Literal["user.created", "user.updated", "user.merged", "user.deleted"]
"""What happened to a user."""


class AndroidChannel(TypedDict):
    """A notification channel that the Android client creates."""

    id: str
    name: str
    importance: AndroidChannelImportance
    """How strongly a notification interrupts."""
    description: NotRequired[str]
    sound: NotRequired[str]
    vibration: NotRequired[bool]
    group: NotRequired[str]


class ApiKey(TypedDict):
    """An API key, without its secret."""

    id: str
    org_id: str
    app_id: str | None
    """Null for an organization-wide key."""
    name: str
    prefix: str
    """The first characters of the secret, to recognise it by."""
    scopes: list[Scope | str]
    ip_allowlist: list[str]
    """The addresses and CIDR ranges that may use the key. Empty allows any."""
    created_by: str | None
    last_used_at: str | None
    expires_at: str | None
    revoked_at: str | None
    rotated_at: str | None
    created_at: str


class ApiKeyInput(TypedDict):
    """A new API key."""

    name: str
    scopes: list[Scope]
    environment: NotRequired[ApiKeyEnvironment]
    """What a `test` key sends reaches only test devices, and uses no quota."""
    expires_at: NotRequired[datetime | str | None]
    """When the key stops working. Null means never."""
    ip_allowlist: NotRequired[list[str]]
    """The addresses and CIDR ranges that may use the key. Empty allows any."""


class ApiKeyList(TypedDict):
    """All API keys of an app."""

    data: list[ApiKey]


class ApiKeyPatch(TypedDict):
    """Changes to an API key."""

    name: NotRequired[str]
    scopes: NotRequired[list[Scope]]
    expires_at: NotRequired[datetime | str | None]
    """When the key stops working. Null means never."""
    ip_allowlist: NotRequired[list[str]]
    """The addresses and CIDR ranges that may use the key. Empty allows any."""


class ApiKeyWithSecret(TypedDict):
    """An API key with its secret, which is shown only this once."""

    id: str
    org_id: str
    app_id: str | None
    """Null for an organization-wide key."""
    name: str
    prefix: str
    """The first characters of the secret, to recognise it by."""
    scopes: list[Scope | str]
    ip_allowlist: list[str]
    """The addresses and CIDR ranges that may use the key. Empty allows any."""
    created_by: str | None
    last_used_at: str | None
    expires_at: str | None
    revoked_at: str | None
    rotated_at: str | None
    created_at: str
    key: str
    """The secret."""


class ApnsChannelInput(TypedDict):
    """APNs, for `ios_push`: `p8` with `key_id`, `team_id`, `bundle_id` and `environment`, or `p12`."""

    provider: Literal["apns"]
    key_id: NotRequired[str]
    team_id: NotRequired[str]
    bundle_id: NotRequired[str]
    environment: NotRequired[ApnsEnvironment]
    """Which APNs service is used."""
    p8: NotRequired[str]
    """The signing key, as PEM. Left out, the stored one stays."""
    p12: NotRequired[str]
    """The certificate, in base64. Left out, the stored one stays."""
    p12_password: NotRequired[str]
    """A secret. Left out, the stored one stays."""


class App(TypedDict):
    """One audience, with its settings."""

    id: str
    org_id: str
    name: str
    slug: str
    default_language: str
    """The language of users who have none."""
    timezone: str
    """An IANA time zone, such as `Europe/Istanbul`."""
    icon_url: str | None
    platform_flags: "PlatformFlags"
    """The platforms that an app uses."""
    settings: "AppSettings"
    """How an app sends and how its clients behave. The field names are camelCase."""
    status: AccountStatus | str
    """Whether an organization or an app can be used."""
    identity_verification_mode: IdentityVerificationMode | str
    """Which proof of a user clients may give: an `identity_hash`, an ES256 token, or either."""
    created_at: str
    updated_at: str


class AppInput(TypedDict):
    """A new app."""

    name: str
    slug: NotRequired[str]
    """Unique in the organization, and never changes. The default comes from the name."""
    platform_flags: NotRequired["PlatformFlags"]
    """The platforms that an app uses."""
    default_language: NotRequired[str]
    """The language of users who have none."""
    timezone: NotRequired[str]
    """An IANA time zone, such as `Europe/Istanbul`."""


class AppList(TypedDict):
    """All apps."""

    data: list[App]


class AppPatch(TypedDict):
    """Changes to an app."""

    name: NotRequired[str]
    platform_flags: NotRequired["PlatformFlags"]
    """The platforms that an app uses."""
    icon_url: NotRequired[str | None]
    default_language: NotRequired[str]
    timezone: NotRequired[str]
    """An IANA time zone, such as `Europe/Istanbul`."""
    settings: NotRequired["AppSettings"]
    """How an app sends and how its clients behave. The field names are camelCase."""
    identity_verification_mode: NotRequired[IdentityVerificationMode]
    """Which proof of a user clients may give: an `identity_hash`, an ES256 token, or either."""


class AppSettings(TypedDict):
    """How an app sends and how its clients behave. The field names are camelCase."""

    quietHours: NotRequired["QuietHours | None"]
    frequencyCap: NotRequired["FrequencyCap | None"]
    frequencyCaps: NotRequired["list[FrequencyRule]"]
    defaultTtlSeconds: NotRequired[int]
    """The `ttl` of a message that gives none."""
    allowedOrigins: NotRequired[list[str]]
    """The browser origins that may call `/sdk/v1`. Empty allows any."""
    identityVerificationRequired: NotRequired[bool]
    """Whether a client must prove who its user is. It is on for new apps."""
    campaignApprovalRequired: NotRequired[bool]
    """Whether a campaign waits for approval before it goes out."""
    onboarding: NotRequired["OnboardingState"]
    """Progress through the first steps in a dashboard."""
    webPush: NotRequired["WebPushSettings"]
    """How the browser client behaves."""
    inApp: NotRequired["InAppSettings"]
    """Rules for all in-app messages."""
    androidChannels: NotRequired[list[AndroidChannel]]
    sms: NotRequired["SmsSettings"]
    """Replies to SMS keywords."""
    preferenceCenter: NotRequired["PreferenceCenterSettings"]
    """The page on which users choose what they get."""
    sdkSetup: NotRequired["SdkSetupState | None"]


class AppUsage(TypedDict):
    """One app's share of the usage."""

    app_id: str
    name: str
    messages_sent: int
    active_subscriptions: int
    mau: int
    """Users who were active in the last 30 days."""


class AuditEntry(TypedDict):
    """One change, and who made it."""

    id: str
    org_id: str
    app_id: str | None
    action: str
    """What was done, such as `api_key.rotate`."""
    actor_type: AuditActorType | str
    """The kind of author of a change."""
    actor_id: str | None
    target_type: str | None
    """The kind of resource that was changed."""
    target_id: str | None
    metadata: dict[str, Any]
    """More about the change. It holds no secrets."""
    ip: str | None
    request_id: str | None
    created_at: str


class AuditEntryPage(TypedDict):
    """A page of the audit log."""

    next_cursor: str | None
    """Pass it as `cursor` for the next page. Null on the last page."""
    has_more: bool
    """Whether another page follows."""
    data: list[AuditEntry]


class Button(TypedDict):
    """An action button on a notification."""

    id: str
    """Your name for the button, reported when it is clicked."""
    text: str
    """The label."""
    icon: NotRequired[str]
    """An image beside the label."""
    url: NotRequired[str]
    """Opened on a click."""


class Campaign(TypedDict):
    """A message to an audience, sent once or on a schedule. Each run makes one notification."""

    id: str
    app_id: str
    name: str
    type: CampaignType | str
    """How a campaign is started."""
    status: CampaignStatus | str
    """Where a campaign is in its life. One that awaits approval is a `draft`."""
    labels: list[str]
    """Your own labels, for filtering."""
    category: str | None
    """The key of a notification category. Users who opted out of it are suppressed."""
    audience: "CampaignAudience"
    """Who gets a campaign. `all` and `segments` select; the other fields narrow, and `filters` alone selects from
    everyone.
    """
    content: "Content"
    """What a message says on each channel. Texts may hold Liquid, which is rendered for each recipient, and so may
    links after their scheme.
    """
    template_id: str | None
    """The template that supplies the content."""
    template_version: int | None
    """Pins a version of the template. Null means the latest."""
    delivery: "CampaignDeliveryOptions"
    """When and how fast a campaign is delivered."""
    recurrence: "CampaignRecurrence | None"
    approval: "CampaignApproval"
    """The state of approval. Fields that do not apply are absent."""
    ab_test: "CampaignAbTest"
    """The settings and outcome of an A/B test. Empty when the campaign has none."""
    variants: "list[CampaignVariant]"
    stats: "CampaignCounts"
    """Totals over all of a campaign's runs. An absent count is 0."""
    run_count: int
    """Runs started so far."""
    estimated_recipients: int | None
    """The size of the audience when it was last counted."""
    error: str | None
    """Why the campaign failed."""
    created_by: str | None
    """The key or account that created it."""
    send_at: str | None
    """The time of a single scheduled run."""
    next_run_at: str | None
    """When the next run is due."""
    last_run_at: str | None
    """When the latest run started."""
    started_at: str | None
    """When the first run started."""
    completed_at: str | None
    """When the campaign ended."""
    created_at: str
    updated_at: str


class CampaignAbTest(TypedDict):
    """The settings and outcome of an A/B test. Empty when the campaign has none."""

    enabled: NotRequired[bool]
    """Whether the variants are tested on a part of the audience first."""
    test_percentage: NotRequired[int]
    """The share of the audience that gets the test. The rest gets the winner."""
    winner: NotRequired["CampaignWinnerRule"]
    """How the winner of an A/B test is picked."""
    phase: NotRequired[CampaignAbTestPhase | str]
    """How far an A/B test has come."""
    winner_variant_id: NotRequired[str]
    """The variant that won."""
    decided_by: NotRequired[str]
    """Who or what picked the winner."""
    decided_at: NotRequired[str]
    """When the winner was picked."""
    significance: NotRequired["CampaignSignificance"]
    """The result of a z-test between the leading variants."""


class CampaignAbTestInput(TypedDict):
    """The settings of an A/B test."""

    enabled: NotRequired[bool]
    """Whether the variants are tested on a part of the audience first."""
    test_percentage: NotRequired[int]
    """The share of the audience that gets the test. The rest gets the winner."""
    winner: NotRequired["CampaignWinnerRule"]
    """How the winner of an A/B test is picked."""


class CampaignApproval(TypedDict):
    """The state of approval. Fields that do not apply are absent."""

    required: bool
    """Whether the app demands approval before a campaign goes out."""
    pending_action: NotRequired[CampaignPendingAction | str]
    """The action that waits for approval."""
    requested_by: NotRequired[str]
    """Who asked to send or schedule."""
    requested_at: NotRequired[str]
    approved_by: NotRequired[str]
    """Who approved."""
    approved_at: NotRequired[str]


class CampaignAudience(TypedDict):
    """Who gets a campaign. `all` and `segments` select; the other fields narrow, and `filters` alone selects from
    everyone.
    """

    all: NotRequired[bool]
    """Selects every subscribed user."""
    segments: NotRequired[list[str]]
    """Ids of the segments to include."""
    exclude_segments: NotRequired[list[str]]
    """Ids of the segments to leave out."""
    filters: NotRequired["Filter"]
    """Conditions that a user must meet."""
    channels: NotRequired[list[Channel]]
    """Only these channels."""
    test_devices_only: NotRequired[bool]
    """Only subscriptions that are marked as test devices."""


class CampaignChannelStats(TypedDict):
    """A campaign's counts on one channel."""

    channel: Channel | str
    """A way to reach a user."""
    targeted: int
    """Subscriptions selected."""
    sent: int
    """Deliveries that a provider accepted."""
    failed: int
    """Deliveries that failed."""
    opened: int
    """Deliveries opened."""
    clicked: int
    """Deliveries clicked."""


class CampaignCounts(TypedDict):
    """Totals over all of a campaign's runs. An absent count is 0."""

    runs: NotRequired[int]
    """Runs started."""
    targeted: NotRequired[int]
    """Subscriptions selected."""
    suppressed: NotRequired[int]
    """Deliveries held back, such as by an opt-out."""
    sent: NotRequired[int]
    """Deliveries that a provider accepted."""
    delivered: NotRequired[int]
    """Deliveries confirmed as received."""
    failed: NotRequired[int]
    """Deliveries that failed."""
    opened: NotRequired[int]
    """Deliveries opened."""
    clicked: NotRequired[int]
    """Deliveries clicked."""
    converted: NotRequired[int]
    """Deliveries that led to an outcome."""
    bounced: NotRequired[int]
    """Deliveries that bounced."""
    complained: NotRequired[int]
    """Deliveries reported as spam."""
    unsubscribed: NotRequired[int]
    """Deliveries that led to an opt-out."""
    sms_segments: NotRequired[int]
    """SMS parts sent."""


class CampaignDeliveryOptions(TypedDict):
    """When and how fast a campaign is delivered."""

    timezone_mode: NotRequired[CampaignTimezoneMode]
    """When each recipient gets the message: at once, at `delivery_time_of_day` in their own time zone, or at a
    time picked for them.
    """
    delivery_time_of_day: NotRequired[str]
    """The local time to deliver at. `per_user_timezone` needs it."""
    throttle_per_minute: NotRequired[int]
    """The most deliveries in a minute. 0 means no limit."""
    ttl: NotRequired[int]
    """Seconds after which an undelivered message expires."""
    priority: NotRequired[int]
    """10 delivers at once; 5 lets the device save power."""
    collapse_id: NotRequired[str]
    """A newer push with the same value replaces this one on the device."""
    frequency_cap_exempt: NotRequired[bool]
    """Skips the app's frequency caps."""
    quiet_hours_exempt: NotRequired[bool]
    """Skips the app's quiet hours."""
    one_per_user: NotRequired[bool]
    """Reaches each user on one subscription only."""


class CampaignHourStats(TypedDict):
    """A campaign's counts in one hour."""

    hour: str
    """The start of the hour."""
    sent: int
    """Deliveries that a provider accepted."""
    failed: int
    """Deliveries that failed."""
    opened: int
    """Deliveries opened."""
    clicked: int
    """Deliveries clicked."""


class CampaignInput(TypedDict):
    """A new campaign."""

    name: str
    type: NotRequired[CampaignWritableType]
    """A new campaign is `one_time` unless you say otherwise."""
    audience: NotRequired[CampaignAudience]
    """Who gets a campaign. `all` and `segments` select; the other fields narrow, and `filters` alone selects from
    everyone.
    """
    content: NotRequired["Content"]
    """What a message is to say on each channel."""
    template_id: NotRequired[str | None]
    """A template that supplies the content. Fields of `content` override it."""
    template_version: NotRequired[int | None]
    """Pins a version of the template. Null means the latest."""
    labels: NotRequired[list[str]]
    """Your own labels, for filtering."""
    category: NotRequired[str | None]
    """The key of a notification category. Users who opted out of it are suppressed."""
    delivery: NotRequired[CampaignDeliveryOptions]
    """When and how fast a campaign is delivered."""
    send_at: NotRequired[datetime | str | None]
    """Stored only: nothing runs until you schedule the campaign."""
    recurrence: NotRequired["CampaignRecurrence | None"]
    """Stored only: nothing runs until you schedule the campaign."""
    ab_test: NotRequired[CampaignAbTestInput]
    """The settings of an A/B test."""
    variants: NotRequired["list[CampaignVariantInput]"]
    """The whole list of variants: none, or at least two."""


class CampaignPage(TypedDict):
    """A page of campaigns."""

    next_cursor: str | None
    """Pass it as `cursor` for the next page. Null on the last page."""
    has_more: bool
    """Whether another page follows."""
    data: list[Campaign]


class CampaignRates(TypedDict):
    """A campaign's rates, from 0 to 1. A rate is null when its divisor is 0."""

    delivery_rate: float | None
    open_rate: float | None
    click_rate: float | None
    failure_rate: float | None
    conversion_rate: float | None


class CampaignRecurrence(TypedDict):
    """A repeating schedule."""

    cron: str
    """A cron expression of five fields, such as `0 9 * * 1`."""
    until: NotRequired[str | None]
    """No run starts after this time. Null means no end."""
    timezone: NotRequired[str]
    """The IANA time zone of `cron`. The default is the app's."""


class CampaignScheduleInput(TypedDict):
    """When to run. With neither field, the values stored on the campaign apply."""

    send_at: NotRequired[datetime | str]
    """The time of a single run, in the future."""
    recurrence: NotRequired[CampaignRecurrence]
    """A repeating schedule."""


class CampaignSignificance(TypedDict):
    """The result of a z-test between the leading variants."""

    p_value: float
    """How likely so large a difference is by chance alone."""
    significant: bool
    """Whether `p_value` is below 0.05."""
    metric: CampaignMetric | str
    """The rate by which variants are compared."""


class CampaignStats(TypedDict):
    """The results of a campaign."""

    campaign: Campaign
    """A message to an audience, sent once or on a schedule. Each run makes one notification."""
    rates: CampaignRates
    """A campaign's rates, from 0 to 1. A rate is null when its divisor is 0."""
    channels: list[CampaignChannelStats]
    hourly: list[CampaignHourStats]
    errors: "list[ErrorCount]"
    """Failed deliveries by error."""
    messages: "list[Message]"
    """The notifications that its runs made."""


class CampaignUpdateInput(TypedDict):
    """Changes to a campaign."""

    name: NotRequired[str]
    type: NotRequired[CampaignWritableType]
    """A new campaign is `one_time` unless you say otherwise."""
    audience: NotRequired[CampaignAudience]
    """Who gets a campaign. `all` and `segments` select; the other fields narrow, and `filters` alone selects from
    everyone.
    """
    content: NotRequired["Content"]
    """What a message is to say on each channel."""
    template_id: NotRequired[str | None]
    """A template that supplies the content. Fields of `content` override it."""
    template_version: NotRequired[int | None]
    """Pins a version of the template. Null means the latest."""
    labels: NotRequired[list[str]]
    """Your own labels, for filtering."""
    category: NotRequired[str | None]
    """The key of a notification category. Users who opted out of it are suppressed."""
    delivery: NotRequired[CampaignDeliveryOptions]
    """When and how fast a campaign is delivered."""
    send_at: NotRequired[datetime | str | None]
    """Stored only: nothing runs until you schedule the campaign."""
    recurrence: NotRequired[CampaignRecurrence | None]
    """Stored only: nothing runs until you schedule the campaign."""
    ab_test: NotRequired[CampaignAbTestInput]
    """The settings of an A/B test."""
    variants: NotRequired["list[CampaignVariantInput]"]
    """The whole list of variants: none, or at least two."""


class CampaignVariant(TypedDict):
    """One version of a campaign's content."""

    id: str
    name: str
    weight_percent: int
    """The variant's share of the recipients. The weights add up to 100."""
    content: "Content | None"
    """Overrides the campaign's content."""
    is_control: bool
    """A control group gets nothing. At most one variant is the control."""
    position: int
    """Its place in the list, from 0."""


class CampaignVariantInput(TypedDict):
    """One version of a campaign's content."""

    id: NotRequired[str]
    """The id of an existing variant to keep."""
    name: str
    weight_percent: int
    """The variant's share of the recipients. The weights add up to 100."""
    content: NotRequired["Content | None"]
    """Overrides the campaign's content."""
    is_control: NotRequired[bool]
    """A control group gets nothing. At most one variant is the control."""


class CampaignVariantResult(TypedDict):
    """The results of one variant. Rates are from 0 to 1."""

    variant_id: str
    name: str
    weight_percent: int
    """The variant's share of the recipients. The weights add up to 100."""
    is_control: bool
    """A control group gets nothing. At most one variant is the control."""
    targeted: int
    """Subscriptions selected."""
    sent: int
    """Deliveries that a provider accepted."""
    delivered: int
    """Deliveries confirmed as received."""
    opened: int
    """Deliveries opened."""
    clicked: int
    """Deliveries clicked."""
    converted: int
    """Deliveries that led to an outcome."""
    holdout: int
    """Recipients who got nothing because they are in the control group."""
    open_rate: float
    click_rate: float
    conversion_rate: float


class CampaignVariantStats(TypedDict):
    """A comparison of a campaign's variants."""

    ab_test: CampaignAbTest
    """The settings and outcome of an A/B test. Empty when the campaign has none."""
    leader: str | None
    """The id of the variant that is ahead."""
    significance: CampaignSignificance
    """The result of a z-test between the leading variants."""
    variants: list[CampaignVariantResult]


class CampaignWinnerInput(TypedDict):
    """The winner of an A/B test."""

    variant_id: str
    """The variant to send to the rest of the audience."""


class CampaignWinnerRule(TypedDict):
    """How the winner of an A/B test is picked."""

    mode: NotRequired[CampaignWinnerMode]
    """Whether you or the server picks the winning variant."""
    metric: NotRequired[CampaignMetric]
    """The rate by which variants are compared."""
    evaluate_after_minutes: NotRequired[int]
    """Minutes from the start of the test until `auto` decides."""


class Category(TypedDict):
    """A kind of message that users can opt in to or out of."""

    id: str
    app_id: str
    key: str
    """Names the category in messages and preferences."""
    name: dict[str, str]
    """The name that users see, by two-letter language code."""
    description: dict[str, str]
    """The explanation that users see, by two-letter language code."""
    channels: list[Channel | str] | None
    """The channels that it applies to. Null means all."""
    default_opted_in: bool
    """Whether a user who has made no choice gets its messages."""
    position: int
    """Its place in the list, lowest first."""
    opted_out_users: int
    """How many users opted out of it."""
    created_at: str
    updated_at: str


class CategoryInput(TypedDict):
    """A category to create."""

    key: str
    """Names the category in messages and preferences. It cannot change."""
    name: Mapping[str, str]
    """The name that users see, by two-letter language code."""
    description: NotRequired[Mapping[str, str]]
    """The explanation that users see, by two-letter language code."""
    channels: NotRequired[list[Channel] | None]
    """The channels that it applies to. Null means all."""
    default_opted_in: NotRequired[bool]
    """Whether a user who has made no choice gets its messages."""
    position: NotRequired[int]
    """Its place in the list, lowest first."""


class CategoryList(TypedDict):
    """The categories of an app."""

    data: list[Category]


class CategoryPatchInput(TypedDict):
    """Changes to a category."""

    name: NotRequired[Mapping[str, str]]
    """The name that users see, by two-letter language code."""
    description: NotRequired[Mapping[str, str]]
    """The explanation that users see, by two-letter language code."""
    channels: NotRequired[list[Channel] | None]
    """The channels that it applies to. Null means all."""
    default_opted_in: NotRequired[bool]
    """Whether a user who has made no choice gets its messages."""
    position: NotRequired[int]
    """Its place in the list, lowest first."""


class ChannelConfig(TypedDict):
    """How one channel is set up."""

    channel: Channel | str
    """A way to reach a user."""
    provider: Provider | str | None
    status: ChannelStatus | str
    """Whether a channel has a provider that works."""
    config: "ChannelSettings"
    """A provider's settings without its secrets. Which fields are present depends on the provider."""
    has_secret: bool
    """Whether a credential is stored."""
    has_hook: bool
    """Whether a secret for the provider's callbacks is stored."""
    last_error: str | None
    suspended_reason: str | None
    dns_check: "DnsCheck | None"
    last_validated_at: str | None
    updated_at: str | None


class ChannelConfigList(TypedDict):
    """Every channel of an app."""

    data: list[ChannelConfig]


class ChannelSettings(TypedDict):
    """A provider's settings without its secrets. Which fields are present depends on the provider."""

    auth_type: NotRequired[ApnsAuthType | str]
    """How the app authenticates to APNs."""
    key_id: NotRequired[str]
    team_id: NotRequired[str]
    bundle_id: NotRequired[str]
    environment: NotRequired[ApnsEnvironment | str]
    """Which APNs service is used."""
    certificate_environment: NotRequired[ApnsCertificateEnvironment | str]
    """Where a certificate is valid."""
    certificate_subject: NotRequired[str]
    certificate_expires_at: NotRequired[str]
    project_id: NotRequired[str]
    client_email: NotRequired[str]
    subject: NotRequired[str]
    vapid_public_key: NotRequired[str]
    site_url: NotRequired[str]
    from_address: NotRequired[str]
    from_name: NotRequired[str]
    reply_to: NotRequired[str]
    postal_address: NotRequired[str]
    dkim_selector: NotRequired[str]
    host: NotRequired[str]
    port: NotRequired[int]
    secure: NotRequired[bool]
    username: NotRequired[str]
    region: NotRequired[str]
    access_key_id: NotRequired[str]
    configuration_set: NotRequired[str]
    account_sid: NotRequired[str]
    from_number: NotRequired[str]
    messaging_service_sid: NotRequired[str]
    usercode: NotRequired[str]
    msgheader: NotRequired[str]
    iys_filter: NotRequired[IysFilter]
    """The İYS consent check: `0` for none, `11` for individuals, `12` for merchants."""


class ChannelValidation(TypedDict):
    """The outcome of checking a channel."""

    ok: bool
    kind: ChannelFaultKind | str | None
    code: str | None
    message: str | None
    details: dict[str, Any] | None
    channel: ChannelConfig
    """How one channel is set up."""


class ClickBehavior(TypedDict):
    """What a click does when a tab of the site is already open."""

    match: ClickMatch
    """Which open tabs count as the same page."""
    action: ClickAction
    """Whether that tab loads the link or only comes forward."""


class Content(TypedDict):
    """What a message says on each channel. Texts may hold Liquid, which is rendered for each recipient, and so may
    links after their scheme.
    """

    headings: NotRequired[dict[str, str]]
    """The title."""
    contents: NotRequired[dict[str, str]]
    """The body of a push, and the text of an SMS."""
    subtitle: NotRequired[dict[str, str]]
    """A line under the title."""
    url: NotRequired[str]
    """Opened on a click."""
    app_url: NotRequired[str]
    """Opened by mobile apps in place of `url`."""
    big_picture: NotRequired[str]
    """A large image."""
    data: NotRequired[dict[str, str]]
    """Texts that are handed to your app with the push."""
    buttons: NotRequired[list[Button]]
    """Action buttons on iOS and Android."""
    custom_data: NotRequired[dict[str, Any]]
    """Variables for Liquid, read as `custom_data.<key>`."""
    ios_attachments: NotRequired[dict[str, str]]
    """Media to attach on iOS, by an id of your choice."""
    ios_sound: NotRequired[str]
    """A sound file in the iOS app."""
    ios_category: NotRequired[str]
    """A notification category that the iOS app registered."""
    thread_id: NotRequired[str]
    """iOS groups the notifications that share it."""
    ios_badge_type: NotRequired[IosBadgeType]
    """Whether the badge is left alone, set to `ios_badge_count` or raised by it."""
    ios_badge_count: NotRequired[int]
    """The number that `ios_badge_type` applies."""
    ios_interruption_level: NotRequired[IosInterruptionLevel]
    """How far a notification may interrupt on iOS."""
    ios_relevance_score: NotRequired[float]
    """The rank in the iOS notification summary, where 1 is highest."""
    target_content_identifier: NotRequired[str]
    """The window of the iOS app to bring forward."""
    content_available: NotRequired[bool]
    """Wakes the app in the background. With it, a push needs no text."""
    mutable_content: NotRequired[bool]
    """Lets the iOS app's service extension change the notification."""
    android_channel_id: NotRequired[str]
    """The Android notification channel."""
    android_group: NotRequired[str]
    """Android groups the notifications that share it."""
    android_sound: NotRequired[str]
    """A sound resource in the Android app."""
    small_icon: NotRequired[str]
    """The Android resource for the status bar icon."""
    large_icon: NotRequired[str]
    """A link, or the name of an Android resource."""
    android_accent_color: NotRequired[str]
    """`RRGGBB` or `AARRGGBB`, without `#`."""
    android_visibility: NotRequired[int]
    """What the lock screen shows: 1 everything, 0 that there is a notification, -1 nothing."""
    chrome_web_icon: NotRequired[str]
    """The icon in browsers."""
    chrome_web_image: NotRequired[str]
    """A large image in browsers."""
    chrome_web_badge: NotRequired[str]
    """A small monochrome icon in browsers."""
    web_push_topic: NotRequired[str]
    """A web push replaces an undelivered one with the same topic."""
    web_buttons: NotRequired[list[Button]]
    """Action buttons in browsers."""
    require_interaction: NotRequired[bool]
    """Keeps a web push on screen until the user acts on it."""
    email_subject: NotRequired[str]
    email_preheader: NotRequired[str]
    """The preview that mail clients show after the subject."""
    email_body: NotRequired[str]
    """HTML or plain text."""
    email_mjml: NotRequired[str]
    """MJML source, as an alternative to `email_body`."""
    email_from_name: NotRequired[str]
    """Replaces the channel's sender name."""
    email_from_address: NotRequired[str]
    """Replaces the channel's sender address."""
    email_reply_to_address: NotRequired[str]
    """Where replies go."""
    disable_email_click_tracking: NotRequired[bool]
    """Leaves the email's links as they are."""
    sms_from: NotRequired[str]
    """Replaces the channel's sender number or name."""
    disable_sms_link_shortening: NotRequired[bool]
    """Leaves the links in an SMS as they are."""
    sms_media_urls: NotRequired[list[str]]
    """Media to send as MMS."""
    add_to_inbox: NotRequired[bool]
    """Also puts the message in each targeted user's inbox."""
    inbox_ttl: NotRequired[int]
    """Seconds until the inbox item expires."""


ConversionsReport = TypedDict("ConversionsReport", {
    "from": str,
    "to": str,
    "totals": "ConversionsReportTotals",
    "previous": "ConversionsReportTotals | None",
    "by_campaign": "list[ConversionsReportCampaign]",
    "rows": "list[ConversionsReportRow]",
})


class ConversionsReportCampaign(TypedDict):
    """The conversions credited to one campaign."""

    conversions: int
    direct: int
    """Conversions after an open or a click."""
    influenced: int
    """Conversions after a message that arrived but was not opened."""
    unattributed: int
    """Conversions that no message gets the credit for."""
    revenue: float
    """The sum of the conversions' `value`."""
    campaign_id: str | None
    """Null for what belongs to no campaign."""
    name: str
    sent: int
    """Deliveries that a provider accepted."""
    conversion_rate: float | None
    """`conversions` over `sent`. Null when nothing was sent."""


class ConversionsReportRow(TypedDict):
    """The conversions of one day."""

    date: str
    conversions: int
    revenue: float
    """The sum of the conversions' `value`."""


class ConversionsReportTotals(TypedDict):
    """Conversions by how a message led to them."""

    conversions: int
    direct: int
    """Conversions after an open or a click."""
    influenced: int
    """Conversions after a message that arrived but was not opened."""
    unattributed: int
    """Conversions that no message gets the credit for."""
    revenue: float
    """The sum of the conversions' `value`."""


class CustomLink(TypedDict):
    """A subscribe control inside the page."""

    enabled: bool
    style: CustomLinkStyle
    """How the control looks."""
    size: CustomLinkSize
    """How large the control is."""
    unsubscribeEnabled: NotRequired[bool]
    """Whether subscribers see a control to leave."""
    color: NotRequired["CustomLinkColor"]
    """The colours of the control."""
    texts: NotRequired["dict[str, CustomLinkText]"]
    """The texts, by two-letter language code."""


class CustomLinkColor(TypedDict):
    """The colours of the control."""

    button: NotRequired[str]
    """A colour as `#RRGGBB`."""
    text: NotRequired[str]
    """A colour as `#RRGGBB`."""


class CustomLinkText(TypedDict):
    """The wording of the control in one language."""

    subscribe: NotRequired[str]
    unsubscribe: NotRequired[str]
    explanation: NotRequired[str]


class DailyUsage(TypedDict):
    """The usage of one UTC day."""

    date: str
    messages_sent: int
    api_requests: int
    events_ingested: int


class Delivery(TypedDict):
    """One message to one subscription."""

    id: str
    message_id: str
    subscription_id: str
    user_id: str | None
    channel: Channel | str
    """A way to reach a user."""
    provider: str | None
    """The service that carried it, such as `apns`."""
    status: DeliveryStatus | str
    """The progress of a delivery. Opens and clicks are times on the delivery, not statuses."""
    attempt_count: int
    """How often sending was tried."""
    provider_message_id: str | None
    """The provider's id for it."""
    error_code: str | None
    """Names the cause of a failure."""
    error_message: str | None
    """The cause of a failure, in words."""
    suppression_reason: str | None
    """Why it was held back."""
    send_after: str | None
    """The time that it is held until."""
    sent_at: str | None
    delivered_at: str | None
    opened_at: str | None
    clicked_at: str | None
    failed_at: str | None
    created_at: str


class DeliveryPage(TypedDict):
    """A page of deliveries."""

    next_cursor: str | None
    """Pass it as `cursor` for the next page. Null on the last page."""
    has_more: bool
    """Whether another page follows."""
    data: list[Delivery]


class Device(TypedDict):
    """What is known of the device behind a subscription."""

    model: NotRequired[str]
    os: NotRequired[str]
    """The operating system."""
    os_version: NotRequired[str]
    app_version: NotRequired[str | None]
    """The version of your app."""
    sdk_version: NotRequired[str]
    """The version of the client SDK."""
    sdk_platform: NotRequired[str]
    """The kind of client SDK, such as `ios`."""
    carrier: NotRequired[str]
    """The mobile network."""
    locale: NotRequired[str]
    """A language tag, such as `tr-TR`."""
    timezone: NotRequired[str]
    """An IANA time zone, such as `Europe/Istanbul`."""
    push_capable: NotRequired[bool]
    """Whether it can take pushes. While false, a push subscription is `pending`."""
    push_environment: NotRequired[PushEnvironment]
    """The APNs environment that issued a token."""


class DkimCheck(TypedDict):
    """The DKIM record against what it should be."""

    ok: bool
    record: str | None
    """What was found."""
    expected: str
    selector: str


class DnsCheck(TypedDict):
    """The DNS records of the sending domain."""

    domain: str
    checked_at: str
    issues: list[str]
    spf: "DnsRecordCheck"
    """One DNS record against what it should be."""
    dmarc: "DnsRecordCheck"
    """One DNS record against what it should be."""
    dkim: DkimCheck
    """The DKIM record against what it should be."""


class DnsRecordCheck(TypedDict):
    """One DNS record against what it should be."""

    ok: bool
    record: str | None
    """What was found."""
    expected: str


EngagementReport = TypedDict("EngagementReport", {
    "from": str,
    "to": str,
    "totals": "EngagementReportTotals",
    "previous": "EngagementReportTotals | None",
    "timezone": str,
    "cells": "list[EngagementReportCell]",
    "rows": "list[EngagementReportRow]",
})


class EngagementReportCell(TypedDict):
    """The opens and clicks in one hour of the week."""

    opened: int
    """Deliveries that were opened."""
    clicked: int
    """Deliveries with a click."""
    weekday: int
    """From 0, Sunday, to 6, Saturday."""
    hour: int
    """From 0 to 23."""


class EngagementReportRow(TypedDict):
    """The opens and clicks of one day."""

    opened: int
    """Deliveries that were opened."""
    clicked: int
    """Deliveries with a click."""
    date: str


class EngagementReportTotals(TypedDict):
    """A count of opens and clicks."""

    opened: int
    """Deliveries that were opened."""
    clicked: int
    """Deliveries with a click."""


class ErrorCount(TypedDict):
    """How often deliveries failed for one reason."""

    code: str
    """The `error_code` of the deliveries."""
    count: int


class EventBatchInput(TypedDict):
    """Events to record."""

    events: "list[EventInput]"


class EventDailyCount(TypedDict):
    """The events of one day."""

    date: str
    count: int
    """The number of events."""
    users: int
    """The distinct users behind them."""


class EventDefinition(TypedDict):
    """The settings and statistics of one event name."""

    id: str
    app_id: str
    name: str
    display_name: str | None
    """Its name in reports."""
    properties_schema: dict[str, str]
    """The JSON type of each property that has been seen."""
    is_conversion: bool
    """Whether the event counts as a conversion."""
    outcome_unique: bool
    """Counts at most one conversion for each user and message."""
    outcome_unattributed: bool
    """Also counts conversions that follow no message."""
    first_seen_at: str
    last_seen_at: str
    count_30d: int
    """The events in the last 30 days."""
    created_at: str
    updated_at: str


class EventDefinitionDetail(TypedDict):
    """An event definition with its recent activity."""

    id: str
    app_id: str
    name: str
    display_name: str | None
    """Its name in reports."""
    properties_schema: dict[str, str]
    """The JSON type of each property that has been seen."""
    is_conversion: bool
    """Whether the event counts as a conversion."""
    outcome_unique: bool
    """Counts at most one conversion for each user and message."""
    outcome_unattributed: bool
    """Also counts conversions that follow no message."""
    first_seen_at: str
    last_seen_at: str
    count_30d: int
    """The events in the last 30 days."""
    created_at: str
    updated_at: str
    daily: list[EventDailyCount]
    """The last 30 days."""
    properties: "list[EventPropertySummary]"
    """The properties that have been seen."""


class EventDefinitionPage(TypedDict):
    """A page of event definitions."""

    next_cursor: str | None
    """Pass it as `cursor` for the next page. Null on the last page."""
    has_more: bool
    """Whether another page follows."""
    data: list[EventDefinition]


class EventDefinitionPatchInput(TypedDict):
    """Changes to an event definition."""

    display_name: NotRequired[str | None]
    """Its name in reports."""
    is_conversion: NotRequired[bool]
    """Whether the event counts as a conversion."""
    outcome_unique: NotRequired[bool]
    """Counts at most one conversion for each user and message."""
    outcome_unattributed: NotRequired[bool]
    """Also counts conversions that follow no message."""


class EventInput(TypedDict):
    """An event to record. It names its user by `external_id` or `subscription_id`."""

    name: str
    """The name of a kind of event."""
    properties: NotRequired[Mapping[str, Any]]
    """Any JSON values by key."""
    value: NotRequired[float]
    """An amount, such as the revenue of a purchase."""
    occurred_at: NotRequired[datetime | str]
    """When it happened. The default is now."""
    subscription_id: NotRequired[str]
    """The subscription that it happened on."""
    external_id: NotRequired[str]
    """Your own id for a user."""


class EventPropertySummary(TypedDict):
    """A property seen on an event."""

    key: str
    type: str
    """Its JSON type."""
    values: "list[EventPropertyValue]"
    """Its commonest values."""


class EventPropertyValue(TypedDict):
    """A value of an event property."""

    value: str
    """The value, as text."""
    count: int
    """The events that had it."""


class EventsAccepted(TypedDict):
    """The acknowledgement of a batch of events."""

    accepted: int
    """How many events were stored."""


EventsReport = TypedDict("EventsReport", {
    "from": str,
    "to": str,
    "totals": "EventsReportTotals",
    "previous": "EventsReportTotals | None",
    "group_by": EventsReportGrouping | str,
    "name": str | None,
    "rows": "list[EventsReportRow]",
})


class EventsReportRow(TypedDict):
    """The events of one day or name."""

    count: int
    users: int
    """The distinct users behind the events."""
    key: str
    """The date or the name of the event."""


class EventsReportTotals(TypedDict):
    """A count of events."""

    count: int
    users: int
    """The distinct users behind the events."""


class Export(TypedDict):
    """A CSV file made in the background."""

    id: str
    app_id: str
    type: ExportType | str
    """What the rows of an export are."""
    filters: "ExportFilters"
    """Narrows the rows of an export."""
    status: JobState | str
    """The progress of background work."""
    row_count: int | None
    error: str | None
    download_url: str | None
    """A signed link that needs no API key, set once the export is completed."""
    requested_by: str | None
    expires_at: str | None
    """When the file and its link expire."""
    completed_at: str | None
    created_at: str


ExportFilters = TypedDict("ExportFilters", {
    "from": NotRequired[str],
    "to": NotRequired[str],
    "name": NotRequired[str],
    "status": NotRequired[str],
    "channel": NotRequired[Channel],
    "message_id": NotRequired[str],
    "campaign_id": NotRequired[str],
    "segment_id": NotRequired[str],
})


class ExportInput(TypedDict):
    """What to export."""

    type: ExportType
    """What the rows of an export are."""
    filters: NotRequired[ExportFilters]
    """Narrows the rows of an export."""


class ExportPage(TypedDict):
    """A page of exports."""

    next_cursor: str | None
    """Pass it as `cursor` for the next page. Null on the last page."""
    has_more: bool
    """Whether another page follows."""
    data: list[Export]


class FcmChannelInput(TypedDict):
    """Firebase Cloud Messaging, for `android_push`."""

    provider: Literal["fcm"]
    service_account: Any
    """The service account: its JSON file as text, or that file's fields."""


class Filter(TypedDict):
    """Selects the users who satisfy every group given. It holds at most 100 conditions, nested at most 5 deep."""

    all: NotRequired["list[FilterNode]"]
    """Every one of these must match."""
    any: NotRequired["list[FilterNode]"]
    """At least one of these must match."""
    none: NotRequired["list[FilterNode]"]
    """None of these may match."""


class FilterNode(TypedDict):
    """Either a condition (`field`, `op`, `value`) or a group (`all`, `any`, `none`), never both."""

    field: NotRequired[str]
    """What to test: `tag:<key>`, `property:<key>`, `alias:<label>`, `event:<name>`, `external_id`,
    `session_count`, `usage_seconds`, `first_seen_at`, `last_active_at` or `created_at`. With `channel`,
    `status`, `test_device` or `device:<key>`, any one subscription of the user may match.
    """
    op: NotRequired[FilterOperator]
    """How a condition compares. A missing value satisfies only `neq`, `not_in`, `not_exists` and
    `not_within_days`.
    """
    value: NotRequired[Any]
    """What to compare with: a text of up to 256 characters, a number or a boolean. `in` and `not_in` take a list
    of up to 2,000, `within_days` and `not_within_days` a number of days, `exists` and `not_exists` nothing.
    """
    all: NotRequired["list[FilterNode]"]
    """Every one of these must match."""
    any: NotRequired["list[FilterNode]"]
    """At least one of these must match."""
    none: NotRequired["list[FilterNode]"]
    """None of these may match."""


class FrequencyCap(TypedDict):
    """The most messages that a user gets in a span of hours."""

    max: int
    windowHours: int


class FrequencyRule(TypedDict):
    """The most messages that a user gets in a span of time, on some channels."""

    max: int
    window: "FrequencyWindow"
    """A span of time."""
    channels: NotRequired[list[Channel]]
    """The default is every channel."""


class FrequencyWindow(TypedDict):
    """A span of time."""

    value: int
    unit: FrequencyUnit
    """A unit of time."""


class FunnelComparison(TypedDict):
    """The same funnel in the period just before."""

    steps: list[int]
    """The users at each step."""
    overall_rate: float | None
    """The users of the last step over those of the first."""


FunnelInput = TypedDict("FunnelInput", {
    "steps": "list[FunnelStepInput]",
    "from": NotRequired[datetime | str],
    "to": NotRequired[datetime | str],
    "window_hours": NotRequired[int],
    "compare": NotRequired[bool],
    "format": NotRequired[ReportFormat],
})


FunnelReport = TypedDict("FunnelReport", {
    "from": str,
    "to": str,
    "window_hours": int,
    "overall_rate": float | None,
    "steps": "list[FunnelStep]",
    "previous": FunnelComparison | None,
})


class FunnelStep(TypedDict):
    """The users who got as far as one step."""

    name: str
    """The name of the event."""
    users: int
    conversion_rate: float | None
    """The share of the step before that got here. Null on the first step, or when that step had nobody."""
    drop_off: int
    """The users lost since the step before."""


class FunnelStepCondition(TypedDict):
    """Counts only the events with a property of this value."""

    key: str
    """The name of the property."""
    value: str
    """The value, compared as text."""


class FunnelStepInput(TypedDict):
    """One step of a funnel."""

    name: str
    """The name of the event."""
    where: NotRequired[FunnelStepCondition]
    """Counts only the events with a property of this value."""


class IdentityKey(TypedDict):
    """A P-256 public key."""

    id: str
    kid: str
    """What a token names the key by."""
    alg: IdentityKeyAlgorithm | str
    """The signature algorithm."""
    public_jwk: dict[str, str]
    """The key as a JWK."""
    label: str | None
    created_at: str
    revoked_at: str | None


class IdentityKeyInput(TypedDict):
    """A P-256 public key to register."""

    kid: NotRequired[str]
    """What tokens will name the key by. One is made if you give none."""
    label: NotRequired[str]
    public_jwk: NotRequired[Mapping[str, Any]]
    """The key as a JWK."""
    public_key_pem: NotRequired[str]
    """The key as PEM."""


class IdentityKeyList(TypedDict):
    """All identity keys of an app."""

    data: list[IdentityKey]


class Import(TypedDict):
    """A file being loaded in the background."""

    id: str
    app_id: str
    type: ImportType | str
    """`csv_users` is your own list of users; `onesignal_players` is OneSignal's subscription export."""
    status: JobState | str
    """The progress of background work."""
    file_name: str | None
    stats: "ImportStats"
    """What an import has done so far."""
    error: str | None
    """Why the whole import failed."""
    error_report_url: str | None
    """A CSV of the refused rows, each with its line and cause."""
    requested_by: str | None
    completed_at: str | None
    created_at: str


class ImportPage(TypedDict):
    """A page of imports."""

    next_cursor: str | None
    """Pass it as `cursor` for the next page. Null on the last page."""
    has_more: bool
    """Whether another page follows."""
    data: list[Import]


class ImportStats(TypedDict):
    """What an import has done so far."""

    processed: NotRequired[int]
    created_users: NotRequired[int]
    updated_users: NotRequired[int]
    created_subscriptions: NotRequired[int]
    skipped: NotRequired[int]
    errors: NotRequired[int]


class InAppAudience(TypedDict):
    """Who may see a message. An empty audience is everyone."""

    included_segments: NotRequired[list[str]]
    """Ids of the segments to include."""
    excluded_segments: NotRequired[list[str]]
    """Ids of the segments to leave out."""


class InAppBodyBlock(TypedDict):
    """A paragraph."""

    type: Literal["body"]
    """Always `body`."""
    text: dict[str, str]
    """Text by language code. A recipient gets their language, else `en`, else the first entry."""


class InAppButtonBlock(TypedDict):
    """A button."""

    type: Literal["button"]
    """Always `button`."""
    id: str
    """Your id for the button, reported with its clicks."""
    text: dict[str, str]
    """Text by language code. A recipient gets their language, else `en`, else the first entry."""
    action: "InAppAction"
    """What a tap on a button does."""
    background_color: NotRequired[str]
    """A colour as `#RRGGBB`."""
    text_color: NotRequired[str]
    """A colour as `#RRGGBB`."""


class InAppDeeplinkAction(TypedDict):
    """Opens a place in an app."""

    type: Literal["deeplink"]
    """Always `deeplink`."""
    url: str
    """A URL of any scheme, so that deep links pass."""


class InAppDismissAction(TypedDict):
    """Closes the message."""

    type: Literal["dismiss"]
    """Always `dismiss`."""


class InAppDisplay(TypedDict):
    """What a message looks like."""

    layout: InAppLayout
    """Where a message appears on the screen."""
    blocks: "list[InAppBlock]"
    """Its parts, from top to bottom."""
    background_color: NotRequired[str]
    """A colour as `#RRGGBB`."""
    text_color: NotRequired[str]
    """A colour as `#RRGGBB`."""
    dismissible: NotRequired[bool]
    """Whether the user can close it without a button. The default is true."""
    auto_dismiss_seconds: NotRequired[int]
    """Closes it after this many seconds."""


class InAppEventTrigger(TypedDict):
    """Holds at the moment that the app tracks an event."""

    kind: Literal["event"]
    """Always `event`."""
    name: str
    """The name of the event."""


class InAppFrequency(TypedDict):
    """How often one user sees a message."""

    max_impressions: NotRequired[int]
    """The most times that it is shown."""
    min_interval_seconds: NotRequired[int]
    """The least time between two showings."""
    stop_after_interaction: NotRequired[bool]
    """Stops showing it after a click or a dismissal."""


class InAppImageBlock(TypedDict):
    """A picture."""

    type: Literal["image"]
    """Always `image`."""
    url: str
    """The picture, by HTTP or HTTPS."""
    alt: NotRequired[dict[str, str]]
    """Text for screen readers."""


class InAppKeyTrigger(TypedDict):
    """Holds while a value that the app has set passes a comparison."""

    kind: Literal["trigger"]
    """Always `trigger`."""
    key: str
    """The key under which the app sets the value."""
    op: InAppTriggerOperator
    """How a trigger key is compared. `eq` and `neq` compare two numbers as numbers and anything else as text,
    `neq` holds for an unset key, and `gt` and `lt` need two numbers.
    """
    value: NotRequired[Any]
    """What to compare with. `exists` needs none."""


class InAppMessage(TypedDict):
    """A message that your app shows while it is open."""

    id: str
    app_id: str
    status: InAppStatus | str
    """Where an in-app message is in its life. Only an `active` one is shown."""
    name: str
    priority: int
    """Of the messages that match, the highest is shown. A new message has 0."""
    triggers: "list[InAppTrigger]"
    """Conditions that must all hold."""
    trigger_groups: "list[list[InAppTrigger]] | None"
    """Takes the place of `triggers`: the message shows when all conditions of any one group hold."""
    display: InAppDisplay
    """What a message looks like."""
    variants: "list[InAppVariant]"
    """Displays to test against each other."""
    audience: InAppAudience
    """Who may see a message. An empty audience is everyone."""
    frequency: InAppFrequency
    """How often one user sees a message."""
    journey_only: bool
    """Shows the message only through a journey's `show_in_app` node."""
    start_at: str | None
    """It is not shown before this time."""
    end_at: str | None
    """It is not shown after this time, which must follow `start_at`."""
    stats: "InAppStats"
    """The results of an in-app message."""
    variant_stats: "list[InAppVariantStats]"
    created_at: str
    updated_at: str


class InAppMessageInput(TypedDict):
    """A new in-app message."""

    name: str
    priority: NotRequired[int]
    """Of the messages that match, the highest is shown. A new message has 0."""
    triggers: "list[InAppTrigger]"
    """Conditions that must all hold."""
    trigger_groups: NotRequired["list[list[InAppTrigger]] | None"]
    """Takes the place of `triggers`: the message shows when all conditions of any one group hold."""
    display: InAppDisplay
    """What a message looks like."""
    variants: NotRequired["list[InAppVariant]"]
    """Displays to test against each other."""
    audience: NotRequired[InAppAudience]
    """Who may see a message. An empty audience is everyone."""
    frequency: NotRequired[InAppFrequency]
    """How often one user sees a message."""
    journey_only: NotRequired[bool]
    """Shows the message only through a journey's `show_in_app` node."""
    start_at: NotRequired[datetime | str | None]
    """It is not shown before this time."""
    end_at: NotRequired[datetime | str | None]
    """It is not shown after this time, which must follow `start_at`."""


class InAppMessagePage(TypedDict):
    """A page of in-app messages."""

    next_cursor: str | None
    """Pass it as `cursor` for the next page. Null on the last page."""
    has_more: bool
    """Whether another page follows."""
    data: list[InAppMessage]


class InAppMessageUpdateInput(TypedDict):
    """Changes to an in-app message. A list replaces the stored one."""

    name: NotRequired[str]
    priority: NotRequired[int]
    """Of the messages that match, the highest is shown. A new message has 0."""
    triggers: NotRequired["list[InAppTrigger]"]
    """Conditions that must all hold."""
    trigger_groups: NotRequired["list[list[InAppTrigger]] | None"]
    """Takes the place of `triggers`: the message shows when all conditions of any one group hold."""
    display: NotRequired[InAppDisplay]
    """What a message looks like."""
    variants: NotRequired["list[InAppVariant]"]
    """Displays to test against each other."""
    audience: NotRequired[InAppAudience]
    """Who may see a message. An empty audience is everyone."""
    frequency: NotRequired[InAppFrequency]
    """How often one user sees a message."""
    journey_only: NotRequired[bool]
    """Shows the message only through a journey's `show_in_app` node."""
    start_at: NotRequired[datetime | str | None]
    """It is not shown before this time."""
    end_at: NotRequired[datetime | str | None]
    """It is not shown after this time, which must follow `start_at`."""


class InAppOutcomeAction(TypedDict):
    """Records an outcome."""

    type: Literal["outcome"]
    """Always `outcome`."""
    name: str
    """The name of the outcome."""
    value: NotRequired[float]
    """Its worth, such as a price."""


class InAppPushPromptAction(TypedDict):
    """Asks for permission to send push notifications."""

    type: Literal["push_prompt"]
    """Always `push_prompt`."""


class InAppScreenTrigger(TypedDict):
    """Holds while the user is on a screen."""

    kind: Literal["screen"]
    """Always `screen`."""
    name: str
    """The name of the screen."""


class InAppSessionDurationTrigger(TypedDict):
    """Holds once the session has lasted long enough."""

    kind: Literal["session_duration"]
    """Always `session_duration`."""
    seconds: int
    """The least length of the session."""


class InAppSessionStartTrigger(TypedDict):
    """Holds at the moment that a session starts."""

    kind: Literal["session_start"]
    """Always `session_start`."""


class InAppSettings(TypedDict):
    """Rules for all in-app messages."""

    minIntervalSeconds: NotRequired[int]
    """The least time between any two."""


class InAppStats(TypedDict):
    """The results of an in-app message."""

    impressions: int
    """Times shown."""
    clicks: int
    """Times clicked."""
    dismissals: int
    """Times closed by the user."""
    unique_users: int
    """Users who saw it."""
    ctr: float
    """Clicks divided by impressions, or 0 with no impressions."""


class InAppStatusInput(TypedDict):
    """A new status for an in-app message."""

    status: InAppStatus
    """Where an in-app message is in its life. Only an `active` one is shown."""


class InAppTagsAction(TypedDict):
    """Sets tags on the user."""

    type: Literal["tags"]
    """Always `tags`."""
    tags: dict[str, str]
    """Short texts by key, for targeting and templates."""


class InAppTitleBlock(TypedDict):
    """A heading."""

    type: Literal["title"]
    """Always `title`."""
    text: dict[str, str]
    """Text by language code. A recipient gets their language, else `en`, else the first entry."""


class InAppUrlAction(TypedDict):
    """Opens a web page."""

    type: Literal["url"]
    """Always `url`."""
    url: str
    """The page, by HTTP or HTTPS."""


class InAppVariant(TypedDict):
    """One version of a message's display."""

    id: str
    """Your id for the variant, unique in the message."""
    name: str
    weight_percent: int
    """The variant's share of the users. The weights add up to 100."""
    display: InAppDisplay
    """What a message looks like."""


class InAppVariantStats(TypedDict):
    """The results of one variant."""

    variant_id: str
    impressions: int
    """Times shown."""
    clicks: int
    """Times clicked."""
    ctr: float
    """Clicks divided by impressions, or 0 with no impressions."""


class InboxItem(TypedDict):
    """A message in a user's inbox, as it was rendered for them."""

    id: str
    message_id: str | None
    title: str | None
    body: str | None
    url: str | None
    """Opened on a click."""
    image_url: str | None
    data: dict[str, str]
    """The `data` of the message."""
    read: bool
    """Whether it has been read."""
    read_at: str | None
    archived_at: str | None
    expires_at: str | None
    """When it leaves the inbox. Null means never."""
    created_at: str


class InboxPage(TypedDict):
    """A page of inbox items."""

    next_cursor: str | None
    """Pass it as `cursor` for the next page. Null on the last page."""
    has_more: bool
    """Whether another page follows."""
    data: list[InboxItem]
    unread_count: int
    """The unread items in the whole inbox, without archived ones."""


class InboxReadAll(TypedDict):
    """The result of marking an inbox as read."""

    updated: int
    """How many items were unread."""
    unread_count: int
    """The unread items in the whole inbox, without archived ones."""


class Journey(TypedDict):
    """An automated series of steps that each user goes through on their own."""

    id: str
    app_id: str
    name: str
    description: str | None
    status: JourneyStatus | str
    """Where a journey is in its life. Only an `active` one admits users."""
    current_version: int | None
    """The published version. Null before the first publish."""
    draft_version: int | None
    """The version being edited. Null when there are no unpublished changes."""
    trigger_kind: JourneyTriggerKind | str | None
    """The kind of its trigger node."""
    summary: "JourneySummary"
    """Counts of a journey's runs."""
    published_at: str | None
    """When it was last published."""
    created_by: str | None
    """The key or account that created it."""
    created_at: str
    updated_at: str


class JourneyAliasInput(TypedDict):
    """A user, named by an alias."""

    label: str
    """The name of a kind of user id."""
    value: str
    """The user's value for that label."""


class JourneyDetail(TypedDict):
    """A journey with its graph."""

    id: str
    app_id: str
    name: str
    description: str | None
    status: JourneyStatus | str
    """Where a journey is in its life. Only an `active` one admits users."""
    current_version: int | None
    """The published version. Null before the first publish."""
    draft_version: int | None
    """The version being edited. Null when there are no unpublished changes."""
    trigger_kind: JourneyTriggerKind | str | None
    """The kind of its trigger node."""
    summary: "JourneySummary"
    """Counts of a journey's runs."""
    published_at: str | None
    """When it was last published."""
    created_by: str | None
    """The key or account that created it."""
    created_at: str
    updated_at: str
    editing: "JourneyVersion"
    """The draft or, when there is none, the published version."""
    issues: "list[JourneyIssue]"
    """The problems in `editing`."""


class JourneyDraftInput(TypedDict):
    """The whole draft of a journey."""

    graph: "JourneyGraph"
    """The steps of a journey and the links between them, in the layout of React Flow."""
    settings: NotRequired["JourneySettings"]
    """Rules that hold across a journey."""


class JourneyEdge(TypedDict):
    """A link from one node to the next."""

    id: str
    """Your id for the edge, unique in the graph."""
    source: str
    """The id of the node that it leaves."""
    target: str
    """The id of the node that it leads to."""
    sourceHandle: NotRequired[JourneyHandle]
    """The way out of `source`. The default is `next`."""


class JourneyGoal(TypedDict):
    """An event that counts as a success during a run."""

    id: str
    """Your id for the goal, unique in the journey."""
    event_name: str
    """The event that reaches the goal."""
    exit: NotRequired[bool]
    """Whether reaching the goal ends the run."""


class JourneyGoalStats(TypedDict):
    """How often a goal was reached."""

    goal_id: str
    reached: int
    """Runs that reached it."""


class JourneyGraph(TypedDict):
    """The steps of a journey and the links between them, in the layout of React Flow."""

    nodes: "list[JourneyNode]"
    edges: list[JourneyEdge]


class JourneyInput(TypedDict):
    """A new journey."""

    name: str
    description: NotRequired[str]
    graph: NotRequired[JourneyGraph]
    """Without one, the journey starts from a minimal graph."""
    settings: NotRequired["JourneySettings"]
    """Rules that hold across a journey."""


class JourneyIssue(TypedDict):
    """A problem in a graph or its settings."""

    code: str
    """The kind of problem, for programs."""
    message: str
    """What is wrong, for people."""
    node_id: NotRequired[str]
    """The node concerned."""
    edge_id: NotRequired[str]
    """The edge concerned."""


class JourneyNode(TypedDict):
    """One step of a journey."""

    id: str
    """Your id for the node, unique in the graph."""
    type: JourneyNodeType
    """What a node does."""
    position: NotRequired["JourneyPosition"]
    """Where an editor draws a node. It has no effect on runs."""
    data: "JourneyNodeData"
    """A node's settings. Its type decides which fields apply, and publishing checks that those it needs are there."""


class JourneyNodeData(TypedDict):
    """A node's settings. Its type decides which fields apply, and publishing checks that those it needs are there."""

    label: NotRequired[str]
    """A name to display, on any node."""
    trigger: NotRequired["JourneyTrigger"]
    """For `trigger`."""
    content: NotRequired[Content]
    """What a send node sends. It overrides the template."""
    template_id: NotRequired[str]
    """The template that supplies a send node's content."""
    category: NotRequired[str]
    """The key of a send node's notification category. Users who opted out of it get nothing."""
    in_app_message_id: NotRequired[str]
    """The message that `show_in_app` shows."""
    wait: NotRequired["JourneyWait"]
    """For `wait`."""
    filter: NotRequired[Filter]
    """For `branch`: users who match leave by `yes`, the others by `no`."""


class JourneyNodeStats(TypedDict):
    """Counts of the runs that came to one node."""

    node_id: str
    node_type: JourneyNodeType | str
    """What a node does."""
    entered: int
    """Runs that reached the node."""
    completed: int
    """Runs that finished it."""
    waiting_now: int
    """Runs that wait at it."""
    skipped: int
    """Runs that skipped it."""
    failed: int
    """Runs that failed at it."""
    branches: dict[str, int]
    """Runs by the handle that they left by."""
    messages: NotRequired[dict[str, int]]
    """A send node's delivery counts, such as `sent` and `opened`."""
    variants: NotRequired["list[JourneyVariantStats]"]


class JourneyNodeUpdateInput(TypedDict):
    """Changes to one node."""

    data: NotRequired[JourneyNodeData]
    """Merged into the node's data."""
    position: NotRequired["JourneyPosition"]
    """Where an editor draws a node. It has no effect on runs."""


class JourneyPage(TypedDict):
    """A page of journeys."""

    next_cursor: str | None
    """Pass it as `cursor` for the next page. Null on the last page."""
    has_more: bool
    """Whether another page follows."""
    data: list[Journey]


class JourneyPosition(TypedDict):
    """Where an editor draws a node. It has no effect on runs."""

    x: float
    y: float


class JourneyPublishResult(TypedDict):
    """A newly published version."""

    journey: Journey
    """An automated series of steps that each user goes through on their own."""
    version: int
    """The number of the version."""
    issues: list[JourneyIssue]
    """Warnings that did not stop the publish."""


class JourneyReEntry(TypedDict):
    """The rule for entering a journey more than once."""

    mode: JourneyReEntryMode
    """Whether a user may enter again once their run has ended."""


class JourneyRun(TypedDict):
    """One user's way through a journey."""

    id: str
    journey_id: str
    user_id: str
    external_id: str | None
    """Your own id for the user."""
    version: int
    """The version that the user entered, and stays on."""
    status: JourneyRunStatus | str
    """Where a user's run stands. `active` and `waiting` runs are open."""
    current_node_id: str | None
    """The node that the run is at."""
    exit_reason: str | None
    """Why the run ended."""
    goal_id: str | None
    """The goal that the user reached."""
    entered_at: str
    next_action_at: str | None
    """When the run next moves on."""
    completed_at: str | None
    """When the run ended."""
    goal_reached_at: str | None
    context: dict[str, Any]
    """Values that the run's messages read as `custom_data`."""


class JourneyRunDetail(TypedDict):
    """A run with its steps."""

    id: str
    journey_id: str
    user_id: str
    external_id: str | None
    """Your own id for the user."""
    version: int
    """The version that the user entered, and stays on."""
    status: JourneyRunStatus | str
    """Where a user's run stands. `active` and `waiting` runs are open."""
    current_node_id: str | None
    """The node that the run is at."""
    exit_reason: str | None
    """Why the run ended."""
    goal_id: str | None
    """The goal that the user reached."""
    entered_at: str
    next_action_at: str | None
    """When the run next moves on."""
    completed_at: str | None
    """When the run ended."""
    goal_reached_at: str | None
    context: dict[str, Any]
    """Values that the run's messages read as `custom_data`."""
    journey_name: str
    steps: "list[JourneyStep]"
    """The steps so far, oldest first."""


class JourneyRunInput(TypedDict):
    """The user to enter, named by exactly one of `external_id`, `user_id` and `alias`."""

    external_id: NotRequired[str]
    """Your own id for a user."""
    user_id: NotRequired[str]
    """The user's own id."""
    alias: NotRequired[JourneyAliasInput]
    """A user, named by an alias."""
    context: NotRequired[Mapping[str, Any]]
    """Values that the run's messages read as `custom_data`."""


class JourneyRunPage(TypedDict):
    """A page of runs."""

    next_cursor: str | None
    """Pass it as `cursor` for the next page. Null on the last page."""
    has_more: bool
    """Whether another page follows."""
    data: list[JourneyRun]


class JourneyRunResult(TypedDict):
    """Whether a user entered a journey."""

    entered: bool
    """Whether a run began."""
    run: JourneyRun | None
    """The new run. Null when the user was refused."""
    reason: JourneyRefusalReason | str | None
    """Null when the user entered."""


class JourneySchedule(TypedDict):
    """The period in which users may enter."""

    start_at: NotRequired[str | None]
    """Nobody enters before this time."""
    end_at: NotRequired[str | None]
    """Nobody enters after this time."""


class JourneySettings(TypedDict):
    """Rules that hold across a journey."""

    re_entry: NotRequired[JourneyReEntry]
    """The rule for entering a journey more than once."""
    goals: NotRequired[list[JourneyGoal]]
    exit_events: NotRequired[list[str]]
    """Names of events that end a user's open run."""
    exit_tags: NotRequired[dict[str, str]]
    """Set on the user when their run ends."""
    schedule: NotRequired[JourneySchedule]
    """The period in which users may enter."""


class JourneyStats(TypedDict):
    """The results of a journey."""

    version: int | None
    """The version counted. Null when all are, or none is published."""
    summary: "JourneyStatsSummary"
    """Counts of runs, with the rate of success."""
    nodes: list[JourneyNodeStats]
    goals: list[JourneyGoalStats]
    exit_reasons: dict[str, int]
    """Ended runs by `exit_reason`."""


class JourneyStatsSummary(TypedDict):
    """Counts of runs, with the rate of success."""

    runs_total: int
    """All runs."""
    active: int
    """Runs that are still open."""
    completed: int
    """Runs that reached the end of the graph."""
    exited: int
    """Runs that were ended early."""
    failed: int
    """Runs that an error ended."""
    goal_reached: int
    """Runs that reached a goal."""
    waiting: int
    """Runs at a wait node now."""
    goal_conversion_rate: float
    """The share of runs that reached a goal, from 0 to 1."""


class JourneyStep(TypedDict):
    """What happened at one node of a run."""

    id: str
    node_id: str
    node_type: JourneyNodeType | str
    """What a node does."""
    status: JourneyStepStatus | str
    """How a step went."""
    branch: str | None
    """The handle by which the run left the node."""
    result: dict[str, Any]
    """What the step produced, such as a send node's `message_id`."""
    started_at: str
    finished_at: str | None


class JourneySummary(TypedDict):
    """Counts of a journey's runs."""

    runs_total: int
    """All runs."""
    active: int
    """Runs that are still open."""
    completed: int
    """Runs that reached the end of the graph."""
    exited: int
    """Runs that were ended early."""
    failed: int
    """Runs that an error ended."""
    goal_reached: int
    """Runs that reached a goal."""


class JourneyTrigger(TypedDict):
    """What enters a user into a journey."""

    kind: JourneyTriggerKind
    """What enters a user: your call, an event of theirs, or joining a segment."""
    event_name: NotRequired[str]
    """The event, for the kind `event`."""
    segment_id: NotRequired[str]
    """The segment, for the kind `segment`."""


class JourneyUpdateInput(TypedDict):
    """Changes to a journey's name or description."""

    name: NotRequired[str]
    description: NotRequired[str | None]


class JourneyUserRun(TypedDict):
    """A run with the name of its journey."""

    id: str
    journey_id: str
    user_id: str
    external_id: str | None
    """Your own id for the user."""
    version: int
    """The version that the user entered, and stays on."""
    status: JourneyRunStatus | str
    """Where a user's run stands. `active` and `waiting` runs are open."""
    current_node_id: str | None
    """The node that the run is at."""
    exit_reason: str | None
    """Why the run ended."""
    goal_id: str | None
    """The goal that the user reached."""
    entered_at: str
    next_action_at: str | None
    """When the run next moves on."""
    completed_at: str | None
    """When the run ended."""
    goal_reached_at: str | None
    context: dict[str, Any]
    """Values that the run's messages read as `custom_data`."""
    journey_name: str


class JourneyUserRunList(TypedDict):
    """All runs of a user."""

    data: list[JourneyUserRun]


class JourneyVariantStats(TypedDict):
    """The results of one variant of a node's message."""

    variant_id: str
    sent: int
    opened: int
    clicked: int
    converted: int
    winner: bool
    """Whether this variant won."""


class JourneyVersion(TypedDict):
    """A graph with its settings. Once published, a version never changes."""

    version: int
    """Its number, from 1."""
    graph: JourneyGraph
    """The steps of a journey and the links between them, in the layout of React Flow."""
    settings: JourneySettings
    """Rules that hold across a journey."""
    published_at: str | None
    """Null for the draft."""
    published_by: str | None
    """The key or account that published it."""
    created_at: str
    updated_at: str


class JourneyVersionList(TypedDict):
    """All versions of a journey."""

    data: list[JourneyVersion]


class JourneyWait(TypedDict):
    """How long a run stays at a wait node."""

    seconds: int
    """The length of the wait, at most a year."""


class Member(TypedDict):
    """A person with access to the organization."""

    id: str
    account_id: str
    email: str
    name: str
    role: MemberRole | str
    """What a member may do."""
    app_scopes: list[str]
    """The apps that the member is limited to. Empty means all."""
    accepted_at: str | None
    """When the invitation was accepted."""
    last_login_at: str | None
    created_at: str


class MemberList(TypedDict):
    """All members."""

    data: list[Member]


class Message(TypedDict):
    """One send, to any number of recipients."""

    id: str
    app_id: str
    source: MessageSource | str
    """What sent a message."""
    status: MessageStatus | str
    """The progress of a message. A scheduled one is `queued` until its time."""
    idempotency_key: str | None
    """The key that it was sent with."""
    name: str | None
    """Its name in reports."""
    category: str | None
    """The key of its category."""
    template_id: str | None
    campaign_id: str | None
    error: str | None
    """Why the message failed."""
    content: Content
    """What a message says on each channel. Texts may hold Liquid, which is rendered for each recipient, and so may
    links after their scheme.
    """
    target: "Target"
    """Who gets a message. The selectors (`all`, segments, ids, aliases and addresses) are united; then `filters`,
    `excluded_segments`, `channels` and `test_devices_only` narrow the result.
    """
    options: "SendOptions"
    """When and how a message is sent."""
    labels: list[str]
    """Your own labels."""
    variants: "list[MessageVariant] | None"
    """The arms of its A/B test, if it has one."""
    counts: "MessageCounts"
    """Totals over a message's deliveries. An absent count is 0."""
    requested_by: "MessageRequester"
    """Who asked for a message."""
    scheduled_for: str | None
    """The time that it is held until."""
    started_at: str | None
    """When sending began."""
    completed_at: str | None
    """When sending ended."""
    created_at: str
    updated_at: str


class MessageCounts(TypedDict):
    """Totals over a message's deliveries. An absent count is 0."""

    targeted: NotRequired[int]
    """Selected by the target."""
    suppressed: NotRequired[int]
    """Held back by a preference, a suppression or a cap."""
    sent: NotRequired[int]
    """Handed to a provider."""
    delivered: NotRequired[int]
    """Confirmed as delivered."""
    failed: NotRequired[int]
    """Refused by a provider."""
    errored: NotRequired[int]
    """Stopped by an error before a provider answered."""
    expired: NotRequired[int]
    """Not sent within `ttl`."""
    opened: NotRequired[int]
    """Opened by the recipient."""
    clicked: NotRequired[int]
    """Clicked by the recipient."""
    converted: NotRequired[int]
    """Followed by a conversion event."""
    bounced: NotRequired[int]
    """Returned as undeliverable."""
    complained: NotRequired[int]
    """Reported as spam."""
    unsubscribed: NotRequired[int]
    """Led the recipient to unsubscribe."""
    sms_segments: NotRequired[int]
    """The SMS parts that were sent."""


class MessagePage(TypedDict):
    """A page of messages."""

    next_cursor: str | None
    """Pass it as `cursor` for the next page. Null on the last page."""
    has_more: bool
    """Whether another page follows."""
    data: list[Message]


class MessageRequester(TypedDict):
    """Who asked for a message."""

    type: MessageRequesterType | str
    """The kind of caller that asked for a message."""
    id: NotRequired[str]
    """The id of the key or account."""


class MessageVariant(TypedDict):
    """One arm of an A/B test."""

    id: str
    name: str
    weight_percent: int
    """Its share of the recipients."""
    is_control: bool
    """Whether it is the control group."""


MessagesReport = TypedDict("MessagesReport", {
    "from": str,
    "to": str,
    "totals": "MessagesReportTotals",
    "previous": "MessagesReportTotals | None",
    "group_by": MessagesReportGrouping | str,
    "rows": "list[MessagesReportRow]",
})


class MessagesReportRow(TypedDict):
    """The deliveries of one day, channel or campaign."""

    sent: int
    """Deliveries that a provider accepted."""
    delivered: int
    """Deliveries known to have arrived."""
    failed: int
    """Deliveries that could not be sent."""
    opened: int
    """Deliveries that were opened."""
    clicked: int
    """Deliveries with a click."""
    converted: int
    """Deliveries that led to a conversion."""
    key: str
    """The date, the channel or the id of the campaign."""
    label: str
    """A name for the row to show to people."""


class MessagesReportTotals(TypedDict):
    """The deliveries of a whole period."""

    sent: int
    """Deliveries that a provider accepted."""
    delivered: int
    """Deliveries known to have arrived."""
    failed: int
    """Deliveries that could not be sent."""
    opened: int
    """Deliveries that were opened."""
    clicked: int
    """Deliveries with a click."""
    converted: int
    """Deliveries that led to a conversion."""
    delivery_rate: float | None
    """`delivered` over `sent`. Null when nothing was sent."""
    open_rate: float | None
    """`opened` over `sent`. Null when nothing was sent."""
    click_rate: float | None
    """`clicked` over `sent`. Null when nothing was sent."""


class MockChannelInput(TypedDict):
    """A provider for any channel that sends nothing."""

    provider: Literal["mock"]
    from_address: NotRequired[str]
    """An email address."""
    from_name: NotRequired[str]
    dkim_selector: NotRequired[str]


class NetgsmChannelInput(TypedDict):
    """Netgsm, for `sms`."""

    provider: Literal["netgsm"]
    usercode: str
    msgheader: str
    """The sender name."""
    password: NotRequired[str]
    """A secret. Left out, the stored one stays."""
    iys_filter: NotRequired[IysFilter]
    """The İYS consent check: `0` for none, `11` for individuals, `12` for merchants."""


class NotificationEstimate(TypedDict):
    """The reach of a target."""

    recipients: int
    """The subscriptions that would get the message."""
    by_channel: dict[str, int]
    """The recipients on each channel."""
    new_contacts: int
    """The addresses and numbers in the target that have no subscription yet."""
    external_id_missing: list[str]
    """The external ids in the target that no user has."""


class NotificationEstimateInput(TypedDict):
    """A target to count."""

    app_id: NotRequired[str]
    """The app. A key that is bound to one app may leave it out."""
    target: "Target"
    """Who is to get a message. A target without a selector, or with an unknown segment, is refused; one that
    matches nobody is accepted.
    """
    include_unsubscribed: NotRequired[bool]
    """Also counts unsubscribed subscriptions."""


class NotificationInput(TypedDict):
    """A message to send: its target, content and send options."""

    headings: NotRequired[Mapping[str, str]]
    """The title."""
    contents: NotRequired[Mapping[str, str]]
    """The body of a push, and the text of an SMS."""
    subtitle: NotRequired[Mapping[str, str]]
    """A line under the title."""
    url: NotRequired[str]
    """Opened on a click."""
    app_url: NotRequired[str]
    """Opened by mobile apps in place of `url`."""
    big_picture: NotRequired[str]
    """A large image."""
    data: NotRequired[Mapping[str, str]]
    """Texts that are handed to your app with the push."""
    buttons: NotRequired[list[Button]]
    """Action buttons on iOS and Android."""
    custom_data: NotRequired[Mapping[str, Any]]
    """Variables for Liquid, read as `custom_data.<key>`."""
    ios_attachments: NotRequired[Mapping[str, str]]
    """Media to attach on iOS, by an id of your choice."""
    ios_sound: NotRequired[str]
    """A sound file in the iOS app."""
    ios_category: NotRequired[str]
    """A notification category that the iOS app registered."""
    thread_id: NotRequired[str]
    """iOS groups the notifications that share it."""
    ios_badge_type: NotRequired[IosBadgeType]
    """Whether the badge is left alone, set to `ios_badge_count` or raised by it."""
    ios_badge_count: NotRequired[int]
    """The number that `ios_badge_type` applies."""
    ios_interruption_level: NotRequired[IosInterruptionLevel]
    """How far a notification may interrupt on iOS."""
    ios_relevance_score: NotRequired[float]
    """The rank in the iOS notification summary, where 1 is highest."""
    target_content_identifier: NotRequired[str]
    """The window of the iOS app to bring forward."""
    content_available: NotRequired[bool]
    """Wakes the app in the background. With it, a push needs no text."""
    mutable_content: NotRequired[bool]
    """Lets the iOS app's service extension change the notification."""
    android_channel_id: NotRequired[str]
    """The Android notification channel."""
    android_group: NotRequired[str]
    """Android groups the notifications that share it."""
    android_sound: NotRequired[str]
    """A sound resource in the Android app."""
    small_icon: NotRequired[str]
    """The Android resource for the status bar icon."""
    large_icon: NotRequired[str]
    """A link, or the name of an Android resource."""
    android_accent_color: NotRequired[str]
    """`RRGGBB` or `AARRGGBB`, without `#`."""
    android_visibility: NotRequired[int]
    """What the lock screen shows: 1 everything, 0 that there is a notification, -1 nothing."""
    chrome_web_icon: NotRequired[str]
    """The icon in browsers."""
    chrome_web_image: NotRequired[str]
    """A large image in browsers."""
    chrome_web_badge: NotRequired[str]
    """A small monochrome icon in browsers."""
    web_push_topic: NotRequired[str]
    """A web push replaces an undelivered one with the same topic."""
    web_buttons: NotRequired[list[Button]]
    """Action buttons in browsers."""
    require_interaction: NotRequired[bool]
    """Keeps a web push on screen until the user acts on it."""
    email_subject: NotRequired[str]
    email_preheader: NotRequired[str]
    """The preview that mail clients show after the subject."""
    email_body: NotRequired[str]
    """HTML or plain text."""
    email_mjml: NotRequired[str]
    """MJML source, as an alternative to `email_body`."""
    email_from_name: NotRequired[str]
    """Replaces the channel's sender name."""
    email_from_address: NotRequired[str]
    """Replaces the channel's sender address."""
    email_reply_to_address: NotRequired[str]
    """Where replies go."""
    disable_email_click_tracking: NotRequired[bool]
    """Leaves the email's links as they are."""
    sms_from: NotRequired[str]
    """Replaces the channel's sender number or name."""
    disable_sms_link_shortening: NotRequired[bool]
    """Leaves the links in an SMS as they are."""
    sms_media_urls: NotRequired[list[str]]
    """Media to send as MMS."""
    add_to_inbox: NotRequired[bool]
    """Also puts the message in each targeted user's inbox."""
    inbox_ttl: NotRequired[int]
    """Seconds until the inbox item expires."""
    send_after: NotRequired[datetime | str]
    """Holds the message until this time. A time in the past means now."""
    delayed_option: NotRequired[DelayedOption]
    """When each recipient gets a message: `timezone` at `delivery_time_of_day` in their own zone, `optimized` at a
    time chosen for them.
    """
    delivery_time_of_day: NotRequired[str]
    """The local time of delivery, which `delayed_option: timezone` needs."""
    collapse_id: NotRequired[str]
    """On a device, a push replaces an earlier one with the same id."""
    priority: NotRequired[int]
    """10 delivers at once; 5 lets the device save power."""
    ttl: NotRequired[int]
    """Seconds until an undelivered message expires. The default is the app's `defaultTtlSeconds`."""
    throttle_rate_per_minute: NotRequired[int]
    """The most deliveries in a minute. 0 means no limit."""
    frequency_cap_exempt: NotRequired[bool]
    """Ignores the app's frequency caps."""
    quiet_hours_exempt: NotRequired[bool]
    """Ignores the app's quiet hours."""
    one_per_user: NotRequired[bool]
    """Sends to only one subscription of each user."""
    include_unsubscribed: NotRequired[bool]
    """Also sends to unsubscribed subscriptions, as a receipt or a password reset may need."""
    app_id: NotRequired[str]
    """The app. A key that is bound to one app may leave it out."""
    idempotency_key: NotRequired[str]
    """The same as the `Idempotency-Key` header. If both are sent, they must be equal."""
    target: "Target"
    """Who is to get a message. A target without a selector, or with an unknown segment, is refused; one that
    matches nobody is accepted.
    """
    template_id: NotRequired[str]
    """A template to take the content from. Content in this request overrides it, field by field."""
    name: NotRequired[str]
    """A name for reports. Recipients do not see it."""
    labels: NotRequired[list[str]]
    """Your own labels, to find the message by."""
    category: NotRequired[str]
    """The key of a category. Users who opted out of it get nothing."""


class NotificationReceipt(TypedDict):
    """The acknowledgement of a send."""

    id: str
    """The id of the message."""
    status: MessageStatus | str
    """The progress of a message. A scheduled one is `queued` until its time."""
    recipients_estimate: int
    """The subscriptions that the target matches now."""
    external_id_missing: list[str]
    """The external ids in the target that no user has."""


class Ok(TypedDict):
    """The answer of an operation that has nothing to report."""

    ok: bool
    """Always true."""


class OnboardingState(TypedDict):
    """Progress through the first steps in a dashboard."""

    step: int
    simulation: NotRequired[bool]
    completed_at: NotRequired[str | None]


class Organization(TypedDict):
    """The owner of apps, keys and a plan."""

    id: str
    name: str
    slug: str
    plan_code: str
    """The plan, such as `free` or `enterprise`."""
    status: AccountStatus | str
    """Whether an organization or an app can be used."""
    settings: "OrganizationSettings"
    """Policies of the organization."""
    created_at: str


class OrganizationSettings(TypedDict):
    """Policies of the organization."""

    mfaRequired: NotRequired[bool]
    """Whether members need a second factor to sign in."""
    ipAllowlist: NotRequired[list[str]]
    """The addresses that members may sign in from."""
    retentionDays: NotRequired[int]
    """How long history is kept."""
    sessionMaxHours: NotRequired[int]
    """The longest life of a member's sign-in."""


class OverviewCampaign(TypedDict):
    """A recent campaign and its results."""

    id: str
    name: str
    type: CampaignType | str
    """How a campaign is started."""
    status: CampaignStatus | str
    """Where a campaign is in its life. One that awaits approval is a `draft`."""
    sent: int
    """Deliveries that a provider accepted."""
    opened: int
    """Deliveries that were opened."""
    clicked: int
    """Deliveries with a click."""
    updated_at: str


class OverviewChannel(TypedDict):
    """The health of one channel."""

    channel: Channel | str
    """A way to reach a user."""
    provider: Provider | str | None
    """Null until the channel is configured."""
    status: ChannelStatus | str
    """Whether a channel has a provider that works."""
    last_error: str | None
    """The provider's latest complaint."""
    active_subscriptions: int
    """Subscriptions that can be sent to now."""


class OverviewDay(TypedDict):
    """The deliveries of one day."""

    date: str
    sent: int
    """Deliveries that a provider accepted."""
    delivered: int
    """Deliveries known to have arrived."""
    failed: int
    """Deliveries that could not be sent."""
    opened: int
    """Deliveries that were opened."""


class OverviewKpis(TypedDict):
    """The headline figures of a period."""

    sent: int
    """Deliveries that a provider accepted."""
    delivered: int
    """Deliveries known to have arrived."""
    failed: int
    """Deliveries that could not be sent."""
    opened: int
    """Deliveries that were opened."""
    clicked: int
    """Deliveries with a click."""
    delivery_rate: float | None
    """`delivered` over `sent`. Null when nothing was sent."""
    open_rate: float | None
    """`opened` over `sent`. Null when nothing was sent."""
    click_rate: float | None
    """`clicked` over `sent`. Null when nothing was sent."""
    active_subscriptions: int
    """Subscriptions that can be sent to now."""
    new_subscriptions: int
    """Subscriptions made in the period."""
    opt_outs: int
    """Subscriptions that their users ended in the period."""


OverviewReport = TypedDict("OverviewReport", {
    "from": str,
    "to": str,
    "range": OverviewRange | str,
    "kpis": OverviewKpis,
    "series": list[OverviewDay],
    "recent_messages": list[Message],
    "recent_campaigns": list[OverviewCampaign],
    "top_errors": list[ErrorCount],
    "channels": list[OverviewChannel],
})


class PlatformFlags(TypedDict):
    """The platforms that an app uses."""

    ios: NotRequired[bool]
    android: NotRequired[bool]
    web: NotRequired[bool]
    email: NotRequired[bool]
    sms: NotRequired[bool]


class Preference(TypedDict):
    """Whether a user gets the messages of a category."""

    category: str
    """The key of the category."""
    channel: Channel | str | None
    """The channel that it applies to. Null means all."""
    opted_in: bool
    """Whether the user gets them."""
    explicit: bool
    """True for a choice that was made, false for the category's default."""
    source: str | None
    """Where the choice was made, such as `api`, `sdk` or `preference_center`."""
    updated_at: str | None
    """When the choice was made."""


class PreferenceCenterSettings(TypedDict):
    """The page on which users choose what they get."""

    enabled: NotRequired[bool]
    brandName: NotRequired[str]
    logoUrl: NotRequired[str]
    accentColor: NotRequired[str]
    """A colour as `#RRGGBB`."""
    customUnsubscribeUrl: NotRequired[str]
    texts: NotRequired["dict[str, PreferenceCenterText]"]
    """The texts, by two-letter language code."""


class PreferenceCenterText(TypedDict):
    """The wording of the page in one language."""

    title: NotRequired[str]
    description: NotRequired[str]
    unsubscribeAll: NotRequired[str]
    saved: NotRequired[str]


class PreferenceInput(TypedDict):
    """A choice to record for a user."""

    category: str
    """The key of the category."""
    channel: NotRequired[Channel | None]
    """The channel that it applies to. Null or absent means all."""
    opted_in: bool
    """Whether the user wants its messages."""


ProvidersReport = TypedDict("ProvidersReport", {
    "from": str,
    "to": str,
    "totals": "ProvidersReportTotals",
    "previous": "ProvidersReportTotals | None",
    "rows": "list[ProvidersReportRow]",
})


class ProvidersReportRow(TypedDict):
    """The work of one provider on one channel."""

    sent: int
    """Deliveries that a provider accepted."""
    failed: int
    """Deliveries that could not be sent."""
    failure_rate: float | None
    """`failed` over `sent` plus `failed`. Null when both are 0."""
    channel: Channel | str
    """A way to reach a user."""
    provider: str | None
    """Null for deliveries that reached no provider."""
    latency_p50_ms: float | None
    """The median time to send."""
    latency_p95_ms: float | None
    """The time within which 95% were sent."""
    errors: list[ErrorCount]


class ProvidersReportTotals(TypedDict):
    """Deliveries by whether a provider took them."""

    sent: int
    """Deliveries that a provider accepted."""
    failed: int
    """Deliveries that could not be sent."""
    failure_rate: float | None
    """`failed` over `sent` plus `failed`. Null when both are 0."""


class Purchase(TypedDict):
    """Something that a user bought."""

    sku: str
    """Your id for the product."""
    amount: float
    """The price."""
    iso: NotRequired[str]
    """The ISO 4217 currency code."""
    count: NotRequired[int]
    """How many were bought. Left out, it is 1."""


class QuietHours(TypedDict):
    """A daily span in which deliveries wait."""

    start: str
    """A time on the 24-hour clock, as `HH:MM`."""
    end: str
    """A time on the 24-hour clock, as `HH:MM`."""
    timezoneMode: QuietHoursZone
    """Whose clock counts: the recipient's or the app's."""


class ResendChannelInput(TypedDict):
    """Resend, for `email`."""

    from_address: str
    """An email address."""
    from_name: NotRequired[str]
    reply_to: NotRequired[str]
    """An email address."""
    postal_address: NotRequired[str]
    dkim_selector: NotRequired[str]
    provider: Literal["resend"]
    api_key: NotRequired[str]
    """A secret. Left out, the stored one stays."""
    webhook_secret: NotRequired[str]
    """A secret. Left out, the stored one stays."""


class RetentionCohort(TypedDict):
    """The users first seen in one week."""

    week: str
    """The Monday on which the week starts."""
    users: int
    retention: list[float | None]
    """The share active in each week, starting with the cohort's own. Weeks yet to come are null."""


class RetentionReport(TypedDict):
    """How many users come back, week by week."""

    weeks: int
    """How many weeks the report covers."""
    cohorts: list[RetentionCohort]
    average: list[float | None]
    """The share active in each week, over all cohorts."""


class SdkSetupState(TypedDict):
    """Progress through client set-up in a dashboard."""

    version: int
    platform: str | None
    step: str
    furthest: str
    variant: NotRequired[str | None]
    detectedSubscriptionId: NotRequired[str | None]
    testMessageId: NotRequired[str | None]
    completedAt: NotRequired[str | None]


class Segment(TypedDict):
    """A saved filter."""

    id: str
    app_id: str
    name: str
    description: str | None
    """A note for your team."""
    definition: Filter
    """Selects the users who satisfy every group given. It holds at most 100 conditions, nested at most 5 deep."""
    is_dynamic: bool
    """Whether members follow the filter over time."""
    estimated_count: int | None
    """The subscribed subscriptions of its members at the last count."""
    estimated_at: str | None
    """When it was last counted."""
    created_by: str | None
    """The id of the key or account that made it."""
    created_at: str
    updated_at: str


class SegmentCampaign(TypedDict):
    """A campaign that uses a segment."""

    id: str
    name: str
    status: CampaignStatus | str
    """Where a campaign is in its life. One that awaits approval is a `draft`."""
    type: CampaignType | str
    """How a campaign is started."""
    usage: SegmentUsage
    """Whether a campaign's audience includes or excludes a segment."""
    created_at: str


class SegmentCampaignList(TypedDict):
    """The campaigns that use a segment."""

    data: list[SegmentCampaign]


class SegmentEstimate(TypedDict):
    """The size of a segment."""

    segment_id: str | None
    subscriptions: int
    """The subscribed subscriptions of the matching users."""
    users: int
    """The matching users."""
    sampled: bool
    """Whether the counts were scaled up from a sample."""
    estimated_at: str
    """When the count was made."""
    cached: bool
    """Whether an earlier count was reused."""


class SegmentInput(TypedDict):
    """A segment to create."""

    name: str
    description: NotRequired[str | None]
    """A note for your team."""
    definition: Filter
    """A filter that you send. An empty filter or group is refused, because it would select everyone."""
    is_dynamic: NotRequired[bool]
    """Whether members follow the filter over time. False fixes them when the segment is saved."""


class SegmentPage(TypedDict):
    """A page of segments."""

    next_cursor: str | None
    """Pass it as `cursor` for the next page. Null on the last page."""
    has_more: bool
    """Whether another page follows."""
    data: list[Segment]


class SegmentPatchInput(TypedDict):
    """Changes to a segment."""

    name: NotRequired[str]
    description: NotRequired[str | None]
    """A note for your team."""
    definition: NotRequired[Filter]
    """A filter that you send. An empty filter or group is refused, because it would select everyone."""
    is_dynamic: NotRequired[bool]
    """Whether members follow the filter over time. False fixes them when the segment is saved."""


class SegmentPreview(TypedDict):
    """What a filter matches."""

    subscriptions: int
    """The subscribed subscriptions of the matching users."""
    users: int
    """The matching users."""
    sampled: bool
    """Whether the counts were scaled up from a sample."""
    sample: "list[SegmentSampleUser]"
    """Some of the matching users."""


class SegmentPreviewInput(TypedDict):
    """A filter to try."""

    definition: Filter
    """A filter that you send. An empty filter or group is refused, because it would select everyone."""
    limit: NotRequired[int]
    """The most users in the sample."""


class SegmentSampleUser(TypedDict):
    """A user that a filter matches."""

    id: str
    external_id: str | None
    """Your own id for the user."""
    tags: dict[str, str]
    """Short texts by key, for targeting and templates."""
    last_active_at: str


class SendOptions(TypedDict):
    """When and how a message is sent."""

    send_after: NotRequired[str]
    """Holds the message until this time. A time in the past means now."""
    delayed_option: NotRequired[DelayedOption]
    """When each recipient gets a message: `timezone` at `delivery_time_of_day` in their own zone, `optimized` at a
    time chosen for them.
    """
    delivery_time_of_day: NotRequired[str]
    """The local time of delivery, which `delayed_option: timezone` needs."""
    collapse_id: NotRequired[str]
    """On a device, a push replaces an earlier one with the same id."""
    priority: NotRequired[int]
    """10 delivers at once; 5 lets the device save power."""
    ttl: NotRequired[int]
    """Seconds until an undelivered message expires. The default is the app's `defaultTtlSeconds`."""
    throttle_rate_per_minute: NotRequired[int]
    """The most deliveries in a minute. 0 means no limit."""
    frequency_cap_exempt: NotRequired[bool]
    """Ignores the app's frequency caps."""
    quiet_hours_exempt: NotRequired[bool]
    """Ignores the app's quiet hours."""
    one_per_user: NotRequired[bool]
    """Sends to only one subscription of each user."""
    include_unsubscribed: NotRequired[bool]
    """Also sends to unsubscribed subscriptions, as a receipt or a password reset may need."""


class SesChannelInput(TypedDict):
    """Amazon SES, for `email`."""

    from_address: str
    """An email address."""
    from_name: NotRequired[str]
    reply_to: NotRequired[str]
    """An email address."""
    postal_address: NotRequired[str]
    dkim_selector: NotRequired[str]
    provider: Literal["ses"]
    region: str
    access_key_id: str
    secret_access_key: NotRequired[str]
    """A secret. Left out, the stored one stays."""
    configuration_set: NotRequired[str]


class SmsSettings(TypedDict):
    """Replies to SMS keywords."""

    helpReply: NotRequired[str]
    stopReply: NotRequired[str]
    autoReply: NotRequired[bool]


class SmtpChannelInput(TypedDict):
    """An SMTP server, for `email`."""

    from_address: str
    """An email address."""
    from_name: NotRequired[str]
    reply_to: NotRequired[str]
    """An email address."""
    postal_address: NotRequired[str]
    dkim_selector: NotRequired[str]
    provider: Literal["smtp"]
    host: str
    port: int
    secure: bool
    """Whether the connection starts with TLS."""
    username: NotRequired[str]
    password: NotRequired[str]
    """A secret. Left out, the stored one stays."""


class Subscription(TypedDict):
    """One place at which a user is reached on one channel."""

    id: str
    app_id: str
    user_id: str | None
    channel: Channel | str
    """A way to reach a user."""
    token: str
    """The push token, address or number, in its canonical form."""
    status: SubscriptionStatus | str
    """Whether a subscription can be sent to. `pending` is a device that cannot take pushes yet, and `invalid` a
    token that its provider rejected.
    """
    unsubscribe_reason: UnsubscribeReason | str | None
    """Why it stopped."""
    device: Device
    """What is known of the device behind a subscription."""
    test_device: bool
    """Whether test sends reach it."""
    test_device_name: str | None
    """Your name for the test device."""
    last_active_at: str
    last_sent_at: str | None
    last_delivered_at: str | None
    opted_in_at: str | None
    unsubscribed_at: str | None
    created_at: str


class SubscriptionInput(TypedDict):
    """A subscription to add. An app has one for each channel and token."""

    channel: Channel
    """A way to reach a user."""
    token: str
    """The push token, email address, phone number with its country code, or web push subscription as JSON text."""
    device: NotRequired[Device]
    """Facts to record about a device."""
    status: NotRequired[SubscriptionStatusInput]
    """A new subscription is `subscribed` by default. Only an update resubscribes one that is `unsubscribed`."""


class SubscriptionOwnerInput(TypedDict):
    """The new owner of a subscription."""

    external_id: str
    """Your own id for a user."""


class SubscriptionPatchInput(TypedDict):
    """Changes to a subscription."""

    token: NotRequired[str]
    """The push token, email address, phone number with its country code, or web push subscription as JSON text."""
    device: NotRequired[Device]
    """Facts to record about a device."""
    status: NotRequired[SubscriptionStatusInput]
    """The statuses that you can give a subscription."""
    test_device: NotRequired[bool]
    """Whether test sends reach it."""
    test_device_name: NotRequired[str | None]
    """Your name for the test device."""


SubscriptionsReport = TypedDict("SubscriptionsReport", {
    "from": str,
    "to": str,
    "totals": "SubscriptionsReportTotals",
    "previous": "SubscriptionsReportTotals | None",
    "rows": "list[SubscriptionsReportRow]",
    "by_channel": "list[SubscriptionsReportChannel]",
})


class SubscriptionsReportChannel(TypedDict):
    """The subscriptions gained and lost on one channel."""

    channel: Channel | str
    """A way to reach a user."""
    active: int
    """Subscriptions that can be sent to now."""
    new: int
    """Subscriptions made in the period."""
    unsubscribed: int
    """Subscriptions that ended in the period."""


class SubscriptionsReportRow(TypedDict):
    """The subscriptions gained and lost on one day."""

    date: str
    new: int
    """Subscriptions made in the period."""
    unsubscribed: int
    """Subscriptions that ended in the period."""
    opt_outs: int
    """The part of `unsubscribed` that users chose themselves."""
    net: int
    """`new` less `unsubscribed`."""


class SubscriptionsReportTotals(TypedDict):
    """The subscriptions gained and lost in a whole period."""

    active: int
    """Subscriptions that can be sent to now."""
    new: int
    """Subscriptions made in the period."""
    unsubscribed: int
    """Subscriptions that ended in the period."""
    opt_outs: int
    """The part of `unsubscribed` that users chose themselves."""
    net: int
    """`new` less `unsubscribed`."""


class Suppression(TypedDict):
    """An address that gets no email or SMS."""

    id: str
    app_id: str
    channel: SuppressionChannel | str
    """A channel whose addresses can be suppressed."""
    value_masked: str
    """The address with most of its characters hidden."""
    reason: SuppressionReason | str
    """Why an address is suppressed."""
    source: str
    """What made the entry, such as `api`."""
    detail: dict[str, Any]
    """Facts from the source, such as your `note`."""
    expires_at: str | None
    """When the entry stops applying. Null means never."""
    created_at: str
    updated_at: str


class SuppressionInput(TypedDict):
    """An address to suppress."""

    channel: SuppressionChannel
    """A channel whose addresses can be suppressed."""
    value: str
    """The email address or phone number."""
    reason: NotRequired[SuppressionReason]
    """The default is `manual`."""
    expires_at: NotRequired[datetime | str]
    """When the entry stops applying."""
    note: NotRequired[str]
    """Kept as `detail.note`."""


class SuppressionPage(TypedDict):
    """A page of suppressions."""

    next_cursor: str | None
    """Pass it as `cursor` for the next page. Null on the last page."""
    has_more: bool
    """Whether another page follows."""
    data: list[Suppression]


class Target(TypedDict):
    """Who gets a message. The selectors (`all`, segments, ids, aliases and addresses) are united; then `filters`,
    `excluded_segments`, `channels` and `test_devices_only` narrow the result.
    """

    all: NotRequired[bool]
    """Selects everyone in the app."""
    include_subscription_ids: NotRequired[list[str]]
    """Selects these subscriptions."""
    include_external_ids: NotRequired[list[str]]
    """Selects these users, by your own ids."""
    include_aliases: NotRequired[dict[str, list[str]]]
    """Selects users by alias: the values for each label, which may be `external_id`."""
    included_segments: NotRequired[list[str]]
    """Selects the members of these segments, by id or name."""
    excluded_segments: NotRequired[list[str]]
    """Leaves out the members of these segments, by id or name."""
    filters: NotRequired[Filter]
    """Keeps only the users that match. Without a selector, it selects from everyone."""
    channels: NotRequired[list[Channel]]
    """Keeps only these channels."""
    test_devices_only: NotRequired[bool]
    """Keeps only test devices. Without a selector, it selects all of them."""
    email_to: NotRequired[list[str]]
    """Selects these email addresses. An unknown one becomes a subscription."""
    include_phone_numbers: NotRequired[list[str]]
    """Selects these phone numbers. An unknown one becomes a subscription."""


class Template(TypedDict):
    """Saved content that messages can refer to by `template_id`."""

    id: str
    app_id: str
    name: str
    channel: Channel | str | None
    """Null means that the template serves several channels."""
    current_version: int
    """The number of the version that `content` holds."""
    tags: list[str]
    """Your own labels for the template."""
    content: Content
    """What a message says on each channel. Texts may hold Liquid, which is rendered for each recipient, and so may
    links after their scheme.
    """
    created_by: str | None
    """The member or key that made it."""
    created_at: str
    updated_at: str


class TemplateCopyInput(TypedDict):
    """Where to copy a template."""

    target_app_id: str
    """The app that gets the copy."""
    name: NotRequired[str]
    """The default is the name of the original."""


class TemplateInput(TypedDict):
    """A new template."""

    name: str
    channel: NotRequired[Channel | None]
    """Null means that the template serves several channels."""
    tags: NotRequired[list[str]]
    """Your own labels for the template."""
    content: Content
    """What a message is to say on each channel."""


class TemplatePage(TypedDict):
    """A page of templates."""

    next_cursor: str | None
    """Pass it as `cursor` for the next page. Null on the last page."""
    has_more: bool
    """Whether another page follows."""
    data: list[Template]


class TemplatePatch(TypedDict):
    """Changes to a template."""

    name: NotRequired[str]
    channel: NotRequired[Channel | None]
    """Null means that the template serves several channels."""
    tags: NotRequired[list[str]]
    """Your own labels for the template."""
    content: NotRequired[Content]
    """Replaces the content whole."""


class TemplatePreview(TypedDict):
    """A template as one recipient would get it."""

    channel: Channel | str
    """A way to reach a user."""
    language: str
    """The language that the texts were picked for."""
    title: str | None
    subtitle: str | None
    body: str | None
    url: str | None
    """What a tap opens."""
    image_url: str | None
    icon_url: str | None
    buttons: "list[TemplatePreviewButton]"
    data: dict[str, str]
    """The values that the app would get."""
    warnings: list[str]
    """Things to check before sending, in English."""
    email: NotRequired["TemplatePreviewEmail | None"]
    """Filled only for the `email` channel."""
    sms: NotRequired["TemplatePreviewSms | None"]
    """Filled only for the `sms` channel."""


class TemplatePreviewButton(TypedDict):
    """A rendered button."""

    id: str
    text: str
    url: str | None


class TemplatePreviewEmail(TypedDict):
    """A rendered email."""

    subject: str
    preheader: str | None
    """The line that mail programs show after the subject."""
    html: str
    text: str
    """The body as plain text."""


class TemplatePreviewSms(TypedDict):
    """A rendered SMS and its size."""

    body: str
    encoding: SmsEncoding | str
    """The alphabet of an SMS: GSM 7-bit, the same with the Turkish table, or UCS-2 for anything else."""
    characters: int
    """The length of the text in its encoding."""
    segments: int
    """The parts in which it would be sent."""
    per_segment: int
    """The characters that fit in one part."""
    non_gsm_characters: list[str]
    """The characters that the GSM alphabet lacks."""
    turkish_characters: list[str]
    """The characters that need the Turkish table."""


class TemplateRenderInput(TypedDict):
    """What to preview, and for whom. Every field may be left out."""

    channel: NotRequired[Channel]
    """The default is `ios_push`."""
    language: NotRequired[str]
    """The language of the sample user."""
    version: NotRequired[int]
    """The default is the current version."""
    user: NotRequired["TemplateSampleUser"]
    """Sample data for a preview. No stored user is read."""
    custom_data: NotRequired[Mapping[str, Any]]
    """Variables, read as `custom_data.<key>`."""
    content: NotRequired[Content]
    """Unsaved content to preview in place of the template's."""


class TemplateSampleUser(TypedDict):
    """Sample data for a preview. No stored user is read."""

    external_id: NotRequired[str]
    tags: NotRequired[Mapping[str, str]]
    properties: NotRequired[Mapping[str, Any]]


class TemplateStats(TypedDict):
    """The results of the messages that used a template."""

    template_id: str
    messages: int
    """Messages that used the template."""
    campaigns: int
    """Campaigns that used the template."""
    targeted: int
    """Recipients that the messages selected."""
    sent: int
    delivered: int
    opened: int
    clicked: int
    converted: int
    open_rate: float
    """`opened` over `sent`, or 0 when nothing was sent."""
    click_rate: float
    """`clicked` over `sent`, or 0 when nothing was sent."""
    conversion_rate: float
    """`converted` over `sent`, or 0 when nothing was sent."""
    last_used_at: str | None
    """Null if the template was never used."""


class TemplateVersion(TypedDict):
    """The content of a template at one time."""

    id: str
    version: int
    """Counts up from 1."""
    content: Content
    """What a message says on each channel. Texts may hold Liquid, which is rendered for each recipient, and so may
    links after their scheme.
    """
    created_by: str | None
    """The member or key that made it."""
    created_at: str


class TemplateVersionList(TypedDict):
    """Every version of a template."""

    data: list[TemplateVersion]


class TwilioChannelInput(TypedDict):
    """Twilio, for `sms`."""

    provider: Literal["twilio"]
    account_sid: str
    auth_token: NotRequired[str]
    """A secret. Left out, the stored one stays."""
    from_number: NotRequired[str]
    messaging_service_sid: NotRequired[str]


class UsageMetric(TypedDict):
    """One measure of usage."""

    metric: str
    """The name, as in the `details` of a quota error."""
    used: int
    limit: int | None
    """Null means no limit."""
    percent: float | None
    """How much of the limit is used, from 0 to 100."""
    hard: bool
    """Whether requests are refused at the limit."""


class UsagePeriod(TypedDict):
    """The calendar month, in UTC, that the monthly quota covers."""

    start: str
    end: str


class UsageReport(TypedDict):
    """Usage against the plan."""

    org_id: str
    plan_code: str
    period: UsagePeriod
    """The calendar month, in UTC, that the monthly quota covers."""
    trialing: bool
    """Whether `plan_code` is a trial."""
    trial_ends_at: str | None
    metrics: list[UsageMetric]
    apps: list[AppUsage]
    daily: list[DailyUsage]


class User(TypedDict):
    """A person that you send to."""

    id: str
    """The user's own id, which has the label `hs_id`."""
    app_id: str
    external_id: str | None
    """Your own id for the user. Null while they are anonymous."""
    properties: dict[str, Any]
    """Any JSON values by key."""
    tags: dict[str, str]
    """Short texts by key, for targeting and templates."""
    first_seen_at: str
    last_active_at: str
    session_count: int
    """How many sessions they have had."""
    usage_seconds: int
    """The total length of their sessions."""
    merged_into: str | None
    """The id of the user that this one became part of."""
    created_at: str
    updated_at: str
    subscription_count: int
    channels: list[Channel | str]
    """The channels of their subscriptions."""


class UserAlias(TypedDict):
    """Another id of a user."""

    label: str
    """The kind of id."""
    value: str
    """The id."""


class UserDeltas(TypedDict):
    """Amounts to add to a user's counters."""

    session_count: NotRequired[int]
    """Added to `session_count`."""
    session_time: NotRequired[int]
    """Seconds added to `usage_seconds`."""
    purchases: NotRequired[list[Purchase]]
    """Purchases to record."""


class UserDetail(TypedDict):
    """A user with their aliases and subscriptions."""

    id: str
    """The user's own id, which has the label `hs_id`."""
    app_id: str
    external_id: str | None
    """Your own id for the user. Null while they are anonymous."""
    properties: dict[str, Any]
    """Any JSON values by key."""
    tags: dict[str, str]
    """Short texts by key, for targeting and templates."""
    first_seen_at: str
    last_active_at: str
    session_count: int
    """How many sessions they have had."""
    usage_seconds: int
    """The total length of their sessions."""
    merged_into: str | None
    """The id of the user that this one became part of."""
    created_at: str
    updated_at: str
    subscription_count: int
    channels: list[Channel | str]
    """The channels of their subscriptions."""
    aliases: list[UserAlias]
    subscriptions: list[Subscription]


class UserEvent(TypedDict):
    """A recorded event."""

    id: str
    user_id: str | None
    subscription_id: str | None
    name: str
    properties: dict[str, Any]
    """Any JSON values by key."""
    value: float | None
    """An amount, such as the revenue of a purchase."""
    source: EventSource | str
    """Where an event came from."""
    occurred_at: str


class UserExport(TypedDict):
    """The data held about a user."""

    exported_at: str
    user: UserDetail
    """A user with their aliases and subscriptions."""
    events: list[UserEvent]
    """Their recent events."""


class UserIdentity(TypedDict):
    """Every id of a user."""

    identity: dict[str, str]
    """The ids by label: `hs_id`, `external_id` if there is one, and each alias."""


class UserInput(TypedDict):
    """A user to create or update. It needs `external_id`, here or in `identity`."""

    external_id: NotRequired[str]
    """Your own id for a user."""
    identity: NotRequired[Mapping[str, str]]
    """Ids by label. Each but `external_id` becomes an alias."""
    properties: NotRequired[Mapping[str, Any]]
    """Any JSON values by key."""
    tags: NotRequired[Mapping[str, str]]
    """Short texts by key, for targeting and templates."""
    subscriptions: NotRequired[list[SubscriptionInput]]
    """Subscriptions to add or update."""
    idempotency_key: NotRequired[str]
    """The same as the `Idempotency-Key` header. If both are sent, they must be equal."""


class UserPage(TypedDict):
    """A page of users."""

    next_cursor: str | None
    """Pass it as `cursor` for the next page. Null on the last page."""
    has_more: bool
    """Whether another page follows."""
    data: list[User]


class UserPatch(TypedDict):
    """Changes to a user."""

    properties: NotRequired[Mapping[str, Any]]
    """Properties to set. Null removes a property."""
    tags: NotRequired[Mapping[str, str | None]]
    """Tags to set. Null removes a tag."""
    deltas: NotRequired[UserDeltas]
    """Amounts to add to a user's counters."""


class UserPreferences(TypedDict):
    """A user's preferences, with the categories that they refer to."""

    user_id: str
    data: list[Preference]
    categories: list[Category]


class UserPreferencesInput(TypedDict):
    """Choices to record for a user."""

    preferences: list[PreferenceInput]


class UserSearchInput(TypedDict):
    """A search for users."""

    definition: Filter
    """A filter that you send. An empty filter or group is refused, because it would select everyone."""
    limit: NotRequired[int]
    """The most items on a page."""
    cursor: NotRequired[str]
    """The `next_cursor` of the page before."""
    sort: NotRequired[UserSortOrder]
    """The order of the list. The default, `-created_at`, is newest first."""


class WebPushChannelInput(TypedDict):
    """Web Push, for `web_push`. Give both VAPID keys or neither; a first set-up without them makes a pair."""

    provider: Literal["webpush"]
    subject: str
    """How a push service can reach you."""
    site_url: NotRequired[str]
    vapid_public_key: NotRequired[str]
    vapid_private_key: NotRequired[str]
    """A secret. Left out, the stored one stays."""


class WebPushPrompt(TypedDict):
    """How a site asks visitors to subscribe."""

    enabled: bool
    type: WebPushPromptType
    """The site's own slide-down, or the browser's dialog at once."""
    delaySeconds: NotRequired[int]
    """Ask after this long on the page."""
    pageViews: NotRequired[int]
    """Ask after this many pages."""
    scrollPercent: NotRequired[int]
    """Ask after scrolling this far."""
    accentColor: NotRequired[str]
    """A colour as `#RRGGBB`."""
    collect: NotRequired[WebPushPromptCollect]
    """What the prompt asks for."""
    texts: NotRequired["dict[str, WebPushPromptText]"]
    """The texts, by two-letter language code."""
    categories: NotRequired["list[WebPushPromptCategory]"]


class WebPushPromptCategory(TypedDict):
    """A topic that a visitor can tick, which sets a tag."""

    tag: str
    label: dict[str, str]


class WebPushPromptText(TypedDict):
    """The wording of the prompt in one language."""

    title: NotRequired[str]
    message: NotRequired[str]
    accept: NotRequired[str]
    cancel: NotRequired[str]


class WebPushSettings(TypedDict):
    """How the browser client behaves."""

    serviceWorkerPath: NotRequired[str]
    serviceWorkerScope: NotRequired[str]
    prompt: NotRequired[WebPushPrompt]
    """How a site asks visitors to subscribe."""
    welcomeNotification: NotRequired["WelcomeNotification"]
    """What a browser shows right after subscribing."""
    clickBehavior: NotRequired[ClickBehavior]
    """What a click does when a tab of the site is already open."""
    customLink: NotRequired[CustomLink]
    """A subscribe control inside the page."""
    promptBackoffDays: NotRequired[list[int]]
    """Days to wait before asking again, after each refusal in turn."""


class Webhook(TypedDict):
    """An endpoint that gets events."""

    id: str
    app_id: str
    url: str
    description: str | None
    events: list[WebhookEventType | str]
    event_filters: "WebhookEventFilters"
    """Narrows the events that a webhook gets."""
    batch: bool
    """Whether events arrive several to a request."""
    header_names: list[str]
    """The names of your extra headers. Their values are never returned."""
    status: WebhookStatus | str
    """Whether a webhook gets events, and whether it has been taking them."""
    disabled_reason: str | None
    failure_count: int
    """Failed attempts since the last success."""
    failing_since: str | None
    last_success_at: str | None
    last_failure_at: str | None
    previous_secret_expires_at: str | None
    """Until then, requests are also signed with the secret from before the last rotation."""
    created_at: str
    updated_at: str


class WebhookCampaign(TypedDict):
    """The campaign that an event is about."""

    id: str
    name: str
    status: CampaignStatus | str
    """Where a campaign is in its life. One that awaits approval is a `draft`."""
    type: CampaignType | str
    """How a campaign is started."""


class WebhookCampaignEvent(TypedDict):
    """An event about a campaign."""

    id: str
    """The same on every attempt and replay, so drop repeats by it."""
    created_at: str
    app_id: str
    type: WebhookCampaignEventType
    """What happened to a campaign."""
    data: "WebhookCampaignEventData"
    """The facts of an event about a campaign."""


class WebhookCampaignEventData(TypedDict):
    """The facts of an event about a campaign."""

    campaign: WebhookCampaign
    """The campaign that an event is about."""
    message_id: str | None
    """The message of this run, once there is one."""


class WebhookDelivery(TypedDict):
    """The sending of one event to one webhook."""

    id: str
    endpoint_id: str
    """The webhook."""
    event_type: str
    event_id: str
    subject_id: str | None
    """The resource that the event is about."""
    attempt: int
    """How many attempts were made."""
    status: WebhookDeliveryStatus | str
    """A `failed` delivery will be tried again, and a `dead` one will not."""
    response_status: int | None
    response_body_excerpt: str | None
    error: str | None
    duration_ms: int | None
    replay_of: str | None
    """The delivery that this one repeats."""
    next_retry_at: str | None
    delivered_at: str | None
    created_at: str


class WebhookDeliveryDetail(TypedDict):
    """A webhook delivery with what it sent."""

    id: str
    endpoint_id: str
    """The webhook."""
    event_type: str
    event_id: str
    subject_id: str | None
    """The resource that the event is about."""
    attempt: int
    """How many attempts were made."""
    status: WebhookDeliveryStatus | str
    """A `failed` delivery will be tried again, and a `dead` one will not."""
    response_status: int | None
    response_body_excerpt: str | None
    error: str | None
    duration_ms: int | None
    replay_of: str | None
    """The delivery that this one repeats."""
    next_retry_at: str | None
    delivered_at: str | None
    created_at: str
    payload: dict[str, Any]
    """The event."""


class WebhookDeliveryEvent(TypedDict):
    """An event about a delivery."""

    id: str
    """The same on every attempt and replay, so drop repeats by it."""
    created_at: str
    app_id: str
    type: WebhookDeliveryEventType
    """What happened to a delivery."""
    data: "WebhookDeliveryEventData"
    """The facts of an event about a delivery."""


class WebhookDeliveryEventData(TypedDict):
    """The facts of an event about a delivery."""

    delivery: Delivery
    """One message to one subscription."""
    button_id: NotRequired[str]
    """The button that was clicked."""


class WebhookDeliveryPage(TypedDict):
    """A page of webhook deliveries."""

    next_cursor: str | None
    """Pass it as `cursor` for the next page. Null on the last page."""
    has_more: bool
    """Whether another page follows."""
    data: list[WebhookDelivery]


class WebhookEventFilters(TypedDict):
    """Narrows the events that a webhook gets."""

    event_names: NotRequired[list[str]]
    """For `event.received`, only events with these names. Empty means all."""


class WebhookInAppEvent(TypedDict):
    """An event about an in-app message."""

    id: str
    """The same on every attempt and replay, so drop repeats by it."""
    created_at: str
    app_id: str
    type: WebhookInAppEventType
    """What happened to an in-app message."""
    data: "WebhookInAppEventData"
    """The facts of an event about an in-app message."""


class WebhookInAppEventData(TypedDict):
    """The facts of an event about an in-app message."""

    message_id: str
    user_id: str
    subscription_id: str
    variant_id: str | None
    button_id: str | None


class WebhookInput(TypedDict):
    """A new webhook."""

    url: str
    """Where events are posted."""
    events: list[WebhookEventType]
    description: NotRequired[str | None]
    event_filters: NotRequired[WebhookEventFilters]
    """Narrows the events that a webhook gets."""
    batch: NotRequired[bool]
    """Whether events arrive several to a request."""
    headers: NotRequired[Mapping[str, str]]
    """Extra headers for each request."""


class WebhookJourneyEvent(TypedDict):
    """An event about a journey run."""

    id: str
    """The same on every attempt and replay, so drop repeats by it."""
    created_at: str
    app_id: str
    type: WebhookJourneyEventType
    """What happened to a journey run."""
    data: "WebhookJourneyEventData"
    """The facts of an event about a journey run."""


class WebhookJourneyEventData(TypedDict):
    """The facts of an event about a journey run."""

    run: JourneyRun
    """One user's way through a journey."""
    step: NotRequired[JourneyStep]
    """What happened at one node of a run."""


class WebhookList(TypedDict):
    """All webhooks of an app."""

    data: list[Webhook]


class WebhookMessageEvent(TypedDict):
    """An event about a message."""

    id: str
    """The same on every attempt and replay, so drop repeats by it."""
    created_at: str
    app_id: str
    type: WebhookMessageEventType
    """What happened to a message."""
    data: "WebhookMessageEventData"
    """The facts of an event about a message."""


class WebhookMessageEventData(TypedDict):
    """The facts of an event about a message."""

    message: Message
    """One send, to any number of recipients."""


class WebhookPatch(TypedDict):
    """Changes to a webhook."""

    url: NotRequired[str]
    """Where events are posted."""
    events: NotRequired[list[WebhookEventType]]
    description: NotRequired[str | None]
    event_filters: NotRequired[WebhookEventFilters]
    """Narrows the events that a webhook gets."""
    batch: NotRequired[bool]
    """Whether events arrive several to a request."""
    headers: NotRequired[Mapping[str, str] | None]
    """Extra headers for each request."""
    status: NotRequired[WebhookSwitch]
    """Turns a webhook on or off."""


class WebhookSubscriptionEvent(TypedDict):
    """An event about a subscription."""

    id: str
    """The same on every attempt and replay, so drop repeats by it."""
    created_at: str
    app_id: str
    type: WebhookSubscriptionEventType
    """What happened to a subscription."""
    data: "WebhookSubscriptionEventData"
    """The facts of an event about a subscription."""


class WebhookSubscriptionEventData(TypedDict):
    """The facts of an event about a subscription."""

    subscription: Subscription
    """One place at which a user is reached on one channel."""


class WebhookTestEvent(TypedDict):
    """An event about a test of the webhook."""

    id: str
    """The same on every attempt and replay, so drop repeats by it."""
    created_at: str
    app_id: str
    type: WebhookTestEventType
    """The type of a test event."""
    data: "WebhookTestEventData"
    """The facts of an event about a test of the webhook."""


class WebhookTestEventData(TypedDict):
    """The facts of an event about a test of the webhook."""

    webhook_id: str


class WebhookTrackedEvent(TypedDict):
    """An event about something that a user did."""

    id: str
    """The same on every attempt and replay, so drop repeats by it."""
    created_at: str
    app_id: str
    type: WebhookTrackedEventType
    """How something that a user did was counted."""
    data: "WebhookTrackedEventData"
    """The facts of an event about something that a user did."""


class WebhookTrackedEventData(TypedDict):
    """The facts of an event about something that a user did."""

    event: UserEvent
    """A recorded event."""
    message_id: NotRequired[str | None]
    """For a conversion, the message that it is credited to."""
    campaign_id: NotRequired[str | None]
    """For a conversion, the campaign that it is credited to."""
    attribution: NotRequired[Attribution | str]
    """Whether a conversion followed an open or a click, a mere receipt, or no message."""


class WebhookUserEvent(TypedDict):
    """An event about a user."""

    id: str
    """The same on every attempt and replay, so drop repeats by it."""
    created_at: str
    app_id: str
    type: WebhookUserEventType
    """What happened to a user."""
    data: "WebhookUserEventData"
    """The facts of an event about a user."""


class WebhookUserEventData(TypedDict):
    """The facts of an event about a user."""

    user: User
    """After a merge, the user that is gone, whose `merged_into` names the survivor."""


class WebhookWithSecret(TypedDict):
    """A webhook with its signing secret, which is shown only this once."""

    id: str
    app_id: str
    url: str
    description: str | None
    events: list[WebhookEventType | str]
    event_filters: WebhookEventFilters
    """Narrows the events that a webhook gets."""
    batch: bool
    """Whether events arrive several to a request."""
    header_names: list[str]
    """The names of your extra headers. Their values are never returned."""
    status: WebhookStatus | str
    """Whether a webhook gets events, and whether it has been taking them."""
    disabled_reason: str | None
    failure_count: int
    """Failed attempts since the last success."""
    failing_since: str | None
    last_success_at: str | None
    last_failure_at: str | None
    previous_secret_expires_at: str | None
    """Until then, requests are also signed with the secret from before the last rotation."""
    created_at: str
    updated_at: str
    secret: str


class WelcomeNotification(TypedDict):
    """What a browser shows right after subscribing."""

    enabled: bool
    url: NotRequired[str]
    texts: NotRequired["dict[str, WelcomeText]"]
    """The texts, by two-letter language code."""


class WelcomeText(TypedDict):
    """The wording of the welcome in one language."""

    title: NotRequired[str]
    message: NotRequired[str]


ChannelInput = ApnsChannelInput | FcmChannelInput | WebPushChannelInput | SmtpChannelInput | SesChannelInput | ResendChannelInput | TwilioChannelInput | NetgsmChannelInput | MockChannelInput
"""A provider and its settings."""
InAppAction = InAppDismissAction | InAppUrlAction | InAppDeeplinkAction | InAppTagsAction | InAppPushPromptAction | InAppOutcomeAction
"""What a tap on a button does."""
InAppBlock = InAppImageBlock | InAppTitleBlock | InAppBodyBlock | InAppButtonBlock
"""One part of what a message shows."""
InAppTrigger = InAppSessionStartTrigger | InAppSessionDurationTrigger | InAppEventTrigger | InAppScreenTrigger | InAppKeyTrigger
"""A condition for showing a message, which the device checks."""
WebhookEvent = WebhookMessageEvent | WebhookDeliveryEvent | WebhookInAppEvent | WebhookSubscriptionEvent | WebhookUserEvent | WebhookTrackedEvent | WebhookCampaignEvent | WebhookJourneyEvent | WebhookTestEvent
"""Something that happened in an app. `type` decides the shape of `data`; ignore types that you do not know."""

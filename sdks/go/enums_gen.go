// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.

package pushizo

// AccountStatus: Whether an organization or an app can be used.
//
// The server may add values.
type AccountStatus string

// The values of [AccountStatus].
const (
	AccountStatusActive    AccountStatus = "active"
	AccountStatusSuspended AccountStatus = "suspended"
	AccountStatusDeleted   AccountStatus = "deleted"
)

// AndroidChannelImportance: How strongly a notification interrupts.
//
// The server may add values.
type AndroidChannelImportance string

// The values of [AndroidChannelImportance].
const (
	AndroidChannelImportanceLow     AndroidChannelImportance = "low"
	AndroidChannelImportanceDefault AndroidChannelImportance = "default"
	AndroidChannelImportanceHigh    AndroidChannelImportance = "high"
	AndroidChannelImportanceUrgent  AndroidChannelImportance = "urgent"
)

// APIKeyEnvironment: What a `test` key sends reaches only test devices, and uses no quota.
type APIKeyEnvironment string

// The values of [APIKeyEnvironment].
const (
	APIKeyEnvironmentLive APIKeyEnvironment = "live"
	APIKeyEnvironmentTest APIKeyEnvironment = "test"
)

// APNsAuthType: How the app authenticates to APNs.
//
// The server may add values.
type APNsAuthType string

// The values of [APNsAuthType].
const (
	APNsAuthTypeToken       APNsAuthType = "token"
	APNsAuthTypeCertificate APNsAuthType = "certificate"
)

// APNsCertificateEnvironment: Where a certificate is valid.
//
// The server may add values.
type APNsCertificateEnvironment string

// The values of [APNsCertificateEnvironment].
const (
	APNsCertificateEnvironmentSandbox    APNsCertificateEnvironment = "sandbox"
	APNsCertificateEnvironmentProduction APNsCertificateEnvironment = "production"
	APNsCertificateEnvironmentUniversal  APNsCertificateEnvironment = "universal"
)

// APNsEnvironment: Which APNs service is used.
//
// The server may add values.
type APNsEnvironment string

// The values of [APNsEnvironment].
const (
	APNsEnvironmentSandbox    APNsEnvironment = "sandbox"
	APNsEnvironmentProduction APNsEnvironment = "production"
)

// Attribution: Whether a conversion followed an open or a click, a mere receipt, or no message.
//
// The server may add values.
type Attribution string

// The values of [Attribution].
const (
	AttributionDirect       Attribution = "direct"
	AttributionInfluenced   Attribution = "influenced"
	AttributionUnattributed Attribution = "unattributed"
)

// AuditActorType: The kind of author of a change.
//
// The server may add values.
type AuditActorType string

// The values of [AuditActorType].
const (
	AuditActorTypeAccount AuditActorType = "account"
	AuditActorTypeAPIKey  AuditActorType = "api_key"
	AuditActorTypeSystem  AuditActorType = "system"
)

// CampaignABTestPhase: How far an A/B test has come.
//
// The server may add values.
type CampaignABTestPhase string

// The values of [CampaignABTestPhase].
const (
	CampaignABTestPhaseTesting    CampaignABTestPhase = "testing"
	CampaignABTestPhaseWinnerSent CampaignABTestPhase = "winner_sent"
)

// CampaignMetric: The rate by which variants are compared.
//
// The server may add values.
type CampaignMetric string

// The values of [CampaignMetric].
const (
	CampaignMetricOpenRate       CampaignMetric = "open_rate"
	CampaignMetricClickRate      CampaignMetric = "click_rate"
	CampaignMetricConversionRate CampaignMetric = "conversion_rate"
)

// CampaignPendingAction: The action that waits for approval.
//
// The server may add values.
type CampaignPendingAction string

// The values of [CampaignPendingAction].
const (
	CampaignPendingActionSend     CampaignPendingAction = "send"
	CampaignPendingActionSchedule CampaignPendingAction = "schedule"
)

// CampaignStatus: Where a campaign is in its life. One that awaits approval is a `draft`.
//
// The server may add values.
type CampaignStatus string

// The values of [CampaignStatus].
const (
	CampaignStatusDraft     CampaignStatus = "draft"
	CampaignStatusScheduled CampaignStatus = "scheduled"
	CampaignStatusRunning   CampaignStatus = "running"
	CampaignStatusPaused    CampaignStatus = "paused"
	CampaignStatusCompleted CampaignStatus = "completed"
	CampaignStatusCancelled CampaignStatus = "cancelled"
	CampaignStatusFailed    CampaignStatus = "failed"
)

// CampaignTimezoneMode: When each recipient gets the message: at once, at `delivery_time_of_day` in
// their own time zone, or at a time picked for them.
//
// The server may add values.
type CampaignTimezoneMode string

// The values of [CampaignTimezoneMode].
const (
	CampaignTimezoneModeImmediate       CampaignTimezoneMode = "immediate"
	CampaignTimezoneModePerUserTimezone CampaignTimezoneMode = "per_user_timezone"
	CampaignTimezoneModeOptimized       CampaignTimezoneMode = "optimized"
)

// CampaignType: How a campaign is started.
//
// The server may add values.
type CampaignType string

// The values of [CampaignType].
const (
	CampaignTypeOneTime       CampaignType = "one_time"
	CampaignTypeScheduled     CampaignType = "scheduled"
	CampaignTypeRecurring     CampaignType = "recurring"
	CampaignTypeAutomated     CampaignType = "automated"
	CampaignTypeTransactional CampaignType = "transactional"
)

// CampaignWinnerMode: Whether you or the server picks the winning variant.
//
// The server may add values.
type CampaignWinnerMode string

// The values of [CampaignWinnerMode].
const (
	CampaignWinnerModeManual CampaignWinnerMode = "manual"
	CampaignWinnerModeAuto   CampaignWinnerMode = "auto"
)

// CampaignWritableType: The types that you can give a campaign.
type CampaignWritableType string

// The values of [CampaignWritableType].
const (
	CampaignWritableTypeOneTime   CampaignWritableType = "one_time"
	CampaignWritableTypeScheduled CampaignWritableType = "scheduled"
	CampaignWritableTypeRecurring CampaignWritableType = "recurring"
)

// Channel: A way to reach a user.
//
// The server may add values.
type Channel string

// The values of [Channel].
const (
	ChannelIOSPush     Channel = "ios_push"
	ChannelAndroidPush Channel = "android_push"
	ChannelWebPush     Channel = "web_push"
	ChannelEmail       Channel = "email"
	ChannelSMS         Channel = "sms"
)

// ChannelFaultKind: Whether the credentials, the settings or a passing fault is the cause.
//
// The server may add values.
type ChannelFaultKind string

// The values of [ChannelFaultKind].
const (
	ChannelFaultKindAuth      ChannelFaultKind = "auth"
	ChannelFaultKindConfig    ChannelFaultKind = "config"
	ChannelFaultKindTransient ChannelFaultKind = "transient"
)

// ChannelStatus: Whether a channel has a provider that works.
//
// The server may add values.
type ChannelStatus string

// The values of [ChannelStatus].
const (
	ChannelStatusUnconfigured ChannelStatus = "unconfigured"
	ChannelStatusActive       ChannelStatus = "active"
	ChannelStatusInvalid      ChannelStatus = "invalid"
	ChannelStatusSuspended    ChannelStatus = "suspended"
)

// ClickAction: Whether that tab loads the link or only comes forward.
//
// The server may add values.
type ClickAction string

// The values of [ClickAction].
const (
	ClickActionNavigate ClickAction = "navigate"
	ClickActionFocus    ClickAction = "focus"
)

// ClickMatch: Which open tabs count as the same page.
//
// The server may add values.
type ClickMatch string

// The values of [ClickMatch].
const (
	ClickMatchExact  ClickMatch = "exact"
	ClickMatchOrigin ClickMatch = "origin"
)

// CustomLinkSize: How large the control is.
//
// The server may add values.
type CustomLinkSize string

// The values of [CustomLinkSize].
const (
	CustomLinkSizeSmall  CustomLinkSize = "small"
	CustomLinkSizeMedium CustomLinkSize = "medium"
	CustomLinkSizeLarge  CustomLinkSize = "large"
)

// CustomLinkStyle: How the control looks.
//
// The server may add values.
type CustomLinkStyle string

// The values of [CustomLinkStyle].
const (
	CustomLinkStyleButton CustomLinkStyle = "button"
	CustomLinkStyleLink   CustomLinkStyle = "link"
)

// DelayedOption: When each recipient gets a message: `timezone` at `delivery_time_of_day` in their own
// zone, `optimized` at a time chosen for them.
type DelayedOption string

// The values of [DelayedOption].
const (
	DelayedOptionTimezone  DelayedOption = "timezone"
	DelayedOptionOptimized DelayedOption = "optimized"
)

// DeliveryStatus: The progress of a delivery. Opens and clicks are times on the delivery, not
// statuses.
//
// The server may add values.
type DeliveryStatus string

// The values of [DeliveryStatus].
const (
	DeliveryStatusPending    DeliveryStatus = "pending"
	DeliveryStatusSent       DeliveryStatus = "sent"
	DeliveryStatusDelivered  DeliveryStatus = "delivered"
	DeliveryStatusFailed     DeliveryStatus = "failed"
	DeliveryStatusBounced    DeliveryStatus = "bounced"
	DeliveryStatusSuppressed DeliveryStatus = "suppressed"
	DeliveryStatusExpired    DeliveryStatus = "expired"
	DeliveryStatusCancelled  DeliveryStatus = "cancelled"
)

// EventSource: Where an event came from.
//
// The server may add values.
type EventSource string

// The values of [EventSource].
const (
	EventSourceSDK    EventSource = "sdk"
	EventSourceAPI    EventSource = "api"
	EventSourceSystem EventSource = "system"
	EventSourceImport EventSource = "import"
)

// EventsReportGrouping: What a row of the events report stands for.
//
// The server may add values.
type EventsReportGrouping string

// The values of [EventsReportGrouping].
const (
	EventsReportGroupingDay  EventsReportGrouping = "day"
	EventsReportGroupingName EventsReportGrouping = "name"
)

// ExportType: What the rows of an export are.
//
// The server may add values.
type ExportType string

// The values of [ExportType].
const (
	ExportTypeUsers         ExportType = "users"
	ExportTypeSubscriptions ExportType = "subscriptions"
	ExportTypeEvents        ExportType = "events"
	ExportTypeDeliveries    ExportType = "deliveries"
	ExportTypeMessageEvents ExportType = "message_events"
)

// FilterOperator: How a condition compares. A missing value satisfies only `neq`, `not_in`,
// `not_exists` and `not_within_days`.
//
// The server may add values.
type FilterOperator string

// The values of [FilterOperator].
const (
	FilterOperatorEq            FilterOperator = "eq"
	FilterOperatorNeq           FilterOperator = "neq"
	FilterOperatorIn            FilterOperator = "in"
	FilterOperatorNotIn         FilterOperator = "not_in"
	FilterOperatorContains      FilterOperator = "contains"
	FilterOperatorStartsWith    FilterOperator = "starts_with"
	FilterOperatorGt            FilterOperator = "gt"
	FilterOperatorGte           FilterOperator = "gte"
	FilterOperatorLt            FilterOperator = "lt"
	FilterOperatorLte           FilterOperator = "lte"
	FilterOperatorExists        FilterOperator = "exists"
	FilterOperatorNotExists     FilterOperator = "not_exists"
	FilterOperatorWithinDays    FilterOperator = "within_days"
	FilterOperatorNotWithinDays FilterOperator = "not_within_days"
)

// FrequencyUnit: A unit of time.
type FrequencyUnit string

// The values of [FrequencyUnit].
const (
	FrequencyUnitMinutes FrequencyUnit = "minutes"
	FrequencyUnitHours   FrequencyUnit = "hours"
	FrequencyUnitDays    FrequencyUnit = "days"
	FrequencyUnitWeeks   FrequencyUnit = "weeks"
)

// IdentityKeyAlgorithm: The signature algorithm.
//
// The server may add values.
type IdentityKeyAlgorithm string

// The values of [IdentityKeyAlgorithm].
const (
	IdentityKeyAlgorithmEs256 IdentityKeyAlgorithm = "ES256"
)

// IdentityVerificationMode: Which proof of a user clients may give: an `identity_hash`, an ES256
// token, or either.
//
// The server may add values.
type IdentityVerificationMode string

// The values of [IdentityVerificationMode].
const (
	IdentityVerificationModeHmac IdentityVerificationMode = "hmac"
	IdentityVerificationModeJwt  IdentityVerificationMode = "jwt"
	IdentityVerificationModeBoth IdentityVerificationMode = "both"
)

// ImportType: `csv_users` is your own list of users; `onesignal_players` is OneSignal's subscription
// export.
//
// The server may add values.
type ImportType string

// The values of [ImportType].
const (
	ImportTypeOnesignalPlayers ImportType = "onesignal_players"
	ImportTypeCSVUsers         ImportType = "csv_users"
)

// InAppLayout: Where a message appears on the screen.
//
// The server may add values.
type InAppLayout string

// The values of [InAppLayout].
const (
	InAppLayoutModal        InAppLayout = "modal"
	InAppLayoutBannerTop    InAppLayout = "banner_top"
	InAppLayoutBannerBottom InAppLayout = "banner_bottom"
	InAppLayoutFullscreen   InAppLayout = "fullscreen"
)

// InAppStatus: Where an in-app message is in its life. Only an `active` one is shown.
//
// The server may add values.
type InAppStatus string

// The values of [InAppStatus].
const (
	InAppStatusDraft    InAppStatus = "draft"
	InAppStatusActive   InAppStatus = "active"
	InAppStatusPaused   InAppStatus = "paused"
	InAppStatusArchived InAppStatus = "archived"
)

// InAppTriggerOperator: How a trigger key is compared. `eq` and `neq` compare two numbers as numbers
// and anything else as text, `neq` holds for an unset key, and `gt` and `lt` need two numbers.
//
// The server may add values.
type InAppTriggerOperator string

// The values of [InAppTriggerOperator].
const (
	InAppTriggerOperatorEq     InAppTriggerOperator = "eq"
	InAppTriggerOperatorNeq    InAppTriggerOperator = "neq"
	InAppTriggerOperatorExists InAppTriggerOperator = "exists"
	InAppTriggerOperatorGt     InAppTriggerOperator = "gt"
	InAppTriggerOperatorLt     InAppTriggerOperator = "lt"
)

// IOSBadgeType: Whether the badge is left alone, set to `ios_badge_count` or raised by it.
type IOSBadgeType string

// The values of [IOSBadgeType].
const (
	IOSBadgeTypeNone     IOSBadgeType = "None"
	IOSBadgeTypeSetTo    IOSBadgeType = "SetTo"
	IOSBadgeTypeIncrease IOSBadgeType = "Increase"
)

// IOSInterruptionLevel: How far a notification may interrupt on iOS.
type IOSInterruptionLevel string

// The values of [IOSInterruptionLevel].
const (
	IOSInterruptionLevelPassive       IOSInterruptionLevel = "passive"
	IOSInterruptionLevelActive        IOSInterruptionLevel = "active"
	IOSInterruptionLevelTimeSensitive IOSInterruptionLevel = "time-sensitive"
	IOSInterruptionLevelCritical      IOSInterruptionLevel = "critical"
)

// IYSFilter: The İYS consent check: `0` for none, `11` for individuals, `12` for merchants.
type IYSFilter string

// The values of [IYSFilter].
const (
	IYSFilter0  IYSFilter = "0"
	IYSFilter11 IYSFilter = "11"
	IYSFilter12 IYSFilter = "12"
)

// JobState: The progress of background work.
//
// The server may add values.
type JobState string

// The values of [JobState].
const (
	JobStatePending   JobState = "pending"
	JobStateRunning   JobState = "running"
	JobStateCompleted JobState = "completed"
	JobStateFailed    JobState = "failed"
)

// JourneyHandle: A way out of a node. A branch has `yes` and `no`, an exit has none, and the others
// have `next`.
//
// The server may add values.
type JourneyHandle string

// The values of [JourneyHandle].
const (
	JourneyHandleNext JourneyHandle = "next"
	JourneyHandleYes  JourneyHandle = "yes"
	JourneyHandleNo   JourneyHandle = "no"
)

// JourneyNodeType: What a node does.
//
// The server may add values.
type JourneyNodeType string

// The values of [JourneyNodeType].
const (
	JourneyNodeTypeTrigger   JourneyNodeType = "trigger"
	JourneyNodeTypeSendPush  JourneyNodeType = "send_push"
	JourneyNodeTypeSendEmail JourneyNodeType = "send_email"
	JourneyNodeTypeSendSMS   JourneyNodeType = "send_sms"
	JourneyNodeTypeShowInApp JourneyNodeType = "show_in_app"
	JourneyNodeTypeWait      JourneyNodeType = "wait"
	JourneyNodeTypeBranch    JourneyNodeType = "branch"
	JourneyNodeTypeExit      JourneyNodeType = "exit"
)

// JourneyReEntryMode: Whether a user may enter again once their run has ended.
//
// The server may add values.
type JourneyReEntryMode string

// The values of [JourneyReEntryMode].
const (
	JourneyReEntryModeNever     JourneyReEntryMode = "never"
	JourneyReEntryModeAfterExit JourneyReEntryMode = "after_exit"
)

// JourneyRefusalReason: Why a user was not entered.
//
// The server may add values.
type JourneyRefusalReason string

// The values of [JourneyRefusalReason].
const (
	JourneyRefusalReasonInactive        JourneyRefusalReason = "inactive"
	JourneyRefusalReasonOutsideSchedule JourneyRefusalReason = "outside_schedule"
	JourneyRefusalReasonReEntry         JourneyRefusalReason = "re_entry"
	JourneyRefusalReasonAlreadyActive   JourneyRefusalReason = "already_active"
	JourneyRefusalReasonUnknownUser     JourneyRefusalReason = "unknown_user"
)

// JourneyRunStatus: Where a user's run stands. `active` and `waiting` runs are open.
//
// The server may add values.
type JourneyRunStatus string

// The values of [JourneyRunStatus].
const (
	JourneyRunStatusActive    JourneyRunStatus = "active"
	JourneyRunStatusWaiting   JourneyRunStatus = "waiting"
	JourneyRunStatusCompleted JourneyRunStatus = "completed"
	JourneyRunStatusExited    JourneyRunStatus = "exited"
	JourneyRunStatusFailed    JourneyRunStatus = "failed"
)

// JourneyStatus: Where a journey is in its life. Only an `active` one admits users.
//
// The server may add values.
type JourneyStatus string

// The values of [JourneyStatus].
const (
	JourneyStatusDraft    JourneyStatus = "draft"
	JourneyStatusActive   JourneyStatus = "active"
	JourneyStatusPaused   JourneyStatus = "paused"
	JourneyStatusArchived JourneyStatus = "archived"
)

// JourneyStepStatus: How a step went.
//
// The server may add values.
type JourneyStepStatus string

// The values of [JourneyStepStatus].
const (
	JourneyStepStatusCompleted JourneyStepStatus = "completed"
	JourneyStepStatusWaiting   JourneyStepStatus = "waiting"
	JourneyStepStatusFailed    JourneyStepStatus = "failed"
	JourneyStepStatusSkipped   JourneyStepStatus = "skipped"
)

// JourneyTriggerKind: What enters a user: your call, an event of theirs, or joining a segment.
//
// The server may add values.
type JourneyTriggerKind string

// The values of [JourneyTriggerKind].
const (
	JourneyTriggerKindAPI     JourneyTriggerKind = "api"
	JourneyTriggerKindEvent   JourneyTriggerKind = "event"
	JourneyTriggerKindSegment JourneyTriggerKind = "segment"
)

// MemberRole: What a member may do.
//
// The server may add values.
type MemberRole string

// The values of [MemberRole].
const (
	MemberRoleOwner     MemberRole = "owner"
	MemberRoleAdmin     MemberRole = "admin"
	MemberRoleDeveloper MemberRole = "developer"
	MemberRoleMarketer  MemberRole = "marketer"
	MemberRoleAnalyst   MemberRole = "analyst"
	MemberRoleBilling   MemberRole = "billing"
	MemberRoleViewer    MemberRole = "viewer"
	MemberRoleComposer  MemberRole = "composer"
)

// MessageRequesterType: The kind of caller that asked for a message.
//
// The server may add values.
type MessageRequesterType string

// The values of [MessageRequesterType].
const (
	MessageRequesterTypeAPIKey  MessageRequesterType = "api_key"
	MessageRequesterTypeAccount MessageRequesterType = "account"
	MessageRequesterTypeSystem  MessageRequesterType = "system"
)

// MessageSource: What sent a message.
//
// The server may add values.
type MessageSource string

// The values of [MessageSource].
const (
	MessageSourceCampaign MessageSource = "campaign"
	MessageSourceAPI      MessageSource = "api"
	MessageSourceJourney  MessageSource = "journey"
	MessageSourceTest     MessageSource = "test"
)

// MessageStatus: The progress of a message. A scheduled one is `queued` until its time.
//
// The server may add values.
type MessageStatus string

// The values of [MessageStatus].
const (
	MessageStatusQueued     MessageStatus = "queued"
	MessageStatusProcessing MessageStatus = "processing"
	MessageStatusCompleted  MessageStatus = "completed"
	MessageStatusCancelled  MessageStatus = "cancelled"
	MessageStatusFailed     MessageStatus = "failed"
)

// MessagesReportGrouping: What a row of the messages report stands for.
//
// The server may add values.
type MessagesReportGrouping string

// The values of [MessagesReportGrouping].
const (
	MessagesReportGroupingDay      MessagesReportGrouping = "day"
	MessagesReportGroupingChannel  MessagesReportGrouping = "channel"
	MessagesReportGroupingCampaign MessagesReportGrouping = "campaign"
)

// OverviewRange: The period of an overview. It is `custom` when `from` and `to` were given.
//
// The server may add values.
type OverviewRange string

// The values of [OverviewRange].
const (
	OverviewRange7d     OverviewRange = "7d"
	OverviewRange30d    OverviewRange = "30d"
	OverviewRangeCustom OverviewRange = "custom"
)

// OverviewWindow: The last 7 or 30 days.
type OverviewWindow string

// The values of [OverviewWindow].
const (
	OverviewWindow7d  OverviewWindow = "7d"
	OverviewWindow30d OverviewWindow = "30d"
)

// Provider: A service that carries a channel's messages.
//
// The server may add values.
type Provider string

// The values of [Provider].
const (
	ProviderAPNs    Provider = "apns"
	ProviderFCM     Provider = "fcm"
	ProviderWebpush Provider = "webpush"
	ProviderSMTP    Provider = "smtp"
	ProviderSES     Provider = "ses"
	ProviderResend  Provider = "resend"
	ProviderTwilio  Provider = "twilio"
	ProviderNetgsm  Provider = "netgsm"
	ProviderMock    Provider = "mock"
)

// PushEnvironment: The APNs environment that issued a token.
type PushEnvironment string

// The values of [PushEnvironment].
const (
	PushEnvironmentSandbox    PushEnvironment = "sandbox"
	PushEnvironmentProduction PushEnvironment = "production"
)

// QuietHoursZone: Whose clock counts: the recipient's or the app's.
type QuietHoursZone string

// The values of [QuietHoursZone].
const (
	QuietHoursZoneUser QuietHoursZone = "user"
	QuietHoursZoneApp  QuietHoursZone = "app"
)

// ReportFormat: The form in which a report comes.
type ReportFormat string

// The values of [ReportFormat].
const (
	ReportFormatJSON ReportFormat = "json"
	ReportFormatCSV  ReportFormat = "csv"
)

// Scope: A right of an API key. `admin` includes all the others.
//
// The server may add values.
type Scope string

// The values of [Scope].
const (
	ScopeAdmin              Scope = "admin"
	ScopeNotificationsWrite Scope = "notifications:write"
	ScopeUsersRead          Scope = "users:read"
	ScopeUsersWrite         Scope = "users:write"
	ScopeEventsWrite        Scope = "events:write"
	ScopeSegmentsRead       Scope = "segments:read"
	ScopeAnalyticsRead      Scope = "analytics:read"
)

// SegmentUsage: Whether a campaign's audience includes or excludes a segment.
type SegmentUsage string

// The values of [SegmentUsage].
const (
	SegmentUsageInclude SegmentUsage = "include"
	SegmentUsageExclude SegmentUsage = "exclude"
)

// SMSEncoding: The alphabet of an SMS: GSM 7-bit, the same with the Turkish table, or UCS-2 for
// anything else.
//
// The server may add values.
type SMSEncoding string

// The values of [SMSEncoding].
const (
	SMSEncodingGsm7   SMSEncoding = "gsm7"
	SMSEncodingGsm7Tr SMSEncoding = "gsm7_tr"
	SMSEncodingUcs2   SMSEncoding = "ucs2"
)

// SortOrder: Oldest first, or with a `-` newest first.
type SortOrder string

// The values of [SortOrder].
const (
	SortOrderCreatedAt     SortOrder = "created_at"
	SortOrderCreatedAtDesc SortOrder = "-created_at"
)

// SubscriptionStatus: Whether a subscription can be sent to. `pending` is a device that cannot take
// pushes yet, and `invalid` a token that its provider rejected.
//
// The server may add values.
type SubscriptionStatus string

// The values of [SubscriptionStatus].
const (
	SubscriptionStatusSubscribed   SubscriptionStatus = "subscribed"
	SubscriptionStatusUnsubscribed SubscriptionStatus = "unsubscribed"
	SubscriptionStatusInvalid      SubscriptionStatus = "invalid"
	SubscriptionStatusPending      SubscriptionStatus = "pending"
)

// SubscriptionStatusInput: The statuses that you can give a subscription.
type SubscriptionStatusInput string

// The values of [SubscriptionStatusInput].
const (
	SubscriptionStatusInputSubscribed   SubscriptionStatusInput = "subscribed"
	SubscriptionStatusInputUnsubscribed SubscriptionStatusInput = "unsubscribed"
)

// SubscriptionTokenType: A channel, or its platform name. The three browser names all mean `web_push`.
type SubscriptionTokenType string

// The values of [SubscriptionTokenType].
const (
	SubscriptionTokenTypeIOSPush          SubscriptionTokenType = "ios_push"
	SubscriptionTokenTypeAndroidPush      SubscriptionTokenType = "android_push"
	SubscriptionTokenTypeWebPush          SubscriptionTokenType = "web_push"
	SubscriptionTokenTypeEmail            SubscriptionTokenType = "email"
	SubscriptionTokenTypeSMS              SubscriptionTokenType = "sms"
	SubscriptionTokenTypeIOSPushAlias     SubscriptionTokenType = "iOSPush"
	SubscriptionTokenTypeAndroidPushAlias SubscriptionTokenType = "AndroidPush"
	SubscriptionTokenTypeChromePush       SubscriptionTokenType = "ChromePush"
	SubscriptionTokenTypeFirefoxPush      SubscriptionTokenType = "FirefoxPush"
	SubscriptionTokenTypeSafariPush       SubscriptionTokenType = "SafariPush"
	SubscriptionTokenTypeEmailAlias       SubscriptionTokenType = "Email"
	SubscriptionTokenTypeSMSAlias         SubscriptionTokenType = "SMS"
)

// SuppressionChannel: A channel whose addresses can be suppressed.
//
// The server may add values.
type SuppressionChannel string

// The values of [SuppressionChannel].
const (
	SuppressionChannelEmail SuppressionChannel = "email"
	SuppressionChannelSMS   SuppressionChannel = "sms"
)

// SuppressionReason: Why an address is suppressed.
//
// The server may add values.
type SuppressionReason string

// The values of [SuppressionReason].
const (
	SuppressionReasonBounce          SuppressionReason = "bounce"
	SuppressionReasonComplaint       SuppressionReason = "complaint"
	SuppressionReasonManual          SuppressionReason = "manual"
	SuppressionReasonUnsubscribeLink SuppressionReason = "unsubscribe_link"
	SuppressionReasonStop            SuppressionReason = "stop"
)

// UnsubscribeReason: Why a subscription stopped.
//
// The server may add values.
type UnsubscribeReason string

// The values of [UnsubscribeReason].
const (
	UnsubscribeReasonProviderRejected UnsubscribeReason = "provider_rejected"
	UnsubscribeReasonUserOptOut       UnsubscribeReason = "user_opt_out"
	UnsubscribeReasonAPI              UnsubscribeReason = "api"
	UnsubscribeReasonUninstall        UnsubscribeReason = "uninstall"
)

// UserSortOrder: The time that users are ordered by: oldest first, or with a `-` newest first.
type UserSortOrder string

// The values of [UserSortOrder].
const (
	UserSortOrderCreatedAt        UserSortOrder = "created_at"
	UserSortOrderCreatedAtDesc    UserSortOrder = "-created_at"
	UserSortOrderLastActiveAt     UserSortOrder = "last_active_at"
	UserSortOrderLastActiveAtDesc UserSortOrder = "-last_active_at"
)

// WebPushPromptCollect: What the prompt asks for.
//
// The server may add values.
type WebPushPromptCollect string

// The values of [WebPushPromptCollect].
const (
	WebPushPromptCollectPush     WebPushPromptCollect = "push"
	WebPushPromptCollectEmail    WebPushPromptCollect = "email"
	WebPushPromptCollectSMS      WebPushPromptCollect = "sms"
	WebPushPromptCollectEmailSMS WebPushPromptCollect = "email_sms"
)

// WebPushPromptType: The site's own slide-down, or the browser's dialog at once.
//
// The server may add values.
type WebPushPromptType string

// The values of [WebPushPromptType].
const (
	WebPushPromptTypeSlidedown WebPushPromptType = "slidedown"
	WebPushPromptTypeNative    WebPushPromptType = "native"
)

// WebhookCampaignEventType: What happened to a campaign.
//
// The server may add values.
type WebhookCampaignEventType string

// The values of [WebhookCampaignEventType].
const (
	WebhookCampaignEventTypeCampaignScheduled WebhookCampaignEventType = "campaign.scheduled"
	WebhookCampaignEventTypeCampaignStarted   WebhookCampaignEventType = "campaign.started"
	WebhookCampaignEventTypeCampaignCompleted WebhookCampaignEventType = "campaign.completed"
)

// WebhookDeliveryEventType: What happened to a delivery.
//
// The server may add values.
type WebhookDeliveryEventType string

// The values of [WebhookDeliveryEventType].
const (
	WebhookDeliveryEventTypeDeliverySent         WebhookDeliveryEventType = "delivery.sent"
	WebhookDeliveryEventTypeDeliveryDelivered    WebhookDeliveryEventType = "delivery.delivered"
	WebhookDeliveryEventTypeDeliveryFailed       WebhookDeliveryEventType = "delivery.failed"
	WebhookDeliveryEventTypeDeliveryOpened       WebhookDeliveryEventType = "delivery.opened"
	WebhookDeliveryEventTypeDeliveryClicked      WebhookDeliveryEventType = "delivery.clicked"
	WebhookDeliveryEventTypeDeliveryBounced      WebhookDeliveryEventType = "delivery.bounced"
	WebhookDeliveryEventTypeDeliveryComplained   WebhookDeliveryEventType = "delivery.complained"
	WebhookDeliveryEventTypeDeliveryUnsubscribed WebhookDeliveryEventType = "delivery.unsubscribed"
)

// WebhookDeliveryStatus: A `failed` delivery will be tried again, and a `dead` one will not.
//
// The server may add values.
type WebhookDeliveryStatus string

// The values of [WebhookDeliveryStatus].
const (
	WebhookDeliveryStatusPending WebhookDeliveryStatus = "pending"
	WebhookDeliveryStatusSuccess WebhookDeliveryStatus = "success"
	WebhookDeliveryStatusFailed  WebhookDeliveryStatus = "failed"
	WebhookDeliveryStatusDead    WebhookDeliveryStatus = "dead"
)

// WebhookEventType: What a webhook can subscribe to.
//
// The server may add values.
type WebhookEventType string

// The values of [WebhookEventType].
const (
	WebhookEventTypeMessageQueued            WebhookEventType = "message.queued"
	WebhookEventTypeMessageCompleted         WebhookEventType = "message.completed"
	WebhookEventTypeMessageFailed            WebhookEventType = "message.failed"
	WebhookEventTypeDeliverySent             WebhookEventType = "delivery.sent"
	WebhookEventTypeDeliveryDelivered        WebhookEventType = "delivery.delivered"
	WebhookEventTypeDeliveryFailed           WebhookEventType = "delivery.failed"
	WebhookEventTypeDeliveryOpened           WebhookEventType = "delivery.opened"
	WebhookEventTypeDeliveryClicked          WebhookEventType = "delivery.clicked"
	WebhookEventTypeDeliveryBounced          WebhookEventType = "delivery.bounced"
	WebhookEventTypeDeliveryComplained       WebhookEventType = "delivery.complained"
	WebhookEventTypeDeliveryUnsubscribed     WebhookEventType = "delivery.unsubscribed"
	WebhookEventTypeInAppImpression          WebhookEventType = "in_app.impression"
	WebhookEventTypeInAppClicked             WebhookEventType = "in_app.clicked"
	WebhookEventTypeInAppDismissed           WebhookEventType = "in_app.dismissed"
	WebhookEventTypeSubscriptionCreated      WebhookEventType = "subscription.created"
	WebhookEventTypeSubscriptionUnsubscribed WebhookEventType = "subscription.unsubscribed"
	WebhookEventTypeSubscriptionInvalidated  WebhookEventType = "subscription.invalidated"
	WebhookEventTypeUserCreated              WebhookEventType = "user.created"
	WebhookEventTypeUserUpdated              WebhookEventType = "user.updated"
	WebhookEventTypeUserMerged               WebhookEventType = "user.merged"
	WebhookEventTypeUserDeleted              WebhookEventType = "user.deleted"
	WebhookEventTypeEventReceived            WebhookEventType = "event.received"
	WebhookEventTypeConversionCreated        WebhookEventType = "conversion.created"
	WebhookEventTypeCampaignScheduled        WebhookEventType = "campaign.scheduled"
	WebhookEventTypeCampaignStarted          WebhookEventType = "campaign.started"
	WebhookEventTypeCampaignCompleted        WebhookEventType = "campaign.completed"
	WebhookEventTypeJourneyEntered           WebhookEventType = "journey.entered"
	WebhookEventTypeJourneyStepCompleted     WebhookEventType = "journey.step_completed"
	WebhookEventTypeJourneyCompleted         WebhookEventType = "journey.completed"
	WebhookEventTypeJourneyExited            WebhookEventType = "journey.exited"
)

// WebhookInAppEventType: What happened to an in-app message.
//
// The server may add values.
type WebhookInAppEventType string

// The values of [WebhookInAppEventType].
const (
	WebhookInAppEventTypeInAppImpression WebhookInAppEventType = "in_app.impression"
	WebhookInAppEventTypeInAppClicked    WebhookInAppEventType = "in_app.clicked"
	WebhookInAppEventTypeInAppDismissed  WebhookInAppEventType = "in_app.dismissed"
)

// WebhookJourneyEventType: What happened to a journey run.
//
// The server may add values.
type WebhookJourneyEventType string

// The values of [WebhookJourneyEventType].
const (
	WebhookJourneyEventTypeJourneyEntered       WebhookJourneyEventType = "journey.entered"
	WebhookJourneyEventTypeJourneyStepCompleted WebhookJourneyEventType = "journey.step_completed"
	WebhookJourneyEventTypeJourneyCompleted     WebhookJourneyEventType = "journey.completed"
	WebhookJourneyEventTypeJourneyExited        WebhookJourneyEventType = "journey.exited"
)

// WebhookMessageEventType: What happened to a message.
//
// The server may add values.
type WebhookMessageEventType string

// The values of [WebhookMessageEventType].
const (
	WebhookMessageEventTypeMessageQueued    WebhookMessageEventType = "message.queued"
	WebhookMessageEventTypeMessageCompleted WebhookMessageEventType = "message.completed"
	WebhookMessageEventTypeMessageFailed    WebhookMessageEventType = "message.failed"
)

// WebhookStatus: Whether a webhook gets events, and whether it has been taking them.
//
// The server may add values.
type WebhookStatus string

// The values of [WebhookStatus].
const (
	WebhookStatusActive   WebhookStatus = "active"
	WebhookStatusFailing  WebhookStatus = "failing"
	WebhookStatusDisabled WebhookStatus = "disabled"
)

// WebhookSubscriptionEventType: What happened to a subscription.
//
// The server may add values.
type WebhookSubscriptionEventType string

// The values of [WebhookSubscriptionEventType].
const (
	WebhookSubscriptionEventTypeSubscriptionCreated      WebhookSubscriptionEventType = "subscription.created"
	WebhookSubscriptionEventTypeSubscriptionUnsubscribed WebhookSubscriptionEventType = "subscription.unsubscribed"
	WebhookSubscriptionEventTypeSubscriptionInvalidated  WebhookSubscriptionEventType = "subscription.invalidated"
)

// WebhookSwitch: Turns a webhook on or off.
type WebhookSwitch string

// The values of [WebhookSwitch].
const (
	WebhookSwitchActive   WebhookSwitch = "active"
	WebhookSwitchDisabled WebhookSwitch = "disabled"
)

// WebhookTestEventType: The type of a test event.
//
// The server may add values.
type WebhookTestEventType string

// The values of [WebhookTestEventType].
const (
	WebhookTestEventTypeWebhookTest WebhookTestEventType = "webhook.test"
)

// WebhookTrackedEventType: How something that a user did was counted.
//
// The server may add values.
type WebhookTrackedEventType string

// The values of [WebhookTrackedEventType].
const (
	WebhookTrackedEventTypeEventReceived     WebhookTrackedEventType = "event.received"
	WebhookTrackedEventTypeConversionCreated WebhookTrackedEventType = "conversion.created"
)

// WebhookUserEventType: What happened to a user.
//
// The server may add values.
type WebhookUserEventType string

// The values of [WebhookUserEventType].
const (
	WebhookUserEventTypeUserCreated WebhookUserEventType = "user.created"
	WebhookUserEventTypeUserUpdated WebhookUserEventType = "user.updated"
	WebhookUserEventTypeUserMerged  WebhookUserEventType = "user.merged"
	WebhookUserEventTypeUserDeleted WebhookUserEventType = "user.deleted"
)

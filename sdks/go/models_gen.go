// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.

package pushizo

import "time"

// AndroidChannel: A notification channel that the Android client creates.
type AndroidChannel struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// How strongly a notification interrupts.
	Importance  AndroidChannelImportance `json:"importance"`
	Description *string                  `json:"description,omitzero"`
	Sound       *string                  `json:"sound,omitzero"`
	Vibration   *bool                    `json:"vibration,omitzero"`
	Group       *string                  `json:"group,omitzero"`
	Extra       Extra                    `json:"-"`
}

func (m AndroidChannel) MarshalJSON() ([]byte, error) {
	type plain AndroidChannel
	return m.Extra.addTo(plain(m))
}

// APIKey: An API key, without its secret.
type APIKey struct {
	ID    string `json:"id"`
	OrgID string `json:"org_id"`
	// Null for an organization-wide key.
	AppID *string `json:"app_id"`
	Name  string  `json:"name"`
	// The first characters of the secret, to recognise it by.
	Prefix string  `json:"prefix"`
	Scopes []Scope `json:"scopes"`
	// The addresses and CIDR ranges that may use the key. Empty allows any.
	IPAllowlist []string   `json:"ip_allowlist"`
	CreatedBy   *string    `json:"created_by"`
	LastUsedAt  *time.Time `json:"last_used_at"`
	ExpiresAt   *time.Time `json:"expires_at"`
	RevokedAt   *time.Time `json:"revoked_at"`
	RotatedAt   *time.Time `json:"rotated_at"`
	CreatedAt   time.Time  `json:"created_at"`
	Extra       Extra      `json:"-"`
}

func (m APIKey) MarshalJSON() ([]byte, error) {
	type plain APIKey
	return m.Extra.addTo(plain(m))
}

// APIKeyInput: A new API key.
type APIKeyInput struct {
	Name   string  `json:"name"`
	Scopes []Scope `json:"scopes"`
	// What a `test` key sends reaches only test devices, and uses no quota.
	Environment APIKeyEnvironment `json:"environment,omitzero"`
	// When the key stops working. Null means never.
	ExpiresAt Nullable[time.Time] `json:"expires_at,omitzero"`
	// The addresses and CIDR ranges that may use the key. Empty allows any.
	IPAllowlist []string `json:"ip_allowlist,omitzero"`
	Extra       Extra    `json:"-"`
}

func (m APIKeyInput) MarshalJSON() ([]byte, error) {
	type plain APIKeyInput
	if m.Scopes == nil {
		m.Scopes = []Scope{}
	}
	return m.Extra.addTo(plain(m))
}

// APIKeyList: All API keys of an app.
type APIKeyList struct {
	Data  []APIKey `json:"data"`
	Extra Extra    `json:"-"`
}

func (m APIKeyList) MarshalJSON() ([]byte, error) {
	type plain APIKeyList
	return m.Extra.addTo(plain(m))
}

// APIKeyPatch: Changes to an API key.
type APIKeyPatch struct {
	Name   *string `json:"name,omitzero"`
	Scopes []Scope `json:"scopes,omitzero"`
	// When the key stops working. Null means never.
	ExpiresAt Nullable[time.Time] `json:"expires_at,omitzero"`
	// The addresses and CIDR ranges that may use the key. Empty allows any.
	IPAllowlist []string `json:"ip_allowlist,omitzero"`
	Extra       Extra    `json:"-"`
}

func (m APIKeyPatch) MarshalJSON() ([]byte, error) {
	type plain APIKeyPatch
	return m.Extra.addTo(plain(m))
}

// APIKeyWithSecret: An API key with its secret, which is shown only this once.
type APIKeyWithSecret struct {
	ID    string `json:"id"`
	OrgID string `json:"org_id"`
	// Null for an organization-wide key.
	AppID *string `json:"app_id"`
	Name  string  `json:"name"`
	// The first characters of the secret, to recognise it by.
	Prefix string  `json:"prefix"`
	Scopes []Scope `json:"scopes"`
	// The addresses and CIDR ranges that may use the key. Empty allows any.
	IPAllowlist []string   `json:"ip_allowlist"`
	CreatedBy   *string    `json:"created_by"`
	LastUsedAt  *time.Time `json:"last_used_at"`
	ExpiresAt   *time.Time `json:"expires_at"`
	RevokedAt   *time.Time `json:"revoked_at"`
	RotatedAt   *time.Time `json:"rotated_at"`
	CreatedAt   time.Time  `json:"created_at"`
	// The secret.
	Key   string `json:"key"`
	Extra Extra  `json:"-"`
}

func (m APIKeyWithSecret) MarshalJSON() ([]byte, error) {
	type plain APIKeyWithSecret
	return m.Extra.addTo(plain(m))
}

// App: One audience, with its settings.
type App struct {
	ID    string `json:"id"`
	OrgID string `json:"org_id"`
	Name  string `json:"name"`
	Slug  string `json:"slug"`
	// The language of users who have none.
	DefaultLanguage string `json:"default_language"`
	// An IANA time zone, such as `Europe/Istanbul`.
	Timezone string  `json:"timezone"`
	IconURL  *string `json:"icon_url"`
	// The platforms that an app uses.
	PlatformFlags PlatformFlags `json:"platform_flags"`
	// How an app sends and how its clients behave. The field names are camelCase.
	Settings AppSettings `json:"settings"`
	// Whether an organization or an app can be used.
	Status AccountStatus `json:"status"`
	// Which proof of a user clients may give: an `identity_hash`, an ES256 token, or either.
	IdentityVerificationMode IdentityVerificationMode `json:"identity_verification_mode"`
	CreatedAt                time.Time                `json:"created_at"`
	UpdatedAt                time.Time                `json:"updated_at"`
	Extra                    Extra                    `json:"-"`
}

func (m App) MarshalJSON() ([]byte, error) {
	type plain App
	return m.Extra.addTo(plain(m))
}

// AppInput: A new app.
type AppInput struct {
	Name string `json:"name"`
	// Unique in the organization, and never changes. The default comes from the name.
	Slug *string `json:"slug,omitzero"`
	// The platforms that an app uses.
	PlatformFlags *PlatformFlags `json:"platform_flags,omitzero"`
	// The language of users who have none.
	DefaultLanguage *string `json:"default_language,omitzero"`
	// An IANA time zone, such as `Europe/Istanbul`.
	Timezone *string `json:"timezone,omitzero"`
	Extra    Extra   `json:"-"`
}

func (m AppInput) MarshalJSON() ([]byte, error) {
	type plain AppInput
	return m.Extra.addTo(plain(m))
}

// AppList: All apps.
type AppList struct {
	Data  []App `json:"data"`
	Extra Extra `json:"-"`
}

func (m AppList) MarshalJSON() ([]byte, error) {
	type plain AppList
	return m.Extra.addTo(plain(m))
}

// AppPatch: Changes to an app.
type AppPatch struct {
	Name *string `json:"name,omitzero"`
	// The platforms that an app uses.
	PlatformFlags   *PlatformFlags   `json:"platform_flags,omitzero"`
	IconURL         Nullable[string] `json:"icon_url,omitzero"`
	DefaultLanguage *string          `json:"default_language,omitzero"`
	// An IANA time zone, such as `Europe/Istanbul`.
	Timezone *string `json:"timezone,omitzero"`
	// How an app sends and how its clients behave. The field names are camelCase.
	Settings *AppSettings `json:"settings,omitzero"`
	// Which proof of a user clients may give: an `identity_hash`, an ES256 token, or either.
	IdentityVerificationMode IdentityVerificationMode `json:"identity_verification_mode,omitzero"`
	Extra                    Extra                    `json:"-"`
}

func (m AppPatch) MarshalJSON() ([]byte, error) {
	type plain AppPatch
	return m.Extra.addTo(plain(m))
}

// AppSettings: How an app sends and how its clients behave. The field names are camelCase.
type AppSettings struct {
	QuietHours    Nullable[QuietHours]   `json:"quietHours,omitzero"`
	FrequencyCap  Nullable[FrequencyCap] `json:"frequencyCap,omitzero"`
	FrequencyCaps []FrequencyRule        `json:"frequencyCaps,omitzero"`
	// The `ttl` of a message that gives none.
	DefaultTTLSeconds *int64 `json:"defaultTtlSeconds,omitzero"`
	// The browser origins that may call `/sdk/v1`. Empty allows any.
	AllowedOrigins []string `json:"allowedOrigins,omitzero"`
	// Whether a client must prove who its user is. It is on for new apps.
	IdentityVerificationRequired *bool `json:"identityVerificationRequired,omitzero"`
	// Whether a campaign waits for approval before it goes out.
	CampaignApprovalRequired *bool `json:"campaignApprovalRequired,omitzero"`
	// Progress through the first steps in a dashboard.
	Onboarding *OnboardingState `json:"onboarding,omitzero"`
	// How the browser client behaves.
	WebPush *WebPushSettings `json:"webPush,omitzero"`
	// Rules for all in-app messages.
	InApp           *InAppSettings   `json:"inApp,omitzero"`
	AndroidChannels []AndroidChannel `json:"androidChannels,omitzero"`
	// Replies to SMS keywords.
	SMS *SMSSettings `json:"sms,omitzero"`
	// The page on which users choose what they get.
	PreferenceCenter *PreferenceCenterSettings `json:"preferenceCenter,omitzero"`
	SDKSetup         Nullable[SDKSetupState]   `json:"sdkSetup,omitzero"`
	Extra            Extra                     `json:"-"`
}

func (m AppSettings) MarshalJSON() ([]byte, error) {
	type plain AppSettings
	return m.Extra.addTo(plain(m))
}

// AppUsage: One app's share of the usage.
type AppUsage struct {
	AppID               string `json:"app_id"`
	Name                string `json:"name"`
	MessagesSent        int64  `json:"messages_sent"`
	ActiveSubscriptions int64  `json:"active_subscriptions"`
	// Users who were active in the last 30 days.
	MAU   int64 `json:"mau"`
	Extra Extra `json:"-"`
}

func (m AppUsage) MarshalJSON() ([]byte, error) {
	type plain AppUsage
	return m.Extra.addTo(plain(m))
}

// AuditEntry: One change, and who made it.
type AuditEntry struct {
	ID    string  `json:"id"`
	OrgID string  `json:"org_id"`
	AppID *string `json:"app_id"`
	// What was done, such as `api_key.rotate`.
	Action string `json:"action"`
	// The kind of author of a change.
	ActorType AuditActorType `json:"actor_type"`
	ActorID   *string        `json:"actor_id"`
	// The kind of resource that was changed.
	TargetType *string `json:"target_type"`
	TargetID   *string `json:"target_id"`
	// More about the change. It holds no secrets.
	Metadata  map[string]any `json:"metadata"`
	IP        *string        `json:"ip"`
	RequestID *string        `json:"request_id"`
	CreatedAt time.Time      `json:"created_at"`
	Extra     Extra          `json:"-"`
}

func (m AuditEntry) MarshalJSON() ([]byte, error) {
	type plain AuditEntry
	return m.Extra.addTo(plain(m))
}

// AuditEntryPage: A page of the audit log.
type AuditEntryPage struct {
	// Pass it as `cursor` for the next page. Null on the last page.
	NextCursor *string `json:"next_cursor"`
	// Whether another page follows.
	HasMore bool         `json:"has_more"`
	Data    []AuditEntry `json:"data"`
	Extra   Extra        `json:"-"`
}

func (m AuditEntryPage) MarshalJSON() ([]byte, error) {
	type plain AuditEntryPage
	return m.Extra.addTo(plain(m))
}

func (m *AuditEntryPage) page() ([]AuditEntry, *string, bool) { return m.Data, m.NextCursor, m.HasMore }

// Button: An action button on a notification.
type Button struct {
	// Your name for the button, reported when it is clicked.
	ID string `json:"id"`
	// The label.
	Text string `json:"text"`
	// An image beside the label.
	Icon *string `json:"icon,omitzero"`
	// Opened on a click.
	URL   *string `json:"url,omitzero"`
	Extra Extra   `json:"-"`
}

func (m Button) MarshalJSON() ([]byte, error) {
	type plain Button
	return m.Extra.addTo(plain(m))
}

// Campaign: A message to an audience, sent once or on a schedule. Each run makes one notification.
type Campaign struct {
	ID    string `json:"id"`
	AppID string `json:"app_id"`
	Name  string `json:"name"`
	// How a campaign is started.
	Type CampaignType `json:"type"`
	// Where a campaign is in its life. One that awaits approval is a `draft`.
	Status CampaignStatus `json:"status"`
	// Your own labels, for filtering.
	Labels []string `json:"labels"`
	// The key of a notification category. Users who opted out of it are suppressed.
	Category *string `json:"category"`
	// Who gets a campaign. `all` and `segments` select; the other fields narrow, and `filters` alone
	// selects from everyone.
	Audience CampaignAudience `json:"audience"`
	// What a message says on each channel. Texts may hold Liquid, which is rendered for each recipient,
	// and so may links after their scheme.
	Content Content `json:"content"`
	// The template that supplies the content.
	TemplateID *string `json:"template_id"`
	// Pins a version of the template. Null means the latest.
	TemplateVersion *int64 `json:"template_version"`
	// When and how fast a campaign is delivered.
	Delivery   CampaignDeliveryOptions `json:"delivery"`
	Recurrence *CampaignRecurrence     `json:"recurrence"`
	// The state of approval. Fields that do not apply are absent.
	Approval CampaignApproval `json:"approval"`
	// The settings and outcome of an A/B test. Empty when the campaign has none.
	ABTest   CampaignABTest    `json:"ab_test"`
	Variants []CampaignVariant `json:"variants"`
	// Totals over all of a campaign's runs. An absent count is 0.
	Stats CampaignCounts `json:"stats"`
	// Runs started so far.
	RunCount int64 `json:"run_count"`
	// The size of the audience when it was last counted.
	EstimatedRecipients *int64 `json:"estimated_recipients"`
	// Why the campaign failed.
	Error *string `json:"error"`
	// The key or account that created it.
	CreatedBy *string `json:"created_by"`
	// The time of a single scheduled run.
	SendAt *time.Time `json:"send_at"`
	// When the next run is due.
	NextRunAt *time.Time `json:"next_run_at"`
	// When the latest run started.
	LastRunAt *time.Time `json:"last_run_at"`
	// When the first run started.
	StartedAt *time.Time `json:"started_at"`
	// When the campaign ended.
	CompletedAt *time.Time `json:"completed_at"`
	CreatedAt   time.Time  `json:"created_at"`
	UpdatedAt   time.Time  `json:"updated_at"`
	Extra       Extra      `json:"-"`
}

func (m Campaign) MarshalJSON() ([]byte, error) {
	type plain Campaign
	return m.Extra.addTo(plain(m))
}

// CampaignABTest: The settings and outcome of an A/B test. Empty when the campaign has none.
type CampaignABTest struct {
	// Whether the variants are tested on a part of the audience first.
	Enabled *bool `json:"enabled,omitzero"`
	// The share of the audience that gets the test. The rest gets the winner.
	TestPercentage *int64 `json:"test_percentage,omitzero"`
	// How the winner of an A/B test is picked.
	Winner *CampaignWinnerRule `json:"winner,omitzero"`
	// How far an A/B test has come.
	Phase CampaignABTestPhase `json:"phase,omitzero"`
	// The variant that won.
	WinnerVariantID *string `json:"winner_variant_id,omitzero"`
	// Who or what picked the winner.
	DecidedBy *string `json:"decided_by,omitzero"`
	// When the winner was picked.
	DecidedAt time.Time `json:"decided_at,omitzero"`
	// The result of a z-test between the leading variants.
	Significance *CampaignSignificance `json:"significance,omitzero"`
	Extra        Extra                 `json:"-"`
}

func (m CampaignABTest) MarshalJSON() ([]byte, error) {
	type plain CampaignABTest
	return m.Extra.addTo(plain(m))
}

// CampaignABTestInput: The settings of an A/B test.
type CampaignABTestInput struct {
	// Whether the variants are tested on a part of the audience first.
	Enabled *bool `json:"enabled,omitzero"`
	// The share of the audience that gets the test. The rest gets the winner.
	TestPercentage *int64 `json:"test_percentage,omitzero"`
	// How the winner of an A/B test is picked.
	Winner *CampaignWinnerRule `json:"winner,omitzero"`
	Extra  Extra               `json:"-"`
}

func (m CampaignABTestInput) MarshalJSON() ([]byte, error) {
	type plain CampaignABTestInput
	return m.Extra.addTo(plain(m))
}

// CampaignApproval: The state of approval. Fields that do not apply are absent.
type CampaignApproval struct {
	// Whether the app demands approval before a campaign goes out.
	Required bool `json:"required"`
	// The action that waits for approval.
	PendingAction CampaignPendingAction `json:"pending_action,omitzero"`
	// Who asked to send or schedule.
	RequestedBy *string   `json:"requested_by,omitzero"`
	RequestedAt time.Time `json:"requested_at,omitzero"`
	// Who approved.
	ApprovedBy *string   `json:"approved_by,omitzero"`
	ApprovedAt time.Time `json:"approved_at,omitzero"`
	Extra      Extra     `json:"-"`
}

func (m CampaignApproval) MarshalJSON() ([]byte, error) {
	type plain CampaignApproval
	return m.Extra.addTo(plain(m))
}

// CampaignAudience: Who gets a campaign. `all` and `segments` select; the other fields narrow, and
// `filters` alone selects from everyone.
type CampaignAudience struct {
	// Selects every subscribed user.
	All *bool `json:"all,omitzero"`
	// Ids of the segments to include.
	Segments []string `json:"segments,omitzero"`
	// Ids of the segments to leave out.
	ExcludeSegments []string `json:"exclude_segments,omitzero"`
	// Conditions that a user must meet.
	Filters *Filter `json:"filters,omitzero"`
	// Only these channels.
	Channels []Channel `json:"channels,omitzero"`
	// Only subscriptions that are marked as test devices.
	TestDevicesOnly *bool `json:"test_devices_only,omitzero"`
	Extra           Extra `json:"-"`
}

func (m CampaignAudience) MarshalJSON() ([]byte, error) {
	type plain CampaignAudience
	return m.Extra.addTo(plain(m))
}

// CampaignChannelStats: A campaign's counts on one channel.
type CampaignChannelStats struct {
	// A way to reach a user.
	Channel Channel `json:"channel"`
	// Subscriptions selected.
	Targeted int64 `json:"targeted"`
	// Deliveries that a provider accepted.
	Sent int64 `json:"sent"`
	// Deliveries that failed.
	Failed int64 `json:"failed"`
	// Deliveries opened.
	Opened int64 `json:"opened"`
	// Deliveries clicked.
	Clicked int64 `json:"clicked"`
	Extra   Extra `json:"-"`
}

func (m CampaignChannelStats) MarshalJSON() ([]byte, error) {
	type plain CampaignChannelStats
	return m.Extra.addTo(plain(m))
}

// CampaignCounts: Totals over all of a campaign's runs. An absent count is 0.
type CampaignCounts struct {
	// Runs started.
	Runs *int64 `json:"runs,omitzero"`
	// Subscriptions selected.
	Targeted *int64 `json:"targeted,omitzero"`
	// Deliveries held back, such as by an opt-out.
	Suppressed *int64 `json:"suppressed,omitzero"`
	// Deliveries that a provider accepted.
	Sent *int64 `json:"sent,omitzero"`
	// Deliveries confirmed as received.
	Delivered *int64 `json:"delivered,omitzero"`
	// Deliveries that failed.
	Failed *int64 `json:"failed,omitzero"`
	// Deliveries opened.
	Opened *int64 `json:"opened,omitzero"`
	// Deliveries clicked.
	Clicked *int64 `json:"clicked,omitzero"`
	// Deliveries that led to an outcome.
	Converted *int64 `json:"converted,omitzero"`
	// Deliveries that bounced.
	Bounced *int64 `json:"bounced,omitzero"`
	// Deliveries reported as spam.
	Complained *int64 `json:"complained,omitzero"`
	// Deliveries that led to an opt-out.
	Unsubscribed *int64 `json:"unsubscribed,omitzero"`
	// SMS parts sent.
	SMSSegments *int64 `json:"sms_segments,omitzero"`
	Extra       Extra  `json:"-"`
}

func (m CampaignCounts) MarshalJSON() ([]byte, error) {
	type plain CampaignCounts
	return m.Extra.addTo(plain(m))
}

// CampaignDeliveryOptions: When and how fast a campaign is delivered.
type CampaignDeliveryOptions struct {
	// When each recipient gets the message: at once, at `delivery_time_of_day` in their own time zone, or
	// at a time picked for them.
	TimezoneMode CampaignTimezoneMode `json:"timezone_mode,omitzero"`
	// The local time to deliver at. `per_user_timezone` needs it.
	DeliveryTimeOfDay *string `json:"delivery_time_of_day,omitzero"`
	// The most deliveries in a minute. 0 means no limit.
	ThrottlePerMinute *int64 `json:"throttle_per_minute,omitzero"`
	// Seconds after which an undelivered message expires.
	TTL *int64 `json:"ttl,omitzero"`
	// 10 delivers at once; 5 lets the device save power.
	Priority *int64 `json:"priority,omitzero"`
	// A newer push with the same value replaces this one on the device.
	CollapseID *string `json:"collapse_id,omitzero"`
	// Skips the app's frequency caps.
	FrequencyCapExempt *bool `json:"frequency_cap_exempt,omitzero"`
	// Skips the app's quiet hours.
	QuietHoursExempt *bool `json:"quiet_hours_exempt,omitzero"`
	// Reaches each user on one subscription only.
	OnePerUser *bool `json:"one_per_user,omitzero"`
	Extra      Extra `json:"-"`
}

func (m CampaignDeliveryOptions) MarshalJSON() ([]byte, error) {
	type plain CampaignDeliveryOptions
	return m.Extra.addTo(plain(m))
}

// CampaignHourStats: A campaign's counts in one hour.
type CampaignHourStats struct {
	// The start of the hour.
	Hour time.Time `json:"hour"`
	// Deliveries that a provider accepted.
	Sent int64 `json:"sent"`
	// Deliveries that failed.
	Failed int64 `json:"failed"`
	// Deliveries opened.
	Opened int64 `json:"opened"`
	// Deliveries clicked.
	Clicked int64 `json:"clicked"`
	Extra   Extra `json:"-"`
}

func (m CampaignHourStats) MarshalJSON() ([]byte, error) {
	type plain CampaignHourStats
	return m.Extra.addTo(plain(m))
}

// CampaignInput: A new campaign.
type CampaignInput struct {
	Name string `json:"name"`
	// A new campaign is `one_time` unless you say otherwise.
	Type CampaignWritableType `json:"type,omitzero"`
	// Who gets a campaign. `all` and `segments` select; the other fields narrow, and `filters` alone
	// selects from everyone.
	Audience *CampaignAudience `json:"audience,omitzero"`
	// What a message is to say on each channel.
	Content *Content `json:"content,omitzero"`
	// A template that supplies the content. Fields of `content` override it.
	TemplateID Nullable[string] `json:"template_id,omitzero"`
	// Pins a version of the template. Null means the latest.
	TemplateVersion Nullable[int64] `json:"template_version,omitzero"`
	// Your own labels, for filtering.
	Labels []string `json:"labels,omitzero"`
	// The key of a notification category. Users who opted out of it are suppressed.
	Category Nullable[string] `json:"category,omitzero"`
	// When and how fast a campaign is delivered.
	Delivery *CampaignDeliveryOptions `json:"delivery,omitzero"`
	// Stored only: nothing runs until you schedule the campaign.
	SendAt Nullable[time.Time] `json:"send_at,omitzero"`
	// Stored only: nothing runs until you schedule the campaign.
	Recurrence Nullable[CampaignRecurrence] `json:"recurrence,omitzero"`
	// The settings of an A/B test.
	ABTest *CampaignABTestInput `json:"ab_test,omitzero"`
	// The whole list of variants: none, or at least two.
	Variants []CampaignVariantInput `json:"variants,omitzero"`
	Extra    Extra                  `json:"-"`
}

func (m CampaignInput) MarshalJSON() ([]byte, error) {
	type plain CampaignInput
	return m.Extra.addTo(plain(m))
}

// CampaignPage: A page of campaigns.
type CampaignPage struct {
	// Pass it as `cursor` for the next page. Null on the last page.
	NextCursor *string `json:"next_cursor"`
	// Whether another page follows.
	HasMore bool       `json:"has_more"`
	Data    []Campaign `json:"data"`
	Extra   Extra      `json:"-"`
}

func (m CampaignPage) MarshalJSON() ([]byte, error) {
	type plain CampaignPage
	return m.Extra.addTo(plain(m))
}

func (m *CampaignPage) page() ([]Campaign, *string, bool) { return m.Data, m.NextCursor, m.HasMore }

// CampaignRates: A campaign's rates, from 0 to 1. A rate is null when its divisor is 0.
type CampaignRates struct {
	DeliveryRate   *float64 `json:"delivery_rate"`
	OpenRate       *float64 `json:"open_rate"`
	ClickRate      *float64 `json:"click_rate"`
	FailureRate    *float64 `json:"failure_rate"`
	ConversionRate *float64 `json:"conversion_rate"`
	Extra          Extra    `json:"-"`
}

func (m CampaignRates) MarshalJSON() ([]byte, error) {
	type plain CampaignRates
	return m.Extra.addTo(plain(m))
}

// CampaignRecurrence: A repeating schedule.
type CampaignRecurrence struct {
	// A cron expression of five fields, such as `0 9 * * 1`.
	Cron string `json:"cron"`
	// No run starts after this time. Null means no end.
	Until Nullable[time.Time] `json:"until,omitzero"`
	// The IANA time zone of `cron`. The default is the app's.
	Timezone *string `json:"timezone,omitzero"`
	Extra    Extra   `json:"-"`
}

func (m CampaignRecurrence) MarshalJSON() ([]byte, error) {
	type plain CampaignRecurrence
	return m.Extra.addTo(plain(m))
}

// CampaignScheduleInput: When to run. With neither field, the values stored on the campaign apply.
type CampaignScheduleInput struct {
	// The time of a single run, in the future.
	SendAt time.Time `json:"send_at,omitzero"`
	// A repeating schedule.
	Recurrence *CampaignRecurrence `json:"recurrence,omitzero"`
	Extra      Extra               `json:"-"`
}

func (m CampaignScheduleInput) MarshalJSON() ([]byte, error) {
	type plain CampaignScheduleInput
	m.SendAt = m.SendAt.UTC()
	return m.Extra.addTo(plain(m))
}

// CampaignSignificance: The result of a z-test between the leading variants.
type CampaignSignificance struct {
	// How likely so large a difference is by chance alone.
	PValue float64 `json:"p_value"`
	// Whether `p_value` is below 0.05.
	Significant bool `json:"significant"`
	// The rate by which variants are compared.
	Metric CampaignMetric `json:"metric"`
	Extra  Extra          `json:"-"`
}

func (m CampaignSignificance) MarshalJSON() ([]byte, error) {
	type plain CampaignSignificance
	return m.Extra.addTo(plain(m))
}

// CampaignStats: The results of a campaign.
type CampaignStats struct {
	// A message to an audience, sent once or on a schedule. Each run makes one notification.
	Campaign Campaign `json:"campaign"`
	// A campaign's rates, from 0 to 1. A rate is null when its divisor is 0.
	Rates    CampaignRates          `json:"rates"`
	Channels []CampaignChannelStats `json:"channels"`
	Hourly   []CampaignHourStats    `json:"hourly"`
	// Failed deliveries by error.
	Errors []ErrorCount `json:"errors"`
	// The notifications that its runs made.
	Messages []Message `json:"messages"`
	Extra    Extra     `json:"-"`
}

func (m CampaignStats) MarshalJSON() ([]byte, error) {
	type plain CampaignStats
	return m.Extra.addTo(plain(m))
}

// CampaignUpdateInput: Changes to a campaign.
type CampaignUpdateInput struct {
	Name *string `json:"name,omitzero"`
	// A new campaign is `one_time` unless you say otherwise.
	Type CampaignWritableType `json:"type,omitzero"`
	// Who gets a campaign. `all` and `segments` select; the other fields narrow, and `filters` alone
	// selects from everyone.
	Audience *CampaignAudience `json:"audience,omitzero"`
	// What a message is to say on each channel.
	Content *Content `json:"content,omitzero"`
	// A template that supplies the content. Fields of `content` override it.
	TemplateID Nullable[string] `json:"template_id,omitzero"`
	// Pins a version of the template. Null means the latest.
	TemplateVersion Nullable[int64] `json:"template_version,omitzero"`
	// Your own labels, for filtering.
	Labels []string `json:"labels,omitzero"`
	// The key of a notification category. Users who opted out of it are suppressed.
	Category Nullable[string] `json:"category,omitzero"`
	// When and how fast a campaign is delivered.
	Delivery *CampaignDeliveryOptions `json:"delivery,omitzero"`
	// Stored only: nothing runs until you schedule the campaign.
	SendAt Nullable[time.Time] `json:"send_at,omitzero"`
	// Stored only: nothing runs until you schedule the campaign.
	Recurrence Nullable[CampaignRecurrence] `json:"recurrence,omitzero"`
	// The settings of an A/B test.
	ABTest *CampaignABTestInput `json:"ab_test,omitzero"`
	// The whole list of variants: none, or at least two.
	Variants []CampaignVariantInput `json:"variants,omitzero"`
	Extra    Extra                  `json:"-"`
}

func (m CampaignUpdateInput) MarshalJSON() ([]byte, error) {
	type plain CampaignUpdateInput
	return m.Extra.addTo(plain(m))
}

// CampaignVariant: One version of a campaign's content.
type CampaignVariant struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// The variant's share of the recipients. The weights add up to 100.
	WeightPercent int64 `json:"weight_percent"`
	// Overrides the campaign's content.
	Content *Content `json:"content"`
	// A control group gets nothing. At most one variant is the control.
	IsControl bool `json:"is_control"`
	// Its place in the list, from 0.
	Position int64 `json:"position"`
	Extra    Extra `json:"-"`
}

func (m CampaignVariant) MarshalJSON() ([]byte, error) {
	type plain CampaignVariant
	return m.Extra.addTo(plain(m))
}

// CampaignVariantInput: One version of a campaign's content.
type CampaignVariantInput struct {
	// The id of an existing variant to keep.
	ID   *string `json:"id,omitzero"`
	Name string  `json:"name"`
	// The variant's share of the recipients. The weights add up to 100.
	WeightPercent int64 `json:"weight_percent"`
	// Overrides the campaign's content.
	Content Nullable[Content] `json:"content,omitzero"`
	// A control group gets nothing. At most one variant is the control.
	IsControl *bool `json:"is_control,omitzero"`
	Extra     Extra `json:"-"`
}

func (m CampaignVariantInput) MarshalJSON() ([]byte, error) {
	type plain CampaignVariantInput
	return m.Extra.addTo(plain(m))
}

// CampaignVariantResult: The results of one variant. Rates are from 0 to 1.
type CampaignVariantResult struct {
	VariantID string `json:"variant_id"`
	Name      string `json:"name"`
	// The variant's share of the recipients. The weights add up to 100.
	WeightPercent int64 `json:"weight_percent"`
	// A control group gets nothing. At most one variant is the control.
	IsControl bool `json:"is_control"`
	// Subscriptions selected.
	Targeted int64 `json:"targeted"`
	// Deliveries that a provider accepted.
	Sent int64 `json:"sent"`
	// Deliveries confirmed as received.
	Delivered int64 `json:"delivered"`
	// Deliveries opened.
	Opened int64 `json:"opened"`
	// Deliveries clicked.
	Clicked int64 `json:"clicked"`
	// Deliveries that led to an outcome.
	Converted int64 `json:"converted"`
	// Recipients who got nothing because they are in the control group.
	Holdout        int64   `json:"holdout"`
	OpenRate       float64 `json:"open_rate"`
	ClickRate      float64 `json:"click_rate"`
	ConversionRate float64 `json:"conversion_rate"`
	Extra          Extra   `json:"-"`
}

func (m CampaignVariantResult) MarshalJSON() ([]byte, error) {
	type plain CampaignVariantResult
	return m.Extra.addTo(plain(m))
}

// CampaignVariantStats: A comparison of a campaign's variants.
type CampaignVariantStats struct {
	// The settings and outcome of an A/B test. Empty when the campaign has none.
	ABTest CampaignABTest `json:"ab_test"`
	// The id of the variant that is ahead.
	Leader *string `json:"leader"`
	// The result of a z-test between the leading variants.
	Significance CampaignSignificance    `json:"significance"`
	Variants     []CampaignVariantResult `json:"variants"`
	Extra        Extra                   `json:"-"`
}

func (m CampaignVariantStats) MarshalJSON() ([]byte, error) {
	type plain CampaignVariantStats
	return m.Extra.addTo(plain(m))
}

// CampaignWinnerInput: The winner of an A/B test.
type CampaignWinnerInput struct {
	// The variant to send to the rest of the audience.
	VariantID string `json:"variant_id"`
	Extra     Extra  `json:"-"`
}

func (m CampaignWinnerInput) MarshalJSON() ([]byte, error) {
	type plain CampaignWinnerInput
	return m.Extra.addTo(plain(m))
}

// CampaignWinnerRule: How the winner of an A/B test is picked.
type CampaignWinnerRule struct {
	// Whether you or the server picks the winning variant.
	Mode CampaignWinnerMode `json:"mode,omitzero"`
	// The rate by which variants are compared.
	Metric CampaignMetric `json:"metric,omitzero"`
	// Minutes from the start of the test until `auto` decides.
	EvaluateAfterMinutes *int64 `json:"evaluate_after_minutes,omitzero"`
	Extra                Extra  `json:"-"`
}

func (m CampaignWinnerRule) MarshalJSON() ([]byte, error) {
	type plain CampaignWinnerRule
	return m.Extra.addTo(plain(m))
}

// Category: A kind of message that users can opt in to or out of.
type Category struct {
	ID    string `json:"id"`
	AppID string `json:"app_id"`
	// Names the category in messages and preferences.
	Key string `json:"key"`
	// The name that users see, by two-letter language code.
	Name Localized[string] `json:"name"`
	// The explanation that users see, by two-letter language code.
	Description Localized[string] `json:"description"`
	// The channels that it applies to. Null means all.
	Channels []Channel `json:"channels"`
	// Whether a user who has made no choice gets its messages.
	DefaultOptedIn bool `json:"default_opted_in"`
	// Its place in the list, lowest first.
	Position int64 `json:"position"`
	// How many users opted out of it.
	OptedOutUsers int64     `json:"opted_out_users"`
	CreatedAt     time.Time `json:"created_at"`
	UpdatedAt     time.Time `json:"updated_at"`
	Extra         Extra     `json:"-"`
}

func (m Category) MarshalJSON() ([]byte, error) {
	type plain Category
	return m.Extra.addTo(plain(m))
}

// CategoryInput: A category to create.
type CategoryInput struct {
	// Names the category in messages and preferences. It cannot change.
	Key string `json:"key"`
	// The name that users see, by two-letter language code.
	Name Localized[string] `json:"name"`
	// The explanation that users see, by two-letter language code.
	Description Localized[string] `json:"description,omitzero"`
	// The channels that it applies to. Null means all.
	Channels Nullable[[]Channel] `json:"channels,omitzero"`
	// Whether a user who has made no choice gets its messages.
	DefaultOptedIn *bool `json:"default_opted_in,omitzero"`
	// Its place in the list, lowest first.
	Position *int64 `json:"position,omitzero"`
	Extra    Extra  `json:"-"`
}

func (m CategoryInput) MarshalJSON() ([]byte, error) {
	type plain CategoryInput
	if m.Name == nil {
		m.Name = Localized[string]{}
	}
	return m.Extra.addTo(plain(m))
}

// CategoryList: The categories of an app.
type CategoryList struct {
	Data  []Category `json:"data"`
	Extra Extra      `json:"-"`
}

func (m CategoryList) MarshalJSON() ([]byte, error) {
	type plain CategoryList
	return m.Extra.addTo(plain(m))
}

// CategoryPatchInput: Changes to a category.
type CategoryPatchInput struct {
	// The name that users see, by two-letter language code.
	Name Localized[string] `json:"name,omitzero"`
	// The explanation that users see, by two-letter language code.
	Description Localized[string] `json:"description,omitzero"`
	// The channels that it applies to. Null means all.
	Channels Nullable[[]Channel] `json:"channels,omitzero"`
	// Whether a user who has made no choice gets its messages.
	DefaultOptedIn *bool `json:"default_opted_in,omitzero"`
	// Its place in the list, lowest first.
	Position *int64 `json:"position,omitzero"`
	Extra    Extra  `json:"-"`
}

func (m CategoryPatchInput) MarshalJSON() ([]byte, error) {
	type plain CategoryPatchInput
	return m.Extra.addTo(plain(m))
}

// ChannelConfig: How one channel is set up.
type ChannelConfig struct {
	// A way to reach a user.
	Channel  Channel   `json:"channel"`
	Provider *Provider `json:"provider"`
	// Whether a channel has a provider that works.
	Status ChannelStatus `json:"status"`
	// A provider's settings without its secrets. Which fields are present depends on the provider.
	Config ChannelSettings `json:"config"`
	// Whether a credential is stored.
	HasSecret bool `json:"has_secret"`
	// Whether a secret for the provider's callbacks is stored.
	HasHook         bool       `json:"has_hook"`
	LastError       *string    `json:"last_error"`
	SuspendedReason *string    `json:"suspended_reason"`
	DNSCheck        *DNSCheck  `json:"dns_check"`
	LastValidatedAt *time.Time `json:"last_validated_at"`
	UpdatedAt       *time.Time `json:"updated_at"`
	Extra           Extra      `json:"-"`
}

func (m ChannelConfig) MarshalJSON() ([]byte, error) {
	type plain ChannelConfig
	return m.Extra.addTo(plain(m))
}

// ChannelConfigList: Every channel of an app.
type ChannelConfigList struct {
	Data  []ChannelConfig `json:"data"`
	Extra Extra           `json:"-"`
}

func (m ChannelConfigList) MarshalJSON() ([]byte, error) {
	type plain ChannelConfigList
	return m.Extra.addTo(plain(m))
}

// ChannelInput: A provider and its settings.
type ChannelInput struct {
	// One of `apns`, `fcm`, `webpush`, `smtp`, `ses`, `resend`, `twilio`, `netgsm`, `mock`.
	Provider string  `json:"provider"`
	KeyID    *string `json:"key_id,omitzero"`
	TeamID   *string `json:"team_id,omitzero"`
	BundleID *string `json:"bundle_id,omitzero"`
	// Which APNs service is used.
	Environment APNsEnvironment `json:"environment,omitzero"`
	// The signing key, as PEM. Left out, the stored one stays.
	P8 *string `json:"p8,omitzero"`
	// The certificate, in base64. Left out, the stored one stays.
	P12 *string `json:"p12,omitzero"`
	// A secret. Left out, the stored one stays.
	P12Password *string `json:"p12_password,omitzero"`
	// The service account: its JSON file as text, or that file's fields.
	ServiceAccount any `json:"service_account,omitzero"`
	// How a push service can reach you.
	Subject        *string `json:"subject,omitzero"`
	SiteURL        *string `json:"site_url,omitzero"`
	VapidPublicKey *string `json:"vapid_public_key,omitzero"`
	// A secret. Left out, the stored one stays.
	VapidPrivateKey *string `json:"vapid_private_key,omitzero"`
	// An email address.
	FromAddress *string `json:"from_address,omitzero"`
	FromName    *string `json:"from_name,omitzero"`
	// An email address.
	ReplyTo       *string `json:"reply_to,omitzero"`
	PostalAddress *string `json:"postal_address,omitzero"`
	DKIMSelector  *string `json:"dkim_selector,omitzero"`
	Host          *string `json:"host,omitzero"`
	Port          *int64  `json:"port,omitzero"`
	// Whether the connection starts with TLS.
	Secure   *bool   `json:"secure,omitzero"`
	Username *string `json:"username,omitzero"`
	// A secret. Left out, the stored one stays.
	Password    *string `json:"password,omitzero"`
	Region      *string `json:"region,omitzero"`
	AccessKeyID *string `json:"access_key_id,omitzero"`
	// A secret. Left out, the stored one stays.
	SecretAccessKey  *string `json:"secret_access_key,omitzero"`
	ConfigurationSet *string `json:"configuration_set,omitzero"`
	// A secret. Left out, the stored one stays.
	APIKey *string `json:"api_key,omitzero"`
	// A secret. Left out, the stored one stays.
	WebhookSecret *string `json:"webhook_secret,omitzero"`
	AccountSID    *string `json:"account_sid,omitzero"`
	// A secret. Left out, the stored one stays.
	AuthToken           *string `json:"auth_token,omitzero"`
	FromNumber          *string `json:"from_number,omitzero"`
	MessagingServiceSID *string `json:"messaging_service_sid,omitzero"`
	Usercode            *string `json:"usercode,omitzero"`
	// The sender name.
	Msgheader *string `json:"msgheader,omitzero"`
	// The İYS consent check: `0` for none, `11` for individuals, `12` for merchants.
	IYSFilter IYSFilter `json:"iys_filter,omitzero"`
	Extra     Extra     `json:"-"`
}

func (m ChannelInput) MarshalJSON() ([]byte, error) {
	type plain ChannelInput
	return m.Extra.addTo(plain(m))
}

// ChannelSettings: A provider's settings without its secrets. Which fields are present depends on the
// provider.
type ChannelSettings struct {
	// How the app authenticates to APNs.
	AuthType APNsAuthType `json:"auth_type,omitzero"`
	KeyID    *string      `json:"key_id,omitzero"`
	TeamID   *string      `json:"team_id,omitzero"`
	BundleID *string      `json:"bundle_id,omitzero"`
	// Which APNs service is used.
	Environment APNsEnvironment `json:"environment,omitzero"`
	// Where a certificate is valid.
	CertificateEnvironment APNsCertificateEnvironment `json:"certificate_environment,omitzero"`
	CertificateSubject     *string                    `json:"certificate_subject,omitzero"`
	CertificateExpiresAt   *string                    `json:"certificate_expires_at,omitzero"`
	ProjectID              *string                    `json:"project_id,omitzero"`
	ClientEmail            *string                    `json:"client_email,omitzero"`
	Subject                *string                    `json:"subject,omitzero"`
	VapidPublicKey         *string                    `json:"vapid_public_key,omitzero"`
	SiteURL                *string                    `json:"site_url,omitzero"`
	FromAddress            *string                    `json:"from_address,omitzero"`
	FromName               *string                    `json:"from_name,omitzero"`
	ReplyTo                *string                    `json:"reply_to,omitzero"`
	PostalAddress          *string                    `json:"postal_address,omitzero"`
	DKIMSelector           *string                    `json:"dkim_selector,omitzero"`
	Host                   *string                    `json:"host,omitzero"`
	Port                   *int64                     `json:"port,omitzero"`
	Secure                 *bool                      `json:"secure,omitzero"`
	Username               *string                    `json:"username,omitzero"`
	Region                 *string                    `json:"region,omitzero"`
	AccessKeyID            *string                    `json:"access_key_id,omitzero"`
	ConfigurationSet       *string                    `json:"configuration_set,omitzero"`
	AccountSID             *string                    `json:"account_sid,omitzero"`
	FromNumber             *string                    `json:"from_number,omitzero"`
	MessagingServiceSID    *string                    `json:"messaging_service_sid,omitzero"`
	Usercode               *string                    `json:"usercode,omitzero"`
	Msgheader              *string                    `json:"msgheader,omitzero"`
	// The İYS consent check: `0` for none, `11` for individuals, `12` for merchants.
	IYSFilter IYSFilter `json:"iys_filter,omitzero"`
	Extra     Extra     `json:"-"`
}

func (m ChannelSettings) MarshalJSON() ([]byte, error) {
	type plain ChannelSettings
	return m.Extra.addTo(plain(m))
}

// ChannelValidation: The outcome of checking a channel.
type ChannelValidation struct {
	OK      bool              `json:"ok"`
	Kind    *ChannelFaultKind `json:"kind"`
	Code    *string           `json:"code"`
	Message *string           `json:"message"`
	Details map[string]any    `json:"details"`
	// How one channel is set up.
	Channel ChannelConfig `json:"channel"`
	Extra   Extra         `json:"-"`
}

func (m ChannelValidation) MarshalJSON() ([]byte, error) {
	type plain ChannelValidation
	return m.Extra.addTo(plain(m))
}

// ClickBehavior: What a click does when a tab of the site is already open.
type ClickBehavior struct {
	// Which open tabs count as the same page.
	Match ClickMatch `json:"match"`
	// Whether that tab loads the link or only comes forward.
	Action ClickAction `json:"action"`
	Extra  Extra       `json:"-"`
}

func (m ClickBehavior) MarshalJSON() ([]byte, error) {
	type plain ClickBehavior
	return m.Extra.addTo(plain(m))
}

// Content: What a message says on each channel. Texts may hold Liquid, which is rendered for each
// recipient, and so may links after their scheme.
type Content struct {
	// The title.
	Headings Localized[string] `json:"headings,omitzero"`
	// The body of a push, and the text of an SMS.
	Contents Localized[string] `json:"contents,omitzero"`
	// A line under the title.
	Subtitle Localized[string] `json:"subtitle,omitzero"`
	// Opened on a click.
	URL *string `json:"url,omitzero"`
	// Opened by mobile apps in place of `url`.
	AppURL *string `json:"app_url,omitzero"`
	// A large image.
	BigPicture *string `json:"big_picture,omitzero"`
	// Texts that are handed to your app with the push.
	Data map[string]string `json:"data,omitzero"`
	// Action buttons on iOS and Android.
	Buttons []Button `json:"buttons,omitzero"`
	// Variables for Liquid, read as `custom_data.<key>`.
	CustomData map[string]any `json:"custom_data,omitzero"`
	// Media to attach on iOS, by an id of your choice.
	IOSAttachments map[string]string `json:"ios_attachments,omitzero"`
	// A sound file in the iOS app.
	IOSSound *string `json:"ios_sound,omitzero"`
	// A notification category that the iOS app registered.
	IOSCategory *string `json:"ios_category,omitzero"`
	// iOS groups the notifications that share it.
	ThreadID *string `json:"thread_id,omitzero"`
	// Whether the badge is left alone, set to `ios_badge_count` or raised by it.
	IOSBadgeType IOSBadgeType `json:"ios_badge_type,omitzero"`
	// The number that `ios_badge_type` applies.
	IOSBadgeCount *int64 `json:"ios_badge_count,omitzero"`
	// How far a notification may interrupt on iOS.
	IOSInterruptionLevel IOSInterruptionLevel `json:"ios_interruption_level,omitzero"`
	// The rank in the iOS notification summary, where 1 is highest.
	IOSRelevanceScore *float64 `json:"ios_relevance_score,omitzero"`
	// The window of the iOS app to bring forward.
	TargetContentIdentifier *string `json:"target_content_identifier,omitzero"`
	// Wakes the app in the background. With it, a push needs no text.
	ContentAvailable *bool `json:"content_available,omitzero"`
	// Lets the iOS app's service extension change the notification.
	MutableContent *bool `json:"mutable_content,omitzero"`
	// The Android notification channel.
	AndroidChannelID *string `json:"android_channel_id,omitzero"`
	// Android groups the notifications that share it.
	AndroidGroup *string `json:"android_group,omitzero"`
	// A sound resource in the Android app.
	AndroidSound *string `json:"android_sound,omitzero"`
	// The Android resource for the status bar icon.
	SmallIcon *string `json:"small_icon,omitzero"`
	// A link, or the name of an Android resource.
	LargeIcon *string `json:"large_icon,omitzero"`
	// `RRGGBB` or `AARRGGBB`, without `#`.
	AndroidAccentColor *string `json:"android_accent_color,omitzero"`
	// What the lock screen shows: 1 everything, 0 that there is a notification, -1 nothing.
	AndroidVisibility *int64 `json:"android_visibility,omitzero"`
	// The icon in browsers.
	ChromeWebIcon *string `json:"chrome_web_icon,omitzero"`
	// A large image in browsers.
	ChromeWebImage *string `json:"chrome_web_image,omitzero"`
	// A small monochrome icon in browsers.
	ChromeWebBadge *string `json:"chrome_web_badge,omitzero"`
	// A web push replaces an undelivered one with the same topic.
	WebPushTopic *string `json:"web_push_topic,omitzero"`
	// Action buttons in browsers.
	WebButtons []Button `json:"web_buttons,omitzero"`
	// Keeps a web push on screen until the user acts on it.
	RequireInteraction *bool   `json:"require_interaction,omitzero"`
	EmailSubject       *string `json:"email_subject,omitzero"`
	// The preview that mail clients show after the subject.
	EmailPreheader *string `json:"email_preheader,omitzero"`
	// HTML or plain text.
	EmailBody *string `json:"email_body,omitzero"`
	// MJML source, as an alternative to `email_body`.
	EmailMJML *string `json:"email_mjml,omitzero"`
	// Replaces the channel's sender name.
	EmailFromName *string `json:"email_from_name,omitzero"`
	// Replaces the channel's sender address.
	EmailFromAddress *string `json:"email_from_address,omitzero"`
	// Where replies go.
	EmailReplyToAddress *string `json:"email_reply_to_address,omitzero"`
	// Leaves the email's links as they are.
	DisableEmailClickTracking *bool `json:"disable_email_click_tracking,omitzero"`
	// Replaces the channel's sender number or name.
	SMSFrom *string `json:"sms_from,omitzero"`
	// Leaves the links in an SMS as they are.
	DisableSMSLinkShortening *bool `json:"disable_sms_link_shortening,omitzero"`
	// Media to send as MMS.
	SMSMediaURLs []string `json:"sms_media_urls,omitzero"`
	// Also puts the message in each targeted user's inbox.
	AddToInbox *bool `json:"add_to_inbox,omitzero"`
	// Seconds until the inbox item expires.
	InboxTTL *int64 `json:"inbox_ttl,omitzero"`
	Extra    Extra  `json:"-"`
}

func (m Content) MarshalJSON() ([]byte, error) {
	type plain Content
	return m.Extra.addTo(plain(m))
}

// ConversionsReport: Conversions over a period.
type ConversionsReport struct {
	// The start of the period.
	From time.Time `json:"from"`
	// The end of the period.
	To time.Time `json:"to"`
	// Conversions by how a message led to them.
	Totals ConversionsReportTotals `json:"totals"`
	// The totals of the equally long period just before. Null unless `compare` is true.
	Previous   *ConversionsReportTotals    `json:"previous"`
	ByCampaign []ConversionsReportCampaign `json:"by_campaign"`
	Rows       []ConversionsReportRow      `json:"rows"`
	Extra      Extra                       `json:"-"`
}

func (m ConversionsReport) MarshalJSON() ([]byte, error) {
	type plain ConversionsReport
	return m.Extra.addTo(plain(m))
}

// ConversionsReportCampaign: The conversions credited to one campaign.
type ConversionsReportCampaign struct {
	Conversions int64 `json:"conversions"`
	// Conversions after an open or a click.
	Direct int64 `json:"direct"`
	// Conversions after a message that arrived but was not opened.
	Influenced int64 `json:"influenced"`
	// Conversions that no message gets the credit for.
	Unattributed int64 `json:"unattributed"`
	// The sum of the conversions' `value`.
	Revenue float64 `json:"revenue"`
	// Null for what belongs to no campaign.
	CampaignID *string `json:"campaign_id"`
	Name       string  `json:"name"`
	// Deliveries that a provider accepted.
	Sent int64 `json:"sent"`
	// `conversions` over `sent`. Null when nothing was sent.
	ConversionRate *float64 `json:"conversion_rate"`
	Extra          Extra    `json:"-"`
}

func (m ConversionsReportCampaign) MarshalJSON() ([]byte, error) {
	type plain ConversionsReportCampaign
	return m.Extra.addTo(plain(m))
}

// ConversionsReportRow: The conversions of one day.
type ConversionsReportRow struct {
	Date        string `json:"date"`
	Conversions int64  `json:"conversions"`
	// The sum of the conversions' `value`.
	Revenue float64 `json:"revenue"`
	Extra   Extra   `json:"-"`
}

func (m ConversionsReportRow) MarshalJSON() ([]byte, error) {
	type plain ConversionsReportRow
	return m.Extra.addTo(plain(m))
}

// ConversionsReportTotals: Conversions by how a message led to them.
type ConversionsReportTotals struct {
	Conversions int64 `json:"conversions"`
	// Conversions after an open or a click.
	Direct int64 `json:"direct"`
	// Conversions after a message that arrived but was not opened.
	Influenced int64 `json:"influenced"`
	// Conversions that no message gets the credit for.
	Unattributed int64 `json:"unattributed"`
	// The sum of the conversions' `value`.
	Revenue float64 `json:"revenue"`
	Extra   Extra   `json:"-"`
}

func (m ConversionsReportTotals) MarshalJSON() ([]byte, error) {
	type plain ConversionsReportTotals
	return m.Extra.addTo(plain(m))
}

// CustomLink: A subscribe control inside the page.
type CustomLink struct {
	Enabled bool `json:"enabled"`
	// How the control looks.
	Style CustomLinkStyle `json:"style"`
	// How large the control is.
	Size CustomLinkSize `json:"size"`
	// Whether subscribers see a control to leave.
	UnsubscribeEnabled *bool `json:"unsubscribeEnabled,omitzero"`
	// The colours of the control.
	Color *CustomLinkColor `json:"color,omitzero"`
	// The texts, by two-letter language code.
	Texts Localized[CustomLinkText] `json:"texts,omitzero"`
	Extra Extra                     `json:"-"`
}

func (m CustomLink) MarshalJSON() ([]byte, error) {
	type plain CustomLink
	return m.Extra.addTo(plain(m))
}

// CustomLinkColor: The colours of the control.
type CustomLinkColor struct {
	// A colour as `#RRGGBB`.
	Button *string `json:"button,omitzero"`
	// A colour as `#RRGGBB`.
	Text  *string `json:"text,omitzero"`
	Extra Extra   `json:"-"`
}

func (m CustomLinkColor) MarshalJSON() ([]byte, error) {
	type plain CustomLinkColor
	return m.Extra.addTo(plain(m))
}

// CustomLinkText: The wording of the control in one language.
type CustomLinkText struct {
	Subscribe   *string `json:"subscribe,omitzero"`
	Unsubscribe *string `json:"unsubscribe,omitzero"`
	Explanation *string `json:"explanation,omitzero"`
	Extra       Extra   `json:"-"`
}

func (m CustomLinkText) MarshalJSON() ([]byte, error) {
	type plain CustomLinkText
	return m.Extra.addTo(plain(m))
}

// DailyUsage: The usage of one UTC day.
type DailyUsage struct {
	Date           string `json:"date"`
	MessagesSent   int64  `json:"messages_sent"`
	APIRequests    int64  `json:"api_requests"`
	EventsIngested int64  `json:"events_ingested"`
	Extra          Extra  `json:"-"`
}

func (m DailyUsage) MarshalJSON() ([]byte, error) {
	type plain DailyUsage
	return m.Extra.addTo(plain(m))
}

// Delivery: One message to one subscription.
type Delivery struct {
	ID             string  `json:"id"`
	MessageID      string  `json:"message_id"`
	SubscriptionID string  `json:"subscription_id"`
	UserID         *string `json:"user_id"`
	// A way to reach a user.
	Channel Channel `json:"channel"`
	// The service that carried it, such as `apns`.
	Provider *string `json:"provider"`
	// The progress of a delivery. Opens and clicks are times on the delivery, not statuses.
	Status DeliveryStatus `json:"status"`
	// How often sending was tried.
	AttemptCount int64 `json:"attempt_count"`
	// The provider's id for it.
	ProviderMessageID *string `json:"provider_message_id"`
	// Names the cause of a failure.
	ErrorCode *string `json:"error_code"`
	// The cause of a failure, in words.
	ErrorMessage *string `json:"error_message"`
	// Why it was held back.
	SuppressionReason *string `json:"suppression_reason"`
	// The time that it is held until.
	SendAfter   *time.Time `json:"send_after"`
	SentAt      *time.Time `json:"sent_at"`
	DeliveredAt *time.Time `json:"delivered_at"`
	OpenedAt    *time.Time `json:"opened_at"`
	ClickedAt   *time.Time `json:"clicked_at"`
	FailedAt    *time.Time `json:"failed_at"`
	CreatedAt   time.Time  `json:"created_at"`
	Extra       Extra      `json:"-"`
}

func (m Delivery) MarshalJSON() ([]byte, error) {
	type plain Delivery
	return m.Extra.addTo(plain(m))
}

// DeliveryPage: A page of deliveries.
type DeliveryPage struct {
	// Pass it as `cursor` for the next page. Null on the last page.
	NextCursor *string `json:"next_cursor"`
	// Whether another page follows.
	HasMore bool       `json:"has_more"`
	Data    []Delivery `json:"data"`
	Extra   Extra      `json:"-"`
}

func (m DeliveryPage) MarshalJSON() ([]byte, error) {
	type plain DeliveryPage
	return m.Extra.addTo(plain(m))
}

func (m *DeliveryPage) page() ([]Delivery, *string, bool) { return m.Data, m.NextCursor, m.HasMore }

// Device: What is known of the device behind a subscription.
type Device struct {
	Model *string `json:"model,omitzero"`
	// The operating system.
	OS        *string `json:"os,omitzero"`
	OSVersion *string `json:"os_version,omitzero"`
	// The version of your app.
	AppVersion Nullable[string] `json:"app_version,omitzero"`
	// The version of the client SDK.
	SDKVersion *string `json:"sdk_version,omitzero"`
	// The kind of client SDK, such as `ios`.
	SDKPlatform *string `json:"sdk_platform,omitzero"`
	// The mobile network.
	Carrier *string `json:"carrier,omitzero"`
	// A language tag, such as `tr-TR`.
	Locale *string `json:"locale,omitzero"`
	// An IANA time zone, such as `Europe/Istanbul`.
	Timezone *string `json:"timezone,omitzero"`
	// Whether it can take pushes. While false, a push subscription is `pending`.
	PushCapable *bool `json:"push_capable,omitzero"`
	// The APNs environment that issued a token.
	PushEnvironment PushEnvironment `json:"push_environment,omitzero"`
	Extra           Extra           `json:"-"`
}

func (m Device) MarshalJSON() ([]byte, error) {
	type plain Device
	return m.Extra.addTo(plain(m))
}

// DKIMCheck: The DKIM record against what it should be.
type DKIMCheck struct {
	OK bool `json:"ok"`
	// What was found.
	Record   *string `json:"record"`
	Expected string  `json:"expected"`
	Selector string  `json:"selector"`
	Extra    Extra   `json:"-"`
}

func (m DKIMCheck) MarshalJSON() ([]byte, error) {
	type plain DKIMCheck
	return m.Extra.addTo(plain(m))
}

// DNSCheck: The DNS records of the sending domain.
type DNSCheck struct {
	Domain    string    `json:"domain"`
	CheckedAt time.Time `json:"checked_at"`
	Issues    []string  `json:"issues"`
	// One DNS record against what it should be.
	SPF DNSRecordCheck `json:"spf"`
	// One DNS record against what it should be.
	DMARC DNSRecordCheck `json:"dmarc"`
	// The DKIM record against what it should be.
	DKIM  DKIMCheck `json:"dkim"`
	Extra Extra     `json:"-"`
}

func (m DNSCheck) MarshalJSON() ([]byte, error) {
	type plain DNSCheck
	return m.Extra.addTo(plain(m))
}

// DNSRecordCheck: One DNS record against what it should be.
type DNSRecordCheck struct {
	OK bool `json:"ok"`
	// What was found.
	Record   *string `json:"record"`
	Expected string  `json:"expected"`
	Extra    Extra   `json:"-"`
}

func (m DNSRecordCheck) MarshalJSON() ([]byte, error) {
	type plain DNSRecordCheck
	return m.Extra.addTo(plain(m))
}

// EngagementReport: Opens and clicks over a period.
type EngagementReport struct {
	// The start of the period.
	From time.Time `json:"from"`
	// The end of the period.
	To time.Time `json:"to"`
	// A count of opens and clicks.
	Totals EngagementReportTotals `json:"totals"`
	// The totals of the equally long period just before. Null unless `compare` is true.
	Previous *EngagementReportTotals `json:"previous"`
	// The app's time zone, in which days and hours are counted.
	Timezone string `json:"timezone"`
	// A heat map of weekdays by hours.
	Cells []EngagementReportCell `json:"cells"`
	Rows  []EngagementReportRow  `json:"rows"`
	Extra Extra                  `json:"-"`
}

func (m EngagementReport) MarshalJSON() ([]byte, error) {
	type plain EngagementReport
	return m.Extra.addTo(plain(m))
}

// EngagementReportCell: The opens and clicks in one hour of the week.
type EngagementReportCell struct {
	// Deliveries that were opened.
	Opened int64 `json:"opened"`
	// Deliveries with a click.
	Clicked int64 `json:"clicked"`
	// From 0, Sunday, to 6, Saturday.
	Weekday int64 `json:"weekday"`
	// From 0 to 23.
	Hour  int64 `json:"hour"`
	Extra Extra `json:"-"`
}

func (m EngagementReportCell) MarshalJSON() ([]byte, error) {
	type plain EngagementReportCell
	return m.Extra.addTo(plain(m))
}

// EngagementReportRow: The opens and clicks of one day.
type EngagementReportRow struct {
	// Deliveries that were opened.
	Opened int64 `json:"opened"`
	// Deliveries with a click.
	Clicked int64  `json:"clicked"`
	Date    string `json:"date"`
	Extra   Extra  `json:"-"`
}

func (m EngagementReportRow) MarshalJSON() ([]byte, error) {
	type plain EngagementReportRow
	return m.Extra.addTo(plain(m))
}

// EngagementReportTotals: A count of opens and clicks.
type EngagementReportTotals struct {
	// Deliveries that were opened.
	Opened int64 `json:"opened"`
	// Deliveries with a click.
	Clicked int64 `json:"clicked"`
	Extra   Extra `json:"-"`
}

func (m EngagementReportTotals) MarshalJSON() ([]byte, error) {
	type plain EngagementReportTotals
	return m.Extra.addTo(plain(m))
}

// ErrorCount: How often deliveries failed for one reason.
type ErrorCount struct {
	// The `error_code` of the deliveries.
	Code  string `json:"code"`
	Count int64  `json:"count"`
	Extra Extra  `json:"-"`
}

func (m ErrorCount) MarshalJSON() ([]byte, error) {
	type plain ErrorCount
	return m.Extra.addTo(plain(m))
}

// EventBatchInput: Events to record.
type EventBatchInput struct {
	Events []EventInput `json:"events"`
	Extra  Extra        `json:"-"`
}

func (m EventBatchInput) MarshalJSON() ([]byte, error) {
	type plain EventBatchInput
	if m.Events == nil {
		m.Events = []EventInput{}
	}
	return m.Extra.addTo(plain(m))
}

// EventDailyCount: The events of one day.
type EventDailyCount struct {
	Date string `json:"date"`
	// The number of events.
	Count int64 `json:"count"`
	// The distinct users behind them.
	Users int64 `json:"users"`
	Extra Extra `json:"-"`
}

func (m EventDailyCount) MarshalJSON() ([]byte, error) {
	type plain EventDailyCount
	return m.Extra.addTo(plain(m))
}

// EventDefinition: The settings and statistics of one event name.
type EventDefinition struct {
	ID    string `json:"id"`
	AppID string `json:"app_id"`
	Name  string `json:"name"`
	// Its name in reports.
	DisplayName *string `json:"display_name"`
	// The JSON type of each property that has been seen.
	PropertiesSchema map[string]string `json:"properties_schema"`
	// Whether the event counts as a conversion.
	IsConversion bool `json:"is_conversion"`
	// Counts at most one conversion for each user and message.
	OutcomeUnique bool `json:"outcome_unique"`
	// Also counts conversions that follow no message.
	OutcomeUnattributed bool      `json:"outcome_unattributed"`
	FirstSeenAt         time.Time `json:"first_seen_at"`
	LastSeenAt          time.Time `json:"last_seen_at"`
	// The events in the last 30 days.
	Count30d  int64     `json:"count_30d"`
	CreatedAt time.Time `json:"created_at"`
	UpdatedAt time.Time `json:"updated_at"`
	Extra     Extra     `json:"-"`
}

func (m EventDefinition) MarshalJSON() ([]byte, error) {
	type plain EventDefinition
	return m.Extra.addTo(plain(m))
}

// EventDefinitionDetail: An event definition with its recent activity.
type EventDefinitionDetail struct {
	ID    string `json:"id"`
	AppID string `json:"app_id"`
	Name  string `json:"name"`
	// Its name in reports.
	DisplayName *string `json:"display_name"`
	// The JSON type of each property that has been seen.
	PropertiesSchema map[string]string `json:"properties_schema"`
	// Whether the event counts as a conversion.
	IsConversion bool `json:"is_conversion"`
	// Counts at most one conversion for each user and message.
	OutcomeUnique bool `json:"outcome_unique"`
	// Also counts conversions that follow no message.
	OutcomeUnattributed bool      `json:"outcome_unattributed"`
	FirstSeenAt         time.Time `json:"first_seen_at"`
	LastSeenAt          time.Time `json:"last_seen_at"`
	// The events in the last 30 days.
	Count30d  int64     `json:"count_30d"`
	CreatedAt time.Time `json:"created_at"`
	UpdatedAt time.Time `json:"updated_at"`
	// The last 30 days.
	Daily []EventDailyCount `json:"daily"`
	// The properties that have been seen.
	Properties []EventPropertySummary `json:"properties"`
	Extra      Extra                  `json:"-"`
}

func (m EventDefinitionDetail) MarshalJSON() ([]byte, error) {
	type plain EventDefinitionDetail
	return m.Extra.addTo(plain(m))
}

// EventDefinitionPage: A page of event definitions.
type EventDefinitionPage struct {
	// Pass it as `cursor` for the next page. Null on the last page.
	NextCursor *string `json:"next_cursor"`
	// Whether another page follows.
	HasMore bool              `json:"has_more"`
	Data    []EventDefinition `json:"data"`
	Extra   Extra             `json:"-"`
}

func (m EventDefinitionPage) MarshalJSON() ([]byte, error) {
	type plain EventDefinitionPage
	return m.Extra.addTo(plain(m))
}

func (m *EventDefinitionPage) page() ([]EventDefinition, *string, bool) {
	return m.Data, m.NextCursor, m.HasMore
}

// EventDefinitionPatchInput: Changes to an event definition.
type EventDefinitionPatchInput struct {
	// Its name in reports.
	DisplayName Nullable[string] `json:"display_name,omitzero"`
	// Whether the event counts as a conversion.
	IsConversion *bool `json:"is_conversion,omitzero"`
	// Counts at most one conversion for each user and message.
	OutcomeUnique *bool `json:"outcome_unique,omitzero"`
	// Also counts conversions that follow no message.
	OutcomeUnattributed *bool `json:"outcome_unattributed,omitzero"`
	Extra               Extra `json:"-"`
}

func (m EventDefinitionPatchInput) MarshalJSON() ([]byte, error) {
	type plain EventDefinitionPatchInput
	return m.Extra.addTo(plain(m))
}

// EventInput: An event to record. It names its user by `external_id` or `subscription_id`.
type EventInput struct {
	// The name of a kind of event.
	Name string `json:"name"`
	// Any JSON values by key.
	Properties map[string]any `json:"properties,omitzero"`
	// An amount, such as the revenue of a purchase.
	Value *float64 `json:"value,omitzero"`
	// When it happened. The default is now.
	OccurredAt time.Time `json:"occurred_at,omitzero"`
	// The subscription that it happened on.
	SubscriptionID *string `json:"subscription_id,omitzero"`
	// Your own id for a user.
	ExternalID *string `json:"external_id,omitzero"`
	Extra      Extra   `json:"-"`
}

func (m EventInput) MarshalJSON() ([]byte, error) {
	type plain EventInput
	m.OccurredAt = m.OccurredAt.UTC()
	return m.Extra.addTo(plain(m))
}

// EventPropertySummary: A property seen on an event.
type EventPropertySummary struct {
	Key string `json:"key"`
	// Its JSON type.
	Type string `json:"type"`
	// Its commonest values.
	Values []EventPropertyValue `json:"values"`
	Extra  Extra                `json:"-"`
}

func (m EventPropertySummary) MarshalJSON() ([]byte, error) {
	type plain EventPropertySummary
	return m.Extra.addTo(plain(m))
}

// EventPropertyValue: A value of an event property.
type EventPropertyValue struct {
	// The value, as text.
	Value string `json:"value"`
	// The events that had it.
	Count int64 `json:"count"`
	Extra Extra `json:"-"`
}

func (m EventPropertyValue) MarshalJSON() ([]byte, error) {
	type plain EventPropertyValue
	return m.Extra.addTo(plain(m))
}

// EventsAccepted: The acknowledgement of a batch of events.
type EventsAccepted struct {
	// How many events were stored.
	Accepted int64 `json:"accepted"`
	Extra    Extra `json:"-"`
}

func (m EventsAccepted) MarshalJSON() ([]byte, error) {
	type plain EventsAccepted
	return m.Extra.addTo(plain(m))
}

// EventsReport: Events over a period.
type EventsReport struct {
	// The start of the period.
	From time.Time `json:"from"`
	// The end of the period.
	To time.Time `json:"to"`
	// A count of events.
	Totals EventsReportTotals `json:"totals"`
	// The totals of the equally long period just before. Null unless `compare` is true.
	Previous *EventsReportTotals `json:"previous"`
	// What a row of the events report stands for.
	GroupBy EventsReportGrouping `json:"group_by"`
	// The event that was asked for. Null means all.
	Name  *string           `json:"name"`
	Rows  []EventsReportRow `json:"rows"`
	Extra Extra             `json:"-"`
}

func (m EventsReport) MarshalJSON() ([]byte, error) {
	type plain EventsReport
	return m.Extra.addTo(plain(m))
}

// EventsReportRow: The events of one day or name.
type EventsReportRow struct {
	Count int64 `json:"count"`
	// The distinct users behind the events.
	Users int64 `json:"users"`
	// The date or the name of the event.
	Key   string `json:"key"`
	Extra Extra  `json:"-"`
}

func (m EventsReportRow) MarshalJSON() ([]byte, error) {
	type plain EventsReportRow
	return m.Extra.addTo(plain(m))
}

// EventsReportTotals: A count of events.
type EventsReportTotals struct {
	Count int64 `json:"count"`
	// The distinct users behind the events.
	Users int64 `json:"users"`
	Extra Extra `json:"-"`
}

func (m EventsReportTotals) MarshalJSON() ([]byte, error) {
	type plain EventsReportTotals
	return m.Extra.addTo(plain(m))
}

// Export: A CSV file made in the background.
type Export struct {
	ID    string `json:"id"`
	AppID string `json:"app_id"`
	// What the rows of an export are.
	Type ExportType `json:"type"`
	// Narrows the rows of an export.
	Filters ExportFilters `json:"filters"`
	// The progress of background work.
	Status   JobState `json:"status"`
	RowCount *int64   `json:"row_count"`
	Error    *string  `json:"error"`
	// A signed link that needs no API key, set once the export is completed.
	DownloadURL *string `json:"download_url"`
	RequestedBy *string `json:"requested_by"`
	// When the file and its link expire.
	ExpiresAt   *time.Time `json:"expires_at"`
	CompletedAt *time.Time `json:"completed_at"`
	CreatedAt   time.Time  `json:"created_at"`
	Extra       Extra      `json:"-"`
}

func (m Export) MarshalJSON() ([]byte, error) {
	type plain Export
	return m.Extra.addTo(plain(m))
}

// ExportFilters: Narrows the rows of an export.
type ExportFilters struct {
	// Only rows from this time on.
	From time.Time `json:"from,omitzero"`
	// Only rows before this time.
	To time.Time `json:"to,omitzero"`
	// Only events with this name.
	Name *string `json:"name,omitzero"`
	// Only subscriptions or deliveries with this status.
	Status *string `json:"status,omitzero"`
	// A way to reach a user.
	Channel    Channel `json:"channel,omitzero"`
	MessageID  *string `json:"message_id,omitzero"`
	CampaignID *string `json:"campaign_id,omitzero"`
	SegmentID  *string `json:"segment_id,omitzero"`
	Extra      Extra   `json:"-"`
}

func (m ExportFilters) MarshalJSON() ([]byte, error) {
	type plain ExportFilters
	m.From = m.From.UTC()
	m.To = m.To.UTC()
	return m.Extra.addTo(plain(m))
}

// ExportInput: What to export.
type ExportInput struct {
	// What the rows of an export are.
	Type ExportType `json:"type"`
	// Narrows the rows of an export.
	Filters *ExportFilters `json:"filters,omitzero"`
	Extra   Extra          `json:"-"`
}

func (m ExportInput) MarshalJSON() ([]byte, error) {
	type plain ExportInput
	return m.Extra.addTo(plain(m))
}

// ExportPage: A page of exports.
type ExportPage struct {
	// Pass it as `cursor` for the next page. Null on the last page.
	NextCursor *string `json:"next_cursor"`
	// Whether another page follows.
	HasMore bool     `json:"has_more"`
	Data    []Export `json:"data"`
	Extra   Extra    `json:"-"`
}

func (m ExportPage) MarshalJSON() ([]byte, error) {
	type plain ExportPage
	return m.Extra.addTo(plain(m))
}

func (m *ExportPage) page() ([]Export, *string, bool) { return m.Data, m.NextCursor, m.HasMore }

// Filter: Selects the users who satisfy every group given. It holds at most 100 conditions, nested at
// most 5 deep.
type Filter struct {
	// Every one of these must match.
	All []FilterNode `json:"all,omitzero"`
	// At least one of these must match.
	Any []FilterNode `json:"any,omitzero"`
	// None of these may match.
	None  []FilterNode `json:"none,omitzero"`
	Extra Extra        `json:"-"`
}

func (m Filter) MarshalJSON() ([]byte, error) {
	type plain Filter
	return m.Extra.addTo(plain(m))
}

// FilterNode: Either a condition (`field`, `op`, `value`) or a group (`all`, `any`, `none`), never
// both.
type FilterNode struct {
	// What to test: `tag:<key>`, `property:<key>`, `alias:<label>`, `event:<name>`, `external_id`,
	// `session_count`, `usage_seconds`, `first_seen_at`, `last_active_at` or `created_at`. With `channel`,
	// `status`, `test_device` or `device:<key>`, any one subscription of the user may match.
	Field *string `json:"field,omitzero"`
	// How a condition compares. A missing value satisfies only `neq`, `not_in`, `not_exists` and
	// `not_within_days`.
	Op FilterOperator `json:"op,omitzero"`
	// What to compare with: a text of up to 256 characters, a number or a boolean. `in` and `not_in` take
	// a list of up to 2,000, `within_days` and `not_within_days` a number of days, `exists` and
	// `not_exists` nothing.
	Value any `json:"value,omitzero"`
	// Every one of these must match.
	All []FilterNode `json:"all,omitzero"`
	// At least one of these must match.
	Any []FilterNode `json:"any,omitzero"`
	// None of these may match.
	None  []FilterNode `json:"none,omitzero"`
	Extra Extra        `json:"-"`
}

func (m FilterNode) MarshalJSON() ([]byte, error) {
	type plain FilterNode
	return m.Extra.addTo(plain(m))
}

// FrequencyCap: The most messages that a user gets in a span of hours.
type FrequencyCap struct {
	Max         int64 `json:"max"`
	WindowHours int64 `json:"windowHours"`
	Extra       Extra `json:"-"`
}

func (m FrequencyCap) MarshalJSON() ([]byte, error) {
	type plain FrequencyCap
	return m.Extra.addTo(plain(m))
}

// FrequencyRule: The most messages that a user gets in a span of time, on some channels.
type FrequencyRule struct {
	Max int64 `json:"max"`
	// A span of time.
	Window FrequencyWindow `json:"window"`
	// The default is every channel.
	Channels []Channel `json:"channels,omitzero"`
	Extra    Extra     `json:"-"`
}

func (m FrequencyRule) MarshalJSON() ([]byte, error) {
	type plain FrequencyRule
	return m.Extra.addTo(plain(m))
}

// FrequencyWindow: A span of time.
type FrequencyWindow struct {
	Value int64 `json:"value"`
	// A unit of time.
	Unit  FrequencyUnit `json:"unit"`
	Extra Extra         `json:"-"`
}

func (m FrequencyWindow) MarshalJSON() ([]byte, error) {
	type plain FrequencyWindow
	return m.Extra.addTo(plain(m))
}

// FunnelComparison: The same funnel in the period just before.
type FunnelComparison struct {
	// The users at each step.
	Steps []int64 `json:"steps"`
	// The users of the last step over those of the first.
	OverallRate *float64 `json:"overall_rate"`
	Extra       Extra    `json:"-"`
}

func (m FunnelComparison) MarshalJSON() ([]byte, error) {
	type plain FunnelComparison
	return m.Extra.addTo(plain(m))
}

// FunnelInput: The steps of a funnel and the period to look at.
type FunnelInput struct {
	// The events, in the order in which a user must do them.
	Steps []FunnelStepInput `json:"steps"`
	// The start of the period. The default is 30 days before `to`.
	From time.Time `json:"from,omitzero"`
	// The end of the period. The default is now.
	To time.Time `json:"to,omitzero"`
	// How long a user has from the first step to the last.
	WindowHours *int64 `json:"window_hours,omitzero"`
	// Also compute the period just before, as `previous`.
	Compare *bool `json:"compare,omitzero"`
	// With `csv`, the answer is the steps as `text/csv`. The default is `json`.
	Format ReportFormat `json:"format,omitzero"`
	Extra  Extra        `json:"-"`
}

func (m FunnelInput) MarshalJSON() ([]byte, error) {
	type plain FunnelInput
	if m.Steps == nil {
		m.Steps = []FunnelStepInput{}
	}
	m.From = m.From.UTC()
	m.To = m.To.UTC()
	return m.Extra.addTo(plain(m))
}

// FunnelReport: How many users got through a series of events.
type FunnelReport struct {
	// The start of the period.
	From time.Time `json:"from"`
	// The end of the period.
	To time.Time `json:"to"`
	// How long a user had from the first step to the last.
	WindowHours int64 `json:"window_hours"`
	// The users of the last step over those of the first. Null when nobody started.
	OverallRate *float64     `json:"overall_rate"`
	Steps       []FunnelStep `json:"steps"`
	// Null unless `compare` is true.
	Previous *FunnelComparison `json:"previous"`
	Extra    Extra             `json:"-"`
}

func (m FunnelReport) MarshalJSON() ([]byte, error) {
	type plain FunnelReport
	return m.Extra.addTo(plain(m))
}

// FunnelStep: The users who got as far as one step.
type FunnelStep struct {
	// The name of the event.
	Name  string `json:"name"`
	Users int64  `json:"users"`
	// The share of the step before that got here. Null on the first step, or when that step had nobody.
	ConversionRate *float64 `json:"conversion_rate"`
	// The users lost since the step before.
	DropOff int64 `json:"drop_off"`
	Extra   Extra `json:"-"`
}

func (m FunnelStep) MarshalJSON() ([]byte, error) {
	type plain FunnelStep
	return m.Extra.addTo(plain(m))
}

// FunnelStepCondition: Counts only the events with a property of this value.
type FunnelStepCondition struct {
	// The name of the property.
	Key string `json:"key"`
	// The value, compared as text.
	Value string `json:"value"`
	Extra Extra  `json:"-"`
}

func (m FunnelStepCondition) MarshalJSON() ([]byte, error) {
	type plain FunnelStepCondition
	return m.Extra.addTo(plain(m))
}

// FunnelStepInput: One step of a funnel.
type FunnelStepInput struct {
	// The name of the event.
	Name string `json:"name"`
	// Counts only the events with a property of this value.
	Where *FunnelStepCondition `json:"where,omitzero"`
	Extra Extra                `json:"-"`
}

func (m FunnelStepInput) MarshalJSON() ([]byte, error) {
	type plain FunnelStepInput
	return m.Extra.addTo(plain(m))
}

// IdentityKey: A P-256 public key.
type IdentityKey struct {
	ID string `json:"id"`
	// What a token names the key by.
	Kid string `json:"kid"`
	// The signature algorithm.
	Alg IdentityKeyAlgorithm `json:"alg"`
	// The key as a JWK.
	PublicJWK map[string]string `json:"public_jwk"`
	Label     *string           `json:"label"`
	CreatedAt time.Time         `json:"created_at"`
	RevokedAt *time.Time        `json:"revoked_at"`
	Extra     Extra             `json:"-"`
}

func (m IdentityKey) MarshalJSON() ([]byte, error) {
	type plain IdentityKey
	return m.Extra.addTo(plain(m))
}

// IdentityKeyInput: A P-256 public key to register.
type IdentityKeyInput struct {
	// What tokens will name the key by. One is made if you give none.
	Kid   *string `json:"kid,omitzero"`
	Label *string `json:"label,omitzero"`
	// The key as a JWK.
	PublicJWK map[string]any `json:"public_jwk,omitzero"`
	// The key as PEM.
	PublicKeyPEM *string `json:"public_key_pem,omitzero"`
	Extra        Extra   `json:"-"`
}

func (m IdentityKeyInput) MarshalJSON() ([]byte, error) {
	type plain IdentityKeyInput
	return m.Extra.addTo(plain(m))
}

// IdentityKeyList: All identity keys of an app.
type IdentityKeyList struct {
	Data  []IdentityKey `json:"data"`
	Extra Extra         `json:"-"`
}

func (m IdentityKeyList) MarshalJSON() ([]byte, error) {
	type plain IdentityKeyList
	return m.Extra.addTo(plain(m))
}

// Import: A file being loaded in the background.
type Import struct {
	ID    string `json:"id"`
	AppID string `json:"app_id"`
	// `csv_users` is your own list of users; `onesignal_players` is OneSignal's subscription export.
	Type ImportType `json:"type"`
	// The progress of background work.
	Status   JobState `json:"status"`
	FileName *string  `json:"file_name"`
	// What an import has done so far.
	Stats ImportStats `json:"stats"`
	// Why the whole import failed.
	Error *string `json:"error"`
	// A CSV of the refused rows, each with its line and cause.
	ErrorReportURL *string    `json:"error_report_url"`
	RequestedBy    *string    `json:"requested_by"`
	CompletedAt    *time.Time `json:"completed_at"`
	CreatedAt      time.Time  `json:"created_at"`
	Extra          Extra      `json:"-"`
}

func (m Import) MarshalJSON() ([]byte, error) {
	type plain Import
	return m.Extra.addTo(plain(m))
}

// ImportPage: A page of imports.
type ImportPage struct {
	// Pass it as `cursor` for the next page. Null on the last page.
	NextCursor *string `json:"next_cursor"`
	// Whether another page follows.
	HasMore bool     `json:"has_more"`
	Data    []Import `json:"data"`
	Extra   Extra    `json:"-"`
}

func (m ImportPage) MarshalJSON() ([]byte, error) {
	type plain ImportPage
	return m.Extra.addTo(plain(m))
}

func (m *ImportPage) page() ([]Import, *string, bool) { return m.Data, m.NextCursor, m.HasMore }

// ImportStats: What an import has done so far.
type ImportStats struct {
	Processed            *int64 `json:"processed,omitzero"`
	CreatedUsers         *int64 `json:"created_users,omitzero"`
	UpdatedUsers         *int64 `json:"updated_users,omitzero"`
	CreatedSubscriptions *int64 `json:"created_subscriptions,omitzero"`
	Skipped              *int64 `json:"skipped,omitzero"`
	Errors               *int64 `json:"errors,omitzero"`
	Extra                Extra  `json:"-"`
}

func (m ImportStats) MarshalJSON() ([]byte, error) {
	type plain ImportStats
	return m.Extra.addTo(plain(m))
}

// InAppAction: What a tap on a button does.
type InAppAction struct {
	// One of `dismiss`, `url`, `deeplink`, `tags`, `push_prompt`, `outcome`.
	Type string `json:"type"`
	// A URL of any scheme, so that deep links pass.
	URL *string `json:"url,omitzero"`
	// Short texts by key, for targeting and templates.
	Tags map[string]string `json:"tags,omitzero"`
	// The name of the outcome.
	Name *string `json:"name,omitzero"`
	// Its worth, such as a price.
	Value *float64 `json:"value,omitzero"`
	Extra Extra    `json:"-"`
}

func (m InAppAction) MarshalJSON() ([]byte, error) {
	type plain InAppAction
	return m.Extra.addTo(plain(m))
}

// InAppAudience: Who may see a message. An empty audience is everyone.
type InAppAudience struct {
	// Ids of the segments to include.
	IncludedSegments []string `json:"included_segments,omitzero"`
	// Ids of the segments to leave out.
	ExcludedSegments []string `json:"excluded_segments,omitzero"`
	Extra            Extra    `json:"-"`
}

func (m InAppAudience) MarshalJSON() ([]byte, error) {
	type plain InAppAudience
	return m.Extra.addTo(plain(m))
}

// InAppBlock: One part of what a message shows.
type InAppBlock struct {
	// One of `image`, `title`, `body`, `button`.
	Type string `json:"type"`
	// The picture, by HTTP or HTTPS.
	URL *string `json:"url,omitzero"`
	// Text for screen readers.
	Alt Localized[string] `json:"alt,omitzero"`
	// Text by language code. A recipient gets their language, else `en`, else the first entry.
	Text Localized[string] `json:"text,omitzero"`
	// Your id for the button, reported with its clicks.
	ID *string `json:"id,omitzero"`
	// What a tap on a button does.
	Action *InAppAction `json:"action,omitzero"`
	// A colour as `#RRGGBB`.
	BackgroundColor *string `json:"background_color,omitzero"`
	// A colour as `#RRGGBB`.
	TextColor *string `json:"text_color,omitzero"`
	Extra     Extra   `json:"-"`
}

func (m InAppBlock) MarshalJSON() ([]byte, error) {
	type plain InAppBlock
	return m.Extra.addTo(plain(m))
}

// InAppDisplay: What a message looks like.
type InAppDisplay struct {
	// Where a message appears on the screen.
	Layout InAppLayout `json:"layout"`
	// Its parts, from top to bottom.
	Blocks []InAppBlock `json:"blocks"`
	// A colour as `#RRGGBB`.
	BackgroundColor *string `json:"background_color,omitzero"`
	// A colour as `#RRGGBB`.
	TextColor *string `json:"text_color,omitzero"`
	// Whether the user can close it without a button. The default is true.
	Dismissible *bool `json:"dismissible,omitzero"`
	// Closes it after this many seconds.
	AutoDismissSeconds *int64 `json:"auto_dismiss_seconds,omitzero"`
	Extra              Extra  `json:"-"`
}

func (m InAppDisplay) MarshalJSON() ([]byte, error) {
	type plain InAppDisplay
	if m.Blocks == nil {
		m.Blocks = []InAppBlock{}
	}
	return m.Extra.addTo(plain(m))
}

// InAppFrequency: How often one user sees a message.
type InAppFrequency struct {
	// The most times that it is shown.
	MaxImpressions *int64 `json:"max_impressions,omitzero"`
	// The least time between two showings.
	MinIntervalSeconds *int64 `json:"min_interval_seconds,omitzero"`
	// Stops showing it after a click or a dismissal.
	StopAfterInteraction *bool `json:"stop_after_interaction,omitzero"`
	Extra                Extra `json:"-"`
}

func (m InAppFrequency) MarshalJSON() ([]byte, error) {
	type plain InAppFrequency
	return m.Extra.addTo(plain(m))
}

// InAppMessage: A message that your app shows while it is open.
type InAppMessage struct {
	ID    string `json:"id"`
	AppID string `json:"app_id"`
	// Where an in-app message is in its life. Only an `active` one is shown.
	Status InAppStatus `json:"status"`
	Name   string      `json:"name"`
	// Of the messages that match, the highest is shown. A new message has 0.
	Priority int64 `json:"priority"`
	// Conditions that must all hold.
	Triggers []InAppTrigger `json:"triggers"`
	// Takes the place of `triggers`: the message shows when all conditions of any one group hold.
	TriggerGroups [][]InAppTrigger `json:"trigger_groups"`
	// What a message looks like.
	Display InAppDisplay `json:"display"`
	// Displays to test against each other.
	Variants []InAppVariant `json:"variants"`
	// Who may see a message. An empty audience is everyone.
	Audience InAppAudience `json:"audience"`
	// How often one user sees a message.
	Frequency InAppFrequency `json:"frequency"`
	// Shows the message only through a journey's `show_in_app` node.
	JourneyOnly bool `json:"journey_only"`
	// It is not shown before this time.
	StartAt *time.Time `json:"start_at"`
	// It is not shown after this time, which must follow `start_at`.
	EndAt *time.Time `json:"end_at"`
	// The results of an in-app message.
	Stats        InAppStats          `json:"stats"`
	VariantStats []InAppVariantStats `json:"variant_stats"`
	CreatedAt    time.Time           `json:"created_at"`
	UpdatedAt    time.Time           `json:"updated_at"`
	Extra        Extra               `json:"-"`
}

func (m InAppMessage) MarshalJSON() ([]byte, error) {
	type plain InAppMessage
	return m.Extra.addTo(plain(m))
}

// InAppMessageInput: A new in-app message.
type InAppMessageInput struct {
	Name string `json:"name"`
	// Of the messages that match, the highest is shown. A new message has 0.
	Priority *int64 `json:"priority,omitzero"`
	// Conditions that must all hold.
	Triggers []InAppTrigger `json:"triggers"`
	// Takes the place of `triggers`: the message shows when all conditions of any one group hold.
	TriggerGroups Nullable[[][]InAppTrigger] `json:"trigger_groups,omitzero"`
	// What a message looks like.
	Display InAppDisplay `json:"display"`
	// Displays to test against each other.
	Variants []InAppVariant `json:"variants,omitzero"`
	// Who may see a message. An empty audience is everyone.
	Audience *InAppAudience `json:"audience,omitzero"`
	// How often one user sees a message.
	Frequency *InAppFrequency `json:"frequency,omitzero"`
	// Shows the message only through a journey's `show_in_app` node.
	JourneyOnly *bool `json:"journey_only,omitzero"`
	// It is not shown before this time.
	StartAt Nullable[time.Time] `json:"start_at,omitzero"`
	// It is not shown after this time, which must follow `start_at`.
	EndAt Nullable[time.Time] `json:"end_at,omitzero"`
	Extra Extra               `json:"-"`
}

func (m InAppMessageInput) MarshalJSON() ([]byte, error) {
	type plain InAppMessageInput
	if m.Triggers == nil {
		m.Triggers = []InAppTrigger{}
	}
	return m.Extra.addTo(plain(m))
}

// InAppMessagePage: A page of in-app messages.
type InAppMessagePage struct {
	// Pass it as `cursor` for the next page. Null on the last page.
	NextCursor *string `json:"next_cursor"`
	// Whether another page follows.
	HasMore bool           `json:"has_more"`
	Data    []InAppMessage `json:"data"`
	Extra   Extra          `json:"-"`
}

func (m InAppMessagePage) MarshalJSON() ([]byte, error) {
	type plain InAppMessagePage
	return m.Extra.addTo(plain(m))
}

func (m *InAppMessagePage) page() ([]InAppMessage, *string, bool) {
	return m.Data, m.NextCursor, m.HasMore
}

// InAppMessageUpdateInput: Changes to an in-app message. A list replaces the stored one.
type InAppMessageUpdateInput struct {
	Name *string `json:"name,omitzero"`
	// Of the messages that match, the highest is shown. A new message has 0.
	Priority *int64 `json:"priority,omitzero"`
	// Conditions that must all hold.
	Triggers []InAppTrigger `json:"triggers,omitzero"`
	// Takes the place of `triggers`: the message shows when all conditions of any one group hold.
	TriggerGroups Nullable[[][]InAppTrigger] `json:"trigger_groups,omitzero"`
	// What a message looks like.
	Display *InAppDisplay `json:"display,omitzero"`
	// Displays to test against each other.
	Variants []InAppVariant `json:"variants,omitzero"`
	// Who may see a message. An empty audience is everyone.
	Audience *InAppAudience `json:"audience,omitzero"`
	// How often one user sees a message.
	Frequency *InAppFrequency `json:"frequency,omitzero"`
	// Shows the message only through a journey's `show_in_app` node.
	JourneyOnly *bool `json:"journey_only,omitzero"`
	// It is not shown before this time.
	StartAt Nullable[time.Time] `json:"start_at,omitzero"`
	// It is not shown after this time, which must follow `start_at`.
	EndAt Nullable[time.Time] `json:"end_at,omitzero"`
	Extra Extra               `json:"-"`
}

func (m InAppMessageUpdateInput) MarshalJSON() ([]byte, error) {
	type plain InAppMessageUpdateInput
	return m.Extra.addTo(plain(m))
}

// InAppSettings: Rules for all in-app messages.
type InAppSettings struct {
	// The least time between any two.
	MinIntervalSeconds *int64 `json:"minIntervalSeconds,omitzero"`
	Extra              Extra  `json:"-"`
}

func (m InAppSettings) MarshalJSON() ([]byte, error) {
	type plain InAppSettings
	return m.Extra.addTo(plain(m))
}

// InAppStats: The results of an in-app message.
type InAppStats struct {
	// Times shown.
	Impressions int64 `json:"impressions"`
	// Times clicked.
	Clicks int64 `json:"clicks"`
	// Times closed by the user.
	Dismissals int64 `json:"dismissals"`
	// Users who saw it.
	UniqueUsers int64 `json:"unique_users"`
	// Clicks divided by impressions, or 0 with no impressions.
	CTR   float64 `json:"ctr"`
	Extra Extra   `json:"-"`
}

func (m InAppStats) MarshalJSON() ([]byte, error) {
	type plain InAppStats
	return m.Extra.addTo(plain(m))
}

// InAppStatusInput: A new status for an in-app message.
type InAppStatusInput struct {
	// Where an in-app message is in its life. Only an `active` one is shown.
	Status InAppStatus `json:"status"`
	Extra  Extra       `json:"-"`
}

func (m InAppStatusInput) MarshalJSON() ([]byte, error) {
	type plain InAppStatusInput
	return m.Extra.addTo(plain(m))
}

// InAppTrigger: A condition for showing a message, which the device checks.
type InAppTrigger struct {
	// One of `session_start`, `session_duration`, `event`, `screen`, `trigger`.
	Kind string `json:"kind"`
	// The least length of the session.
	Seconds *int64 `json:"seconds,omitzero"`
	// The name of the screen.
	Name *string `json:"name,omitzero"`
	// The key under which the app sets the value.
	Key *string `json:"key,omitzero"`
	// How a trigger key is compared. `eq` and `neq` compare two numbers as numbers and anything else as
	// text, `neq` holds for an unset key, and `gt` and `lt` need two numbers.
	Op InAppTriggerOperator `json:"op,omitzero"`
	// What to compare with. `exists` needs none.
	Value any   `json:"value,omitzero"`
	Extra Extra `json:"-"`
}

func (m InAppTrigger) MarshalJSON() ([]byte, error) {
	type plain InAppTrigger
	return m.Extra.addTo(plain(m))
}

// InAppVariant: One version of a message's display.
type InAppVariant struct {
	// Your id for the variant, unique in the message.
	ID   string `json:"id"`
	Name string `json:"name"`
	// The variant's share of the users. The weights add up to 100.
	WeightPercent int64 `json:"weight_percent"`
	// What a message looks like.
	Display InAppDisplay `json:"display"`
	Extra   Extra        `json:"-"`
}

func (m InAppVariant) MarshalJSON() ([]byte, error) {
	type plain InAppVariant
	return m.Extra.addTo(plain(m))
}

// InAppVariantStats: The results of one variant.
type InAppVariantStats struct {
	VariantID string `json:"variant_id"`
	// Times shown.
	Impressions int64 `json:"impressions"`
	// Times clicked.
	Clicks int64 `json:"clicks"`
	// Clicks divided by impressions, or 0 with no impressions.
	CTR   float64 `json:"ctr"`
	Extra Extra   `json:"-"`
}

func (m InAppVariantStats) MarshalJSON() ([]byte, error) {
	type plain InAppVariantStats
	return m.Extra.addTo(plain(m))
}

// InboxItem: A message in a user's inbox, as it was rendered for them.
type InboxItem struct {
	ID        string  `json:"id"`
	MessageID *string `json:"message_id"`
	Title     *string `json:"title"`
	Body      *string `json:"body"`
	// Opened on a click.
	URL      *string `json:"url"`
	ImageURL *string `json:"image_url"`
	// The `data` of the message.
	Data map[string]string `json:"data"`
	// Whether it has been read.
	Read       bool       `json:"read"`
	ReadAt     *time.Time `json:"read_at"`
	ArchivedAt *time.Time `json:"archived_at"`
	// When it leaves the inbox. Null means never.
	ExpiresAt *time.Time `json:"expires_at"`
	CreatedAt time.Time  `json:"created_at"`
	Extra     Extra      `json:"-"`
}

func (m InboxItem) MarshalJSON() ([]byte, error) {
	type plain InboxItem
	return m.Extra.addTo(plain(m))
}

// InboxPage: A page of inbox items.
type InboxPage struct {
	// Pass it as `cursor` for the next page. Null on the last page.
	NextCursor *string `json:"next_cursor"`
	// Whether another page follows.
	HasMore bool        `json:"has_more"`
	Data    []InboxItem `json:"data"`
	// The unread items in the whole inbox, without archived ones.
	UnreadCount int64 `json:"unread_count"`
	Extra       Extra `json:"-"`
}

func (m InboxPage) MarshalJSON() ([]byte, error) {
	type plain InboxPage
	return m.Extra.addTo(plain(m))
}

func (m *InboxPage) page() ([]InboxItem, *string, bool) { return m.Data, m.NextCursor, m.HasMore }

// InboxReadAll: The result of marking an inbox as read.
type InboxReadAll struct {
	// How many items were unread.
	Updated int64 `json:"updated"`
	// The unread items in the whole inbox, without archived ones.
	UnreadCount int64 `json:"unread_count"`
	Extra       Extra `json:"-"`
}

func (m InboxReadAll) MarshalJSON() ([]byte, error) {
	type plain InboxReadAll
	return m.Extra.addTo(plain(m))
}

// Journey: An automated series of steps that each user goes through on their own.
type Journey struct {
	ID          string  `json:"id"`
	AppID       string  `json:"app_id"`
	Name        string  `json:"name"`
	Description *string `json:"description"`
	// Where a journey is in its life. Only an `active` one admits users.
	Status JourneyStatus `json:"status"`
	// The published version. Null before the first publish.
	CurrentVersion *int64 `json:"current_version"`
	// The version being edited. Null when there are no unpublished changes.
	DraftVersion *int64 `json:"draft_version"`
	// The kind of its trigger node.
	TriggerKind *JourneyTriggerKind `json:"trigger_kind"`
	// Counts of a journey's runs.
	Summary JourneySummary `json:"summary"`
	// When it was last published.
	PublishedAt *time.Time `json:"published_at"`
	// The key or account that created it.
	CreatedBy *string   `json:"created_by"`
	CreatedAt time.Time `json:"created_at"`
	UpdatedAt time.Time `json:"updated_at"`
	Extra     Extra     `json:"-"`
}

func (m Journey) MarshalJSON() ([]byte, error) {
	type plain Journey
	return m.Extra.addTo(plain(m))
}

// JourneyAliasInput: A user, named by an alias.
type JourneyAliasInput struct {
	// The name of a kind of user id.
	Label string `json:"label"`
	// The user's value for that label.
	Value string `json:"value"`
	Extra Extra  `json:"-"`
}

func (m JourneyAliasInput) MarshalJSON() ([]byte, error) {
	type plain JourneyAliasInput
	return m.Extra.addTo(plain(m))
}

// JourneyDetail: A journey with its graph.
type JourneyDetail struct {
	ID          string  `json:"id"`
	AppID       string  `json:"app_id"`
	Name        string  `json:"name"`
	Description *string `json:"description"`
	// Where a journey is in its life. Only an `active` one admits users.
	Status JourneyStatus `json:"status"`
	// The published version. Null before the first publish.
	CurrentVersion *int64 `json:"current_version"`
	// The version being edited. Null when there are no unpublished changes.
	DraftVersion *int64 `json:"draft_version"`
	// The kind of its trigger node.
	TriggerKind *JourneyTriggerKind `json:"trigger_kind"`
	// Counts of a journey's runs.
	Summary JourneySummary `json:"summary"`
	// When it was last published.
	PublishedAt *time.Time `json:"published_at"`
	// The key or account that created it.
	CreatedBy *string   `json:"created_by"`
	CreatedAt time.Time `json:"created_at"`
	UpdatedAt time.Time `json:"updated_at"`
	// The draft or, when there is none, the published version.
	Editing JourneyVersion `json:"editing"`
	// The problems in `editing`.
	Issues []JourneyIssue `json:"issues"`
	Extra  Extra          `json:"-"`
}

func (m JourneyDetail) MarshalJSON() ([]byte, error) {
	type plain JourneyDetail
	return m.Extra.addTo(plain(m))
}

// JourneyDraftInput: The whole draft of a journey.
type JourneyDraftInput struct {
	// The steps of a journey and the links between them, in the layout of React Flow.
	Graph JourneyGraph `json:"graph"`
	// Rules that hold across a journey.
	Settings *JourneySettings `json:"settings,omitzero"`
	Extra    Extra            `json:"-"`
}

func (m JourneyDraftInput) MarshalJSON() ([]byte, error) {
	type plain JourneyDraftInput
	return m.Extra.addTo(plain(m))
}

// JourneyEdge: A link from one node to the next.
type JourneyEdge struct {
	// Your id for the edge, unique in the graph.
	ID string `json:"id"`
	// The id of the node that it leaves.
	Source string `json:"source"`
	// The id of the node that it leads to.
	Target string `json:"target"`
	// The way out of `source`. The default is `next`.
	SourceHandle JourneyHandle `json:"sourceHandle,omitzero"`
	Extra        Extra         `json:"-"`
}

func (m JourneyEdge) MarshalJSON() ([]byte, error) {
	type plain JourneyEdge
	return m.Extra.addTo(plain(m))
}

// JourneyGoal: An event that counts as a success during a run.
type JourneyGoal struct {
	// Your id for the goal, unique in the journey.
	ID string `json:"id"`
	// The event that reaches the goal.
	EventName string `json:"event_name"`
	// Whether reaching the goal ends the run.
	Exit  *bool `json:"exit,omitzero"`
	Extra Extra `json:"-"`
}

func (m JourneyGoal) MarshalJSON() ([]byte, error) {
	type plain JourneyGoal
	return m.Extra.addTo(plain(m))
}

// JourneyGoalStats: How often a goal was reached.
type JourneyGoalStats struct {
	GoalID string `json:"goal_id"`
	// Runs that reached it.
	Reached int64 `json:"reached"`
	Extra   Extra `json:"-"`
}

func (m JourneyGoalStats) MarshalJSON() ([]byte, error) {
	type plain JourneyGoalStats
	return m.Extra.addTo(plain(m))
}

// JourneyGraph: The steps of a journey and the links between them, in the layout of React Flow.
type JourneyGraph struct {
	Nodes []JourneyNode `json:"nodes"`
	Edges []JourneyEdge `json:"edges"`
	Extra Extra         `json:"-"`
}

func (m JourneyGraph) MarshalJSON() ([]byte, error) {
	type plain JourneyGraph
	if m.Nodes == nil {
		m.Nodes = []JourneyNode{}
	}
	if m.Edges == nil {
		m.Edges = []JourneyEdge{}
	}
	return m.Extra.addTo(plain(m))
}

// JourneyInput: A new journey.
type JourneyInput struct {
	Name        string  `json:"name"`
	Description *string `json:"description,omitzero"`
	// Without one, the journey starts from a minimal graph.
	Graph *JourneyGraph `json:"graph,omitzero"`
	// Rules that hold across a journey.
	Settings *JourneySettings `json:"settings,omitzero"`
	Extra    Extra            `json:"-"`
}

func (m JourneyInput) MarshalJSON() ([]byte, error) {
	type plain JourneyInput
	return m.Extra.addTo(plain(m))
}

// JourneyIssue: A problem in a graph or its settings.
type JourneyIssue struct {
	// The kind of problem, for programs.
	Code string `json:"code"`
	// What is wrong, for people.
	Message string `json:"message"`
	// The node concerned.
	NodeID *string `json:"node_id,omitzero"`
	// The edge concerned.
	EdgeID *string `json:"edge_id,omitzero"`
	Extra  Extra   `json:"-"`
}

func (m JourneyIssue) MarshalJSON() ([]byte, error) {
	type plain JourneyIssue
	return m.Extra.addTo(plain(m))
}

// JourneyNode: One step of a journey.
type JourneyNode struct {
	// Your id for the node, unique in the graph.
	ID string `json:"id"`
	// What a node does.
	Type JourneyNodeType `json:"type"`
	// Where an editor draws a node. It has no effect on runs.
	Position *JourneyPosition `json:"position,omitzero"`
	// A node's settings. Its type decides which fields apply, and publishing checks that those it needs
	// are there.
	Data  JourneyNodeData `json:"data"`
	Extra Extra           `json:"-"`
}

func (m JourneyNode) MarshalJSON() ([]byte, error) {
	type plain JourneyNode
	return m.Extra.addTo(plain(m))
}

// JourneyNodeData: A node's settings. Its type decides which fields apply, and publishing checks that
// those it needs are there.
type JourneyNodeData struct {
	// A name to display, on any node.
	Label *string `json:"label,omitzero"`
	// For `trigger`.
	Trigger *JourneyTrigger `json:"trigger,omitzero"`
	// What a send node sends. It overrides the template.
	Content *Content `json:"content,omitzero"`
	// The template that supplies a send node's content.
	TemplateID *string `json:"template_id,omitzero"`
	// The key of a send node's notification category. Users who opted out of it get nothing.
	Category *string `json:"category,omitzero"`
	// The message that `show_in_app` shows.
	InAppMessageID *string `json:"in_app_message_id,omitzero"`
	// For `wait`.
	Wait *JourneyWait `json:"wait,omitzero"`
	// For `branch`: users who match leave by `yes`, the others by `no`.
	Filter *Filter `json:"filter,omitzero"`
	Extra  Extra   `json:"-"`
}

func (m JourneyNodeData) MarshalJSON() ([]byte, error) {
	type plain JourneyNodeData
	return m.Extra.addTo(plain(m))
}

// JourneyNodeStats: Counts of the runs that came to one node.
type JourneyNodeStats struct {
	NodeID string `json:"node_id"`
	// What a node does.
	NodeType JourneyNodeType `json:"node_type"`
	// Runs that reached the node.
	Entered int64 `json:"entered"`
	// Runs that finished it.
	Completed int64 `json:"completed"`
	// Runs that wait at it.
	WaitingNow int64 `json:"waiting_now"`
	// Runs that skipped it.
	Skipped int64 `json:"skipped"`
	// Runs that failed at it.
	Failed int64 `json:"failed"`
	// Runs by the handle that they left by.
	Branches map[string]int64 `json:"branches"`
	// A send node's delivery counts, such as `sent` and `opened`.
	Messages map[string]int64      `json:"messages,omitzero"`
	Variants []JourneyVariantStats `json:"variants,omitzero"`
	Extra    Extra                 `json:"-"`
}

func (m JourneyNodeStats) MarshalJSON() ([]byte, error) {
	type plain JourneyNodeStats
	return m.Extra.addTo(plain(m))
}

// JourneyNodeUpdateInput: Changes to one node.
type JourneyNodeUpdateInput struct {
	// Merged into the node's data.
	Data *JourneyNodeData `json:"data,omitzero"`
	// Where an editor draws a node. It has no effect on runs.
	Position *JourneyPosition `json:"position,omitzero"`
	Extra    Extra            `json:"-"`
}

func (m JourneyNodeUpdateInput) MarshalJSON() ([]byte, error) {
	type plain JourneyNodeUpdateInput
	return m.Extra.addTo(plain(m))
}

// JourneyPage: A page of journeys.
type JourneyPage struct {
	// Pass it as `cursor` for the next page. Null on the last page.
	NextCursor *string `json:"next_cursor"`
	// Whether another page follows.
	HasMore bool      `json:"has_more"`
	Data    []Journey `json:"data"`
	Extra   Extra     `json:"-"`
}

func (m JourneyPage) MarshalJSON() ([]byte, error) {
	type plain JourneyPage
	return m.Extra.addTo(plain(m))
}

func (m *JourneyPage) page() ([]Journey, *string, bool) { return m.Data, m.NextCursor, m.HasMore }

// JourneyPosition: Where an editor draws a node. It has no effect on runs.
type JourneyPosition struct {
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
	Extra Extra   `json:"-"`
}

func (m JourneyPosition) MarshalJSON() ([]byte, error) {
	type plain JourneyPosition
	return m.Extra.addTo(plain(m))
}

// JourneyPublishResult: A newly published version.
type JourneyPublishResult struct {
	// An automated series of steps that each user goes through on their own.
	Journey Journey `json:"journey"`
	// The number of the version.
	Version int64 `json:"version"`
	// Warnings that did not stop the publish.
	Issues []JourneyIssue `json:"issues"`
	Extra  Extra          `json:"-"`
}

func (m JourneyPublishResult) MarshalJSON() ([]byte, error) {
	type plain JourneyPublishResult
	return m.Extra.addTo(plain(m))
}

// JourneyReEntry: The rule for entering a journey more than once.
type JourneyReEntry struct {
	// Whether a user may enter again once their run has ended.
	Mode  JourneyReEntryMode `json:"mode"`
	Extra Extra              `json:"-"`
}

func (m JourneyReEntry) MarshalJSON() ([]byte, error) {
	type plain JourneyReEntry
	return m.Extra.addTo(plain(m))
}

// JourneyRun: One user's way through a journey.
type JourneyRun struct {
	ID        string `json:"id"`
	JourneyID string `json:"journey_id"`
	UserID    string `json:"user_id"`
	// Your own id for the user.
	ExternalID *string `json:"external_id"`
	// The version that the user entered, and stays on.
	Version int64 `json:"version"`
	// Where a user's run stands. `active` and `waiting` runs are open.
	Status JourneyRunStatus `json:"status"`
	// The node that the run is at.
	CurrentNodeID *string `json:"current_node_id"`
	// Why the run ended.
	ExitReason *string `json:"exit_reason"`
	// The goal that the user reached.
	GoalID    *string   `json:"goal_id"`
	EnteredAt time.Time `json:"entered_at"`
	// When the run next moves on.
	NextActionAt *time.Time `json:"next_action_at"`
	// When the run ended.
	CompletedAt   *time.Time `json:"completed_at"`
	GoalReachedAt *time.Time `json:"goal_reached_at"`
	// Values that the run's messages read as `custom_data`.
	Context map[string]any `json:"context"`
	Extra   Extra          `json:"-"`
}

func (m JourneyRun) MarshalJSON() ([]byte, error) {
	type plain JourneyRun
	return m.Extra.addTo(plain(m))
}

// JourneyRunDetail: A run with its steps.
type JourneyRunDetail struct {
	ID        string `json:"id"`
	JourneyID string `json:"journey_id"`
	UserID    string `json:"user_id"`
	// Your own id for the user.
	ExternalID *string `json:"external_id"`
	// The version that the user entered, and stays on.
	Version int64 `json:"version"`
	// Where a user's run stands. `active` and `waiting` runs are open.
	Status JourneyRunStatus `json:"status"`
	// The node that the run is at.
	CurrentNodeID *string `json:"current_node_id"`
	// Why the run ended.
	ExitReason *string `json:"exit_reason"`
	// The goal that the user reached.
	GoalID    *string   `json:"goal_id"`
	EnteredAt time.Time `json:"entered_at"`
	// When the run next moves on.
	NextActionAt *time.Time `json:"next_action_at"`
	// When the run ended.
	CompletedAt   *time.Time `json:"completed_at"`
	GoalReachedAt *time.Time `json:"goal_reached_at"`
	// Values that the run's messages read as `custom_data`.
	Context     map[string]any `json:"context"`
	JourneyName string         `json:"journey_name"`
	// The steps so far, oldest first.
	Steps []JourneyStep `json:"steps"`
	Extra Extra         `json:"-"`
}

func (m JourneyRunDetail) MarshalJSON() ([]byte, error) {
	type plain JourneyRunDetail
	return m.Extra.addTo(plain(m))
}

// JourneyRunInput: The user to enter, named by exactly one of `external_id`, `user_id` and `alias`.
type JourneyRunInput struct {
	// Your own id for a user.
	ExternalID *string `json:"external_id,omitzero"`
	// The user's own id.
	UserID *string `json:"user_id,omitzero"`
	// A user, named by an alias.
	Alias *JourneyAliasInput `json:"alias,omitzero"`
	// Values that the run's messages read as `custom_data`.
	Context map[string]any `json:"context,omitzero"`
	Extra   Extra          `json:"-"`
}

func (m JourneyRunInput) MarshalJSON() ([]byte, error) {
	type plain JourneyRunInput
	return m.Extra.addTo(plain(m))
}

// JourneyRunPage: A page of runs.
type JourneyRunPage struct {
	// Pass it as `cursor` for the next page. Null on the last page.
	NextCursor *string `json:"next_cursor"`
	// Whether another page follows.
	HasMore bool         `json:"has_more"`
	Data    []JourneyRun `json:"data"`
	Extra   Extra        `json:"-"`
}

func (m JourneyRunPage) MarshalJSON() ([]byte, error) {
	type plain JourneyRunPage
	return m.Extra.addTo(plain(m))
}

func (m *JourneyRunPage) page() ([]JourneyRun, *string, bool) { return m.Data, m.NextCursor, m.HasMore }

// JourneyRunResult: Whether a user entered a journey.
type JourneyRunResult struct {
	// Whether a run began.
	Entered bool `json:"entered"`
	// The new run. Null when the user was refused.
	Run *JourneyRun `json:"run"`
	// Null when the user entered.
	Reason *JourneyRefusalReason `json:"reason"`
	Extra  Extra                 `json:"-"`
}

func (m JourneyRunResult) MarshalJSON() ([]byte, error) {
	type plain JourneyRunResult
	return m.Extra.addTo(plain(m))
}

// JourneySchedule: The period in which users may enter.
type JourneySchedule struct {
	// Nobody enters before this time.
	StartAt Nullable[time.Time] `json:"start_at,omitzero"`
	// Nobody enters after this time.
	EndAt Nullable[time.Time] `json:"end_at,omitzero"`
	Extra Extra               `json:"-"`
}

func (m JourneySchedule) MarshalJSON() ([]byte, error) {
	type plain JourneySchedule
	return m.Extra.addTo(plain(m))
}

// JourneySettings: Rules that hold across a journey.
type JourneySettings struct {
	// The rule for entering a journey more than once.
	ReEntry *JourneyReEntry `json:"re_entry,omitzero"`
	Goals   []JourneyGoal   `json:"goals,omitzero"`
	// Names of events that end a user's open run.
	ExitEvents []string `json:"exit_events,omitzero"`
	// Set on the user when their run ends.
	ExitTags map[string]string `json:"exit_tags,omitzero"`
	// The period in which users may enter.
	Schedule *JourneySchedule `json:"schedule,omitzero"`
	Extra    Extra            `json:"-"`
}

func (m JourneySettings) MarshalJSON() ([]byte, error) {
	type plain JourneySettings
	return m.Extra.addTo(plain(m))
}

// JourneyStats: The results of a journey.
type JourneyStats struct {
	// The version counted. Null when all are, or none is published.
	Version *int64 `json:"version"`
	// Counts of runs, with the rate of success.
	Summary JourneyStatsSummary `json:"summary"`
	Nodes   []JourneyNodeStats  `json:"nodes"`
	Goals   []JourneyGoalStats  `json:"goals"`
	// Ended runs by `exit_reason`.
	ExitReasons map[string]int64 `json:"exit_reasons"`
	Extra       Extra            `json:"-"`
}

func (m JourneyStats) MarshalJSON() ([]byte, error) {
	type plain JourneyStats
	return m.Extra.addTo(plain(m))
}

// JourneyStatsSummary: Counts of runs, with the rate of success.
type JourneyStatsSummary struct {
	// All runs.
	RunsTotal int64 `json:"runs_total"`
	// Runs that are still open.
	Active int64 `json:"active"`
	// Runs that reached the end of the graph.
	Completed int64 `json:"completed"`
	// Runs that were ended early.
	Exited int64 `json:"exited"`
	// Runs that an error ended.
	Failed int64 `json:"failed"`
	// Runs that reached a goal.
	GoalReached int64 `json:"goal_reached"`
	// Runs at a wait node now.
	Waiting int64 `json:"waiting"`
	// The share of runs that reached a goal, from 0 to 1.
	GoalConversionRate float64 `json:"goal_conversion_rate"`
	Extra              Extra   `json:"-"`
}

func (m JourneyStatsSummary) MarshalJSON() ([]byte, error) {
	type plain JourneyStatsSummary
	return m.Extra.addTo(plain(m))
}

// JourneyStep: What happened at one node of a run.
type JourneyStep struct {
	ID     string `json:"id"`
	NodeID string `json:"node_id"`
	// What a node does.
	NodeType JourneyNodeType `json:"node_type"`
	// How a step went.
	Status JourneyStepStatus `json:"status"`
	// The handle by which the run left the node.
	Branch *string `json:"branch"`
	// What the step produced, such as a send node's `message_id`.
	Result     map[string]any `json:"result"`
	StartedAt  time.Time      `json:"started_at"`
	FinishedAt *time.Time     `json:"finished_at"`
	Extra      Extra          `json:"-"`
}

func (m JourneyStep) MarshalJSON() ([]byte, error) {
	type plain JourneyStep
	return m.Extra.addTo(plain(m))
}

// JourneySummary: Counts of a journey's runs.
type JourneySummary struct {
	// All runs.
	RunsTotal int64 `json:"runs_total"`
	// Runs that are still open.
	Active int64 `json:"active"`
	// Runs that reached the end of the graph.
	Completed int64 `json:"completed"`
	// Runs that were ended early.
	Exited int64 `json:"exited"`
	// Runs that an error ended.
	Failed int64 `json:"failed"`
	// Runs that reached a goal.
	GoalReached int64 `json:"goal_reached"`
	Extra       Extra `json:"-"`
}

func (m JourneySummary) MarshalJSON() ([]byte, error) {
	type plain JourneySummary
	return m.Extra.addTo(plain(m))
}

// JourneyTrigger: What enters a user into a journey.
type JourneyTrigger struct {
	// What enters a user: your call, an event of theirs, or joining a segment.
	Kind JourneyTriggerKind `json:"kind"`
	// The event, for the kind `event`.
	EventName *string `json:"event_name,omitzero"`
	// The segment, for the kind `segment`.
	SegmentID *string `json:"segment_id,omitzero"`
	Extra     Extra   `json:"-"`
}

func (m JourneyTrigger) MarshalJSON() ([]byte, error) {
	type plain JourneyTrigger
	return m.Extra.addTo(plain(m))
}

// JourneyUpdateInput: Changes to a journey's name or description.
type JourneyUpdateInput struct {
	Name        *string          `json:"name,omitzero"`
	Description Nullable[string] `json:"description,omitzero"`
	Extra       Extra            `json:"-"`
}

func (m JourneyUpdateInput) MarshalJSON() ([]byte, error) {
	type plain JourneyUpdateInput
	return m.Extra.addTo(plain(m))
}

// JourneyUserRun: A run with the name of its journey.
type JourneyUserRun struct {
	ID        string `json:"id"`
	JourneyID string `json:"journey_id"`
	UserID    string `json:"user_id"`
	// Your own id for the user.
	ExternalID *string `json:"external_id"`
	// The version that the user entered, and stays on.
	Version int64 `json:"version"`
	// Where a user's run stands. `active` and `waiting` runs are open.
	Status JourneyRunStatus `json:"status"`
	// The node that the run is at.
	CurrentNodeID *string `json:"current_node_id"`
	// Why the run ended.
	ExitReason *string `json:"exit_reason"`
	// The goal that the user reached.
	GoalID    *string   `json:"goal_id"`
	EnteredAt time.Time `json:"entered_at"`
	// When the run next moves on.
	NextActionAt *time.Time `json:"next_action_at"`
	// When the run ended.
	CompletedAt   *time.Time `json:"completed_at"`
	GoalReachedAt *time.Time `json:"goal_reached_at"`
	// Values that the run's messages read as `custom_data`.
	Context     map[string]any `json:"context"`
	JourneyName string         `json:"journey_name"`
	Extra       Extra          `json:"-"`
}

func (m JourneyUserRun) MarshalJSON() ([]byte, error) {
	type plain JourneyUserRun
	return m.Extra.addTo(plain(m))
}

// JourneyUserRunList: All runs of a user.
type JourneyUserRunList struct {
	Data  []JourneyUserRun `json:"data"`
	Extra Extra            `json:"-"`
}

func (m JourneyUserRunList) MarshalJSON() ([]byte, error) {
	type plain JourneyUserRunList
	return m.Extra.addTo(plain(m))
}

// JourneyVariantStats: The results of one variant of a node's message.
type JourneyVariantStats struct {
	VariantID string `json:"variant_id"`
	Sent      int64  `json:"sent"`
	Opened    int64  `json:"opened"`
	Clicked   int64  `json:"clicked"`
	Converted int64  `json:"converted"`
	// Whether this variant won.
	Winner bool  `json:"winner"`
	Extra  Extra `json:"-"`
}

func (m JourneyVariantStats) MarshalJSON() ([]byte, error) {
	type plain JourneyVariantStats
	return m.Extra.addTo(plain(m))
}

// JourneyVersion: A graph with its settings. Once published, a version never changes.
type JourneyVersion struct {
	// Its number, from 1.
	Version int64 `json:"version"`
	// The steps of a journey and the links between them, in the layout of React Flow.
	Graph JourneyGraph `json:"graph"`
	// Rules that hold across a journey.
	Settings JourneySettings `json:"settings"`
	// Null for the draft.
	PublishedAt *time.Time `json:"published_at"`
	// The key or account that published it.
	PublishedBy *string   `json:"published_by"`
	CreatedAt   time.Time `json:"created_at"`
	UpdatedAt   time.Time `json:"updated_at"`
	Extra       Extra     `json:"-"`
}

func (m JourneyVersion) MarshalJSON() ([]byte, error) {
	type plain JourneyVersion
	return m.Extra.addTo(plain(m))
}

// JourneyVersionList: All versions of a journey.
type JourneyVersionList struct {
	Data  []JourneyVersion `json:"data"`
	Extra Extra            `json:"-"`
}

func (m JourneyVersionList) MarshalJSON() ([]byte, error) {
	type plain JourneyVersionList
	return m.Extra.addTo(plain(m))
}

// JourneyWait: How long a run stays at a wait node.
type JourneyWait struct {
	// The length of the wait, at most a year.
	Seconds int64 `json:"seconds"`
	Extra   Extra `json:"-"`
}

func (m JourneyWait) MarshalJSON() ([]byte, error) {
	type plain JourneyWait
	return m.Extra.addTo(plain(m))
}

// Member: A person with access to the organization.
type Member struct {
	ID        string `json:"id"`
	AccountID string `json:"account_id"`
	Email     string `json:"email"`
	Name      string `json:"name"`
	// What a member may do.
	Role MemberRole `json:"role"`
	// The apps that the member is limited to. Empty means all.
	AppScopes []string `json:"app_scopes"`
	// When the invitation was accepted.
	AcceptedAt  *time.Time `json:"accepted_at"`
	LastLoginAt *time.Time `json:"last_login_at"`
	CreatedAt   time.Time  `json:"created_at"`
	Extra       Extra      `json:"-"`
}

func (m Member) MarshalJSON() ([]byte, error) {
	type plain Member
	return m.Extra.addTo(plain(m))
}

// MemberList: All members.
type MemberList struct {
	Data  []Member `json:"data"`
	Extra Extra    `json:"-"`
}

func (m MemberList) MarshalJSON() ([]byte, error) {
	type plain MemberList
	return m.Extra.addTo(plain(m))
}

// Message: One send, to any number of recipients.
type Message struct {
	ID    string `json:"id"`
	AppID string `json:"app_id"`
	// What sent a message.
	Source MessageSource `json:"source"`
	// The progress of a message. A scheduled one is `queued` until its time.
	Status MessageStatus `json:"status"`
	// The key that it was sent with.
	IdempotencyKey *string `json:"idempotency_key"`
	// Its name in reports.
	Name *string `json:"name"`
	// The key of its category.
	Category   *string `json:"category"`
	TemplateID *string `json:"template_id"`
	CampaignID *string `json:"campaign_id"`
	// Why the message failed.
	Error *string `json:"error"`
	// What a message says on each channel. Texts may hold Liquid, which is rendered for each recipient,
	// and so may links after their scheme.
	Content Content `json:"content"`
	// Who gets a message. The selectors (`all`, segments, ids, aliases and addresses) are united; then
	// `filters`, `excluded_segments`, `channels` and `test_devices_only` narrow the result.
	Target Target `json:"target"`
	// When and how a message is sent.
	Options SendOptions `json:"options"`
	// Your own labels.
	Labels []string `json:"labels"`
	// The arms of its A/B test, if it has one.
	Variants []MessageVariant `json:"variants"`
	// Totals over a message's deliveries. An absent count is 0.
	Counts MessageCounts `json:"counts"`
	// Who asked for a message.
	RequestedBy MessageRequester `json:"requested_by"`
	// The time that it is held until.
	ScheduledFor *time.Time `json:"scheduled_for"`
	// When sending began.
	StartedAt *time.Time `json:"started_at"`
	// When sending ended.
	CompletedAt *time.Time `json:"completed_at"`
	CreatedAt   time.Time  `json:"created_at"`
	UpdatedAt   time.Time  `json:"updated_at"`
	Extra       Extra      `json:"-"`
}

func (m Message) MarshalJSON() ([]byte, error) {
	type plain Message
	return m.Extra.addTo(plain(m))
}

// MessageCounts: Totals over a message's deliveries. An absent count is 0.
type MessageCounts struct {
	// Selected by the target.
	Targeted *int64 `json:"targeted,omitzero"`
	// Held back by a preference, a suppression or a cap.
	Suppressed *int64 `json:"suppressed,omitzero"`
	// Handed to a provider.
	Sent *int64 `json:"sent,omitzero"`
	// Confirmed as delivered.
	Delivered *int64 `json:"delivered,omitzero"`
	// Refused by a provider.
	Failed *int64 `json:"failed,omitzero"`
	// Stopped by an error before a provider answered.
	Errored *int64 `json:"errored,omitzero"`
	// Not sent within `ttl`.
	Expired *int64 `json:"expired,omitzero"`
	// Opened by the recipient.
	Opened *int64 `json:"opened,omitzero"`
	// Clicked by the recipient.
	Clicked *int64 `json:"clicked,omitzero"`
	// Followed by a conversion event.
	Converted *int64 `json:"converted,omitzero"`
	// Returned as undeliverable.
	Bounced *int64 `json:"bounced,omitzero"`
	// Reported as spam.
	Complained *int64 `json:"complained,omitzero"`
	// Led the recipient to unsubscribe.
	Unsubscribed *int64 `json:"unsubscribed,omitzero"`
	// The SMS parts that were sent.
	SMSSegments *int64 `json:"sms_segments,omitzero"`
	Extra       Extra  `json:"-"`
}

func (m MessageCounts) MarshalJSON() ([]byte, error) {
	type plain MessageCounts
	return m.Extra.addTo(plain(m))
}

// MessagePage: A page of messages.
type MessagePage struct {
	// Pass it as `cursor` for the next page. Null on the last page.
	NextCursor *string `json:"next_cursor"`
	// Whether another page follows.
	HasMore bool      `json:"has_more"`
	Data    []Message `json:"data"`
	Extra   Extra     `json:"-"`
}

func (m MessagePage) MarshalJSON() ([]byte, error) {
	type plain MessagePage
	return m.Extra.addTo(plain(m))
}

func (m *MessagePage) page() ([]Message, *string, bool) { return m.Data, m.NextCursor, m.HasMore }

// MessageRequester: Who asked for a message.
type MessageRequester struct {
	// The kind of caller that asked for a message.
	Type MessageRequesterType `json:"type"`
	// The id of the key or account.
	ID    *string `json:"id,omitzero"`
	Extra Extra   `json:"-"`
}

func (m MessageRequester) MarshalJSON() ([]byte, error) {
	type plain MessageRequester
	return m.Extra.addTo(plain(m))
}

// MessageVariant: One arm of an A/B test.
type MessageVariant struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Its share of the recipients.
	WeightPercent int64 `json:"weight_percent"`
	// Whether it is the control group.
	IsControl bool  `json:"is_control"`
	Extra     Extra `json:"-"`
}

func (m MessageVariant) MarshalJSON() ([]byte, error) {
	type plain MessageVariant
	return m.Extra.addTo(plain(m))
}

// MessagesReport: Deliveries over a period.
type MessagesReport struct {
	// The start of the period.
	From time.Time `json:"from"`
	// The end of the period.
	To time.Time `json:"to"`
	// The deliveries of a whole period.
	Totals MessagesReportTotals `json:"totals"`
	// The totals of the equally long period just before. Null unless `compare` is true.
	Previous *MessagesReportTotals `json:"previous"`
	// What a row of the messages report stands for.
	GroupBy MessagesReportGrouping `json:"group_by"`
	Rows    []MessagesReportRow    `json:"rows"`
	Extra   Extra                  `json:"-"`
}

func (m MessagesReport) MarshalJSON() ([]byte, error) {
	type plain MessagesReport
	return m.Extra.addTo(plain(m))
}

// MessagesReportRow: The deliveries of one day, channel or campaign.
type MessagesReportRow struct {
	// Deliveries that a provider accepted.
	Sent int64 `json:"sent"`
	// Deliveries known to have arrived.
	Delivered int64 `json:"delivered"`
	// Deliveries that could not be sent.
	Failed int64 `json:"failed"`
	// Deliveries that were opened.
	Opened int64 `json:"opened"`
	// Deliveries with a click.
	Clicked int64 `json:"clicked"`
	// Deliveries that led to a conversion.
	Converted int64 `json:"converted"`
	// The date, the channel or the id of the campaign.
	Key string `json:"key"`
	// A name for the row to show to people.
	Label string `json:"label"`
	Extra Extra  `json:"-"`
}

func (m MessagesReportRow) MarshalJSON() ([]byte, error) {
	type plain MessagesReportRow
	return m.Extra.addTo(plain(m))
}

// MessagesReportTotals: The deliveries of a whole period.
type MessagesReportTotals struct {
	// Deliveries that a provider accepted.
	Sent int64 `json:"sent"`
	// Deliveries known to have arrived.
	Delivered int64 `json:"delivered"`
	// Deliveries that could not be sent.
	Failed int64 `json:"failed"`
	// Deliveries that were opened.
	Opened int64 `json:"opened"`
	// Deliveries with a click.
	Clicked int64 `json:"clicked"`
	// Deliveries that led to a conversion.
	Converted int64 `json:"converted"`
	// `delivered` over `sent`. Null when nothing was sent.
	DeliveryRate *float64 `json:"delivery_rate"`
	// `opened` over `sent`. Null when nothing was sent.
	OpenRate *float64 `json:"open_rate"`
	// `clicked` over `sent`. Null when nothing was sent.
	ClickRate *float64 `json:"click_rate"`
	Extra     Extra    `json:"-"`
}

func (m MessagesReportTotals) MarshalJSON() ([]byte, error) {
	type plain MessagesReportTotals
	return m.Extra.addTo(plain(m))
}

// NotificationEstimate: The reach of a target.
type NotificationEstimate struct {
	// The subscriptions that would get the message.
	Recipients int64 `json:"recipients"`
	// The recipients on each channel.
	ByChannel map[string]int64 `json:"by_channel"`
	// The addresses and numbers in the target that have no subscription yet.
	NewContacts int64 `json:"new_contacts"`
	// The external ids in the target that no user has.
	ExternalIDMissing []string `json:"external_id_missing"`
	Extra             Extra    `json:"-"`
}

func (m NotificationEstimate) MarshalJSON() ([]byte, error) {
	type plain NotificationEstimate
	return m.Extra.addTo(plain(m))
}

// NotificationEstimateInput: A target to count.
type NotificationEstimateInput struct {
	// The app. A key that is bound to one app may leave it out.
	AppID *string `json:"app_id,omitzero"`
	// Who is to get a message. A target without a selector, or with an unknown segment, is refused; one
	// that matches nobody is accepted.
	Target Target `json:"target"`
	// Also counts unsubscribed subscriptions.
	IncludeUnsubscribed *bool `json:"include_unsubscribed,omitzero"`
	Extra               Extra `json:"-"`
}

func (m NotificationEstimateInput) MarshalJSON() ([]byte, error) {
	type plain NotificationEstimateInput
	return m.Extra.addTo(plain(m))
}

// NotificationInput: A message to send: its target, content and send options.
type NotificationInput struct {
	// The title.
	Headings Localized[string] `json:"headings,omitzero"`
	// The body of a push, and the text of an SMS.
	Contents Localized[string] `json:"contents,omitzero"`
	// A line under the title.
	Subtitle Localized[string] `json:"subtitle,omitzero"`
	// Opened on a click.
	URL *string `json:"url,omitzero"`
	// Opened by mobile apps in place of `url`.
	AppURL *string `json:"app_url,omitzero"`
	// A large image.
	BigPicture *string `json:"big_picture,omitzero"`
	// Texts that are handed to your app with the push.
	Data map[string]string `json:"data,omitzero"`
	// Action buttons on iOS and Android.
	Buttons []Button `json:"buttons,omitzero"`
	// Variables for Liquid, read as `custom_data.<key>`.
	CustomData map[string]any `json:"custom_data,omitzero"`
	// Media to attach on iOS, by an id of your choice.
	IOSAttachments map[string]string `json:"ios_attachments,omitzero"`
	// A sound file in the iOS app.
	IOSSound *string `json:"ios_sound,omitzero"`
	// A notification category that the iOS app registered.
	IOSCategory *string `json:"ios_category,omitzero"`
	// iOS groups the notifications that share it.
	ThreadID *string `json:"thread_id,omitzero"`
	// Whether the badge is left alone, set to `ios_badge_count` or raised by it.
	IOSBadgeType IOSBadgeType `json:"ios_badge_type,omitzero"`
	// The number that `ios_badge_type` applies.
	IOSBadgeCount *int64 `json:"ios_badge_count,omitzero"`
	// How far a notification may interrupt on iOS.
	IOSInterruptionLevel IOSInterruptionLevel `json:"ios_interruption_level,omitzero"`
	// The rank in the iOS notification summary, where 1 is highest.
	IOSRelevanceScore *float64 `json:"ios_relevance_score,omitzero"`
	// The window of the iOS app to bring forward.
	TargetContentIdentifier *string `json:"target_content_identifier,omitzero"`
	// Wakes the app in the background. With it, a push needs no text.
	ContentAvailable *bool `json:"content_available,omitzero"`
	// Lets the iOS app's service extension change the notification.
	MutableContent *bool `json:"mutable_content,omitzero"`
	// The Android notification channel.
	AndroidChannelID *string `json:"android_channel_id,omitzero"`
	// Android groups the notifications that share it.
	AndroidGroup *string `json:"android_group,omitzero"`
	// A sound resource in the Android app.
	AndroidSound *string `json:"android_sound,omitzero"`
	// The Android resource for the status bar icon.
	SmallIcon *string `json:"small_icon,omitzero"`
	// A link, or the name of an Android resource.
	LargeIcon *string `json:"large_icon,omitzero"`
	// `RRGGBB` or `AARRGGBB`, without `#`.
	AndroidAccentColor *string `json:"android_accent_color,omitzero"`
	// What the lock screen shows: 1 everything, 0 that there is a notification, -1 nothing.
	AndroidVisibility *int64 `json:"android_visibility,omitzero"`
	// The icon in browsers.
	ChromeWebIcon *string `json:"chrome_web_icon,omitzero"`
	// A large image in browsers.
	ChromeWebImage *string `json:"chrome_web_image,omitzero"`
	// A small monochrome icon in browsers.
	ChromeWebBadge *string `json:"chrome_web_badge,omitzero"`
	// A web push replaces an undelivered one with the same topic.
	WebPushTopic *string `json:"web_push_topic,omitzero"`
	// Action buttons in browsers.
	WebButtons []Button `json:"web_buttons,omitzero"`
	// Keeps a web push on screen until the user acts on it.
	RequireInteraction *bool   `json:"require_interaction,omitzero"`
	EmailSubject       *string `json:"email_subject,omitzero"`
	// The preview that mail clients show after the subject.
	EmailPreheader *string `json:"email_preheader,omitzero"`
	// HTML or plain text.
	EmailBody *string `json:"email_body,omitzero"`
	// MJML source, as an alternative to `email_body`.
	EmailMJML *string `json:"email_mjml,omitzero"`
	// Replaces the channel's sender name.
	EmailFromName *string `json:"email_from_name,omitzero"`
	// Replaces the channel's sender address.
	EmailFromAddress *string `json:"email_from_address,omitzero"`
	// Where replies go.
	EmailReplyToAddress *string `json:"email_reply_to_address,omitzero"`
	// Leaves the email's links as they are.
	DisableEmailClickTracking *bool `json:"disable_email_click_tracking,omitzero"`
	// Replaces the channel's sender number or name.
	SMSFrom *string `json:"sms_from,omitzero"`
	// Leaves the links in an SMS as they are.
	DisableSMSLinkShortening *bool `json:"disable_sms_link_shortening,omitzero"`
	// Media to send as MMS.
	SMSMediaURLs []string `json:"sms_media_urls,omitzero"`
	// Also puts the message in each targeted user's inbox.
	AddToInbox *bool `json:"add_to_inbox,omitzero"`
	// Seconds until the inbox item expires.
	InboxTTL *int64 `json:"inbox_ttl,omitzero"`
	// Holds the message until this time. A time in the past means now.
	SendAfter time.Time `json:"send_after,omitzero"`
	// When each recipient gets a message: `timezone` at `delivery_time_of_day` in their own zone,
	// `optimized` at a time chosen for them.
	DelayedOption DelayedOption `json:"delayed_option,omitzero"`
	// The local time of delivery, which `delayed_option: timezone` needs.
	DeliveryTimeOfDay *string `json:"delivery_time_of_day,omitzero"`
	// On a device, a push replaces an earlier one with the same id.
	CollapseID *string `json:"collapse_id,omitzero"`
	// 10 delivers at once; 5 lets the device save power.
	Priority *int64 `json:"priority,omitzero"`
	// Seconds until an undelivered message expires. The default is the app's `defaultTtlSeconds`.
	TTL *int64 `json:"ttl,omitzero"`
	// The most deliveries in a minute. 0 means no limit.
	ThrottleRatePerMinute *int64 `json:"throttle_rate_per_minute,omitzero"`
	// Ignores the app's frequency caps.
	FrequencyCapExempt *bool `json:"frequency_cap_exempt,omitzero"`
	// Ignores the app's quiet hours.
	QuietHoursExempt *bool `json:"quiet_hours_exempt,omitzero"`
	// Sends to only one subscription of each user.
	OnePerUser *bool `json:"one_per_user,omitzero"`
	// Also sends to unsubscribed subscriptions, as a receipt or a password reset may need.
	IncludeUnsubscribed *bool `json:"include_unsubscribed,omitzero"`
	// The app. A key that is bound to one app may leave it out.
	AppID *string `json:"app_id,omitzero"`
	// The same as the `Idempotency-Key` header. If both are sent, they must be equal.
	IdempotencyKey *string `json:"idempotency_key,omitzero"`
	// Who is to get a message. A target without a selector, or with an unknown segment, is refused; one
	// that matches nobody is accepted.
	Target Target `json:"target"`
	// A template to take the content from. Content in this request overrides it, field by field.
	TemplateID *string `json:"template_id,omitzero"`
	// A name for reports. Recipients do not see it.
	Name *string `json:"name,omitzero"`
	// Your own labels, to find the message by.
	Labels []string `json:"labels,omitzero"`
	// The key of a category. Users who opted out of it get nothing.
	Category *string `json:"category,omitzero"`
	Extra    Extra   `json:"-"`
}

func (m NotificationInput) MarshalJSON() ([]byte, error) {
	type plain NotificationInput
	m.SendAfter = m.SendAfter.UTC()
	return m.Extra.addTo(plain(m))
}

// NotificationReceipt: The acknowledgement of a send.
type NotificationReceipt struct {
	// The id of the message.
	ID string `json:"id"`
	// The progress of a message. A scheduled one is `queued` until its time.
	Status MessageStatus `json:"status"`
	// The subscriptions that the target matches now.
	RecipientsEstimate int64 `json:"recipients_estimate"`
	// The external ids in the target that no user has.
	ExternalIDMissing []string `json:"external_id_missing"`
	Extra             Extra    `json:"-"`
}

func (m NotificationReceipt) MarshalJSON() ([]byte, error) {
	type plain NotificationReceipt
	return m.Extra.addTo(plain(m))
}

// OK: The answer of an operation that has nothing to report.
type OK struct {
	// Always true.
	OK    bool  `json:"ok"`
	Extra Extra `json:"-"`
}

func (m OK) MarshalJSON() ([]byte, error) {
	type plain OK
	return m.Extra.addTo(plain(m))
}

// OnboardingState: Progress through the first steps in a dashboard.
type OnboardingState struct {
	Step        int64            `json:"step"`
	Simulation  *bool            `json:"simulation,omitzero"`
	CompletedAt Nullable[string] `json:"completed_at,omitzero"`
	Extra       Extra            `json:"-"`
}

func (m OnboardingState) MarshalJSON() ([]byte, error) {
	type plain OnboardingState
	return m.Extra.addTo(plain(m))
}

// Organization: The owner of apps, keys and a plan.
type Organization struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Slug string `json:"slug"`
	// The plan, such as `free` or `enterprise`.
	PlanCode string `json:"plan_code"`
	// Whether an organization or an app can be used.
	Status AccountStatus `json:"status"`
	// Policies of the organization.
	Settings  OrganizationSettings `json:"settings"`
	CreatedAt time.Time            `json:"created_at"`
	Extra     Extra                `json:"-"`
}

func (m Organization) MarshalJSON() ([]byte, error) {
	type plain Organization
	return m.Extra.addTo(plain(m))
}

// OrganizationSettings: Policies of the organization.
type OrganizationSettings struct {
	// Whether members need a second factor to sign in.
	MfaRequired *bool `json:"mfaRequired,omitzero"`
	// The addresses that members may sign in from.
	IPAllowlist []string `json:"ipAllowlist,omitzero"`
	// How long history is kept.
	RetentionDays *int64 `json:"retentionDays,omitzero"`
	// The longest life of a member's sign-in.
	SessionMaxHours *int64 `json:"sessionMaxHours,omitzero"`
	Extra           Extra  `json:"-"`
}

func (m OrganizationSettings) MarshalJSON() ([]byte, error) {
	type plain OrganizationSettings
	return m.Extra.addTo(plain(m))
}

// OverviewCampaign: A recent campaign and its results.
type OverviewCampaign struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// How a campaign is started.
	Type CampaignType `json:"type"`
	// Where a campaign is in its life. One that awaits approval is a `draft`.
	Status CampaignStatus `json:"status"`
	// Deliveries that a provider accepted.
	Sent int64 `json:"sent"`
	// Deliveries that were opened.
	Opened int64 `json:"opened"`
	// Deliveries with a click.
	Clicked   int64     `json:"clicked"`
	UpdatedAt time.Time `json:"updated_at"`
	Extra     Extra     `json:"-"`
}

func (m OverviewCampaign) MarshalJSON() ([]byte, error) {
	type plain OverviewCampaign
	return m.Extra.addTo(plain(m))
}

// OverviewChannel: The health of one channel.
type OverviewChannel struct {
	// A way to reach a user.
	Channel Channel `json:"channel"`
	// Null until the channel is configured.
	Provider *Provider `json:"provider"`
	// Whether a channel has a provider that works.
	Status ChannelStatus `json:"status"`
	// The provider's latest complaint.
	LastError *string `json:"last_error"`
	// Subscriptions that can be sent to now.
	ActiveSubscriptions int64 `json:"active_subscriptions"`
	Extra               Extra `json:"-"`
}

func (m OverviewChannel) MarshalJSON() ([]byte, error) {
	type plain OverviewChannel
	return m.Extra.addTo(plain(m))
}

// OverviewDay: The deliveries of one day.
type OverviewDay struct {
	Date string `json:"date"`
	// Deliveries that a provider accepted.
	Sent int64 `json:"sent"`
	// Deliveries known to have arrived.
	Delivered int64 `json:"delivered"`
	// Deliveries that could not be sent.
	Failed int64 `json:"failed"`
	// Deliveries that were opened.
	Opened int64 `json:"opened"`
	Extra  Extra `json:"-"`
}

func (m OverviewDay) MarshalJSON() ([]byte, error) {
	type plain OverviewDay
	return m.Extra.addTo(plain(m))
}

// OverviewKpis: The headline figures of a period.
type OverviewKpis struct {
	// Deliveries that a provider accepted.
	Sent int64 `json:"sent"`
	// Deliveries known to have arrived.
	Delivered int64 `json:"delivered"`
	// Deliveries that could not be sent.
	Failed int64 `json:"failed"`
	// Deliveries that were opened.
	Opened int64 `json:"opened"`
	// Deliveries with a click.
	Clicked int64 `json:"clicked"`
	// `delivered` over `sent`. Null when nothing was sent.
	DeliveryRate *float64 `json:"delivery_rate"`
	// `opened` over `sent`. Null when nothing was sent.
	OpenRate *float64 `json:"open_rate"`
	// `clicked` over `sent`. Null when nothing was sent.
	ClickRate *float64 `json:"click_rate"`
	// Subscriptions that can be sent to now.
	ActiveSubscriptions int64 `json:"active_subscriptions"`
	// Subscriptions made in the period.
	NewSubscriptions int64 `json:"new_subscriptions"`
	// Subscriptions that their users ended in the period.
	OptOuts int64 `json:"opt_outs"`
	Extra   Extra `json:"-"`
}

func (m OverviewKpis) MarshalJSON() ([]byte, error) {
	type plain OverviewKpis
	return m.Extra.addTo(plain(m))
}

// OverviewReport: The state of an app at a glance.
type OverviewReport struct {
	// The start of the period.
	From time.Time `json:"from"`
	// The end of the period.
	To time.Time `json:"to"`
	// The period of an overview. It is `custom` when `from` and `to` were given.
	Range OverviewRange `json:"range"`
	// The headline figures of a period.
	Kpis OverviewKpis `json:"kpis"`
	// The counts of each day.
	Series          []OverviewDay      `json:"series"`
	RecentMessages  []Message          `json:"recent_messages"`
	RecentCampaigns []OverviewCampaign `json:"recent_campaigns"`
	// The most frequent reasons for failure.
	TopErrors []ErrorCount      `json:"top_errors"`
	Channels  []OverviewChannel `json:"channels"`
	Extra     Extra             `json:"-"`
}

func (m OverviewReport) MarshalJSON() ([]byte, error) {
	type plain OverviewReport
	return m.Extra.addTo(plain(m))
}

// PlatformFlags: The platforms that an app uses.
type PlatformFlags struct {
	IOS     *bool `json:"ios,omitzero"`
	Android *bool `json:"android,omitzero"`
	Web     *bool `json:"web,omitzero"`
	Email   *bool `json:"email,omitzero"`
	SMS     *bool `json:"sms,omitzero"`
	Extra   Extra `json:"-"`
}

func (m PlatformFlags) MarshalJSON() ([]byte, error) {
	type plain PlatformFlags
	return m.Extra.addTo(plain(m))
}

// Preference: Whether a user gets the messages of a category.
type Preference struct {
	// The key of the category.
	Category string `json:"category"`
	// The channel that it applies to. Null means all.
	Channel *Channel `json:"channel"`
	// Whether the user gets them.
	OptedIn bool `json:"opted_in"`
	// True for a choice that was made, false for the category's default.
	Explicit bool `json:"explicit"`
	// Where the choice was made, such as `api`, `sdk` or `preference_center`.
	Source *string `json:"source"`
	// When the choice was made.
	UpdatedAt *time.Time `json:"updated_at"`
	Extra     Extra      `json:"-"`
}

func (m Preference) MarshalJSON() ([]byte, error) {
	type plain Preference
	return m.Extra.addTo(plain(m))
}

// PreferenceCenterSettings: The page on which users choose what they get.
type PreferenceCenterSettings struct {
	Enabled   *bool   `json:"enabled,omitzero"`
	BrandName *string `json:"brandName,omitzero"`
	LogoURL   *string `json:"logoUrl,omitzero"`
	// A colour as `#RRGGBB`.
	AccentColor          *string `json:"accentColor,omitzero"`
	CustomUnsubscribeURL *string `json:"customUnsubscribeUrl,omitzero"`
	// The texts, by two-letter language code.
	Texts Localized[PreferenceCenterText] `json:"texts,omitzero"`
	Extra Extra                           `json:"-"`
}

func (m PreferenceCenterSettings) MarshalJSON() ([]byte, error) {
	type plain PreferenceCenterSettings
	return m.Extra.addTo(plain(m))
}

// PreferenceCenterText: The wording of the page in one language.
type PreferenceCenterText struct {
	Title          *string `json:"title,omitzero"`
	Description    *string `json:"description,omitzero"`
	UnsubscribeAll *string `json:"unsubscribeAll,omitzero"`
	Saved          *string `json:"saved,omitzero"`
	Extra          Extra   `json:"-"`
}

func (m PreferenceCenterText) MarshalJSON() ([]byte, error) {
	type plain PreferenceCenterText
	return m.Extra.addTo(plain(m))
}

// PreferenceInput: A choice to record for a user.
type PreferenceInput struct {
	// The key of the category.
	Category string `json:"category"`
	// The channel that it applies to. Null or absent means all.
	Channel Nullable[Channel] `json:"channel,omitzero"`
	// Whether the user wants its messages.
	OptedIn bool  `json:"opted_in"`
	Extra   Extra `json:"-"`
}

func (m PreferenceInput) MarshalJSON() ([]byte, error) {
	type plain PreferenceInput
	return m.Extra.addTo(plain(m))
}

// ProvidersReport: Providers over a period.
type ProvidersReport struct {
	// The start of the period.
	From time.Time `json:"from"`
	// The end of the period.
	To time.Time `json:"to"`
	// Deliveries by whether a provider took them.
	Totals ProvidersReportTotals `json:"totals"`
	// The totals of the equally long period just before. Null unless `compare` is true.
	Previous *ProvidersReportTotals `json:"previous"`
	Rows     []ProvidersReportRow   `json:"rows"`
	Extra    Extra                  `json:"-"`
}

func (m ProvidersReport) MarshalJSON() ([]byte, error) {
	type plain ProvidersReport
	return m.Extra.addTo(plain(m))
}

// ProvidersReportRow: The work of one provider on one channel.
type ProvidersReportRow struct {
	// Deliveries that a provider accepted.
	Sent int64 `json:"sent"`
	// Deliveries that could not be sent.
	Failed int64 `json:"failed"`
	// `failed` over `sent` plus `failed`. Null when both are 0.
	FailureRate *float64 `json:"failure_rate"`
	// A way to reach a user.
	Channel Channel `json:"channel"`
	// Null for deliveries that reached no provider.
	Provider *string `json:"provider"`
	// The median time to send.
	LatencyP50Ms *float64 `json:"latency_p50_ms"`
	// The time within which 95% were sent.
	LatencyP95Ms *float64     `json:"latency_p95_ms"`
	Errors       []ErrorCount `json:"errors"`
	Extra        Extra        `json:"-"`
}

func (m ProvidersReportRow) MarshalJSON() ([]byte, error) {
	type plain ProvidersReportRow
	return m.Extra.addTo(plain(m))
}

// ProvidersReportTotals: Deliveries by whether a provider took them.
type ProvidersReportTotals struct {
	// Deliveries that a provider accepted.
	Sent int64 `json:"sent"`
	// Deliveries that could not be sent.
	Failed int64 `json:"failed"`
	// `failed` over `sent` plus `failed`. Null when both are 0.
	FailureRate *float64 `json:"failure_rate"`
	Extra       Extra    `json:"-"`
}

func (m ProvidersReportTotals) MarshalJSON() ([]byte, error) {
	type plain ProvidersReportTotals
	return m.Extra.addTo(plain(m))
}

// Purchase: Something that a user bought.
type Purchase struct {
	// Your id for the product.
	SKU string `json:"sku"`
	// The price.
	Amount float64 `json:"amount"`
	// The ISO 4217 currency code.
	ISO *string `json:"iso,omitzero"`
	// How many were bought. Left out, it is 1.
	Count *int64 `json:"count,omitzero"`
	Extra Extra  `json:"-"`
}

func (m Purchase) MarshalJSON() ([]byte, error) {
	type plain Purchase
	return m.Extra.addTo(plain(m))
}

// QuietHours: A daily span in which deliveries wait.
type QuietHours struct {
	// A time on the 24-hour clock, as `HH:MM`.
	Start string `json:"start"`
	// A time on the 24-hour clock, as `HH:MM`.
	End string `json:"end"`
	// Whose clock counts: the recipient's or the app's.
	TimezoneMode QuietHoursZone `json:"timezoneMode"`
	Extra        Extra          `json:"-"`
}

func (m QuietHours) MarshalJSON() ([]byte, error) {
	type plain QuietHours
	return m.Extra.addTo(plain(m))
}

// RetentionCohort: The users first seen in one week.
type RetentionCohort struct {
	// The Monday on which the week starts.
	Week  string `json:"week"`
	Users int64  `json:"users"`
	// The share active in each week, starting with the cohort's own. Weeks yet to come are null.
	Retention []*float64 `json:"retention"`
	Extra     Extra      `json:"-"`
}

func (m RetentionCohort) MarshalJSON() ([]byte, error) {
	type plain RetentionCohort
	return m.Extra.addTo(plain(m))
}

// RetentionReport: How many users come back, week by week.
type RetentionReport struct {
	// How many weeks the report covers.
	Weeks   int64             `json:"weeks"`
	Cohorts []RetentionCohort `json:"cohorts"`
	// The share active in each week, over all cohorts.
	Average []*float64 `json:"average"`
	Extra   Extra      `json:"-"`
}

func (m RetentionReport) MarshalJSON() ([]byte, error) {
	type plain RetentionReport
	return m.Extra.addTo(plain(m))
}

// SDKSetupState: Progress through client set-up in a dashboard.
type SDKSetupState struct {
	Version                int64            `json:"version"`
	Platform               *string          `json:"platform"`
	Step                   string           `json:"step"`
	Furthest               string           `json:"furthest"`
	Variant                Nullable[string] `json:"variant,omitzero"`
	DetectedSubscriptionID Nullable[string] `json:"detectedSubscriptionId,omitzero"`
	TestMessageID          Nullable[string] `json:"testMessageId,omitzero"`
	CompletedAt            Nullable[string] `json:"completedAt,omitzero"`
	Extra                  Extra            `json:"-"`
}

func (m SDKSetupState) MarshalJSON() ([]byte, error) {
	type plain SDKSetupState
	return m.Extra.addTo(plain(m))
}

// Segment: A saved filter.
type Segment struct {
	ID    string `json:"id"`
	AppID string `json:"app_id"`
	Name  string `json:"name"`
	// A note for your team.
	Description *string `json:"description"`
	// Selects the users who satisfy every group given. It holds at most 100 conditions, nested at most 5
	// deep.
	Definition Filter `json:"definition"`
	// Whether members follow the filter over time.
	IsDynamic bool `json:"is_dynamic"`
	// The subscribed subscriptions of its members at the last count.
	EstimatedCount *int64 `json:"estimated_count"`
	// When it was last counted.
	EstimatedAt *time.Time `json:"estimated_at"`
	// The id of the key or account that made it.
	CreatedBy *string   `json:"created_by"`
	CreatedAt time.Time `json:"created_at"`
	UpdatedAt time.Time `json:"updated_at"`
	Extra     Extra     `json:"-"`
}

func (m Segment) MarshalJSON() ([]byte, error) {
	type plain Segment
	return m.Extra.addTo(plain(m))
}

// SegmentCampaign: A campaign that uses a segment.
type SegmentCampaign struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Where a campaign is in its life. One that awaits approval is a `draft`.
	Status CampaignStatus `json:"status"`
	// How a campaign is started.
	Type CampaignType `json:"type"`
	// Whether a campaign's audience includes or excludes a segment.
	Usage     SegmentUsage `json:"usage"`
	CreatedAt time.Time    `json:"created_at"`
	Extra     Extra        `json:"-"`
}

func (m SegmentCampaign) MarshalJSON() ([]byte, error) {
	type plain SegmentCampaign
	return m.Extra.addTo(plain(m))
}

// SegmentCampaignList: The campaigns that use a segment.
type SegmentCampaignList struct {
	Data  []SegmentCampaign `json:"data"`
	Extra Extra             `json:"-"`
}

func (m SegmentCampaignList) MarshalJSON() ([]byte, error) {
	type plain SegmentCampaignList
	return m.Extra.addTo(plain(m))
}

// SegmentEstimate: The size of a segment.
type SegmentEstimate struct {
	SegmentID *string `json:"segment_id"`
	// The subscribed subscriptions of the matching users.
	Subscriptions int64 `json:"subscriptions"`
	// The matching users.
	Users int64 `json:"users"`
	// Whether the counts were scaled up from a sample.
	Sampled bool `json:"sampled"`
	// When the count was made.
	EstimatedAt time.Time `json:"estimated_at"`
	// Whether an earlier count was reused.
	Cached bool  `json:"cached"`
	Extra  Extra `json:"-"`
}

func (m SegmentEstimate) MarshalJSON() ([]byte, error) {
	type plain SegmentEstimate
	return m.Extra.addTo(plain(m))
}

// SegmentInput: A segment to create.
type SegmentInput struct {
	Name string `json:"name"`
	// A note for your team.
	Description Nullable[string] `json:"description,omitzero"`
	// A filter that you send. An empty filter or group is refused, because it would select everyone.
	Definition Filter `json:"definition"`
	// Whether members follow the filter over time. False fixes them when the segment is saved.
	IsDynamic *bool `json:"is_dynamic,omitzero"`
	Extra     Extra `json:"-"`
}

func (m SegmentInput) MarshalJSON() ([]byte, error) {
	type plain SegmentInput
	return m.Extra.addTo(plain(m))
}

// SegmentPage: A page of segments.
type SegmentPage struct {
	// Pass it as `cursor` for the next page. Null on the last page.
	NextCursor *string `json:"next_cursor"`
	// Whether another page follows.
	HasMore bool      `json:"has_more"`
	Data    []Segment `json:"data"`
	Extra   Extra     `json:"-"`
}

func (m SegmentPage) MarshalJSON() ([]byte, error) {
	type plain SegmentPage
	return m.Extra.addTo(plain(m))
}

func (m *SegmentPage) page() ([]Segment, *string, bool) { return m.Data, m.NextCursor, m.HasMore }

// SegmentPatchInput: Changes to a segment.
type SegmentPatchInput struct {
	Name *string `json:"name,omitzero"`
	// A note for your team.
	Description Nullable[string] `json:"description,omitzero"`
	// A filter that you send. An empty filter or group is refused, because it would select everyone.
	Definition *Filter `json:"definition,omitzero"`
	// Whether members follow the filter over time. False fixes them when the segment is saved.
	IsDynamic *bool `json:"is_dynamic,omitzero"`
	Extra     Extra `json:"-"`
}

func (m SegmentPatchInput) MarshalJSON() ([]byte, error) {
	type plain SegmentPatchInput
	return m.Extra.addTo(plain(m))
}

// SegmentPreview: What a filter matches.
type SegmentPreview struct {
	// The subscribed subscriptions of the matching users.
	Subscriptions int64 `json:"subscriptions"`
	// The matching users.
	Users int64 `json:"users"`
	// Whether the counts were scaled up from a sample.
	Sampled bool `json:"sampled"`
	// Some of the matching users.
	Sample []SegmentSampleUser `json:"sample"`
	Extra  Extra               `json:"-"`
}

func (m SegmentPreview) MarshalJSON() ([]byte, error) {
	type plain SegmentPreview
	return m.Extra.addTo(plain(m))
}

// SegmentPreviewInput: A filter to try.
type SegmentPreviewInput struct {
	// A filter that you send. An empty filter or group is refused, because it would select everyone.
	Definition Filter `json:"definition"`
	// The most users in the sample.
	Limit *int64 `json:"limit,omitzero"`
	Extra Extra  `json:"-"`
}

func (m SegmentPreviewInput) MarshalJSON() ([]byte, error) {
	type plain SegmentPreviewInput
	return m.Extra.addTo(plain(m))
}

// SegmentSampleUser: A user that a filter matches.
type SegmentSampleUser struct {
	ID string `json:"id"`
	// Your own id for the user.
	ExternalID *string `json:"external_id"`
	// Short texts by key, for targeting and templates.
	Tags         map[string]string `json:"tags"`
	LastActiveAt time.Time         `json:"last_active_at"`
	Extra        Extra             `json:"-"`
}

func (m SegmentSampleUser) MarshalJSON() ([]byte, error) {
	type plain SegmentSampleUser
	return m.Extra.addTo(plain(m))
}

// SendOptions: When and how a message is sent.
type SendOptions struct {
	// Holds the message until this time. A time in the past means now.
	SendAfter time.Time `json:"send_after,omitzero"`
	// When each recipient gets a message: `timezone` at `delivery_time_of_day` in their own zone,
	// `optimized` at a time chosen for them.
	DelayedOption DelayedOption `json:"delayed_option,omitzero"`
	// The local time of delivery, which `delayed_option: timezone` needs.
	DeliveryTimeOfDay *string `json:"delivery_time_of_day,omitzero"`
	// On a device, a push replaces an earlier one with the same id.
	CollapseID *string `json:"collapse_id,omitzero"`
	// 10 delivers at once; 5 lets the device save power.
	Priority *int64 `json:"priority,omitzero"`
	// Seconds until an undelivered message expires. The default is the app's `defaultTtlSeconds`.
	TTL *int64 `json:"ttl,omitzero"`
	// The most deliveries in a minute. 0 means no limit.
	ThrottleRatePerMinute *int64 `json:"throttle_rate_per_minute,omitzero"`
	// Ignores the app's frequency caps.
	FrequencyCapExempt *bool `json:"frequency_cap_exempt,omitzero"`
	// Ignores the app's quiet hours.
	QuietHoursExempt *bool `json:"quiet_hours_exempt,omitzero"`
	// Sends to only one subscription of each user.
	OnePerUser *bool `json:"one_per_user,omitzero"`
	// Also sends to unsubscribed subscriptions, as a receipt or a password reset may need.
	IncludeUnsubscribed *bool `json:"include_unsubscribed,omitzero"`
	Extra               Extra `json:"-"`
}

func (m SendOptions) MarshalJSON() ([]byte, error) {
	type plain SendOptions
	return m.Extra.addTo(plain(m))
}

// SMSSettings: Replies to SMS keywords.
type SMSSettings struct {
	HelpReply *string `json:"helpReply,omitzero"`
	StopReply *string `json:"stopReply,omitzero"`
	AutoReply *bool   `json:"autoReply,omitzero"`
	Extra     Extra   `json:"-"`
}

func (m SMSSettings) MarshalJSON() ([]byte, error) {
	type plain SMSSettings
	return m.Extra.addTo(plain(m))
}

// Subscription: One place at which a user is reached on one channel.
type Subscription struct {
	ID     string  `json:"id"`
	AppID  string  `json:"app_id"`
	UserID *string `json:"user_id"`
	// A way to reach a user.
	Channel Channel `json:"channel"`
	// The push token, address or number, in its canonical form.
	Token string `json:"token"`
	// Whether a subscription can be sent to. `pending` is a device that cannot take pushes yet, and
	// `invalid` a token that its provider rejected.
	Status SubscriptionStatus `json:"status"`
	// Why it stopped.
	UnsubscribeReason *UnsubscribeReason `json:"unsubscribe_reason"`
	// What is known of the device behind a subscription.
	Device Device `json:"device"`
	// Whether test sends reach it.
	TestDevice bool `json:"test_device"`
	// Your name for the test device.
	TestDeviceName  *string    `json:"test_device_name"`
	LastActiveAt    time.Time  `json:"last_active_at"`
	LastSentAt      *time.Time `json:"last_sent_at"`
	LastDeliveredAt *time.Time `json:"last_delivered_at"`
	OptedInAt       *time.Time `json:"opted_in_at"`
	UnsubscribedAt  *time.Time `json:"unsubscribed_at"`
	CreatedAt       time.Time  `json:"created_at"`
	Extra           Extra      `json:"-"`
}

func (m Subscription) MarshalJSON() ([]byte, error) {
	type plain Subscription
	return m.Extra.addTo(plain(m))
}

// SubscriptionInput: A subscription to add. An app has one for each channel and token.
type SubscriptionInput struct {
	// A way to reach a user.
	Channel Channel `json:"channel"`
	// The push token, email address, phone number with its country code, or web push subscription as JSON
	// text.
	Token string `json:"token"`
	// Facts to record about a device.
	Device *Device `json:"device,omitzero"`
	// A new subscription is `subscribed` by default. Only an update resubscribes one that is
	// `unsubscribed`.
	Status SubscriptionStatusInput `json:"status,omitzero"`
	Extra  Extra                   `json:"-"`
}

func (m SubscriptionInput) MarshalJSON() ([]byte, error) {
	type plain SubscriptionInput
	return m.Extra.addTo(plain(m))
}

// SubscriptionOwnerInput: The new owner of a subscription.
type SubscriptionOwnerInput struct {
	// Your own id for a user.
	ExternalID string `json:"external_id"`
	Extra      Extra  `json:"-"`
}

func (m SubscriptionOwnerInput) MarshalJSON() ([]byte, error) {
	type plain SubscriptionOwnerInput
	return m.Extra.addTo(plain(m))
}

// SubscriptionPatchInput: Changes to a subscription.
type SubscriptionPatchInput struct {
	// The push token, email address, phone number with its country code, or web push subscription as JSON
	// text.
	Token *string `json:"token,omitzero"`
	// Facts to record about a device.
	Device *Device `json:"device,omitzero"`
	// The statuses that you can give a subscription.
	Status SubscriptionStatusInput `json:"status,omitzero"`
	// Whether test sends reach it.
	TestDevice *bool `json:"test_device,omitzero"`
	// Your name for the test device.
	TestDeviceName Nullable[string] `json:"test_device_name,omitzero"`
	Extra          Extra            `json:"-"`
}

func (m SubscriptionPatchInput) MarshalJSON() ([]byte, error) {
	type plain SubscriptionPatchInput
	return m.Extra.addTo(plain(m))
}

// SubscriptionsReport: Subscriptions over a period.
type SubscriptionsReport struct {
	// The start of the period.
	From time.Time `json:"from"`
	// The end of the period.
	To time.Time `json:"to"`
	// The subscriptions gained and lost in a whole period.
	Totals SubscriptionsReportTotals `json:"totals"`
	// The totals of the equally long period just before. Null unless `compare` is true.
	Previous  *SubscriptionsReportTotals   `json:"previous"`
	Rows      []SubscriptionsReportRow     `json:"rows"`
	ByChannel []SubscriptionsReportChannel `json:"by_channel"`
	Extra     Extra                        `json:"-"`
}

func (m SubscriptionsReport) MarshalJSON() ([]byte, error) {
	type plain SubscriptionsReport
	return m.Extra.addTo(plain(m))
}

// SubscriptionsReportChannel: The subscriptions gained and lost on one channel.
type SubscriptionsReportChannel struct {
	// A way to reach a user.
	Channel Channel `json:"channel"`
	// Subscriptions that can be sent to now.
	Active int64 `json:"active"`
	// Subscriptions made in the period.
	New int64 `json:"new"`
	// Subscriptions that ended in the period.
	Unsubscribed int64 `json:"unsubscribed"`
	Extra        Extra `json:"-"`
}

func (m SubscriptionsReportChannel) MarshalJSON() ([]byte, error) {
	type plain SubscriptionsReportChannel
	return m.Extra.addTo(plain(m))
}

// SubscriptionsReportRow: The subscriptions gained and lost on one day.
type SubscriptionsReportRow struct {
	Date string `json:"date"`
	// Subscriptions made in the period.
	New int64 `json:"new"`
	// Subscriptions that ended in the period.
	Unsubscribed int64 `json:"unsubscribed"`
	// The part of `unsubscribed` that users chose themselves.
	OptOuts int64 `json:"opt_outs"`
	// `new` less `unsubscribed`.
	Net   int64 `json:"net"`
	Extra Extra `json:"-"`
}

func (m SubscriptionsReportRow) MarshalJSON() ([]byte, error) {
	type plain SubscriptionsReportRow
	return m.Extra.addTo(plain(m))
}

// SubscriptionsReportTotals: The subscriptions gained and lost in a whole period.
type SubscriptionsReportTotals struct {
	// Subscriptions that can be sent to now.
	Active int64 `json:"active"`
	// Subscriptions made in the period.
	New int64 `json:"new"`
	// Subscriptions that ended in the period.
	Unsubscribed int64 `json:"unsubscribed"`
	// The part of `unsubscribed` that users chose themselves.
	OptOuts int64 `json:"opt_outs"`
	// `new` less `unsubscribed`.
	Net   int64 `json:"net"`
	Extra Extra `json:"-"`
}

func (m SubscriptionsReportTotals) MarshalJSON() ([]byte, error) {
	type plain SubscriptionsReportTotals
	return m.Extra.addTo(plain(m))
}

// Suppression: An address that gets no email or SMS.
type Suppression struct {
	ID    string `json:"id"`
	AppID string `json:"app_id"`
	// A channel whose addresses can be suppressed.
	Channel SuppressionChannel `json:"channel"`
	// The address with most of its characters hidden.
	ValueMasked string `json:"value_masked"`
	// Why an address is suppressed.
	Reason SuppressionReason `json:"reason"`
	// What made the entry, such as `api`.
	Source string `json:"source"`
	// Facts from the source, such as your `note`.
	Detail map[string]any `json:"detail"`
	// When the entry stops applying. Null means never.
	ExpiresAt *time.Time `json:"expires_at"`
	CreatedAt time.Time  `json:"created_at"`
	UpdatedAt time.Time  `json:"updated_at"`
	Extra     Extra      `json:"-"`
}

func (m Suppression) MarshalJSON() ([]byte, error) {
	type plain Suppression
	return m.Extra.addTo(plain(m))
}

// SuppressionInput: An address to suppress.
type SuppressionInput struct {
	// A channel whose addresses can be suppressed.
	Channel SuppressionChannel `json:"channel"`
	// The email address or phone number.
	Value string `json:"value"`
	// The default is `manual`.
	Reason SuppressionReason `json:"reason,omitzero"`
	// When the entry stops applying.
	ExpiresAt time.Time `json:"expires_at,omitzero"`
	// Kept as `detail.note`.
	Note  *string `json:"note,omitzero"`
	Extra Extra   `json:"-"`
}

func (m SuppressionInput) MarshalJSON() ([]byte, error) {
	type plain SuppressionInput
	m.ExpiresAt = m.ExpiresAt.UTC()
	return m.Extra.addTo(plain(m))
}

// SuppressionPage: A page of suppressions.
type SuppressionPage struct {
	// Pass it as `cursor` for the next page. Null on the last page.
	NextCursor *string `json:"next_cursor"`
	// Whether another page follows.
	HasMore bool          `json:"has_more"`
	Data    []Suppression `json:"data"`
	Extra   Extra         `json:"-"`
}

func (m SuppressionPage) MarshalJSON() ([]byte, error) {
	type plain SuppressionPage
	return m.Extra.addTo(plain(m))
}

func (m *SuppressionPage) page() ([]Suppression, *string, bool) {
	return m.Data, m.NextCursor, m.HasMore
}

// Target: Who gets a message. The selectors (`all`, segments, ids, aliases and addresses) are united;
// then `filters`, `excluded_segments`, `channels` and `test_devices_only` narrow the result.
type Target struct {
	// Selects everyone in the app.
	All *bool `json:"all,omitzero"`
	// Selects these subscriptions.
	IncludeSubscriptionIDs []string `json:"include_subscription_ids,omitzero"`
	// Selects these users, by your own ids.
	IncludeExternalIDs []string `json:"include_external_ids,omitzero"`
	// Selects users by alias: the values for each label, which may be `external_id`.
	IncludeAliases map[string][]string `json:"include_aliases,omitzero"`
	// Selects the members of these segments, by id or name.
	IncludedSegments []string `json:"included_segments,omitzero"`
	// Leaves out the members of these segments, by id or name.
	ExcludedSegments []string `json:"excluded_segments,omitzero"`
	// Keeps only the users that match. Without a selector, it selects from everyone.
	Filters *Filter `json:"filters,omitzero"`
	// Keeps only these channels.
	Channels []Channel `json:"channels,omitzero"`
	// Keeps only test devices. Without a selector, it selects all of them.
	TestDevicesOnly *bool `json:"test_devices_only,omitzero"`
	// Selects these email addresses. An unknown one becomes a subscription.
	EmailTo []string `json:"email_to,omitzero"`
	// Selects these phone numbers. An unknown one becomes a subscription.
	IncludePhoneNumbers []string `json:"include_phone_numbers,omitzero"`
	Extra               Extra    `json:"-"`
}

func (m Target) MarshalJSON() ([]byte, error) {
	type plain Target
	return m.Extra.addTo(plain(m))
}

// Template: Saved content that messages can refer to by `template_id`.
type Template struct {
	ID    string `json:"id"`
	AppID string `json:"app_id"`
	Name  string `json:"name"`
	// Null means that the template serves several channels.
	Channel *Channel `json:"channel"`
	// The number of the version that `content` holds.
	CurrentVersion int64 `json:"current_version"`
	// Your own labels for the template.
	Tags []string `json:"tags"`
	// What a message says on each channel. Texts may hold Liquid, which is rendered for each recipient,
	// and so may links after their scheme.
	Content Content `json:"content"`
	// The member or key that made it.
	CreatedBy *string   `json:"created_by"`
	CreatedAt time.Time `json:"created_at"`
	UpdatedAt time.Time `json:"updated_at"`
	Extra     Extra     `json:"-"`
}

func (m Template) MarshalJSON() ([]byte, error) {
	type plain Template
	return m.Extra.addTo(plain(m))
}

// TemplateCopyInput: Where to copy a template.
type TemplateCopyInput struct {
	// The app that gets the copy.
	TargetAppID string `json:"target_app_id"`
	// The default is the name of the original.
	Name  *string `json:"name,omitzero"`
	Extra Extra   `json:"-"`
}

func (m TemplateCopyInput) MarshalJSON() ([]byte, error) {
	type plain TemplateCopyInput
	return m.Extra.addTo(plain(m))
}

// TemplateInput: A new template.
type TemplateInput struct {
	Name string `json:"name"`
	// Null means that the template serves several channels.
	Channel Nullable[Channel] `json:"channel,omitzero"`
	// Your own labels for the template.
	Tags []string `json:"tags,omitzero"`
	// What a message is to say on each channel.
	Content Content `json:"content"`
	Extra   Extra   `json:"-"`
}

func (m TemplateInput) MarshalJSON() ([]byte, error) {
	type plain TemplateInput
	return m.Extra.addTo(plain(m))
}

// TemplatePage: A page of templates.
type TemplatePage struct {
	// Pass it as `cursor` for the next page. Null on the last page.
	NextCursor *string `json:"next_cursor"`
	// Whether another page follows.
	HasMore bool       `json:"has_more"`
	Data    []Template `json:"data"`
	Extra   Extra      `json:"-"`
}

func (m TemplatePage) MarshalJSON() ([]byte, error) {
	type plain TemplatePage
	return m.Extra.addTo(plain(m))
}

func (m *TemplatePage) page() ([]Template, *string, bool) { return m.Data, m.NextCursor, m.HasMore }

// TemplatePatch: Changes to a template.
type TemplatePatch struct {
	Name *string `json:"name,omitzero"`
	// Null means that the template serves several channels.
	Channel Nullable[Channel] `json:"channel,omitzero"`
	// Your own labels for the template.
	Tags []string `json:"tags,omitzero"`
	// Replaces the content whole.
	Content *Content `json:"content,omitzero"`
	Extra   Extra    `json:"-"`
}

func (m TemplatePatch) MarshalJSON() ([]byte, error) {
	type plain TemplatePatch
	return m.Extra.addTo(plain(m))
}

// TemplatePreview: A template as one recipient would get it.
type TemplatePreview struct {
	// A way to reach a user.
	Channel Channel `json:"channel"`
	// The language that the texts were picked for.
	Language string  `json:"language"`
	Title    *string `json:"title"`
	Subtitle *string `json:"subtitle"`
	Body     *string `json:"body"`
	// What a tap opens.
	URL      *string                 `json:"url"`
	ImageURL *string                 `json:"image_url"`
	IconURL  *string                 `json:"icon_url"`
	Buttons  []TemplatePreviewButton `json:"buttons"`
	// The values that the app would get.
	Data map[string]string `json:"data"`
	// Things to check before sending, in English.
	Warnings []string `json:"warnings"`
	// Filled only for the `email` channel.
	Email *TemplatePreviewEmail `json:"email,omitzero"`
	// Filled only for the `sms` channel.
	SMS   *TemplatePreviewSMS `json:"sms,omitzero"`
	Extra Extra               `json:"-"`
}

func (m TemplatePreview) MarshalJSON() ([]byte, error) {
	type plain TemplatePreview
	return m.Extra.addTo(plain(m))
}

// TemplatePreviewButton: A rendered button.
type TemplatePreviewButton struct {
	ID    string  `json:"id"`
	Text  string  `json:"text"`
	URL   *string `json:"url"`
	Extra Extra   `json:"-"`
}

func (m TemplatePreviewButton) MarshalJSON() ([]byte, error) {
	type plain TemplatePreviewButton
	return m.Extra.addTo(plain(m))
}

// TemplatePreviewEmail: A rendered email.
type TemplatePreviewEmail struct {
	Subject string `json:"subject"`
	// The line that mail programs show after the subject.
	Preheader *string `json:"preheader"`
	HTML      string  `json:"html"`
	// The body as plain text.
	Text  string `json:"text"`
	Extra Extra  `json:"-"`
}

func (m TemplatePreviewEmail) MarshalJSON() ([]byte, error) {
	type plain TemplatePreviewEmail
	return m.Extra.addTo(plain(m))
}

// TemplatePreviewSMS: A rendered SMS and its size.
type TemplatePreviewSMS struct {
	Body string `json:"body"`
	// The alphabet of an SMS: GSM 7-bit, the same with the Turkish table, or UCS-2 for anything else.
	Encoding SMSEncoding `json:"encoding"`
	// The length of the text in its encoding.
	Characters int64 `json:"characters"`
	// The parts in which it would be sent.
	Segments int64 `json:"segments"`
	// The characters that fit in one part.
	PerSegment int64 `json:"per_segment"`
	// The characters that the GSM alphabet lacks.
	NonGSMCharacters []string `json:"non_gsm_characters"`
	// The characters that need the Turkish table.
	TurkishCharacters []string `json:"turkish_characters"`
	Extra             Extra    `json:"-"`
}

func (m TemplatePreviewSMS) MarshalJSON() ([]byte, error) {
	type plain TemplatePreviewSMS
	return m.Extra.addTo(plain(m))
}

// TemplateRenderInput: What to preview, and for whom. Every field may be left out.
type TemplateRenderInput struct {
	// The default is `ios_push`.
	Channel Channel `json:"channel,omitzero"`
	// The language of the sample user.
	Language *string `json:"language,omitzero"`
	// The default is the current version.
	Version *int64 `json:"version,omitzero"`
	// Sample data for a preview. No stored user is read.
	User *TemplateSampleUser `json:"user,omitzero"`
	// Variables, read as `custom_data.<key>`.
	CustomData map[string]any `json:"custom_data,omitzero"`
	// Unsaved content to preview in place of the template's.
	Content *Content `json:"content,omitzero"`
	Extra   Extra    `json:"-"`
}

func (m TemplateRenderInput) MarshalJSON() ([]byte, error) {
	type plain TemplateRenderInput
	return m.Extra.addTo(plain(m))
}

// TemplateSampleUser: Sample data for a preview. No stored user is read.
type TemplateSampleUser struct {
	ExternalID *string           `json:"external_id,omitzero"`
	Tags       map[string]string `json:"tags,omitzero"`
	Properties map[string]any    `json:"properties,omitzero"`
	Extra      Extra             `json:"-"`
}

func (m TemplateSampleUser) MarshalJSON() ([]byte, error) {
	type plain TemplateSampleUser
	return m.Extra.addTo(plain(m))
}

// TemplateStats: The results of the messages that used a template.
type TemplateStats struct {
	TemplateID string `json:"template_id"`
	// Messages that used the template.
	Messages int64 `json:"messages"`
	// Campaigns that used the template.
	Campaigns int64 `json:"campaigns"`
	// Recipients that the messages selected.
	Targeted  int64 `json:"targeted"`
	Sent      int64 `json:"sent"`
	Delivered int64 `json:"delivered"`
	Opened    int64 `json:"opened"`
	Clicked   int64 `json:"clicked"`
	Converted int64 `json:"converted"`
	// `opened` over `sent`, or 0 when nothing was sent.
	OpenRate float64 `json:"open_rate"`
	// `clicked` over `sent`, or 0 when nothing was sent.
	ClickRate float64 `json:"click_rate"`
	// `converted` over `sent`, or 0 when nothing was sent.
	ConversionRate float64 `json:"conversion_rate"`
	// Null if the template was never used.
	LastUsedAt *time.Time `json:"last_used_at"`
	Extra      Extra      `json:"-"`
}

func (m TemplateStats) MarshalJSON() ([]byte, error) {
	type plain TemplateStats
	return m.Extra.addTo(plain(m))
}

// TemplateVersion: The content of a template at one time.
type TemplateVersion struct {
	ID string `json:"id"`
	// Counts up from 1.
	Version int64 `json:"version"`
	// What a message says on each channel. Texts may hold Liquid, which is rendered for each recipient,
	// and so may links after their scheme.
	Content Content `json:"content"`
	// The member or key that made it.
	CreatedBy *string   `json:"created_by"`
	CreatedAt time.Time `json:"created_at"`
	Extra     Extra     `json:"-"`
}

func (m TemplateVersion) MarshalJSON() ([]byte, error) {
	type plain TemplateVersion
	return m.Extra.addTo(plain(m))
}

// TemplateVersionList: Every version of a template.
type TemplateVersionList struct {
	Data  []TemplateVersion `json:"data"`
	Extra Extra             `json:"-"`
}

func (m TemplateVersionList) MarshalJSON() ([]byte, error) {
	type plain TemplateVersionList
	return m.Extra.addTo(plain(m))
}

// UsageMetric: One measure of usage.
type UsageMetric struct {
	// The name, as in the `details` of a quota error.
	Metric string `json:"metric"`
	Used   int64  `json:"used"`
	// Null means no limit.
	Limit *int64 `json:"limit"`
	// How much of the limit is used, from 0 to 100.
	Percent *float64 `json:"percent"`
	// Whether requests are refused at the limit.
	Hard  bool  `json:"hard"`
	Extra Extra `json:"-"`
}

func (m UsageMetric) MarshalJSON() ([]byte, error) {
	type plain UsageMetric
	return m.Extra.addTo(plain(m))
}

// UsagePeriod: The calendar month, in UTC, that the monthly quota covers.
type UsagePeriod struct {
	Start time.Time `json:"start"`
	End   time.Time `json:"end"`
	Extra Extra     `json:"-"`
}

func (m UsagePeriod) MarshalJSON() ([]byte, error) {
	type plain UsagePeriod
	return m.Extra.addTo(plain(m))
}

// UsageReport: Usage against the plan.
type UsageReport struct {
	OrgID    string `json:"org_id"`
	PlanCode string `json:"plan_code"`
	// The calendar month, in UTC, that the monthly quota covers.
	Period UsagePeriod `json:"period"`
	// Whether `plan_code` is a trial.
	Trialing    bool          `json:"trialing"`
	TrialEndsAt *time.Time    `json:"trial_ends_at"`
	Metrics     []UsageMetric `json:"metrics"`
	Apps        []AppUsage    `json:"apps"`
	Daily       []DailyUsage  `json:"daily"`
	Extra       Extra         `json:"-"`
}

func (m UsageReport) MarshalJSON() ([]byte, error) {
	type plain UsageReport
	return m.Extra.addTo(plain(m))
}

// User: A person that you send to.
type User struct {
	// The user's own id, which has the label `hs_id`.
	ID    string `json:"id"`
	AppID string `json:"app_id"`
	// Your own id for the user. Null while they are anonymous.
	ExternalID *string `json:"external_id"`
	// Any JSON values by key.
	Properties map[string]any `json:"properties"`
	// Short texts by key, for targeting and templates.
	Tags         map[string]string `json:"tags"`
	FirstSeenAt  time.Time         `json:"first_seen_at"`
	LastActiveAt time.Time         `json:"last_active_at"`
	// How many sessions they have had.
	SessionCount int64 `json:"session_count"`
	// The total length of their sessions.
	UsageSeconds int64 `json:"usage_seconds"`
	// The id of the user that this one became part of.
	MergedInto        *string   `json:"merged_into"`
	CreatedAt         time.Time `json:"created_at"`
	UpdatedAt         time.Time `json:"updated_at"`
	SubscriptionCount int64     `json:"subscription_count"`
	// The channels of their subscriptions.
	Channels []Channel `json:"channels"`
	Extra    Extra     `json:"-"`
}

func (m User) MarshalJSON() ([]byte, error) {
	type plain User
	return m.Extra.addTo(plain(m))
}

// UserAlias: Another id of a user.
type UserAlias struct {
	// The kind of id.
	Label string `json:"label"`
	// The id.
	Value string `json:"value"`
	Extra Extra  `json:"-"`
}

func (m UserAlias) MarshalJSON() ([]byte, error) {
	type plain UserAlias
	return m.Extra.addTo(plain(m))
}

// UserDeltas: Amounts to add to a user's counters.
type UserDeltas struct {
	// Added to `session_count`.
	SessionCount *int64 `json:"session_count,omitzero"`
	// Seconds added to `usage_seconds`.
	SessionTime *int64 `json:"session_time,omitzero"`
	// Purchases to record.
	Purchases []Purchase `json:"purchases,omitzero"`
	Extra     Extra      `json:"-"`
}

func (m UserDeltas) MarshalJSON() ([]byte, error) {
	type plain UserDeltas
	return m.Extra.addTo(plain(m))
}

// UserDetail: A user with their aliases and subscriptions.
type UserDetail struct {
	// The user's own id, which has the label `hs_id`.
	ID    string `json:"id"`
	AppID string `json:"app_id"`
	// Your own id for the user. Null while they are anonymous.
	ExternalID *string `json:"external_id"`
	// Any JSON values by key.
	Properties map[string]any `json:"properties"`
	// Short texts by key, for targeting and templates.
	Tags         map[string]string `json:"tags"`
	FirstSeenAt  time.Time         `json:"first_seen_at"`
	LastActiveAt time.Time         `json:"last_active_at"`
	// How many sessions they have had.
	SessionCount int64 `json:"session_count"`
	// The total length of their sessions.
	UsageSeconds int64 `json:"usage_seconds"`
	// The id of the user that this one became part of.
	MergedInto        *string   `json:"merged_into"`
	CreatedAt         time.Time `json:"created_at"`
	UpdatedAt         time.Time `json:"updated_at"`
	SubscriptionCount int64     `json:"subscription_count"`
	// The channels of their subscriptions.
	Channels      []Channel      `json:"channels"`
	Aliases       []UserAlias    `json:"aliases"`
	Subscriptions []Subscription `json:"subscriptions"`
	Extra         Extra          `json:"-"`
}

func (m UserDetail) MarshalJSON() ([]byte, error) {
	type plain UserDetail
	return m.Extra.addTo(plain(m))
}

// UserEvent: A recorded event.
type UserEvent struct {
	ID             string  `json:"id"`
	UserID         *string `json:"user_id"`
	SubscriptionID *string `json:"subscription_id"`
	Name           string  `json:"name"`
	// Any JSON values by key.
	Properties map[string]any `json:"properties"`
	// An amount, such as the revenue of a purchase.
	Value *float64 `json:"value"`
	// Where an event came from.
	Source     EventSource `json:"source"`
	OccurredAt time.Time   `json:"occurred_at"`
	Extra      Extra       `json:"-"`
}

func (m UserEvent) MarshalJSON() ([]byte, error) {
	type plain UserEvent
	return m.Extra.addTo(plain(m))
}

// UserExport: The data held about a user.
type UserExport struct {
	ExportedAt time.Time `json:"exported_at"`
	// A user with their aliases and subscriptions.
	User UserDetail `json:"user"`
	// Their recent events.
	Events []UserEvent `json:"events"`
	Extra  Extra       `json:"-"`
}

func (m UserExport) MarshalJSON() ([]byte, error) {
	type plain UserExport
	return m.Extra.addTo(plain(m))
}

// UserIdentity: Every id of a user.
type UserIdentity struct {
	// The ids by label: `hs_id`, `external_id` if there is one, and each alias.
	Identity map[string]string `json:"identity"`
	Extra    Extra             `json:"-"`
}

func (m UserIdentity) MarshalJSON() ([]byte, error) {
	type plain UserIdentity
	if m.Identity == nil {
		m.Identity = map[string]string{}
	}
	return m.Extra.addTo(plain(m))
}

// UserInput: A user to create or update. It needs `external_id`, here or in `identity`.
type UserInput struct {
	// Your own id for a user.
	ExternalID *string `json:"external_id,omitzero"`
	// Ids by label. Each but `external_id` becomes an alias.
	Identity map[string]string `json:"identity,omitzero"`
	// Any JSON values by key.
	Properties map[string]any `json:"properties,omitzero"`
	// Short texts by key, for targeting and templates.
	Tags map[string]string `json:"tags,omitzero"`
	// Subscriptions to add or update.
	Subscriptions []SubscriptionInput `json:"subscriptions,omitzero"`
	// The same as the `Idempotency-Key` header. If both are sent, they must be equal.
	IdempotencyKey *string `json:"idempotency_key,omitzero"`
	Extra          Extra   `json:"-"`
}

func (m UserInput) MarshalJSON() ([]byte, error) {
	type plain UserInput
	return m.Extra.addTo(plain(m))
}

// UserPage: A page of users.
type UserPage struct {
	// Pass it as `cursor` for the next page. Null on the last page.
	NextCursor *string `json:"next_cursor"`
	// Whether another page follows.
	HasMore bool   `json:"has_more"`
	Data    []User `json:"data"`
	Extra   Extra  `json:"-"`
}

func (m UserPage) MarshalJSON() ([]byte, error) {
	type plain UserPage
	return m.Extra.addTo(plain(m))
}

func (m *UserPage) page() ([]User, *string, bool) { return m.Data, m.NextCursor, m.HasMore }

// UserPatch: Changes to a user.
type UserPatch struct {
	// Properties to set. Null removes a property.
	Properties map[string]any `json:"properties,omitzero"`
	// Tags to set. Null removes a tag.
	Tags map[string]*string `json:"tags,omitzero"`
	// Amounts to add to a user's counters.
	Deltas *UserDeltas `json:"deltas,omitzero"`
	Extra  Extra       `json:"-"`
}

func (m UserPatch) MarshalJSON() ([]byte, error) {
	type plain UserPatch
	return m.Extra.addTo(plain(m))
}

// UserPreferences: A user's preferences, with the categories that they refer to.
type UserPreferences struct {
	UserID     string       `json:"user_id"`
	Data       []Preference `json:"data"`
	Categories []Category   `json:"categories"`
	Extra      Extra        `json:"-"`
}

func (m UserPreferences) MarshalJSON() ([]byte, error) {
	type plain UserPreferences
	return m.Extra.addTo(plain(m))
}

// UserPreferencesInput: Choices to record for a user.
type UserPreferencesInput struct {
	Preferences []PreferenceInput `json:"preferences"`
	Extra       Extra             `json:"-"`
}

func (m UserPreferencesInput) MarshalJSON() ([]byte, error) {
	type plain UserPreferencesInput
	if m.Preferences == nil {
		m.Preferences = []PreferenceInput{}
	}
	return m.Extra.addTo(plain(m))
}

// UserSearchInput: A search for users.
type UserSearchInput struct {
	// A filter that you send. An empty filter or group is refused, because it would select everyone.
	Definition Filter `json:"definition"`
	// The most items on a page.
	Limit *int64 `json:"limit,omitzero"`
	// The `next_cursor` of the page before.
	Cursor *string `json:"cursor,omitzero"`
	// The order of the list. The default, `-created_at`, is newest first.
	Sort  UserSortOrder `json:"sort,omitzero"`
	Extra Extra         `json:"-"`
}

func (m UserSearchInput) MarshalJSON() ([]byte, error) {
	type plain UserSearchInput
	return m.Extra.addTo(plain(m))
}

// WebPushPrompt: How a site asks visitors to subscribe.
type WebPushPrompt struct {
	Enabled bool `json:"enabled"`
	// The site's own slide-down, or the browser's dialog at once.
	Type WebPushPromptType `json:"type"`
	// Ask after this long on the page.
	DelaySeconds *int64 `json:"delaySeconds,omitzero"`
	// Ask after this many pages.
	PageViews *int64 `json:"pageViews,omitzero"`
	// Ask after scrolling this far.
	ScrollPercent *int64 `json:"scrollPercent,omitzero"`
	// A colour as `#RRGGBB`.
	AccentColor *string `json:"accentColor,omitzero"`
	// What the prompt asks for.
	Collect WebPushPromptCollect `json:"collect,omitzero"`
	// The texts, by two-letter language code.
	Texts      Localized[WebPushPromptText] `json:"texts,omitzero"`
	Categories []WebPushPromptCategory      `json:"categories,omitzero"`
	Extra      Extra                        `json:"-"`
}

func (m WebPushPrompt) MarshalJSON() ([]byte, error) {
	type plain WebPushPrompt
	return m.Extra.addTo(plain(m))
}

// WebPushPromptCategory: A topic that a visitor can tick, which sets a tag.
type WebPushPromptCategory struct {
	Tag   string            `json:"tag"`
	Label Localized[string] `json:"label"`
	Extra Extra             `json:"-"`
}

func (m WebPushPromptCategory) MarshalJSON() ([]byte, error) {
	type plain WebPushPromptCategory
	if m.Label == nil {
		m.Label = Localized[string]{}
	}
	return m.Extra.addTo(plain(m))
}

// WebPushPromptText: The wording of the prompt in one language.
type WebPushPromptText struct {
	Title   *string `json:"title,omitzero"`
	Message *string `json:"message,omitzero"`
	Accept  *string `json:"accept,omitzero"`
	Cancel  *string `json:"cancel,omitzero"`
	Extra   Extra   `json:"-"`
}

func (m WebPushPromptText) MarshalJSON() ([]byte, error) {
	type plain WebPushPromptText
	return m.Extra.addTo(plain(m))
}

// WebPushSettings: How the browser client behaves.
type WebPushSettings struct {
	ServiceWorkerPath  *string `json:"serviceWorkerPath,omitzero"`
	ServiceWorkerScope *string `json:"serviceWorkerScope,omitzero"`
	// How a site asks visitors to subscribe.
	Prompt *WebPushPrompt `json:"prompt,omitzero"`
	// What a browser shows right after subscribing.
	WelcomeNotification *WelcomeNotification `json:"welcomeNotification,omitzero"`
	// What a click does when a tab of the site is already open.
	ClickBehavior *ClickBehavior `json:"clickBehavior,omitzero"`
	// A subscribe control inside the page.
	CustomLink *CustomLink `json:"customLink,omitzero"`
	// Days to wait before asking again, after each refusal in turn.
	PromptBackoffDays []int64 `json:"promptBackoffDays,omitzero"`
	Extra             Extra   `json:"-"`
}

func (m WebPushSettings) MarshalJSON() ([]byte, error) {
	type plain WebPushSettings
	return m.Extra.addTo(plain(m))
}

// Webhook: An endpoint that gets events.
type Webhook struct {
	ID          string             `json:"id"`
	AppID       string             `json:"app_id"`
	URL         string             `json:"url"`
	Description *string            `json:"description"`
	Events      []WebhookEventType `json:"events"`
	// Narrows the events that a webhook gets.
	EventFilters WebhookEventFilters `json:"event_filters"`
	// Whether events arrive several to a request.
	Batch bool `json:"batch"`
	// The names of your extra headers. Their values are never returned.
	HeaderNames []string `json:"header_names"`
	// Whether a webhook gets events, and whether it has been taking them.
	Status         WebhookStatus `json:"status"`
	DisabledReason *string       `json:"disabled_reason"`
	// Failed attempts since the last success.
	FailureCount  int64      `json:"failure_count"`
	FailingSince  *time.Time `json:"failing_since"`
	LastSuccessAt *time.Time `json:"last_success_at"`
	LastFailureAt *time.Time `json:"last_failure_at"`
	// Until then, requests are also signed with the secret from before the last rotation.
	PreviousSecretExpiresAt *time.Time `json:"previous_secret_expires_at"`
	CreatedAt               time.Time  `json:"created_at"`
	UpdatedAt               time.Time  `json:"updated_at"`
	Extra                   Extra      `json:"-"`
}

func (m Webhook) MarshalJSON() ([]byte, error) {
	type plain Webhook
	return m.Extra.addTo(plain(m))
}

// WebhookCampaign: The campaign that an event is about.
type WebhookCampaign struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Where a campaign is in its life. One that awaits approval is a `draft`.
	Status CampaignStatus `json:"status"`
	// How a campaign is started.
	Type  CampaignType `json:"type"`
	Extra Extra        `json:"-"`
}

func (m WebhookCampaign) MarshalJSON() ([]byte, error) {
	type plain WebhookCampaign
	return m.Extra.addTo(plain(m))
}

// WebhookCampaignEventData: The facts of an event about a campaign.
type WebhookCampaignEventData struct {
	// The campaign that an event is about.
	Campaign WebhookCampaign `json:"campaign"`
	// The message of this run, once there is one.
	MessageID *string `json:"message_id"`
	Extra     Extra   `json:"-"`
}

func (m WebhookCampaignEventData) MarshalJSON() ([]byte, error) {
	type plain WebhookCampaignEventData
	return m.Extra.addTo(plain(m))
}

// WebhookDelivery: The sending of one event to one webhook.
type WebhookDelivery struct {
	ID string `json:"id"`
	// The webhook.
	EndpointID string `json:"endpoint_id"`
	EventType  string `json:"event_type"`
	EventID    string `json:"event_id"`
	// The resource that the event is about.
	SubjectID *string `json:"subject_id"`
	// How many attempts were made.
	Attempt int64 `json:"attempt"`
	// A `failed` delivery will be tried again, and a `dead` one will not.
	Status              WebhookDeliveryStatus `json:"status"`
	ResponseStatus      *int64                `json:"response_status"`
	ResponseBodyExcerpt *string               `json:"response_body_excerpt"`
	Error               *string               `json:"error"`
	DurationMs          *int64                `json:"duration_ms"`
	// The delivery that this one repeats.
	ReplayOf    *string    `json:"replay_of"`
	NextRetryAt *time.Time `json:"next_retry_at"`
	DeliveredAt *time.Time `json:"delivered_at"`
	CreatedAt   time.Time  `json:"created_at"`
	Extra       Extra      `json:"-"`
}

func (m WebhookDelivery) MarshalJSON() ([]byte, error) {
	type plain WebhookDelivery
	return m.Extra.addTo(plain(m))
}

// WebhookDeliveryDetail: A webhook delivery with what it sent.
type WebhookDeliveryDetail struct {
	ID string `json:"id"`
	// The webhook.
	EndpointID string `json:"endpoint_id"`
	EventType  string `json:"event_type"`
	EventID    string `json:"event_id"`
	// The resource that the event is about.
	SubjectID *string `json:"subject_id"`
	// How many attempts were made.
	Attempt int64 `json:"attempt"`
	// A `failed` delivery will be tried again, and a `dead` one will not.
	Status              WebhookDeliveryStatus `json:"status"`
	ResponseStatus      *int64                `json:"response_status"`
	ResponseBodyExcerpt *string               `json:"response_body_excerpt"`
	Error               *string               `json:"error"`
	DurationMs          *int64                `json:"duration_ms"`
	// The delivery that this one repeats.
	ReplayOf    *string    `json:"replay_of"`
	NextRetryAt *time.Time `json:"next_retry_at"`
	DeliveredAt *time.Time `json:"delivered_at"`
	CreatedAt   time.Time  `json:"created_at"`
	// The event.
	Payload map[string]any `json:"payload"`
	Extra   Extra          `json:"-"`
}

func (m WebhookDeliveryDetail) MarshalJSON() ([]byte, error) {
	type plain WebhookDeliveryDetail
	return m.Extra.addTo(plain(m))
}

// WebhookDeliveryEventData: The facts of an event about a delivery.
type WebhookDeliveryEventData struct {
	// One message to one subscription.
	Delivery Delivery `json:"delivery"`
	// The button that was clicked.
	ButtonID *string `json:"button_id,omitzero"`
	Extra    Extra   `json:"-"`
}

func (m WebhookDeliveryEventData) MarshalJSON() ([]byte, error) {
	type plain WebhookDeliveryEventData
	return m.Extra.addTo(plain(m))
}

// WebhookDeliveryPage: A page of webhook deliveries.
type WebhookDeliveryPage struct {
	// Pass it as `cursor` for the next page. Null on the last page.
	NextCursor *string `json:"next_cursor"`
	// Whether another page follows.
	HasMore bool              `json:"has_more"`
	Data    []WebhookDelivery `json:"data"`
	Extra   Extra             `json:"-"`
}

func (m WebhookDeliveryPage) MarshalJSON() ([]byte, error) {
	type plain WebhookDeliveryPage
	return m.Extra.addTo(plain(m))
}

func (m *WebhookDeliveryPage) page() ([]WebhookDelivery, *string, bool) {
	return m.Data, m.NextCursor, m.HasMore
}

// WebhookEvent: Something that happened in an app. `type` decides the shape of `data`; ignore types
// that you do not know.
type WebhookEvent struct {
	// The same on every attempt and replay, so drop repeats by it.
	ID        string    `json:"id"`
	CreatedAt time.Time `json:"created_at"`
	AppID     string    `json:"app_id"`
	// One of `message.queued`, `message.completed`, `message.failed`, `delivery.sent`,
	// `delivery.delivered`, `delivery.failed`, `delivery.opened`, `delivery.clicked`, `delivery.bounced`,
	// `delivery.complained`, `delivery.unsubscribed`, `in_app.impression`, `in_app.clicked`,
	// `in_app.dismissed`, `subscription.created`, `subscription.unsubscribed`, `subscription.invalidated`,
	// `user.created`, `user.updated`, `user.merged`, `user.deleted`, `event.received`,
	// `conversion.created`, `campaign.scheduled`, `campaign.started`, `campaign.completed`,
	// `journey.entered`, `journey.step_completed`, `journey.completed`, `journey.exited`, `webhook.test`.
	Type string `json:"type"`
	// The facts of an event about a test of the webhook.
	Data  any   `json:"data"`
	Extra Extra `json:"-"`
}

func (m WebhookEvent) MarshalJSON() ([]byte, error) {
	type plain WebhookEvent
	return m.Extra.addTo(plain(m))
}

// WebhookEventFilters: Narrows the events that a webhook gets.
type WebhookEventFilters struct {
	// For `event.received`, only events with these names. Empty means all.
	EventNames []string `json:"event_names,omitzero"`
	Extra      Extra    `json:"-"`
}

func (m WebhookEventFilters) MarshalJSON() ([]byte, error) {
	type plain WebhookEventFilters
	return m.Extra.addTo(plain(m))
}

// WebhookInAppEventData: The facts of an event about an in-app message.
type WebhookInAppEventData struct {
	MessageID      string  `json:"message_id"`
	UserID         string  `json:"user_id"`
	SubscriptionID string  `json:"subscription_id"`
	VariantID      *string `json:"variant_id"`
	ButtonID       *string `json:"button_id"`
	Extra          Extra   `json:"-"`
}

func (m WebhookInAppEventData) MarshalJSON() ([]byte, error) {
	type plain WebhookInAppEventData
	return m.Extra.addTo(plain(m))
}

// WebhookInput: A new webhook.
type WebhookInput struct {
	// Where events are posted.
	URL         string             `json:"url"`
	Events      []WebhookEventType `json:"events"`
	Description Nullable[string]   `json:"description,omitzero"`
	// Narrows the events that a webhook gets.
	EventFilters *WebhookEventFilters `json:"event_filters,omitzero"`
	// Whether events arrive several to a request.
	Batch *bool `json:"batch,omitzero"`
	// Extra headers for each request.
	Headers map[string]string `json:"headers,omitzero"`
	Extra   Extra             `json:"-"`
}

func (m WebhookInput) MarshalJSON() ([]byte, error) {
	type plain WebhookInput
	if m.Events == nil {
		m.Events = []WebhookEventType{}
	}
	return m.Extra.addTo(plain(m))
}

// WebhookJourneyEventData: The facts of an event about a journey run.
type WebhookJourneyEventData struct {
	// One user's way through a journey.
	Run JourneyRun `json:"run"`
	// What happened at one node of a run.
	Step  *JourneyStep `json:"step,omitzero"`
	Extra Extra        `json:"-"`
}

func (m WebhookJourneyEventData) MarshalJSON() ([]byte, error) {
	type plain WebhookJourneyEventData
	return m.Extra.addTo(plain(m))
}

// WebhookList: All webhooks of an app.
type WebhookList struct {
	Data  []Webhook `json:"data"`
	Extra Extra     `json:"-"`
}

func (m WebhookList) MarshalJSON() ([]byte, error) {
	type plain WebhookList
	return m.Extra.addTo(plain(m))
}

// WebhookMessageEventData: The facts of an event about a message.
type WebhookMessageEventData struct {
	// One send, to any number of recipients.
	Message Message `json:"message"`
	Extra   Extra   `json:"-"`
}

func (m WebhookMessageEventData) MarshalJSON() ([]byte, error) {
	type plain WebhookMessageEventData
	return m.Extra.addTo(plain(m))
}

// WebhookPatch: Changes to a webhook.
type WebhookPatch struct {
	// Where events are posted.
	URL         *string            `json:"url,omitzero"`
	Events      []WebhookEventType `json:"events,omitzero"`
	Description Nullable[string]   `json:"description,omitzero"`
	// Narrows the events that a webhook gets.
	EventFilters *WebhookEventFilters `json:"event_filters,omitzero"`
	// Whether events arrive several to a request.
	Batch *bool `json:"batch,omitzero"`
	// Extra headers for each request.
	Headers Nullable[map[string]string] `json:"headers,omitzero"`
	// Turns a webhook on or off.
	Status WebhookSwitch `json:"status,omitzero"`
	Extra  Extra         `json:"-"`
}

func (m WebhookPatch) MarshalJSON() ([]byte, error) {
	type plain WebhookPatch
	return m.Extra.addTo(plain(m))
}

// WebhookSubscriptionEventData: The facts of an event about a subscription.
type WebhookSubscriptionEventData struct {
	// One place at which a user is reached on one channel.
	Subscription Subscription `json:"subscription"`
	Extra        Extra        `json:"-"`
}

func (m WebhookSubscriptionEventData) MarshalJSON() ([]byte, error) {
	type plain WebhookSubscriptionEventData
	return m.Extra.addTo(plain(m))
}

// WebhookTestEventData: The facts of an event about a test of the webhook.
type WebhookTestEventData struct {
	WebhookID string `json:"webhook_id"`
	Extra     Extra  `json:"-"`
}

func (m WebhookTestEventData) MarshalJSON() ([]byte, error) {
	type plain WebhookTestEventData
	return m.Extra.addTo(plain(m))
}

// WebhookTrackedEventData: The facts of an event about something that a user did.
type WebhookTrackedEventData struct {
	// A recorded event.
	Event UserEvent `json:"event"`
	// For a conversion, the message that it is credited to.
	MessageID *string `json:"message_id,omitzero"`
	// For a conversion, the campaign that it is credited to.
	CampaignID *string `json:"campaign_id,omitzero"`
	// Whether a conversion followed an open or a click, a mere receipt, or no message.
	Attribution Attribution `json:"attribution,omitzero"`
	Extra       Extra       `json:"-"`
}

func (m WebhookTrackedEventData) MarshalJSON() ([]byte, error) {
	type plain WebhookTrackedEventData
	return m.Extra.addTo(plain(m))
}

// WebhookUserEventData: The facts of an event about a user.
type WebhookUserEventData struct {
	// After a merge, the user that is gone, whose `merged_into` names the survivor.
	User  User  `json:"user"`
	Extra Extra `json:"-"`
}

func (m WebhookUserEventData) MarshalJSON() ([]byte, error) {
	type plain WebhookUserEventData
	return m.Extra.addTo(plain(m))
}

// WebhookWithSecret: A webhook with its signing secret, which is shown only this once.
type WebhookWithSecret struct {
	ID          string             `json:"id"`
	AppID       string             `json:"app_id"`
	URL         string             `json:"url"`
	Description *string            `json:"description"`
	Events      []WebhookEventType `json:"events"`
	// Narrows the events that a webhook gets.
	EventFilters WebhookEventFilters `json:"event_filters"`
	// Whether events arrive several to a request.
	Batch bool `json:"batch"`
	// The names of your extra headers. Their values are never returned.
	HeaderNames []string `json:"header_names"`
	// Whether a webhook gets events, and whether it has been taking them.
	Status         WebhookStatus `json:"status"`
	DisabledReason *string       `json:"disabled_reason"`
	// Failed attempts since the last success.
	FailureCount  int64      `json:"failure_count"`
	FailingSince  *time.Time `json:"failing_since"`
	LastSuccessAt *time.Time `json:"last_success_at"`
	LastFailureAt *time.Time `json:"last_failure_at"`
	// Until then, requests are also signed with the secret from before the last rotation.
	PreviousSecretExpiresAt *time.Time `json:"previous_secret_expires_at"`
	CreatedAt               time.Time  `json:"created_at"`
	UpdatedAt               time.Time  `json:"updated_at"`
	Secret                  string     `json:"secret"`
	Extra                   Extra      `json:"-"`
}

func (m WebhookWithSecret) MarshalJSON() ([]byte, error) {
	type plain WebhookWithSecret
	return m.Extra.addTo(plain(m))
}

// WelcomeNotification: What a browser shows right after subscribing.
type WelcomeNotification struct {
	Enabled bool    `json:"enabled"`
	URL     *string `json:"url,omitzero"`
	// The texts, by two-letter language code.
	Texts Localized[WelcomeText] `json:"texts,omitzero"`
	Extra Extra                  `json:"-"`
}

func (m WelcomeNotification) MarshalJSON() ([]byte, error) {
	type plain WelcomeNotification
	return m.Extra.addTo(plain(m))
}

// WelcomeText: The wording of the welcome in one language.
type WelcomeText struct {
	Title   *string `json:"title,omitzero"`
	Message *string `json:"message,omitzero"`
	Extra   Extra   `json:"-"`
}

func (m WelcomeText) MarshalJSON() ([]byte, error) {
	type plain WelcomeText
	return m.Extra.addTo(plain(m))
}

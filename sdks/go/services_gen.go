// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.

package pushizo

import (
	"context"
	"io"
	"iter"
	"time"
)

// Services are the API's resources, which a [Client] has as fields.
type Services struct {
	Analytics     *AnalyticsService
	APIKeys       *APIKeysService
	Apps          *AppsService
	Campaigns     *CampaignsService
	Channels      *ChannelsService
	Events        *EventsService
	Exports       *ExportsService
	IdentityKeys  *IdentityKeysService
	Imports       *ImportsService
	InAppMessages *InAppMessagesService
	Inbox         *InboxService
	Journeys      *JourneysService
	Notifications *NotificationsService
	Organization  *OrganizationService
	Preferences   *PreferencesService
	Segments      *SegmentsService
	Subscriptions *SubscriptionsService
	Suppressions  *SuppressionsService
	Templates     *TemplatesService
	Users         *UsersService
	Webhooks      *WebhooksService
}

func newServices(client *Client) Services {
	return Services{
		Analytics:     &AnalyticsService{client},
		APIKeys:       &APIKeysService{client},
		Apps:          &AppsService{client},
		Campaigns:     &CampaignsService{client},
		Channels:      &ChannelsService{client},
		Events:        &EventsService{client},
		Exports:       &ExportsService{client},
		IdentityKeys:  &IdentityKeysService{client},
		Imports:       &ImportsService{client},
		InAppMessages: &InAppMessagesService{client},
		Inbox:         &InboxService{client},
		Journeys:      &JourneysService{client},
		Notifications: &NotificationsService{client},
		Organization:  &OrganizationService{client},
		Preferences:   &PreferencesService{client},
		Segments:      &SegmentsService{client},
		Subscriptions: &SubscriptionsService{client},
		Suppressions:  &SuppressionsService{client},
		Templates:     &TemplatesService{client},
		Users:         &UsersService{client},
		Webhooks:      &WebhooksService{client},
	}
}

// AnalyticsService: Reports on messages, subscriptions, events and conversions.
type AnalyticsService struct{ client *Client }

// Overview: Get the overview.
//
// The app's headline figures, its latest sends and the health of its channels. Give `range`, or both
// `from` and `to`.
func (s *AnalyticsService) Overview(ctx context.Context, params *AnalyticsOverviewParams, opts ...RequestOption) (*OverviewReport, error) {
	return fetch[OverviewReport](ctx, s.client, opAnalyticsOverview, arguments{query: params}, opts)
}

// Messages: Report on messages.
//
// Counts deliveries and what became of them, by day, channel or campaign.
func (s *AnalyticsService) Messages(ctx context.Context, params *AnalyticsMessagesParams, opts ...RequestOption) (*MessagesReport, error) {
	return fetch[MessagesReport](ctx, s.client, opAnalyticsMessages, arguments{query: params}, opts)
}

// MessagesCSV is Messages as CSV text.
func (s *AnalyticsService) MessagesCSV(ctx context.Context, params *AnalyticsMessagesParams, opts ...RequestOption) (string, error) {
	return fetchCSV(ctx, s.client, opAnalyticsMessages, arguments{query: params}, opts)
}

// Subscriptions: Report on subscriptions.
//
// Counts the subscriptions gained and lost, by day and by channel.
func (s *AnalyticsService) Subscriptions(ctx context.Context, params *AnalyticsSubscriptionsParams, opts ...RequestOption) (*SubscriptionsReport, error) {
	return fetch[SubscriptionsReport](ctx, s.client, opAnalyticsSubscriptions, arguments{query: params}, opts)
}

// SubscriptionsCSV is Subscriptions as CSV text.
func (s *AnalyticsService) SubscriptionsCSV(ctx context.Context, params *AnalyticsSubscriptionsParams, opts ...RequestOption) (string, error) {
	return fetchCSV(ctx, s.client, opAnalyticsSubscriptions, arguments{query: params}, opts)
}

// Events: Report on events.
//
// Counts events and the users behind them, by day or by name.
func (s *AnalyticsService) Events(ctx context.Context, params *AnalyticsEventsParams, opts ...RequestOption) (*EventsReport, error) {
	return fetch[EventsReport](ctx, s.client, opAnalyticsEvents, arguments{query: params}, opts)
}

// EventsCSV is Events as CSV text.
func (s *AnalyticsService) EventsCSV(ctx context.Context, params *AnalyticsEventsParams, opts ...RequestOption) (string, error) {
	return fetchCSV(ctx, s.client, opAnalyticsEvents, arguments{query: params}, opts)
}

// Conversions: Report on conversions.
//
// A conversion is an event whose definition has `is_conversion`. The last message that reached the
// user before it, on any channel, gets the credit.
func (s *AnalyticsService) Conversions(ctx context.Context, params *AnalyticsConversionsParams, opts ...RequestOption) (*ConversionsReport, error) {
	return fetch[ConversionsReport](ctx, s.client, opAnalyticsConversions, arguments{query: params}, opts)
}

// ConversionsCSV is Conversions as CSV text.
func (s *AnalyticsService) ConversionsCSV(ctx context.Context, params *AnalyticsConversionsParams, opts ...RequestOption) (string, error) {
	return fetchCSV(ctx, s.client, opAnalyticsConversions, arguments{query: params}, opts)
}

// Funnel: Compute a funnel.
//
// Counts the users who did a series of events in order. Nothing is stored.
func (s *AnalyticsService) Funnel(ctx context.Context, body *FunnelInput, opts ...RequestOption) (*FunnelReport, error) {
	return fetch[FunnelReport](ctx, s.client, opAnalyticsFunnel, arguments{body: body}, opts)
}

// FunnelCSV is Funnel as CSV text.
func (s *AnalyticsService) FunnelCSV(ctx context.Context, body *FunnelInput, opts ...RequestOption) (string, error) {
	return fetchCSV(ctx, s.client, opAnalyticsFunnel, arguments{body: body}, opts)
}

// Providers: Report on providers.
//
// Shows the failures and the latency of each provider.
func (s *AnalyticsService) Providers(ctx context.Context, params *AnalyticsProvidersParams, opts ...RequestOption) (*ProvidersReport, error) {
	return fetch[ProvidersReport](ctx, s.client, opAnalyticsProviders, arguments{query: params}, opts)
}

// ProvidersCSV is Providers as CSV text.
func (s *AnalyticsService) ProvidersCSV(ctx context.Context, params *AnalyticsProvidersParams, opts ...RequestOption) (string, error) {
	return fetchCSV(ctx, s.client, opAnalyticsProviders, arguments{query: params}, opts)
}

// Engagement: Report on engagement.
//
// Counts opens and clicks by day, and by weekday and hour in the app's time zone.
func (s *AnalyticsService) Engagement(ctx context.Context, params *AnalyticsEngagementParams, opts ...RequestOption) (*EngagementReport, error) {
	return fetch[EngagementReport](ctx, s.client, opAnalyticsEngagement, arguments{query: params}, opts)
}

// EngagementCSV is Engagement as CSV text.
func (s *AnalyticsService) EngagementCSV(ctx context.Context, params *AnalyticsEngagementParams, opts ...RequestOption) (string, error) {
	return fetchCSV(ctx, s.client, opAnalyticsEngagement, arguments{query: params}, opts)
}

// Retention: Report on retention.
//
// Groups users by the week in which they were first seen, and shows the share of each group that was
// active in the weeks since.
func (s *AnalyticsService) Retention(ctx context.Context, params *AnalyticsRetentionParams, opts ...RequestOption) (*RetentionReport, error) {
	return fetch[RetentionReport](ctx, s.client, opAnalyticsRetention, arguments{query: params}, opts)
}

// RetentionCSV is Retention as CSV text.
func (s *AnalyticsService) RetentionCSV(ctx context.Context, params *AnalyticsRetentionParams, opts ...RequestOption) (string, error) {
	return fetchCSV(ctx, s.client, opAnalyticsRetention, arguments{query: params}, opts)
}

// AnalyticsOverviewParams holds the parameters of [AnalyticsService.Overview].
type AnalyticsOverviewParams struct {
	// How far back to look. The default is `7d`.
	Range OverviewWindow `json:"range,omitzero"`
	// The start of a custom period. Needs `to`.
	From time.Time `json:"from,omitzero"`
	// The end of a custom period. Needs `from`.
	To time.Time `json:"to,omitzero"`
}

// AnalyticsMessagesParams holds the parameters of [AnalyticsService.Messages].
type AnalyticsMessagesParams struct {
	// The start of the period. The default is 30 days before `to`.
	From time.Time `json:"from,omitzero"`
	// The end of the period. The default is now.
	To time.Time `json:"to,omitzero"`
	// Also give the totals of the period just before, as `previous`.
	Compare *bool `json:"compare,omitzero"`
	// What a row stands for. The default is `day`.
	GroupBy MessagesReportGrouping `json:"group_by,omitzero"`
}

// AnalyticsSubscriptionsParams holds the parameters of [AnalyticsService.Subscriptions].
type AnalyticsSubscriptionsParams struct {
	// The start of the period. The default is 30 days before `to`.
	From time.Time `json:"from,omitzero"`
	// The end of the period. The default is now.
	To time.Time `json:"to,omitzero"`
	// Also give the totals of the period just before, as `previous`.
	Compare *bool `json:"compare,omitzero"`
}

// AnalyticsEventsParams holds the parameters of [AnalyticsService.Events].
type AnalyticsEventsParams struct {
	// The start of the period. The default is 30 days before `to`.
	From time.Time `json:"from,omitzero"`
	// The end of the period. The default is now.
	To time.Time `json:"to,omitzero"`
	// Also give the totals of the period just before, as `previous`.
	Compare *bool `json:"compare,omitzero"`
	// Only events of this name.
	Name *string `json:"name,omitzero"`
	// What a row stands for. The default is `day`.
	GroupBy EventsReportGrouping `json:"group_by,omitzero"`
}

// AnalyticsConversionsParams holds the parameters of [AnalyticsService.Conversions].
type AnalyticsConversionsParams struct {
	// The start of the period. The default is 30 days before `to`.
	From time.Time `json:"from,omitzero"`
	// The end of the period. The default is now.
	To time.Time `json:"to,omitzero"`
	// Also give the totals of the period just before, as `previous`.
	Compare *bool `json:"compare,omitzero"`
	// Only conversions credited to this campaign.
	CampaignID *string `json:"campaign_id,omitzero"`
}

// AnalyticsProvidersParams holds the parameters of [AnalyticsService.Providers].
type AnalyticsProvidersParams struct {
	// The start of the period. The default is 30 days before `to`.
	From time.Time `json:"from,omitzero"`
	// The end of the period. The default is now.
	To time.Time `json:"to,omitzero"`
	// Also give the totals of the period just before, as `previous`.
	Compare *bool `json:"compare,omitzero"`
}

// AnalyticsEngagementParams holds the parameters of [AnalyticsService.Engagement].
type AnalyticsEngagementParams struct {
	// The start of the period. The default is 30 days before `to`.
	From time.Time `json:"from,omitzero"`
	// The end of the period. The default is now.
	To time.Time `json:"to,omitzero"`
	// Also give the totals of the period just before, as `previous`.
	Compare *bool `json:"compare,omitzero"`
}

// AnalyticsRetentionParams holds the parameters of [AnalyticsService.Retention].
type AnalyticsRetentionParams struct {
	// How many weeks to cover.
	Weeks *int64 `json:"weeks,omitzero"`
}

// APIKeysService: The keys with which your servers call an app.
type APIKeysService struct{ client *Client }

// List: List API keys.
//
// Lists the app's keys, revoked ones included.
func (s *APIKeysService) List(ctx context.Context, opts ...RequestOption) (*APIKeyList, error) {
	return fetch[APIKeyList](ctx, s.client, opAPIKeysList, arguments{}, opts)
}

// Create: Create an API key.
//
// The key is bound to the app. A test key can create only test keys.
func (s *APIKeysService) Create(ctx context.Context, body *APIKeyInput, opts ...RequestOption) (*APIKeyWithSecret, error) {
	return fetch[APIKeyWithSecret](ctx, s.client, opAPIKeysCreate, arguments{body: body}, opts)
}

// Update: Update an API key.
//
// The secret stays the same. A revoked key cannot be changed.
func (s *APIKeysService) Update(ctx context.Context, keyID string, body *APIKeyPatch, opts ...RequestOption) (*APIKey, error) {
	return fetch[APIKey](ctx, s.client, opAPIKeysUpdate, arguments{path: []string{keyID}, body: body}, opts)
}

// Revoke: Revoke an API key.
//
// The key stops working at once and for good.
func (s *APIKeysService) Revoke(ctx context.Context, keyID string, opts ...RequestOption) (*OK, error) {
	return fetch[OK](ctx, s.client, opAPIKeysRevoke, arguments{path: []string{keyID}}, opts)
}

// Rotate: Rotate an API key.
//
// Gives the key a new secret. The old one stops working at once.
func (s *APIKeysService) Rotate(ctx context.Context, keyID string, opts ...RequestOption) (*APIKeyWithSecret, error) {
	return fetch[APIKeyWithSecret](ctx, s.client, opAPIKeysRotate, arguments{path: []string{keyID}}, opts)
}

// AppsService: An app holds one audience, with its own users, messages and keys.
type AppsService struct{ client *Client }

// List: List apps.
//
// Lists the organization's apps.
func (s *AppsService) List(ctx context.Context, opts ...RequestOption) (*AppList, error) {
	return fetch[AppList](ctx, s.client, opAppsList, arguments{}, opts)
}

// Create: Create an app.
//
// Counts against the plan's quota of apps. Identity verification starts switched on.
func (s *AppsService) Create(ctx context.Context, body *AppInput, opts ...RequestOption) (*App, error) {
	return fetch[App](ctx, s.client, opAppsCreate, arguments{body: body}, opts)
}

// Get: Get an app.
//
// Gives the app with its settings.
func (s *AppsService) Get(ctx context.Context, opts ...RequestOption) (*App, error) {
	return fetch[App](ctx, s.client, opAppsGet, arguments{}, opts)
}

// Update: Update an app.
//
// `platform_flags` and `settings` are merged key by key.
func (s *AppsService) Update(ctx context.Context, body *AppPatch, opts ...RequestOption) (*App, error) {
	return fetch[App](ctx, s.client, opAppsUpdate, arguments{body: body}, opts)
}

// CampaignsService: Messages to an audience, with schedules, approval and A/B tests.
type CampaignsService struct{ client *Client }

// List: List campaigns.
//
// Lists the app's campaigns with their totals.
func (s *CampaignsService) List(ctx context.Context, params *CampaignsListParams, opts ...RequestOption) (*CampaignPage, error) {
	return fetch[CampaignPage](ctx, s.client, opCampaignsList, arguments{query: params}, opts)
}

// ListAll yields the items of every page of List, and fetches a page when it is reached. An error is
// the last thing yielded.
func (s *CampaignsService) ListAll(ctx context.Context, params *CampaignsListParams, opts ...RequestOption) iter.Seq2[Campaign, error] {
	return walk[CampaignPage, Campaign](ctx, s.client, opCampaignsList, arguments{query: params}, opts)
}

// Create: Create a campaign.
//
// Makes a draft, for which a name is enough. Nothing goes out until you send or schedule it. Variants
// need a plan with A/B tests.
func (s *CampaignsService) Create(ctx context.Context, body *CampaignInput, opts ...RequestOption) (*Campaign, error) {
	return fetch[Campaign](ctx, s.client, opCampaignsCreate, arguments{body: body}, opts)
}

// Get: Get a campaign.
//
// Returns a campaign with its present status and totals.
func (s *CampaignsService) Get(ctx context.Context, campaignID string, opts ...RequestOption) (*Campaign, error) {
	return fetch[Campaign](ctx, s.client, opCampaignsGet, arguments{path: []string{campaignID}}, opts)
}

// Update: Update a campaign.
//
// Changes a draft, scheduled or paused campaign. `variants` replaces the whole list.
func (s *CampaignsService) Update(ctx context.Context, campaignID string, body *CampaignUpdateInput, opts ...RequestOption) (*Campaign, error) {
	return fetch[Campaign](ctx, s.client, opCampaignsUpdate, arguments{path: []string{campaignID}, body: body}, opts)
}

// Delete: Delete a campaign.
//
// Deletes a campaign that is not running.
func (s *CampaignsService) Delete(ctx context.Context, campaignID string, opts ...RequestOption) (*OK, error) {
	return fetch[OK](ctx, s.client, opCampaignsDelete, arguments{path: []string{campaignID}}, opts)
}

// Schedule: Schedule a campaign.
//
// Sets a draft or scheduled campaign to run at `send_at` or by `recurrence`. It needs an audience, and
// content or a template. If the app demands approval, the campaign stays a draft and
// `approval.pending_action` records the request.
func (s *CampaignsService) Schedule(ctx context.Context, campaignID string, body *CampaignScheduleInput, opts ...RequestOption) (*Campaign, error) {
	return fetch[Campaign](ctx, s.client, opCampaignsSchedule, arguments{path: []string{campaignID}, body: body}, opts)
}

// Send: Send a campaign now.
//
// Starts a draft or scheduled campaign. It needs an audience, and content or a template. If the app
// demands approval, the campaign stays a draft and `approval.pending_action` records the request.
func (s *CampaignsService) Send(ctx context.Context, campaignID string, opts ...RequestOption) (*Campaign, error) {
	return fetch[Campaign](ctx, s.client, opCampaignsSend, arguments{path: []string{campaignID}}, opts)
}

// Pause: Pause a campaign.
//
// Holds a scheduled or running campaign until you resume it.
func (s *CampaignsService) Pause(ctx context.Context, campaignID string, opts ...RequestOption) (*Campaign, error) {
	return fetch[Campaign](ctx, s.client, opCampaignsPause, arguments{path: []string{campaignID}}, opts)
}

// Resume: Resume a campaign.
//
// Returns a paused campaign to the status that it had before.
func (s *CampaignsService) Resume(ctx context.Context, campaignID string, opts ...RequestOption) (*Campaign, error) {
	return fetch[Campaign](ctx, s.client, opCampaignsResume, arguments{path: []string{campaignID}}, opts)
}

// Cancel: Cancel a campaign.
//
// Stops a campaign that has not ended, for good. What was already sent stays sent.
func (s *CampaignsService) Cancel(ctx context.Context, campaignID string, opts ...RequestOption) (*Campaign, error) {
	return fetch[Campaign](ctx, s.client, opCampaignsCancel, arguments{path: []string{campaignID}}, opts)
}

// Duplicate: Duplicate a campaign.
//
// Makes a draft with the same audience, content and variants, but no results, schedule or approval.
func (s *CampaignsService) Duplicate(ctx context.Context, campaignID string, opts ...RequestOption) (*Campaign, error) {
	return fetch[Campaign](ctx, s.client, opCampaignsDuplicate, arguments{path: []string{campaignID}}, opts)
}

// Approve: Approve a campaign.
//
// Records the approval and carries out the send or schedule that waited for it.
func (s *CampaignsService) Approve(ctx context.Context, campaignID string, opts ...RequestOption) (*Campaign, error) {
	return fetch[Campaign](ctx, s.client, opCampaignsApprove, arguments{path: []string{campaignID}}, opts)
}

// ResendFailed: Resend failed deliveries.
//
// Queues the failed deliveries of a completed or failed campaign again. Other deliveries are not
// repeated.
func (s *CampaignsService) ResendFailed(ctx context.Context, campaignID string, opts ...RequestOption) (*Campaign, error) {
	return fetch[Campaign](ctx, s.client, opCampaignsResendFailed, arguments{path: []string{campaignID}}, opts)
}

// SelectWinner: Pick the winning variant.
//
// Ends the A/B test and sends the variant to the rest of the audience. A test has one winner, so a
// second call is a 409.
func (s *CampaignsService) SelectWinner(ctx context.Context, campaignID string, body *CampaignWinnerInput, opts ...RequestOption) (*Campaign, error) {
	return fetch[Campaign](ctx, s.client, opCampaignsSelectWinner, arguments{path: []string{campaignID}, body: body}, opts)
}

// Stats: Get a campaign's results.
//
// Returns rates, and counts by channel, hour and error, over all runs.
func (s *CampaignsService) Stats(ctx context.Context, campaignID string, opts ...RequestOption) (*CampaignStats, error) {
	return fetch[CampaignStats](ctx, s.client, opCampaignsStats, arguments{path: []string{campaignID}}, opts)
}

// VariantStats: Compare a campaign's variants.
//
// Returns the results of each variant, which one leads and whether its lead is significant.
func (s *CampaignsService) VariantStats(ctx context.Context, campaignID string, opts ...RequestOption) (*CampaignVariantStats, error) {
	return fetch[CampaignVariantStats](ctx, s.client, opCampaignsVariantStats, arguments{path: []string{campaignID}}, opts)
}

// Deliveries: List a campaign's deliveries.
//
// Lists one delivery for each run and subscription.
func (s *CampaignsService) Deliveries(ctx context.Context, campaignID string, params *CampaignsDeliveriesParams, opts ...RequestOption) (*DeliveryPage, error) {
	return fetch[DeliveryPage](ctx, s.client, opCampaignsDeliveries, arguments{path: []string{campaignID}, query: params}, opts)
}

// DeliveriesAll yields the items of every page of Deliveries, and fetches a page when it is reached.
// An error is the last thing yielded.
func (s *CampaignsService) DeliveriesAll(ctx context.Context, campaignID string, params *CampaignsDeliveriesParams, opts ...RequestOption) iter.Seq2[Delivery, error] {
	return walk[DeliveryPage, Delivery](ctx, s.client, opCampaignsDeliveries, arguments{path: []string{campaignID}, query: params}, opts)
}

// Messages: List a campaign's notifications.
//
// Lists the notifications that the campaign's runs made. The list comes whole, so `has_more` is always
// false.
func (s *CampaignsService) Messages(ctx context.Context, campaignID string, opts ...RequestOption) (*MessagePage, error) {
	return fetch[MessagePage](ctx, s.client, opCampaignsMessages, arguments{path: []string{campaignID}}, opts)
}

// CampaignsListParams holds the parameters of [CampaignsService.List].
type CampaignsListParams struct {
	// The most items on a page.
	Limit *int64 `json:"limit,omitzero"`
	// The `next_cursor` of the page before.
	Cursor *string `json:"cursor,omitzero"`
	// The order of the list. The default, `-created_at`, is newest first.
	Sort SortOrder `json:"sort,omitzero"`
	// Only names that contain this text.
	Q *string `json:"q,omitzero"`
	// Only this status.
	Status CampaignStatus `json:"status,omitzero"`
	// Only this type.
	Type CampaignType `json:"type,omitzero"`
	// Only campaigns that use this channel.
	Channel Channel `json:"channel,omitzero"`
	// Only campaigns with this label.
	Label *string `json:"label,omitzero"`
}

// CampaignsDeliveriesParams holds the parameters of [CampaignsService.Deliveries].
type CampaignsDeliveriesParams struct {
	// The most items on a page.
	Limit *int64 `json:"limit,omitzero"`
	// The `next_cursor` of the page before.
	Cursor *string `json:"cursor,omitzero"`
	// The order of the list. The default, `-created_at`, is newest first.
	Sort SortOrder `json:"sort,omitzero"`
	// Only this status.
	Status DeliveryStatus `json:"status,omitzero"`
}

// ChannelsService: The provider and credentials of each channel.
type ChannelsService struct{ client *Client }

// List: List channels.
//
// Gives one entry for each channel, set up or not. Secrets are never returned.
func (s *ChannelsService) List(ctx context.Context, opts ...RequestOption) (*ChannelConfigList, error) {
	return fetch[ChannelConfigList](ctx, s.client, opChannelsList, arguments{}, opts)
}

// Upsert: Set up a channel.
//
// Replaces the settings of the channel. While the provider stays the same, a secret that is left out
// is kept.
func (s *ChannelsService) Upsert(ctx context.Context, channel Channel, body *ChannelInput, opts ...RequestOption) (*ChannelConfig, error) {
	return fetch[ChannelConfig](ctx, s.client, opChannelsUpsert, arguments{path: []string{string(channel)}, body: body}, opts)
}

// Validate: Validate a channel.
//
// Credentials that fail are a 200 with `ok: false`. The reference server checks only what it can
// without contacting the provider.
func (s *ChannelsService) Validate(ctx context.Context, channel Channel, opts ...RequestOption) (*ChannelValidation, error) {
	return fetch[ChannelValidation](ctx, s.client, opChannelsValidate, arguments{path: []string{string(channel)}}, opts)
}

// EventsService: What users do, for filters, journeys and conversion reports.
type EventsService struct{ client *Client }

// Send: Send events.
//
// Records a batch of events. A repeated request records them again.
func (s *EventsService) Send(ctx context.Context, body *EventBatchInput, opts ...RequestOption) (*EventsAccepted, error) {
	return fetch[EventsAccepted](ctx, s.client, opEventsSend, arguments{body: body}, opts)
}

// ListDefinitions: List event definitions.
//
// A definition appears when the first event with its name arrives.
func (s *EventsService) ListDefinitions(ctx context.Context, params *EventsListDefinitionsParams, opts ...RequestOption) (*EventDefinitionPage, error) {
	return fetch[EventDefinitionPage](ctx, s.client, opEventsListDefinitions, arguments{query: params}, opts)
}

// ListDefinitionsAll yields the items of every page of ListDefinitions, and fetches a page when it is
// reached. An error is the last thing yielded.
func (s *EventsService) ListDefinitionsAll(ctx context.Context, params *EventsListDefinitionsParams, opts ...RequestOption) iter.Seq2[EventDefinition, error] {
	return walk[EventDefinitionPage, EventDefinition](ctx, s.client, opEventsListDefinitions, arguments{query: params}, opts)
}

// GetDefinition: Get an event definition.
//
// Returns a definition with its last 30 days and the commonest values of its properties.
func (s *EventsService) GetDefinition(ctx context.Context, name string, opts ...RequestOption) (*EventDefinitionDetail, error) {
	return fetch[EventDefinitionDetail](ctx, s.client, opEventsGetDefinition, arguments{path: []string{name}}, opts)
}

// UpdateDefinition: Update an event definition.
//
// Sets how the event is shown in reports, and how it counts as a conversion.
func (s *EventsService) UpdateDefinition(ctx context.Context, name string, body *EventDefinitionPatchInput, opts ...RequestOption) (*EventDefinition, error) {
	return fetch[EventDefinition](ctx, s.client, opEventsUpdateDefinition, arguments{path: []string{name}, body: body}, opts)
}

// EventsListDefinitionsParams holds the parameters of [EventsService.ListDefinitions].
type EventsListDefinitionsParams struct {
	// The most items on a page.
	Limit *int64 `json:"limit,omitzero"`
	// The `next_cursor` of the page before.
	Cursor *string `json:"cursor,omitzero"`
	// The order of the list. The default, `-created_at`, is newest first.
	Sort SortOrder `json:"sort,omitzero"`
}

// ExportsService: An app's data as CSV files.
type ExportsService struct{ client *Client }

// List: List exports.
//
// Lists the app's exports.
func (s *ExportsService) List(ctx context.Context, params *ExportsListParams, opts ...RequestOption) (*ExportPage, error) {
	return fetch[ExportPage](ctx, s.client, opExportsList, arguments{query: params}, opts)
}

// ListAll yields the items of every page of List, and fetches a page when it is reached. An error is
// the last thing yielded.
func (s *ExportsService) ListAll(ctx context.Context, params *ExportsListParams, opts ...RequestOption) iter.Seq2[Export, error] {
	return walk[ExportPage, Export](ctx, s.client, opExportsList, arguments{query: params}, opts)
}

// Create: Start an export.
//
// The file is made in the background. Get the export until it has a `download_url`.
func (s *ExportsService) Create(ctx context.Context, body *ExportInput, opts ...RequestOption) (*Export, error) {
	return fetch[Export](ctx, s.client, opExportsCreate, arguments{body: body}, opts)
}

// Get: Get an export.
//
// Gives the progress of an export and, once it is completed, its link.
func (s *ExportsService) Get(ctx context.Context, exportID string, opts ...RequestOption) (*Export, error) {
	return fetch[Export](ctx, s.client, opExportsGet, arguments{path: []string{exportID}}, opts)
}

// ExportsListParams holds the parameters of [ExportsService.List].
type ExportsListParams struct {
	// The most items on a page.
	Limit *int64 `json:"limit,omitzero"`
	// The `next_cursor` of the page before.
	Cursor *string `json:"cursor,omitzero"`
	// The order of the list. The default, `-created_at`, is newest first.
	Sort SortOrder `json:"sort,omitzero"`
}

// IdentityKeysService: The public keys that verify the ES256 tokens of your users.
type IdentityKeysService struct{ client *Client }

// List: List identity keys.
//
// Revoked keys are included.
func (s *IdentityKeysService) List(ctx context.Context, opts ...RequestOption) (*IdentityKeyList, error) {
	return fetch[IdentityKeyList](ctx, s.client, opIdentityKeysList, arguments{}, opts)
}

// Create: Register an identity key.
//
// Send exactly one of `public_jwk` and `public_key_pem`. A private key is refused.
func (s *IdentityKeysService) Create(ctx context.Context, body *IdentityKeyInput, opts ...RequestOption) (*IdentityKey, error) {
	return fetch[IdentityKey](ctx, s.client, opIdentityKeysCreate, arguments{body: body}, opts)
}

// Revoke: Revoke an identity key.
//
// Tokens signed with it are refused from now on.
func (s *IdentityKeysService) Revoke(ctx context.Context, keyID string, opts ...RequestOption) (*IdentityKey, error) {
	return fetch[IdentityKey](ctx, s.client, opIdentityKeysRevoke, arguments{path: []string{keyID}}, opts)
}

// ImportsService: Users and subscriptions loaded from a CSV file.
type ImportsService struct{ client *Client }

// List: List imports.
//
// Lists the app's imports.
func (s *ImportsService) List(ctx context.Context, params *ImportsListParams, opts ...RequestOption) (*ImportPage, error) {
	return fetch[ImportPage](ctx, s.client, opImportsList, arguments{query: params}, opts)
}

// ListAll yields the items of every page of List, and fetches a page when it is reached. An error is
// the last thing yielded.
func (s *ImportsService) ListAll(ctx context.Context, params *ImportsListParams, opts ...RequestOption) iter.Seq2[Import, error] {
	return walk[ImportPage, Import](ctx, s.client, opImportsList, arguments{query: params}, opts)
}

// Create: Import a CSV file.
//
// The rows are loaded in the background. A bad row goes into the error report, and the good rows are
// kept.
func (s *ImportsService) Create(ctx context.Context, params *ImportsCreateParams, opts ...RequestOption) (*Import, error) {
	return fetch[Import](ctx, s.client, opImportsCreate, arguments{form: params}, opts)
}

// Get: Get an import.
//
// Gives the progress of an import.
func (s *ImportsService) Get(ctx context.Context, importID string, opts ...RequestOption) (*Import, error) {
	return fetch[Import](ctx, s.client, opImportsGet, arguments{path: []string{importID}}, opts)
}

// ImportsListParams holds the parameters of [ImportsService.List].
type ImportsListParams struct {
	// The most items on a page.
	Limit *int64 `json:"limit,omitzero"`
	// The `next_cursor` of the page before.
	Cursor *string `json:"cursor,omitzero"`
	// The order of the list. The default, `-created_at`, is newest first.
	Sort SortOrder `json:"sort,omitzero"`
}

// ImportsCreateParams holds the parameters of [ImportsService.Create].
type ImportsCreateParams struct {
	// `csv_users` is your own list of users; `onesignal_players` is OneSignal's subscription export.
	Type ImportType `json:"type"`
	// A CSV file with a header row, of at most 50 MB. It may be gzipped.
	File io.Reader `json:"file"`
}

// InAppMessagesService: Messages that your app shows while it is open.
type InAppMessagesService struct{ client *Client }

// List: List in-app messages.
//
// Lists the app's in-app messages with their results.
func (s *InAppMessagesService) List(ctx context.Context, params *InAppMessagesListParams, opts ...RequestOption) (*InAppMessagePage, error) {
	return fetch[InAppMessagePage](ctx, s.client, opInAppMessagesList, arguments{query: params}, opts)
}

// ListAll yields the items of every page of List, and fetches a page when it is reached. An error is
// the last thing yielded.
func (s *InAppMessagesService) ListAll(ctx context.Context, params *InAppMessagesListParams, opts ...RequestOption) iter.Seq2[InAppMessage, error] {
	return walk[InAppMessagePage, InAppMessage](ctx, s.client, opInAppMessagesList, arguments{query: params}, opts)
}

// Create: Create an in-app message.
//
// Makes a draft. Devices get it once its status is `active`.
func (s *InAppMessagesService) Create(ctx context.Context, body *InAppMessageInput, opts ...RequestOption) (*InAppMessage, error) {
	return fetch[InAppMessage](ctx, s.client, opInAppMessagesCreate, arguments{body: body}, opts)
}

// Get: Get an in-app message.
//
// Returns a message with its results.
func (s *InAppMessagesService) Get(ctx context.Context, messageID string, opts ...RequestOption) (*InAppMessage, error) {
	return fetch[InAppMessage](ctx, s.client, opInAppMessagesGet, arguments{path: []string{messageID}}, opts)
}

// Update: Update an in-app message.
//
// Changes the fields that you send. Devices see the change when they next fetch their messages.
func (s *InAppMessagesService) Update(ctx context.Context, messageID string, body *InAppMessageUpdateInput, opts ...RequestOption) (*InAppMessage, error) {
	return fetch[InAppMessage](ctx, s.client, opInAppMessagesUpdate, arguments{path: []string{messageID}, body: body}, opts)
}

// Delete: Delete an in-app message.
//
// Devices no longer get the message. To keep its results, archive it instead.
func (s *InAppMessagesService) Delete(ctx context.Context, messageID string, opts ...RequestOption) (*OK, error) {
	return fetch[OK](ctx, s.client, opInAppMessagesDelete, arguments{path: []string{messageID}}, opts)
}

// SetStatus: Set an in-app message's status.
//
// Activates, pauses or archives a message, or returns it to a draft.
func (s *InAppMessagesService) SetStatus(ctx context.Context, messageID string, body *InAppStatusInput, opts ...RequestOption) (*InAppMessage, error) {
	return fetch[InAppMessage](ctx, s.client, opInAppMessagesSetStatus, arguments{path: []string{messageID}, body: body}, opts)
}

// InAppMessagesListParams holds the parameters of [InAppMessagesService.List].
type InAppMessagesListParams struct {
	// The most items on a page.
	Limit *int64 `json:"limit,omitzero"`
	// The `next_cursor` of the page before.
	Cursor *string `json:"cursor,omitzero"`
	// The order of the list. The default, `-created_at`, is newest first.
	Sort SortOrder `json:"sort,omitzero"`
	// Only this status.
	Status InAppStatus `json:"status,omitzero"`
}

// InboxService: The messages that a user can read again in your app.
type InboxService struct{ client *Client }

// List: List a user's inbox.
//
// Lists the messages that were sent with `add_to_inbox` and have not expired.
func (s *InboxService) List(ctx context.Context, label string, value string, params *InboxListParams, opts ...RequestOption) (*InboxPage, error) {
	return fetch[InboxPage](ctx, s.client, opInboxList, arguments{path: []string{label, value}, query: params}, opts)
}

// ListAll yields the items of every page of List, and fetches a page when it is reached. An error is
// the last thing yielded.
func (s *InboxService) ListAll(ctx context.Context, label string, value string, params *InboxListParams, opts ...RequestOption) iter.Seq2[InboxItem, error] {
	return walk[InboxPage, InboxItem](ctx, s.client, opInboxList, arguments{path: []string{label, value}, query: params}, opts)
}

// ReadAll: Mark every item as read.
//
// Items that are already read keep their `read_at`.
func (s *InboxService) ReadAll(ctx context.Context, label string, value string, opts ...RequestOption) (*InboxReadAll, error) {
	return fetch[InboxReadAll](ctx, s.client, opInboxReadAll, arguments{path: []string{label, value}}, opts)
}

// Read: Mark an item as read.
//
// Reading it again keeps the first `read_at`.
func (s *InboxService) Read(ctx context.Context, label string, value string, itemID string, opts ...RequestOption) (*InboxItem, error) {
	return fetch[InboxItem](ctx, s.client, opInboxRead, arguments{path: []string{label, value, itemID}}, opts)
}

// Archive: Archive an item.
//
// Hides the item from the inbox. `include_archived` still lists it.
func (s *InboxService) Archive(ctx context.Context, label string, value string, itemID string, opts ...RequestOption) (*OK, error) {
	return fetch[OK](ctx, s.client, opInboxArchive, arguments{path: []string{label, value, itemID}}, opts)
}

// InboxListParams holds the parameters of [InboxService.List].
type InboxListParams struct {
	// The most items on a page.
	Limit *int64 `json:"limit,omitzero"`
	// The `next_cursor` of the page before.
	Cursor *string `json:"cursor,omitzero"`
	// The order of the list. The default, `-created_at`, is newest first.
	Sort SortOrder `json:"sort,omitzero"`
	// Also lists archived items.
	IncludeArchived *bool `json:"include_archived,omitzero"`
}

// JourneysService: Automated series of messages, waits and branches that each user goes through.
type JourneysService struct{ client *Client }

// List: List journeys.
//
// Lists the app's journeys, without their graphs.
func (s *JourneysService) List(ctx context.Context, params *JourneysListParams, opts ...RequestOption) (*JourneyPage, error) {
	return fetch[JourneyPage](ctx, s.client, opJourneysList, arguments{query: params}, opts)
}

// ListAll yields the items of every page of List, and fetches a page when it is reached. An error is
// the last thing yielded.
func (s *JourneysService) ListAll(ctx context.Context, params *JourneysListParams, opts ...RequestOption) iter.Seq2[Journey, error] {
	return walk[JourneyPage, Journey](ctx, s.client, opJourneysList, arguments{query: params}, opts)
}

// Create: Create a journey.
//
// Makes a draft. Nobody enters until you publish it.
func (s *JourneysService) Create(ctx context.Context, body *JourneyInput, opts ...RequestOption) (*JourneyDetail, error) {
	return fetch[JourneyDetail](ctx, s.client, opJourneysCreate, arguments{body: body}, opts)
}

// Get: Get a journey.
//
// Returns a journey with its graph, which is at `editing.graph`.
func (s *JourneysService) Get(ctx context.Context, journeyID string, opts ...RequestOption) (*JourneyDetail, error) {
	return fetch[JourneyDetail](ctx, s.client, opJourneysGet, arguments{path: []string{journeyID}}, opts)
}

// Update: Update a journey.
//
// Changes the name or description. This makes no new version.
func (s *JourneysService) Update(ctx context.Context, journeyID string, body *JourneyUpdateInput, opts ...RequestOption) (*JourneyDetail, error) {
	return fetch[JourneyDetail](ctx, s.client, opJourneysUpdate, arguments{path: []string{journeyID}, body: body}, opts)
}

// Delete: Delete a journey.
//
// Deletes a journey that was never published. Archive any other.
func (s *JourneysService) Delete(ctx context.Context, journeyID string, opts ...RequestOption) (*OK, error) {
	return fetch[OK](ctx, s.client, opJourneysDelete, arguments{path: []string{journeyID}}, opts)
}

// SaveDraft: Save a journey's draft.
//
// Replaces the draft's graph and settings, and leaves the published version as it is. An unfinished
// graph is saved too, with its problems in `issues`.
func (s *JourneysService) SaveDraft(ctx context.Context, journeyID string, body *JourneyDraftInput, opts ...RequestOption) (*JourneyDetail, error) {
	return fetch[JourneyDetail](ctx, s.client, opJourneysSaveDraft, arguments{path: []string{journeyID}, body: body}, opts)
}

// UpdateNode: Update a node.
//
// Changes one node of the draft, and leaves the published version as it is.
func (s *JourneysService) UpdateNode(ctx context.Context, journeyID string, nodeID string, body *JourneyNodeUpdateInput, opts ...RequestOption) (*JourneyDetail, error) {
	return fetch[JourneyDetail](ctx, s.client, opJourneysUpdateNode, arguments{path: []string{journeyID, nodeID}, body: body}, opts)
}

// Versions: List a journey's versions.
//
// Lists every version with its graph, newest first.
func (s *JourneysService) Versions(ctx context.Context, journeyID string, opts ...RequestOption) (*JourneyVersionList, error) {
	return fetch[JourneyVersionList](ctx, s.client, opJourneysVersions, arguments{path: []string{journeyID}}, opts)
}

// Publish: Publish a journey.
//
// Checks the draft and makes it the version that users enter. Open runs stay on their own version. A
// draft with errors is a 400.
func (s *JourneysService) Publish(ctx context.Context, journeyID string, opts ...RequestOption) (*JourneyPublishResult, error) {
	return fetch[JourneyPublishResult](ctx, s.client, opJourneysPublish, arguments{path: []string{journeyID}}, opts)
}

// Pause: Pause a journey.
//
// Stops an active journey from admitting users, and holds its open runs.
func (s *JourneysService) Pause(ctx context.Context, journeyID string, opts ...RequestOption) (*JourneyDetail, error) {
	return fetch[JourneyDetail](ctx, s.client, opJourneysPause, arguments{path: []string{journeyID}}, opts)
}

// Resume: Resume a journey.
//
// Makes a paused journey active again.
func (s *JourneysService) Resume(ctx context.Context, journeyID string, opts ...RequestOption) (*JourneyDetail, error) {
	return fetch[JourneyDetail](ctx, s.client, opJourneysResume, arguments{path: []string{journeyID}}, opts)
}

// Archive: Archive a journey.
//
// Closes a journey for good and ends its open runs.
func (s *JourneysService) Archive(ctx context.Context, journeyID string, opts ...RequestOption) (*JourneyDetail, error) {
	return fetch[JourneyDetail](ctx, s.client, opJourneysArchive, arguments{path: []string{journeyID}}, opts)
}

// Duplicate: Duplicate a journey.
//
// Makes a draft with the same graph and settings, and no runs.
func (s *JourneysService) Duplicate(ctx context.Context, journeyID string, opts ...RequestOption) (*JourneyDetail, error) {
	return fetch[JourneyDetail](ctx, s.client, opJourneysDuplicate, arguments{path: []string{journeyID}}, opts)
}

// Stats: Get a journey's results.
//
// Counts runs in total and by node, goal and exit reason.
func (s *JourneysService) Stats(ctx context.Context, journeyID string, params *JourneysStatsParams, opts ...RequestOption) (*JourneyStats, error) {
	return fetch[JourneyStats](ctx, s.client, opJourneysStats, arguments{path: []string{journeyID}, query: params}, opts)
}

// ListRuns: List a journey's runs.
//
// Lists open and ended runs, without their steps.
func (s *JourneysService) ListRuns(ctx context.Context, journeyID string, params *JourneysListRunsParams, opts ...RequestOption) (*JourneyRunPage, error) {
	return fetch[JourneyRunPage](ctx, s.client, opJourneysListRuns, arguments{path: []string{journeyID}, query: params}, opts)
}

// ListRunsAll yields the items of every page of ListRuns, and fetches a page when it is reached. An
// error is the last thing yielded.
func (s *JourneysService) ListRunsAll(ctx context.Context, journeyID string, params *JourneysListRunsParams, opts ...RequestOption) iter.Seq2[JourneyRun, error] {
	return walk[JourneyRunPage, JourneyRun](ctx, s.client, opJourneysListRuns, arguments{path: []string{journeyID}, query: params}, opts)
}

// TriggerRun: Enter a user into a journey.
//
// Starts a run for one user. A refusal, also for an unknown user, is not an error: check `entered` and
// `reason`.
func (s *JourneysService) TriggerRun(ctx context.Context, journeyID string, body *JourneyRunInput, opts ...RequestOption) (*JourneyRunResult, error) {
	return fetch[JourneyRunResult](ctx, s.client, opJourneysTriggerRun, arguments{path: []string{journeyID}, body: body}, opts)
}

// GetRun: Get a run.
//
// Returns a run with each step that it has taken.
func (s *JourneysService) GetRun(ctx context.Context, journeyID string, runID string, opts ...RequestOption) (*JourneyRunDetail, error) {
	return fetch[JourneyRunDetail](ctx, s.client, opJourneysGetRun, arguments{path: []string{journeyID, runID}}, opts)
}

// ExitRun: Take a user out of a journey.
//
// Ends an open run, which is kept with the status `exited`.
func (s *JourneysService) ExitRun(ctx context.Context, journeyID string, runID string, opts ...RequestOption) (*JourneyRunDetail, error) {
	return fetch[JourneyRunDetail](ctx, s.client, opJourneysExitRun, arguments{path: []string{journeyID, runID}}, opts)
}

// ListForUser: List a user's runs.
//
// Lists a user's runs in all of the app's journeys.
func (s *JourneysService) ListForUser(ctx context.Context, label string, value string, opts ...RequestOption) (*JourneyUserRunList, error) {
	return fetch[JourneyUserRunList](ctx, s.client, opJourneysListForUser, arguments{path: []string{label, value}}, opts)
}

// JourneysListParams holds the parameters of [JourneysService.List].
type JourneysListParams struct {
	// The most items on a page.
	Limit *int64 `json:"limit,omitzero"`
	// The `next_cursor` of the page before.
	Cursor *string `json:"cursor,omitzero"`
	// The order of the list. The default, `-created_at`, is newest first.
	Sort SortOrder `json:"sort,omitzero"`
	// Only this status.
	Status JourneyStatus `json:"status,omitzero"`
	// Only names that contain this text.
	Q *string `json:"q,omitzero"`
}

// JourneysStatsParams holds the parameters of [JourneysService.Stats].
type JourneysStatsParams struct {
	// The version to count. The default is the published one.
	Version *int64 `json:"version,omitzero"`
	// Adds up all versions.
	AllVersions *bool `json:"all_versions,omitzero"`
}

// JourneysListRunsParams holds the parameters of [JourneysService.ListRuns].
type JourneysListRunsParams struct {
	// The most items on a page.
	Limit *int64 `json:"limit,omitzero"`
	// The `next_cursor` of the page before.
	Cursor *string `json:"cursor,omitzero"`
	// The order of the list. The default, `-created_at`, is newest first.
	Sort SortOrder `json:"sort,omitzero"`
	// Only this status.
	Status JourneyRunStatus `json:"status,omitzero"`
	// Only runs of this user.
	UserID *string `json:"user_id,omitzero"`
	// Only runs on this version.
	Version *int64 `json:"version,omitzero"`
}

// NotificationsService: Send a message by push, email or SMS, and follow what became of it.
type NotificationsService struct{ client *Client }

// List: List messages.
//
// Lists the app's messages, whether the API, a campaign or a journey sent them.
func (s *NotificationsService) List(ctx context.Context, params *NotificationsListParams, opts ...RequestOption) (*MessagePage, error) {
	return fetch[MessagePage](ctx, s.client, opNotificationsList, arguments{query: params}, opts)
}

// ListAll yields the items of every page of List, and fetches a page when it is reached. An error is
// the last thing yielded.
func (s *NotificationsService) ListAll(ctx context.Context, params *NotificationsListParams, opts ...RequestOption) iter.Seq2[Message, error] {
	return walk[MessagePage, Message](ctx, s.client, opNotificationsList, arguments{query: params}, opts)
}

// Create: Send a notification.
//
// Stores the message and delivers it in the background. It needs `contents`, unless a template, email
// content or `content_available` stands in. With an idempotency key, repeating the request sends
// nothing more. A send that would cross the monthly quota is refused whole.
func (s *NotificationsService) Create(ctx context.Context, body *NotificationInput, opts ...RequestOption) (*NotificationReceipt, error) {
	return fetch[NotificationReceipt](ctx, s.client, opNotificationsCreate, arguments{body: body}, opts)
}

// Estimate: Count the recipients of a target.
//
// Tells how many subscriptions a send would reach. Nothing is sent and no quota is used.
func (s *NotificationsService) Estimate(ctx context.Context, body *NotificationEstimateInput, opts ...RequestOption) (*NotificationEstimate, error) {
	return fetch[NotificationEstimate](ctx, s.client, opNotificationsEstimate, arguments{body: body}, opts)
}

// Get: Get a message.
//
// Returns a message with its status and its counts so far.
func (s *NotificationsService) Get(ctx context.Context, messageID string, opts ...RequestOption) (*Message, error) {
	return fetch[Message](ctx, s.client, opNotificationsGet, arguments{path: []string{messageID}}, opts)
}

// Cancel: Cancel a message.
//
// Stops the deliveries that are still pending, and keeps the record. A message that has finished
// cannot be cancelled.
func (s *NotificationsService) Cancel(ctx context.Context, messageID string, opts ...RequestOption) (*Message, error) {
	return fetch[Message](ctx, s.client, opNotificationsCancel, arguments{path: []string{messageID}}, opts)
}

// Deliveries: List a message's deliveries.
//
// Shows what became of the message at each subscription.
func (s *NotificationsService) Deliveries(ctx context.Context, messageID string, params *NotificationsDeliveriesParams, opts ...RequestOption) (*DeliveryPage, error) {
	return fetch[DeliveryPage](ctx, s.client, opNotificationsDeliveries, arguments{path: []string{messageID}, query: params}, opts)
}

// DeliveriesAll yields the items of every page of Deliveries, and fetches a page when it is reached.
// An error is the last thing yielded.
func (s *NotificationsService) DeliveriesAll(ctx context.Context, messageID string, params *NotificationsDeliveriesParams, opts ...RequestOption) iter.Seq2[Delivery, error] {
	return walk[DeliveryPage, Delivery](ctx, s.client, opNotificationsDeliveries, arguments{path: []string{messageID}, query: params}, opts)
}

// History: Export a message's deliveries.
//
// Starts a CSV export of the deliveries, or returns the one that is under way or not yet expired. Call
// it again until `download_url` is set.
func (s *NotificationsService) History(ctx context.Context, messageID string, opts ...RequestOption) (*Export, error) {
	return fetch[Export](ctx, s.client, opNotificationsHistory, arguments{path: []string{messageID}}, opts)
}

// ExportEvents: Export a message's events.
//
// Starts a CSV export of its sends, deliveries, opens, clicks and failures. Follow the job with
// `exports.get`.
func (s *NotificationsService) ExportEvents(ctx context.Context, messageID string, opts ...RequestOption) (*Export, error) {
	return fetch[Export](ctx, s.client, opNotificationsExportEvents, arguments{path: []string{messageID}}, opts)
}

// NotificationsListParams holds the parameters of [NotificationsService.List].
type NotificationsListParams struct {
	// The most items on a page.
	Limit *int64 `json:"limit,omitzero"`
	// The `next_cursor` of the page before.
	Cursor *string `json:"cursor,omitzero"`
	// The order of the list. The default, `-created_at`, is newest first.
	Sort SortOrder `json:"sort,omitzero"`
	// Only messages from this source.
	Source MessageSource `json:"source,omitzero"`
	// Another name for `source`.
	Kind MessageSource `json:"kind,omitzero"`
	// Only this status.
	Status MessageStatus `json:"status,omitzero"`
	// Only messages with this label.
	Label *string `json:"label,omitzero"`
}

// NotificationsDeliveriesParams holds the parameters of [NotificationsService.Deliveries].
type NotificationsDeliveriesParams struct {
	// The most items on a page.
	Limit *int64 `json:"limit,omitzero"`
	// The `next_cursor` of the page before.
	Cursor *string `json:"cursor,omitzero"`
	// The order of the list. The default, `-created_at`, is newest first.
	Sort SortOrder `json:"sort,omitzero"`
	// Only this status.
	Status DeliveryStatus `json:"status,omitzero"`
}

// OrganizationService: The account that owns the apps: its members, audit log and usage.
type OrganizationService struct{ client *Client }

// Get: Get the organization.
//
// Gives the organization that the key belongs to.
func (s *OrganizationService) Get(ctx context.Context, opts ...RequestOption) (*Organization, error) {
	return fetch[Organization](ctx, s.client, opOrganizationGet, arguments{}, opts)
}

// Members: List members.
//
// Lists everyone with access to the organization.
func (s *OrganizationService) Members(ctx context.Context, opts ...RequestOption) (*MemberList, error) {
	return fetch[MemberList](ctx, s.client, opOrganizationMembers, arguments{}, opts)
}

// AuditLogs: List audit log entries.
//
// Lists changes to the organization and its apps.
func (s *OrganizationService) AuditLogs(ctx context.Context, params *OrganizationAuditLogsParams, opts ...RequestOption) (*AuditEntryPage, error) {
	return fetch[AuditEntryPage](ctx, s.client, opOrganizationAuditLogs, arguments{query: params}, opts)
}

// AuditLogsAll yields the items of every page of AuditLogs, and fetches a page when it is reached. An
// error is the last thing yielded.
func (s *OrganizationService) AuditLogsAll(ctx context.Context, params *OrganizationAuditLogsParams, opts ...RequestOption) iter.Seq2[AuditEntry, error] {
	return walk[AuditEntryPage, AuditEntry](ctx, s.client, opOrganizationAuditLogs, arguments{query: params}, opts)
}

// Usage: Get usage.
//
// Compares this month's usage with the plan's quotas, and breaks it down by app and by day.
func (s *OrganizationService) Usage(ctx context.Context, params *OrganizationUsageParams, opts ...RequestOption) (*UsageReport, error) {
	return fetch[UsageReport](ctx, s.client, opOrganizationUsage, arguments{query: params}, opts)
}

// OrganizationAuditLogsParams holds the parameters of [OrganizationService.AuditLogs].
type OrganizationAuditLogsParams struct {
	// The most items on a page.
	Limit *int64 `json:"limit,omitzero"`
	// The `next_cursor` of the page before.
	Cursor *string `json:"cursor,omitzero"`
	// The order of the list. The default, `-created_at`, is newest first.
	Sort SortOrder `json:"sort,omitzero"`
	// Only this action.
	Action *string `json:"action,omitzero"`
	// Only changes by this key or account.
	ActorID *string `json:"actor_id,omitzero"`
	// Only changes to this app.
	AppID *string `json:"app_id,omitzero"`
	// Only changes at or after this time.
	From time.Time `json:"from,omitzero"`
	// Only changes before this time.
	To time.Time `json:"to,omitzero"`
}

// OrganizationUsageParams holds the parameters of [OrganizationService.Usage].
type OrganizationUsageParams struct {
	// How many days `daily` covers.
	Days *int64 `json:"days,omitzero"`
}

// PreferencesService: Categories of messages, and which of them each user wants.
type PreferencesService struct{ client *Client }

// ListCategories: List categories.
//
// Lists every category of the app, in the order of `position`.
func (s *PreferencesService) ListCategories(ctx context.Context, opts ...RequestOption) (*CategoryList, error) {
	return fetch[CategoryList](ctx, s.client, opPreferencesListCategories, arguments{}, opts)
}

// CreateCategory: Create a category.
//
// Adds a kind of message that users can opt in to or out of. A key that is taken is a conflict.
func (s *PreferencesService) CreateCategory(ctx context.Context, body *CategoryInput, opts ...RequestOption) (*Category, error) {
	return fetch[Category](ctx, s.client, opPreferencesCreateCategory, arguments{body: body}, opts)
}

// UpdateCategory: Update a category.
//
// Changes the fields that are sent. The key cannot change.
func (s *PreferencesService) UpdateCategory(ctx context.Context, categoryID string, body *CategoryPatchInput, opts ...RequestOption) (*Category, error) {
	return fetch[Category](ctx, s.client, opPreferencesUpdateCategory, arguments{path: []string{categoryID}, body: body}, opts)
}

// DeleteCategory: Delete a category.
//
// Deletes the category and every user's choices for it.
func (s *PreferencesService) DeleteCategory(ctx context.Context, categoryID string, opts ...RequestOption) (*OK, error) {
	return fetch[OK](ctx, s.client, opPreferencesDeleteCategory, arguments{path: []string{categoryID}}, opts)
}

// GetUser: Get a user's preferences.
//
// Returns what applies for each category, and a further row for each choice about one channel. A
// choice for one channel beats a choice for all, which beats the category's default.
func (s *PreferencesService) GetUser(ctx context.Context, label string, value string, opts ...RequestOption) (*UserPreferences, error) {
	return fetch[UserPreferences](ctx, s.client, opPreferencesGetUser, arguments{path: []string{label, value}}, opts)
}

// SetUser: Set a user's preferences.
//
// Changes only the pairs of category and channel that are listed. An unknown category is a 404.
func (s *PreferencesService) SetUser(ctx context.Context, label string, value string, body *UserPreferencesInput, opts ...RequestOption) (*UserPreferences, error) {
	return fetch[UserPreferences](ctx, s.client, opPreferencesSetUser, arguments{path: []string{label, value}, body: body}, opts)
}

// SegmentsService: Saved filters that name a group of users.
type SegmentsService struct{ client *Client }

// List: List segments.
//
// Lists the app's segments, each with its last estimate.
func (s *SegmentsService) List(ctx context.Context, params *SegmentsListParams, opts ...RequestOption) (*SegmentPage, error) {
	return fetch[SegmentPage](ctx, s.client, opSegmentsList, arguments{query: params}, opts)
}

// ListAll yields the items of every page of List, and fetches a page when it is reached. An error is
// the last thing yielded.
func (s *SegmentsService) ListAll(ctx context.Context, params *SegmentsListParams, opts ...RequestOption) iter.Seq2[Segment, error] {
	return walk[SegmentPage, Segment](ctx, s.client, opSegmentsList, arguments{query: params}, opts)
}

// Create: Create a segment.
//
// Saves a filter under a name, for use in targets and campaigns.
func (s *SegmentsService) Create(ctx context.Context, body *SegmentInput, opts ...RequestOption) (*Segment, error) {
	return fetch[Segment](ctx, s.client, opSegmentsCreate, arguments{body: body}, opts)
}

// Preview: Preview a filter.
//
// Counts the users that a filter matches and shows a few of them. Nothing is saved.
func (s *SegmentsService) Preview(ctx context.Context, body *SegmentPreviewInput, opts ...RequestOption) (*SegmentPreview, error) {
	return fetch[SegmentPreview](ctx, s.client, opSegmentsPreview, arguments{body: body}, opts)
}

// Get: Get a segment.
//
// Returns a segment with its filter and last estimate.
func (s *SegmentsService) Get(ctx context.Context, segmentID string, opts ...RequestOption) (*Segment, error) {
	return fetch[Segment](ctx, s.client, opSegmentsGet, arguments{path: []string{segmentID}}, opts)
}

// Update: Update a segment.
//
// A new `definition` replaces the old one whole and clears the estimate.
func (s *SegmentsService) Update(ctx context.Context, segmentID string, body *SegmentPatchInput, opts ...RequestOption) (*Segment, error) {
	return fetch[Segment](ctx, s.client, opSegmentsUpdate, arguments{path: []string{segmentID}, body: body}, opts)
}

// Delete: Delete a segment.
//
// Its users stay. A segment that an unfinished campaign uses cannot be deleted.
func (s *SegmentsService) Delete(ctx context.Context, segmentID string, opts ...RequestOption) (*OK, error) {
	return fetch[OK](ctx, s.client, opSegmentsDelete, arguments{path: []string{segmentID}}, opts)
}

// UsedBy: List the campaigns that use a segment.
//
// Lists every campaign whose audience includes or excludes the segment.
func (s *SegmentsService) UsedBy(ctx context.Context, segmentID string, opts ...RequestOption) (*SegmentCampaignList, error) {
	return fetch[SegmentCampaignList](ctx, s.client, opSegmentsUsedBy, arguments{path: []string{segmentID}}, opts)
}

// Estimate: Count a segment.
//
// Counts the members and stores the result as `estimated_count`. A count is reused for 10 minutes.
func (s *SegmentsService) Estimate(ctx context.Context, segmentID string, params *SegmentsEstimateParams, opts ...RequestOption) (*SegmentEstimate, error) {
	return fetch[SegmentEstimate](ctx, s.client, opSegmentsEstimate, arguments{path: []string{segmentID}, query: params}, opts)
}

// SegmentsListParams holds the parameters of [SegmentsService.List].
type SegmentsListParams struct {
	// The most items on a page.
	Limit *int64 `json:"limit,omitzero"`
	// The `next_cursor` of the page before.
	Cursor *string `json:"cursor,omitzero"`
	// The order of the list. The default, `-created_at`, is newest first.
	Sort SortOrder `json:"sort,omitzero"`
	// Only names that contain this text.
	Q *string `json:"q,omitzero"`
}

// SegmentsEstimateParams holds the parameters of [SegmentsService.Estimate].
type SegmentsEstimateParams struct {
	// Counts afresh and in full.
	Force *bool `json:"force,omitzero"`
}

// SubscriptionsService: The devices, browsers, email addresses and phone numbers at which users are
// reached.
type SubscriptionsService struct{ client *Client }

// Get: Get a subscription.
//
// Returns a subscription with its status and device.
func (s *SubscriptionsService) Get(ctx context.Context, subscriptionID string, opts ...RequestOption) (*Subscription, error) {
	return fetch[Subscription](ctx, s.client, opSubscriptionsGet, arguments{path: []string{subscriptionID}}, opts)
}

// Update: Update a subscription.
//
// Changes the fields that are sent; `device` is merged key by key. A token that another subscription
// holds is a conflict.
func (s *SubscriptionsService) Update(ctx context.Context, subscriptionID string, body *SubscriptionPatchInput, opts ...RequestOption) (*Subscription, error) {
	return fetch[Subscription](ctx, s.client, opSubscriptionsUpdate, arguments{path: []string{subscriptionID}, body: body}, opts)
}

// Delete: Delete a subscription.
//
// Removes the subscription and keeps its user. To remember an opt-out, set its `status` to
// `unsubscribed` instead.
func (s *SubscriptionsService) Delete(ctx context.Context, subscriptionID string, opts ...RequestOption) (*OK, error) {
	return fetch[OK](ctx, s.client, opSubscriptionsDelete, arguments{path: []string{subscriptionID}}, opts)
}

// GetUserIdentity: Get the ids of a subscription's user.
//
// Returns every id of the user who owns the subscription.
func (s *SubscriptionsService) GetUserIdentity(ctx context.Context, subscriptionID string, opts ...RequestOption) (*UserIdentity, error) {
	return fetch[UserIdentity](ctx, s.client, opSubscriptionsGetUserIdentity, arguments{path: []string{subscriptionID}}, opts)
}

// SetOwner: Give a subscription to a user.
//
// Attaches the subscription to the user with this external id, who is created if there is none.
func (s *SubscriptionsService) SetOwner(ctx context.Context, subscriptionID string, body *SubscriptionOwnerInput, opts ...RequestOption) (*Subscription, error) {
	return fetch[Subscription](ctx, s.client, opSubscriptionsSetOwner, arguments{path: []string{subscriptionID}, body: body}, opts)
}

// UpdateByToken: Update a subscription by its token.
//
// Works like `subscriptions.update`, for when you have the token and not the id.
func (s *SubscriptionsService) UpdateByToken(ctx context.Context, tokenType SubscriptionTokenType, token string, body *SubscriptionPatchInput, opts ...RequestOption) (*Subscription, error) {
	return fetch[Subscription](ctx, s.client, opSubscriptionsUpdateByToken, arguments{path: []string{string(tokenType), token}, body: body}, opts)
}

// SuppressionsService: Email addresses and phone numbers that must get nothing.
type SuppressionsService struct{ client *Client }

// List: List suppressions.
//
// Addresses are stored only as a digest, so `value` finds one by exact match and the list shows them
// masked.
func (s *SuppressionsService) List(ctx context.Context, params *SuppressionsListParams, opts ...RequestOption) (*SuppressionPage, error) {
	return fetch[SuppressionPage](ctx, s.client, opSuppressionsList, arguments{query: params}, opts)
}

// ListAll yields the items of every page of List, and fetches a page when it is reached. An error is
// the last thing yielded.
func (s *SuppressionsService) ListAll(ctx context.Context, params *SuppressionsListParams, opts ...RequestOption) iter.Seq2[Suppression, error] {
	return walk[SuppressionPage, Suppression](ctx, s.client, opSuppressionsList, arguments{query: params}, opts)
}

// Create: Suppress an address.
//
// Stops email or SMS to an address. Suppressing it again updates its entry.
func (s *SuppressionsService) Create(ctx context.Context, body *SuppressionInput, opts ...RequestOption) (*Suppression, error) {
	return fetch[Suppression](ctx, s.client, opSuppressionsCreate, arguments{body: body}, opts)
}

// Remove: Remove a suppression.
//
// The address can be sent to again.
func (s *SuppressionsService) Remove(ctx context.Context, suppressionID string, opts ...RequestOption) (*OK, error) {
	return fetch[OK](ctx, s.client, opSuppressionsRemove, arguments{path: []string{suppressionID}}, opts)
}

// SuppressionsListParams holds the parameters of [SuppressionsService.List].
type SuppressionsListParams struct {
	// The most items on a page.
	Limit *int64 `json:"limit,omitzero"`
	// The `next_cursor` of the page before.
	Cursor *string `json:"cursor,omitzero"`
	// The order of the list. The default, `-created_at`, is newest first.
	Sort SortOrder `json:"sort,omitzero"`
	// Only this channel.
	Channel SuppressionChannel `json:"channel,omitzero"`
	// Only this reason.
	Reason SuppressionReason `json:"reason,omitzero"`
	// Only this address or number.
	Value *string `json:"value,omitzero"`
}

// TemplatesService: Saved, versioned content with Liquid variables.
type TemplatesService struct{ client *Client }

// List: List templates.
//
// Each template comes with the content of its current version.
func (s *TemplatesService) List(ctx context.Context, params *TemplatesListParams, opts ...RequestOption) (*TemplatePage, error) {
	return fetch[TemplatePage](ctx, s.client, opTemplatesList, arguments{query: params}, opts)
}

// ListAll yields the items of every page of List, and fetches a page when it is reached. An error is
// the last thing yielded.
func (s *TemplatesService) ListAll(ctx context.Context, params *TemplatesListParams, opts ...RequestOption) iter.Seq2[Template, error] {
	return walk[TemplatePage, Template](ctx, s.client, opTemplatesList, arguments{query: params}, opts)
}

// Create: Create a template.
//
// The content becomes version 1. Its texts are Liquid, and can read `user.external_id`, `user.tags`,
// `user.properties` and `custom_data`.
func (s *TemplatesService) Create(ctx context.Context, body *TemplateInput, opts ...RequestOption) (*Template, error) {
	return fetch[Template](ctx, s.client, opTemplatesCreate, arguments{body: body}, opts)
}

// Get: Get a template.
//
// The template comes with the content of its current version.
func (s *TemplatesService) Get(ctx context.Context, templateID string, opts ...RequestOption) (*Template, error) {
	return fetch[Template](ctx, s.client, opTemplatesGet, arguments{path: []string{templateID}}, opts)
}

// Update: Update a template.
//
// Content that differs from the current version replaces it whole, as a new version. Other changes
// make no version.
func (s *TemplatesService) Update(ctx context.Context, templateID string, body *TemplatePatch, opts ...RequestOption) (*Template, error) {
	return fetch[Template](ctx, s.client, opTemplatesUpdate, arguments{path: []string{templateID}, body: body}, opts)
}

// Delete: Delete a template.
//
// Messages that were sent with it stay. It is a 409 while an unfinished campaign uses the template.
func (s *TemplatesService) Delete(ctx context.Context, templateID string, opts ...RequestOption) (*OK, error) {
	return fetch[OK](ctx, s.client, opTemplatesDelete, arguments{path: []string{templateID}}, opts)
}

// CopyToApp: Copy a template to another app.
//
// Makes a new template from the current version, in an app of the same organization that the key can
// reach.
func (s *TemplatesService) CopyToApp(ctx context.Context, templateID string, body *TemplateCopyInput, opts ...RequestOption) (*Template, error) {
	return fetch[Template](ctx, s.client, opTemplatesCopyToApp, arguments{path: []string{templateID}, body: body}, opts)
}

// Versions: List the versions of a template.
//
// The newest version comes first.
func (s *TemplatesService) Versions(ctx context.Context, templateID string, opts ...RequestOption) (*TemplateVersionList, error) {
	return fetch[TemplateVersionList](ctx, s.client, opTemplatesVersions, arguments{path: []string{templateID}}, opts)
}

// Stats: Get the results of a template.
//
// Sums the messages that used any version of the template.
func (s *TemplatesService) Stats(ctx context.Context, templateID string, opts ...RequestOption) (*TemplateStats, error) {
	return fetch[TemplateStats](ctx, s.client, opTemplatesStats, arguments{path: []string{templateID}}, opts)
}

// Render: Preview a template.
//
// Renders the template for a sample user on one channel. Nothing is sent or stored.
func (s *TemplatesService) Render(ctx context.Context, templateID string, body *TemplateRenderInput, opts ...RequestOption) (*TemplatePreview, error) {
	return fetch[TemplatePreview](ctx, s.client, opTemplatesRender, arguments{path: []string{templateID}, body: body}, opts)
}

// TemplatesListParams holds the parameters of [TemplatesService.List].
type TemplatesListParams struct {
	// The most items on a page.
	Limit *int64 `json:"limit,omitzero"`
	// The `next_cursor` of the page before.
	Cursor *string `json:"cursor,omitzero"`
	// The order of the list. The default, `-created_at`, is newest first.
	Sort SortOrder `json:"sort,omitzero"`
	// Only templates whose name contains this.
	Q *string `json:"q,omitzero"`
	// Only this channel.
	Channel Channel `json:"channel,omitzero"`
}

// UsersService: The people that you send to, with their ids, tags and properties.
type UsersService struct{ client *Client }

// List: List users.
//
// Lists the app's users, without those that were merged or deleted. To visit each user exactly once,
// sort by `created_at`, which never changes.
func (s *UsersService) List(ctx context.Context, params *UsersListParams, opts ...RequestOption) (*UserPage, error) {
	return fetch[UserPage](ctx, s.client, opUsersList, arguments{query: params}, opts)
}

// ListAll yields the items of every page of List, and fetches a page when it is reached. An error is
// the last thing yielded.
func (s *UsersService) ListAll(ctx context.Context, params *UsersListParams, opts ...RequestOption) iter.Seq2[User, error] {
	return walk[UserPage, User](ctx, s.client, opUsersList, arguments{query: params}, opts)
}

// Upsert: Create or update a user.
//
// Finds the user by external id, or creates one, and answers 201 either way. Tags and properties are
// merged key by key, and subscriptions are matched by token. An alias that another user holds is a
// conflict.
func (s *UsersService) Upsert(ctx context.Context, body *UserInput, opts ...RequestOption) (*UserDetail, error) {
	return fetch[UserDetail](ctx, s.client, opUsersUpsert, arguments{body: body}, opts)
}

// Search: Search users.
//
// Lists the users that a filter matches. The paging fields travel in the body.
func (s *UsersService) Search(ctx context.Context, body *UserSearchInput, opts ...RequestOption) (*UserPage, error) {
	return fetch[UserPage](ctx, s.client, opUsersSearch, arguments{body: body}, opts)
}

// SearchAll yields the items of every page of Search, and fetches a page when it is reached. An error
// is the last thing yielded.
func (s *UsersService) SearchAll(ctx context.Context, body *UserSearchInput, opts ...RequestOption) iter.Seq2[User, error] {
	return walk[UserPage, User](ctx, s.client, opUsersSearch, arguments{body: body}, opts)
}

// GetByAlias: Get a user.
//
// Finds a user by any of their ids, and returns them with their aliases and subscriptions.
func (s *UsersService) GetByAlias(ctx context.Context, label string, value string, opts ...RequestOption) (*UserDetail, error) {
	return fetch[UserDetail](ctx, s.client, opUsersGetByAlias, arguments{path: []string{label, value}}, opts)
}

// Update: Update a user.
//
// Merges tags and properties key by key, and adds `deltas` to the counters. A repeated request adds
// them again.
func (s *UsersService) Update(ctx context.Context, label string, value string, body *UserPatch, opts ...RequestOption) (*UserDetail, error) {
	return fetch[UserDetail](ctx, s.client, opUsersUpdate, arguments{path: []string{label, value}, body: body}, opts)
}

// Delete: Delete a user.
//
// Erases the user and their subscriptions. Their events stay, with no properties and no link to them.
func (s *UsersService) Delete(ctx context.Context, label string, value string, opts ...RequestOption) (*OK, error) {
	return fetch[OK](ctx, s.client, opUsersDelete, arguments{path: []string{label, value}}, opts)
}

// GetIdentity: Get a user's ids.
//
// Returns the user's own id, external id and aliases.
func (s *UsersService) GetIdentity(ctx context.Context, label string, value string, opts ...RequestOption) (*UserIdentity, error) {
	return fetch[UserIdentity](ctx, s.client, opUsersGetIdentity, arguments{path: []string{label, value}}, opts)
}

// AddAliases: Add aliases to a user.
//
// A user has one value for each label, so a label that is already set is overwritten. `hs_id` cannot
// be set, and an alias that another user holds is a conflict.
func (s *UsersService) AddAliases(ctx context.Context, label string, value string, body *UserIdentity, opts ...RequestOption) (*UserDetail, error) {
	return fetch[UserDetail](ctx, s.client, opUsersAddAliases, arguments{path: []string{label, value}, body: body}, opts)
}

// RemoveAlias: Remove an alias.
//
// The user can no longer be found by it, and another user may take it.
func (s *UsersService) RemoveAlias(ctx context.Context, label string, value string, aliasLabel string, opts ...RequestOption) (*UserDetail, error) {
	return fetch[UserDetail](ctx, s.client, opUsersRemoveAlias, arguments{path: []string{label, value, aliasLabel}}, opts)
}

// Export: Export a user's data.
//
// Returns the user with their subscriptions and recent events, to answer a request for personal data.
// It has a narrower rate limit of its own.
func (s *UsersService) Export(ctx context.Context, label string, value string, opts ...RequestOption) (*UserExport, error) {
	return fetch[UserExport](ctx, s.client, opUsersExport, arguments{path: []string{label, value}}, opts)
}

// AddSubscription: Add a subscription to a user.
//
// If the app already has the token, that subscription is updated and moves to this user.
func (s *UsersService) AddSubscription(ctx context.Context, label string, value string, body *SubscriptionInput, opts ...RequestOption) (*Subscription, error) {
	return fetch[Subscription](ctx, s.client, opUsersAddSubscription, arguments{path: []string{label, value}, body: body}, opts)
}

// UsersListParams holds the parameters of [UsersService.List].
type UsersListParams struct {
	// The most items on a page.
	Limit *int64 `json:"limit,omitzero"`
	// The `next_cursor` of the page before.
	Cursor *string `json:"cursor,omitzero"`
	// The order of the list. The default, `-created_at`, is newest first.
	Sort UserSortOrder `json:"sort,omitzero"`
	// A user's id, or part of an external id or alias value.
	Q *string `json:"q,omitzero"`
	// Only users with this tag, as `key:value`.
	Tag *string `json:"tag,omitzero"`
	// Only users last active after this time.
	LastActiveAfter time.Time `json:"last_active_after,omitzero"`
	// Only users last active before this time.
	LastActiveBefore time.Time `json:"last_active_before,omitzero"`
}

// WebhooksService: Endpoints of yours that are told when something happens.
type WebhooksService struct{ client *Client }

// List: List webhooks.
//
// Lists the app's webhooks, without their secrets.
func (s *WebhooksService) List(ctx context.Context, opts ...RequestOption) (*WebhookList, error) {
	return fetch[WebhookList](ctx, s.client, opWebhooksList, arguments{}, opts)
}

// Create: Create a webhook.
//
// Keep the `secret` from the answer: you need it to verify the signature of each request.
func (s *WebhooksService) Create(ctx context.Context, body *WebhookInput, opts ...RequestOption) (*WebhookWithSecret, error) {
	return fetch[WebhookWithSecret](ctx, s.client, opWebhooksCreate, arguments{body: body}, opts)
}

// Get: Get a webhook.
//
// Gives the webhook and its recent health.
func (s *WebhooksService) Get(ctx context.Context, webhookID string, opts ...RequestOption) (*Webhook, error) {
	return fetch[Webhook](ctx, s.client, opWebhooksGet, arguments{path: []string{webhookID}}, opts)
}

// Update: Update a webhook.
//
// `events` and `headers` are replaced whole.
func (s *WebhooksService) Update(ctx context.Context, webhookID string, body *WebhookPatch, opts ...RequestOption) (*Webhook, error) {
	return fetch[Webhook](ctx, s.client, opWebhooksUpdate, arguments{path: []string{webhookID}, body: body}, opts)
}

// Delete: Delete a webhook.
//
// Events that were still waiting for it are dropped.
func (s *WebhooksService) Delete(ctx context.Context, webhookID string, opts ...RequestOption) (*OK, error) {
	return fetch[OK](ctx, s.client, opWebhooksDelete, arguments{path: []string{webhookID}}, opts)
}

// RotateSecret: Rotate a webhook's secret.
//
// For 24 hours, requests carry a signature for both the old and the new secret.
func (s *WebhooksService) RotateSecret(ctx context.Context, webhookID string, opts ...RequestOption) (*WebhookWithSecret, error) {
	return fetch[WebhookWithSecret](ctx, s.client, opWebhooksRotateSecret, arguments{path: []string{webhookID}}, opts)
}

// Test: Test a webhook.
//
// Sends a `webhook.test` event now, and gives the outcome.
func (s *WebhooksService) Test(ctx context.Context, webhookID string, opts ...RequestOption) (*WebhookDeliveryDetail, error) {
	return fetch[WebhookDeliveryDetail](ctx, s.client, opWebhooksTest, arguments{path: []string{webhookID}}, opts)
}

// Deliveries: List a webhook's deliveries.
//
// Shows what was sent to the webhook, and how it answered.
func (s *WebhooksService) Deliveries(ctx context.Context, webhookID string, params *WebhooksDeliveriesParams, opts ...RequestOption) (*WebhookDeliveryPage, error) {
	return fetch[WebhookDeliveryPage](ctx, s.client, opWebhooksDeliveries, arguments{path: []string{webhookID}, query: params}, opts)
}

// DeliveriesAll yields the items of every page of Deliveries, and fetches a page when it is reached.
// An error is the last thing yielded.
func (s *WebhooksService) DeliveriesAll(ctx context.Context, webhookID string, params *WebhooksDeliveriesParams, opts ...RequestOption) iter.Seq2[WebhookDelivery, error] {
	return walk[WebhookDeliveryPage, WebhookDelivery](ctx, s.client, opWebhooksDeliveries, arguments{path: []string{webhookID}, query: params}, opts)
}

// Replay: Replay a webhook delivery.
//
// Sends the event again now, under the same event id, and gives the outcome.
func (s *WebhooksService) Replay(ctx context.Context, deliveryID string, opts ...RequestOption) (*WebhookDeliveryDetail, error) {
	return fetch[WebhookDeliveryDetail](ctx, s.client, opWebhooksReplay, arguments{path: []string{deliveryID}}, opts)
}

// WebhooksDeliveriesParams holds the parameters of [WebhooksService.Deliveries].
type WebhooksDeliveriesParams struct {
	// The most items on a page.
	Limit *int64 `json:"limit,omitzero"`
	// The `next_cursor` of the page before.
	Cursor *string `json:"cursor,omitzero"`
	// The order of the list. The default, `-created_at`, is newest first.
	Sort SortOrder `json:"sort,omitzero"`
	// Only this status.
	Status WebhookDeliveryStatus `json:"status,omitzero"`
	// Only this type of event.
	EventType *string `json:"event_type,omitzero"`
}

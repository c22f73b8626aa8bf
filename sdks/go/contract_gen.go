// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.

package pushizo

// Version is the version of this package.
const Version = "1.0.0"

// DefaultBaseURL is the address of the hosted API.
const DefaultBaseURL = "https://api.pushizo.com"

// The values of [Error.Code]. The server may add more.
const (
	// The request breaks a rule of the contract. `details.issues` names each field and its fault.
	CodeValidationError = "HS_VALIDATION_ERROR"
	// The request cannot be read: broken JSON, a wrong content type, or a body past the size or nesting
	// limit.
	CodeBadRequest = "HS_BAD_REQUEST"
	// The API key is missing, unknown, expired, revoked, or used from outside its IP allowlist.
	CodeUnauthenticated = "HS_UNAUTHENTICATED"
	// The key or the proof does not allow this, or the organization is suspended.
	CodeForbidden = "HS_FORBIDDEN"
	// The resource belongs to another tenant. The reference server answers 404 instead.
	CodeTenantMismatch = "HS_TENANT_MISMATCH"
	// The plan lacks a feature. `details` has `feature` and `plan`.
	CodePlanFeatureRequired = "HS_PLAN_FEATURE_REQUIRED"
	// There is no such resource within reach of the key.
	CodeNotFound = "HS_NOT_FOUND"
	// The present state of the resource does not allow this.
	CodeConflict = "HS_CONFLICT"
	// The idempotency key was already used for a different request.
	CodeIdempotencyConflict = "HS_IDEMPOTENCY_CONFLICT"
	// The first request with this idempotency key is still running. Retry with the same key.
	CodeIdempotencyInProgress = "HS_IDEMPOTENCY_IN_PROGRESS"
	// The target matches nobody. The reference server answers 202 with an estimate of 0 instead.
	CodeNoRecipients = "HS_NO_RECIPIENTS"
	// The channel has no usable provider.
	CodeChannelNotConfigured = "HS_CHANNEL_NOT_CONFIGURED"
	// The content cannot be used on the channel.
	CodeContentInvalid = "HS_CONTENT_INVALID"
	// The token or address cannot be used.
	CodeSubscriptionInvalid = "HS_SUBSCRIPTION_INVALID"
	// The request is well formed but cannot be carried out.
	CodeUnprocessable = "HS_UNPROCESSABLE"
	// Too many requests. Wait for `Retry-After` seconds.
	CodeRateLimited = "HS_RATE_LIMITED"
	// A quota of the plan is spent, so waiting does not help. `details` has `metric`, `limit` and `used`.
	CodeQuotaExceeded = "HS_QUOTA_EXCEEDED"
	// The server failed.
	CodeInternal = "HS_INTERNAL"
	// The server does not offer this operation.
	CodeNotImplemented = "HS_NOT_IMPLEMENTED"
	// A delivery provider cannot be reached.
	CodeProviderUnavailable = "HS_PROVIDER_UNAVAILABLE"
	// The server cannot take requests for now.
	CodeServiceUnavailable = "HS_SERVICE_UNAVAILABLE"
)

var (
	opAnalyticsOverview            = &operation{id: "analytics.overview", method: "GET", path: "/v1/apps/{app_id}/analytics/overview", appID: inPath, safeToRepeat: true}
	opAnalyticsMessages            = &operation{id: "analytics.messages", method: "GET", path: "/v1/apps/{app_id}/analytics/messages", appID: inPath, format: inQuery, safeToRepeat: true}
	opAnalyticsSubscriptions       = &operation{id: "analytics.subscriptions", method: "GET", path: "/v1/apps/{app_id}/analytics/subscriptions", appID: inPath, format: inQuery, safeToRepeat: true}
	opAnalyticsEvents              = &operation{id: "analytics.events", method: "GET", path: "/v1/apps/{app_id}/analytics/events", appID: inPath, format: inQuery, safeToRepeat: true}
	opAnalyticsConversions         = &operation{id: "analytics.conversions", method: "GET", path: "/v1/apps/{app_id}/analytics/conversions", appID: inPath, format: inQuery, safeToRepeat: true}
	opAnalyticsFunnel              = &operation{id: "analytics.funnel", method: "POST", path: "/v1/apps/{app_id}/analytics/funnels", appID: inPath, format: inBody, safeToRepeat: true}
	opAnalyticsProviders           = &operation{id: "analytics.providers", method: "GET", path: "/v1/apps/{app_id}/analytics/providers", appID: inPath, format: inQuery, safeToRepeat: true}
	opAnalyticsEngagement          = &operation{id: "analytics.engagement", method: "GET", path: "/v1/apps/{app_id}/analytics/engagement", appID: inPath, format: inQuery, safeToRepeat: true}
	opAnalyticsRetention           = &operation{id: "analytics.retention", method: "GET", path: "/v1/apps/{app_id}/analytics/retention", appID: inPath, format: inQuery, safeToRepeat: true}
	opAPIKeysList                  = &operation{id: "apiKeys.list", method: "GET", path: "/v1/apps/{app_id}/api-keys", appID: inPath, safeToRepeat: true}
	opAPIKeysCreate                = &operation{id: "apiKeys.create", method: "POST", path: "/v1/apps/{app_id}/api-keys", appID: inPath}
	opAPIKeysUpdate                = &operation{id: "apiKeys.update", method: "PATCH", path: "/v1/apps/{app_id}/api-keys/{key_id}", appID: inPath, safeToRepeat: true}
	opAPIKeysRevoke                = &operation{id: "apiKeys.revoke", method: "DELETE", path: "/v1/apps/{app_id}/api-keys/{key_id}", appID: inPath, safeToRepeat: true}
	opAPIKeysRotate                = &operation{id: "apiKeys.rotate", method: "POST", path: "/v1/apps/{app_id}/api-keys/{key_id}/rotate", appID: inPath}
	opAppsList                     = &operation{id: "apps.list", method: "GET", path: "/v1/apps", safeToRepeat: true}
	opAppsCreate                   = &operation{id: "apps.create", method: "POST", path: "/v1/apps"}
	opAppsGet                      = &operation{id: "apps.get", method: "GET", path: "/v1/apps/{app_id}", appID: inPath, safeToRepeat: true}
	opAppsUpdate                   = &operation{id: "apps.update", method: "PATCH", path: "/v1/apps/{app_id}", appID: inPath, safeToRepeat: true}
	opCampaignsList                = &operation{id: "campaigns.list", method: "GET", path: "/v1/apps/{app_id}/campaigns", appID: inPath, cursor: inQuery, safeToRepeat: true}
	opCampaignsCreate              = &operation{id: "campaigns.create", method: "POST", path: "/v1/apps/{app_id}/campaigns", appID: inPath}
	opCampaignsGet                 = &operation{id: "campaigns.get", method: "GET", path: "/v1/apps/{app_id}/campaigns/{campaign_id}", appID: inPath, safeToRepeat: true}
	opCampaignsUpdate              = &operation{id: "campaigns.update", method: "PATCH", path: "/v1/apps/{app_id}/campaigns/{campaign_id}", appID: inPath, safeToRepeat: true}
	opCampaignsDelete              = &operation{id: "campaigns.delete", method: "DELETE", path: "/v1/apps/{app_id}/campaigns/{campaign_id}", appID: inPath, safeToRepeat: true}
	opCampaignsSchedule            = &operation{id: "campaigns.schedule", method: "POST", path: "/v1/apps/{app_id}/campaigns/{campaign_id}/schedule", appID: inPath}
	opCampaignsSend                = &operation{id: "campaigns.send", method: "POST", path: "/v1/apps/{app_id}/campaigns/{campaign_id}/send", appID: inPath}
	opCampaignsPause               = &operation{id: "campaigns.pause", method: "POST", path: "/v1/apps/{app_id}/campaigns/{campaign_id}/pause", appID: inPath, safeToRepeat: true}
	opCampaignsResume              = &operation{id: "campaigns.resume", method: "POST", path: "/v1/apps/{app_id}/campaigns/{campaign_id}/resume", appID: inPath}
	opCampaignsCancel              = &operation{id: "campaigns.cancel", method: "POST", path: "/v1/apps/{app_id}/campaigns/{campaign_id}/cancel", appID: inPath, safeToRepeat: true}
	opCampaignsDuplicate           = &operation{id: "campaigns.duplicate", method: "POST", path: "/v1/apps/{app_id}/campaigns/{campaign_id}/duplicate", appID: inPath}
	opCampaignsApprove             = &operation{id: "campaigns.approve", method: "POST", path: "/v1/apps/{app_id}/campaigns/{campaign_id}/approve", appID: inPath}
	opCampaignsResendFailed        = &operation{id: "campaigns.resendFailed", method: "POST", path: "/v1/apps/{app_id}/campaigns/{campaign_id}/resend-failed", appID: inPath}
	opCampaignsSelectWinner        = &operation{id: "campaigns.selectWinner", method: "POST", path: "/v1/apps/{app_id}/campaigns/{campaign_id}/winner", appID: inPath}
	opCampaignsStats               = &operation{id: "campaigns.stats", method: "GET", path: "/v1/apps/{app_id}/campaigns/{campaign_id}/stats", appID: inPath, safeToRepeat: true}
	opCampaignsVariantStats        = &operation{id: "campaigns.variantStats", method: "GET", path: "/v1/apps/{app_id}/campaigns/{campaign_id}/variants/stats", appID: inPath, safeToRepeat: true}
	opCampaignsDeliveries          = &operation{id: "campaigns.deliveries", method: "GET", path: "/v1/apps/{app_id}/campaigns/{campaign_id}/deliveries", appID: inPath, cursor: inQuery, safeToRepeat: true}
	opCampaignsMessages            = &operation{id: "campaigns.messages", method: "GET", path: "/v1/apps/{app_id}/campaigns/{campaign_id}/messages", appID: inPath, safeToRepeat: true}
	opChannelsList                 = &operation{id: "channels.list", method: "GET", path: "/v1/apps/{app_id}/channels", appID: inPath, safeToRepeat: true}
	opChannelsUpsert               = &operation{id: "channels.upsert", method: "PUT", path: "/v1/apps/{app_id}/channels/{channel}", appID: inPath, safeToRepeat: true}
	opChannelsValidate             = &operation{id: "channels.validate", method: "POST", path: "/v1/apps/{app_id}/channels/{channel}/validate", appID: inPath, safeToRepeat: true}
	opEventsSend                   = &operation{id: "events.send", method: "POST", path: "/v1/apps/{app_id}/events", appID: inPath}
	opEventsListDefinitions        = &operation{id: "events.listDefinitions", method: "GET", path: "/v1/apps/{app_id}/events/definitions", appID: inPath, cursor: inQuery, safeToRepeat: true}
	opEventsGetDefinition          = &operation{id: "events.getDefinition", method: "GET", path: "/v1/apps/{app_id}/events/definitions/{name}", appID: inPath, safeToRepeat: true}
	opEventsUpdateDefinition       = &operation{id: "events.updateDefinition", method: "PATCH", path: "/v1/apps/{app_id}/events/definitions/{name}", appID: inPath, safeToRepeat: true}
	opExportsList                  = &operation{id: "exports.list", method: "GET", path: "/v1/apps/{app_id}/exports", appID: inPath, cursor: inQuery, safeToRepeat: true}
	opExportsCreate                = &operation{id: "exports.create", method: "POST", path: "/v1/apps/{app_id}/exports", appID: inPath}
	opExportsGet                   = &operation{id: "exports.get", method: "GET", path: "/v1/apps/{app_id}/exports/{export_id}", appID: inPath, safeToRepeat: true}
	opIdentityKeysList             = &operation{id: "identityKeys.list", method: "GET", path: "/v1/apps/{app_id}/identity-keys", appID: inPath, safeToRepeat: true}
	opIdentityKeysCreate           = &operation{id: "identityKeys.create", method: "POST", path: "/v1/apps/{app_id}/identity-keys", appID: inPath}
	opIdentityKeysRevoke           = &operation{id: "identityKeys.revoke", method: "DELETE", path: "/v1/apps/{app_id}/identity-keys/{key_id}", appID: inPath, safeToRepeat: true}
	opImportsList                  = &operation{id: "imports.list", method: "GET", path: "/v1/apps/{app_id}/imports", appID: inPath, cursor: inQuery, safeToRepeat: true}
	opImportsCreate                = &operation{id: "imports.create", method: "POST", path: "/v1/apps/{app_id}/imports", appID: inPath}
	opImportsGet                   = &operation{id: "imports.get", method: "GET", path: "/v1/apps/{app_id}/imports/{import_id}", appID: inPath, safeToRepeat: true}
	opInAppMessagesList            = &operation{id: "inAppMessages.list", method: "GET", path: "/v1/apps/{app_id}/in-app-messages", appID: inPath, cursor: inQuery, safeToRepeat: true}
	opInAppMessagesCreate          = &operation{id: "inAppMessages.create", method: "POST", path: "/v1/apps/{app_id}/in-app-messages", appID: inPath}
	opInAppMessagesGet             = &operation{id: "inAppMessages.get", method: "GET", path: "/v1/apps/{app_id}/in-app-messages/{message_id}", appID: inPath, safeToRepeat: true}
	opInAppMessagesUpdate          = &operation{id: "inAppMessages.update", method: "PATCH", path: "/v1/apps/{app_id}/in-app-messages/{message_id}", appID: inPath, safeToRepeat: true}
	opInAppMessagesDelete          = &operation{id: "inAppMessages.delete", method: "DELETE", path: "/v1/apps/{app_id}/in-app-messages/{message_id}", appID: inPath, safeToRepeat: true}
	opInAppMessagesSetStatus       = &operation{id: "inAppMessages.setStatus", method: "POST", path: "/v1/apps/{app_id}/in-app-messages/{message_id}/status", appID: inPath, safeToRepeat: true}
	opInboxList                    = &operation{id: "inbox.list", method: "GET", path: "/v1/apps/{app_id}/users/by/{label}/{value}/inbox", appID: inPath, cursor: inQuery, safeToRepeat: true}
	opInboxReadAll                 = &operation{id: "inbox.readAll", method: "POST", path: "/v1/apps/{app_id}/users/by/{label}/{value}/inbox/read-all", appID: inPath, safeToRepeat: true}
	opInboxRead                    = &operation{id: "inbox.read", method: "POST", path: "/v1/apps/{app_id}/users/by/{label}/{value}/inbox/{item_id}/read", appID: inPath, safeToRepeat: true}
	opInboxArchive                 = &operation{id: "inbox.archive", method: "DELETE", path: "/v1/apps/{app_id}/users/by/{label}/{value}/inbox/{item_id}", appID: inPath, safeToRepeat: true}
	opJourneysList                 = &operation{id: "journeys.list", method: "GET", path: "/v1/apps/{app_id}/journeys", appID: inPath, cursor: inQuery, safeToRepeat: true}
	opJourneysCreate               = &operation{id: "journeys.create", method: "POST", path: "/v1/apps/{app_id}/journeys", appID: inPath}
	opJourneysGet                  = &operation{id: "journeys.get", method: "GET", path: "/v1/apps/{app_id}/journeys/{journey_id}", appID: inPath, safeToRepeat: true}
	opJourneysUpdate               = &operation{id: "journeys.update", method: "PATCH", path: "/v1/apps/{app_id}/journeys/{journey_id}", appID: inPath, safeToRepeat: true}
	opJourneysDelete               = &operation{id: "journeys.delete", method: "DELETE", path: "/v1/apps/{app_id}/journeys/{journey_id}", appID: inPath, safeToRepeat: true}
	opJourneysSaveDraft            = &operation{id: "journeys.saveDraft", method: "PUT", path: "/v1/apps/{app_id}/journeys/{journey_id}/draft", appID: inPath, safeToRepeat: true}
	opJourneysUpdateNode           = &operation{id: "journeys.updateNode", method: "PATCH", path: "/v1/apps/{app_id}/journeys/{journey_id}/nodes/{node_id}", appID: inPath, safeToRepeat: true}
	opJourneysVersions             = &operation{id: "journeys.versions", method: "GET", path: "/v1/apps/{app_id}/journeys/{journey_id}/versions", appID: inPath, safeToRepeat: true}
	opJourneysPublish              = &operation{id: "journeys.publish", method: "POST", path: "/v1/apps/{app_id}/journeys/{journey_id}/publish", appID: inPath}
	opJourneysPause                = &operation{id: "journeys.pause", method: "POST", path: "/v1/apps/{app_id}/journeys/{journey_id}/pause", appID: inPath, safeToRepeat: true}
	opJourneysResume               = &operation{id: "journeys.resume", method: "POST", path: "/v1/apps/{app_id}/journeys/{journey_id}/resume", appID: inPath}
	opJourneysArchive              = &operation{id: "journeys.archive", method: "POST", path: "/v1/apps/{app_id}/journeys/{journey_id}/archive", appID: inPath, safeToRepeat: true}
	opJourneysDuplicate            = &operation{id: "journeys.duplicate", method: "POST", path: "/v1/apps/{app_id}/journeys/{journey_id}/duplicate", appID: inPath}
	opJourneysStats                = &operation{id: "journeys.stats", method: "GET", path: "/v1/apps/{app_id}/journeys/{journey_id}/stats", appID: inPath, safeToRepeat: true}
	opJourneysListRuns             = &operation{id: "journeys.listRuns", method: "GET", path: "/v1/apps/{app_id}/journeys/{journey_id}/runs", appID: inPath, cursor: inQuery, safeToRepeat: true}
	opJourneysTriggerRun           = &operation{id: "journeys.triggerRun", method: "POST", path: "/v1/apps/{app_id}/journeys/{journey_id}/runs", appID: inPath}
	opJourneysGetRun               = &operation{id: "journeys.getRun", method: "GET", path: "/v1/apps/{app_id}/journeys/{journey_id}/runs/{run_id}", appID: inPath, safeToRepeat: true}
	opJourneysExitRun              = &operation{id: "journeys.exitRun", method: "DELETE", path: "/v1/apps/{app_id}/journeys/{journey_id}/runs/{run_id}", appID: inPath, safeToRepeat: true}
	opJourneysListForUser          = &operation{id: "journeys.listForUser", method: "GET", path: "/v1/apps/{app_id}/users/by/{label}/{value}/journeys", appID: inPath, safeToRepeat: true}
	opNotificationsList            = &operation{id: "notifications.list", method: "GET", path: "/v1/notifications", appID: inQuery, cursor: inQuery, safeToRepeat: true}
	opNotificationsCreate          = &operation{id: "notifications.create", method: "POST", path: "/v1/notifications", appID: inBody, keyed: true}
	opNotificationsEstimate        = &operation{id: "notifications.estimate", method: "POST", path: "/v1/notifications/estimate", appID: inBody, safeToRepeat: true}
	opNotificationsGet             = &operation{id: "notifications.get", method: "GET", path: "/v1/notifications/{message_id}", appID: inQuery, safeToRepeat: true}
	opNotificationsCancel          = &operation{id: "notifications.cancel", method: "DELETE", path: "/v1/notifications/{message_id}", appID: inQuery, safeToRepeat: true}
	opNotificationsDeliveries      = &operation{id: "notifications.deliveries", method: "GET", path: "/v1/notifications/{message_id}/deliveries", appID: inQuery, cursor: inQuery, safeToRepeat: true}
	opNotificationsHistory         = &operation{id: "notifications.history", method: "GET", path: "/v1/notifications/{message_id}/history", appID: inQuery, safeToRepeat: true}
	opNotificationsExportEvents    = &operation{id: "notifications.exportEvents", method: "POST", path: "/v1/notifications/{message_id}/export_events", appID: inQuery}
	opOrganizationGet              = &operation{id: "organization.get", method: "GET", path: "/v1/organization", safeToRepeat: true}
	opOrganizationMembers          = &operation{id: "organization.members", method: "GET", path: "/v1/organization/members", safeToRepeat: true}
	opOrganizationAuditLogs        = &operation{id: "organization.auditLogs", method: "GET", path: "/v1/organization/audit-logs", cursor: inQuery, safeToRepeat: true}
	opOrganizationUsage            = &operation{id: "organization.usage", method: "GET", path: "/v1/organization/usage", safeToRepeat: true}
	opPreferencesListCategories    = &operation{id: "preferences.listCategories", method: "GET", path: "/v1/apps/{app_id}/categories", appID: inPath, safeToRepeat: true}
	opPreferencesCreateCategory    = &operation{id: "preferences.createCategory", method: "POST", path: "/v1/apps/{app_id}/categories", appID: inPath}
	opPreferencesUpdateCategory    = &operation{id: "preferences.updateCategory", method: "PATCH", path: "/v1/apps/{app_id}/categories/{category_id}", appID: inPath, safeToRepeat: true}
	opPreferencesDeleteCategory    = &operation{id: "preferences.deleteCategory", method: "DELETE", path: "/v1/apps/{app_id}/categories/{category_id}", appID: inPath, safeToRepeat: true}
	opPreferencesGetUser           = &operation{id: "preferences.getUser", method: "GET", path: "/v1/apps/{app_id}/users/by/{label}/{value}/preferences", appID: inPath, safeToRepeat: true}
	opPreferencesSetUser           = &operation{id: "preferences.setUser", method: "PUT", path: "/v1/apps/{app_id}/users/by/{label}/{value}/preferences", appID: inPath, safeToRepeat: true}
	opSegmentsList                 = &operation{id: "segments.list", method: "GET", path: "/v1/apps/{app_id}/segments", appID: inPath, cursor: inQuery, safeToRepeat: true}
	opSegmentsCreate               = &operation{id: "segments.create", method: "POST", path: "/v1/apps/{app_id}/segments", appID: inPath}
	opSegmentsPreview              = &operation{id: "segments.preview", method: "POST", path: "/v1/apps/{app_id}/segments/preview", appID: inPath, safeToRepeat: true}
	opSegmentsGet                  = &operation{id: "segments.get", method: "GET", path: "/v1/apps/{app_id}/segments/{segment_id}", appID: inPath, safeToRepeat: true}
	opSegmentsUpdate               = &operation{id: "segments.update", method: "PATCH", path: "/v1/apps/{app_id}/segments/{segment_id}", appID: inPath, safeToRepeat: true}
	opSegmentsDelete               = &operation{id: "segments.delete", method: "DELETE", path: "/v1/apps/{app_id}/segments/{segment_id}", appID: inPath, safeToRepeat: true}
	opSegmentsUsedBy               = &operation{id: "segments.usedBy", method: "GET", path: "/v1/apps/{app_id}/segments/{segment_id}/campaigns", appID: inPath, safeToRepeat: true}
	opSegmentsEstimate             = &operation{id: "segments.estimate", method: "POST", path: "/v1/apps/{app_id}/segments/{segment_id}/estimate", appID: inPath, safeToRepeat: true}
	opSubscriptionsGet             = &operation{id: "subscriptions.get", method: "GET", path: "/v1/apps/{app_id}/subscriptions/{subscription_id}", appID: inPath, safeToRepeat: true}
	opSubscriptionsUpdate          = &operation{id: "subscriptions.update", method: "PATCH", path: "/v1/apps/{app_id}/subscriptions/{subscription_id}", appID: inPath, safeToRepeat: true}
	opSubscriptionsDelete          = &operation{id: "subscriptions.delete", method: "DELETE", path: "/v1/apps/{app_id}/subscriptions/{subscription_id}", appID: inPath, safeToRepeat: true}
	opSubscriptionsGetUserIdentity = &operation{id: "subscriptions.getUserIdentity", method: "GET", path: "/v1/apps/{app_id}/subscriptions/{subscription_id}/user/identity", appID: inPath, safeToRepeat: true}
	opSubscriptionsSetOwner        = &operation{id: "subscriptions.setOwner", method: "POST", path: "/v1/apps/{app_id}/subscriptions/{subscription_id}/owner", appID: inPath, safeToRepeat: true}
	opSubscriptionsUpdateByToken   = &operation{id: "subscriptions.updateByToken", method: "PATCH", path: "/v1/apps/{app_id}/subscriptions_by_token/{token_type}/{token}", appID: inPath, safeToRepeat: true}
	opSuppressionsList             = &operation{id: "suppressions.list", method: "GET", path: "/v1/apps/{app_id}/suppressions", appID: inPath, cursor: inQuery, safeToRepeat: true}
	opSuppressionsCreate           = &operation{id: "suppressions.create", method: "POST", path: "/v1/apps/{app_id}/suppressions", appID: inPath}
	opSuppressionsRemove           = &operation{id: "suppressions.remove", method: "DELETE", path: "/v1/apps/{app_id}/suppressions/{suppression_id}", appID: inPath, safeToRepeat: true}
	opTemplatesList                = &operation{id: "templates.list", method: "GET", path: "/v1/apps/{app_id}/templates", appID: inPath, cursor: inQuery, safeToRepeat: true}
	opTemplatesCreate              = &operation{id: "templates.create", method: "POST", path: "/v1/apps/{app_id}/templates", appID: inPath}
	opTemplatesGet                 = &operation{id: "templates.get", method: "GET", path: "/v1/apps/{app_id}/templates/{template_id}", appID: inPath, safeToRepeat: true}
	opTemplatesUpdate              = &operation{id: "templates.update", method: "PATCH", path: "/v1/apps/{app_id}/templates/{template_id}", appID: inPath, safeToRepeat: true}
	opTemplatesDelete              = &operation{id: "templates.delete", method: "DELETE", path: "/v1/apps/{app_id}/templates/{template_id}", appID: inPath, safeToRepeat: true}
	opTemplatesCopyToApp           = &operation{id: "templates.copyToApp", method: "POST", path: "/v1/apps/{app_id}/templates/{template_id}/copy_to_app", appID: inPath}
	opTemplatesVersions            = &operation{id: "templates.versions", method: "GET", path: "/v1/apps/{app_id}/templates/{template_id}/versions", appID: inPath, safeToRepeat: true}
	opTemplatesStats               = &operation{id: "templates.stats", method: "GET", path: "/v1/apps/{app_id}/templates/{template_id}/stats", appID: inPath, safeToRepeat: true}
	opTemplatesRender              = &operation{id: "templates.render", method: "POST", path: "/v1/apps/{app_id}/templates/{template_id}/render", appID: inPath, safeToRepeat: true}
	opUsersList                    = &operation{id: "users.list", method: "GET", path: "/v1/apps/{app_id}/users", appID: inPath, cursor: inQuery, safeToRepeat: true}
	opUsersUpsert                  = &operation{id: "users.upsert", method: "POST", path: "/v1/apps/{app_id}/users", appID: inPath, keyed: true}
	opUsersSearch                  = &operation{id: "users.search", method: "POST", path: "/v1/apps/{app_id}/users/search", appID: inPath, cursor: inBody, safeToRepeat: true}
	opUsersGetByAlias              = &operation{id: "users.getByAlias", method: "GET", path: "/v1/apps/{app_id}/users/by/{label}/{value}", appID: inPath, safeToRepeat: true}
	opUsersUpdate                  = &operation{id: "users.update", method: "PATCH", path: "/v1/apps/{app_id}/users/by/{label}/{value}", appID: inPath}
	opUsersDelete                  = &operation{id: "users.delete", method: "DELETE", path: "/v1/apps/{app_id}/users/by/{label}/{value}", appID: inPath, safeToRepeat: true}
	opUsersGetIdentity             = &operation{id: "users.getIdentity", method: "GET", path: "/v1/apps/{app_id}/users/by/{label}/{value}/identity", appID: inPath, safeToRepeat: true}
	opUsersAddAliases              = &operation{id: "users.addAliases", method: "PATCH", path: "/v1/apps/{app_id}/users/by/{label}/{value}/identity", appID: inPath, safeToRepeat: true}
	opUsersRemoveAlias             = &operation{id: "users.removeAlias", method: "DELETE", path: "/v1/apps/{app_id}/users/by/{label}/{value}/identity/{alias_label}", appID: inPath, safeToRepeat: true}
	opUsersExport                  = &operation{id: "users.export", method: "GET", path: "/v1/apps/{app_id}/users/by/{label}/{value}/export", appID: inPath, safeToRepeat: true, limitSeconds: 300}
	opUsersAddSubscription         = &operation{id: "users.addSubscription", method: "POST", path: "/v1/apps/{app_id}/users/by/{label}/{value}/subscriptions", appID: inPath}
	opWebhooksList                 = &operation{id: "webhooks.list", method: "GET", path: "/v1/apps/{app_id}/webhooks", appID: inPath, safeToRepeat: true}
	opWebhooksCreate               = &operation{id: "webhooks.create", method: "POST", path: "/v1/apps/{app_id}/webhooks", appID: inPath}
	opWebhooksGet                  = &operation{id: "webhooks.get", method: "GET", path: "/v1/apps/{app_id}/webhooks/{webhook_id}", appID: inPath, safeToRepeat: true}
	opWebhooksUpdate               = &operation{id: "webhooks.update", method: "PATCH", path: "/v1/apps/{app_id}/webhooks/{webhook_id}", appID: inPath, safeToRepeat: true}
	opWebhooksDelete               = &operation{id: "webhooks.delete", method: "DELETE", path: "/v1/apps/{app_id}/webhooks/{webhook_id}", appID: inPath, safeToRepeat: true}
	opWebhooksRotateSecret         = &operation{id: "webhooks.rotateSecret", method: "POST", path: "/v1/apps/{app_id}/webhooks/{webhook_id}/rotate-secret", appID: inPath}
	opWebhooksTest                 = &operation{id: "webhooks.test", method: "POST", path: "/v1/apps/{app_id}/webhooks/{webhook_id}/test", appID: inPath}
	opWebhooksDeliveries           = &operation{id: "webhooks.deliveries", method: "GET", path: "/v1/apps/{app_id}/webhooks/{webhook_id}/deliveries", appID: inPath, cursor: inQuery, safeToRepeat: true}
	opWebhooksReplay               = &operation{id: "webhooks.replay", method: "POST", path: "/v1/apps/{app_id}/webhooks/deliveries/{delivery_id}/replay", appID: inPath}
)

// newEventData returns what the data of a webhook event is decoded into, or nil for an unknown type.
func newEventData(eventType string) any {
	switch eventType {
	case "message.queued", "message.completed", "message.failed":
		return new(WebhookMessageEventData)
	case "delivery.sent", "delivery.delivered", "delivery.failed", "delivery.opened", "delivery.clicked", "delivery.bounced", "delivery.complained", "delivery.unsubscribed":
		return new(WebhookDeliveryEventData)
	case "in_app.impression", "in_app.clicked", "in_app.dismissed":
		return new(WebhookInAppEventData)
	case "subscription.created", "subscription.unsubscribed", "subscription.invalidated":
		return new(WebhookSubscriptionEventData)
	case "user.created", "user.updated", "user.merged", "user.deleted":
		return new(WebhookUserEventData)
	case "event.received", "conversion.created":
		return new(WebhookTrackedEventData)
	case "campaign.scheduled", "campaign.started", "campaign.completed":
		return new(WebhookCampaignEventData)
	case "journey.entered", "journey.step_completed", "journey.completed", "journey.exited":
		return new(WebhookJourneyEventData)
	case "webhook.test":
		return new(WebhookTestEventData)
	}
	return nil
}

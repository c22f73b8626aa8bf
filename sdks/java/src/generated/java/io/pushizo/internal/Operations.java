// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.internal;

import io.pushizo.internal.Operation.Trait;
import java.util.ArrayList;
import java.util.List;

public final class Operations {
    static final List<Operation> ALL = new ArrayList<>();

    public static final Operation ANALYTICS_OVERVIEW = add(
            "analytics.overview", "GET", "/v1/apps/{app_id}/analytics/overview", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation ANALYTICS_MESSAGES = add(
            "analytics.messages", "GET", "/v1/apps/{app_id}/analytics/messages", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation ANALYTICS_SUBSCRIPTIONS = add(
            "analytics.subscriptions", "GET", "/v1/apps/{app_id}/analytics/subscriptions", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation ANALYTICS_EVENTS = add(
            "analytics.events", "GET", "/v1/apps/{app_id}/analytics/events", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation ANALYTICS_CONVERSIONS = add(
            "analytics.conversions", "GET", "/v1/apps/{app_id}/analytics/conversions", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation ANALYTICS_FUNNEL = add(
            "analytics.funnel",
            "POST",
            "/v1/apps/{app_id}/analytics/funnels",
            0,
            Trait.FORMAT_IN_BODY,
            Trait.SAFE_TO_REPEAT);
    public static final Operation ANALYTICS_PROVIDERS = add(
            "analytics.providers", "GET", "/v1/apps/{app_id}/analytics/providers", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation ANALYTICS_ENGAGEMENT = add(
            "analytics.engagement", "GET", "/v1/apps/{app_id}/analytics/engagement", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation ANALYTICS_RETENTION = add(
            "analytics.retention", "GET", "/v1/apps/{app_id}/analytics/retention", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation API_KEYS_LIST = add(
            "apiKeys.list", "GET", "/v1/apps/{app_id}/api-keys", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation API_KEYS_CREATE = add(
            "apiKeys.create", "POST", "/v1/apps/{app_id}/api-keys", 0);
    public static final Operation API_KEYS_UPDATE = add(
            "apiKeys.update", "PATCH", "/v1/apps/{app_id}/api-keys/{key_id}", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation API_KEYS_REVOKE = add(
            "apiKeys.revoke", "DELETE", "/v1/apps/{app_id}/api-keys/{key_id}", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation API_KEYS_ROTATE = add(
            "apiKeys.rotate", "POST", "/v1/apps/{app_id}/api-keys/{key_id}/rotate", 0);
    public static final Operation APPS_LIST = add(
            "apps.list", "GET", "/v1/apps", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation APPS_CREATE = add(
            "apps.create", "POST", "/v1/apps", 0);
    public static final Operation APPS_GET = add(
            "apps.get", "GET", "/v1/apps/{app_id}", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation APPS_UPDATE = add(
            "apps.update", "PATCH", "/v1/apps/{app_id}", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation CAMPAIGNS_LIST = add(
            "campaigns.list", "GET", "/v1/apps/{app_id}/campaigns", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation CAMPAIGNS_CREATE = add(
            "campaigns.create", "POST", "/v1/apps/{app_id}/campaigns", 0);
    public static final Operation CAMPAIGNS_GET = add(
            "campaigns.get", "GET", "/v1/apps/{app_id}/campaigns/{campaign_id}", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation CAMPAIGNS_UPDATE = add(
            "campaigns.update", "PATCH", "/v1/apps/{app_id}/campaigns/{campaign_id}", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation CAMPAIGNS_DELETE = add(
            "campaigns.delete", "DELETE", "/v1/apps/{app_id}/campaigns/{campaign_id}", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation CAMPAIGNS_SCHEDULE = add(
            "campaigns.schedule", "POST", "/v1/apps/{app_id}/campaigns/{campaign_id}/schedule", 0);
    public static final Operation CAMPAIGNS_SEND = add(
            "campaigns.send", "POST", "/v1/apps/{app_id}/campaigns/{campaign_id}/send", 0);
    public static final Operation CAMPAIGNS_PAUSE = add(
            "campaigns.pause", "POST", "/v1/apps/{app_id}/campaigns/{campaign_id}/pause", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation CAMPAIGNS_RESUME = add(
            "campaigns.resume", "POST", "/v1/apps/{app_id}/campaigns/{campaign_id}/resume", 0);
    public static final Operation CAMPAIGNS_CANCEL = add(
            "campaigns.cancel", "POST", "/v1/apps/{app_id}/campaigns/{campaign_id}/cancel", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation CAMPAIGNS_DUPLICATE = add(
            "campaigns.duplicate", "POST", "/v1/apps/{app_id}/campaigns/{campaign_id}/duplicate", 0);
    public static final Operation CAMPAIGNS_APPROVE = add(
            "campaigns.approve", "POST", "/v1/apps/{app_id}/campaigns/{campaign_id}/approve", 0);
    public static final Operation CAMPAIGNS_RESEND_FAILED = add(
            "campaigns.resendFailed", "POST", "/v1/apps/{app_id}/campaigns/{campaign_id}/resend-failed", 0);
    public static final Operation CAMPAIGNS_SELECT_WINNER = add(
            "campaigns.selectWinner", "POST", "/v1/apps/{app_id}/campaigns/{campaign_id}/winner", 0);
    public static final Operation CAMPAIGNS_STATS = add(
            "campaigns.stats", "GET", "/v1/apps/{app_id}/campaigns/{campaign_id}/stats", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation CAMPAIGNS_VARIANT_STATS = add(
            "campaigns.variantStats",
            "GET",
            "/v1/apps/{app_id}/campaigns/{campaign_id}/variants/stats",
            0,
            Trait.SAFE_TO_REPEAT);
    public static final Operation CAMPAIGNS_DELIVERIES = add(
            "campaigns.deliveries",
            "GET",
            "/v1/apps/{app_id}/campaigns/{campaign_id}/deliveries",
            0,
            Trait.SAFE_TO_REPEAT);
    public static final Operation CAMPAIGNS_MESSAGES = add(
            "campaigns.messages", "GET", "/v1/apps/{app_id}/campaigns/{campaign_id}/messages", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation CHANNELS_LIST = add(
            "channels.list", "GET", "/v1/apps/{app_id}/channels", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation CHANNELS_UPSERT = add(
            "channels.upsert", "PUT", "/v1/apps/{app_id}/channels/{channel}", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation CHANNELS_VALIDATE = add(
            "channels.validate", "POST", "/v1/apps/{app_id}/channels/{channel}/validate", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation EVENTS_SEND = add(
            "events.send", "POST", "/v1/apps/{app_id}/events", 0);
    public static final Operation EVENTS_LIST_DEFINITIONS = add(
            "events.listDefinitions", "GET", "/v1/apps/{app_id}/events/definitions", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation EVENTS_GET_DEFINITION = add(
            "events.getDefinition", "GET", "/v1/apps/{app_id}/events/definitions/{name}", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation EVENTS_UPDATE_DEFINITION = add(
            "events.updateDefinition", "PATCH", "/v1/apps/{app_id}/events/definitions/{name}", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation EXPORTS_LIST = add(
            "exports.list", "GET", "/v1/apps/{app_id}/exports", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation EXPORTS_CREATE = add(
            "exports.create", "POST", "/v1/apps/{app_id}/exports", 0);
    public static final Operation EXPORTS_GET = add(
            "exports.get", "GET", "/v1/apps/{app_id}/exports/{export_id}", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation IDENTITY_KEYS_LIST = add(
            "identityKeys.list", "GET", "/v1/apps/{app_id}/identity-keys", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation IDENTITY_KEYS_CREATE = add(
            "identityKeys.create", "POST", "/v1/apps/{app_id}/identity-keys", 0);
    public static final Operation IDENTITY_KEYS_REVOKE = add(
            "identityKeys.revoke", "DELETE", "/v1/apps/{app_id}/identity-keys/{key_id}", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation IMPORTS_LIST = add(
            "imports.list", "GET", "/v1/apps/{app_id}/imports", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation IMPORTS_CREATE = add(
            "imports.create", "POST", "/v1/apps/{app_id}/imports", 0);
    public static final Operation IMPORTS_GET = add(
            "imports.get", "GET", "/v1/apps/{app_id}/imports/{import_id}", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation IN_APP_MESSAGES_LIST = add(
            "inAppMessages.list", "GET", "/v1/apps/{app_id}/in-app-messages", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation IN_APP_MESSAGES_CREATE = add(
            "inAppMessages.create", "POST", "/v1/apps/{app_id}/in-app-messages", 0);
    public static final Operation IN_APP_MESSAGES_GET = add(
            "inAppMessages.get", "GET", "/v1/apps/{app_id}/in-app-messages/{message_id}", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation IN_APP_MESSAGES_UPDATE = add(
            "inAppMessages.update", "PATCH", "/v1/apps/{app_id}/in-app-messages/{message_id}", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation IN_APP_MESSAGES_DELETE = add(
            "inAppMessages.delete",
            "DELETE",
            "/v1/apps/{app_id}/in-app-messages/{message_id}",
            0,
            Trait.SAFE_TO_REPEAT);
    public static final Operation IN_APP_MESSAGES_SET_STATUS = add(
            "inAppMessages.setStatus",
            "POST",
            "/v1/apps/{app_id}/in-app-messages/{message_id}/status",
            0,
            Trait.SAFE_TO_REPEAT);
    public static final Operation INBOX_LIST = add(
            "inbox.list", "GET", "/v1/apps/{app_id}/users/by/{label}/{value}/inbox", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation INBOX_READ_ALL = add(
            "inbox.readAll",
            "POST",
            "/v1/apps/{app_id}/users/by/{label}/{value}/inbox/read-all",
            0,
            Trait.SAFE_TO_REPEAT);
    public static final Operation INBOX_READ = add(
            "inbox.read",
            "POST",
            "/v1/apps/{app_id}/users/by/{label}/{value}/inbox/{item_id}/read",
            0,
            Trait.SAFE_TO_REPEAT);
    public static final Operation INBOX_ARCHIVE = add(
            "inbox.archive",
            "DELETE",
            "/v1/apps/{app_id}/users/by/{label}/{value}/inbox/{item_id}",
            0,
            Trait.SAFE_TO_REPEAT);
    public static final Operation JOURNEYS_LIST = add(
            "journeys.list", "GET", "/v1/apps/{app_id}/journeys", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation JOURNEYS_CREATE = add(
            "journeys.create", "POST", "/v1/apps/{app_id}/journeys", 0);
    public static final Operation JOURNEYS_GET = add(
            "journeys.get", "GET", "/v1/apps/{app_id}/journeys/{journey_id}", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation JOURNEYS_UPDATE = add(
            "journeys.update", "PATCH", "/v1/apps/{app_id}/journeys/{journey_id}", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation JOURNEYS_DELETE = add(
            "journeys.delete", "DELETE", "/v1/apps/{app_id}/journeys/{journey_id}", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation JOURNEYS_SAVE_DRAFT = add(
            "journeys.saveDraft", "PUT", "/v1/apps/{app_id}/journeys/{journey_id}/draft", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation JOURNEYS_UPDATE_NODE = add(
            "journeys.updateNode",
            "PATCH",
            "/v1/apps/{app_id}/journeys/{journey_id}/nodes/{node_id}",
            0,
            Trait.SAFE_TO_REPEAT);
    public static final Operation JOURNEYS_VERSIONS = add(
            "journeys.versions", "GET", "/v1/apps/{app_id}/journeys/{journey_id}/versions", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation JOURNEYS_PUBLISH = add(
            "journeys.publish", "POST", "/v1/apps/{app_id}/journeys/{journey_id}/publish", 0);
    public static final Operation JOURNEYS_PAUSE = add(
            "journeys.pause", "POST", "/v1/apps/{app_id}/journeys/{journey_id}/pause", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation JOURNEYS_RESUME = add(
            "journeys.resume", "POST", "/v1/apps/{app_id}/journeys/{journey_id}/resume", 0);
    public static final Operation JOURNEYS_ARCHIVE = add(
            "journeys.archive", "POST", "/v1/apps/{app_id}/journeys/{journey_id}/archive", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation JOURNEYS_DUPLICATE = add(
            "journeys.duplicate", "POST", "/v1/apps/{app_id}/journeys/{journey_id}/duplicate", 0);
    public static final Operation JOURNEYS_STATS = add(
            "journeys.stats", "GET", "/v1/apps/{app_id}/journeys/{journey_id}/stats", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation JOURNEYS_LIST_RUNS = add(
            "journeys.listRuns", "GET", "/v1/apps/{app_id}/journeys/{journey_id}/runs", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation JOURNEYS_TRIGGER_RUN = add(
            "journeys.triggerRun", "POST", "/v1/apps/{app_id}/journeys/{journey_id}/runs", 0);
    public static final Operation JOURNEYS_GET_RUN = add(
            "journeys.getRun", "GET", "/v1/apps/{app_id}/journeys/{journey_id}/runs/{run_id}", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation JOURNEYS_EXIT_RUN = add(
            "journeys.exitRun",
            "DELETE",
            "/v1/apps/{app_id}/journeys/{journey_id}/runs/{run_id}",
            0,
            Trait.SAFE_TO_REPEAT);
    public static final Operation JOURNEYS_LIST_FOR_USER = add(
            "journeys.listForUser",
            "GET",
            "/v1/apps/{app_id}/users/by/{label}/{value}/journeys",
            0,
            Trait.SAFE_TO_REPEAT);
    public static final Operation NOTIFICATIONS_LIST = add(
            "notifications.list", "GET", "/v1/notifications", 0, Trait.APP_ID_IN_QUERY, Trait.SAFE_TO_REPEAT);
    public static final Operation NOTIFICATIONS_CREATE = add(
            "notifications.create", "POST", "/v1/notifications", 0, Trait.APP_ID_IN_BODY, Trait.KEYED);
    public static final Operation NOTIFICATIONS_ESTIMATE = add(
            "notifications.estimate",
            "POST",
            "/v1/notifications/estimate",
            0,
            Trait.APP_ID_IN_BODY,
            Trait.SAFE_TO_REPEAT);
    public static final Operation NOTIFICATIONS_GET = add(
            "notifications.get",
            "GET",
            "/v1/notifications/{message_id}",
            0,
            Trait.APP_ID_IN_QUERY,
            Trait.SAFE_TO_REPEAT);
    public static final Operation NOTIFICATIONS_CANCEL = add(
            "notifications.cancel",
            "DELETE",
            "/v1/notifications/{message_id}",
            0,
            Trait.APP_ID_IN_QUERY,
            Trait.SAFE_TO_REPEAT);
    public static final Operation NOTIFICATIONS_DELIVERIES = add(
            "notifications.deliveries",
            "GET",
            "/v1/notifications/{message_id}/deliveries",
            0,
            Trait.APP_ID_IN_QUERY,
            Trait.SAFE_TO_REPEAT);
    public static final Operation NOTIFICATIONS_HISTORY = add(
            "notifications.history",
            "GET",
            "/v1/notifications/{message_id}/history",
            0,
            Trait.APP_ID_IN_QUERY,
            Trait.SAFE_TO_REPEAT);
    public static final Operation NOTIFICATIONS_EXPORT_EVENTS = add(
            "notifications.exportEvents",
            "POST",
            "/v1/notifications/{message_id}/export_events",
            0,
            Trait.APP_ID_IN_QUERY);
    public static final Operation ORGANIZATION_GET = add(
            "organization.get", "GET", "/v1/organization", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation ORGANIZATION_MEMBERS = add(
            "organization.members", "GET", "/v1/organization/members", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation ORGANIZATION_AUDIT_LOGS = add(
            "organization.auditLogs", "GET", "/v1/organization/audit-logs", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation ORGANIZATION_USAGE = add(
            "organization.usage", "GET", "/v1/organization/usage", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation PREFERENCES_LIST_CATEGORIES = add(
            "preferences.listCategories", "GET", "/v1/apps/{app_id}/categories", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation PREFERENCES_CREATE_CATEGORY = add(
            "preferences.createCategory", "POST", "/v1/apps/{app_id}/categories", 0);
    public static final Operation PREFERENCES_UPDATE_CATEGORY = add(
            "preferences.updateCategory",
            "PATCH",
            "/v1/apps/{app_id}/categories/{category_id}",
            0,
            Trait.SAFE_TO_REPEAT);
    public static final Operation PREFERENCES_DELETE_CATEGORY = add(
            "preferences.deleteCategory",
            "DELETE",
            "/v1/apps/{app_id}/categories/{category_id}",
            0,
            Trait.SAFE_TO_REPEAT);
    public static final Operation PREFERENCES_GET_USER = add(
            "preferences.getUser",
            "GET",
            "/v1/apps/{app_id}/users/by/{label}/{value}/preferences",
            0,
            Trait.SAFE_TO_REPEAT);
    public static final Operation PREFERENCES_SET_USER = add(
            "preferences.setUser",
            "PUT",
            "/v1/apps/{app_id}/users/by/{label}/{value}/preferences",
            0,
            Trait.SAFE_TO_REPEAT);
    public static final Operation SEGMENTS_LIST = add(
            "segments.list", "GET", "/v1/apps/{app_id}/segments", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation SEGMENTS_CREATE = add(
            "segments.create", "POST", "/v1/apps/{app_id}/segments", 0);
    public static final Operation SEGMENTS_PREVIEW = add(
            "segments.preview", "POST", "/v1/apps/{app_id}/segments/preview", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation SEGMENTS_GET = add(
            "segments.get", "GET", "/v1/apps/{app_id}/segments/{segment_id}", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation SEGMENTS_UPDATE = add(
            "segments.update", "PATCH", "/v1/apps/{app_id}/segments/{segment_id}", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation SEGMENTS_DELETE = add(
            "segments.delete", "DELETE", "/v1/apps/{app_id}/segments/{segment_id}", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation SEGMENTS_USED_BY = add(
            "segments.usedBy", "GET", "/v1/apps/{app_id}/segments/{segment_id}/campaigns", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation SEGMENTS_ESTIMATE = add(
            "segments.estimate", "POST", "/v1/apps/{app_id}/segments/{segment_id}/estimate", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation SUBSCRIPTIONS_GET = add(
            "subscriptions.get", "GET", "/v1/apps/{app_id}/subscriptions/{subscription_id}", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation SUBSCRIPTIONS_UPDATE = add(
            "subscriptions.update",
            "PATCH",
            "/v1/apps/{app_id}/subscriptions/{subscription_id}",
            0,
            Trait.SAFE_TO_REPEAT);
    public static final Operation SUBSCRIPTIONS_DELETE = add(
            "subscriptions.delete",
            "DELETE",
            "/v1/apps/{app_id}/subscriptions/{subscription_id}",
            0,
            Trait.SAFE_TO_REPEAT);
    public static final Operation SUBSCRIPTIONS_GET_USER_IDENTITY = add(
            "subscriptions.getUserIdentity",
            "GET",
            "/v1/apps/{app_id}/subscriptions/{subscription_id}/user/identity",
            0,
            Trait.SAFE_TO_REPEAT);
    public static final Operation SUBSCRIPTIONS_SET_OWNER = add(
            "subscriptions.setOwner",
            "POST",
            "/v1/apps/{app_id}/subscriptions/{subscription_id}/owner",
            0,
            Trait.SAFE_TO_REPEAT);
    public static final Operation SUBSCRIPTIONS_UPDATE_BY_TOKEN = add(
            "subscriptions.updateByToken",
            "PATCH",
            "/v1/apps/{app_id}/subscriptions_by_token/{token_type}/{token}",
            0,
            Trait.SAFE_TO_REPEAT);
    public static final Operation SUPPRESSIONS_LIST = add(
            "suppressions.list", "GET", "/v1/apps/{app_id}/suppressions", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation SUPPRESSIONS_CREATE = add(
            "suppressions.create", "POST", "/v1/apps/{app_id}/suppressions", 0);
    public static final Operation SUPPRESSIONS_REMOVE = add(
            "suppressions.remove",
            "DELETE",
            "/v1/apps/{app_id}/suppressions/{suppression_id}",
            0,
            Trait.SAFE_TO_REPEAT);
    public static final Operation TEMPLATES_LIST = add(
            "templates.list", "GET", "/v1/apps/{app_id}/templates", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation TEMPLATES_CREATE = add(
            "templates.create", "POST", "/v1/apps/{app_id}/templates", 0);
    public static final Operation TEMPLATES_GET = add(
            "templates.get", "GET", "/v1/apps/{app_id}/templates/{template_id}", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation TEMPLATES_UPDATE = add(
            "templates.update", "PATCH", "/v1/apps/{app_id}/templates/{template_id}", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation TEMPLATES_DELETE = add(
            "templates.delete", "DELETE", "/v1/apps/{app_id}/templates/{template_id}", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation TEMPLATES_COPY_TO_APP = add(
            "templates.copyToApp", "POST", "/v1/apps/{app_id}/templates/{template_id}/copy_to_app", 0);
    public static final Operation TEMPLATES_VERSIONS = add(
            "templates.versions", "GET", "/v1/apps/{app_id}/templates/{template_id}/versions", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation TEMPLATES_STATS = add(
            "templates.stats", "GET", "/v1/apps/{app_id}/templates/{template_id}/stats", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation TEMPLATES_RENDER = add(
            "templates.render", "POST", "/v1/apps/{app_id}/templates/{template_id}/render", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation USERS_LIST = add(
            "users.list", "GET", "/v1/apps/{app_id}/users", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation USERS_UPSERT = add(
            "users.upsert", "POST", "/v1/apps/{app_id}/users", 0, Trait.KEYED);
    public static final Operation USERS_SEARCH = add(
            "users.search", "POST", "/v1/apps/{app_id}/users/search", 0, Trait.CURSOR_IN_BODY, Trait.SAFE_TO_REPEAT);
    public static final Operation USERS_GET_BY_ALIAS = add(
            "users.getByAlias", "GET", "/v1/apps/{app_id}/users/by/{label}/{value}", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation USERS_UPDATE = add(
            "users.update", "PATCH", "/v1/apps/{app_id}/users/by/{label}/{value}", 0);
    public static final Operation USERS_DELETE = add(
            "users.delete", "DELETE", "/v1/apps/{app_id}/users/by/{label}/{value}", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation USERS_GET_IDENTITY = add(
            "users.getIdentity", "GET", "/v1/apps/{app_id}/users/by/{label}/{value}/identity", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation USERS_ADD_ALIASES = add(
            "users.addAliases",
            "PATCH",
            "/v1/apps/{app_id}/users/by/{label}/{value}/identity",
            0,
            Trait.SAFE_TO_REPEAT);
    public static final Operation USERS_REMOVE_ALIAS = add(
            "users.removeAlias",
            "DELETE",
            "/v1/apps/{app_id}/users/by/{label}/{value}/identity/{alias_label}",
            0,
            Trait.SAFE_TO_REPEAT);
    public static final Operation USERS_EXPORT = add(
            "users.export", "GET", "/v1/apps/{app_id}/users/by/{label}/{value}/export", 300, Trait.SAFE_TO_REPEAT);
    public static final Operation USERS_ADD_SUBSCRIPTION = add(
            "users.addSubscription", "POST", "/v1/apps/{app_id}/users/by/{label}/{value}/subscriptions", 0);
    public static final Operation WEBHOOKS_LIST = add(
            "webhooks.list", "GET", "/v1/apps/{app_id}/webhooks", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation WEBHOOKS_CREATE = add(
            "webhooks.create", "POST", "/v1/apps/{app_id}/webhooks", 0);
    public static final Operation WEBHOOKS_GET = add(
            "webhooks.get", "GET", "/v1/apps/{app_id}/webhooks/{webhook_id}", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation WEBHOOKS_UPDATE = add(
            "webhooks.update", "PATCH", "/v1/apps/{app_id}/webhooks/{webhook_id}", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation WEBHOOKS_DELETE = add(
            "webhooks.delete", "DELETE", "/v1/apps/{app_id}/webhooks/{webhook_id}", 0, Trait.SAFE_TO_REPEAT);
    public static final Operation WEBHOOKS_ROTATE_SECRET = add(
            "webhooks.rotateSecret", "POST", "/v1/apps/{app_id}/webhooks/{webhook_id}/rotate-secret", 0);
    public static final Operation WEBHOOKS_TEST = add(
            "webhooks.test", "POST", "/v1/apps/{app_id}/webhooks/{webhook_id}/test", 0);
    public static final Operation WEBHOOKS_DELIVERIES = add(
            "webhooks.deliveries",
            "GET",
            "/v1/apps/{app_id}/webhooks/{webhook_id}/deliveries",
            0,
            Trait.SAFE_TO_REPEAT);
    public static final Operation WEBHOOKS_REPLAY = add(
            "webhooks.replay", "POST", "/v1/apps/{app_id}/webhooks/deliveries/{delivery_id}/replay", 0);

    private Operations() {}

    private static Operation add(String id, String method, String path, int limitSeconds, Trait... traits) {
        Operation operation = new Operation(id, method, path, limitSeconds, traits);
        ALL.add(operation);
        return operation;
    }
}

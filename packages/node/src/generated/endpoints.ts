// Generated from the contract by `npm run generate`. Do not edit.
import type { Endpoint } from '../core/endpoint.ts';

export type OperationId =
  | 'analytics.overview'
  | 'analytics.messages'
  | 'analytics.subscriptions'
  | 'analytics.events'
  | 'analytics.conversions'
  | 'analytics.funnel'
  | 'analytics.providers'
  | 'analytics.engagement'
  | 'analytics.retention'
  | 'apiKeys.list'
  | 'apiKeys.create'
  | 'apiKeys.update'
  | 'apiKeys.revoke'
  | 'apiKeys.rotate'
  | 'apps.list'
  | 'apps.create'
  | 'apps.get'
  | 'apps.update'
  | 'campaigns.list'
  | 'campaigns.create'
  | 'campaigns.get'
  | 'campaigns.update'
  | 'campaigns.delete'
  | 'campaigns.schedule'
  | 'campaigns.send'
  | 'campaigns.pause'
  | 'campaigns.resume'
  | 'campaigns.cancel'
  | 'campaigns.duplicate'
  | 'campaigns.approve'
  | 'campaigns.resendFailed'
  | 'campaigns.selectWinner'
  | 'campaigns.stats'
  | 'campaigns.variantStats'
  | 'campaigns.deliveries'
  | 'campaigns.messages'
  | 'channels.list'
  | 'channels.upsert'
  | 'channels.validate'
  | 'events.send'
  | 'events.listDefinitions'
  | 'events.getDefinition'
  | 'events.updateDefinition'
  | 'exports.list'
  | 'exports.create'
  | 'exports.get'
  | 'identityKeys.list'
  | 'identityKeys.create'
  | 'identityKeys.revoke'
  | 'imports.list'
  | 'imports.create'
  | 'imports.get'
  | 'inAppMessages.list'
  | 'inAppMessages.create'
  | 'inAppMessages.get'
  | 'inAppMessages.update'
  | 'inAppMessages.delete'
  | 'inAppMessages.setStatus'
  | 'inbox.list'
  | 'inbox.readAll'
  | 'inbox.read'
  | 'inbox.archive'
  | 'journeys.list'
  | 'journeys.create'
  | 'journeys.get'
  | 'journeys.update'
  | 'journeys.delete'
  | 'journeys.saveDraft'
  | 'journeys.updateNode'
  | 'journeys.versions'
  | 'journeys.publish'
  | 'journeys.pause'
  | 'journeys.resume'
  | 'journeys.archive'
  | 'journeys.duplicate'
  | 'journeys.stats'
  | 'journeys.listRuns'
  | 'journeys.triggerRun'
  | 'journeys.getRun'
  | 'journeys.exitRun'
  | 'journeys.listForUser'
  | 'notifications.list'
  | 'notifications.create'
  | 'notifications.estimate'
  | 'notifications.get'
  | 'notifications.cancel'
  | 'notifications.deliveries'
  | 'notifications.history'
  | 'notifications.exportEvents'
  | 'organization.get'
  | 'organization.members'
  | 'organization.auditLogs'
  | 'organization.usage'
  | 'preferences.listCategories'
  | 'preferences.createCategory'
  | 'preferences.updateCategory'
  | 'preferences.deleteCategory'
  | 'preferences.getUser'
  | 'preferences.setUser'
  | 'segments.list'
  | 'segments.create'
  | 'segments.preview'
  | 'segments.get'
  | 'segments.update'
  | 'segments.delete'
  | 'segments.usedBy'
  | 'segments.estimate'
  | 'subscriptions.get'
  | 'subscriptions.update'
  | 'subscriptions.delete'
  | 'subscriptions.getUserIdentity'
  | 'subscriptions.setOwner'
  | 'subscriptions.updateByToken'
  | 'suppressions.list'
  | 'suppressions.create'
  | 'suppressions.remove'
  | 'templates.list'
  | 'templates.create'
  | 'templates.get'
  | 'templates.update'
  | 'templates.delete'
  | 'templates.copyToApp'
  | 'templates.versions'
  | 'templates.stats'
  | 'templates.render'
  | 'users.list'
  | 'users.upsert'
  | 'users.search'
  | 'users.getByAlias'
  | 'users.update'
  | 'users.delete'
  | 'users.getIdentity'
  | 'users.addAliases'
  | 'users.removeAlias'
  | 'users.export'
  | 'users.addSubscription'
  | 'webhooks.list'
  | 'webhooks.create'
  | 'webhooks.get'
  | 'webhooks.update'
  | 'webhooks.delete'
  | 'webhooks.rotateSecret'
  | 'webhooks.test'
  | 'webhooks.deliveries'
  | 'webhooks.replay';

export const endpoints: Record<OperationId, Endpoint> = {
  'analytics.overview': { method: 'GET', path: '/v1/apps/{app_id}/analytics/overview', input: 'query', safeToRepeat: true },
  'analytics.messages': { method: 'GET', path: '/v1/apps/{app_id}/analytics/messages', input: 'query', safeToRepeat: true, mayBeText: true },
  'analytics.subscriptions': { method: 'GET', path: '/v1/apps/{app_id}/analytics/subscriptions', input: 'query', safeToRepeat: true, mayBeText: true },
  'analytics.events': { method: 'GET', path: '/v1/apps/{app_id}/analytics/events', input: 'query', safeToRepeat: true, mayBeText: true },
  'analytics.conversions': { method: 'GET', path: '/v1/apps/{app_id}/analytics/conversions', input: 'query', safeToRepeat: true, mayBeText: true },
  'analytics.funnel': { method: 'POST', path: '/v1/apps/{app_id}/analytics/funnels', input: 'json', safeToRepeat: true, mayBeText: true },
  'analytics.providers': { method: 'GET', path: '/v1/apps/{app_id}/analytics/providers', input: 'query', safeToRepeat: true, mayBeText: true },
  'analytics.engagement': { method: 'GET', path: '/v1/apps/{app_id}/analytics/engagement', input: 'query', safeToRepeat: true, mayBeText: true },
  'analytics.retention': { method: 'GET', path: '/v1/apps/{app_id}/analytics/retention', input: 'query', safeToRepeat: true, mayBeText: true },
  'apiKeys.list': { method: 'GET', path: '/v1/apps/{app_id}/api-keys', safeToRepeat: true },
  'apiKeys.create': { method: 'POST', path: '/v1/apps/{app_id}/api-keys', input: 'json' },
  'apiKeys.update': { method: 'PATCH', path: '/v1/apps/{app_id}/api-keys/{key_id}', input: 'json', safeToRepeat: true },
  'apiKeys.revoke': { method: 'DELETE', path: '/v1/apps/{app_id}/api-keys/{key_id}', safeToRepeat: true },
  'apiKeys.rotate': { method: 'POST', path: '/v1/apps/{app_id}/api-keys/{key_id}/rotate' },
  'apps.list': { method: 'GET', path: '/v1/apps', safeToRepeat: true },
  'apps.create': { method: 'POST', path: '/v1/apps', input: 'json' },
  'apps.get': { method: 'GET', path: '/v1/apps/{app_id}', safeToRepeat: true },
  'apps.update': { method: 'PATCH', path: '/v1/apps/{app_id}', input: 'json', safeToRepeat: true },
  'campaigns.list': { method: 'GET', path: '/v1/apps/{app_id}/campaigns', input: 'query', safeToRepeat: true },
  'campaigns.create': { method: 'POST', path: '/v1/apps/{app_id}/campaigns', input: 'json' },
  'campaigns.get': { method: 'GET', path: '/v1/apps/{app_id}/campaigns/{campaign_id}', safeToRepeat: true },
  'campaigns.update': { method: 'PATCH', path: '/v1/apps/{app_id}/campaigns/{campaign_id}', input: 'json', safeToRepeat: true },
  'campaigns.delete': { method: 'DELETE', path: '/v1/apps/{app_id}/campaigns/{campaign_id}', safeToRepeat: true },
  'campaigns.schedule': { method: 'POST', path: '/v1/apps/{app_id}/campaigns/{campaign_id}/schedule', input: 'json' },
  'campaigns.send': { method: 'POST', path: '/v1/apps/{app_id}/campaigns/{campaign_id}/send' },
  'campaigns.pause': { method: 'POST', path: '/v1/apps/{app_id}/campaigns/{campaign_id}/pause', safeToRepeat: true },
  'campaigns.resume': { method: 'POST', path: '/v1/apps/{app_id}/campaigns/{campaign_id}/resume' },
  'campaigns.cancel': { method: 'POST', path: '/v1/apps/{app_id}/campaigns/{campaign_id}/cancel', safeToRepeat: true },
  'campaigns.duplicate': { method: 'POST', path: '/v1/apps/{app_id}/campaigns/{campaign_id}/duplicate' },
  'campaigns.approve': { method: 'POST', path: '/v1/apps/{app_id}/campaigns/{campaign_id}/approve' },
  'campaigns.resendFailed': { method: 'POST', path: '/v1/apps/{app_id}/campaigns/{campaign_id}/resend-failed' },
  'campaigns.selectWinner': { method: 'POST', path: '/v1/apps/{app_id}/campaigns/{campaign_id}/winner', input: 'json', bare: 'variant_id' },
  'campaigns.stats': { method: 'GET', path: '/v1/apps/{app_id}/campaigns/{campaign_id}/stats', safeToRepeat: true },
  'campaigns.variantStats': { method: 'GET', path: '/v1/apps/{app_id}/campaigns/{campaign_id}/variants/stats', safeToRepeat: true },
  'campaigns.deliveries': { method: 'GET', path: '/v1/apps/{app_id}/campaigns/{campaign_id}/deliveries', input: 'query', safeToRepeat: true },
  'campaigns.messages': { method: 'GET', path: '/v1/apps/{app_id}/campaigns/{campaign_id}/messages', safeToRepeat: true },
  'channels.list': { method: 'GET', path: '/v1/apps/{app_id}/channels', safeToRepeat: true },
  'channels.upsert': { method: 'PUT', path: '/v1/apps/{app_id}/channels/{channel}', input: 'json', safeToRepeat: true },
  'channels.validate': { method: 'POST', path: '/v1/apps/{app_id}/channels/{channel}/validate', safeToRepeat: true },
  'events.send': { method: 'POST', path: '/v1/apps/{app_id}/events', input: 'json', bare: 'events' },
  'events.listDefinitions': { method: 'GET', path: '/v1/apps/{app_id}/events/definitions', input: 'query', safeToRepeat: true },
  'events.getDefinition': { method: 'GET', path: '/v1/apps/{app_id}/events/definitions/{name}', safeToRepeat: true },
  'events.updateDefinition': { method: 'PATCH', path: '/v1/apps/{app_id}/events/definitions/{name}', input: 'json', safeToRepeat: true },
  'exports.list': { method: 'GET', path: '/v1/apps/{app_id}/exports', input: 'query', safeToRepeat: true },
  'exports.create': { method: 'POST', path: '/v1/apps/{app_id}/exports', input: 'json' },
  'exports.get': { method: 'GET', path: '/v1/apps/{app_id}/exports/{export_id}', safeToRepeat: true },
  'identityKeys.list': { method: 'GET', path: '/v1/apps/{app_id}/identity-keys', safeToRepeat: true },
  'identityKeys.create': { method: 'POST', path: '/v1/apps/{app_id}/identity-keys', input: 'json' },
  'identityKeys.revoke': { method: 'DELETE', path: '/v1/apps/{app_id}/identity-keys/{key_id}', safeToRepeat: true },
  'imports.list': { method: 'GET', path: '/v1/apps/{app_id}/imports', input: 'query', safeToRepeat: true },
  'imports.create': { method: 'POST', path: '/v1/apps/{app_id}/imports', input: 'multipart', files: ['file'] },
  'imports.get': { method: 'GET', path: '/v1/apps/{app_id}/imports/{import_id}', safeToRepeat: true },
  'inAppMessages.list': { method: 'GET', path: '/v1/apps/{app_id}/in-app-messages', input: 'query', safeToRepeat: true },
  'inAppMessages.create': { method: 'POST', path: '/v1/apps/{app_id}/in-app-messages', input: 'json' },
  'inAppMessages.get': { method: 'GET', path: '/v1/apps/{app_id}/in-app-messages/{message_id}', safeToRepeat: true },
  'inAppMessages.update': { method: 'PATCH', path: '/v1/apps/{app_id}/in-app-messages/{message_id}', input: 'json', safeToRepeat: true },
  'inAppMessages.delete': { method: 'DELETE', path: '/v1/apps/{app_id}/in-app-messages/{message_id}', safeToRepeat: true },
  'inAppMessages.setStatus': { method: 'POST', path: '/v1/apps/{app_id}/in-app-messages/{message_id}/status', input: 'json', bare: 'status', safeToRepeat: true },
  'inbox.list': { method: 'GET', path: '/v1/apps/{app_id}/users/by/{label}/{value}/inbox', input: 'query', safeToRepeat: true },
  'inbox.readAll': { method: 'POST', path: '/v1/apps/{app_id}/users/by/{label}/{value}/inbox/read-all', safeToRepeat: true },
  'inbox.read': { method: 'POST', path: '/v1/apps/{app_id}/users/by/{label}/{value}/inbox/{item_id}/read', safeToRepeat: true },
  'inbox.archive': { method: 'DELETE', path: '/v1/apps/{app_id}/users/by/{label}/{value}/inbox/{item_id}', safeToRepeat: true },
  'journeys.list': { method: 'GET', path: '/v1/apps/{app_id}/journeys', input: 'query', safeToRepeat: true },
  'journeys.create': { method: 'POST', path: '/v1/apps/{app_id}/journeys', input: 'json' },
  'journeys.get': { method: 'GET', path: '/v1/apps/{app_id}/journeys/{journey_id}', safeToRepeat: true },
  'journeys.update': { method: 'PATCH', path: '/v1/apps/{app_id}/journeys/{journey_id}', input: 'json', safeToRepeat: true },
  'journeys.delete': { method: 'DELETE', path: '/v1/apps/{app_id}/journeys/{journey_id}', safeToRepeat: true },
  'journeys.saveDraft': { method: 'PUT', path: '/v1/apps/{app_id}/journeys/{journey_id}/draft', input: 'json', safeToRepeat: true },
  'journeys.updateNode': { method: 'PATCH', path: '/v1/apps/{app_id}/journeys/{journey_id}/nodes/{node_id}', input: 'json', safeToRepeat: true },
  'journeys.versions': { method: 'GET', path: '/v1/apps/{app_id}/journeys/{journey_id}/versions', safeToRepeat: true },
  'journeys.publish': { method: 'POST', path: '/v1/apps/{app_id}/journeys/{journey_id}/publish' },
  'journeys.pause': { method: 'POST', path: '/v1/apps/{app_id}/journeys/{journey_id}/pause', safeToRepeat: true },
  'journeys.resume': { method: 'POST', path: '/v1/apps/{app_id}/journeys/{journey_id}/resume' },
  'journeys.archive': { method: 'POST', path: '/v1/apps/{app_id}/journeys/{journey_id}/archive', safeToRepeat: true },
  'journeys.duplicate': { method: 'POST', path: '/v1/apps/{app_id}/journeys/{journey_id}/duplicate' },
  'journeys.stats': { method: 'GET', path: '/v1/apps/{app_id}/journeys/{journey_id}/stats', input: 'query', safeToRepeat: true },
  'journeys.listRuns': { method: 'GET', path: '/v1/apps/{app_id}/journeys/{journey_id}/runs', input: 'query', safeToRepeat: true },
  'journeys.triggerRun': { method: 'POST', path: '/v1/apps/{app_id}/journeys/{journey_id}/runs', input: 'json' },
  'journeys.getRun': { method: 'GET', path: '/v1/apps/{app_id}/journeys/{journey_id}/runs/{run_id}', safeToRepeat: true },
  'journeys.exitRun': { method: 'DELETE', path: '/v1/apps/{app_id}/journeys/{journey_id}/runs/{run_id}', safeToRepeat: true },
  'journeys.listForUser': { method: 'GET', path: '/v1/apps/{app_id}/users/by/{label}/{value}/journeys', safeToRepeat: true },
  'notifications.list': { method: 'GET', path: '/v1/notifications', input: 'query', app: 'optional', safeToRepeat: true },
  'notifications.create': { method: 'POST', path: '/v1/notifications', input: 'json', app: 'optional', takesKey: true },
  'notifications.estimate': { method: 'POST', path: '/v1/notifications/estimate', input: 'json', app: 'optional', safeToRepeat: true },
  'notifications.get': { method: 'GET', path: '/v1/notifications/{message_id}', input: 'query', app: 'optional', safeToRepeat: true },
  'notifications.cancel': { method: 'DELETE', path: '/v1/notifications/{message_id}', input: 'query', app: 'optional', safeToRepeat: true },
  'notifications.deliveries': { method: 'GET', path: '/v1/notifications/{message_id}/deliveries', input: 'query', app: 'optional', safeToRepeat: true },
  'notifications.history': { method: 'GET', path: '/v1/notifications/{message_id}/history', input: 'query', app: 'optional', safeToRepeat: true },
  'notifications.exportEvents': { method: 'POST', path: '/v1/notifications/{message_id}/export_events', input: 'query', app: 'optional' },
  'organization.get': { method: 'GET', path: '/v1/organization', safeToRepeat: true },
  'organization.members': { method: 'GET', path: '/v1/organization/members', safeToRepeat: true },
  'organization.auditLogs': { method: 'GET', path: '/v1/organization/audit-logs', input: 'query', safeToRepeat: true },
  'organization.usage': { method: 'GET', path: '/v1/organization/usage', input: 'query', safeToRepeat: true },
  'preferences.listCategories': { method: 'GET', path: '/v1/apps/{app_id}/categories', safeToRepeat: true },
  'preferences.createCategory': { method: 'POST', path: '/v1/apps/{app_id}/categories', input: 'json' },
  'preferences.updateCategory': { method: 'PATCH', path: '/v1/apps/{app_id}/categories/{category_id}', input: 'json', safeToRepeat: true },
  'preferences.deleteCategory': { method: 'DELETE', path: '/v1/apps/{app_id}/categories/{category_id}', safeToRepeat: true },
  'preferences.getUser': { method: 'GET', path: '/v1/apps/{app_id}/users/by/{label}/{value}/preferences', safeToRepeat: true },
  'preferences.setUser': { method: 'PUT', path: '/v1/apps/{app_id}/users/by/{label}/{value}/preferences', input: 'json', bare: 'preferences', safeToRepeat: true },
  'segments.list': { method: 'GET', path: '/v1/apps/{app_id}/segments', input: 'query', safeToRepeat: true },
  'segments.create': { method: 'POST', path: '/v1/apps/{app_id}/segments', input: 'json' },
  'segments.preview': { method: 'POST', path: '/v1/apps/{app_id}/segments/preview', input: 'json', safeToRepeat: true },
  'segments.get': { method: 'GET', path: '/v1/apps/{app_id}/segments/{segment_id}', safeToRepeat: true },
  'segments.update': { method: 'PATCH', path: '/v1/apps/{app_id}/segments/{segment_id}', input: 'json', safeToRepeat: true },
  'segments.delete': { method: 'DELETE', path: '/v1/apps/{app_id}/segments/{segment_id}', safeToRepeat: true },
  'segments.usedBy': { method: 'GET', path: '/v1/apps/{app_id}/segments/{segment_id}/campaigns', safeToRepeat: true },
  'segments.estimate': { method: 'POST', path: '/v1/apps/{app_id}/segments/{segment_id}/estimate', input: 'query', safeToRepeat: true },
  'subscriptions.get': { method: 'GET', path: '/v1/apps/{app_id}/subscriptions/{subscription_id}', safeToRepeat: true },
  'subscriptions.update': { method: 'PATCH', path: '/v1/apps/{app_id}/subscriptions/{subscription_id}', input: 'json', safeToRepeat: true },
  'subscriptions.delete': { method: 'DELETE', path: '/v1/apps/{app_id}/subscriptions/{subscription_id}', safeToRepeat: true },
  'subscriptions.getUserIdentity': { method: 'GET', path: '/v1/apps/{app_id}/subscriptions/{subscription_id}/user/identity', safeToRepeat: true },
  'subscriptions.setOwner': { method: 'POST', path: '/v1/apps/{app_id}/subscriptions/{subscription_id}/owner', input: 'json', bare: 'external_id', safeToRepeat: true },
  'subscriptions.updateByToken': { method: 'PATCH', path: '/v1/apps/{app_id}/subscriptions_by_token/{token_type}/{token}', input: 'json', safeToRepeat: true },
  'suppressions.list': { method: 'GET', path: '/v1/apps/{app_id}/suppressions', input: 'query', safeToRepeat: true },
  'suppressions.create': { method: 'POST', path: '/v1/apps/{app_id}/suppressions', input: 'json' },
  'suppressions.remove': { method: 'DELETE', path: '/v1/apps/{app_id}/suppressions/{suppression_id}', safeToRepeat: true },
  'templates.list': { method: 'GET', path: '/v1/apps/{app_id}/templates', input: 'query', safeToRepeat: true },
  'templates.create': { method: 'POST', path: '/v1/apps/{app_id}/templates', input: 'json' },
  'templates.get': { method: 'GET', path: '/v1/apps/{app_id}/templates/{template_id}', safeToRepeat: true },
  'templates.update': { method: 'PATCH', path: '/v1/apps/{app_id}/templates/{template_id}', input: 'json', safeToRepeat: true },
  'templates.delete': { method: 'DELETE', path: '/v1/apps/{app_id}/templates/{template_id}', safeToRepeat: true },
  'templates.copyToApp': { method: 'POST', path: '/v1/apps/{app_id}/templates/{template_id}/copy_to_app', input: 'json' },
  'templates.versions': { method: 'GET', path: '/v1/apps/{app_id}/templates/{template_id}/versions', safeToRepeat: true },
  'templates.stats': { method: 'GET', path: '/v1/apps/{app_id}/templates/{template_id}/stats', safeToRepeat: true },
  'templates.render': { method: 'POST', path: '/v1/apps/{app_id}/templates/{template_id}/render', input: 'json', safeToRepeat: true },
  'users.list': { method: 'GET', path: '/v1/apps/{app_id}/users', input: 'query', safeToRepeat: true },
  'users.upsert': { method: 'POST', path: '/v1/apps/{app_id}/users', input: 'json', takesKey: true },
  'users.search': { method: 'POST', path: '/v1/apps/{app_id}/users/search', input: 'json', safeToRepeat: true },
  'users.getByAlias': { method: 'GET', path: '/v1/apps/{app_id}/users/by/{label}/{value}', safeToRepeat: true },
  'users.update': { method: 'PATCH', path: '/v1/apps/{app_id}/users/by/{label}/{value}', input: 'json' },
  'users.delete': { method: 'DELETE', path: '/v1/apps/{app_id}/users/by/{label}/{value}', safeToRepeat: true },
  'users.getIdentity': { method: 'GET', path: '/v1/apps/{app_id}/users/by/{label}/{value}/identity', safeToRepeat: true },
  'users.addAliases': { method: 'PATCH', path: '/v1/apps/{app_id}/users/by/{label}/{value}/identity', input: 'json', safeToRepeat: true },
  'users.removeAlias': { method: 'DELETE', path: '/v1/apps/{app_id}/users/by/{label}/{value}/identity/{alias_label}', safeToRepeat: true },
  'users.export': { method: 'GET', path: '/v1/apps/{app_id}/users/by/{label}/{value}/export', safeToRepeat: true, limitSeconds: 300 },
  'users.addSubscription': { method: 'POST', path: '/v1/apps/{app_id}/users/by/{label}/{value}/subscriptions', input: 'json' },
  'webhooks.list': { method: 'GET', path: '/v1/apps/{app_id}/webhooks', safeToRepeat: true },
  'webhooks.create': { method: 'POST', path: '/v1/apps/{app_id}/webhooks', input: 'json' },
  'webhooks.get': { method: 'GET', path: '/v1/apps/{app_id}/webhooks/{webhook_id}', safeToRepeat: true },
  'webhooks.update': { method: 'PATCH', path: '/v1/apps/{app_id}/webhooks/{webhook_id}', input: 'json', safeToRepeat: true },
  'webhooks.delete': { method: 'DELETE', path: '/v1/apps/{app_id}/webhooks/{webhook_id}', safeToRepeat: true },
  'webhooks.rotateSecret': { method: 'POST', path: '/v1/apps/{app_id}/webhooks/{webhook_id}/rotate-secret' },
  'webhooks.test': { method: 'POST', path: '/v1/apps/{app_id}/webhooks/{webhook_id}/test' },
  'webhooks.deliveries': { method: 'GET', path: '/v1/apps/{app_id}/webhooks/{webhook_id}/deliveries', input: 'query', safeToRepeat: true },
  'webhooks.replay': { method: 'POST', path: '/v1/apps/{app_id}/webhooks/deliveries/{delivery_id}/replay' },
};

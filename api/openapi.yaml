openapi: 3.1.0
jsonSchemaDialect: https://json-schema.org/draft/2020-12/schema
info:
  title: Pushizo API
  version: "1"
  summary: Push, email and SMS through one REST API.
  description: |
    `/v1` is for your servers and takes an API key. `/sdk/v1` is for apps and browsers and takes none.

    - **Strict requests.** On `/v1`, an unknown body field or query parameter is a 400 that names it. `/sdk/v1` ignores them.
    - **Open responses.** Responses may gain fields, and an enum marked `x-open-enum` may gain values.
    - **Exactly once.** Send an `Idempotency-Key` with a notification, and repeat the request until it is answered.
    - **Pages.** Pass `next_cursor` back as `cursor` until `has_more` is false.
    - **PATCH merges.** A field that is left out stays as it is, and `null` clears it.
    - **Times** are ISO 8601 in UTC. Requests may use an offset.
    - **Versions.** A breaking change goes under `/v2`, and `/v1` then stays for at least 12 months.
  license: { name: MIT, identifier: MIT }
servers:
  - { url: https://api.pushizo.com, description: The hosted service }
security:
  - apiKey: []
components:
  securitySchemes:
    apiKey:
      type: http
      scheme: bearer
      description: An API key, `hs_live_…` or `hs_test_…`. Each operation lists the scopes that admit it in `x-scopes`; `admin` admits all.
    identityToken:
      type: http
      scheme: bearer
      bearerFormat: JWT
      description: An ES256 token that your server signs to prove who the user of a device is.

# The rest indexes resources/*.yaml, and `npm run generate` rewrites it.
tags:
  - name: analytics
    description: "Reports on messages, subscriptions, events and conversions."
  - name: apiKeys
    description: "The keys with which your servers call an app."
  - name: apps
    description: "An app holds one audience, with its own users, messages and keys."
  - name: campaigns
    description: "Messages to an audience, with schedules, approval and A/B tests."
  - name: channels
    description: "The provider and credentials of each channel."
  - name: client
    description: "What apps and browsers call, without an API key. A request proves that it owns a subscription with `token_hash`, or with its user's `identity_hash` or identity token. Unknown fields are ignored."
  - name: events
    description: "What users do, for filters, journeys and conversion reports."
  - name: exports
    description: "An app's data as CSV files."
  - name: identityKeys
    description: "The public keys that verify the ES256 tokens of your users."
  - name: imports
    description: "Users and subscriptions loaded from a CSV file."
  - name: inAppMessages
    description: "Messages that your app shows while it is open."
  - name: inbox
    description: "The messages that a user can read again in your app."
  - name: journeys
    description: "Automated series of messages, waits and branches that each user goes through."
  - name: notifications
    description: "Send a message by push, email or SMS, and follow what became of it."
  - name: organization
    description: "The account that owns the apps: its members, audit log and usage."
  - name: preferences
    description: "Categories of messages, and which of them each user wants."
  - name: segments
    description: "Saved filters that name a group of users."
  - name: subscriptions
    description: "The devices, browsers, email addresses and phone numbers at which users are reached."
  - name: suppressions
    description: "Email addresses and phone numbers that must get nothing."
  - name: system
    description: "The state of the server. These need no API key."
  - name: templates
    description: "Saved, versioned content with Liquid variables."
  - name: users
    description: "The people that you send to, with their ids, tags and properties."
  - name: webhooks
    description: "Endpoints of yours that are told when something happens."
paths:
  /v1/apps/{app_id}/analytics/overview:
    $ref: "./resources/analytics.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1analytics~1overview"
  /v1/apps/{app_id}/analytics/messages:
    $ref: "./resources/analytics.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1analytics~1messages"
  /v1/apps/{app_id}/analytics/subscriptions:
    $ref: "./resources/analytics.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1analytics~1subscriptions"
  /v1/apps/{app_id}/analytics/events:
    $ref: "./resources/analytics.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1analytics~1events"
  /v1/apps/{app_id}/analytics/conversions:
    $ref: "./resources/analytics.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1analytics~1conversions"
  /v1/apps/{app_id}/analytics/funnels:
    $ref: "./resources/analytics.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1analytics~1funnels"
  /v1/apps/{app_id}/analytics/providers:
    $ref: "./resources/analytics.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1analytics~1providers"
  /v1/apps/{app_id}/analytics/engagement:
    $ref: "./resources/analytics.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1analytics~1engagement"
  /v1/apps/{app_id}/analytics/retention:
    $ref: "./resources/analytics.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1analytics~1retention"
  /v1/apps/{app_id}/api-keys:
    $ref: "./resources/api-keys.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1api-keys"
  /v1/apps/{app_id}/api-keys/{key_id}:
    $ref: "./resources/api-keys.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1api-keys~1%7Bkey_id%7D"
  /v1/apps/{app_id}/api-keys/{key_id}/rotate:
    $ref: "./resources/api-keys.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1api-keys~1%7Bkey_id%7D~1rotate"
  /v1/apps:
    $ref: "./resources/apps.yaml#/paths/~1v1~1apps"
  /v1/apps/{app_id}:
    $ref: "./resources/apps.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D"
  /v1/apps/{app_id}/campaigns:
    $ref: "./resources/campaigns.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1campaigns"
  /v1/apps/{app_id}/campaigns/{campaign_id}:
    $ref: "./resources/campaigns.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1campaigns~1%7Bcampaign_id%7D"
  /v1/apps/{app_id}/campaigns/{campaign_id}/schedule:
    $ref: "./resources/campaigns.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1campaigns~1%7Bcampaign_id%7D~1schedule"
  /v1/apps/{app_id}/campaigns/{campaign_id}/send:
    $ref: "./resources/campaigns.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1campaigns~1%7Bcampaign_id%7D~1send"
  /v1/apps/{app_id}/campaigns/{campaign_id}/pause:
    $ref: "./resources/campaigns.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1campaigns~1%7Bcampaign_id%7D~1pause"
  /v1/apps/{app_id}/campaigns/{campaign_id}/resume:
    $ref: "./resources/campaigns.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1campaigns~1%7Bcampaign_id%7D~1resume"
  /v1/apps/{app_id}/campaigns/{campaign_id}/cancel:
    $ref: "./resources/campaigns.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1campaigns~1%7Bcampaign_id%7D~1cancel"
  /v1/apps/{app_id}/campaigns/{campaign_id}/duplicate:
    $ref: "./resources/campaigns.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1campaigns~1%7Bcampaign_id%7D~1duplicate"
  /v1/apps/{app_id}/campaigns/{campaign_id}/approve:
    $ref: "./resources/campaigns.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1campaigns~1%7Bcampaign_id%7D~1approve"
  /v1/apps/{app_id}/campaigns/{campaign_id}/resend-failed:
    $ref: "./resources/campaigns.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1campaigns~1%7Bcampaign_id%7D~1resend-failed"
  /v1/apps/{app_id}/campaigns/{campaign_id}/winner:
    $ref: "./resources/campaigns.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1campaigns~1%7Bcampaign_id%7D~1winner"
  /v1/apps/{app_id}/campaigns/{campaign_id}/stats:
    $ref: "./resources/campaigns.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1campaigns~1%7Bcampaign_id%7D~1stats"
  /v1/apps/{app_id}/campaigns/{campaign_id}/variants/stats:
    $ref: "./resources/campaigns.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1campaigns~1%7Bcampaign_id%7D~1variants~1stats"
  /v1/apps/{app_id}/campaigns/{campaign_id}/deliveries:
    $ref: "./resources/campaigns.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1campaigns~1%7Bcampaign_id%7D~1deliveries"
  /v1/apps/{app_id}/campaigns/{campaign_id}/messages:
    $ref: "./resources/campaigns.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1campaigns~1%7Bcampaign_id%7D~1messages"
  /v1/apps/{app_id}/channels:
    $ref: "./resources/channels.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1channels"
  /v1/apps/{app_id}/channels/{channel}:
    $ref: "./resources/channels.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1channels~1%7Bchannel%7D"
  /v1/apps/{app_id}/channels/{channel}/validate:
    $ref: "./resources/channels.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1channels~1%7Bchannel%7D~1validate"
  /sdk/v1/apps/{app_id}/config:
    $ref: "./resources/client.yaml#/paths/~1sdk~1v1~1apps~1%7Bapp_id%7D~1config"
  /sdk/v1/apps/{app_id}/subscriptions:
    $ref: "./resources/client.yaml#/paths/~1sdk~1v1~1apps~1%7Bapp_id%7D~1subscriptions"
  /sdk/v1/apps/{app_id}/subscriptions/{subscription_id}:
    $ref: "./resources/client.yaml#/paths/~1sdk~1v1~1apps~1%7Bapp_id%7D~1subscriptions~1%7Bsubscription_id%7D"
  /sdk/v1/apps/{app_id}/subscriptions/{subscription_id}/login:
    $ref: "./resources/client.yaml#/paths/~1sdk~1v1~1apps~1%7Bapp_id%7D~1subscriptions~1%7Bsubscription_id%7D~1login"
  /sdk/v1/apps/{app_id}/subscriptions/{subscription_id}/logout:
    $ref: "./resources/client.yaml#/paths/~1sdk~1v1~1apps~1%7Bapp_id%7D~1subscriptions~1%7Bsubscription_id%7D~1logout"
  /sdk/v1/apps/{app_id}/users/{user_id}:
    $ref: "./resources/client.yaml#/paths/~1sdk~1v1~1apps~1%7Bapp_id%7D~1users~1%7Buser_id%7D"
  /sdk/v1/apps/{app_id}/users/{user_id}/identity:
    $ref: "./resources/client.yaml#/paths/~1sdk~1v1~1apps~1%7Bapp_id%7D~1users~1%7Buser_id%7D~1identity"
  /sdk/v1/apps/{app_id}/users/{user_id}/identity/{label}:
    $ref: "./resources/client.yaml#/paths/~1sdk~1v1~1apps~1%7Bapp_id%7D~1users~1%7Buser_id%7D~1identity~1%7Blabel%7D"
  /sdk/v1/apps/{app_id}/sessions:
    $ref: "./resources/client.yaml#/paths/~1sdk~1v1~1apps~1%7Bapp_id%7D~1sessions"
  /sdk/v1/apps/{app_id}/events:
    $ref: "./resources/client.yaml#/paths/~1sdk~1v1~1apps~1%7Bapp_id%7D~1events"
  /sdk/v1/apps/{app_id}/deliveries/{delivery_id}/received:
    $ref: "./resources/client.yaml#/paths/~1sdk~1v1~1apps~1%7Bapp_id%7D~1deliveries~1%7Bdelivery_id%7D~1received"
  /sdk/v1/apps/{app_id}/deliveries/{delivery_id}/opened:
    $ref: "./resources/client.yaml#/paths/~1sdk~1v1~1apps~1%7Bapp_id%7D~1deliveries~1%7Bdelivery_id%7D~1opened"
  /sdk/v1/apps/{app_id}/deliveries/{delivery_id}/dismissed:
    $ref: "./resources/client.yaml#/paths/~1sdk~1v1~1apps~1%7Bapp_id%7D~1deliveries~1%7Bdelivery_id%7D~1dismissed"
  /sdk/v1/apps/{app_id}/in-app:
    $ref: "./resources/client.yaml#/paths/~1sdk~1v1~1apps~1%7Bapp_id%7D~1in-app"
  /sdk/v1/apps/{app_id}/in-app/{message_id}/events:
    $ref: "./resources/client.yaml#/paths/~1sdk~1v1~1apps~1%7Bapp_id%7D~1in-app~1%7Bmessage_id%7D~1events"
  /sdk/v1/apps/{app_id}/users/{user_id}/inbox:
    $ref: "./resources/client.yaml#/paths/~1sdk~1v1~1apps~1%7Bapp_id%7D~1users~1%7Buser_id%7D~1inbox"
  /sdk/v1/apps/{app_id}/users/{user_id}/inbox/read-all:
    $ref: "./resources/client.yaml#/paths/~1sdk~1v1~1apps~1%7Bapp_id%7D~1users~1%7Buser_id%7D~1inbox~1read-all"
  /sdk/v1/apps/{app_id}/users/{user_id}/inbox/{item_id}/read:
    $ref: "./resources/client.yaml#/paths/~1sdk~1v1~1apps~1%7Bapp_id%7D~1users~1%7Buser_id%7D~1inbox~1%7Bitem_id%7D~1read"
  /sdk/v1/apps/{app_id}/users/{user_id}/inbox/{item_id}:
    $ref: "./resources/client.yaml#/paths/~1sdk~1v1~1apps~1%7Bapp_id%7D~1users~1%7Buser_id%7D~1inbox~1%7Bitem_id%7D"
  /sdk/v1/apps/{app_id}/preferences:
    $ref: "./resources/client.yaml#/paths/~1sdk~1v1~1apps~1%7Bapp_id%7D~1preferences"
  /sdk/v1/apps/{app_id}/errors:
    $ref: "./resources/client.yaml#/paths/~1sdk~1v1~1apps~1%7Bapp_id%7D~1errors"
  /v1/apps/{app_id}/events:
    $ref: "./resources/events.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1events"
  /v1/apps/{app_id}/events/definitions:
    $ref: "./resources/events.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1events~1definitions"
  /v1/apps/{app_id}/events/definitions/{name}:
    $ref: "./resources/events.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1events~1definitions~1%7Bname%7D"
  /v1/apps/{app_id}/exports:
    $ref: "./resources/exports.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1exports"
  /v1/apps/{app_id}/exports/{export_id}:
    $ref: "./resources/exports.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1exports~1%7Bexport_id%7D"
  /v1/apps/{app_id}/identity-keys:
    $ref: "./resources/identity-keys.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1identity-keys"
  /v1/apps/{app_id}/identity-keys/{key_id}:
    $ref: "./resources/identity-keys.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1identity-keys~1%7Bkey_id%7D"
  /v1/apps/{app_id}/imports:
    $ref: "./resources/imports.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1imports"
  /v1/apps/{app_id}/imports/{import_id}:
    $ref: "./resources/imports.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1imports~1%7Bimport_id%7D"
  /v1/apps/{app_id}/in-app-messages:
    $ref: "./resources/in-app-messages.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1in-app-messages"
  /v1/apps/{app_id}/in-app-messages/{message_id}:
    $ref: "./resources/in-app-messages.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1in-app-messages~1%7Bmessage_id%7D"
  /v1/apps/{app_id}/in-app-messages/{message_id}/status:
    $ref: "./resources/in-app-messages.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1in-app-messages~1%7Bmessage_id%7D~1status"
  /v1/apps/{app_id}/users/by/{label}/{value}/inbox:
    $ref: "./resources/inbox.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1users~1by~1%7Blabel%7D~1%7Bvalue%7D~1inbox"
  /v1/apps/{app_id}/users/by/{label}/{value}/inbox/read-all:
    $ref: "./resources/inbox.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1users~1by~1%7Blabel%7D~1%7Bvalue%7D~1inbox~1read-all"
  /v1/apps/{app_id}/users/by/{label}/{value}/inbox/{item_id}/read:
    $ref: "./resources/inbox.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1users~1by~1%7Blabel%7D~1%7Bvalue%7D~1inbox~1%7Bitem_id%7D~1read"
  /v1/apps/{app_id}/users/by/{label}/{value}/inbox/{item_id}:
    $ref: "./resources/inbox.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1users~1by~1%7Blabel%7D~1%7Bvalue%7D~1inbox~1%7Bitem_id%7D"
  /v1/apps/{app_id}/journeys:
    $ref: "./resources/journeys.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1journeys"
  /v1/apps/{app_id}/journeys/{journey_id}:
    $ref: "./resources/journeys.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1journeys~1%7Bjourney_id%7D"
  /v1/apps/{app_id}/journeys/{journey_id}/draft:
    $ref: "./resources/journeys.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1journeys~1%7Bjourney_id%7D~1draft"
  /v1/apps/{app_id}/journeys/{journey_id}/nodes/{node_id}:
    $ref: "./resources/journeys.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1journeys~1%7Bjourney_id%7D~1nodes~1%7Bnode_id%7D"
  /v1/apps/{app_id}/journeys/{journey_id}/versions:
    $ref: "./resources/journeys.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1journeys~1%7Bjourney_id%7D~1versions"
  /v1/apps/{app_id}/journeys/{journey_id}/publish:
    $ref: "./resources/journeys.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1journeys~1%7Bjourney_id%7D~1publish"
  /v1/apps/{app_id}/journeys/{journey_id}/pause:
    $ref: "./resources/journeys.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1journeys~1%7Bjourney_id%7D~1pause"
  /v1/apps/{app_id}/journeys/{journey_id}/resume:
    $ref: "./resources/journeys.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1journeys~1%7Bjourney_id%7D~1resume"
  /v1/apps/{app_id}/journeys/{journey_id}/archive:
    $ref: "./resources/journeys.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1journeys~1%7Bjourney_id%7D~1archive"
  /v1/apps/{app_id}/journeys/{journey_id}/duplicate:
    $ref: "./resources/journeys.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1journeys~1%7Bjourney_id%7D~1duplicate"
  /v1/apps/{app_id}/journeys/{journey_id}/stats:
    $ref: "./resources/journeys.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1journeys~1%7Bjourney_id%7D~1stats"
  /v1/apps/{app_id}/journeys/{journey_id}/runs:
    $ref: "./resources/journeys.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1journeys~1%7Bjourney_id%7D~1runs"
  /v1/apps/{app_id}/journeys/{journey_id}/runs/{run_id}:
    $ref: "./resources/journeys.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1journeys~1%7Bjourney_id%7D~1runs~1%7Brun_id%7D"
  /v1/apps/{app_id}/users/by/{label}/{value}/journeys:
    $ref: "./resources/journeys.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1users~1by~1%7Blabel%7D~1%7Bvalue%7D~1journeys"
  /v1/notifications:
    $ref: "./resources/notifications.yaml#/paths/~1v1~1notifications"
  /v1/notifications/estimate:
    $ref: "./resources/notifications.yaml#/paths/~1v1~1notifications~1estimate"
  /v1/notifications/{message_id}:
    $ref: "./resources/notifications.yaml#/paths/~1v1~1notifications~1%7Bmessage_id%7D"
  /v1/notifications/{message_id}/deliveries:
    $ref: "./resources/notifications.yaml#/paths/~1v1~1notifications~1%7Bmessage_id%7D~1deliveries"
  /v1/notifications/{message_id}/history:
    $ref: "./resources/notifications.yaml#/paths/~1v1~1notifications~1%7Bmessage_id%7D~1history"
  /v1/notifications/{message_id}/export_events:
    $ref: "./resources/notifications.yaml#/paths/~1v1~1notifications~1%7Bmessage_id%7D~1export_events"
  /v1/organization:
    $ref: "./resources/organization.yaml#/paths/~1v1~1organization"
  /v1/organization/members:
    $ref: "./resources/organization.yaml#/paths/~1v1~1organization~1members"
  /v1/organization/audit-logs:
    $ref: "./resources/organization.yaml#/paths/~1v1~1organization~1audit-logs"
  /v1/organization/usage:
    $ref: "./resources/organization.yaml#/paths/~1v1~1organization~1usage"
  /v1/apps/{app_id}/categories:
    $ref: "./resources/preferences.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1categories"
  /v1/apps/{app_id}/categories/{category_id}:
    $ref: "./resources/preferences.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1categories~1%7Bcategory_id%7D"
  /v1/apps/{app_id}/users/by/{label}/{value}/preferences:
    $ref: "./resources/preferences.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1users~1by~1%7Blabel%7D~1%7Bvalue%7D~1preferences"
  /v1/apps/{app_id}/segments:
    $ref: "./resources/segments.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1segments"
  /v1/apps/{app_id}/segments/preview:
    $ref: "./resources/segments.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1segments~1preview"
  /v1/apps/{app_id}/segments/{segment_id}:
    $ref: "./resources/segments.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1segments~1%7Bsegment_id%7D"
  /v1/apps/{app_id}/segments/{segment_id}/campaigns:
    $ref: "./resources/segments.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1segments~1%7Bsegment_id%7D~1campaigns"
  /v1/apps/{app_id}/segments/{segment_id}/estimate:
    $ref: "./resources/segments.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1segments~1%7Bsegment_id%7D~1estimate"
  /v1/apps/{app_id}/subscriptions/{subscription_id}:
    $ref: "./resources/subscriptions.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1subscriptions~1%7Bsubscription_id%7D"
  /v1/apps/{app_id}/subscriptions/{subscription_id}/user/identity:
    $ref: "./resources/subscriptions.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1subscriptions~1%7Bsubscription_id%7D~1user~1identity"
  /v1/apps/{app_id}/subscriptions/{subscription_id}/owner:
    $ref: "./resources/subscriptions.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1subscriptions~1%7Bsubscription_id%7D~1owner"
  /v1/apps/{app_id}/subscriptions_by_token/{token_type}/{token}:
    $ref: "./resources/subscriptions.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1subscriptions_by_token~1%7Btoken_type%7D~1%7Btoken%7D"
  /v1/apps/{app_id}/suppressions:
    $ref: "./resources/suppressions.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1suppressions"
  /v1/apps/{app_id}/suppressions/{suppression_id}:
    $ref: "./resources/suppressions.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1suppressions~1%7Bsuppression_id%7D"
  /:
    $ref: "./resources/system.yaml#/paths/~1"
  /status.json:
    $ref: "./resources/system.yaml#/paths/~1status.json"
  /healthz:
    $ref: "./resources/system.yaml#/paths/~1healthz"
  /readyz:
    $ref: "./resources/system.yaml#/paths/~1readyz"
  /v1/apps/{app_id}/templates:
    $ref: "./resources/templates.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1templates"
  /v1/apps/{app_id}/templates/{template_id}:
    $ref: "./resources/templates.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1templates~1%7Btemplate_id%7D"
  /v1/apps/{app_id}/templates/{template_id}/copy_to_app:
    $ref: "./resources/templates.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1templates~1%7Btemplate_id%7D~1copy_to_app"
  /v1/apps/{app_id}/templates/{template_id}/versions:
    $ref: "./resources/templates.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1templates~1%7Btemplate_id%7D~1versions"
  /v1/apps/{app_id}/templates/{template_id}/stats:
    $ref: "./resources/templates.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1templates~1%7Btemplate_id%7D~1stats"
  /v1/apps/{app_id}/templates/{template_id}/render:
    $ref: "./resources/templates.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1templates~1%7Btemplate_id%7D~1render"
  /v1/apps/{app_id}/users:
    $ref: "./resources/users.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1users"
  /v1/apps/{app_id}/users/search:
    $ref: "./resources/users.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1users~1search"
  /v1/apps/{app_id}/users/by/{label}/{value}:
    $ref: "./resources/users.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1users~1by~1%7Blabel%7D~1%7Bvalue%7D"
  /v1/apps/{app_id}/users/by/{label}/{value}/identity:
    $ref: "./resources/users.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1users~1by~1%7Blabel%7D~1%7Bvalue%7D~1identity"
  /v1/apps/{app_id}/users/by/{label}/{value}/identity/{alias_label}:
    $ref: "./resources/users.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1users~1by~1%7Blabel%7D~1%7Bvalue%7D~1identity~1%7Balias_label%7D"
  /v1/apps/{app_id}/users/by/{label}/{value}/export:
    $ref: "./resources/users.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1users~1by~1%7Blabel%7D~1%7Bvalue%7D~1export"
  /v1/apps/{app_id}/users/by/{label}/{value}/subscriptions:
    $ref: "./resources/users.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1users~1by~1%7Blabel%7D~1%7Bvalue%7D~1subscriptions"
  /v1/apps/{app_id}/webhooks:
    $ref: "./resources/webhooks.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1webhooks"
  /v1/apps/{app_id}/webhooks/{webhook_id}:
    $ref: "./resources/webhooks.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1webhooks~1%7Bwebhook_id%7D"
  /v1/apps/{app_id}/webhooks/{webhook_id}/rotate-secret:
    $ref: "./resources/webhooks.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1webhooks~1%7Bwebhook_id%7D~1rotate-secret"
  /v1/apps/{app_id}/webhooks/{webhook_id}/test:
    $ref: "./resources/webhooks.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1webhooks~1%7Bwebhook_id%7D~1test"
  /v1/apps/{app_id}/webhooks/{webhook_id}/deliveries:
    $ref: "./resources/webhooks.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1webhooks~1%7Bwebhook_id%7D~1deliveries"
  /v1/apps/{app_id}/webhooks/deliveries/{delivery_id}/replay:
    $ref: "./resources/webhooks.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1webhooks~1deliveries~1%7Bdelivery_id%7D~1replay"
webhooks:
  message.queued:
    $ref: "./resources/webhook-events.yaml#/webhooks/message.queued"
  message.completed:
    $ref: "./resources/webhook-events.yaml#/webhooks/message.completed"
  message.failed:
    $ref: "./resources/webhook-events.yaml#/webhooks/message.failed"
  delivery.sent:
    $ref: "./resources/webhook-events.yaml#/webhooks/delivery.sent"
  delivery.delivered:
    $ref: "./resources/webhook-events.yaml#/webhooks/delivery.delivered"
  delivery.failed:
    $ref: "./resources/webhook-events.yaml#/webhooks/delivery.failed"
  delivery.opened:
    $ref: "./resources/webhook-events.yaml#/webhooks/delivery.opened"
  delivery.clicked:
    $ref: "./resources/webhook-events.yaml#/webhooks/delivery.clicked"
  delivery.bounced:
    $ref: "./resources/webhook-events.yaml#/webhooks/delivery.bounced"
  delivery.complained:
    $ref: "./resources/webhook-events.yaml#/webhooks/delivery.complained"
  delivery.unsubscribed:
    $ref: "./resources/webhook-events.yaml#/webhooks/delivery.unsubscribed"
  in_app.impression:
    $ref: "./resources/webhook-events.yaml#/webhooks/in_app.impression"
  in_app.clicked:
    $ref: "./resources/webhook-events.yaml#/webhooks/in_app.clicked"
  in_app.dismissed:
    $ref: "./resources/webhook-events.yaml#/webhooks/in_app.dismissed"
  subscription.created:
    $ref: "./resources/webhook-events.yaml#/webhooks/subscription.created"
  subscription.unsubscribed:
    $ref: "./resources/webhook-events.yaml#/webhooks/subscription.unsubscribed"
  subscription.invalidated:
    $ref: "./resources/webhook-events.yaml#/webhooks/subscription.invalidated"
  user.created:
    $ref: "./resources/webhook-events.yaml#/webhooks/user.created"
  user.updated:
    $ref: "./resources/webhook-events.yaml#/webhooks/user.updated"
  user.merged:
    $ref: "./resources/webhook-events.yaml#/webhooks/user.merged"
  user.deleted:
    $ref: "./resources/webhook-events.yaml#/webhooks/user.deleted"
  event.received:
    $ref: "./resources/webhook-events.yaml#/webhooks/event.received"
  conversion.created:
    $ref: "./resources/webhook-events.yaml#/webhooks/conversion.created"
  campaign.scheduled:
    $ref: "./resources/webhook-events.yaml#/webhooks/campaign.scheduled"
  campaign.started:
    $ref: "./resources/webhook-events.yaml#/webhooks/campaign.started"
  campaign.completed:
    $ref: "./resources/webhook-events.yaml#/webhooks/campaign.completed"
  journey.entered:
    $ref: "./resources/webhook-events.yaml#/webhooks/journey.entered"
  journey.step_completed:
    $ref: "./resources/webhook-events.yaml#/webhooks/journey.step_completed"
  journey.completed:
    $ref: "./resources/webhook-events.yaml#/webhooks/journey.completed"
  journey.exited:
    $ref: "./resources/webhook-events.yaml#/webhooks/journey.exited"
  webhook.test:
    $ref: "./resources/webhook-events.yaml#/webhooks/webhook.test"
  batch:
    $ref: "./resources/webhook-events.yaml#/webhooks/batch"

webhooks:
  message.queued:
    post:
      operationId: webhookEvents.messageQueued
      tags: [webhooks]
      summary: A message was accepted
      security: []
      parameters: &signed
        - {
            name: Pushizo-Signature,
            in: header,
            required: true,
            description: "`t=<Unix seconds>,v1=<signature>`, with one `v1` for each valid secret: the hex HMAC-SHA256 of `<t>.<raw body>`, keyed with the whole secret.",
            schema: { type: string },
          }
        - {
            name: Pushizo-Event-Id,
            in: header,
            required: true,
            description: "The event's id or, for a batch, an id of the batch. It is the same on every attempt.",
            schema: { type: string },
            example: whe_01JGKX1B3D5F7H9K2M4P6R8T0V,
          }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookMessageEvent" }
            example:
              id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
              type: message.queued
              created_at: "2027-01-04T09:30:00.000Z"
              app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
              data: &messageData
                message:
                  id: msg_01JGKX3D6J8M0P2Q5S7V9X1Y3Z
                  app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                  source: api
                  status: completed
                  idempotency_key: order-1001
                  name: null
                  category: null
                  template_id: null
                  campaign_id: null
                  error: null
                  content:
                    headings:
                      tr: Siparişiniz yola çıktı
                    contents:
                      tr: Takip bağlantısı içeride
                    url: https://example.com/orders/1001
                    data:
                      order_id: "1001"
                  target:
                    include_external_ids:
                      - user_42
                    channels:
                      - ios_push
                      - android_push
                      - web_push
                  options: {}
                  labels: []
                  variants: null
                  counts:
                    targeted: 1
                    sent: 1
                    delivered: 1
                  requested_by:
                    type: api_key
                    id: key_01JGKX9H0P2R4T6V9X1Z3B5C7D
                  scheduled_for: null
                  started_at: "2027-01-04T09:30:00.000Z"
                  completed_at: "2027-01-04T09:30:01.000Z"
                  created_at: "2027-01-04T09:30:00.000Z"
                  updated_at: "2027-01-04T09:30:01.000Z"
      responses: &answers
        "200": { description: Any 2xx means that you have the event. }
        "4XX": { description: "Any other answer, or none, is tried again later." }

  message.completed:
    post:
      operationId: webhookEvents.messageCompleted
      tags: [webhooks]
      summary: Every delivery of a message was dealt with
      security: []
      parameters: *signed
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookMessageEvent" }
            example:
              id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
              type: message.completed
              created_at: "2027-01-04T09:30:00.000Z"
              app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
              data: *messageData
      responses: *answers

  message.failed:
    post:
      operationId: webhookEvents.messageFailed
      tags: [webhooks]
      summary: A message could not be sent
      security: []
      parameters: *signed
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookMessageEvent" }
            example:
              id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
              type: message.failed
              created_at: "2027-01-04T09:30:00.000Z"
              app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
              data: *messageData
      responses: *answers

  delivery.sent:
    post:
      operationId: webhookEvents.deliverySent
      tags: [webhooks]
      summary: A delivery was handed to its provider
      security: []
      parameters: *signed
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookDeliveryEvent" }
            example:
              id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
              type: delivery.sent
              created_at: "2027-01-04T09:30:00.000Z"
              app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
              data: &deliveryData
                delivery:
                  id: dlv_01JGKXAJ1Q3S5V7W0Y2A4C6D8E
                  message_id: msg_01JGKX3D6J8M0P2Q5S7V9X1Y3Z
                  subscription_id: sub_01JGKX2C5H7K9N1P4R6T8W0X2Y
                  user_id: usr_01JGKX1B4G6J8M0N3Q5S7V9W1X
                  channel: ios_push
                  provider: apns
                  status: delivered
                  attempt_count: 1
                  provider_message_id: 7c9e6679-7425-40de-944b-e07fc1f90ae7
                  error_code: null
                  error_message: null
                  suppression_reason: null
                  send_after: null
                  sent_at: "2027-01-04T09:30:01.000Z"
                  delivered_at: "2027-01-04T09:30:01.000Z"
                  opened_at: null
                  clicked_at: null
                  failed_at: null
                  created_at: "2027-01-04T09:30:00.000Z"
      responses: *answers

  delivery.delivered:
    post:
      operationId: webhookEvents.deliveryDelivered
      tags: [webhooks]
      summary: A delivery reached its recipient
      security: []
      parameters: *signed
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookDeliveryEvent" }
            example:
              id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
              type: delivery.delivered
              created_at: "2027-01-04T09:30:00.000Z"
              app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
              data: *deliveryData
      responses: *answers

  delivery.failed:
    post:
      operationId: webhookEvents.deliveryFailed
      tags: [webhooks]
      summary: A delivery could not be sent
      security: []
      parameters: *signed
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookDeliveryEvent" }
            example:
              id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
              type: delivery.failed
              created_at: "2027-01-04T09:30:00.000Z"
              app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
              data: *deliveryData
      responses: *answers

  delivery.opened:
    post:
      operationId: webhookEvents.deliveryOpened
      tags: [webhooks]
      summary: A recipient opened a delivery
      security: []
      parameters: *signed
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookDeliveryEvent" }
            example:
              id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
              type: delivery.opened
              created_at: "2027-01-04T09:30:00.000Z"
              app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
              data: *deliveryData
      responses: *answers

  delivery.clicked:
    post:
      operationId: webhookEvents.deliveryClicked
      tags: [webhooks]
      summary: A recipient clicked in a delivery
      security: []
      parameters: *signed
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookDeliveryEvent" }
            example:
              id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
              type: delivery.clicked
              created_at: "2027-01-04T09:30:00.000Z"
              app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
              data: *deliveryData
      responses: *answers

  delivery.bounced:
    post:
      operationId: webhookEvents.deliveryBounced
      tags: [webhooks]
      summary: A delivery bounced
      security: []
      parameters: *signed
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookDeliveryEvent" }
            example:
              id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
              type: delivery.bounced
              created_at: "2027-01-04T09:30:00.000Z"
              app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
              data: *deliveryData
      responses: *answers

  delivery.complained:
    post:
      operationId: webhookEvents.deliveryComplained
      tags: [webhooks]
      summary: A recipient reported a delivery as spam
      security: []
      parameters: *signed
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookDeliveryEvent" }
            example:
              id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
              type: delivery.complained
              created_at: "2027-01-04T09:30:00.000Z"
              app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
              data: *deliveryData
      responses: *answers

  delivery.unsubscribed:
    post:
      operationId: webhookEvents.deliveryUnsubscribed
      tags: [webhooks]
      summary: A recipient unsubscribed through a delivery
      security: []
      parameters: *signed
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookDeliveryEvent" }
            example:
              id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
              type: delivery.unsubscribed
              created_at: "2027-01-04T09:30:00.000Z"
              app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
              data: *deliveryData
      responses: *answers

  in_app.impression:
    post:
      operationId: webhookEvents.inAppImpression
      tags: [webhooks]
      summary: An in-app message was shown
      security: []
      parameters: *signed
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookInAppEvent" }
            example:
              id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
              type: in_app.impression
              created_at: "2027-01-04T09:30:00.000Z"
              app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
              data: &inAppData
                message_id: iam_01JGKX1B3D5F7H9K2M4P6R8T0V
                user_id: usr_01JGKX1B4G6J8M0N3Q5S7V9W1X
                subscription_id: sub_01JGKX2C5H7K9N1P4R6T8W0X2Y
                variant_id: null
                button_id: null
      responses: *answers

  in_app.clicked:
    post:
      operationId: webhookEvents.inAppClicked
      tags: [webhooks]
      summary: A button of an in-app message was clicked
      security: []
      parameters: *signed
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookInAppEvent" }
            example:
              id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
              type: in_app.clicked
              created_at: "2027-01-04T09:30:00.000Z"
              app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
              data: *inAppData
      responses: *answers

  in_app.dismissed:
    post:
      operationId: webhookEvents.inAppDismissed
      tags: [webhooks]
      summary: An in-app message was closed
      security: []
      parameters: *signed
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookInAppEvent" }
            example:
              id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
              type: in_app.dismissed
              created_at: "2027-01-04T09:30:00.000Z"
              app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
              data: *inAppData
      responses: *answers

  subscription.created:
    post:
      operationId: webhookEvents.subscriptionCreated
      tags: [webhooks]
      summary: A subscription was created
      security: []
      parameters: *signed
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookSubscriptionEvent" }
            example:
              id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
              type: subscription.created
              created_at: "2027-01-04T09:30:00.000Z"
              app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
              data: &subscriptionData
                subscription:
                  id: sub_01JGKX2C5H7K9N1P4R6T8W0X2Y
                  app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                  user_id: usr_01JGKX1B4G6J8M0N3Q5S7V9W1X
                  channel: ios_push
                  token: 4f1c9a7e2b6d8035c1e7a9b3d5f70246e8a0c2d4f6b81937a5c7e9d1b3f50864
                  status: subscribed
                  unsubscribe_reason: null
                  device:
                    model: iPhone 16
                    os: iOS
                    os_version: "18.2"
                    locale: tr-TR
                    timezone: Europe/Istanbul
                  test_device: false
                  test_device_name: null
                  last_active_at: "2027-01-04T09:30:00.000Z"
                  last_sent_at: null
                  last_delivered_at: null
                  opted_in_at: "2027-01-04T09:30:00.000Z"
                  unsubscribed_at: null
                  created_at: "2027-01-04T09:30:00.000Z"
      responses: *answers

  subscription.unsubscribed:
    post:
      operationId: webhookEvents.subscriptionUnsubscribed
      tags: [webhooks]
      summary: A subscription was turned off
      security: []
      parameters: *signed
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookSubscriptionEvent" }
            example:
              id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
              type: subscription.unsubscribed
              created_at: "2027-01-04T09:30:00.000Z"
              app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
              data: *subscriptionData
      responses: *answers

  subscription.invalidated:
    post:
      operationId: webhookEvents.subscriptionInvalidated
      tags: [webhooks]
      summary: A provider refused a token for good
      security: []
      parameters: *signed
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookSubscriptionEvent" }
            example:
              id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
              type: subscription.invalidated
              created_at: "2027-01-04T09:30:00.000Z"
              app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
              data: *subscriptionData
      responses: *answers

  user.created:
    post:
      operationId: webhookEvents.userCreated
      tags: [webhooks]
      summary: A user was created
      security: []
      parameters: *signed
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookUserEvent" }
            example:
              id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
              type: user.created
              created_at: "2027-01-04T09:30:00.000Z"
              app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
              data: &userData
                user:
                  id: usr_01JGKX1B4G6J8M0N3Q5S7V9W1X
                  app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                  external_id: user_42
                  properties:
                    language: tr
                  tags:
                    plan: pro
                  first_seen_at: "2027-01-04T09:30:00.000Z"
                  last_active_at: "2027-01-04T09:30:00.000Z"
                  session_count: 1
                  usage_seconds: 95
                  merged_into: null
                  created_at: "2027-01-04T09:30:00.000Z"
                  updated_at: "2027-01-04T09:30:00.000Z"
                  subscription_count: 1
                  channels:
                    - ios_push
      responses: *answers

  user.updated:
    post:
      operationId: webhookEvents.userUpdated
      tags: [webhooks]
      summary: A user was changed
      security: []
      parameters: *signed
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookUserEvent" }
            example:
              id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
              type: user.updated
              created_at: "2027-01-04T09:30:00.000Z"
              app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
              data: *userData
      responses: *answers

  user.merged:
    post:
      operationId: webhookEvents.userMerged
      tags: [webhooks]
      summary: A user was merged into another
      security: []
      parameters: *signed
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookUserEvent" }
            example:
              id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
              type: user.merged
              created_at: "2027-01-04T09:30:00.000Z"
              app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
              data: *userData
      responses: *answers

  user.deleted:
    post:
      operationId: webhookEvents.userDeleted
      tags: [webhooks]
      summary: A user was deleted
      security: []
      parameters: *signed
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookUserEvent" }
            example:
              id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
              type: user.deleted
              created_at: "2027-01-04T09:30:00.000Z"
              app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
              data: *userData
      responses: *answers

  event.received:
    post:
      operationId: webhookEvents.eventReceived
      tags: [webhooks]
      summary: An event was recorded
      security: []
      parameters: *signed
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookTrackedEvent" }
            example:
              id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
              type: event.received
              created_at: "2027-01-04T09:30:00.000Z"
              app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
              data: &trackedData
                event:
                  id: evt_01JGKX7F8M0P2R4S7V9X1Z3A5B
                  user_id: usr_01JGKX1B4G6J8M0N3Q5S7V9W1X
                  subscription_id: null
                  name: purchase
                  properties:
                    order_id: "1001"
                  value: 49.9
                  source: api
                  occurred_at: "2027-01-04T09:30:00.000Z"
      responses: *answers

  conversion.created:
    post:
      operationId: webhookEvents.conversionCreated
      tags: [webhooks]
      summary: An event counted as a conversion
      security: []
      parameters: *signed
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookTrackedEvent" }
            example:
              id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
              type: conversion.created
              created_at: "2027-01-04T09:30:00.000Z"
              app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
              data: *trackedData
      responses: *answers

  campaign.scheduled:
    post:
      operationId: webhookEvents.campaignScheduled
      tags: [webhooks]
      summary: A campaign was scheduled
      security: []
      parameters: *signed
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookCampaignEvent" }
            example:
              id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
              type: campaign.scheduled
              created_at: "2027-01-04T09:30:00.000Z"
              app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
              data: &campaignData
                campaign:
                  id: cmp_01JGKX7D2F4H6K8M0P3R5T7V9W
                  name: Winter sale
                  status: draft
                  type: one_time
                message_id: null
      responses: *answers

  campaign.started:
    post:
      operationId: webhookEvents.campaignStarted
      tags: [webhooks]
      summary: A campaign started a run
      security: []
      parameters: *signed
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookCampaignEvent" }
            example:
              id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
              type: campaign.started
              created_at: "2027-01-04T09:30:00.000Z"
              app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
              data: *campaignData
      responses: *answers

  campaign.completed:
    post:
      operationId: webhookEvents.campaignCompleted
      tags: [webhooks]
      summary: A campaign finished a run
      security: []
      parameters: *signed
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookCampaignEvent" }
            example:
              id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
              type: campaign.completed
              created_at: "2027-01-04T09:30:00.000Z"
              app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
              data: *campaignData
      responses: *answers

  journey.entered:
    post:
      operationId: webhookEvents.journeyEntered
      tags: [webhooks]
      summary: A user entered a journey
      security: []
      parameters: *signed
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookJourneyEvent" }
            example:
              id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
              type: journey.entered
              created_at: "2027-01-04T09:30:00.000Z"
              app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
              data: &journeyData
                run:
                  id: jrun_01JGKXBH6K8N0Q2R4T7W9Y1Z3A
                  journey_id: jrn_01JGKXAG5J7M9P1Q3S6V8X0Y2Z
                  user_id: usr_01JGKX2Z7B9D1F3H5K7N9Q1S3V
                  external_id: user_42
                  version: 1
                  status: waiting
                  current_node_id: delay
                  exit_reason: null
                  goal_id: null
                  entered_at: "2027-01-04T10:00:00.000Z"
                  next_action_at: "2027-01-04T11:00:00.000Z"
                  completed_at: null
                  goal_reached_at: null
                  context:
                    cart_id: cart_1001
      responses: *answers

  journey.step_completed:
    post:
      operationId: webhookEvents.journeyStepCompleted
      tags: [webhooks]
      summary: A user finished a step of a journey
      security: []
      parameters: *signed
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookJourneyEvent" }
            example:
              id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
              type: journey.step_completed
              created_at: "2027-01-04T09:30:00.000Z"
              app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
              data: *journeyData
      responses: *answers

  journey.completed:
    post:
      operationId: webhookEvents.journeyCompleted
      tags: [webhooks]
      summary: A user reached the end of a journey
      security: []
      parameters: *signed
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookJourneyEvent" }
            example:
              id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
              type: journey.completed
              created_at: "2027-01-04T09:30:00.000Z"
              app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
              data: *journeyData
      responses: *answers

  journey.exited:
    post:
      operationId: webhookEvents.journeyExited
      tags: [webhooks]
      summary: A user left a journey early
      security: []
      parameters: *signed
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookJourneyEvent" }
            example:
              id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
              type: journey.exited
              created_at: "2027-01-04T09:30:00.000Z"
              app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
              data: *journeyData
      responses: *answers

  webhook.test:
    post:
      operationId: webhookEvents.webhookTest
      tags: [webhooks]
      summary: A webhook was tested
      security: []
      parameters: *signed
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookTestEvent" }
            example:
              id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
              type: webhook.test
              created_at: "2027-01-04T09:30:00.000Z"
              app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
              data: &testData
                webhook_id: whk_01JGKX1B3D5F7H9K2M4P6R8T0V
      responses: *answers

  batch:
    post:
      operationId: webhookEvents.batch
      tags: [webhooks]
      summary: Several events, for a webhook with `batch` on
      security: []
      parameters: *signed
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookBatch" }
            example:
              events:
                - id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
                  type: user.created
                  created_at: "2027-01-04T09:30:00.000Z"
                  app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                  data:
                    user:
                      id: usr_01JGKX1B4G6J8M0N3Q5S7V9W1X
                      app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                      external_id: user_42
                      properties:
                        language: tr
                      tags:
                        plan: pro
                      first_seen_at: "2027-01-04T09:30:00.000Z"
                      last_active_at: "2027-01-04T09:30:00.000Z"
                      session_count: 1
                      usage_seconds: 95
                      merged_into: null
                      created_at: "2027-01-04T09:30:00.000Z"
                      updated_at: "2027-01-04T09:30:00.000Z"
                      subscription_count: 1
                      channels:
                        - ios_push
      responses: *answers

components:
  schemas:
    WebhookEventFields:
      description: What every event has.
      type: object
      required: [id, created_at, app_id]
      properties:
        id: { type: string, description: "The same on every attempt and replay, so drop repeats by it." }
        created_at: { type: string, format: date-time }
        app_id: { type: string }
    Attribution:
      description: Whether a conversion followed an open or a click, a mere receipt, or no message.
      type: string
      x-open-enum: true
      enum: [direct, influenced, unattributed]
    WebhookCampaign:
      description: The campaign that an event is about.
      type: object
      required: [id, name, status, type]
      properties:
        id: { type: string }
        name: { type: string }
        status: { $ref: "./campaigns.yaml#/components/schemas/CampaignStatus" }
        type: { $ref: "./campaigns.yaml#/components/schemas/CampaignType" }
    WebhookEventType:
      description: What a webhook can subscribe to.
      type: string
      x-open-enum: true
      enum:
        - message.queued
        - message.completed
        - message.failed
        - delivery.sent
        - delivery.delivered
        - delivery.failed
        - delivery.opened
        - delivery.clicked
        - delivery.bounced
        - delivery.complained
        - delivery.unsubscribed
        - in_app.impression
        - in_app.clicked
        - in_app.dismissed
        - subscription.created
        - subscription.unsubscribed
        - subscription.invalidated
        - user.created
        - user.updated
        - user.merged
        - user.deleted
        - event.received
        - conversion.created
        - campaign.scheduled
        - campaign.started
        - campaign.completed
        - journey.entered
        - journey.step_completed
        - journey.completed
        - journey.exited
    WebhookMessageEventType:
      description: What happened to a message.
      type: string
      x-open-enum: true
      enum: [message.queued, message.completed, message.failed]
    WebhookMessageEventData:
      description: The facts of an event about a message.
      type: object
      required: [message]
      properties:
        message: { $ref: "./notifications.yaml#/components/schemas/Message" }
    WebhookMessageEvent:
      description: An event about a message.
      type: object
      allOf: [{ $ref: "#/components/schemas/WebhookEventFields" }]
      required: [type, data]
      properties:
        type: { $ref: "#/components/schemas/WebhookMessageEventType" }
        data: { $ref: "#/components/schemas/WebhookMessageEventData" }
    WebhookDeliveryEventType:
      description: What happened to a delivery.
      type: string
      x-open-enum: true
      enum:
        - delivery.sent
        - delivery.delivered
        - delivery.failed
        - delivery.opened
        - delivery.clicked
        - delivery.bounced
        - delivery.complained
        - delivery.unsubscribed
    WebhookDeliveryEventData:
      description: The facts of an event about a delivery.
      type: object
      required: [delivery]
      properties:
        delivery: { $ref: "./notifications.yaml#/components/schemas/Delivery" }
        button_id: { type: string, description: The button that was clicked. }
    WebhookDeliveryEvent:
      description: An event about a delivery.
      type: object
      allOf: [{ $ref: "#/components/schemas/WebhookEventFields" }]
      required: [type, data]
      properties:
        type: { $ref: "#/components/schemas/WebhookDeliveryEventType" }
        data: { $ref: "#/components/schemas/WebhookDeliveryEventData" }
    WebhookInAppEventType:
      description: What happened to an in-app message.
      type: string
      x-open-enum: true
      enum: [in_app.impression, in_app.clicked, in_app.dismissed]
    WebhookInAppEventData:
      description: The facts of an event about an in-app message.
      type: object
      required: [message_id, user_id, subscription_id, variant_id, button_id]
      properties:
        message_id: { type: string }
        user_id: { type: string }
        subscription_id: { type: string }
        variant_id: { type: [string, "null"] }
        button_id: { type: [string, "null"] }
    WebhookInAppEvent:
      description: An event about an in-app message.
      type: object
      allOf: [{ $ref: "#/components/schemas/WebhookEventFields" }]
      required: [type, data]
      properties:
        type: { $ref: "#/components/schemas/WebhookInAppEventType" }
        data: { $ref: "#/components/schemas/WebhookInAppEventData" }
    WebhookSubscriptionEventType:
      description: What happened to a subscription.
      type: string
      x-open-enum: true
      enum: [subscription.created, subscription.unsubscribed, subscription.invalidated]
    WebhookSubscriptionEventData:
      description: The facts of an event about a subscription.
      type: object
      required: [subscription]
      properties:
        subscription: { $ref: "./subscriptions.yaml#/components/schemas/Subscription" }
    WebhookSubscriptionEvent:
      description: An event about a subscription.
      type: object
      allOf: [{ $ref: "#/components/schemas/WebhookEventFields" }]
      required: [type, data]
      properties:
        type: { $ref: "#/components/schemas/WebhookSubscriptionEventType" }
        data: { $ref: "#/components/schemas/WebhookSubscriptionEventData" }
    WebhookUserEventType:
      description: What happened to a user.
      type: string
      x-open-enum: true
      enum: [user.created, user.updated, user.merged, user.deleted]
    WebhookUserEventData:
      description: The facts of an event about a user.
      type: object
      required: [user]
      properties:
        user:
          {
            $ref: "./users.yaml#/components/schemas/User",
            description: "After a merge, the user that is gone, whose `merged_into` names the survivor.",
          }
    WebhookUserEvent:
      description: An event about a user.
      type: object
      allOf: [{ $ref: "#/components/schemas/WebhookEventFields" }]
      required: [type, data]
      properties:
        type: { $ref: "#/components/schemas/WebhookUserEventType" }
        data: { $ref: "#/components/schemas/WebhookUserEventData" }
    WebhookTrackedEventType:
      description: How something that a user did was counted.
      type: string
      x-open-enum: true
      enum: [event.received, conversion.created]
    WebhookTrackedEventData:
      description: The facts of an event about something that a user did.
      type: object
      required: [event]
      properties:
        event: { $ref: "./events.yaml#/components/schemas/UserEvent" }
        message_id: { type: [string, "null"], description: "For a conversion, the message that it is credited to." }
        campaign_id: { type: [string, "null"], description: "For a conversion, the campaign that it is credited to." }
        attribution: { $ref: "#/components/schemas/Attribution" }
    WebhookTrackedEvent:
      description: An event about something that a user did.
      type: object
      allOf: [{ $ref: "#/components/schemas/WebhookEventFields" }]
      required: [type, data]
      properties:
        type: { $ref: "#/components/schemas/WebhookTrackedEventType" }
        data: { $ref: "#/components/schemas/WebhookTrackedEventData" }
    WebhookCampaignEventType:
      description: What happened to a campaign.
      type: string
      x-open-enum: true
      enum: [campaign.scheduled, campaign.started, campaign.completed]
    WebhookCampaignEventData:
      description: The facts of an event about a campaign.
      type: object
      required: [campaign, message_id]
      properties:
        campaign: { $ref: "#/components/schemas/WebhookCampaign" }
        message_id: { type: [string, "null"], description: "The message of this run, once there is one." }
    WebhookCampaignEvent:
      description: An event about a campaign.
      type: object
      allOf: [{ $ref: "#/components/schemas/WebhookEventFields" }]
      required: [type, data]
      properties:
        type: { $ref: "#/components/schemas/WebhookCampaignEventType" }
        data: { $ref: "#/components/schemas/WebhookCampaignEventData" }
    WebhookJourneyEventType:
      description: What happened to a journey run.
      type: string
      x-open-enum: true
      enum: [journey.entered, journey.step_completed, journey.completed, journey.exited]
    WebhookJourneyEventData:
      description: The facts of an event about a journey run.
      type: object
      required: [run]
      properties:
        run: { $ref: "./journeys.yaml#/components/schemas/JourneyRun" }
        step: { $ref: "./journeys.yaml#/components/schemas/JourneyStep" }
    WebhookJourneyEvent:
      description: An event about a journey run.
      type: object
      allOf: [{ $ref: "#/components/schemas/WebhookEventFields" }]
      required: [type, data]
      properties:
        type: { $ref: "#/components/schemas/WebhookJourneyEventType" }
        data: { $ref: "#/components/schemas/WebhookJourneyEventData" }
    WebhookTestEventType:
      description: The type of a test event.
      type: string
      x-open-enum: true
      enum: [webhook.test]
    WebhookTestEventData:
      description: The facts of an event about a test of the webhook.
      type: object
      required: [webhook_id]
      properties:
        webhook_id: { type: string }
    WebhookTestEvent:
      description: An event about a test of the webhook.
      type: object
      allOf: [{ $ref: "#/components/schemas/WebhookEventFields" }]
      required: [type, data]
      properties:
        type: { $ref: "#/components/schemas/WebhookTestEventType" }
        data: { $ref: "#/components/schemas/WebhookTestEventData" }
    WebhookEvent:
      description: Something that happened in an app. `type` decides the shape of `data`; ignore types that you do not know.
      oneOf:
        - $ref: "#/components/schemas/WebhookMessageEvent"
        - $ref: "#/components/schemas/WebhookDeliveryEvent"
        - $ref: "#/components/schemas/WebhookInAppEvent"
        - $ref: "#/components/schemas/WebhookSubscriptionEvent"
        - $ref: "#/components/schemas/WebhookUserEvent"
        - $ref: "#/components/schemas/WebhookTrackedEvent"
        - $ref: "#/components/schemas/WebhookCampaignEvent"
        - $ref: "#/components/schemas/WebhookJourneyEvent"
        - $ref: "#/components/schemas/WebhookTestEvent"
      discriminator:
        propertyName: type
        mapping:
          message.queued: "#/components/schemas/WebhookMessageEvent"
          message.completed: "#/components/schemas/WebhookMessageEvent"
          message.failed: "#/components/schemas/WebhookMessageEvent"
          delivery.sent: "#/components/schemas/WebhookDeliveryEvent"
          delivery.delivered: "#/components/schemas/WebhookDeliveryEvent"
          delivery.failed: "#/components/schemas/WebhookDeliveryEvent"
          delivery.opened: "#/components/schemas/WebhookDeliveryEvent"
          delivery.clicked: "#/components/schemas/WebhookDeliveryEvent"
          delivery.bounced: "#/components/schemas/WebhookDeliveryEvent"
          delivery.complained: "#/components/schemas/WebhookDeliveryEvent"
          delivery.unsubscribed: "#/components/schemas/WebhookDeliveryEvent"
          in_app.impression: "#/components/schemas/WebhookInAppEvent"
          in_app.clicked: "#/components/schemas/WebhookInAppEvent"
          in_app.dismissed: "#/components/schemas/WebhookInAppEvent"
          subscription.created: "#/components/schemas/WebhookSubscriptionEvent"
          subscription.unsubscribed: "#/components/schemas/WebhookSubscriptionEvent"
          subscription.invalidated: "#/components/schemas/WebhookSubscriptionEvent"
          user.created: "#/components/schemas/WebhookUserEvent"
          user.updated: "#/components/schemas/WebhookUserEvent"
          user.merged: "#/components/schemas/WebhookUserEvent"
          user.deleted: "#/components/schemas/WebhookUserEvent"
          event.received: "#/components/schemas/WebhookTrackedEvent"
          conversion.created: "#/components/schemas/WebhookTrackedEvent"
          campaign.scheduled: "#/components/schemas/WebhookCampaignEvent"
          campaign.started: "#/components/schemas/WebhookCampaignEvent"
          campaign.completed: "#/components/schemas/WebhookCampaignEvent"
          journey.entered: "#/components/schemas/WebhookJourneyEvent"
          journey.step_completed: "#/components/schemas/WebhookJourneyEvent"
          journey.completed: "#/components/schemas/WebhookJourneyEvent"
          journey.exited: "#/components/schemas/WebhookJourneyEvent"
          webhook.test: "#/components/schemas/WebhookTestEvent"
    WebhookBatch:
      description: Several events in one request.
      type: object
      required: [events]
      properties:
        events: { type: array, items: { $ref: "#/components/schemas/WebhookEvent" } }

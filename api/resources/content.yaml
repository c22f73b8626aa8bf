components:
  schemas:
    Button:
      description: An action button on a notification.
      type: object
      required: [id, text]
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 64
          description: Your name for the button, reported when it is clicked.
        text: { type: string, minLength: 1, maxLength: 100, description: The label. }
        icon: { $ref: "./common.yaml#/components/schemas/Link", description: An image beside the label. }
        url: { $ref: "./common.yaml#/components/schemas/Link", description: Opened on a click. }
    ButtonInput:
      description: An action button to show on a notification.
      type: object
      allOf: [{ $ref: "#/components/schemas/Button" }]
      unevaluatedProperties: false
    IosBadgeType:
      description: Whether the badge is left alone, set to `ios_badge_count` or raised by it.
      type: string
      enum: [None, SetTo, Increase]
    IosInterruptionLevel:
      description: How far a notification may interrupt on iOS.
      type: string
      enum: [passive, active, time-sensitive, critical]
    AndroidVisibility:
      description: "What the lock screen shows: 1 everything, 0 that there is a notification, -1 nothing."
      type: integer
      format: int32
      enum: [1, 0, -1]
    Content:
      description: >-
        What a message says on each channel. Texts may hold Liquid, which is rendered for each recipient, and so may
        links after their scheme.
      type: object
      properties:
        headings: { $ref: "./common.yaml#/components/schemas/Localized", description: The title. }
        contents:
          $ref: "./common.yaml#/components/schemas/Localized"
          description: The body of a push, and the text of an SMS.
        subtitle: { $ref: "./common.yaml#/components/schemas/Localized", description: A line under the title. }
        url: { $ref: "./common.yaml#/components/schemas/Link", description: Opened on a click. }
        app_url:
          $ref: "./common.yaml#/components/schemas/Link"
          description: Opened by mobile apps in place of `url`.
        big_picture: { $ref: "./common.yaml#/components/schemas/Link", description: A large image. }
        data:
          type: object
          propertyNames: { minLength: 1, maxLength: 64 }
          additionalProperties: { type: string, maxLength: 1000 }
          description: Texts that are handed to your app with the push.
        buttons:
          type: array
          maxItems: 3
          items: { $ref: "#/components/schemas/Button" }
          description: Action buttons on iOS and Android.
        custom_data:
          type: object
          additionalProperties: true
          description: Variables for Liquid, read as `custom_data.<key>`.
        ios_attachments:
          type: object
          propertyNames: { minLength: 1, maxLength: 64 }
          additionalProperties: { $ref: "./common.yaml#/components/schemas/Link" }
          description: Media to attach on iOS, by an id of your choice.
        ios_sound: { type: string, maxLength: 100, description: A sound file in the iOS app. }
        ios_category:
          type: string
          maxLength: 100
          description: A notification category that the iOS app registered.
        thread_id: { type: string, maxLength: 100, description: iOS groups the notifications that share it. }
        ios_badge_type: { $ref: "#/components/schemas/IosBadgeType" }
        ios_badge_count:
          type: integer
          format: int32
          minimum: 0
          maximum: 99999
          description: The number that `ios_badge_type` applies.
        ios_interruption_level: { $ref: "#/components/schemas/IosInterruptionLevel" }
        ios_relevance_score:
          type: number
          format: double
          minimum: 0
          maximum: 1
          description: The rank in the iOS notification summary, where 1 is highest.
        target_content_identifier:
          type: string
          maxLength: 200
          description: The window of the iOS app to bring forward.
        content_available:
          type: boolean
          description: Wakes the app in the background. With it, a push needs no text.
        mutable_content: { type: boolean, description: Lets the iOS app's service extension change the notification. }
        android_channel_id: { type: string, maxLength: 100, description: The Android notification channel. }
        android_group: { type: string, maxLength: 100, description: Android groups the notifications that share it. }
        android_sound: { type: string, maxLength: 100, description: A sound resource in the Android app. }
        small_icon:
          type: string
          maxLength: 100
          pattern: ^[a-z][a-z0-9_]*$
          description: The Android resource for the status bar icon.
        large_icon:
          type: string
          maxLength: 2000
          pattern: ^([a-z][a-z0-9+.-]*://|[a-z][a-z0-9_]{0,99}$)
          description: A link, or the name of an Android resource.
        android_accent_color:
          type: string
          pattern: ^([0-9a-fA-F]{6}|[0-9a-fA-F]{8})$
          description: "`RRGGBB` or `AARRGGBB`, without `#`."
        android_visibility: { $ref: "#/components/schemas/AndroidVisibility" }
        chrome_web_icon: { $ref: "./common.yaml#/components/schemas/Link", description: The icon in browsers. }
        chrome_web_image: { $ref: "./common.yaml#/components/schemas/Link", description: A large image in browsers. }
        chrome_web_badge:
          $ref: "./common.yaml#/components/schemas/Link"
          description: A small monochrome icon in browsers.
        web_push_topic:
          type: string
          maxLength: 32
          description: A web push replaces an undelivered one with the same topic.
        web_buttons:
          type: array
          maxItems: 2
          items: { $ref: "#/components/schemas/Button" }
          description: Action buttons in browsers.
        require_interaction: { type: boolean, description: Keeps a web push on screen until the user acts on it. }
        email_subject: { type: string, maxLength: 998 }
        email_preheader:
          type: string
          maxLength: 500
          description: The preview that mail clients show after the subject.
        email_body: { type: string, maxLength: 500000, description: HTML or plain text. }
        email_mjml: { type: string, maxLength: 500000, description: "MJML source, as an alternative to `email_body`." }
        email_from_name: { type: string, maxLength: 200, description: Replaces the channel's sender name. }
        email_from_address:
          $ref: "./common.yaml#/components/schemas/EmailAddress"
          description: Replaces the channel's sender address.
        email_reply_to_address:
          $ref: "./common.yaml#/components/schemas/EmailAddress"
          description: Where replies go.
        disable_email_click_tracking: { type: boolean, description: Leaves the email's links as they are. }
        sms_from:
          type: string
          minLength: 1
          maxLength: 20
          description: Replaces the channel's sender number or name.
        disable_sms_link_shortening: { type: boolean, description: Leaves the links in an SMS as they are. }
        sms_media_urls:
          type: array
          minItems: 1
          maxItems: 10
          items: { type: string, maxLength: 2000, pattern: ^https:// }
          description: Media to send as MMS.
        add_to_inbox: { type: boolean, description: Also puts the message in each targeted user's inbox. }
        inbox_ttl:
          type: integer
          format: int32
          minimum: 60
          maximum: 31536000
          description: Seconds until the inbox item expires.
    ContentInput:
      description: What a message is to say on each channel.
      type: object
      allOf: [{ $ref: "#/components/schemas/Content" }]
      unevaluatedProperties: false
      properties:
        buttons:
          type: array
          maxItems: 3
          items: { $ref: "#/components/schemas/ButtonInput" }
          description: Action buttons on iOS and Android.
        web_buttons:
          type: array
          maxItems: 2
          items: { $ref: "#/components/schemas/ButtonInput" }
          description: Action buttons in browsers.

components:
  schemas:
    QuietHoursZone:
      description: "Whose clock counts: the recipient's or the app's."
      type: string
      enum: [user, app]
    QuietHours:
      description: A daily span in which deliveries wait.
      type: object
      required: [start, end, timezoneMode]
      properties:
        start: { $ref: "./common.yaml#/components/schemas/TimeOfDay" }
        end: { $ref: "./common.yaml#/components/schemas/TimeOfDay" }
        timezoneMode: { $ref: "#/components/schemas/QuietHoursZone" }
    FrequencyCap:
      description: The most messages that a user gets in a span of hours.
      type: object
      required: [max, windowHours]
      properties:
        max: { type: integer, format: int32, minimum: 1, maximum: 100 }
        windowHours: { type: integer, format: int32, minimum: 1, maximum: 168 }
    FrequencyUnit:
      description: A unit of time.
      type: string
      enum: [minutes, hours, days, weeks]
    FrequencyWindow:
      description: A span of time.
      type: object
      required: [value, unit]
      properties:
        value: { type: integer, format: int32, minimum: 1, maximum: 366 }
        unit: { $ref: "#/components/schemas/FrequencyUnit" }
    FrequencyRule:
      description: The most messages that a user gets in a span of time, on some channels.
      type: object
      required: [max, window]
      properties:
        max: { type: integer, format: int32, minimum: 1, maximum: 1000 }
        window: { $ref: "#/components/schemas/FrequencyWindow" }
        channels:
          {
            type: array,
            minItems: 1,
            items: { $ref: "./common.yaml#/components/schemas/Channel" },
            description: The default is every channel.,
          }
    AndroidChannelImportance:
      description: How strongly a notification interrupts.
      type: string
      x-open-enum: true
      enum: [low, default, high, urgent]
    AndroidChannel:
      description: A notification channel that the Android client creates.
      type: object
      required: [id, name, importance]
      properties:
        id: { type: string, minLength: 1, maxLength: 64, pattern: "^[A-Za-z0-9_.-]+$" }
        name: { type: string, minLength: 1, maxLength: 60 }
        importance: { $ref: "#/components/schemas/AndroidChannelImportance" }
        description: { type: string, maxLength: 200 }
        sound: { type: string, maxLength: 64 }
        vibration: { type: boolean }
        group: { type: string, maxLength: 64 }
    WebPushPromptType:
      description: The site's own slide-down, or the browser's dialog at once.
      type: string
      x-open-enum: true
      enum: [slidedown, native]
    WebPushPromptCollect:
      description: What the prompt asks for.
      type: string
      x-open-enum: true
      enum: [push, email, sms, email_sms]
    WebPushPromptText:
      description: The wording of the prompt in one language.
      type: object
      properties:
        title: { type: string, maxLength: 80 }
        message: { type: string, maxLength: 240 }
        accept: { type: string, maxLength: 30 }
        cancel: { type: string, maxLength: 30 }
    WebPushPromptCategory:
      description: A topic that a visitor can tick, which sets a tag.
      type: object
      required: [tag, label]
      properties:
        tag: { type: string, minLength: 1, maxLength: 64, pattern: "^[A-Za-z0-9_.:-]+$" }
        label:
          {
            type: object,
            propertyNames: { pattern: "^[a-z]{2}$" },
            additionalProperties: { type: string, minLength: 1, maxLength: 60 },
            x-ordered: true,
          }
    WebPushPrompt:
      description: How a site asks visitors to subscribe.
      type: object
      required: [enabled, type]
      properties:
        enabled: { type: boolean }
        type: { $ref: "#/components/schemas/WebPushPromptType" }
        delaySeconds:
          { type: integer, format: int32, minimum: 0, maximum: 600, description: Ask after this long on the page. }
        pageViews: { type: integer, format: int32, minimum: 1, maximum: 50, description: Ask after this many pages. }
        scrollPercent:
          { type: integer, format: int32, minimum: 1, maximum: 100, description: Ask after scrolling this far. }
        accentColor: { $ref: "./common.yaml#/components/schemas/Color" }
        collect: { $ref: "#/components/schemas/WebPushPromptCollect" }
        texts:
          {
            type: object,
            propertyNames: { pattern: "^[a-z]{2}$" },
            additionalProperties: { $ref: "#/components/schemas/WebPushPromptText" },
            x-ordered: true,
            description: "The texts, by two-letter language code.",
          }
        categories: { type: array, maxItems: 10, items: { $ref: "#/components/schemas/WebPushPromptCategory" } }
    WelcomeText:
      description: The wording of the welcome in one language.
      type: object
      properties:
        title: { type: string, maxLength: 80 }
        message: { type: string, maxLength: 240 }
    WelcomeNotification:
      description: What a browser shows right after subscribing.
      type: object
      required: [enabled]
      properties:
        enabled: { type: boolean }
        url: { type: string, maxLength: 2000, pattern: ^https?:// }
        texts:
          {
            type: object,
            propertyNames: { pattern: "^[a-z]{2}$" },
            additionalProperties: { $ref: "#/components/schemas/WelcomeText" },
            x-ordered: true,
            description: "The texts, by two-letter language code.",
          }
    ClickMatch:
      description: Which open tabs count as the same page.
      type: string
      x-open-enum: true
      enum: [exact, origin]
    ClickAction:
      description: Whether that tab loads the link or only comes forward.
      type: string
      x-open-enum: true
      enum: [navigate, focus]
    ClickBehavior:
      description: What a click does when a tab of the site is already open.
      type: object
      required: [match, action]
      properties:
        match: { $ref: "#/components/schemas/ClickMatch" }
        action: { $ref: "#/components/schemas/ClickAction" }
    CustomLinkStyle:
      description: How the control looks.
      type: string
      x-open-enum: true
      enum: [button, link]
    CustomLinkSize:
      description: How large the control is.
      type: string
      x-open-enum: true
      enum: [small, medium, large]
    CustomLinkColor:
      description: The colours of the control.
      type: object
      properties:
        button: { $ref: "./common.yaml#/components/schemas/Color" }
        text: { $ref: "./common.yaml#/components/schemas/Color" }
    CustomLinkText:
      description: The wording of the control in one language.
      type: object
      properties:
        subscribe: { type: string, maxLength: 40 }
        unsubscribe: { type: string, maxLength: 40 }
        explanation: { type: string, maxLength: 160 }
    CustomLink:
      description: A subscribe control inside the page.
      type: object
      required: [enabled, style, size]
      properties:
        enabled: { type: boolean }
        style: { $ref: "#/components/schemas/CustomLinkStyle" }
        size: { $ref: "#/components/schemas/CustomLinkSize" }
        unsubscribeEnabled: { type: boolean, description: Whether subscribers see a control to leave. }
        color: { $ref: "#/components/schemas/CustomLinkColor" }
        texts:
          {
            type: object,
            propertyNames: { pattern: "^[a-z]{2}$" },
            additionalProperties: { $ref: "#/components/schemas/CustomLinkText" },
            x-ordered: true,
            description: "The texts, by two-letter language code.",
          }
    WebPushSettings:
      description: How the browser client behaves.
      type: object
      properties:
        serviceWorkerPath: { type: string, maxLength: 200, pattern: '^/[A-Za-z0-9._~/-]*\.js$' }
        serviceWorkerScope: { type: string, maxLength: 200, pattern: "^/[A-Za-z0-9._~/-]*$" }
        prompt: { $ref: "#/components/schemas/WebPushPrompt" }
        welcomeNotification: { $ref: "#/components/schemas/WelcomeNotification" }
        clickBehavior: { $ref: "#/components/schemas/ClickBehavior" }
        customLink: { $ref: "#/components/schemas/CustomLink" }
        promptBackoffDays:
          {
            type: array,
            maxItems: 10,
            items: { type: integer, format: int32, minimum: 0, maximum: 365 },
            description: "Days to wait before asking again, after each refusal in turn.",
          }
    OnboardingState:
      description: Progress through the first steps in a dashboard.
      type: object
      required: [step]
      properties:
        step: { type: integer, format: int32, minimum: 0, maximum: 6 }
        simulation: { type: boolean }
        completed_at: { type: [string, "null"] }
    InAppSettings:
      description: Rules for all in-app messages.
      type: object
      properties:
        minIntervalSeconds:
          { type: integer, format: int32, minimum: 0, maximum: 604800, description: The least time between any two. }
    SmsSettings:
      description: Replies to SMS keywords.
      type: object
      properties:
        helpReply: { type: string, maxLength: 320 }
        stopReply: { type: string, maxLength: 320 }
        autoReply: { type: boolean }
    PreferenceCenterText:
      description: The wording of the page in one language.
      type: object
      properties:
        title: { type: string, maxLength: 80 }
        description: { type: string, maxLength: 240 }
        unsubscribeAll: { type: string, maxLength: 60 }
        saved: { type: string, maxLength: 120 }
    PreferenceCenterSettings:
      description: The page on which users choose what they get.
      type: object
      properties:
        enabled: { type: boolean }
        brandName: { type: string, maxLength: 80 }
        logoUrl: { type: string, maxLength: 2000, pattern: ^https:// }
        accentColor: { $ref: "./common.yaml#/components/schemas/Color" }
        customUnsubscribeUrl: { type: string, maxLength: 2000, pattern: ^https:// }
        texts:
          {
            type: object,
            propertyNames: { pattern: "^[a-z]{2}$" },
            additionalProperties: { $ref: "#/components/schemas/PreferenceCenterText" },
            x-ordered: true,
            description: "The texts, by two-letter language code.",
          }
    SdkSetupState:
      description: Progress through client set-up in a dashboard.
      type: object
      required: [version, platform, step, furthest]
      properties:
        version: { type: integer, format: int32, minimum: 1, maximum: 100 }
        platform: { type: [string, "null"], maxLength: 40 }
        step: { type: string, maxLength: 40 }
        furthest: { type: string, maxLength: 40 }
        variant: { type: [string, "null"], maxLength: 40 }
        detectedSubscriptionId: { type: [string, "null"], maxLength: 64 }
        testMessageId: { type: [string, "null"], maxLength: 64 }
        completedAt: { type: [string, "null"], maxLength: 40 }
    AppSettings:
      description: How an app sends and how its clients behave. The field names are camelCase.
      type: object
      properties:
        quietHours: { anyOf: [{ $ref: "#/components/schemas/QuietHours" }, { type: "null" }] }
        frequencyCap: { anyOf: [{ $ref: "#/components/schemas/FrequencyCap" }, { type: "null" }] }
        frequencyCaps: { type: array, maxItems: 10, items: { $ref: "#/components/schemas/FrequencyRule" } }
        defaultTtlSeconds:
          {
            type: integer,
            format: int32,
            minimum: 60,
            maximum: 2419200,
            description: The `ttl` of a message that gives none.,
          }
        allowedOrigins:
          {
            type: array,
            maxItems: 50,
            items: { type: string, maxLength: 200 },
            description: The browser origins that may call `/sdk/v1`. Empty allows any.,
          }
        identityVerificationRequired:
          { type: boolean, description: Whether a client must prove who its user is. It is on for new apps. }
        campaignApprovalRequired:
          { type: boolean, description: Whether a campaign waits for approval before it goes out. }
        onboarding: { $ref: "#/components/schemas/OnboardingState" }
        webPush: { $ref: "#/components/schemas/WebPushSettings" }
        inApp: { $ref: "#/components/schemas/InAppSettings" }
        androidChannels: { type: array, maxItems: 50, items: { $ref: "#/components/schemas/AndroidChannel" } }
        sms: { $ref: "#/components/schemas/SmsSettings" }
        preferenceCenter: { $ref: "#/components/schemas/PreferenceCenterSettings" }
        sdkSetup: { anyOf: [{ $ref: "#/components/schemas/SdkSetupState" }, { type: "null" }] }
    QuietHoursInput:
      description: A daily span in which deliveries wait.
      type: object
      allOf: [{ $ref: "#/components/schemas/QuietHours" }]
      unevaluatedProperties: false
    FrequencyCapInput:
      description: The most messages that a user gets in a span of hours.
      type: object
      allOf: [{ $ref: "#/components/schemas/FrequencyCap" }]
      unevaluatedProperties: false
    FrequencyWindowInput:
      description: A span of time.
      type: object
      allOf: [{ $ref: "#/components/schemas/FrequencyWindow" }]
      unevaluatedProperties: false
    FrequencyRuleInput:
      description: The most messages that a user gets in a span of time, on some channels.
      type: object
      allOf: [{ $ref: "#/components/schemas/FrequencyRule" }]
      unevaluatedProperties: false
      properties:
        window: { $ref: "#/components/schemas/FrequencyWindowInput" }
    OnboardingStateInput:
      description: Progress through the first steps in a dashboard.
      type: object
      allOf: [{ $ref: "#/components/schemas/OnboardingState" }]
      unevaluatedProperties: false
    WebPushPromptTextInput:
      description: The wording of the prompt in one language.
      type: object
      allOf: [{ $ref: "#/components/schemas/WebPushPromptText" }]
      unevaluatedProperties: false
    WebPushPromptCategoryInput:
      description: A topic that a visitor can tick, which sets a tag.
      type: object
      allOf: [{ $ref: "#/components/schemas/WebPushPromptCategory" }]
      unevaluatedProperties: false
    WebPushPromptInput:
      description: How a site asks visitors to subscribe.
      type: object
      allOf: [{ $ref: "#/components/schemas/WebPushPrompt" }]
      unevaluatedProperties: false
      properties:
        texts:
          {
            type: object,
            propertyNames: { pattern: "^[a-z]{2}$" },
            additionalProperties: { $ref: "#/components/schemas/WebPushPromptTextInput" },
            x-ordered: true,
            description: "The texts, by two-letter language code.",
          }
        categories: { type: array, maxItems: 10, items: { $ref: "#/components/schemas/WebPushPromptCategoryInput" } }
    WelcomeTextInput:
      description: The wording of the welcome in one language.
      type: object
      allOf: [{ $ref: "#/components/schemas/WelcomeText" }]
      unevaluatedProperties: false
    WelcomeNotificationInput:
      description: What a browser shows right after subscribing.
      type: object
      allOf: [{ $ref: "#/components/schemas/WelcomeNotification" }]
      unevaluatedProperties: false
      properties:
        texts:
          {
            type: object,
            propertyNames: { pattern: "^[a-z]{2}$" },
            additionalProperties: { $ref: "#/components/schemas/WelcomeTextInput" },
            x-ordered: true,
            description: "The texts, by two-letter language code.",
          }
    ClickBehaviorInput:
      description: What a click does when a tab of the site is already open.
      type: object
      allOf: [{ $ref: "#/components/schemas/ClickBehavior" }]
      unevaluatedProperties: false
    CustomLinkColorInput:
      description: The colours of the control.
      type: object
      allOf: [{ $ref: "#/components/schemas/CustomLinkColor" }]
      unevaluatedProperties: false
    CustomLinkTextInput:
      description: The wording of the control in one language.
      type: object
      allOf: [{ $ref: "#/components/schemas/CustomLinkText" }]
      unevaluatedProperties: false
    CustomLinkInput:
      description: A subscribe control inside the page.
      type: object
      allOf: [{ $ref: "#/components/schemas/CustomLink" }]
      unevaluatedProperties: false
      properties:
        color: { $ref: "#/components/schemas/CustomLinkColorInput" }
        texts:
          {
            type: object,
            propertyNames: { pattern: "^[a-z]{2}$" },
            additionalProperties: { $ref: "#/components/schemas/CustomLinkTextInput" },
            x-ordered: true,
            description: "The texts, by two-letter language code.",
          }
    WebPushSettingsInput:
      description: How the browser client behaves.
      type: object
      allOf: [{ $ref: "#/components/schemas/WebPushSettings" }]
      unevaluatedProperties: false
      properties:
        prompt: { $ref: "#/components/schemas/WebPushPromptInput" }
        welcomeNotification: { $ref: "#/components/schemas/WelcomeNotificationInput" }
        clickBehavior: { $ref: "#/components/schemas/ClickBehaviorInput" }
        customLink: { $ref: "#/components/schemas/CustomLinkInput" }
    InAppSettingsInput:
      description: Rules for all in-app messages.
      type: object
      allOf: [{ $ref: "#/components/schemas/InAppSettings" }]
      unevaluatedProperties: false
    AndroidChannelInput:
      description: A notification channel that the Android client creates.
      type: object
      allOf: [{ $ref: "#/components/schemas/AndroidChannel" }]
      unevaluatedProperties: false
    SmsSettingsInput:
      description: Replies to SMS keywords.
      type: object
      allOf: [{ $ref: "#/components/schemas/SmsSettings" }]
      unevaluatedProperties: false
    PreferenceCenterTextInput:
      description: The wording of the page in one language.
      type: object
      allOf: [{ $ref: "#/components/schemas/PreferenceCenterText" }]
      unevaluatedProperties: false
    PreferenceCenterSettingsInput:
      description: The page on which users choose what they get.
      type: object
      allOf: [{ $ref: "#/components/schemas/PreferenceCenterSettings" }]
      unevaluatedProperties: false
      properties:
        texts:
          {
            type: object,
            propertyNames: { pattern: "^[a-z]{2}$" },
            additionalProperties: { $ref: "#/components/schemas/PreferenceCenterTextInput" },
            x-ordered: true,
            description: "The texts, by two-letter language code.",
          }
    SdkSetupStateInput:
      description: Progress through client set-up in a dashboard.
      type: object
      allOf: [{ $ref: "#/components/schemas/SdkSetupState" }]
      unevaluatedProperties: false
    AppSettingsInput:
      description: How an app sends and how its clients behave. The field names are camelCase.
      type: object
      allOf: [{ $ref: "#/components/schemas/AppSettings" }]
      unevaluatedProperties: false
      properties:
        quietHours: { anyOf: [{ $ref: "#/components/schemas/QuietHoursInput" }, { type: "null" }] }
        frequencyCap: { anyOf: [{ $ref: "#/components/schemas/FrequencyCapInput" }, { type: "null" }] }
        frequencyCaps: { type: array, maxItems: 10, items: { $ref: "#/components/schemas/FrequencyRuleInput" } }
        onboarding: { $ref: "#/components/schemas/OnboardingStateInput" }
        webPush: { $ref: "#/components/schemas/WebPushSettingsInput" }
        inApp: { $ref: "#/components/schemas/InAppSettingsInput" }
        androidChannels: { type: array, maxItems: 50, items: { $ref: "#/components/schemas/AndroidChannelInput" } }
        sms: { $ref: "#/components/schemas/SmsSettingsInput" }
        preferenceCenter: { $ref: "#/components/schemas/PreferenceCenterSettingsInput" }
        sdkSetup: { anyOf: [{ $ref: "#/components/schemas/SdkSetupStateInput" }, { type: "null" }] }

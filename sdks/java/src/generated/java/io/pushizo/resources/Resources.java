// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.resources;

import io.pushizo.internal.Caller;

/** The resources of the API, as {@link io.pushizo.Pushizo} offers them. */
public abstract class Resources {
    private final Caller caller;

    protected Resources(Caller caller) {
        this.caller = caller;
    }

    /** Reports on messages, subscriptions, events and conversions. */
    public AnalyticsResource analytics() {
        return new AnalyticsResource(caller);
    }

    /** The keys with which your servers call an app. */
    public ApiKeysResource apiKeys() {
        return new ApiKeysResource(caller);
    }

    /** An app holds one audience, with its own users, messages and keys. */
    public AppsResource apps() {
        return new AppsResource(caller);
    }

    /** Messages to an audience, with schedules, approval and A/B tests. */
    public CampaignsResource campaigns() {
        return new CampaignsResource(caller);
    }

    /** The provider and credentials of each channel. */
    public ChannelsResource channels() {
        return new ChannelsResource(caller);
    }

    /** What users do, for filters, journeys and conversion reports. */
    public EventsResource events() {
        return new EventsResource(caller);
    }

    /** An app's data as CSV files. */
    public ExportsResource exports() {
        return new ExportsResource(caller);
    }

    /** The public keys that verify the ES256 tokens of your users. */
    public IdentityKeysResource identityKeys() {
        return new IdentityKeysResource(caller);
    }

    /** Users and subscriptions loaded from a CSV file. */
    public ImportsResource imports() {
        return new ImportsResource(caller);
    }

    /** Messages that your app shows while it is open. */
    public InAppMessagesResource inAppMessages() {
        return new InAppMessagesResource(caller);
    }

    /** The messages that a user can read again in your app. */
    public InboxResource inbox() {
        return new InboxResource(caller);
    }

    /** Automated series of messages, waits and branches that each user goes through. */
    public JourneysResource journeys() {
        return new JourneysResource(caller);
    }

    /** Send a message by push, email or SMS, and follow what became of it. */
    public NotificationsResource notifications() {
        return new NotificationsResource(caller);
    }

    /** The account that owns the apps: its members, audit log and usage. */
    public OrganizationResource organization() {
        return new OrganizationResource(caller);
    }

    /** Categories of messages, and which of them each user wants. */
    public PreferencesResource preferences() {
        return new PreferencesResource(caller);
    }

    /** Saved filters that name a group of users. */
    public SegmentsResource segments() {
        return new SegmentsResource(caller);
    }

    /** The devices, browsers, email addresses and phone numbers at which users are reached. */
    public SubscriptionsResource subscriptions() {
        return new SubscriptionsResource(caller);
    }

    /** Email addresses and phone numbers that must get nothing. */
    public SuppressionsResource suppressions() {
        return new SuppressionsResource(caller);
    }

    /** Saved, versioned content with Liquid variables. */
    public TemplatesResource templates() {
        return new TemplatesResource(caller);
    }

    /** The people that you send to, with their ids, tags and properties. */
    public UsersResource users() {
        return new UsersResource(caller);
    }

    /** Endpoints of yours that are told when something happens. */
    public WebhooksResource webhooks() {
        return new WebhooksResource(caller);
    }
}

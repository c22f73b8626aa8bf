// Generated from the contract by `npm run generate`. Do not edit.
import type { Api } from '../core/api.ts';
import { AnalyticsResource } from './resources/analytics.ts';
import { ApiKeysResource } from './resources/api-keys.ts';
import { AppsResource } from './resources/apps.ts';
import { CampaignsResource } from './resources/campaigns.ts';
import { ChannelsResource } from './resources/channels.ts';
import { EventsResource } from './resources/events.ts';
import { ExportsResource } from './resources/exports.ts';
import { IdentityKeysResource } from './resources/identity-keys.ts';
import { ImportsResource } from './resources/imports.ts';
import { InAppMessagesResource } from './resources/in-app-messages.ts';
import { InboxResource } from './resources/inbox.ts';
import { JourneysResource } from './resources/journeys.ts';
import { NotificationsResource } from './resources/notifications.ts';
import { OrganizationResource } from './resources/organization.ts';
import { PreferencesResource } from './resources/preferences.ts';
import { SegmentsResource } from './resources/segments.ts';
import { SubscriptionsResource } from './resources/subscriptions.ts';
import { SuppressionsResource } from './resources/suppressions.ts';
import { TemplatesResource } from './resources/templates.ts';
import { UsersResource } from './resources/users.ts';
import { WebhooksResource } from './resources/webhooks.ts';

/** The API's resources, each made on first use. */
export class Resources {
  readonly #api: Api;
  #analytics: AnalyticsResource | undefined;
  #apiKeys: ApiKeysResource | undefined;
  #apps: AppsResource | undefined;
  #campaigns: CampaignsResource | undefined;
  #channels: ChannelsResource | undefined;
  #events: EventsResource | undefined;
  #exports: ExportsResource | undefined;
  #identityKeys: IdentityKeysResource | undefined;
  #imports: ImportsResource | undefined;
  #inAppMessages: InAppMessagesResource | undefined;
  #inbox: InboxResource | undefined;
  #journeys: JourneysResource | undefined;
  #notifications: NotificationsResource | undefined;
  #organization: OrganizationResource | undefined;
  #preferences: PreferencesResource | undefined;
  #segments: SegmentsResource | undefined;
  #subscriptions: SubscriptionsResource | undefined;
  #suppressions: SuppressionsResource | undefined;
  #templates: TemplatesResource | undefined;
  #users: UsersResource | undefined;
  #webhooks: WebhooksResource | undefined;

  constructor(api: Api) {
    this.#api = api;
  }

  /** Reports on messages, subscriptions, events and conversions. */
  get analytics(): AnalyticsResource {
    return (this.#analytics ??= new AnalyticsResource(this.#api));
  }

  /** The keys with which your servers call an app. */
  get apiKeys(): ApiKeysResource {
    return (this.#apiKeys ??= new ApiKeysResource(this.#api));
  }

  /** An app holds one audience, with its own users, messages and keys. */
  get apps(): AppsResource {
    return (this.#apps ??= new AppsResource(this.#api));
  }

  /** Messages to an audience, with schedules, approval and A/B tests. */
  get campaigns(): CampaignsResource {
    return (this.#campaigns ??= new CampaignsResource(this.#api));
  }

  /** The provider and credentials of each channel. */
  get channels(): ChannelsResource {
    return (this.#channels ??= new ChannelsResource(this.#api));
  }

  /** What users do, for filters, journeys and conversion reports. */
  get events(): EventsResource {
    return (this.#events ??= new EventsResource(this.#api));
  }

  /** An app's data as CSV files. */
  get exports(): ExportsResource {
    return (this.#exports ??= new ExportsResource(this.#api));
  }

  /** The public keys that verify the ES256 tokens of your users. */
  get identityKeys(): IdentityKeysResource {
    return (this.#identityKeys ??= new IdentityKeysResource(this.#api));
  }

  /** Users and subscriptions loaded from a CSV file. */
  get imports(): ImportsResource {
    return (this.#imports ??= new ImportsResource(this.#api));
  }

  /** Messages that your app shows while it is open. */
  get inAppMessages(): InAppMessagesResource {
    return (this.#inAppMessages ??= new InAppMessagesResource(this.#api));
  }

  /** The messages that a user can read again in your app. */
  get inbox(): InboxResource {
    return (this.#inbox ??= new InboxResource(this.#api));
  }

  /** Automated series of messages, waits and branches that each user goes through. */
  get journeys(): JourneysResource {
    return (this.#journeys ??= new JourneysResource(this.#api));
  }

  /** Send a message by push, email or SMS, and follow what became of it. */
  get notifications(): NotificationsResource {
    return (this.#notifications ??= new NotificationsResource(this.#api));
  }

  /** The account that owns the apps: its members, audit log and usage. */
  get organization(): OrganizationResource {
    return (this.#organization ??= new OrganizationResource(this.#api));
  }

  /** Categories of messages, and which of them each user wants. */
  get preferences(): PreferencesResource {
    return (this.#preferences ??= new PreferencesResource(this.#api));
  }

  /** Saved filters that name a group of users. */
  get segments(): SegmentsResource {
    return (this.#segments ??= new SegmentsResource(this.#api));
  }

  /** The devices, browsers, email addresses and phone numbers at which users are reached. */
  get subscriptions(): SubscriptionsResource {
    return (this.#subscriptions ??= new SubscriptionsResource(this.#api));
  }

  /** Email addresses and phone numbers that must get nothing. */
  get suppressions(): SuppressionsResource {
    return (this.#suppressions ??= new SuppressionsResource(this.#api));
  }

  /** Saved, versioned content with Liquid variables. */
  get templates(): TemplatesResource {
    return (this.#templates ??= new TemplatesResource(this.#api));
  }

  /** The people that you send to, with their ids, tags and properties. */
  get users(): UsersResource {
    return (this.#users ??= new UsersResource(this.#api));
  }

  /** Endpoints of yours that are told when something happens. */
  get webhooks(): WebhooksResource {
    return (this.#webhooks ??= new WebhooksResource(this.#api));
  }
}

<?php

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.

declare(strict_types=1);

namespace Pushizo\Internal;

use Pushizo\Resources as R;

/**
 * @property-read R\AnalyticsResource $analytics Reports on messages, subscriptions, events and conversions.
 * @property-read R\ApiKeysResource $apiKeys The keys with which your servers call an app.
 * @property-read R\AppsResource $apps An app holds one audience, with its own users, messages and keys.
 * @property-read R\CampaignsResource $campaigns Messages to an audience, with schedules, approval and A/B tests.
 * @property-read R\ChannelsResource $channels The provider and credentials of each channel.
 * @property-read R\EventsResource $events What users do, for filters, journeys and conversion reports.
 * @property-read R\ExportsResource $exports An app's data as CSV files.
 * @property-read R\IdentityKeysResource $identityKeys The public keys that verify the ES256 tokens of your users.
 * @property-read R\ImportsResource $imports Users and subscriptions loaded from a CSV file.
 * @property-read R\InAppMessagesResource $inAppMessages Messages that your app shows while it is open.
 * @property-read R\InboxResource $inbox The messages that a user can read again in your app.
 * @property-read R\JourneysResource $journeys Automated series of messages, waits and branches that each user goes through.
 * @property-read R\NotificationsResource $notifications Send a message by push, email or SMS, and follow what became of it.
 * @property-read R\OrganizationResource $organization The account that owns the apps: its members, audit log and usage.
 * @property-read R\PreferencesResource $preferences Categories of messages, and which of them each user wants.
 * @property-read R\SegmentsResource $segments Saved filters that name a group of users.
 * @property-read R\SubscriptionsResource $subscriptions The devices, browsers, email addresses and phone numbers at which users are reached.
 * @property-read R\SuppressionsResource $suppressions Email addresses and phone numbers that must get nothing.
 * @property-read R\TemplatesResource $templates Saved, versioned content with Liquid variables.
 * @property-read R\UsersResource $users The people that you send to, with their ids, tags and properties.
 * @property-read R\WebhooksResource $webhooks Endpoints of yours that are told when something happens.
 */
trait Resources
{
    /** @var array<string, object> */
    private array $resources = [];

    /** A resource's code is loaded when it is first used. */
    public function __get(string $name): object
    {
        return $this->resources[$name] ??= match ($name) {
            'analytics' => new R\AnalyticsResource($this->caller),
            'apiKeys' => new R\ApiKeysResource($this->caller),
            'apps' => new R\AppsResource($this->caller),
            'campaigns' => new R\CampaignsResource($this->caller),
            'channels' => new R\ChannelsResource($this->caller),
            'events' => new R\EventsResource($this->caller),
            'exports' => new R\ExportsResource($this->caller),
            'identityKeys' => new R\IdentityKeysResource($this->caller),
            'imports' => new R\ImportsResource($this->caller),
            'inAppMessages' => new R\InAppMessagesResource($this->caller),
            'inbox' => new R\InboxResource($this->caller),
            'journeys' => new R\JourneysResource($this->caller),
            'notifications' => new R\NotificationsResource($this->caller),
            'organization' => new R\OrganizationResource($this->caller),
            'preferences' => new R\PreferencesResource($this->caller),
            'segments' => new R\SegmentsResource($this->caller),
            'subscriptions' => new R\SubscriptionsResource($this->caller),
            'suppressions' => new R\SuppressionsResource($this->caller),
            'templates' => new R\TemplatesResource($this->caller),
            'users' => new R\UsersResource($this->caller),
            'webhooks' => new R\WebhooksResource($this->caller),
            default => throw new \InvalidArgumentException("The client has no resource `$name`."),
        };
    }
}

<?php

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.

declare(strict_types=1);

namespace Pushizo\Resources;

use Pushizo\Client;
use Pushizo\Internal\Caller;
use Pushizo\Internal\Operation;
use Pushizo\Types;

/**
 * The devices, browsers, email addresses and phone numbers at which users are reached.
 *
 * @phpstan-import-type RequestOptions from Client
 * @phpstan-import-type Ok from Types
 * @phpstan-import-type Subscription from Types
 * @phpstan-import-type SubscriptionOwnerInput from Types
 * @phpstan-import-type SubscriptionPatchInput from Types
 * @phpstan-import-type SubscriptionTokenType from Types
 * @phpstan-import-type UserIdentity from Types
 */
final class SubscriptionsResource
{
    /** @internal */
    public function __construct(private readonly Caller $caller)
    {
    }

    /**
     * Get a subscription.
     *
     * Returns a subscription with its status and device.
     *
     * @param string $subscriptionId The subscription.
     * @param RequestOptions $options
     * @return Subscription
     */
    public function get(string $subscriptionId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('subscriptions.get'),
            $options,
            $appId,
            path: ['subscription_id' => $subscriptionId],
        );
    }

    /**
     * Update a subscription.
     *
     * Changes the fields that are sent; `device` is merged key by key. A token that another subscription holds is a
     * conflict.
     *
     * @param string $subscriptionId The subscription.
     * @param SubscriptionPatchInput $body
     * @param RequestOptions $options
     * @return Subscription
     */
    public function update(
        string $subscriptionId,
        array $body,
        ?string $appId = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('subscriptions.update'),
            $options,
            $appId,
            path: ['subscription_id' => $subscriptionId],
            body: $body,
        );
    }

    /**
     * Delete a subscription.
     *
     * Removes the subscription and keeps its user. To remember an opt-out, set its `status` to `unsubscribed`
     * instead.
     *
     * @param string $subscriptionId The subscription.
     * @param RequestOptions $options
     * @return Ok
     */
    public function delete(string $subscriptionId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('subscriptions.delete'),
            $options,
            $appId,
            path: ['subscription_id' => $subscriptionId],
        );
    }

    /**
     * Get the ids of a subscription's user.
     *
     * Returns every id of the user who owns the subscription.
     *
     * @param string $subscriptionId The subscription.
     * @param RequestOptions $options
     * @return UserIdentity
     */
    public function getUserIdentity(string $subscriptionId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('subscriptions.getUserIdentity'),
            $options,
            $appId,
            path: ['subscription_id' => $subscriptionId],
        );
    }

    /**
     * Give a subscription to a user.
     *
     * Attaches the subscription to the user with this external id, who is created if there is none.
     *
     * @param string $subscriptionId The subscription.
     * @param SubscriptionOwnerInput $body
     * @param RequestOptions $options
     * @return Subscription
     */
    public function setOwner(
        string $subscriptionId,
        array $body,
        ?string $appId = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('subscriptions.setOwner'),
            $options,
            $appId,
            path: ['subscription_id' => $subscriptionId],
            body: $body,
        );
    }

    /**
     * Update a subscription by its token.
     *
     * Works like `subscriptions.update`, for when you have the token and not the id.
     *
     * @param SubscriptionTokenType $tokenType The channel of the token.
     * @param string $token The token, address or number. Addresses and numbers match in any usual spelling.
     * @param SubscriptionPatchInput $body
     * @param RequestOptions $options
     * @return Subscription
     */
    public function updateByToken(
        string $tokenType,
        string $token,
        array $body,
        ?string $appId = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('subscriptions.updateByToken'),
            $options,
            $appId,
            path: ['token_type' => $tokenType, 'token' => $token],
            body: $body,
        );
    }
}

<?php

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.

declare(strict_types=1);

namespace Pushizo\Resources;

use Pushizo\Client;
use Pushizo\Internal\Caller;
use Pushizo\Internal\Operation;
use Pushizo\Types;

/**
 * Categories of messages, and which of them each user wants.
 *
 * @phpstan-import-type RequestOptions from Client
 * @phpstan-import-type Category from Types
 * @phpstan-import-type CategoryInput from Types
 * @phpstan-import-type CategoryList from Types
 * @phpstan-import-type CategoryPatchInput from Types
 * @phpstan-import-type Ok from Types
 * @phpstan-import-type UserPreferences from Types
 * @phpstan-import-type UserPreferencesInput from Types
 */
final class PreferencesResource
{
    /** @internal */
    public function __construct(private readonly Caller $caller)
    {
    }

    /**
     * List categories.
     *
     * Lists every category of the app, in the order of `position`.
     *
     * @param RequestOptions $options
     * @return CategoryList
     */
    public function listCategories(?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('preferences.listCategories'), $options, $appId);
    }

    /**
     * Create a category.
     *
     * Adds a kind of message that users can opt in to or out of. A key that is taken is a conflict.
     *
     * @param CategoryInput $body
     * @param RequestOptions $options
     * @return Category
     */
    public function createCategory(array $body, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('preferences.createCategory'), $options, $appId, body: $body);
    }

    /**
     * Update a category.
     *
     * Changes the fields that are sent. The key cannot change.
     *
     * @param string $categoryId The category, by id and not by key.
     * @param CategoryPatchInput $body
     * @param RequestOptions $options
     * @return Category
     */
    public function updateCategory(
        string $categoryId,
        array $body,
        ?string $appId = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('preferences.updateCategory'),
            $options,
            $appId,
            path: ['category_id' => $categoryId],
            body: $body,
        );
    }

    /**
     * Delete a category.
     *
     * Deletes the category and every user's choices for it.
     *
     * @param string $categoryId The category, by id and not by key.
     * @param RequestOptions $options
     * @return Ok
     */
    public function deleteCategory(string $categoryId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('preferences.deleteCategory'),
            $options,
            $appId,
            path: ['category_id' => $categoryId],
        );
    }

    /**
     * Get a user's preferences.
     *
     * Returns what applies for each category, and a further row for each choice about one channel. A choice for one
     * channel beats a choice for all, which beats the category's default.
     *
     * @param string $label How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your alias labels.
     * @param string $value The user's value for that label.
     * @param RequestOptions $options
     * @return UserPreferences
     */
    public function getUser(string $label, string $value, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('preferences.getUser'),
            $options,
            $appId,
            path: ['label' => $label, 'value' => $value],
        );
    }

    /**
     * Set a user's preferences.
     *
     * Changes only the pairs of category and channel that are listed. An unknown category is a 404.
     *
     * @param string $label How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your alias labels.
     * @param string $value The user's value for that label.
     * @param UserPreferencesInput $body
     * @param RequestOptions $options
     * @return UserPreferences
     */
    public function setUser(
        string $label,
        string $value,
        array $body,
        ?string $appId = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('preferences.setUser'),
            $options,
            $appId,
            path: ['label' => $label, 'value' => $value],
            body: $body,
        );
    }
}

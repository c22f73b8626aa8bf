// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.resources;

import io.pushizo.RequestOptions;
import io.pushizo.internal.Caller;
import io.pushizo.internal.Operations;
import io.pushizo.models.Category;
import io.pushizo.models.CategoryInput;
import io.pushizo.models.CategoryList;
import io.pushizo.models.CategoryPatchInput;
import io.pushizo.models.Ok;
import io.pushizo.models.UserPreferences;
import io.pushizo.models.UserPreferencesInput;

/** Categories of messages, and which of them each user wants. */
public final class PreferencesResource {
    private final Caller caller;

    PreferencesResource(Caller caller) {
        this.caller = caller;
    }

    /**
     * List categories.
     *
     * <p>Lists every category of the app, in the order of {@code position}.
     */
    public CategoryList listCategories() {
        return listCategories(RequestOptions.none());
    }

    /**
     * List categories.
     *
     * <p>Lists every category of the app, in the order of {@code position}.
     */
    public CategoryList listCategories(RequestOptions options) {
        return caller.prepare(Operations.PREFERENCES_LIST_CATEGORIES, options).fetch(CategoryList.SHAPE);
    }

    /**
     * Create a category.
     *
     * <p>Adds a kind of message that users can opt in to or out of. A key that is taken is a conflict.
     */
    public Category createCategory(CategoryInput body) {
        return createCategory(body, RequestOptions.none());
    }

    /**
     * Create a category.
     *
     * <p>Adds a kind of message that users can opt in to or out of. A key that is taken is a conflict.
     */
    public Category createCategory(CategoryInput body, RequestOptions options) {
        return caller.prepare(Operations.PREFERENCES_CREATE_CATEGORY, options).body(body).fetch(Category.SHAPE);
    }

    /**
     * Update a category.
     *
     * <p>Changes the fields that are sent. The key cannot change.
     */
    public Category updateCategory(String categoryId, CategoryPatchInput body) {
        return updateCategory(categoryId, body, RequestOptions.none());
    }

    /**
     * Update a category.
     *
     * <p>Changes the fields that are sent. The key cannot change.
     *
     * @param categoryId The category, by id and not by key.
     */
    public Category updateCategory(String categoryId, CategoryPatchInput body, RequestOptions options) {
        return caller.prepare(Operations.PREFERENCES_UPDATE_CATEGORY, options)
                .path(categoryId)
                .body(body)
                .fetch(Category.SHAPE);
    }

    /**
     * Delete a category.
     *
     * <p>Deletes the category and every user's choices for it.
     */
    public Ok deleteCategory(String categoryId) {
        return deleteCategory(categoryId, RequestOptions.none());
    }

    /**
     * Delete a category.
     *
     * <p>Deletes the category and every user's choices for it.
     *
     * @param categoryId The category, by id and not by key.
     */
    public Ok deleteCategory(String categoryId, RequestOptions options) {
        return caller.prepare(Operations.PREFERENCES_DELETE_CATEGORY, options).path(categoryId).fetch(Ok.SHAPE);
    }

    /**
     * Get a user's preferences.
     *
     * <p>Returns what applies for each category, and a further row for each choice about one channel. A choice for
     * one channel beats a choice for all, which beats the category's default.
     */
    public UserPreferences getUser(String label, String value) {
        return getUser(label, value, RequestOptions.none());
    }

    /**
     * Get a user's preferences.
     *
     * <p>Returns what applies for each category, and a further row for each choice about one channel. A choice for
     * one channel beats a choice for all, which beats the category's default.
     *
     * @param label How the user is named, by {@code external_id}, {@code hs_id} (the user's own id) or one of your
     * alias labels.
     * @param value The user's value for that label.
     */
    public UserPreferences getUser(String label, String value, RequestOptions options) {
        return caller.prepare(Operations.PREFERENCES_GET_USER, options).path(label, value).fetch(UserPreferences.SHAPE);
    }

    /**
     * Set a user's preferences.
     *
     * <p>Changes only the pairs of category and channel that are listed. An unknown category is a 404.
     */
    public UserPreferences setUser(String label, String value, UserPreferencesInput body) {
        return setUser(label, value, body, RequestOptions.none());
    }

    /**
     * Set a user's preferences.
     *
     * <p>Changes only the pairs of category and channel that are listed. An unknown category is a 404.
     *
     * @param label How the user is named, by {@code external_id}, {@code hs_id} (the user's own id) or one of your
     * alias labels.
     * @param value The user's value for that label.
     */
    public UserPreferences setUser(String label, String value, UserPreferencesInput body, RequestOptions options) {
        return caller.prepare(Operations.PREFERENCES_SET_USER, options)
                .path(label, value)
                .body(body)
                .fetch(UserPreferences.SHAPE);
    }
}

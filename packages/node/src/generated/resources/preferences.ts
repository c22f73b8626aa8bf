// Generated from the contract by `npm run generate`. Do not edit.
import type { Api } from '../../core/api.ts';
import type { RequestOptions } from '../../options.ts';
import type { ApiPromise } from '../../response.ts';
import type * as models from '../models.ts';

export class PreferencesResource {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  /**
   * List categories.
   *
   * Lists every category of the app, in the order of `position`.
   *
   * `GET /v1/apps/{app_id}/categories`, with the scope `users:read`.
   */
  listCategories(options?: RequestOptions): ApiPromise<models.CategoryList> {
    return this.#api.call('preferences.listCategories', [], undefined, options);
  }

  /**
   * Create a category.
   *
   * Adds a kind of message that users can opt in to or out of. A key that is taken is a conflict.
   *
   * `POST /v1/apps/{app_id}/categories`, with the scope `admin`.
   */
  createCategory(body: models.CategoryInput, options?: RequestOptions): ApiPromise<models.Category> {
    return this.#api.call('preferences.createCategory', [], body, options);
  }

  /**
   * Update a category.
   *
   * Changes the fields that are sent. The key cannot change.
   *
   * `PATCH /v1/apps/{app_id}/categories/{category_id}`, with the scope `admin`.
   *
   * @param categoryId The category, by id and not by key.
   */
  updateCategory(categoryId: string, body: models.CategoryPatchInput, options?: RequestOptions): ApiPromise<models.Category> {
    return this.#api.call('preferences.updateCategory', [categoryId], body, options);
  }

  /**
   * Delete a category.
   *
   * Deletes the category and every user's choices for it.
   *
   * `DELETE /v1/apps/{app_id}/categories/{category_id}`, with the scope `admin`.
   *
   * @param categoryId The category, by id and not by key.
   */
  deleteCategory(categoryId: string, options?: RequestOptions): ApiPromise<models.Ok> {
    return this.#api.call('preferences.deleteCategory', [categoryId], undefined, options);
  }

  /**
   * Get a user's preferences.
   *
   * Returns what applies for each category, and a further row for each choice about one channel. A choice for one channel beats a choice for all, which beats the category's default.
   *
   * `GET /v1/apps/{app_id}/users/by/{label}/{value}/preferences`, with the scope `users:read`.
   *
   * @param label How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your alias labels.
   * @param value The user's value for that label.
   */
  getUser(label: models.AliasLabel, value: string, options?: RequestOptions): ApiPromise<models.UserPreferences> {
    return this.#api.call('preferences.getUser', [label, value], undefined, options);
  }

  /**
   * Set a user's preferences.
   *
   * Changes only the pairs of category and channel that are listed. An unknown category is a 404.
   *
   * `PUT /v1/apps/{app_id}/users/by/{label}/{value}/preferences`, with the scope `users:write`.
   *
   * @param label How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your alias labels.
   * @param value The user's value for that label.
   */
  setUser(label: models.AliasLabel, value: string, body: models.UserPreferencesInput | models.UserPreferencesInput['preferences'], options?: RequestOptions): ApiPromise<models.UserPreferences> {
    return this.#api.call('preferences.setUser', [label, value], body, options);
  }
}

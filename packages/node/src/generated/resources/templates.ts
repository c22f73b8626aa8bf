// Generated from the contract by `npm run generate`. Do not edit.
import type { Api } from '../../core/api.ts';
import type { RequestOptions } from '../../options.ts';
import type { PagePromise } from '../../pagination.ts';
import type { ApiPromise } from '../../response.ts';
import type * as models from '../models.ts';

export class TemplatesResource {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  /**
   * List templates.
   *
   * Each template comes with the content of its current version.
   *
   * `GET /v1/apps/{app_id}/templates`, with the scope `analytics:read`.
   */
  list(query?: models.TemplatesListQuery, options?: RequestOptions): PagePromise<models.TemplatePage> {
    return this.#api.list('templates.list', [], query, options);
  }

  /**
   * Create a template.
   *
   * The content becomes version 1. Its texts are Liquid, and can read `user.external_id`, `user.tags`, `user.properties` and `custom_data`.
   *
   * `POST /v1/apps/{app_id}/templates`, with the scope `notifications:write`.
   */
  create(body: models.TemplateInput, options?: RequestOptions): ApiPromise<models.Template> {
    return this.#api.call('templates.create', [], body, options);
  }

  /**
   * Get a template.
   *
   * The template comes with the content of its current version.
   *
   * `GET /v1/apps/{app_id}/templates/{template_id}`, with the scope `analytics:read`.
   *
   * @param templateId The template.
   */
  get(templateId: string, options?: RequestOptions): ApiPromise<models.Template> {
    return this.#api.call('templates.get', [templateId], undefined, options);
  }

  /**
   * Update a template.
   *
   * Content that differs from the current version replaces it whole, as a new version. Other changes make no version.
   *
   * `PATCH /v1/apps/{app_id}/templates/{template_id}`, with the scope `notifications:write`.
   *
   * @param templateId The template.
   */
  update(templateId: string, body: models.TemplatePatch, options?: RequestOptions): ApiPromise<models.Template> {
    return this.#api.call('templates.update', [templateId], body, options);
  }

  /**
   * Delete a template.
   *
   * Messages that were sent with it stay. It is a 409 while an unfinished campaign uses the template.
   *
   * `DELETE /v1/apps/{app_id}/templates/{template_id}`, with the scope `notifications:write`.
   *
   * @param templateId The template.
   */
  delete(templateId: string, options?: RequestOptions): ApiPromise<models.Ok> {
    return this.#api.call('templates.delete', [templateId], undefined, options);
  }

  /**
   * Copy a template to another app.
   *
   * Makes a new template from the current version, in an app of the same organization that the key can reach.
   *
   * `POST /v1/apps/{app_id}/templates/{template_id}/copy_to_app`, with the scope `notifications:write`.
   *
   * @param templateId The template.
   */
  copyToApp(templateId: string, body: models.TemplateCopyInput, options?: RequestOptions): ApiPromise<models.Template> {
    return this.#api.call('templates.copyToApp', [templateId], body, options);
  }

  /**
   * List the versions of a template.
   *
   * The newest version comes first.
   *
   * `GET /v1/apps/{app_id}/templates/{template_id}/versions`, with the scope `analytics:read`.
   *
   * @param templateId The template.
   */
  versions(templateId: string, options?: RequestOptions): ApiPromise<models.TemplateVersionList> {
    return this.#api.call('templates.versions', [templateId], undefined, options);
  }

  /**
   * Get the results of a template.
   *
   * Sums the messages that used any version of the template.
   *
   * `GET /v1/apps/{app_id}/templates/{template_id}/stats`, with the scope `analytics:read`.
   *
   * @param templateId The template.
   */
  stats(templateId: string, options?: RequestOptions): ApiPromise<models.TemplateStats> {
    return this.#api.call('templates.stats', [templateId], undefined, options);
  }

  /**
   * Preview a template.
   *
   * Renders the template for a sample user on one channel. Nothing is sent or stored.
   *
   * `POST /v1/apps/{app_id}/templates/{template_id}/render`, with the scope `analytics:read`.
   *
   * @param templateId The template.
   */
  render(templateId: string, body: models.TemplateRenderInput, options?: RequestOptions): ApiPromise<models.TemplatePreview> {
    return this.#api.call('templates.render', [templateId], body, options);
  }
}

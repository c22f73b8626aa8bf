// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.resources;

import io.pushizo.PagedIterable;
import io.pushizo.RequestOptions;
import io.pushizo.internal.Caller;
import io.pushizo.internal.Operations;
import io.pushizo.models.Ok;
import io.pushizo.models.Template;
import io.pushizo.models.TemplateCopyInput;
import io.pushizo.models.TemplateInput;
import io.pushizo.models.TemplatePage;
import io.pushizo.models.TemplatePatch;
import io.pushizo.models.TemplatePreview;
import io.pushizo.models.TemplateRenderInput;
import io.pushizo.models.TemplateStats;
import io.pushizo.models.TemplateVersionList;
import io.pushizo.params.TemplatesListParams;

/** Saved, versioned content with Liquid variables. */
public final class TemplatesResource {
    private final Caller caller;

    TemplatesResource(Caller caller) {
        this.caller = caller;
    }

    /**
     * List templates.
     *
     * <p>Each template comes with the content of its current version.
     */
    public TemplatePage list() {
        return list(TemplatesListParams.builder().build(), RequestOptions.none());
    }

    /**
     * List templates.
     *
     * <p>Each template comes with the content of its current version.
     */
    public TemplatePage list(TemplatesListParams params) {
        return list(params, RequestOptions.none());
    }

    /**
     * List templates.
     *
     * <p>Each template comes with the content of its current version.
     */
    public TemplatePage list(TemplatesListParams params, RequestOptions options) {
        return caller.prepare(Operations.TEMPLATES_LIST, options).query(params).fetch(TemplatePage.SHAPE);
    }

    /** List templates, item by item, fetching each page when it is reached. */
    public PagedIterable<Template> listAll() {
        return listAll(TemplatesListParams.builder().build(), RequestOptions.none());
    }

    /** List templates, item by item, fetching each page when it is reached. */
    public PagedIterable<Template> listAll(TemplatesListParams params) {
        return listAll(params, RequestOptions.none());
    }

    /** List templates, item by item, fetching each page when it is reached. */
    public PagedIterable<Template> listAll(TemplatesListParams params, RequestOptions options) {
        return caller.prepare(Operations.TEMPLATES_LIST, options)
                .query(params)
                .walk(TemplatePage.SHAPE, TemplatePage::getData);
    }

    /**
     * Create a template.
     *
     * <p>The content becomes version 1. Its texts are Liquid, and can read {@code user.external_id}, {@code
     * user.tags}, {@code user.properties} and {@code custom_data}.
     */
    public Template create(TemplateInput body) {
        return create(body, RequestOptions.none());
    }

    /**
     * Create a template.
     *
     * <p>The content becomes version 1. Its texts are Liquid, and can read {@code user.external_id}, {@code
     * user.tags}, {@code user.properties} and {@code custom_data}.
     */
    public Template create(TemplateInput body, RequestOptions options) {
        return caller.prepare(Operations.TEMPLATES_CREATE, options).body(body).fetch(Template.SHAPE);
    }

    /**
     * Get a template.
     *
     * <p>The template comes with the content of its current version.
     */
    public Template get(String templateId) {
        return get(templateId, RequestOptions.none());
    }

    /**
     * Get a template.
     *
     * <p>The template comes with the content of its current version.
     *
     * @param templateId The template.
     */
    public Template get(String templateId, RequestOptions options) {
        return caller.prepare(Operations.TEMPLATES_GET, options).path(templateId).fetch(Template.SHAPE);
    }

    /**
     * Update a template.
     *
     * <p>Content that differs from the current version replaces it whole, as a new version. Other changes make no
     * version.
     */
    public Template update(String templateId, TemplatePatch body) {
        return update(templateId, body, RequestOptions.none());
    }

    /**
     * Update a template.
     *
     * <p>Content that differs from the current version replaces it whole, as a new version. Other changes make no
     * version.
     *
     * @param templateId The template.
     */
    public Template update(String templateId, TemplatePatch body, RequestOptions options) {
        return caller.prepare(Operations.TEMPLATES_UPDATE, options).path(templateId).body(body).fetch(Template.SHAPE);
    }

    /**
     * Delete a template.
     *
     * <p>Messages that were sent with it stay. It is a 409 while an unfinished campaign uses the template.
     */
    public Ok delete(String templateId) {
        return delete(templateId, RequestOptions.none());
    }

    /**
     * Delete a template.
     *
     * <p>Messages that were sent with it stay. It is a 409 while an unfinished campaign uses the template.
     *
     * @param templateId The template.
     */
    public Ok delete(String templateId, RequestOptions options) {
        return caller.prepare(Operations.TEMPLATES_DELETE, options).path(templateId).fetch(Ok.SHAPE);
    }

    /**
     * Copy a template to another app.
     *
     * <p>Makes a new template from the current version, in an app of the same organization that the key can reach.
     */
    public Template copyToApp(String templateId, TemplateCopyInput body) {
        return copyToApp(templateId, body, RequestOptions.none());
    }

    /**
     * Copy a template to another app.
     *
     * <p>Makes a new template from the current version, in an app of the same organization that the key can reach.
     *
     * @param templateId The template.
     */
    public Template copyToApp(String templateId, TemplateCopyInput body, RequestOptions options) {
        return caller.prepare(Operations.TEMPLATES_COPY_TO_APP, options)
                .path(templateId)
                .body(body)
                .fetch(Template.SHAPE);
    }

    /**
     * List the versions of a template.
     *
     * <p>The newest version comes first.
     */
    public TemplateVersionList versions(String templateId) {
        return versions(templateId, RequestOptions.none());
    }

    /**
     * List the versions of a template.
     *
     * <p>The newest version comes first.
     *
     * @param templateId The template.
     */
    public TemplateVersionList versions(String templateId, RequestOptions options) {
        return caller.prepare(Operations.TEMPLATES_VERSIONS, options).path(templateId).fetch(TemplateVersionList.SHAPE);
    }

    /**
     * Get the results of a template.
     *
     * <p>Sums the messages that used any version of the template.
     */
    public TemplateStats stats(String templateId) {
        return stats(templateId, RequestOptions.none());
    }

    /**
     * Get the results of a template.
     *
     * <p>Sums the messages that used any version of the template.
     *
     * @param templateId The template.
     */
    public TemplateStats stats(String templateId, RequestOptions options) {
        return caller.prepare(Operations.TEMPLATES_STATS, options).path(templateId).fetch(TemplateStats.SHAPE);
    }

    /**
     * Preview a template.
     *
     * <p>Renders the template for a sample user on one channel. Nothing is sent or stored.
     */
    public TemplatePreview render(String templateId, TemplateRenderInput body) {
        return render(templateId, body, RequestOptions.none());
    }

    /**
     * Preview a template.
     *
     * <p>Renders the template for a sample user on one channel. Nothing is sent or stored.
     *
     * @param templateId The template.
     */
    public TemplatePreview render(String templateId, TemplateRenderInput body, RequestOptions options) {
        return caller.prepare(Operations.TEMPLATES_RENDER, options)
                .path(templateId)
                .body(body)
                .fetch(TemplatePreview.SHAPE);
    }
}

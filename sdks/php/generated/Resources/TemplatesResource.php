<?php

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.

declare(strict_types=1);

namespace Pushizo\Resources;

use Pushizo\Client;
use Pushizo\Internal\Caller;
use Pushizo\Internal\Operation;
use Pushizo\Types;

/**
 * Saved, versioned content with Liquid variables.
 *
 * @phpstan-import-type RequestOptions from Client
 * @phpstan-import-type Channel from Types
 * @phpstan-import-type Ok from Types
 * @phpstan-import-type SortOrder from Types
 * @phpstan-import-type Template from Types
 * @phpstan-import-type TemplateCopyInput from Types
 * @phpstan-import-type TemplateInput from Types
 * @phpstan-import-type TemplatePage from Types
 * @phpstan-import-type TemplatePatch from Types
 * @phpstan-import-type TemplatePreview from Types
 * @phpstan-import-type TemplateRenderInput from Types
 * @phpstan-import-type TemplateStats from Types
 * @phpstan-import-type TemplateVersionList from Types
 */
final class TemplatesResource
{
    /** @internal */
    public function __construct(private readonly Caller $caller)
    {
    }

    /**
     * List templates.
     *
     * Each template comes with the content of its current version.
     *
     * - `limit`: The most items on a page.
     * - `cursor`: The `next_cursor` of the page before.
     * - `sort`: The order of the list. The default, `-created_at`, is newest first.
     * - `q`: Only templates whose name contains this.
     * - `channel`: Only this channel.
     *
     * @param array{
     *     limit?: int|null,
     *     cursor?: string|null,
     *     sort?: SortOrder|null,
     *     q?: string|null,
     *     channel?: Channel|null,
     * } $params
     * @param RequestOptions $options
     * @return TemplatePage
     */
    public function list(array $params = [], ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('templates.list'), $options, $appId, query: $params);
    }

    /**
     * List templates, item by item, fetching each page when it is reached.
     *
     * @param array{
     *     limit?: int|null,
     *     cursor?: string|null,
     *     sort?: SortOrder|null,
     *     q?: string|null,
     *     channel?: Channel|null,
     * } $params
     * @param RequestOptions $options
     * @return \Generator<int, Template>
     */
    public function listAll(array $params = [], ?string $appId = null, array $options = []): \Generator
    {
        return $this->caller->walk(Operation::of('templates.list'), $options, $appId, query: $params);
    }

    /**
     * Create a template.
     *
     * The content becomes version 1. Its texts are Liquid, and can read `user.external_id`, `user.tags`,
     * `user.properties` and `custom_data`.
     *
     * @param TemplateInput $body
     * @param RequestOptions $options
     * @return Template
     */
    public function create(array $body, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('templates.create'), $options, $appId, body: $body);
    }

    /**
     * Get a template.
     *
     * The template comes with the content of its current version.
     *
     * @param string $templateId The template.
     * @param RequestOptions $options
     * @return Template
     */
    public function get(string $templateId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('templates.get'),
            $options,
            $appId,
            path: ['template_id' => $templateId],
        );
    }

    /**
     * Update a template.
     *
     * Content that differs from the current version replaces it whole, as a new version. Other changes make no
     * version.
     *
     * @param string $templateId The template.
     * @param TemplatePatch $body
     * @param RequestOptions $options
     * @return Template
     */
    public function update(string $templateId, array $body, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('templates.update'),
            $options,
            $appId,
            path: ['template_id' => $templateId],
            body: $body,
        );
    }

    /**
     * Delete a template.
     *
     * Messages that were sent with it stay. It is a 409 while an unfinished campaign uses the template.
     *
     * @param string $templateId The template.
     * @param RequestOptions $options
     * @return Ok
     */
    public function delete(string $templateId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('templates.delete'),
            $options,
            $appId,
            path: ['template_id' => $templateId],
        );
    }

    /**
     * Copy a template to another app.
     *
     * Makes a new template from the current version, in an app of the same organization that the key can reach.
     *
     * @param string $templateId The template.
     * @param TemplateCopyInput $body
     * @param RequestOptions $options
     * @return Template
     */
    public function copyToApp(
        string $templateId,
        array $body,
        ?string $appId = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('templates.copyToApp'),
            $options,
            $appId,
            path: ['template_id' => $templateId],
            body: $body,
        );
    }

    /**
     * List the versions of a template.
     *
     * The newest version comes first.
     *
     * @param string $templateId The template.
     * @param RequestOptions $options
     * @return TemplateVersionList
     */
    public function versions(string $templateId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('templates.versions'),
            $options,
            $appId,
            path: ['template_id' => $templateId],
        );
    }

    /**
     * Get the results of a template.
     *
     * Sums the messages that used any version of the template.
     *
     * @param string $templateId The template.
     * @param RequestOptions $options
     * @return TemplateStats
     */
    public function stats(string $templateId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('templates.stats'),
            $options,
            $appId,
            path: ['template_id' => $templateId],
        );
    }

    /**
     * Preview a template.
     *
     * Renders the template for a sample user on one channel. Nothing is sent or stored.
     *
     * @param string $templateId The template.
     * @param TemplateRenderInput $body
     * @param RequestOptions $options
     * @return TemplatePreview
     */
    public function render(string $templateId, array $body, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('templates.render'),
            $options,
            $appId,
            path: ['template_id' => $templateId],
            body: $body,
        );
    }
}

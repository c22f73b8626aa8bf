<?php

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.

declare(strict_types=1);

namespace Pushizo\Resources;

use Pushizo\Client;
use Pushizo\Internal\Caller;
use Pushizo\Internal\Operation;
use Pushizo\Types;

/**
 * An app's data as CSV files.
 *
 * @phpstan-import-type RequestOptions from Client
 * @phpstan-import-type Export from Types
 * @phpstan-import-type ExportInput from Types
 * @phpstan-import-type ExportPage from Types
 * @phpstan-import-type SortOrder from Types
 */
final class ExportsResource
{
    /** @internal */
    public function __construct(private readonly Caller $caller)
    {
    }

    /**
     * List exports.
     *
     * Lists the app's exports.
     *
     * - `limit`: The most items on a page.
     * - `cursor`: The `next_cursor` of the page before.
     * - `sort`: The order of the list. The default, `-created_at`, is newest first.
     *
     * @param array{limit?: int|null, cursor?: string|null, sort?: SortOrder|null} $params
     * @param RequestOptions $options
     * @return ExportPage
     */
    public function list(array $params = [], ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('exports.list'), $options, $appId, query: $params);
    }

    /**
     * List exports, item by item, fetching each page when it is reached.
     *
     * @param array{limit?: int|null, cursor?: string|null, sort?: SortOrder|null} $params
     * @param RequestOptions $options
     * @return \Generator<int, Export>
     */
    public function listAll(array $params = [], ?string $appId = null, array $options = []): \Generator
    {
        return $this->caller->walk(Operation::of('exports.list'), $options, $appId, query: $params);
    }

    /**
     * Start an export.
     *
     * The file is made in the background. Get the export until it has a `download_url`.
     *
     * @param ExportInput $body
     * @param RequestOptions $options
     * @return Export
     */
    public function create(array $body, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('exports.create'), $options, $appId, body: $body);
    }

    /**
     * Get an export.
     *
     * Gives the progress of an export and, once it is completed, its link.
     *
     * @param string $exportId The export.
     * @param RequestOptions $options
     * @return Export
     */
    public function get(string $exportId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('exports.get'), $options, $appId, path: ['export_id' => $exportId]);
    }
}

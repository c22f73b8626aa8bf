<?php

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.

declare(strict_types=1);

namespace Pushizo\Resources;

use Pushizo\Client;
use Pushizo\Internal\Caller;
use Pushizo\Internal\Multipart;
use Pushizo\Internal\Operation;
use Pushizo\Types;

/**
 * Users and subscriptions loaded from a CSV file.
 *
 * @phpstan-import-type RequestOptions from Client
 * @phpstan-import-type Import from Types
 * @phpstan-import-type ImportPage from Types
 * @phpstan-import-type ImportType from Types
 * @phpstan-import-type SortOrder from Types
 */
final class ImportsResource
{
    /** @internal */
    public function __construct(private readonly Caller $caller)
    {
    }

    /**
     * List imports.
     *
     * Lists the app's imports.
     *
     * - `limit`: The most items on a page.
     * - `cursor`: The `next_cursor` of the page before.
     * - `sort`: The order of the list. The default, `-created_at`, is newest first.
     *
     * @param array{limit?: int|null, cursor?: string|null, sort?: SortOrder|null} $params
     * @param RequestOptions $options
     * @return ImportPage
     */
    public function list(array $params = [], ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('imports.list'), $options, $appId, query: $params);
    }

    /**
     * List imports, item by item, fetching each page when it is reached.
     *
     * @param array{limit?: int|null, cursor?: string|null, sort?: SortOrder|null} $params
     * @param RequestOptions $options
     * @return \Generator<int, Import>
     */
    public function listAll(array $params = [], ?string $appId = null, array $options = []): \Generator
    {
        return $this->caller->walk(Operation::of('imports.list'), $options, $appId, query: $params);
    }

    /**
     * Import a CSV file.
     *
     * The rows are loaded in the background. A bad row goes into the error report, and the good rows are kept.
     *
     * @param ImportType $type `csv_users` is your own list of users; `onesignal_players` is OneSignal's subscription export.
     * @param string|resource $file A CSV file with a header row, of at most 50 MB. It may be gzipped.
     * @param RequestOptions $options
     * @return Import
     */
    public function create(
        string $type,
        mixed $file,
        string $filename = 'upload.csv',
        ?string $appId = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('imports.create'),
            $options,
            $appId,
            body: new Multipart(['type' => $type], 'file', $file, $filename),
        );
    }

    /**
     * As `create()`, with the file at a path.
     *
     * @param ImportType $type `csv_users` is your own list of users; `onesignal_players` is OneSignal's subscription export.
     * @param RequestOptions $options
     * @return Import
     */
    public function createFromFile(
        string $type,
        string $path,
        ?string $appId = null,
        array $options = [],
    ): array {
        return $this->create($type, Multipart::open($path), \basename($path), $appId, $options);
    }

    /**
     * Get an import.
     *
     * Gives the progress of an import.
     *
     * @param string $importId The import.
     * @param RequestOptions $options
     * @return Import
     */
    public function get(string $importId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('imports.get'), $options, $appId, path: ['import_id' => $importId]);
    }
}

<?php

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.

declare(strict_types=1);

namespace Pushizo\Resources;

use Pushizo\Client;
use Pushizo\Internal\Caller;
use Pushizo\Internal\Operation;
use Pushizo\Types;

/**
 * What users do, for filters, journeys and conversion reports.
 *
 * @phpstan-import-type RequestOptions from Client
 * @phpstan-import-type EventBatchInput from Types
 * @phpstan-import-type EventDefinition from Types
 * @phpstan-import-type EventDefinitionDetail from Types
 * @phpstan-import-type EventDefinitionPage from Types
 * @phpstan-import-type EventDefinitionPatchInput from Types
 * @phpstan-import-type EventsAccepted from Types
 * @phpstan-import-type SortOrder from Types
 */
final class EventsResource
{
    /** @internal */
    public function __construct(private readonly Caller $caller)
    {
    }

    /**
     * Send events.
     *
     * Records a batch of events. A repeated request records them again.
     *
     * @param EventBatchInput $body
     * @param RequestOptions $options
     * @return EventsAccepted
     */
    public function send(array $body, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('events.send'), $options, $appId, body: $body);
    }

    /**
     * List event definitions.
     *
     * A definition appears when the first event with its name arrives.
     *
     * - `limit`: The most items on a page.
     * - `cursor`: The `next_cursor` of the page before.
     * - `sort`: The order of the list. The default, `-created_at`, is newest first.
     *
     * @param array{limit?: int|null, cursor?: string|null, sort?: SortOrder|null} $params
     * @param RequestOptions $options
     * @return EventDefinitionPage
     */
    public function listDefinitions(array $params = [], ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('events.listDefinitions'), $options, $appId, query: $params);
    }

    /**
     * List event definitions, item by item, fetching each page when it is reached.
     *
     * @param array{limit?: int|null, cursor?: string|null, sort?: SortOrder|null} $params
     * @param RequestOptions $options
     * @return \Generator<int, EventDefinition>
     */
    public function listDefinitionsAll(
        array $params = [],
        ?string $appId = null,
        array $options = [],
    ): \Generator {
        return $this->caller->walk(Operation::of('events.listDefinitions'), $options, $appId, query: $params);
    }

    /**
     * Get an event definition.
     *
     * Returns a definition with its last 30 days and the commonest values of its properties.
     *
     * @param string $name The name of the event.
     * @param RequestOptions $options
     * @return EventDefinitionDetail
     */
    public function getDefinition(string $name, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('events.getDefinition'), $options, $appId, path: ['name' => $name]);
    }

    /**
     * Update an event definition.
     *
     * Sets how the event is shown in reports, and how it counts as a conversion.
     *
     * @param string $name The name of the event.
     * @param EventDefinitionPatchInput $body
     * @param RequestOptions $options
     * @return EventDefinition
     */
    public function updateDefinition(
        string $name,
        array $body,
        ?string $appId = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('events.updateDefinition'),
            $options,
            $appId,
            path: ['name' => $name],
            body: $body,
        );
    }
}

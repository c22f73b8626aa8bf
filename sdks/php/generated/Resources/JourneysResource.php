<?php

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.

declare(strict_types=1);

namespace Pushizo\Resources;

use Pushizo\Client;
use Pushizo\Internal\Caller;
use Pushizo\Internal\Operation;
use Pushizo\Types;

/**
 * Automated series of messages, waits and branches that each user goes through.
 *
 * @phpstan-import-type RequestOptions from Client
 * @phpstan-import-type Journey from Types
 * @phpstan-import-type JourneyDetail from Types
 * @phpstan-import-type JourneyDraftInput from Types
 * @phpstan-import-type JourneyInput from Types
 * @phpstan-import-type JourneyNodeUpdateInput from Types
 * @phpstan-import-type JourneyPage from Types
 * @phpstan-import-type JourneyPublishResult from Types
 * @phpstan-import-type JourneyRun from Types
 * @phpstan-import-type JourneyRunDetail from Types
 * @phpstan-import-type JourneyRunInput from Types
 * @phpstan-import-type JourneyRunPage from Types
 * @phpstan-import-type JourneyRunResult from Types
 * @phpstan-import-type JourneyRunStatus from Types
 * @phpstan-import-type JourneyStats from Types
 * @phpstan-import-type JourneyStatus from Types
 * @phpstan-import-type JourneyUpdateInput from Types
 * @phpstan-import-type JourneyUserRunList from Types
 * @phpstan-import-type JourneyVersionList from Types
 * @phpstan-import-type Ok from Types
 * @phpstan-import-type SortOrder from Types
 */
final class JourneysResource
{
    /** @internal */
    public function __construct(private readonly Caller $caller)
    {
    }

    /**
     * List journeys.
     *
     * Lists the app's journeys, without their graphs.
     *
     * - `limit`: The most items on a page.
     * - `cursor`: The `next_cursor` of the page before.
     * - `sort`: The order of the list. The default, `-created_at`, is newest first.
     * - `status`: Only this status.
     * - `q`: Only names that contain this text.
     *
     * @param array{
     *     limit?: int|null,
     *     cursor?: string|null,
     *     sort?: SortOrder|null,
     *     status?: JourneyStatus|null,
     *     q?: string|null,
     * } $params
     * @param RequestOptions $options
     * @return JourneyPage
     */
    public function list(array $params = [], ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('journeys.list'), $options, $appId, query: $params);
    }

    /**
     * List journeys, item by item, fetching each page when it is reached.
     *
     * @param array{
     *     limit?: int|null,
     *     cursor?: string|null,
     *     sort?: SortOrder|null,
     *     status?: JourneyStatus|null,
     *     q?: string|null,
     * } $params
     * @param RequestOptions $options
     * @return \Generator<int, Journey>
     */
    public function listAll(array $params = [], ?string $appId = null, array $options = []): \Generator
    {
        return $this->caller->walk(Operation::of('journeys.list'), $options, $appId, query: $params);
    }

    /**
     * Create a journey.
     *
     * Makes a draft. Nobody enters until you publish it.
     *
     * @param JourneyInput $body
     * @param RequestOptions $options
     * @return JourneyDetail
     */
    public function create(array $body, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('journeys.create'), $options, $appId, body: $body);
    }

    /**
     * Get a journey.
     *
     * Returns a journey with its graph, which is at `editing.graph`.
     *
     * @param string $journeyId The journey.
     * @param RequestOptions $options
     * @return JourneyDetail
     */
    public function get(string $journeyId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('journeys.get'),
            $options,
            $appId,
            path: ['journey_id' => $journeyId],
        );
    }

    /**
     * Update a journey.
     *
     * Changes the name or description. This makes no new version.
     *
     * @param string $journeyId The journey.
     * @param JourneyUpdateInput $body
     * @param RequestOptions $options
     * @return JourneyDetail
     */
    public function update(string $journeyId, array $body, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('journeys.update'),
            $options,
            $appId,
            path: ['journey_id' => $journeyId],
            body: $body,
        );
    }

    /**
     * Delete a journey.
     *
     * Deletes a journey that was never published. Archive any other.
     *
     * @param string $journeyId The journey.
     * @param RequestOptions $options
     * @return Ok
     */
    public function delete(string $journeyId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('journeys.delete'),
            $options,
            $appId,
            path: ['journey_id' => $journeyId],
        );
    }

    /**
     * Save a journey's draft.
     *
     * Replaces the draft's graph and settings, and leaves the published version as it is. An unfinished graph is
     * saved too, with its problems in `issues`.
     *
     * @param string $journeyId The journey.
     * @param JourneyDraftInput $body
     * @param RequestOptions $options
     * @return JourneyDetail
     */
    public function saveDraft(
        string $journeyId,
        array $body,
        ?string $appId = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('journeys.saveDraft'),
            $options,
            $appId,
            path: ['journey_id' => $journeyId],
            body: $body,
        );
    }

    /**
     * Update a node.
     *
     * Changes one node of the draft, and leaves the published version as it is.
     *
     * @param string $journeyId The journey.
     * @param string $nodeId The node, by its id in the graph.
     * @param JourneyNodeUpdateInput $body
     * @param RequestOptions $options
     * @return JourneyDetail
     */
    public function updateNode(
        string $journeyId,
        string $nodeId,
        array $body,
        ?string $appId = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('journeys.updateNode'),
            $options,
            $appId,
            path: ['journey_id' => $journeyId, 'node_id' => $nodeId],
            body: $body,
        );
    }

    /**
     * List a journey's versions.
     *
     * Lists every version with its graph, newest first.
     *
     * @param string $journeyId The journey.
     * @param RequestOptions $options
     * @return JourneyVersionList
     */
    public function versions(string $journeyId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('journeys.versions'),
            $options,
            $appId,
            path: ['journey_id' => $journeyId],
        );
    }

    /**
     * Publish a journey.
     *
     * Checks the draft and makes it the version that users enter. Open runs stay on their own version. A draft with
     * errors is a 400.
     *
     * @param string $journeyId The journey.
     * @param RequestOptions $options
     * @return JourneyPublishResult
     */
    public function publish(string $journeyId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('journeys.publish'),
            $options,
            $appId,
            path: ['journey_id' => $journeyId],
        );
    }

    /**
     * Pause a journey.
     *
     * Stops an active journey from admitting users, and holds its open runs.
     *
     * @param string $journeyId The journey.
     * @param RequestOptions $options
     * @return JourneyDetail
     */
    public function pause(string $journeyId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('journeys.pause'),
            $options,
            $appId,
            path: ['journey_id' => $journeyId],
        );
    }

    /**
     * Resume a journey.
     *
     * Makes a paused journey active again.
     *
     * @param string $journeyId The journey.
     * @param RequestOptions $options
     * @return JourneyDetail
     */
    public function resume(string $journeyId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('journeys.resume'),
            $options,
            $appId,
            path: ['journey_id' => $journeyId],
        );
    }

    /**
     * Archive a journey.
     *
     * Closes a journey for good and ends its open runs.
     *
     * @param string $journeyId The journey.
     * @param RequestOptions $options
     * @return JourneyDetail
     */
    public function archive(string $journeyId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('journeys.archive'),
            $options,
            $appId,
            path: ['journey_id' => $journeyId],
        );
    }

    /**
     * Duplicate a journey.
     *
     * Makes a draft with the same graph and settings, and no runs.
     *
     * @param string $journeyId The journey.
     * @param RequestOptions $options
     * @return JourneyDetail
     */
    public function duplicate(string $journeyId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('journeys.duplicate'),
            $options,
            $appId,
            path: ['journey_id' => $journeyId],
        );
    }

    /**
     * Get a journey's results.
     *
     * Counts runs in total and by node, goal and exit reason.
     *
     * - `version`: The version to count. The default is the published one.
     * - `all_versions`: Adds up all versions.
     *
     * @param string $journeyId The journey.
     * @param array{version?: int|null, all_versions?: bool|null} $params
     * @param RequestOptions $options
     * @return JourneyStats
     */
    public function stats(
        string $journeyId,
        array $params = [],
        ?string $appId = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('journeys.stats'),
            $options,
            $appId,
            path: ['journey_id' => $journeyId],
            query: $params,
        );
    }

    /**
     * List a journey's runs.
     *
     * Lists open and ended runs, without their steps.
     *
     * - `limit`: The most items on a page.
     * - `cursor`: The `next_cursor` of the page before.
     * - `sort`: The order of the list. The default, `-created_at`, is newest first.
     * - `status`: Only this status.
     * - `user_id`: Only runs of this user.
     * - `version`: Only runs on this version.
     *
     * @param string $journeyId The journey.
     * @param array{
     *     limit?: int|null,
     *     cursor?: string|null,
     *     sort?: SortOrder|null,
     *     status?: JourneyRunStatus|null,
     *     user_id?: string|null,
     *     version?: int|null,
     * } $params
     * @param RequestOptions $options
     * @return JourneyRunPage
     */
    public function listRuns(
        string $journeyId,
        array $params = [],
        ?string $appId = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('journeys.listRuns'),
            $options,
            $appId,
            path: ['journey_id' => $journeyId],
            query: $params,
        );
    }

    /**
     * List a journey's runs, item by item, fetching each page when it is reached.
     *
     * @param string $journeyId The journey.
     * @param array{
     *     limit?: int|null,
     *     cursor?: string|null,
     *     sort?: SortOrder|null,
     *     status?: JourneyRunStatus|null,
     *     user_id?: string|null,
     *     version?: int|null,
     * } $params
     * @param RequestOptions $options
     * @return \Generator<int, JourneyRun>
     */
    public function listRunsAll(
        string $journeyId,
        array $params = [],
        ?string $appId = null,
        array $options = [],
    ): \Generator {
        return $this->caller->walk(
            Operation::of('journeys.listRuns'),
            $options,
            $appId,
            path: ['journey_id' => $journeyId],
            query: $params,
        );
    }

    /**
     * Enter a user into a journey.
     *
     * Starts a run for one user. A refusal, also for an unknown user, is not an error: check `entered` and `reason`.
     *
     * @param string $journeyId The journey.
     * @param JourneyRunInput $body
     * @param RequestOptions $options
     * @return JourneyRunResult
     */
    public function triggerRun(
        string $journeyId,
        array $body,
        ?string $appId = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('journeys.triggerRun'),
            $options,
            $appId,
            path: ['journey_id' => $journeyId],
            body: $body,
        );
    }

    /**
     * Get a run.
     *
     * Returns a run with each step that it has taken.
     *
     * @param string $journeyId The journey.
     * @param string $runId The run.
     * @param RequestOptions $options
     * @return JourneyRunDetail
     */
    public function getRun(
        string $journeyId,
        string $runId,
        ?string $appId = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('journeys.getRun'),
            $options,
            $appId,
            path: ['journey_id' => $journeyId, 'run_id' => $runId],
        );
    }

    /**
     * Take a user out of a journey.
     *
     * Ends an open run, which is kept with the status `exited`.
     *
     * @param string $journeyId The journey.
     * @param string $runId The run.
     * @param RequestOptions $options
     * @return JourneyRunDetail
     */
    public function exitRun(
        string $journeyId,
        string $runId,
        ?string $appId = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('journeys.exitRun'),
            $options,
            $appId,
            path: ['journey_id' => $journeyId, 'run_id' => $runId],
        );
    }

    /**
     * List a user's runs.
     *
     * Lists a user's runs in all of the app's journeys.
     *
     * @param string $label How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your alias labels.
     * @param string $value The user's value for that label.
     * @param RequestOptions $options
     * @return JourneyUserRunList
     */
    public function listForUser(
        string $label,
        string $value,
        ?string $appId = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('journeys.listForUser'),
            $options,
            $appId,
            path: ['label' => $label, 'value' => $value],
        );
    }
}

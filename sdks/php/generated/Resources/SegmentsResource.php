<?php

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.

declare(strict_types=1);

namespace Pushizo\Resources;

use Pushizo\Client;
use Pushizo\Internal\Caller;
use Pushizo\Internal\Operation;
use Pushizo\Types;

/**
 * Saved filters that name a group of users.
 *
 * @phpstan-import-type RequestOptions from Client
 * @phpstan-import-type Ok from Types
 * @phpstan-import-type Segment from Types
 * @phpstan-import-type SegmentCampaignList from Types
 * @phpstan-import-type SegmentEstimate from Types
 * @phpstan-import-type SegmentInput from Types
 * @phpstan-import-type SegmentPage from Types
 * @phpstan-import-type SegmentPatchInput from Types
 * @phpstan-import-type SegmentPreview from Types
 * @phpstan-import-type SegmentPreviewInput from Types
 * @phpstan-import-type SortOrder from Types
 */
final class SegmentsResource
{
    /** @internal */
    public function __construct(private readonly Caller $caller)
    {
    }

    /**
     * List segments.
     *
     * Lists the app's segments, each with its last estimate.
     *
     * - `limit`: The most items on a page.
     * - `cursor`: The `next_cursor` of the page before.
     * - `sort`: The order of the list. The default, `-created_at`, is newest first.
     * - `q`: Only names that contain this text.
     *
     * @param array{
     *     limit?: int|null,
     *     cursor?: string|null,
     *     sort?: SortOrder|null,
     *     q?: string|null,
     * } $params
     * @param RequestOptions $options
     * @return SegmentPage
     */
    public function list(array $params = [], ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('segments.list'), $options, $appId, query: $params);
    }

    /**
     * List segments, item by item, fetching each page when it is reached.
     *
     * @param array{
     *     limit?: int|null,
     *     cursor?: string|null,
     *     sort?: SortOrder|null,
     *     q?: string|null,
     * } $params
     * @param RequestOptions $options
     * @return \Generator<int, Segment>
     */
    public function listAll(array $params = [], ?string $appId = null, array $options = []): \Generator
    {
        return $this->caller->walk(Operation::of('segments.list'), $options, $appId, query: $params);
    }

    /**
     * Create a segment.
     *
     * Saves a filter under a name, for use in targets and campaigns.
     *
     * @param SegmentInput $body
     * @param RequestOptions $options
     * @return Segment
     */
    public function create(array $body, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('segments.create'), $options, $appId, body: $body);
    }

    /**
     * Preview a filter.
     *
     * Counts the users that a filter matches and shows a few of them. Nothing is saved.
     *
     * @param SegmentPreviewInput $body
     * @param RequestOptions $options
     * @return SegmentPreview
     */
    public function preview(array $body, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(Operation::of('segments.preview'), $options, $appId, body: $body);
    }

    /**
     * Get a segment.
     *
     * Returns a segment with its filter and last estimate.
     *
     * @param string $segmentId The segment.
     * @param RequestOptions $options
     * @return Segment
     */
    public function get(string $segmentId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('segments.get'),
            $options,
            $appId,
            path: ['segment_id' => $segmentId],
        );
    }

    /**
     * Update a segment.
     *
     * A new `definition` replaces the old one whole and clears the estimate.
     *
     * @param string $segmentId The segment.
     * @param SegmentPatchInput $body
     * @param RequestOptions $options
     * @return Segment
     */
    public function update(string $segmentId, array $body, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('segments.update'),
            $options,
            $appId,
            path: ['segment_id' => $segmentId],
            body: $body,
        );
    }

    /**
     * Delete a segment.
     *
     * Its users stay. A segment that an unfinished campaign uses cannot be deleted.
     *
     * @param string $segmentId The segment.
     * @param RequestOptions $options
     * @return Ok
     */
    public function delete(string $segmentId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('segments.delete'),
            $options,
            $appId,
            path: ['segment_id' => $segmentId],
        );
    }

    /**
     * List the campaigns that use a segment.
     *
     * Lists every campaign whose audience includes or excludes the segment.
     *
     * @param string $segmentId The segment.
     * @param RequestOptions $options
     * @return SegmentCampaignList
     */
    public function usedBy(string $segmentId, ?string $appId = null, array $options = []): array
    {
        return $this->caller->call(
            Operation::of('segments.usedBy'),
            $options,
            $appId,
            path: ['segment_id' => $segmentId],
        );
    }

    /**
     * Count a segment.
     *
     * Counts the members and stores the result as `estimated_count`. A count is reused for 10 minutes.
     *
     * - `force`: Counts afresh and in full.
     *
     * @param string $segmentId The segment.
     * @param array{force?: bool|null} $params
     * @param RequestOptions $options
     * @return SegmentEstimate
     */
    public function estimate(
        string $segmentId,
        array $params = [],
        ?string $appId = null,
        array $options = [],
    ): array {
        return $this->caller->call(
            Operation::of('segments.estimate'),
            $options,
            $appId,
            path: ['segment_id' => $segmentId],
            query: $params,
        );
    }
}

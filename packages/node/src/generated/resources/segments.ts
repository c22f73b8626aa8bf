// Generated from the contract by `npm run generate`. Do not edit.
import type { Api } from '../../core/api.ts';
import type { RequestOptions } from '../../options.ts';
import type { PagePromise } from '../../pagination.ts';
import type { ApiPromise } from '../../response.ts';
import type * as models from '../models.ts';

export class SegmentsResource {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  /**
   * List segments.
   *
   * Lists the app's segments, each with its last estimate.
   *
   * `GET /v1/apps/{app_id}/segments`, with the scope `segments:read`.
   */
  list(query?: models.SegmentsListQuery, options?: RequestOptions): PagePromise<models.SegmentPage> {
    return this.#api.list('segments.list', [], query, options);
  }

  /**
   * Create a segment.
   *
   * Saves a filter under a name, for use in targets and campaigns.
   *
   * `POST /v1/apps/{app_id}/segments`, with the scope `admin`.
   */
  create(body: models.SegmentInput, options?: RequestOptions): ApiPromise<models.Segment> {
    return this.#api.call('segments.create', [], body, options);
  }

  /**
   * Preview a filter.
   *
   * Counts the users that a filter matches and shows a few of them. Nothing is saved.
   *
   * `POST /v1/apps/{app_id}/segments/preview`, with the scope `segments:read`.
   */
  preview(body: models.SegmentPreviewInput, options?: RequestOptions): ApiPromise<models.SegmentPreview> {
    return this.#api.call('segments.preview', [], body, options);
  }

  /**
   * Get a segment.
   *
   * Returns a segment with its filter and last estimate.
   *
   * `GET /v1/apps/{app_id}/segments/{segment_id}`, with the scope `segments:read`.
   *
   * @param segmentId The segment.
   */
  get(segmentId: string, options?: RequestOptions): ApiPromise<models.Segment> {
    return this.#api.call('segments.get', [segmentId], undefined, options);
  }

  /**
   * Update a segment.
   *
   * A new `definition` replaces the old one whole and clears the estimate.
   *
   * `PATCH /v1/apps/{app_id}/segments/{segment_id}`, with the scope `admin`.
   *
   * @param segmentId The segment.
   */
  update(segmentId: string, body: models.SegmentPatchInput, options?: RequestOptions): ApiPromise<models.Segment> {
    return this.#api.call('segments.update', [segmentId], body, options);
  }

  /**
   * Delete a segment.
   *
   * Its users stay. A segment that an unfinished campaign uses cannot be deleted.
   *
   * `DELETE /v1/apps/{app_id}/segments/{segment_id}`, with the scope `admin`.
   *
   * @param segmentId The segment.
   */
  delete(segmentId: string, options?: RequestOptions): ApiPromise<models.Ok> {
    return this.#api.call('segments.delete', [segmentId], undefined, options);
  }

  /**
   * List the campaigns that use a segment.
   *
   * Lists every campaign whose audience includes or excludes the segment.
   *
   * `GET /v1/apps/{app_id}/segments/{segment_id}/campaigns`, with the scope `segments:read`.
   *
   * @param segmentId The segment.
   */
  usedBy(segmentId: string, options?: RequestOptions): ApiPromise<models.SegmentCampaignList> {
    return this.#api.call('segments.usedBy', [segmentId], undefined, options);
  }

  /**
   * Count a segment.
   *
   * Counts the members and stores the result as `estimated_count`. A count is reused for 10 minutes.
   *
   * `POST /v1/apps/{app_id}/segments/{segment_id}/estimate`, with the scope `segments:read`.
   *
   * @param segmentId The segment.
   */
  estimate(segmentId: string, query?: models.SegmentsEstimateQuery, options?: RequestOptions): ApiPromise<models.SegmentEstimate> {
    return this.#api.call('segments.estimate', [segmentId], query, options);
  }
}

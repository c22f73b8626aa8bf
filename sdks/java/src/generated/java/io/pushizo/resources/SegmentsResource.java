// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.resources;

import io.pushizo.PagedIterable;
import io.pushizo.RequestOptions;
import io.pushizo.internal.Caller;
import io.pushizo.internal.Operations;
import io.pushizo.models.Ok;
import io.pushizo.models.Segment;
import io.pushizo.models.SegmentCampaignList;
import io.pushizo.models.SegmentEstimate;
import io.pushizo.models.SegmentInput;
import io.pushizo.models.SegmentPage;
import io.pushizo.models.SegmentPatchInput;
import io.pushizo.models.SegmentPreview;
import io.pushizo.models.SegmentPreviewInput;
import io.pushizo.params.SegmentsEstimateParams;
import io.pushizo.params.SegmentsListParams;

/** Saved filters that name a group of users. */
public final class SegmentsResource {
    private final Caller caller;

    SegmentsResource(Caller caller) {
        this.caller = caller;
    }

    /**
     * List segments.
     *
     * <p>Lists the app's segments, each with its last estimate.
     */
    public SegmentPage list() {
        return list(SegmentsListParams.builder().build(), RequestOptions.none());
    }

    /**
     * List segments.
     *
     * <p>Lists the app's segments, each with its last estimate.
     */
    public SegmentPage list(SegmentsListParams params) {
        return list(params, RequestOptions.none());
    }

    /**
     * List segments.
     *
     * <p>Lists the app's segments, each with its last estimate.
     */
    public SegmentPage list(SegmentsListParams params, RequestOptions options) {
        return caller.prepare(Operations.SEGMENTS_LIST, options).query(params).fetch(SegmentPage.SHAPE);
    }

    /** List segments, item by item, fetching each page when it is reached. */
    public PagedIterable<Segment> listAll() {
        return listAll(SegmentsListParams.builder().build(), RequestOptions.none());
    }

    /** List segments, item by item, fetching each page when it is reached. */
    public PagedIterable<Segment> listAll(SegmentsListParams params) {
        return listAll(params, RequestOptions.none());
    }

    /** List segments, item by item, fetching each page when it is reached. */
    public PagedIterable<Segment> listAll(SegmentsListParams params, RequestOptions options) {
        return caller.prepare(Operations.SEGMENTS_LIST, options)
                .query(params)
                .walk(SegmentPage.SHAPE, SegmentPage::getData);
    }

    /**
     * Create a segment.
     *
     * <p>Saves a filter under a name, for use in targets and campaigns.
     */
    public Segment create(SegmentInput body) {
        return create(body, RequestOptions.none());
    }

    /**
     * Create a segment.
     *
     * <p>Saves a filter under a name, for use in targets and campaigns.
     */
    public Segment create(SegmentInput body, RequestOptions options) {
        return caller.prepare(Operations.SEGMENTS_CREATE, options).body(body).fetch(Segment.SHAPE);
    }

    /**
     * Preview a filter.
     *
     * <p>Counts the users that a filter matches and shows a few of them. Nothing is saved.
     */
    public SegmentPreview preview(SegmentPreviewInput body) {
        return preview(body, RequestOptions.none());
    }

    /**
     * Preview a filter.
     *
     * <p>Counts the users that a filter matches and shows a few of them. Nothing is saved.
     */
    public SegmentPreview preview(SegmentPreviewInput body, RequestOptions options) {
        return caller.prepare(Operations.SEGMENTS_PREVIEW, options).body(body).fetch(SegmentPreview.SHAPE);
    }

    /**
     * Get a segment.
     *
     * <p>Returns a segment with its filter and last estimate.
     */
    public Segment get(String segmentId) {
        return get(segmentId, RequestOptions.none());
    }

    /**
     * Get a segment.
     *
     * <p>Returns a segment with its filter and last estimate.
     *
     * @param segmentId The segment.
     */
    public Segment get(String segmentId, RequestOptions options) {
        return caller.prepare(Operations.SEGMENTS_GET, options).path(segmentId).fetch(Segment.SHAPE);
    }

    /**
     * Update a segment.
     *
     * <p>A new {@code definition} replaces the old one whole and clears the estimate.
     */
    public Segment update(String segmentId, SegmentPatchInput body) {
        return update(segmentId, body, RequestOptions.none());
    }

    /**
     * Update a segment.
     *
     * <p>A new {@code definition} replaces the old one whole and clears the estimate.
     *
     * @param segmentId The segment.
     */
    public Segment update(String segmentId, SegmentPatchInput body, RequestOptions options) {
        return caller.prepare(Operations.SEGMENTS_UPDATE, options).path(segmentId).body(body).fetch(Segment.SHAPE);
    }

    /**
     * Delete a segment.
     *
     * <p>Its users stay. A segment that an unfinished campaign uses cannot be deleted.
     */
    public Ok delete(String segmentId) {
        return delete(segmentId, RequestOptions.none());
    }

    /**
     * Delete a segment.
     *
     * <p>Its users stay. A segment that an unfinished campaign uses cannot be deleted.
     *
     * @param segmentId The segment.
     */
    public Ok delete(String segmentId, RequestOptions options) {
        return caller.prepare(Operations.SEGMENTS_DELETE, options).path(segmentId).fetch(Ok.SHAPE);
    }

    /**
     * List the campaigns that use a segment.
     *
     * <p>Lists every campaign whose audience includes or excludes the segment.
     */
    public SegmentCampaignList usedBy(String segmentId) {
        return usedBy(segmentId, RequestOptions.none());
    }

    /**
     * List the campaigns that use a segment.
     *
     * <p>Lists every campaign whose audience includes or excludes the segment.
     *
     * @param segmentId The segment.
     */
    public SegmentCampaignList usedBy(String segmentId, RequestOptions options) {
        return caller.prepare(Operations.SEGMENTS_USED_BY, options).path(segmentId).fetch(SegmentCampaignList.SHAPE);
    }

    /**
     * Count a segment.
     *
     * <p>Counts the members and stores the result as {@code estimated_count}. A count is reused for 10 minutes.
     */
    public SegmentEstimate estimate(String segmentId) {
        return estimate(segmentId, SegmentsEstimateParams.builder().build(), RequestOptions.none());
    }

    /**
     * Count a segment.
     *
     * <p>Counts the members and stores the result as {@code estimated_count}. A count is reused for 10 minutes.
     */
    public SegmentEstimate estimate(String segmentId, SegmentsEstimateParams params) {
        return estimate(segmentId, params, RequestOptions.none());
    }

    /**
     * Count a segment.
     *
     * <p>Counts the members and stores the result as {@code estimated_count}. A count is reused for 10 minutes.
     *
     * @param segmentId The segment.
     */
    public SegmentEstimate estimate(String segmentId, SegmentsEstimateParams params, RequestOptions options) {
        return caller.prepare(Operations.SEGMENTS_ESTIMATE, options)
                .path(segmentId)
                .query(params)
                .fetch(SegmentEstimate.SHAPE);
    }
}

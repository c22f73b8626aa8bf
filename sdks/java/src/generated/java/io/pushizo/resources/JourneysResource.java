// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.resources;

import io.pushizo.PagedIterable;
import io.pushizo.RequestOptions;
import io.pushizo.internal.Caller;
import io.pushizo.internal.Operations;
import io.pushizo.models.Journey;
import io.pushizo.models.JourneyDetail;
import io.pushizo.models.JourneyDraftInput;
import io.pushizo.models.JourneyInput;
import io.pushizo.models.JourneyNodeUpdateInput;
import io.pushizo.models.JourneyPage;
import io.pushizo.models.JourneyPublishResult;
import io.pushizo.models.JourneyRun;
import io.pushizo.models.JourneyRunDetail;
import io.pushizo.models.JourneyRunInput;
import io.pushizo.models.JourneyRunPage;
import io.pushizo.models.JourneyRunResult;
import io.pushizo.models.JourneyStats;
import io.pushizo.models.JourneyUpdateInput;
import io.pushizo.models.JourneyUserRunList;
import io.pushizo.models.JourneyVersionList;
import io.pushizo.models.Ok;
import io.pushizo.params.JourneysListParams;
import io.pushizo.params.JourneysListRunsParams;
import io.pushizo.params.JourneysStatsParams;

/** Automated series of messages, waits and branches that each user goes through. */
public final class JourneysResource {
    private final Caller caller;

    JourneysResource(Caller caller) {
        this.caller = caller;
    }

    /**
     * List journeys.
     *
     * <p>Lists the app's journeys, without their graphs.
     */
    public JourneyPage list() {
        return list(JourneysListParams.builder().build(), RequestOptions.none());
    }

    /**
     * List journeys.
     *
     * <p>Lists the app's journeys, without their graphs.
     */
    public JourneyPage list(JourneysListParams params) {
        return list(params, RequestOptions.none());
    }

    /**
     * List journeys.
     *
     * <p>Lists the app's journeys, without their graphs.
     */
    public JourneyPage list(JourneysListParams params, RequestOptions options) {
        return caller.prepare(Operations.JOURNEYS_LIST, options).query(params).fetch(JourneyPage.SHAPE);
    }

    /** List journeys, item by item, fetching each page when it is reached. */
    public PagedIterable<Journey> listAll() {
        return listAll(JourneysListParams.builder().build(), RequestOptions.none());
    }

    /** List journeys, item by item, fetching each page when it is reached. */
    public PagedIterable<Journey> listAll(JourneysListParams params) {
        return listAll(params, RequestOptions.none());
    }

    /** List journeys, item by item, fetching each page when it is reached. */
    public PagedIterable<Journey> listAll(JourneysListParams params, RequestOptions options) {
        return caller.prepare(Operations.JOURNEYS_LIST, options)
                .query(params)
                .walk(JourneyPage.SHAPE, JourneyPage::getData);
    }

    /**
     * Create a journey.
     *
     * <p>Makes a draft. Nobody enters until you publish it.
     */
    public JourneyDetail create(JourneyInput body) {
        return create(body, RequestOptions.none());
    }

    /**
     * Create a journey.
     *
     * <p>Makes a draft. Nobody enters until you publish it.
     */
    public JourneyDetail create(JourneyInput body, RequestOptions options) {
        return caller.prepare(Operations.JOURNEYS_CREATE, options).body(body).fetch(JourneyDetail.SHAPE);
    }

    /**
     * Get a journey.
     *
     * <p>Returns a journey with its graph, which is at {@code editing.graph}.
     */
    public JourneyDetail get(String journeyId) {
        return get(journeyId, RequestOptions.none());
    }

    /**
     * Get a journey.
     *
     * <p>Returns a journey with its graph, which is at {@code editing.graph}.
     *
     * @param journeyId The journey.
     */
    public JourneyDetail get(String journeyId, RequestOptions options) {
        return caller.prepare(Operations.JOURNEYS_GET, options).path(journeyId).fetch(JourneyDetail.SHAPE);
    }

    /**
     * Update a journey.
     *
     * <p>Changes the name or description. This makes no new version.
     */
    public JourneyDetail update(String journeyId, JourneyUpdateInput body) {
        return update(journeyId, body, RequestOptions.none());
    }

    /**
     * Update a journey.
     *
     * <p>Changes the name or description. This makes no new version.
     *
     * @param journeyId The journey.
     */
    public JourneyDetail update(String journeyId, JourneyUpdateInput body, RequestOptions options) {
        return caller.prepare(Operations.JOURNEYS_UPDATE, options)
                .path(journeyId)
                .body(body)
                .fetch(JourneyDetail.SHAPE);
    }

    /**
     * Delete a journey.
     *
     * <p>Deletes a journey that was never published. Archive any other.
     */
    public Ok delete(String journeyId) {
        return delete(journeyId, RequestOptions.none());
    }

    /**
     * Delete a journey.
     *
     * <p>Deletes a journey that was never published. Archive any other.
     *
     * @param journeyId The journey.
     */
    public Ok delete(String journeyId, RequestOptions options) {
        return caller.prepare(Operations.JOURNEYS_DELETE, options).path(journeyId).fetch(Ok.SHAPE);
    }

    /**
     * Save a journey's draft.
     *
     * <p>Replaces the draft's graph and settings, and leaves the published version as it is. An unfinished graph
     * is saved too, with its problems in {@code issues}.
     */
    public JourneyDetail saveDraft(String journeyId, JourneyDraftInput body) {
        return saveDraft(journeyId, body, RequestOptions.none());
    }

    /**
     * Save a journey's draft.
     *
     * <p>Replaces the draft's graph and settings, and leaves the published version as it is. An unfinished graph
     * is saved too, with its problems in {@code issues}.
     *
     * @param journeyId The journey.
     */
    public JourneyDetail saveDraft(String journeyId, JourneyDraftInput body, RequestOptions options) {
        return caller.prepare(Operations.JOURNEYS_SAVE_DRAFT, options)
                .path(journeyId)
                .body(body)
                .fetch(JourneyDetail.SHAPE);
    }

    /**
     * Update a node.
     *
     * <p>Changes one node of the draft, and leaves the published version as it is.
     */
    public JourneyDetail updateNode(String journeyId, String nodeId, JourneyNodeUpdateInput body) {
        return updateNode(journeyId, nodeId, body, RequestOptions.none());
    }

    /**
     * Update a node.
     *
     * <p>Changes one node of the draft, and leaves the published version as it is.
     *
     * @param journeyId The journey.
     * @param nodeId The node, by its id in the graph.
     */
    public JourneyDetail updateNode(
            String journeyId, String nodeId, JourneyNodeUpdateInput body, RequestOptions options) {
        return caller.prepare(Operations.JOURNEYS_UPDATE_NODE, options)
                .path(journeyId, nodeId)
                .body(body)
                .fetch(JourneyDetail.SHAPE);
    }

    /**
     * List a journey's versions.
     *
     * <p>Lists every version with its graph, newest first.
     */
    public JourneyVersionList versions(String journeyId) {
        return versions(journeyId, RequestOptions.none());
    }

    /**
     * List a journey's versions.
     *
     * <p>Lists every version with its graph, newest first.
     *
     * @param journeyId The journey.
     */
    public JourneyVersionList versions(String journeyId, RequestOptions options) {
        return caller.prepare(Operations.JOURNEYS_VERSIONS, options).path(journeyId).fetch(JourneyVersionList.SHAPE);
    }

    /**
     * Publish a journey.
     *
     * <p>Checks the draft and makes it the version that users enter. Open runs stay on their own version. A draft
     * with errors is a 400.
     */
    public JourneyPublishResult publish(String journeyId) {
        return publish(journeyId, RequestOptions.none());
    }

    /**
     * Publish a journey.
     *
     * <p>Checks the draft and makes it the version that users enter. Open runs stay on their own version. A draft
     * with errors is a 400.
     *
     * @param journeyId The journey.
     */
    public JourneyPublishResult publish(String journeyId, RequestOptions options) {
        return caller.prepare(Operations.JOURNEYS_PUBLISH, options).path(journeyId).fetch(JourneyPublishResult.SHAPE);
    }

    /**
     * Pause a journey.
     *
     * <p>Stops an active journey from admitting users, and holds its open runs.
     */
    public JourneyDetail pause(String journeyId) {
        return pause(journeyId, RequestOptions.none());
    }

    /**
     * Pause a journey.
     *
     * <p>Stops an active journey from admitting users, and holds its open runs.
     *
     * @param journeyId The journey.
     */
    public JourneyDetail pause(String journeyId, RequestOptions options) {
        return caller.prepare(Operations.JOURNEYS_PAUSE, options).path(journeyId).fetch(JourneyDetail.SHAPE);
    }

    /**
     * Resume a journey.
     *
     * <p>Makes a paused journey active again.
     */
    public JourneyDetail resume(String journeyId) {
        return resume(journeyId, RequestOptions.none());
    }

    /**
     * Resume a journey.
     *
     * <p>Makes a paused journey active again.
     *
     * @param journeyId The journey.
     */
    public JourneyDetail resume(String journeyId, RequestOptions options) {
        return caller.prepare(Operations.JOURNEYS_RESUME, options).path(journeyId).fetch(JourneyDetail.SHAPE);
    }

    /**
     * Archive a journey.
     *
     * <p>Closes a journey for good and ends its open runs.
     */
    public JourneyDetail archive(String journeyId) {
        return archive(journeyId, RequestOptions.none());
    }

    /**
     * Archive a journey.
     *
     * <p>Closes a journey for good and ends its open runs.
     *
     * @param journeyId The journey.
     */
    public JourneyDetail archive(String journeyId, RequestOptions options) {
        return caller.prepare(Operations.JOURNEYS_ARCHIVE, options).path(journeyId).fetch(JourneyDetail.SHAPE);
    }

    /**
     * Duplicate a journey.
     *
     * <p>Makes a draft with the same graph and settings, and no runs.
     */
    public JourneyDetail duplicate(String journeyId) {
        return duplicate(journeyId, RequestOptions.none());
    }

    /**
     * Duplicate a journey.
     *
     * <p>Makes a draft with the same graph and settings, and no runs.
     *
     * @param journeyId The journey.
     */
    public JourneyDetail duplicate(String journeyId, RequestOptions options) {
        return caller.prepare(Operations.JOURNEYS_DUPLICATE, options).path(journeyId).fetch(JourneyDetail.SHAPE);
    }

    /**
     * Get a journey's results.
     *
     * <p>Counts runs in total and by node, goal and exit reason.
     */
    public JourneyStats stats(String journeyId) {
        return stats(journeyId, JourneysStatsParams.builder().build(), RequestOptions.none());
    }

    /**
     * Get a journey's results.
     *
     * <p>Counts runs in total and by node, goal and exit reason.
     */
    public JourneyStats stats(String journeyId, JourneysStatsParams params) {
        return stats(journeyId, params, RequestOptions.none());
    }

    /**
     * Get a journey's results.
     *
     * <p>Counts runs in total and by node, goal and exit reason.
     *
     * @param journeyId The journey.
     */
    public JourneyStats stats(String journeyId, JourneysStatsParams params, RequestOptions options) {
        return caller.prepare(Operations.JOURNEYS_STATS, options)
                .path(journeyId)
                .query(params)
                .fetch(JourneyStats.SHAPE);
    }

    /**
     * List a journey's runs.
     *
     * <p>Lists open and ended runs, without their steps.
     */
    public JourneyRunPage listRuns(String journeyId) {
        return listRuns(journeyId, JourneysListRunsParams.builder().build(), RequestOptions.none());
    }

    /**
     * List a journey's runs.
     *
     * <p>Lists open and ended runs, without their steps.
     */
    public JourneyRunPage listRuns(String journeyId, JourneysListRunsParams params) {
        return listRuns(journeyId, params, RequestOptions.none());
    }

    /**
     * List a journey's runs.
     *
     * <p>Lists open and ended runs, without their steps.
     *
     * @param journeyId The journey.
     */
    public JourneyRunPage listRuns(String journeyId, JourneysListRunsParams params, RequestOptions options) {
        return caller.prepare(Operations.JOURNEYS_LIST_RUNS, options)
                .path(journeyId)
                .query(params)
                .fetch(JourneyRunPage.SHAPE);
    }

    /** List a journey's runs, item by item, fetching each page when it is reached. */
    public PagedIterable<JourneyRun> listRunsAll(String journeyId) {
        return listRunsAll(journeyId, JourneysListRunsParams.builder().build(), RequestOptions.none());
    }

    /** List a journey's runs, item by item, fetching each page when it is reached. */
    public PagedIterable<JourneyRun> listRunsAll(String journeyId, JourneysListRunsParams params) {
        return listRunsAll(journeyId, params, RequestOptions.none());
    }

    /**
     * List a journey's runs, item by item, fetching each page when it is reached.
     *
     * @param journeyId The journey.
     */
    public PagedIterable<JourneyRun> listRunsAll(
            String journeyId, JourneysListRunsParams params, RequestOptions options) {
        return caller.prepare(Operations.JOURNEYS_LIST_RUNS, options)
                .path(journeyId)
                .query(params)
                .walk(JourneyRunPage.SHAPE, JourneyRunPage::getData);
    }

    /**
     * Enter a user into a journey.
     *
     * <p>Starts a run for one user. A refusal, also for an unknown user, is not an error: check {@code entered}
     * and {@code reason}.
     */
    public JourneyRunResult triggerRun(String journeyId, JourneyRunInput body) {
        return triggerRun(journeyId, body, RequestOptions.none());
    }

    /**
     * Enter a user into a journey.
     *
     * <p>Starts a run for one user. A refusal, also for an unknown user, is not an error: check {@code entered}
     * and {@code reason}.
     *
     * @param journeyId The journey.
     */
    public JourneyRunResult triggerRun(String journeyId, JourneyRunInput body, RequestOptions options) {
        return caller.prepare(Operations.JOURNEYS_TRIGGER_RUN, options)
                .path(journeyId)
                .body(body)
                .fetch(JourneyRunResult.SHAPE);
    }

    /**
     * Get a run.
     *
     * <p>Returns a run with each step that it has taken.
     */
    public JourneyRunDetail getRun(String journeyId, String runId) {
        return getRun(journeyId, runId, RequestOptions.none());
    }

    /**
     * Get a run.
     *
     * <p>Returns a run with each step that it has taken.
     *
     * @param journeyId The journey.
     * @param runId The run.
     */
    public JourneyRunDetail getRun(String journeyId, String runId, RequestOptions options) {
        return caller.prepare(Operations.JOURNEYS_GET_RUN, options)
                .path(journeyId, runId)
                .fetch(JourneyRunDetail.SHAPE);
    }

    /**
     * Take a user out of a journey.
     *
     * <p>Ends an open run, which is kept with the status {@code exited}.
     */
    public JourneyRunDetail exitRun(String journeyId, String runId) {
        return exitRun(journeyId, runId, RequestOptions.none());
    }

    /**
     * Take a user out of a journey.
     *
     * <p>Ends an open run, which is kept with the status {@code exited}.
     *
     * @param journeyId The journey.
     * @param runId The run.
     */
    public JourneyRunDetail exitRun(String journeyId, String runId, RequestOptions options) {
        return caller.prepare(Operations.JOURNEYS_EXIT_RUN, options)
                .path(journeyId, runId)
                .fetch(JourneyRunDetail.SHAPE);
    }

    /**
     * List a user's runs.
     *
     * <p>Lists a user's runs in all of the app's journeys.
     */
    public JourneyUserRunList listForUser(String label, String value) {
        return listForUser(label, value, RequestOptions.none());
    }

    /**
     * List a user's runs.
     *
     * <p>Lists a user's runs in all of the app's journeys.
     *
     * @param label How the user is named, by {@code external_id}, {@code hs_id} (the user's own id) or one of your
     * alias labels.
     * @param value The user's value for that label.
     */
    public JourneyUserRunList listForUser(String label, String value, RequestOptions options) {
        return caller.prepare(Operations.JOURNEYS_LIST_FOR_USER, options)
                .path(label, value)
                .fetch(JourneyUserRunList.SHAPE);
    }
}

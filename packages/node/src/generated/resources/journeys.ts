// Generated from the contract by `npm run generate`. Do not edit.
import type { Api } from '../../core/api.ts';
import type { RequestOptions } from '../../options.ts';
import type { PagePromise } from '../../pagination.ts';
import type { ApiPromise } from '../../response.ts';
import type * as models from '../models.ts';

export class JourneysResource {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  /**
   * List journeys.
   *
   * Lists the app's journeys, without their graphs.
   *
   * `GET /v1/apps/{app_id}/journeys`, with the scope `analytics:read`.
   */
  list(query?: models.JourneysListQuery, options?: RequestOptions): PagePromise<models.JourneyPage> {
    return this.#api.list('journeys.list', [], query, options);
  }

  /**
   * Create a journey.
   *
   * Makes a draft. Nobody enters until you publish it.
   *
   * `POST /v1/apps/{app_id}/journeys`, with the scope `notifications:write`.
   */
  create(body: models.JourneyInput, options?: RequestOptions): ApiPromise<models.JourneyDetail> {
    return this.#api.call('journeys.create', [], body, options);
  }

  /**
   * Get a journey.
   *
   * Returns a journey with its graph, which is at `editing.graph`.
   *
   * `GET /v1/apps/{app_id}/journeys/{journey_id}`, with the scope `analytics:read`.
   *
   * @param journeyId The journey.
   */
  get(journeyId: string, options?: RequestOptions): ApiPromise<models.JourneyDetail> {
    return this.#api.call('journeys.get', [journeyId], undefined, options);
  }

  /**
   * Update a journey.
   *
   * Changes the name or description. This makes no new version.
   *
   * `PATCH /v1/apps/{app_id}/journeys/{journey_id}`, with the scope `notifications:write`.
   *
   * @param journeyId The journey.
   */
  update(journeyId: string, body: models.JourneyUpdateInput, options?: RequestOptions): ApiPromise<models.JourneyDetail> {
    return this.#api.call('journeys.update', [journeyId], body, options);
  }

  /**
   * Delete a journey.
   *
   * Deletes a journey that was never published. Archive any other.
   *
   * `DELETE /v1/apps/{app_id}/journeys/{journey_id}`, with the scope `notifications:write`.
   *
   * @param journeyId The journey.
   */
  delete(journeyId: string, options?: RequestOptions): ApiPromise<models.Ok> {
    return this.#api.call('journeys.delete', [journeyId], undefined, options);
  }

  /**
   * Save a journey's draft.
   *
   * Replaces the draft's graph and settings, and leaves the published version as it is. An unfinished graph is saved too, with its problems in `issues`.
   *
   * `PUT /v1/apps/{app_id}/journeys/{journey_id}/draft`, with the scope `notifications:write`.
   *
   * @param journeyId The journey.
   */
  saveDraft(journeyId: string, body: models.JourneyDraftInput, options?: RequestOptions): ApiPromise<models.JourneyDetail> {
    return this.#api.call('journeys.saveDraft', [journeyId], body, options);
  }

  /**
   * Update a node.
   *
   * Changes one node of the draft, and leaves the published version as it is.
   *
   * `PATCH /v1/apps/{app_id}/journeys/{journey_id}/nodes/{node_id}`, with the scope `notifications:write`.
   *
   * @param journeyId The journey.
   * @param nodeId The node, by its id in the graph.
   */
  updateNode(journeyId: string, nodeId: string, body: models.JourneyNodeUpdateInput, options?: RequestOptions): ApiPromise<models.JourneyDetail> {
    return this.#api.call('journeys.updateNode', [journeyId, nodeId], body, options);
  }

  /**
   * List a journey's versions.
   *
   * Lists every version with its graph, newest first.
   *
   * `GET /v1/apps/{app_id}/journeys/{journey_id}/versions`, with the scope `analytics:read`.
   *
   * @param journeyId The journey.
   */
  versions(journeyId: string, options?: RequestOptions): ApiPromise<models.JourneyVersionList> {
    return this.#api.call('journeys.versions', [journeyId], undefined, options);
  }

  /**
   * Publish a journey.
   *
   * Checks the draft and makes it the version that users enter. Open runs stay on their own version. A draft with errors is a 400.
   *
   * `POST /v1/apps/{app_id}/journeys/{journey_id}/publish`, with the scope `notifications:write`.
   *
   * @param journeyId The journey.
   */
  publish(journeyId: string, options?: RequestOptions): ApiPromise<models.JourneyPublishResult> {
    return this.#api.call('journeys.publish', [journeyId], undefined, options);
  }

  /**
   * Pause a journey.
   *
   * Stops an active journey from admitting users, and holds its open runs.
   *
   * `POST /v1/apps/{app_id}/journeys/{journey_id}/pause`, with the scope `notifications:write`.
   *
   * @param journeyId The journey.
   */
  pause(journeyId: string, options?: RequestOptions): ApiPromise<models.JourneyDetail> {
    return this.#api.call('journeys.pause', [journeyId], undefined, options);
  }

  /**
   * Resume a journey.
   *
   * Makes a paused journey active again.
   *
   * `POST /v1/apps/{app_id}/journeys/{journey_id}/resume`, with the scope `notifications:write`.
   *
   * @param journeyId The journey.
   */
  resume(journeyId: string, options?: RequestOptions): ApiPromise<models.JourneyDetail> {
    return this.#api.call('journeys.resume', [journeyId], undefined, options);
  }

  /**
   * Archive a journey.
   *
   * Closes a journey for good and ends its open runs.
   *
   * `POST /v1/apps/{app_id}/journeys/{journey_id}/archive`, with the scope `notifications:write`.
   *
   * @param journeyId The journey.
   */
  archive(journeyId: string, options?: RequestOptions): ApiPromise<models.JourneyDetail> {
    return this.#api.call('journeys.archive', [journeyId], undefined, options);
  }

  /**
   * Duplicate a journey.
   *
   * Makes a draft with the same graph and settings, and no runs.
   *
   * `POST /v1/apps/{app_id}/journeys/{journey_id}/duplicate`, with the scope `notifications:write`.
   *
   * @param journeyId The journey.
   */
  duplicate(journeyId: string, options?: RequestOptions): ApiPromise<models.JourneyDetail> {
    return this.#api.call('journeys.duplicate', [journeyId], undefined, options);
  }

  /**
   * Get a journey's results.
   *
   * Counts runs in total and by node, goal and exit reason.
   *
   * `GET /v1/apps/{app_id}/journeys/{journey_id}/stats`, with the scope `analytics:read`.
   *
   * @param journeyId The journey.
   */
  stats(journeyId: string, query?: models.JourneysStatsQuery, options?: RequestOptions): ApiPromise<models.JourneyStats> {
    return this.#api.call('journeys.stats', [journeyId], query, options);
  }

  /**
   * List a journey's runs.
   *
   * Lists open and ended runs, without their steps.
   *
   * `GET /v1/apps/{app_id}/journeys/{journey_id}/runs`, with the scope `analytics:read`.
   *
   * @param journeyId The journey.
   */
  listRuns(journeyId: string, query?: models.JourneysListRunsQuery, options?: RequestOptions): PagePromise<models.JourneyRunPage> {
    return this.#api.list('journeys.listRuns', [journeyId], query, options);
  }

  /**
   * Enter a user into a journey.
   *
   * Starts a run for one user. A refusal, also for an unknown user, is not an error: check `entered` and `reason`.
   *
   * `POST /v1/apps/{app_id}/journeys/{journey_id}/runs`, with the scope `notifications:write`.
   *
   * @param journeyId The journey.
   */
  triggerRun(journeyId: string, body: models.JourneyRunInput, options?: RequestOptions): ApiPromise<models.JourneyRunResult> {
    return this.#api.call('journeys.triggerRun', [journeyId], body, options);
  }

  /**
   * Get a run.
   *
   * Returns a run with each step that it has taken.
   *
   * `GET /v1/apps/{app_id}/journeys/{journey_id}/runs/{run_id}`, with the scope `analytics:read`.
   *
   * @param journeyId The journey.
   * @param runId The run.
   */
  getRun(journeyId: string, runId: string, options?: RequestOptions): ApiPromise<models.JourneyRunDetail> {
    return this.#api.call('journeys.getRun', [journeyId, runId], undefined, options);
  }

  /**
   * Take a user out of a journey.
   *
   * Ends an open run, which is kept with the status `exited`.
   *
   * `DELETE /v1/apps/{app_id}/journeys/{journey_id}/runs/{run_id}`, with the scope `notifications:write`.
   *
   * @param journeyId The journey.
   * @param runId The run.
   */
  exitRun(journeyId: string, runId: string, options?: RequestOptions): ApiPromise<models.JourneyRunDetail> {
    return this.#api.call('journeys.exitRun', [journeyId, runId], undefined, options);
  }

  /**
   * List a user's runs.
   *
   * Lists a user's runs in all of the app's journeys.
   *
   * `GET /v1/apps/{app_id}/users/by/{label}/{value}/journeys`, with the scope `users:read`.
   *
   * @param label How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your alias labels.
   * @param value The user's value for that label.
   */
  listForUser(label: models.AliasLabel, value: string, options?: RequestOptions): ApiPromise<models.JourneyUserRunList> {
    return this.#api.call('journeys.listForUser', [label, value], undefined, options);
  }
}

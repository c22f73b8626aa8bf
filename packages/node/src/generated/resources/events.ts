// Generated from the contract by `npm run generate`. Do not edit.
import type { Api } from '../../core/api.ts';
import type { RequestOptions } from '../../options.ts';
import type { PagePromise } from '../../pagination.ts';
import type { ApiPromise } from '../../response.ts';
import type * as models from '../models.ts';

export class EventsResource {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  /**
   * Send events.
   *
   * Records a batch of events. A repeated request records them again.
   *
   * `POST /v1/apps/{app_id}/events`, with the scope `events:write`.
   */
  send(body: models.EventBatchInput | models.EventBatchInput['events'], options?: RequestOptions): ApiPromise<models.EventsAccepted> {
    return this.#api.call('events.send', [], body, options);
  }

  /**
   * List event definitions.
   *
   * A definition appears when the first event with its name arrives.
   *
   * `GET /v1/apps/{app_id}/events/definitions`, with the scope `analytics:read`.
   */
  listDefinitions(query?: models.EventsListDefinitionsQuery, options?: RequestOptions): PagePromise<models.EventDefinitionPage> {
    return this.#api.list('events.listDefinitions', [], query, options);
  }

  /**
   * Get an event definition.
   *
   * Returns a definition with its last 30 days and the commonest values of its properties.
   *
   * `GET /v1/apps/{app_id}/events/definitions/{name}`, with the scope `analytics:read`.
   *
   * @param name The name of the event.
   */
  getDefinition(name: models.EventName, options?: RequestOptions): ApiPromise<models.EventDefinitionDetail> {
    return this.#api.call('events.getDefinition', [name], undefined, options);
  }

  /**
   * Update an event definition.
   *
   * Sets how the event is shown in reports, and how it counts as a conversion.
   *
   * `PATCH /v1/apps/{app_id}/events/definitions/{name}`, with the scope `admin`.
   *
   * @param name The name of the event.
   */
  updateDefinition(name: models.EventName, body: models.EventDefinitionPatchInput, options?: RequestOptions): ApiPromise<models.EventDefinition> {
    return this.#api.call('events.updateDefinition', [name], body, options);
  }
}

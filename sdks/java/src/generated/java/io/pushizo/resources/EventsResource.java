// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.resources;

import io.pushizo.PagedIterable;
import io.pushizo.RequestOptions;
import io.pushizo.internal.Caller;
import io.pushizo.internal.Operations;
import io.pushizo.models.EventBatchInput;
import io.pushizo.models.EventDefinition;
import io.pushizo.models.EventDefinitionDetail;
import io.pushizo.models.EventDefinitionPage;
import io.pushizo.models.EventDefinitionPatchInput;
import io.pushizo.models.EventsAccepted;
import io.pushizo.params.EventsListDefinitionsParams;

/** What users do, for filters, journeys and conversion reports. */
public final class EventsResource {
    private final Caller caller;

    EventsResource(Caller caller) {
        this.caller = caller;
    }

    /**
     * Send events.
     *
     * <p>Records a batch of events. A repeated request records them again.
     */
    public EventsAccepted send(EventBatchInput body) {
        return send(body, RequestOptions.none());
    }

    /**
     * Send events.
     *
     * <p>Records a batch of events. A repeated request records them again.
     */
    public EventsAccepted send(EventBatchInput body, RequestOptions options) {
        return caller.prepare(Operations.EVENTS_SEND, options).body(body).fetch(EventsAccepted.SHAPE);
    }

    /**
     * List event definitions.
     *
     * <p>A definition appears when the first event with its name arrives.
     */
    public EventDefinitionPage listDefinitions() {
        return listDefinitions(EventsListDefinitionsParams.builder().build(), RequestOptions.none());
    }

    /**
     * List event definitions.
     *
     * <p>A definition appears when the first event with its name arrives.
     */
    public EventDefinitionPage listDefinitions(EventsListDefinitionsParams params) {
        return listDefinitions(params, RequestOptions.none());
    }

    /**
     * List event definitions.
     *
     * <p>A definition appears when the first event with its name arrives.
     */
    public EventDefinitionPage listDefinitions(EventsListDefinitionsParams params, RequestOptions options) {
        return caller.prepare(Operations.EVENTS_LIST_DEFINITIONS, options)
                .query(params)
                .fetch(EventDefinitionPage.SHAPE);
    }

    /** List event definitions, item by item, fetching each page when it is reached. */
    public PagedIterable<EventDefinition> listDefinitionsAll() {
        return listDefinitionsAll(EventsListDefinitionsParams.builder().build(), RequestOptions.none());
    }

    /** List event definitions, item by item, fetching each page when it is reached. */
    public PagedIterable<EventDefinition> listDefinitionsAll(EventsListDefinitionsParams params) {
        return listDefinitionsAll(params, RequestOptions.none());
    }

    /** List event definitions, item by item, fetching each page when it is reached. */
    public PagedIterable<EventDefinition> listDefinitionsAll(
            EventsListDefinitionsParams params, RequestOptions options) {
        return caller.prepare(Operations.EVENTS_LIST_DEFINITIONS, options)
                .query(params)
                .walk(EventDefinitionPage.SHAPE, EventDefinitionPage::getData);
    }

    /**
     * Get an event definition.
     *
     * <p>Returns a definition with its last 30 days and the commonest values of its properties.
     */
    public EventDefinitionDetail getDefinition(String name) {
        return getDefinition(name, RequestOptions.none());
    }

    /**
     * Get an event definition.
     *
     * <p>Returns a definition with its last 30 days and the commonest values of its properties.
     *
     * @param name The name of the event.
     */
    public EventDefinitionDetail getDefinition(String name, RequestOptions options) {
        return caller.prepare(Operations.EVENTS_GET_DEFINITION, options).path(name).fetch(EventDefinitionDetail.SHAPE);
    }

    /**
     * Update an event definition.
     *
     * <p>Sets how the event is shown in reports, and how it counts as a conversion.
     */
    public EventDefinition updateDefinition(String name, EventDefinitionPatchInput body) {
        return updateDefinition(name, body, RequestOptions.none());
    }

    /**
     * Update an event definition.
     *
     * <p>Sets how the event is shown in reports, and how it counts as a conversion.
     *
     * @param name The name of the event.
     */
    public EventDefinition updateDefinition(String name, EventDefinitionPatchInput body, RequestOptions options) {
        return caller.prepare(Operations.EVENTS_UPDATE_DEFINITION, options)
                .path(name)
                .body(body)
                .fetch(EventDefinition.SHAPE);
    }
}

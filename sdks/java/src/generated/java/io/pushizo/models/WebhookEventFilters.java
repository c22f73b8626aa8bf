// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;
import java.util.Map;

/** Narrows the events that a webhook gets. */
public final class WebhookEventFilters extends Model {
    /** For the SDK's own use. */
    public static final Shape<WebhookEventFilters> SHAPE = new Shape<>(WebhookEventFilters::new, shape -> shape
            .field("event_names", Decoder.list(Decoder.STRING)));

    private WebhookEventFilters(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** For {@code event.received}, only events with these names. Empty means all. May be null. */
    public List<String> getEventNames() {
        return get("event_names");
    }

    public static final class Builder extends Model.Builder<WebhookEventFilters, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** For {@code event.received}, only events with these names. Empty means all. */
        public Builder eventNames(List<String> eventNames) {
            return set("event_names", eventNames);
        }

        public Builder addEventName(String item) {
            return add("event_names", item);
        }
    }
}

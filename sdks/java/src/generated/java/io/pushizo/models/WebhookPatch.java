// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;
import java.util.Map;

/** Changes to a webhook. */
public final class WebhookPatch extends Model {
    /** For the SDK's own use. */
    public static final Shape<WebhookPatch> SHAPE = new Shape<>(WebhookPatch::new, shape -> shape
            .field("url", Decoder.STRING)
            .field("events", Decoder.list(Decoder.text(WebhookEventType::of)))
            .field("description", Decoder.STRING)
            .field("event_filters", WebhookEventFilters.SHAPE)
            .field("batch", Decoder.BOOLEAN)
            .field("headers", Decoder.map(Decoder.STRING))
            .field("status", Decoder.text(WebhookSwitch::of)));

    private WebhookPatch(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public String getUrl() {
        return get("url");
    }

    public List<WebhookEventType> getEvents() {
        return get("events");
    }

    public String getDescription() {
        return get("description");
    }

    public WebhookEventFilters getEventFilters() {
        return get("event_filters");
    }

    public Boolean getBatch() {
        return get("batch");
    }

    public Map<String, String> getHeaders() {
        return get("headers");
    }

    public WebhookSwitch getStatus() {
        return get("status");
    }

    public static final class Builder extends Model.Builder<WebhookPatch, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Where events are posted. */
        public Builder url(String url) {
            return set("url", url);
        }

        public Builder events(List<WebhookEventType> events) {
            return set("events", events);
        }

        public Builder addEvent(WebhookEventType item) {
            return add("events", item);
        }

        /** Null is sent as {@code null}. */
        public Builder description(String description) {
            return setNullable("description", description);
        }

        /** Narrows the events that a webhook gets. */
        public Builder eventFilters(WebhookEventFilters eventFilters) {
            return set("event_filters", eventFilters);
        }

        /** Whether events arrive several to a request. */
        public Builder batch(Boolean batch) {
            return set("batch", batch);
        }

        /** Extra headers for each request. Null is sent as {@code null}. */
        public Builder headers(Map<String, String> headers) {
            return setNullable("headers", headers);
        }

        public Builder putHeader(String key, String value) {
            return put("headers", key, value);
        }

        /** Turns a webhook on or off. */
        public Builder status(WebhookSwitch status) {
            return set("status", status);
        }
    }
}

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.params;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import io.pushizo.models.SortOrder;
import io.pushizo.models.WebhookDeliveryStatus;
import java.util.Map;

/** The query of {@code webhooks.deliveries}. */
public final class WebhooksDeliveriesParams extends Model {
    /** For the SDK's own use. */
    public static final Shape<WebhooksDeliveriesParams> SHAPE = new Shape<>(WebhooksDeliveriesParams::new, shape -> shape
            .field("limit", Decoder.INTEGER)
            .field("cursor", Decoder.STRING)
            .field("sort", Decoder.text(SortOrder::of))
            .field("status", Decoder.text(WebhookDeliveryStatus::of))
            .field("event_type", Decoder.STRING));

    private WebhooksDeliveriesParams(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public Integer getLimit() {
        return get("limit");
    }

    public String getCursor() {
        return get("cursor");
    }

    public SortOrder getSort() {
        return get("sort");
    }

    public WebhookDeliveryStatus getStatus() {
        return get("status");
    }

    public String getEventType() {
        return get("event_type");
    }

    public static final class Builder extends Model.Builder<WebhooksDeliveriesParams, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** The most items on a page. */
        public Builder limit(Integer limit) {
            return set("limit", limit);
        }

        /** The {@code next_cursor} of the page before. */
        public Builder cursor(String cursor) {
            return set("cursor", cursor);
        }

        /** The order of the list. The default, {@code -created_at}, is newest first. */
        public Builder sort(SortOrder sort) {
            return set("sort", sort);
        }

        /** Only this status. */
        public Builder status(WebhookDeliveryStatus status) {
            return set("status", status);
        }

        /** Only this type of event. */
        public Builder eventType(String eventType) {
            return set("event_type", eventType);
        }
    }
}

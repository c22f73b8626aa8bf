// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.params;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import io.pushizo.models.MessageSource;
import io.pushizo.models.MessageStatus;
import io.pushizo.models.SortOrder;
import java.util.Map;

/** The query of {@code notifications.list}. */
public final class NotificationsListParams extends Model {
    /** For the SDK's own use. */
    public static final Shape<NotificationsListParams> SHAPE = new Shape<>(NotificationsListParams::new, shape -> shape
            .field("limit", Decoder.INTEGER)
            .field("cursor", Decoder.STRING)
            .field("sort", Decoder.text(SortOrder::of))
            .field("source", Decoder.text(MessageSource::of))
            .field("kind", Decoder.text(MessageSource::of))
            .field("status", Decoder.text(MessageStatus::of))
            .field("label", Decoder.STRING));

    private NotificationsListParams(Fields fields) {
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

    public MessageSource getSource() {
        return get("source");
    }

    public MessageSource getKind() {
        return get("kind");
    }

    public MessageStatus getStatus() {
        return get("status");
    }

    public String getLabel() {
        return get("label");
    }

    public static final class Builder extends Model.Builder<NotificationsListParams, Builder> {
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

        /** Only messages from this source. */
        public Builder source(MessageSource source) {
            return set("source", source);
        }

        /** Another name for {@code source}. */
        public Builder kind(MessageSource kind) {
            return set("kind", kind);
        }

        /** Only this status. */
        public Builder status(MessageStatus status) {
            return set("status", status);
        }

        /** Only messages with this label. */
        public Builder label(String label) {
            return set("label", label);
        }
    }
}

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.params;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import io.pushizo.models.SortOrder;
import io.pushizo.models.SuppressionChannel;
import io.pushizo.models.SuppressionReason;
import java.util.Map;

/** The query of {@code suppressions.list}. */
public final class SuppressionsListParams extends Model {
    /** For the SDK's own use. */
    public static final Shape<SuppressionsListParams> SHAPE = new Shape<>(SuppressionsListParams::new, shape -> shape
            .field("limit", Decoder.INTEGER)
            .field("cursor", Decoder.STRING)
            .field("sort", Decoder.text(SortOrder::of))
            .field("channel", Decoder.text(SuppressionChannel::of))
            .field("reason", Decoder.text(SuppressionReason::of))
            .field("value", Decoder.STRING));

    private SuppressionsListParams(Fields fields) {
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

    public SuppressionChannel getChannel() {
        return get("channel");
    }

    public SuppressionReason getReason() {
        return get("reason");
    }

    public String getValue() {
        return get("value");
    }

    public static final class Builder extends Model.Builder<SuppressionsListParams, Builder> {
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

        /** Only this channel. */
        public Builder channel(SuppressionChannel channel) {
            return set("channel", channel);
        }

        /** Only this reason. */
        public Builder reason(SuppressionReason reason) {
            return set("reason", reason);
        }

        /** Only this address or number. */
        public Builder value(String value) {
            return set("value", value);
        }
    }
}

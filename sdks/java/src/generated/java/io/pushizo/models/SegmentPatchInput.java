// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** Changes to a segment. */
public final class SegmentPatchInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<SegmentPatchInput> SHAPE = new Shape<>(SegmentPatchInput::new, shape -> shape
            .field("name", Decoder.STRING)
            .field("description", Decoder.STRING)
            .field("definition", Filter.SHAPE)
            .field("is_dynamic", Decoder.BOOLEAN));

    private SegmentPatchInput(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public String getName() {
        return get("name");
    }

    public String getDescription() {
        return get("description");
    }

    public Filter getDefinition() {
        return get("definition");
    }

    public Boolean getIsDynamic() {
        return get("is_dynamic");
    }

    public static final class Builder extends Model.Builder<SegmentPatchInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        public Builder name(String name) {
            return set("name", name);
        }

        /** A note for your team. Null is sent as {@code null}. */
        public Builder description(String description) {
            return setNullable("description", description);
        }

        /** A filter that you send. An empty filter or group is refused, because it would select everyone. */
        public Builder definition(Filter definition) {
            return set("definition", definition);
        }

        /** Whether members follow the filter over time. False fixes them when the segment is saved. */
        public Builder isDynamic(Boolean isDynamic) {
            return set("is_dynamic", isDynamic);
        }
    }
}

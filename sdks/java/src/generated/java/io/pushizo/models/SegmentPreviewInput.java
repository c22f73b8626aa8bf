// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** A filter to try. */
public final class SegmentPreviewInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<SegmentPreviewInput> SHAPE = new Shape<>(SegmentPreviewInput::new, shape -> shape
            .field("definition", Filter.SHAPE)
            .field("limit", Decoder.INTEGER));

    private SegmentPreviewInput(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public Filter getDefinition() {
        return get("definition");
    }

    public Integer getLimit() {
        return get("limit");
    }

    public static final class Builder extends Model.Builder<SegmentPreviewInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** A filter that you send. An empty filter or group is refused, because it would select everyone. Required. */
        public Builder definition(Filter definition) {
            return set("definition", definition);
        }

        /** The most users in the sample. */
        public Builder limit(Integer limit) {
            return set("limit", limit);
        }
    }
}

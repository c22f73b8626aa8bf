// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.params;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** The query of {@code segments.estimate}. */
public final class SegmentsEstimateParams extends Model {
    /** For the SDK's own use. */
    public static final Shape<SegmentsEstimateParams> SHAPE = new Shape<>(SegmentsEstimateParams::new, shape -> shape
            .field("force", Decoder.BOOLEAN));

    private SegmentsEstimateParams(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public Boolean getForce() {
        return get("force");
    }

    public static final class Builder extends Model.Builder<SegmentsEstimateParams, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Counts afresh and in full. */
        public Builder force(Boolean force) {
            return set("force", force);
        }
    }
}

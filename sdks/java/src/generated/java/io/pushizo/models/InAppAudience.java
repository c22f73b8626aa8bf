// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;
import java.util.Map;

/** Who may see a message. An empty audience is everyone. */
public final class InAppAudience extends Model {
    /** For the SDK's own use. */
    public static final Shape<InAppAudience> SHAPE = new Shape<>(InAppAudience::new, shape -> shape
            .field("included_segments", Decoder.list(Decoder.STRING))
            .field("excluded_segments", Decoder.list(Decoder.STRING)));

    private InAppAudience(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** Ids of the segments to include. May be null. */
    public List<String> getIncludedSegments() {
        return get("included_segments");
    }

    /** Ids of the segments to leave out. May be null. */
    public List<String> getExcludedSegments() {
        return get("excluded_segments");
    }

    public static final class Builder extends Model.Builder<InAppAudience, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Ids of the segments to include. */
        public Builder includedSegments(List<String> includedSegments) {
            return set("included_segments", includedSegments);
        }

        public Builder addIncludedSegment(String item) {
            return add("included_segments", item);
        }

        /** Ids of the segments to leave out. */
        public Builder excludedSegments(List<String> excludedSegments) {
            return set("excluded_segments", excludedSegments);
        }

        public Builder addExcludedSegment(String item) {
            return add("excluded_segments", item);
        }
    }
}

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** A link from one node to the next. */
public final class JourneyEdge extends Model {
    /** For the SDK's own use. */
    public static final Shape<JourneyEdge> SHAPE = new Shape<>(JourneyEdge::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("source", Decoder.STRING)
            .field("target", Decoder.STRING)
            .field("sourceHandle", Decoder.text(JourneyHandle::of)));

    private JourneyEdge(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** Your id for the edge, unique in the graph. */
    public String getId() {
        return get("id");
    }

    /** The id of the node that it leaves. */
    public String getSource() {
        return get("source");
    }

    /** The id of the node that it leads to. */
    public String getTarget() {
        return get("target");
    }

    /** The way out of {@code source}. The default is {@code next}. May be null. */
    public JourneyHandle getSourceHandle() {
        return get("sourceHandle");
    }

    public static final class Builder extends Model.Builder<JourneyEdge, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Your id for the edge, unique in the graph. Required. */
        public Builder id(String id) {
            return set("id", id);
        }

        /** The id of the node that it leaves. Required. */
        public Builder source(String source) {
            return set("source", source);
        }

        /** The id of the node that it leads to. Required. */
        public Builder target(String target) {
            return set("target", target);
        }

        /** The way out of {@code source}. The default is {@code next}. */
        public Builder sourceHandle(JourneyHandle sourceHandle) {
            return set("sourceHandle", sourceHandle);
        }
    }
}

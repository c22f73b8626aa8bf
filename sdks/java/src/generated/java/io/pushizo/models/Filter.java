// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;
import java.util.Map;

/** Selects the users who satisfy every group given. It holds at most 100 conditions, nested at most 5 deep. */
public final class Filter extends Model {
    /** For the SDK's own use. */
    public static final Shape<Filter> SHAPE = new Shape<>(Filter::new, shape -> shape
            .field("all", Decoder.list(FilterNode.SHAPE))
            .field("any", Decoder.list(FilterNode.SHAPE))
            .field("none", Decoder.list(FilterNode.SHAPE)));

    private Filter(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** Every one of these must match. May be null. */
    public List<FilterNode> getAll() {
        return get("all");
    }

    /** At least one of these must match. May be null. */
    public List<FilterNode> getAny() {
        return get("any");
    }

    /** None of these may match. May be null. */
    public List<FilterNode> getNone() {
        return get("none");
    }

    public static final class Builder extends Model.Builder<Filter, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Every one of these must match. */
        public Builder all(List<FilterNode> all) {
            return set("all", all);
        }

        public Builder addToAll(FilterNode item) {
            return add("all", item);
        }

        /** At least one of these must match. */
        public Builder any(List<FilterNode> any) {
            return set("any", any);
        }

        public Builder addToAny(FilterNode item) {
            return add("any", item);
        }

        /** None of these may match. */
        public Builder none(List<FilterNode> none) {
            return set("none", none);
        }

        public Builder addToNone(FilterNode item) {
            return add("none", item);
        }
    }
}

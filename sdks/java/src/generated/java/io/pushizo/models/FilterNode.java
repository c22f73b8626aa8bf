// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;
import java.util.Map;

/**
 * Either a condition ({@code field}, {@code op}, {@code value}) or a group ({@code all}, {@code any}, {@code
 * none}), never both.
 */
public final class FilterNode extends Model {
    /** For the SDK's own use. */
    public static final Shape<FilterNode> SHAPE = new Shape<>(FilterNode::new, shape -> shape
            .field("field", Decoder.STRING)
            .field("op", Decoder.text(FilterOperator::of))
            .field("value", Decoder.OBJECT)
            .field("all", Decoder.list(FilterNode.SHAPE))
            .field("any", Decoder.list(FilterNode.SHAPE))
            .field("none", Decoder.list(FilterNode.SHAPE)));

    private FilterNode(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /**
     * What to test: <code>tag:&#60;key&#62;</code>, <code>property:&#60;key&#62;</code>,
     * <code>alias:&#60;label&#62;</code>, <code>event:&#60;name&#62;</code>, {@code external_id}, {@code
     * session_count}, {@code usage_seconds}, {@code first_seen_at}, {@code last_active_at} or {@code created_at}.
     * With {@code channel}, {@code status}, {@code test_device} or <code>device:&#60;key&#62;</code>, any one
     * subscription of the user may match. May be null.
     */
    public String getField() {
        return get("field");
    }

    /**
     * How a condition compares. A missing value satisfies only {@code neq}, {@code not_in}, {@code not_exists} and
     * {@code not_within_days}. May be null.
     */
    public FilterOperator getOp() {
        return get("op");
    }

    /**
     * What to compare with: a text of up to 256 characters, a number or a boolean. {@code in} and {@code not_in}
     * take a list of up to 2,000, {@code within_days} and {@code not_within_days} a number of days, {@code exists}
     * and {@code not_exists} nothing. May be null.
     */
    public Object getValue() {
        return get("value");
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

    public static final class Builder extends Model.Builder<FilterNode, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /**
         * What to test: <code>tag:&#60;key&#62;</code>, <code>property:&#60;key&#62;</code>,
         * <code>alias:&#60;label&#62;</code>, <code>event:&#60;name&#62;</code>, {@code external_id}, {@code
         * session_count}, {@code usage_seconds}, {@code first_seen_at}, {@code last_active_at} or {@code
         * created_at}. With {@code channel}, {@code status}, {@code test_device} or
         * <code>device:&#60;key&#62;</code>, any one subscription of the user may match.
         */
        public Builder field(String field) {
            return set("field", field);
        }

        /**
         * How a condition compares. A missing value satisfies only {@code neq}, {@code not_in}, {@code not_exists}
         * and {@code not_within_days}.
         */
        public Builder op(FilterOperator op) {
            return set("op", op);
        }

        /**
         * What to compare with: a text of up to 256 characters, a number or a boolean. {@code in} and {@code
         * not_in} take a list of up to 2,000, {@code within_days} and {@code not_within_days} a number of days,
         * {@code exists} and {@code not_exists} nothing. Null is sent as {@code null}.
         */
        public Builder value(Object value) {
            return setNullable("value", value);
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

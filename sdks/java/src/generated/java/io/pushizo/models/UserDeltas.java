// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;
import java.util.Map;

/** Amounts to add to a user's counters. */
public final class UserDeltas extends Model {
    /** For the SDK's own use. */
    public static final Shape<UserDeltas> SHAPE = new Shape<>(UserDeltas::new, shape -> shape
            .field("session_count", Decoder.LONG)
            .field("session_time", Decoder.LONG)
            .field("purchases", Decoder.list(Purchase.SHAPE)));

    private UserDeltas(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public Long getSessionCount() {
        return get("session_count");
    }

    public Long getSessionTime() {
        return get("session_time");
    }

    public List<Purchase> getPurchases() {
        return get("purchases");
    }

    public static final class Builder extends Model.Builder<UserDeltas, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Added to {@code session_count}. */
        public Builder sessionCount(Long sessionCount) {
            return set("session_count", sessionCount);
        }

        /** Seconds added to {@code usage_seconds}. */
        public Builder sessionTime(Long sessionTime) {
            return set("session_time", sessionTime);
        }

        /** Purchases to record. */
        public Builder purchases(List<Purchase> purchases) {
            return set("purchases", purchases);
        }

        public Builder addPurchase(Purchase item) {
            return add("purchases", item);
        }
    }
}

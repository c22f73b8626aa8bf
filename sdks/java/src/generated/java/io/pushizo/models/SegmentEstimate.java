// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;

/** The size of a segment. */
public final class SegmentEstimate extends Model {
    /** For the SDK's own use. */
    public static final Shape<SegmentEstimate> SHAPE = new Shape<>(SegmentEstimate::new, shape -> shape
            .field("segment_id", Decoder.STRING)
            .field("subscriptions", Decoder.LONG)
            .field("users", Decoder.LONG)
            .field("sampled", Decoder.BOOLEAN)
            .field("estimated_at", Decoder.INSTANT)
            .field("cached", Decoder.BOOLEAN));

    private SegmentEstimate(Fields fields) {
        super(fields);
    }

    /** May be null. */
    public String getSegmentId() {
        return get("segment_id");
    }

    /** The subscribed subscriptions of the matching users. */
    public Long getSubscriptions() {
        return get("subscriptions");
    }

    /** The matching users. */
    public Long getUsers() {
        return get("users");
    }

    /** Whether the counts were scaled up from a sample. */
    public Boolean getSampled() {
        return get("sampled");
    }

    /** When the count was made. */
    public Instant getEstimatedAt() {
        return get("estimated_at");
    }

    /** Whether an earlier count was reused. */
    public Boolean getCached() {
        return get("cached");
    }
}

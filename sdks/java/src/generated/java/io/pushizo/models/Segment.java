// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;

/** A saved filter. */
public final class Segment extends Model {
    /** For the SDK's own use. */
    public static final Shape<Segment> SHAPE = new Shape<>(Segment::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("app_id", Decoder.STRING)
            .field("name", Decoder.STRING)
            .field("description", Decoder.STRING)
            .field("definition", Filter.SHAPE)
            .field("is_dynamic", Decoder.BOOLEAN)
            .field("estimated_count", Decoder.LONG)
            .field("estimated_at", Decoder.INSTANT)
            .field("created_by", Decoder.STRING)
            .field("created_at", Decoder.INSTANT)
            .field("updated_at", Decoder.INSTANT));

    private Segment(Fields fields) {
        super(fields);
    }

    public String getId() {
        return get("id");
    }

    public String getAppId() {
        return get("app_id");
    }

    public String getName() {
        return get("name");
    }

    /** A note for your team. May be null. */
    public String getDescription() {
        return get("description");
    }

    /** Selects the users who satisfy every group given. It holds at most 100 conditions, nested at most 5 deep. */
    public Filter getDefinition() {
        return get("definition");
    }

    /** Whether members follow the filter over time. */
    public Boolean getIsDynamic() {
        return get("is_dynamic");
    }

    /** The subscribed subscriptions of its members at the last count. May be null. */
    public Long getEstimatedCount() {
        return get("estimated_count");
    }

    /** When it was last counted. May be null. */
    public Instant getEstimatedAt() {
        return get("estimated_at");
    }

    /** The id of the key or account that made it. May be null. */
    public String getCreatedBy() {
        return get("created_by");
    }

    public Instant getCreatedAt() {
        return get("created_at");
    }

    public Instant getUpdatedAt() {
        return get("updated_at");
    }
}

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.Map;

/** A user that a filter matches. */
public final class SegmentSampleUser extends Model {
    /** For the SDK's own use. */
    public static final Shape<SegmentSampleUser> SHAPE = new Shape<>(SegmentSampleUser::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("external_id", Decoder.STRING)
            .field("tags", Decoder.map(Decoder.STRING))
            .field("last_active_at", Decoder.INSTANT));

    private SegmentSampleUser(Fields fields) {
        super(fields);
    }

    public String getId() {
        return get("id");
    }

    /** Your own id for the user. May be null. */
    public String getExternalId() {
        return get("external_id");
    }

    /** Short texts by key, for targeting and templates. */
    public Map<String, String> getTags() {
        return get("tags");
    }

    public Instant getLastActiveAt() {
        return get("last_active_at");
    }
}

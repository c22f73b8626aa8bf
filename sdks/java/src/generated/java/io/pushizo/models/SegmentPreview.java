// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;

/** What a filter matches. */
public final class SegmentPreview extends Model {
    /** For the SDK's own use. */
    public static final Shape<SegmentPreview> SHAPE = new Shape<>(SegmentPreview::new, shape -> shape
            .field("subscriptions", Decoder.LONG)
            .field("users", Decoder.LONG)
            .field("sampled", Decoder.BOOLEAN)
            .field("sample", Decoder.list(SegmentSampleUser.SHAPE)));

    private SegmentPreview(Fields fields) {
        super(fields);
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

    /** Some of the matching users. */
    public List<SegmentSampleUser> getSample() {
        return get("sample");
    }
}

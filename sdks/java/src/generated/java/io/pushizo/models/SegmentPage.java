// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;

/** A page of segments. */
public final class SegmentPage extends Model {
    /** For the SDK's own use. */
    public static final Shape<SegmentPage> SHAPE = new Shape<>(SegmentPage::new, shape -> shape
            .field("next_cursor", Decoder.STRING)
            .field("has_more", Decoder.BOOLEAN)
            .field("data", Decoder.list(Segment.SHAPE)));

    private SegmentPage(Fields fields) {
        super(fields);
    }

    /** Pass it as {@code cursor} for the next page. Null on the last page. May be null. */
    public String getNextCursor() {
        return get("next_cursor");
    }

    /** Whether another page follows. */
    public Boolean getHasMore() {
        return get("has_more");
    }

    public List<Segment> getData() {
        return get("data");
    }
}

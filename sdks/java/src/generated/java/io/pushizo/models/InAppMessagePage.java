// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;

/** A page of in-app messages. */
public final class InAppMessagePage extends Model {
    /** For the SDK's own use. */
    public static final Shape<InAppMessagePage> SHAPE = new Shape<>(InAppMessagePage::new, shape -> shape
            .field("next_cursor", Decoder.STRING)
            .field("has_more", Decoder.BOOLEAN)
            .field("data", Decoder.list(InAppMessage.SHAPE)));

    private InAppMessagePage(Fields fields) {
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

    public List<InAppMessage> getData() {
        return get("data");
    }
}

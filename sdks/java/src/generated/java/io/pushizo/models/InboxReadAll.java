// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** The result of marking an inbox as read. */
public final class InboxReadAll extends Model {
    /** For the SDK's own use. */
    public static final Shape<InboxReadAll> SHAPE = new Shape<>(InboxReadAll::new, shape -> shape
            .field("updated", Decoder.LONG)
            .field("unread_count", Decoder.LONG));

    private InboxReadAll(Fields fields) {
        super(fields);
    }

    /** How many items were unread. */
    public Long getUpdated() {
        return get("updated");
    }

    /** The unread items in the whole inbox, without archived ones. */
    public Long getUnreadCount() {
        return get("unread_count");
    }
}

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;

/** The acknowledgement of a send. */
public final class NotificationReceipt extends Model {
    /** For the SDK's own use. */
    public static final Shape<NotificationReceipt> SHAPE = new Shape<>(NotificationReceipt::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("status", Decoder.text(MessageStatus::of))
            .field("recipients_estimate", Decoder.LONG)
            .field("external_id_missing", Decoder.list(Decoder.STRING)));

    private NotificationReceipt(Fields fields) {
        super(fields);
    }

    /** The id of the message. */
    public String getId() {
        return get("id");
    }

    /** The progress of a message. A scheduled one is {@code queued} until its time. */
    public MessageStatus getStatus() {
        return get("status");
    }

    /** The subscriptions that the target matches now. */
    public Long getRecipientsEstimate() {
        return get("recipients_estimate");
    }

    /** The external ids in the target that no user has. */
    public List<String> getExternalIdMissing() {
        return get("external_id_missing");
    }
}

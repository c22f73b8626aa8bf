// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;
import java.util.Map;

/** The reach of a target. */
public final class NotificationEstimate extends Model {
    /** For the SDK's own use. */
    public static final Shape<NotificationEstimate> SHAPE = new Shape<>(NotificationEstimate::new, shape -> shape
            .field("recipients", Decoder.LONG)
            .field("by_channel", Decoder.map(Decoder.LONG))
            .field("new_contacts", Decoder.LONG)
            .field("external_id_missing", Decoder.list(Decoder.STRING)));

    private NotificationEstimate(Fields fields) {
        super(fields);
    }

    /** The subscriptions that would get the message. */
    public Long getRecipients() {
        return get("recipients");
    }

    /** The recipients on each channel. */
    public Map<String, Long> getByChannel() {
        return get("by_channel");
    }

    /** The addresses and numbers in the target that have no subscription yet. */
    public Long getNewContacts() {
        return get("new_contacts");
    }

    /** The external ids in the target that no user has. */
    public List<String> getExternalIdMissing() {
        return get("external_id_missing");
    }
}

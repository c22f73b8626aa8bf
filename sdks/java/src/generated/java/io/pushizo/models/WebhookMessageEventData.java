// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** The facts of an event about a message. */
public final class WebhookMessageEventData extends Model {
    /** For the SDK's own use. */
    public static final Shape<WebhookMessageEventData> SHAPE = new Shape<>(WebhookMessageEventData::new, shape -> shape
            .field("message", Message.SHAPE));

    private WebhookMessageEventData(Fields fields) {
        super(fields);
    }

    /** One send, to any number of recipients. */
    public Message getMessage() {
        return get("message");
    }
}

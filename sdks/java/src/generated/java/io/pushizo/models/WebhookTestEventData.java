// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** The facts of an event about a test of the webhook. */
public final class WebhookTestEventData extends Model {
    /** For the SDK's own use. */
    public static final Shape<WebhookTestEventData> SHAPE = new Shape<>(WebhookTestEventData::new, shape -> shape
            .field("webhook_id", Decoder.STRING));

    private WebhookTestEventData(Fields fields) {
        super(fields);
    }

    public String getWebhookId() {
        return get("webhook_id");
    }
}

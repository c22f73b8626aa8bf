// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** The facts of an event about an in-app message. */
public final class WebhookInAppEventData extends Model {
    /** For the SDK's own use. */
    public static final Shape<WebhookInAppEventData> SHAPE = new Shape<>(WebhookInAppEventData::new, shape -> shape
            .field("message_id", Decoder.STRING)
            .field("user_id", Decoder.STRING)
            .field("subscription_id", Decoder.STRING)
            .field("variant_id", Decoder.STRING)
            .field("button_id", Decoder.STRING));

    private WebhookInAppEventData(Fields fields) {
        super(fields);
    }

    public String getMessageId() {
        return get("message_id");
    }

    public String getUserId() {
        return get("user_id");
    }

    public String getSubscriptionId() {
        return get("subscription_id");
    }

    /** May be null. */
    public String getVariantId() {
        return get("variant_id");
    }

    /** May be null. */
    public String getButtonId() {
        return get("button_id");
    }
}

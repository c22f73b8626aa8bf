// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** The facts of an event about a delivery. */
public final class WebhookDeliveryEventData extends Model {
    /** For the SDK's own use. */
    public static final Shape<WebhookDeliveryEventData> SHAPE = new Shape<>(WebhookDeliveryEventData::new, shape -> shape
            .field("delivery", Delivery.SHAPE)
            .field("button_id", Decoder.STRING));

    private WebhookDeliveryEventData(Fields fields) {
        super(fields);
    }

    /** One message to one subscription. */
    public Delivery getDelivery() {
        return get("delivery");
    }

    /** The button that was clicked. May be null. */
    public String getButtonId() {
        return get("button_id");
    }
}

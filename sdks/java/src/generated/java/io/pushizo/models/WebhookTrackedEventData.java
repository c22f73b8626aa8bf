// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** The facts of an event about something that a user did. */
public final class WebhookTrackedEventData extends Model {
    /** For the SDK's own use. */
    public static final Shape<WebhookTrackedEventData> SHAPE = new Shape<>(WebhookTrackedEventData::new, shape -> shape
            .field("event", UserEvent.SHAPE)
            .field("message_id", Decoder.STRING)
            .field("campaign_id", Decoder.STRING)
            .field("attribution", Decoder.text(Attribution::of)));

    private WebhookTrackedEventData(Fields fields) {
        super(fields);
    }

    /** A recorded event. */
    public UserEvent getEvent() {
        return get("event");
    }

    /** For a conversion, the message that it is credited to. May be null. */
    public String getMessageId() {
        return get("message_id");
    }

    /** For a conversion, the campaign that it is credited to. May be null. */
    public String getCampaignId() {
        return get("campaign_id");
    }

    /** Whether a conversion followed an open or a click, a mere receipt, or no message. May be null. */
    public Attribution getAttribution() {
        return get("attribution");
    }
}

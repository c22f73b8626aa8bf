// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** The facts of an event about a campaign. */
public final class WebhookCampaignEventData extends Model {
    /** For the SDK's own use. */
    public static final Shape<WebhookCampaignEventData> SHAPE = new Shape<>(WebhookCampaignEventData::new, shape -> shape
            .field("campaign", WebhookCampaign.SHAPE)
            .field("message_id", Decoder.STRING));

    private WebhookCampaignEventData(Fields fields) {
        super(fields);
    }

    /** The campaign that an event is about. */
    public WebhookCampaign getCampaign() {
        return get("campaign");
    }

    /** The message of this run, once there is one. May be null. */
    public String getMessageId() {
        return get("message_id");
    }
}

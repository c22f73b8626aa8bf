// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;

/** The results of a campaign. */
public final class CampaignStats extends Model {
    /** For the SDK's own use. */
    public static final Shape<CampaignStats> SHAPE = new Shape<>(CampaignStats::new, shape -> shape
            .field("campaign", Campaign.SHAPE)
            .field("rates", CampaignRates.SHAPE)
            .field("channels", Decoder.list(CampaignChannelStats.SHAPE))
            .field("hourly", Decoder.list(CampaignHourStats.SHAPE))
            .field("errors", Decoder.list(ErrorCount.SHAPE))
            .field("messages", Decoder.list(Message.SHAPE)));

    private CampaignStats(Fields fields) {
        super(fields);
    }

    /** A message to an audience, sent once or on a schedule. Each run makes one notification. */
    public Campaign getCampaign() {
        return get("campaign");
    }

    /** A campaign's rates, from 0 to 1. A rate is null when its divisor is 0. */
    public CampaignRates getRates() {
        return get("rates");
    }

    public List<CampaignChannelStats> getChannels() {
        return get("channels");
    }

    public List<CampaignHourStats> getHourly() {
        return get("hourly");
    }

    /** Failed deliveries by error. */
    public List<ErrorCount> getErrors() {
        return get("errors");
    }

    /** The notifications that its runs made. */
    public List<Message> getMessages() {
        return get("messages");
    }
}

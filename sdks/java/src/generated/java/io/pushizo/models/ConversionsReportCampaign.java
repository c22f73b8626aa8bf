// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** The conversions credited to one campaign. */
public final class ConversionsReportCampaign extends Model {
    /** For the SDK's own use. */
    public static final Shape<ConversionsReportCampaign> SHAPE = new Shape<>(ConversionsReportCampaign::new, shape -> shape
            .field("conversions", Decoder.LONG)
            .field("direct", Decoder.LONG)
            .field("influenced", Decoder.LONG)
            .field("unattributed", Decoder.LONG)
            .field("revenue", Decoder.DOUBLE)
            .field("campaign_id", Decoder.STRING)
            .field("name", Decoder.STRING)
            .field("sent", Decoder.LONG)
            .field("conversion_rate", Decoder.DOUBLE));

    private ConversionsReportCampaign(Fields fields) {
        super(fields);
    }

    public Long getConversions() {
        return get("conversions");
    }

    /** Conversions after an open or a click. */
    public Long getDirect() {
        return get("direct");
    }

    /** Conversions after a message that arrived but was not opened. */
    public Long getInfluenced() {
        return get("influenced");
    }

    /** Conversions that no message gets the credit for. */
    public Long getUnattributed() {
        return get("unattributed");
    }

    /** The sum of the conversions' {@code value}. */
    public Double getRevenue() {
        return get("revenue");
    }

    /** Null for what belongs to no campaign. May be null. */
    public String getCampaignId() {
        return get("campaign_id");
    }

    public String getName() {
        return get("name");
    }

    /** Deliveries that a provider accepted. */
    public Long getSent() {
        return get("sent");
    }

    /** {@code conversions} over {@code sent}. Null when nothing was sent. May be null. */
    public Double getConversionRate() {
        return get("conversion_rate");
    }
}

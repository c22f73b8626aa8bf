// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** One version of a campaign's content. */
public final class CampaignVariant extends Model {
    /** For the SDK's own use. */
    public static final Shape<CampaignVariant> SHAPE = new Shape<>(CampaignVariant::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("name", Decoder.STRING)
            .field("weight_percent", Decoder.INTEGER)
            .field("content", Content.SHAPE)
            .field("is_control", Decoder.BOOLEAN)
            .field("position", Decoder.INTEGER));

    private CampaignVariant(Fields fields) {
        super(fields);
    }

    public String getId() {
        return get("id");
    }

    public String getName() {
        return get("name");
    }

    /** The variant's share of the recipients. The weights add up to 100. */
    public Integer getWeightPercent() {
        return get("weight_percent");
    }

    /** Overrides the campaign's content. May be null. */
    public Content getContent() {
        return get("content");
    }

    /** A control group gets nothing. At most one variant is the control. */
    public Boolean getIsControl() {
        return get("is_control");
    }

    /** Its place in the list, from 0. */
    public Integer getPosition() {
        return get("position");
    }
}

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** The results of one variant. Rates are from 0 to 1. */
public final class CampaignVariantResult extends Model {
    /** For the SDK's own use. */
    public static final Shape<CampaignVariantResult> SHAPE = new Shape<>(CampaignVariantResult::new, shape -> shape
            .field("variant_id", Decoder.STRING)
            .field("name", Decoder.STRING)
            .field("weight_percent", Decoder.INTEGER)
            .field("is_control", Decoder.BOOLEAN)
            .field("targeted", Decoder.LONG)
            .field("sent", Decoder.LONG)
            .field("delivered", Decoder.LONG)
            .field("opened", Decoder.LONG)
            .field("clicked", Decoder.LONG)
            .field("converted", Decoder.LONG)
            .field("holdout", Decoder.LONG)
            .field("open_rate", Decoder.DOUBLE)
            .field("click_rate", Decoder.DOUBLE)
            .field("conversion_rate", Decoder.DOUBLE));

    private CampaignVariantResult(Fields fields) {
        super(fields);
    }

    public String getVariantId() {
        return get("variant_id");
    }

    public String getName() {
        return get("name");
    }

    /** The variant's share of the recipients. The weights add up to 100. */
    public Integer getWeightPercent() {
        return get("weight_percent");
    }

    /** A control group gets nothing. At most one variant is the control. */
    public Boolean getIsControl() {
        return get("is_control");
    }

    /** Subscriptions selected. */
    public Long getTargeted() {
        return get("targeted");
    }

    /** Deliveries that a provider accepted. */
    public Long getSent() {
        return get("sent");
    }

    /** Deliveries confirmed as received. */
    public Long getDelivered() {
        return get("delivered");
    }

    /** Deliveries opened. */
    public Long getOpened() {
        return get("opened");
    }

    /** Deliveries clicked. */
    public Long getClicked() {
        return get("clicked");
    }

    /** Deliveries that led to an outcome. */
    public Long getConverted() {
        return get("converted");
    }

    /** Recipients who got nothing because they are in the control group. */
    public Long getHoldout() {
        return get("holdout");
    }

    public Double getOpenRate() {
        return get("open_rate");
    }

    public Double getClickRate() {
        return get("click_rate");
    }

    public Double getConversionRate() {
        return get("conversion_rate");
    }
}

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** A campaign's rates, from 0 to 1. A rate is null when its divisor is 0. */
public final class CampaignRates extends Model {
    /** For the SDK's own use. */
    public static final Shape<CampaignRates> SHAPE = new Shape<>(CampaignRates::new, shape -> shape
            .field("delivery_rate", Decoder.DOUBLE)
            .field("open_rate", Decoder.DOUBLE)
            .field("click_rate", Decoder.DOUBLE)
            .field("failure_rate", Decoder.DOUBLE)
            .field("conversion_rate", Decoder.DOUBLE));

    private CampaignRates(Fields fields) {
        super(fields);
    }

    /** May be null. */
    public Double getDeliveryRate() {
        return get("delivery_rate");
    }

    /** May be null. */
    public Double getOpenRate() {
        return get("open_rate");
    }

    /** May be null. */
    public Double getClickRate() {
        return get("click_rate");
    }

    /** May be null. */
    public Double getFailureRate() {
        return get("failure_rate");
    }

    /** May be null. */
    public Double getConversionRate() {
        return get("conversion_rate");
    }
}

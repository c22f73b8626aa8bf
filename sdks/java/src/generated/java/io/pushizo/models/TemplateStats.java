// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;

/** The results of the messages that used a template. */
public final class TemplateStats extends Model {
    /** For the SDK's own use. */
    public static final Shape<TemplateStats> SHAPE = new Shape<>(TemplateStats::new, shape -> shape
            .field("template_id", Decoder.STRING)
            .field("messages", Decoder.LONG)
            .field("campaigns", Decoder.LONG)
            .field("targeted", Decoder.LONG)
            .field("sent", Decoder.LONG)
            .field("delivered", Decoder.LONG)
            .field("opened", Decoder.LONG)
            .field("clicked", Decoder.LONG)
            .field("converted", Decoder.LONG)
            .field("open_rate", Decoder.DOUBLE)
            .field("click_rate", Decoder.DOUBLE)
            .field("conversion_rate", Decoder.DOUBLE)
            .field("last_used_at", Decoder.INSTANT));

    private TemplateStats(Fields fields) {
        super(fields);
    }

    public String getTemplateId() {
        return get("template_id");
    }

    /** Messages that used the template. */
    public Long getMessages() {
        return get("messages");
    }

    /** Campaigns that used the template. */
    public Long getCampaigns() {
        return get("campaigns");
    }

    /** Recipients that the messages selected. */
    public Long getTargeted() {
        return get("targeted");
    }

    public Long getSent() {
        return get("sent");
    }

    public Long getDelivered() {
        return get("delivered");
    }

    public Long getOpened() {
        return get("opened");
    }

    public Long getClicked() {
        return get("clicked");
    }

    public Long getConverted() {
        return get("converted");
    }

    /** {@code opened} over {@code sent}, or 0 when nothing was sent. */
    public Double getOpenRate() {
        return get("open_rate");
    }

    /** {@code clicked} over {@code sent}, or 0 when nothing was sent. */
    public Double getClickRate() {
        return get("click_rate");
    }

    /** {@code converted} over {@code sent}, or 0 when nothing was sent. */
    public Double getConversionRate() {
        return get("conversion_rate");
    }

    /** Null if the template was never used. May be null. */
    public Instant getLastUsedAt() {
        return get("last_used_at");
    }
}

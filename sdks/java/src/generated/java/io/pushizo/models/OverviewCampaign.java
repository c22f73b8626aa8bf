// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;

/** A recent campaign and its results. */
public final class OverviewCampaign extends Model {
    /** For the SDK's own use. */
    public static final Shape<OverviewCampaign> SHAPE = new Shape<>(OverviewCampaign::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("name", Decoder.STRING)
            .field("type", Decoder.text(CampaignType::of))
            .field("status", Decoder.text(CampaignStatus::of))
            .field("sent", Decoder.LONG)
            .field("opened", Decoder.LONG)
            .field("clicked", Decoder.LONG)
            .field("updated_at", Decoder.INSTANT));

    private OverviewCampaign(Fields fields) {
        super(fields);
    }

    public String getId() {
        return get("id");
    }

    public String getName() {
        return get("name");
    }

    /** How a campaign is started. */
    public CampaignType getType() {
        return get("type");
    }

    /** Where a campaign is in its life. One that awaits approval is a {@code draft}. */
    public CampaignStatus getStatus() {
        return get("status");
    }

    /** Deliveries that a provider accepted. */
    public Long getSent() {
        return get("sent");
    }

    /** Deliveries that were opened. */
    public Long getOpened() {
        return get("opened");
    }

    /** Deliveries with a click. */
    public Long getClicked() {
        return get("clicked");
    }

    public Instant getUpdatedAt() {
        return get("updated_at");
    }
}

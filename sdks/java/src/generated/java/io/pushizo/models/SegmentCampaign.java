// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;

/** A campaign that uses a segment. */
public final class SegmentCampaign extends Model {
    /** For the SDK's own use. */
    public static final Shape<SegmentCampaign> SHAPE = new Shape<>(SegmentCampaign::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("name", Decoder.STRING)
            .field("status", Decoder.text(CampaignStatus::of))
            .field("type", Decoder.text(CampaignType::of))
            .field("usage", Decoder.text(SegmentUsage::of))
            .field("created_at", Decoder.INSTANT));

    private SegmentCampaign(Fields fields) {
        super(fields);
    }

    public String getId() {
        return get("id");
    }

    public String getName() {
        return get("name");
    }

    /** Where a campaign is in its life. One that awaits approval is a {@code draft}. */
    public CampaignStatus getStatus() {
        return get("status");
    }

    /** How a campaign is started. */
    public CampaignType getType() {
        return get("type");
    }

    /** Whether a campaign's audience includes or excludes a segment. */
    public SegmentUsage getUsage() {
        return get("usage");
    }

    public Instant getCreatedAt() {
        return get("created_at");
    }
}

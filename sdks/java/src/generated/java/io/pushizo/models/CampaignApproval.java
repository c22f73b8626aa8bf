// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;

/** The state of approval. Fields that do not apply are absent. */
public final class CampaignApproval extends Model {
    /** For the SDK's own use. */
    public static final Shape<CampaignApproval> SHAPE = new Shape<>(CampaignApproval::new, shape -> shape
            .field("required", Decoder.BOOLEAN)
            .field("pending_action", Decoder.text(CampaignPendingAction::of))
            .field("requested_by", Decoder.STRING)
            .field("requested_at", Decoder.INSTANT)
            .field("approved_by", Decoder.STRING)
            .field("approved_at", Decoder.INSTANT));

    private CampaignApproval(Fields fields) {
        super(fields);
    }

    /** Whether the app demands approval before a campaign goes out. */
    public Boolean getRequired() {
        return get("required");
    }

    /** The action that waits for approval. May be null. */
    public CampaignPendingAction getPendingAction() {
        return get("pending_action");
    }

    /** Who asked to send or schedule. May be null. */
    public String getRequestedBy() {
        return get("requested_by");
    }

    /** May be null. */
    public Instant getRequestedAt() {
        return get("requested_at");
    }

    /** Who approved. May be null. */
    public String getApprovedBy() {
        return get("approved_by");
    }

    /** May be null. */
    public Instant getApprovedAt() {
        return get("approved_at");
    }
}

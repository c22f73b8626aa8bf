// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.Map;

/** When to run. With neither field, the values stored on the campaign apply. */
public final class CampaignScheduleInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<CampaignScheduleInput> SHAPE = new Shape<>(CampaignScheduleInput::new, shape -> shape
            .field("send_at", Decoder.INSTANT)
            .field("recurrence", CampaignRecurrence.SHAPE));

    private CampaignScheduleInput(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public Instant getSendAt() {
        return get("send_at");
    }

    public CampaignRecurrence getRecurrence() {
        return get("recurrence");
    }

    public static final class Builder extends Model.Builder<CampaignScheduleInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** The time of a single run, in the future. */
        public Builder sendAt(Instant sendAt) {
            return set("send_at", sendAt);
        }

        /** A repeating schedule. */
        public Builder recurrence(CampaignRecurrence recurrence) {
            return set("recurrence", recurrence);
        }
    }
}

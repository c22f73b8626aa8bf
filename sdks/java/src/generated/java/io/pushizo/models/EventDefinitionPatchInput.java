// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** Changes to an event definition. */
public final class EventDefinitionPatchInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<EventDefinitionPatchInput> SHAPE = new Shape<>(EventDefinitionPatchInput::new, shape -> shape
            .field("display_name", Decoder.STRING)
            .field("is_conversion", Decoder.BOOLEAN)
            .field("outcome_unique", Decoder.BOOLEAN)
            .field("outcome_unattributed", Decoder.BOOLEAN));

    private EventDefinitionPatchInput(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public String getDisplayName() {
        return get("display_name");
    }

    public Boolean getIsConversion() {
        return get("is_conversion");
    }

    public Boolean getOutcomeUnique() {
        return get("outcome_unique");
    }

    public Boolean getOutcomeUnattributed() {
        return get("outcome_unattributed");
    }

    public static final class Builder extends Model.Builder<EventDefinitionPatchInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Its name in reports. Null is sent as {@code null}. */
        public Builder displayName(String displayName) {
            return setNullable("display_name", displayName);
        }

        /** Whether the event counts as a conversion. */
        public Builder isConversion(Boolean isConversion) {
            return set("is_conversion", isConversion);
        }

        /** Counts at most one conversion for each user and message. */
        public Builder outcomeUnique(Boolean outcomeUnique) {
            return set("outcome_unique", outcomeUnique);
        }

        /** Also counts conversions that follow no message. */
        public Builder outcomeUnattributed(Boolean outcomeUnattributed) {
            return set("outcome_unattributed", outcomeUnattributed);
        }
    }
}

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** A new status for an in-app message. */
public final class InAppStatusInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<InAppStatusInput> SHAPE = new Shape<>(InAppStatusInput::new, shape -> shape
            .field("status", Decoder.text(InAppStatus::of)));

    private InAppStatusInput(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public InAppStatus getStatus() {
        return get("status");
    }

    public static final class Builder extends Model.Builder<InAppStatusInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Where an in-app message is in its life. Only an {@code active} one is shown. Required. */
        public Builder status(InAppStatus status) {
            return set("status", status);
        }
    }
}

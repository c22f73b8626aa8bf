// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** The new owner of a subscription. */
public final class SubscriptionOwnerInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<SubscriptionOwnerInput> SHAPE = new Shape<>(SubscriptionOwnerInput::new, shape -> shape
            .field("external_id", Decoder.STRING));

    private SubscriptionOwnerInput(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public String getExternalId() {
        return get("external_id");
    }

    public static final class Builder extends Model.Builder<SubscriptionOwnerInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Your own id for a user. Required. */
        public Builder externalId(String externalId) {
            return set("external_id", externalId);
        }
    }
}

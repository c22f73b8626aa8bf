// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** A user, named by an alias. */
public final class JourneyAliasInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<JourneyAliasInput> SHAPE = new Shape<>(JourneyAliasInput::new, shape -> shape
            .field("label", Decoder.STRING)
            .field("value", Decoder.STRING));

    private JourneyAliasInput(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public String getLabel() {
        return get("label");
    }

    public String getValue() {
        return get("value");
    }

    public static final class Builder extends Model.Builder<JourneyAliasInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** The name of a kind of user id. Required. */
        public Builder label(String label) {
            return set("label", label);
        }

        /** The user's value for that label. Required. */
        public Builder value(String value) {
            return set("value", value);
        }
    }
}

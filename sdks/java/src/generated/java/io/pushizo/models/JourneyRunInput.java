// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** The user to enter, named by exactly one of {@code external_id}, {@code user_id} and {@code alias}. */
public final class JourneyRunInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<JourneyRunInput> SHAPE = new Shape<>(JourneyRunInput::new, shape -> shape
            .field("external_id", Decoder.STRING)
            .field("user_id", Decoder.STRING)
            .field("alias", JourneyAliasInput.SHAPE)
            .field("context", Decoder.map(Decoder.OBJECT)));

    private JourneyRunInput(Fields fields) {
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

    public String getUserId() {
        return get("user_id");
    }

    public JourneyAliasInput getAlias() {
        return get("alias");
    }

    public Map<String, Object> getContext() {
        return get("context");
    }

    public static final class Builder extends Model.Builder<JourneyRunInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Your own id for a user. */
        public Builder externalId(String externalId) {
            return set("external_id", externalId);
        }

        /** The user's own id. */
        public Builder userId(String userId) {
            return set("user_id", userId);
        }

        /** A user, named by an alias. */
        public Builder alias(JourneyAliasInput alias) {
            return set("alias", alias);
        }

        /** Values that the run's messages read as {@code custom_data}. */
        public Builder context(Map<String, ?> context) {
            return set("context", context);
        }

        public Builder putContext(String key, Object value) {
            return put("context", key, value);
        }
    }
}

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;
import java.util.Map;

/** Choices to record for a user. */
public final class UserPreferencesInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<UserPreferencesInput> SHAPE = new Shape<>(UserPreferencesInput::new, shape -> shape
            .field("preferences", Decoder.list(PreferenceInput.SHAPE)));

    private UserPreferencesInput(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public List<PreferenceInput> getPreferences() {
        return get("preferences");
    }

    public static final class Builder extends Model.Builder<UserPreferencesInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Required. */
        public Builder preferences(List<PreferenceInput> preferences) {
            return set("preferences", preferences);
        }

        public Builder addPreference(PreferenceInput item) {
            return add("preferences", item);
        }
    }
}

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** A notification channel that the Android client creates. */
public final class AndroidChannel extends Model {
    /** For the SDK's own use. */
    public static final Shape<AndroidChannel> SHAPE = new Shape<>(AndroidChannel::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("name", Decoder.STRING)
            .field("importance", Decoder.text(AndroidChannelImportance::of))
            .field("description", Decoder.STRING)
            .field("sound", Decoder.STRING)
            .field("vibration", Decoder.BOOLEAN)
            .field("group", Decoder.STRING));

    private AndroidChannel(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public String getId() {
        return get("id");
    }

    public String getName() {
        return get("name");
    }

    /** How strongly a notification interrupts. */
    public AndroidChannelImportance getImportance() {
        return get("importance");
    }

    /** May be null. */
    public String getDescription() {
        return get("description");
    }

    /** May be null. */
    public String getSound() {
        return get("sound");
    }

    /** May be null. */
    public Boolean getVibration() {
        return get("vibration");
    }

    /** May be null. */
    public String getGroup() {
        return get("group");
    }

    public static final class Builder extends Model.Builder<AndroidChannel, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Required. */
        public Builder id(String id) {
            return set("id", id);
        }

        /** Required. */
        public Builder name(String name) {
            return set("name", name);
        }

        /** How strongly a notification interrupts. Required. */
        public Builder importance(AndroidChannelImportance importance) {
            return set("importance", importance);
        }

        public Builder description(String description) {
            return set("description", description);
        }

        public Builder sound(String sound) {
            return set("sound", sound);
        }

        public Builder vibration(Boolean vibration) {
            return set("vibration", vibration);
        }

        public Builder group(String group) {
            return set("group", group);
        }
    }
}

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;
import java.util.Map;

/** Changes to a category. */
public final class CategoryPatchInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<CategoryPatchInput> SHAPE = new Shape<>(CategoryPatchInput::new, shape -> shape
            .field("name", Decoder.map(Decoder.STRING))
            .field("description", Decoder.map(Decoder.STRING))
            .field("channels", Decoder.list(Decoder.text(Channel::of)))
            .field("default_opted_in", Decoder.BOOLEAN)
            .field("position", Decoder.INTEGER));

    private CategoryPatchInput(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public Map<String, String> getName() {
        return get("name");
    }

    public Map<String, String> getDescription() {
        return get("description");
    }

    public List<Channel> getChannels() {
        return get("channels");
    }

    public Boolean getDefaultOptedIn() {
        return get("default_opted_in");
    }

    public Integer getPosition() {
        return get("position");
    }

    public static final class Builder extends Model.Builder<CategoryPatchInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /**
         * The name that users see, by two-letter language code. Order matters, and {@code Map.of} has none: prefer
         * {@code putName}.
         */
        public Builder name(Map<String, String> name) {
            return set("name", name);
        }

        public Builder putName(String key, String value) {
            return put("name", key, value);
        }

        /**
         * The explanation that users see, by two-letter language code. Order matters, and {@code Map.of} has none:
         * prefer {@code putDescription}.
         */
        public Builder description(Map<String, String> description) {
            return set("description", description);
        }

        public Builder putDescription(String key, String value) {
            return put("description", key, value);
        }

        /** The channels that it applies to. Null means all. Null is sent as {@code null}. */
        public Builder channels(List<Channel> channels) {
            return setNullable("channels", channels);
        }

        public Builder addChannel(Channel item) {
            return add("channels", item);
        }

        /** Whether a user who has made no choice gets its messages. */
        public Builder defaultOptedIn(Boolean defaultOptedIn) {
            return set("default_opted_in", defaultOptedIn);
        }

        /** Its place in the list, lowest first. */
        public Builder position(Integer position) {
            return set("position", position);
        }
    }
}

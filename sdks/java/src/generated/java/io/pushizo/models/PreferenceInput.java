// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** A choice to record for a user. */
public final class PreferenceInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<PreferenceInput> SHAPE = new Shape<>(PreferenceInput::new, shape -> shape
            .field("category", Decoder.STRING)
            .field("channel", Decoder.text(Channel::of))
            .field("opted_in", Decoder.BOOLEAN));

    private PreferenceInput(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public String getCategory() {
        return get("category");
    }

    public Channel getChannel() {
        return get("channel");
    }

    public Boolean getOptedIn() {
        return get("opted_in");
    }

    public static final class Builder extends Model.Builder<PreferenceInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** The key of the category. Required. */
        public Builder category(String category) {
            return set("category", category);
        }

        /** The channel that it applies to. Null or absent means all. Null is sent as {@code null}. */
        public Builder channel(Channel channel) {
            return setNullable("channel", channel);
        }

        /** Whether the user wants its messages. Required. */
        public Builder optedIn(Boolean optedIn) {
            return set("opted_in", optedIn);
        }
    }
}

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;
import java.util.Map;

/** The most messages that a user gets in a span of time, on some channels. */
public final class FrequencyRule extends Model {
    /** For the SDK's own use. */
    public static final Shape<FrequencyRule> SHAPE = new Shape<>(FrequencyRule::new, shape -> shape
            .field("max", Decoder.INTEGER)
            .field("window", FrequencyWindow.SHAPE)
            .field("channels", Decoder.list(Decoder.text(Channel::of))));

    private FrequencyRule(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public Integer getMax() {
        return get("max");
    }

    /** A span of time. */
    public FrequencyWindow getWindow() {
        return get("window");
    }

    /** The default is every channel. May be null. */
    public List<Channel> getChannels() {
        return get("channels");
    }

    public static final class Builder extends Model.Builder<FrequencyRule, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Required. */
        public Builder max(Integer max) {
            return set("max", max);
        }

        /** A span of time. Required. */
        public Builder window(FrequencyWindow window) {
            return set("window", window);
        }

        /** The default is every channel. */
        public Builder channels(List<Channel> channels) {
            return set("channels", channels);
        }

        public Builder addChannel(Channel item) {
            return add("channels", item);
        }
    }
}

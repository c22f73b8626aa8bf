// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** Rules for all in-app messages. */
public final class InAppSettings extends Model {
    /** For the SDK's own use. */
    public static final Shape<InAppSettings> SHAPE = new Shape<>(InAppSettings::new, shape -> shape
            .field("minIntervalSeconds", Decoder.INTEGER));

    private InAppSettings(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** The least time between any two. May be null. */
    public Integer getMinIntervalSeconds() {
        return get("minIntervalSeconds");
    }

    public static final class Builder extends Model.Builder<InAppSettings, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** The least time between any two. */
        public Builder minIntervalSeconds(Integer minIntervalSeconds) {
            return set("minIntervalSeconds", minIntervalSeconds);
        }
    }
}

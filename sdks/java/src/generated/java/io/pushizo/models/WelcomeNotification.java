// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** What a browser shows right after subscribing. */
public final class WelcomeNotification extends Model {
    /** For the SDK's own use. */
    public static final Shape<WelcomeNotification> SHAPE = new Shape<>(WelcomeNotification::new, shape -> shape
            .field("enabled", Decoder.BOOLEAN)
            .field("url", Decoder.STRING)
            .field("texts", Decoder.map(WelcomeText.SHAPE)));

    private WelcomeNotification(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public Boolean getEnabled() {
        return get("enabled");
    }

    /** May be null. */
    public String getUrl() {
        return get("url");
    }

    /** The texts, by two-letter language code. May be null. */
    public Map<String, WelcomeText> getTexts() {
        return get("texts");
    }

    public static final class Builder extends Model.Builder<WelcomeNotification, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Required. */
        public Builder enabled(Boolean enabled) {
            return set("enabled", enabled);
        }

        public Builder url(String url) {
            return set("url", url);
        }

        /**
         * The texts, by two-letter language code. Order matters, and {@code Map.of} has none: prefer {@code
         * putText}.
         */
        public Builder texts(Map<String, WelcomeText> texts) {
            return set("texts", texts);
        }

        public Builder putText(String key, WelcomeText value) {
            return put("texts", key, value);
        }
    }
}

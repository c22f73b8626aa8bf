// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** The page on which users choose what they get. */
public final class PreferenceCenterSettings extends Model {
    /** For the SDK's own use. */
    public static final Shape<PreferenceCenterSettings> SHAPE = new Shape<>(PreferenceCenterSettings::new, shape -> shape
            .field("enabled", Decoder.BOOLEAN)
            .field("brandName", Decoder.STRING)
            .field("logoUrl", Decoder.STRING)
            .field("accentColor", Decoder.STRING)
            .field("customUnsubscribeUrl", Decoder.STRING)
            .field("texts", Decoder.map(PreferenceCenterText.SHAPE)));

    private PreferenceCenterSettings(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** May be null. */
    public Boolean getEnabled() {
        return get("enabled");
    }

    /** May be null. */
    public String getBrandName() {
        return get("brandName");
    }

    /** May be null. */
    public String getLogoUrl() {
        return get("logoUrl");
    }

    /** A colour as {@code #RRGGBB}. May be null. */
    public String getAccentColor() {
        return get("accentColor");
    }

    /** May be null. */
    public String getCustomUnsubscribeUrl() {
        return get("customUnsubscribeUrl");
    }

    /** The texts, by two-letter language code. May be null. */
    public Map<String, PreferenceCenterText> getTexts() {
        return get("texts");
    }

    public static final class Builder extends Model.Builder<PreferenceCenterSettings, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        public Builder enabled(Boolean enabled) {
            return set("enabled", enabled);
        }

        public Builder brandName(String brandName) {
            return set("brandName", brandName);
        }

        public Builder logoUrl(String logoUrl) {
            return set("logoUrl", logoUrl);
        }

        /** A colour as {@code #RRGGBB}. */
        public Builder accentColor(String accentColor) {
            return set("accentColor", accentColor);
        }

        public Builder customUnsubscribeUrl(String customUnsubscribeUrl) {
            return set("customUnsubscribeUrl", customUnsubscribeUrl);
        }

        /**
         * The texts, by two-letter language code. Order matters, and {@code Map.of} has none: prefer {@code
         * putText}.
         */
        public Builder texts(Map<String, PreferenceCenterText> texts) {
            return set("texts", texts);
        }

        public Builder putText(String key, PreferenceCenterText value) {
            return put("texts", key, value);
        }
    }
}

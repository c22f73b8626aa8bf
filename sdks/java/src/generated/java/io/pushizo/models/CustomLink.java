// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** A subscribe control inside the page. */
public final class CustomLink extends Model {
    /** For the SDK's own use. */
    public static final Shape<CustomLink> SHAPE = new Shape<>(CustomLink::new, shape -> shape
            .field("enabled", Decoder.BOOLEAN)
            .field("style", Decoder.text(CustomLinkStyle::of))
            .field("size", Decoder.text(CustomLinkSize::of))
            .field("unsubscribeEnabled", Decoder.BOOLEAN)
            .field("color", CustomLinkColor.SHAPE)
            .field("texts", Decoder.map(CustomLinkText.SHAPE)));

    private CustomLink(Fields fields) {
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

    /** How the control looks. */
    public CustomLinkStyle getStyle() {
        return get("style");
    }

    /** How large the control is. */
    public CustomLinkSize getSize() {
        return get("size");
    }

    /** Whether subscribers see a control to leave. May be null. */
    public Boolean getUnsubscribeEnabled() {
        return get("unsubscribeEnabled");
    }

    /** The colours of the control. May be null. */
    public CustomLinkColor getColor() {
        return get("color");
    }

    /** The texts, by two-letter language code. May be null. */
    public Map<String, CustomLinkText> getTexts() {
        return get("texts");
    }

    public static final class Builder extends Model.Builder<CustomLink, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Required. */
        public Builder enabled(Boolean enabled) {
            return set("enabled", enabled);
        }

        /** How the control looks. Required. */
        public Builder style(CustomLinkStyle style) {
            return set("style", style);
        }

        /** How large the control is. Required. */
        public Builder size(CustomLinkSize size) {
            return set("size", size);
        }

        /** Whether subscribers see a control to leave. */
        public Builder unsubscribeEnabled(Boolean unsubscribeEnabled) {
            return set("unsubscribeEnabled", unsubscribeEnabled);
        }

        /** The colours of the control. */
        public Builder color(CustomLinkColor color) {
            return set("color", color);
        }

        /**
         * The texts, by two-letter language code. Order matters, and {@code Map.of} has none: prefer {@code
         * putText}.
         */
        public Builder texts(Map<String, CustomLinkText> texts) {
            return set("texts", texts);
        }

        public Builder putText(String key, CustomLinkText value) {
            return put("texts", key, value);
        }
    }
}

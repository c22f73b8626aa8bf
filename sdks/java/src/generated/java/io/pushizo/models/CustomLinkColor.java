// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** The colours of the control. */
public final class CustomLinkColor extends Model {
    /** For the SDK's own use. */
    public static final Shape<CustomLinkColor> SHAPE = new Shape<>(CustomLinkColor::new, shape -> shape
            .field("button", Decoder.STRING)
            .field("text", Decoder.STRING));

    private CustomLinkColor(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** A colour as {@code #RRGGBB}. May be null. */
    public String getButton() {
        return get("button");
    }

    /** A colour as {@code #RRGGBB}. May be null. */
    public String getText() {
        return get("text");
    }

    public static final class Builder extends Model.Builder<CustomLinkColor, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** A colour as {@code #RRGGBB}. */
        public Builder button(String button) {
            return set("button", button);
        }

        /** A colour as {@code #RRGGBB}. */
        public Builder text(String text) {
            return set("text", text);
        }
    }
}

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** An action button on a notification. */
public final class Button extends Model {
    /** For the SDK's own use. */
    public static final Shape<Button> SHAPE = new Shape<>(Button::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("text", Decoder.STRING)
            .field("icon", Decoder.STRING)
            .field("url", Decoder.STRING));

    private Button(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** Your name for the button, reported when it is clicked. */
    public String getId() {
        return get("id");
    }

    /** The label. */
    public String getText() {
        return get("text");
    }

    /** An image beside the label. May be null. */
    public String getIcon() {
        return get("icon");
    }

    /** Opened on a click. May be null. */
    public String getUrl() {
        return get("url");
    }

    public static final class Builder extends Model.Builder<Button, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Your name for the button, reported when it is clicked. Required. */
        public Builder id(String id) {
            return set("id", id);
        }

        /** The label. Required. */
        public Builder text(String text) {
            return set("text", text);
        }

        /** An image beside the label. */
        public Builder icon(String icon) {
            return set("icon", icon);
        }

        /** Opened on a click. */
        public Builder url(String url) {
            return set("url", url);
        }
    }
}

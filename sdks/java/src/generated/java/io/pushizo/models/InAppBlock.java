// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** One part of what a message shows. */
public final class InAppBlock extends Model {
    /** For the SDK's own use. */
    public static final Shape<InAppBlock> SHAPE = new Shape<>(InAppBlock::new, shape -> shape
            .field("type", Decoder.STRING)
            .field("url", Decoder.STRING)
            .field("alt", Decoder.map(Decoder.STRING))
            .field("text", Decoder.map(Decoder.STRING))
            .field("id", Decoder.STRING)
            .field("action", InAppAction.SHAPE)
            .field("background_color", Decoder.STRING)
            .field("text_color", Decoder.STRING));

    private InAppBlock(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** One of {@code image}, {@code title}, {@code body}, {@code button}. */
    public String getType() {
        return get("type");
    }

    /** The picture, by HTTP or HTTPS. May be null. */
    public String getUrl() {
        return get("url");
    }

    /** Text for screen readers. May be null. */
    public Map<String, String> getAlt() {
        return get("alt");
    }

    /** Text by language code. A recipient gets their language, else {@code en}, else the first entry. May be null. */
    public Map<String, String> getText() {
        return get("text");
    }

    /** Your id for the button, reported with its clicks. May be null. */
    public String getId() {
        return get("id");
    }

    /** What a tap on a button does. May be null. */
    public InAppAction getAction() {
        return get("action");
    }

    /** A colour as {@code #RRGGBB}. May be null. */
    public String getBackgroundColor() {
        return get("background_color");
    }

    /** A colour as {@code #RRGGBB}. May be null. */
    public String getTextColor() {
        return get("text_color");
    }

    public static final class Builder extends Model.Builder<InAppBlock, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** One of {@code image}, {@code title}, {@code body}, {@code button}. Required. */
        public Builder type(String type) {
            return set("type", type);
        }

        /** The picture, by HTTP or HTTPS. */
        public Builder url(String url) {
            return set("url", url);
        }

        /** Text for screen readers. Order matters, and {@code Map.of} has none: prefer {@code putAlt}. */
        public Builder alt(Map<String, String> alt) {
            return set("alt", alt);
        }

        public Builder putAlt(String key, String value) {
            return put("alt", key, value);
        }

        /**
         * Text by language code. A recipient gets their language, else {@code en}, else the first entry. Order
         * matters, and {@code Map.of} has none: prefer {@code putText}.
         */
        public Builder text(Map<String, String> text) {
            return set("text", text);
        }

        public Builder putText(String key, String value) {
            return put("text", key, value);
        }

        /** Your id for the button, reported with its clicks. */
        public Builder id(String id) {
            return set("id", id);
        }

        /** What a tap on a button does. */
        public Builder action(InAppAction action) {
            return set("action", action);
        }

        /** A colour as {@code #RRGGBB}. */
        public Builder backgroundColor(String backgroundColor) {
            return set("background_color", backgroundColor);
        }

        /** A colour as {@code #RRGGBB}. */
        public Builder textColor(String textColor) {
            return set("text_color", textColor);
        }
    }
}

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;
import java.util.Map;

/** What a message looks like. */
public final class InAppDisplay extends Model {
    /** For the SDK's own use. */
    public static final Shape<InAppDisplay> SHAPE = new Shape<>(InAppDisplay::new, shape -> shape
            .field("layout", Decoder.text(InAppLayout::of))
            .field("blocks", Decoder.list(InAppBlock.SHAPE))
            .field("background_color", Decoder.STRING)
            .field("text_color", Decoder.STRING)
            .field("dismissible", Decoder.BOOLEAN)
            .field("auto_dismiss_seconds", Decoder.INTEGER));

    private InAppDisplay(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** Where a message appears on the screen. */
    public InAppLayout getLayout() {
        return get("layout");
    }

    /** Its parts, from top to bottom. */
    public List<InAppBlock> getBlocks() {
        return get("blocks");
    }

    /** A colour as {@code #RRGGBB}. May be null. */
    public String getBackgroundColor() {
        return get("background_color");
    }

    /** A colour as {@code #RRGGBB}. May be null. */
    public String getTextColor() {
        return get("text_color");
    }

    /** Whether the user can close it without a button. The default is true. May be null. */
    public Boolean getDismissible() {
        return get("dismissible");
    }

    /** Closes it after this many seconds. May be null. */
    public Integer getAutoDismissSeconds() {
        return get("auto_dismiss_seconds");
    }

    public static final class Builder extends Model.Builder<InAppDisplay, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Where a message appears on the screen. Required. */
        public Builder layout(InAppLayout layout) {
            return set("layout", layout);
        }

        /** Its parts, from top to bottom. Required. */
        public Builder blocks(List<InAppBlock> blocks) {
            return set("blocks", blocks);
        }

        public Builder addBlock(InAppBlock item) {
            return add("blocks", item);
        }

        /** A colour as {@code #RRGGBB}. */
        public Builder backgroundColor(String backgroundColor) {
            return set("background_color", backgroundColor);
        }

        /** A colour as {@code #RRGGBB}. */
        public Builder textColor(String textColor) {
            return set("text_color", textColor);
        }

        /** Whether the user can close it without a button. The default is true. */
        public Builder dismissible(Boolean dismissible) {
            return set("dismissible", dismissible);
        }

        /** Closes it after this many seconds. */
        public Builder autoDismissSeconds(Integer autoDismissSeconds) {
            return set("auto_dismiss_seconds", autoDismissSeconds);
        }
    }
}

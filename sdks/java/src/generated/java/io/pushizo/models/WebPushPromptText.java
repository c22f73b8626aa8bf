// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** The wording of the prompt in one language. */
public final class WebPushPromptText extends Model {
    /** For the SDK's own use. */
    public static final Shape<WebPushPromptText> SHAPE = new Shape<>(WebPushPromptText::new, shape -> shape
            .field("title", Decoder.STRING)
            .field("message", Decoder.STRING)
            .field("accept", Decoder.STRING)
            .field("cancel", Decoder.STRING));

    private WebPushPromptText(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** May be null. */
    public String getTitle() {
        return get("title");
    }

    /** May be null. */
    public String getMessage() {
        return get("message");
    }

    /** May be null. */
    public String getAccept() {
        return get("accept");
    }

    /** May be null. */
    public String getCancel() {
        return get("cancel");
    }

    public static final class Builder extends Model.Builder<WebPushPromptText, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        public Builder title(String title) {
            return set("title", title);
        }

        public Builder message(String message) {
            return set("message", message);
        }

        public Builder accept(String accept) {
            return set("accept", accept);
        }

        public Builder cancel(String cancel) {
            return set("cancel", cancel);
        }
    }
}

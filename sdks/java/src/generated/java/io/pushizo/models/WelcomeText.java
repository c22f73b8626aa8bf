// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** The wording of the welcome in one language. */
public final class WelcomeText extends Model {
    /** For the SDK's own use. */
    public static final Shape<WelcomeText> SHAPE = new Shape<>(WelcomeText::new, shape -> shape
            .field("title", Decoder.STRING)
            .field("message", Decoder.STRING));

    private WelcomeText(Fields fields) {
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

    public static final class Builder extends Model.Builder<WelcomeText, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        public Builder title(String title) {
            return set("title", title);
        }

        public Builder message(String message) {
            return set("message", message);
        }
    }
}

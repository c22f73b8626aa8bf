// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** The wording of the page in one language. */
public final class PreferenceCenterText extends Model {
    /** For the SDK's own use. */
    public static final Shape<PreferenceCenterText> SHAPE = new Shape<>(PreferenceCenterText::new, shape -> shape
            .field("title", Decoder.STRING)
            .field("description", Decoder.STRING)
            .field("unsubscribeAll", Decoder.STRING)
            .field("saved", Decoder.STRING));

    private PreferenceCenterText(Fields fields) {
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
    public String getDescription() {
        return get("description");
    }

    /** May be null. */
    public String getUnsubscribeAll() {
        return get("unsubscribeAll");
    }

    /** May be null. */
    public String getSaved() {
        return get("saved");
    }

    public static final class Builder extends Model.Builder<PreferenceCenterText, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        public Builder title(String title) {
            return set("title", title);
        }

        public Builder description(String description) {
            return set("description", description);
        }

        public Builder unsubscribeAll(String unsubscribeAll) {
            return set("unsubscribeAll", unsubscribeAll);
        }

        public Builder saved(String saved) {
            return set("saved", saved);
        }
    }
}

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** The wording of the control in one language. */
public final class CustomLinkText extends Model {
    /** For the SDK's own use. */
    public static final Shape<CustomLinkText> SHAPE = new Shape<>(CustomLinkText::new, shape -> shape
            .field("subscribe", Decoder.STRING)
            .field("unsubscribe", Decoder.STRING)
            .field("explanation", Decoder.STRING));

    private CustomLinkText(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** May be null. */
    public String getSubscribe() {
        return get("subscribe");
    }

    /** May be null. */
    public String getUnsubscribe() {
        return get("unsubscribe");
    }

    /** May be null. */
    public String getExplanation() {
        return get("explanation");
    }

    public static final class Builder extends Model.Builder<CustomLinkText, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        public Builder subscribe(String subscribe) {
            return set("subscribe", subscribe);
        }

        public Builder unsubscribe(String unsubscribe) {
            return set("unsubscribe", unsubscribe);
        }

        public Builder explanation(String explanation) {
            return set("explanation", explanation);
        }
    }
}

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** What a tap on a button does. */
public final class InAppAction extends Model {
    /** For the SDK's own use. */
    public static final Shape<InAppAction> SHAPE = new Shape<>(InAppAction::new, shape -> shape
            .field("type", Decoder.STRING)
            .field("url", Decoder.STRING)
            .field("tags", Decoder.map(Decoder.STRING))
            .field("name", Decoder.STRING)
            .field("value", Decoder.DOUBLE));

    private InAppAction(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** One of {@code dismiss}, {@code url}, {@code deeplink}, {@code tags}, {@code push_prompt}, {@code outcome}. */
    public String getType() {
        return get("type");
    }

    /** A URL of any scheme, so that deep links pass. May be null. */
    public String getUrl() {
        return get("url");
    }

    /** Short texts by key, for targeting and templates. May be null. */
    public Map<String, String> getTags() {
        return get("tags");
    }

    /** The name of the outcome. May be null. */
    public String getName() {
        return get("name");
    }

    /** Its worth, such as a price. May be null. */
    public Double getValue() {
        return get("value");
    }

    public static final class Builder extends Model.Builder<InAppAction, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /**
         * One of {@code dismiss}, {@code url}, {@code deeplink}, {@code tags}, {@code push_prompt}, {@code
         * outcome}. Required.
         */
        public Builder type(String type) {
            return set("type", type);
        }

        /** A URL of any scheme, so that deep links pass. */
        public Builder url(String url) {
            return set("url", url);
        }

        /** Short texts by key, for targeting and templates. */
        public Builder tags(Map<String, String> tags) {
            return set("tags", tags);
        }

        public Builder putTag(String key, String value) {
            return put("tags", key, value);
        }

        /** The name of the outcome. */
        public Builder name(String name) {
            return set("name", name);
        }

        /** Its worth, such as a price. */
        public Builder value(Double value) {
            return set("value", value);
        }
    }
}

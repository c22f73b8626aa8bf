// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** A topic that a visitor can tick, which sets a tag. */
public final class WebPushPromptCategory extends Model {
    /** For the SDK's own use. */
    public static final Shape<WebPushPromptCategory> SHAPE = new Shape<>(WebPushPromptCategory::new, shape -> shape
            .field("tag", Decoder.STRING)
            .field("label", Decoder.map(Decoder.STRING)));

    private WebPushPromptCategory(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public String getTag() {
        return get("tag");
    }

    public Map<String, String> getLabel() {
        return get("label");
    }

    public static final class Builder extends Model.Builder<WebPushPromptCategory, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Required. */
        public Builder tag(String tag) {
            return set("tag", tag);
        }

        /** Required. Order matters, and {@code Map.of} has none: prefer {@code putLabel}. */
        public Builder label(Map<String, String> label) {
            return set("label", label);
        }

        public Builder putLabel(String key, String value) {
            return put("label", key, value);
        }
    }
}

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** Where to copy a template. */
public final class TemplateCopyInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<TemplateCopyInput> SHAPE = new Shape<>(TemplateCopyInput::new, shape -> shape
            .field("target_app_id", Decoder.STRING)
            .field("name", Decoder.STRING));

    private TemplateCopyInput(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public String getTargetAppId() {
        return get("target_app_id");
    }

    public String getName() {
        return get("name");
    }

    public static final class Builder extends Model.Builder<TemplateCopyInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** The app that gets the copy. Required. */
        public Builder targetAppId(String targetAppId) {
            return set("target_app_id", targetAppId);
        }

        /** The default is the name of the original. */
        public Builder name(String name) {
            return set("name", name);
        }
    }
}

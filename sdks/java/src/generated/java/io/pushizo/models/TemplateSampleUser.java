// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** Sample data for a preview. No stored user is read. */
public final class TemplateSampleUser extends Model {
    /** For the SDK's own use. */
    public static final Shape<TemplateSampleUser> SHAPE = new Shape<>(TemplateSampleUser::new, shape -> shape
            .field("external_id", Decoder.STRING)
            .field("tags", Decoder.map(Decoder.STRING))
            .field("properties", Decoder.map(Decoder.OBJECT)));

    private TemplateSampleUser(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public String getExternalId() {
        return get("external_id");
    }

    public Map<String, String> getTags() {
        return get("tags");
    }

    public Map<String, Object> getProperties() {
        return get("properties");
    }

    public static final class Builder extends Model.Builder<TemplateSampleUser, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        public Builder externalId(String externalId) {
            return set("external_id", externalId);
        }

        public Builder tags(Map<String, String> tags) {
            return set("tags", tags);
        }

        public Builder putTag(String key, String value) {
            return put("tags", key, value);
        }

        public Builder properties(Map<String, ?> properties) {
            return set("properties", properties);
        }

        public Builder putProperty(String key, Object value) {
            return put("properties", key, value);
        }
    }
}

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** Changes to a user. */
public final class UserPatch extends Model {
    /** For the SDK's own use. */
    public static final Shape<UserPatch> SHAPE = new Shape<>(UserPatch::new, shape -> shape
            .field("properties", Decoder.map(Decoder.OBJECT))
            .field("tags", Decoder.map(Decoder.STRING))
            .field("deltas", UserDeltas.SHAPE));

    private UserPatch(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public Map<String, Object> getProperties() {
        return get("properties");
    }

    public Map<String, String> getTags() {
        return get("tags");
    }

    public UserDeltas getDeltas() {
        return get("deltas");
    }

    public static final class Builder extends Model.Builder<UserPatch, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Properties to set. Null removes a property. */
        public Builder properties(Map<String, ?> properties) {
            return set("properties", properties);
        }

        public Builder putProperty(String key, Object value) {
            return put("properties", key, value);
        }

        /** Tags to set. Null removes a tag. */
        public Builder tags(Map<String, String> tags) {
            return set("tags", tags);
        }

        public Builder putTag(String key, String value) {
            return put("tags", key, value);
        }

        /** Amounts to add to a user's counters. */
        public Builder deltas(UserDeltas deltas) {
            return set("deltas", deltas);
        }
    }
}

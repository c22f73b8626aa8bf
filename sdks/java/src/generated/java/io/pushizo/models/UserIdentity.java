// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** Every id of a user. */
public final class UserIdentity extends Model {
    /** For the SDK's own use. */
    public static final Shape<UserIdentity> SHAPE = new Shape<>(UserIdentity::new, shape -> shape
            .field("identity", Decoder.map(Decoder.STRING)));

    private UserIdentity(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** The ids by label: {@code hs_id}, {@code external_id} if there is one, and each alias. */
    public Map<String, String> getIdentity() {
        return get("identity");
    }

    public static final class Builder extends Model.Builder<UserIdentity, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** The ids by label: {@code hs_id}, {@code external_id} if there is one, and each alias. Required. */
        public Builder identity(Map<String, String> identity) {
            return set("identity", identity);
        }

        public Builder putIdentity(String key, String value) {
            return put("identity", key, value);
        }
    }
}

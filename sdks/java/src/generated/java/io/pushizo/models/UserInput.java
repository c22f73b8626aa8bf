// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;
import java.util.Map;

/** A user to create or update. It needs {@code external_id}, here or in {@code identity}. */
public final class UserInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<UserInput> SHAPE = new Shape<>(UserInput::new, shape -> shape
            .field("external_id", Decoder.STRING)
            .field("identity", Decoder.map(Decoder.STRING))
            .field("properties", Decoder.map(Decoder.OBJECT))
            .field("tags", Decoder.map(Decoder.STRING))
            .field("subscriptions", Decoder.list(SubscriptionInput.SHAPE))
            .field("idempotency_key", Decoder.STRING));

    private UserInput(Fields fields) {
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

    public Map<String, String> getIdentity() {
        return get("identity");
    }

    public Map<String, Object> getProperties() {
        return get("properties");
    }

    public Map<String, String> getTags() {
        return get("tags");
    }

    public List<SubscriptionInput> getSubscriptions() {
        return get("subscriptions");
    }

    public String getIdempotencyKey() {
        return get("idempotency_key");
    }

    public static final class Builder extends Model.Builder<UserInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Your own id for a user. */
        public Builder externalId(String externalId) {
            return set("external_id", externalId);
        }

        /** Ids by label. Each but {@code external_id} becomes an alias. */
        public Builder identity(Map<String, String> identity) {
            return set("identity", identity);
        }

        public Builder putIdentity(String key, String value) {
            return put("identity", key, value);
        }

        /** Any JSON values by key. */
        public Builder properties(Map<String, ?> properties) {
            return set("properties", properties);
        }

        public Builder putProperty(String key, Object value) {
            return put("properties", key, value);
        }

        /** Short texts by key, for targeting and templates. */
        public Builder tags(Map<String, String> tags) {
            return set("tags", tags);
        }

        public Builder putTag(String key, String value) {
            return put("tags", key, value);
        }

        /** Subscriptions to add or update. */
        public Builder subscriptions(List<SubscriptionInput> subscriptions) {
            return set("subscriptions", subscriptions);
        }

        public Builder addSubscription(SubscriptionInput item) {
            return add("subscriptions", item);
        }

        /** The same as the {@code Idempotency-Key} header. If both are sent, they must be equal. */
        public Builder idempotencyKey(String idempotencyKey) {
            return set("idempotency_key", idempotencyKey);
        }
    }
}

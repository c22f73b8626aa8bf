// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** Changes to an API key. */
public final class ApiKeyPatch extends Model {
    /** For the SDK's own use. */
    public static final Shape<ApiKeyPatch> SHAPE = new Shape<>(ApiKeyPatch::new, shape -> shape
            .field("name", Decoder.STRING)
            .field("scopes", Decoder.list(Decoder.text(Scope::of)))
            .field("expires_at", Decoder.INSTANT)
            .field("ip_allowlist", Decoder.list(Decoder.STRING)));

    private ApiKeyPatch(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public String getName() {
        return get("name");
    }

    public List<Scope> getScopes() {
        return get("scopes");
    }

    public Instant getExpiresAt() {
        return get("expires_at");
    }

    public List<String> getIpAllowlist() {
        return get("ip_allowlist");
    }

    public static final class Builder extends Model.Builder<ApiKeyPatch, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        public Builder name(String name) {
            return set("name", name);
        }

        public Builder scopes(List<Scope> scopes) {
            return set("scopes", scopes);
        }

        public Builder addScope(Scope item) {
            return add("scopes", item);
        }

        /** When the key stops working. Null means never. Null is sent as {@code null}. */
        public Builder expiresAt(Instant expiresAt) {
            return setNullable("expires_at", expiresAt);
        }

        /** The addresses and CIDR ranges that may use the key. Empty allows any. */
        public Builder ipAllowlist(List<String> ipAllowlist) {
            return set("ip_allowlist", ipAllowlist);
        }

        public Builder addToIpAllowlist(String item) {
            return add("ip_allowlist", item);
        }
    }
}

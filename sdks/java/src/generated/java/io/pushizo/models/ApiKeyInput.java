// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** A new API key. */
public final class ApiKeyInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<ApiKeyInput> SHAPE = new Shape<>(ApiKeyInput::new, shape -> shape
            .field("name", Decoder.STRING)
            .field("scopes", Decoder.list(Decoder.text(Scope::of)))
            .field("environment", Decoder.text(ApiKeyEnvironment::of))
            .field("expires_at", Decoder.INSTANT)
            .field("ip_allowlist", Decoder.list(Decoder.STRING)));

    private ApiKeyInput(Fields fields) {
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

    public ApiKeyEnvironment getEnvironment() {
        return get("environment");
    }

    public Instant getExpiresAt() {
        return get("expires_at");
    }

    public List<String> getIpAllowlist() {
        return get("ip_allowlist");
    }

    public static final class Builder extends Model.Builder<ApiKeyInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Required. */
        public Builder name(String name) {
            return set("name", name);
        }

        /** Required. */
        public Builder scopes(List<Scope> scopes) {
            return set("scopes", scopes);
        }

        public Builder addScope(Scope item) {
            return add("scopes", item);
        }

        /** What a {@code test} key sends reaches only test devices, and uses no quota. */
        public Builder environment(ApiKeyEnvironment environment) {
            return set("environment", environment);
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

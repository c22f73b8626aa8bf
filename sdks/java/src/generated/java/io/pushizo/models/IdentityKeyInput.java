// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** A P-256 public key to register. */
public final class IdentityKeyInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<IdentityKeyInput> SHAPE = new Shape<>(IdentityKeyInput::new, shape -> shape
            .field("kid", Decoder.STRING)
            .field("label", Decoder.STRING)
            .field("public_jwk", Decoder.map(Decoder.OBJECT))
            .field("public_key_pem", Decoder.STRING));

    private IdentityKeyInput(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public String getKid() {
        return get("kid");
    }

    public String getLabel() {
        return get("label");
    }

    public Map<String, Object> getPublicJwk() {
        return get("public_jwk");
    }

    public String getPublicKeyPem() {
        return get("public_key_pem");
    }

    public static final class Builder extends Model.Builder<IdentityKeyInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** What tokens will name the key by. One is made if you give none. */
        public Builder kid(String kid) {
            return set("kid", kid);
        }

        public Builder label(String label) {
            return set("label", label);
        }

        /** The key as a JWK. */
        public Builder publicJwk(Map<String, ?> publicJwk) {
            return set("public_jwk", publicJwk);
        }

        public Builder putPublicJwk(String key, Object value) {
            return put("public_jwk", key, value);
        }

        /** The key as PEM. */
        public Builder publicKeyPem(String publicKeyPem) {
            return set("public_key_pem", publicKeyPem);
        }
    }
}

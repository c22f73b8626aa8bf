// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.Map;

/** A P-256 public key. */
public final class IdentityKey extends Model {
    /** For the SDK's own use. */
    public static final Shape<IdentityKey> SHAPE = new Shape<>(IdentityKey::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("kid", Decoder.STRING)
            .field("alg", Decoder.text(IdentityKeyAlgorithm::of))
            .field("public_jwk", Decoder.map(Decoder.STRING))
            .field("label", Decoder.STRING)
            .field("created_at", Decoder.INSTANT)
            .field("revoked_at", Decoder.INSTANT));

    private IdentityKey(Fields fields) {
        super(fields);
    }

    public String getId() {
        return get("id");
    }

    /** What a token names the key by. */
    public String getKid() {
        return get("kid");
    }

    /** The signature algorithm. */
    public IdentityKeyAlgorithm getAlg() {
        return get("alg");
    }

    /** The key as a JWK. */
    public Map<String, String> getPublicJwk() {
        return get("public_jwk");
    }

    /** May be null. */
    public String getLabel() {
        return get("label");
    }

    public Instant getCreatedAt() {
        return get("created_at");
    }

    /** May be null. */
    public Instant getRevokedAt() {
        return get("revoked_at");
    }
}

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.List;

/** An API key with its secret, which is shown only this once. */
public final class ApiKeyWithSecret extends Model {
    /** For the SDK's own use. */
    public static final Shape<ApiKeyWithSecret> SHAPE = new Shape<>(ApiKeyWithSecret::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("org_id", Decoder.STRING)
            .field("app_id", Decoder.STRING)
            .field("name", Decoder.STRING)
            .field("prefix", Decoder.STRING)
            .field("scopes", Decoder.list(Decoder.text(Scope::of)))
            .field("ip_allowlist", Decoder.list(Decoder.STRING))
            .field("created_by", Decoder.STRING)
            .field("last_used_at", Decoder.INSTANT)
            .field("expires_at", Decoder.INSTANT)
            .field("revoked_at", Decoder.INSTANT)
            .field("rotated_at", Decoder.INSTANT)
            .field("created_at", Decoder.INSTANT)
            .field("key", Decoder.STRING));

    private ApiKeyWithSecret(Fields fields) {
        super(fields);
    }

    public String getId() {
        return get("id");
    }

    public String getOrgId() {
        return get("org_id");
    }

    /** Null for an organization-wide key. May be null. */
    public String getAppId() {
        return get("app_id");
    }

    public String getName() {
        return get("name");
    }

    /** The first characters of the secret, to recognise it by. */
    public String getPrefix() {
        return get("prefix");
    }

    public List<Scope> getScopes() {
        return get("scopes");
    }

    /** The addresses and CIDR ranges that may use the key. Empty allows any. */
    public List<String> getIpAllowlist() {
        return get("ip_allowlist");
    }

    /** May be null. */
    public String getCreatedBy() {
        return get("created_by");
    }

    /** May be null. */
    public Instant getLastUsedAt() {
        return get("last_used_at");
    }

    /** May be null. */
    public Instant getExpiresAt() {
        return get("expires_at");
    }

    /** May be null. */
    public Instant getRevokedAt() {
        return get("revoked_at");
    }

    /** May be null. */
    public Instant getRotatedAt() {
        return get("rotated_at");
    }

    public Instant getCreatedAt() {
        return get("created_at");
    }

    /** The secret. */
    public String getKey() {
        return get("key");
    }
}

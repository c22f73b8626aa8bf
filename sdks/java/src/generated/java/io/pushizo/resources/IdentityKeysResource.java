// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.resources;

import io.pushizo.RequestOptions;
import io.pushizo.internal.Caller;
import io.pushizo.internal.Operations;
import io.pushizo.models.IdentityKey;
import io.pushizo.models.IdentityKeyInput;
import io.pushizo.models.IdentityKeyList;

/** The public keys that verify the ES256 tokens of your users. */
public final class IdentityKeysResource {
    private final Caller caller;

    IdentityKeysResource(Caller caller) {
        this.caller = caller;
    }

    /**
     * List identity keys.
     *
     * <p>Revoked keys are included.
     */
    public IdentityKeyList list() {
        return list(RequestOptions.none());
    }

    /**
     * List identity keys.
     *
     * <p>Revoked keys are included.
     */
    public IdentityKeyList list(RequestOptions options) {
        return caller.prepare(Operations.IDENTITY_KEYS_LIST, options).fetch(IdentityKeyList.SHAPE);
    }

    /**
     * Register an identity key.
     *
     * <p>Send exactly one of {@code public_jwk} and {@code public_key_pem}. A private key is refused.
     */
    public IdentityKey create(IdentityKeyInput body) {
        return create(body, RequestOptions.none());
    }

    /**
     * Register an identity key.
     *
     * <p>Send exactly one of {@code public_jwk} and {@code public_key_pem}. A private key is refused.
     */
    public IdentityKey create(IdentityKeyInput body, RequestOptions options) {
        return caller.prepare(Operations.IDENTITY_KEYS_CREATE, options).body(body).fetch(IdentityKey.SHAPE);
    }

    /**
     * Revoke an identity key.
     *
     * <p>Tokens signed with it are refused from now on.
     */
    public IdentityKey revoke(String keyId) {
        return revoke(keyId, RequestOptions.none());
    }

    /**
     * Revoke an identity key.
     *
     * <p>Tokens signed with it are refused from now on.
     *
     * @param keyId The identity key.
     */
    public IdentityKey revoke(String keyId, RequestOptions options) {
        return caller.prepare(Operations.IDENTITY_KEYS_REVOKE, options).path(keyId).fetch(IdentityKey.SHAPE);
    }
}

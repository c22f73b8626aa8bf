// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.resources;

import io.pushizo.RequestOptions;
import io.pushizo.internal.Caller;
import io.pushizo.internal.Operations;
import io.pushizo.models.ApiKey;
import io.pushizo.models.ApiKeyInput;
import io.pushizo.models.ApiKeyList;
import io.pushizo.models.ApiKeyPatch;
import io.pushizo.models.ApiKeyWithSecret;
import io.pushizo.models.Ok;

/** The keys with which your servers call an app. */
public final class ApiKeysResource {
    private final Caller caller;

    ApiKeysResource(Caller caller) {
        this.caller = caller;
    }

    /**
     * List API keys.
     *
     * <p>Lists the app's keys, revoked ones included.
     */
    public ApiKeyList list() {
        return list(RequestOptions.none());
    }

    /**
     * List API keys.
     *
     * <p>Lists the app's keys, revoked ones included.
     */
    public ApiKeyList list(RequestOptions options) {
        return caller.prepare(Operations.API_KEYS_LIST, options).fetch(ApiKeyList.SHAPE);
    }

    /**
     * Create an API key.
     *
     * <p>The key is bound to the app. A test key can create only test keys.
     */
    public ApiKeyWithSecret create(ApiKeyInput body) {
        return create(body, RequestOptions.none());
    }

    /**
     * Create an API key.
     *
     * <p>The key is bound to the app. A test key can create only test keys.
     */
    public ApiKeyWithSecret create(ApiKeyInput body, RequestOptions options) {
        return caller.prepare(Operations.API_KEYS_CREATE, options).body(body).fetch(ApiKeyWithSecret.SHAPE);
    }

    /**
     * Update an API key.
     *
     * <p>The secret stays the same. A revoked key cannot be changed.
     */
    public ApiKey update(String keyId, ApiKeyPatch body) {
        return update(keyId, body, RequestOptions.none());
    }

    /**
     * Update an API key.
     *
     * <p>The secret stays the same. A revoked key cannot be changed.
     *
     * @param keyId The API key.
     */
    public ApiKey update(String keyId, ApiKeyPatch body, RequestOptions options) {
        return caller.prepare(Operations.API_KEYS_UPDATE, options).path(keyId).body(body).fetch(ApiKey.SHAPE);
    }

    /**
     * Revoke an API key.
     *
     * <p>The key stops working at once and for good.
     */
    public Ok revoke(String keyId) {
        return revoke(keyId, RequestOptions.none());
    }

    /**
     * Revoke an API key.
     *
     * <p>The key stops working at once and for good.
     *
     * @param keyId The API key.
     */
    public Ok revoke(String keyId, RequestOptions options) {
        return caller.prepare(Operations.API_KEYS_REVOKE, options).path(keyId).fetch(Ok.SHAPE);
    }

    /**
     * Rotate an API key.
     *
     * <p>Gives the key a new secret. The old one stops working at once.
     */
    public ApiKeyWithSecret rotate(String keyId) {
        return rotate(keyId, RequestOptions.none());
    }

    /**
     * Rotate an API key.
     *
     * <p>Gives the key a new secret. The old one stops working at once.
     *
     * @param keyId The API key.
     */
    public ApiKeyWithSecret rotate(String keyId, RequestOptions options) {
        return caller.prepare(Operations.API_KEYS_ROTATE, options).path(keyId).fetch(ApiKeyWithSecret.SHAPE);
    }
}

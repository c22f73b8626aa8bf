// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.resources;

import io.pushizo.RequestOptions;
import io.pushizo.internal.Caller;
import io.pushizo.internal.Operations;
import io.pushizo.models.App;
import io.pushizo.models.AppInput;
import io.pushizo.models.AppList;
import io.pushizo.models.AppPatch;

/** An app holds one audience, with its own users, messages and keys. */
public final class AppsResource {
    private final Caller caller;

    AppsResource(Caller caller) {
        this.caller = caller;
    }

    /**
     * List apps.
     *
     * <p>Lists the organization's apps.
     */
    public AppList list() {
        return list(RequestOptions.none());
    }

    /**
     * List apps.
     *
     * <p>Lists the organization's apps.
     */
    public AppList list(RequestOptions options) {
        return caller.prepare(Operations.APPS_LIST, options).fetch(AppList.SHAPE);
    }

    /**
     * Create an app.
     *
     * <p>Counts against the plan's quota of apps. Identity verification starts switched on.
     */
    public App create(AppInput body) {
        return create(body, RequestOptions.none());
    }

    /**
     * Create an app.
     *
     * <p>Counts against the plan's quota of apps. Identity verification starts switched on.
     */
    public App create(AppInput body, RequestOptions options) {
        return caller.prepare(Operations.APPS_CREATE, options).body(body).fetch(App.SHAPE);
    }

    /**
     * Get an app.
     *
     * <p>Gives the app with its settings.
     */
    public App get() {
        return get(RequestOptions.none());
    }

    /**
     * Get an app.
     *
     * <p>Gives the app with its settings.
     */
    public App get(RequestOptions options) {
        return caller.prepare(Operations.APPS_GET, options).fetch(App.SHAPE);
    }

    /**
     * Update an app.
     *
     * <p>{@code platform_flags} and {@code settings} are merged key by key.
     */
    public App update(AppPatch body) {
        return update(body, RequestOptions.none());
    }

    /**
     * Update an app.
     *
     * <p>{@code platform_flags} and {@code settings} are merged key by key.
     */
    public App update(AppPatch body, RequestOptions options) {
        return caller.prepare(Operations.APPS_UPDATE, options).body(body).fetch(App.SHAPE);
    }
}

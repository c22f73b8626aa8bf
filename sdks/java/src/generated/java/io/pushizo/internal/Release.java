// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.internal;

public final class Release {
    public static final String VERSION = "1.0.0";
    public static final String DEFAULT_BASE_URL = "https://api.pushizo.com";

    private Release() {}
}

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** What a {@code test} key sends reaches only test devices, and uses no quota. */
public final class ApiKeyEnvironment extends StringEnum {
    private static final Known<ApiKeyEnvironment> KNOWN = new Known<>(ApiKeyEnvironment::new);

    public static final ApiKeyEnvironment LIVE = KNOWN.add("live");
    public static final ApiKeyEnvironment TEST = KNOWN.add("test");

    private ApiKeyEnvironment(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static ApiKeyEnvironment of(String value) {
        return KNOWN.of(value);
    }
}

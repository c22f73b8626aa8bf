// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** The site's own slide-down, or the browser's dialog at once. */
public final class WebPushPromptType extends StringEnum {
    private static final Known<WebPushPromptType> KNOWN = new Known<>(WebPushPromptType::new);

    public static final WebPushPromptType SLIDEDOWN = KNOWN.add("slidedown");
    public static final WebPushPromptType NATIVE = KNOWN.add("native");

    private WebPushPromptType(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static WebPushPromptType of(String value) {
        return KNOWN.of(value);
    }
}

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** What happened to a user. */
public final class WebhookUserEventType extends StringEnum {
    private static final Known<WebhookUserEventType> KNOWN = new Known<>(WebhookUserEventType::new);

    public static final WebhookUserEventType USER_CREATED = KNOWN.add("user.created");
    public static final WebhookUserEventType USER_UPDATED = KNOWN.add("user.updated");
    public static final WebhookUserEventType USER_MERGED = KNOWN.add("user.merged");
    public static final WebhookUserEventType USER_DELETED = KNOWN.add("user.deleted");

    private WebhookUserEventType(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static WebhookUserEventType of(String value) {
        return KNOWN.of(value);
    }
}

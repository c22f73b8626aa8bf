// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** A right of an API key. {@code admin} includes all the others. */
public final class Scope extends StringEnum {
    private static final Known<Scope> KNOWN = new Known<>(Scope::new);

    public static final Scope ADMIN = KNOWN.add("admin");
    public static final Scope NOTIFICATIONS_WRITE = KNOWN.add("notifications:write");
    public static final Scope USERS_READ = KNOWN.add("users:read");
    public static final Scope USERS_WRITE = KNOWN.add("users:write");
    public static final Scope EVENTS_WRITE = KNOWN.add("events:write");
    public static final Scope SEGMENTS_READ = KNOWN.add("segments:read");
    public static final Scope ANALYTICS_READ = KNOWN.add("analytics:read");

    private Scope(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static Scope of(String value) {
        return KNOWN.of(value);
    }
}

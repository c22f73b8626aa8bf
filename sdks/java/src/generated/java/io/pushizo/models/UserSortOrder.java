// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** The time that users are ordered by: oldest first, or with a {@code -} newest first. */
public final class UserSortOrder extends StringEnum {
    private static final Known<UserSortOrder> KNOWN = new Known<>(UserSortOrder::new);

    public static final UserSortOrder CREATED_AT = KNOWN.add("created_at");
    public static final UserSortOrder CREATED_AT_DESC = KNOWN.add("-created_at");
    public static final UserSortOrder LAST_ACTIVE_AT = KNOWN.add("last_active_at");
    public static final UserSortOrder LAST_ACTIVE_AT_DESC = KNOWN.add("-last_active_at");

    private UserSortOrder(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static UserSortOrder of(String value) {
        return KNOWN.of(value);
    }
}

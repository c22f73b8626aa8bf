// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** Whether an organization or an app can be used. */
public final class AccountStatus extends StringEnum {
    private static final Known<AccountStatus> KNOWN = new Known<>(AccountStatus::new);

    public static final AccountStatus ACTIVE = KNOWN.add("active");
    public static final AccountStatus SUSPENDED = KNOWN.add("suspended");
    public static final AccountStatus DELETED = KNOWN.add("deleted");

    private AccountStatus(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static AccountStatus of(String value) {
        return KNOWN.of(value);
    }
}

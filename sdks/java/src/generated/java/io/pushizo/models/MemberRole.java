// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** What a member may do. */
public final class MemberRole extends StringEnum {
    private static final Known<MemberRole> KNOWN = new Known<>(MemberRole::new);

    public static final MemberRole OWNER = KNOWN.add("owner");
    public static final MemberRole ADMIN = KNOWN.add("admin");
    public static final MemberRole DEVELOPER = KNOWN.add("developer");
    public static final MemberRole MARKETER = KNOWN.add("marketer");
    public static final MemberRole ANALYST = KNOWN.add("analyst");
    public static final MemberRole BILLING = KNOWN.add("billing");
    public static final MemberRole VIEWER = KNOWN.add("viewer");
    public static final MemberRole COMPOSER = KNOWN.add("composer");

    private MemberRole(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static MemberRole of(String value) {
        return KNOWN.of(value);
    }
}

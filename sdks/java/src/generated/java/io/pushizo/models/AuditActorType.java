// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** The kind of author of a change. */
public final class AuditActorType extends StringEnum {
    private static final Known<AuditActorType> KNOWN = new Known<>(AuditActorType::new);

    public static final AuditActorType ACCOUNT = KNOWN.add("account");
    public static final AuditActorType API_KEY = KNOWN.add("api_key");
    public static final AuditActorType SYSTEM = KNOWN.add("system");

    private AuditActorType(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static AuditActorType of(String value) {
        return KNOWN.of(value);
    }
}

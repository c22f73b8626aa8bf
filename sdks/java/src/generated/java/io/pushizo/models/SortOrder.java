// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** Oldest first, or with a {@code -} newest first. */
public final class SortOrder extends StringEnum {
    private static final Known<SortOrder> KNOWN = new Known<>(SortOrder::new);

    public static final SortOrder CREATED_AT = KNOWN.add("created_at");
    public static final SortOrder CREATED_AT_DESC = KNOWN.add("-created_at");

    private SortOrder(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static SortOrder of(String value) {
        return KNOWN.of(value);
    }
}

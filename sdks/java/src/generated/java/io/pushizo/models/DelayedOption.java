// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/**
 * When each recipient gets a message: {@code timezone} at {@code delivery_time_of_day} in their own zone, {@code
 * optimized} at a time chosen for them.
 */
public final class DelayedOption extends StringEnum {
    private static final Known<DelayedOption> KNOWN = new Known<>(DelayedOption::new);

    public static final DelayedOption TIMEZONE = KNOWN.add("timezone");
    public static final DelayedOption OPTIMIZED = KNOWN.add("optimized");

    private DelayedOption(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static DelayedOption of(String value) {
        return KNOWN.of(value);
    }
}

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** A unit of time. */
public final class FrequencyUnit extends StringEnum {
    private static final Known<FrequencyUnit> KNOWN = new Known<>(FrequencyUnit::new);

    public static final FrequencyUnit MINUTES = KNOWN.add("minutes");
    public static final FrequencyUnit HOURS = KNOWN.add("hours");
    public static final FrequencyUnit DAYS = KNOWN.add("days");
    public static final FrequencyUnit WEEKS = KNOWN.add("weeks");

    private FrequencyUnit(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static FrequencyUnit of(String value) {
        return KNOWN.of(value);
    }
}

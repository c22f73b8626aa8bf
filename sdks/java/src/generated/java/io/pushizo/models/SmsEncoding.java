// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** The alphabet of an SMS: GSM 7-bit, the same with the Turkish table, or UCS-2 for anything else. */
public final class SmsEncoding extends StringEnum {
    private static final Known<SmsEncoding> KNOWN = new Known<>(SmsEncoding::new);

    public static final SmsEncoding GSM7 = KNOWN.add("gsm7");
    public static final SmsEncoding GSM7_TR = KNOWN.add("gsm7_tr");
    public static final SmsEncoding UCS2 = KNOWN.add("ucs2");

    private SmsEncoding(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static SmsEncoding of(String value) {
        return KNOWN.of(value);
    }
}

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** The form in which a report comes. */
public final class ReportFormat extends StringEnum {
    private static final Known<ReportFormat> KNOWN = new Known<>(ReportFormat::new);

    public static final ReportFormat JSON = KNOWN.add("json");
    public static final ReportFormat CSV = KNOWN.add("csv");

    private ReportFormat(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static ReportFormat of(String value) {
        return KNOWN.of(value);
    }
}

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** The last 7 or 30 days. */
public final class OverviewWindow extends StringEnum {
    private static final Known<OverviewWindow> KNOWN = new Known<>(OverviewWindow::new);

    public static final OverviewWindow VALUE_7D = KNOWN.add("7d");
    public static final OverviewWindow VALUE_30D = KNOWN.add("30d");

    private OverviewWindow(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static OverviewWindow of(String value) {
        return KNOWN.of(value);
    }
}

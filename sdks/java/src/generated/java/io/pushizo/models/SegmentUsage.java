// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** Whether a campaign's audience includes or excludes a segment. */
public final class SegmentUsage extends StringEnum {
    private static final Known<SegmentUsage> KNOWN = new Known<>(SegmentUsage::new);

    public static final SegmentUsage INCLUDE = KNOWN.add("include");
    public static final SegmentUsage EXCLUDE = KNOWN.add("exclude");

    private SegmentUsage(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static SegmentUsage of(String value) {
        return KNOWN.of(value);
    }
}

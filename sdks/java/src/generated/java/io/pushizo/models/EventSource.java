// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** Where an event came from. */
public final class EventSource extends StringEnum {
    private static final Known<EventSource> KNOWN = new Known<>(EventSource::new);

    public static final EventSource SDK = KNOWN.add("sdk");
    public static final EventSource API = KNOWN.add("api");
    public static final EventSource SYSTEM = KNOWN.add("system");
    public static final EventSource IMPORT = KNOWN.add("import");

    private EventSource(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static EventSource of(String value) {
        return KNOWN.of(value);
    }
}

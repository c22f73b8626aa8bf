package io.pushizo.internal;

import io.pushizo.Response;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** The values of one model, each of them absent, null or set. They do not change once the model has them. */
public final class Fields {
    private static final Object NULL = new Object();

    private final Shape.Layout layout;
    private final Object[] values;
    private final Response response;
    private Map<String, Object> unknown;

    Fields(Shape.Layout layout, Response response) {
        this.layout = layout;
        this.values = new Object[layout.names.size()];
        this.response = response;
    }

    /** {@code slot} is null for a field that the layout lacks. */
    void put(Shape.Slot slot, String name, Object value) {
        if (slot != null) {
            values[slot.index()] = value == null ? NULL : value;
            return;
        }
        if (unknown == null) {
            unknown = new LinkedHashMap<>();
        }
        unknown.put(name, value);
    }

    public Object get(String name) {
        return valueAt(layout.slots.get(name).index());
    }

    public Map<String, Object> unknown() {
        return unknown == null ? Collections.emptyMap() : Collections.unmodifiableMap(unknown);
    }

    public Response response() {
        return response;
    }

    public Map<String, Object> toMap() {
        Map<String, Object> present = new LinkedHashMap<>();
        for (int index = 0; index < values.length; index++) {
            if (values[index] != null) {
                present.put(layout.names.get(index), valueAt(index));
            }
        }
        present.putAll(unknown());
        return present;
    }

    private Object valueAt(int index) {
        return values[index] == NULL ? null : values[index];
    }
}

package io.pushizo.internal;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.pushizo.Response;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** The fields of one class of model. They are declared on first use, because models refer to each other. */
public final class Shape<M> implements Decoder<M> {
    private final Function<Fields, M> constructor;
    private final Consumer<Layout> declaration;
    private volatile Layout layout;

    public Shape(Function<Fields, M> constructor, Consumer<Layout> declaration) {
        this.constructor = constructor;
        this.declaration = declaration;
    }

    public boolean has(String name) {
        return layout().slots.containsKey(name);
    }

    /** A model that no later change to {@code draft} can reach. */
    public M create(Map<String, Object> draft) {
        Fields fields = new Fields(layout(), null);
        draft.forEach((name, value) -> fields.put(layout().slots.get(name), name, frozen(value)));
        return constructor.apply(fields);
    }

    @Override
    public M read(JsonParser parser) throws IOException {
        return read(parser, null);
    }

    M read(JsonParser parser, Response response) throws IOException {
        Decoder.expect(parser, JsonToken.START_OBJECT);
        Layout known = layout();
        Fields fields = new Fields(known, response);
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            Slot slot = known.slots.get(name);
            parser.nextToken();
            fields.put(slot, name, (slot == null ? OBJECT : slot.decoder()).readNullable(parser));
        }
        return constructor.apply(fields);
    }

    private Layout layout() {
        Layout known = layout;
        if (known == null) {
            known = new Layout();
            declaration.accept(known);
            layout = known;
        }
        return known;
    }

    private static Object frozen(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(Shape::frozen).toList();
        }
        if (value instanceof Map<?, ?> map) {
            Map<Object, Object> copy = new LinkedHashMap<>();
            map.forEach((key, item) -> copy.put(key, frozen(item)));
            return Collections.unmodifiableMap(copy);
        }
        return value;
    }

    record Slot(int index, Decoder<?> decoder) {}

    /** Gives each field a place in an array. */
    public static final class Layout {
        final Map<String, Slot> slots = new HashMap<>();
        final List<String> names = new ArrayList<>();

        private Layout() {}

        public Layout field(String name, Decoder<?> decoder) {
            slots.put(name, new Slot(names.size(), decoder));
            names.add(name);
            return this;
        }
    }
}

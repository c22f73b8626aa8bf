package io.pushizo;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import io.pushizo.internal.Databind;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Json;
import io.pushizo.internal.Shape;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An immutable JSON object of the API. Any Jackson {@code ObjectMapper} reads and writes it in its wire form. */
@JsonSerialize(using = Databind.WireSerializer.class)
@JsonDeserialize(using = Databind.ModelDeserializer.class)
public abstract class Model {
    private final Fields fields;

    protected Model(Fields fields) {
        this.fields = fields;
    }

    @SuppressWarnings("unchecked")
    protected final <T> T get(String name) {
        return (T) fields.get(name);
    }

    /** The fields that are newer than this release, by their wire names. */
    public final Map<String, Object> getAdditionalProperties() {
        return fields.unknown();
    }

    /** The HTTP answer, on the model that a method returned. Null on nested and built models. */
    public final Response getLastResponse() {
        return fields.response();
    }

    /** A new map of the fields that are present, null ones included, by their wire names. */
    public final Map<String, Object> toMap() {
        return fields.toMap();
    }

    public final String toJson() {
        return new String(Json.write(this), UTF_8);
    }

    @Override
    public final boolean equals(Object other) {
        return other instanceof Model that && getClass() == that.getClass() && toMap().equals(that.toMap());
    }

    @Override
    public final int hashCode() {
        return toMap().hashCode();
    }

    @Override
    public final String toString() {
        return getClass().getSimpleName() + toMap();
    }

    /** A field that is never set is not sent. Null is sent where the API takes it, and elsewhere unsets the field. */
    public abstract static class Builder<M extends Model, B extends Builder<M, B>> {
        private final Shape<M> shape;
        private final Map<String, Object> draft = new LinkedHashMap<>();

        protected Builder(Shape<M> shape, Map<String, Object> start) {
            this.shape = shape;
            start.forEach(this::setNullable);
        }

        /** Sets a field that is newer than this release. */
        public final B putAdditionalProperty(String name, Object value) {
            if (shape.has(name)) {
                throw new IllegalArgumentException("The field " + name + " has a method of its own.");
            }
            return setNullable(name, value);
        }

        public final M build() {
            return shape.create(draft);
        }

        protected final B set(String name, Object value) {
            if (value != null) {
                return setNullable(name, value);
            }
            draft.remove(name);
            return self();
        }

        /** Lists and maps are copied, so that {@link #add} and {@link #put} never change the caller's. */
        protected final B setNullable(String name, Object value) {
            if (value instanceof List<?> list) {
                draft.put(name, new ArrayList<>(list));
            } else {
                draft.put(name, value instanceof Map<?, ?> map ? new LinkedHashMap<>(map) : value);
            }
            return self();
        }

        @SuppressWarnings("unchecked")
        protected final B add(String name, Object item) {
            ((List<Object>) draft.computeIfAbsent(name, absent -> new ArrayList<>())).add(item);
            return self();
        }

        @SuppressWarnings("unchecked")
        protected final B put(String name, String key, Object value) {
            ((Map<String, Object>) draft.computeIfAbsent(name, absent -> new LinkedHashMap<>())).put(key, value);
            return self();
        }

        @SuppressWarnings("unchecked")
        private B self() {
            return (B) this;
        }
    }
}

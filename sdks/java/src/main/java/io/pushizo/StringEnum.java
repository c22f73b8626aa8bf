package io.pushizo;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** A value from a set that the server may add to. Those that this release knows are constants. */
public abstract class StringEnum {
    private final String value;

    protected StringEnum(String value) {
        this.value = Objects.requireNonNull(value, "value");
    }

    /** As on the wire. */
    @JsonValue
    public final String value() {
        return value;
    }

    @Override
    public final boolean equals(Object other) {
        return other instanceof StringEnum that && getClass() == that.getClass() && value.equals(that.value);
    }

    @Override
    public final int hashCode() {
        return value.hashCode();
    }

    @Override
    public final String toString() {
        return value;
    }

    /** The constants of one class, so that they can also be compared with {@code ==}. */
    protected static final class Known<E> {
        private final Map<String, E> constants = new HashMap<>();
        private final Function<String, E> constructor;

        public Known(Function<String, E> constructor) {
            this.constructor = constructor;
        }

        public E add(String value) {
            return constants.computeIfAbsent(value, constructor);
        }

        public E of(String value) {
            E constant = constants.get(value);
            return constant == null ? constructor.apply(value) : constant;
        }
    }
}

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** A condition for showing a message, which the device checks. */
public final class InAppTrigger extends Model {
    /** For the SDK's own use. */
    public static final Shape<InAppTrigger> SHAPE = new Shape<>(InAppTrigger::new, shape -> shape
            .field("kind", Decoder.STRING)
            .field("seconds", Decoder.INTEGER)
            .field("name", Decoder.STRING)
            .field("key", Decoder.STRING)
            .field("op", Decoder.text(InAppTriggerOperator::of))
            .field("value", Decoder.OBJECT));

    private InAppTrigger(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** One of {@code session_start}, {@code session_duration}, {@code event}, {@code screen}, {@code trigger}. */
    public String getKind() {
        return get("kind");
    }

    /** The least length of the session. May be null. */
    public Integer getSeconds() {
        return get("seconds");
    }

    /** The name of the screen. May be null. */
    public String getName() {
        return get("name");
    }

    /** The key under which the app sets the value. May be null. */
    public String getKey() {
        return get("key");
    }

    /**
     * How a trigger key is compared. {@code eq} and {@code neq} compare two numbers as numbers and anything else
     * as text, {@code neq} holds for an unset key, and {@code gt} and {@code lt} need two numbers. May be null.
     */
    public InAppTriggerOperator getOp() {
        return get("op");
    }

    /** What to compare with. {@code exists} needs none. May be null. */
    public Object getValue() {
        return get("value");
    }

    public static final class Builder extends Model.Builder<InAppTrigger, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /**
         * One of {@code session_start}, {@code session_duration}, {@code event}, {@code screen}, {@code trigger}.
         * Required.
         */
        public Builder kind(String kind) {
            return set("kind", kind);
        }

        /** The least length of the session. */
        public Builder seconds(Integer seconds) {
            return set("seconds", seconds);
        }

        /** The name of the screen. */
        public Builder name(String name) {
            return set("name", name);
        }

        /** The key under which the app sets the value. */
        public Builder key(String key) {
            return set("key", key);
        }

        /**
         * How a trigger key is compared. {@code eq} and {@code neq} compare two numbers as numbers and anything
         * else as text, {@code neq} holds for an unset key, and {@code gt} and {@code lt} need two numbers.
         */
        public Builder op(InAppTriggerOperator op) {
            return set("op", op);
        }

        /** What to compare with. {@code exists} needs none. Null is sent as {@code null}. */
        public Builder value(Object value) {
            return setNullable("value", value);
        }
    }
}

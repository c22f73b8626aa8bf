// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/**
 * How a trigger key is compared. {@code eq} and {@code neq} compare two numbers as numbers and anything else as
 * text, {@code neq} holds for an unset key, and {@code gt} and {@code lt} need two numbers.
 */
public final class InAppTriggerOperator extends StringEnum {
    private static final Known<InAppTriggerOperator> KNOWN = new Known<>(InAppTriggerOperator::new);

    public static final InAppTriggerOperator EQ = KNOWN.add("eq");
    public static final InAppTriggerOperator NEQ = KNOWN.add("neq");
    public static final InAppTriggerOperator EXISTS = KNOWN.add("exists");
    public static final InAppTriggerOperator GT = KNOWN.add("gt");
    public static final InAppTriggerOperator LT = KNOWN.add("lt");

    private InAppTriggerOperator(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static InAppTriggerOperator of(String value) {
        return KNOWN.of(value);
    }
}
